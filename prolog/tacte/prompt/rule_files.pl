:- module(tacte_rule_files,
          [ load_rule_texts/2,
            must_be_editable/1
          ]).

/** <module> Loading a user's rule files

Files are read term by term, because consult/1 drops a faulty clause and goes on. The first fault
is thrown with its file and line, and then nothing of the files stays.
*/

:- use_module('../options').
:- use_module('../rule_sets').
:- use_module(english_rules).
:- use_module(rule_checks).
:- use_module(vocabulary).

%!  load_rule_texts(+RuleSet, +Files) is det.
%   RuleSet gains the clauses and withdrawals of Files, a list of rule_file(Name, Text). They
%   replace what files of the same names gave before.
load_rule_texts(RuleSet, Files) :-
    rule_set_module(RuleSet, Module),
    open_vocabulary(Module),
    with_options([rule_set(RuleSet)],
                 ( foldl(file_entries(Module), Files, Entries, []),
                   check_definitions(Entries, Module),
                   forall(( member(entry(Entry, _), Entries), edited(Entry, Head) ),
                          prepare_edit(Head)),
                   compile_english(Entries),
                   transaction(install_all(Files, Entries, RuleSet, Module)),
                   (   member(entry(fact(Fact), _), Entries), \+ english_rule(Fact)
                   ->  catch(compile_english(Entries), tacte_error(rules, _), true)
                   ;   true
                   )
                 )).

% A transaction cannot wait for the parser. So the sentences are read before it, for their faults,
% and again after it where the files' other facts may bear on the reading.
compile_english(Entries) :-
    forall(( member(entry(Entry, Source), Entries),
             ( Entry = fact(Head), Body = true ; Entry = rule(Head, Body) ), english_rule(Head) ),
           at_source(Source, compile_rule(Head, Body))).

% A wrapper would outlive a failed transaction, so the wrappers come first.
edited(withdrawal(Head), Head).
edited(fact(Head), Head).
edited(rule(Head, _), Head).

install_all(Files, Entries, RuleSet, Module) :-
    forall(member(rule_file(Name, _), Files), forget_file(RuleSet, Name)),
    forall(member(entry(Entry, Source), Entries),
           at_source(Source, install(Entry, RuleSet, Module, Source))),
    forall(member(entry(fact(Fact), Source), Entries), at_source(Source, check_fact(Fact))).

install(fact(Head), RuleSet, _, Source) :-
    add_clause(RuleSet, (Head :- true), Source).
install(rule(Head, Body), RuleSet, Module, Source) :-
    add_clause(RuleSet, (Head :- Module:Body), Source).
install(helper(Head, Body), RuleSet, _, Source) :-
    add_helper(RuleSet, (Head :- Body), Source).
install(withdrawal(Pattern), RuleSet, _, Source) :-
    withdraw_from(RuleSet, Pattern, Source).
install(declaration(_), _, _, _).
install(directive(Goal), _, Module, _) :-
    (   call(Module:Goal)
    ->  true
    ;   rule_fault("the directive failed", [])
    ).

file_entries(Module, rule_file(Name, Text), Entries, Rest) :-
    setup_call_cleanup(open_string(Text, Stream),
                       stream_entries(Stream, Name, Module, Entries, Rest),
                       close(Stream)).

stream_entries(Stream, File, Module, Entries, Rest) :-
    catch(read_term(Stream, Term, [ module(Module), term_position(Start), singletons(Singletons),
                                    variable_names(Names) ]),
          error(syntax_error(What), stream(_, Wrong, _, _)),
          syntax_fault(What, File, Wrong, Stream)),
    (   Term == end_of_file
    ->  Entries = Rest
    ;   stream_position_data(line_count, Start, Line),
        Source = file(File, Line),
        at_source(Source, ( entry(Term, Module, Written), check_variables(Written, Singletons),
                            stored_entry(Written, Names, Entry) )),
        Entries = [entry(Entry, Source)|Later],
        stream_entries(Stream, File, Module, Later, Rest)
    ).

stored_entry(fact(Written), Names, fact(Head)) :-
    !,
    stored_rule((Written :- true), Names, Head, _).
stored_entry(rule(Written, Own), Names, rule(Head, Body)) :-
    !,
    stored_rule((Written :- Own), Names, Head, Body).
stored_entry(Entry, _, Entry).

% A comment that never ends has no line.
syntax_fault(What, File, Wrong, Stream) :-
    (   Wrong > 0
    ->  Line = Wrong
    ;   line_count(Stream, Line)
    ),
    at_source(file(File, Line), throw(error(syntax_error(What), _))).

entry(Term, _, _) :-
    \+ callable(Term),
    rule_fault("expected a fact or a rule", []).
entry(Term, Module, Entry) :-
    memberchk(Term, [(:- Directive), (?- Directive)]),
    !,
    must_be(callable, Directive),
    directive_entry(Directive, Module, Entry).
entry(withdraw(Pattern), _, withdrawal(Pattern)) :-
    !,
    must_be_editable(Pattern).
entry((Head --> Body), Module, Entry) :-
    !,
    dcg_translate_rule((Head --> Body), Clause),
    entry(Clause, Module, Entry).
entry((Head :- Body), _, Entry) :-
    !,
    must_be(callable, Head),
    (   \+ editable_predicate(Head, _)
    ->  Entry = helper(Head, Body)
    ;   Body == true
    ->  Entry = fact(Head)
    ;   Entry = rule(Head, Body)
    ).
entry(Fact, Module, Entry) :-
    entry((Fact :- true), Module, Entry).

% Declarations run at once, since they bear on how the rest is read and checked.
directive_entry(withdraw(Pattern), Module, Entry) :-
    !,
    entry(withdraw(Pattern), Module, Entry).
directive_entry(module(_, _), _, _) :-
    rule_fault("a rule file cannot be a module; remove this line", []).
directive_entry(Directive, _, declaration(true)) :-
    memberchk(Directive, [encoding(_), discontiguous(_), multifile(_), use_module(library(tacte))]),
    !.
directive_entry(op(Priority, Type, Name), Module, declaration(true)) :-
    !,
    op(Priority, Type, Module:Name).
directive_entry(Directive, Module, declaration(Directive)) :-
    memberchk(Directive, [use_module(_), use_module(_, _)]),
    !,
    call(Module:Directive).
directive_entry(Directive, Module, declaration(public(Own))) :-
    memberchk(Directive, [dynamic(Declared), public(Declared)]),
    !,
    (   is_list(Declared)
    ->  Indicators = Declared
    ;   comma_list(Declared, Indicators)
    ),
    exclude(editable_indicator, Indicators, Own),
    dynamic(Module:Own).
directive_entry(Directive, _, directive(Directive)).

editable_indicator(Name/Arity) :-
    functor(Head, Name, Arity),
    editable_predicate(Head, _).

%!  must_be_editable(+Pattern) is det.
%   Throws an error that suggests a better name, unless Pattern's predicate is editable.
must_be_editable(Pattern) :-
    must_be(callable, Pattern),
    (   \+ \+ editable_predicate(Pattern, _)
    ->  true
    ;   functor(Pattern, Name, Arity),
        not_editable(Name/Arity, "")
    ).
