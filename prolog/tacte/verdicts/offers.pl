:- module(tacte_offers,
          [ written_offers/3,
            derived_offers/4,
            gives/1,
            other_words/2,
            same_words/2,
            offer_step/3
          ]).

/** <module> What a text offers for a detail of the hypothesis

An offer is offer(Relation, Source, What). Relation is that of relation/3. Source is
written(Detail) or derived(Operation, Spans, Said, Standing).
*/

:- use_module('../english').
:- use_module('../proof').
:- use_module('../text').
:- use_module('../theories/time/wording').
:- use_module(arithmetic).
:- use_module(detail_mentions).
:- use_module(evidence).
:- use_module(relations).
:- use_module(time_arithmetic).

% A table or a list may be one sentence, so the work for a detail is bounded.
most_compared(40).
most_combined(10).

%!  written_offers(+Sentences, +Claim, -Offers) is det.
%   The details of Sentences that compare with Claim, the nearest to its own words first.
written_offers(Sentences, Claim, Offers) :-
    Claim = detail(_, First-_, _, _),
    memo(First, written(Sentences, Claim, Found)),
    Offers = Found.

written(Sentences, Claim, Offers) :-
    detail_sort(Claim, Sort),
    most_compared(Most),
    findall(offer(Relation, written(Detail), What),
            limit(Most, ( detail_among(Sentences, Detail),
                          Detail = detail(_, _, _, What),
                          once(( functor(What, Sort, _) ; same_words(Detail, Claim) )),
                          detail_compared(Detail, Claim, Relation)
                        )),
            Found),
    (   Found = [_, _|_]
    ->  other_words(Claim, Words),
        map_list_to_pairs(offer_affinity(Words), Found, Weighed),
        sort(1, @>=, Weighed, Sorted),
        pairs_values(Sorted, Offers)
    ;   Offers = Found
    ).

detail_among(Sentences, Detail) :-
    member(Sentence, Sentences),
    details_in(Sentence, Details),
    member(Detail, Details).

detail_compared(Detail, Claim, same) :- same_words(Detail, Claim), !.
detail_compared(detail(_, _, _, What), detail(_, _, _, Claimed), Relation) :-
    relation(What, Claimed, Relation).

%!  same_words(+Detail, +Other) is semidet.
%   The two are spelt alike, but for capitals.
same_words(detail(_, _-Last, First, _), detail(_, _-End, Start, _)) :-
    Last-First =:= End-Start,
    forall(between(First, Last, Word),
           ( Other is Word-First+Start, lower(Word, Lower), lower(Other, Lower) )).

offer_affinity(Words, offer(_, written(Detail), _), Affinity) :-
    detail_head(Detail, Head),
    affinity(Head, Words, Affinity).

%!  other_words(+Claim, -Words) is det.
%   The words of Claim's sentence, less its own.
other_words(detail(_, _-Last, First, _), Words) :-
    sentence_of(First, Sentence),
    sentence(_, Sentence, End),
    findall(Word, ( between(Sentence, End, Word), \+ between(First, Last, Word) ), Words).

%!  derived_offers(+Sentences, +Hyp, +Claim, -Offers) is det.
%   What follows for Claim from the values of Sentences. A guess counts only if it is the very
%   value.
derived_offers(Sentences, Hyp, Claim, Offers) :-
    memo(Hyp, derived(Sentences, Hyp, Claim, Found)),
    Offers = Found.

derived(Sentences, Hyp, Claim, Offers) :-
    Claim = detail(Kind, _, _, Claimed),
    findall(Standing-offer(Relation, derived(Operation, Spans, Said, Standing), What),
            ( memberchk(Kind, [time, quantity]),
              operands(Sentences, Claim, Details),
              derivation(Details, Claim, Hyp, derived(Operation, Spans, What, Said, Standing)),
              to_the_year(Operation, Claimed, Exact),
              relation(What, Exact, Relation),
              once(( Standing == asked ; telling(Relation, Operation, Claimed) ))
            ),
            Found),
    keysort(Found, AskedFirst),
    pairs_values(AskedFirst, Offers).

% An age of 40 is no round figure.
to_the_year(Operation, Claimed, Exact) :-
    (   memberchk(Operation, [age, aged]),
        Claimed = quantity(quantity(amount(plain, Age, _), Unit, Scope, Span))
    ->  Exact = quantity(quantity(amount(exactly, Age, 1), Unit, Scope, Span))
    ;   Exact = Claimed
    ).

telling(same, _, _).
telling(narrower, Operation, _) :- memberchk(Operation, [reading, start]).
telling(narrower, share, quantity(quantity(amount(Bound, _, _), _, _, _))) :-
    memberchk(Bound, [about, nearly, just_over]).

operands(Sentences, Claim, Details) :-
    other_words(Claim, Words),
    nearest_first(Sentences, Words, Nearest),
    most_combined(Most),
    findall(Detail,
            limit(Most, ( detail_among(Nearest, Detail),
                          Detail = detail(Kind, _, _, _),
                          memberchk(Kind, [time, quantity])
                        )),
            Found),
    sort(2, @=<, Found, Details).

derivation(Details, detail(_, _, _, quantity(Claimed)), Hyp,
           derived(Operation, Spans, quantity(Quantity), said(String, Phrase), Standing)) :-
    findall(Given, member(detail(_, _, _, quantity(Given)), Details), Quantities),
    derived_quantity(Quantities, Claimed, Hyp,
                     derived(Operation, Spans, Quantity, String, Standing)),
    Claimed = quantity(_, Unit, _, _-Last),
    (   Unit == count, dep(Noun, nummod, Last), Noun > Last
    ->  form(Noun, Counted),
        atomics_to_string([String, " ", Counted], Phrase)
    ;   Phrase = String
    ).
derivation(Details, Claim, _, Derived) :-
    derived_time(Details, Claim, Derived).

%!  gives(+Offer) is semidet.
%   The claimed detail follows from Offer.
gives(offer(Relation, _, _)) :-
    memberchk(Relation, [same, narrower]).

%!  offer_step(+Offer, +Claim, -Step) is det.
%   The proof of how Offer relates to Claim.
offer_step(offer(Relation, Source, What), Claim,
           step(offered(Relation, Shown, Span), asserted, Proof)) :-
    Claim = detail(_, _, _, Claimed),
    shown_words(Claim, Span),
    (   Source = written(Detail)
    ->  shown_words(Detail, Shown),
        (   \+ same_words(Detail, Claim), prove(relation(What, Claimed, Relation), Found)
        ->  Proof = Found
        ;   Proof = []
        )
    ;   Source = derived(Operation, Spans, Said, _),
        derived_text(What, Said, Shown),
        sources(Operation, Spans, Sources),
        Proof = [step(derives(Operation, Sources, Shown), asserted, [])]
    ).

sources(Operation, Spans, Sources) :-
    (   memberchk(Operation, [shift, start, end, deadline])
    ->  once(append(Operands, [_], Spans))
    ;   Operands = Spans
    ),
    findall(span(First, Last), member(First-Last, Operands), Sources).

derived_text(either(Offers), _, Text) :-
    !,
    convlist(alternative_text, Offers, Texts),
    atomic_list_concat(Texts, ' or ', Text).
derived_text(_, between(said(From, _), said(To, _)), Text) :-
    !,
    atomic_list_concat([From, ' to ', To], Text).
derived_text(_, said(Text, _), Text).

alternative_text(lasting(Value), Text) :- value_text(Value, Text).
alternative_text(dated(_, Value), Text) :- value_text(Value, Text).
alternative_text(quantity(quantity(amount(_, Number, _), _, _, _)), Number).

tacte_proof:phrasing(offered(Relation, Offer, Claim), Parts) :-
    (   Offer = span(_, _), part_text(Offer, Words), part_text(Claim, Words)
    ->  Parts = ["the text has ", Offer]
    ;   atomic(Offer), part_text(Claim, Quoted), atomics_to_string(['"', Offer, '"'], Own),
        text_to_string(Quoted, Own)
    ->  Parts = [Claim, " can be worked out"]
    ;   relation_english(Relation, English),
        Parts = [Offer, English, Claim]
    ).
tacte_proof:phrasing(derives(Operation, [First|Others], Result),
                     [Name, First, Rest, " is ", Result]) :-
    operation_english(Operation, Name, Link),
    findall([Link, Other], member(Other, Others), Rest).

relation_english(same,     " is ").
relation_english(narrower, " counts as ").
relation_english(clash,    " rules out ").
relation_english(open,     " neither gives nor rules out ").

operation_english(total,      "the sum of ",               " and ").
operation_english(difference, "the difference between ",   " and ").
operation_english(remainder,  "",                          " less ").
operation_english(rise,       "the rise between ",         " and ").
operation_english(fall,       "the fall between ",         " and ").
operation_english(share,      "the ratio of ",             " and ").
operation_english(portion,    "the product of ",           " and ").
operation_english(product,    "the product of ",           " and ").
operation_english(quotient,   "the quotient of ",          " and ").
operation_english(outcome,    "the later figure for ",     " and ").
operation_english(origin,     "the earlier figure for ",   " and ").
operation_english(conversion, "",                          "").
operation_english(reading,    "one reading of ",           "").
operation_english(aged,       "the age ",                  " moved by ").
operation_english(elapsed,    "the time from ",            " to ").
operation_english(span,       "the time from ",            " to ").
operation_english(age,        "the age from a birth in ",  " to ").
operation_english(birth,      "the year of birth, by ",    " and the age ").
operation_english(shift,      "",                          " moved by ").
operation_english(end,        "",                          " plus ").
operation_english(start,      "",                          " less ").
operation_english(others,     "",                          " less ").
operation_english(deadline,   "",                          " plus ").
