:- module(tacte_scenes, [scene/2]).

/** <module> Where a harm was done, when only the mishap that did it has a place */

:- use_module('../text').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/preconditions').
:- use_module('../../../ontology/rewording_words').
:- use_module(discourse/links, [previous_sentence/2]).
:- use_module(factuality/factuality).
:- use_module(factuality/modes).
:- use_module(grammar).
:- use_module(mentions/names).
:- use_module(mentions/place_mentions).
:- use_module(phrases).
:- use_module(ties/ties, [stated_occasions/2]).

%!  scene(+Verb, -Place) is nondet.
%   The harm_verb/2 at Verb names no place, and the name Place is that of the same incident: "A bomb
%   exploded in Lyon, killing a guard".
scene(Verb, Place) :-
    pos(Verb, verb), word_key(Verb, Key), harm_verb(Key, _),
    \+ site_of(Verb, _), \+ told_apart(Verb),
    once(( tells_of_mishap(Verb, Mishap), word_key(Mishap, Cause), mishap_verb(Cause),
           factuality(Mishap, pos, Mode), actual(Mode), site_of(Mishap, _) )),
    site_of(Mishap, Place).

% A cause of its own, or a word such as "another", keeps two incidents apart.
told_apart(Verb) :-                     % "died of cancer" has a cause of its own
    dep(Verb, obl, Cause), marked_by(Cause, case, before_cause),
    !.
told_apart(Verb) :-
    sentence_of(Verb, First), sentence(_, First, Last), between(First, Last, Word),
    lemma(Word, Lemma), separating_word(Lemma),
    !.

tells_of_mishap(Verb, Mishap) :-
    ( Harm = Verb ; dep(Harm, conj, Verb) ),
    mishap_of(Harm, Mishap).

% "It exploded, killing a guard", "it exploded and killed a guard"
mishap_of(Harm, Mishap) :-
    ( dep(Mishap, advcl, Harm), tag(Harm, 'VBG')
    ; dep(Mishap, conj, Harm), \+ dep(Harm, nsubj, _) ).
% "Ten died when it exploded", but not "two days after it exploded"
mishap_of(Harm, Mishap) :-
    ( dep(Harm, advcl, Mishap) ; dep(Harm, conj, Later), dep(Later, advcl, Mishap) ),
    dep(Mishap, _, Marker), lemma(Marker, Lemma), incident_marker(Lemma),
    Before is Marker-1,
    \+ pos(Before, num),
    \+ ( tag(Before, 'NNS'), dep(Before, nummod, _), \+ dep(Harm, obj, Before) ).
% "It exploded. Ten people died."
mishap_of(Harm, Mishap) :-
    root(_, Harm), stated_occasions(Harm, []),
    forall(( dep(Harm, Relation, Party), memberchk(Relation, [nsubj, obl_agent, obl]) ),
           ( counted(Party) ; the_incident(Party) )),
    once(( dep(Harm, _, Victims), \+ is_name(Victims), counted(Victims) )),
    previous_sentence(Harm, Sentence), root(Sentence, Mishap).

counted(Word) :- ( pos(Word, num) ; dep(Word, nummod, _) ).

the_incident(Word) :-
    lemma(Word, Noun), incident_noun(Noun), marked_by(Word, det, definite_article).

site_of(Verb, Place) :-
    dep(Verb, Relation, Noun), memberchk(Relation, [obl, obj]),
    below_by_nmod(Noun, Place),
    is_name(Place), place_of(Place, _),
    preposition(Place, Preposition), site_preposition(Preposition).
