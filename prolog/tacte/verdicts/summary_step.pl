:- module(tacte_summary_step, [summary_step/3, doubt_threshold/1]).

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
:- use_module(block_wording).
:- use_module(detail_mentions).
:- use_module(figure_notes).
:- use_module(judging).
:- use_module(loose_figures).
:- use_module(loose_sums).
:- use_module(offers).
:- use_module(overstating).
:- use_module(rivals).
:- use_module(slots).
:- use_module(stating).
:- use_module(wording).
:- use_module(workings).

:- editable doubt_threshold/1.

%!  doubt_threshold(?Doubt) is det.
%   `verify` flags a claim whose doubt is above this. The doubt is the model's probability of a
%   contradiction, plus 0.4 of that of neither, since a true paraphrase is often neutral to it.
doubt_threshold(0.33).

most_corrections(4).

%!  summary_step(+Evidence, +Hyp, -Outcome) is det.
%   Outcome is read(Standing, Sentences, Score, Proof), wants(Question) as in judging.pl, or `none`
%   when the model cannot read Hyp. Standing is `accepted`, `doubted`, `undecided`, `corrected` or
%   `overstated`. Evidence is evidence(Text, Near, Wider, All): each list of sentences in Wider is read only if
%   those Near leave a doubt, and All has them all.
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
after_doubt(Case, _, trial(_, _, _, [_, Denied|_]), Read) :-
    Denied > 0.6,
    corrections(Case, 0.05, Choices),
    limit(2, member(_-Choice, Choices)),
    rival_trial(Case, Choice, Trial),
    entailed(Trial, Share), Share >= 0.85,
    trial_read(corrected, Case, Trial, Read).
after_doubt(Case, _, _, Read) :-
    derived(Case, Read).
after_doubt(Case, Wider, _, Read) :-
    reckoned(Case, Wider, Read).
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

unwritten(case(_, _, All, Hyp), Claim) :-
    memo(Hyp, ( claim_details(Hyp, Claims), member(Claim, Claims), \+ written_in(All, Claim) )).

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

% The model cannot reckon, so it judges the rest of the claim.
reckoned(Case, Wider, read(accepted, Sentences, Score, Proof)) :-
    Case = case(_, Near, All, Hyp),
    findall(Claim-Working, ( unspelt(Case, Claim), once(working(Near, All, Claim, Working)) ),
            Reckoned),
    pairs_keys_values(Reckoned, [Claim|Claims], Workings),
    maplist(vague_edit, [Claim|Claims], Edits),
    findall(swap(Link, Total, ""),
            ( word_in(Hyp, Total), lemma(Total, Lemma), total_word(Lemma),
              dep(Total, case, Link), \+ dep(Total, nmod, _), Link =:= Total-1 ),
            Cuts),
    append(Edits, Cuts, Vaguer),
    edited_claim(Hyp, Vaguer, Wording),
    findall(Word, ( member(working(_, Operands), Workings),
                    member(detail(_, Word-_, _, _), Operands) ),
            Words),
    member(Read, [Near|Wider]),
    with_sentences_of(Words, Read, Sentences),
    score(Case, Sentences, Wording, Score),
    Score = [Share, Denied|_], Share >= 0.5+Denied/2,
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

with_sentences_of(Words, Sentences, All) :-
    maplist(sentence_of, Words, Own),
    append(Own, Sentences, Both),
    with_labels(Both, All).

vague_edit(Claim, swap(First, Last, Words)) :-
    Claim = detail(_, First-Last, _, What),
    (   What = quantity(quantity(_, count, _, _)), detail_head(Claim, Head), dep(_, nummod, Head)
    ->  Sort = count
    ;   detail_sort(Claim, Sort), vague_wording(Sort, _)
    ->  true
    ;   Sort = amount
    ),
    vague_wording(Sort, Words).

% The model also accepts the price of one in the place of the price of two. Where that is the best
% rival, the others are no better.
corrections(Case, Margin, Choices) :-
    Case = case(_, _, _, Hyp),
    memo(Hyp, likely_rivals(Case, Margin, Choices)).

likely_rivals(Case, Margin, Choices) :-
    Case = case(_, _, All, Hyp),
    rivals(All, Hyp, Ranked),
    most_corrections(Most),
    findall(Gain-(Claim-Rival),
            limit(Most, ( member(Gain-(Claim-Rival), Ranked), Gain > Margin,
                          \+ ( member(Better-(Claim-Operand), Ranked), Better >= Gain,
                               may_come_from(Case, Operand, Claim) ) )),
            Choices).

may_come_from(Case, Rival, Claim) :-
    Case = case(_, Near, All, _),
    (   unwritten(Case, Claim)
    ->  (   asks_for_a_sum(Claim), \+ asks_for_a_sum(Rival)
        ;   working(Near, All, Claim, Working),
            ( Working = working(moved, _) ; asks_for_a_sum(Claim) ; starts_from(Working, Rival) )
        )
    ;   once(( asks_for_a_sum(Claim) ; detail_sort(Claim, date) )),
        working(Near, All, Claim, Working),
        starts_from(Working, Rival)
    ),
    !.

starts_from(working(moved, [_, detail(_, Length-_, _, _)]), detail(_, Date-_, _, _)) :-
    abs(Length-Date) < 6.
starts_from(working(Operation, Operands), Rival) :-
    \+ memberchk(Operation, [moved, elapsed]),
    memberchk(Rival, Operands).

% The rival that the model is surest of wins. Failing that, one that fits better than the claimed
% value wins if it ends the model's objection.
correction(Case, trial(_, _, _, [_, Denied|_]), Trial) :-
    corrections(Case, -0.5, Choices),
    (   member(_-Choice, Choices), rival_trial(Case, Choice, Trial), entailed(Trial, Share),
        Share >= 0.9
    ;   aggregate_all(max(Share, Each),
                      ( member(Gain-Choice, Choices), Gain > 0, rival_trial(Case, Choice, Each),
                        entailed(Each, Share) ),
                      max(Best, Trial)),
        Best >= 0.8
    ;   Denied > 0.7,
        member(Gain-Choice, Choices), Gain > 0.1,
        rival_trial(Case, Choice, Trial),
        Trial = trial(_, _, _, [_, Still|_]), Still < 0.2
    ),
    !.

% The model overlooks a value that the evidence lacks, or has for something else.
overlooked(Case, Plain, Trial) :-
    corrections(Case, 0.01, Choices),
    once(( member(Gain-(Claim-Rival), Choices), is_suspect(Case, Claim, Rival, Gain) )),
    rival_trial(Case, Claim-Rival, Trial),
    entailed(Trial, Share),
    (   unwritten(Case, Claim)
    ->  Share > 0.9
    ;   Claim = detail(name, _, _, _), Share < 0.97
    ->  fail
    ;   is_surer(Trial, Plain)
    ->  true
    ;   Case = case(_, _, All, _), in_one_row(All, Claim, Rival)
    ->  Gain > 0.25, Share > 0.9
    ;   Claim = detail(Kind, _, _, _), Kind \== time, Gain > 0.5, Share > 0.97
    ).

is_suspect(case(Text, _, _, _), Claim, Rival, _) :-
    is_misnamed(Text, Claim, Rival).
is_suspect(Case, Claim, _, Gain) :-
    Case = case(_, Near, _, _),
    (   unwritten(Case, Claim)
    ->  Claim \= detail(name, _, _, _), is_precise(Claim),
        \+ is_derived(Near, Claim)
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
    with_sentences_of([First], Near, Sentences),
    trial(Case, Sentences, [Choice], Trial).

trial(Case, Sentences, Choices, trial(Sentences, Choices, Wording, Score)) :-
    Case = case(_, _, _, Hyp),
    findall(Edit,
            ( member(Claim-Rival, Choices), rival_edit(Claim, Rival, Edit) ),
            Edits),
    edited_claim(Hyp, Edits, Wording),
    score(Case, Sentences, Wording, Score).

score(case(Text, _, _, Hyp), Sentences, Wording, Score) :-
    memo(Hyp, figure_notes(Sentences, Hyp, Notes)),
    premise(Text, Sentences, Hyp, Notes, Premise),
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

trial_read(Standing, case(_, _, All, _), trial(Sentences, Choices, Wording, Score),
           read(Standing, Sentences, Score, Proof)) :-
    (   Choices = [Claim-Rival]
    ->  Claim = detail(_, First-Last, _, _),
        Rival = detail(_, From-To, _, _),
        clash_proof(All, Claim, Rival, Clash),
        Proof = [ step(replaces(span(From, To), span(First, Last)), asserted, Clash),
                  step(model_accepts(Wording, Score), asserted, []) ]
    ;   Proof = [step(model_finds(Score), asserted, [])]
    ).

tacte_proof:phrasing(replaces(Rival, Claim),
                     ["the source has ", Rival, " in the place of ", Claim]).
tacte_proof:phrasing(model_accepts(Wording, [Share|_]),
                     ["the model reads the evidence as saying \"", Wording, "\" (",
                      percent(Share), ")"]).
tacte_proof:phrasing(model_finds([Entailed, Contradicted, Open|_]),
                     ["the model reads the evidence as saying the claim (", percent(Entailed),
                      "), denying it (", percent(Contradicted), ") or neither (",
                      percent(Open), ")"]).
