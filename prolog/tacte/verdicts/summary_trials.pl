:- module(tacte_summary_trials,
          [ trial/4, rival_trial/3, score/4, entailed/2, trial_read/4, unwritten/2,
            with_sentences_of/3
          ]).

/** <module> What the model is asked about a summary's claim

A case is case(Text, Near, All, Hyp), where the sentences All include those Near. A trial is
trial(Sentences, Choices, Wording, Score), where each choice Claim-Rival puts a detail of the source
in the place of one of Hyp.
*/

:- use_module('../proof').
:- use_module('../text').
:- use_module(block_wording).
:- use_module(figure_notes).
:- use_module(judging).
:- use_module(rivals).
:- use_module(slots).
:- use_module(stating).

%!  unwritten(+Case, ?Claim) is nondet.
%   No sentence of the evidence has the detail Claim.
unwritten(case(_, _, All, Hyp), Claim) :-
    memo(Hyp, ( claim_details(Hyp, Claims), member(Claim, Claims), \+ written_in(All, Claim) )).

%!  with_sentences_of(+Words, +Sentences, -All) is det.
with_sentences_of(Words, Sentences, All) :-
    maplist(sentence_of, Words, Own),
    append(Own, Sentences, Both),
    with_labels(Both, All).

%!  entailed(+Trial, -Probability) is det.
entailed(trial(_, _, _, [Share|_]), Share).

%!  rival_trial(+Case, +Choice, -Trial) is semidet.
rival_trial(Case, Choice, Trial) :-
    Case = case(_, Near, _, _),
    Choice = _-detail(_, First-_, _, _),
    with_sentences_of([First], Near, Sentences),
    trial(Case, Sentences, [Choice], Trial).

%!  trial(+Case, +Sentences, +Choices, -Trial) is semidet.
trial(Case, Sentences, Choices, trial(Sentences, Choices, Wording, Score)) :-
    Case = case(_, _, _, Hyp),
    findall(Edit,
            ( member(Claim-Rival, Choices), rival_edit(Claim, Rival, Edit) ),
            Edits),
    edited_claim(Hyp, Edits, Wording),
    score(Case, Sentences, Wording, Score).

%!  score(+Case, +Sentences, +Wording, -Score) is semidet.
%   As judged/4, on Sentences with all that the rules write into them.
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

%!  trial_read(+Standing, +Case, +Trial, -Read) is det.
%   Read is the outcome of summary_step/3, with the working of Trial.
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
