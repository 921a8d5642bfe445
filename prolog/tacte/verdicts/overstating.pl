:- module(tacte_overstating, [overstatement/4]).

/** <module> A claim that is sure of what its evidence only supposes

The model often takes "proved" for "appeared".
*/

:- use_module('../../../ontology/certainty_words').
:- use_module('../proof').
:- use_module('../reader/factuality/negation').
:- use_module('../text').
:- use_module(evidence).

%!  overstatement(+Sentences, +Hyp, +Score, -Step) is semidet.
%   Hyp has a word of certainty that none of Sentences has, and the nearest of them has a hedge.
%   "Will" against "may" counts only if the model, whose Score is for Hyp, is unsure.
overstatement(Sentences, Hyp, [Entailed, Denied|_], step(Surer, asserted, [])) :-
    Surer = sounds_surer(span(Word, Word), span(Hedge, Hedge)),
    \+ ( word_in(Hyp, Own), is_a(reserving_word, Own) ),
    (   word_in(Hyp, Word), assures(Word),
        \+ ( member(Sentence, Sentences), word_of(Sentence, Other), assures(Other) ),
        nearest_hedge(Sentences, Hyp, 0.2, _, Hedge)
    ;   Entailed < 0.9, Denied < 0.5,
        word_in(Hyp, Word), is_a(foretelling_word, Word),
        nearest_hedge(Sentences, Hyp, 0.35, Nearest, Hedge), tag(Hedge, 'MD'),
        \+ ( word_of(Nearest, Other), is_a(foretelling_word, Other) )
    ),
    !.

% Not "to confirm" or "has not confirmed".
assures(Word) :-
    is_a(assuring_word, Word),
    \+ negator(Word, _),
    \+ ( dep(Word, mark, To), tag(To, 'TO') ).

% The sentence must have the share Least of the claim's words.
nearest_hedge(Sentences, Hyp, Least, Nearest, Hedge) :-
    findall(Word, word_in(Hyp, Word), Words),
    nearest_first(Sentences, Words, [Nearest|_]),
    covered_share([Nearest], Words, Share), Share >= Least,
    word_of(Nearest, Hedge),
    is_a(reserving_word, Hedge).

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
