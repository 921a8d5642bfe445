:- module(tacte_time_ties, [ties_give/3, ties_clash/4]).

/** <module> What the ties of one occurrence give, by the first paper's Table 1

The ties are given as a closure: call(Ties, Tie, Value) holds for each. Beside those of the table,
`counted` says how a span is counted, `now` is the time of speech, `except` is a time left out, and
`broken` is a time from which the text may take the period back, `anywhere`, or `often` if even its
length is in doubt.

Aspect is `episode`, `state`, `activity`, or assumed(Assumption) for what is taken to go on.
*/

:- use_module('../../proof').
:- use_module('../../rule_sets').
:- use_module(network).
:- use_module(relations).
:- use_module(tables).
:- use_module(values).

:- meta_predicate ties_give(2, +, +), ties_clash(2, 2, +, -).
:- inlined ties_give/3, ties_clash/4, known/4, end_points/3, goes_on/1, by_granularity/3.

%!  ties_give(:Ties, +Aspect, +Tie) is nondet.
%   Tie, which is tie(Kind, Value), follows from Ties.
ties_give(Ties, Aspect, tie(Wanted, Value)) :-
    aggregate_all(set(Row), time_rule(Row, Wanted, _), Kinds),
    ( memberchk(Wanted, Kinds), Kind = Wanted ; member(Kind, Kinds), Kind \== Wanted ),
    known(Ties, Aspect, Kind, Known),
    time_rule(Kind, Wanted, Relation),
    compared(Relation, Known, Value),
    by_granularity(Relation, Known, Value),
    \+ ( call(Ties, except, Gap), \+ compared(apart, Gap, Value) ),
    \+ ( Kind == throughout, \+ call(Ties, throughout, Known),
         unvouched(Ties, Aspect, Known, Value) ).

% A whole period takes in only what is of a finer grain.
by_granularity(Relation, Known, Value) :-
    (   Relation == included,
        Known = interval(calendar, _, _, Grain), Value = interval(calendar, Start, End, Coarser),
        Grain \== Coarser, time_unit(Coarser, _, _),
        period_at(Coarser, Start, interval(_, Start, End, _))
    ->  finer(Grain, Coarser)
    ;   true
    ).

finer(Grain, Coarser) :- finer_grain(Grain, Coarser).

tacte_proof:phrasing(finer(Grain, Coarser),
                     ["in the order of granularities, ", Grain, " is finer than ", Coarser]).

% Two end points do not vouch for what may be taken back, nor for each day of an activity.
unvouched(Ties, _, Period, Value) :-
    call(Ties, broken, From),
    (   atom(From)
    ;   \+ compared(apart, From, Period), \+ compared(end =< start, Value, From)
    ).
unvouched(_, Aspect, interval(_, _, _, Grain), Value) :-
    Aspect \== state,
    outer_interval(Value, interval(_, _, _, Finer)), finer_grain(Finer, Grain).

%!  ties_clash(:Ties, :Others, +Aspect, -Kinds) is nondet.
%   One occurrence cannot have both Ties and Others, by the two of these Kinds.
ties_clash(Ties, Others, Aspect, Kind-OtherKind) :-
    known(Others, Aspect, OtherKind, Other),
    aggregate_all(set(Row), ( time_clash(Row, OtherKind, _) ; time_clash(OtherKind, Row, _) ),
                  Kinds),
    member(Kind, Kinds),
    \+ ( Aspect \== episode, places(Kind), places(OtherKind) ),
    known(Ties, Aspect, Kind, Value),
    \+ round_the_turn(Kind, Value, Other), \+ round_the_turn(OtherKind, Other, Value),
    (   time_clash(Kind, OtherKind, Relation), compared(Relation, Value, Other)
    ;   Kind \== OtherKind, time_clash(OtherKind, Kind, Relation), compared(Relation, Other, Value)
    ),
    (   Relation == apart -> true ; same_cycle(Value, Other) ).

places(Kind) :- memberchk(Kind, [within, before, after, by, throughout]).

% December may well be "before January", and Sunday "after Saturday".
round_the_turn(before, interval(Frame, 0, _, _), interval(Frame, _, End, _)) :-
    frame_length(Frame, Length), End > Length*3/4.
round_the_turn(after, interval(Frame, _, Length, _), interval(Frame, Start, _, _)) :-
    frame_length(Frame, Length), Start < Length/4.

known(Ties, _, Kind, Value) :-
    call(Ties, Kind, Value).
known(Ties, _, within, Value) :-
    (   call(Ties, throughout, Value)
    ;   call(Ties, begins, From), call(Ties, ends, To), covering(From, To, Value)
    ;   call(Ties, after, From), call(Ties, before, To), between_them(From, To, Value)
    ).
known(Ties, _, lasts, span(From, To, Counting)) :-
    \+ call(Ties, broken, often),
    end_points(Ties, From, To),
    (   call(Ties, counted, Stated) -> Counting = Stated ; Counting = usual ).
known(Ties, Aspect, throughout, Value) :-
    Aspect \== episode,
    end_points(Ties, From, To), between_them(From, To, Value),
    goes_on(Aspect).
known(Ties, Aspect, ongoing, Value) :-
    Aspect \== episode,
    (   call(Ties, begins, Value)
    ;   call(Ties, since, Value)
    ;   % What runs "until Monday" may be over when Monday starts, but a year is commonly included.
        call(Ties, ends, Value), Value = interval(_, _, _, Grain), \+ finer_grain(Grain, year)
    ),
    goes_on(Aspect).
known(Ties, Aspect, begins, Value) :-
    Aspect \== episode, call(Ties, since, Value).

end_points(Ties, From, To) :-
    (   call(Ties, begins, From), call(Ties, ends, To)
    ;   call(Ties, now, To), call(Ties, since, From)
    ).

between_them(From, To, interval(Frame, Start, End, Grain)) :-
    outer_interval(From, interval(Frame, _, Start, Grain)),
    outer_interval(To, interval(Frame, End, _, _)),
    Start < End.

goes_on(Aspect) :-
    (   Aspect = assumed(Assumption) -> assume(Assumption) ; true ).
