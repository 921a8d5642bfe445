:- module(tacte_finding_kinds,
          [ finding_kind/4,
            gap_kinds/3
          ]).

/** <module> The kinds of finding whose precision is measured apart */

:- use_module('../proof').
:- use_module('../reasoning/gaps').
:- use_module('../text').

%!  finding_kind(+Text, +Hyp, +Finding, -Kind) is det.
%   Kind is proved(Label), assumed(Label) for a proof with assumptions, or the most telling gap.
finding_kind(Text, Hyp, finding(Label, Reason, Proof), Kind) :-
    (   Label \== unknown
    ->  (   proof_assumptions(Proof, [])
        ->  Kind = proved(Label)
        ;   Kind = assumed(Label)
        )
    ;   memberchk(Reason, [inconsistent, limit])
    ->  Kind = Reason
    ;   gap_kinds(Text, Hyp, Kinds),
        telling(Kind),
        memberchk(Kind, Kinds)
    ->  true
    ;   Kind = predicate
    ).

telling(Kind) :-
    member(Kind, [time, mismatch(time), mismatch(_), polarity, factuality, tense, changed,
                  missing(name), missing(number), missing(time), modifier, role]).

%!  gap_kinds(+Text, +Hyp, -Kinds) is det.
%   The set of gaps that the rules found, without their words.
gap_kinds(Text, Hyp, Kinds) :-
    memo(Hyp, kinds_of_gaps(Text, Hyp, Kinds)).

kinds_of_gaps(Text, Hyp, Kinds) :-
    findall(Kind, ( gap(Text, Hyp, Gap), gap_kind(Gap, Kind) ), All),
    sort(All, Kinds).

gap_kind(missing(What, _, _), missing(What)) :- !.
gap_kind(mismatch(What, _), mismatch(What)) :- !.
gap_kind(Gap, Kind) :- functor(Gap, Kind, _).
