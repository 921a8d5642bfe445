:- module(tacte_trained,
          [ model_format/1,
            module_confidence/2,
            finding_confidence/2,
            gap_outranks/2,
            backup_threshold/2,
            backup_weight/2,
            skeleton_margin/1,
            skeleton_weight/2,
            feature_weight/4
          ]).

/** <module> What was learnt from labelled pairs

`tacte train` writes these facts as a rule file. The shipped models are one such file.
*/

:- use_module('../requests').
:- use_module('../rule_sets').

:- editable model_format/1, module_confidence/2, finding_confidence/2, gap_outranks/2,
            backup_threshold/2, backup_weight/2, skeleton_margin/1, skeleton_weight/2,
            feature_weight/4.

%!  model_format(?Version) is nondet.
%   The version of the features that a file of trained facts was fitted to.

%!  module_confidence(?Module, ?Confidence) is nondet.
%   Module's accuracy on the training pairs that it covered, from 0 to 1. It ranks the modules.

%!  finding_confidence(?Kind, ?Confidence) is nondet.
%   How often the rules were right when their finding was of this Kind.

%!  gap_outranks(?Kind, ?Module) is nondet.
%   When the rules prove nothing and find a gap of this Kind, their `unknown` beats Module.
%   A kind that training never met beats the linear model, which knows nothing of it.
gap_outranks(Kind, linear) :- nonvar(Kind), \+ finding_confidence(Kind, _).

%!  backup_threshold(?Module, ?Score) is nondet.
%   The backup Module says yes from this Score up.

%!  backup_weight(?Module, ?Weight) is nondet.
%   Of two backups, the surer is the one whose distance from its threshold, times Weight, is more.

%!  skeleton_margin(?Margin) is nondet.
%   TS-M leaves a pair to the next module when its SVM's score is nearer to 0 than Margin.

%!  skeleton_weight(?Difference, ?Weight) is nondet.
%   How much this Difference between two tree skeletons speaks for entailment.

%!  feature_weight(?Model, ?Feature, ?Entailment, ?Contradiction) is nondet.
%   What one unit of Feature adds, in the Model `linear` or `neural`, to the log odds of
%   entailment, and to those of contradiction rather than unknown.

% A trained file begins by withdrawing the shipped facts, which here are its own.
term_expansion(withdraw(_), []).

:- include(shipped_models).
:- include(shipped_paper_models).

tacte_requests:request(model_format, Version) :-
    shipped_format(Version).

shipped_format(Version) :-
    once(clause(model_format(Version), true)).

:- multifile tacte_rule_checks:fact_fault/2.
tacte_rule_checks:fact_fault(model_format(Version), Message) :-
    shipped_format(Shipped),
    Version \== Shipped,
    format(string(Message),
           "these models are in format ~q and this tacte reads format ~q; run tacte train again",
           [Version, Shipped]).
tacte_rule_checks:fact_fault(Fact, "a confidence, rank or threshold is a number from 0 to 1") :-
    memberchk(Fact, [module_confidence(_, Share), finding_confidence(_, Share),
                     backup_threshold(_, Share), module_rank(_, Share)]),
    \+ ( number(Share), Share >= 0, Share =< 1 ).
tacte_rule_checks:fact_fault(Fact, "a weight is a number") :-
    member(Fact, [skeleton_weight(_, Weight), skeleton_margin(Weight), backup_weight(_, Weight),
                  feature_weight(_, _, Weight, _), feature_weight(_, _, _, Weight)]),
    \+ number(Weight).
