:- module(tacte_python_queries, []).

/** <module> What serves `Engine.query`, and loads an engine's rule files

A query runs in a Prolog engine, so that it can wait while Python parses a text for it. The reply
to each request is the query's `answers`, or what it `needs` and the `query` to resume.
*/

:- use_module('../english').
:- use_module('../logic/own_rules').
:- use_module('../options').
:- use_module('../requests').
:- use_module('../rule_sets').
:- use_module(assertions).
:- use_module(rule_files).
:- use_module(texts).
:- use_module(vocabulary).

:- dynamic waiting/3.

most_inferences(100 000 000).

tacte_requests:request(query(Text, Given, Most, Neural, Thread), Reply) :-
    start([neural=Neural, thread=Thread], answers(Text, Given, Most), Reply).
tacte_requests:request(load_rules(Files), Reply) :-
    start([], loaded(Files), Reply).
tacte_requests:request(resume_query(Number, Value), Reply) :-
    retract(waiting(Number, _, Engine)),
    engine_post(Engine, Value),
    advance(Engine, Reply).
tacte_requests:request(forget_thread(Thread), true) :-
    forget_texts(_-Thread).
tacte_requests:request(forget_rules(RuleSets), true) :-
    forall(member(RuleSet, RuleSets),
           ( forall(retract(waiting(_, RuleSet, Engine)), engine_destroy(Engine)),
             forget_texts(RuleSet-_),
             forget_rules(RuleSet),
             forget_rule_set(RuleSet)
           )).

start(Own, Job, Reply) :-
    current_options(Others),
    append(Own, Others, Options),
    engine_create(Outcome, run(Options, Job, Outcome), Engine),
    advance(Engine, Reply).

loaded(Files, []) :-
    current_option(rule_set, RuleSet),
    load_rule_texts(RuleSet, Files).

advance(Engine, Reply) :-
    engine_next(Engine, Outcome),
    (   Outcome = needs(Request)
    ->  flag(tacte_queries, Number, Number+1),
        current_option(rule_set, RuleSet),
        assertz(waiting(Number, RuleSet, Engine)),
        Reply = _{needs: Request, query: Number}
    ;   engine_destroy(Engine),
        (   Outcome = fault(Error)
        ->  throw(Error)
        ;   Reply = Outcome
        )
    ).

% What a query prints goes back to Python, whose standard output may be a notebook.
run(Options, Job, Outcome) :-
    reverse([python=caller|Options], Ordered),
    forall(member(Name=Value, Ordered), set_option(Name, Value)),
    new_memory_file(Memory),
    open_memory_file(Memory, write, Out),
    set_output(Out),
    catch(call(Job, Answers), Error, true),
    close(Out),
    memory_file_to_string(Memory, Printed),
    (   var(Error)
    ->  Outcome = _{answers: Answers, printed: Printed}
    ;   Error = tacte_error(_, _)
    ->  Outcome = fault(Error)
    ;   query_error_text(Error, Message),
        Outcome = fault(tacte_error(input, Message))
    ).

answers(Text, Given, Most, Answers) :-
    current_option(rule_set, RuleSet),
    rule_set_module(RuleSet, Module),
    open_vocabulary(Module),
    read_query(Text, Module, Query, Bindings),
    foldl(bind, Given, Bindings, Open),
    checked_query(Module, Bindings, Query, Checked),
    most_inferences(Limit),
    call_with_inference_limit(solutions(Most, Open, Module:Checked, Solutions), Limit, Result),
    (   Result == inference_limit_exceeded
    ->  input_fault("the query did not end within ~D inferences", [Limit])
    ;   maplist(answer_json, Solutions, Answers)
    ).

read_query(Text, Module, Query, Bindings) :-
    term_string(Query, Text, [module(Module), variable_names(Bindings)]),
    (   Query == end_of_file
    ->  input_fault("the query is empty", [])
    ;   true
    ).

bind(Name=Given, Bindings, Open) :-
    mapsubterms([returned_term(Text), Term]>>term_string(Term, Text), Given, Value),
    (   selectchk(Name=Value, Bindings, Open)
    ->  true
    ;   input_fault("the query has no variable ~w", [Name])
    ).

solutions(none, Bindings, Goal, Solutions) :-
    !,
    findall(Bindings, Goal, Solutions).
solutions(Most, Bindings, Goal, Solutions) :-
    once(findnsols(Most, Bindings, Goal, Solutions)).

answer_json(Bindings, Answer) :-
    findall([Name, Json],
            ( member(Name=Value, Bindings),
              \+ sub_atom(Name, 0, _, _, '_'),
              value_json(Value, Json)
            ),
            Answer).

value_json(Value, Json) :-
    (   var(Value)
    ->  Json = null
    ;   ( integer(Value) ; float(Value) ; string(Value) )
    ->  Json = Value
    ;   is_list(Value)
    ->  maplist(value_json, Value, Json)
    ;   atom(Value)
    ->  atom_string(Value, Json)
    ;   compound(Value), \+ is_dict(Value)
    ->  term_text(Value, Text),
        compound_name_arguments(Value, Functor, Arguments), atom_string(Functor, Name),
        maplist(value_json, Arguments, Values),
        Json = _{text: Text, name: Name, arguments: Values}
    ;   term_text(Value, Json)
    ).
