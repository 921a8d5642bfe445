:- module(tacte_negation,
          [negator/2, own_polarity/2, coordinator/2, joined/2, has_subject/1]).

/** <module> Negation inside one clause */

:- use_module('../../text').
:- use_module('../grammar').
:- use_module('../time/mentions').
:- use_module('../verb_groups').
:- use_module('../../../../ontology/clause_words').
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/licences', [on_terms/2]).

%!  negator(+Word, -Negator) is nondet.
%   Negator negates Word in its own clause: "not", "never", "nor", or "no", "nobody" or "neither"
%   on an argument. A conjunct after "or" shares the negation of the first.
negator(Word, Negator) :-
    group_negator(Word, Negator).
negator(Word, Negator) :-
    edge(Word, Relation, Argument),
    argument_relation(Relation),
    \+ ( dep(Upper, xcomp, Word), edge(Upper, _, Argument) ),
    negative_phrase(Argument, Negator),
    \+ ( descendant(Argument, Word), Argument \== Word ).     % "no man playing" denies no playing
negator(Word, Negator) :-
    dep(Word, det, Negator),
    negative_determiner(Negator).
negator(Word, Negator) :-
    denies_an_article(Word, Negator).
negator(Word, Negator) :-
    verb_group(Word, _, _, _, _),
    negative_phrase(Word, Word),
    Negator = Word.
negator(Word, Negator) :-
    dep(Word, cc, Negator),
    lemma(Negator, Lemma),
    coordinator_use(Lemma, neither),
    \+ group_negator(Word, Negator),
    verb_group(Word, _, _, _, _).
negator(Word, Negator) :-
    shares_group_with(Word, First),
    joined(Word, either),
    group_negator(First, Negator).

argument_relation(nsubj).
argument_relation(nsubj_pass).
argument_relation(obj).
argument_relation(iobj).
argument_relation(obl_agent).
argument_relation(advmod).

negative_phrase(Head, Head) :-
    lower(Head, Form),
    negative_word(Form),
    \+ determiner_only(Form),
    \+ group_negator(_, Head),
    \+ pos(Head, propn).
negative_phrase(Head, Determiner) :-
    dep(Head, Relation, Determiner),
    memberchk(Relation, [det, cc_preconj]),
    negative_determiner(Determiner).
negative_phrase(Head, Not) :-
    denies_an_article(Head, Not).

% "Not a single ticket", "not one of them"
denies_an_article(Noun, Not) :-
    (   dep(Noun, det, Article), lemma(Article, Form), instance_determiner(Form)
    ;   dep(Noun, advmod, Not), word_is(Noun, one), Article = Noun
    ),
    Not is Article-1, sentence_of(Noun, Not), lemma(Not, Lemma), clause_negator(Lemma),
    \+ group_negator(_, Not), \+ dep(Noun, cop, _).

% "No fewer than ten" is a bound, and "No Doubt" a name.
negative_determiner(Word) :-
    lower(Word, Form),
    negative_word(Form),
    \+ bound(Word),
    \+ ( named(Word, Last, _), Last > Word ).

bound(Word) :-
    Than is Word+2,
    lemma(Than, Lemma),
    comparison_marker(Lemma).

shares_group_with(Word, First) :-
    dep(First, conj, Word),
    \+ has_subject(Word),
    \+ ( dep(Word, Relation, Helper),
         memberchk(Relation, [aux, aux_pass, cop]),
         tag(Helper, Tag),
         memberchk(Tag, ['MD', 'VBD', 'VBZ', 'VBP'])
       ),
    \+ ( tag(Word, Tag), memberchk(Tag, ['VBD', 'VBZ']), \+ joined(Word, either) ).

%!  has_subject(+Word) is semidet.
%   Word has a subject of its own in the basic tree.
has_subject(Word) :-
    dep(Word, Relation, _),
    memberchk(Relation, [nsubj, nsubj_pass, csubj, csubj_pass, expl]),
    !.

%!  coordinator(+Conjunct, ?Lemma) is semidet.
%   Lemma joins a later conjunct to those before it: its own, or the next in the list.
coordinator(Conjunct, Lemma) :-
    dep(First, conj, Conjunct),
    dep(First, conj, Later),
    Later >= Conjunct,
    dep(Later, cc, Word),
    !,
    lemma(Word, Lemma).

%!  joined(+Conjunct, +Use) is semidet.
%   The coordinator of Conjunct has this coordinator_use/2, or marks a `contrast` or a `comparison`.
joined(Conjunct, Use) :-
    coordinator(Conjunct, Lemma),
    (   Use == contrast
    ->  contrast_word(Lemma)
    ;   Use == comparison
    ->  comparison_marker(Lemma)
    ;   coordinator_use(Lemma, Use)
    ),
    !.

%!  own_polarity(+Word, -Polarity) is det.
%   Polarity is pos or neg by Word's own clause, or `open` when the scope of a negation is in
%   doubt: "not all came", "did not sing and dance", "nobody did not come".
own_polarity(Word, Polarity) :-
    sentence_of(Word, Sentence),
    (   memo(Sentence, has_negation(Sentence)) -> by_negators(Word, Polarity) ; Polarity = pos ).

has_negation(First) :-
    sentence(_, First, Last), between(First, Last, Word), lower(Word, Form), lemma(Word, Lemma),
    (   group_negator(Word, _) ; negative_word(Form) ; clause_negator(Lemma) ; zero_word(Lemma)
    ;   coordinator_use(Lemma, neither)
    ),
    !.

by_negators(Word, Polarity) :-
    findall(Negator, negator(Word, Negator), Found),
    sort(Found, Negators),
    (   stray_negation(Word, Negators)
    ->  Polarity = open
    ;   Negators == []
    ->  Polarity = pos
    ;   Negators = [_], \+ narrowed_negation(Word)
    ->  Polarity = neg
    ;   Polarity = open
    ).

stray_negation(Word, _) :-
    shares_group_with(Word, First),
    group_negator(First, _),
    \+ group_negator(Word, _),
    \+ ( member(Use, [either, neither, contrast]), joined(Word, Use) ).
stray_negation(Word, Negators) :-
    edge(Word, Relation, Child),
    phrase_relation(Relation),
    \+ ( dep(Upper, xcomp, Word), edge(Upper, _, Child) ),
    \+ ( Relation == obl, ( marked(Child, aside) ; free_of(Child) ) ),
    \+ descendant(Child, Word),
    phrase_word(Child, Stray),
    lemma(Stray, Lemma),
    (   clause_negator(Lemma)
    ->  \+ additive(Stray),
        \+ corrects_time(Stray),
        \+ bound(Stray)
    ;   zero_word(Lemma)
    ->  dep(_, nummod, Stray),
        Relation \== obl
    ;   negative_determiner(Stray),
        \+ ( determiner_only(Lemma), Next is Stray+1, ( form(Next, '.') ; pos(Next, num) ) )
    ),
    \+ ( member(Negator, Negators), ( Stray == Negator ; dep(Negator, _, Stray) ) ).

% "At no extra cost"
free_of(Word) :- lemma(Word, Noun), marker(Word, Preposition), on_terms(Preposition, Noun).

phrase_relation(Relation) :- argument_relation(Relation).
phrase_relation(obl).
phrase_relation(obl_tmod).
phrase_relation(det).
phrase_relation(dep).

phrase_word(Head, Head).
phrase_word(Head, Word) :-
    dep(Head, Relation, Child),
    memberchk(Relation, [det, det_predet, advmod, amod, nummod, nmod_poss, cc_preconj, case, conj]),
    \+ ( Relation == amod, Child > Head ),              % "the budget, never generous, was cut"
    phrase_word(Child, Word).

% "In 1951, not 1950"
corrects_time(Not) :-
    Before is Not-1,
    ( form(Before, ',') ; pos(Before, cconj) ),
    Next is Not+1,
    (   pos(Next, adp) -> Time is Next+1 ; Time = Next ),
    time_at(Time, _),
    !.

additive(Not) :-
    Next is Not+1,
    lemma(Next, Lemma),
    additive_word(Lemma).

% The negation has an exception, or may deny only the reason, or only that both things were done.
narrowed_negation(Word) :-
    negator(Word, Negator),
    (   Phrase = Negator
    ;   dep(Phrase, det, Negator)
    ;   Phrase = Word
    ),
    dep(Phrase, Relation, Exception),
    memberchk(Relation, [nmod, obl, cc, conj, amod]),
    (   marked(Exception, exception)
    ;   Phrase \== Word,
        ( lemma(Exception, Lemma), contrast_word(Lemma) ; joined(Exception, contrast) )
    ).
narrowed_negation(Word) :-
    group_negator(Word, _),
    dep(Word, Relation, Child),
    Child > Word,
    (   Relation == conj
    ->  (   shares_group_with(Child, Word),
            \+ group_negator(Child, _),
            joined(Child, both)
        ;   marked(Child, reason)
        )
    ;   Relation == advcl,
        marked(Child, reason),
        dep(Child, conj, Other),
        joined(Other, contrast)
    ).
