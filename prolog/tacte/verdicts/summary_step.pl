:- module(tacte_summary_step, [summary_step/3, doubt_threshold/1]).

/** <module> The wording step, as a summary needs it

Most claims of a summary are true and freely worded, so the model first reads the claim as it
stands. Only a doubt, a figure that the evidence lacks, or a rival value that fits better calls for
the swap test. A doubted claim is then searched harder for its correction than a pair would be.
*/

:- use_module('../../../ontology/tables').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module(correcting).
:- use_module(detail_mentions).
:- use_module(figure_notes).
:- use_module(judging).
:- use_module(loose_figures).
:- use_module(loose_sums).
:- use_module(offers).
:- use_module(overstating).
:- use_module(rivals).
:- use_module(stating).
:- use_module(summary_trials).
:- use_module(wording).
:- use_module(workings).

:- editable doubt_threshold/1.

%!  doubt_threshold(?Doubt) is det.
%   `verify` flags a claim whose doubt is above this. The doubt is the model's probability of a
%   contradiction, plus 0.4 of that of neither, since a true paraphrase is often neutral to it.
doubt_threshold(0.33).

%!  summary_step(+Evidence, +Hyp, -Outcome) is det.
%   Outcome is read(Standing, Sentences, Score, Proof), wants(Question) as in judging.pl, or `none`
%   when the model cannot read Hyp. Standing is `accepted`, `doubted`, `undecided`, `corrected` or
%   `overstated`. Evidence is evidence(Text, Near, Wider, All): each list of sentences in Wider is
%   read only if those Near leave a doubt, and All has them all.
summary_step(evidence(Text, Near, Wider, All), Hyp, Outcome) :-
    (   with_judge(reading(case(Text, Near, All, Hyp), Wider), Found)
    ->  Outcome = Found
    ;   Outcome = none
    ).

reading(Case, Wider, Read) :-
    Case = case(_, Near, _, Hyp),
    trial(Case, Near, [], Plain),
    Plain = trial(_, _, _, Score),
    (   overstatement(Near, Hyp, Score, Step)
    ->  Read = read(overstated, Near, Score, [Step])
    ;   is_doubted(Plain)
    ->  once(after_doubt(Case, Wider, Plain, Read))
    ;   unless_overlooked(Case, Plain, Read)
    ).

unless_overlooked(Case, Plain, Read) :-
    (   overlooked(Case, Plain, Trial)
    ->  trial_read(corrected, Case, Trial, Read)
    ;   trial_read(accepted, Case, Plain, Read)
    ).

% Where the source plainly states another value, neither more evidence nor a sum excuses the claim.
after_doubt(Case, _, Plain, Read) :-
    plain_correction(Case, Plain, Trial),
    trial_read(corrected, Case, Trial, Read).
after_doubt(Case, _, _, Read) :-
    derived(Case, Read).
after_doubt(Case, Wider, trial(_, _, _, [_, Denied|_]), Read) :-
    Least is 0.5+Denied/3,
    reckoned(Case, Wider, Least, Read).
after_doubt(Case, Wider, trial(_, _, _, [_, Denied|_]), Read) :-
    Denied < 0.97,
    member(Sentences, Wider),
    trial(Case, Sentences, [], Trial),
    \+ is_doubted(Trial),
    entailed(Trial, Share), Share >= Denied,        % the model reads a long text less closely
    unless_overlooked(Case, Trial, Read).
after_doubt(Case, _, Plain, Read) :-
    (   correction(Case, Plain, Trial)
    ->  trial_read(corrected, Case, Trial, Read)
    ;   undecided(Case, Plain, Read)
    ->  true
    ;   trial_read(doubted, Case, Plain, Read)
    ).

% A figure that works out is hardly invented, and the model may just have failed to follow it.
undecided(Case, trial(Near, _, _, Score), read(undecided, Near, Score, Proof)) :-
    Score = [_, Denied|_], Denied < 0.3,
    Case = case(_, _, All, Hyp),
    findall(Step,
            ( unspelt(Case, Claim), \+ is_chance(Claim), once(working(Near, All, Claim, Working)),
              working_step(Claim, Working, Step) ),
            Steps),
    ( Steps = [_|_] -> true ; bears_out_a_figure(All, Hyp) ),
    append(Steps, [step(model_finds(Score), asserted, [])], Proof).

is_doubted(trial(_, _, _, [_, Contradicted, Open|_])) :-
    latest(doubt_threshold(Threshold)),
    Contradicted + 0.4*Open > Threshold.

% The rules derive or convert the value, and the model finds its slot.
derived(Case, read(accepted, Near, Score, Proof)) :-
    Case = case(Text, Near, _, Hyp),
    once((   unwritten(Case, Claim), is_derived(Near, Claim)
         ;   claim_details(Hyp, Claims), member(Claim, Claims), Claim \= detail(name, _, _, _),
             is_precise(Claim), written_in(Near, Claim), \+ spelt_by(Near, Claim)
         )),
    wording_step(Text, Near, Hyp, Outcome),
    (   Outcome = wants(Question)
    ->  throw(unscored(Question))
    ;   Outcome = wording(settled(entailment, _), Score, Steps),
        maplist(without_quotations, Steps, Proof)
    ).

% The evidence is shown beside the working, and a quoted cell says nothing by itself.
without_quotations(Step, Shown) :-
    (   Step = step(model_reads(_, _, Wording, entailment, Share), Standing, [])
    ->  Shown = step(model_accepts(Wording, [Share]), Standing, [])
    ;   Shown = Step
    ).

% The model cannot reckon, so it judges the rest of the claim, and must give that at least Least.
reckoned(Case, Wider, Least, read(accepted, Sentences, Score, Proof)) :-
    Case = case(_, Near, All, Hyp),
    findall(Claim-Working, ( unspelt(Case, Claim), once(working(Near, All, Claim, Working)) ),
            Reckoned),
    pairs_keys_values(Reckoned, [Claim|Claims], Workings),
    without_figures(Hyp, [Claim|Claims], Wording),
    findall(Word, ( member(working(_, Operands), Workings),
                    member(detail(_, Word-_, _, _), Operands) ),
            Words),
    member(Read, [Near|Wider]),
    with_sentences_of(Words, Read, Sentences),
    score(Case, Sentences, Wording, Score),
    Score = [Share, Denied|_], Share >= max(Least, 0.5+Denied/2),
    !,
    maplist(working_step, [Claim|Claims], Workings, Steps),
    append(Steps, [step(model_accepts(Wording, Score), asserted, [])], Proof).

% Any earlier date gives "by 1 May", and the figure of a total may be written for something else.
unspelt(Case, Claim) :-
    Case = case(_, _, All, Hyp),
    claim_details(Hyp, Claims),
    member(Claim, Claims),
    once((   unwritten(Case, Claim)
         ;   Claim = detail(_, _, _, date(by, _)), \+ spelt_by(All, Claim)
         ;   \+ written_offer(All, Claim), asks_for_a_sum(Claim)
         )).

written_offer(Sentences, Claim) :-
    written_offers(Sentences, Claim, Offers),
    member(Offer, Offers), gives(Offer).

% "Some bridges", with no "in total".
without_figures(Hyp, Claims, Wording) :-
    maplist(vague_edit, Claims, Edits),
    findall(swap(Link, Total, ""),
            ( word_in(Hyp, Total), lemma(Total, Lemma), total_word(Lemma),
              dep(Total, case, Link), \+ dep(Total, nmod, _), Link =:= Total-1 ),
            Cuts),
    append(Edits, Cuts, Vaguer),
    edited_claim(Hyp, Vaguer, Wording).

vague_edit(Claim, swap(First, Last, Words)) :-
    Claim = detail(_, First-Last, _, What),
    (   What = quantity(quantity(_, count, _, _)), detail_head(Claim, Head), dep(_, nummod, Head)
    ->  Sort = count
    ;   detail_sort(Claim, Sort), vague_wording(Sort, _)
    ->  true
    ;   Sort = amount
    ),
    vague_wording(Sort, Words).
