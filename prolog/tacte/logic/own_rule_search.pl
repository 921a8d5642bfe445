:- module(tacte_own_rule_search,
          [ with_own_rules/2, without_own_rules/2, conditions_hold//4, rule_used/2 ]).

/** <module> Applying a user's rules forwards

A world in which they apply begins with the fact own_rules(Round, Seen, Keys): the first Seen of
its facts, which have these Keys, have been offered to the rules. A round tries only the rules that
a newer fact may set off. Within a plan, a report or another clause there is no such fact.
*/

:- use_module('../options').
:- use_module(own_rules).
:- use_module(pattern_search).
:- use_module(search, []).
:- use_module(triggers).
:- use_module(world).

% Only a body that computes ever new values can go on for so long.
most_rounds(60).

%!  with_own_rules(+World, -Ruled) is det.
%!  without_own_rules(+Ruled, -World) is det.
%   Saturating Ruled applies the rules in force too, unless the option `own_rules` is `false`.
with_own_rules(world(Facts, Links), world(All, Links)) :-
    (   has_own_rules, \+ current_option(own_rules, false)
    ->  All = [own_rules(0, 0, [])-step(own_rules, logic, [])|Facts]
    ;   All = Facts
    ).
without_own_rules(world(All, Links), world(Facts, Links)) :-
    (   All = [own_rules(_, _, _)-_|Others] -> Facts = Others ; Facts = All ).

tacte_search:extended(world([own_rules(Round, Seen, Old)-Step|Facts], Links), Wider) :-
    most_rounds(Most), Round < Most,
    length(Offered, Seen), append(Offered, Fresh, Facts), Fresh \== [],
    pairs_keys(Fresh, Conditions),
    condition_keys(Conditions, New),
    ord_union(Old, New, Keys),
    (   member(Condition, Conditions), identifies(Condition, _, _)
    ->  Stirred = Keys
    ;   Stirred = New
    ),
    findall(Fact, concluded(world(Facts, Links), Stirred, Keys, Fact), Found),
    sort(1, @<, Found, Concluded),
    Next is Round+1, length(Facts, Count),
    with_facts(Concluded, world([own_rules(Next, Count, Keys)-Step|Facts], Links), Wider).

concluded(World, Stirred, Keys, Condition-step(by_rule(Fact, Values, Condition), logic, Steps)) :-
    rule_needing(Stirred, Keys, Fact, rule(if(Patterns, Then), Outputs)),
    phrase(conditions_hold(World, Patterns, [], Known), Steps,
           [step(provided(Fact, Outputs, Known, Values), tacte_own_rules, [])]),
    provided(Fact, Outputs, Known, Values),
    rule_conclusions(Fact, Values, Then, Conditions),
    member(Condition, Conditions),
    \+ fact(World, Condition, _).

%!  conditions_hold(+World, +Patterns, +Known, -Values)// is nondet.
%   Each of Patterns follows in World, with these Values.
conditions_hold(_, [], Values, Values) --> [].
conditions_hold(World, [Pattern|Patterns], Known, Values) -->
    pattern_holds(World, Pattern, Known, More, _),
    conditions_hold(World, Patterns, More, Values).

%!  rule_used(+Proof, -Fact) is nondet.
%   Proof applies the user's Fact.
rule_used(Proof, Fact) :-
    member(step(Goal, logic, Inner), Proof),
    ( rule_used(Inner, Fact) ; Goal = by_rule(Fact, _, _) ).
