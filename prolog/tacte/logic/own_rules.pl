:- module(tacte_own_rules,
          [ whenever/2, incompatible/2, rule_body/2,
            keep_rule/2, drop_unused_rule/1, forget_rules/1, is_compiled/1, has_own_rules/0,
            own_rule/2, rule_needing/4, is_trigger/1,
            provided/4, rule_conclusions/4, time_named/2, keep_time/2
          ]).

/** <module> A user's rules in English

The fact whenever(If, Then) has one compiled rule for each way to read it:
rule(if(Patterns, Box), Outputs). Each of Patterns is a box with variables (see patterns.pl), and
Outputs are the Name-Sort of the variables that only the fact's Prolog body can bind. A compiled
rule counts only while its fact holds.
*/

:- use_module('../meaning').
:- use_module('../options').
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../theories/time/wording').
:- use_module(classes).
:- use_module(patterns).
:- use_module(triggers).

:- editable whenever/2, incompatible/2.
:- inlined provided/4, rule_body/2.
:- meta_predicate rule_body(+, 0).
:- dynamic compiled/3, needs/3, trigger/3, written_time/3.

% A rule may speak of what a rule invented, but invents nothing deeper than this.
deepest_invention(2).

%!  whenever(?If, ?Then) is nondet.
%   Your own rule, in English: where the sentence If holds, or each of a list, so does Then. A
%   capital letter is a variable, which a Prolog body may test or bind.
whenever(_, _) :- fail.

%!  incompatible(?One, ?Other) is nondet.
%   Your own rule, in English: the two sentences do not hold at one time.
incompatible(_, _) :- fail.

%!  keep_rule(+Fact, +Rules) is det.
%   In the rule set in force, Fact is read as these compiled Rules.
keep_rule(Fact, Rules) :-
    rule_id(Fact, RuleSet, Id),
    drop_rule(Id),
    assertz(compiled(Id, RuleSet, Fact-Rules)),
    forall(( nth1(Place, Rules, rule(if(Patterns, _), _)), maplist(pattern_needs, Patterns, Each),
             append(Each, Needs) ),
           assertz(needs(Id, Place, Needs))),
    forall(distinct(Key, ( needs(Id, _, Needs), member(Keys, Needs), member(Key, Keys) )),
           assertz(trigger(Key, RuleSet, Id))).

drop_rule(Id) :-
    retractall(compiled(Id, _, _)),
    retractall(needs(Id, _, _)),
    retractall(trigger(_, _, Id)).

%!  drop_unused_rule(+Fact) is det.
%   Frees the compiled rules of Fact, unless the rule set in force has it.
drop_unused_rule(Fact) :-
    (   \+ own_clause(Fact, _, _, _) -> rule_id(Fact, _, Id), drop_rule(Id) ; true ).

rule_id(Fact, RuleSet, Id) :-
    current_option(rule_set, RuleSet),
    variant_sha1(RuleSet-Fact, Id).

%!  forget_rules(+RuleSet) is det.
%   Frees the compiled rules of RuleSet.
forget_rules(RuleSet) :-
    retractall(written_time(_, RuleSet, _)),
    forall(compiled(Id, RuleSet, _), drop_rule(Id)).

%!  is_compiled(+Fact) is semidet.
%!  has_own_rules is semidet.
%   The rule set in force has compiled Fact, or any fact.
is_compiled(Fact) :-
    rule_id(Fact, _, Id),
    \+ \+ compiled(Id, _, _).
has_own_rules :-
    current_option(rule_set, RuleSet),
    \+ \+ compiled(_, RuleSet, _).

%!  own_rule(?Fact, -Rule) is nondet.
%   Rule is a reading of the user's Fact.
own_rule(Fact, Rule) :-
    ( ground(Fact) -> rule_id(Fact, RuleSet, Id) ; current_option(rule_set, RuleSet) ),
    in_force(Id, RuleSet, Fact, Rules),
    member(Rule, Rules).

in_force(Id, RuleSet, Fact, Rules) :-
    compiled(Id, RuleSet, Fact-Rules),
    \+ \+ own_clause(Fact, _, _, _).

%!  rule_needing(+New, +Keys, -Fact, -Rule) is nondet.
%   Rule, a reading of the user's Fact, needs one of the New keys, and Keys meet all its needs; see
%   triggers.pl.
rule_needing(New, Keys, Fact, Rule) :-
    current_option(rule_set, RuleSet),
    findall(Id, ( member(Key, New), trigger(Key, RuleSet, Id) ), All),
    list_to_set(All, Ids),
    member(Id, Ids), needs(Id, Place, Needs),
    \+ ( member(Own, Needs), ord_disjoint(Own, Keys) ),
    in_force(Id, RuleSet, Fact, Rules),
    nth1(Place, Rules, Rule).

%!  is_trigger(+Key) is semidet.
%   A rule of the rule set in force needs Key.
is_trigger(Key) :-
    current_option(rule_set, RuleSet),
    \+ \+ trigger(Key, RuleSet, _).

%!  provided(+Fact, +Outputs, +Known, ?Values) is nondet.
%   The user's Fact holds, and so does its body, of the Known values. Values add the Outputs.
provided(Fact, Outputs, Known, Values) :-
    enter_rule(Known, Outputs, Plain, Outer),
    call(Fact),
    foldl(output(Plain), Outputs, Known, Values),
    b_setval(tacte_rule, Outer).

enter_rule(Known, Outputs, Plain, Outer) :-
    ( nb_current(tacte_rule, Outer) -> true ; Outer = none ),
    findall(Text-Time, ( member(_-n(_, time(_, Time), _, _, _), Known), time_atom(Time, Text) ),
            Times),
    findall(Name=Value,
            ( member(Name-Node, Known), plain_value(Node, Value) ; member(Name-_, Outputs) ),
            Plain),
    b_setval(tacte_rule, in_rule(Plain, Times)).

%!  rule_body(+Links, :Body) is nondet.
%   How the Body of an English rule is stored. In each Name=Variable of Links it gets the value of
%   the English variable Name. It runs only while the rule is applied, so the fact can be listed.
rule_body(Links, Body) :-
    (   nb_current(tacte_rule, in_rule(Plain, _))
    ->  subset(Links, Plain), call(Body)
    ;   true
    ).

%!  time_named(?Text, ?Time) is semidet.
%   The atom Text stands for Time. In a rule's body, what was so named is known again with no
%   parser.
time_named(Text, Time) :-
    (   nonvar(Time)
    ->  time_atom(Time, Text),
        (   nb_current(tacte_rule, in_rule(Plain, Times))
        ->  b_setval(tacte_rule, in_rule(Plain, [Text-Time|Times]))
        ;   true
        )
    ;   nb_current(tacte_rule, in_rule(_, Times)),
        (   memberchk(Text-Time, Times) -> true
        ;   current_option(rule_set, RuleSet), once(written_time(Text, RuleSet, Time))
        )
    ).

%!  keep_time(+Text, +Time) is det.
%   A body of the rule set in force has the atom Text, which stands for Time.
keep_time(Text, Time) :-
    current_option(rule_set, RuleSet),
    retractall(written_time(Text, RuleSet, _)),
    assertz(written_time(Text, RuleSet, Time)).

time_atom(Time, Text) :-
    value_text(Time, String),
    atom_string(Text, String).

% A body gets atoms and exact numbers. It fails on "about 40", which is no number to compute with.
plain_value(Node, Value) :-
    head(Node, Head),
    (   Head = name(name(_, Traits)), memberchk(written(Text), Traits)
    ->  atom_string(Value, Text)
    ;   Head = time(_, Time)
    ->  time_atom(Time, Value)
    ;   Head = amount(quantity(Amount, _, _, _))
    ->  Amount = amount(Bound, Value, _), memberchk(Bound, [plain, exactly])
    ;   findall(Word, ( ( part(Node, mod, Own) ; Own = Node ), word_of(Own, Word) ), Words),
        atomic_list_concat(Words, ' ', Value)
    ).

output(Plain, Name-Sort, Known, Values) :-
    memberchk(Name=Given, Plain),
    atomic(Given),
    (   number(Given)
    ->  Sort \== time, Exact is rationalize(Given),
        Step is 1 rdiv denominator(Exact),
        number_value(amount(plain, Exact, Step), Value)
    ;   atom_string(Text, Given), time_named(Text, Time)
    ->  Sort == time, time_as_value(Time, Value)
    ;   Sort == thing,
        atom_string(Given, Written), downcase_atom(Given, Lower),
        atomic_list_concat(Words, ' ', Lower),
        Value = n(named(Lower), name(name(Words, [written(Written)])), [is([]), det(the)], [], [])
    ),
    append(Known, [Name-Value], Values).

%!  rule_conclusions(+Fact, +Values, +Then, -Conditions) is semidet.
%   What the box Then says of these Values. Each use of a rule has its own events and indefinites.
rule_conclusions(Fact, Values, Then, Conditions) :-
    forall(member(_-Value, Values), admissible(Value)),
    findall(Key, ( member(_-Value, Values), key(Value, Key) ), Keys),
    deepest_invention(Deepest),
    \+ ( member(Key, Keys), invention_depth(Key, Deepest),
         node_in(Then, Node), head(Node, kind(_)), depends(Node),
         \+ ( node_in(Then, Statement), part(Statement, kind, Node) ) ),
    replace_nodes(invented(Keys), Then, Own),
    filled(Values, Own, Filled),
    (   Fact = whenever(_, _) -> variables_in(Filled, []) ; true ),
    mapsubterms(after_its_noun(Values), Filled, Worded),
    findall(General, ( member(Statement, Worded), of_the_kind(Statement, General) ), Generals),
    append(Worded, Generals, Conditions).

% A conclusion is read as its words would be, with the values written in.
after_its_noun(Values, after(variable(Name)), after(Noun)) :-
    memberchk(Name-Value, Values), word_of(Value, Noun).

of_the_kind(Statement, General) :-
    statement(Statement), marked(Statement, passive), marked(Statement, tense(Tense)),
    memberchk(Tense, [present, none]),
    parts(Statement, Parts), selectchk(object-Things, Parts, Others), bare(Things),
    with_mark(det(generic), Things, Kind), with_parts(Statement, [object-Kind|Others], General).

invention_depth(for(_, Keys), Depth) :-
    (   Depth =< 1 -> true ; Less is Depth-1, member(Key, Keys), invention_depth(Key, Less) ).

depends(Node) :-
    \+ variable_node(Node, _),
    (   statement(Node) -> true
    ;   head(Node, kind(_)),
        ( global(Node), \+ determiner_of(Node, a) -> variables_in(Node, [_|_]) ; true )
    ).

invented(Keys, Node, Instance) :-
    depends(Node),
    inside_node(replace_nodes(invented(Keys)), Node, n(Ref, Head, Marks, Parts, Words)),
    (   ( global(Node) ; statement(Node) ) -> Own = Marks ; Own = [dependent|Marks] ),
    Instance = n(for(Ref, Keys), Head, Own, Parts, Words).
