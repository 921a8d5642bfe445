:- module(tacte_supplements, [supplement/3]).

/** <module> What is added to a statement that is complete without it

Commas or its place at the front part such a phrase from the statement. That alone licenses nothing,
since "Given time, it will heal" has a comma too: its marker must be one that only adds.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/licences').
:- use_module(classes).

:- inlined supplement/3, trailing/3, fronted/3.

%!  supplement(+Statement, +Label, +Filler) is nondet.
%   This part restricts nothing in Statement, so it may go under a number or a superlative too.
supplement(Statement, Label, Filler) :-
    marked(Filler, trailing),
    trailing(Label, Filler, Statement).
supplement(Statement, Label, Filler) :-
    marked(Filler, fronted),
    fronted(Label, Filler, Statement).
supplement(_, Label, Filler) :-
    once(( marked(Filler, aside) ; marked(Filler, fronted) )),
    (   Label = prep(Marker)
    ->  adding_preposition(Marker)
    ;   Label = clause(Marker)
    ->  commenting_marker(Marker),
        ( head(Filler, clause(_)) -> true ; marked(Filler, trailing), \+ marked(Filler, bare) )
    ;   word_of(Filler, Noun), part(Filler, prep(Preposition), _),       % "thanks largely to"
        atomic_list_concat([Noun, s_, Preposition], Marker), adding_preposition(Marker)
    ).
supplement(_, Label, Filler) :-
    ( Label = prep(Marker) ; Label = clause(Marker) ),
    marked(Filler, aside), reacting_preposition(Marker), global(Filler), field_of(Filler, feeling).

% ", a record for the club", ", prompting an inquiry"
trailing(Label, Filler, Statement) :-
    \+ marked(Statement, tense(future)),
    (   Label = other(_)
    ->  ( head(Filler, group(and)) -> part(Filler, member, Thing) ; Thing = Filler ),
        (   head(Thing, kind(Noun)) -> \+ marked(Thing, bare), \+ limiting_noun(Noun)
        ;   ( head(Thing, amount(_)) ; head(Thing, rank(_)) ) -> episode(Statement)
        ;   marked(Thing, marker(none))
        )
    ;   Label = clause(Marker),
        ( Marker == none -> true ; episode(Statement), subordinator(Marker, temporal) )
    ).

% "With its deep harbour, it is the largest port" sets no condition, as "With a visa, ..." does.
fronted(Label, Filler, Statement) :-
    \+ marked(Statement, tense(future)), \+ marked(Statement, prospect),
    (   Label = prep(Marker), describing_preposition(Marker)
    ->  part(Filler, _, Owner), ( head(Owner, pronoun(_)) ; part(Owner, owner, _) ),
        part(Statement, subject, Subject), global(Subject)
    ;   Label = prep(Marker), role_preposition(Marker)
    ->  field_of(Filler, person), episode(Statement), \+ net_result(Statement),
        \+ ( part(Statement, _, Counted), exact_number(Counted) )
    ).
