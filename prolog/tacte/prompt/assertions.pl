:- module(tacte_assertions, [checked_query/4, add_and_tell/1]).

/** <module> assertz/1 and retract/1 in a user's queries and programs

Left alone, they would take a misspelt fact in silence, miss the generated facts that sit behind an
editable predicate, and change every Engine at once.
*/

:- use_module('../english').
:- use_module('../options').
:- use_module('../rule_sets').
:- use_module(english_rules).
:- use_module(rule_checks).
:- use_module(vocabulary).

%!  checked_query(+Module, +Names, +Query, -Checked) is det.
%   Checked is Query, to be run in Module, with its edits routed to the rule set in force. Names
%   are those of its variables.
checked_query(Module, Names, Query, Checked) :-
    (   compound(Query)
    ->  (   compound_name_arguments(Query, Name, [Clause]),
            checked(Name, Edit)
        ->  Goal =.. [Edit, Module-Names, Clause],
            Checked = tacte_assertions:Goal
        ;   mapargs(checked_query(Module, Names), Query, Checked)
        )
    ;   Checked = Query
    ).

%!  add_and_tell(+Fact) is det.
%   The rule set in force gains Fact, of an editable predicate, unless it is faulty. A note says so.
add_and_tell(Fact) :-
    add(user-[], Fact),
    term_text(Fact, Text), one_line(Text, Line),
    print_message(informational, format("added ~w", [Line])).

checked(assert,     add).
checked(asserta,    add_first).
checked(assertz,    add).
checked(retract,    remove).
checked(retractall, remove_all).

:- public add/2, add_first/2, remove/2, remove_all/2.

add(Query, Clause) :-
    add(assertz, Query, Clause).

add_first(Query, Clause) :-
    add(asserta, Query, Clause).

add(Assert, Module-Names, Clause) :-
    (   editable_clause(Clause, Head, Body)
    ->  current_option(rule_set, RuleSet),
        add_checked(RuleSet, Module, (Head :- Body), Names, asserted)
    ;   check_new_predicate(Module, Clause),
        call(Assert, Module:Clause)
    ).

add_checked(RuleSet, Module, Clause, Names, Source) :-
    stored_rule(Clause, Names, Head, Body),
    (   english_rule(Head) -> once(compile_rule(Head, Body)) ; true ),
    (   Body == true
    ->  prepare_edit(Head),
        transaction(( add_clause(RuleSet, (Head :- true), Source), check_fact(Head) ))
    ;   open_vocabulary(Module),
        add_clause(RuleSet, (Head :- Module:Body), Source)
    ).

check_new_predicate(Module, Clause) :-
    clause_parts(Clause, Head, _),
    functor(Head, Name, Arity),
    (   vocabulary_predicate(Name/Arity, tacte)
    ->  not_editable(Name/Arity, "")
    ;   \+ current_predicate(Module:Name/Arity),
        editable_indicators(Editable),
        member(Near/_, Editable),
        ( Near == Name ; dwim_match(Name, Near) )
    ->  unknown_predicate_message(Name/Arity, Editable, Message),
        print_message(warning, format("this changes no rule of tacte's: ~w", [Message]))
    ;   true
    ).

% A fact that the user did not assert is withdrawn too, so that save_rules/1 records its removal.
remove(Module-Names, Clause) :-
    (   editable_clause(Clause, Written, Own)
    ->  current_option(rule_set, RuleSet),
        ( var(Own) -> Head-Body = Written-Own ; stored_rule((Written :- Own), Names, Head, Body) ),
        (   own_clause(Head, Qualified, Source, Reference),
            strip_module(Qualified, _, Body),
            erase(Reference),
            (   Source \== asserted, ( Body == true ; english_rule(Head) )
            ->  add_withdrawal(RuleSet, Head)
            ;   true
            )
        *-> true
        ;   Body == true,
            remove_shipped(RuleSet, Head)
        )
    ;   retract(Module:Clause)
    ).

remove_shipped(RuleSet, Fact) :-
    once(editable_predicate(Fact, Owner)),
    findall(Fact, Owner:Fact, Facts),
    member(Fact, Facts),
    (   RuleSet == prompt
    ->  ignore(retract(Owner:Fact))
    ;   true
    ),
    add_withdrawal(RuleSet, Fact).

remove_all(Module-_, Head) :-
    (   english_rule(Head)
    ->  current_option(rule_set, RuleSet),
        withdraw_from(RuleSet, Head, asserted)
    ;   editable_clause(Head, Head, _)
    ->  current_option(rule_set, RuleSet),
        forall(own_clause(Head, _, _, Reference), erase(Reference)),
        add_withdrawal(RuleSet, Head)
    ;   retractall(Module:Head)
    ).

editable_clause(Clause, Head, Body) :-
    clause_parts(Clause, Head, Body),
    \+ \+ editable_predicate(Head, _).

clause_parts(Clause, Head, Body) :-
    must_be(callable, Clause),
    (   Clause = (Head :- Body)
    ->  must_be(callable, Head)
    ;   Head = Clause,
        Body = true
    ).

% consult/1 would let a clause for an imported predicate hide tacte's own, so it becomes an edit.
:- multifile user:term_expansion/2.
user:term_expansion(Term, (:- tacte_assertions:consulted(Module-Names, Term, file(File, Line)))) :-
    (   Term = withdraw(Head)
    ;   Term = (Head :- _)
    ;   Term = Head
    ),
    callable(Head),
    \+ \+ editable_predicate(Head, _),
    prolog_load_context(module, Module),
    \+ sub_atom(Module, 0, _, _, tacte),
    current_predicate(_, Module:Head),
    predicate_property(Module:Head, imported_from(_)),
    source_location(File, Line),
    prolog_load_context(variable_names, Names),
    !.
user:term_expansion(begin_of_file, _) :-
    prolog_load_context(reloading, true),
    prolog_load_context(source, File),
    forget_file(prompt, File),
    fail.

:- public consulted/3.

consulted(_, withdraw(Pattern), Source) :-
    !,
    withdraw_from(prompt, Pattern, Source).
consulted(Module-Names, Clause, Source) :-
    clause_parts(Clause, Head, Body),
    add_checked(prompt, Module, (Head :- Body), Names, Source).
