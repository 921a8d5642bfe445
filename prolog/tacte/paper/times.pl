:- module(tacte_paper_times,
          [ paper_time/2,
            times_compared/3,
            paper_time_rule/4,
            default_reference_date/3
          ]).

/** <module> Times as the first paper has them, and its Table 1

A time is timed(First, Last, Type, Value), written from word First to word Last. Type is `point`,
or `duration` for a range or a length. Value is the tagger's best guess.
*/

:- use_module('../english').
:- use_module('../proof').
:- use_module('../reader/time/anchoring').
:- use_module('../reader/time/expressions').
:- use_module('../reader/time/mentions').
:- use_module('../reader/time/placing').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../theories/time/tables').
:- use_module('../theories/time/values').

:- editable paper_time_rule/4, default_reference_date/3.
:- inlined table_1/3, dated/3.

%!  paper_time_rule(?Grain, ?TextType, ?HypothesisType, ?Relation) is nondet.
%   Table 1: how the text's time must relate to the hypothesis's for it to follow.
paper_time_rule(same,           point,    point,    identity).
paper_time_rule(fine_to_coarse, point,    point,    included).
paper_time_rule(coarse_to_fine, point,    point,    no).
paper_time_rule(same,           point,    duration, no).
paper_time_rule(fine_to_coarse, point,    duration, no).
paper_time_rule(coarse_to_fine, point,    duration, identity).
paper_time_rule(_,              duration, point,    include).
paper_time_rule(_,              duration, duration, include).

%!  default_reference_date(?Year, ?Month, ?Day) is nondet.
%   The paper's modules count two times from this day when neither is on the calendar. It is the
%   day of the first paper's examples.
default_reference_date(1997, 10, 24).

%!  paper_time(+Doc, -Time) is nondet.
%   The points and durations of Doc, in order.
paper_time(Doc, Time) :-
    memo(Doc, time_of(Doc, Time)).

time_of(Doc, Time) :-
    time_in(Doc, Mention),
    \+ time_range(_, Mention),
    speech_time(Doc, Today),
    mention_time(Mention, Today, Time).

mention_time(Mention, Today, timed(First, Last, Type, Value)) :-
    time_mention(Mention, First, Own),
    guessed_value(Mention, Today, Guess),
    (   time_range(Mention, End),
        time_mention(End, _, Last),
        guessed_value(End, Today, interval(Frame, _, To, _)),
        Guess = interval(Frame, From, _, Grain)
    ->  Type = duration,
        Value = interval(Frame, From, To, Grain)
    ;   Last = Own,
        Value = Guess,
        value_type(Value, Type)
    ).

value_type(interval(_, _, _, Grain), Type) :-
    (   finer_grain(year, Grain)
    ->  Type = duration
    ;   Type = point
    ).
value_type(duration(_, _, _), duration).

guessed_value(Mention, Today, Value) :-
    counted_from(Today, Mention, Likely),
    (   time_term(Mention, step_slot(-1, weekday(_), _)),
        same_week(Likely, Today)
    ->  shifted_value(Likely, -7, day, Value)      % "last Wednesday" is that of last week
    ;   nominal_interval(Likely, Interval)
    ->  Value = Interval
    ;   Value = Likely
    ).

% The tagger's value, or where that is off the calendar, what its anchoring gives from Today.
counted_from(Today, Mention, Value) :-
    likely_value(Mention, Likely),
    (   on_calendar(Today),
        \+ on_calendar(Likely),
        anchoring(Mention, Source, Side, _),
        (   Source = time(Other)
        ->  counted_from(Today, Other, Reference)
        ;   Reference = Today
        ),
        time_term(Mention, Term),
        placed(Term, Reference, Side, Placed)
    ->  Value = Placed
    ;   Value = Likely
    ).

on_calendar(Value) :-
    nominal_interval(Value, interval(calendar, _, _, _)).

same_week(interval(calendar, Second, _, _), Today) :-
    period_at(week, Second, Week),
    surely_within(Today, Week).

%!  times_compared(+TextTime, +HypothesisTime, ?Answer) is semidet.
%   Answer is `yes` if Table 1 lets the second time follow from the first, and else `no`.
times_compared(Time, Other, Answer) :-
    (   table_1(Time, Other, yes)
    ->  Answer = yes
    ;   dated(Time-Other, Dated, OtherDated),
        table_1(Dated, OtherDated, Found)
    ->  Answer = Found
    ;   ( table_1(Time, Other, no) -> true ; true ),
        Answer = no
    ).

% Section 3.2: with no explicit time, one default reference time is set to both sides.
dated(Time-Other, Dated, OtherDated) :-
    maplist(floating, [Time, Other]),
    latest(default_reference_date(Year, Month, Day)),
    once(placed_day(Year, Month, Day, Today)),
    dated_as(Time, Today, Dated),
    dated_as(Other, Today, OtherDated).

floating(timed(_, _, _, interval(Frame, _, _, _))) :-
    Frame \== calendar.

placed_day(Year, Month, Day, Value) :-
    placed(in(date(Month, Day), period(year, Year)), none, nearest, Value).

dated_as(timed(First, _, _, _), Today, Dated) :-
    time_starting(First, Today, Dated).

time_starting(First, Today, Time) :-
    time_mention(Mention, First, _),
    mention_time(Mention, Today, Time),
    !.

table_1(timed(_, _, Type, Value), timed(_, _, OtherType, Other), Answer) :-
    maplist(paper_grain, [Value, Other], [Grain, OtherGrain]),
    grain_change(Grain, OtherGrain, Change),
    latest(paper_time_rule(Change, Type, OtherType, Relation)),
    (   Relation == no
    ->  Answer = no
    ;   values_compared(Relation, Value, Other, Answer)
    ).

grain_change(Grain, OtherGrain, Change) :-
    latest(granularity_order(Grains)),
    maplist(grain_place(Grains), [Grain, OtherGrain], [Place, OtherPlace]),
    compare(Order, Place, OtherPlace),
    order_change(Order, Change).

order_change(<, fine_to_coarse).
order_change(=, same).
order_change(>, coarse_to_fine).

grain_place(Grains, Grain, Place) :-
    (   nth1(Place, Grains, Grain)
    ->  true
    ;   length(Grains, Place)
    ).

paper_grain(interval(week, _, _, day), day_of_week) :- !.
paper_grain(interval(_, _, _, Own), Grain) :-
    (   listed_as(Own, Listed)
    ->  Grain = Listed
    ;   Grain = Own
    ).
paper_grain(duration(_, Unit, _), Unit).

listed_as(weekend, week).
listed_as(quarter, part_of_year).
listed_as(season,  part_of_year).
listed_as(half,    part_of_year).

values_compared(Relation, Value, Other, Answer) :-
    (   related(Relation, Value, Other)
    ->  Answer = yes
    ;   Answer = no
    ).

related(identity, interval(Frame, Start, End, _), interval(Frame, Start, End, _)).
related(included, Value, Other) :- surely_within(Value, Other).
related(include, Value, Other) :- surely_within(Other, Value).
related(include, Value, Other) :-
    Value = duration(_, _, _),
    Other = duration(Amount, Unit, _),
    (   duration_follows(Value, Other)
    ;   duration_follows(Value, duration(Amount, Unit, at_least))
    ).

tacte_proof:phrasing(times_compared(Time, Other, yes), ["the time ", Time, " entails ", Other]).
tacte_proof:phrasing(times_compared(Time, Other, no),
                     ["the time ", Time, " does not entail ", Other]).
tacte_proof:phrasing(default_reference_date(Year, Month, Day),
                     ["neither has a date, so both count from the default, ", time(Value)]) :-
    placed_day(Year, Month, Day, Value).
tacte_proof:phrasing(dated_as(Time, _, timed(_, _, _, Value)), [Time, " is ", time(Value)]).
tacte_proof:phrasing(grain_change(Grain, _, same), ["both have the granularity ", lemma(Grain)]).
tacte_proof:phrasing(grain_change(Grain, Other, fine_to_coarse),
                     ["the granularity ", lemma(Grain), " is finer than ", lemma(Other)]).
tacte_proof:phrasing(grain_change(Grain, Other, coarse_to_fine),
                     ["the granularity ", lemma(Grain), " is coarser than ", lemma(Other)]).
tacte_proof:phrasing(paper_time_rule(Change, Type, OtherType, Relation),
                     ["Table 1, ", lemma(Change), ", ", Type, " to ", OtherType, ": ", Relation]).
tacte_proof:phrasing(values_compared(Relation, Value, Other, Answer),
                     [time(Value), Link, time(Other)]) :-
    relation_words(Relation, Answer, Link).

relation_words(identity, yes, " is ").
relation_words(identity, no,  " is not ").
relation_words(included, yes, " is within ").
relation_words(included, no,  " is not within ").
relation_words(include,  yes, " includes ").
relation_words(include,  no,  " does not include ").

tacte_english:part_text(timed(_, _, _, Value), Text) :- part_text(time(Value), Text).
tacte_english:part_span(timed(First, Last, _, _), First, Last).
