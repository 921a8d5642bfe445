:- module(tacte_explaining, [explain_goal/2]).

/** <module> Why a query has each of its answers */

:- use_module('../english').
:- use_module('../options').
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module(answers).
:- use_module('../verdicts/steps').
:- use_module(texts).
:- use_module(tree).
:- use_module(vocabulary).

%!  explain_goal(+Goal, +View) is nondet.
%   Goal holds, and the steps of each answer are printed as it is found.
explain_goal(Goal, View) :-
    must_be(callable, Goal),
    current_option(rule_set, RuleSet),
    rule_set_module(RuleSet, Module),
    open_vocabulary(Module),
    (   b_setval(tacte_explaining, true),
        ( ground(Goal) -> once(prove(Module:Goal, Found)) ; prove(Module:Goal, Found) ),
        b_setval(tacte_explaining, false)
    *-> with_given_steps(Found, Proof),
        term_text(Goal, Written), one_line(Written, Headline),
        proof_steps(none-none, Proof, Steps),
        assumptions_english(Proof, Assumptions),
        once(print_verdict(_{headline: Headline, proof: Steps, assumptions: Assumptions}, View))
    ;   print_message(informational,
                      format("no answer; why_not/1 shows what a sentence lacks", [])),
        fail
    ).

with_given_steps(Found, Proof) :-
    cited_sentences(Found, Sentences),
    given_steps(Sentences, Steps),
    append(Found, Steps, Proof).
