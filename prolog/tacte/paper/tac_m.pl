:- module(tacte_tac_m, [event_time_pair/3]).

/** <module> TAC-M: the first paper's TACTE

It covers the pairs that have a time on both sides, and says no when no event-time pair of the text
entails one of the hypothesis.
*/

:- use_module(events).
:- use_module(times).
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../theories/time/tables').
:- use_module('../verdicts/ballots').

:- inlined pairs_follow/2, group_follows/2, outcome_accepted/1.

tacte_ballots:ballot(tac_m, Text, Hyp, _, ballot(Label, ranked, Proof)) :-
    \+ \+ paper_time(Hyp, _),
    \+ \+ paper_time(Text, _),
    once(prove(( event_time_pairs(text, Text, Known), event_time_pairs(hypothesis, Hyp, Claimed) ),
               Listing)),
    (   refused_pairs(Known, Claimed, Refused)
    ->  once(prove(no_pair_follows(Known, Refused), Steps)),
        Label = unknown(mismatch)
    ;   once(prove(pairs_follow(Known, Claimed), Steps)),
        Label = entailment
    ),
    append(Listing, Steps, Proof).

%!  event_time_pair(+Side, +Doc, -Pair) is nondet.
%   Pair is Event-Time, by Algorithm 1. Side is `text` or `hypothesis`.
event_time_pair(Side, Doc, Event-Time) :-
    paper_time(Doc, Time),
    Time = timed(First, Last, _, _),
    side_event(Side, First, Last, Event).

event_time_pairs(Side, Doc, Pairs) :-
    findall(Pair, event_time_pair(Side, Doc, Pair), Pairs).

% Some pair of each group must follow.
claim_group(Claimed, Group) :-
    (   paper_extension(every_time),
        Claimed = [_|_]
    ->  distinct(Time, member(_-Time, Claimed)),
        findall(Event-Time, member(Event-Time, Claimed), Group)
    ;   Group = Claimed
    ).

refused_pairs(Known, Claimed, Group) :-
    claim_group(Claimed, Group),
    \+ passed(Known, Group, _, _, _).

pairs_follow(Known, Claimed) :-
    for_each(claim_group(Claimed, Group), group_follows(Known, Group)).

group_follows(Known, Group) :-
    passed(Known, Group, Pair, Other, Outcome),
    pairs_compared(Pair, Other, _, _, Outcome),
    outcome_accepted(Outcome).

passed(Known, Claimed, Pair, Other, Outcome) :-
    member(Outcome, [yes, unknown]),
    member(Other, Claimed),
    member(Pair, Known),
    pairs_compared(Pair, Other, _, _, Outcome).

% The paper counts Table 2's `unknown` as yes.
outcome_accepted(yes).
outcome_accepted(unknown) :- assume(rest_follows).

no_pair_follows(Known, Claimed) :-
    for_each(limit(5, near_miss(Known, Claimed, Pair, Other)),
             pairs_compared(Pair, Other, _, _, no)).

% Where the events match, the times are the reason; those come first.
near_miss(Known, Claimed, Pair, Other) :-
    member(Answers, [[yes-yes, yes-no, no-yes], [no-no]]),
    findall(P-O, answered(Known, Claimed, Answers, P, O), [First|Others]),
    !,
    member(Pair-Other, [First|Others]).

answered(Known, Claimed, Answers, Pair, Other) :-
    member(Events-Times, Answers),
    member(Other, Claimed),
    member(Pair, Known),
    pairs_compared(Pair, Other, Events, Times, no).

pairs_compared(Event-Time, OtherEvent-OtherTime, Events, Times, Outcome) :-
    events_compared(Event, OtherEvent, Events),
    times_compared(Time, OtherTime, Times),
    latest(event_time_rule(Events, Times, Given)),
    Outcome = Given.

tacte_proof:phrasing(event_time_pairs(Side, _, []), ["the ", Side, " has no event-time pair"]).
tacte_proof:phrasing(event_time_pairs(Side, _, [First|Others]),
                     ["event-time pairs of the ", Side, ": ", Parts, More]) :-
    pair_parts(First, Parts),
    findall([", ", Next], ( member(Pair, Others), pair_parts(Pair, Next) ), More).
tacte_proof:phrasing(no_pair_follows(_, []), ["no pair of the text entails one of the hypothesis"]).
tacte_proof:phrasing(no_pair_follows(_, [First|Others]),
                     ["no pair of the text entails ", Parts, More]) :-
    pair_parts(First, Parts),
    findall([" or ", Next], ( member(Pair, Others), pair_parts(Pair, Next) ), More).
tacte_proof:phrasing(pairs_compared(Pair, Other, Events, Times, Outcome),
                     [Parts, Link, OtherParts, Why]) :-
    pair_parts(Pair, Parts),
    pair_parts(Other, OtherParts),
    outcome_words(Outcome, Link),
    once(reason_words(Outcome, Events, Times, Pair, Why)).
tacte_proof:phrasing(rest_follows, ["the rest of the hypothesis follows too"]).

pair_parts(Event-Time, ["<", word(Event), ", ", Time, ">"]).

outcome_words(yes,     " entails ").
outcome_words(unknown, " matches ").
outcome_words(no,      " does not entail ").

reason_words(no, yes, no, Event-Time, [": ", word(Event), " is tied to ", Time]).
reason_words(no, no, _, _, ": the events differ").
reason_words(no, yes, yes, _, ", though event and time match").
reason_words(_, yes, yes, _, " in event and time").
reason_words(_, yes, no, _, " by its event alone").
reason_words(_, no, yes, _, " by its time alone").
reason_words(_, no, no, _, ", though event and time differ").
