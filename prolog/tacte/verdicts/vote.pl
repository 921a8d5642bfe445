:- module(tacte_vote,
          [ decide/3,
            vote/3,
            note_answer/4,
            kept_finding/4
          ]).

/** <module> The vote

The modules of the profile are asked in the order of their confidence, and the first that covers
the pair decides it. A proof by the rules always wins; a gap that they found wins where it was
measured to be the more precise.

A verdict is verdict(Label, Basis, Module, Confidence, Reason, Proof).
*/

:- use_module('../rule_sets').
:- use_module('../text').
:- use_module(ballots).
:- use_module(finding_kinds).
:- use_module(judging).
:- use_module(linear).
:- use_module(neural).
:- use_module(profiles).
:- use_module(trained).
:- use_module(findings).

:- dynamic module_score/3, found/4.

%!  model_score(+Module, +Text, +Hyp, +Question, -Score) is semidet.
%   A hook for a process that can reach the Python model of Module.
:- multifile model_score/5.

%!  decide(+Text, +Hyp, -Verdict) is det.
%   The Verdict on two read documents. A Python model that is out of reach does not vote.
decide(Text, Hyp, Verdict) :-
    vote(Text, Hyp, Outcome),
    (   Outcome = wants(Module, Question)
    ->  (   model_score(Module, Text, Hyp, Question, Score)
        ->  true
        ;   Score = none
        ),
        note_answer(Hyp, Module, Question, Score),
        decide(Text, Hyp, Verdict)
    ;   Verdict = Outcome
    ).

%!  note_answer(+Hyp, +Module, +Question, +Score) is det.
%   Keeps what Python answered to wants(Module, Question).
note_answer(Hyp, neural, Question, Score) :- !, note_score(Hyp, Question, Score).
note_answer(Hyp, Module, _, Score) :- remember(Hyp, module_score(Hyp, Module, Score)).

%!  vote(+Text, +Hyp, -Outcome) is det.
%   Outcome is a verdict, or wants(Module, Question) for a model that only Python can run.
vote(Text, Hyp, Outcome) :-
    findall(score(Module, Score), module_score(Hyp, Module, Score), Scores),
    ranked_voters(Modules),
    (   Modules = [rules|Others]
    ->  kept_finding(Text, Hyp, Finding, Kind),
        (   Finding = finding(unknown, _, _),
            poll(Others, Text, Hyp, [Finding, gap(Kind)|Scores], Found)
        ->  Outcome = Found
        ;   rules_verdict(Finding, Kind, Outcome)
        )
    ;   poll(Modules, Text, Hyp, Scores, Found)
    ->  Outcome = Found
    ;   Outcome = verdict(unknown, rules, none, 0.0, wording, [])
    ).

%!  kept_finding(+Text, +Hyp, -Finding, -Kind) is det.
%   The rules' Finding and its Kind, which are sought once, however often the vote waits.
kept_finding(Text, Hyp, Finding, Kind) :-
    (   found(Hyp, Text, Finding, Kind)
    ->  true
    ;   rules_finding(Text, Hyp, Finding),
        finding_kind(Text, Hyp, Finding, Kind),
        remember(Hyp, found(Hyp, Text, Finding, Kind))
    ).

rules_verdict(finding(Label, Reason, Proof), Kind,
              verdict(Label, rules, rules, Confidence, Reason, Proof)) :-
    kind_confidence(Kind, Confidence).

% Fails when no module covers the pair, or when the rules' gap outranks the one whose turn it is.
poll([Module|Others], Text, Hyp, Given, Outcome) :-
    \+ ( memberchk(gap(Kind), Given), outranks(Kind, Module) ),
    (   ballot(Module, Text, Hyp, Given, Ballot)
    ->  outcome(Ballot, Module, Given, Outcome)
    ;   poll(Others, Text, Hyp, Given, Outcome)
    ).

% No training pair can teach a model what the rules know to be unsafe.
outranks(unsafe, Module) :- memberchk(Module, [neural, linear]).
outranks(Kind, Module) :- gap_outranks(Kind, Module).

outcome(wants(Question), Module, _, wants(Module, Question)).
outcome(ballot(Answer, Own, Proof), Module, Given,
        verdict(Label, Basis, Module, Confidence, Reason, Proof)) :-
    (   rule_module(Module)
    ->  Basis = rules
    ;   Basis = estimate
    ),
    (   Own == ranked
    ->  latest(module_confidence(Module, Confidence))
    ;   Confidence = Own
    ),
    label_reason(Answer, Given, Label, Reason).

label_reason(unknown(Reason), _, unknown, Reason) :- !.
label_reason(unknown, Given, unknown, Reason) :-
    !,
    (   memberchk(finding(unknown, Found, _), Given)
    ->  Reason = Found
    ;   Reason = wording
    ).
label_reason(Label, _, Label, none).
