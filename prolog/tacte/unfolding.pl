:- module(tacte_unfolding, []).

/** <module> Accessors that cost no call

A fifth of all calls are to one-line accessors such as lemma/2 and head/2, or to memberchk/2 on a
few atoms. In tacte's own modules each is replaced by its body as the file is compiled, and so are
once/1 and forall/2.
*/

% prove/2 reads clauses back, and clause/3 loses bindings of one whose first unifications SWI-Prolog
% has moved into its head.
:- set_prolog_flag(optimise_unify, false).

%!  unfolded(?Head, ?Module) is nondet.
%   A module adds the predicates of its own that have one clause and no cut.
:- multifile unfolded/2.

% Given to a predicate, a conjunction would be compiled anew at every call.
unfolds(once(Goal), _, ( Goal -> true ; fail )).
unfolds(forall(Condition, Action), _, \+ ( Condition, \+ Action )).
unfolds(memberchk(Element, Atoms), _, Tests) :-
    var(Element), is_list(Atoms), maplist(atom, Atoms),
    one_of(Atoms, Element, Tests).
unfolds(Goal, Module, Unfolded) :-
    unfolded(Goal, Home),
    functor(Goal, Name, Arity), current_predicate(Module:Name/Arity),
    predicate_property(Module:Goal, imported_from(Home)),
    functor(Head, Name, Arity), clause(Home:Head, Body),
    Goal =.. [_|Arguments], Head =.. [_|Parameters],
    % Given a bare Home:Body, SWI-Prolog wraps a closure in one module and calls it in another.
    (   Body == true -> Own = true ; Own = ( _ = Home, Home:Body ) ),
    foldl(passed(Arguments), Arguments, Parameters, Own, Unfolded).

one_of([Atom], Element, Element = Atom).
one_of([Atom, Next|Atoms], Element, ( Element = Atom -> true ; Others )) :-
    one_of([Next|Atoms], Element, Others).

% The caller's variables must stay unbound until the clause runs.
passed(Arguments, Argument, Parameter, Body, Unfolded) :-
    (   var(Parameter), \+ contains_var(Parameter, Arguments)
    ->  Parameter = Argument, Unfolded = Body
    ;   Unfolded = ( Argument = Parameter, Body )
    ).

:- multifile user:goal_expansion/2.
user:goal_expansion(Goal, Body) :-
    prolog_load_context(module, Module), sub_atom(Module, 0, _, _, tacte_),
    unfolds(Goal, Module, Body).
