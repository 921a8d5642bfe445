:- module(tacte_paper_times,
          [ paper_time/2,
            paper_time_entails/2,
            paper_time_rule/4
          ]).

/** <module> Times as the first paper has them, and its Table 1

A time is timed(First, Last, Type, Value), written from word First to word Last. Type is `point`,
or `duration` for a range or a length. Value is the tagger's best guess.
*/

:- use_module('../english').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/time/anchoring').
:- use_module('../reader/time/expressions').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').
:- use_module('../theories/time/tables').

:- editable paper_time_rule/4.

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

%!  paper_time(+Doc, -Time) is nondet.
%   The points and durations of Doc, in order.
paper_time(Doc, Time) :-
    memo(Doc, time_of(Doc, Time)).

time_of(Doc, timed(First, Last, Type, Value)) :-
    time_in(Doc, Mention),
    \+ time_range(_, Mention),
    time_mention(Mention, First, Own),
    guessed_value(Doc, Mention, Guess),
    (   time_range(Mention, End),
        time_mention(End, _, Last),
        guessed_value(Doc, End, interval(Frame, _, To, _)),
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

guessed_value(Doc, Mention, Value) :-
    likely_value(Mention, Likely),
    (   time_expression(Mention, _, _, step_slot(-1, weekday(_), _), _),
        speech_time(Doc, Today),
        same_week(Likely, Today)
    ->  shifted_value(Likely, -7, day, Value)      % "last Wednesday" is that of last week
    ;   nominal_interval(Likely, Interval)
    ->  Value = Interval
    ;   Value = Likely
    ).

same_week(interval(calendar, Second, _, _), Today) :-
    period_at(week, Second, Week),
    surely_within(Today, Week).

%!  paper_time_entails(+TextTime, +HypothesisTime) is semidet.
%   Table 1 lets the second time follow from the first.
paper_time_entails(timed(_, _, Type, Value), timed(_, _, OtherType, Other)) :-
    grain_change(Value, Other, Change),
    latest(paper_time_rule(Change, Type, OtherType, Relation)),
    related(Relation, Value, Other),
    !.

grain_change(Value, Other, Change) :-
    latest(granularity_order(Grains)),
    maplist(grain_place(Grains), [Value, Other], [Place, OtherPlace]),
    compare(Order, Place, OtherPlace),
    order_change(Order, Change).

order_change(<, fine_to_coarse).
order_change(=, same).
order_change(>, coarse_to_fine).

grain_place(Grains, Value, Place) :-
    once(paper_grain(Value, Grain)),
    (   nth1(Place, Grains, Grain)
    ->  true
    ;   length(Grains, Place)
    ).

paper_grain(interval(week, _, _, day), day_of_week).
paper_grain(interval(_, _, _, weekend), week).
paper_grain(interval(_, _, _, Grain), part_of_year) :- memberchk(Grain, [quarter, season, half]).
paper_grain(interval(_, _, _, Grain), Grain).
paper_grain(duration(_, Unit, _), Unit).

related(identity, interval(Frame, Start, End, _), interval(Frame, Start, End, _)).
related(included, Value, Other) :- surely_within(Value, Other).
related(include, Value, Other) :- surely_within(Other, Value).
related(include, Value, Other) :-
    Value = duration(_, _, _),
    Other = duration(Amount, Unit, _),
    (   duration_follows(Value, Other)
    ;   duration_follows(Value, duration(Amount, Unit, at_least))
    ).

tacte_english:part_text(timed(_, _, _, Value), Text) :- part_text(time(Value), Text).
tacte_english:part_span(timed(First, Last, _, _), First, Last).
