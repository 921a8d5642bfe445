:- module(tacte_limits, [known_unsafe/3, taken_as_given/2, fixture/2, margin/3, party/1]).

/** <module> The parts without which a statement or a thing is known to be another

No licence covers them, and no model overrules them.
*/

:- use_module('../meaning').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/modifier_licences').
:- use_module('../../../ontology/sharing_words').
:- use_module('../../../ontology/denial_words').
:- use_module('../../../ontology/logic_words').
:- use_module('../../../ontology/party_words').
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/rewording_words').
:- use_module(classes).
:- use_module(supplements).

%!  known_unsafe(+Premise, +Label, +Filler) is semidet.
%   Without this part, Premise is known to say something else.
known_unsafe(Premise, Label, Filler) :-
    once(limits(Label, Filler, Premise)).

limits(mod, Filler, Premise) :-
    word_of(Filler, Word),
    ( privative(Word) ; adjective_mode(Word, _), Word \== next ),
    \+ ( adjective_mode(Word, planned), of_kind(Premise, work) ),
    \+ ( word_of(Premise, Noun), by_its_nature(Word, Noun) ),
    \+ ( head(Filler, kind(_)), \+ field_of(Premise, person),         % "a toy shop window"
         parts(Premise, Parts), nextto(mod-Filler, mod-n(_, kind(_), _, _, _), Parts) ).
limits(mod, Filler, Premise) :-
    word_of(Filler, Word), modelling_stuff(Word),
    ( field_of(Premise, animal) ; modelled_kind(Kind), of_kind(Premise, Kind) ).
limits(adverb, Filler, _) :-
    word_of(Filler, Word), ( weakener(Word) ; adverb_mode(Word, _) ).
limits(Label, _, _) :-
    ( Label = prep(Marker) ; Label = clause(Marker) ),
    ( essential_marker(Marker) ; subordinator(Marker, conditional) ).
limits(prep(Preposition), Filler, _) :-
    head(Filler, kind(Noun)), limiting_noun(Noun), \+ global(Filler),
    \+ plain_phrase(Preposition, Noun).
limits(Label, Filler, Premise) :-
    ( marked(Premise, tense(future)) -> true ; marked(Premise, prospect) ),
    ( Label = prep(Marker) ; Label = clause(Marker) ; Label = other(_), Marker = none ),
    condition_marker(Marker),
    \+ party(Filler), \+ fixture(Marker, Filler), \+ taken_as_given(Marker, Filler),
    \+ supplement(Premise, Label, Filler).
limits(Label, Filler, Premise) :-
    Label = prep(_), net_result(Premise),
    \+ head(Filler, amount(_)), \+ part(Filler, quantity, _),
    \+ ( Label = prep(Cause), background_preposition(Cause), \+ locative(Cause) ).
limits(prep(Preposition), Filler, Premise) :-           % "banned cars in the square"
    statement(Premise), word_of(Premise, Verb), downward_word(Verb), part(Premise, object, Things),
    ( bare(Things) -> true ; net_verb(Verb), marked(Things, plural) ),
    \+ marked(Filler, fronted), \+ head(Filler, amount(_)),
    \+ ( background_preposition(Preposition), \+ locative(Preposition) ).
limits(Label, Filler, Premise) :-
    head(Premise, kind(Noun)), measure_noun(Noun),
    ( Label == mod ; Label = prep(Marker), Marker \== of ),
    \+ ( word_of(Filler, Word), adjective_field(Word, size) ).
limits(prep(Preposition), Filler, Premise) :-
    statement(Premise),
    (   ( adding_preposition(Preposition)
        ; describing_preposition(Preposition), marked(Filler, fronted) )
    ->  sums_up(Premise), \+ supplement(Premise, prep(Preposition), Filler),
        \+ ( marked(Filler, trailing), episode(Premise), \+ net_result(Premise) )
    ;   role_preposition(Preposition), word_of(Premise, Verb), outcome_verb(Verb),
        \+ ( part(Premise, object, _), succeeding_verb(Verb, _, _) )
    ).
limits(adverb, Filler, _) :-                            % "as long as it lasts"
    part(Filler, _, Clause), marked(Clause, marker(Marker)), commenting_marker(Marker, if_told).
limits(prep(_), Filler, Premise) :-                     % "closed for lunch" is not "closed down"
    marked(Premise, was(_)), word_of(Filler, Noun), interlude_word(Noun), bare(Filler).
limits(prep(Preposition), Filler, Premise) :-           % "is a good player, for a beginner"
    standard_preposition(Preposition), head(Filler, kind(_)), determiner_of(Filler, a),
    \+ bare(Filler),
    (   part(Premise, kind, Kind), ( Graded = Kind ; part(Kind, mod, Graded) )
    ;   marked(Filler, fronted), field_of(Filler, person), part(Premise, adverb, Graded)
    ),
    head(Graded, quality(_)).
limits(Label, Filler, Premise) :-                       % "took it into account", "stood at 5%"
    head(Premise, event(Verb)), ( Label = prep(Marker) ; Label = clause(Marker) ),
    completed_by(Verb, Marker, Which),
    (   Which == figure -> ( head(Filler, amount(_)) ; part(Filler, quantity, _) )
    ;   Which == abstract
    ->  \+ ( party(Filler), \+ ( word_of(Filler, Noun), setting_noun(Noun), \+ global(Filler) ) ),
        \+ ( global(Filler), field_of(Filler, Field), memberchk(Field, [event, location]) )
    ;   part(Premise, subject, Thing), \+ field_of(Thing, person)
    ),
    \+ marked(Filler, fronted), \+ marked(Filler, aside).
limits(prep(Preposition), Filler, Premise) :-           % "ran into Tom"
    head(Premise, event(Verb)), \+ part(Premise, object, _), prepositional_verb(Verb, Preposition),
    \+ compact_setting(Filler).
limits(prep(_), Length, Premise) :-                     % "their first title in thirty years"
    ( head(Length, time(named, _)) ; field_of(Length, time), \+ global(Length) ),
    ( Thing = Premise ; part(Premise, _, Thing), Thing \== Length ),
    part(Thing, mod, Rank), restricting(Rank).
limits(prep(with), _, Premise) :-
    head(Premise, event(Verb)), reciprocal_verb(Verb), \+ part(Premise, object, _).
limits(prep(Preposition), Filler, Premise) :-
    head(Premise, quality(_)),
    \+ margin(Preposition, Filler, Premise).

%!  taken_as_given(+Marker, +Event) is semidet.
%   "After their win, they will go up" takes the win for granted, as "after a win" does not.
taken_as_given(Marker, Event) :-
    occasion_preposition(Marker), global(Event), head(Event, kind(_)), part(Event, owner, _).

compact_setting(Filler) :-
    field_of(Filler, Field), memberchk(Field, [place, location, artifact, object]).

%!  fixture(+Marker, +Event) is semidet.
%   The phrase says where: "will run at the championships".
fixture(Marker, Event) :-
    gathering_preposition(Marker), global(Event), head(Event, kind(_)),
    once(( gathering_kind(Kind), of_kind(Event, Kind) )).

%!  margin(+Preposition, +Filler, +Comparative) is semidet.
%   "Stronger by a wide margin" is stronger.
margin(Preposition, Filler, Comparative) :-
    marked(Comparative, degree(comparative, _)), margin_preposition(Preposition),
    ( head(Filler, amount(_)) ; field_of(Filler, Field), measure_field(Field) ).

%!  party(+Filler) is semidet.
%   A person, a body or a place.
party(Filler) :-
    field_of(Filler, Field),
    (   Field == name
    ;   memberchk(Field, [person, organization, place, location]), \+ marked(Filler, bare)
    ;   Field == artifact, ( global(Filler) ; word_of(Filler, Noun), compact_place(Noun) )
    ),
    !.
