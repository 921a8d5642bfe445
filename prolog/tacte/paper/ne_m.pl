:- module(tacte_ne_m, []).

/** <module> NE-M: TACTE's method, from persons, organizations and places

An event is named_event(Word, Parts). A part is a time, location(First, Last) or
participant(First, Last). Each event of the hypothesis must follow whole from one of the text.
*/

:- use_module(events).
:- use_module(tac_m).
:- use_module(times).
:- use_module('../english').
:- use_module('../proof').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../verdicts/alignment').
:- use_module('../verdicts/ballots').

:- inlined entailed_by/2, part_given/2, part_entails/2, refusal/3.

tacte_ballots:ballot(ne_m, Text, Hyp, _, ballot(Label, ranked, Proof)) :-
    findall(Event, named_event(hypothesis, Hyp, Event), Claimed),
    Claimed = [_|_],
    findall(Event, named_event(text, Text, Event), Known),
    Known = [_|_],
    exclude(entailed_by(Known), Claimed, Open),
    (   Open == []
    ->  \+ rest_is_doubtful(Text, Hyp),
        Label = entailment,
        once(prove(( for_each(member(Claim, Claimed), entailed_by(Known, Claim)),
                     assume(rest_follows)
                   ),
                   Proof))
    ;   Label = unknown(wording),
        once(prove(refusal(Text, Known, Open), Proof))
    ).
tacte_ballots:ballot(ne_m_partial, Text, Hyp, Given, ballot(entailment, ranked, Proof)) :-
    ballot(ne_m, Text, Hyp, Given, ballot(entailment, _, Proof)).

rest_is_doubtful(Text, Hyp) :-
    paper_extension(sure_entailments),
    word_links(Text, Hyp, Links),
    memberchk(link(_, _, none, _), Links).

% Word is a noun or verb, and Parts are the names and times whose nearest noun or verb it is.
named_event(Side, Doc, named_event(Word, Parts)) :-
    findall(Event-Part, ( name_part(Doc, Part), part_event(Side, Part, Event) ), Links),
    keysort(Links, Sorted),
    group_pairs_by_key(Sorted, Events),
    findall(Pair, event_time_pair(Side, Doc, Pair), Pairs),
    member(Word-Names, Events),
    findall(Time, member(Word-Time, Pairs), Times),
    append(Names, Times, Parts).

name_part(Doc, Part) :-
    word_in(Doc, First),
    named(First, Last, Kind),
    name_kind(Kind, First, Last, Part).

name_kind(person,       First, Last, participant(First, Last)).
name_kind(organization, First, Last, participant(First, Last)).
name_kind(place,        First, Last, location(First, Last)).

part_event(Side, Part, Event) :-
    part_span(Part, First, Last),
    side_event(Side, First, Last, Event).

refusal(Text, Known, Open) :-
    member(Claim, Open),
    (   paper_extension(sure_refusals)
    ->  Claim = named_event(_, Parts),
        member(Name, Parts),
        name_absent(Text, Name)
    ;   event_not_entailed(Known, Claim)
    ).

name_absent(Text, Name) :-
    name_kind(_, First, Last, Name),
    \+ ( between(First, Last, Word), pos(Word, propn), mentioned(Text, Word) ),
    \+ ( name_part(Text, Other), part_entails(Other, Name) ).

mentioned(Text, Word) :-
    lemma(Word, Lemma),
    (   lemma_in(Text, Lemma, _)
    ;   word_in(Text, Other),
        lemma(Other, Adjective),
        pertains_to(Adjective, Lemma)
    ).

event_not_entailed(Known, _) :-
    for_each(limit(6, member(Event, Known)), text_event(Event)).

text_event(_).

entailed_by(Known, Claim) :-
    member(Event, Known),
    event_entailed(Event, Claim),
    !.

event_entailed(named_event(Word, Given), named_event(Other, Parts)) :-
    events_compared(Word, Other, yes),
    for_each(member(Part, Parts), part_given(Given, Part)).

part_given(Given, Part) :-
    member(Other, Given),
    part_entails(Other, Part).

part_entails(Time, Other) :-
    Time = timed(_, _, _, _),
    Other = timed(_, _, _, _),
    times_compared(Time, Other, yes).
part_entails(Name, Other) :-
    name_kind(_, _, Last, Name),
    name_kind(_, _, OtherLast, Other),
    lower(Last, Same),
    lower(OtherLast, Same).
part_entails(location(_, Last), location(_, OtherLast)) :-
    (   same_place_named(Last, OtherLast)
    ;   place_within(Last, OtherLast)
    ).

tacte_english:part_span(participant(First, Last), First, Last).
tacte_english:part_span(location(First, Last), First, Last).

tacte_proof:phrasing(event_entailed(Event, Claim), [Parts, " entails ", ClaimParts]) :-
    event_parts(Event, Parts),
    event_parts(Claim, ClaimParts).
tacte_proof:phrasing(event_not_entailed(_, Claim), ["no event of the text entails ", Parts]) :-
    event_parts(Claim, Parts).
tacte_proof:phrasing(name_absent(_, Name), ["no event of the text has ", Name]).
tacte_proof:phrasing(text_event(Event), ["the text has ", Parts]) :-
    event_parts(Event, Parts).

event_parts(named_event(Word, Parts), ["<", word(Word), Listed, ">"]) :-
    findall([", ", Part], member(Part, Parts), Listed).
