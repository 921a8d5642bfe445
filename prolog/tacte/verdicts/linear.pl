:- module(tacte_linear,
          [ model_features/4,
            estimate/5
          ]).

/** <module> The estimates of the default profile

Two logistic regressions share their features: one for entailment, and one for contradiction rather
than unknown. The model `neural` is the same, with the features of the wording step.
*/

:- use_module(alignment).
:- use_module(ballots).
:- use_module(feature_phrasings).
:- use_module(features).
:- use_module(finding_kinds).
:- use_module(trained).
:- use_module('../reader/factuality/negation').
:- use_module('../rule_sets').
:- use_module('../text').

features_shown(4).

% A lighter weight is not worth a line.
least_shown(linear, 0.1).
least_shown(neural, 0.3).

tacte_ballots:ballot(linear, Text, Hyp, Given, Ballot) :-
    model_features(Text, Hyp, Given, Features),
    estimate(linear, Text-Hyp, Features, Given, Ballot).

%!  model_features(+Text, +Hyp, +Given, -Features) is det.
%   The features of the pair, with the gaps if Given has a finding of the rules that ran to its end.
model_features(Text, Hyp, Given, Features) :-
    (   memberchk(finding(unknown, Reason, _), Given),
        Reason \== limit
    ->  gap_kinds(Text, Hyp, Gaps)
    ;   Gaps = []
    ),
    pair_features(Text, Hyp, Gaps, Features).

%!  estimate(+Model, +Pair, +Features, +Given, -Ballot) is det.
%   The Ballot of the regression Model, with the features that weigh the most.
estimate(Model, Text-Hyp, Features, Given, ballot(Label, Confidence, Proof)) :-
    convlist(weighed(Model), [bias-1|Features], Effects),
    foldl(add_effect, Effects, 0-0, ForEntailment-ForContradiction),
    logistic(ForEntailment, Entailment),
    logistic(ForContradiction, Share),
    Contradiction is (1-Entailment) * Share,
    Unknown is (1-Entailment) * (1-Share),
    least_entailment(Features, Contradiction, Unknown, Needed),
    (   Entailment > Needed, \+ unrelated_denial(Text, Hyp)
    ->  Label = entailment, Confidence = Entailment
    ;   Entailment > Needed
    ->  Label = unknown, Confidence = 0.5
    ;   Share > 0.5, same_participants(Text, Hyp)
    ->  Label = contradiction, Confidence = Contradiction
    ;   Share > 0.5
    ->  Label = unknown, Confidence is 1-Entailment
    ;   Label = unknown, Confidence = Unknown
    ),
    least_shown(Model, Least),
    strongest(Label, Least, Effects, Steps),
    (   memberchk(finding(_, _, Gaps), Given), Gaps \== []
    ->  Unproved = [step(unproved, asserted, Gaps)]
    ;   Unproved = []
    ),
    Proof = [step(odds(Entailment, Contradiction, Unknown), asserted, Steps)|Unproved].

% Proved details are not called a contradiction while entailment is the likeliest label.
least_entailment(Features, Contradiction, Unknown, Needed) :-
    (   memberchk(details_follow-_, Features), Contradiction > Unknown
    ->  Needed = Contradiction
    ;   Needed = 0.5
    ).

% A model takes a text's silence for a denial.
unrelated_denial(Text, Hyp) :-
    sentence(Hyp, Sentence, _),
    root(Sentence, Root),
    negator(Root, _),
    !,
    \+ same_participants(Text, Hyp).

weighed(Model, Feature-Value, effect(Feature, Entailment, Contradiction)) :-
    latest(feature_weight(Model, Feature, ForEntailment, ForContradiction)),
    Entailment is ForEntailment*Value,
    Contradiction is ForContradiction*Value.

add_effect(effect(_, Entailment, Contradiction), E0-C0, E-C) :-
    E is E0+Entailment,
    C is C0+Contradiction.

logistic(Odds, Probability) :-
    Probability is 1 / (1 + exp(-max(-30.0, min(Odds, 30.0)))).

strongest(Label, Least, Effects, Steps) :-
    findall(Size-step(weighs(Feature, Side, Weight), asserted, []),
            ( member(Effect, Effects),
              towards(Label, Effect, Feature, Side, Weight),
              Feature \== bias,
              Feature \= network(_),
              Size is abs(Weight),
              Size >= Least
            ),
            Sized),
    sort(1, @>=, Sized, Sorted),
    features_shown(Count),
    findall(Step, limit(Count, member(_-Step, Sorted)), Steps).

towards(_, effect(Feature, Weight, _), Feature, entailment, Weight).
towards(contradiction, effect(Feature, _, Weight), Feature, contradiction, Weight).
