:- module(tacte_time_ties, [ties_give/3, ties_clash/3]).

/** <module> What the ties of one occurrence give, by the first paper's Table 1

The ties are given as a closure: call(Ties, Tie, Value) holds for each. Aspect is `state`,
`activity` or `episode`.
*/

:- use_module('../../proof').
:- use_module('../../rule_sets').
:- use_module(relations).
:- use_module(spans).
:- use_module(tables).
:- use_module(values).

:- meta_predicate ties_give(2, +, +), ties_clash(2, 2, +).
:- inlined ties_give/3, ties_clash/3, known/4.

%!  ties_give(:Ties, +Aspect, +Tie) is nondet.
%   Tie, which is tie(Kind, Value), follows from Ties.
ties_give(Ties, Aspect, tie(Wanted, Value)) :-
    known(Ties, Aspect, Kind, Known),
    time_rule(Kind, Wanted, Relation),
    compared(Relation, Known, Value).

%!  ties_clash(:Ties, :Others, +Aspect) is nondet.
%   One occurrence cannot have both Ties and Others.
ties_clash(Ties, Others, Aspect) :-
    known(Ties, Aspect, Kind, Value),
    known(Others, Aspect, OtherKind, Other),
    \+ ( Aspect \== episode, places(Kind), places(OtherKind) ),
    (   time_clash(Kind, OtherKind, Relation), compared(Relation, Value, Other)
    ;   Kind \== OtherKind, time_clash(OtherKind, Kind, Relation), compared(Relation, Other, Value)
    ).

places(Kind) :- memberchk(Kind, [within, before, after, by, throughout]).

known(Ties, _, Kind, Value) :-
    call(Ties, Kind, Value).
known(Ties, _, within, Value) :-
    call(Ties, throughout, Value).
known(Ties, Aspect, Kind, Value) :-
    call(Ties, begins, From), call(Ties, ends, To),
    (   Kind = within, covering(From, To, Value)
    ;   Kind = lasts, span_lengths(From, To, Lengths), Lengths = [Value|_]
    ;   Aspect \== episode, Kind = throughout,
        outer_interval(From, interval(Frame, _, Start, Grain)),
        outer_interval(To, interval(Frame, End, _, _)),
        Start < End, Value = interval(Frame, Start, End, Grain)
    ).
known(Ties, Aspect, ongoing, Value) :-
    Aspect \== episode,
    ( call(Ties, begins, Value) ; call(Ties, since, Value) ).
