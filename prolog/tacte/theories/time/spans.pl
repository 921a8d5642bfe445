:- module(tacte_time_spans,
          [ span_length/1, span_lengths/3, span_gives/2, lengths_clash/2, lengths_total/2,
            ages_between/3, age_span/3
          ]).

/** <module> How long it is from one time to another

span(From, To, Counting) is the length between two times. Counting is that of span_length/1,
`usual` for whichever it says, or `elapsed` for the distance between two events.
*/

:- use_module('../../proof').
:- use_module('../../rule_sets').
:- use_module(values).

:- editable span_length/1.
:- inlined span_gives/2, lengths_clash/2, measured/4.

%!  span_length(?Counting) is nondet.
%   12 to 14 June lasts two days (`exclusive`), three (`inclusive`), or either (`range`).
span_length(range).

tacte_proof:phrasing(span_length(Counting), ["a span is counted ", Words]) :-
    memberchk(Counting-Words,
              [ range-"with or without one of its ends", inclusive-"with both its ends",
                                exclusive-"from its start up to its end" ]).

%!  span_lengths(+From, +To, -Durations) is semidet.
%   The lengths that the span may be said to have. A bare month, weekday or clock time that is
%   earlier than From is that of the next year, week or day.
span_lengths(From, To, Durations) :-
    measured(span(From, To, usual), Start, Unit, Amounts),
    findall(Duration, said_as(Start, Unit, Amounts, Duration), Durations).

% Amounts is exactly(Amount), or about(Amount, Others): Amount by the calendar, give or take a Unit.
measured(span(From, To, Written), Start, Unit, Amounts) :-
    on_one_clock(From, To, Near, Far),
    maplist(its_day, [Near, Far], [Opening, Closing]),
    on_one_line(Opening, Closing, Start, End),
    elapsed(Start, End, Amount, Unit),
    More is Amount+1,
    (   finer_grain(Unit, day)
    ->  Amount > 0, Amounts = exactly(Amount)
    ;   Written == elapsed
    ->  Amount > 0,
        ( Unit == day -> Amounts = exactly(Amount) ; Amounts = about(Amount, []) )
    ;   Amount > 0,
        ( Written == usual -> latest(span_length(Counting)) ; Counting = Written ),
        memberchk(Counting-Amounts,
                  [exclusive-exactly(Amount), inclusive-exactly(More), range-about(Amount, [More])])
    ).

% A length from "the morning of 1 March" is counted in days.
its_day(Value, Day) :-
    (   Value = vague(interval(Frame, Start, End, part_of_day), _), Frame \== day, atom(Frame),
        From is Start div 86400 * 86400, To is From+86400, End =< To
    ->  Day = interval(Frame, From, To, day)
    ;   Day = Value
    ).

said_as(Start, Unit, Amounts, Duration) :-
    ( Amounts = exactly(Amount) ; Amounts = about(First, Others), member(Amount, [First|Others]) ),
    (   Unit == minute, Amount mod 60 =:= 0
    ->  Hours is Amount // 60, Duration = duration(Hours, hour, exact)
    ;   Duration = duration(Amount, Unit, exact)
    ;   whole_months(Start, Amount, Unit, Duration)
    ).

% The two bounds within which the length lies.
limits(Unit, exactly(Amount), [duration(Amount, Unit, exact)]).
limits(Unit, about(Amount, Others),
       [duration(Least, Unit, more_than), duration(Most, Unit, Bound)]) :-
    Least is Amount-1, Most is Amount+1,
    ( Others == [] -> Bound = less_than ; Bound = at_most ).

%!  span_gives(+Span, +Duration) is semidet.
%   What fills Span lasts Duration: however it is counted, or by one count that is assumed.
span_gives(Span, Claimed) :-
    measured(Span, Start, Unit, Amounts),
    limits(Unit, Amounts, Limits),
    Span = span(From, To, _),
    (   member(Limit, Limits), duration_follows(Limit, Claimed)
    ->  comes_to(From, To, Limit)
    ;   Claimed = duration(_, _, Bound), said_as(Start, Unit, Amounts, Length),
        (   Bound == at_least -> Unit == day, Length = duration(_, month, _)
        ;   memberchk(Bound, [exact, about, nearly])
        ),
        (   duration_follows(Length, Claimed)
        ->  ( Amounts = exactly(_) -> comes_to(From, To, Length)
            ; assume(counted_as(From, To, Length)) )
        ;   just_over(Length, Claimed),
            assume(counted_as(From, To, Claimed))
        )
    ->  true
    ).

% Eight years and a month is called eight years.
just_over(Length, duration(Years, year, exact)) :-
    duration_range(Length, year, Least, Most),
    Most >= Years, Least < Years + min(1r4, Years rdiv 10).

comes_to(_, _, _).

tacte_proof:phrasing(comes_to(From, To, Length),
                     ["from ", time(From), " to ", time(To), " is ", time(Length)]).
tacte_proof:phrasing(counted_as(From, To, Length),
                     ["from ", time(From), " to ", time(To), " is counted as ", time(Length)]).

%!  lengths_clash(+Length, +Other) is semidet.
%   Nothing has both lengths, even when one is rounded. One of them may be a span.
lengths_clash(Length, Other) :-
    (   Length = span(From, To, _), Other = duration(_, _, _)
    ->  measured(Length, _, Unit, Amounts),
        limits(Unit, Amounts, Limits),
        \+ ( Amounts = about(Amount, _), Unit \== day, Other = duration(_, _, exact),
             duration_range(Other, Unit, Least, Most), Most >= Amount-1, Least =< Amount+1 ),
        \+ ( arg(1, Amounts, Amount), rounds_to(duration(Amount, Unit, exact), Other) ),
        once(( member(Limit, Limits), lengths_clash(Limit, Other) )),
        comes_to(From, To, Limit)
    ;   Length = duration(_, _, _), Other = span(_, _, _)
    ->  lengths_clash(Other, Length)
    ;   Length = duration(_, _, _), Other = duration(_, _, _),
        durations_clash(Length, Other),
        \+ rounds_to(Length, Other), \+ rounds_to(Other, Length)
    ).

% 64 days may be called "2 months".
rounds_to(duration(Amount, Unit, exact), duration(Rounded, Coarser, exact)) :-
    finer_grain(Unit, Coarser), integer(Rounded),
    duration_range(duration(Amount, Unit, exact), Coarser, Least, Most),
    (   finer_grain(year, Coarser) -> Most > Rounded - 3r20
    ;   Most > max(2r3, Rounded - 1r2)
    ),
    Least < Rounded+1.

%!  lengths_total(+Durations, -Total) is semidet.
%   The sum of exact Durations, in the finest of their units. Days and months have none.
lengths_total([First|Others], Total) :-
    foldl(add_length, Others, First, Total).

add_length(duration(Amount, Unit, exact), duration(Before, Own, exact),
           duration(Sum, Finer, exact)) :-
    ( finer_grain(Unit, Own) -> Finer = Unit ; Finer = Own ),
    convert_amount(Amount, Unit, Finer, One),
    convert_amount(Before, Own, Finer, Other),
    Sum is One+Other.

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
%   Who was born in Birth has one of these Ages in Time, which are one or two.
ages_between(Birth, Time, Ages) :-
    age_span(Birth, Time, years(Youngest, Oldest)),
    Oldest-Youngest =< 1,
    numlist(Youngest, Oldest, Ages).

%!  age_span(+Birth, +Time, -Age) is semidet.
%   Who was born in Birth is of this Age, which is years(Youngest, Oldest), all through Time.
age_span(Birth, Time, years(Youngest, Oldest)) :-
    outer_interval(Birth, interval(calendar, Born, BornBy, _)),
    outer_interval(Time, interval(calendar, From, To, _)),
    full_years(BornBy-1, From, Youngest),
    full_years(Born, To-1, Oldest),
    Youngest >= 0.

tacte_proof:phrasing(age_span(Birth, Time, years(Youngest, Oldest)),
                     ["from ", time(Birth), " to ", time(Time), " is ", Years, " full years"]) :-
    (   Youngest =:= Oldest -> Years = Youngest ; Years = [Youngest, " to ", Oldest] ).

full_years(From, To, Years) :-
    Start is From, End is To,
    value_date(interval(calendar, Start, _, _), date(Year, Month, Day)),
    value_date(interval(calendar, End, _, _), date(LaterYear, LaterMonth, LaterDay)),
    (   LaterMonth-LaterDay @< Month-Day
    ->  Years is LaterYear-Year-1
    ;   Years is LaterYear-Year
    ).
