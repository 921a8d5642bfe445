:- module(tacte_rule_sets,
          [ (editable)/1,
            editable_predicate/2,
            prepare_edit/1,
            was_edited/1,
            add_clause/3,
            with_fact/2,
            add_helper/3,
            add_withdrawal/2,
            add_withdrawal/3,
            remove_withdrawal/2,
            forget_file/2,
            edit_stamp/1,
            forget_rule_set/1,
            rule_set_module/2,
            added_clause/3,
            added_fact/1,
            withdrawn/1,
            withdrawal/2,
            own_clause/4,
            users_helper/1,
            users_predicate/1,
            with_users_rules/2,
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
:- use_module(endless_rules).
:- use_module(options).

:- meta_predicate editable(:), latest(0), users_helper(:), users_predicate(:), with_fact(+, 0),
                  with_users_rules(+, 0).
:- multifile editable_predicate/2.
:- dynamic stored_as/5, origin/3, has_rule/2.

%!  editable_predicate(?Head, ?Module) is nondet.
%   Users may add to and withdraw from Head, which Module defines.

%!  editable(:Indicators) is det.
%   A directive, as in `:- editable part_of/2, same_place/2.` or `:- editable exports.`
editable(Indicators) :-
    throw(error(context_error(nodirective, editable(Indicators)), _)).

:- multifile system:term_expansion/2.
system:term_expansion((:- Directive),
                      [(:- dynamic(List)), (:- multifile(List))|Entries]) :-
    nonvar(Directive),
    Directive = editable(Named),
    prolog_load_context(module, Module),
    predicate_property(Module:editable(_), imported_from(tacte_rule_sets)),
    ( Named == exports -> module_property(Module, exports(List)) ; comma_list(Named, List) ),
    findall(tacte_rule_sets:editable_predicate(Head, Module),
            ( member(Name/Arity, List), functor(Head, Name, Arity) ),
            Entries).

%!  add_clause(+RuleSet, +Clause, +Source) is det.
%   RuleSet gains Clause, whose head is editable and whose body is `true` or module-qualified.
%   Source is file(File, Line) or `asserted`.
add_clause(RuleSet, (Head :- Body), Source) :-
    add_clause(RuleSet, (Head :- Body), Source, _),
    (   Body == true
    ->  true
    ;   functor(Head, Name, Arity),
        functor(General, Name, Arity),
        retractall(has_rule(General, RuleSet)),
        assertz(has_rule(General, RuleSet))
    ).

add_clause(RuleSet, (Head :- Body), Source, Reference) :-
    prepare_edit(Head),
    (   RuleSet == prompt
    ->  once(editable_predicate(Head, Module)),
        assertz((Module:Head :- Body), Reference),
        assertz(origin(Reference, prompt, Source))
    ;   stored_as(Head, RuleSet, Source, Added, _),
        assertz((Added :- Body), Reference)
    ).

%!  with_fact(+Fact, :Goal) is semidet.
%   Runs Goal once as if the rule set in force had Fact.
with_fact(Fact, Goal) :-
    current_option(rule_set, RuleSet),
    setup_call_cleanup(add_clause(RuleSet, (Fact :- true), asserted, Reference),
                       once(Goal),
                       ( erase(Reference), retractall(origin(Reference, _, _)) )).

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
%!  add_withdrawal(+RuleSet, +Pattern, +Source) is det.
%   In RuleSet, the shipped clauses no longer give any instance of Pattern. A fact that the user
%   added goes only if it is Pattern itself.
add_withdrawal(RuleSet, Pattern) :-
    add_withdrawal(RuleSet, Pattern, asserted).

add_withdrawal(RuleSet, Pattern, Source) :-
    prepare_edit(Pattern),
    stored_as(Pattern, RuleSet, _, Added, Withdrawal),
    once(editable_predicate(Pattern, Module)),
    (   RuleSet == prompt
    ->  Own = Module:Pattern
    ;   Own = tacte_rule_sets:Added
    ),
    forall(( fact_like(Own, Fact, Found), \+ shipped(Found), same_arguments(Pattern, Fact) ),
           erase(Found)),
    assertz(Withdrawal, Reference),
    assertz(origin(Reference, RuleSet, Source)).

% Fact, as it is stored, unifies with Pattern.
fact_like(Module:Pattern, Fact, Reference) :-
    copy_term(Pattern, Copy),
    clause(Module:Copy, true, Reference),
    clause(Module:Fact, true, Reference).

same_arguments(Pattern, Stored) :-
    Pattern =.. [_|Arguments],
    Stored =.. [_|All],
    same_length(Arguments, First),
    prefix(First, All),
    First =@= Arguments.

%!  remove_withdrawal(+RuleSet, +Pattern) is det.
%   Takes back the withdrawals from RuleSet that Pattern covers.
remove_withdrawal(RuleSet, Pattern) :-
    forall(( stored_as(Pattern, RuleSet, _, _, Withdrawal),
             fact_like(tacte_rule_sets:Withdrawal, Stored, Reference),
             subsumes_term(Withdrawal, Stored)
           ),
           erase(Reference)).

%!  forget_file(+RuleSet, +File) is det.
%   Takes back the clauses and withdrawals that File gave.
forget_file(RuleSet, File) :-
    forget_origin(RuleSet, file(File, _)).

forget_origin(RuleSet, Source) :-
    forall(stored_as(_, RuleSet, Source, Added, _), retractall(Added)),
    forall(( retract(origin(Reference, RuleSet, Source)), \+ clause_property(Reference, erased) ),
           erase(Reference)).

%!  forget_rule_set(+RuleSet) is det.
%   Frees all that RuleSet holds.
forget_rule_set(RuleSet) :-
    forget_origin(RuleSet, _),
    retractall(has_rule(_, RuleSet)),
    rule_set_module(RuleSet, Module),
    forall(( own_predicate(Module, Head), predicate_property(Module:Head, dynamic) ),
           retractall(Module:Head)).

own_predicate(Module, Head) :-
    current_predicate(_, Module:Head),
    predicate_property(Module:Head, implementation_module(Module)).

%!  edit_stamp(-Stamp) is det.
%   Stamp changes whenever an edit may have changed a conclusion.
edit_stamp(Stamp) :-
    current_option(rule_set, RuleSet),
    rule_set_module(RuleSet, Own),
    aggregate_all(max(Generation),
                  ( (   editable_predicate(Head, Module)
                    ;   stored_as(_, _, _, Added, Withdrawal),
                        member(Head, [Added, Withdrawal]),
                        Module = tacte_rule_sets
                    ;   Module = Own,
                        own_predicate(Module, Head)
                    ),
                    predicate_property(Module:Head, last_modified_generation(Generation))
                  ),
                  Stamp).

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

%!  withdrawal(?Pattern, ?Source) is nondet.
%   The rule set in force has this withdrawal.
withdrawal(Pattern, Source) :-
    stored_as(Pattern, RuleSet, _, _, Withdrawal),
    current_option(rule_set, RuleSet),
    clause(Withdrawal, true, Reference),
    clause_source(Reference, Source).

%!  own_clause(+Head, -Body, -Source, -Reference) is nondet.
%   The user gave this clause of an editable predicate, whether by assertion or in a rule file.
own_clause(Head, Body, Source, Reference) :-
    once(editable_predicate(Head, Module)),
    clause(Module:Head, Body, Reference),
    \+ shipped(Reference),
    clause_source(Reference, Source).
own_clause(Head, Body, Source, Reference) :-
    stored_as(Head, RuleSet, Source, Added, _),
    current_option(rule_set, RuleSet),
    clause(Added, Body, Reference).

%!  with_users_rules(+Head, :Goal) is nondet.
%   Runs Goal, which proves Head. If the user has a rule for it, it is guarded/2.
with_users_rules(Head, Goal) :-
    (   has_rule(Head, RuleSet),
        current_option(rule_set, RuleSet)
    ->  guarded(users_rule(Head), Goal)
    ;   call(Goal)
    ).

users_rule(Head, user:Body, Name/Arity-Source) :-
    own_clause(Head, Body, Source, _),
    functor(Head, Name, Arity).

%!  users_helper(:Goal) is semidet.
%   Goal's predicate is one that the user defined.
users_helper(Goal) :-
    users_predicate(Goal),
    predicate_property(Goal, number_of_rules(Rules)),
    Rules > 0,
    \+ predicate_property(Goal, tabled).

%!  users_predicate(:Goal) is semidet.
%   The user defined Goal's predicate.
users_predicate(Module:Goal) :-
    current_option(rule_set, RuleSet),
    rule_set_module(RuleSet, Module),
    own_predicate(Module, Goal).

%!  shipped(+Reference) is semidet.
%   The clause is one of tacte's own.
shipped(Reference) :-
    clause_property(Reference, source(_)).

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
    (   atom_concat(Root, Inside, File),
        member(Folder, ['prolog/', 'ontology/']),
        sub_atom(Inside, 0, _, _, Folder)
    ->  Shown = Inside
    ;   Shown = File
    ).

%!  latest(:Goal) is semidet.
%   Goal's last answer. A fact with one value is read this way, so a user's value wins.
latest(Goal) :-
    findall(Goal, Goal, Answers),
    last(Answers, Goal).

%!  was_edited(+Head) is semidet.
%   Some rule set has added to or withdrawn from Head's predicate.
was_edited(Head) :- \+ \+ stored_as(Head, _, _, _, _).

%!  prepare_edit(+Head) is det.
%   Wraps Head's predicate. Additions and withdrawals get predicates of their own, to be indexed.
prepare_edit(Goal) :-
    was_edited(Goal),
    !.
prepare_edit(Goal) :-
    functor(Goal, Name, Arity),
    functor(Head, Name, Arity),
    once(editable_predicate(Head, Module)),
    extended('added ', Head, [RuleSet, Source], Added),
    extended('withdrawn ', Head, [RuleSet], Withdrawal),
    assertz(stored_as(Head, RuleSet, Source, Added, Withdrawal)),
    wrap_predicate(Module:Head, rule_sets, Shipped,
                   tacte_rule_sets:(   \+ clause(Added, _), \+ Withdrawal, \+ has_rule(Head, _)
                                   ->  Shipped
                                   ;   edited(Module, Head, Shipped)
                                   )).

extended(Prefix, Head, More, Extended) :-
    Head =.. [Name|Arguments],
    atom_concat(Prefix, Name, Longer),
    append(Arguments, More, All),
    Extended =.. [Longer|All],
    functor(Extended, Longer, Arity),
    dynamic(Longer/Arity).

edited(Module, Head, Shipped) :-
    with_users_rules(Head, all_answers(Module, Head, Shipped)).

all_answers(Module, Head, Shipped) :-
    (   \+ added_clause(Head, _, _)
    ->  remaining(Module, Head, Shipped)
    ;   remaining(Module, Head, Shipped)
    ;   added_fact(Head)
    ).

% Shipped also runs the clauses asserted at the prompt, which a withdrawal does not touch.
remaining(Module, Head, Shipped) :-
    (   \+ withdrawn(Head)
    ->  call(Shipped)
    ;   \+ ( copy_term(Head, Copy), withdrawn(Copy), Copy =@= Head ),
        call(Shipped),
        \+ withdrawn(Head)
    ;   clause(Module:Head, Body, Reference),
        \+ shipped(Reference),
        clause_property(Reference, module(Home)),
        call(Home:Body),
        \+ \+ withdrawn(Head)
    ).
