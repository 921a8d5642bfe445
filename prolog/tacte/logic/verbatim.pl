:- module(tacte_verbatim, [word_for_word/2]).

/** <module> Two clauses in the same words

Whatever the words above them do to the direction of inference, such clauses give each other.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/identity').

:- inlined alike_nodes/2, alike_terms/2, alike_heads/2, alike_parts/2.

%!  word_for_word(+Clause, +Other) is semidet.
%   The two have the same heads, parts and marks throughout. No pronoun or relative time is in them,
%   since those may stand for different things.
word_for_word(Clause, Other) :-
    once(alike_nodes(Clause, Other)).

tacte_proof:phrasing(word_for_word(_, Other), ["the text has the same words: ", node(Other)]).

alike_nodes(n(_, Head, Marks, Parts, _), n(_, OtherHead, OtherMarks, OtherParts, _)) :-
    \+ memberchk(fixed, OtherMarks),
    telling(Marks, Telling), telling(OtherMarks, Telling),
    alike_heads(Head, OtherHead),
    alike_parts(Parts, OtherParts).

alike_parts([], []).
alike_parts([Label-Node|Parts], [Label-Other|Others]) :-
    once(alike_nodes(Node, Other)),
    alike_parts(Parts, Others).

alike_heads(clause(Box), clause(Other)) :-
    alike_terms(Box, Other).
alike_heads(name(Name), name(Other)) :-
    same_bearer(Name, Other).
alike_heads(amount(quantity(Amount, Unit, Scope, _)), amount(quantity(Amount, Unit, Scope, _))).
alike_heads(Head, Head) :-
    (   Head = time(_, Value) -> Value = interval(calendar, _, _, _)
    ;   functor(Head, Sort, _), memberchk(Sort, [event, kind, quality, rank, group, opaque])
    ).

alike_terms([], []).
alike_terms([Term|Terms], [Other|Others]) :-
    (   Term = not(Box) -> Other = not(OtherBox), alike_terms(Box, OtherBox)
    ;   Term = under(modal(Class), Box) -> Other = under(modal(Class), OtherBox),
        alike_terms(Box, OtherBox)
    ;   alike_nodes(Term, Other)
    ),
    alike_terms(Terms, Others).

telling(Marks, Telling) :-
    include(tells_apart, Marks, Kept),
    sort(Kept, Telling).

tells_apart(Mark) :-
    memberchk(Mark, [tense(_), det(_), plural, marker(_), degree(_, _), passive]).
