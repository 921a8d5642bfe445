:- module(tacte_quoting, []).
:- encoding(utf8).

/** <module> How a proof quotes a statement

The part statement(Word) reads as the statement's own words, with a gap where other clauses lie
between them. Its span is the run of words around the predicate.
*/

:- use_module('../english').
:- use_module('../text').
:- use_module('../reader/ties/ties').
:- use_module('../reader/phrases').
:- use_module(statements).

tacte_english:part_span(statement(Statement), First, Last) :-
    statement_runs(Statement, Runs),
    member(First-Last, Runs),
    between(First, Last, Statement),
    !.

tacte_english:part_runs(statement(Statement), Runs) :-
    statement_runs(Statement, Runs).

statement_runs(Statement, Runs) :-
    findall(First-Last, piece(Statement, First, Last), Pieces),
    sort(Pieces, Sorted),
    merged(Sorted, Runs).

merged([First-Last, Next-End|Pieces], Runs) :-
    Next =< Last+3,
    !,
    Further is max(Last, End),
    merged([First-Further|Pieces], Runs).
merged([Run|Pieces], [Run|Runs]) :- merged(Pieces, Runs).
merged([], []).

piece(Statement, Statement, Statement).
piece(Statement, First, Last) :-
    first_frame(Statement, frame(_, _, _, Roles)),
    member(Label-Filler, Roles),
    Label \= clause(_), Label \= other(_),
    filler_member(Filler, Member),
    (   own_words(Member, First, Last)
    ;   dep(Member, case, First), Last = First
    ).
piece(Statement, Word, Word) :-
    dep(Statement, Relation, Child),
    (   time_adjunct(Child) ; memberchk(Relation, [aux, aux_pass, cop, compound_prt, advmod]) ),
    descendant(Child, Word),
    \+ pos(Word, punct).
