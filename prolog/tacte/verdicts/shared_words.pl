:- module(tacte_shared_words,
          [ counterparts/3,
            in_each/4,
            echoed/2,
            claim_root/2,
            party/3,
            conjuncts/2,
            definite/1,
            case_word/2,
            after_by/1,
            has_lemma/3,
            negating_word/1,
            told_as_fact/2
          ]).

/** <module> The words that a hypothesis shares with its evidence, and where they stand

A case is case(Text, Sentences, Hyp). The counterparts of a word of the hypothesis are the words of
the Sentences that have its lemma.
*/

:- use_module('../../../ontology/caution_words').
:- use_module('../../../ontology/detail_words').
:- use_module('../../../ontology/function_words').
:- use_module('../reader/factuality/factuality').
:- use_module('../text').
:- use_module(alignment).

:- meta_predicate in_each(+, +, 2, -), has_lemma(1, +, -).

% Past so many, a word is too common to be traced.
most_counterparts(6).

%!  counterparts(+Case, +Own, -Words) is det.
%   The counterparts of the word Own, or [] if there are too many.
counterparts(case(Text, Sentences, _), Own, Words) :-
    findall(Key, ( lemma(Own, Key) ; lower(Own, Key) ), Found), sort(Found, Keys),
    most_counterparts(Most),
    Over is Most+1,
    findall(Word,
            limit(Over, ( member(Key, Keys), lemma_in(Text, Key, Word),
                          sentence_of(Word, Sentence), memberchk(Sentence, Sentences) )),
            All),
    ( length(All, Over) -> Words = [] ; sort(All, Words) ).

%!  in_each(+Case, +Own, :Test, -Finding) is semidet.
%   Own has counterparts, and call(Test, Word, _) holds of each. Finding is that of the first.
in_each(Case, Own, Test, Finding) :-
    counterparts(Case, Own, [First|Others]),
    once(call(Test, First, Finding)),
    forall(member(Word, Others), call(Test, Word, _)).

%!  echoed(+Doc, +Word) is semidet.
%   Doc, which is short, has Word in some form.
echoed(Doc, Word) :-
    lemma(Word, Lemma),
    stem(Lemma, Stem),
    memo(Doc, stems_of(Doc, Stems)),
    ord_memberchk(Stem, Stems).

stems_of(Doc, Stems) :-
    findall(Stem, ( word_in(Doc, Word), lemma(Word, Lemma), stem(Lemma, Stem) ), All),
    sort(All, Stems).

%!  claim_root(+Case, -Root) is semidet.
%   Root is the predicate of a hypothesis of one sentence.
claim_root(case(_, _, Hyp), Root) :-
    findall(Sentence, sentence(Hyp, Sentence, _), [Only]),
    root(Only, Root).

%!  party(+Verb, ?Role, -Word) is nondet.
%   Word is the `subject` of Verb, as it is written, or an `object` with or without a preposition.
party(Verb, Role, Word) :-
    edge(Verb, Relation, Word),
    (   memberchk(Relation, [nsubj, nsubj_pass])
    ->  Role = subject
    ;   memberchk(Relation, [obj, iobj, obl, obl_tmod, obl_npmod]),
        Role = object
    ).

%!  conjuncts(+Word, -Words) is semidet.
%   Word is one of these coordinated Words.
conjuncts(Word, [First|Others]) :-
    ( dep(Head, conj, Word) -> First = Head ; First = Word ),
    findall(Other, dep(First, conj, Other), Found),
    msort(Found, Others),
    Others \== [].

%!  definite(+Noun) is semidet.
%   Noun has an owner or a definite determiner.
definite(Noun) :-
    (   dep(Noun, nmod_poss, _)
    ;   dep(Noun, det, Article), lemma(Article, Lemma), determiner_kind(Lemma, definite)
    ),
    !.

%!  case_word(+Word, -Preposition) is nondet.
%   The lemma of a preposition or a conjunction that introduces Word.
case_word(Word, Preposition) :-
    member(Relation, [case, mark]),
    dep(Word, Relation, Marker),
    lemma(Marker, Preposition).

%!  after_by(+Word) is semidet.
%   Word has the preposition that may name a doer.
after_by(Word) :- once(( case_word(Word, Preposition), doer_marker(Preposition) )).

%!  has_lemma(:Class, +Span, -Word) is nondet.
%   Word has a lemma of Class. Span is First-Last, or any word, which stands for its sentence.
has_lemma(Class, Span, Word) :-
    (   Span = First-Last
    ->  true
    ;   sentence_of(Span, First), sentence(_, First, Last)
    ),
    between(First, Last, Word),
    lemma(Word, Lemma),
    once(call(Class, Lemma)).

%!  negating_word(+Lemma) is semidet.
%   It rules something out, and not by speaking of all.
negating_word(Lemma) :- excluding_word(Lemma), \+ determiner(Lemma, every).

%!  told_as_fact(+Word, ?Polarity) is semidet.
%   The text, or a source that it cites, says that Word happened or did not.
told_as_fact(Word, Polarity) :-
    factuality(Word, Polarity, Mode),
    ( Mode == fact -> true ; Mode = attributed(_, fact) ).
