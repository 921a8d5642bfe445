:- module(tacte_patterns,
          [ variable_node/2, open_variable/2, variables_in/2, filled/3, inside_node/3,
            as_value/2, number_value/2, time_as_value/2, admissible/1, pattern_met/4, premise_for/3
          ]).

/** <module> Meanings with variables, as rules and questions have them

A variable is a node whose Ref is v(Name). Its head says what it stands for.

| anything                          | any filler; with the mark unit(Unit), a number of that unit |
| anything, with parts              | a thing that has these modifiers and phrases too |
| time(Tie, any)                    | a time |
| time(Tie, duration(any, Unit, _)) | a number of that unit of time |
| kind(Noun)                        | a thing of that kind; later mentions of it are `anything` |

Values are Name-Node. The search guesses them, and what is proved and checked is the pattern with
its values filled in. A pattern's nodes have no tokens. The mark worded(Pieces) holds their English.
*/

:- use_module('../meaning').
:- use_module('../theories/quantity/comparison').
:- use_module(classes).

:- meta_predicate inside_node(2, +, -).

%!  variable_node(?Node, ?Name) is semidet.
%!  open_variable(+Node, -Name) is semidet.
%   Node is the variable Name. An open one gives way to its value.
variable_node(n(v(Name), _, _, _, _), Name).
open_variable(n(v(Name), Head, _, _, _), Name) :- Head \= kind(_).

%!  variables_in(+Term, -Names) is det.
%   The variables of a node, a condition or a box, in order.
variables_in(Term, Names) :-
    findall(Name, node_in(Term, n(v(Name), _, _, _, _)), All),
    list_to_set(All, Names).

%!  filled(+Values, +Pattern, -Filled) is semidet.
%   Pattern with each value in the place of its variable. Fails on a value of the wrong sort.
filled(Values, Pattern, Filled) :-
    forall(( node_in(Pattern, Node), open_variable(Node, Name), memberchk(Name-Value, Values) ),
           placed(Node, Value, _)),
    replace_nodes(filled_node(Values), Pattern, Filled).

filled_node(Values, Node, Filled) :-
    (   open_variable(Node, Name), memberchk(Name-Value, Values)
    ->  placed(Node, Value, Placed), parts(Node, Open),
        replace_nodes(filled_node(Values), Open, Parts), bearing(Parts, Placed, Plain)
    ;   inside_node(replace_nodes(filled_node(Values)), Node, Plain)
    ),
    (   marked(Node, worded(Pieces)), Pieces = [_, _|_],
        maplist(filled_piece(Values), Pieces, Said), Said \== Pieces
    ->  with_mark(worded(Said), Plain, Filled)
    ;   Filled = Plain
    ).

filled_piece(Values, Piece, Said) :-
    (   ( Piece = variable(Name) ; Piece = noun(Name) ), memberchk(Name-Value, Values)
    ->  ( Piece = noun(_), word_of(Value, Noun) -> atom_string(Noun, Said) ; Said = node(Value) )
    ;   Said = Piece
    ).

% As a goal, the thing must be shown to have these Parts, which take the place of its own like ones.
bearing([], Thing, Thing).
bearing([Part|Parts], Thing, Bearer) :-
    parts(Thing, Own), exclude(superseded([Part|Parts]), Own, Kept),
    maplist(after_its_bearer(Thing), [Part|Parts], Added),
    append(Added, Kept, All), with_parts(Thing, All, Whole),
    without_mark(fixed, Whole, Described), with_mark(bearing, Described, Bearer).

after_its_bearer(Thing, Label-Filler, Label-Placed) :-
    (   marked(Filler, after(variable(_))), word_of(Thing, Noun)
    ->  with_mark(after(Noun), Filler, Placed)
    ;   Placed = Filler
    ).

superseded(Parts, Label-Own) :-
    member(Label-Filler, Parts), head(Filler, Head),
    ( head(Own, Head) ; Head == anything ; Head = clause(_) ),
    !.

%!  inside_node(:Change, +Node, -Changed) is semidet.
%   Node after call(Change, Old, New) on the list of its parts, and on the box of its clause.
inside_node(Change, n(Ref, Head, Marks, Parts, Words), n(Ref, NewHead, Marks, NewParts, Words)) :-
    (   Head = clause(Box)
    ->  call(Change, Box, NewBox), NewHead = clause(NewBox)
    ;   NewHead = Head
    ),
    call(Change, Parts, NewParts).

placed(n(v(Name), time(Tie, Open), Marks, _, _), Value,
       n(at(Name), time(Tie, Time), Marks, [], [])) :-
    (   Open = duration(any, Unit, Bound)
    ->  head(Value, amount(quantity(amount(plain, Number, _), count, _, _))),
        Time = duration(Number, Unit, Bound)
    ;   head(Value, time(_, Time))
    ).
placed(Variable, Value, Placed) :-
    head(Variable, anything), \+ head(Value, time(_, _)),
    (   marked(Variable, unit(Unit))
    ->  head(Value, amount(quantity(Amount, count, Scope, Said))),
        with_head(Value, amount(quantity(Amount, Unit, Scope, Said)), Number),
        ( Unit == count -> Thing = Number ; with_mark(det(number), Number, Thing) )
    ;   part(Variable, _, _)
    ->  ( head(Value, kind(_)) ; head(Value, name(_)) ), Thing = Value
    ;   head(Value, Head), ( Head = name(_) ; Head = amount(_) )
    ->  Thing = Value
    ;   as_constant(Value, Thing)
    ),
    Variable = n(_, _, Marks, _, _),
    include(of_the_position, Marks, Own),
    foldl(with_mark, Own, Thing, Placed).

of_the_position(Mark) :- memberchk(Mark, [aside, doubtful, moved, after(_)]).

%!  as_value(+Node, -Value) is det.
%   The thing that Node stands for, without what only its own sentence says of it: "only Reyes"
%   is Reyes.
as_value(n(Ref, Head, Marks, Parts, Words), n(Ref, Head, Kept, Own, Words)) :-
    exclude([Mark]>>( memberchk(Mark, [fixed, bearing]) ; of_the_position(Mark) ), Marks, Kept),
    (   Head = name(_) -> Own = [] ; exclude(said_in_passing(Head), Parts, Own) ).

said_in_passing(Head, Label-Filler) :-
    (   memberchk(Label, [aside, idle])
    ;   Label == adverb, Head \= quality(_)
    ;   Label == mod, word_of(Filler, _), restricting(Filler), \+ marked(Filler, degree(_, _))
    ),
    !.

%!  number_value(+Amount, -Value) is det.
%!  time_as_value(+Time, -Value) is det.
%   The value for an amount(Bound, Number, Precision) with no unit, and for a time.
number_value(Amount, n(number(Amount), amount(Quantity), [], [], [])) :-
    Quantity = quantity(Amount, count, whole, unwritten).
time_as_value(Time, n(time(Time), time(within, Time), [], [], [])).

%!  admissible(+Value) is semidet.
%   What holds of some of Value can be said of it. That is not so of "few ships" or "at most ten".
admissible(Value) :-
    \+ variable_node(Value, _),
    existential(Value),
    \+ ( part(Value, quantity, n(_, amount(Quantity), _, _, _)), quantity_capped(Quantity) ).

%!  pattern_met(+Goals, +Bindings, +Values, +Steps) is semidet.
%   Steps, which prove Goals with these Bindings, are about these Values. A statement marked
%   `undated` must be met by one with no time, and a thing marked `described` by its own noun.
pattern_met(Goals, Bindings, Values, Steps) :-
    forall(( node_in(Goals, Node), variable_node(Node, Name), \+ marked(Node, fixed) ),
           ( memberchk(Name-Value, Values), bound_to(Bindings, Node, Found),
             key(Value, Key), key(Found, Key),
             (   marked(Node, described)
             ->  head(Found, kind(_)),
                 memberchk(step(exists(_, _), _, [_, step(Next, _, _)|_]), Steps),
                 Next \= linked(_, _)
             ;   true
             ) )),
    forall(( node_in(Goals, Bearer), marked(Bearer, bearing), head(Bearer, kind(_)) ),
           ( bound_to(Bindings, Bearer, Found), key(Bearer, Key), key(Found, Key) )),
    forall(( node_in(Goals, Goal), marked(Goal, undated) ),
           ( premise_for(Steps, Goal, Premise), \+ part(Premise, time, _) )).

%!  premise_for(+Steps, +Goal, -Premise) is semidet.
%   Steps establish the statement Goal by Premise.
premise_for(Steps, Goal, Premise) :-
    ref(Goal, Ref),
    once(establishes(Steps, Ref, Premise)).

establishes(Steps, Ref, Premise) :-
    member(step(Step, logic, Inner), Steps),
    (   Step = established(Premise, n(Ref, _, _, _, _))
    ;   Step \= by_rule(_, _, _), establishes(Inner, Ref, Premise)
    ).
