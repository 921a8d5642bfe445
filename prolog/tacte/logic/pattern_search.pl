:- module(tacte_pattern_search, [pattern_holds//5, aligned/4]).

/** <module> Finding the values under which a pattern follows */

:- use_module('../meaning').
:- use_module('../theories/time/units').
:- use_module(patterns).
:- use_module(search).
:- use_module(times).
:- use_module(world).

%!  pattern_holds(+World, +Pattern, +Known, -Values, -Goals)// is nondet.
%   Goals, which are the box Pattern with Values filled in, follow in World. Values add to those
%   Known. A Pattern may be either(Boxes).
pattern_holds(World, either(Boxes), Known, Values, Goals) -->
    !,
    { member(Box, Boxes) },
    pattern_holds(World, Box, Known, Values, Goals).
pattern_holds(World, Box, Known, Values, Goals, Steps, Rest) :-
    distinct(Keys, ( foldl(guessed(World), Box, Known, Found), maplist(value_key, Found, Keys) )),
    once(( ( maplist(named(World, Box, Known), Found, Values), Values \== Found ; Values = Found ),
           filled(Values, Box, Goals),
           phrase(holds(Goals, World, Bindings), Proof),
           pattern_met(Goals, Bindings, Values, Proof) )),
    append(Proof, Rest, Steps).

value_key(_-Value, Key) :- key(Value, Key).

% A pronoun or a description gives way to the name that the text links it to.
named(World, Box, Known, Name-Value, Name-Named) :-
    (   \+ memberchk(Name-_, Known), \+ node_in(Box, n(v(Name), kind(_), _, _, _)),
        ( head(Value, pronoun(_)) ; head(Value, kind(_)), marked(Value, det(the)) ),
        (   Head = name(_) ; head(Value, pronoun(_)), Head = kind(_) ),
        alias(World, Value, Other, _), head(Other, Head)
    ->  as_value(Other, Named)
    ;   Named = Value
    ).

% The search finds one way to match a phrase, so a variable inside one is also tried role by role.
guessed(World, Pattern, Known, Values) :-
    variables_in(Pattern, Names),
    (   forall(member(Name, Names), memberchk(Name-_, Known))
    ->  Values = Known
    ;   Pattern = not(Box)
    ->  fact(World, not(Denied), _),
        once(( node_in(Box, Goal), statement(Goal) )),
        once(( node_in(Denied, Premise), statement(Premise) )),
        aligned(Goal, Premise, Known, Values),
        forall(member(Name, Names), memberchk(Name-_, Values))
    ;   filled(Known, Pattern, Open),
        replace_nodes(outline, Open, Goal),
        phrase(holds([Goal], World, Bindings), Steps),
        findall(Node, ( node_in(Goal, Node), variable_node(Node, _) ), Things),
        (   foldl(thing_found(World, Bindings), Things, Known, More)
        ;   statement(Goal), member(Inner, Things), \+ part(Goal, _, Inner)
        ->  premise_for(Steps, Goal, Premise), aligned(Goal, Premise, Known, More),
            forall(member(n(v(Name), _, _, _, _), Things), memberchk(Name-_, More))
        ),
        (   node_in(Open, Bearer), open_variable(Bearer, _), part(Bearer, _, _)
        ->  guessed(World, Pattern, More, Values)
        ;   findall(Host-Time, open_time(Open, Host, Time), Times),
            foldl(time_found(Steps), Times, More, Values)
        )
    ).

% Open times, and the parts of a thing not yet known, are left for later.
outline(Node, Plain) :-
    ( open_variable(Node, _) -> Parts = [] ; parts(Node, Parts) ),
    exclude([Part]>>( Part = time-Time, variable_node(Time, _) ), Parts, Others),
    with_parts(Node, Others, Untimed),
    inside_node(replace_nodes(outline), Untimed, Plain).

open_time(Pattern, Host, Time) :-
    node_in(Pattern, Host), part(Host, time, Time), variable_node(Time, _).

% The "student" of "Ann was a student" is no thing of its own.
thing_found(World, Bindings, Variable, Known, Values) :-
    bound_to(Bindings, Variable, Found),
    \+ ( marked(Variable, described), ref(Found, Ref),
         fact(World, n(_, event(be), _, Parts, _), _), memberchk(kind-n(Ref, _, _, _, _), Parts) ),
    takes(Variable, Found, Known, Values).

time_found(Steps, Host-Variable, Known, Values) :-
    premise_for(Steps, Host, Premise),
    part(Premise, time, Time),
    takes(Variable, Time, Known, Values).

%!  aligned(+Goal, +Premise, +Known, -Values) is nondet.
%   The Values that Premise has for the variables of Goal, role by role, with no proof.
aligned(Goal, Premise, Known, Values) :-
    (   variable_node(Goal, _)
    ->  takes(Goal, Premise, Known, Values)
    ;   parts(Goal, Parts),
        foldl(aligned_part(Premise), Parts, Known, Values)
    ).

aligned_part(Premise, Label-Goal, Known, Values) :-
    (   part(Premise, Label, Own), aligned(Goal, Own, Known, Values) *-> true ; Values = Known ).

takes(Variable, Found, Known, Values) :-
    variable_node(Variable, Name),
    (   memberchk(Name-_, Known)
    ->  Values = Known
    ;   once(value_for(Variable, Found, Value)),
        admissible(Value),
        append(Known, [Name-Value], Values)
    ).

value_for(Variable, Found, Value) :-
    (   head(Variable, time(Tie, Open))
    ->  time_of(Found, Tie, Time),
        (   Open = duration(any, Unit, _)
        ->  Time = duration(Amount, Own, exact), convert_amount(Amount, Own, Unit, Number),
            number_value(amount(plain, Number, 1), Value)
        ;   time_as_value(Time, Value)
        )
    ;   marked(Variable, unit(Unit))
    ->  head(Found, amount(quantity(Amount, Unit, whole, _))), number_value(Amount, Value)
    ;   as_value(Found, Value)
    ).
