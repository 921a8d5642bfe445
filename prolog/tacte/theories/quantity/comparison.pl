:- module(tacte_quantity_comparison,
          [ quantity_follows/2,
            quantities_clash/2,
            surely_larger/2,
            dimension/2,
            on_scale/3,
            quantity_direction/2,
            quantity_capped/1
          ]).

/** <module> What follows from a quantity

An amount stands for three ranges of values: those that a text `claims` with it, those for which a
hypothesis `surely` holds, and those for which it `possibly` does. One quantity follows from
another when all that is claimed surely holds, and two clash when no value is possible for both.

A range is Low-High. An end is at(Value), above(Value), below(Value) or `open`.
*/

:- use_module('../../english').
:- use_module('../../proof').
:- use_module('../../rule_sets').
:- use_module('../../../../ontology/bounds').
:- use_module('../../../../ontology/units').

:- inlined amount_follows/2, amounts_clash/2, amount_larger/2, on_scale/3,
           comparable/4, range/5, slack/5, margin/3.

tacte_english:part_span(quantity(_, _, _, First-Last), First, Last).

%!  quantity_follows(+TextQuantity, +HypothesisQuantity) is semidet.
%   Whatever has the first quantity has the second.
tacte_proof:phrasing(quantity_follows(Text, Hyp), [Text, " counts as ", Hyp]).
quantity_follows(quantity(Text, TextUnit, _, _), quantity(Hyp, HypUnit, _, _)) :-
    readings(TextUnit, HypUnit, Readings),
    for_each(member(One-Other, Readings), amount_follows(Text-One, Hyp-Other)).

amount_follows(Written-WrittenUnit, Hyp-HypUnit) :-
    on_scale(HypUnit, Written-WrittenUnit, Text-TextUnit),
    comparable(TextUnit, HypUnit, TextSize, HypSize),
    (   same_amount(Text, TextSize, Hyp, HypSize)
    ->  true
    ;   range(claims, Text, TextUnit, TextSize, Low-High),
        range(surely, Hyp, HypUnit, HypSize, From-To),
        ( From == open ; Low \== open, not_after(From, Low) ),
        ( To == open ; High \== open, not_after(High, To) )
    ),
    !.

%!  quantities_clash(+TextQuantity, +HypothesisQuantity) is semidet.
%   One set or thing cannot have both. A part never clashes with a total.
tacte_proof:phrasing(quantities_clash(Text, Hyp), [Text, " rules out ", Hyp]).
quantities_clash(quantity(Text, TextUnit, whole, _), quantity(Hyp, HypUnit, whole, _)) :-
    readings(TextUnit, HypUnit, Readings),
    for_each(member(One-Other, Readings), amounts_clash(Text-One, Hyp-Other)).

amounts_clash(Written-WrittenUnit, Hyp-HypUnit) :-
    on_scale(HypUnit, Written-WrittenUnit, Text-TextUnit),
    comparable(TextUnit, HypUnit, TextSize, HypSize),
    range(possibly, Text, TextUnit, TextSize, Low-High),
    range(possibly, Hyp, HypUnit, HypSize, From-To),
    ( bounds_apart(High, From) ; bounds_apart(To, Low) ),
    !.

%!  surely_larger(+Quantity, +Other) is semidet.
%   Each value that the first allows is above each that the second does.
surely_larger(quantity(Amount, Unit, _, _), quantity(Other, OtherUnit, _, _)) :-
    readings(Unit, OtherUnit, Readings),
    for_each(member(One-Another, Readings), amount_larger(Amount-One, Other-Another)).

amount_larger(Written-WrittenUnit, Other-OtherUnit) :-
    on_scale(OtherUnit, Written-WrittenUnit, One-Unit),
    comparable(Unit, OtherUnit, Size, OtherSize),
    range(claims, One, Unit, Size, Low-_),
    range(claims, Other, OtherUnit, OtherSize, _-High),
    bounds_apart(High, Low),
    !.

% Both texts use one system of measures.
readings(Unit, Other, Pairs) :-
    findall(One-Another, ( reading(Unit, System, One), reading(Other, System, Another) ), Pairs),
    Pairs \== [].

reading(Unit, System, Reading) :-
    ( unit_reading(Unit, _, _) -> unit_reading(Unit, System, Reading) ; Reading = Unit ).

%!  dimension(+Quantity, -Dimension) is nondet.
%   What Quantity measures. "Pounds" have two dimensions.
dimension(quantity(_, Unit, _, _), Dimension) :-
    once(reading(Unit, _, Reading)),
    ( unit_size(Reading, Known, _) *-> Dimension = Known ; Dimension = Unit ).

%!  on_scale(+Unit, +Measure, -Converted) is semidet.
%   Both are Amount-Unit. Scales of temperature differ in their zero, and other units stay.
on_scale(Wanted, Amount-Unit, Converted) :-
    (   scale_zero(Unit, Step, Zero), Unit \== Wanted, scale_zero(Wanted, OtherStep, OtherZero)
    ->  Amount = amount(Bound, Degrees, Place),
        Number is (Degrees-Zero)*Step rdiv OtherStep + OtherZero,
        Fine is Place*Step rdiv OtherStep,
        Converted = amount(Bound, Number, Fine)-Wanted
    ;   Converted = Amount-Unit
    ).

%!  quantity_direction(+Quantity, -Direction) is det.
%   Whether what Quantity counts may be widened (`up`), narrowed (`down`) or `neither`.
quantity_direction(quantity(Amount, Unit, _, _), Direction) :-
    (   Unit == count, Amount = amount(Bound, _, _), bound_direction(Bound, Found)
    ->  Direction = Found
    ;   Direction = neither
    ).

%!  quantity_capped(+Quantity) is semidet.
%   Quantity rules out a larger one, so it cannot be read as "at least".
quantity_capped(quantity(amount(Bound, _, _), _, _, _)) :-
    memberchk(Bound, [exactly, less_than, at_most, far_under, up_to]).

bound_direction(more_than, up).
bound_direction(at_least,  up).
bound_direction(far_over,  up).
bound_direction(multiples, up).
bound_direction(less_than, down).
bound_direction(at_most,   down).

comparable(Unit, Unit, 1, 1) :- !.
comparable(One, Other, OneSize, OtherSize) :-
    unit_size(One, Dimension, Written),
    unit_size(Other, Dimension, OtherWritten),
    OneSize is rationalize(Written),
    OtherSize is rationalize(OtherWritten).

same_amount(unclear(Words), Size, unclear(Words), Size).
same_amount(amount(Bound, One, _), OneSize, amount(Bound, Other, _), OtherSize) :-
    One*OneSize =:= Other*OtherSize.

bounds_apart(High, Low) :-
    High \== open,
    Low \== open,
    \+ not_after(Low, High).

not_after(One, Other) :-
    end(One, Value, Rank),
    end(Other, OtherValue, OtherRank),
    (   Value =:= OtherValue
    ->  Rank =< OtherRank
    ;   Value < OtherValue
    ).

end(below(Value), Value, 1).
end(at(Value),    Value, 2).
end(above(Value), Value, 3).

range(Use, between(Low, High), _, Size, at((Low-Slack)*Size)-at((High+Slack)*Size)) :-
    (   Use == possibly
    ->  margin(round_figure, Low, Slack)
    ;   Slack = 0
    ).
range(Use, amount(Bound, Value, Step), Unit, Size, Range) :-
    (   slack_kind(Bound, Use, Kind)
    ->  slack(Kind, Value, Step, Unit, Slack)
    ;   Slack = 0
    ),
    ends(Bound, Use, Value*Size, Slack*Size, Range).

% Where no clause gives the ends, only the same amount follows.
ends(plain,     _,   N, S, at(N-S)-High) :- ( S =:= 0 -> High = at(N) ; High = below(N+S) ).
ends(exactly,   _,   N, _, at(N)-at(N)).
ends(about,     _,   N, S, at(N-S)-at(N+S)).
ends(nearly,    Use, N, S, at(N-S)-High) :- ( Use == possibly -> High = at(N) ; High = below(N) ).
ends(just_over, _,   N, S, above(N)-at(N+S)).
ends(more_than, _,   N, _, above(N)-open).
ends(at_least,  _,   N, _, at(N)-open).
ends(less_than, _,   N, _, open-below(N)).
ends(at_most,   _,   N, _, open-at(N)).
ends(far_over,  Use, N, _, above(N)-open) :- Use \== surely.
ends(far_under, Use, N, _, open-below(N)) :- Use \== surely.
ends(up_to,     Use, N, _, open-at(N)) :- Use \== surely.
ends(multiples, Use, N, _, Range) :-
    (   Use == surely
    ->  (   member(Scale, [10**3, 10**6, 10**9]), N =:= Scale
        ->  Range = at(2*N)-below(1000*N)       % 40,000 are "thousands"
        ;   Range = at(2*N)-below(10*N)
        )
    ;   Range = above(N)-open
    ).

slack_kind(plain, surely,   rounding).
slack_kind(plain, possibly, figure).
slack_kind(Bound, Use, hedged(Use)) :- memberchk(Bound, [about, nearly, just_over]).

% Things are counted exactly unless the count is written in thousands or more.
slack(rounding, Value, Step, Unit, Slack) :-
    (   Unit == count, Step < 1000
    ->  Slack = 0
    ;   margin(rounding, Value, Most),
        Slack is min(Step rdiv 2, Most)
    ).
slack(figure, Value, Step, Unit, Slack) :-
    (   Unit == share
    ->  margin(clash, Value, Slack)
    ;   last_place(Value, Step, Place),
        Place > Step
    ->  margin(round_figure, Value, Most),
        Slack is max(Step rdiv 2, min(Place rdiv 2, Most))
    ;   Unit == count, Step =:= 1
    ->  Slack = 0
    ;   Slack is Step rdiv 2
    ).
slack(hedged(surely), Value, _, _, Slack) :-
    margin(hedge, Value, Slack).
slack(hedged(claims), Value, Step, Unit, Slack) :-
    margin(hedge, Value, Margin),
    (   Unit == count, Step =:= 1
    ->  Slack is max(1, Margin)
    ;   Slack = Margin
    ).
slack(hedged(possibly), Value, Step, _, Slack) :-
    margin(clash, Value, Margin),
    Slack is max(Step, Margin).

margin(Use, Value, Margin) :-
    latest(tolerance(Use, Percent)),
    Margin is abs(Value)*rationalize(Percent) rdiv 100.

% The worth of the last digit that is not zero.
last_place(Value, Step, Place) :-
    Next is Step*10,
    Times is Value rdiv Next,
    (   Value =\= 0, integer(Times)
    ->  last_place(Value, Next, Place)
    ;   Place = Step
    ).
