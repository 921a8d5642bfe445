:- module(tacte_finding_kinds,
          [ finding_kind/4,
            gap_kinds/3,
            most_telling/2,
            kind_confidence/2
          ]).

/** <module> The kinds of finding whose precision is measured apart */

:- use_module(alignment).
:- use_module('../proof').
:- use_module('../meaning').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../../../ontology/factuality').
:- use_module(findings).
:- use_module(trained).

%!  finding_kind(+Text, +Hyp, +Finding, -Kind) is det.
%   Kind is proved(Label), assumed(Label) for a proof with assumptions, or the most telling gap.
finding_kind(Text, Hyp, finding(Label, Reason, Proof), Kind) :-
    (   Label \== unknown
    ->  (   proof_assumptions(Proof, [])
        ->  Kind = proved(Label)
        ;   Kind = assumed(Label)
        )
    ;   memberchk(Reason, [inconsistent, limit, unsafe])
    ->  Kind = Reason
    ;   gap_kinds(Text, Hyp, Kinds),
        leading_kind(Kinds, Kind)
    ).

%!  kind_confidence(+Kind, -Confidence) is det.
%   How often a finding of this Kind was right in training.
kind_confidence(Kind, Confidence) :-
    (   latest(finding_confidence(Kind, Measured))
    ->  Confidence = Measured
    ;   Confidence = 0.5
    ).

%!  most_telling(+Gaps, -Kind) is det.
%   The kind of gap that says the most, among Gaps.
most_telling(Gaps, Kind) :-
    findall(Own, ( member(Gap, Gaps), gap_kind(Gap, Own) ), Kinds),
    leading_kind(Kinds, Kind).

leading_kind(Kinds, Kind) :-
    (   telling(Kind),
        memberchk(Kind, Kinds)
    ->  true
    ;   Kind = predicate
    ).

telling(Kind) :-
    member(Kind, [time(other), mismatch(time), mismatch(_), polarity, factuality(_), time(absent),
                  tense, changed, missing(name), missing(number), missing(time), addition,
                  modifier, role]).

%!  gap_kinds(+Text, +Hyp, -Kinds) is det.
%   The set of gaps that the rules found, without their words.
gap_kinds(Text, Hyp, Kinds) :-
    memo(Hyp, kinds_of_gaps(Text, Hyp, Kinds)).

kinds_of_gaps(Text, Hyp, Kinds) :-
    finding_gaps(Text, Hyp, Gaps),
    findall(Kind, ( member(Gap, Gaps), gap_kind(Gap, Kind) ), Found),
    findall(addition, only_adds(Text, Hyp), All, Found),
    sort(All, Kinds).

gap_kind(missing(What, _), missing(What)) :- !.
gap_kind(mismatch(What, _, _), Kind) :- !, member(Kind, [mismatch(What), changed]).
gap_kind(time(Near), time(How)) :-
    !,
    (   part(Near, time, _) -> How = other ; How = absent ).
gap_kind(Gap, factuality(How)) :-
    ( Gap = factuality(Operator, _) ; Gap = unsafe(scope(Operator, _)) ),
    !,
    (   Operator = if(_) -> How = conditional
    ;   Operator = modal(Class), latest(modal_mode(Class, Mode)) -> How = Mode
    ;   compound(Operator), arg(1, Operator, Mode), atom(Mode), Mode \== claimed, Mode \== generic
    ->  How = Mode
    ;   How = unclear
    ).
gap_kind(word(_, _), role) :- !.
gap_kind(Gap, modifier) :- ( Gap = unlisted(_, _) ; Gap = unsafe(_) ), !.
gap_kind(Gap, Kind) :- functor(Gap, Kind, _).

% The hypothesis repeats the whole text and says more, so no paraphrase can account for the rest.
only_adds(Text, Hyp) :-
    \+ word_only_in(Text, Hyp),
    word_only_in(Hyp, Text).

word_only_in(Doc, Other) :-
    word_in(Doc, Word),
    content_word(Word, _, Lemma),
    \+ lemma_in(Other, Lemma, _),
    !.
