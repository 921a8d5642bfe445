:- module(tacte_neural_input, [neural_question/3]).

/** <module> What the NLI model reads

The model cannot count days, so when both sides have a time, each relative one is followed by its
date: "Nine days later (5 January 2020) it sank".
*/

:- use_module('../text').
:- use_module('../reader/time/anchoring').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/wording').

%!  neural_question(+Text, +Hyp, -Question) is det.
%   The two documents, as strings for the model.
neural_question(Text, Hyp, Question) :-
    (   time_in(Text, _), time_in(Hyp, _)
    ->  maplist(with_dates, [Text, Hyp], Question)
    ;   maplist(with_insertions([]), [Text, Hyp], Question)
    ).

with_dates(Doc, String) :-
    findall(End-Date, resolved_date(Doc, End, Date), Found),
    keysort(Found, Dates),
    with_insertions(Dates, Doc, String).

resolved_date(Doc, End, Date) :-
    time_in(Doc, Time),
    anchoring(Time, Source, _, Certainty),
    Source \== none,
    Certainty \== doubtful,
    likely_value(Time, Value),
    Value = interval(calendar, _, _, _),
    time_mention(Time, _, Last),
    offsets(Last, _, End),
    value_text(Value, Date).

with_insertions(Dates, Doc, String) :-
    document(Doc, Whole, _),
    with_output_to(string(String), write_from(Dates, 0, Whole)).

write_from([], Start, Whole) :-
    sub_string(Whole, Start, _, 0, Rest),
    write(Rest).
write_from([End-Date|Dates], Start, Whole) :-
    Length is End-Start,
    sub_string(Whole, Start, Length, _, Piece),
    format("~w (~w)", [Piece, Date]),
    write_from(Dates, End, Whole).
