:- module(tacte_thresholds, []).

/** <module> Whether a thing meets the threshold of a rule

"Orders over $100" is met by an order that came to $140, however the text gives its measure. A
measure is measure(Aspect, Counted, Quantity): what it is of (`old`, `worth` or `any`), the noun
that it counts or `none`, and how much.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/quantity/comparison').
:- use_module('../../../ontology/function_words', [privative/1]).
:- use_module('../../../ontology/logic_words').
:- use_module(cases).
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

tacte_reckonings:reckoning(accrued, entailment, Claim, [Given]) :-
    marked(Claim, condition), word_of(Claim, Verb), accruing_verb(Verb),
    accrual(Claim, _, Sort), part(Claim, subject, Party), slot(Slot),
    ( Parts = [object-Slot] ; include([prep(of)-_]>>true, Sort, Parts) ),
    ref(Claim, Ref), Given = n(Ref, event(Verb), [tense(none)], [subject-Party|Parts], []).

tacte_reckonings:relevant(accrued, Claim, [Premise], Facts, []) :-     % "her fifth": fifth what?
    \+ ( accrual(Premise, count(none, _, _), _), accrual(Claim, count(Noun, _, _), _),
         member(Fact, Facts), statement(Fact), episode(Fact), part(Fact, object, Things),
         marked(Things, plural), \+ word_of(Things, Noun) ).

tacte_reckonings:reckoned(accrued, entailment, Claim, found([Premise], _, _)) :-
    accrual(Claim, Wanted, Sort), accrual(Premise, Own, Told),
    (   Wanted = duration(Value, Unit, Hedge)
    ->  ( Hedge == exact -> Bound = at_least ; Bound = Hedge ),
        meets_length(Own, duration(Value, Unit, Bound))
    ;   Wanted = count(Noun, Written, Value), Own = count(Counted, Bound, Number),
        once(( Counted == Noun ; Counted == none )), memberchk(Bound, [plain, at_least]),
        \+ head(Claim, event(have)),
        (   Written == more_than -> Number > Value
        ;   memberchk(Written, [plain, at_least]), Number >= Value
        )
    ),
    forall(( member(Label-Part, Sort), node_in(Part, n(_, Head, _, _, _)) ),
           (   Own = count(none, _, _), Label == mod
           ;   member(_-Theirs, Told), node_in(Theirs, n(_, Head, _, _, _))
           )),
    \+ ( member(mod-Modifier, Told), word_of(Modifier, Word), privative(Word) ),
    assume(counts_towards(Premise, Claim)).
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

% accrual(+Statement, -Amount, -Sort): how many its subject has run up, and the parts that say of
% what. "Her fifth card" makes five.
accrual(Statement, Amount, Sort) :-
    parts(Statement, Parts), selectchk(subject-_, Parts, Rest),
    (   selectchk(object-n(_, Head, _, Own, _), Rest, Others)
    ->  (   Head = time(named, Amount) -> Left = Own
        ;   Head = rank(Number) -> selectchk(owner-_, Own, Left),
            Amount = count(none, at_least, Number)
        ;   Head = kind(Noun), Amount = count(Noun, Bound, Number),
            (   selectchk(quantity-n(_, amount(Quantity), _, _, _), Own, Left)
            ->  Quantity = quantity(amount(Bound, Number, _), count, _, _)
            ;   selectchk(mod-n(_, rank(Number), _, _, _), Own, Ranked),
                selectchk(owner-_, Ranked, Left), Bound = at_least
            )
        )
    ;   selectchk(time-n(_, time(lasts, Amount), _, _, _), Rest, Others), Left = []
    ),
    append(Left, Others, Sort).

tacte_proof:phrasing(counts_towards(Premise, Claim),
                     [node(Premise), " counts towards the threshold in ", node(Claim)]).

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
