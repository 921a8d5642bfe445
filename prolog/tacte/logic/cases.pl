:- module(tacte_cases, [may_be_a_case/2, in_good_time/2, meets_length/2, some_money/3]).

/** <module> When a rule for a kind of thing reaches one thing */

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/time/units', [duration_follows/2]).
:- use_module('../theories/time/values').
:- use_module('../../../ontology/logic_words').
:- use_module('../../../ontology/units', [unit_size/3]).
:- use_module(classes).

:- inlined may_be_a_case/2.

%!  may_be_a_case(+Named, +Kind) is semidet.
%   The text does not say what Named is, so one who meets the rule's other conditions is taken to be
%   of the Kind that it is for: who receives a red card is a player.
may_be_a_case(Named, Kind) :-
    Named = n(_, name(name(Words, _)), _, _, _), marked(Named, is(Classes)),
    subtract(Classes, [person, organization|Words], []),
    field_of(Kind, Field),
    (   Field == person -> ( memberchk(person, Classes) -> true ; Words = [_] )
    ;   memberchk(Field, [organization, group]), memberchk(organization, Classes)
    ),
    assume(falls_under(Named, Kind)).

tacte_proof:phrasing(falls_under(Named, Kind), ["the rule for ", node(Kind), " is meant for ", node(Named)]).

%!  in_good_time(+Thing, +Kind) is semidet.
%   Thing did not become a Kind only after the time that the rule speaks of.
in_good_time(Thing, Kind) :-
    \+ ( marked(Kind, as_of(Time)), marked(Thing, since(Start)), \+ \+ surely_before(Time, Start) ).

%!  meets_length(+Length, +Wanted) is semidet.
%   "Fourteen years" of a thing is "more than ten years" of it.
meets_length(Length, Wanted) :-
    Length = duration(_, _, _), Wanted = duration(_, _, Bound), memberchk(Bound, [more_than, at_least]),
    duration_follows(Length, Wanted).

%!  some_money(+Sum, +Claimed, -Money) is semidet.
%   Claimed is just "money", and Money is the Sum in that word.
some_money(n(Ref, amount(Quantity), _, Parts, Words), Claimed, n(Ref, kind(Noun), [det(a), bare], Parts, Words)) :-
    head(Claimed, kind(Noun)), money_noun(Noun), Quantity = quantity(amount(Bound, Value, _), Unit, _, _),
    unit_size(Unit, money(_), _), Value > 0,
    \+ memberchk(Bound, [less_than, at_most]).
