:- module(tacte_time_requests, []).

/** <module> What the tagger asks of Prolog */

:- use_module('../../theories/time/conventions').
:- use_module(fact_checks).
:- use_module(timex).
:- use_module('../timeml/annotations').
:- use_module('../../options').
:- use_module('../../reading').
:- use_module('../../requests', []).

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
