:- module(tacte_swaps, [swap_test/2]).

/** <module> The swap test

The model reads the hypothesis with the text's value in the place of the claimed one. If that
follows, the slot is found, and the rules' comparison decides. A choice is Claim-Offer.
*/

:- use_module('../../../ontology/caution_words').
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module(detail_mentions).
:- use_module(evidence).
:- use_module(offers).
:- use_module(slots).
:- use_module(trials).

most_swapped(6).
most_ways(6).

%!  swap_test(+Case, -Wording) is semidet.
%   Wording is as in wording_step/4. Fails when the model cannot read the hypothesis.
swap_test(Case, wording(Found, Score, Proof)) :-
    Case = case(_, _, Hyp),
    memo(Hyp, sorted_claims(Case, Given, Pending)),
    (   filled(Case, Given, Pending, Choices-Trial),
        \+ reckoned_by_model(Case, Given, Choices)
    ->  Trial = trial(_, Score),
        outcome(Case, Choices, Found, Remarks)
    ;   swapped(Case, Given, _-Plain),
        Plain = trial(_, Score),
        (   found_slot(Plain)
        ->  Choices-Trial = Given-Plain,
            outcome(Case, Choices, Found, Remarks)
        ;   rival(Case, Given, Plain, Choices-Trial)
        ->  outcome(Case, Choices, Found, Remarks)
        ;   Choices-Trial = Given-Plain,
            Found = open, Remarks = []
        )
    ),
    findall(Step, ( member(Claim-Offer, Choices), offer_step(Offer, Claim, Step) ), Compared),
    findall(step(Remark, asserted, []), member(Remark, Remarks), Noted),
    reading_step(Case, Trial, Reading),
    append([Compared, Noted, [Reading]], Proof).

% Given are the choices for the details that the text writes. Pending has Claim-Offers for the rest.
sorted_claims(case(_, Sentences, Hyp), Given, Pending) :-
    document_details(Hyp, All),
    exclude([Detail]>>detail_sort(Detail, name), All, Valued),
    most_swapped(Most),
    leading(Most, Valued, Claims),
    findall(Claim-Offer, ( member(Claim, Claims), written_same(Sentences, Claim, Offer) ), Given),
    findall(Claim-Offers,
            ( member(Claim, Claims),
              written_offers(Sentences, Claim, Written),
              \+ memberchk(offer(same, _, _), Written),
              candidates(Sentences, Hyp, Claim, Written, Offers),
              Offers \== []
            ),
            Pending).

written_same(Sentences, Claim, Offer) :-
    written_offers(Sentences, Claim, Offers),
    Offer = offer(same, _, _),
    member(Offer, Offers),
    usable(Claim, Offer),
    !.

candidates(Sentences, Hyp, Claim, Written, Offers) :-
    derived_offers(Sentences, Hyp, Claim, Derived),
    maplist(include(usable(Claim)), [Written, Derived], [Usable, Implied]),
    (   participant(Claim)
    ->  include(gives, Usable, Stated)
    ;   Stated = Usable
    ),
    partition([offer(Relation, _, _)]>>(Relation == same), Implied, Exact, Others),
    (   member(Offer, Written), ( gives(Offer) ; near_enough(Claim, Offer) ),
        \+ memberchk(Offer, Stated)
    ->  Offers = []
    ;   maplist(leading, [3, 3, 3], [Exact, Others, Stated], Parts),
        append(Parts, Offers)
    ).

leading(Count, List, Leading) :-
    findall(Item, limit(Count, member(Item, List)), Leading).

% A derived value that is the claimed one is taken at once. Among the others the best slot wins.
filled(Case, Given, Pending, Best) :-
    Pending \== [],
    most_ways(Most),
    findall(Way, limit(Most, ( maplist(chosen, Pending, Own), append(Given, Own, Way) )), Ways),
    partition([Each]>>forall(member(_-Offer, Each), gives(Offer)), Ways, Giving, Others),
    (   member(Way, Giving),
        forall(member(_-Exact, Way), Exact = offer(same, _, _)),
        best_way(Case, [Way], Best)
    ->  true
    ;   best_way(Case, Giving, Best),
        Best = _-Trial,
        \+ ( entailed_share(Trial, Share), Share < 0.95,
             best_way(Case, Others, _-Other), far_better(Other, Trial) )
    ->  true
    ;   include([Each]>>memberchk(_-offer(_, derived(others, _, _, _), _), Each), Others, Derived),
        best_way(Case, Derived, Best), Best = _-Trial, found_slot(Trial)
    ->  true
    ;   best_way(Case, Others, Best)
    ).

% A count of other things does not outweigh the model's own reading.
reckoned_by_model(Case, Given, Choices) :-
    member(Claim-Offer, Choices),
    \+ gives(Offer),
    counts_others(Claim, Offer),
    !,
    swapped(Case, Given, _-Plain),
    found_slot(Plain).

chosen(Claim-Offers, Claim-Offer) :-
    member(Offer, Offers).

best_way(Case, Ways, Best) :-
    convlist(swapped(Case), Ways, Trials),
    include(fills, Trials, Filling),
    best_fit(Filling, Best).

fills(Choices-Trial) :-
    (   memberchk(_-offer(_, derived(_, _, _, _), _), Choices)
    ->  entailed_share(Trial, Share),
        latest(slot_threshold(derived, Threshold)),
        Share >= Threshold
    ;   found_slot(Trial)
    ).

swapped(Case, Choices, Choices-Trial) :-
    findall(Note, ( member(_-Offer, Choices), offer_note(Offer, Note) ), Notes),
    findall(Edit,
            ( member(Claim-Offer, Choices),
              \+ ( Offer = offer(_, written(Detail), _), same_words(Detail, Claim) ),
              swap_edit(Claim, Offer, Edit)
            ),
            Edits),
    tried(Case, Notes, Edits, Trial).

far_better(Trial, Other) :-
    maplist(entailed_share, [Trial, Other], [Better, Share]),
    (1-Better) * 5 < 1-Share.

% The claimed value may be in the text, but belong to a neighbouring event.
rival(Case, Given, Plain, Best) :-
    Case = case(_, Sentences, Hyp),
    document_details(Hyp, Claims),
    findall([Claim-Offer|Others],
            limit(3, ( member(Kind, [time, quantity, place, name]),
                       member(Claim, Claims),
                       Claim = detail(Kind, _, _, _),
                       rival_offer(Sentences, Claims, Plain, Claim, Offer),
                       (   selectchk(Claim-_, Given, Others)
                       ->  true
                       ;   participant(Claim), Others = Given
                       )
                     )),
            Ways),
    best_way(Case, Ways, Best),
    Best = _-Trial,
    far_better(Trial, Plain).

% Most hypotheses have names, so another is tried only where the rest of the wording is there.
rival_offer(Sentences, Claims, Plain, Claim, Offer) :-
    (   Claim = detail(Kind, _, _, _), memberchk(Kind, [name, place])
    ->  likeliest_label(Plain, Label),
        other_words(Claim, Words),
        covered_share(Sentences, Words, Covered),
        ( Label == contradiction -> Covered >= 0.5 ; Label == unknown, Covered >= 0.9 ),
        Most = 1
    ;   Most = 2
    ),
    written_offers(Sentences, Claim, Offers),
    limit(Most, ( member(Offer, Offers),
                  Offer = offer(clash, Source, _),
                  \+ claimed_too(Sentences, Claims, Source),
                  usable(Claim, Offer)
                )).

claimed_too(Sentences, Claims, Source) :-
    member(Claim, Claims),
    written_offers(Sentences, Claim, Offers),
    memberchk(offer(same, Source, _), Offers).

% That one party did a thing does not show that another did not, so a name settles nothing.
outcome(Case, Choices, Found, Remarks) :-
    findall(Claim-Offer,
            ( member(Claim-Offer, Choices), Offer = offer(clash, _, _), \+ participant(Claim) ),
            Clashes),
    (   select(Dated-_, Clashes, Others), detail_sort(Dated, date),
        member(Other-_, Others), \+ detail_sort(Other, date)
    ->  shown_words(Dated, Time),
        Found = settled(unknown, repeats), Remarks = [of_another_time(Time)]
    ;   member(Claim-Offer, Clashes), \+ compatible(Case, Claim, Offer, _)
    ->  Claim = detail(Kind, _, _, _),
        Found = settled(contradiction, Kind), Remarks = []
    ;   Clashes = [Claim-Offer|_]
    ->  compatible(Case, Claim, Offer, Remark),
        Found = settled(unknown, repeats), Remarks = [Remark]
    ;   memberchk(_-offer(clash, _, _), Choices)
    ->  Found = open, Remarks = []
    ;   member(_-Offer, Choices), leaves_open(Offer)
    ->  Found = settled(unknown, range), Remarks = []
    ;   member(Claim-Offer, Choices), unsafe_widening(Claim, Offer)
    ->  Claim = detail(_, First-Last, _, _),
        Found = settled(unknown, widening), Remarks = [not_widened(First, Last)]
    ;   Choices == []
    ->  Found = open, Remarks = []
    ;   Found = settled(entailment, details), Remarks = []
    ).

% Two years alone do not fix an age.
leaves_open(offer(open, _, _)).
leaves_open(offer(same, derived(age, _, _, _), either([_, _|_]))).

compatible(Case, Claim, Offer, Remark) :-
    Offer = offer(_, written(Detail), _),
    Detail = detail(Kind, First-Last, _, _),
    \+ sole_occasion(Claim, Offer),
    (   (   repeatable(Claim, Word) ; told_again(Offer, Word)
        ;   Kind == time, repeatable(Detail, Word), lemma(Word, Verb), returned_act(Verb)
        )
    ->  Remark = may_repeat(Word)
    ;   counts_a_part(Case, Claim, Offer),
        Remark = may_be_part(First, Last)
    ).

tacte_proof:phrasing(of_another_time(Time), ["the text tells of another time than ", Time]).
tacte_proof:phrasing(may_be_part(First, Last), [span(First, Last), " may be only a part"]).
tacte_proof:phrasing(may_repeat(Verb), ["given ", word(Verb), ", both may be true"]).
tacte_proof:phrasing(not_widened(First, Last),
                     ["what is said of a part need not hold of all ", span(First, Last)]).
