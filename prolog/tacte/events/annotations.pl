:- module(tacte_event_annotations, [event_readings/3]).

/** <module> What `tacte tag` shows of each event */

:- use_module('../reading').
:- use_module('../text').
:- use_module(factuality).
:- use_module(mentions).

tacte_requests:request(event_readings(Document, Indices), Readings) :-
    with_document(Document, [], Doc, event_readings(Doc, Indices, Readings)).

%!  event_readings(+Doc, +Indices, -Readings) is det.
%   A dict for each of these words of Doc, counted from 0: whether it happened, and in what tense.
event_readings(Doc, Indices, Readings) :-
    maplist(event_reading(Doc), Indices, Readings).

event_reading(Doc, Index, _{polarity: Polarity, mode: Name, tense: Tense}) :-
    Word is Doc+1+Index,
    factuality(Word, Polarity, Mode),
    functor(Mode, Name, _),
    tense_of(Word, Tense).
