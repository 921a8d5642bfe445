:- module(tacte_quantity_arithmetic,
          [ result/3, worked/3, larger/2, rebounded/3, counted/2 ]).
:- encoding(utf8).

/** <module> Sums, differences, percentages and products of quantities

Numbers are rational, so nothing is lost to rounding. A result keeps the bound of its inputs where
the operation allows that: at least 40 and 5 are at least 45. Its span is `worked`.
*/

:- use_module('../../english').
:- use_module('../../proof').
:- use_module('../../../../ontology/units').
:- use_module(comparison).
:- reexport(comparison, [dimension/2]).

%!  rebounded(+Bound, +Quantity, -Bounded) is semidet.
%   The number of Quantity with this Bound, if its own bound goes the same way.
rebounded(Bound, quantity(amount(Own, Number, Step), Unit, _, _),
          quantity(amount(Joint, Number, Step), Unit, whole, worked)) :-
    joint_bound(Own, Bound, Joint).

%!  counted(+Number, -Quantity) is det.
counted(Number, quantity(amount(plain, Number, 1), count, whole, worked)).

%!  larger(+Quantity, +Other) is semidet.
%   Whatever the two stand for, the first is the larger.
tacte_proof:phrasing(larger(Quantity, Other), [Quantity, " is more than ", Other]).
larger(Quantity, Other) :-
    surely_larger(Quantity, Other).

%!  worked(+Operation, +Quantities, ?Result) is semidet.
%   The same as result/3, as a step of a proof.
tacte_proof:phrasing(worked(Operation, Quantities, Result), [Parts, Result]) :-
    working(Operation, Quantities, Parts).
worked(Operation, Quantities, Result) :-
    result(Operation, Quantities, Result).

working(sum, [First|Others], [First, Added, " = "]) :-
    findall([" + ", Quantity], member(Quantity, Others), Added).
working(difference,  [A, B], [A, " − ", B, " = "]).
working(points,      [A, B], [A, " − ", B, " = "]).
working(product,     [A, B], [A, " × ", B, " = "]).
working(quotient,    [A, B], [A, " ÷ ", B, " = "]).
working(multiple,    [A, B], [A, " ÷ ", B, " = "]).
working(ratio,       [A, B], [A, " out of ", B, " is "]).
working(portion,     [A, B], [A, " of ", B, " is "]).
working(growth,      [A, B], ["from ", A, " to ", B, " is a change of "]).
working(after(Way),  [A, B], [A, ", ", Way, " by ", B, ", is "]).
working(before(Way), [A, B], ["what is ", A, " after going ", Way, " by ", B, " was "]).

%!  result(+Operation, +Quantities, -Result) is semidet.
%   The operations are `sum`, `difference`, `points` (between two percentages), `product`,
%   `quotient`, `multiple` (how many times one is the other), `ratio` (of a part to a whole),
%   `portion` (a share of a whole), `growth` (from an old to a new value, as a percentage), and
%   after(Way) and before(Way) for a value and its change.
result(Operation, Quantities, quantity(amount(Bound, Number, Step), Unit, whole, worked)) :-
    maplist(term, Quantities, Terms),
    once(value(Operation, Terms, Expression, Unit, Signs)),
    Number is Expression,
    foldl(bounded, Quantities, Signs, exactly, Joint),
    precision(Quantities, Number, Unit, Step),
    (   Joint == exactly, \+ ( Unit == count, integer(Number), Step < 1000 )
    ->  Bound = plain
    ;   Bound = Joint
    ).

term(quantity(amount(_, Number, _), Unit, _, _), Exact-Unit) :- Exact is rationalize(Number).

% Signs tell whether the result grows (1) or shrinks (-1) with each input, or does neither (0).
value(sum, [First-Unit|Others], First+Sum, Unit, [1|Signs]) :-
    maplist(in_unit(Unit), Others, Numbers), sum_list(Numbers, Sum),
    maplist([_, 1]>>true, Others, Signs).
value(difference, [A-Unit, Other], A-B, Step, [1, -1]) :- in_unit(Unit, Other, B),
    step_unit(Unit, Step).
value(points, [One, Other], A-B, percentage_point, [1, -1]) :-
    in_unit(percent, One, A), in_unit(percent, Other, B).
value(product, [A-Unit, B-_], A*B, Unit, [1, 1]).
value(quotient, [A-Unit, B-_], A rdiv B, Unit, [1, -1]) :- B > 0.
value(multiple, [A-Unit, Other], A rdiv B, multiple, [1, -1]) :- in_unit(Unit, Other, B), B > 0.
value(ratio, [A-Unit, Whole], 100*A rdiv B, percent, [1, -1]) :- in_unit(Unit, Whole, B), B > 0.
value(portion, [Share, B-Unit], A*B, Unit, [1, 1]) :- in_unit(share, Share, A).
value(growth, [A-Unit, New], 100*abs(B-A) rdiv A, percent, [0, 0]) :- in_unit(Unit, New, B), A > 0.
value(after(Way), [A-Unit, Change], Value, Unit, [1, Sign]) :-
    sign(Way, Sign),
    (   relative(Unit, Change, Share) -> Value = A*(1+Sign*Share)
    ;   absolute(Unit, Change, B), Value = A+Sign*B
    ).
value(before(Way), [A-Unit, Change], Value, Unit, [1, Back]) :-
    sign(Way, Sign), Back is -Sign,
    (   relative(Unit, Change, Share) -> 1+Sign*Share > 0, Value = A rdiv (1+Sign*Share)
    ;   absolute(Unit, Change, B), Value = A-Sign*B
    ).

sign(up, 1).
sign(down, -1).

% "A rate of 4% rose by 1%" may mean either, and so gives nothing.
relative(Unit, Change, Share) :- \+ unit_size(Unit, share, _), \+ scale_zero(Unit, _, _),
    in_unit(share, Change, Share).

absolute(Unit, Change, Number) :-
    (   unit_size(Unit, share, _)
    ->  in_unit(percentage_point, Change, Points), in_unit(Unit, Points-percent, Number)
    ;   step_unit(Unit, Step), in_unit(Step, Change, Number)
    ).

step_unit(Unit, Step) :- ( scale_zero(Unit, _, _) -> Step = degrees(Unit) ; Step = Unit ).

in_unit(Unit, Number-Own, Converted) :-
    (   Own == Unit
    ->  Converted = Number
    ;   unit_size(Own, Dimension, From), unit_size(Unit, Dimension, To)
    ->  Converted is Number*rationalize(From) rdiv rationalize(To)
    ).

bounded(quantity(amount(Own, _, _), _, _, _), Sign, Earlier, Joint) :-
    (   memberchk(Own, [plain, exactly]) -> Bound = exactly
    ;   memberchk(Own, [about, nearly, just_over]) -> Bound = about
    ;   Sign =:= 1 -> Bound = Own
    ;   Sign =:= -1, ( turned(Own, Bound) -> true ; turned(Bound, Own) )
    ),
    joint_bound(Earlier, Bound, Joint).

turned(more_than, less_than).
turned(at_least, at_most).

joint_bound(One, Other, Joint) :-
    (   memberchk(Other, [plain, exactly]) -> Joint = One
    ;   memberchk(One, [plain, exactly, Other]) -> Joint = Other
    ;   msort([One, Other], Both),
        memberchk(Both-Joint, [[at_least, more_than]-more_than, [at_most, less_than]-less_than])
    ),
    Joint \== multiples.

% A result is no more precise than the figures in its unit, or than its third digit.
precision(Quantities, Number, Unit, Step) :-
    (   aggregate_all(min(Own), member(quantity(amount(_, _, Own), Unit, _, _), Quantities), Least)
    ->  Step = Least
    ;   abs(Number) >= 10 -> Step = 1
    ;   Step = 1r10
    ).

tacte_english:part_text(quantity(amount(Bound, Number, _), Unit, _, worked), Text) :-
    (   memberchk(Bound, [plain, exactly]) -> Hedge = ""
    ;   spaced(Bound, Words), string_concat(Words, " ", Hedge)
    ),
    (   integer(Number) -> format(string(Digits), "~D", [Number])
    ;   Rounded is round(Number*1000)/1000.0, format(string(Digits), "~w", [Rounded])
    ),
    unit_text(Unit, Digits, Measure),
    string_concat(Hedge, Measure, Text).

unit_text(multiple, Digits, Digits) :- !.
unit_text(count, Digits, Digits) :- !.
unit_text(share, Digits, Text) :- !, string_concat(Digits, " of the whole", Text).
unit_text(Unit, Digits, Text) :-
    scale_zero(Unit, _, _),
    !,
    atomics_to_string([Digits, " degrees ", Unit], Text).
unit_text(percent, Digits, Text) :- !, string_concat(Digits, "%", Text).
unit_text(Unit, Digits, Text) :-
    (   currency_sign(Sign, Unit)
    ->  string_upper(Sign, Upper), string_concat(Upper, Digits, Text)
    ;   spaced(Unit, Name),
        (   Digits \== "1", atom_concat(Name, s, Plural), unit_name(Plural, Unit) -> Word = Plural
        ;   Word = Name
        ),
        atomics_to_string([Digits, " ", Word], Text)
    ).

spaced(Term, Words) :-
    term_to_atom(Term, Atom),
    atomic_list_concat(Parts, '_', Atom), atomic_list_concat(Parts, ' ', Words).
