:- module(tacte_negation, [negator/2, own_polarity/2, coordinator/2, has_subject/1]).

/** <module> Negation inside one clause */

:- use_module('../../text').
:- use_module('../time/mentions').
:- use_module('../verb_groups').
:- use_module('../../../../ontology/factuality').

%!  negator(+Word, -Negator) is nondet.
%   Negator negates Word in its own clause: "not", "never", "nor", or "no", "nobody" or "neither"
%   on an argument. A conjunct after "or" shares the negation of the first.
negator(Word, Negator) :-
    group_negator(Word, Negator).
negator(Word, Negator) :-
    edge(Word, Relation, Argument),
    argument_relation(Relation),
    \+ ( dep(Upper, xcomp, Word), edge(Upper, _, Argument) ),
    negative_phrase(Argument, Negator).
negator(Word, Negator) :-
    dep(Word, det, Negator),
    negative_determiner(Negator).
negator(Word, Negator) :-
    verb_group(Word, _, _, _, _),
    negative_phrase(Word, Word),
    Negator = Word.
negator(Word, Negator) :-
    dep(Word, cc, Negator),
    lemma(Negator, Lemma),
    memberchk(Lemma, [nor, neither]),
    \+ group_negator(Word, Negator),
    verb_group(Word, _, _, _, _).
negator(Word, Negator) :-
    shares_group_with(Word, First),
    coordinator(Word, or),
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
    Form \== no,
    \+ group_negator(_, Head),
    \+ pos(Head, propn).
negative_phrase(Head, Determiner) :-
    dep(Head, Relation, Determiner),
    memberchk(Relation, [det, cc_preconj]),
    negative_determiner(Determiner).

% "No fewer than ten" is a bound, and "No Doubt" a name.
negative_determiner(Word) :-
    lower(Word, Form),
    negative_word(Form),
    \+ bound(Word),
    \+ ( named(Word, Last, _), Last > Word ).

bound(Word) :-
    Than is Word+2,
    lemma(Than, than).

shares_group_with(Word, First) :-
    dep(First, conj, Word),
    \+ has_subject(Word),
    \+ ( dep(Word, Relation, Helper),
         memberchk(Relation, [aux, aux_pass, cop]),
         tag(Helper, Tag),
         memberchk(Tag, ['MD', 'VBD', 'VBZ', 'VBP'])
       ),
    \+ ( tag(Word, Tag), memberchk(Tag, ['VBD', 'VBZ']), \+ coordinator(Word, or) ).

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

%!  own_polarity(+Word, -Polarity) is det.
%   Polarity is pos or neg by Word's own clause, or `open` when the scope of a negation is in
%   doubt: "not all came", "did not sing and dance", "nobody did not come".
own_polarity(Word, Polarity) :-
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
    \+ ( coordinator(Word, Lemma), memberchk(Lemma, [or, nor, but]) ).
stray_negation(Word, Negators) :-
    edge(Word, Relation, Child),
    phrase_relation(Relation),
    \+ ( dep(Upper, xcomp, Word), edge(Upper, _, Child) ),
    \+ ( Relation == obl, marker(Child, Marker), memberchk(Marker, [with, for, despite, after]) ),
    phrase_word(Child, Stray),
    lemma(Stray, Lemma),
    (   memberchk(Lemma, [not, never])
    ->  \+ additive(Stray),
        \+ corrects_time(Stray),
        \+ bound(Stray)
    ;   memberchk(Lemma, [zero, '0'])
    ->  dep(_, nummod, Stray),
        Relation \== obl
    ;   negative_determiner(Stray),
        \+ ( Next is Stray+1, ( lemma(Next, '.') ; pos(Next, num) ), Lemma == no )
    ),
    \+ ( member(Negator, Negators), ( Stray == Negator ; dep(Negator, _, Stray) ) ).

phrase_relation(Relation) :- argument_relation(Relation).
phrase_relation(obl).
phrase_relation(obl_tmod).
phrase_relation(det).
phrase_relation(dep).

phrase_word(Head, Head).
phrase_word(Head, Word) :-
    dep(Head, Relation, Child),
    memberchk(Relation, [det, det_predet, advmod, amod, nummod, nmod_poss, cc_preconj, case, conj]),
    phrase_word(Child, Word).

% "In 1951, not 1950"
corrects_time(Not) :-
    Before is Not-1,
    ( form(Before, ',') ; lower(Before, and) ),
    Next is Not+1,
    (   pos(Next, adp) -> Time is Next+1 ; Time = Next ),
    time_at(Time, _),
    !.

additive(Not) :-
    Next is Not+1,
    lemma(Next, Lemma),
    memberchk(Lemma, [only, just, merely, least, surprisingly, long]).

% The negation has an exception, or may deny only the reason, or only that both things were done.
narrowed_negation(Word) :-
    negator(Word, Negator),
    (   Phrase = Negator
    ;   dep(Phrase, det, Negator)
    ;   Phrase = Word
    ),
    dep(Phrase, Relation, Exception),
    memberchk(Relation, [nmod, obl, cc, conj, amod]),
    (   marker(Exception, Marker),
        memberchk(Marker, [but, except, except_for, save, besides, other_than, apart_from])
    ;   Phrase \== Word,
        ( lemma(Exception, but) ; coordinator(Exception, but) )
    ).
narrowed_negation(Word) :-
    group_negator(Word, _),
    dep(Word, Relation, Child),
    Child > Word,
    (   Relation == conj
    ->  (   shares_group_with(Child, Word),
            \+ group_negator(Child, _),
            coordinator(Child, and)
        ;   marker(Child, because)
        )
    ;   Relation == advcl,
        marker(Child, because),
        dep(Child, conj, Other),
        coordinator(Other, but)
    ).
