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
                     ["Table 2: when the event ", OfEvent, " and its time ", OfTime, ", ",
                      Result]) :-
    Answers = [yes-"follows", no-"does not follow"],
    memberchk(Event-OfEvent, Answers), memberchk(Time-OfTime, Answers),
    memberchk(Outcome-Result, [yes-"the claim follows", no-"the claim does not follow",
                               unknown-"the other conditions decide"]).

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
time_rule(takes,      takes,      as_long).
time_rule(age,        age,        included).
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
time_clash(takes,  takes,  unlike_length).
time_clash(age,    age,    apart).

tacte_proof:phrasing(time_rule(Tie, Other, Relation),
                     ["Table 1: what ", Known, " also ", Claimed, " if the first ", Words,
                      " the second"]) :-
    row_words(Tie, Other, Relation, Known, Claimed, Words).
tacte_proof:phrasing(time_clash(Tie, Other, Relation),
                     ["Table 1: nothing both ", Known, " and ", Claimed, " if the first ", Words,
                      " the second"]) :-
    row_words(Tie, Other, Relation, Known, Claimed, Words).

row_words(Tie, Other, Relation, Known, Claimed, Words) :-
    tie_words(Tie, "one", Known),
    tie_words(Other, "another", Claimed),
    (   row_relation(Relation, Listed) -> Words = Listed
    ;   format(string(Words), "has ~w to", [Relation]) ).

tie_words(Tie, Which, Words) :-
    (   tie_template(Tie, Template)
    ->  format(string(Words), Template, [Which])
    ;   format(string(Words), "is ~w ~w time", [Tie, Which])
    ).

tie_template(within,     "happens in ~w time").
tie_template(before,     "happens before ~w time").
tie_template(after,      "happens after ~w time").
tie_template(by,         "happens by ~w time").
tie_template(throughout, "holds throughout ~w time").
tie_template(ongoing,    "goes on in ~w time").
tie_template(since,      "holds since ~w time").
tie_template(begins,     "begins in ~w time").
tie_template(ends,       "ends in ~w time").
tie_template(lasts,      "lasts for ~w length").
tie_template(takes,      "is done in ~w length").
tie_template(recurs,     "recurs at ~w rate").
tie_template(age,        "happens at ~w age").

row_relation(included,       "is within").
row_relation(includes,       "covers").
row_relation(overlaps,       "overlaps").
row_relation(apart,          "is outside").
row_relation(as_long,        "comes to").
row_relation(unlike_length,  "cannot be").
row_relation(as_often,       "is as often as").
row_relation(more_often,     "is more often than").
row_relation(end =< start,   "is before").
row_relation(start >= end,   "is after").
row_relation(start =< start, "starts no later than").
row_relation(start >= start, "starts no earlier than").
row_relation(end =< end,     "ends no later than").
row_relation(end >= end,     "ends no earlier than").
row_relation(start =< end,   "starts by the end of").
row_relation(start < end,    "starts before the end of").
