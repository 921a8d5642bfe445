:- module(tacte_world,
          [ world/2, supposing/3, inside/3, with_facts/3,
            fact/3, told/1, alias/4, identifies/3
          ]).

/** <module> What is known: the conditions of a text, their rewordings, and who is who

A world is world(Facts, Links). A fact is Condition-Step, where Step shows the condition. A link is
link(Key, Node, Step): the thing with this Key is also Node.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module(rewordings).

% So many rewordings may follow one another.
rewording_depth(3).

%!  world(+Conditions, -World) is det.
%   What a text with these Conditions makes known, before any of its rules is applied.
world(Conditions, World) :-
    maplist(given(stated), Conditions, Facts),
    with_facts(Facts, world([], []), World).

%!  supposing(+Box, +World, -Wider) is det.
%   World with the conditions of Box too.
supposing(Box, World, Wider) :-
    maplist(given(supposed), Box, Facts),
    with_facts(Facts, World, Wider).

%!  inside(+Box, +World, -Inner) is det.
%   Within a plan or a report the things are those of World, but only Box holds of them.
inside(Box, world(Facts, Links), Inner) :-
    include(is_thing, Facts, Things),
    supposing(Box, world(Things, Links), Inner).

is_thing(thing(_)-_).

given(How, Written, Condition-step(Goal, logic, Steps)) :-
    (   Written = implied(Condition) -> true ; Condition = Written ),
    Goal =.. [How, Condition],
    (   statement(Condition), marked(Condition, grounds([Step|Others]))
    ->  Steps = [step(granted([Step|Others]), tacte_proof, [])]
    ;   Steps = []
    ).

%!  with_facts(+New, +World, -Wider) is det.
%   World with the New facts, what their speakers say, and the rewordings of both.
with_facts(New, world(Facts, Links), world(AllFacts, AllLinks)) :-
    foldl(opened, New, Opened, []),
    rewording_depth(Depth),
    reworded(Depth, Opened, Opened, Closed),
    append(Facts, Closed, AllFacts),
    foldl(links, Closed, Found, []),
    append(Links, Found, AllLinks).

opened(Condition-Step) -->
    [Condition-Step],
    (   { Condition = under(said(Grounds), Box), granted(Grounds) }
    ->  believed(Box, [Step, step(granted(Grounds), tacte_proof, [])])
    ;   []
    ).

believed([], _) --> [].
believed([Written|Box], Steps) -->
    { Written = implied(Condition) -> true ; Condition = Written },
    opened(Condition-step(believed(Condition), logic, Steps)),
    believed(Box, Steps).

reworded(Depth, Latest, Known, Closed) :-
    (   Depth > 0, foldl(rewordings_of(Known), Latest, Found, []), Found \== []
    ->  sort(1, @<, Found, New),
        append(Known, New, More),
        Less is Depth-1,
        reworded(Less, New, More, Closed)
    ;   Closed = Known
    ).

rewordings_of(Known, From-Step) -->
    { findall(Name-To,
              ( rewording(Name, From, To), \+ undoes(Name, Step), \+ memberchk(To-_, Known) ),
              Found) },
    foldl(rewording_fact(From, Step), Found).

undoes(Name, step(reworded(_, _), _, [Earlier, step(rewording(Used, _, _), _, _)])) :-
    ( Used == Name -> true ; undoes(Name, Earlier) ).

rewording_fact(From, Step, Name-To) -->
    [To-step(reworded(From, To), logic,
             [Step, step(rewording(Name, From, To), tacte_rewordings, [])])].

links(Condition-Step) -->
    (   { identifies(Condition, One, Other) }
    ->  { key(One, Key), key(Other, OtherKey),
          Checked = step(identifies(Condition, One, Other), tacte_world, []) },
        [ link(Key, Other, [Step, Checked]), link(OtherKey, One, [Step, Checked]) ]
    ;   []
    ).

%!  identifies(+Condition, -Node, -Other) is semidet.
%   By Condition, the two nodes are one thing.
:- inlined identifies/3.
identifies(refers(Node, Other, Grounds), Node, Other) :-
    granted(Grounds).
identifies(Statement, Subject, Kind) :-
    Statement = n(_, event(be), Marks, Parts, _),
    \+ memberchk(tense(future), Marks), \+ memberchk(in_a_list, Marks),
    selectchk(kind-Kind, Parts, Rest), selectchk(subject-Subject, Rest, Others),
    ( memberchk(overtaken, Marks) -> memberchk(given, Marks), part(Kind, clause, _) ; true ),
    ( head(Kind, kind(_)) ; head(Kind, name(_)), marked(Kind, is(_)) ),
    ( global(Subject) ; \+ marked(Subject, plural), determiner_of(Subject, a) ),
    \+ head(Subject, group(_)), \+ marked(Kind, det(no)),
    ( marked(Kind, plural) -> marked(Subject, plural), \+ part(Kind, quantity, _) ; true ),
    forall(member(Label-Other, Others),
           ( memberchk(Label, [idle, aside]) ; marked(Other, inferred) )),
    !.

%!  fact(+World, ?Condition, -Step) is nondet.
fact(world(Facts, _), Condition, Step) :-
    member(Condition-Step, Facts).

%!  told(+Step) is semidet.
%   The fact that Step shows rests on no supposition.
told(step(Goal, _, Steps)) :-
    Goal \= supposed(_),
    forall(( member(Step, Steps), Step = step(_, logic, _) ), told(Step)).

%!  alias(+World, +Node, -Other, -Steps) is nondet.
%   Other is another mention of the thing that Node is, the nearest first. Steps link the two.
alias(world(_, Links), Node, Other, Steps) :-
    key(Node, Key),
    memberchk(link(Key, _, _), Links),
    reached([Node-[]], [Key], Links, Reached),
    member(Other-Backwards, Reached),
    reverse(Backwards, Steps).

reached([], _, _, []).
reached([Node-Route|Queue], Seen, Links, Reached) :-
    key(Node, Key),
    followed(Links, Key, Node-Route, Seen, Known, Next),
    append(Queue, Next, Later),
    append(Next, Others, Reached),
    reached(Later, Known, Links, Others).

followed([], _, _, Seen, Seen, []).
followed([link(From, Other, Steps)|Links], Key, Node-Route, Seen, Known, Next) :-
    (   From == Key, key(Other, OtherKey), \+ memberchk(OtherKey, Seen)
    ->  Next = [Other-[step(linked(Node, Other), logic, Steps)|Route]|Rest],
        followed(Links, Key, Node-Route, [OtherKey|Seen], Known, Rest)
    ;   followed(Links, Key, Node-Route, Seen, Known, Next)
    ).
