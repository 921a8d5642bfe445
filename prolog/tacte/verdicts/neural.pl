:- module(tacte_neural, [neural_view/3]).

/** <module> The wording step as a voter

Where the swap test settles a pair, its label stands, with the precision that was measured for its
kind. Otherwise the regression `neural` calibrates the model's odds and its probe's leanings.
*/

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module(ballots).
:- use_module(detail_mentions).
:- use_module(details).
:- use_module(evidence).
:- use_module(finding_kinds).
:- use_module(judging).
:- use_module(linear).
:- use_module(wording).

tacte_ballots:ballot(neural, Text, Hyp, Given, Ballot) :-
    neural_view(Text, Hyp, View),
    neural_ballot(View, Text, Hyp, Given, Ballot).

%!  neural_view(+Text, +Hyp, -View) is semidet.
%   View is wants(Question), settled(Kind, Label, Proof) or weighed(Features, Question, Proof).
%   Fails when the model cannot read the pair.
neural_view(Text, Hyp, View) :-
    evidence_sentences(Text, Hyp, Sentences),
    wording_step(Text, Sentences, Hyp, Outcome),
    (   Outcome = wants(_)
    ->  View = Outcome
    ;   Outcome = wording(Found, Score, Steps),
        findall(step(absent_detail(First, Last), asserted, []),
                ( absent_detail(Text, Sentences, Hyp, Claim),
                  Claim = detail(_, First-Last, _, _),
                  shown_words(Claim, Span),
                  \+ memberchk(step(offered(_, _, Span), _, _), Steps)
                ),
                Proof, Steps),
        (   Found = settled(Label, Kind), Kind \== details
        ->  View = settled(swapped(Label, Kind), Label, Proof)
        ;   Found = cautioned(Kind)
        ->  View = settled(cautioned(unknown, Kind), unknown, Steps)
        ;   findall(Feature, feature(Found, Score, Feature), Features),
            asked(Hyp, Score, Question),
            View = weighed(Features, Question, Proof)
        )
    ).

feature(_, [Entailed, Contradicted, Neutral, _], network(Side)-Odds) :-
    (   Side = entailment, log_odds(Entailed, Contradicted+Neutral, Odds)
    ;   Side = contradiction, log_odds(Contradicted, Neutral, Odds)
    ).
feature(_, [_, _, _, [Entailed, Contradicted]], leaning(Side)-Odds) :-
    member(Side-Odds, [entailment-Entailed, contradiction-Contradicted]).
feature(settled(entailment, _), _, details_follow-1).

log_odds(For, Against, Odds) :-
    Odds is log((For+0.0005) / (Against+0.0005)).

neural_ballot(wants(Question), _, _, _, wants(Question)).
neural_ballot(settled(Kind, Label, Proof), _, _, _, ballot(Answer, Confidence, Proof)) :-
    kind_confidence(Kind, Confidence),
    (   Kind = cautioned(_, _) -> Answer = unknown(unsafe)
    ;   Label == unknown -> Answer = unknown(mismatch)
    ;   Answer = Label
    ).
neural_ballot(weighed(Own, _, Steps), Text, Hyp, Given, ballot(Label, Confidence, Proof)) :-
    (   added_fact(feature_weight(neural, _, _, _))        % a user's model may weigh shared words
    ->  model_features(Text, Hyp, Given, Shared),
        append(Own, Shared, Features)
    ;   Features = Own
    ),
    estimate(neural, Text-Hyp, Features, Given, ballot(Label, Confidence, Weighing)),
    (   memberchk(details_follow-_, Own)
    ->  exclude([step(Goal, _, _)]>>(Goal == unproved), Weighing, Shown)
    ;   Shown = Weighing
    ),
    append(Steps, Shown, Proof).

tacte_proof:phrasing(absent_detail(First, Last), ["the text does not give ", span(First, Last)]).
