:- module(tacte_periods,
          [ period_at/3,
            year_value/2,
            month_value/3,
            day_value/2,
            value_date/2,
            shifted_value/4,
            elapsed/4,
            frame_zero/2,
            frame_length/2
          ]).

/** <module> Periods of the calendar, and steps between them

The periods are the interval/4 values that values.pl describes.
*/

:- use_module(business_days).
:- use_module(calendar).
:- use_module(units).
:- use_module('../../rule_sets').

:- editable first_weekday/1.

%!  first_weekday(?Name) is nondet.
%   The day that begins the one week within which bare weekdays are compared. The weeks of the
%   calendar, as in "last week", are ISO weeks and always begin on Monday.
first_weekday('Sunday').

%!  frame_zero(?Frame, ?Second) is nondet.
%!  frame_length(?Frame, ?Seconds) is nondet.
%   The stretch of the calendar that stands for a frame: the leap year 2000, its January, or the
%   week that begins on first_weekday/1.
frame_zero(calendar, 0).
frame_zero(year,     946684800).
frame_zero(month,    946684800).
frame_zero(day,      0).
frame_zero(week,     Second) :-
    latest(first_weekday(Name)),
    once(weekday_name(Weekday, Name)),
    Second is (Weekday+3)*86400.

frame_length(day,   86400).
frame_length(week,  604800).
frame_length(month, 2678400).
frame_length(year,  31622400).

%!  period_at(+Unit, +Second, -Value) is det.
%   Value is the day, ISO week, month or other Unit of the calendar that holds Second.
period_at(week, Second, interval(calendar, Start, End, week)) :-
    !,
    Start is Second - (Second + 3*86400) mod 604800,
    End is Start+604800.
period_at(Unit, Second, interval(calendar, Start, End, Unit)) :-
    time_unit(Unit, Base, Size),
    (   Base == second
    ->  Start is Second - Second mod Size,
        End is Start+Size
    ;   second_month(Second, Months, _),
        First is Months - Months mod Size,
        month_second(First, Start),
        month_second(First+Size, End)
    ).

% Months are counted from January of the year 0.
second_month(Second, Months, DayOfMonth) :-
    Day is Second div 86400,
    date_day(date(Year, Month, DayOfMonth), Day),
    Months is Year*12 + Month-1.

month_second(Months, Second) :-
    Year is Months div 12,
    Month is Months mod 12 + 1,
    date_day(date(Year, Month, 1), Day),
    Second is Day*86400.

%!  year_value(+Year, -Value) is det.
%!  month_value(+Year, +Month, -Value) is det.
%!  day_value(+DateOrDay, -Value) is semidet.
%   Value is that period of the calendar. An impossible date has none.
year_value(Year, Value) :-
    month_second(Year*12, Second),
    period_at(year, Second, Value).

month_value(Year, Month, Value) :-
    month_second(Year*12 + Month-1, Second),
    period_at(month, Second, Value).

day_value(When, Value) :-
    (   integer(When)
    ->  Day = When
    ;   date_day(When, Day)
    ),
    Second is Day*86400,
    period_at(day, Second, Value).

%!  value_date(+Value, -Date) is semidet.
%   Value is on the calendar and begins on date(Year, Month, DayOfMonth).
value_date(interval(calendar, Start, _, _), Date) :-
    Day is Start div 86400,
    date_day(Date, Day).
value_date(vague(Nominal, _), Date) :-
    value_date(Nominal, Date).
value_date(zoned(Value, _), Date) :-
    value_date(Value, Date).

%!  shifted_value(+Value, +Amount, +Unit, -Shifted) is semidet.
%   Shifted is Value moved by Amount of Unit, with its granularity. A month after 31 January is the
%   last day of February. A step that is no whole number of grains gives a vague value, as three
%   days after March is in March or April. A bare clock time, weekday or month may leave its frame:
%   3 hours after 22:00 is hour 25. Only a day of the calendar, or a time in one, moves by the unit
%   `business_day`.
shifted_value(zoned(Value, Zone), Amount, Unit, zoned(Shifted, Zone)) :-
    shifted_value(Value, Amount, Unit, Shifted).
shifted_value(interval(Frame, Start, End, Grain), Amount, business_day, Shifted) :-
    !,
    Frame == calendar,
    Day is Start div 86400,
    (End-1) div 86400 =:= Day,
    business_days_later(Day, Amount, Later),
    Days is Later-Day,
    shifted_value(interval(Frame, Start, End, Grain), Days, day, Shifted).
shifted_value(vague(Nominal, Outer), Amount, Unit, vague(Moved, Wide)) :-
    shifted_value(Nominal, Amount, Unit, Inner),
    shifted_value(Outer, Amount, Unit, Around),
    (   Around = vague(_, Wide) -> true ; Wide = Around ),
    (   Nominal == Outer -> Moved = Wide ; Inner = vague(Moved, _) -> true ; Moved = Inner ).
shifted_value(interval(Frame, Start, End, Grain), Amount, Unit, Shifted) :-
    shifted_bounds(Frame, Start, End, Amount, Unit, From, To),
    Moved = interval(Frame, From, To, Grain),
    (   whole_grains(Amount, Unit, Grain)
    ->  Shifted = Moved
    ;   Frame == calendar,
        time_unit(Grain, _, _),
        period_at(Grain, Start, interval(_, Start, End, _))
    ->  Middle is (From+To) div 2,
        period_at(Grain, Middle, Nominal),
        Nominal = interval(_, Low, High, _),
        Earliest is min(From, Low),
        Latest is max(To, High),
        Shifted = vague(Nominal, interval(calendar, Earliest, Latest, Grain))
    ;   Shifted = vague(Moved, Moved)
    ).

whole_grains(Amount, Unit, Grain) :-
    (   convert_amount(Amount, Unit, Grain, Grains)
    ->  integer(Grains)
    ;   \+ finer_grain(Unit, Grain)
    ).

shifted_bounds(speech(Own), Start, End, Amount, Unit, From, To) :-
    !,
    convert_amount(Amount, Unit, Own, Step),
    From is Start+Step,
    To is End+Step.
shifted_bounds(_, Start, End, Amount, Unit, From, To) :-
    convert_amount(Amount, Unit, second, Step),
    !,
    From is Start+round(Step),
    To is End+round(Step).
shifted_bounds(calendar, Start, End, Amount, Unit, From, To) :-
    convert_amount(Amount, Unit, month, Months),
    months_later(Start, Months, From),
    (   End-Start < 28*86400
    ->  To is From + End-Start
    ;   months_later(End, Months, To)
    ).
shifted_bounds(year, Start, End, Amount, Unit, From, To) :-
    frame_zero(year, Zero),
    Opening is Zero+Start,
    Closing is Zero+End,
    shifted_bounds(calendar, Opening, Closing, Amount, Unit, Later, Last),
    From is Later-Zero,
    To is Last-Zero.

months_later(Second, Step, Later) :-
    second_month(Second, Months, DayOfMonth),
    Whole is truncate(Step),
    month_second(Months+Whole, First),
    month_second(Months+Whole+1, Next),
    Later is min(First + (DayOfMonth-1)*86400, Next-86400) + Second mod 86400
           + round((Step-Whole)*30)*86400.

%!  elapsed(+From, +To, -Amount, -Unit) is semidet.
%   The nominal length from one interval to another in the same frame, in the coarser of their
%   grains: 1914 to 1931 is 17 years. It is negative when To is the earlier.
elapsed(interval(Frame, Start, _, Grain), interval(Frame, End, _, Other), Amount, Unit) :-
    (   finer_grain(Grain, Other)
    ->  Unit = Other
    ;   Unit = Grain
    ),
    grain_number(Frame, Unit, Start, First),
    grain_number(Frame, Unit, End, Last),
    Amount is Last-First.

grain_number(speech(Own), Unit, Offset, Number) :-
    !,
    convert_amount(Offset, Own, Unit, Exact),
    Number is floor(Exact).
grain_number(Frame, Unit, Second, Number) :-
    time_unit(Unit, Base, Size),
    (   Base == second
    ->  period_at(Unit, Second, interval(_, Start, _, _)),
        Number is Start div Size
    ;   memberchk(Frame, [calendar, year]),
        frame_zero(Frame, Zero),
        Absolute is Zero+Second,
        second_month(Absolute, Months, _),
        Number is Months div Size
    ).
