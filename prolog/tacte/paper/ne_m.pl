:- module(tacte_ne_m, [named_event/2]).

/** <module> NE-M: TACTE's method, from persons, organizations and places

An event is named_event(Word, Parts). A part is a time, location(First, Last) or
participant(First, Last). Each event of the hypothesis must follow whole from one of the text.
*/

:- use_module(events).
:- use_module(tac_m).
:- use_module(times).
:- use_module('../english').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../proof').
:- use_module('../text').
:- use_module('../verdicts/ballots').

tacte_ballots:ballot(ne_m, Text, Hyp, _, ballot(Label, ranked, Proof)) :-
    findall(Event, named_event(Hyp, Event), Claimed),
    Claimed = [_|_],
    findall(Event, named_event(Text, Event), Known),
    Known = [_|_],
    (   member(Event, Claimed),
        \+ entailed_by(Known, Event, _)
    ->  Label = unknown(wording),
        findall(step(text_event(Other), asserted, []), limit(6, member(Other, Known)), Steps),
        Proof = [step(event_not_entailed(Event), asserted, Steps)]
    ;   prove(assume(rest_follows), Assumed),
        Label = entailment,
        maplist(entailed_by(Known), Claimed, Steps),
        append(Steps, Assumed, Proof)
    ).
tacte_ballots:ballot(ne_m_partial, Text, Hyp, Given, ballot(entailment, ranked, Proof)) :-
    ballot(ne_m, Text, Hyp, Given, ballot(entailment, _, Proof)).

%!  named_event(+Doc, -Event) is nondet.
%   Event is a noun or verb with the names and times whose nearest noun or verb it is.
named_event(Doc, named_event(Word, Parts)) :-
    findall(Event-Part, ( name_part(Doc, Part), part_event(Part, Event) ), Links),
    keysort(Links, Sorted),
    group_pairs_by_key(Sorted, Events),
    member(Word-Names, Events),
    findall(Time, event_time_pair(text, Doc, Word-Time), Times),
    append(Names, Times, Parts).

name_part(Doc, Part) :-
    word_in(Doc, First),
    named(First, Last, Kind),
    name_kind(Kind, First, Last, Part).

name_kind(person,       First, Last, participant(First, Last)).
name_kind(organization, First, Last, participant(First, Last)).
name_kind(place,        First, Last, location(First, Last)).

part_event(Part, Event) :-
    part_span(Part, First, Last),
    nearest_event(First, Last, Event).

entailed_by(Known, Claim, step(event_entailed(Event, Claim), asserted, Steps)) :-
    Claim = named_event(Word, Parts),
    member(Event, Known),
    Event = named_event(Other, Given),
    paper_event_entails(Other, Word),
    foldl(part_given(Given), Parts, Steps, []),
    !.

part_given(Given, Part, Steps, Rest) :-
    member(Other, Given),
    part_entails(Other, Part, Proof),
    !,
    append(Proof, Rest, Steps).

part_entails(Time, Other, []) :-
    Time = timed(_, _, _, _),
    Other = timed(_, _, _, _),
    times_compared(Time, Other, yes).
part_entails(Name, Other, []) :-
    name_kind(_, _, Last, Name),
    name_kind(_, _, OtherLast, Other),
    lower(Last, Same),
    lower(OtherLast, Same).
part_entails(location(_, Last), location(_, OtherLast), Proof) :-
    prove(( same_place_named(Last, OtherLast) ; place_within(Last, OtherLast) ), Proof).

tacte_english:part_span(participant(First, Last), First, Last).
tacte_english:part_span(location(First, Last), First, Last).

tacte_proof:phrasing(event_entailed(Event, Claim), [Parts, " entails ", ClaimParts]) :-
    event_parts(Event, Parts),
    event_parts(Claim, ClaimParts).
tacte_proof:phrasing(event_not_entailed(Claim), ["no event of the text entails ", Parts]) :-
    event_parts(Claim, Parts).
tacte_proof:phrasing(text_event(Event), ["the text has ", Parts]) :-
    event_parts(Event, Parts).

event_parts(named_event(Word, Parts), ["<", word(Word), Listed, ">"]) :-
    findall([", ", Part], member(Part, Parts), Listed).
