:- module(tacte_worlds, [meanings/2, text_meanings/3, meanings_world/2]).

/** <module> The meanings that the logic is given

A long text is read only where an index finds the words of the hypothesis, and where those
sentences refer to.
*/

:- use_module('../logic/search').
:- use_module('../logic/world').
:- use_module('../meaning').
:- use_module('../options').
:- use_module('../reader/meanings').
:- use_module('../text').

% A text of at most so many sentences is read whole. Of a longer one, so many are chosen.
most_sentences(12).

%!  meanings(+Doc, -Meanings) is det.
%   The meaning of each sentence of Doc.
meanings(Doc, Meanings) :-
    findall(First, sentence(Doc, First, _), Sentences),
    maplist(sentence_meaning, Sentences, Meanings).

%!  text_meanings(+Text, +Hypothesis, -Meanings) is det.
%   The meanings of the sentences of Text that bear on Hypothesis, and the links to its topic.
text_meanings(Text, Hypothesis, Meanings) :-
    chosen(Text, Hypothesis, Sentences),
    maplist(sentence_meaning, Sentences, Own),
    findall(Sentence, ( member(sentence(_, Conditions), Own),
                        member(refers(_, n(Word, _, _, _, _), _), Conditions), integer(Word),
                        sentence_of(Word, Sentence), \+ memberchk(Sentence, Sentences) ),
            Found),
    sort(Found, Earlier),
    maplist(sentence_meaning, Earlier, Before),
    append(Before, Own, Read),
    topic_links(Read, Hypothesis, Links),
    (   Links == [] -> Meanings = Read ; append(Read, [sentence([], Links)], Meanings) ).

chosen(Text, Hypothesis, Sentences) :-
    most_sentences(Most),
    current_options(Options),
    (   memberchk(focus=Focus, Options)
    ->  include(in_document(Text), Focus, Own), sort(Own, Sentences)
    ;   Over is Most+1,
        findall(First, limit(Over, sentence(Text, First, _)), All),
        length(All, Count), Count =< Most
    ->  Sentences = All
    ;   nearest_sentences(Text, Hypothesis, Most, Sentences)
    ).

in_document(Doc, Word) :- document_of(Word, Doc).

% A rare word counts for more than a common one.
nearest_sentences(Text, Hypothesis, Most, Sentences) :-
    findall(Lemma, ( word_in(Hypothesis, Word), pos(Word, Pos),
                     memberchk(Pos, [noun, propn, verb, adj, num]), lemma(Word, Lemma) ),
            All),
    sort(All, Lemmas),
    findall(Sentence-Weight,
            ( member(Lemma, Lemmas),
              aggregate_all(set(Own), ( limit(200, lemma_in(Text, Lemma, Word)), sentence_of(Word, Own) ),
                            Holders),
              length(Holders, Count), member(Sentence, Holders), Weight is 1/sqrt(Count) ),
            Weights),
    keysort(Weights, Sorted), group_pairs_by_key(Sorted, Groups),
    findall(Sum-Sentence, ( member(Sentence-Each, Groups), sum_list(Each, Sum) ), Scored),
    sort(1, @>=, Scored, Ranked),
    findall(Sentence, limit(Most, member(_-Sentence, Ranked)), Best),
    sort(Best, Sentences).

%!  meanings_world(+Meanings, -World) is det.
%   All that the Meanings make known, by rewording and by their own rules.
meanings_world(Meanings, World) :-
    findall(Condition, ( member(sentence(_, Conditions), Meanings), member(Condition, Conditions) ), All),
    world(All, Plain),
    saturated(Plain, World).
