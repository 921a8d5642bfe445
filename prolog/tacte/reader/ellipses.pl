:- module(tacte_ellipses, [elided_noun/2, stands_for_noun/2, unsaid_noun/2]).

/** <module> The noun that a number, a possessive or "the one" leaves unsaid */

:- use_module(quantities).
:- use_module('../text').
:- use_module('../../../ontology/comparison_words').
:- use_module('../../../ontology/figure_words').
:- use_module(grammar).
:- use_module(phrases).

%!  elided_noun(+Word, -Noun) is semidet.
%   Word is a bare number, or "the rest", of the Noun that the text counted last.
elided_noun(Word, Noun) :-
    (   quantity_of(Word, Quantity)
    ->  (   Quantity = quantity(_, count, _, _)
        ->  ( pos(Word, num) ; lemma(Word, Lemma), figure_cue(Lemma, addition) )
        ;   quantity_dimension(Quantity, share), dep(Word, nmod, Whole), pos(Whole, pron)
        )
    ;   pos(Word, Pos), memberchk(Pos, [noun, adj]), \+ dep(_, amod, Word), lemma(Word, Lemma),
        ( figure_cue(Lemma, rest) ; figure_cue(Lemma, addition) )
    ),
    !,
    between(1, 40, Distance), Earlier is Word-Distance,
    pos(Earlier, noun), \+ quantity_word(Earlier),
    (   dep(Word, nmod, Them), pos(Them, pron), dep(_, Subject, Earlier), Subject == nsubj,
        tag(Earlier, 'NNS')
    ;   quantity_of(Earlier, quantity(_, count, _, _))
    ;   dep(Earlier, amod, More), tag(More, 'JJR'), lemma(More, Degree),
        scale_end(Degree, amount, _)
    ),
    !,
    word_key(Earlier, Noun).

%!  stands_for_noun(+Word, -Noun) is semidet.
%   In "the new battery lasts longer than the old one", Word is "one" and Noun is the subject's.
stands_for_noun(Word, Noun) :-
    lemma(Word, Lemma), figure_cue(Lemma, stand_in), dep(Word, det, _), dep(Word, amod, _),
    sentence_of(Word, First),
    findall(Earlier, ( between(First, Word, Earlier), Earlier < Word, pos(Earlier, noun),
                       dep(_, nsubj, Earlier), once(dep(Earlier, amod, _)),
                       \+ lemma(Earlier, Lemma) ),
            [Subject]),
    word_key(Subject, Noun).

%!  unsaid_noun(+Word, -Noun) is semidet.
%   Word is "Garvey's", "the second", or "those" or "the one" with a phrase. Noun is the last that
%   had its place in the sentence, or else the last that was counted.
unsaid_noun(Word, Noun) :-
    tag(Word, Tag), lacks_its_noun(Tag, Word), place_in_clause(Word, Place),
    sentence_of(Word, First), Reach is Word-First,
    findall(Earlier, ( between(1, Reach, Distance), Earlier is Word-Distance, pos(Earlier, noun),
                       \+ quantity_word(Earlier), \+ is_stand_in(Earlier),
                       ( Tag == 'DT', lower(Word, Form), plural_stand_in(Form)
                       -> tag(Earlier, 'NNS') ; true ) ),
            Nouns),
    once(( member(Own, Nouns), place_in_clause(Own, Place)
         ; member(Own, Nouns), quantity_of(Own, quantity(_, count, _, _)) )),
    word_key(Own, Noun).

lacks_its_noun(Tag, Word) :-
    (   ( Tag == 'NNP' ; Tag == 'NNPS' )
    ->  Next is Word+1, tag(Next, 'POS'), \+ dep(_, nmod_poss, Word)
    ;   ( ordinal_word(Word, _) ; Tag == 'NN', word_is(Word, ordinal_or_unit) )
    ->  Article is Word-1, dep(Word, det, Article), word_is(Article, definite_article)
    ;   is_stand_in(Word), dep(Word, Relation, _),
        memberchk(Relation, [nmod, acl, amod, compound])
    ),
    !.

is_stand_in(Word) :- lower(Word, Form), figure_cue(Form, stand_in).

% What follows "than" has the place of the subject.
place_in_clause(Word, Place) :-
    dep(_, Relation, Word),
    (   memberchk(Relation, [nsubj, nsubj_pass]) -> Place = subject
    ;   Relation == obj -> Place = object
    ;   preposition(Word, Marker), standard_marker(Marker), Place = subject
    ).
