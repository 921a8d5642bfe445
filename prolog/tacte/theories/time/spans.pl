:- module(tacte_time_spans, [span_length/1, span_lengths/3, ages_between/3]).

/** <module> How long it is from one time to another */

:- use_module('../../rule_sets').
:- use_module(values).

:- editable span_length/1.

%!  span_length(?Counting) is nondet.
%   12 to 14 June lasts two days (`exclusive`), three (`inclusive`), or either (`range`).
span_length(range).

%!  span_lengths(+From, +To, -Durations) is semidet.
%   The lengths that the span may be said to have. A bare month, weekday or clock time that is
%   earlier than From is that of the next year, week or day.
span_lengths(From, To, Durations) :-
    on_one_line(From, To, Start, End),
    elapsed(Start, End, Amount, Unit),
    Amount > 0,
    latest(span_length(Counting)),
    findall(Duration,
            (   counted(Counting, Unit, Extra),
                Length is Amount+Extra,
                (   Unit == minute, Length mod 60 =:= 0
                ->  Hours is Length // 60, Duration = duration(Hours, hour, exact)
                ;   Duration = duration(Length, Unit, exact)
                ;   whole_months(Start, Length, Unit, Duration)
                )
            ),
            Durations).

counted(Counting, Unit, 0) :- once(( Counting \== inclusive ; finer_grain(Unit, day) )).
counted(Counting, Unit, 1) :- Counting \== exclusive, \+ finer_grain(Unit, day).

whole_months(Start, Days, day, duration(Months, month, exact)) :-
    Start = interval(Frame, _, _, _),
    memberchk(Frame, [calendar, year]),
    Months is round(Days/30.44),
    Months > 0,
    shifted_value(Start, Months, month, interval(_, Second, _, _)),
    shifted_value(Start, Days, day, interval(_, Second, _, _)).

on_one_line(From, To, Start, End) :-
    From = interval(Own, _, _, _),
    To = interval(Other, _, _, _),
    member(Frame, [Own, Other]),
    in_frame(From, Frame, Start),
    in_frame(To, Frame, Same),
    !,
    Start = interval(_, First, _, _),
    Same = interval(_, Last, Close, Grain),
    (   Last < First, frame_length(Frame, Turn)
    ->  (   Frame == year
        ->  shifted_value(Same, 12, month, End)
        ;   Later is Last+Turn, Stop is Close+Turn, End = interval(Frame, Later, Stop, Grain)
        )
    ;   End = Same
    ).

%!  ages_between(+Birth, +Time, -Ages) is semidet.
%   Who was born in Birth has one of these Ages in Time.
ages_between(interval(calendar, Born, BornBy, _), interval(calendar, From, To, _), Ages) :-
    full_years(BornBy-1, From, Youngest),
    full_years(Born, To-1, Oldest),
    Youngest >= 0,
    Oldest-Youngest =< 1,
    numlist(Youngest, Oldest, Ages).

full_years(From, To, Years) :-
    Start is From, End is To,
    value_date(interval(calendar, Start, _, _), date(Year, Month, Day)),
    value_date(interval(calendar, End, _, _), date(LaterYear, LaterMonth, LaterDay)),
    (   LaterMonth-LaterDay @< Month-Day
    ->  Years is LaterYear-Year-1
    ;   Years is LaterYear-Year
    ).
