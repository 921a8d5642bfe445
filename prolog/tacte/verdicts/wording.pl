:- module(tacte_wording_step, [wording_step/4]).

/** <module> The wording step

The rules compare values, and the model only says whether two wordings agree. A hypothesis about a
deadline has the time worked out. One about an order or a comparison has a value sought for each of
its sides, or each ranked against a third. A rule in the text has its condition tested apart. Any
other gets the swap test.
*/

:- use_module(cautions).
:- use_module(conditions).
:- use_module(converses).
:- use_module(judging).
:- use_module(ranking).
:- use_module(sides).
:- use_module(swaps).
:- use_module(timeliness).
:- use_module(trials).

%!  wording_step(+Text, +Sentences, +Hyp, -Outcome) is det.
%   Outcome is wording(Found, Score, Proof), wants(Question) as in judging.pl, or `none` when the
%   model cannot read Hyp. Found is settled(Label, Kind) when the rules' comparison decides,
%   cautioned(Kind) when they know that the model's label is not safe, and else `open`.
%   Score is the model's for the hypothesis, with the values that fill its slots.
wording_step(Text, Sentences, Hyp, Outcome) :-
    (   with_judge(worded(case(Text, Sentences, Hyp)), Found)
    ->  Outcome = Found
    ;   Outcome = none
    ).

worded(Case, Wording) :- deadline_test(Case, Wording).
worded(Case, Wording) :- two_sides(Case, Wording).
worded(Case, Wording) :- through_a_third(Case, Wording).
worded(Case, Wording) :- threshold_test(Case, Wording).
worded(Case, Wording) :-
    swap_test(Case, Swapped),
    (   (   misread_rule(Case, Swapped, Checked) ; unmet_condition(Case, Swapped, Checked)
        ;   unmirrored(Case, Swapped, Checked)
        )
    ->  Wording = Checked
    ;   cautioned(Case, Swapped, Checked)
    ->  Wording = Checked
    ;   Wording = Swapped
    ).

% The model's label gives way to what the rules know against it.
cautioned(Case, wording(Found, Score, Steps), wording(cautioned(Kind), Score, Proof)) :-
    (   Found = settled(Label, Swap), Swap \== details
    ->  true
    ;   likeliest_label(trial(_, Score), Label)
    ),
    Label \== unknown,
    caution(Case, Label, Kind, Reason),
    \+ ( Kind == doer, Found = settled(contradiction, _) ),        % the swap has found the doer
    !,
    Proof = [step(Reason, asserted, [])|Steps].
