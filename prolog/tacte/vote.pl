:- module(tacte_vote,
          [ decide/3,
            vote/4
          ]).

/** <module> The vote

The modules of the profile are asked in the order of their confidence, and the first that covers
the pair decides it. A verdict is verdict(Label, Basis, Module, Confidence, Reason, Proof).
*/

:- use_module(rule_sets).
:- use_module(estimates/ballots).
:- use_module(estimates/profiles).
:- use_module(estimates/trained).
:- use_module(paper/backups).
:- use_module(paper/skeletons).

%!  model_score(+Module, +Text, +Hyp, +Question, -Score) is semidet.
%   A hook for a process that can reach the Python model of Module.
:- multifile model_score/5.

%!  decide(+Text, +Hyp, -Verdict) is det.
%   The Verdict on two read documents. A Python model that is out of reach does not vote.
decide(Text, Hyp, Verdict) :-
    decide(Text, Hyp, [], Verdict).

decide(Text, Hyp, Scores, Verdict) :-
    vote(Text, Hyp, Scores, Outcome),
    (   Outcome = wants(Module, Question)
    ->  (   model_score(Module, Text, Hyp, Question, Score)
        ->  true
        ;   Score = none
        ),
        decide(Text, Hyp, [score(Module, Score)|Scores], Verdict)
    ;   Verdict = Outcome
    ).

%!  vote(+Text, +Hyp, +Scores, -Outcome) is det.
%   Outcome is a verdict, or wants(Module, Question) when Scores has no score(Module, Score) for
%   a Python model whose turn has come.
vote(Text, Hyp, Scores, Outcome) :-
    ranked_voters(Modules),
    poll(Modules, Text, Hyp, Scores, Outcome).

poll([], _, _, _, verdict(unknown, rules, none, 0.0, wording, [])).
poll([Module|Others], Text, Hyp, Given, Outcome) :-
    (   ballot(Module, Text, Hyp, Given, Ballot)
    ->  outcome(Ballot, Module, Given, Outcome)
    ;   poll(Others, Text, Hyp, Given, Outcome)
    ).

outcome(wants(Question), Module, _, wants(Module, Question)).
outcome(ballot(Label, Own, Proof), Module, Given,
        verdict(Label, Basis, Module, Confidence, Reason, Proof)) :-
    (   rule_module(Module)
    ->  Basis = rules
    ;   Basis = estimate
    ),
    (   Own == ranked
    ->  latest(module_confidence(Module, Confidence))
    ;   Confidence = Own
    ),
    reason(Label, Given, Reason).

reason(unknown, Given, Reason) :-
    !,
    (   memberchk(finding(unknown, Found, _), Given)
    ->  Reason = Found
    ;   Reason = wording
    ).
reason(_, _, none).
