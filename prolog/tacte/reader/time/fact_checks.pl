:- module(tacte_time_fact_checks, []).

/** <module> Faults in a user's conventions, which would otherwise be ignored or fail much later */

:- use_module('../../theories/time/values').

:- multifile tacte_rule_checks:fact_fault/2.

tacte_rule_checks:fact_fault(Fact, Message) :-
    ground(Fact),
    convention(Fact, Test, Message),
    \+ Test.

convention(date_order(Order), memberchk(Order, [month_first, day_first]),
           "date_order/1 takes month_first or day_first").
convention(weekday_steps(Reading), memberchk(Reading, [spoken, nearest, adjacent_week]),
           "weekday_steps/1 takes spoken, nearest or adjacent_week").
convention(hemisphere(Side), memberchk(Side, [north, south]),
           "hemisphere/1 takes north or south").
convention(first_weekday(Name), weekday_name(_, Name),
           "first_weekday/1 takes a name such as 'Monday'").
convention(two_digit_years(Back, First), ( whole(0, 99, Back), integer(First) ),
           "two_digit_years/2 takes a number of years up to 99, and a year").
convention(season_month(_, _, Month), whole(1, 12, Month),
           "a season begins in a month from 1 to 12").
convention(part_of_day_hours(_, From, To, Widest), hours(From, To, Widest),
           "the hours of a part of the day are in order, as in 5, 12, 0-12").
convention(holiday(Name, Rule), ( atom(Name), holiday_rule(Rule) ),
           "a holiday has a name in single quotes, and date(Month, Day), \c
            date(Year, Month, Day), nth(N, 'Monday', Month), easter(DaysAfter) or movable").
convention(weekend_day(Name), weekday_name(_, Name),
           "weekend_day/1 takes a name such as 'Friday'").
convention(fiscal_year_starts(Month, Day), ( holiday_rule(date(Month, Day)), Day =< 28 ),
           "fiscal_year_starts/2 takes a month from 1 to 12, and a day from 1 to 28").
convention(holiday_season(_, Days), whole(0, 366, Days),
           "holiday_season/2 takes a number of days").
convention(hedge_margin(_, Amount, Unit), ( whole(0, inf, Amount), time_unit(Unit, _, _) ),
           "a margin is a whole number and a unit such as day").
convention(phase_span(_, Usual, Widest), ( shares(Usual), shares(Widest) ),
           "a part of a period is two shares of it in order, as in 0-0.3").
convention(duration_hedge(_, Factor), ( number(Factor), Factor >= 1 ),
           "the factor of a hedge is a number of at least 1").

whole(Least, Most, Number) :-
    integer(Number),
    between(Least, Most, Number).

hours(From, To, Earliest-Latest) :-
    whole(0, 23, Earliest),
    whole(Earliest, 23, From),
    whole(From, 48, To),
    whole(To, 48, Latest).

shares(Low-High) :-
    number(Low),
    number(High),
    0 =< Low, Low < High, High =< 1.

holiday_rule(date(Month, Day)) :-
    whole(1, 12, Month),
    whole(1, 31, Day),
    valid_date(date(2000, Month, Day)).
holiday_rule(date(Year, Month, Day)) :-
    integer(Year),
    holiday_rule(date(Month, Day)),
    valid_date(date(Year, Month, Day)).
holiday_rule(movable).
holiday_rule(nth(N, Weekday, Month)) :-
    ( N == last ; whole(1, 5, N) ),
    weekday_name(_, Weekday),
    whole(1, 12, Month).
holiday_rule(easter(Days)) :-
    whole(-80, 250, Days).
