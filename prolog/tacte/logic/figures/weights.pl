:- module(tacte_figure_weights,
          [ lighter/3, in_statement/5, role_of/2, in_phrase/4, hanging/4, measured/1 ]).

/** <module> What a figure says without each of its phrases

| background | the same: the phrase tells of something else |
| free       | the same |
| named      | the same, if the hypothesis means the thing that the text does |
| holder     | the same of whoever is the topic |
| soft       | the same, if the circumstance did not limit the figure |
| narrow     | what it says of a part |
| key        | something else |

A phrase is `key` unless a licence, of the logic's or of ontology/figure_words.pl, makes it lighter.
*/

:- use_module('../../meaning').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_synonyms').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/licences').
:- use_module('../classes').
:- use_module('../licences').
:- use_module('../../../../ontology/factuality', [negative_word/1, subordinator/2]).
:- use_module(cues).

%!  lighter(+Weight, +Other, -Least) is det.
lighter(Weight, Other, Least) :-
    member(Least, [background, free, named, holder, soft, narrow, key]),
    ( Least == Weight ; Least == Other ),
    !.

%!  in_statement(+Statement, +Label, +Filler, -Role, -Weight) is det.
%   The role and the weight of this part of Statement.
in_statement(Statement, Label, Filler, Role, Weight) :-
    (   Label == subject, part(Statement, object, Theme), \+ has_number(Theme),
        \+ marked(Theme, aside), changes(Statement, _)
    ->  Role = prep(agent),
        (   \+ has_number(Filler), determiner_of(Filler, Determiner),
            memberchk(Determiner, [a, the])
        ->  Weight = free
        ;   Weight = key
        )
    ;   Label == object, marked(Filler, aside), \+ head(Filler, name(_)), \+ amount_of(Filler, _),
        part(Statement, Other, First), \+ marked(First, aside),
        ( Other == object ; has_number(First) )
    ->  Role-Weight = prep(aside)-background                        % ", its best result"
    ;   part(Filler, prep(of), _), \+ head(Filler, kind(_)), \+ head(Filler, name(_)),
        part(Statement, Label, Other), Other \== Filler, global(Other), \+ has_number(Filler)
    ->  Role-Weight = prep(aside)-background                        % ", most of them new"
    ;   memberchk(Label-Role-Weight, [ subject-subject-key, object-object-key, kind-kind-key,
                                       recipient-recipient-narrow, complement-about-key ])
    ->  true
    ;   role_of(Label, Role),
        (   ( Label == other(topic) ; so_far(Statement, Filler) ) -> Weight = free
        ;   limits(Statement, Label, Filler) -> Weight = key
        ;   background(Label, Filler) -> Weight = background
        ;   circumstance(Statement, Label, Filler)
        ->  ( restricts(Statement, Label, Filler) -> Weight = narrow ; Weight = soft )
        ;   Weight = key
        )
    ).

%!  role_of(+Label, -Role) is det.
role_of(Label, Role) :-
    (   Label = prep(Preposition)
    ->  ( neutral_preposition(Preposition) -> Role = at(Preposition) ; Role = Label )
    ;   Label == aside -> Role = prep(aside)
    ;   Label == other(advmod) -> Role = prep(advmod)       % the reader doubts what it goes with
    ;   Role = about
    ).

limits(Host, Label, Filler) :-
    (   Label = prep(Preposition), rate_preposition(Preposition)
    ;   word_of(Filler, Basis), basis_word(Basis), part(Filler, prep(of), _)    % "net of tax"
    ;   compared_with(Label, Filler, _)
    ;   ( Label = prep(Marker) ; Label = clause(Marker) ),
        ( essential_marker(Marker) ; subordinator(Marker, conditional) )
    ;   Label = prep(Marker), word_of(Filler, Noun), deducted_noun(Noun), bare(Filler),
        \+ including_marker(Marker)
    ;   Label = prep(Marker), adding_preposition(Marker), \+ cause_preposition(Marker),
        \+ ( marked(Filler, trailing), \+ head(Filler, name(_)), episode(Host), \+ measuring(Host) )
    ;   Label == prep(with), part(Filler, adverb, Together), word_of(Together, Word),
        figure_cue(Word, total), \+ marked(Filler, trailing)
    ;   \+ background(Label, Filler),
        (   Label = prep(Site), neutral_preposition(Site),
            part(Filler, mod, n(_, rank(_), _, _, _)),
            \+ ( marked(Host, tense(future)), global(Filler) )
        ;   with_head(Host, event(occur), Plain), with_parts(Plain, [], Bare),
            known_unsafe(Bare, Label, Filler)
        )
    ),
    !.

background(Label, Filler) :-
    (   Label == aside
    ;   Label = other(Tie), ( marked(Filler, fronted) ; Tie == vocative ), head(Filler, name(_))
    ;   Label = prep(_), word_of(Filler, Noun), backdrop_noun(Noun)
    ;   Label == prep(to), ( marked(Filler, aside) ; marked(Filler, beyond) ), % ", to his delight"
        field_of(Filler, Field), memberchk(Field, [feeling, state, cognition]), \+ measure(Filler)
    ;   marked(Filler, fronted), marked(Filler, marker(Marker)), reason_marker(Marker)
    ;   Label == prep(for), word_of(Filler, Noun), run_noun(Noun, Least),   % "for the third month"
        part(Filler, mod, n(_, rank(Nth), _, _, _)), Nth >= Least
    ;   ( Label = prep(Marker) ; Label = clause(Marker) ),
        ( cause_preposition(Marker) ; concessive_marker(Marker) )
    ;   Label = prep(Marker), lane_marker(Marker), node_in(Filler, Node),
        ( has_number(Node) ; head(Node, time(_, _)) )           % "compared with 2019"
    ;   marked(Filler, aside), marked(Filler, partitive)        % ", five of them seriously"
    ;   Label == other(stray)                                   % ", all of them new"
    ->  marked(Filler, beyond), head(Filler, opaque([First|Others])),
        ( neutral_preposition(First) ; Others = [of, _|_] ),
        \+ ( member(Word, [First|Others]), limiting_word(Word) )
    ;   ( marked(Filler, aside) -> true ; marked(Filler, beyond), \+ has_number(Filler) ),
        \+ head(Filler, name(_)), \+ amount_of(Filler, _),
        \+ ( Label = prep(Marker), basis_marker(Marker), Marker \== with ),
        \+ ( Label = prep(_), part(Filler, adverb, Only), word_of(Only, Word), only_word(Word) ),
        \+ ( word_of(Filler, Word), change_direction(Word, _), part(Filler, _, Size),
             amount_of(Size, _) ),
        \+ ( Label = prep(_), word_of(Filler, Noun),
             ( limiting_noun(Noun) ; figure_cue(Noun, Cue), Label-Cue \= prep(with)-rest,
                                     Cue \== open ) ),
        (   Label == adverb, \+ ( word_of(Filler, Word), remarking_word(Word) )
        ->  part(Filler, Inner, _), Inner \== adverb, \+ marked(Filler, degree(_, _))
        ;   true
        )
    ),
    !.

limiting_word(Word) :-
    (   limiting_noun(Word) ; negative_word(Word) ; only_word(Word) ; basis_word(Word)
    ;   figure_cue(Word, each) ; figure_cue(Word, average) ; subordinator(Word, conditional)
    ;   essential_marker(Word) ; rate_preposition(Word)
    ),
    !.

% A measure holds only on its basis: "with its trailer", "when full". An act has the logic's
% licences.
circumstance(Statement, Label, Filler) :-
    (   Label == adverb
    ->  word_of(Filler, Word), \+ figure_cue(Word, _),
        ( episode(Statement), plain_adverb(Word) ; time_adverb(Word) ; rival_word(Word, _)
        ; neutral_word(Word) )
    ;   Label = clause(Marker), marked(Statement, tense(Tense)),
        memberchk(Tense, [past, ongoing(past)]), subordinator(Marker, temporal),
        head(Filler, clause([Event])), marked(Event, tense(Own)),
        ( Own \== none -> true
        ; word_of(Event, Verb), verb_field(Verb, motion), \+ is_a_flow(Event) )
    ->  true
    ;   Label == prep(as), field_of(Filler, person), part(Statement, subject, Who), global(Who),
        \+ ( part(Statement, object, Whom), \+ amount_of(Whom, _) )
    ->  true
    ;   measuring(Statement)
    ->  Label = prep(Marker), \+ basis_marker(Marker), adjunct_or_site(Marker),
        \+ ( bare(Filler), \+ marked(Filler, plural),
             \+ ( word_of(Filler, Noun), setting_noun(Noun) ) )
    ;   Label == prep(with), ( field_of(Filler, food) ; of_kind(Filler, food) )
    ->  true
    ;   Label \= other(_), with_mark(tense(past), Statement, Episode),
        left_out(up, Episode, Episode, Label-Filler),
        \+ ( Label = prep(Marker), basis_marker(Marker), \+ episode(Statement) )
    ),
    !.

adjunct_or_site(Marker) :- ( neutral_preposition(Marker) ; adjunct_preposition(Marker) ), !.

measuring(Statement) :-
    word_of(Statement, Verb),
    (   Verb == be ; attribute_verb(Verb) ; containing_verb(Verb) ; net_result(Statement)
    ;   figure_attribute(Verb, Attribute), memberchk(Attribute, [population, capacity, area])
    ),
    !.

% There may be more elsewhere.
restricts(Statement, Label, Filler) :-
    \+ ( Label = prep(Among), group_marker(Among), marked(Filler, fronted),
         \+ node_in(Statement, n(_, amount(_), _, _, _)) ),     % "among airlines, A is larger"
    (   Label = prep(_), ( head(Filler, name(_)) ; head(Filler, group(_)) ; measure(Filler) )
    ;   Label = prep(_), \+ global(Filler), \+ amount_of(Filler, _),
        (   role_of(Label, at(_)), is_a_place(Filler)
        ;   node_in(Statement, Node), part(Node, prep(than), _)         % "faster at swimming"
        ;   marked(Filler, plural), measuring(Statement)
        )
    ;   Label = prep(_), global(Filler), measuring(Statement),          % "in the retail division"
        \+ ( part(Statement, subject, Thing), \+ measured(Thing) ), \+ marked(Filler, fronted),
        once(( part(Filler, mod, _) ; marked(Filler, plural) )),
        \+ ( field_of(Filler, Field), memberchk(Field, [event, act, time, work, communication]) )
    ;   Label = prep(Marker), Marker \== during, net_result(Statement),
        \+ ( global(Filler), ( field_of(Filler, event) ; field_of(Filler, act) ) ),
        \+ ( marked(Statement, tense(future)), part(Filler, mod, n(_, rank(_), _, _, _)) )
    ;   Label == adverb, \+ ( word_of(Filler, Word), time_adverb(Word) ),   % "killed 3 instantly"
        part(Statement, _, Counted), part(Counted, quantity, _)
    ),
    !.

is_a_place(Node) :-
    ( field_of(Node, location) ; field_of(Node, place)
    ; word_of(Node, Noun), settlement_noun(Noun) ),
    !.

%!  in_phrase(+Host, +Label, +Filler, -Weight) is det.
%   The weight of this part of the phrase Host.
in_phrase(Host, Label, Filler, Weight) :-
    (   Label == mod, singles_out(Filler, Host) -> Weight = key
    ;   Label \== mod, limits(Host, Label, Filler) -> Weight = key
    ;   background(Label, Filler) -> Weight = background
    ;   Label = other(_), marked(Host, participle(_)), bare(Filler) -> Weight = free % "oil-fired"
    ;   ( Label = other(_) ; Label == prep(by), bare(Filler) ) -> Weight = key    % "by area"
    ;   ( measured(Host) ; Label == mod, marked(Host, changing) )
    ->  of_measure(Host, Label, Filler, Weight)
    ;   head(Host, name(_)) -> Weight = free
    ;   \+ head(Host, kind(_)), \+ global(Host)
    ->  with_head(Host, event(be), State), in_statement(State, Label, Filler, _, Weight)
    ;   global(Host), \+ marked(Host, plural) -> Weight = named
    ;   marked(Host, bare), Label == mod, head(Filler, name(_)), \+ demonym(Filler),
        field_of(Host, artifact)
    ->  Weight = named
    ;   marked(Host, partitive), Label \== owner, Label \== clause -> Weight = narrow
    ;   global(Host), \+ ( Label = prep(_), is_a_place(Filler) ) -> Weight = soft
    ;   \+ left_out(up, Host, Host, Label-Filler) -> Weight = key
    ;   ( marked(Host, plural) ; marked(Host, bare) ), \+ marked(Filler, doubtful)
    ->  Weight = narrow
    ;   Weight = soft
    ).

of_measure(Host, Label, Filler, Weight) :-
    (   Label == mod, word_of(Filler, Word),
        ( figure_cue(Word, resulting) ; word_of(Host, Noun), understood_with(Noun, Word) )
    ->  Weight = named
    ;   holder(Filler) -> Weight = holder
    ;   Label == mod, global(Host), \+ marked(Host, plural), of_kind(Filler, organization)
    ->  Weight = holder
    ;   Weight = narrow
    ).

singles_out(Modifier, Host) :-
    (   restricting(Modifier)
    ;   word_of(Modifier, Word), \+ neutral_word(Word),
        (   privative(Word)
        ;   known_unsafe(Host, mod, n(none, quality(Word), [], [], [])), \+ measured(Host)
        )
    ),
    !.

%!  measured(+Node) is semidet.
%   Its noun names a level, or what a figure measures.
measured(Node) :-
    head(Node, kind(Noun)),
    (   figure_attribute(Noun, _) ; figure_noun(_, Noun) ; balance_word(Noun, Noun)
    ;   ( measure(Node) ; level_noun(Noun) ), \+ of_kind(Node, organization)
    ),
    !.

% Whose figure it is, and not which part of it.
holder(Filler) :-
    (   head(Filler, pronoun(_)) -> true
    ;   head(Filler, name(name(_, Traits))) -> \+ memberchk(place(_, _, _), Traits)
    ;   ( global(Filler) -> true
        ; part(Filler, mod, n(_, name(_), _, _, _)), marked(Filler, bare) ),
        \+ marked(Filler, plural), \+ field_of(Filler, location)
    ).

%!  hanging(+Host, +Label, +Role, -Inner) is det.
%   The role of what hangs with this Label on Host, which has this Role.
hanging(Host, Label, Role, Inner) :-
    (   head(Host, kind(Noun)), \+ measured(Host) -> true
    ;   head(Host, name(_)) -> Noun = name
    ;   Noun = none
    ),
    (   memberchk(Label, [mod, owner, prep(of)])
    ->  (   Noun \== none -> Tie = of(Noun) ; Label == owner -> Tie = holder ; Tie = matter ),
        Inner = within(Tie, Role)
    ;   Label = prep(_), Role = at(_), field_of(Host, person)        % "for victims in Nepal"
    ->  Inner = Label
    ;   Label = prep(Marker),
        (   neutral_preposition(Marker)
        ;   Marker == from, Noun == none
        ;   Marker == to, field_of(Host, person)
        )
    ->  Inner = within(site(Marker, Noun), Role)
    ;   role_of(Label, Inner)
    ).
