:- module(tacte_editing,
          [ withdraw/1,
            restore/1,
            load_rules/1,
            list_edits/0,
            save_rules/1,
            list_editable/0
          ]).

/** <module> Editing the rules

assertz/1, retract/1 and listing/1 also work on every editable predicate. An edit counts from the
next query on.
*/

:- use_module('../options').
:- use_module('../requests').
:- use_module('../rule_sets').
:- use_module(english_rules).
:- use_module(python).
:- use_module(rule_checks).
:- use_module(rule_files).
:- use_module(texts).
:- use_module(vocabulary).
:- autoload(library(listing), [portray_clause/3]).

%!  withdraw(+Pattern) is det.
%   tacte's own facts and rules no longer give any instance of Pattern. A fact of yours goes only
%   if it is Pattern itself, and a rule in English if it fits Pattern.
withdraw(Pattern) :-
    must_be_editable(Pattern),
    current_option(rule_set, RuleSet),
    (   ground(Pattern),
        once(editable_predicate(Pattern, Module)),
        stored_rule((Pattern :- true), [], Fact, _),
        \+ catch(Module:Fact, error(_, _), true)
    ->  print_message(informational, format("~q did not hold", [Pattern]))
    ;   true
    ),
    withdraw_from(RuleSet, Pattern, asserted).

%!  restore(+Pattern) is det.
%   Takes back the withdrawals that Pattern covers.
restore(Pattern) :-
    must_be_editable(Pattern),
    current_option(rule_set, RuleSet),
    remove_withdrawal(RuleSet, Pattern).

%!  load_rules(+Files) is det.
%   Loads a rule file, or a list of them, as `--rules` does. Loading a file again replaces what it
%   gave before.
load_rules(Files) :-
    (   is_list(Files)
    ->  maplist(rule_file, Files, Texts)
    ;   maplist(rule_file, [Files], Texts)
    ),
    current_option(rule_set, RuleSet),
    load_rule_texts(RuleSet, Texts).

rule_file(File, rule_file(Name, Text)) :-
    path_string(File, Path),
    (   exists_file(Path)
    ->  read_file_to_string(Path, Text, [encoding(utf8), bom(true)])
    ;   input_fault("there is no rule file ~w", [File])
    ),
    working_directory(Here, Here),
    (   atom_concat(Here, Name, Path)
    ->  true
    ;   atom_string(Name, Path)
    ).

%!  list_edits is det.
%   Prints what you asserted and withdrew, with the helpers that it needs, as a rule file.
list_edits :-
    findall(withdraw(Pattern), withdrawal(Pattern, asserted), Withdrawals),
    editable_indicators(Indicators),
    findall((Head :- Body),
            ( member(Name/Arity, Indicators),
              functor(Head, Name, Arity),
              own_clause(Head, Qualified, asserted, _),
              strip_module(Qualified, _, Body)
            ),
            Clauses),
    helpers_of(Clauses, [], Helpers),
    append([Withdrawals, Clauses, Helpers], All),
    list_to_set(All, Distinct),
    forall(( member(Clause, Distinct), written_rule(Clause, Written, Names) ),
           portray_clause(current_output, Written, [variable_names(Names)])),
    forall(held(given(Sentence), _), format("% at the prompt: ~q.~n", [given(Sentence)])).

helpers_of(Clauses, Done, Helpers) :-
    current_option(rule_set, RuleSet),
    rule_set_module(RuleSet, Module),
    findall(Name/Arity,
            ( member((_ :- Body), Clauses),
              goal_calls(Body, Module, Name/Arity),
              \+ memberchk(Name/Arity, Done),
              functor(Head, Name, Arity),
              predicate_property(Module:Head, implementation_module(Module)),
              predicate_property(Module:Head, number_of_clauses(_))
            ),
            Called),
    list_to_set(Called, New),
    (   New == []
    ->  Helpers = []
    ;   findall(Clause, ( member(Helper, New), helper_clause(Module, Helper, Clause) ), Own),
        append(New, Done, Seen),
        helpers_of(Own, Seen, Deeper),
        append(Own, Deeper, Helpers)
    ).

helper_clause(Module, Name/Arity, Clause) :-
    functor(Head, Name, Arity),
    (   clause(Module:Head, Body, Reference)
    *-> clause_source(Reference, asserted),
        Clause = (Head :- Body)
    ;   Clause = (:- dynamic(Name/Arity))
    ).

%!  save_rules(+File) is det.
%   Writes your edits at the end of the rule file File, in place of what the last call wrote there.
save_rules(File) :-
    path_string(File, Path),
    (   \+ exists_file(Path)
    ->  Content = ""
    ;   file_name_extension(_, pl, Path)
    ->  read_file_to_string(Path, Content, [encoding(utf8)])
    ;   input_fault("~w exists and is not a .pl file; choose another name", [File])
    ),
    with_output_to(string(Edits), list_edits),
    (   held(saved_rules(Path), Earlier),
        string_concat(Kept, Earlier, Content)
    ->  true
    ;   ( Content == "" ; string_concat(_, "\n", Content) )
    ->  Kept = Content
    ;   string_concat(Content, "\n", Kept)
    ),
    setup_call_cleanup(open(Path, write, Out, [encoding(utf8)]),
                       format(Out, "~w~w", [Kept, Edits]),
                       close(Out)),
    hold(saved_rules(Path), Edits).

%!  list_editable is det.
%   Prints the predicates that you can add to and withdraw from.
list_editable :-
    editable_indicators(Indicators),
    forall(member(Indicator, Indicators), format("~q~n", [Indicator])).
