:- module(tacte_result_rewordings, [of_result/4]).

/** <module> Scores, votes, and two results that are told side by side */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(tools).

:- inlined of_result/4.

%!  of_result(?Name, +Verb, +Statement, -Other) is nondet.
%   Other follows from Statement, whose verb is Verb.
of_result(score, Verb, Statement, Other) :-
    ( winning_verb(Verb, _) ; decided_by_vote(Verb) ), score(Statement, _, _, Rest),
    with_parts(Statement, Rest, Other).
of_result(vote, Verb, Statement, Other) :-
    voting_verb(Verb), score(Statement, For, Against, Rest), For > Against,
    selectchk(complement-n(_, clause([Act]), _, _, _), Rest, Setting),
    word_of(Act, Done), decided_by_vote(Done),
    parts(Act, Own), delete(Setting, subject-_, Kept), append(Own, Kept, Parts),
    restated(Statement, Done, Parts, Other).
of_result(side_by_side, Verb, Statement, Other) :-
    taken(Statement, clause(Marker), Clause, Rest), parallel_marker(Marker),
    head(Clause, clause([Beside])), word_of(Beside, Own),
    ( Own == Verb ; change_direction(Verb, _), change_direction(Own, _) ),
    with_parts(Statement, Rest, Main),
    ( marked(Clause, fronted) -> First-Second = Beside-Main ; First-Second = Main-Beside ),
    part(First, time, Time), head(Time, time(within, _)),
    marked(First, tense(past)), marked(Second, tense(past)),
    \+ ( node_in(Second, Node), head(Node, time(_, _)) ),
    forall(part(Second, Label, Filler), tells_no_time(Label, Filler)),
    !,
    assume(shares_the_time(Second, Time)),
    parts(Second, Parts), with_parts(Second, [time-Time|Parts], Other).

tells_no_time(Label, Filler) :-
    (   memberchk(Label, [subject, object, kind, idle]) ; marked(Filler, aside)
    ;   head(Filler, amount(_)) ; word_of(Filler, Word), neutral_word(Word)
    ),
    !.

% "3-1", "58 to 41"
score(Statement, For, Against, Rest) :-
    taken(Statement, other(_), First, Others), count(First, For),
    (   parts(First, [prep(to)-Second]) -> Rest = Others
    ;   unmodified(First), selectchk(prep(to)-Second, Others, Rest)
    ),
    count(Second, Against), unmodified(Second),
    !.
score(Statement, For, Against, Rest) :-
    taken(Statement, _, n(_, amount(quantity(unclear(Score), _, _, _)), _, [], _), Rest),
    atomic_list_concat([First, -, Second], ' ', Score),
    atom_number(First, For), atom_number(Second, Against),
    !.

count(n(_, amount(quantity(amount(plain, Number, _), count, _, _)), _, _, _), Number).

tacte_proof:phrasing(shares_the_time(Statement, Time), [node(Time), " is also the time of ", node(Statement)]).

tacte_rewording_tools:reads_as(score, ["a result is the same without its score"]).
tacte_rewording_tools:reads_as(vote, ["what most vote for is decided"]).
tacte_rewording_tools:reads_as(side_by_side, ["two results that are set side by side share a time"]).
