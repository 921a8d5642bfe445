:- module(tacte_thresholds, [within_bound/3]).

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

%!  within_bound(+Part, +GoalPart, -Filler) is semidet.
%   An income "of $900" is one "below $1,000". Filler is the first in the words of the second.
:- inlined within_bound/3.
within_bound(prep(of)-Own, prep(Marker)-Claimed, n(Ref, Head, Marks, Parts, Words)) :-
    threshold_marker(Marker, Bound), once(measure_of(Claimed, Plain)),
    bounded(Bound, Plain, measure(_, Counted, Wanted)),
    once(measure_of(Own, measure(_, Counted, Quantity))), quantity_follows(Quantity, Wanted),
    Claimed = n(_, Head, Marks, Parts, _), ref(Own, Ref), words_in(Own, Words).

slot(n(slot, anything, [], [], [])).

tacte_reckonings:reckoning(threshold, _, Claim, [Given]) :-
    marked(Claim, condition),
    required(Claim, Thing, _),
    (   measuring_verb(Verb, Role), slot(Slot), Parts = [Role-Slot] ; Verb = be_aged, Parts = [] ),
    ref(Claim, Ref),
    Given = n(Ref, event(Verb), [tense(none)], [subject-Thing|Parts], []).

tacte_reckonings:reckoning(own_measure, entailment, Claim, []) :-
    marked(Claim, condition), required(Claim, _, _).

tacte_reckonings:reckoning(accrued, Label, Claim, [Given]) :-
    marked(Claim, condition), word_of(Claim, Own), accruing_verb(Own),
    accrual(Claim, Amount, Sort), part(Claim, subject, Party), slot(Slot),
    (   Label = entailment ; Label = contradiction, Own == have, Amount = count(_, _, _) ),
    (   (   Verb = Own
        ;   Amount = duration(_, _, _), spell_verb(Own), spell_verb(Verb), Verb \== Own
        ),
        ( Parts = [object-Slot] ; include([prep(of)-_]>>true, Sort, Parts) )
    ;   Sort = [prep(of)-n(_, kind(Noun), _, [], _)], spell_noun(Noun, Verb), Parts = []
    ),
    ref(Claim, Ref), Given = n(Ref, event(Verb), [tense(none)], [subject-Party|Parts], []).

tacte_reckonings:relevant(accrued, Claim, [Premise], Facts, []) :-     % "her fifth": fifth what?
    \+ ( accrual(Premise, count(none, _, _), _), accrual(Claim, count(Noun, _, _), _),
         member(Fact, Facts), statement(Fact), episode(Fact), part(Fact, object, Things),
         marked(Things, plural), \+ word_of(Things, Noun) ).

tacte_reckonings:reckoned(accrued, Label, Claim, found([Premise], _, _)) :-
    accrual(Claim, Wanted, Sort), accrual(Premise, Own, Told), \+ marked(Premise, overtaken),
    once(reaches(Label, Claim, Own, Wanted)),
    forall(( member(Role-Part, Sort), node_in(Part, n(_, Head, _, _, _)) ),
           (   Own = count(none, _, _), Role == mod
           ;   member(_-Theirs, Told), node_in(Theirs, n(_, Head, _, _, _))
           ;   Head = kind(Noun), word_of(Premise, Verb), spell_noun(Noun, Verb),
               marked(Premise, tense(perfect)),
               forall(member(prep(_)-Body, Told), ( global(Body), head(Body, kind(_)) ))
           )),
    ( Label == contradiction -> same_length(Sort, Told), marked(Premise, tense(present)) ; true ),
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

reaches(entailment, _, Own, duration(Value, Unit, Hedge)) :-
    ( Hedge == exact -> Bound = at_least ; Bound = Hedge ),
    meets_length(Own, duration(Value, Unit, Bound)).
reaches(entailment, Claim, count(Counted, Bound, Number), count(Noun, Written, Value)) :-
    ( Counted == Noun ; Counted == none ), memberchk(Bound, [plain, at_least]),
    (   Written == more_than -> Number > Value
    ;   ( Written == at_least ; Written == plain, \+ head(Claim, event(have)) ), Number >= Value
    ).
reaches(contradiction, _, count(Noun, plain, Number), count(Noun, Bound, Value)) :-
    memberchk(Bound-Test, [less_than-(>=), at_most-(>), at_least-(<), more_than-(=<)]),
    call(Test, Number, Value).

% accrual(+Statement, -Amount, -Sort): how many its subject has run up, and the parts that say of
% what. "Her fifth card" makes five.
accrual(Statement, Amount, Sort) :-
    parts(Statement, Parts), selectchk(subject-_, Parts, Rest),
    (   selectchk(object-n(_, Head, _, Own, _), Rest, Others)
    ->  (   Head = time(named, Amount) -> Left = Own
        ;   Head = rank(Number) -> selectchk(owner-_, Own, Left),
            Amount = count(none, at_least, Number)
        ;   Head = kind(Noun),
            (   selectchk(quantity-n(_, amount(Quantity), _, _, _), Own, Left)
            ->  Quantity = quantity(amount(Bound, Number, _), count, _, _)
            ;   selectchk(mod-n(_, rank(Number), _, _, _), Own, Ranked),
                selectchk(owner-_, Ranked, Left), Bound = at_least
            ),
            (   \+ spell_unit(Noun) -> Amount = count(Noun, Bound, Number)
            ;   Bound == plain -> Amount = duration(Number, Noun, exact)
            ;   Amount = duration(Number, Noun, Bound)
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
                      memberchk(Label, [mod, other(nummod), prep(of), prep(for)]) ),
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
