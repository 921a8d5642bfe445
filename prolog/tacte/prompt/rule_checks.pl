:- module(tacte_rule_checks,
          [ check_variables/2,
            check_definitions/2,
            check_fact/1,
            goal_calls/3,
            not_editable/2,
            at_source/2,
            rule_fault/2
          ]).

/** <module> The faults that a rule file can have

An entry is entry(Kind, file(File, Line)). Kind is fact(Head), rule(Head, Body),
helper(Head, Body), withdrawal(Pattern), directive(Goal) or declaration(Goal).
*/

:- use_module('../requests').
:- use_module('../rule_sets').
:- use_module(vocabulary).

:- meta_predicate at_source(+, 0).

%!  fact_fault(+Fact, -Message) is semidet.
%   What is wrong with a user's Fact, once all of the rule set is in force. The module that owns
%   an editable predicate adds the clauses.
:- multifile fact_fault/2.

%!  rule_fault(+Format, +Arguments)
%   Throws a fault in the user's rules.
rule_fault(Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(tacte_error(rules, Message)).

%!  at_source(+Source, :Goal) is semidet.
%   Runs Goal once. An error becomes a fault of the rule file at Source.
at_source(file(File, Line), Goal) :-
    catch(once(Goal), Error,
          ( error_text(Error, Message), rule_fault("~w:~d: ~w", [File, Line, Message]) )).

%!  check_variables(+Kind, +Singletons) is det.
%   A lone variable in a fact is nearly always a name that lacks its quotes.
check_variables(Kind, Singletons) :-
    memberchk(Kind, [fact(Fact), withdrawal(Fact)]),
    Fact \= phrasing(_, _),
    member(Name=_, Singletons),
    \+ sub_atom(Name, 0, _, _, '_'),
    \+ atom_length(Name, 1),
    rule_fault("~w is a variable and matches anything; write '~w' for the name, or _",
               [Name, Name]).
check_variables(_, _).

%!  check_definitions(+Entries, +Module) is det.
%   Every helper is called, and all that is called is defined.
check_definitions(Entries, Module) :-
    findall(Name/Arity-Source,
            ( member(entry(helper(Head, _), Source), Entries), functor(Head, Name, Arity) ),
            Clauses),
    sort(1, @<, Clauses, Helpers),
    pairs_keys(Helpers, Defined),
    findall(Called-Source,
            ( member(entry(Kind, Source), Entries), entry_calls(Kind, Module, Called) ),
            Calls),
    forall(member(Helper-Source, Helpers), at_source(Source, check_name(Helper))),
    forall(member(Called-Source, Calls), at_source(Source, check_call(Called, Defined, Module))),
    forall(member(Helper-Source, Helpers), at_source(Source, check_use(Helper, Calls))).

check_name((:)/2) :-
    rule_fault("a head cannot name a module", []).
check_name(withdraw/1) :-
    rule_fault("withdraw/1 takes no body", []).
check_name(Name/Arity) :-
    (   editable_predicate(Head, _),
        functor(Head, Name, _)
    ->  not_editable(Name/Arity, "")
    ;   true
    ).

check_call(Name/Arity, Defined, Module) :-
    functor(Head, Name, Arity),
    (   (   memberchk(Name/Arity, Defined)
        ;   predicate_property(Module:Head, visible)
        )
    ->  true
    ;   findall(Indicator, vocabulary_predicate(Indicator, _), Known, Defined),
        unknown_predicate_message(Name/Arity, Known, Message),
        rule_fault("~w", [Message])
    ).

% A clause for a public predicate such as located_in/2 is meant as an edit, even if a rule calls it.
check_use(Helper, Calls) :-
    (   memberchk(Helper-_, Calls),
        \+ vocabulary_predicate(Helper, tacte)
    ->  true
    ;   format(string(Hint), " (if it is your own, call it in a rule or add `:- public ~q.`)",
               [Helper]),
        not_editable(Helper, Hint)
    ).

%!  not_editable(+Indicator, +Hint)
%   Throws the fault of editing Indicator. Hint ends the message when no name is near.
not_editable(Indicator, _) :-
    vocabulary_predicate(Indicator, _),
    rule_fault("~q is derived, not editable; list_editable/0 names what you can edit", [Indicator]).
not_editable(Indicator, Hint) :-
    editable_indicators(Editable),
    unknown_predicate_message(Indicator, [withdraw/1|Editable], Message),
    (   unknown_predicate_message(Indicator, [], Message)
    ->  rule_fault("~w~w", [Message, Hint])
    ;   rule_fault("~w", [Message])
    ).

entry_calls(rule(_, Body), Module, Called) :-
    goal_calls(Body, Module, Called).
entry_calls(helper(Head, Body), Module, Called) :-
    goal_calls(Body, Module, Called),
    \+ ( Called = Name/Arity, functor(Head, Name, Arity) ).
entry_calls(directive(Goal), Module, Called) :-
    goal_calls(Goal, Module, Called).
entry_calls(declaration(public(Indicators)), _, Called) :-
    member(Called, Indicators).

%!  goal_calls(+Goal, +Module, -Indicator) is nondet.
%   Goal calls this predicate, itself or through the arguments of a meta-predicate.
goal_calls(Goal, Module, Called) :-
    callable(Goal),
    Goal \= _:_,
    (   functor(Goal, Name, Arity),
        Called = Name/Arity
    ;   meta_argument(Module:Goal, Inner),
        goal_calls(Inner, Module, Called)
    ).

meta_argument(_:(_^Goal), Goal) :- !.
meta_argument(_:Lambda, Body) :-
    compound(Lambda),
    compound_name_arguments(Lambda, >>, [_, Body|_]),
    !.
meta_argument(Module:Goal, Inner) :-
    predicate_property(Module:Goal, meta_predicate(Modes)),
    arg(Place, Modes, Mode),
    arg(Place, Goal, Closure),
    callable(Closure),
    Closure \= _:_,
    extra_arguments(Mode, Count),
    length(Extra, Count),
    Closure =.. Given,
    append(Given, Extra, All),
    Inner =.. All.

extra_arguments(Count, Count) :- integer(Count).
extra_arguments(^, 0).

%!  check_fact(+Fact) is det.
%   The added Fact has no fact_fault/2.
check_fact(Fact) :-
    (   fact_fault(Fact, Message)
    ->  rule_fault("~w", [Message])
    ;   true
    ).
