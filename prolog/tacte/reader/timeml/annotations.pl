:- module(tacte_event_annotations, [event_annotations/2]).

/** <module> What `tacte tag` shows of each event: its factuality and its links */

:- use_module(library(assoc)).
:- use_module('../../options').
:- use_module('../../text').
:- use_module('../time/expressions', [time_of_document/2]).
:- use_module('../factuality/factuality').
:- use_module(links).
:- use_module('../verb_groups').
:- use_module('../factuality/modes').
:- use_module('../factuality/negation').

%!  event_annotations(+Doc, -Annotations) is det.
%   A dict of the `readings` of Doc's events, in order, and of their `links`. A link is
%   `[Tag, Relation, Event, ToEvent, ToTime]`, with events and times counted from 0.
event_annotations(Doc, _{readings: Readings, links: Links}) :-
    findall(Word, ( word_in(Doc, Word), event(Word, _) ), Events),
    maplist(reading, Events, Readings),
    positions(Events, EventPositions),
    findall(Time, time_of_document(Doc, Time), Times),
    positions(Times, TimePositions),
    findall(Link, ( member(Event, Events), link(Event, EventPositions, TimePositions, Link) ), All),
    list_to_set(All, Links).

reading(Word, _{polarity: Polarity, mode: Name, happened: Happened, negated: Negated}) :-
    factuality(Word, Polarity, Mode),
    functor(Mode, Name, _),
    (   \+ actual(Mode)
    ->  Happened = null
    ;   Polarity == pos
    ->  Happened = true
    ;   Happened = false
    ),
    (   negated_for_timeml(Word)
    ->  Negated = true
    ;   Negated = false
    ).

% Evita looks only inside the chunk. In "made no comment" TimeML negates the noun alone.
negated_for_timeml(Word) :-
    current_option(profile, paper),
    !,
    negator(Word, Negator),
    dep(Word, det, Negator).
negated_for_timeml(Word) :-
    (   negator(Word, Negator),
        \+ ( dep(Word, obj, Object), dep(Object, det, Negator), event(Object, _) )
    ;   marked(Word, lacking)
    ),
    !.

positions(Keys, Positions) :-
    findall(Key-Position, nth0(Position, Keys, Key), Pairs),
    list_to_assoc(Pairs, Positions).

link(Event, Events, Times, [Tag, Relation, From, ToEvent, ToTime]) :-
    event_link(Event, Tag, Relation, Target),
    get_assoc(Event, Events, From),
    (   Target = event(Other)
    ->  get_assoc(Other, Events, ToEvent),
        ToTime = null
    ;   Target = time(Time)
    ->  get_assoc(Time, Times, ToTime),
        ToEvent = null
    ;   ToEvent = null,
        ToTime = null
    ).
