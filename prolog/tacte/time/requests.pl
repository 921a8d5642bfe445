:- module(tacte_time_requests, []).

/** <module> What the tagger asks of Prolog */

:- use_module(conventions).
:- use_module(timex).
:- use_module('../options').
:- use_module('../reading').
:- use_module('../requests', []).

tacte_requests:request(holiday_names, Strings) :-
    holiday_names(Names),
    maplist(atom_string, Names, Strings).
tacte_requests:request(timexes(Document), Timexes) :-
    current_option(date, Date),
    with_document(Document, [date(Date)], Doc, document_timexes(Doc, Timexes)).
