:- module(tacte_calendar,
          [ date_day/2,
            valid_date/1,
            day_weekday/2,
            day_iso_week/3,
            iso_week_monday/3,
            nth_weekday/5,
            easter_day/2,
            month_name/2,
            weekday_name/2
          ]).

/** <module> The proleptic Gregorian calendar

A day is an integer, counted from 1 January 1970. Years are astronomical: 1 BC is the year 0.
Weekdays run from 1, Monday, to 7, Sunday.
*/

%!  date_day(?Date, ?Day) is semidet.
%   Day is the number of date(Year, Month, DayOfMonth). Fails for an impossible date.
date_day(date(Year, Month, DayOfMonth), Day) :-
    integer(Day),
    !,
    Era is (Day+719468) div 146097,
    OfEra is (Day+719468) mod 146097,
    Years is (OfEra - OfEra//1460 + OfEra//36524 - OfEra//146096) // 365,
    OfYear is OfEra - (365*Years + Years//4 - Years//100),
    FromMarch is (5*OfYear+2) // 153,
    DayOfMonth is OfYear - (153*FromMarch+2)//5 + 1,
    Month is (FromMarch+2) mod 12 + 1,
    Year is Era*400 + Years + FromMarch//10.
date_day(date(Year, Month, DayOfMonth), Day) :-
    valid_date(date(Year, Month, DayOfMonth)),
    % Counting from March puts the leap day last.
    FromMarch is (Month+9) mod 12,
    Years is Year - FromMarch//10,
    Day is 365*Years + Years div 4 - Years div 100 + Years div 400
         + (153*FromMarch+2)//5 + DayOfMonth - 719469.

%!  valid_date(+Date) is semidet.
valid_date(date(Year, Month, DayOfMonth)) :-
    days_in_month(Year, Month, Days),
    between(1, Days, DayOfMonth).

days_in_month(Year, 2, Days) :-
    !,
    (   leap_year(Year)
    ->  Days = 29
    ;   Days = 28
    ).
days_in_month(_, Month, Days) :-
    between(1, 12, Month),
    Days is 30 + (Month + Month//8) mod 2.

leap_year(Year) :-
    Year mod 4 =:= 0,
    (   Year mod 100 =\= 0
    ->  true
    ;   Year mod 400 =:= 0
    ).

%!  day_weekday(+Day, ?Weekday) is semidet.
day_weekday(Day, Weekday) :-
    Weekday is (Day+3) mod 7 + 1.

%!  day_iso_week(+Day, -Year, -Week) is det.
%   Day lies in this ISO week, which belongs to the year of its Thursday.
day_iso_week(Day, Year, Week) :-
    day_weekday(Day, Weekday),
    Thursday is Day - Weekday + 4,
    date_day(date(Year, _, _), Thursday),
    date_day(date(Year, 1, 1), NewYear),
    Week is (Thursday-NewYear)//7 + 1.

%!  iso_week_monday(+Year, +Week, -Day) is semidet.
%   Day begins this ISO week. Fails when the year has no such week.
iso_week_monday(Year, Week, Day) :-
    nth_weekday(1, 4, Year, 1, FirstThursday),
    Day is FirstThursday - 3 + 7*(Week-1),
    day_iso_week(Day, Year, Week).

%!  nth_weekday(+N, +Weekday, +Year, +Month, -Day) is semidet.
%   Day is the Nth such weekday of the month. N is a number or `last`.
nth_weekday(last, Weekday, Year, Month, Day) :-
    !,
    days_in_month(Year, Month, Days),
    date_day(date(Year, Month, Days), Last),
    day_weekday(Last, Final),
    Day is Last - (Final-Weekday) mod 7.
nth_weekday(N, Weekday, Year, Month, Day) :-
    date_day(date(Year, Month, 1), First),
    day_weekday(First, Opening),
    DayOfMonth is 1 + (Weekday-Opening) mod 7 + 7*(N-1),
    date_day(date(Year, Month, DayOfMonth), Day).

%!  easter_day(+Year, -Day) is det.
%   Western Easter Sunday: the first Sunday after the paschal full moon.
easter_day(Year, Day) :-
    Golden is Year mod 19,
    Century is Year div 100,
    Age is (19*Golden + 15 + Century - Century div 4 - (8*Century+13) div 25) mod 30,
    date_day(date(Year, 3, 21), Equinox),
    FullMoon is Equinox + Age - (Age + Golden//11)//29,
    day_weekday(FullMoon, Weekday),
    Day is FullMoon + 7 - Weekday mod 7.

%!  month_name(?Month, ?Name) is nondet.
month_name(1,  'January').
month_name(2,  'February').
month_name(3,  'March').
month_name(4,  'April').
month_name(5,  'May').
month_name(6,  'June').
month_name(7,  'July').
month_name(8,  'August').
month_name(9,  'September').
month_name(10, 'October').
month_name(11, 'November').
month_name(12, 'December').

%!  weekday_name(?Weekday, ?Name) is nondet.
weekday_name(1, 'Monday').
weekday_name(2, 'Tuesday').
weekday_name(3, 'Wednesday').
weekday_name(4, 'Thursday').
weekday_name(5, 'Friday').
weekday_name(6, 'Saturday').
weekday_name(7, 'Sunday').
