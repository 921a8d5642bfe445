:- module(tacte_time_requests, []).

/** <module> What the tagger asks of Prolog */

:- use_module('../theories/time/conventions').
:- use_module('../reader/time/fact_checks').
:- use_module('../reader/time/timex').
:- use_module('../reader/timeml/annotations').
:- use_module('../options').
:- use_module('../reader/reading').
:- use_module('../requests', []).

tacte_requests:request(holiday_names, Strings) :-
    holiday_names(Names),
    maplist(atom_string, Names, Strings).
tacte_requests:request(tags(Document), Tags) :-
    current_option(date, Date),
    with_document(Document, [date(Date)], Doc, tags(Doc, Tags)).

tags(Doc, Tags) :-
    document_timexes(Doc, Timexes),
    event_annotations(Doc, Events),
    put_dict(events, Timexes, Events, Tags).
