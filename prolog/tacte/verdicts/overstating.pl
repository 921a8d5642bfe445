:- module(tacte_overstating, [overstatement/3]).

/** <module> A claim that is sure of what its evidence only supposes

The model often takes "proved" for "appeared".
*/

:- use_module('../../../ontology/certainty_words').
:- use_module('../proof').
:- use_module('../reader/factuality/negation').
:- use_module('../text').
:- use_module(evidence).

%!  overstatement(+Sentences, +Hyp, -Step) is semidet.
%   Hyp has a word of certainty that none of Sentences has, and the nearest of them has a hedge.
overstatement(Sentences, Hyp, step(sounds_surer(span(Word, Word), span(Hedge, Hedge)), asserted, [])) :-
    word_in(Hyp, Word), is_a(assuring_word, Word), \+ negator(Word, _),
    \+ ( word_in(Hyp, Own), is_a(reserving_word, Own) ),
    \+ ( member(Sentence, Sentences), word_of(Sentence, Other), is_a(assuring_word, Other),
         \+ negator(Other, _), \+ ( dep(Other, mark, To), tag(To, 'TO') ) ),
    findall(Each, word_in(Hyp, Each), Words),
    nearest_first(Sentences, Words, [Nearest|_]),
    word_of(Nearest, Hedge), is_a(reserving_word, Hedge),
    !.

word_of(Sentence, Word) :-
    sentence(_, Sentence, Last),
    between(Sentence, Last, Word).

% Neither the month of May nor a guarantee.
is_a(Class, Word) :-
    lemma(Word, Lemma),
    call(Class, Lemma),
    \+ pos(Word, propn), \+ pos(Word, noun).

tacte_proof:phrasing(sounds_surer(Word, Hedge),
                     ["the claim says ", Word, " where the evidence says only ", Hedge]).
