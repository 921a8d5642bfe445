:- module(tacte_summary_step, [summary_step/5, summary_details/5, doubt_threshold/1]).

/** <module> The wording step, as a summary needs it

Most claims of a summary are true and freely worded, so the model first reads the claim as it
stands. Only a doubt, a figure that the evidence lacks, or a rival value that fits better calls for
the swap test. A doubted claim is then searched harder for its correction than a pair would be.

A trial is trial(Sentences, Choices, Wording, Score), where a choice is Claim-Rival.
*/

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module(block_wording).
:- use_module(detail_mentions).
:- use_module(details).
:- use_module(judging).
:- use_module(loose_figures).
:- use_module(offers).
:- use_module(rivals).
:- use_module(slots).
:- use_module(stating).
:- use_module(wording).

:- editable doubt_threshold/1.

%!  doubt_threshold(?Doubt) is det.
%   `verify` flags a claim whose doubt is above this. The doubt is the model's probability of a
%   contradiction, plus 0.3 of that of neither, since a true paraphrase is often neutral to it.
doubt_threshold(0.25).

most_corrections(4).

%!  summary_step(+Text, +Near, +Far, +Hyp, -Outcome) is det.
%   Outcome is read(Standing, Sentences, Score, Proof), wants(Question) as in judging.pl, or `none`
%   when the model cannot read Hyp. Standing is `accepted`, `doubted` or `corrected`. The sentences
%   Far include those Near, and are read only if these leave a doubt.
summary_step(Text, Near, Far, Hyp, Outcome) :-
    (   with_judge(reading(case(Text, Near, Far, Hyp)), Found)
    ->  Outcome = Found
    ;   Outcome = none
    ).

reading(Case, Read) :-
    Case = case(_, Near, Far, Hyp),
    plain_trial(Case, Plain),
    memo(Hyp, unwritten(Far, Hyp, Unwritten)),
    (   is_doubted(Plain)
    ->  (   Unwritten \== [], derived(Case, Unwritten, Read) -> true
        ;   correction(Case, Unwritten, Read) -> true
        ;   trial_read(doubted, Far, Plain, Read)
        )
    ;   member(Claim, Unwritten), is_precise(Claim)
    ->  (   derived(Case, Unwritten, Read) -> true
        ;   rivals(Far, Hyp, Ranked), member(_-(Claim-Rival), Ranked),
            rival_trial(Case, Claim-Rival, Trial)
        ->  (   is_surer(Trial, Plain)
            ->  swap_read(Far, Unwritten, Trial, Read)
            ;   trial_read(accepted, Far, Plain, Read)
            )
        ;   trial_read(accepted, Far, Plain, Read)
        )
    ;   borrowed(Case, Plain, Trial)
    ->  trial_read(corrected, Far, Trial, Read)
    ;   trial_read(accepted, Near, Plain, Read)
    ).

plain_trial(Case, Trial) :-
    Case = case(_, Near, Far, _),
    trial(Case, Near, [], First),
    (   is_doubted(First), trial(Case, Far, [], Second), \+ is_doubted(Second)
    ->  Trial = Second
    ;   Trial = First
    ).

is_doubted(trial(_, _, _, [_, Contradicted, Open|_])) :-
    latest(doubt_threshold(Threshold)),
    Contradicted + 0.3*Open > Threshold.

unwritten(Sentences, Hyp, Unwritten) :-
    claim_details(Hyp, Claims),
    exclude(written_in(Sentences), Claims, Unwritten).

% The rules derive a value that the evidence does not write, and the model finds its slot.
derived(case(Text, Near, Far, Hyp), Unwritten, read(accepted, Sentences, Score, Proof)) :-
    once(( member(Sentences, [Near, Far]), member(Claim, Unwritten),
           derived_offers(Sentences, Hyp, Claim, Offers), member(Offer, Offers), gives(Offer),
           \+ is_chance(Claim) )),
    wording_step(Text, Sentences, Hyp, Outcome),
    (   Outcome = wants(Question)
    ->  throw(unscored(Question))
    ;   Outcome = wording(settled(entailment, _), Score, Proof)
    ).

% The first rival that the model is sure of wins, and else the best.
correction(Case, Unwritten, Read) :-
    Case = case(_, _, Far, Hyp),
    rivals(Far, Hyp, Ranked),
    most_corrections(Most),
    findall(Choice, limit(Most, ( member(Gain-Choice, Ranked), Gain > -0.3 )), Choices),
    (   member(Choice, Choices), rival_trial(Case, Choice, Trial), entailed(Trial, Share),
        Share >= 0.9
    ->  true
    ;   aggregate_all(max(Share, Each),
                      ( member(Choice, Choices), rival_trial(Case, Choice, Each),
                        entailed(Each, Share) ),
                      max(Best, Trial)),
        Best >= 0.7
    ),
    swap_read(Far, Unwritten, Trial, Read).

% The model also accepts the price of one in the place of the price of two.
swap_read(Far, Unwritten, Trial, Read) :-
    Trial = trial(Sentences, [Claim-Rival], Wording, Score),
    (   memberchk(Claim, Unwritten), reckoned_from(Far, Rival, Claim)
    ->  maplist(shown_words, [Claim, Rival], [Result, Operand]),
        Proof = [ step(may_be_reckoned(Result, Operand), asserted, []),
                  step(model_accepts(Wording, Score), asserted, []) ],
        Read = read(accepted, Sentences, Score, Proof)
    ;   trial_read(corrected, Far, Trial, Read)
    ).

% The model overlooks a value that stands in the evidence, but belongs to something else.
borrowed(Case, Plain, Trial) :-
    Case = case(_, _, Far, Hyp),
    rivals(Far, Hyp, [Gain-Choice|_]),
    Gain > 0.05,
    rival_trial(Case, Choice, Trial),
    (   is_surer(Trial, Plain)
    ->  true
    ;   Gain > 0.5, entailed(Trial, Share), Share > 0.97
    ).

is_surer(Trial, Plain) :-
    entailed(Trial, Share),
    entailed(Plain, Own),
    Share >= 0.9,
    (1-Share) * 3 < 1-Own.

entailed(trial(_, _, _, [Share|_]), Share).

rival_trial(Case, Choice, Trial) :-
    Case = case(_, Near, _, _),
    Choice = _-detail(_, First-_, _, _),
    sentence_of(First, Sentence),
    with_labels([Sentence|Near], Sentences),
    trial(Case, Sentences, [Choice], Trial).

trial(case(Text, _, _, Hyp), Sentences, Choices, trial(Sentences, Choices, Wording, Score)) :-
    findall(Edit,
            ( member(Claim-Rival, Choices), arg(4, Rival, What),
              swap_edit(Claim, offer(clash, written(Rival), What), Edit) ),
            Edits),
    premise(Text, Sentences, Hyp, Premise),
    edited_claim(Hyp, Edits, Wording),
    judged(Hyp, Premise, Wording, Score).

trial_read(Standing, Far, trial(Sentences, Choices, Wording, Score),
           read(Standing, Sentences, Score, Proof)) :-
    (   Choices = [Claim-Rival]
    ->  Claim = detail(_, First-Last, _, _),
        Rival = detail(_, From-To, _, _),
        clash_proof(Far, Claim, Rival, Clash),
        Proof = [ step(replaces(span(From, To), span(First, Last)), asserted, Clash),
                  step(model_accepts(Wording, Score), asserted, []) ]
    ;   Proof = [step(model_finds(Score), asserted, [])]
    ).

tacte_proof:phrasing(replaces(Rival, Claim), ["the source has ", Rival, " in the place of ", Claim]).
tacte_proof:phrasing(may_be_reckoned(Result, Operand), [Result, " may be reckoned from ", Operand]).
tacte_proof:phrasing(model_accepts(Wording, [Share|_]),
                     ["the model reads the evidence as saying \"", Wording, "\" (", percent(Share), ")"]).
tacte_proof:phrasing(model_finds([Entailed, Contradicted, Open|_]),
                     ["the model reads the evidence as saying the claim (", percent(Entailed),
                      "), denying it (", percent(Contradicted), ") or neither (", percent(Open), ")"]).

%!  summary_details(+Sources, +Sentences, +Hyp, +Read, -Details) is det.
%   A dict for each detail of Hyp, after the Read of summary_step/5 or `none`. One that no source
%   writes is `absent` only if no sum could give it either. Else it is left to the wording, unlisted.
summary_details(Sources, Sentences, Hyp, Read, Details) :-
    ( Read = read(Standing, _, _, Proof) -> true ; Standing = doubted, Proof = [] ),
    claim_details(Hyp, Claims),
    convlist(detail_json(Sources, Sentences, Standing-Proof), Claims, Details).

detail_json(Sources, Sentences, Standing-Proof, Claim, Json) :-
    Claim = detail(Kind, First-Last, _, _),
    (   memberchk(step(replaces(span(From, To), span(First, Last)), _, _), Proof)
    ->  words_json(From-To, Instead),
        Status = _{kind: Kind, status: differs, instead: Instead}
    ;   is_given(Sources, Sentences, Proof, Claim)
    ->  Status = _{kind: Kind, status: follows}
    ;   is_precise(Claim),
        ( Kind == time -> Standing == doubted ; true ),
        \+ may_be_given(Sources, Sentences, Claim),
        Status = _{kind: Kind, status: absent}
    ),
    words_json(First-Last, Words),
    put_dict(Status, Words, Json).

is_given(Sources, Sentences, Proof, Claim) :-
    Claim = detail(_, First-_, _, _),
    document_of(First, Hyp),
    (   written_in(Sentences, Claim)
    ;   shown_words(Claim, Span), memberchk(step(offered(_, _, Span), _, _), Proof)
    ;   document_details(Hyp, Known), memberchk(Claim, Known),
        member(Text, Sources), \+ absent_detail(Text, Sentences, Hyp, Claim)
    ),
    !.

may_be_given(Sources, Sentences, Claim) :-
    Claim = detail(Kind, First-Last, _, _),
    document_of(First, Hyp),
    (   reckoned_from(Sentences, _, Claim)
    ;   derived_offers(Sentences, Hyp, Claim, Offers), member(Offer, Offers), gives(Offer)
    ;   member(Text, Sources),
        (   memberchk(Kind, [name, place])      % given more fully than the source gives it
        ->  between(First, Last, Word), pos(Word, propn), has_lemma(Text, Word)
        ;   forall(( between(First, Last, Word), ( has_digit(Word) ; pos(Word, propn) ) ),
                   has_lemma(Text, Word))
        )
    ),
    !.

has_lemma(Text, Word) :-
    lemma(Word, Lemma),
    once(lemma_in(Text, Lemma, _)).
