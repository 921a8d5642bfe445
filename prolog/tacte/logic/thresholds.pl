:- module(tacte_thresholds, []).

/** <module> Whether a thing meets the threshold of a rule

"Orders over $100" is met by an order that came to $140, however the text gives its measure. A
measure is measure(Aspect, Counted, Quantity): what it is of (`old`, `worth` or `any`), the noun
that it counts or `none`, and how much.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/quantity/comparison').
:- use_module('../../../ontology/logic_words').
:- use_module(classes).
:- use_module(reckonings).

slot(n(slot, anything, [], [], [])).

tacte_reckonings:reckoning(threshold, _, Claim, [Given]) :-
    marked(Claim, condition),
    required(Claim, Thing, _),
    (   measuring_verb(Verb, Role), slot(Slot), Parts = [Role-Slot] ; Verb = be_aged, Parts = [] ),
    ref(Claim, Ref),
    Given = n(Ref, event(Verb), [tense(none)], [subject-Thing|Parts], []).

tacte_reckonings:reckoning(own_measure, entailment, Claim, []) :-
    marked(Claim, condition), required(Claim, _, _).

tacte_reckonings:reckoned(own_measure, entailment, Claim, found([], Bindings, _)) :-
    required(Claim, Written, measure(Aspect, none, Wanted)), Aspect \== old,
    bound_to(Bindings, Written, Thing), measure_in(Thing, measure(_, none, Quantity)),
    quantity_follows(Quantity, Wanted).
tacte_reckonings:reckoned(threshold, Label, Claim, found([Premise], Slots, _)) :-
    required(Claim, _, measure(Aspect, Counted, Wanted)),
    given_measure(Premise, Slots, measure(Own, Noun, Quantity)),
    once(( Aspect == Own ; Aspect == any ; Own == any )),
    once(( Counted == Noun ; Counted == none, Own == old ; Noun == none, Aspect == old )),
    \+ ( ( Own == old ; Label == contradiction ), part(Premise, time, Time),
         \+ head(Time, time(age, _)), \+ marked(Time, inferred) ),
    \+ ( Own == old, marked(Premise, tense(past)), Label == contradiction ),
    (   Label == entailment
    ->  quantity_follows(Quantity, Wanted)
    ;   quantities_clash(Quantity, Wanted), \+ marked(Premise, overtaken)
    ).

given_measure(Premise, Slots, Measure) :-
    (   head(Premise, event(be_aged))
    ->  part(Premise, time, n(_, time(age, years(Years, Years)), _, _, [First|Words])),
        last([First|Words], Last),
        Measure = measure(old, year, quantity(amount(plain, Years, 1), count, whole, First-Last))
    ;   slot(Slot), bound_to(Slots, Slot, Found),
        ( measure_of(Found, Measure) -> true ; measure_in(Found, Measure) )
    ).

% "A bill of $740", "an order for $140", "a 40 MB file"
measure_in(Thing, Measure) :-
    head(Thing, kind(_)), \+ marked(Thing, plural),
    findall(Amount, ( part(Thing, Label, Amount), head(Amount, amount(quantity(_, Unit, _, _))),
                      Unit \== count,
                      memberchk(Label, [mod, prep(of), prep(for)]) ),
            [Only]),
    measure_of(Only, Measure).

% required(+Claim, -Thing, -Measure): Claim says no more than that Thing has this Measure.
required(Claim, Thing, Measure) :-
    head(Claim, event(Verb)), parts(Claim, Parts),
    select(Label-Thing, Parts, [Role-Filler]), Role \== subject,
    ( Label == subject ; Label == recipient, marked(Claim, passive) ),
    measure_of(Filler, Plain),
    (   Role == object, threshold_verb(Verb, Bound)
    ->  bounded(Bound, Plain, Measure)
    ;   Role = prep(Marker), threshold_marker(Marker, Bound)
    ->  once(measuring_verb(Verb, _)), bounded(Bound, Plain, Measure)
    ;   age_verb(Verb)
    ->  Plain = measure(_, Counted, Quantity), Measure = measure(old, Counted, Quantity)
    ;   once(measuring_verb(Verb, Role)), Measure = Plain
    ),
    !.

bounded(Bound, measure(Aspect, Counted, quantity(amount(plain, Value, Step), Unit, Scope, Span)),
        measure(Aspect, Counted, quantity(amount(Bound, Value, Step), Unit, Scope, Span))).

measure_of(n(_, amount(Quantity), _, [], _), measure(any, none, Quantity)).
measure_of(n(_, kind(Noun), _, [quantity-n(_, amount(Quantity), _, _, _)], _),
           measure(any, Noun, Quantity)).
measure_of(n(_, time(named, duration(Value, Unit, Hedge)), _, [], [First|Words]),
           measure(any, Unit, Quantity)) :-
    ( Hedge == exact -> Bound = plain ; Bound = Hedge ), last([First|Words], Last),
    Quantity = quantity(amount(Bound, Value, 1), count, whole, First-Last).
measure_of(n(_, quality(Aspect), _, [_-Amount], _), measure(Aspect, Counted, Quantity)) :-
    measure_adjective(Aspect), measure_of(Amount, measure(any, Counted, Quantity)).
measure_of(n(_, quality(Word), _, [prep(than)-Amount], _), Measure) :-
    comparing_bound(Word, Aspect, Bound), measure_of(Amount, measure(any, Counted, Quantity)),
    bounded(Bound, measure(Aspect, Counted, Quantity), Measure).
measure_of(n(_, group(or), _, [member-Amount, member-Word], _), Measure) :-        % "65 or over"
    unmodified(Word), head(Word, quality(_)), measure_of(Amount, Measure),
    Measure = measure(_, _, quantity(amount(Bound, _, _), _, _, _)), Bound \== plain.
