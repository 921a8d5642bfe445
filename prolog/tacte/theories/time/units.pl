:- module(tacte_time_units,
          [ time_unit/3,
            convert_amount/4,
            finer_grain/2,
            duration_range/4,
            duration_follows/2,
            durations_clash/2
          ]).

/** <module> Units of time, granularities and durations

Units up to the week are a fixed number of seconds, and the longer ones a fixed number of months.
From one family to the other a length is known only within bounds, as is that of business days.
Amounts are integers or rationals, never floats.
*/

:- use_module('../../rule_sets').
:- use_module(tables).

:- editable duration_hedge/2.

%!  time_unit(?Unit, ?Base, ?Size) is nondet.
%   Unit is Size times Base, which is `second`, `month` or `business_day`.
time_unit(second,     second, 1).
time_unit(minute,     second, 60).
time_unit(hour,       second, 3600).
time_unit(day,        second, 86400).
time_unit(week,       second, 604800).
time_unit(month,      month,  1).
time_unit(quarter,    month,  3).
time_unit(half,       month,  6).
time_unit(year,       month,  12).
time_unit(decade,     month,  120).
time_unit(century,    month,  1200).
time_unit(millennium, month,  12000).
time_unit(business_day, business_day, 1).

%!  convert_amount(+Amount, +Unit, +Other, -Converted) is semidet.
%   Amount of Unit is exactly Converted of Other. Fails between days and months.
convert_amount(Amount, Unit, Other, Converted) :-
    time_unit(Unit, Base, Size),
    time_unit(Other, Base, OtherSize),
    Converted is (Amount*Size) rdiv OtherSize.

%!  finer_grain(+Grain, +Other) is semidet.
%   Grain comes before Other in granularity_order/1.
finer_grain(Grain, Other) :-
    latest(granularity_order(Grains)),
    place_in(Grains, Grain, Place),
    place_in(Grains, Other, OtherPlace),
    Place @< OtherPlace.

place_in(Grains, Grain, Index-Steps) :-
    (   nth1(Index, Grains, Grain)
    ->  Steps = 0
    ;   coarser_by(Grain, Listed, Steps),
        once(nth1(Index, Grains, Listed))
    ).

% Where a grain stands when the order does not list it.
coarser_by(weekend,    day,          1).
coarser_by(quarter,    part_of_year, 0).
coarser_by(season,     part_of_year, 0).
coarser_by(half,       part_of_year, 1).
coarser_by(decade,     year,         1).
coarser_by(century,    year,         2).
coarser_by(millennium, year,         3).

%!  duration_hedge(?Bound, ?Factor) is nondet.
%   A length with this hedge may be Factor times longer or shorter than its amount. The amount of
%   "several days" or "weeks" is 3.
duration_hedge(about, 5r4).
duration_hedge(vague, 50).

%!  duration_range(+Duration, +Unit, -Least, -Most) is det.
%   Duration lasts from Least to Most of Unit, both included. Most may be `inf`.
duration_range(duration(Amount, Own, Bound), Unit, Least, Most) :-
    length_range(Amount, Own, Unit, Short, Long),
    bounded_range(Bound, Amount, Short, Long, Least, Most).

bounded_range(exact,     _, Short, Long, Short, Long).
bounded_range(at_least,  _, Short, _,    Short, inf).
bounded_range(at_most,   _, _,     Long, 0,     Long).
bounded_range(more_than, _, Short, _,    Least, inf) :- Least is Short + 1r1000000000000.
bounded_range(less_than, _, _,     Long, 0,     Most) :- Most is Long - 1r1000000000000.
bounded_range(nearly, Amount, Short, Long, Least, Long) :-
    bounded_range(about, Amount, Short, Long, Least, _).
bounded_range(about,     _, Short, Long, Least, Most) :-
    latest(duration_hedge(about, Factor)),
    Least is Short rdiv rationalize(Factor),
    Most is Long * rationalize(Factor).
bounded_range(vague, Amount, Short, Long, Least, Most) :-
    latest(duration_hedge(vague, Factor)),
    Least is Short rdiv Amount,
    Most is Long * rationalize(Factor).

length_range(Amount, Own, Unit, Exact, Exact) :-
    convert_amount(Amount, Own, Unit, Exact),
    !.
% Weekends come between business days, and so may a few holidays.
length_range(Amount, business_day, Unit, Short, Long) :-
    !,
    Least is Amount + 2*max(0, (ceiling(Amount)-1)//5),
    Most is Amount + 2*ceiling(Amount rdiv 5) + 4 + Amount rdiv 5,
    length_range(Least, day, Unit, Short, _),
    length_range(Most, day, Unit, _, Long).
length_range(Amount, Own, business_day, Short, Long) :-
    !,
    length_range(Amount, Own, day, Least, Most),
    Short is max(0, (Least-6) * 5 rdiv 8),
    Long is Most - 2*(floor(Most)//7).
length_range(Amount, Own, Unit, Short, Long) :-
    convert_amount(Amount, Own, month, Months),
    !,
    % Any run of months is within three days of its average length.
    Mean is Months * 146097 rdiv 4800,
    Slack is 3 * min(1, Months),
    convert_amount(Mean-Slack, day, Unit, Short),
    convert_amount(Mean+Slack, day, Unit, Long).
length_range(Amount, Own, Unit, Short, Long) :-
    convert_amount(Amount, Own, day, Days),
    Slack is min(3, Days rdiv 10),
    convert_amount((Days-Slack) * 4800 rdiv 146097, month, Unit, Short),
    convert_amount((Days+Slack) * 4800 rdiv 146097, month, Unit, Long).

%!  duration_follows(+Known, +Claimed) is semidet.
%   Whatever lasts Known also lasts Claimed: 26 months is more than 2 years.
duration_follows(Duration, Duration) :- !.
duration_follows(Known, duration(Amount, Unit, Bound)) :-
    duration_range(Known, Unit, Least, Most),
    claimed_range(Bound, Amount, Unit, Low, High),
    Least >= Low,
    Most =< High.

% What surely counts as "about", "nearly" or "several" is narrower than what may.
claimed_range(about, Amount, _, Low, High) :-
    !,
    Low is Amount * 19r20,
    High is Amount * 21r20.
claimed_range(nearly, Amount, _, Low, High) :-
    !,
    Low is Amount * 9r10,
    High is Amount * 999r1000.
claimed_range(vague, Amount, _, Amount, High) :-
    !,
    High is Amount * 2.
claimed_range(Bound, Amount, Unit, Low, High) :-
    duration_range(duration(Amount, Unit, Bound), Unit, Low, High).

%!  durations_clash(+Duration, +Other) is semidet.
%   Nothing lasts both Duration and Other.
durations_clash(Duration, Other) :-
    Other = duration(_, Unit, _),
    duration_range(Duration, Unit, Least, Most),
    duration_range(Other, Unit, Low, High),
    (   Most < Low
    ->  true
    ;   High < Least
    ).
