:- module(tacte_timex, [timex/2, document_timexes/2]).

/** <module> Times as TIMEX3

A tag gives the likely value of a time, with X for each digit that the text leaves open.
*/

:- use_module(anchoring).
:- use_module(expressions).
:- use_module(fiscal).
:- use_module(mentions).
:- use_module(placing).
:- use_module(slots).
:- use_module('../../theories/time/values').
:- use_module('../../text').

%!  document_timexes(+Doc, -Dict) is det.
%   The `times` of Doc in order, the `ranges` between them, and its `date` or null.
document_timexes(Doc, _{times: Times, ranges: Ranges, date: Date}) :-
    findall(Time, time_of_document(Doc, Time), All),
    maplist(timex, All, Times),
    findall(Range, ( member(From, All), range_timex(From, Range) ), Ranges),
    speech_time(Doc, Now),
    (   Now = interval(calendar, _, _, Grain)
    ->  codes_string(point(Grain, none, Now), Date)
    ;   Date = null
    ).

%!  timex(+Time, -Attributes) is det.
%   The TIMEX3 attributes of Time as a dict, with when it `begins` and `ends` if it is on the
%   calendar.
timex(Time, Attributes) :-
    time_expression(Time, _, _, Written, Marks),
    likely_value(Time, Likely),
    (   memberchk(twelve_hour, Marks), in_the_afternoon(Written, Likely, Term, Value)
    ->  true
    ;   memberchk(fiscal, Marks), fiscal_period(Time, Likely, Named, _)
    ->  Term-Value = Written-Named
    ;   same_quarter(Time, Written, Quarter)
    ->  Term-Value = step(-4, quarter, previous)-Quarter
    ;   Term-Value = Written-Likely
    ),
    (   memberchk(nowadays, Marks)
    ->  Type-Text = 'DATE'-side(present)
    ;   once(typed(Term, Value, Type, Text))
    ),
    codes_string(Text, String),
    findall(Name-Found, attribute(Name, Time, Term, Marks, Value, Found), Pairs),
    sort(1, @<, Pairs, Unique),
    dict_pairs(Attributes, _, [type-Type, value-String|Unique]).

% In a report on a quarter, the amount of "a year ago" is that of the same quarter.
same_quarter(Time, shift(-1, length([1-year], exact), Anchor), Value) :-
    atom(Anchor),
    time_head(Time, Head),
    sentence_of(Head, First),
    once(( between(First, Head, Word), pos(Word, num), Word < Head-1 )),
    between(1, 12, Back),
    Other is Time-Back,
    time_term(Other, Term),
    ( Term = bare(quarter(_)) ; Term = step(_, quarter, speech) ),
    likely_value(Other, Quarter),
    !,
    shifted_value(Quarter, -1, year, Value).

% Few things are fixed for the small hours, so "tomorrow at 3" is likely after noon.
in_the_afternoon(Term, Value, Later, Shifted) :-
    Term =.. [Name, clock(Hour, Minute, none)|Day],
    Hour < 6,
    shifted_value(Value, 12, hour, Shifted),
    Afternoon is Hour+12,
    Later =.. [Name, clock(Afternoon, Minute, none)|Day].

codes_string(Grammar, String) :-
    once(phrase(Grammar, Parts)),
    atomic_list_concat(Parts, Atom),
    atom_string(Atom, String).

typed(reference(Side), _, 'DATE', side(Side)).
typed(length(Amounts, Bound), _, 'DURATION', duration(length(Amounts, Bound))).
typed(window(_, Length), _, 'DURATION', duration(Length)).
typed(every(Length, _), _, 'SET', duration(Length)).
typed(every_slot(_, Slots), Value, 'SET', point(Grain, Name, Turn)) :-
    last(Slots, Name),
    slot_grain(Name, Grain),
    ( Value = recurrence(_, _, Turn, _) -> true ; Turn = unresolved ).
typed(every_nth(nth(N, What), Month), _, 'SET', nth_day(N, What, Month)).
typed(shift(Sign, length(_, Bound), _), Value, 'DATE', side(Side)) :-
    (   Bound == vague
    ;   value_date(Value, date(Year, _, _)), abs(Year) > 9998
    ),
    ( Sign < 0 -> Side = past ; Side = future ).
typed(Term, Value, Type, point(Grain, Name, Value)) :-
    term_grain(Term, Grain),
    (   member(Place, [1, 2]), arg(Place, Term, Name), slot_grain(Name, _)
    ->  true
    ;   Name = none
    ),
    ( finer_grain(Grain, day) -> Type = 'TIME' ; Type = 'DATE' ).

attribute(mod, _, Term, Marks, _, Mod) :-
    (   member(Mark, Marks)
    ;   sub_term(length(_, Bound), Term),
        ( Term = shift(Sign, _, _) -> Mark = Sign*Bound ; Mark = Bound )
    ),
    mod(Mark, Mod).
attribute(quant, _, _, Marks, _, Quant) :-
    memberchk(quant(Word), Marks),
    upcase_atom(Word, Quant).
attribute(freq, _, every(_, Times), _, _, Freq) :-
    Times > 1,
    integer(Times),
    atom_concat(Times, 'X', Freq).
attribute(freq, _, every_slot(2, [Slot|_]), _, _, Freq) :-
    slot_cycle(Slot, Unit),
    codes_string(duration(length([2-Unit], exact)), Freq).
attribute(freq, _, every_nth(_, Month), _, _, Freq) :-
    ( Month == month -> Freq = 'P1M' ; Freq = 'P1Y' ).
attribute(guessed, Time, Term, Marks, _, true) :-
    term_grain(Term, _),
    \+ memberchk(nowadays, Marks),
    time_guessed(Time).
attribute(zone, _, _, Marks, Value, Zone) :-
    memberchk(zone(Named), Marks),
    zone_offset(Named, Value, Minutes),
    ( Minutes < 0 -> Sign = (-) ; Sign = (+) ),
    Size is abs(Minutes),
    codes_string(([Sign], digits(2, Size//60), [:], digits(2, Size mod 60)), Zone).
attribute(Name, Time, Term, _, Value, Id) :-
    Value \== unresolved,
    \+ ( term_needs(Term, slot(_)), \+ nominal_interval(Value, interval(calendar, _, _, _)) ),
    anchoring(Time, Source, _, _),
    source_id(Source, Id),
    (   Term = window(past, _)
    ->  Name = end_point
    ;   Term = window(future, _)
    ->  Name = begin_point
    ;   Name = anchor
    ).
attribute(Name, Time, Term, Marks, Value, Moment) :-
    \+ memberchk(nowadays, Marks),
    (   memberchk(fiscal, Marks)
    ->  fiscal_period(Time, Value, _, Period)
    ;   Period = Value
    ),
    Period = interval(calendar, Start, End, _),
    term_grain(Term, _),
    Term \= shift(_, length(_, vague), _),
    member(Name-Second, [begins-Start, ends-End]),
    codes_string(moment(Second), Moment).

mod(about,            'APPROX').
mod(loose,            'APPROX').
mod(phase(start),     'START').
mod(phase(opening),   'START').
mod(phase(earlier),   'START').
mod(phase(half(1)),   'START').
mod(phase(middle),    'MID').
mod(phase(end),       'END').
mod(phase(closing),   'END').
mod(phase(later),     'END').
mod(phase(half(2)),   'END').
mod(pre,              'BEFORE').
mod(post,             'AFTER').
mod(more_than,        'MORE_THAN').
mod(less_than,        'LESS_THAN').
mod(nearly,           'LESS_THAN').
mod(at_least,         'EQUAL_OR_MORE').
mod(at_most,          'EQUAL_OR_LESS').
mod(_*about,          'APPROX').
mod(_*loose,          'APPROX').
mod(Sign*nearly,      Mod) :- mod(Sign*less_than, Mod).
mod(Sign*more_than,   Mod) :- ( Sign < 0 -> Mod = 'BEFORE' ; Mod = 'AFTER' ).
mod(Sign*less_than,   Mod) :- ( Sign < 0 -> Mod = 'AFTER' ; Mod = 'BEFORE' ).
mod(Sign*at_least,    Mod) :- ( Sign < 0 -> Mod = 'ON_OR_BEFORE' ; Mod = 'ON_OR_AFTER' ).
mod(Sign*at_most,     Mod) :- ( Sign < 0 -> Mod = 'ON_OR_AFTER' ; Mod = 'ON_OR_BEFORE' ).

source_id(speech(Doc), t0) :-
    speech_time(Doc, interval(calendar, _, _, _)).
source_id(time(Time), Id) :-
    document_of(Time, Doc),
    time_number(Time, Doc, Number),
    atom_concat(t, Number, Id).

range_timex(From, _{value: Value, begin_point: Begin, end_point: End}) :-
    time_range(From, To),
    likely_value(From, Opening),
    likely_value(To, Closing),
    elapsed(Opening, Closing, Amount, Unit),
    Amount > 0,
    codes_string(duration(length([Amount-Unit], exact)), Value),
    source_id(time(From), Begin),
    source_id(time(To), End).

moment(Second) -->
    { Fields = fields([year, month, day, clock], Second), known(year, Fields, Year) },
    ( { Year < 0 } -> [-] ; [] ),
    digits(4, abs(Year)), [-], field(month, Fields), [-], field(day, Fields),
    clock(second, none, Fields).

nth_day(_, weekday(Weekday), _) --> ['XXXX-WXX-', Weekday].
nth_day(N, day, Month) -->
    ['XXXX-'], ( { Month = month(Number) } -> digits(2, Number) ; ['XX'] ),
    [-], ( { N == last } -> ['XX'] ; digits(2, N) ).

side(past)    --> ['PAST_REF'].
side(present) --> ['PRESENT_REF'].
side(future)  --> ['FUTURE_REF'].

duration(length([_-Unit], vague)) -->
    { designator(Unit, Part, Letter) -> true ; designator(year, Part, Letter) },
    ['P'], ( { Part == time } -> ['T'] ; [] ), ['X', Letter].
duration(length(Amounts, _)) -->
    { foldl(whole_amounts, Amounts, Whole, []),
      partition(clock_amount, Whole, Clock, Calendar)
    },
    ['P'], amounts(Calendar), ( { Clock == [] } ; ['T'], amounts(Clock) ).

clock_amount(_-Unit) :- designator(Unit, time, _).

amounts([]) --> [].
amounts([Amount-Unit|Amounts]) -->
    { designator(Unit, _, Letter) },
    [Amount, Letter],
    amounts(Amounts).

% Decades are written in years, and two and a half years as P2Y6M.
whole_amounts(Amount-Unit) -->
    (   { finer_grain(year, Unit) }
    ->  { convert_amount(Amount, Unit, year, Years) },
        whole_amounts(Years-year)
    ;   { Unit == half }
    ->  { Months is Amount*6 },
        whole_amounts(Months-month)
    ;   { \+ integer(Amount), smaller_unit(Unit, Smaller, Count) }
    ->  { ( memberchk(Unit, [week, quarter]) -> Whole = 0 ; Whole is floor(Amount) ),
          Rest is (Amount-Whole)*Count
        },
        ( { Whole > 0 } -> [Whole-Unit] ; [] ),
        ( { Smaller == second ; Unit == year } -> { Last is round(Rest) } ; { Last = Rest } ),
        whole_amounts(Last-Smaller)
    ;   { Rounded is round(Amount) },
        [Rounded-Unit]
    ).

smaller_unit(year,    month,  12).
smaller_unit(quarter, month,  3).
smaller_unit(month,   day,    30).
smaller_unit(week,    day,    7).
smaller_unit(day,     hour,   24).
smaller_unit(hour,    minute, 60).
smaller_unit(minute,  second, 60).

designator(second,     time, 'S').
designator(minute,     time, 'M').
designator(hour,       time, 'H').
designator(day,        date, 'D').
designator(business_day, date, 'D').
designator(week,       date, 'W').
designator(month,      date, 'M').
designator(quarter,    date, 'Q').
designator(year,       date, 'Y').
designator(century,    date, 'C').

% Slot is what the expression names, which is known even where the value is not.
point(Grain, Slot, Value) -->
    {   Value == unresolved, ( Slot = month(_) ; Slot = weekday(_) ), bare_slot(Slot, Bare)
    ->  known_fields(Bare, Slot, Fields)
    ;   known_fields(Value, Slot, Fields)
    },
    layout(Grain, Slot, Fields).

% Fields is fields(Known, Second): Known lists which of `year`, `month`, `day`, `weekday` and
% `clock` can be read off that second of the calendar.
known_fields(interval(Frame, Start, End, Grain), Slot, fields(Known, Second)) :-
    on_calendar(interval(Frame, Start, End, Grain), interval(_, From, To, _), _),
    frame_fields(Frame, Grain, Known),
    !,
    (   Slot = clock(24, 0, _)
    ->  Second is From-1
    ;   Grain == week
    ->  Second is (From+To) div 2
    ;   Second = From
    ).
known_fields(vague(Nominal, Outer), Slot, Fields) :-
    (   Nominal \== Outer
    ->  known_fields(Nominal, Slot, Fields)
    ;   Outer = interval(calendar, Start, End, _),
        Days is (End-Start) // 86400,
        member(Most-Known, [1-[year, month, day], 31-[year, month], 366-[year]]),
        Days =< Most,
        Second is (Start+End) div 2,
        Fields = fields(Known, Second)
    ),
    !.
known_fields(_, _, fields([], 0)).

frame_fields(calendar, _, [year, month, day, clock]).
frame_fields(year, _, [month, day, clock]).
frame_fields(month, _, [day, clock]).
frame_fields(week, _, [weekday, clock]).
frame_fields(day, _, [clock]).
frame_fields(speech(Unit), Grain, Known) :-
    finer_grain(Grain, Unit),
    frame_fields(Unit, Grain, Known).

layout(millennium, _, Fields) --> year(Fields, 1).
layout(century, _, Fields) --> year(Fields, 2).
layout(decade, _, Fields) --> year(Fields, 3).
layout(year, _, Fields) --> year(Fields, 4).
layout(half, Slot, Fields) --> year(Fields, 4), ['-H'], part_of_year(6, Slot, Fields).
layout(quarter, Slot, Fields) --> year(Fields, 4), ['-Q'], part_of_year(3, Slot, Fields).
layout(season, season(Season), Fields) -->
    { memberchk(Season-Code, [spring-'SP', summer-'SU', autumn-'FA', winter-'WI']) },
    year(Fields, 4), [-, Code].
layout(month, _, Fields) --> year(Fields, 4), [-], field(month, Fields).
layout(week, _, fields(Known, Second)) -->
    (   { subset([year, day], Known) }
    ->  { Day is Second div 86400, day_iso_week(Day, Year, Week) },
        year_digits(Year, 4), ['-W'], digits(2, Week)
    ;   year(fields(Known, Second), 4), ['-WXX']
    ).
layout(weekend, weekdays, Fields) --> layout(week, weekdays, Fields), ['-WD'].
layout(weekend, Slot, Fields) --> layout(week, Slot, Fields), ['-WE'].
layout(day, _, fields([weekday|_], Second)) -->
    { Day is Second div 86400, day_weekday(Day, Weekday) },
    ['XXXX-WXX-', Weekday].
layout(day, Slot, Fields) --> layout(month, Slot, Fields), [-], field(day, Fields).
layout(part_of_day, part_of_day(Part), Fields) -->
    { memberchk(Part-Code, [morning-'MO', afternoon-'AF', evening-'EV', night-'NI']) },
    layout(day, none, Fields), ['T', Code].
layout(Grain, Slot, Fields) --> layout(day, none, Fields), clock(Grain, Slot, Fields).

clock(_, clock(Hour, Minute, Second), _) -->
    { Hour > 24 -> Shown is Hour-24 ; Hour == 24, Minute > 0 -> Shown = 0 ; Shown = Hour },
    ['T'], digits(2, Shown), [:], digits(2, Minute),
    ( { Second == none } ; [:], digits(2, Second) ).
clock(Grain, _, fields(Known, Second)) -->
    { memberchk(clock, Known), OfDay is Second mod 86400 },
    ['T'], digits(2, OfDay//3600),
    ( { Grain == hour } ; [:], digits(2, OfDay//60 mod 60) ),
    ( { Grain \== second } ; [:], digits(2, OfDay mod 60) ).
clock(_, _, _) --> [].

part_of_year(_, Slot, _) --> { compound(Slot), arg(1, Slot, Number) }, [Number].
part_of_year(Months, _, Fields) -->
    { known(month, Fields, Month), Number is (Month-1)//Months + 1 },
    [Number].
part_of_year(_, _, _) --> ['X'].

year(Fields, Width) --> { known(year, Fields, Year) }, year_digits(Year, Width).
year(_, Width) --> { sub_atom('XXXX', 0, Width, _, Unknown) }, [Unknown].

year_digits(Year, Width) -->
    (   { Year < 1, \+ ( Year == 0, Width < 4 ) }
    ->  ['BC'], { Width < 4 -> Number is -Year ; Number is 1-Year }
    ;   { Number = Year }
    ),
    { Number < 10000 },
    digits(Width, Number // 10^(4-Width)).

field(Name, Fields) --> { known(Name, Fields, Number) }, digits(2, Number).
field(_, _) --> ['XX'].

known(Name, fields(Known, Second), Number) :-
    memberchk(Name, Known),
    Days is Second div 86400,
    date_day(date(Year, Month, Day), Days),
    memberchk(Name-Number, [year-Year, month-Month, day-Day]).

digits(Width, Expression) -->
    { Number is Expression, format(atom(Digits), "~|~`0t~d~*+", [Number, Width]) },
    [Digits].
