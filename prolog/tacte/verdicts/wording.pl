:- module(tacte_wording_step, [wording_step/4, slot_threshold/1]).

/** <module> The wording step

The rules compare values, and the model only says whether two wordings agree. It reads the
hypothesis with the text's value in the place of the claimed one. If that follows, the slot is
found, and the rules' comparison decides.

A choice is Claim-Offer. A trial is trial(Choices, Premise, Claim, Score).
*/

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module(detail_mentions).
:- use_module(evidence).
:- use_module(judging).
:- use_module(offers).
:- use_module(slots).
:- use_module(stating).

:- editable slot_threshold/1.

%!  slot_threshold(?Probability) is det.
%   A swapped hypothesis has found its slot when the model gives its entailment this Probability.
slot_threshold(0.85).

most_swapped(6).
most_trials(5).

%!  wording_step(+Text, +Sentences, +Hyp, -Outcome) is det.
%   Outcome is wording(Found, Score, Proof), wants(Question) as in judging.pl, or `none` when the
%   model cannot read Hyp. Found is settled(Label, Kind) when the rules' comparison decides, and
%   else `open`. Score is the model's for the wording that Proof shows.
wording_step(Text, Sentences, Hyp, Outcome) :-
    (   with_judge(worded(case(Text, Sentences, Hyp)), Found)
    ->  Outcome = Found
    ;   Outcome = none
    ).

worded(Case, wording(Found, Score, Proof)) :-
    Case = case(_, _, Hyp),
    memo(Hyp, sorted_claims(Case, Given, Pending)),
    (   filled(Case, Given, Pending, Trial)
    ->  true
    ;   tried(Case, Given, Plain),
        (   rival(Case, Plain, Rival)
        ->  Trial = Rival
        ;   Trial = Plain
        )
    ),
    Trial = trial(_, _, _, Score),
    outcome(Trial, Found, Remarks),
    trial_proof(Case, Trial, Remarks, Proof).

% Given are the choices for the details that the text writes. Pending has Claim-Offers for the rest.
sorted_claims(case(_, Sentences, Hyp), Given, Pending) :-
    document_details(Hyp, All),
    most_swapped(Most),
    findall(Claim, limit(Most, ( member(Claim, All), Claim \= detail(name, _, _, _) )), Claims),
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
    maplist(include(usable(Claim)), [Written, Derived], [Stated, Implied]),
    partition([offer(Relation, _, _)]>>(Relation == same), Implied, Exact, Others),
    (   Stated == [], member(Offer, Written), gives(Offer)
    ->  Offers = []
    ;   maplist(leading, [2, 2, 3], [Exact, Others, Stated], Parts),
        append(Parts, Offers)
    ).

leading(Count, List, Leading) :-
    findall(Item, limit(Count, member(Item, List)), Leading).

% A derived value that is the claimed one is taken at once. Among the others the best slot wins.
filled(Case, Given, Pending, Trial) :-
    Pending \== [],
    most_trials(Most),
    findall(Choices, limit(Most, maplist(chosen, Pending, Choices)), Ways),
    (   member(Choices, Ways),
        forall(member(_-Offer, Choices), Offer = offer(same, _, _)),
        append(Given, Choices, All),
        tried(Case, All, Trial),
        found_slot(Trial)
    ->  true
    ;   findall(All, ( member(Choices, Ways), append(Given, Choices, All) ), Alls),
        partition([Way]>>forall(member(_-Each, Way), gives(Each)), Alls, Giving, Others),
        (   best_trial(Case, Giving, Trial), found_slot(Trial), \+ outdone(Case, Trial, Others)
        ->  true
        ;   best_trial(Case, Others, Trial), found_slot(Trial)
        )
    ).

% Of two values that both fit the slot, the one that gives the claim wins unless it fits far worse.
outdone(Case, Trial, Ways) :-
    entailed_share(Trial, Share),
    Share < 0.95,
    best_trial(Case, Ways, Other),
    entailed_share(Other, Better),
    (1-Better) * 5 < 1-Share.

chosen(Claim-Offers, Claim-Offer) :-
    member(Offer, Offers).

best_trial(Case, Ways, Trial) :-
    findall(Share-Each,
            ( member(Choices, Ways), tried(Case, Choices, Each), entailed_share(Each, Share) ),
            Trials),
    sort(1, @>=, Trials, [_-Trial|_]).

entailed_share(trial(_, _, _, [Share|_]), Share).

found_slot(Trial) :-
    entailed_share(Trial, Share),
    latest(slot_threshold(Threshold)),
    Share >= Threshold.

tried(case(Text, Sentences, Hyp), Choices, trial(Choices, Premise, Claim, Score)) :-
    findall(Note, ( member(_-Offer, Choices), offer_notes(Offer, Own), member(Note, Own) ), Notes),
    findall(Edit, ( member(Detail-Offer, Choices), swap_edit(Detail, Offer, Edit) ), Edits),
    premise(Text, Sentences, Hyp, Notes, Premise),
    edited_claim(Hyp, Edits, Claim),
    judged(Hyp, Premise, Claim, Score).

% The claimed value may be in the text, but belong to a neighbouring event.
rival(Case, Plain, Rival) :-
    Case = case(_, Sentences, Hyp),
    Plain = trial(Given, _, _, _),
    \+ found_slot(Plain),
    entailed_share(Plain, Share),
    document_details(Hyp, Claims),
    findall([Claim-Offer|Others],
            limit(4, ( member(Kind, [time, quantity, place, name]),
                       member(Claim, Claims),
                       Claim = detail(Kind, _, _, _),
                       rival_offer(Sentences, Claims, Share, Claim, Offer),
                       (   selectchk(Claim-_, Given, Others)
                       ->  true
                       ;   Kind == name, Others = Given
                       )
                     )),
            Ways),
    best_trial(Case, Ways, Rival),
    found_slot(Rival),
    entailed_share(Rival, Better),
    (1-Better) * 5 < 1-Share.

rival_offer(Sentences, Claims, Share, Claim, Offer) :-
    (   Claim = detail(Kind, _, _, _), memberchk(Kind, [name, place])
    ->  Share < 0.5,
        other_words(Claim, Words),
        covered_share(Sentences, Words, Covered),
        Covered >= 0.75,
        Most = 1
    ;   Most = 2
    ),
    written_offers(Sentences, Claim, Offers),
    limit(Most, ( member(Offer, Offers),
                  Offer = offer(clash, Source, _),
                  \+ claimed_elsewhere(Sentences, Claims, Source),
                  usable(Claim, Offer)
                )).

claimed_elsewhere(Sentences, Claims, Source) :-
    member(Claim, Claims),
    written_offers(Sentences, Claim, Offers),
    memberchk(offer(same, Source, _), Offers).

outcome(Trial, Found, Remarks) :-
    Trial = trial(Choices, _, _, _),
    (   \+ found_slot(Trial)
    ->  Found = open, Remarks = []
    ;   member(Claim-offer(clash, Source, _), Choices),
        Claim \= detail(name, _, _, _),
        \+ ( Source = written(_), repeatable(Claim, _) )
    ->  Claim = detail(Kind, _, _, _),
        Found = settled(contradiction, Kind), Remarks = []
    ;   member(Claim-offer(clash, _, _), Choices)
    ->  (   repeatable(Claim, Verb)
        ->  Found = settled(unknown, repeats), Remarks = [may_repeat(Verb)]
        ;   Found = settled(contradiction, name), Remarks = []
        )
    ;   memberchk(_-offer(open, _, _), Choices)
    ->  Found = settled(unknown, range), Remarks = []
    ;   member(Claim-Offer, Choices), unsafe_widening(Claim, Offer)
    ->  Claim = detail(_, First-Last, _, _),
        Found = settled(unknown, widening), Remarks = [not_widened(First, Last)]
    ;   Choices == []
    ->  Found = open, Remarks = []
    ;   Found = settled(entailment, details), Remarks = []
    ).

trial_proof(case(_, Sentences, Hyp), trial(Choices, _, Claim, Score), Remarks, Proof) :-
    findall(Step, ( member(Detail-Offer, Choices), offer_step(Offer, Detail, Step) ), Compared),
    findall(step(Remark, asserted, []), member(Remark, Remarks), Noted),
    findall(Word, word_in(Hyp, Word), Words),
    findall(Share-Sentence,
            ( member(Sentence, Sentences), covered_share([Sentence], Words, Share) ),
            Weighed),
    sort(1, @>=, Weighed, Sorted),
    pairs_values(Sorted, Nearest),
    leading(2, Nearest, Leading),
    msort(Leading, Quoted),
    length(Sentences, Count),
    append([Compared, Noted, [step(model_reads(Quoted, Count, Claim, Score), asserted, [])]], Proof).

tacte_proof:phrasing(may_repeat(Verb), [word(Verb), " may be so at several times or places"]).
tacte_proof:phrasing(not_widened(First, Last),
                     ["what is said of a part need not hold of all ", span(First, Last)]).
tacte_proof:phrasing(model_reads(Quoted, Count, Claim, [Entailed, Contradicted, Open, _]),
                     ["the model reads ", Quotations, Rest, Reading, " \"", Claim, "\" (",
                      percent(Share), ")"]) :-
    findall([Gap, whole(First, Last)],
            ( nth1(Place, Quoted, First), sentence(_, First, Last),
              ( Place == 1 -> Gap = "" ; Gap = " " ) ),
            Quotations),
    length(Quoted, Shown),
    More is Count-Shown,
    (   More =:= 0 -> Rest = ""
    ;   More =:= 1 -> Rest = " and one more sentence"
    ;   Rest = [" and ", More, " more sentences"]
    ),
    max_member(Share-Reading,
               [Entailed-" as saying", Contradicted-" as denying", Open-" as not saying"]).
