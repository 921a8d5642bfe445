:- module(tacte_time_values,
          [ allen/3,
            nominal_interval/2,
            outer_interval/2,
            in_frame/3,
            surely_within/2,
            surely_before/2,
            surely_apart/2,
            weekday_value/2,
            value_weekday/2
          ]).

/** <module> The values of times, and how they compare

A value is one of these.

  - interval(Frame, Start, End, Grain): from Start up to but not including End.
  - vague(Nominal, Outer): two intervals, for a season, a fiscal year, "the early 1990s" or
    "around 1400". The true time is somewhere in Outer. When the two are the same, as for "earlier
    this year", nothing is known of where.
  - zoned(Value, Zone): one of the above on the clock of a zone that the text names (see zones.pl).
  - duration(Amount, Unit, Bound): Bound is `exact`, `about`, `nearly`, `more_than`, `at_least`,
    `less_than`, `at_most` or `vague`.
  - recurrence(Amount, Unit, Slot, Frequency): Frequency times in every Amount of Unit. Slot is
    `none`, or a value such as Monday.
  - reference(past), reference(present) or reference(future).
  - unresolved.

The frame says what Start and End count.

| calendar     | seconds since 1970 began, on the local clock |
| year         | seconds into one unknown year, laid out as a leap year: "in October" |
| month        | seconds into one unknown month: "on the 17th" |
| week         | seconds into one unknown week, which begins on first_weekday/1: "on Monday" |
| day          | seconds into one unknown day: "at 22:00" |
| speech(Unit) | Units from the start of the Unit that holds the unknown reference time |

So "yesterday" with no reference date is interval(speech(day), -1, 0, day). Grains, from fine to
coarse, are `second`, `minute`, `hour`, `part_of_day`, `day`, `weekend`, `week`, `part_of_month`,
`month`, `quarter`, `season`, `part_of_year`, `half`, `year`, `decade`, `century` and `millennium`.
A clock time has the grain `minute` even on the hour.

    ?- day_value(date(2019, 12, 27), Day), shifted_value(Day, 9, day, Later),
       year_value(2019, Year), allen(Later, Relation, Year).
    Relation = after.
*/

:- reexport(business_days).
:- reexport(calendar).
:- reexport(periods).
:- reexport(units).
:- reexport(zones).

%!  weekday_value(+Weekday, -Value) is det.
%   Value is Weekday, from 1 for Monday, in the frame `week`.
weekday_value(Weekday, interval(week, Start, End, day)) :-
    value_weekday(interval(week, 0, _, _), First),
    Start is (Weekday-First) mod 7 * 86400,
    End is Start+86400.

%!  value_weekday(+Interval, -Weekday) is semidet.
%   Interval, in the frame `calendar` or `week`, begins on Weekday.
value_weekday(interval(Frame, Start, _, _), Weekday) :-
    memberchk(Frame, [calendar, week]),
    frame_zero(Frame, Zero),
    Day is (Zero+Start) div 86400,
    day_weekday(Day, Weekday).

%!  nominal_interval(+Value, -Interval) is semidet.
%!  outer_interval(+Value, -Interval) is semidet.
%   What Value is usually taken for, and all that it may cover.
nominal_interval(interval(Frame, Start, End, Grain), interval(Frame, Start, End, Grain)).
nominal_interval(vague(Nominal, _), Nominal).
nominal_interval(zoned(Value, _), Nominal) :- nominal_interval(Value, Nominal).

outer_interval(interval(Frame, Start, End, Grain), interval(Frame, Start, End, Grain)).
outer_interval(vague(_, Outer), Outer).
outer_interval(zoned(Value, _), Outer) :- outer_interval(Value, Outer).

has_zone(Value, Other) :-
    ( Value = zoned(_, _) ; Other = zoned(_, _) ),
    !.

%!  allen(+Interval, ?Relation, +Other) is semidet.
%   Relation is the one of Allen's thirteen that holds between two intervals of one frame:
%   `before`, `meets`, `overlaps`, `starts`, `during`, `finishes`, `equals`, `finished_by`,
%   `contains`, `started_by`, `overlapped_by`, `met_by` or `after`.
allen(interval(Frame, Start, End, _), Relation, interval(Frame, From, To, _)) :-
    (   End < From   -> Relation = before
    ;   End =:= From -> Relation = meets
    ;   Start > To   -> Relation = after
    ;   Start =:= To -> Relation = met_by
    ;   compare(Starts, Start, From),
        compare(Ends, End, To),
        once(overlap(Starts, Ends, Relation))
    ).

overlap(<, <, overlaps).
overlap(<, =, finished_by).
overlap(<, >, contains).
overlap(=, <, starts).
overlap(=, =, equals).
overlap(=, >, started_by).
overlap(>, <, during).
overlap(>, =, finishes).
overlap(>, >, overlapped_by).

%!  surely_within(+Value, +Other) is semidet.
%   All that Value may cover lies in Other. 5 October 2020 is within "October" and within "Monday".
surely_within(Value, Other) :-
    has_zone(Value, Other),
    !,
    on_one_clock(Value, Other, Own, Theirs),
    surely_within(Own, Theirs).
surely_within(Value, Value) :-
    outer_interval(Value, _),
    !.
surely_within(Value, Other) :-
    Other \= vague(Same, Same),
    nominal_interval(Other, interval(Frame, From, To, _)),
    in_frame(Value, Frame, interval(_, Start, End, _)),
    turn(Frame, Turn),
    From =< Start+Turn,
    End+Turn =< To,
    !.

%!  surely_before(+Value, +Other) is semidet.
%   Value is over when Other begins. A date is neither before nor after a bare month or weekday.
surely_before(Value, Other) :-
    has_zone(Value, Other),
    !,
    on_one_clock(Value, Other, Own, Theirs),
    surely_before(Own, Theirs).
surely_before(Value, Other) :-
    outer_interval(Value, interval(Frame, _, _, _)),
    outer_interval(Other, interval(OtherFrame, _, _, _)),
    functor(Frame, Kind, _),
    functor(OtherFrame, Kind, _),
    common_frame(Value, Other, interval(_, _, End, _), interval(_, From, _, _)),
    End =< From,
    !.

%!  surely_apart(+Value, +Other) is semidet.
%   Value and Other share no moment. 5 October 2020 is apart from "March".
surely_apart(Value, Other) :-
    has_zone(Value, Other),
    !,
    on_one_clock(Value, Other, Own, Theirs),
    surely_apart(Own, Theirs).
surely_apart(Value, Other) :-
    common_frame(Value, Other, interval(Frame, Start, End, _), interval(_, From, To, _)),
    \+ ( turn(Frame, Turn), Start+Turn < To, From < End+Turn ),
    \+ turn_of_century(Value, Other),
    \+ turn_of_century(Other, Value),
    !.

% Strictly, 1900 is the last year of the 19th century.
turn_of_century(interval(calendar, Start, End, Grain), interval(calendar, _, Close, century)) :-
    finer_grain(Grain, decade),
    Start >= Close,
    End =< Close + 366*86400.

% A bare night or winter runs over the end of its frame, and into the start.
turn(_, 0).
turn(Frame, Turn) :-
    frame_length(Frame, Length),
    ( Turn = Length ; Turn is -Length ).

common_frame(Value, Other, First, Second) :-
    (   outer_interval(Value, interval(Frame, _, _, _))
    ;   outer_interval(Other, interval(Frame, _, _, _))
    ),
    in_frame(Value, Frame, First),
    in_frame(Other, Frame, Second).

%!  in_frame(+Value, +Frame, -Interval) is semidet.
%   Interval covers, in Frame, all that Value may cover. Fails when Value says nothing about Frame.
in_frame(Value, Frame, interval(Frame, From, To, Grain)) :-
    outer_interval(Value, interval(Own, Start, End, Grain)),
    (   Own == Frame
    ->  From = Start,
        To = End
    ;   projected(Own, Frame, Start, End, From, To)
    ->  true
    ).

projected(speech(Unit), speech(Coarser), Start, End, From, To) :-
    finer_grain(Unit, Coarser),
    First is floor(Start),
    Last is ceiling(End)-1,
    coarser_offsets(First, Unit, Coarser, From, _),
    coarser_offsets(Last, Unit, Coarser, _, Latest),
    To is Latest+1.
projected(speech(day), day, Start, End, From, To) :-
    End-Start < 1,
    From is round((Start-floor(Start)) * 86400),
    To is From + round((End-Start) * 86400).
projected(speech(year), year, Start, End, From, To) :-
    End-Start < 1,
    frame_length(year, Length),
    From is round((Start-floor(Start)) * Length),
    To is From + round((End-Start) * Length).
projected(Own, day, Start, End, From, To) :-
    atom(Own),
    End-Start < 86400,
    From is Start mod 86400,
    To is From + End-Start.
projected(calendar, week, Start, End, From, To) :-
    End-Start < 604800,
    value_weekday(interval(calendar, Start, End, _), Weekday),
    weekday_value(Weekday, interval(_, Midnight, _, _)),
    From is Midnight + Start mod 86400,
    To is From + End-Start.
projected(Own, month, Start, End, From, To) :-
    memberchk(Own, [calendar, year]),
    frame_zero(Own, Zero),
    period_at(month, Zero+Start, interval(_, First, Next, _)),
    End-Start < 28*86400,
    Zero+End =< Next,
    From is Zero+Start-First,
    To is From + End-Start.
projected(calendar, year, Start, End, From, To) :-
    End-Start < 365*86400,
    Last is End-1,
    second_of_year(Start, Year, From),
    second_of_year(Last, LastYear, Second),
    frame_length(year, Length),
    To is Second+1 + (LastYear-Year)*Length.

% Where the reference time lies in its month is unknown, so day -1 is in month -1 or month 0.
coarser_offsets(Offset, Unit, Coarser, Earliest, Latest) :-
    Steps is abs(Offset),
    duration_range(duration(Steps, Unit, exact), Coarser, Least, Most),
    (   Offset < 0
    ->  Earliest is -ceiling(Most),
        Latest is -floor(Least)
    ;   Earliest is floor(Least),
        Latest is ceiling(Most)
    ).

second_of_year(Second, Year, OfYear) :-
    value_date(interval(calendar, Second, _, _), date(Year, Month, DayOfMonth)),
    frame_zero(year, Zero),
    value_date(interval(calendar, Zero, _, _), date(Model, _, _)),
    date_day(date(Model, Month, DayOfMonth), Day),
    OfYear is Day*86400 - Zero + Second mod 86400.
