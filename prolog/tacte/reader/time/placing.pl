:- module(tacte_time_placing,
          [term_needs/2, term_grain/2, placed/4, length_value/2, in_adjacent_week/4]).

/** <module> From the term of an expression to its value, given a reference

The tagger writes these terms. An Anchor is `speech`, `previous` or another term.

| period(Unit, FirstYear)         | 1984, the 1970s, the 19th century |
| abbreviated(Unit, Digits)       | '84, the '70s |
| early_year(Number)              | 479, which may be BC |
| step(Offset, Unit, Anchor)      | yesterday, next month, that year |
| shift(Sign, Length, Anchor)     | two days ago, a year later |
| bare(Slot), any(Slot)           | March; a Tuesday |
| step_slot(Offset, Slot, Anchor) | last March |
| in(Slot, Term)                  | March 1984, tomorrow morning |
| week_of(Term)                   | the week of 6 March |
| length(Amounts, Bound)          | 2 hours 30 minutes |
| window(Side, Length)            | the past three years |
| every(Length, Times)            | twice a week |
| every_slot(Cycles, Slots)       | every other Friday evening |
| every_nth(Slot, Month)          | the first Monday of each month, or of each March |
| reference(Side)                 | now, recently |
*/

:- use_module('../../theories/time/conventions').
:- use_module(slots).
:- use_module('../../theories/time/values').
:- use_module('../../proof').
:- use_module('../../rule_sets').

:- inlined placed/4, bare_near/4, stepped_slot/5, slot_within/3, in_adjacent_week/4.

%!  term_needs(+Term, -Need) is det.
%   What Term counts from: `nothing`, the time of `speech`, the `previous` time, the `era` of the
%   text, or for a bare slot whichever is nearer, slot(Slot).
term_needs(Term, Need) :-
    (   need(Term, Own)
    ->  Need = Own
    ;   Need = nothing
    ).

need(step(_, _, Anchor), Anchor).
need(step_slot(_, _, Anchor), Need) :- anchor_needs(Anchor, Need).
need(shift(_, _, Anchor), Need) :- anchor_needs(Anchor, Need).
need(window(_, _), speech).
need(bare(Slot), slot(Slot)).
need(abbreviated(_, _), era).
need(early_year(_), era).
need(in(_, Term), Need) :- need(Term, Need).
need(week_of(Term), Need) :- need(Term, Need).

anchor_needs(Anchor, Need) :-
    ( atom(Anchor) -> Need = Anchor ; need(Anchor, Need) ).

%!  term_grain(+Term, -Grain) is semidet.
%   Term is a point of time with this granularity.
term_grain(period(Unit, _), Unit).
term_grain(abbreviated(Unit, _), Unit).
term_grain(early_year(_), year).
term_grain(step(_, Unit, _), Unit).
term_grain(shift(_, Length, Anchor), Grain) :-
    (   term_grain(Anchor, Own)
    ->  Grain = Own
    ;   shift_grain(Length, Grain)
    ).
term_grain(bare(Slot), Grain) :- slot_grain(Slot, Grain).
term_grain(any(Slot), Grain) :- slot_grain(Slot, Grain).
term_grain(step_slot(_, Slot, _), Grain) :- slot_grain(Slot, Grain).
term_grain(in(Slot, _), Grain) :- slot_grain(Slot, Grain).
term_grain(week_of(_), week).

shift_grain(length(Amounts, _), Grain) :-
    last(Amounts, Amount-Unit),
    (   finer_grain(year, Unit)
    ->  Grain = year
    ;   Unit == business_day
    ->  Grain = day
    ;   \+ integer(Amount), memberchk(Unit-Finer, [year-month, week-day, hour-minute])
    ->  Grain = Finer
    ;   Grain = Unit
    ).

%!  placed(+Term, +Reference, +Side, -Value) is semidet.
%   Term has Value when it counts from Reference: a value, `now` for an unknown time of speech, or
%   `none`. A bare slot is looked for on this Side of it (see slot_near/4).
placed(period(Unit, Year), _, _, interval(calendar, Start, End, Unit)) :-
    convert_amount(1, Unit, year, Years),
    year_value(Year, interval(_, Start, _, _)),
    year_value(Year+Years, interval(_, End, _, _)).
placed(abbreviated(Unit, Digits), Reference, Side, Value) :-
    latest(two_digit_years(Back, Default)),
    (   value_date(Reference, date(Current, _, _))
    ->  ( Side == future -> First = Current ; First is Current-Back )
    ;   First = Default
    ),
    Year is First + (Digits-First) mod 100,
    placed(period(Unit, Year), none, Side, Value).
placed(early_year(Number), Reference, _, Value) :-
    (   value_date(Reference, date(Current, _, _)), Current < 1
    ->  year_value(1-Number, Value)
    ;   year_value(Number, Value)
    ).
placed(step(Offset, Unit, _), Reference, _, Value) :-
    period_of(Reference, Unit, Period),
    shifted_value(Period, Offset, Unit, Value).
placed(shift(Sign, Length, Anchor), Reference, Side, Value) :-
    (   atom(Anchor)
    ->  shift_grain(Length, Grain),
        period_of(Reference, Grain, Origin)
    ;   placed(Anchor, Reference, Side, Origin)
    ),
    Length = length(Amounts, _),
    foldl(moved(Sign), Amounts, Origin, Value).
placed(bare(Slot), Reference, Side, Value) :-
    (   bare_near(Slot, Reference, Side, Near)
    ->  Value = Near
    ;   bare_slot(Slot, Value)
    ).
placed(any(Slot), _, _, Value) :-
    bare_slot(Slot, Value).
placed(step_slot(Offset, Slot, Anchor), Reference, Side, Value) :-
    (   Offset == 0
    ->  current_slot(Slot, Reference, Side, Value)
    ;   compound(Anchor)
    ->  placed(Anchor, Reference, Side, Day),
        Day = interval(calendar, _, _, _),
        ( Offset < 0 -> Way = before ; Way = after ),
        bare_near(Slot, Day, Way, Value)
    ;   stepped_slot(Offset, Slot, Anchor, Reference, Value)
    ).
placed(in(Slot, Term), Reference, Side, Value) :-
    placed(Term, Reference, Side, Period),
    slot_within(Slot, Period, Value).
placed(week_of(Term), Reference, Side, Value) :-
    placed(Term, Reference, Side, Day),
    period_of(Day, week, Value).
placed(length(Amounts, Bound), _, _, Value) :-
    length_value(length(Amounts, Bound), Value).
placed(window(Side, Length), Reference, _, Value) :-
    window(Side, Length, Reference, Value).
placed(every(Length, Times), _, _, recurrence(Amount, Unit, none, Times)) :-
    length_value(Length, duration(Amount, Unit, exact)).
% "Every weekday" is each of five days, so it is not the span that holds them.
placed(every_slot(Cycles, [weekdays]), _, _, recurrence(Cycles, week, weekdays, 5)).
placed(every_slot(Cycles, [Slot|Finer]), _, _, recurrence(Cycles, Unit, Value, 1)) :-
    Slot \== weekdays,
    slot_cycle(Slot, Unit),
    bare_slot(Slot, Outer),
    foldl(slot_in, Finer, Outer, Value).
placed(every_nth(Slot, month), _, _, recurrence(1, month, Slot, 1)).
placed(every_nth(Slot, month(Month)), _, _, recurrence(1, year, in(Slot, month(Month)), 1)).
placed(reference(Side), _, _, reference(Side)).

moved(Sign, Amount-Unit, Value, Moved) :-
    Step is Sign*Amount,
    shifted_value(Value, Step, Unit, Moved).

% The Unit that holds a reference. In a coarser reference, it is some unknown one.
period_of(now, Unit, interval(speech(Unit), 0, 1, Unit)) :- !.
period_of(Reference, Unit, Period) :-
    outer_interval(Reference, interval(Frame, Start, End, Grain)),
    (   Grain == Unit
    ->  Period = Reference
    ;   enclosing(Frame, Unit, Start, Own),
        Own = interval(_, _, Close, _),
        End =< Close
    ->  Period = Own
    ;   finer_grain(Grain, Unit)
    ->  Frame == calendar,
        period_at(Unit, (Start+End)//2, Likely),
        period_at(Unit, Start, interval(_, From, _, _)),
        period_at(Unit, End-1, interval(_, _, To, _)),
        Period = vague(Likely, interval(calendar, From, To, Unit))
    ;   some_time_in(Reference, Unit, Period)
    ).

enclosing(speech(Unit), Unit, Start, interval(speech(Unit), Whole, Next, Unit)) :-
    !,
    Whole is floor(Start),
    Next is Whole+1.
enclosing(Frame, Unit, Start, Period) :-
    atom(Frame),
    ( Frame == calendar -> true ; Unit \== week, finer_grain(Unit, Frame) ),
    on_calendar(interval(Frame, Start, Start, Unit), interval(_, Second, _, _), _),
    period_at(Unit, Second, Model),
    off_calendar(Frame, Model, Period).

slot_within(Slot, vague(Nominal, Outer), Value) :-
    !,
    slot_grain(Slot, Grain),
    some_time_in(Outer, Grain, vague(Wide, Wide)),
    (   Nominal \== Outer, slot_in(Slot, Nominal, Likely)
    ->  Value = vague(Likely, Wide)
    ;   Value = vague(Wide, Wide)
    ).
slot_within(Slot, Period, Value) :-
    slot_in(Slot, Period, Value).

% A reference that is coarser than the slot's cycle does not say which turn is meant.
bare_near(Slot, Reference, Side, Value) :-
    nominal_interval(Reference, Nominal),
    Nominal = interval(Own, Start, End, Grain),
    slot_cycle(Slot, Cycle),
    \+ finer_grain(Cycle, Grain),
    frame_length(Cycle, Length),
    End-Start =< Length,
    (   Own == calendar
    ->  true
    ;   Own \= speech(_), finer_grain(Cycle, Own), Cycle \== week
    ),
    on_calendar(Nominal, Model, Frame),
    (   ( Side == within ; Grain == Cycle, \+ memberchk(Side, [before, after]) )
    ->  slot_in(Slot, Model, Placed)
    ;   slot_near(Slot, Model, Side, Placed)
    ),
    off_calendar(Frame, Placed, Value).

% "This February" is in this year, unless that is at odds with the tense.
current_slot(Slot, Reference, Side, Value) :-
    slot_cycle(Slot, Cycle),
    (   memberchk(Side, [past, future]), Cycle == week, bare_near(Slot, Reference, Side, Near)
    ->  Value = Near
    ;   Slot = season(_), Reference = interval(calendar, _, _, Grain), finer_grain(Grain, year),
        slot_near(Slot, Reference, past, Running),
        surely_within(Reference, Running)
    ->  Value = Running
    ;   period_of(Reference, Cycle, Period),
        slot_within(Slot, Period, Value)
    ).

stepped_slot(Offset, Slot, Anchor, Reference, Value) :-
    Reference = interval(calendar, _, _, _),
    (   Slot = weekday(Weekday),
        in_adjacent_week(Offset, Weekday, Anchor, Reference)
    ->  placed(in(Slot, step(Offset, week, speech)), Reference, nearest, Value)
    ;   ( Offset < 0 -> Side = before ; Side = after ),
        bare_near(Slot, Reference, Side, Value)
    ).

%!  in_adjacent_week(+Offset, +Weekday, +Anchor, +Reference) is semidet.
%   "Last" or "next" Weekday lies in the week before or after that of Reference. Nobody calls
%   yesterday "last Thursday".
in_adjacent_week(Offset, Weekday, Anchor, Reference) :-
    latest(weekday_steps(Reading)),
    (   Reading == spoken
    ->  Anchor == speech,
        value_weekday(Reference, Today),
        Weekday-Today =:= Offset
    ;   Reading == adjacent_week
    ).

% "The past three years" end now, and nobody counts them to the day.
window(Side, Length, Reference, vague(Nominal, Outer)) :-
    length_value(Length, Duration),
    Duration = duration(_, Unit, _),
    duration_range(Duration, Unit, Least, Most),
    Most \== inf,
    period_of(Reference, Unit, Current),
    reach(Side, Current, max(0, floor(Least)-1), Nominal),
    reach(Side, Current, ceiling(Most), Outer).

reach(past, Current, Steps, interval(Frame, Start, End, Unit)) :-
    Current = interval(Frame, _, End, Unit),
    Back is -Steps,
    shifted_value(Current, Back, Unit, interval(_, Start, _, _)).
reach(future, Current, Steps, interval(Frame, Start, End, Unit)) :-
    Current = interval(Frame, Start, _, Unit),
    Ahead is Steps,
    shifted_value(Current, Ahead, Unit, interval(_, _, End, _)).

%!  length_value(+Length, -Duration) is semidet.
%   A sum is counted in its last unit. Fails for one of both months and days.
length_value(length(Amounts, Written), duration(Total, Unit, Bound)) :-
    last(Amounts, _-Unit),
    foldl(add_amount(Unit), Amounts, 0, Total),
    (   Written == loose
    ->  Bound = about
    ;   Bound = Written
    ).

add_amount(Unit, Amount-Own, Sum, Total) :-
    convert_amount(Amount, Own, Unit, Converted),
    Total is Sum+Converted.
