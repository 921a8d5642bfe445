:- module(tacte_time_tables,
          [ granularity_order/1,
            event_time_rule/3
          ]).

/** <module> The tables of Wang and Zhang (2008) that every profile shares */

:- use_module('../../proof').
:- use_module('../../rule_sets').

:- editable granularity_order/1, event_time_rule/3.

%!  granularity_order(?Grains) is nondet.
%   The paper's granularities, from fine to coarse.
granularity_order([second, minute, hour, part_of_day, day_of_week, day, week, part_of_month,
                   month, part_of_year, year]).

%!  event_time_rule(?Event, ?Time, ?Outcome) is nondet.
%   Table 2: what follows for two event-time pairs when their events and times entail or do not.
event_time_rule(yes, yes, unknown).
event_time_rule(yes, no,  no).
event_time_rule(no,  yes, no).
event_time_rule(no,  no,  no).

tacte_proof:phrasing(event_time_rule(Event, Time, Outcome),
                     ["Table 2: event ", Event, " and time ", Time, " give ", Outcome]).
