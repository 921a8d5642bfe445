:- module(tacte_time_slots,
          [ slot_cycle/2,
            slot_grain/2,
            slot_in/3,
            slot_near/4,
            bare_slot/2,
            on_calendar/3,
            off_calendar/3,
            some_time_in/3
          ]).

/** <module> What recurs within a year, month, week or day

A slot is month(M), date(M, D), numbered_date(A, B), day_first_date(D, M), holiday(Name),
season(Name), quarter(N), half(N), week(N), day_of_month(D), weekday_of_month(N, D), weekday(N),
weekend, weekdays, part_of_day(Name), clock(H, M, S), or nth(N, What) of a month or year.
*/

:- use_module('../../theories/time/conventions').
:- use_module('../../theories/time/values').
:- use_module('../../proof').
:- use_module('../../rule_sets').

:- inlined slot_in/3, slot_near/4, calendar_slot/4, slot_date/3.

%!  slot_cycle(+Slot, -Unit) is semidet.
%!  slot_grain(+Slot, -Grain) is semidet.
%   Slot comes round once in each Unit, and has this granularity.
slot_cycle(Slot, Unit) :- slot(Slot, Unit, _).
slot_grain(Slot, Grain) :- slot(Slot, _, Grain).

slot(month(_),            year,  month).
slot(date(_, _),          year,  day).
slot(numbered_date(_, _), year,  day).
slot(day_first_date(_, _), year, day).
slot(holiday(_),          year,  day).
slot(season(_),           year,  season).
slot(quarter(_),          year,  quarter).
slot(half(_),             year,  half).
slot(week(_),             year,  week).
slot(day_of_month(_),     month, day).
slot(weekday_of_month(_, _), month, day).
slot(weekday(_),          week,  day).
slot(weekend,             week,  weekend).
slot(weekdays,            week,  weekend).
slot(part_of_day(_),      day,   part_of_day).
slot(clock(_, _, Second), day,   Grain) :- ( Second == none -> Grain = minute ; Grain = second ).
slot(nth(_, What),        none,  Grain) :- ( What = weekday(_) -> Grain = day ; Grain = What ).

%!  slot_in(+Slot, +Period, -Value) is semidet.
%   Value is Slot within Period, an interval of any frame. Fails when Period has no such slot.
slot_in(Slot, Period, Value) :-
    on_calendar(Period, Model, Frame),
    holds_in_every_year(Frame, Slot),
    Model = interval(_, Start, _, _),
    calendar_slot(Slot, Start, Model, Placed),
    off_calendar(Frame, Placed, Value).

% A frame stands for any year, so it cannot place what moves from year to year.
holds_in_every_year(calendar, _) :- !.
holds_in_every_year(_, Slot) :-
    Slot \= week(_),
    Slot \= weekday_of_month(_, _),
    \+ ( Slot = nth(N, What), ( N == last ; What = weekday(_) ; What == weekend ) ),
    \+ ( Slot = holiday(Name), \+ latest(holiday(Name, date(_, _))) ).

%!  bare_slot(+Slot, -Value) is semidet.
%   Value is Slot in the frame of one unknown year, month, week or day.
bare_slot(weekday(Weekday), Value) :-
    !,
    weekday_value(Weekday, Value).
bare_slot(weekday_of_month(_, Day), Value) :-
    !,
    bare_slot(day_of_month(Day), Value).
bare_slot(weekend, interval(week, Start, End, weekend)) :-
    !,
    weekday_value(6, interval(_, Start, _, _)),
    End is Start + 2*86400.
bare_slot(weekdays, interval(week, Start, End, weekend)) :-
    !,
    weekday_value(1, interval(_, Start, _, _)),
    End is Start + 5*86400.
bare_slot(Slot, Value) :-
    slot_cycle(Slot, Unit),
    frame_length(Unit, Length),
    slot_in(Slot, interval(Unit, 0, Length, Unit), Value).

%!  on_calendar(+Interval, -Model, -Frame) is semidet.
%!  off_calendar(+Frame, +Model, -Interval) is det.
%   Model is Interval moved from its own Frame onto the calendar, where its parts can be found.
on_calendar(interval(Frame, Start, End, Grain), interval(calendar, From, To, Grain), Own) :-
    (   Frame = speech(Unit)
    ->  frame_length(Unit, Length),
        Whole is floor(Start),
        Own = speech(Unit, Whole),
        frame_zero(Unit, Zero),
        From is Zero + round((Start-Whole)*Length),
        To is Zero + round((End-Whole)*Length)
    ;   Own = Frame,
        frame_zero(Frame, Zero),
        From is Zero+Start,
        To is Zero+End
    ).

off_calendar(speech(Unit, Whole), interval(_, From, To, Grain), Interval) :-
    !,
    frame_zero(Unit, Zero),
    frame_length(Unit, Length),
    Start is Whole + (From-Zero) rdiv Length,
    End is Whole + (To-Zero) rdiv Length,
    Interval = interval(speech(Unit), Start, End, Grain).
off_calendar(Frame, interval(_, From, To, Grain), interval(Frame, Start, End, Grain)) :-
    frame_zero(Frame, Zero),
    Start is From-Zero,
    End is To-Zero.

%!  some_time_in(+Value, +Grain, -Vague) is semidet.
%   Vague is an unknown period of this Grain somewhere in Value.
some_time_in(Value, Grain, vague(Outer, Outer)) :-
    outer_interval(Value, interval(Frame, Start, End, _)),
    Outer = interval(Frame, Start, End, Grain).

calendar_slot(month(Month), _, Period, Value) :-
    value_date(Period, date(Year, _, _)),
    month_value(Year, Month, Value).
calendar_slot(Slot, _, Period, Value) :-
    slot(Slot, year, day),
    value_date(Period, date(Year, _, _)),
    slot_date(Slot, Year, Date),
    day_value(Date, Value).
calendar_slot(season(Season), _, Period, Value) :-
    value_date(Period, date(Year, _, _)),
    latest(hemisphere(Side)),
    month_of_season(Side, Season, Month),
    months(Year, Month, 3, season, Value).
calendar_slot(quarter(N), _, Period, Value) :-
    value_date(Period, date(Year, _, _)),
    months(Year, 3*N-2, 3, quarter, Value).
calendar_slot(half(N), _, Period, Value) :-
    value_date(Period, date(Year, _, _)),
    months(Year, 6*N-5, 6, half, Value).
calendar_slot(week(N), _, Period, Value) :-
    value_date(Period, date(Year, _, _)),
    iso_week_monday(Year, N, Monday),
    days(Monday, 7, week, Value).
calendar_slot(day_of_month(Day), _, Period, Value) :-
    value_date(Period, date(Year, Month, _)),
    day_value(date(Year, Month, Day), Value).
calendar_slot(weekday_of_month(Weekday, Day), Start, Period, Value) :-
    calendar_slot(day_of_month(Day), Start, Period, Value),
    value_weekday(Value, Weekday).
calendar_slot(weekday(Weekday), Start, _, Value) :-
    period_at(week, Start, interval(_, Monday, _, _)),
    days(Monday div 86400 + Weekday-1, 1, day, Value).
calendar_slot(weekend, Start, _, Value) :-
    period_at(week, Start, interval(_, Monday, _, _)),
    days(Monday div 86400 + 5, 2, weekend, Value).
calendar_slot(part_of_day(Part), Start, _, interval(calendar, From, To, part_of_day)) :-
    hours_of_part(Part, First, Last),
    From is Start - Start mod 86400 + First*3600,
    To is From + (Last-First)*3600.
calendar_slot(clock(Hour, Minute, Second), Start, _, Value) :-
    slot_grain(clock(Hour, Minute, Second), Grain),
    ( Second == none -> Seconds = 0 ; Seconds = Second ),
    Moment is Start - Start mod 86400 + Hour*3600 + Minute*60 + Seconds,
    period_at(Grain, Moment, Value).
calendar_slot(nth(N, month), Start, interval(_, _, End, _), Value) :-
    (   N == last
    ->  Moment is End-1
    ;   Moment is Start + (N-1)*31*86400
    ),
    Moment < End,
    period_at(month, Moment, Value).
calendar_slot(nth(N, What), Start, interval(_, _, End, _), Value) :-
    run(What, Opening, Length, Step),
    First is Start div 86400,
    Latest is End div 86400 - Length,
    (   N == last
    ->  slack(Opening, Latest, -1, Slack),
        Day is Latest-Slack
    ;   slack(Opening, First, 1, Slack),
        Day is First + Slack + (N-1)*Step
    ),
    between(First, Latest, Day),
    slot_grain(nth(N, What), Grain),
    days(Day, Length, Grain, Value).

% What is counted: the weekday that it begins on, its days, and the days to the next one.
run(day,              any,     1, 1).
run(week,             any,     7, 7).
run(weekend,          6,       2, 7).
run(weekday(Weekday), Weekday, 1, 7).

slack(any, _, _, 0) :- !.
slack(Weekday, Day, Sign, Slack) :-
    day_weekday(Day, Own),
    Slack is (Sign*(Weekday-Own)) mod 7.

month_of_season(Side, Season, Month) :- latest(season_month(Side, Season, Month)).

hours_of_part(Part, From, To) :- latest(part_of_day_hours(Part, From, To, _)).

slot_date(date(Month, Day), Year, date(Year, Month, Day)).
slot_date(day_first_date(Day, Month), Year, date(Year, Month, Day)).
slot_date(numbered_date(First, Second), Year, Date) :-
    latest(date_order(Order)),
    (   Order == day_first
    ->  Date = date(Year, Second, First)
    ;   Date = date(Year, First, Second)
    ).
slot_date(holiday(Name), Year, Day) :-
    latest(holiday(Name, Rule)),
    (   Rule = date(_, _, _)
    ->  holiday(Name, date(Year, Month, DayOfMonth)),
        date_day(date(Year, Month, DayOfMonth), Day)
    ;   holiday_day(Rule, Year, Day)
    ).

months(Year, Month, Count, Grain, interval(calendar, Start, End, Grain)) :-
    month_value(Year, Month, interval(_, Start, _, _)),
    month_value(Year, Month+Count, interval(_, End, _, _)).

days(Day, Count, Grain, interval(calendar, Start, End, Grain)) :-
    Start is Day*86400,
    End is Start + Count*86400.

%!  slot_near(+Slot, +Reference, +Side, -Value) is semidet.
%   Value is the turn of Slot that lies on this Side of Reference, an interval of the calendar.
%   Side is `before` or `after`, `past` or `future` (which allow the turn that Reference is in),
%   `nearest`, or ahead(Fraction): the nearest once that much of a cycle has passed.
slot_near(Slot, Reference, Side, Value) :-
    nearest_cycle(Slot, Reference, Side, Cycle),
    slot_in(Slot, Cycle, Value).

nearest_cycle(Slot, interval(calendar, Start, End, _), Side, Cycle) :-
    slot_cycle(Slot, Unit),
    period_at(Unit, Start, Current),
    once(reach(Slot, Reach)),
    Back is -Reach - 1,
    findall(Distance-Candidate,
            ( between(Back, Reach, Steps),
              shifted_value(Current, Steps, Unit, Candidate),
              once(slot_in(Slot, Candidate, interval(_, From, To, _))),
              distance(Side, Unit, Start, End, From, To, Distance)
            ),
            Candidates),
    min_member(_-Cycle, Candidates).

% How many cycles may pass before the slot comes round.
reach(date(2, 29),            8).
reach(day_of_month(_),        2).
reach(weekday_of_month(_, _), 20).
reach(_,                      1).

distance(before,  _, Start, _,   _,    To, Distance) :- To =< Start, Distance is Start-To.
distance(after,   _, _,     End, From, _,  Distance) :- From >= End, Distance is From-End.
distance(past,    _, _,     End, From, _,  Distance) :- From < End, Distance is End-From.
distance(future,  _, Start, _,   _,    To, Distance) :- To > Start, Distance is To-Start.
distance(nearest, _, Start, End, From, To, Distance) :- Distance is abs(From+To-Start-End).
distance(ahead(Fraction), Unit, Start, End, From, To, Distance) :-
    frame_length(Unit, Length),
    Distance is abs(From+To-Start-End - round(2*Fraction*Length)).
