:- module(tacte_summary_step, [summary_step/5, summary_details/5, doubt_threshold/1]).

/** <module> The wording step, as a summary needs it

Most claims of a summary are true and freely worded, so the model first reads the claim as it
stands. Only a doubt, a figure that the evidence lacks, or a rival value that fits better calls for
the swap test. A doubted claim is then searched harder for its correction than a pair would be.

A trial is trial(Sentences, Choices, Wording, Score), where a choice is Claim-Rival.
*/

:- use_module('../../../ontology/tables').
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module(block_wording).
:- use_module(detail_mentions).
:- use_module(details).
:- use_module(judging).
:- use_module(loose_figures).
:- use_module(loose_times).
:- use_module(offers).
:- use_module(rivals).
:- use_module(slots).
:- use_module(stating).
:- use_module(wording).

:- editable doubt_threshold/1.

%!  doubt_threshold(?Doubt) is det.
%   `verify` flags a claim whose doubt is above this. The doubt is the model's probability of a
%   contradiction, plus 0.4 of that of neither, since a true paraphrase is often neutral to it.
doubt_threshold(0.33).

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
    Case = case(_, Near, _, _),
    trial(Case, Near, [], Plain),
    (   is_doubted(Plain)
    ->  once(after_doubt(Case, Plain, Read))
    ;   unless_overlooked(Case, Plain, Read)
    ).

unless_overlooked(Case, Plain, Read) :-
    (   overlooked(Case, Plain, Trial)
    ->  trial_read(corrected, Case, Trial, Read)
    ;   trial_read(accepted, Case, Plain, Read)
    ).

% Where the source plainly states another value, neither more evidence nor a sum excuses the claim.
after_doubt(Case, trial(_, _, _, [_, Denied|_]), Read) :-
    Denied > 0.6,
    corrections(Case, 0.05, Choices),
    limit(2, member(_-Choice, Choices)),
    rival_trial(Case, Choice, Trial),
    entailed(Trial, Share), Share >= 0.85,
    trial_read(corrected, Case, Trial, Read).
after_doubt(Case, _, Read) :-
    derived(Case, Read).
after_doubt(Case, trial(_, _, _, [_, Denied|_]), Read) :-
    Case = case(_, _, Far, _),
    trial(Case, Far, [], Trial),
    \+ is_doubted(Trial),
    entailed(Trial, Share), Share >= Denied,        % the model reads a long text less closely
    unless_overlooked(Case, Trial, Read).
after_doubt(Case, _, Read) :-
    reckoned(Case, Read).
after_doubt(Case, Plain, Read) :-
    (   correction(Case, Plain, Trial)
    ->  trial_read(corrected, Case, Trial, Read)
    ;   trial_read(doubted, Case, Plain, Read)
    ).

is_doubted(trial(_, _, _, [_, Contradicted, Open|_])) :-
    latest(doubt_threshold(Threshold)),
    Contradicted + 0.4*Open > Threshold.

unwritten(case(_, _, Far, Hyp), Claim) :-
    memo(Hyp, ( claim_details(Hyp, Claims), member(Claim, Claims), \+ written_in(Far, Claim) )).

may_be_reckoned(Near, Far, Claim) :-
    once(( is_reckoned(Near, Far, Claim) ; \+ is_chance(Claim), is_derived(Near, Claim) )).

is_reckoned(Near, Far, Claim) :-
    values_among(Far, Details),
    once(( reckoned_figure(Details, _, Claim) ; reckoned_time(Near, Far, Claim) )).

is_derived(Sentences, Claim) :-
    Claim = detail(_, First-_, _, _),
    document_of(First, Hyp),
    derived_offers(Sentences, Hyp, Claim, Offers),
    once(( member(Offer, Offers), gives(Offer) )).

% The rules derive or convert the value, and the model finds its slot.
derived(Case, read(accepted, Near, Score, Proof)) :-
    Case = case(Text, Near, _, Hyp),
    once((   unwritten(Case, Claim), \+ is_chance(Claim), is_derived(Near, Claim)
         ;   claim_details(Hyp, Claims), member(Claim, Claims), Claim \= detail(name, _, _, _),
             written_in(Near, Claim), \+ spelt_by(Near, Claim)
         )),
    wording_step(Text, Near, Hyp, Outcome),
    (   Outcome = wants(Question)
    ->  throw(unscored(Question))
    ;   Outcome = wording(settled(entailment, _), Score, Proof)
    ).

% The model cannot reckon, so it judges the rest of the claim.
reckoned(Case, read(accepted, Sentences, Score, Proof)) :-
    Case = case(Text, Near, Far, Hyp),
    findall(Claim, ( unwritten(Case, Claim), is_reckoned(Near, Far, Claim) ), Reckoned),
    Reckoned \== [],
    maplist(vague_edit, Reckoned, Edits),
    edited_claim(Hyp, Edits, Wording),
    member(Sentences, [Near, Far]),
    premise(Text, Sentences, Hyp, Premise),
    judged(Hyp, Premise, Wording, Score),
    Score = [Share|_], Share >= 0.6,
    !,
    findall(step(could_be_reckoned(span(First, Last)), asserted, []),
            member(detail(_, First-Last, _, _), Reckoned),
            Steps),
    append(Steps, [step(model_accepts(Wording, Score), asserted, [])], Proof).

vague_edit(Claim, swap(First, Last, Words)) :-
    Claim = detail(_, First-Last, _, What),
    (   What = quantity(quantity(_, count, _, _)), detail_head(Claim, Head), dep(_, nummod, Head)
    ->  Sort = count
    ;   detail_sort(Claim, Sort), vague_wording(Sort, _)
    ->  true
    ;   Sort = amount
    ),
    vague_wording(Sort, Words).

% The model also accepts the price of one in the place of the price of two.
corrections(Case, Margin, Choices) :-
    Case = case(_, _, Far, Hyp),
    rivals(Far, Hyp, Ranked),
    most_corrections(Most),
    findall(Gain-(Claim-Rival),
            limit(Most, ( member(Gain-(Claim-Rival), Ranked), Gain > Margin,
                          \+ ( unwritten(Case, Claim), may_come_from(Case, Rival, Claim) ) )),
            Choices).

may_come_from(case(_, Near, Far, _), Rival, Claim) :-
    (   asks_for_a_sum(Claim), ( \+ asks_for_a_sum(Rival) ; is_reckoned(Near, Far, Claim) )
    ;   values_among(Far, Details), reckoned_figure(Details, Rival, Claim)
    ;   detail_sort(Claim, date), reckoned_time(Near, Far, Claim)
    ),
    !.

% The rival that the model is surest of wins. Failing that, one that fits better than the claimed
% value wins if it ends the model's objection.
correction(Case, trial(_, _, _, [_, Denied|_]), Trial) :-
    corrections(Case, -0.5, Choices),
    (   member(_-Choice, Choices), rival_trial(Case, Choice, Trial), entailed(Trial, Share),
        Share >= 0.9
    ;   aggregate_all(max(Share, Each),
                      ( member(_-Choice, Choices), rival_trial(Case, Choice, Each),
                        entailed(Each, Share) ),
                      max(Best, Trial)),
        Best >= 0.7
    ;   Denied > 0.7,
        member(Gain-Choice, Choices), Gain > 0.1,
        rival_trial(Case, Choice, Trial),
        Trial = trial(_, _, _, [_, Still|_]), Still < 0.2
    ),
    !.

% The model overlooks a value that the evidence lacks, or has for something else.
overlooked(Case, Plain, Trial) :-
    corrections(Case, 0.01, Choices),
    once(( member(Gain-(Claim-Rival), Choices), is_suspect(Case, Claim, Gain) )),
    rival_trial(Case, Claim-Rival, Trial),
    entailed(Trial, Share),
    (   unwritten(Case, Claim)
    ->  Share > 0.9
    ;   is_surer(Trial, Plain)
    ->  true
    ;   Gain > 0.5, Share > 0.97
    ).

is_suspect(Case, Claim, Gain) :-
    Case = case(_, Near, _, _),
    (   unwritten(Case, Claim)
    ->  Claim \= detail(name, _, _, _), is_precise(Claim),
        \+ ( \+ is_chance(Claim), is_derived(Near, Claim) )
    ;   Claim = detail(name, _, _, _)
    ->  Gain > 0.5
    ;   true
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
            ( member(Claim-Rival, Choices), rival_edit(Claim, Rival, Edit) ),
            Edits),
    premise(Text, Sentences, Hyp, Premise),
    edited_claim(Hyp, Edits, Wording),
    judged(Hyp, Premise, Wording, Score).

rival_edit(Claim, Rival, Edit) :-
    Rival = detail(Kind, From-_, _, What),
    (   Kind == quantity, block_of(From, Cell), scaled_cell(Cell, Words)
    ->  Claim = detail(_, First-Last, _, _),
        Edit = swap(First, Last, Words)
    ;   What = date(Tie, _), arg(4, Claim, date(Own, _)), Tie-Own \== within-within
    ->  Claim = detail(_, First-Last, _, _),
        detail_said(Rival, said(Bare, _)),
        Edit = swap(First, Last, Bare)
    ;   swap_edit(Claim, offer(clash, written(Rival), What), Edit)
    ).

trial_read(Standing, case(_, _, Far, _), trial(Sentences, Choices, Wording, Score),
           read(Standing, Sentences, Score, Proof)) :-
    (   Choices = [Claim-Rival]
    ->  Claim = detail(_, First-Last, _, _),
        Rival = detail(_, From-To, _, _),
        clash_proof(Far, Claim, Rival, Clash),
        Proof = [ step(replaces(span(From, To), span(First, Last)), asserted, Clash),
                  step(model_accepts(Wording, Score), asserted, []) ]
    ;   Proof = [step(model_finds(Score), asserted, [])]
    ).

tacte_proof:phrasing(replaces(Rival, Claim),
                     ["the source has ", Rival, " in the place of ", Claim]).
tacte_proof:phrasing(could_be_reckoned(Words),
                     [Words, " is not written, but a sum of the evidence's values gives it"]).
tacte_proof:phrasing(model_accepts(Wording, [Share|_]),
                     ["the model reads the evidence as saying \"", Wording, "\" (",
                      percent(Share), ")"]).
tacte_proof:phrasing(model_finds([Entailed, Contradicted, Open|_]),
                     ["the model reads the evidence as saying the claim (", percent(Entailed),
                      "), denying it (", percent(Contradicted), ") or neither (",
                      percent(Open), ")"]).

%!  summary_details(+Sources, +Sentences, +Hyp, +Read, -Details) is det.
%   A dict for each detail of Hyp, after the Read of summary_step/5 or `none`. One that no source
%   writes is `absent` only if no sum could give it either. Else it is left to the wording.
summary_details(Sources, Sentences, Hyp, Read, Details) :-
    ( Read = read(Standing, _, _, Proof) -> true ; Standing = doubted, Proof = [] ),
    claim_details(Hyp, Claims),
    convlist(detail_json(Sources, Sentences, Standing-Proof), Claims, Details).

detail_json(Sources, Sentences, Standing-Proof, Claim, Json) :-
    Claim = detail(Kind, First-Last, _, _),
    (   memberchk(step(replaces(span(From, To), span(First, Last)), _, _), Proof)
    ->  words_json(From-To, Instead),
        ( relative_date(From-To, Date) -> true ; Date = null ),
        Status = _{kind: Kind, status: differs, instead: Instead, value: Date}
    ;   is_given(Sources, Sentences, Proof, Claim)
    ->  Status = _{kind: Kind, status: follows}
    ;   is_precise(Claim),
        ( is_label(Claim) -> Standing \== accepted ; true ),
        \+ may_be_given(Sources, Sentences, Claim),
        Status = _{kind: Kind, status: absent}
    ),
    words_json(First-Last, Words),
    put_dict(Status, Words, Json).

% A score or a version may be spelt in other ways.
is_label(detail(quantity, First-Last, _, What)) :-
    once(( What = code(_) ; span_text(First, Last, Words), sub_string(Words, _, _, _, "-") )).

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
    (   may_be_reckoned(Sentences, Sentences, Claim)
    ;   First == Last, sentence_of(First, First), lower(First, Lower), known_word(_, Lower)
    ;   member(Text, Sources),
        (   memberchk(Kind, [name, place])      % given more fully than the source gives it
        ->  between(First, Last, Word), pos(Word, propn), has_lemma(Text, Word)
        ;   forall(( between(First, Last, Word),
                     ( has_digit(Word) ; pos(Word, num) ; pos(Word, propn) ) ),
                   has_lemma(Text, Word))
        )
    ),
    !.

has_lemma(Text, Word) :-
    lemma(Word, Lemma),
    once(lemma_in(Text, Lemma, _)).
