:- module(tacte_business_days,
          [ business_day/1, business_days_later/3, business_days_between/3, days_to_work/3,
            on_holiday/1
          ]).

/** <module> Business days

A day is an integer, as in calendar.pl. Weekends and the holidays of holiday/2 are not counted.
*/

:- use_module(calendar).
:- use_module(conventions).

%!  business_day(+Day) is semidet.
business_day(Day) :-
    date_day(date(Year, _, _), Day),
    days_off(Year, DaysOff),
    worked(Day, DaysOff).

%!  on_holiday(+Day) is semidet.
on_holiday(Day) :-
    date_day(date(Year, _, _), Day), days_off(Year, DaysOff), memberchk(Day, DaysOff).

worked(Day, DaysOff) :-
    day_weekday(Day, Weekday),
    weekday_name(Weekday, Name),
    \+ weekend_day(Name),
    \+ memberchk(Day, DaysOff).

days_off(Year, Days) :-
    findall(Day,
            ( holiday(Name, Rule), \+ working_holiday(Name), holiday_day(Rule, Year, Day) ),
            Days).

% The business days of a year, in order.
business_year(Year, Days) :-
    date_day(date(Year, 1, 1), First),
    date_day(date(Year, 12, 31), Last),
    days_off(Year, DaysOff),
    findall(Day, ( between(First, Last, Day), worked(Day, DaysOff) ), Days).

%!  business_days_later(+Day, +Count, -Later) is semidet.
%   Later is the business day that is so many after Day, or before it when Count is negative. Fails
%   for a count that is no whole number, or that runs over more than a century.
business_days_later(Day, 0, Later) :-
    !,
    Later = Day.
business_days_later(Day, Count, Later) :-
    integer(Count),
    abs(Count) =< 26000,
    date_day(date(Year, _, _), Day),
    Sign is sign(Count),
    Steps is abs(Count),
    counted_from(Year, Day, Sign, Steps, Later).

counted_from(Year, Day, Sign, Steps, Later) :-
    business_year(Year, All),
    All \== [],
    ( Sign > 0 -> Ordered = All ; reverse(All, Ordered) ),
    findall(Other, ( member(Other, Ordered), sign(Other-Day) =:= Sign ), Ahead),
    (   nth1(Steps, Ahead, Found)
    ->  Later = Found
    ;   length(Ahead, Passed),
        Rest is Steps-Passed,
        Next is Year+Sign,
        counted_from(Next, Day, Sign, Rest, Later)
    ).

%!  business_days_between(+Day, +Later, -Count) is det.
%   Count business days follow Day, up to and including Later. When Later is the earlier, Count
%   goes back in the same way, and is negative.
business_days_between(Day, Later, Count) :-
    ( Later >= Day -> Low is Day+1, High = Later ; Low = Later, High is Day-1 ),
    date_day(date(First, _, _), Low),
    date_day(date(Last, _, _), High),
    aggregate_all(count,
                  (   between(First, Last, Year),
                      business_year(Year, Days),
                      member(Worked, Days),
                      between(Low, High, Worked)
                  ),
                  Found),
    Count is sign(Later-Day) * Found.

%!  days_to_work(+Weekday, +Count, -Days) is semidet.
%   With no holiday, Count business days after a Weekday are so many Days after it.
days_to_work(Weekday, Count, Days) :-
    integer(Count), between(1, 260, Count), Most is Count*7, Start is Weekday-4,
    findall(Step, ( between(1, Most, Step), Day is Start+Step, worked(Day, []) ), Steps),
    nth1(Count, Steps, Days).
