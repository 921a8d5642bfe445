:- module(tacte_scopes,
          [ untimed_parts/2, in_position/3, as_bound/3, may_be_renamed/2, recalls/2,
            suppositions/3, granted_things/3, conclusions/3, denial_parts/3, rests_on_both/2,
            with_its_things/2, of_known_things/3, at_its_time/4
          ]).

/** <module> What the rules of inference ask of their terms

The search and the checker read these definitions alike.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../../../ontology/logic_words', [insisting_phrase/2, prompt_adverb/1]).
:- use_module(classes).

%!  untimed_parts(+Node, -Parts) is det.
%   The parts of Node but for its times, which are compared all together.
untimed_parts(Node, Parts) :-
    parts(Node, All),
    exclude(is_time, All, Parts).

is_time(time-_).

%!  in_position(+Mode, +Goal, -Placed) is det.
%   After "be", a definite Goal is marked as the only one of its kind.
in_position(Mode, Goal, Placed) :-
    (   Mode = kind(_), head(Goal, kind(_)),
        (   marked(Goal, det(the)), \+ part(Goal, owner, _)
        ;   marked(Goal, det(title)), part(Goal, prep(_), _)
        )
    ->  with_mark(unique, Goal, Placed)
    ;   Placed = Goal
    ).

%!  as_bound(+Bindings, +Written, -Goal) is det.
%   A goal's node that was met before is the thing that it was then found to be.
as_bound(Bindings, Written, Goal) :-
    (   bound_to(Bindings, Written, Value) -> as_constant(Value, Goal) ; Goal = Written ).

%!  may_be_renamed(+Mode, +Node) is semidet.
%   Another mention may stand for Node. A description after "be" holds only in its own tense.
may_be_renamed(Mode, Node) :-
    (   Mode = kind(_) -> \+ head(Node, kind(_)) ; true ).

%!  recalls(+Node, +Goal) is semidet.
%   Goal is a known thing, which the definite Node may take up.
recalls(Node, Goal) :-
    marked(Node, det(the)), \+ marked(Node, in_part),
    \+ ( marked(Node, trimmed), part(Goal, mod, _), \+ part(Node, mod, _) ),
    (   ( marked(Goal, fixed) ; head(Goal, pronoun(_)), \+ head(Node, pronoun(_)) ) -> true
    ;   head(Goal, name(_)), head(Node, kind(_))
    ).

%!  suppositions(+Bindings, +Box, -Supposed) is det.
%   What it is to suppose Box, of the things found so far.
suppositions(Bindings, Box, Supposed) :-
    instance(Bindings, Box, Supposed).

%!  with_its_things(+Box, -Whole) is det.
%   To suppose that some member voted is to suppose that there is such a member.
with_its_things(Box, Whole) :-
    findall(thing(Thing),
            ( member(Statement, Box), statement(Statement), \+ marked(Statement, there),
              ( marked(Statement, passive) -> Role = object ; Role = subject ),
              part(Statement, Role, Thing), head(Thing, kind(_)), \+ global(Thing) ),
            Things),
    append(Box, Things, Whole).

%!  of_known_things(+Bindings, +Box, -Goals) is det.
%   The Goals are the premise's Box, said of the very things of the premise that Bindings has.
of_known_things(Bindings, Box, Goals) :-
    own_bindings(Bindings, Own),
    instance(Own, Box, Goals).

own_bindings(Bindings, Own) :-
    (   nonvar(Bindings), Bindings = [_-Value|Later]
    ->  ref(Value, Ref), Own = [Ref-Value|Others], own_bindings(Later, Others)
    ;   true
    ).

%!  granted_things(+If, +Then, -Goals) is det.
%   The Goals are Then, said of the very things that If brings in.
granted_things(If, Then, Goals) :-
    findall(Ref-Node, ( node_in(If, Node), Node = n(Ref, kind(_), _, _, _), \+ global(Node) ),
            Pairs),
    append(Pairs, _, Bindings),
    instance(Bindings, Then, Goals).

%!  conclusions(+Bindings, +Then, -Conditions) is det.
%   What a rule concludes of the things in Bindings. Its other indefinites depend on them.
conclusions(Bindings, Then, Conditions) :-
    findall(Key, ( node_in(Then, Node), bound_to(Bindings, Node, Value), key(Value, Key) ), Found),
    sort(Found, Keys),
    replace_nodes(concluded(Bindings, Keys), Then, Instance),
    maplist(unwrapped, Instance, Plain), maplist(of_the_case, Plain, Conditions).

%!  at_its_time(+If, +Premises, +Conclusion, -Condition) is nondet.
%   Condition is the Conclusion of a standing rule whose condition If was met by these Premises, or
%   the same as still to come, or at the time of the one event that set it off.
at_its_time(_, _, Conclusion, Conclusion).
at_its_time(_, Premises, Conclusion, under(said([step(to_come(Coming), assumed, [])]), [Coming])) :-
    statement(Conclusion), marked(Conclusion, tense(present)),
    \+ marked(Conclusion, lasting(state)), Premises = [_|_],
    \+ ( member(Premise, Premises), part(Premise, time, n(_, time(_, Value), _, _, _)),
         Value = interval(calendar, _, _, _) ),
    with_mark(tense(future), Conclusion, Coming).
at_its_time([_], [Premise], Written,
            under(said([step(at_once(Dated), assumed, [])]), [Condition])) :-
    (   Written = not([Conclusion]) -> Condition = not([Dated])
    ;   Conclusion = Written, Condition = Dated
    ),
    statement(Conclusion), marked(Conclusion, tense(present)), marked(Premise, tense(past)),
    once(( part(Premise, time, Time), head(Time, time(within, _)) )),
    parts(Conclusion, Parts),
    forall(member(Label-Part, Parts),
           (   memberchk(Label, [subject, object, recipient, kind, prep(to), prep(as)])
           ;   prompt(Label-Part)
           )),
    (   member(Part, Parts), prompt(Part) -> true           % people take their time
    ;   \+ ( memberchk(subject-Doer, Parts), field_of(Doer, Field),
             memberchk(Field, [person, organization, name, place]) )
    ),
    with_parts(Conclusion, [time-Time|Parts], Told), without_mark(never, Told, Timed),
    with_mark(tense(past), Timed, Dated).

prompt(Label-Part) :-
    word_of(Part, Word),
    ( Label = prep(Preposition) -> insisting_phrase(Preposition, Word) ; prompt_adverb(Word) ).

tacte_proof:phrasing(to_come(Statement), [node(Statement), " is still to come"]).
tacte_proof:phrasing(at_once(Statement), [node(Statement), " holds for the time of its case"]).

% What a rule says in the present tense happens whenever its case does.
of_the_case(Condition, Marked) :-
    (   statement(Condition)
    ->  without_mark(overtaken, Condition, Plain), with_mark(concluded, Plain, Marked)
    ;   Condition = not([Denied]), statement(Denied)
    ->  with_mark(concluded, Denied, Plain), Marked = not([Plain])
    ;   Marked = Condition
    ).

unwrapped(Written, Condition) :- ( Written = implied(Condition) -> true ; Condition = Written ).

concluded(Bindings, Keys, Node, Instance) :-
    (   bound_to(Bindings, Node, Value)
    ->  as_constant(Value, Instance)
    ;   Keys \== [], \+ global(Node),
        Node = n(Ref, Head, Marks, Parts, Words), ( Head = kind(_) ; Head = event(_) )
    ->  replace_nodes(concluded(Bindings, Keys), Parts, Inner),
        Instance = n(for(Ref, Keys), Head, [dependent|Marks], Inner, Words)
    ).

%!  denial_parts(+Conditions, -Things, -Box) is det.
%   To refute a hypothesis is to find its Things, and then to refute the Box of all that it says.
denial_parts(Conditions, Things, Box) :-
    claims(Conditions, Claims),
    partition(known_thing, Claims, Things, Statements),
    findall(Condition, ( member(implied(Condition), Conditions), \+ is_thing(Condition),
                         \+ Condition = under(said(_), _) ),
            Implied),
    append(Statements, Implied, Box).

is_thing(thing(_)).

% "A passenger" in a hypothesis need not be the text's passenger.
known_thing(thing(Thing)) :- global(Thing).

%!  rests_on_both(+Box, +Steps) is semidet.
%   Steps use a statement or denial of the supposed Box, and one from elsewhere: the text's, or that
%   of the report in which Box is sought.
rests_on_both(Box, Steps) :-
    once(( cited(supposed, Own, Steps), in_box(Own, Box) )),
    once(( cited(How, Other, Steps), ( How == stated -> true ; \+ in_box(Other, Box) ) )).

in_box(Condition, Box) :-
    ( memberchk(Condition, Box) -> true ; memberchk(implied(Condition), Box) ).

cited(How, Condition, Steps) :-
    member(step(Goal, _, Inner), Steps),
    (   ( Goal = stated(_) ; Goal = supposed(_) )
    ->  Goal =.. [How, Condition], Condition \= thing(_), Condition \= refers(_, _, _)
    ;   Goal \= linked(_, _), cited(How, Condition, Inner)
    ).
