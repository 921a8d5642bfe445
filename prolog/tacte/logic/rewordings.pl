:- module(tacte_rewordings, [rewording/3, restatement/3]).

/** <module> Rewordings: clauses over meanings

A rewording leads from a fact to another, and a restatement from a goal to a box that gives it. A
paraphrase is both. The modules below add the clauses, and each has a name by which it is cited and
can be withdrawn: `withdraw(rewording(post, _, _))`.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module(classes).
:- use_module(licences).
:- use_module(rewordings/absences).
:- use_module(rewordings/duties).
:- use_module(rewordings/events).
:- use_module(rewordings/offices).
:- use_module(rewordings/parties).
:- use_module(rewordings/quantifiers).
:- use_module(rewordings/preconditions).
:- use_module(rewordings/reciprocals).
:- use_module(rewordings/results).
:- use_module(rewordings/sights).
:- use_module(rewordings/things).
:- use_module(sites).
:- use_module(time/courses).
:- use_module(time/wordings).

:- editable rewording/3, restatement/3.
:- inlined paraphrase/4.

%!  rewording(?Name, +Fact, -Other) is nondet.
%   Other follows from Fact, by the clause with this Name. Both are conditions of a meaning.
rewording(Name, Fact, Other) :-
    (   Fact = thing(Thing)
    ->  ( of_thing(Name, Thing, Other) ; parts(Thing, [_|_]), presupposed(Name, Thing, Other) )
    ;   Fact = refers(_, _, _)
    ->  described_as(Name, Fact, Other)
    ;   Fact = not(Denied)
    ->  of_denial(Name, Denied, Other)
    ;   Fact = if(_, _)
    ->  of_rule(Name, Fact, Other)
    ;   Fact = under(modal(Class), Box)
    ->  of_modal(Name, Class, Box, Other)
    ;   Fact = n(_, event(Verb), _, _, _),
        (   paraphrase(Name, fact, Fact, Reworded),
            ( net_result(Fact) -> with_mark(net, Reworded, Other) ; Other = Reworded )
        ;   Verb == be, of_office(Name, Fact, Other)
        ;   of_event(Name, Verb, Fact, Other)
        ;   precondition(Name, Verb, Fact, Other)
        ;   of_result(Name, Verb, Fact, Other)
        ;   of_course(Name, Fact, Other)
        ;   of_quantifier(Name, Fact, Other)
        ;   as_denial(Name, Verb, Fact, Other)
        ;   of_duty(Name, Verb, Fact, Other)
        ;   of_party(Name, Verb, Fact, Other)
        ;   of_site(Name, Verb, Fact, Other)
        )
    ).

%!  restatement(?Name, +Goal, -Box) is nondet.
%   The statement Goal follows from Box, by the clause with this Name.
restatement(Name, Goal, [Other]) :-
    paraphrase(Name, goal, Goal, Other).
restatement(Name, Goal, Box) :-
    ( quantifier_goal(Name, Goal, Box) ; denial_goal(Name, Goal, Box) ; duty_goal(Name, Goal, Box)
    ; site_goal(Name, Goal, Box) ; sight_goal(Name, Goal, Box)
    ).
restatement(each_member, Goal, Box) :-
    parts(Goal, Parts),
    once(( select(Label-Group, Parts, Others), head(Group, group(and)) )),
    \+ \+ shared_out(Goal, Label, Group, _),
    findall(Each, ( part(Group, member, Member), ref(Member, Id),
                    replace_nodes(one_for(Id), Others, Own),
                    with_parts(Goal, [Label-Member|Own], Each) ),
            Box).

% Each member may have a thing of its own.
one_for(Member, Node, n(m(Ref, Member), kind(Noun), Marks, Own, Words)) :-
    Node = n(Ref, kind(Noun), Marks, Parts, Words), \+ global(Node),
    replace_nodes(one_for(Member), Parts, Own).

paraphrase(Name, Side, Statement, Other) :-
    head(Statement, event(Verb)),
    (   Verb == be, office_paraphrase(Name, Side, Statement, Other)
    ;   event_paraphrase(Name, Verb, Side, Statement, Other)
    ;   party_paraphrase(Name, Verb, Statement, Other)
    ;   reciprocal(Name, Verb, Side, Statement, Other)
    ;   result_paraphrase(Name, Verb, Statement, Other)
    ;   on_schedule(Name, Statement, Other)
    ).

tacte_proof:phrasing(rewording(Name, _, _), Parts) :- tacte_rewording_tools:reads_as(Name, Parts).
tacte_proof:phrasing(restatement(Name, _, _), Parts) :- tacte_rewording_tools:reads_as(Name, Parts).

tacte_rewording_tools:reads_as(each_member, ["what holds of each of several holds of them all"]).
