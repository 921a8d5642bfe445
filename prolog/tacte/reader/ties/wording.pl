:- module(tacte_tie_wording,
          [ties_text/2, ties_json/2, shown_value/2, ends_before_it_begins/1]).

/** <module> The ties of one occasion, in English and as bounds on the calendar */

:- use_module(values).
:- use_module('../../english').
:- use_module('../../text').
:- use_module('../time/mentions').
:- use_module('../../theories/time/values').
:- use_module('../../theories/time/wording').

%!  ties_text(+Ties, -Text) is det.
%   Such as "from 1990 to 1998".
ties_text(Ties, Text) :-
    (   selectchk(begins(From), Ties, Some),
        selectchk(ends(To), Some, Others)
    ->  Shown = [period(From, To)|Others]
    ;   Shown = Ties
    ),
    maplist(tie_text, Shown, Texts),
    list_to_set(Texts, Distinct),
    atomic_list_concat(Distinct, ', ', Joined),
    atom_string(Joined, Text).

tie_text(either(Choices), Text) :-
    !,
    maplist(ties_text, Choices, Texts),
    atomic_list_concat(Texts, ' or ', Text).
tie_text(Tie, Text) :-
    Tie =.. [Kind|Times],
    maplist(time_text, Times, Texts),
    tie_format(Kind, Format),
    format(atom(Text), Format, Texts).

tie_format(within,     "~w").
tie_format(recurs,     "~w").
tie_format(period,     "~w to ~w").
tie_format(between,    "between ~w and ~w").
tie_format(throughout, "throughout ~w").
tie_format(before,     "before ~w").
tie_format(after,      "after ~w").
tie_format(by,         "by ~w").
tie_format(since,      "since ~w").
tie_format(begins,     "from ~w").
tie_format(ends,       "until ~w").
tie_format(except,     "except ~w").
tie_format(lasts,      "for ~w").

time_text(from_now(Time), Text) :-
    !,
    time_text(Time, Length),
    string_concat(Length, " from now", Text).
time_text(Read, Text) :-
    ( Read = ago(_) ; Read = each(_) ),
    !,
    (   reference_value(Read, Value) -> value_text(Value, Text)
    ;   arg(1, Read, Time), time_text(Time, Text)
    ).
time_text(moved(Time, Side, Length), Text) :-
    !,
    (   reference_value(moved(Time, Side, Length), Value)
    ->  value_text(Value, Text)
    ;   maplist(time_text, [Length, Time], [Distance, From]),
        atomic_list_concat([Distance, Side, From], ' ', Text)
    ).
time_text(Time, Text) :-
    shown_value(Time, Value),
    (   ( Value == unresolved ; Value = reference(_) ; Value = vague(_, _) )
    ->  time_mention(Time, First, Last),
        span_text(First, Last, Written),
        one_line(Written, Line),
        (   value_date(Value, date(Year, _, _)),
            \+ ( between(First, Last, Word), form(Word, Form), sub_atom(Form, 0, 4, _, Digits),
                 atom_number(Digits, _) )
        ->  year_value(Year, Whole),
            value_text(Whole, YearText),
            format(string(Text), "~w (~w)", [Line, YearText])
        ;   Text = Line
        )
    ;   value_text(Value, Text)
    ).

%!  ties_json(+Ties, -Dict) is det.
%   The `when`, `placing` and bounds of a timeline's event. It is `floating` when it has a time that
%   a reference date would put on the calendar.
ties_json(Ties, _{when: When, placing: Placing, floating: Floating, from: From, to: To,
                  earliest: Earliest, latest: Latest}) :-
    ties_text(Ties, When),
    (   ends_before_it_begins(Ties)
    ->  From = null, To = null
    ;   bound(lower, Ties, From),
        bound(upper, Ties, To)
    ),
    iso_bound(From, 0, Earliest),
    iso_bound(To, -60, Latest),
    once(placing(Ties, From, To, Placing)),
    (   Placing == unplaced, member(Tie, Ties), arg(1, Tie, Time), floating(Time)
    ->  Floating = true
    ;   Floating = false
    ).

%!  ends_before_it_begins(+Ties) is semidet.
ends_before_it_begins(Ties) :-
    bound(lower, Ties, From),
    bound(upper, Ties, To),
    From \== null,
    To \== null,
    To =< From.

placing(_, null, null, unplaced).
placing(Ties, _, _, period) :-
    member(Tie, Ties),
    functor(Tie, Kind, _),
    memberchk(Kind, [begins, ends, since, throughout]).
placing(Ties, _, _, dated) :-
    member(within(Time), Ties),
    calendar_value(Time, interval(calendar, _, _, Grain)),
    \+ finer_grain(year, Grain).
placing(_, _, _, range).

floating(from_now(_)).
floating(Time) :-
    integer(Time),
    time_value(Time, Value),
    outer_interval(Value, _).

bound(Side, Ties, Bound) :-
    findall(Second, ( member(Tie, Ties), tie_bound(Side, Tie, Second) ), Seconds),
    (   Seconds == []
    ->  Bound = null
    ;   Side == lower
    ->  max_list(Seconds, Bound)
    ;   min_list(Seconds, Bound)
    ).

tie_bound(Side, either(Choices), Second) :-
    !,
    maplist(bound(Side), Choices, Seconds),
    \+ memberchk(null, Seconds),
    (   Side == lower -> min_list(Seconds, Second) ; max_list(Seconds, Second) ).
tie_bound(Side, Tie, Second) :-
    bounding_edge(Side, Tie, Time, Edge),
    calendar_value(Time, Value),
    (   Value = vague(_, interval(calendar, Start, End, _))
    ->  ( Side == lower -> Second = Start ; Second = End )
    ;   Value = interval(calendar, Start, End, _),
        ( Edge == start -> Second = Start ; Second = End )
    ).

bounding_edge(lower, within(Time),     Time, start).
bounding_edge(lower, throughout(Time), Time, start).
bounding_edge(lower, between(Time, _), Time, start).
bounding_edge(lower, begins(Time),     Time, start).
bounding_edge(lower, since(Time),      Time, start).
bounding_edge(lower, after(Time),      Time, end).
bounding_edge(upper, within(Time),     Time, end).
bounding_edge(upper, throughout(Time), Time, end).
bounding_edge(upper, between(_, Time), Time, end).
bounding_edge(upper, ends(Time),       Time, end).
bounding_edge(upper, by(Time),         Time, end).
bounding_edge(upper, before(Time),     Time, start).

%!  shown_value(+Time, -Value) is det.
%   A value of Time on the calendar, even if it has to be assumed, or else its sure value.
shown_value(Time, Value) :-
    (   time_value(Time, Found),
        outer_interval(Found, interval(calendar, _, _, _))
    ->  true
    ;   sure_time_value(Time, Found)
    ),
    Value = Found.

calendar_value(from_now(Time), Value) :-
    !,
    once(time_value(Time, duration(Amount, Unit, exact))),
    document_of(Time, Doc),
    speech_time(Doc, Now),
    shifted_value(Now, Amount, Unit, Value).
calendar_value(Time, Value) :-
    compound(Time),
    !,
    reference_value(Time, Value).
calendar_value(Time, Value) :-
    shown_value(Time, Value).

% An upper bound is shown as its last day or minute.
iso_bound(null, _, null) :- !.
iso_bound(Second, Step, Text) :-
    Moment is Second+Step,
    Day is Moment div 86400,
    date_day(date(Year, Month, DayOfMonth), Day),
    (   Year < 0 -> Sign = "-" ; Sign = "" ),
    Digits is abs(Year),
    format(string(Date), "~w~|~`0t~d~4+-~|~`0t~d~2+-~|~`0t~d~2+",
           [Sign, Digits, Month, DayOfMonth]),
    (   Second mod 86400 =:= 0
    ->  Text = Date
    ;   Hour is Moment mod 86400 // 3600,
        Minute is Moment mod 3600 // 60,
        format(string(Text), "~wT~|~`0t~d~2+:~|~`0t~d~2+", [Date, Hour, Minute])
    ).
