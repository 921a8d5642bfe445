/** <module> A lambda shares no variable with its clause

    swipl scripts/check_lambdas.pl

Where a user's program has loaded library(yall) first, a `>>` is compiled apart from its clause, and
a shared variable is then unbound in it.
*/

:- use_module('../prolog/tacte').

:- initialization(main, main).

main :-
    findall(Place, sharing_lambda(Place), Found),
    sort(Found, Places),
    forall(member(Place, Places),
           print_message(error, format("~w: a lambda shares a variable", [Place]))),
    Places == [].

sharing_lambda(File:Line) :-
    current_module(Module), sub_atom(Module, 0, _, _, tacte),
    current_predicate(_, Module:Head),
    predicate_property(Module:Head, implementation_module(Module)),
    predicate_property(Module:Head, number_of_rules(Rules)), Rules > 0,
    clause(Module:Head, Body, Reference),
    lambda_in(Body, Lambda),
    term_variables(Lambda, Variables), member(Variable, Variables),
    occurrences_of_var(Variable, Head-Body, Count),
    \+ aggregate_all(sum(Own), as_parameter(Variable, Body, Own), Count),
    \+ occurrences_of_var(Variable, Lambda, Count),
    clause_property(Reference, file(File)), clause_property(Reference, line_count(Line)).

lambda_in(Body, Parameters>>Goal) :-
    sub_term(Term, Body), nonvar(Term), Term = (Parameters>>Goal), is_list(Parameters).

% Two lambdas may give their parameters one name.
as_parameter(Variable, Body, Count) :-
    lambda_in(Body, Parameters>>Goal),
    contains_var(Variable, Parameters),
    occurrences_of_var(Variable, Parameters>>Goal, Count).
