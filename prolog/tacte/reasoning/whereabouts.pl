:- module(tacte_whereabouts,
          [ place_follows/3,
            setting/2
          ]).

/** <module> One place follows from another */

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module(claims).
:- use_module(dropping).
:- use_module(event_nouns).
:- use_module('../../../ontology/function_words').
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').

:- inlined place_follows/3, setting/2.

%!  place_follows(+TextWord, +Word, +View) is semidet.
%   The text's place lies in the hypothesis's, or the reverse where the View narrows.
place_follows(TextWord, Word, view(counted, Outer, Granted)) :-
    memberchk(toll, Granted),
    !,
    place_follows(TextWord, Word, view(up, Outer, Granted)),
    assume(all_in(TextWord, Word)).
place_follows(TextWord, Word, view(Direction, _, _)) :-
    direction_for(Direction, place, Plain),
    Plain \== neither,
    referent(Word, Place),
    \+ person_name(Place),
    (   Plain == up
    ->  whole_place(Place),
        \+ may_cross_no_border(TextWord, Place),
        \+ only_away_from(TextWord),
        \+ said_of_the_whole(TextWord),
        setting(TextWord, TextPlace),
        (   place_within(TextPlace, Place)
        ->  true
        ;   TextPlace \== TextWord,
            ( same_place_named(TextPlace, Place) ; name_variant(TextPlace, Place, same) )
        )
    ;   whole_place(TextWord),
        place_within(Place, TextWord)
    ),
    !.

tacte_proof:phrasing(all_in(TextWord, Word),
                     ["the number for ", own(TextWord), " is all that is meant of ", own(Word)]).

% To move from Lyon to Paris is not to move to France, or from it.
may_cross_no_border(End, Place) :-
    preposition(End, Preposition),
    memberchk(Preposition-Opposite, [to-from, into-from, from-to]),
    (   dep(Verb, _, End), dep(Verb, _, Other) ; dep(Other, _, End) ; dep(End, _, Other) ),
    preposition(Other, Opposite),
    is_name(Other), \+ person_name(Other),
    \+ places_disjoint(Other, Place),
    !.

% To be expelled from Lyon, or ten miles from it, is not to be so from France.
only_away_from(Place) :-
    preposition(Place, from),
    dep(Head, _, Place),
    \+ copular(Place),
    \+ ( dep(Head, _, Goal), preposition(Goal, to) ),
    word_key(Head, Key),
    (   pos(Head, verb)
    ->  \+ origin_verb(Key)
    ;   ( \+ nominal(Head) ; quantity_of(Head, _), \+ personal(Head) ; eventive(Head) )
    ).

said_of_the_whole(Place) :-
    preposition(Place, to),
    dep(Envoy, nmod, Place),
    \+ is_name(Envoy), \+ dep(_, obj, Envoy), personal(Envoy), \+ tag(Envoy, 'NNS'),
    !.
said_of_the_whole(Place) :-
    preposition(Place, in),
    dep(Head, _, Place),
    (   Word = Head
    ;   dep(Head, Relation, Word), memberchk(Relation, [nsubj, obj]), \+ is_name(Word)
    ),
    lemma(Word, Lemma),
    territorial_word(Lemma),
    \+ ( nominal(Word), ( Verb = Head ; dep(Verb, _, Head) ), lemma(Verb, Key),
         memberchk(Key, [take, occur, happen, begin, start]) ),
    !.

% "Northern Iraq" is less than the place that the gazetteer knows.
whole_place(Word) :-
    ( is_name(Word) ; place_span(Word, _, _) ),
    phrase_parts(Word, Parts),
    forall(( member(_-Filler, Parts), filler_member(Filler, Modifier) ),
           (   side_claim(Modifier)
           ;   place_span(Word, First, Last), between(First, Last, Modifier)
           )),
    !.

%!  setting(+Word, -Place) is nondet.
%   What is at Word is in the named Place: at a hospital in Paris, or in a Paris hotel.
setting(Word, Place) :-
    stands_for(Word, Place),
    (   name_span(Place, Start, _)
    ->  \+ ( place_span(Place, First, _), First > Start, \+ pos(Start, det) )
    ;   place_span(Place, _, _)
    ),
    \+ person_name(Place),
    phrase_parts(Place, Parts),
    \+ memberchk(prep(of)-_, Parts),
    \+ privatively_modified(Parts).
setting(Word, Place) :-
    \+ personal(Word),
    word_key(Word, Noun),
    phrase_parts(Word, Parts),
    member(Label-all([Inner|_]), Parts),
    (   memberchk(Label, [prep(in), prep(at)])
    ->  setting(Inner, Place)
    ;   memberchk(Label, [prep(of), owner])
    ->  ( part_noun(Noun) ; Label == owner, ( place_of(Word, _) ; name_kind(Word, place) ) ),
        setting(Inner, Place)
    ;   Label == before,
        (   demonym_of(Inner, _)
        ->  ( part_noun(Noun) -> true ; memberchk(Noun, [continent, island, territory, soil]) )
        ;   is_name(Inner), place_of(Inner, _),
            \+ memberchk(Noun, [embassy, consulate, base, border]),
            noun_class(Noun, Class), memberchk(Class, [place, artifact])
        ),
        Place = Inner
    ).
