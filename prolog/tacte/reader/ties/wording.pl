:- module(tacte_tie_wording,
          [ties_text/2, mention_text/3, shown_value/2]).

/** <module> The ties of one occasion, in English */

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
tie_format(not_before, "not before ~w").
tie_format(since,      "since ~w").
tie_format(begins,     "from ~w").
tie_format(ends,       "until ~w").
tie_format(except,     "except ~w").
tie_format(lasts,      "for ~w").

time_text(at(_, Worded), Text) :-
    !,
    Text = Worded.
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
    mention_text(Time, Value, Text).

%!  mention_text(+Time, +Value, -Text) is det.
%   Value in English, or the words of Time when Value is less exact than they are.
mention_text(Time, Value, Text) :-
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

%!  shown_value(+Time, -Value) is det.
%   A value of Time on the calendar, even if it has to be assumed, or else its sure value.
shown_value(Time, Value) :-
    (   time_value(Time, Found),
        outer_interval(Found, interval(calendar, _, _, _))
    ->  true
    ;   sure_time_value(Time, Found)
    ),
    Value = Found.
