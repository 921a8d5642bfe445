:- module(tacte_duty_rewordings,
          [ of_duty/4, of_modal/4, duty_goal/3, of_rule/3
          ]).

/** <module> Duties and leave in other words: "requires approval", "is mandatory", "can" */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/logic_words').
:- use_module('../classes').
:- use_module(tools).

:- inlined of_rule/3, of_duty/4, of_modal/4, duty_goal/3, as_duty/4.

%!  of_duty(?Name, +Verb, +Statement, -Condition) is nondet.
%   Statement, whose verb this is, lays down the duty, leave or ban Condition.
of_duty(directed, Verb, Statement, Condition) :-
    directed(Verb, Statement, _, Duty, Act), with_duty(Duty, Act, Condition).
of_duty(barred, Verb, Statement, Condition) :-
    barring_verb(Verb, Act), marked(Statement, tense(present)), part(Statement, object, Player),
    global(Player), part(Statement, prep(Preposition), Contest), barred_from(Preposition),
    global(Contest), of_kind(Contest, contest),
    restated(Statement, Act, [subject-Player, prep(in)-Contest], Plain),
    with_duty(forbidden, Plain, Condition).
of_duty(Name, Verb, Statement, Condition) :-
    as_duty(Name, Verb, Statement, Condition).

%!  duty_goal(?Name, +Goal, -Box) is nondet.
%   The statement Goal says no more than the duty, leave or ban in Box.
duty_goal(Name, Goal, [Condition]) :-
    head(Goal, event(Verb)), outright(Goal), as_duty(Name, Verb, Goal, Condition).
duty_goal(directed, Goal, [Condition]) :-
    head(Goal, event(Verb)), directing_verb(Verb, _), outright(Goal),
    directed(Verb, Goal, Source, Duty, Act), once(citing_preposition(Under)), parts(Act, Parts),
    with_parts(Act, [prep(Under)-Source|Parts], Cited), with_duty(Duty, Cited, Condition).

directed(Verb, Statement, Source, Duty, Act) :-
    directing_verb(Verb, Duty), marked(Statement, tense(present)), \+ marked(Statement, passive),
    taken(Statement, subject, Source, Rest),
    ( global(Source) -> true ; word_of(Source, Noun), source_of_rules(Noun) ),
    select(Label-n(_, clause([Act]), _, _, _), Rest, Others), statement(Act),
    memberchk(Label, [complement, clause(from)]),
    (   Others = [_-Bearer] -> true ; Others == [], part(Act, subject, Bearer) ),
    global(Bearer).

as_duty(needed_act, Verb, Statement, Condition) :-
    needing_verb(Verb), marked(Statement, tense(present)),
    taken(Statement, object, Act, Rest), selectchk(subject-Thing, Rest, Others),
    Act = n(_, kind(Noun), _, Own, _), once(event_noun(Noun, Done)), undergone_verb(Done),
    (   Own = [Label-Named]
    ->  (   Label == mod -> field_of(Named, Field), memberchk(Field, [person, organization]),
            without_mark(bare, Named, Known), with_mark(det(the), Known, Agent)
        ;   memberchk(Label, [owner, prep(of), prep(by), prep(from)]), Agent = Named
        ),
        Parts = [subject-Agent, object-Thing|Others]
    ;   Own == [], Parts = [object-Thing|Others]
    ),
    restated(Statement, Done, Parts, Plain), with_mark(passive, Plain, Passive),
    absorbed(Act, Passive, Whole), with_duty(must, Whole, Condition).
as_duty(ruled_act, Verb, Statement, Condition) :-
    directing_verb(Verb, Duty), marked(Statement, passive), marked(Statement, tense(present)),
    taken(Statement, object, n(_, clause([Act]), _, _, _), Rest), statement(Act),
    \+ memberchk(subject-_, Rest), \+ part(Act, subject, _),
    (   selectchk(prep(for)-Bearer, Rest, Others) -> More = [subject-Bearer|Others] ; More = Rest ),
    parts(Act, Own), append(Own, More, Parts), with_parts(Act, Parts, Whole),
    with_duty(Duty, Whole, Condition).

with_duty(Duty, Act, Condition) :-
    with_mark(prospect, Act, Marked), with_mark(tense(none), Marked, Prospect),
    (   Duty == forbidden -> Condition = not([under(modal(allowed), [Prospect])])
    ;   Condition = under(modal(Duty), [Prospect])
    ).

%!  of_modal(?Name, +Class, +Box, -Condition) is nondet.
%   Condition follows from Box under a modal of this Class.
of_modal(leave, allowed, Box, under(modal(can), Box)) :-
    Box = [Act], statement(Act),
    (   marked(Act, passive) -> true
    ;   part(Act, subject, Party), ( head(Party, name(name([Noun], _))) ; word_of(Party, Noun) ),
        regulated_noun(Noun), part(Act, object, _)
    ),
    assume(can_by_leave(Act)).

%!  of_rule(?Name, +Rule, -Condition) is nondet.
%   "If the alarm rings" lets a hypothesis speak of "the alarm", though there need not be one yet.
of_rule(in_a_rule, Rule, thing(Thing)) :-
    node_in(Rule, Statement), statement(Statement), part(Statement, _, Node),
    head(Node, kind(_)), marked(Node, det(the)),
    forall(part(Node, Label, Sort), ( Label == mod, \+ head(Sort, name(_)) )),
    without_mark(fixed, Node, Loose), with_mark(unreal, Loose, Thing).

tacte_proof:phrasing(can_by_leave(Act), ["\"can\" speaks of leave for ", node(Act)]).

tacte_rewording_tools:reads_as(directed,
    ["what a rule requires, allows or forbids must, may or may not be done"]).
tacte_rewording_tools:reads_as(needed_act, ["what needs an act done to it must have it done"]).
tacte_rewording_tools:reads_as(ruled_act,
    ["an act that is required, allowed or forbidden must, may or may not be done"]).
tacte_rewording_tools:reads_as(leave, ["who is allowed to do a thing can do it"]).
tacte_rewording_tools:reads_as(barred, ["who is suspended for a match may not play in it"]).
tacte_rewording_tools:reads_as(in_a_rule, ["a rule may speak of what is not there yet"]).
