:- module(tacte_time_conventions,
          [ date_order/1,
            weekday_steps/1,
            two_digit_years/2,
            hemisphere/1,
            season_month/3,
            part_of_day_hours/4,
            holiday/2,
            holiday_names/1,
            holiday_day/3,
            working_holiday/1,
            weekend_day/1,
            fiscal_year_starts/2
          ]).

/** <module> What anchoring takes for granted, as facts that a rule file may change */

:- use_module(calendar).
:- use_module('../../rule_sets').
:- use_module('../../shorthand').

:- editable date_order/1, weekday_steps/1, two_digit_years/2, hemisphere/1, season_month/3,
            part_of_day_hours/4, holiday/2, working_holiday/1, weekend_day/1,
            fiscal_year_starts/2.

%!  date_order(?Order) is nondet.
%   How 03/04/2021 is read: `month_first` or `day_first`.
date_order(month_first).

%!  weekday_steps(?Reading) is nondet.
%   What "last Wednesday" and "next Wednesday" mean: the `nearest` one before or after the
%   reference day, or that of the `adjacent_week`. As `spoken`, they are the nearest, unless that
%   is yesterday or tomorrow in the same week.
weekday_steps(spoken).

%!  two_digit_years(?Back, ?First) is nondet.
%   '89 and "the '60s" lie in the hundred years that begin Back years before the reference time,
%   or in the year First when there is none.
two_digit_years(85, 1930).

%!  hemisphere(?Side) is nondet.
%   Whose seasons a text speaks of: `north` or `south`.
hemisphere(north).

%!  season_month(?Side, ?Season, ?Month) is nondet.
%   In this hemisphere, Season is the three months from Month on.
season_month(north, spring, 3).
season_month(north, summer, 6).
season_month(north, autumn, 9).
season_month(north, winter, 12).
season_month(south, autumn, 3).
season_month(south, winter, 6).
season_month(south, spring, 9).
season_month(south, summer, 12).

%!  part_of_day_hours(?Part, ?From, ?To, ?Widest) is nondet.
%   Part runs from one hour to another, and may stretch to Widest, which is Earliest-Latest.
part_of_day_hours(morning,   5,  12, 0-12).
part_of_day_hours(afternoon, 12, 18, 12-19).
part_of_day_hours(evening,   18, 22, 16-24).
part_of_day_hours(night,     21, 24, 17-30).

%!  holiday(?Name, ?Rule) is nondet.
%   The holiday Name falls each year on date(Month, Day), on nth(N, Weekday, Month), where N may
%   be `last`, or on easter(DaysAfter). It may also fall once, on date(Year, Month, Day), or be
%   `movable` by another calendar. Those whose day differs by country have their US date.
holiday('New Year\'s Day',        date(1, 1)).
holiday('Martin Luther King Day', nth(3, 'Monday', 1)).
holiday('Groundhog Day',          date(2, 2)).
holiday('Valentine\'s Day',       date(2, 14)).
holiday('Presidents\' Day',       nth(3, 'Monday', 2)).
holiday('International Women\'s Day', date(3, 8)).
holiday('St. Patrick\'s Day',     date(3, 17)).
holiday('St Patrick\'s Day',      date(3, 17)).
holiday('April Fools\' Day',      date(4, 1)).
holiday('Shrove Tuesday',         easter(-47)).
holiday('Ash Wednesday',          easter(-46)).
holiday('Palm Sunday',            easter(-7)).
holiday('Maundy Thursday',        easter(-3)).
holiday('Good Friday',            easter(-2)).
holiday('Easter',                 easter(0)).
holiday('Easter Day',             easter(0)).
holiday('Easter Sunday',          easter(0)).
holiday('Easter Monday',          easter(1)).
holiday('Ascension Day',          easter(39)).
holiday('Pentecost',              easter(49)).
holiday('Earth Day',              date(4, 22)).
holiday('Cinco de Mayo',          date(5, 5)).
holiday('Mother\'s Day',          nth(2, 'Sunday', 5)).
holiday('Father\'s Day',          nth(3, 'Sunday', 6)).
holiday('Independence Day',       date(7, 4)).
holiday('Australia Day',          date(1, 26)).
holiday('Mardi Gras',             easter(-47)).
holiday('Holy Saturday',          easter(-1)).
holiday('Whit Monday',            easter(50)).
holiday('St. George\'s Day',       date(4, 23)).
holiday('International Workers\' Day', date(5, 1)).
holiday('Anzac Day',              date(4, 25)).
holiday('May Day',                date(5, 1)).
holiday('Memorial Day',           nth(last, 'Monday', 5)).
holiday('Juneteenth',             date(6, 19)).
holiday('Canada Day',             date(7, 1)).
holiday('Bastille Day',           date(7, 14)).
holiday('Labor Day',              nth(1, 'Monday', 9)).
holiday('Columbus Day',           nth(2, 'Monday', 10)).
holiday('Halloween',              date(10, 31)).
holiday('All Saints\' Day',       date(11, 1)).
holiday('Armistice Day',          date(11, 11)).
holiday('Remembrance Day',        date(11, 11)).
holiday('Veterans Day',           date(11, 11)).
holiday('Thanksgiving',           nth(4, 'Thursday', 11)).
holiday('Thanksgiving Day',       nth(4, 'Thursday', 11)).
holiday('Guy Fawkes Night',       date(11, 5)).
holiday('Bonfire Night',          date(11, 5)).
holiday('Christmas Eve',          date(12, 24)).
holiday('Christmas',              date(12, 25)).
holiday('Christmas Day',          date(12, 25)).
holiday('Boxing Day',             date(12, 26)).
holiday('New Year\'s Eve',        date(12, 31)).
holiday('Lunar New Year'/'Chinese New Year'/'Diwali'/'Eid al-Fitr'/'Eid al-Adha', movable).
holiday('Passover'/'Rosh Hashanah'/'Yom Kippur'/'Hanukkah', movable).

%!  holiday_names(-Names) is det.
%   The holidays of the rule set in force, which the tagger looks for.
holiday_names(Names) :-
    findall(Name, ( holiday(Name, _), atom(Name) ), All),
    sort(All, Names).

%!  holiday_day(+Rule, +Year, -Day) is semidet.
%   In Year, the holiday with this Rule falls on Day, a number as in calendar.pl.
holiday_day(date(Month, DayOfMonth), Year, Day) :-
    date_day(date(Year, Month, DayOfMonth), Day).
holiday_day(date(Year, Month, DayOfMonth), Year, Day) :-
    date_day(date(Year, Month, DayOfMonth), Day).
holiday_day(nth(N, Name, Month), Year, Day) :-
    weekday_name(Weekday, Name),
    nth_weekday(N, Weekday, Year, Month, Day).
holiday_day(easter(After), Year, Day) :-
    easter_day(Year, Easter),
    Day is Easter+After.

%!  working_holiday(?Name) is nondet.
%   This holiday is a business day. Those that are left are the federal holidays of the United
%   States, and any that a rule file adds.
working_holiday('Groundhog Day'/'Valentine\'s Day'/'International Women\'s Day').
working_holiday('St. Patrick\'s Day'/'St Patrick\'s Day'/'April Fools\' Day'/'Shrove Tuesday').
working_holiday('Ash Wednesday'/'Maundy Thursday'/'Good Friday'/'Easter Monday'/'Ascension Day').
working_holiday('Anzac Day'/'May Day'/'Canada Day'/'Bastille Day'/'Halloween'/'All Saints\' Day').
working_holiday('Christmas Eve'/'Boxing Day'/'New Year\'s Eve'/'Earth Day'/'Cinco de Mayo').
working_holiday('Armistice Day'/'Remembrance Day'/'Guy Fawkes Night'/'Bonfire Night').
working_holiday('Australia Day'/'Mardi Gras'/'Holy Saturday'/'Whit Monday').
working_holiday('St. George\'s Day'/'International Workers\' Day').

%!  weekend_day(?Name) is nondet.
%   This day of the week is no business day.
weekend_day('Saturday').
weekend_day('Sunday').

%!  fiscal_year_starts(?Month, ?Day) is nondet.
%   A fiscal year begins on this day, and is named by the year in which it ends. A definition in
%   the text comes first. With neither, no day is known to lie in "fiscal 2024".
