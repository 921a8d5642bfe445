:- module(tacte_doubts, [belief_licence/2, discredited/1, doubted_turn/2, doubtful/1]).
:- use_module('../discourse/second_thoughts').
:- reexport('../discourse/corrections', [disowned/1]).

/** <module> Whether a source is believed

It is believed when a neutral word reports it, it has no interest in the matter, and the text
nowhere disputes it.
*/

:- use_module('../../proof').
:- use_module('../../text').
:- use_module('../discourse/corrections').
:- use_module('../discourse/links').
:- use_module('../verb_groups').
:- use_module(frames).
:- use_module(negation).
:- use_module('../../../../ontology/clause_words').
:- use_module('../../../../ontology/discourse').
:- use_module('../../../../ontology/factuality').

%!  belief_licence(+Report, -Fact) is semidet.
%   The editable Fact, with its module, licenses believing the Report of attributed(Report, _): a
%   reporting verb, the first word of "according to", or the name over a speaker's turn.
belief_licence(Report, Fact) :-
    (   block_of(Report, Label),
        block_under(_, Role, Label, _),
        reporting_label(Role)
    ->  Fact = tacte_discourse_words:reporting_label(Role)
    ;   source_phrase(Report, Source)
    ->  marker(Source, Marker),
        Fact = tacte_clause_words:marker_use(Marker, source)
    ;   (   dep(Report, Relation, Word), frame(Relation, Report, Word, Frame)
        ;   Frame = that
        ),
        effect(Report, Frame, reports, Row)
    ->  Fact = tacte_event_vocabulary:Row
    ),
    \+ discredited(Report).

tacte_proof:phrasing(reporting_label(_), ["a speaker's turn reports what the speaker says"]).
tacte_proof:phrasing(marker_use(Marker, source), ["\"", Marker, "\" reports what a source says"]).

source_phrase(Report, Source) :-
    dep(Source, case, Report),
    marked(Source, source).

%!  discredited(+Report) is semidet.
%   The text casts doubt on the report or verdict that the word Report names, or on its source.
discredited(Report) :-
    memo(Report, once(doubt_on(Report))).

doubt_on(Report) :-
    discrediting_modifier(Report).
doubt_on(Report) :-
    source(Report, Source),
    doubtful(Source).
doubt_on(Report) :-
    ( Governor = Report ; dep(Report, xcomp, Governor) ),
    dep(Governor, obl, Noun),
    word_of_class(unreliable_circumstance, Noun).
doubt_on(Report) :-
    word_of_class(hearsay_verb, Report),
    dep(Report, nsubj_pass, _),
    \+ dep(Report, obl_agent, _).
doubt_on(Report) :-                     % "lied when he said", "lied and said"
    dep(Host, Relation, Report),
    memberchk(Relation, [advcl, conj]),
    ( word_of_class(retracting_word, Host) ; word_of_class(deceiving_verb, Host) ),
    \+ negator(Host, _).
doubt_on(Report) :-
    word_of_class(verdict_word, Report),
    cleared(Report).
doubt_on(Report) :-
    reported(Report, Clause),
    ( source(Report, Found) -> Source = Found ; Source = none ),
    (   disputed(Source, Clause)
    ;   \+ word_of_class(admitting_verb, Report), \+ borne_out(Clause),
        (   dep(Report, obl, Medium), \+ marked(Medium, topic),
            word_of_class(self_promotion, Medium)
        ;   Source \== none, interested(Source, Clause)
        )
    ).

source(Report, Source) :-
    (   source_phrase(Report, Source)
    ;   dep(Report, obl_agent, Source)
    ;   \+ verb_group(Report, _, _, passive, _),
        subject_of(Report, Source)
    ).

reported(Report, Clause) :-
    (   source_phrase(Report, Source)
    ->  dep(Clause, _, Source)
    ;   dep(Report, Relation, Clause),
        frame(Relation, Report, Clause, Frame),
        effect(Report, Frame, reports, _)
    *-> true
    ;   effect(Report, that, reports, _),
        ( dep(Clause, _, Report), comment_clause(Clause, Report) -> true ; Clause = Report )
    ).

%!  doubted_turn(+Speaker, +Root) is semidet.
%   What Speaker says in the sentence of Root is only claimed.
doubted_turn(Speaker, Root) :-
    ( doubtful(Speaker) ; interested(Speaker, Root) ; disputed(Speaker, Root) ),
    !.

%!  doubtful(+Source) is semidet.
%   What Source says is only claimed. "Some historians" and "one version" imply that others differ.
doubtful(Source) :-
    (   word_of_class(doubtful_source, Source)
    ;   discrediting_modifier(Source)
    ;   dep(Source, Relation, Modifier),
        memberchk(Relation, [det, amod, nummod]),
        lower(Modifier, Form),
        ( partial_determiner(Form) ; rival_modifier(Form), word_of_class(account_noun, Source) )
    ),
    !.

discrediting_modifier(Word) :-
    dep(Word, Relation, Modifier),
    memberchk(Relation, [advmod, amod, compound, nmod_poss]),
    lower(Modifier, Form),
    discrediting_word(Form).

% Interest

interested(Source, Clause) :-
    (   description(Source, Word),
        ( lemma(Word, Noun) ; lower(Word, Noun) ),
        ( interested_party(Noun) ; self_promotion(Noun) )
    ;   dep(Source, nmod_poss, _), word_of_class(advocate_noun, Source)
    ;   dep(Source, acl_relcl, Stake), word_of_class(stake_verb, Stake), dep(Stake, obj, _)
    ;   ( Said = Clause ; dep(Clause, conj, Said) ),
        subject_of(Said, Subject),
        (   speaks_of_own(Source, Subject), ( self_serving(Said) ; under_accusation(Source) )
        ;   description(Source, Maker), word_of_class(maker_noun, Maker), self_serving(Said)
        )
    ),
    !.

% The source, what it is said to be, and whom it speaks for.
description(Source, Source).
description(Source, Word) :-
    (   dep(Source, Relation, Word),
        (   memberchk(Relation, [appos, nmod_poss, nmod])
        ;   Relation == compound, \+ pos(Word, propn)
        )
    ;   dep(Word, appos, Source)
    ).

speaks_of_own(Source, Subject) :-
    ( Word = Subject ; dep(Subject, nmod_poss, Word) ),
    lower(Word, Form),
    (   neuter_pronoun(Form)
    ->  \+ authority(Source)
    ;   tag(Word, Tag), memberchk(Tag, ['PRP', 'PRP$'])
    ->  ( first_person(Form) -> true ; \+ names_a_turn(Source) )
    ;   description(Source, Own), lemma(Own, Lemma), lemma(Word, Lemma)
    ->  true
    ;   word_of_class(goods_noun, Word),
        \+ authority(Source)
    ).

names_a_turn(Word) :-
    block_of(Word, Block),
    block(Block, _, label).

authority(Source) :-
    description(Source, Word),
    word_of_class(authority_noun, Word).

self_serving(Clause) :-
    predicate_word(Clause, Word),
    (   negator(Clause, _)
    ->  ( word_of_class(wrongdoing_word, Word) ; word_of_class(harm_word, Word) )
    ;   word_of_class(merit_word, Word)
    ;   lower(Word, Form), merit_word(Form)
    ).

predicate_word(Word, Word).
predicate_word(Head, Word) :-
    dep(Head, Relation, Child),
    memberchk(Relation, [obj, xcomp, obl, amod, advmod, compound]),
    predicate_word(Child, Word).

under_accusation(Source) :-
    (   pronoun(Source)
    ->  ( sentence_of(Source, Sentence) ; previous_sentence(Source, Sentence) ),
        Key = in(Sentence)
    ;   lemma(Source, Key)
    ),
    indexed(accused_key, Source, Key, _).

accused_key(Verb, Key) :-
    pos(Verb, verb),
    word_of_class(accusing_word, Verb),
    (   edge(Verb, Relation, Accused), memberchk(Relation, [obj, nsubj_pass])
    ;   dep(Accused, Relation, Verb), memberchk(Relation, [acl, acl_relcl, amod])
    ),
    ( lemma(Accused, Key) ; sentence_of(Verb, Sentence), Key = in(Sentence) ).
