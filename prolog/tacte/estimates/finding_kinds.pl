:- module(tacte_finding_kinds,
          [ finding_kind/4,
            gap_kinds/3,
            most_telling/2,
            kind_confidence/2
          ]).

/** <module> The kinds of finding whose precision is measured apart */

:- use_module('../proof').
:- use_module('../reasoning/gaps').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module(trained).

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
    ;   gap_kinds(Text, Hyp, Gaps),
        most_telling(Gaps, Kind)
    ).

%!  kind_confidence(+Kind, -Confidence) is det.
%   How often a finding of this Kind was right in training.
kind_confidence(Kind, Confidence) :-
    (   latest(finding_confidence(Kind, Measured))
    ->  Confidence = Measured
    ;   Confidence = 0.5
    ).

%!  most_telling(+Gaps, -Kind) is det.
%   The kind of gap that says the most, among Gaps or their kinds.
most_telling(Gaps, Kind) :-
    (   telling(Kind),
        member(Gap, Gaps),
        gap_kind(Gap, Kind)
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

gap_kind(Gap, Kind) :-
    (   compound(Gap), functor(Gap, Name, _), memberchk(Name, [missing, mismatch])
    ->  arg(1, Gap, What), Kind =.. [Name, What]
    ;   functor(Gap, Kind, _)
    ).
