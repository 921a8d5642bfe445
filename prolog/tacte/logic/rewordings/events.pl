:- module(tacte_event_rewordings, [event_paraphrase/5, of_event/4]).

/** <module> Rewordings of what happened: idioms, light verbs, event nouns and changes of state */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/identity').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/grammar_words').
:- use_module('../../../../ontology/licences').
:- use_module('../../../../ontology/modifier_licences').
:- use_module('../../../../ontology/name_forms').
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../classes').
:- use_module('../noun_modifiers').
:- use_module('../../../../ontology/event_names', [directive_noun/1, act_carrier/2]).
:- use_module(tools).

:- inlined event_paraphrase/5, of_event/4, as_verb/4, nominal_roles/4.
:- discontiguous event_paraphrase/5, of_event/4.

%!  event_paraphrase(?Name, +Verb, +Side, +Statement, -Other) is nondet.
%   Other says just what Statement does.
event_paraphrase(idiom, Verb, _, Statement, Other) :-
    taken(Statement, object, Object, Rest),
    head(Object, kind(Noun)), idiom(Verb, Noun),
    atomic_list_concat([Verb, Noun], '_', Joined),
    ( happening_verb(Joined, subject) -> Idiom = occur ; Idiom = Joined ),
    parts(Object, All), exclude([owner-Self]>>head(Self, pronoun(_)), All, Own),
    append(Rest, Own, Doubtful), maplist(settled(Noun), Doubtful, Parts),
    restated(Statement, Idiom, Parts, Plain), absorbed(Object, Plain, Other).
event_paraphrase(happening, Verb, _, Statement, Other) :-
    Verb \== occur,
    (   Verb == be -> marked(Statement, there), Role = subject
    ;   Verb == locate -> Role = object
    ;   happening_verb(Verb, Role)
    ),
    taken(Statement, Role, Event, Rest),
    \+ ( member(Label-_, Rest), memberchk(Label, [subject, object, complement]) ),
    ( Role == subject, Verb \== be -> true ; eventive(Event) ),
    restated(Statement, occur, [subject-Event|Rest], Other).
event_paraphrase(whole_period, _, _, Statement, Other) :-
    part(Statement, prep(Preposition), Whole), head(Whole, kind(Noun)),
    whole_period(Preposition, Noun),
    parts(Whole, [prep(of)-n(Ref, time(named, Value), _, [], Own)]),
    taken(Statement, prep(Preposition), Whole, Rest),
    with_parts(Statement, [time-n(Ref, time(within, Value), [], [], Own)|Rest], Plain),
    absorbed(Whole, Plain, Other).
event_paraphrase(existence, be, goal, Statement, thing(Thing)) :-
    marked(Statement, there), parts(Statement, [subject-Thing]), \+ eventive(Thing).
event_paraphrase(event_noun, occur, Side, Statement, Other) :-
    taken(Statement, subject, Event, Rest),
    as_verb(Side, Event, Verb, Own),
    once(( member(Label-_, Own), memberchk(Label, [subject, object]) )),
    append(Own, Rest, Parts),
    restated(Statement, Verb, Parts, Plain), absorbed(Event, Plain, Other).
event_paraphrase(event_setting, occur, _, Statement, Other) :-
    taken(Statement, subject, Event, Rest), head(Event, kind(_)),
    parts(Event, Own), partition(of_the_event, Own, [Part|Setting], Kept),
    with_parts(Event, Kept, Plain),
    append([[subject-Plain, Part], Setting, Rest], Parts),
    with_parts(Statement, Parts, Other).
event_paraphrase(support_verb, Verb, Side, Statement, Other) :-
    support_verb(Verb),
    taken(Statement, object, Event, All),
    \+ ( act_carrier(Verb, object), word_of(Event, Noun), directive_noun(Noun) ),
    reclaimed(Event, All, Whole, Rest),
    as_verb(Side, Whole, Named, Roles),
    (   memberchk(subject-_, Rest), selectchk(subject-Owner, Roles, Own)
    ->  Side == fact, head(Owner, pronoun(_))       % "paid their visit"
    ;   Own = Roles
    ),
    append(Own, Rest, Parts),
    restated(Statement, Named, Parts, Plain), absorbed(Event, Plain, Other).
event_paraphrase(verb_and_noun, Verb, Side, Statement, Other) :-
    verb_and_noun(Verb, Label, Noun, Named, Moves),
    taken(Statement, Label, Thing, Rest), noun_spelled(Thing, Noun, All), existential(Thing),
    exclude(subject_owns(Statement), All, Own),
    partition(moves_with(Moves), Own, Moved, Left),
    spared(Side, Thing, Left), \+ memberchk(quantity-_, Left),
    append(Rest, Moved, Together), maplist(moved(Moves), Together, Parts),
    restated(Statement, Named, Parts, Plain), absorbed(Thing, Plain, Other).
event_paraphrase(participle, be, _, Statement, Other) :-
    taken(Statement, kind, State, Rest), selectchk(subject-Thing, Rest, Others),
    head(State, quality(Word)), participle_of(Word, Verb),
    parts(State, Own), append([[object-Thing], Own, Others], Parts),
    restated(Statement, Verb, Parts, Plain), absorbed(State, Plain, Active),
    without_mark(lasting(_), Active, Done), with_mark(passive, Done, Other).
event_paraphrase(acting_as, Verb, _, Statement, Other) :-
    acting_verb(Verb), \+ part(Statement, object, _),
    taken(Statement, prep(as), Kind, Rest),
    restated(Statement, be, [kind-Kind|Rest], Other).
event_paraphrase(called, Verb, _, Statement, Other) :-
    naming_verb(Verb), marked(Statement, passive),
    taken(Statement, object, Bearer, Rest), selectchk(prep(as)-Name, Rest, Others),
    head(Name, name(_)), \+ memberchk(subject-_, Others), \+ marked(Statement, tense(future)),
    ( Others == [] ; forall(member(Label-_, Others), memberchk(Label, [idle, adverb])) ),
    !,
    exclude(only_says_how, Others, Kept),
    restated(Statement, be, [kind-Bearer, subject-Name|Kept], Timed),
    with_mark(tense(none), Timed, Other).
event_paraphrase(seat, Verb, Side, Statement, Other) :-
    located_verb(Verb),
    taken(Statement, object, Seat, Rest), head(Seat, kind(Noun)), seat_noun(Noun),
    parts(Seat, Own),
    (   selectchk(subject-Body, Rest, Others)
    ->  ( selectchk(owner-_, Own, Modifiers) -> true ; Modifiers = Own )
    ;   select(Label-Body, Own, Modifiers), memberchk(Label, [owner, prep(of), mod]),
        ( Label == mod -> head(Body, name(_)) ; true ), Others = Rest
    ),
    partition(trailing_place, Modifiers, Places, Left), spared(Side, Seat, Left),
    append([[object-Body], Places, Others], Parts),
    restated(Statement, base, Parts, Plain), absorbed(Seat, Plain, Other).
event_paraphrase(attribute, have, _, Statement, Other) :-
    taken(Statement, object, Attribute, Rest), selectchk(subject-Owner, Rest, Others),
    head(Attribute, kind(_)), taken(Attribute, prep(of), Value, Own), head(Value, amount(_)),
    with_parts(Attribute, [prep(of)-Owner|Own], Owned), with_mark(det(the), Owned, Subject),
    restated(Statement, be, [kind-Value, subject-Subject|Others], Other).
event_paraphrase(head_count, have, _, Statement, Other) :-
    taken(Statement, object, People, Rest), selectchk(subject-Owner, Rest, Others),
    head(People, kind(Noun)), parts(People, [quantity-Value]),
    once(head_count_noun(Count, Noun)),
    kind_node(People, Count, the, [prep(of)-Owner], Subject),
    with_mark(det(number), Value, Number),
    restated(Statement, be, [kind-Number, subject-Subject|Others], Other).
event_paraphrase(attachment, _, _, Statement, Other) :-
    taken(Statement, Role, Thing, Rest), ( Role == object ; Role = prep(_) ),
    head(Thing, kind(Noun)), \+ downward_word(Noun), \+ marked(Thing, fixed), parts(Thing, Own),
    append(Kept, [prep(Preposition)-Phrase], Own), Preposition \== of, marked(Phrase, after(_)),
    with_parts(Thing, Kept, Less), with_mark(trimmed, Less, Plain),
    with_mark(doubtful, Phrase, Doubtful), with_mark(moved, Doubtful, Moved),
    with_parts(Statement, [Role-Plain, prep(Preposition)-Moved|Rest], Other).

event_paraphrase(manner, _, _, Statement, Other) :-
    taken(Statement, prep(Preposition), Phrase, Rest), unmodified(Phrase), \+ global(Phrase),
    word_of(Phrase, Noun), manner_phrase(Preposition, Noun, Word),
    with_head(Phrase, quality(Word), Adverb), with_parts(Statement, [adverb-Adverb|Rest], Other).

subject_owns(Statement, owner-Owner) :-
    part(Statement, subject, Subject), key(Subject, Key), key(Owner, Key).

% The noun may be of two words, as `legal_action` is.
noun_spelled(n(_, kind(Word), _, Parts, _), Noun, Others) :-
    (   Word == Noun -> Others = Parts
    ;   select(mod-Modifier, Parts, Others), word_of(Modifier, First),
        atomic_list_concat([First, Word], '_', Noun)
    ).

% Once the verb and its noun are one, a phrase after the noun has only one word to belong to.
settled(Noun, Label-Filler, Label-Settled) :-
    (   marked(Filler, after(Noun)) -> without_mark(doubtful, Filler, Settled) ; Settled = Filler ).

reclaimed(Event, All, Whole, Rest) :-
    word_of(Event, Noun), parts(Event, Own),
    partition(follows_noun(Noun), All, Following, Rest),
    append(Own, Following, Parts), maplist(settled(Noun), Parts, Settled),
    with_parts(Event, Settled, Whole).

follows_noun(Noun, prep(_)-Filler) :- marked(Filler, after(Noun)).

participle_of(Word, Verb) :-
    once(( participle_ending(Ending, Base), atom_concat(Stem, Ending, Word),
           atom_concat(Stem, Base, Verb), atom_length(Verb, Length), Length > 3,
           known_word(verb, Verb) )).

only_says_how(Label-Adverb) :-
    ( Label == idle ; word_of(Adverb, Word), plain_adverb(Word), \+ exclusive_word(Word) ),
    !.

eventive(Node) :-
    head(Node, kind(Noun)),
    (   noun_class(Noun, event) ; event_noun(Noun, _), \+ noun_class(Noun, person) ),
    !.

of_the_event(Part) :- ( Part = time-_ ; trailing_place(Part) ), !.

moves_with(Moves, Label-Filler) :-
    (   memberchk(Label-_, Moves) -> \+ head(Filler, quality(_)) ; Label = prep(_)
    ;   Label == time ),
    !.

moved(Moves, Label-Filler, New-Filler) :-
    (   memberchk(Label-Other, Moves) -> New = Other ; New = Label ).

% An event noun, read as its verb.
as_verb(Side, Event, Verb, Parts) :-
    head(Event, kind(Noun)), \+ part(Event, quantity, _),
    determiner_of(Event, Determiner), memberchk(Determiner, [a, the]),
    event_noun(Noun, Verb),
    parts(Event, Own), nominal_roles(Noun, Own, Core, Rest),
    maplist(in_a_series(Event), Rest, Placed),
    partition([Label-_]>>( Label = prep(_) ; Label == time ), Placed, Phrases, Left),
    spared(Side, Event, Left),
    append(Core, Phrases, Parts).

% Who pays a first or an only visit visits for the first or the only time.
in_a_series(Event, Part, Placed) :-
    (   Part = mod-Rank, part(Event, owner, _),
        ( head(Rank, rank(_))
        ; word_of(Rank, Word), ( sole_adjective(Word) ; final_adjective(Word) ) ),
        series_phrase(Preposition, Noun)
    ->  kind_node(Rank, Noun, the, [mod-Rank], Occasion), Placed = prep(Preposition)-Occasion
    ;   Placed = Part
    ).

nominal_roles(Noun, Parts, Core, Rest) :-
    (   select(prep(Preposition)-Object, Parts, Others),
        ( Preposition == of ; object_preposition(Noun, Preposition) )
    ->  (   select(Label-Subject, Others, Rest), memberchk(Label, [owner, prep(by)])
        ->  Core = [subject-Subject, object-Object]
        ;   Rest = Others,
            ( Core = [object-Object]
            ; Preposition == of, \+ patient_noun(Noun), Core = [subject-Object] )
        )
    ;   select(owner-Owner, Parts, Others)
    ->  (   select(prep(by)-Subject, Others, Rest) -> Core = [subject-Subject, object-Owner]
        ;   Rest = Others, ( patient_noun(Noun) -> Core = [object-Owner] ; Core = [subject-Owner] )
        )
    ;   subject_in_phrase(Noun, Written), ( Written == before -> Label = mod ; Label = Written ),
        select(Label-Subject, Parts, Rest), head(Subject, kind(_))
    ->  Core = [subject-Subject]
    ;   select(prep(by)-Subject, Parts, Rest)
    ->  Core = [subject-Subject]
    ;   Core = [], Rest = Parts
    ).

%!  of_event(?Name, +Verb, +Statement, -Other) is nondet.
%   Other follows from Statement, and says less.
of_event(becoming, Verb, Statement, Other) :-
    (   linking_verb(Verb, Whom)
    ;   naming_verb(Verb), Whom = object, part(Statement, prep(as), Post), marked(Post, det(title)),
        once(part(Post, _, _)), \+ marked(Statement, tense(present)), word_of(Post, Noun),
        post_noun(Noun)
    ),
    taken(Statement, prep(as), Kind, Rest), selectchk(Whom-Holder, Rest, Own),
    delete(Own, subject-_, Others),
    restated(Statement, be, [kind-Kind, subject-Holder|Others], Plain),
    (   Other = Plain
    ;   marked(Statement, tense(perfect)), \+ marked(Statement, overtaken),
        \+ memberchk(time-_, Others),
        assume(still_so(Statement)), with_mark(tense(present), Plain, Other)
    ;   Whom == object, restated(Statement, become, [subject-Holder, prep(as)-Kind|Others], Other)
    ).
of_event(in_office, Verb, Statement, Other) :-
    part(Statement, prep(as), Post), field_of(Post, person),
    (   leaving_verb(Verb, Relation)
    ->  ( Relation == nsubj -> Role = subject ; Role = object )
    ;   marked(Post, fronted), marked(Post, det(title)), episode(Statement), Role = subject
    ),
    part(Statement, Role, Holder), \+ marked(Statement, tense(future)),
    restated(Statement, be, [kind-Post, subject-Holder], Plain),
    with_mark(tense(past), Plain, Past), with_mark(overtaken, Past, Other).
of_event(marriage, marry, Statement, Other) :-
    \+ marked(Statement, overtaken), \+ marked(Statement, tense(future)),
    parts(Statement, Parts),
    select(Own-One, Parts, Rest), member(Label-Another, Rest),
    subset([Own, Label], [subject, object, prep(to)]),
    (   Noun = spouse
    ;   head(One, name(Name)), trait(Name, gender(Gender)), gendered_noun(spouse, Gender, Noun)
    ),
    kind_node(Statement, Noun, the, [prep(of)-Another], Spouse),
    restated(Statement, be, [kind-Spouse, subject-One], Timed),
    (   marked(Statement, tense(present))
    ->  Other = Timed
    ;   assume(still_so(Statement)), with_mark(tense(none), Timed, Other)
    ).
of_event(repetition, _, Statement, Other) :-
    taken(Statement, prep(Preposition), Occasion, Rest), head(Occasion, kind(Noun)),
    series_phrase(Preposition, Noun), parts(Occasion, [mod-Rank]), head(Rank, rank(Place)),
    Place > 1,
    once(repetition_word(Again)),
    Rank = n(Ref, _, _, _, Words),
    with_parts(Statement, [adverb-n(Ref, quality(Again), [], [], Words)|Rest], Plain),
    absorbed(Occasion, Plain, Other).
of_event(kin, be, Statement, Other) :-
    parts(Statement, Parts), memberchk(kind-Kin, Parts), memberchk(subject-Person, Parts),
    head(Kin, kind(Noun)), part(Kin, Label, Relative), memberchk(Label, [owner, prep(of)]),
    field_of(Kin, person), field_of(Relative, person), existential(Relative), existential(Kin),
    forall(part(Kin, mod, Modifier), plain(Modifier)),
    kin_converse(Kinship, Converse),
    ( Noun == Kinship -> true ; word_entails(noun, Noun, Kinship) ),
    kind_node(Relative, Converse, a, [], Own),
    restated(Statement, have, [subject-Person, object-Own], Other).
of_event(resulting_state, Verb, Statement, Other) :-
    marked(Statement, passive), marked(Statement, tense(present)), leaves_state(Verb, Word),
    taken(Statement, object, Thing, Rest), \+ memberchk(subject-_, Rest),
    \+ memberchk(time-n(_, time(recurs, _), _, _, _), Rest),
    partition([Label-_]>>( Label = prep(_) ), Rest, Phrases, Others), ref(Statement, Ref),
    restated(Statement, be, [kind-n(as(Ref, Word), quality(Word), [], Phrases, []), subject-Thing
                            | Others], Other).
of_event(birthplace, bear, Statement, Other) :-
    part(Statement, object, Person), part(Statement, prep(in), Place), head(Place, name(_)),
    assume(native_of(Person)),
    taken_for_granted(Statement, be, [subject-Person, prep(from)-Place], Other).
of_event(guilt, Verb, Statement, Other) :-
    guilt_verb(Verb), \+ marked(Statement, overtaken),
    part(Statement, object, Culprit),
    part(Statement, prep(Marker), Crime), \+ \+ grammar_word(before_offence, Marker),
    as_verb(fact, Crime, Named, Own), memberchk(object-_, Own), \+ memberchk(subject-_, Own),
    taken_for_granted(Crime, Named, [subject-Culprit|Own], Other).
of_event(on_behalf, _, Statement, Other) :-
    taken(Statement, subject, Agent, Rest), part(Statement, object, _),
    head(Agent, kind(Noun)), once(agent_of_body(Noun, _)), existential(Agent),
    parts(Agent, [Label-Body]), memberchk(Label, [mod, owner, prep(of)]),
    head(Body, name(Name)), \+ trait(Name, person),
    (   trait(Name, place(_, _, _)) -> agent_of_body(Noun, country) ; agent_of_body(Noun, body) ),
    assume(acted_for(Agent, Body)),
    with_parts(Statement, [subject-Body|Rest], Other).

tacte_proof:phrasing(native_of(Person), [node(Person), " is from where they were born"]).
tacte_proof:phrasing(acted_for(Agent, Body), [node(Agent), " acted for ", node(Body)]).

tacte_rewording_tools:reads_as(happening, ["to be held or to take place is to occur"]).
tacte_rewording_tools:reads_as(whole_period, ["over the whole of a period is in that period"]).
tacte_rewording_tools:reads_as(existence, ["there is what the text speaks of"]).
tacte_rewording_tools:reads_as(support_verb,
                               ["a light verb with an event noun says what the noun's verb does"]).
tacte_rewording_tools:reads_as(verb_and_noun,
                               ["the verb and its noun together say what another verb does"]).
tacte_rewording_tools:reads_as(participle,
    ["to be so is the passive of the verb that the adjective comes from"]).
tacte_rewording_tools:reads_as(acting_as, ["to serve or work as something is to be it"]).
tacte_rewording_tools:reads_as(called, ["what is called by a name is the bearer of that name"]).
tacte_rewording_tools:reads_as(seat, ["a body is based where its headquarters are"]).
tacte_rewording_tools:reads_as(attribute,
                               ["to have a measure of so much is for that measure to be so much"]).
tacte_rewording_tools:reads_as(head_count,
                               ["the number of a body's people is its population or workforce"]).
tacte_rewording_tools:reads_as(attachment,
                               ["the same words in the same place are read alike on both sides"]).
tacte_rewording_tools:reads_as(becoming, ["who becomes or is made something is that"]).
tacte_rewording_tools:reads_as(in_office, ["who left a post had held it"]).
tacte_rewording_tools:reads_as(marriage, ["who marries someone is their spouse"]).
tacte_rewording_tools:reads_as(manner, ["the phrase says what its adverb does"]).
tacte_rewording_tools:reads_as(repetition, ["to do it a second or later time is to do it again"]).
tacte_rewording_tools:reads_as(resulting_state,
                               ["its participle tells the state that a thing is in"]).
tacte_rewording_tools:reads_as(kin, ["who is someone's kin has kin in turn"]).
tacte_rewording_tools:reads_as(guilt, ["who is convicted of a deed did it"]).
