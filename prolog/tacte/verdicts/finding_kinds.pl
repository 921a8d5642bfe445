:- module(tacte_finding_kinds,
          [ finding_kind/4,
            takes_step/2,
            gap_kinds/3,
            kind_confidence/2
          ]).

/** <module> The kinds of finding whose precision is measured apart */

:- use_module(alignment).
:- use_module('../proof').
:- use_module('../meaning').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../../../ontology/caution_words').
:- use_module('../../../ontology/factuality').
:- use_module(findings).
:- use_module(shared_words).
:- use_module(trained).

%!  finding_kind(+Text, +Hyp, +Finding, -Kind) is det.
%   Kind is proved(Label, Route), assumed(Label, Assumption), or the most telling gap.
finding_kind(Text, Hyp, finding(Label, Reason, Proof), Kind) :-
    (   Label \== unknown
    ->  (   proof_assumptions(Proof, [])
        ->  proof_route(Proof, Route),
            Kind = proved(Label, Route)
        ;   proof_assumptions(Proof, Assumptions),
            findall(Name, ( member(Assumption, Assumptions), functor(Assumption, Name, _) ), Names),
            ( sort(Names, [Only]) -> true ; Only = several ),
            Kind = assumed(Label, Only)
        )
    ;   memberchk(Reason, [inconsistent, limit, unsafe]), \+ only_hedged(Proof)
    ->  Kind = Reason
    ;   gap_kinds(Text, Hyp, Kinds),
        leading_kind(Kinds, Kind)
    ).

% Readers accept what "is estimated" or "is believed", though no proof may.
only_hedged(Proof) :-
    findall(Why, member(step(lacks(_, unsafe(Why)), _, _), Proof), [scope(Operator, Near)]),
    arg(1, Operator, claimed),
    ref(Near, e(Word)), integer(Word),
    has_lemma(hedging_verb, Word, Verb), descendant(Verb, Word),
    \+ has_lemma(doubting_word, Word, _),
    \+ ( dep(Verb, nsubj, Subject), pos(Subject, Pos), Pos \== propn ),
    sentence_of(Word, Sentence), sentence(_, Sentence, Last), Next is Last+1, \+ form(Next, _).

doubting_word(Lemma) :-
    ( contrast_word(Lemma) ; discrediting_word(Lemma) ; retracting_word(Lemma) ).

% The least direct kind of step that a proof takes.
proof_route(Proof, Route) :-
    (   member(Route, [trusted, worked_out, applied, recast, reworded, restated, believed,
                       repeated]),
        takes_step(Proof, Route)
    ->  true
    ;   Route = direct
    ).

%!  takes_step(+Proof, +Name) is semidet.
%   Some step of Proof has a goal of this Name.
takes_step(Proof, Name) :-
    member(step(Goal, _, Inner), Proof),
    ( functor(Goal, Name, _) ; takes_step(Inner, Name) ),
    !.

%!  kind_confidence(+Kind, -Confidence) is det.
%   How often a finding of this Kind was right in training. A kind of proof that was seldom met has
%   the figure of all its like, and a user's figures come before the shipped ones.
kind_confidence(Kind, Confidence) :-
    findall(Each, ( Each = Kind ; general_kind(Kind, Each) ), Kinds),
    (   member(Own, Kinds), added_fact(finding_confidence(Own, _)),
        latest(finding_confidence(Own, Measured))
    ->  Confidence = Measured
    ;   member(Shipped, Kinds), latest(finding_confidence(Shipped, Measured))
    ->  Confidence = Measured
    ;   Confidence = 0.5
    ).

%!  general_kind(+Kind, -General) is semidet.
%   Kind, without what tells it from others of its label.
general_kind(Kind, General) :-
    Kind =.. [Name, Label, _],
    General =.. [Name, Label].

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
    ( Gap = factuality(Operator, _) ; Gap = unsafe(scope(Operator, _))
    ; Gap = doubt(scope(Operator, _)) ),
    !,
    (   Operator = if(_) -> How = conditional
    ;   Operator = modal(Class), latest(modal_mode(Class, Mode)) -> How = Mode
    ;   compound(Operator), arg(1, Operator, Mode), atom(Mode), Mode \== claimed, Mode \== generic
    ->  How = Mode
    ;   How = unclear
    ).
gap_kind(word(_, _), role) :- !.
gap_kind(Gap, modifier) :- ( Gap = unlisted(_, _) ; Gap = unsafe(_) ; Gap = doubt(_) ), !.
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
