:- module(tacte_correcting, [plain_correction/3, correction/3, overlooked/3]).

/** <module> Finding the source's value for a wrong detail of a summary

The rules rank the rivals, and the model reads the claim with each in the place of its own value.
Cases and trials are those of summary_trials.pl, and Plain is the trial of the claim as it stands.
*/

:- use_module('../text').
:- use_module(detail_mentions).
:- use_module(loose_sums).
:- use_module(rivals).
:- use_module(summary_trials).
:- use_module(workings).

most_corrections(4).

%!  plain_correction(+Case, +Plain, -Trial) is nondet.
%   The model denies the claim, and accepts it with a rival that fits better.
plain_correction(Case, trial(_, _, _, [_, Denied|_]), Trial) :-
    Denied > 0.6,
    corrections(Case, 0.05, Choices),
    limit(2, member(_-Choice, Choices)),
    rival_trial(Case, Choice, Trial),
    entailed(Trial, Share), Share >= 0.85.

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

%!  correction(+Case, +Plain, -Trial) is semidet.
%   The rival that the model is surest of wins. Failing that, one that fits better than the claimed
%   value wins if it ends the model's objection.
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

%!  overlooked(+Case, +Plain, -Trial) is semidet.
%   The model overlooks a value that the evidence lacks, or has for something else.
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
