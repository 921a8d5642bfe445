:- module(tacte_supplements,
          [ supplement/3, reaction/2, sums_up/1, in_company/1, remark/1
          ]).

/** <module> What is added to a statement that is complete without it

Commas or its place at the front part such a phrase from the statement. That alone licenses nothing,
since "Given time, it will heal" has a comma too: its marker must be one that only adds.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/party_words', [reaction_phrase/2]).
:- use_module('../../../ontology/denial_words',
              [setting_out_verb/1, whence_marker/1, remarking_adverb/1, after_remark/1]).
:- use_module(classes).

:- inlined supplement/3, trailing/3, fronted/3, comments/3, accompanies/2.

%!  supplement(+Statement, +Label, +Filler) is nondet.
%   This part restricts nothing in Statement, so it may go under a number or a superlative too.
supplement(Statement, Label, Filler) :-
    ( marked(Filler, trailing) -> true ; Label == other(dep), marked(Filler, aside) ),
    trailing(Label, Filler, Statement).
supplement(Statement, Label, Filler) :-
    marked(Filler, fronted),
    fronted(Label, Filler, Statement).
supplement(Statement, Label, Filler) :-
    once(( marked(Filler, aside) ; marked(Filler, fronted) )),
    (   Label = prep(Marker)
    ->  ( causal_preposition(Marker) -> true ; adding_preposition(Marker), \+ sums_up(Statement) )
    ;   Label = clause(Marker)
    ->  commenting_marker(Marker, Kind), comments(Kind, Filler, Statement)
    ;   word_of(Filler, Noun), part(Filler, prep(Preposition), _),       % "thanks largely to"
        member(Joint, ['_', s_]), atomic_list_concat([Noun, Joint, Preposition], Marker),
        causal_preposition(Marker)
    ).
supplement(_, prep(Marker), Filler) :-
    once(( marked(Filler, aside) ; marked(Filler, fronted) )),
    reaction(Marker, Filler).
supplement(_, clause(none), Filler) :-                  % "Having won approval, it will merge."
    once(( marked(Filler, fronted) ; marked(Filler, trailing) )),
    head(Filler, clause([Act])), marked(Act, accomplished), marked(Act, tense(none)).
supplement(Statement, prep(Marker), Filler) :-          % ", as the daybook records", misparsed
    commenting_marker(Marker, if_told), episode(Statement), \+ sums_up(Statement),
    marked(Filler, trailing), head(Filler, kind(Noun)), marked(Filler, plural), upward_verb(Noun).
supplement(Statement, clause(none), Filler) :-          % "will pay it back, using the same card"
    marked(Filler, trailing), head(Filler, clause(Acts)),
    for_each(member(Act, Acts), accompanies(Act, Statement)).
supplement(Statement, Label, Filler) :-
    marked(Filler, aside),
    (   Label = prep(With)                              % ", with no appeal"
    ->  describing_preposition(With), marked(Filler, det(no)), marked(Statement, concluded)
    ;   Label = clause(Marker), head(Filler, clause([Told]))            % ", as set out below"
    ->  (   commenting_marker(Marker, if_told), marked(Told, passive), marked(Told, tense(none)),
            word_of(Told, Verb), setting_out_verb(Verb)
        ;   whence_marker(Marker)
        )
    ;   Label == adverb, remark(Filler)
    ).
supplement(Statement, prep(as), Filler) :-              % "was found, cold but unhurt"
    marked(Filler, aside), episode(Statement), word_of(Statement, Verb),
    \+ sums_up(Statement), \+ embeds(Verb, _, claimed),
    ( head(Filler, group(_)) -> forall(part(Filler, member, Each), state_of_one(Each))
    ; state_of_one(Filler) ).

state_of_one(n(_, quality(Word), _, [], _)) :- \+ privative(Word), \+ adjective_mode(Word, _).

accompanies(Act, Statement) :-
    word_of(Act, Verb), marked(Act, tense(none)),
    (   marked(Act, passive)                            % ", currently held by the agent"
    ->  part(Act, time, Now), head(Now, time(within, reference(present)))
    ;   accompanying_verb(Verb)
    ->  true
    ;   \+ sums_up(Statement), \+ downward_word(Verb), \+ embeds(Verb, _, _),
        part(Act, Label, _), ( Label == object ; Label = prep(_) ),
        verb_field(Verb, Field), accompanying_field(Field)
    ).

%!  reaction(+Preposition, +Filler) is semidet.
%   The phrase tells how a thing was received: "to the dismay of its backers".
reaction(Preposition, Filler) :-
    reacting_preposition(Preposition), global(Filler),
    (   field_of(Filler, feeling) -> true
    ;   word_of(Filler, Noun), reaction_phrase(Preposition, Noun)
    ).

%!  remark(+Adverb) is semidet.
%   It gives the writer's view of the matter: "oddly enough".
remark(Adverb) :-
    (   Remark = Adverb
    ;   parts(Adverb, [adverb-Remark]), word_of(Adverb, After), after_remark(After)
    ),
    word_of(Remark, Word), remarking_adverb(Word),
    !.

%!  in_company(+Thing) is semidet.
%   Another is named along with it: "Ada, together with Tom".
in_company(Thing) :-
    part(Thing, prep(With), Other),
    ( adding_preposition(With) ; describing_preposition(With), marked(Other, aside) ),
    !.

%!  sums_up(+Statement) is semidet.
%   What is counted or ranked "together with" another may not be so alone.
sums_up(Statement) :-
    (   net_result(Statement)
    ;   part(Statement, Label, Thing), Label \= clause(_), \+ marked(Thing, aside),
        \+ marked(Thing, fronted),
        node_in(Thing, Node), ( head(Node, amount(_)) ; restricting(Node) )
    ),
    !.

% ", as the diary records" comments, where ", as funds permit" sets a condition.
comments(always, Filler, _) :- head(Filler, clause(_)).
comments(if_told, Filler, Statement) :-
    (   head(Filler, clause(Box))
    ->  (   marked(Statement, tense(past))
        ;   node_in(Box, Act), statement(Act), word_of(Act, Verb), upward_verb(Verb)
        ;   last(Box, Act), marked(Act, tense(Tense)), memberchk(Tense, [past, perfect])
        )
    ;   marked(Filler, trailing), global(Filler), marked(Statement, tense(past))
    ),
    !.

% ", a record for the club", ", prompting an inquiry"
trailing(Label, Filler, Statement) :-
    \+ marked(Statement, tense(future)),
    (   Label = other(_)
    ->  ( head(Filler, group(and)) -> part(Filler, member, Thing) ; Thing = Filler ),
        (   head(Thing, kind(Noun)) -> \+ marked(Thing, bare), \+ limiting_noun(Noun)
        ;   ( head(Thing, amount(_)) ; head(Thing, rank(_)) ) -> episode(Statement)
        ;   marked(Thing, marker(none))
        )
    ;   Label = clause(Marker)
    ->  (   ( Marker == none ; describes(Marker), marked(Statement, lasting(state)),
              \+ marked(Statement, prospect), part(Statement, kind, n(_, kind(_), _, _, _)) )
        ->  true
        ;   episode(Statement), subordinator(Marker, temporal)
        )
    ;   Label = prep(Marker), \+ sums_up(Statement), \+ marked(Statement, prospect),
        part(Statement, subject, Subject), global(Subject), located_or_described(Marker, Statement),
        \+ marked(Filler, bare), field_of(Filler, Field), memberchk(Field, [artifact, location])
    ).

describes(Marker) :-
    atomic_list_concat([With|_], '_', Marker), describing_preposition(With).

% "Lives in Hull, in a narrow house", "is an old inn, with low ceilings"
located_or_described(Marker, Statement) :-
    (   site_preposition(Marker) -> word_of(Statement, Verb), located_verb(Verb)
    ;   describing_preposition(Marker), part(Statement, kind, Kind), head(Kind, kind(_))
    ).

% "With its deep harbour, it is a port" sets no condition, as "With a visa, ..." does.
fronted(Label, Filler, Statement) :-
    \+ marked(Statement, tense(future)), \+ marked(Statement, prospect),
    (   Label = prep(Marker), describing_preposition(Marker)
    ->  once(( node_in(Filler, Own), part(Own, owner, n(_, pronoun(_), _, _, _)) )),
        part(Statement, subject, Subject), global(Subject),
        (   sums_up(Statement)                          % "With 900 on its staff, it is the largest"
        ->  head(Statement, event(be)), \+ global(Filler), part(Filler, quantity, _)
        ;   true
        )
    ;   Label = prep(Marker), role_preposition(Marker)
    ->  field_of(Filler, person), episode(Statement), \+ sums_up(Statement),
        \+ ( word_of(Statement, Verb), outcome_verb(Verb) )
    ).
