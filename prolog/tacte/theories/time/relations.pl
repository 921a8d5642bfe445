:- module(tacte_time_relations, [compared/3, covering/3, frame_of/2]).

/** <module> How two values of time compare

Beside those of values.pl, a value may be ahead(Duration, Now): so long after the reference time.
A length may be the span/3 of spans.pl, and an age is years(Youngest, Oldest), in full years.
*/

:- use_module('../../english').
:- use_module('../../proof').
:- use_module(spans).
:- use_module(values).
:- use_module(wording).

%!  compared(+Relation, +Value, +Other) is semidet.
%   Relation holds from Value to Other, whatever a vague one covers. It is `included`, `includes`,
%   `overlaps`, `apart`, `as_long`, `unlike_length`, `as_often`, `more_often`, `rarer`, or an order
%   of their edges such as `end =< start`.
compared(Relation, Value, Other) :-
    comparable(Value, Other, One, Two),
    once(relation(Relation, One, Two)).

:- inlined relation/3.

tacte_proof:phrasing(compared(Relation, Value, Other), Parts) :-
    maplist(value_part, [Value, Other], [One, Two]),
    once(comparison_words(Relation, One, Two, Parts)).

value_part(Value, Part) :-
    (   Value = ahead(Duration, _)
    ->  Part = [time(Duration), " from now"]
    ;   Value = span(From, To, _)
    ->  Part = ["the time from ", time(From), " to ", time(To)]
    ;   Value = years(Age, Age)
    ->  Part = ["the age ", Age]
    ;   Value = years(Youngest, inf)
    ->  Part = ["an age of ", Youngest, " or more"]
    ;   Value = years(Youngest, Oldest)
    ->  Part = ["an age of ", Youngest, " to ", Oldest]
    ;   Part = time(Value)
    ).

% A step that only says that a value is itself is left out of the short view.
tacte_english:minor_step(compared(Relation, Value, Value)) :-
    memberchk(Relation, [included, as_long]).

comparison_words(Relation, time(Value), time(Other), Parts) :-
    Value = interval(calendar, _, _, day),
    Other = interval(week, _, _, day),
    value_weekday(Value, Number),
    weekday_name(Number, Name),
    memberchk(Relation-Parts,
              [ included-[time(Value), " is a ", time(Other)],
                apart-[time(Value), " is a ", Name, ", not a ", time(Other)] ]).
comparison_words(apart, time(Value), time(Other), [time(Value), " is not ", time(Other)]) :-
    Value = interval(_, _, _, Grain),
    Other = interval(_, _, _, Grain).
comparison_words(as_long, Same, Same, ["both give the length as ", Same]).
comparison_words(start < end, One, Two, ["nothing is both before ", One, " and after ", Two]).
comparison_words(Relation, One, Two, [One, Words, Two]) :-
    relation_words(Relation, Words).

relation_words(identity,       " is ").
relation_words(included,       " is within ").
relation_words(includes,       " covers ").
relation_words(overlaps,       " takes in some of ").
relation_words(apart,          " is outside ").
relation_words(as_long,        " is ").
relation_words(unlike_length,  " is not ").
relation_words(rarer,          " is less often than ").
relation_words(as_often,       " implies ").
relation_words(more_often,     " implies ").
relation_words(end =< start,   " is before ").
relation_words(start >= end,   " is after ").
relation_words(start =< start, " is no later than ").
relation_words(start >= start, " is not before ").
relation_words(end =< end,     " is not after ").
relation_words(end >= end,     " is no earlier than ").
relation_words(start =< end,   " starts by the end of ").

%!  covering(+Opening, +Closing, -Value) is semidet.
%   Value runs from the start of Opening to the end of Closing.
covering(Opening, Closing, Value) :-
    spanning(nominal_interval, Opening, Closing, Nominal),
    spanning(outer_interval, Opening, Closing, Outer),
    (   Nominal == Outer
    ->  Value = Nominal
    ;   Value = vague(Nominal, Outer)
    ).

spanning(Reading, Opening, Closing, interval(Frame, Start, End, Grain)) :-
    call(Reading, Opening, interval(Frame, Start, _, Grain)),
    call(Reading, Closing, interval(Frame, _, End, _)),
    Start < End.

% Two distances from now are compared as lengths, and one with a date on the calendar.
comparable(ahead(Duration, _), ahead(Other, _), One, Two) :-
    !,
    Duration = duration(_, Unit, _),
    Other = duration(_, OtherUnit, _),
    (   finer_grain(OtherUnit, Unit)
    ->  Finer = OtherUnit
    ;   Finer = Unit
    ),
    distance(Duration, Finer, One),
    distance(Other, Finer, Two).
comparable(Value, Other, One, Two) :-
    placed(Value, Placed),
    placed(Other, OtherPlaced),
    on_one_clock(Placed, OtherPlaced, One, Two).

distance(Duration, Unit, Value) :-
    duration_range(Duration, Unit, Least, Most),
    Most \== inf,
    End is Most + 1r100,
    Interval = interval(ahead, Least, End, Unit),
    (   Least =:= Most
    ->  Value = Interval
    ;   Value = vague(Interval, Interval)
    ).

placed(ahead(duration(Amount, Unit, Bound), Now), Value) :-
    !,
    Bound == exact,
    shifted_value(Now, Amount, Unit, Shifted),
    (   Shifted = interval(calendar, Start, _, Grain),
        finer_grain(Grain, Unit)
    ->  period_at(Unit, Start, Period),
        Value = Period
    ;   Value = Shifted
    ).
placed(Value, Value).

relation(included, years(Youngest, Oldest), years(Low, High)) :-
    Youngest >= Low, Oldest =< High.
relation(apart, years(Youngest, Oldest), years(Low, High)) :-
    ( Oldest < Low ; High < Youngest ).
relation(identity, Value, Value) :-
    Value = interval(_, _, _, _).
relation(included, Value, Other) :-
    surely_within(Value, Other).
relation(includes, Value, Other) :-
    same_frame(Value, Other),
    surely_within(Other, Value).
relation(overlaps, interval(Frame, Start, End, _), Other) :-
    (   Other = interval(Frame, From, To, _)
    ->  From < End, Start < To
    ;   Other = vague(_, interval(Frame, From, To, _)),
        Start =< From, To =< End
    ).
relation(apart, Value, Other) :-
    surely_apart(Value, Other).
relation(Edge =< OtherEdge, Value, Other) :-
    edges(Edge, Value, OtherEdge, Other, Latest, Earliest),
    Latest =< Earliest.
relation(Edge < OtherEdge, Value, Other) :-
    edges(Edge, Value, OtherEdge, Other, Latest, Earliest),
    Latest < Earliest.
relation(Edge >= OtherEdge, Value, Other) :-
    relation(OtherEdge =< Edge, Other, Value).
relation(as_long, Duration, Other) :-
    Duration = duration(_, _, _),
    Other = duration(_, _, _),
    duration_follows(Duration, Other).
relation(as_long, Span, Duration) :-
    Span = span(_, _, _),
    Duration = duration(_, _, _),
    span_gives(Span, Duration).
relation(unlike_length, Length, Other) :-
    lengths_clash(Length, Other).
relation(as_often, recurrence(Amount, Unit, Slot, Times), recurrence(Every, Other, Wider, Times)) :-
    convert_amount(Amount, Unit, Other, Every),
    (   ( Wider == none ; Wider == Slot )
    ->  true
    ;   surely_within(Slot, Wider)
    ).
relation(as_often, recurrence(1, day, _, _), recurrence(1, week, interval(week, _, _, day), 1)).
relation(as_often, recurrence(Amount, Unit, _, 1), recurrence(Every, Other, none, Times)) :-
    integer(Times), Times > 1,
    convert_amount(Amount, Unit, Other, Gap),
    Gap*Times =:= Every.
relation(as_often, recurrence(1, week, weekdays, _), recurrence(1, week, Day, 1)) :-
    Day = interval(week, _, _, day),
    value_weekday(Day, Weekday), Weekday =< 5.
relation(more_often, recurrence(1, Unit, _, _), recurrence(1, Other, none, 1)) :-
    \+ finer_grain(Other, Unit),
    \+ finer_grain(Unit, day).
relation(rarer, recurrence(Amount, Unit, _, 1), recurrence(Every, Other, _, _)) :-
    Amount > 1,
    duration_range(duration(Amount, Unit, exact), Other, Least, _),
    Least >= 2*Every.

%!  frame_of(+Value, -Frame) is semidet.
%   The frame of values.pl in which Value is placed.
frame_of(Value, Frame) :-
    outer_interval(Value, interval(Frame, _, _, _)).

same_frame(Value, Other) :-
    frame_of(Value, Frame),
    frame_of(Other, Frame).

% The latest that an edge of Value can be, and the earliest that an edge of Other can.
edges(Edge, Value, OtherEdge, Other, Latest, Earliest) :-
    outer_interval(Value, interval(Own, _, _, _)),
    outer_interval(Other, interval(Theirs, _, _, _)),
    functor(Own, Kind, _),
    functor(Theirs, Kind, _),
    member(Frame, [Own, Theirs]),
    edge_range(Edge, Value, Frame, _, Latest),
    edge_range(OtherEdge, Other, Frame, Earliest, _).

edge_range(Edge, Value, Frame, Earliest, Latest) :-
    (   Value = interval(Frame, Start, End, _)
    ->  ( Edge == start -> Earliest = Start ; Earliest = End ),
        Latest = Earliest
    ;   in_frame(Value, Frame, interval(_, Earliest, Latest, _))
    ).
