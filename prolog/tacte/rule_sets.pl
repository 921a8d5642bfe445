:- module(tacte_rule_sets,
          [ (editable)/1,
            editable_predicate/2,
            add_clause/3,
            add_helper/3,
            add_withdrawal/2,
            remove_withdrawal/2,
            forget_rule_set/1,
            rule_set_module/2,
            added_clause/3,
            added_fact/1,
            withdrawn/1,
            users_helper/1,
            shipped/1,
            clause_source/2,
            shown_file/2,
            latest/1,
            op(1150, fx, editable)
          ]).

/** <module> What a user added and withdrew

A rule set holds clauses added to editable predicates and conclusions withdrawn from them, and
counts only while it is the option `rule_set`. A predicate is wrapped when it is first edited, so
the others cost nothing.

The rule set `prompt` is the database itself: its clauses sit among the shipped ones, where
listing/1 and retract/1 find them.
*/

:- use_module(library(prolog_wrap)).
:- use_module(options).

:- meta_predicate editable(:), latest(0), users_helper(:).
:- multifile editable_predicate/2.
:- dynamic stored_as/5, origin/3.

%!  editable_predicate(?Head, ?Module) is nondet.
%   Users may add to and withdraw from Head, which Module defines.

%!  editable(:Indicators) is det.
%   A directive, as in `:- editable part_of/2, same_place/2.`
editable(Indicators) :-
    throw(error(context_error(nodirective, editable(Indicators)), _)).

:- multifile system:term_expansion/2.
system:term_expansion((:- Directive),
                      [(:- dynamic(Indicators)), (:- multifile(Indicators))|Entries]) :-
    nonvar(Directive),
    Directive = editable(Indicators),
    prolog_load_context(module, Module),
    predicate_property(Module:editable(_), imported_from(tacte_rule_sets)),
    comma_list(Indicators, List),
    findall(tacte_rule_sets:editable_predicate(Head, Module),
            ( member(Name/Arity, List), functor(Head, Name, Arity) ),
            Entries).

%!  add_clause(+RuleSet, +Clause, +Source) is det.
%   RuleSet gains Clause, whose head is editable and whose body is `true` or module-qualified.
%   Source is file(File, Line).
add_clause(prompt, (Head :- Body), Source) :-
    !,
    once(editable_predicate(Head, Module)),
    assertz((Module:Head :- Body), Reference),
    assertz(origin(Reference, prompt, Source)).
add_clause(RuleSet, (Head :- Body), Source) :-
    wrap(Head),
    stored_as(Head, RuleSet, Source, Added, _),
    assertz((Added :- Body)).

%!  add_helper(+RuleSet, +Clause, +Source) is det.
%   RuleSet gains a clause of a predicate of its own.
add_helper(RuleSet, Clause, Source) :-
    rule_set_module(RuleSet, Module),
    assertz(Module:Clause, Reference),
    assertz(origin(Reference, RuleSet, Source)).

%!  rule_set_module(+RuleSet, -Module) is det.
%   The rules of RuleSet run in Module, which holds its helpers.
rule_set_module(prompt, Module) :- !, Module = user.
rule_set_module(RuleSet, Module) :- atom_concat('rule set ', RuleSet, Module).

%!  add_withdrawal(+RuleSet, +Pattern) is det.
%   In RuleSet, the shipped clauses no longer give any instance of Pattern. A fact that the user
%   added goes only if it is Pattern itself.
add_withdrawal(RuleSet, Pattern) :-
    wrap(Pattern),
    forall(own_fact(RuleSet, Pattern, Reference), erase(Reference)),
    remove_withdrawal(RuleSet, Pattern),
    stored_as(Pattern, RuleSet, _, _, Withdrawal),
    assertz(Withdrawal).

own_fact(RuleSet, Pattern, Reference) :-
    copy_term(Pattern, Fact),
    (   RuleSet == prompt
    ->  editable_predicate(Fact, Module),
        clause(Module:Fact, true, Reference),
        \+ shipped(Reference),
        clause(Module:Whole, true, Reference)
    ;   stored_as(Fact, RuleSet, _, Added, _),
        clause(Added, true, Reference),
        functor(Pattern, Name, Arity),
        functor(Whole, Name, Arity),
        stored_as(Whole, _, _, AddedWhole, _),
        clause(AddedWhole, true, Reference)
    ),
    Whole =@= Pattern.

%!  remove_withdrawal(+RuleSet, +Pattern) is det.
%   Takes back the withdrawals from RuleSet that Pattern covers.
remove_withdrawal(RuleSet, Pattern) :-
    forall(( copy_term(Pattern, Instance),
             stored_as(Instance, RuleSet, _, _, Withdrawal),
             clause(Withdrawal, true, Reference),
             functor(Pattern, Name, Arity),
             functor(Whole, Name, Arity),
             stored_as(Whole, _, _, _, WholeWithdrawal),
             clause(WholeWithdrawal, true, Reference),
             subsumes_term(Pattern, Whole)
           ),
           erase(Reference)).

%!  forget_rule_set(+RuleSet) is det.
%   Frees all that RuleSet holds.
forget_rule_set(RuleSet) :-
    forall(stored_as(_, RuleSet, _, Added, Withdrawal),
           ( retractall(Added), retractall(Withdrawal) )),
    forall(retract(origin(Reference, RuleSet, _)), ignore(erase(Reference))).

%!  added_clause(+Head, -Body, -Source) is nondet.
%   The rule set in force adds this clause.
added_clause(Head, Body, Source) :-
    stored_as(Head, RuleSet, Source, Added, _),
    current_option(rule_set, RuleSet),
    clause(Added, Body).

%!  added_fact(+Head) is nondet.
%   A clause that the rule set in force adds gives Head.
added_fact(Head) :-
    stored_as(Head, RuleSet, _, Added, _),
    current_option(rule_set, RuleSet),
    call(Added).

%!  withdrawn(?Conclusion) is nondet.
%   The rule set in force withdraws Conclusion.
withdrawn(Conclusion) :-
    stored_as(Conclusion, RuleSet, _, _, Withdrawal),
    current_option(rule_set, RuleSet),
    call(Withdrawal).

%!  users_helper(:Goal) is semidet.
%   Goal's predicate is one that the user defined.
users_helper(Module:Goal) :-
    current_option(rule_set, RuleSet),
    rule_set_module(RuleSet, Module),
    current_predicate(_, Module:Goal),
    predicate_property(Module:Goal, implementation_module(Module)),
    predicate_property(Module:Goal, number_of_rules(Rules)),
    Rules > 0,
    \+ predicate_property(Module:Goal, tabled).

%!  shipped(+Reference) is semidet.
%   The clause is one of tacte's own.
shipped(Reference) :-
    clause_property(Reference, source(File)),
    (   source_file_property(File, module(Module))
    ->  clause_property(Reference, predicate(Owner:_)),
        (   Module == Owner
        ->  true
        ;   sub_atom(Module, 0, _, _, tacte_)
        )
    ;   \+ source_file_property(File, load_context(user, _, _))
    ).

%!  clause_source(+Reference, -Source) is det.
%   Where a clause was written: file(File, Line), or `asserted`.
clause_source(Reference, Source) :-
    (   origin(Reference, _, Origin)
    ->  Source = Origin
    ;   clause_property(Reference, file(File)),
        clause_property(Reference, line_count(Line))
    ->  Source = file(File, Line)
    ;   Source = asserted
    ).

%!  shown_file(+File, -Shown) is det.
%   A file of tacte's own is shown from the folder that holds `prolog`.
shown_file(File, Shown) :-
    module_property(tacte_rule_sets, file(Here)),
    atom_concat(Root, 'prolog/tacte/rule_sets.pl', Here),
    (   atom_concat(Root, Inside, File)
    ->  Shown = Inside
    ;   Shown = File
    ).

%!  latest(:Goal) is semidet.
%   Goal's last answer. A fact with one value is read this way, so a user's value wins.
latest(Goal) :-
    findall(Goal, Goal, Answers),
    last(Answers, Goal).

% Additions and withdrawals are clauses of predicates of their own, so that they are indexed.
wrap(Goal) :-
    \+ \+ stored_as(Goal, _, _, _, _),
    !.
wrap(Goal) :-
    functor(Goal, Name, Arity),
    functor(Head, Name, Arity),
    once(editable_predicate(Head, Module)),
    extended('added ', Head, [RuleSet, Source], Added),
    extended('withdrawn ', Head, [RuleSet], Withdrawal),
    assertz(stored_as(Head, RuleSet, Source, Added, Withdrawal)),
    wrap_predicate(Module:Head, rule_sets, Shipped, tacte_rule_sets:edited(Module, Head, Shipped)).

extended(Prefix, Head, More, Extended) :-
    Head =.. [Name|Arguments],
    atom_concat(Prefix, Name, Longer),
    append(Arguments, More, All),
    Extended =.. [Longer|All],
    functor(Extended, Longer, Arity),
    dynamic(Longer/Arity).

edited(Module, Head, Shipped) :-
    (   \+ withdrawn(Head)
    ->  call(Shipped)
    ;   call(Shipped),
        \+ withdrawn(Head)
    ;   clause(Module:Head, Body, Reference),
        \+ shipped(Reference),
        clause_property(Reference, module(Home)),
        call(Home:Body),
        \+ \+ withdrawn(Head)
    ).
edited(_, Head, _) :-
    added_fact(Head).
