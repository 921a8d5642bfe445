:- module(tacte_detail_relations, [relation/3, lower_value/2, likeliest_value/2]).

/** <module> How what the text offers relates to what the hypothesis claims

Besides the forms of detail_mentions.pl, a derivation may offer dated(Tie, Value),
lasting(Duration), either(Offers) where any of several may be said, and among those perhaps(Offer)
for one that is only possible.
*/

:- use_module('../proof').
:- use_module('../reader/mentions/bearers').
:- use_module('../reader/mentions/name_variants').
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../reader/mentions/quantities').
:- use_module('../reader/time/expressions').
:- use_module('../reader/time/mentions').
:- use_module('../reader/time/placing').
:- use_module('../theories/quantity/comparison').
:- use_module('../theories/time/values').
:- use_module(detail_mentions).

:- inlined relation/3, related/3, valued/2, read_as/2.

%!  relation(+Offered, +Claimed, -Relation) is semidet.
%   The offer is the `same` as the claim, is `narrower`, is in a `clash` with it, or leaves it
%   `open`. Fails when the two cannot be compared.
relation(either(Offers), Claimed, Relation) :-
    !,
    findall(Each, ( member(Offer, Offers), relation(Offer, Claimed, Each) ), Found),
    sort(Found, Relations),
    (   memberchk(same, Relations)
    ->  Relation = same
    ;   Relations = [Only]
    ->  Relation = Only
    ;   Relations == [narrower, open], \+ memberchk(perhaps(_), Offers)  % one length, two units
    ->  Relation = narrower
    ;   Relations \== [],
        Relation = open
    ).
relation(perhaps(Offered), Claimed, Relation) :-
    !,
    (   relation(Offered, Claimed, same)
    ->  Relation = open
    ;   Offered = lasting(duration(Amount, Unit, exact)),
        Claimed = length(_, Time), \+ sure_time_value(Time, duration(_, _, exact)),
        Between is Amount + 1r2,
        relation(lasting(duration(Between, Unit, exact)), Claimed, Relation)
    ).
relation(Offered, Claimed, Relation) :-
    once(valued(Claimed, Claim)),
    (   member(Found, [same, narrower, clash, open]),
        valued(Offered, Value),
        (   one_clock(Offered, Claimed, Value, Claim, Offer)
        ->  true
        ;   Found == open, Offer = Value
        ),
        related(Found, Offer, Claim)
    ->  Relation = Found
    ).

%!  lower_value(+One, +Other) is semidet.
%   One is surely the earlier, shorter or smaller of two details.
lower_value(date(_, Time), date(_, Other)) :-
    maplist(likeliest_value, [Time, Other], [Value, Later]),
    surely_before(Value, Later).
lower_value(length(_, Time), length(_, Other)) :-
    maplist(sure_time_value, [Time, Other], [Value, duration(Amount, Unit, exact)]),
    duration_follows(Value, duration(Amount, Unit, less_than)).
lower_value(quantity(Given), quantity(quantity(amount(plain, Number, Step), Unit, Scope, Span))) :-
    quantity_follows(Given, quantity(amount(less_than, Number, Step), Unit, Scope, Span)).

one_clock(date(_, Time), date(_, Other), dated(Tie, Value), dated(_, Claimed), dated(Tie, Moved)) :-
    \+ clocks_comparable(Time, Other),
    !,
    zoned_value(Time, Value, Own), Own = zoned(_, Zone),
    zoned_value(Other, Claimed, Zoned), Zoned = zoned(_, Theirs),
    Zone \== Theirs,
    on_one_clock(Own, Zoned, Moved, _).
one_clock(_, _, Value, _, Value).

valued(date(Tie, Time), dated(Tie, Value)) :- !, read_as(Time, Value).
valued(length(Tie, Time), lasting(Tie, Value)) :- !, time_value(Time, Value).
valued(lasting(Value), lasting(lasts, Value)) :- !.
valued(What, What).

% "14 June of that year" is still 14 June when the year is unknown.
read_as(Time, Value) :-
    time_value(Time, Read),
    (   Read == unresolved, time_term(Time, in(Part, _)), placed(Part, none, nearest, Bare),
        Bare = interval(year, _, _, _)
    ->  Value = Bare
    ;   Value = Read
    ).

%!  likeliest_value(+Time, -Value) is det.
%   The value of Time, with an assumption where that tells more.
likeliest_value(Time, Value) :-
    findall(Each, read_as(Time, Each), Values),
    last(Values, Value).

related(same, dated(Tie, Value), dated(Other, Claimed)) :-
    once(( Tie == Other ; \+ bounding(Tie), \+ bounding(Other) )),
    Value \== unresolved,
    (   Value == Claimed
    ->  true
    ;   surely_within(Value, Claimed),
        Value = interval(_, _, _, Grain),
        Claimed = interval(_, _, _, Grain)
    ).
related(narrower, dated(Tie, Value), dated(Other, Claimed)) :-
    (   same_tie(Tie, Other), \+ bounding(Tie)
    ->  surely_within(Value, Claimed)
    ;   inside(Tie, Other, Value, Claimed)
    ).
related(clash, dated(Tie, Value), dated(Other, Claimed)) :-
    (   same_tie(Tie, Other), \+ bounding(Tie), \+ bounding(Other)
    ->  surely_apart(Value, Claimed)
    ;   earlier(Tie, Value, Other, Claimed)
    ;   earlier(Other, Claimed, Tie, Value)
    ;   Tie == by, Other == by,         % a deadline
        surely_apart(Value, Claimed)
    ).
related(open, dated(Tie, Value), dated(Other, Claimed)) :-
    once(( same_tie(Tie, Other) ; point_tie(Tie), point_tie(Other) )),
    outer_interval(Value, interval(Frame, _, _, _)),
    outer_interval(Claimed, interval(Own, _, _, _)),
    once(( in_frame(Claimed, Frame, _) ; in_frame(Value, Own, _) )).
related(Relation, lasting(Tie, Value), lasting(Other, Claimed)) :-
    Value = duration(_, _, _),
    Claimed = duration(_, _, _),
    (   same_tie(Tie, Other),
        \+ ( member(Own, [Tie, Other]), Own = ahead(Side), memberchk(Side, [before, after]) )
    ->  lengths(Relation, Value, Claimed)
    ;   bounded(Tie, Value, Offer),
        bounded(Other, Claimed, Claim),
        lengths(Relation, Offer, Claim)
    ).
related(same, quantity(Given), quantity(Claimed)) :-
    Claimed = quantity(amount(Bound, _, _), _, _, _),
    memberchk(Bound, [plain, exactly]),
    quantity_follows(Given, Claimed).
related(narrower, quantity(Given), quantity(Claimed)) :-
    quantity_follows(Given, Claimed).
related(clash, quantity(quantity(Amount, Unit, _, Span)),
        quantity(quantity(Other, Own, _, Words))) :-
    quantities_clash(quantity(Amount, Unit, whole, Span), quantity(Other, Own, whole, Words)).
related(open, quantity(Given), quantity(Claimed)) :-
    Given \= quantity(unclear(_), _, _, _),
    Claimed \= quantity(unclear(_), _, _, _),
    quantity_dimension(Given, Dimension),
    quantity_dimension(Claimed, Other),
    once(( Dimension == Other ; Dimension = money(_), Other = money(_) )).
related(same, place(Word), place(Other)) :-
    (   same_place_named(Word, Other)
    ->  true
    ;   ( demonym_of(Word, Place) -> true ; place_of(Word, Place) ),
        ( demonym_of(Other, Place) -> true ; place_of(Other, Place) )
    ).
related(narrower, place(Word), place(Other)) :-
    place_within(Word, Other).
related(clash, place(Word), place(Other)) :-
    places_disjoint(Word, Other).
related(open, place(Word), place(Other)) :-
    place_within(Other, Word).
related(same, name(Head), name(Other)) :-
    once(( name_variant(Head, Other, _) ; bears_name(Head, Other) )).
related(clash, name(Head), name(Other)) :-
    (   person_name(Head) -> person_name(Other) ; \+ person_name(Other) ),
    names_differ(Head, Other).

same_tie(Tie, Other) :-
    once(( Tie == Other
         ; ( Tie-Other = bare-Plain ; Tie-Other = Plain-bare ), \+ bounding(Plain)
         ; msort([Tie, Other], [begins, since])
         )).

bounding(Tie) :- point_tie(Tie), Tie \== within.

inside(within, before, Value, Claimed) :- surely_before(Value, Claimed).
inside(within, after,  Value, Claimed) :- surely_before(Claimed, Value).
inside(before, before, Value, Claimed) :- surely_before(Value, Claimed).
inside(by,     before, Value, Claimed) :- surely_before(Value, Claimed).
inside(after,  after,  Value, Claimed) :- surely_before(Claimed, Value).
inside(Tie,    by,     Value, Claimed) :-
    memberchk(Tie, [within, before]),
    ( surely_before(Value, Claimed) ; surely_within(Value, Claimed) ).

% All that the first allows is before all that the second does.
earlier(Tie, Value, Other, Later) :-
    memberchk(Tie, [within, before, by]),
    memberchk(Other, [within, after]),
    (   surely_before(Value, Later)
    ;   Tie == before, surely_within(Later, Value)
    ;   Other == after, surely_within(Value, Later)
    ).

% "Within a week" is a delay of a week at most.
bounded(Tie, duration(Amount, Unit, Bound), duration(Amount, Unit, Limit)) :-
    (   memberchk(Tie, [lasts, bare, ahead(within)])
    ->  Limit = Bound
    ;   Bound == exact,
        memberchk(Tie-Limit, [ahead(by)-at_most, ahead(before)-less_than,
                              ahead(after)-more_than])
    ).

lengths(same, Value, Claimed) :-
    Claimed = duration(Amount, Unit, exact),
    (   duration_follows(Value, Claimed)
    ->  true
    ;   Value = duration(_, Own, exact),
        \+ convert_amount(1, Own, Unit, _),     % days and months convert only roughly
        duration_range(Value, Unit, Least, Most),
        Least =< Amount, Amount =< Most
    ).
lengths(narrower, Value, Claimed) :- duration_follows(Value, Claimed).
lengths(clash, Value, Claimed) :- durations_clash(Value, Claimed).
lengths(open, _, _).
