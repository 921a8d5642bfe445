:- module(tacte_rule_sets,
          [ (editable)/1,
            editable_predicate/2,
            add_clause/3,
            add_withdrawal/2,
            added_clause/3,
            withdrawn/1,
            latest/1,
            op(1150, fx, editable)
          ]).

/** <module> What a user added and withdrew

The shipped clauses never change. A rule set holds clauses added to editable predicates and
conclusions withdrawn from them, and counts only while it is the option `rule_set`. A predicate
is wrapped when it is first edited, so the others cost nothing.
*/

:- use_module(library(prolog_wrap)).
:- use_module(options).

:- meta_predicate editable(:), latest(0).
:- multifile editable_predicate/2.
:- dynamic added/4, withdrawal/2, wrapped/1.

%!  editable_predicate(?Head, ?Module) is nondet.
%   Users may add to and withdraw from Head, which Module defines.

%!  editable(:Indicators) is det.
%   A directive, as in `:- editable part_of/2, same_place/2.`
editable(Indicators) :-
    throw(error(context_error(nodirective, editable(Indicators)), _)).

:- multifile system:term_expansion/2.
system:term_expansion((:- Directive), [(:- dynamic(Indicators))|Entries]) :-
    nonvar(Directive),
    Directive = editable(Indicators),
    prolog_load_context(module, Module),
    predicate_property(Module:editable(_), imported_from(tacte_rule_sets)),
    comma_list(Indicators, List),
    findall(tacte_rule_sets:editable_predicate(Head, Module),
            ( member(Name/Arity, List), functor(Head, Name, Arity) ),
            Entries).

%!  add_clause(+RuleSet, +Clause, +Source) is det.
%   RuleSet gains Clause, whose head is editable and whose body is module-qualified. Source is
%   file(File, Line).
add_clause(RuleSet, (Head :- Body), Source) :-
    wrap(Head),
    assertz(added(Head, RuleSet, Body, Source)).

%!  add_withdrawal(+RuleSet, +Pattern) is det.
%   In RuleSet, the shipped clauses no longer give any instance of Pattern.
add_withdrawal(RuleSet, Pattern) :-
    wrap(Pattern),
    assertz(withdrawal(Pattern, RuleSet)).

%!  added_clause(+Head, -Body, -Source) is nondet.
%   The rule set in force adds this clause.
added_clause(Head, Body, Source) :-
    current_option(rule_set, RuleSet),
    added(Head, RuleSet, Body, Source).

%!  withdrawn(+Conclusion) is semidet.
%   The rule set in force withdraws Conclusion.
withdrawn(Conclusion) :-
    current_option(rule_set, RuleSet),
    \+ \+ withdrawal(Conclusion, RuleSet).

%!  latest(:Goal) is semidet.
%   Goal's last answer. A fact with one value is read this way, so a user's value wins.
latest(Goal) :-
    findall(Goal, Goal, Answers),
    last(Answers, Goal).

wrap(Goal) :-
    functor(Goal, Name, Arity),
    functor(Head, Name, Arity),
    (   wrapped(Head)
    ->  true
    ;   editable_predicate(Head, Module),
        wrap_predicate(Module:Head, rule_sets, Shipped, tacte_rule_sets:edited(Head, Shipped)),
        assertz(wrapped(Head))
    ).

edited(Head, Shipped) :-
    call(Shipped),
    \+ withdrawn(Head).
edited(Head, _) :-
    added_clause(Head, Body, _),
    call(Body).
