:- module(tacte_time_hedges, [hedged_value/5, loosely_meant/4]).

/** <module> How much room a time leaves

"Summer", "the early 1990s", "fiscal 2020" and "about a year ago" are ranges. A proof needs all of
the range inside, and a clash all of it outside.
*/

:- use_module(anchoring).
:- use_module('../../theories/time/conventions').
:- use_module(fiscal).
:- use_module(placing).
:- use_module(slots).
:- use_module(tense).
:- use_module('../../../../ontology/anchoring').
:- use_module('../../theories/time/values').
:- use_module('../../rule_sets').
:- use_module('../../text').

:- editable hedge_margin/3, round_year_margin/2, phase_span/3, holiday_season/2.

%!  hedge_margin(?Grain, ?Amount, ?Unit) is nondet.
%   A time of this Grain after "about" or "around" may be off by Amount of Unit.
hedge_margin(second,  1,  minute).
hedge_margin(minute,  45, minute).
hedge_margin(day,     5,  day).
hedge_margin(week,    2,  week).
hedge_margin(month,   2,  month).
hedge_margin(year,    10, year).
hedge_margin(decade,  1,  decade).
hedge_margin(century, 50, year).

%!  round_year_margin(?Multiple, ?Years) is nondet.
%   Before 1800, a year after "about" that is such a Multiple may be off by so many Years.
round_year_margin(1000, 250).
round_year_margin(100,  50).
round_year_margin(50,   25).

%!  phase_span(?Phase, ?Usual, ?Widest) is nondet.
%   The part of a period that "early", "mid", "late" or "the end of" surely covers, and all that it
%   may cover.
phase_span(start,   0-3r10,     0-1r2).
phase_span(middle,  2r5-3r5,    1r5-4r5).
phase_span(end,     7r10-1,     1r2-1).
phase_span(opening, 0-1r12,     0-1r3).
phase_span(closing, 11r12-1,    2r3-1).
phase_span(half(1), 0-49r100,   0-51r100).
phase_span(half(2), 51r100-1,   49r100-1).

%!  holiday_season(?Name, ?Days) is nondet.
%   The name of this holiday is also used for so many days before and after it.
holiday_season('Christmas',    7).
holiday_season('Easter',       7).
holiday_season('Thanksgiving', 3).

%!  hedged_value(+Term, +Marks, +Time, +Plain, -Value) is semidet.
%   Value is Plain with the room that its grain and its marks leave. Fails when the words say more
%   than a value can hold, as "three more years" does.
hedged_value(Term, Marks, Time, Plain, Value) :-
    \+ memberchk(qualified, Marks),
    loose(Term, Plain, Loose),
    foldl(marked(Time), Marks, Loose, Value).

loose(shift(Sign, length(Amounts, Bound), _), Plain, Value) :-
    Bound \== exact,
    !,
    last(Amounts, Amount-Unit),
    length_value(length(Amounts, Bound), Duration),
    duration_range(Duration, Unit, Least, Most),
    Most \== inf,
    Near is Sign * floor(Least-Amount),
    Far is Sign * ceiling(Most-Amount),
    stretched(Plain, min(Near, Far), max(Near, Far), Unit, Outer),
    (   memberchk(Bound, [about, nearly])
    ->  nominal_interval(Plain, Nominal),
        Value = vague(Nominal, Outer)
    ;   Value = vague(Outer, Outer)
    ).
loose(length(_, loose), duration(_, Unit, _), duration(2, Unit, vague)) :- !.
loose(_, Plain, vague(Plain, Outer)) :-
    Plain = interval(_, _, _, season),
    !,
    season_room(Plain, Outer).
loose(Term, Plain, vague(Plain, Outer)) :-
    Plain = interval(_, _, _, part_of_day),
    arg(1, Term, part_of_day(Part)),
    !,
    latest(part_of_day_hours(Part, From, To, Earliest-Latest)),
    % "Friday night" is on Friday, however late it gets.
    ( Term = bare(_) -> Until = Latest ; Until is min(24, Latest) ),
    stretched(Plain, Earliest-From, Until-To, hour, Outer).
loose(in(clock(24, 0, _), _), Plain, vague(Day, Day)) :-
    !,
    % Midnight on Friday may be at either end of it.
    stretched(Plain, -1440, -1, minute, Day).
loose(step_slot(-1, Slot, speech), unresolved, vague(Bare, Bare)) :-
    !,
    bare_slot(Slot, Usual),
    loose(bare(Slot), Usual, Loose),
    outer_interval(Loose, Bare).
loose(_, Value, Value).

% A text seldom says which hemisphere it speaks of, so a season clashes with no month of its year.
season_room(Season, Outer) :-
    on_calendar(Season, interval(_, Start, End, _), Frame),
    period_at(year, Start, interval(_, NewYear, NextYear, _)),
    (   End > NextYear
    ->  From is NewYear - 31*86400,
        To is End + 31*86400
    ;   From = NewYear,
        To = NextYear
    ),
    off_calendar(Frame, interval(calendar, From, To, season), Outer).

marked(_, about, Value, vague(Nominal, Outer)) :-
    !,
    nominal_interval(Value, Nominal),
    Nominal = interval(_, _, _, Grain),
    (   round_year(Nominal, Amount)
    ->  Unit = year
    ;   latest(hedge_margin(Grain, Amount, Unit))
    ->  true
    ;   time_unit(Grain, _, _),
        Amount-Unit = 1-Grain
    ),
    stretched(Value, -Amount, Amount, Unit, Outer).
marked(Time, fiscal, Value, Fiscal) :-
    !,
    (   fiscal_period(Time, Value, _, Known)
    ->  Fiscal = Known
    ;   stretched(Value, -12, 11, month, Outer),
        Fiscal = vague(Outer, Outer)
    ).
marked(Time, phase(Phase), Value, Part) :-
    !,
    phase(Phase, Time, Value, Part).
marked(_, _, Value, Value).

round_year(Value, Margin) :-
    Value = interval(calendar, _, _, year),
    value_date(Value, date(Year, _, _)),
    Year < 1800,
    ( Year < 1 -> Written is 1-Year ; Written = Year ),
    aggregate_all(max(Years), ( round_year_margin(Step, Years), Written mod Step =:= 0 ), Margin).

phase(Phase, _, interval(Frame, Start, End, Grain), vague(Nominal, Outer)) :-
    latest(phase_span(Phase, Usual, Widest)),
    !,
    portion(Usual, interval(Frame, Start, End, Grain), Nominal),
    portion(Widest, interval(Frame, Start, End, Grain), Outer).
phase(Phase, _, vague(Whole, Outer), vague(Nominal, Outer)) :-
    Whole \== Outer,
    latest(phase_span(Phase, Usual, _)),
    !,
    portion(Usual, Whole, Nominal).
phase(Phase, Time, Value, vague(Outer, Outer)) :-
    outer_interval(Value, Whole),
    Whole = interval(Frame, Start, End, Grain),
    document_of(Time, Doc),
    speech_time(Doc, Now),
    (   anchoring(Time, speech(_), _, _),
        Now = interval(Frame, From, To, _),
        allen(Now, during, Whole)
    ->  memberchk(Phase-Outer, [ earlier-interval(Frame, Start, To, Grain),
                                 later-interval(Frame, From, End, Grain) ])
    ;   memberchk(Phase-Span, [earlier-(0-999r1000), later-(1r1000-1)]),
        portion(Span, Whole, Outer)
    ).

portion(Low-High, interval(Frame, Start, End, Grain), interval(Frame, From, To, Grain)) :-
    Opening is Start + rationalize(Low)*(End-Start),
    Closing is Start + rationalize(High)*(End-Start),
    (   Frame = speech(_)
    ->  From = Opening,
        To = Closing
    ;   ( End-Start > 7*86400 -> Step = 86400 ; Step = 1 ),
        From is floor(Opening rdiv Step) * Step,
        To is ceiling(Closing rdiv Step) * Step
    ).

% Outer is all that Value may cover, with its start and its end moved by these amounts.
stretched(Value, Back, Ahead, Unit, interval(Frame, From, To, Grain)) :-
    outer_interval(Value, Whole),
    Whole = interval(Frame, _, _, Grain),
    Earlier is Back,
    Later is Ahead,
    shifted_value(Whole, Earlier, Unit, First),
    shifted_value(Whole, Later, Unit, Last),
    shifted_edges(First, From, _),
    shifted_edges(Last, _, To).

shifted_edges(Value, Start, End) :-
    outer_interval(Value, interval(_, Start, End, _)).

%!  loosely_meant(+Term, +Time, +Value, -Outer) is semidet.
%   People also use Term for times beside its Value, anywhere in Outer. "Two years ago" is said of
%   25 months in January, "next Friday" of two Fridays, and "Christmas" of Boxing Day.
loosely_meant(shift(_, length([_-week], exact), Anchor), Time, Value, Outer) :-
    atom(Anchor),
    \+ ( word_before_time(Time, Adverb), exact_adverb(Adverb) ),
    stretched(Value, -3, 3, day, Outer).
loosely_meant(shift(Sign, length([Amount-Unit], exact), Anchor), Time, Value, Outer) :-
    atom(Anchor),
    memberchk(Unit-Margin, [month-(7-day), year-(3-month)]),
    anchoring(Time, Source, _, _),
    reference_of(Source, likely_value, Reference),
    Reference = interval(calendar, _, _, Grain),
    finer_grain(Grain, Unit),
    Step is Sign*Amount,
    shifted_value(Reference, Step, Unit, Exact),
    Margin = Room-Of,
    stretched(Exact, -Room, Room, Of, interval(_, From, To, _)),
    Value = interval(calendar, Start, End, Own),
    ( From < Start ; To > End ),
    Earliest is min(From, Start),
    Latest is max(To, End),
    Outer = interval(calendar, Earliest, Latest, Own).
loosely_meant(step_slot(Offset, weekday(Weekday), Anchor), Time, Value, Outer) :-
    atom(Anchor),
    Offset \== 0,
    anchoring(Time, Source, _, _),
    reference_of(Source, likely_value, Reference),
    Reference = interval(calendar, _, _, _),
    value_weekday(Reference, Today),
    sign(Weekday-Today) =:= Offset,
    (   in_adjacent_week(Offset, Weekday, Anchor, Reference)
    ->  Days is -7*Offset
    ;   Days is 7*Offset
    ),
    stretched(Value, min(0, Days), max(0, Days), day, Outer).
loosely_meant(step_slot(Offset, Slot, _), Time, Value, Outer) :-
    Offset \== 0,
    slot_cycle(Slot, year),
    anchoring(Time, Source, _, _),
    reference_of(Source, likely_value, Reference),
    value_date(Reference, date(Year, _, _)),
    value_date(Value, date(Year, _, _)),
    stretched(Value, min(0, Offset), max(0, Offset), year, Outer).
loosely_meant(Term, Time, Value, Outer) :-
    term_needs(Term, era),
    anchoring(Time, speech(_), _, _),
    sub_term(abbreviated(_, _), Term),
    stretched(Value, -100, 0, year, Outer).
% "Saturday night" runs on into Sunday.
loosely_meant(Term, _, Value, Outer) :-
    Term \= bare(_),
    arg(1, Term, part_of_day(night)),
    outer_interval(Value, Night),
    stretched(Night, 0, 6, hour, Outer).
loosely_meant(Term, _, Value, Outer) :-
    member(Place, [1, 2]),
    arg(Place, Term, holiday(Name)),
    latest(holiday_season(Name, Days)),
    stretched(Value, -Days, Days, day, Outer).
