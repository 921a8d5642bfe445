:- module(tacte_time_relations,
          [times_related/3, times_surely_related/3, same_time/2, reference_value/2]).

/** <module> How two times of the ties compare

A tie refers to a time as a mention, or as one of these.

| from_now(Mention) | a duration after the reference time |
| cover(From, To)   | from the start of From to the end of To |
| gap(From, To)     | from the end of From to the start of To |
| length(From, To)  | the duration from From to To |
| now(Word)         | the reference date of Word's text |
| moved(Time, Side, Length) | the duration Length `before` or `after` Time |
| near(Time)        | within an hour of the clock time Time |
| around(Time)      | Time, give or take one unit of its own grain |
| ago(Mention)      | the latest time that "more than 50 years ago" allows |
| each(Mention)     | every such weekday: the "Thursday" of "every Monday and Thursday" |
| birth(Time, Age)  | the birth of one who has this Age at Time |
*/

:- use_module('../proof').
:- use_module('../text').
:- use_module('../reader/time/anchoring', [likely_value/2]).
:- use_module('../reader/time/expressions').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').
:- use_module('../theories/time/wording').

:- inlined times_related/3, times_surely_related/3, reference_value/2, read_as/3, same_time/2.

%!  times_related(+Relation, +Time, +Other) is semidet.
%   Relation holds from Time to Other, whatever a vague one covers. It is `included`, `includes`,
%   `overlaps`, `apart`, `as_long`, `unlike_length`, `as_often`, `more_often`, `rarer`, or an order
%   of their edges such as `end =< start`.
times_related(Relation, Time, Other) :-
    once(compared(likely, Relation, Time, Other, _, _)).

%!  times_surely_related(+Relation, +Time, +Other) is semidet.
%   The same, with no guess at the year of "in December". A clash needs this.
times_surely_related(Relation, Time, Other) :-
    once(compared(sure, Relation, Time, Other, _, _)).

compared(Reading, Relation, Time, Other, Value, OtherValue) :-
    one_clock(Time, Other),
    read_as(Reading, Time, Value),
    read_as(Reading, Other, OtherValue),
    comparable(Value, OtherValue, One, Two),
    relation(Relation, One, Two),
    (   Relation == unlike_length,
        member(Counted-Length, [Time-Value, Other-OtherValue]),
        Counted = length(_, _),
        within_one_unit(Length, One, Two)
    ->  assume(nominal_length(Length))
    ;   true
    ).

% The length between two clock times is on no clock.
one_clock(Time, Other) :-
    forall(( clock_of(Time, One), clock_of(Other, Two) ), clocks_comparable(One, Two)).

clock_of(Time, Time) :- integer(Time).
clock_of(cover(From, _), From).
clock_of(gap(From, _), From).
clock_of(near(Time), Time).
clock_of(moved(Time, _, _), Time).
clock_of(around(moved(Time, _, _)), Time).

% From 1914 to 1931 may be called 16 years, or 18.
within_one_unit(duration(_, Unit, _), Duration, Other) :-
    \+ finer_grain(Unit, day),
    duration_range(Duration, Unit, Least, Most),
    duration_range(Other, Unit, Low, High),
    ( Most == inf -> true ; Low =< Most+1 ),
    Least-1 =< High.

tacte_proof:phrasing(nominal_length(Length), ["the length counts as exactly ", time(Length)]).

tacte_proof:phrasing(compared(_, Relation, Time, _, Value, Other), Parts) :-
    maplist(value_part, [Value, Other], [One, Two]),
    once(comparison_words(Relation, Time, One, Two, Parts)).

value_part(Value, Part) :-
    (   Value = ahead(Duration, _)
    ->  Part = [time(Duration), " from now"]
    ;   Part = time(Value)
    ).

comparison_words(Relation, _, time(Value), time(Other), Parts) :-
    Value = interval(calendar, _, _, day),
    Other = interval(week, _, _, day),
    value_weekday(Value, Number),
    weekday_name(Number, Name),
    memberchk(Relation-Parts,
              [ included-[time(Value), " is a ", time(Other)],
                apart-[time(Value), " is a ", Name, ", not a ", time(Other)] ]).
comparison_words(apart, _, time(Value), time(Other), [time(Value), " is not ", time(Other)]) :-
    Value = interval(_, _, _, Grain),
    Other = interval(_, _, _, Grain).
comparison_words(overlaps, gap(From, To), _, Two, Parts) :-
    maplist(read_as(sure), [From, To], [Opening, Closing]),
    maplist(value_text, [Opening, Closing], [Start, End]),
    Parts = ["what held from ", Start, " to ", End, " held in ", Two].
comparison_words(as_long, _, Same, Same, ["both give the length as ", Same]).
comparison_words(start < end, _, One, Two, ["nothing is both before ", One, " and after ", Two]).
comparison_words(Relation, _, One, Two, [One, Words, Two]) :-
    relation_words(Relation, Words).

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

%!  same_time(+Time, +Other) is semidet.
%   Both have one value or, when neither could be resolved, one wording.
same_time(Counted, Alike) :-
    Counted =.. [Kind, Time], Alike =.. [Kind, Other],
    !,
    same_time(Time, Other).
same_time(Time, Other) :-
    integer(Time),
    integer(Other),
    one_clock(Time, Other),
    once(both_give(Time, Other, _)).

both_give(Time, Other, Value) :-
    time_value(Time, Value),
    time_value(Other, Value),
    (   wording_only(Value)
    ->  mention_words(Time, Words),
        mention_words(Other, Words)
    ;   true
    ).

tacte_proof:phrasing(both_give(Time, _, Value), ["both give the time as ", Part]) :-
    (   wording_only(Value)
    ->  time_mention(Time, First, Last),
        Part = span(First, Last)
    ;   Part = time(Value)
    ).

wording_only(unresolved).
wording_only(reference(past)).
wording_only(reference(future)).

mention_words(Time, Words) :-
    time_mention(Time, First, Last),
    findall(Form, ( between(First, Last, Word), lower(Word, Form) ), Words).

%!  reference_value(+Time, -Value) is semidet.
%   Value is one of time/values.pl, or ahead(Duration, Now).
reference_value(Time, Value) :-
    read_as(likely, Time, Value).

read_as(Reading, Time, Value) :-
    integer(Time),
    (   Reading == sure
    ->  sure_time_value(Time, Value)
    ;   time_value(Time, Value)
    ).
read_as(_, from_now(Time), ahead(Duration, Now)) :-
    time_value(Time, Duration),
    time_mention(Time, First, Last),
    document_of(First, Doc),
    speech_time(Doc, Now),
    assume(counted_from_now(First, Last)).
read_as(Reading, cover(From, To), Value) :-
    read_as(Reading, From, Opening),
    read_as(Reading, To, Closing),
    covering(Opening, Closing, Value).
read_as(Reading, gap(From, To), interval(Frame, Start, End, Grain)) :-
    read_as(Reading, From, Opening),
    read_as(Reading, To, Closing),
    outer_interval(Opening, interval(Frame, _, Start, Grain)),
    outer_interval(Closing, interval(Frame, End, _, _)),
    Start < End.
read_as(Reading, length(From, To), Duration) :-
    length_between(Reading, From, To, _, _, Duration).
read_as(_, now(Word), Now) :-
    document_of(Word, Doc),
    speech_time(Doc, Now),
    Now = interval(calendar, _, _, _).
read_as(Reading, moved(Time, Side, Length), Value) :-
    read_as(Reading, Time, From),
    sure_time_value(Length, duration(Amount, Unit, exact)),
    (   Side == before -> Step is -Amount ; Step = Amount ),
    shifted_value(From, Step, Unit, Moved),
    (   Moved = interval(calendar, Start, _, Grain),
        finer_grain(Grain, Unit)
    ->  % Three years after 5 May 1990 is about 1993, and on no one day.
        period_at(Unit, Start, Period),
        shifted_value(Period, -1, Unit, Earlier),
        shifted_value(Period, 1, Unit, Later),
        covering(Earlier, Later, Outer),
        Value = vague(Period, Outer)
    ;   Value = Moved
    ).
read_as(Reading, near(Time), Value) :-
    read_as(Reading, Time, Clock),
    Clock = interval(_, _, _, minute),
    shifted_value(Clock, -1, hour, Earliest),
    shifted_value(Clock, 1, hour, Latest),
    covering(Earliest, Latest, Value).
read_as(Reading, around(Time), Value) :-
    read_as(Reading, Time, Middle),
    nominal_interval(Middle, interval(_, _, _, Grain)),
    shifted_value(Middle, -1, Grain, Earliest),
    shifted_value(Middle, 1, Grain, Latest),
    covering(Earliest, Latest, Value).
read_as(_, ago(Time), Value) :-
    likely_value(Time, Value),
    Value = interval(_, _, _, _).
read_as(_, each(Time), recurrence(1, week, Day, 1)) :-
    time_term(Time, bare(weekday(Weekday))),
    weekday_value(Weekday, Day).
read_as(Reading, birth(Time, Age), Value) :-
    read_as(Reading, Time, Then),
    Most is -Age-1,
    Least is -Age,
    shifted_value(Then, Most, year, Earliest),
    shifted_value(Then, Least, year, Latest),
    covering(Earliest, Latest, Value).

tacte_proof:phrasing(counted_from_now(First, Last), [span(First, Last), " counts from now"]).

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

length_between(Reading, From, To, Opening, Closing, duration(Amount, Unit, exact)) :-
    one_clock(From, To),
    read_as(Reading, From, Opening),
    read_as(Reading, To, Closing),
    elapsed(Opening, Closing, Difference, Unit),
    (   Difference > 0
    ->  Amount = Difference
    ;   Difference < 0,
        next_turn(Opening, Closing, Later),
        elapsed(Opening, Later, Amount, Unit)
    ).
% From 5 January to 5 April is three months, and so is from 1 January to 31 March.
length_between(likely, From, To, Opening, Closing, duration(Months, month, exact)) :-
    read_as(likely, From, Opening), Opening = interval(Frame, _, _, day),
    read_as(likely, To, Closing), Closing = interval(Frame, _, _, day),
    memberchk(Frame, [calendar, year]),
    (   End = Closing
    ;   in_frame(Opening, month, interval(_, 0, _, _)), shifted_value(Closing, 1, day, End)
    ),
    in_frame(Opening, month, Day), in_frame(End, month, Day),
    Opening = interval(_, Start, Next, _),
    elapsed(interval(Frame, Start, Next, month), End, Months, month),
    Months > 0.

tacte_proof:phrasing(length_between(_, _, _, Opening, Closing, Duration),
                     ["from ", time(Opening), " to ", time(Closing), " is ", time(Duration)]).

% From Friday to Monday runs into the next week.
next_turn(interval(Frame, _, _, _), Closing, Later) :-
    memberchk(Frame, [day, week, month, year]),
    shifted_value(Closing, 1, Frame, Later).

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
    placed(Value, One),
    placed(Other, Two).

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
relation(unlike_length, Duration, Other) :-
    Duration = duration(_, _, _),
    Other = duration(_, _, _),
    durations_clash(Duration, Other),
    \+ rounds_to(Duration, Other),
    \+ rounds_to(Other, Duration).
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

% 64 days may be called "2 months".
rounds_to(duration(Amount, Unit, exact), duration(Rounded, Coarser, exact)) :-
    finer_grain(Unit, Coarser),
    duration_range(duration(Amount, Unit, exact), Coarser, Least, Most),
    Most > Rounded - 1r2,
    Least < Rounded+1.

same_frame(Value, Other) :-
    outer_interval(Value, interval(Frame, _, _, _)),
    outer_interval(Other, interval(Frame, _, _, _)).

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
