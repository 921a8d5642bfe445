:- module(tacte_passages, [passages_json/3, axis_json/2]).

/** <module> What a page shows beside a proof: the marked texts, and the two times */

:- use_module('../english').
:- use_module('../reader/verb_groups').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../reader/ties/wording').
:- use_module('../text').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').
:- use_module('../theories/time/wording').
:- use_module('../verdicts/steps').

% Of a longer text, only the sentences that the proof quotes are shown.
most_characters(2500).

%!  passages_json(+Sides, +Evidence, -Passages) is det.
%   Passages are [Span, Marks] for Text-Hypothesis. Evidence is the quoted sentences of the text.
passages_json(Text-Hypothesis, Evidence, Passages) :-
    document(Text, Words, _),
    most_characters(Most),
    (   atom_length(Words, Length),
        Length > Most
    ->  msort(Evidence, Shown)
    ;   whole(Text, Shown)
    ),
    whole(Hypothesis, Claim),
    append(Shown, Claim, Spans),
    maplist(passage(Text-Hypothesis), Spans, Passages).

whole(Doc, Spans) :-
    findall(First-Last, ( aggregate_all(max(End), sentence(Doc, _, End), Last), First is Doc+1 ),
            Spans).

passage(Sides, First-Last, [Span, Marks]) :-
    span_json(Sides, First-Last, Span),
    findall([Start, End, Kind, Value],
            ( between(First, Last, Word),
              once(mark(Word, Until, Kind, Value)),
              offsets(Word, Start, _),
              offsets(Until, _, End)
            ),
            Marks).

mark(Word, Last, time, Text) :-
    time_mention(Time, Word, Last),
    shown_value(Time, Value),
    value_text(Value, Text).
mark(Word, Last, place, Text) :-
    pos(Word, propn),
    place_span(Word, Word, Last),
    (   place_of(Word, Place), atom(Place)
    ->  atom_string(Place, Text)
    ;   Text = ""
    ).
mark(Word, Word, event, "") :-
    pos(Word, verb),
    verb_group(Word, _, _, _, _).

%!  axis_json(+Proof, -Periods) is det.
%   Periods are [Label, Start, End] for the two times of the first step that compares two.
axis_json(Proof, Periods) :-
    (   compared(Proof, Values),
        maplist(nominal_interval, Values, [interval(Frame, _, _, _), interval(Frame, _, _, _)])
    ->  maplist(period, Values, Periods)
    ;   Periods = []
    ).

compared(Proof, [One, Other]) :-
    member(step(Goal, _, Inner), Proof),
    (   step_parts(Goal, Parts),
        include(compound, Parts, [First, Second]),
        maplist(arg(1), [First, Second], [One, Other]),
        maplist(ground, [One, Other])
    ;   compared(Inner, [One, Other])
    ).

period(Value, [Label, From, To]) :-
    value_text(Value, Label),
    nominal_interval(Value, interval(_, Start, End, _)),
    From is float(Start),
    To is float(End).
