:- module(tacte_time_wording, [value_text/2]).

/** <module> Time values in English

A phrasing quotes a value as time(Value), and an amount as amount(Number, Unit).
*/

:- use_module(conventions).
:- use_module(values).
:- use_module('../../english').

tacte_english:part_text(time(Value), Text) :- value_text(Value, Text).
tacte_english:part_text(amount(Amount, Unit), Text) :-
    value_text(duration(Amount, Unit, exact), Text).

%!  value_text(+Value, -Text) is det.
%   Value as a string, such as "5 January 2020".
value_text(Value, Text) :-
    once(phrase(value(Value), Parts)),
    atomic_list_concat(Parts, Atom),
    atom_string(Atom, Text).

value(interval(Frame, Start, End, Grain)) --> interval(Frame, Start, End, Grain).
value(zoned(Value, Zone)) --> value(Value), [' '], zone(Zone).
value(vague(Outer, Outer)) -->
    { Outer = interval(year, Start, End, _), frame_length(year, Length), End-Start >= Length },
    ['some time in an unknown year'].
value(vague(Outer, Outer)) --> ['some time in '], value(Outer).
value(vague(Nominal, _)) --> ['about '], value(Nominal).
value(duration(_, Unit, vague)) --> ['some '], unit(2, Unit).
value(duration(Amount, Unit, Bound)) --> bound(Bound), amount(Amount, Unit).
value(recurrence(1, week, weekdays, _)) --> ['every weekday'].
value(recurrence(1, month, nth(N, What), 1)) --> nth_day(N, What), [' of every month'].
value(recurrence(1, year, in(nth(N, What), month(Month)), 1)) -->
    { month_name(Month, Name) },
    nth_day(N, What), [' of every ', Name].
value(recurrence(1, Unit, Slot, 1)) -->
    { Slot \== none },
    ( { Unit == day } -> ['every day at '] ; ['every '] ),
    value(Slot).
value(recurrence(Amount, Unit, Slot, Frequency)) -->
    ( { Frequency == 1 } ; [Frequency, ' times '] ),
    ['every '],
    ( { Amount == 1 }, unit(1, Unit) ; amount(Amount, Unit) ),
    ( { Slot == none } ; [' ('], value(Slot), [')'] ).
value(reference(Side)) --> ['the ', Side].
value(_) --> ['an unknown time'].

zone(beside(Minutes, _)) --> zone(Minutes).
zone(0) --> ['UTC'].
zone(Minutes) -->
    { integer(Minutes), ( Minutes < 0 -> Sign = (-) ; Sign = (+) ), Seconds is abs(Minutes)*60 },
    ['UTC', Sign], clock(Seconds).
zone(american(Minutes)) -->
    { memberchk(Minutes-Name, [-300-'Eastern', -360-'Central', -420-'Mountain', -480-'Pacific']) },
    [Name, ' Time'].
zone(Name) --> ['(', Name, ')'].

nth_day(N, What) -->
    { What = weekday(Weekday) -> weekday_name(Weekday, Name) ; Name = What },
    ['the '], ( { N == last } -> [N] ; ordinal(N) ), [' ', Name].

bound(exact)     --> [].
bound(about)     --> ['about '].
bound(nearly)    --> ['nearly '].
bound(more_than) --> ['more than '].
bound(at_least)  --> ['at least '].
bound(less_than) --> ['less than '].
bound(at_most)   --> ['at most '].

amount(Amount, Unit) -->
    {   integer(Amount)
    ->  Shown = Amount
    ;   Shown is round(Amount*100) / 100.0
    },
    [Shown, ' '],
    unit(Amount, Unit).

unit(1, half) --> ['half-year'].
unit(1, business_day) --> ['business day'].
unit(1, Unit) --> [Unit].
unit(_, century) --> [centuries].
unit(_, millennium) --> [millennia].
unit(_, Unit) --> unit(1, Unit), [s].

interval(speech(Unit), Start, End, Grain) -->
    { Offset is floor(Start) },
    (   { End-Start =:= 1, Offset =:= Start }
    ->  offset(Offset, Unit)
    ;   { memberchk(Unit, [day, year]),
          in_frame(interval(speech(Unit), Start, End, Grain), Unit, Part)
        }
    ->  value(Part), [' '], offset(Offset, Unit)
    ;   { Last is ceiling(End)-1, Last > Offset }
    ->  offset(Offset, Unit), [' to '], offset(Last, Unit)
    ;   ['part of '], offset(Offset, Unit)
    ).
interval(calendar, Start, End, part_of_day) -->
    { part_of_day_hours(Part, From, To, _), Start mod 86400 =:= From*3600,
      End-Start =:= (To-From)*3600 },
    ['the ', Part, ' of '], period(day, calendar, Start).
interval(Frame, Start, End, Grain) -->
    { frame_zero(Frame, Zero), From is Zero+Start, To is Zero+End },
    (   { time_unit(Grain, _, _), period_at(Grain, From, interval(_, From, To, _)) }
    ->  period(Grain, Frame, From)
    ;   { covering_unit(From, To, Unit), Last is To-1 },
        period(Unit, Frame, From), [' to '],
        (   { Unit == minute }
        ->  clock(To)
        ;   period(Unit, Frame, Last)
        )
    ).

covering_unit(From, To, Unit) :-
    member(Unit, [year, month, day]),
    period_at(Unit, From, interval(_, From, _, _)),
    period_at(Unit, To, interval(_, To, _, _)),
    !.
covering_unit(From, To, day) :- To-From > 86400, !.
covering_unit(_, _, minute).

offset(-1, day) --> [yesterday].
offset(0, day)  --> [today].
offset(1, day)  --> [tomorrow].
offset(-1, Unit) --> ['last '], unit(1, Unit).
offset(0, Unit)  --> ['this '], unit(1, Unit).
offset(1, Unit)  --> ['next '], unit(1, Unit).
offset(Offset, Unit) --> { Offset < 0, Back is -Offset }, amount(Back, Unit), [' ago'].
offset(Offset, Unit) --> amount(Offset, Unit), [' from now'].

period(Grain, Frame, Second) -->
    { Day is Second div 86400, date_day(Date, Day) },
    period(Grain, Frame, Second, Date).

period(Grain, Frame, Second, _) -->
    { finer_grain(Grain, day) },
    clock(Second),
    (   { Grain == second }
    ->  { Seconds is Second mod 60 }, [:], two_digits(Seconds)
    ;   []
    ),
    ( { Frame == day } ; [' on '], period(day, Frame, Second) ).
period(day, week, Second, _) -->
    { value_weekday(interval(calendar, Second, _, _), Weekday), weekday_name(Weekday, Name) },
    [Name].
period(day, month, _, date(_, _, Day)) --> ['the '], ordinal(Day).
period(day, Frame, Second, date(_, _, Day)) --> [Day, ' '], period(month, Frame, Second).
period(week, Frame, Second, _) --> ['the week of '], period(day, Frame, Second).
period(month, Frame, _, date(Year, Month, _)) -->
    { month_name(Month, Name) },
    [Name],
    of_year(Frame, ' ', Year).
period(quarter, Frame, _, date(Year, Month, _)) -->
    { Quarter is (Month+2)//3 },
    ['the '], ordinal(Quarter), [' quarter'], of_year(Frame, ' of ', Year).
period(half, Frame, _, date(Year, Month, _)) -->
    { Half is (Month+5)//6 },
    ['the '], ordinal(Half), [' half'], of_year(Frame, ' of ', Year).
period(year, year, _, _) --> ['an unknown year'].
period(year, _, _, date(Year, _, _)) --> year(Year).
period(decade, _, _, date(Year, _, _)) --> { Year > 0 }, ['the ', Year, s].
period(Unit, _, _, date(Year, _, _)) -->
    { convert_amount(Year, year, Unit, Whole), Year >= 0, Nth is floor(Whole)+1 },
    ['the '], ordinal(Nth), [' ', Unit].
period(Unit, _, _, date(Year, _, _)) --> ['the ', Unit, ' from '], year(Year).

of_year(calendar, Link, Year) --> [Link], year(Year).
of_year(_, _, _) --> [].

year(Year) --> { Year < 1, Before is 1-Year }, [Before, ' BC'].
year(Year) --> [Year].

clock(Second) -->
    { Hour is Second mod 86400 // 3600, Minute is Second mod 3600 // 60 },
    two_digits(Hour), [:], two_digits(Minute).

two_digits(Number) --> ( { Number < 10 } -> [0, Number] ; [Number] ).

ordinal(Number) -->
    {   Number mod 100 // 10 =\= 1,
        Last is Number mod 10,
        nth1(Last, [st, nd, rd], Ending)
    ->  true
    ;   Ending = th
    },
    [Number, Ending].
