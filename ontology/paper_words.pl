:- module(tacte_paper_words, [stop_verb/1, simultaneous_marker/1]).

/** <module> The words that the papers' modules single out */

:- use_module('../prolog/tacte/rule_sets').

:- editable exports.

%!  stop_verb(?Lemma) is nondet.
%   This verb names no event for the paper's modules, so its subject does.
stop_verb(be).
stop_verb(happen).
stop_verb(occur).
stop_verb(take_place).

%!  simultaneous_marker(?Lemma) is nondet.
%   For the paper's modules, a clause that this word opens has the time of what it hangs on.
simultaneous_marker(when).
simultaneous_marker(while).
simultaneous_marker(as).
