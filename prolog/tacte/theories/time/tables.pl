:- module(tacte_time_tables,
          [ granularity_order/1,
            event_time_rule/3,
            time_rule/3,
            time_clash/3
          ]).

/** <module> The tables of Wang and Zhang (2008) that every profile shares */

:- use_module('../../proof').
:- use_module('../../rule_sets').

:- editable granularity_order/1, event_time_rule/3, time_rule/3, time_clash/3.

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

%!  time_rule(?TextTie, ?HypothesisTie, ?Relation) is nondet.
%   The hypothesis's tie follows when the text's time has Relation to the hypothesis's time. In an
%   order of edges, such as `end =< start`, the text's edge is on the left. What lasts is `ongoing`
%   at some moment of the time when it begins.
time_rule(within,     within,     included).
time_rule(within,     before,     end =< start).
time_rule(within,     after,      start >= end).
time_rule(within,     by,         end =< end).
time_rule(before,     before,     start =< start).
time_rule(before,     by,         start =< end).
time_rule(by,         before,     end =< start).
time_rule(by,         by,         end =< end).
time_rule(after,      after,      end >= end).
time_rule(throughout, throughout, includes).
time_rule(throughout, within,     overlaps).
time_rule(ongoing,    within,     included).
time_rule(ongoing,    before,     end =< start).
time_rule(ongoing,    after,      start >= end).
time_rule(begins,     begins,     included).
time_rule(begins,     after,      start >= end).
time_rule(since,      since,      included).
time_rule(ends,       ends,       included).
time_rule(ends,       before,     end =< start).
time_rule(lasts,      lasts,      as_long).
time_rule(recurs,     recurs,     as_often).
time_rule(recurs,     recurs,     more_often).

%!  time_clash(?Tie, ?OtherTie, ?Relation) is nondet.
%   One occurrence cannot have both ties when the first time has Relation to the second.
time_clash(within, within, apart).
time_clash(within, before, start >= start).
time_clash(within, after,  end =< end).
time_clash(within, by,     start >= end).
time_clash(before, after,  start < end).
time_clash(by,     after,  end =< end).
time_clash(begins, begins, apart).
time_clash(begins, within, start >= end).
time_clash(begins, before, start >= start).
time_clash(begins, ends,   start >= end).
time_clash(ends,   ends,   apart).
time_clash(ends,   within, end =< start).
time_clash(ends,   after,  end =< end).
time_clash(lasts,  lasts,  unlike_length).

tacte_proof:phrasing(time_rule(Tie, Other, Relation),
                     ["Table 1: ", Tie, " gives ", Other, " when the times are related by ", Relation]).
