:- module(tacte_sight_rewordings, [sight_goal/3]).

/** <module> Rewordings of what is going on in view: "two young girls are sitting on a wall" */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../classes').
:- use_module(tools).

:- inlined sight_goal/3.

% More than so many are not counted at a glance.
most_in_view(6).

%!  sight_goal(?Name, +Goal, -Box) is nondet.
%   The statement Goal, of what is going on now, follows from Box.
sight_goal(in_view, Goal, [Other]) :-
    marked(Goal, tense(ongoing(present))),
    taken(Goal, subject, Few, Others), head(Few, kind(_)), \+ marked(Few, in_view),
    part(Few, quantity, n(_, amount(quantity(amount(plain, Count, _), count, whole, _)), _, [], _)),
    most_in_view(Most), number(Count), Count =< Most, \+ capped(Few), \+ marked(Few, partitive),
    field_of(Few, Field), memberchk(Field, [person, animal]),
    with_mark(in_view, Few, Seen), with_parts(Goal, [subject-Seen|Others], Other),
    assume(whole_count(Goal)).

tacte_rewording_tools:reads_as(in_view, ["those who are counted may be called by a wider word"]).
