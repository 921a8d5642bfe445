:- module(tacte_tac_m,
          [ event_time_pair/2,
            both_timed/2
          ]).

/** <module> TAC-M: the first paper's TACTE

It covers the pairs that have a time on both sides, and says no when no event-time pair of the text
entails one of the hypothesis.
*/

:- use_module(events).
:- use_module(times).
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../verdicts/ballots').
:- use_module('../theories/time/tables').

%!  both_timed(+Text, +Hyp) is semidet.
%   Each document has a point or a duration.
both_timed(Text, Hyp) :-
    \+ \+ paper_time(Hyp, _),
    \+ \+ paper_time(Text, _).

%!  event_time_pair(+Doc, -Pair) is nondet.
%   Pair is Event-Time, by Algorithm 1.
event_time_pair(Doc, Event-Time) :-
    paper_time(Doc, Time),
    Time = timed(First, Last, _, _),
    nearest_event(First, Last, Event).

tacte_ballots:ballot(tac_m, Text, Hyp, _, ballot(Label, ranked, Proof)) :-
    both_timed(Text, Hyp),
    findall(Pair, event_time_pair(Text, Pair), Known),
    findall(Pair, event_time_pair(Hyp, Pair), Claimed),
    Listing = [ step(event_time_pairs(text, Known), asserted, []),
                step(event_time_pairs(hypothesis, Claimed), asserted, [])
              ],
    (   compared_pairs(Known, Claimed, Outcome, _, Step),
        Outcome \== no
    ->  prove(assume(rest_follows), Assumed),
        Label = entailment,
        append(Listing, [Step|Assumed], Proof)
    ;   findall(Step, limit(5, near_miss(Known, Claimed, Step)), Misses),
        Label = unknown(mismatch),
        append(Listing, [step(no_event_time_pair_follows, asserted, Misses)], Proof)
    ).

% Where the events match, the times are the reason; those come first.
near_miss(Known, Claimed, Step) :-
    member(Answers, [yes-no, no-yes]),
    compared_pairs(Known, Claimed, no, Answers, Step).

compared_pairs(Known, Claimed, Outcome, Events-Times, step(Goal, asserted, [])) :-
    member(OtherEvent-OtherTime, Claimed),
    member(Event-Time, Known),
    answer(paper_event_entails(Event, OtherEvent), Events),
    answer(paper_time_entails(Time, OtherTime), Times),
    latest(event_time_rule(Events, Times, Outcome)),
    Goal = pairs_compared(Event-Time, OtherEvent-OtherTime, Events, Times).

answer(Goal, Answer) :-
    (   call(Goal)
    ->  Answer = yes
    ;   Answer = no
    ).

tacte_proof:phrasing(event_time_pairs(Side, []), ["the ", Side, " has no event-time pair"]).
tacte_proof:phrasing(event_time_pairs(Side, [First|Others]),
                     ["event-time pairs of the ", Side, ": ", Parts, More]) :-
    pair_parts(First, Parts),
    findall([", ", Next], ( member(Pair, Others), pair_parts(Pair, Next) ), More).
tacte_proof:phrasing(no_event_time_pair_follows,
                     ["no pair of the text entails one of the hypothesis"]).
tacte_proof:phrasing(pairs_compared(Pair, Other, Events, Times), [Parts, Link, OtherParts, Why]) :-
    pair_parts(Pair, Parts),
    pair_parts(Other, OtherParts),
    comparison_words(Events, Times, Pair, Link, Why).
tacte_proof:phrasing(rest_follows, ["the rest of the hypothesis follows too"]).

pair_parts(Event-Time, ["<", word(Event), ", ", Time, ">"]).

comparison_words(yes, yes, _, " matches ", " in event and time").
comparison_words(yes, no, Event-Time, " does not entail ",
                 [": ", word(Event), " is tied to ", Time]).
comparison_words(no, _, _, " does not entail ", ": the events differ").
