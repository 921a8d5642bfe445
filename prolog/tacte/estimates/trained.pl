:- module(tacte_trained, [trained/1]).

/** <module> What was learnt from labelled pairs */

%!  trained(?Fact) is nondet.
%   The shipped models hold Fact.
trained(module_confidence(bow_bm, 0.6)).
trained(backup_threshold(bow_bm, 0.65)).
