:- module(tacte_proof,
          [ prove/2,
            phrasing/2,
            assume/1,
            because/1,
            granted/1,
            for_each/2,
            proof_assumptions/2,
            never_ends/1,
            (inlined)/1,
            op(1150, fx, inlined)
          ]).

/** <module> The proof-recording interpreter

Rules are plain Prolog, and run natively while nobody asks why. prove/2 runs the same clauses and
records them. It looks inside a predicate that has a phrasing/2, is editable or is declared
inlined, and calls all else natively.

A proof is a list of step(Goal, Source, Proof). Source is file(File, Line), `asserted` or
`assumed`.
*/

:- use_module(endless_rules).
:- use_module(options).
:- use_module(rule_sets).

:- meta_predicate prove(0, -), because(0), for_each(0, 0).
:- multifile inlined_predicate/1.

%!  phrasing(?Goal, ?Parts) is nondet.
%   How a step reads in English. Parts are strings, numbers, atoms and the terms of
%   part_text/2. An assumption has a phrasing too.
:- multifile phrasing/2.
:- editable phrasing/2.

%!  inlined(+Indicators) is det.
%   A directive: these predicates make no step of their own, but the steps inside them count.
inlined(Indicators) :-
    throw(error(context_error(nodirective, inlined(Indicators)), _)).

:- multifile system:term_expansion/2.
system:term_expansion((:- Directive), Entries) :-
    nonvar(Directive),
    Directive = inlined(Indicators),
    prolog_load_context(module, Module),
    predicate_property(Module:inlined(_), imported_from(tacte_proof)),
    comma_list(Indicators, List),
    findall(tacte_proof:inlined_predicate(Head),
            ( member(Name/Arity, List), functor(Head, Name, Arity) ),
            Entries).

%!  assume(+Assumption) is semidet.
%   Takes Assumption for granted and has it listed with the verdict. Fails under `strict`.
assume(Assumption) :-
    take_for_granted(Assumption).

% library(debug) takes any assume/1 for its own, complains, and drops the call under `swipl -O`.
:- multifile user:goal_expansion/2.
user:goal_expansion(assume(Assumption), tacte_proof:take_for_granted(Assumption)) :-
    prolog_load_context(module, Module),
    current_predicate(Module:assume/1),
    predicate_property(Module:assume(_), imported_from(tacte_proof)).

take_for_granted(Assumption) :-
    current_option(strict, false),
    (   nb_current(tacte_assumed, Earlier), is_list(Earlier)
    ->  b_setval(tacte_assumed, [Assumption|Earlier])
    ;   true
    ).

%!  because(:Goal) is det.
%   Goal was established when the text was read. It is derived again only for a proof.
because(_).

%!  granted(+Steps) is semidet.
%   Steps, found when the text was read, are part of the proof. Under `strict` they assume nothing.
granted(Steps) :-
    (   current_option(strict, true) -> \+ assumed_in(Steps, _) ; true ).

%!  for_each(:Generator, :Goal) is semidet.
%   Like forall/2, but the steps and assumptions of each Goal stay in the proof.
for_each(Generator, Goal) :-
    findall(Goal, Generator, Goals),
    maplist(once, Goals).

%!  never_ends(-Rule) is semidet.
%   A step for a search that ran out: this Rule of the user's was the cause.
phrasing(never_ends(Rule), [Rule, " does not end"]).
never_ends(Rule) :-
    endless_rule(Rule).

%!  prove(:Goal, -Proof) is nondet.
%   Goal holds, and Proof records the clauses that showed it.
prove(Module:Goal, Proof) :-
    solve_opaque(Goal, Module, Proof, []).

%!  proof_assumptions(+Proof, -Assumptions) is det.
%   What Proof assumes, in order and once each.
proof_assumptions(Proof, Assumptions) :-
    findall(Assumption, assumed_in(Proof, Assumption), All),
    list_to_set(All, Assumptions).

assumed_in(Proof, Assumption) :-
    member(step(Goal, Source, Inner), Proof),
    (   Source == assumed
    ->  Assumption = Goal
    ;   assumed_in(Inner, Assumption)
    ).

solve_opaque(Goal, Module) -->
    { prolog_current_choice(Choice) },
    solve(Goal, Module, Choice).

solve(Goal, _, _) --> { var(Goal) }, !, { instantiation_error(Goal) }.
solve(true, _, _) --> !.
solve(!, _, Choice) --> !, { prolog_cut_to(Choice) }.
solve(Module:Goal, _, Choice) --> !, solve(Goal, Module, Choice).
solve((First, Second), Module, Choice) --> !,
    solve(First, Module, Choice),
    solve(Second, Module, Choice).
solve((If -> Then ; Else), Module, Choice) --> !,
    (   solve_opaque(If, Module)
    ->  solve(Then, Module, Choice)
    ;   solve(Else, Module, Choice)
    ).
solve((If *-> Then ; Else), Module, Choice) --> !,
    (   solve_opaque(If, Module)
    *-> solve(Then, Module, Choice)
    ;   solve(Else, Module, Choice)
    ).
solve((Either ; Or), Module, Choice) --> !,
    (   solve(Either, Module, Choice)
    ;   solve(Or, Module, Choice)
    ).
solve((If -> Then), Module, Choice) --> !, solve((If -> Then ; fail), Module, Choice).
solve(once(Goal), Module, _) --> !, ( solve_opaque(Goal, Module) -> [] ).
solve(call(Goal), Module, _) --> !, solve_opaque(Goal, Module).
solve(Call, Module, _) -->
    { compound(Call), compound_name_arguments(Call, call, [Closure, First|Others]) },
    !,
    { strip_module(Module:Closure, Home, Plain),
      Plain =.. Start, append(Start, [First|Others], Whole), Goal =.. Whole
    },
    solve_opaque(Goal, Home).
solve(because(Goal), Module, _) --> !, ( solve_opaque(Goal, Module) -> [] ).
solve(granted(Steps), _, _) --> !, { granted(Steps) }, spliced(Steps).
solve(memo(Word, Goal), Module, _) --> !,
    { call(Module:memo(Word, Goal)) },
    ( solve_opaque(Goal, Module) -> [] ).
solve(latest(Goal), Module, _) --> !,
    { latest(Module:Goal) },
    ( solve_opaque(Goal, Module) -> [] ).
solve(for_each(Generator, Goal), Module, _) --> !,
    { findall(Goal, Module:Generator, Goals) },
    solve_each(Goals, Module).
solve(Goal, Module, _) -->
    { editable_predicate(Goal, Owner),
      predicate_property(Module:Goal, implementation_module(Owner))
    },
    !,
    { with_users_rules(Goal, resolve_edited(Goal, Owner, Author, Source, Proof)) },
    (   { Author == tacte, inlined_predicate(Goal) }
    ->  spliced(Proof)
    ;   [step(Goal, Source, Proof)]
    ).
solve(Goal, Module, _) -->
    { inlined_predicate(Goal) },
    !,
    resolve(Goal, Module, _).
solve(Goal, Module, _) -->
    { explained(Module:Goal) },
    !,
    { resolve(Goal, Module, Reference, Proof, []),
      clause_source(Reference, Source)
    },
    [step(Goal, Source, Proof)].
solve(Goal, Module, _) -->
    { users_helper(Module:Goal) },
    !,
    resolve(Goal, Module, _).
solve(Goal, Module, _) -->
    { b_setval(tacte_assumed, []),
      call(Module:Goal),
      b_getval(tacte_assumed, Assumed),
      reverse(Assumed, InOrder)
    },
    assumed(InOrder).

solve_each([], _) --> [].
solve_each([Goal|Goals], Module) -->
    ( solve_opaque(Goal, Module) -> [] ),
    solve_each(Goals, Module).

assumed([]) --> [].
assumed([Assumption|Others]) --> [step(Assumption, assumed, [])], assumed(Others).

spliced(Steps, Proof, Rest) :-
    append(Steps, Rest, Proof).

% A user's predicate may share its name with one of tacte's, but not its English.
explained(Module:Goal) :-
    functor(Goal, Name, Arity),
    functor(Head, Name, Arity),
    (   clause(phrasing(Head, _), _, Reference),
        \+ ( shipped(Reference), users_predicate(Module:Goal) )
    ;   added_clause(phrasing(Head, _), _, _)
    ),
    !.

resolve(Goal, Module, Reference) -->
    { with_closures(Module:Goal, Qualified),
      prolog_current_choice(Choice),
      clause(Module:Qualified, Body, Reference),
      clause_property(Reference, module(Home))
    },
    solve(Body, Home, Choice).

% A closure runs in the module that passed it.
with_closures(Module:Goal, Qualified) :-
    (   predicate_property(Module:Goal, meta_predicate(Modes))
    ->  Goal =.. [Name|Arguments], Modes =.. [_|Kinds],
        maplist(qualified(Module), Kinds, Arguments, Closures),
        Qualified =.. [Name|Closures]
    ;   Qualified = Goal
    ).

qualified(Module, Kind, Argument, Closure) :-
    (   integer(Kind) -> Closure = Module:Argument ; Closure = Argument ).

resolve_edited(Goal, Module, Author, Source, Proof) :-
    resolve(Goal, Module, Reference, Proof, []),
    (   shipped(Reference)
    ->  \+ withdrawn(Goal),
        Author = tacte
    ;   Author = user
    ),
    clause_source(Reference, Source).
resolve_edited(Goal, _, user, Source, Proof) :-
    prolog_current_choice(Choice),
    added_clause(Goal, Body, Source),
    solve(Body, user, Choice, Proof, []).
