:- module(test_proof, []).
:- use_module(library(plunit)).
:- use_module('../../prolog/tacte/options').
:- use_module('../../prolog/tacte/proof').
:- use_module('../../prolog/tacte/rule_sets').

:- editable link/2.
:- inlined route/2.

link(a, b).
link(b, c).

route(From, To) :- link(From, To).
route(From, To) :- link(From, Next), route(Next, To).

tacte_proof:phrasing(hopeful(X), ["hoping for ", X]).
hopeful(X) :- guess(X).

guess(X) :- assume(luck(X)).

:- begin_tests(proof).

test(inlined_rules_show_only_the_facts, Goals == [link(a, b), link(b, c)]) :-
    once(prove(route(a, c), Proof)),
    findall(Goal, member(step(Goal, file(_, _), []), Proof), Goals).

test(an_assumption_in_a_native_call_is_recorded, Assumptions == [luck(1), luck(2)]) :-
    once(prove(for_each(member(X, [1, 2]), hopeful(X)), Proof)),
    proof_assumptions(Proof, Assumptions).

test(strict_forbids_assumptions, fail) :-
    with_options([strict(true)], prove(hopeful(1), _)).

test(an_added_fact_counts_in_its_own_rule_set_alone, Source == file('mine.pl', 3)) :-
    add_clause(added, (link(c, d) :- true), file('mine.pl', 3)),
    with_options([rule_set(added)], ( route(a, d), prove(link(c, d), [step(_, Source, _)]) )),
    \+ route(a, d).

test(a_withdrawn_fact_is_gone_from_its_own_rule_set_alone) :-
    add_withdrawal(fewer, link(b, _)),
    with_options([rule_set(fewer)], ( \+ route(a, c), \+ prove(route(a, c), _) )),
    once(route(a, c)).

:- end_tests(proof).
