:- module(tacte_determiners,
          [ quantifiers_agree/3,
            quantities_agree/3
          ]).

/** <module> How many: the quantifiers and numbers of two noun phrases */

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../text').
:- use_module('../../../ontology/function_words').
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../reader/phrases').

:- inlined quantities_agree/3.

%!  quantifiers_agree(+Direction, +TextWord, +Word) is semidet.
%   The quantifier of the text's phrase gives that of the hypothesis's.
quantifiers_agree(Base, TextWord, Word) :-
    quantifier(TextWord, Own),
    quantifier(Word, Wanted),
    (   Own == Wanted
    ->  \+ ( Own == the, plural(Word), singular(TextWord),
             lemma(Word, Noun), lower(TextWord, Noun), \+ lower(Word, Noun) )
    ;   Wanted == the, Own == number, quantity_of(Word, _)
    ->  true
    ;   Wanted == number, Own == the
    ->  true
    ;   Base == up, Own == number, least_count(Wanted, Least)
    ->  quantity_of(TextWord, quantity(amount(_, Count, _), count, _, _)), Count >= Least
    ;   Base == down
    ->  quantifier_gives(Wanted, Own, Word, TextWord)
    ;   quantifier_gives(Own, Wanted, TextWord, Word),
        (   Base == neither -> quantifier_gives(Wanted, Own, Word, TextWord) ; true )
    ),
    !.

least_count(several, 3).
least_count(many, 100).

quantifier_gives(Own, a, Narrow, Wide) :-
    ( Own == some ; quantifier_entails(Own, some) ),
    \+ ( plural(Wide), singular(Narrow) ).
quantifier_gives(Own, the, _, _) :-
    memberchk(Own, [a, generic]).
quantifier_gives(the, generic, Narrow, _) :-
    ( is_name(Narrow) ; pos(Narrow, pron) ; \+ plural(Narrow) ).
quantifier_gives(Own, Wanted, _, _) :-
    quantifier_entails(Own, Wanted).

plural(Word) :- tag(Word, 'NNS').

singular(Word) :-
    tag(Word, 'NN'),
    nucleus(Word, Word),
    dep(Word, det, _).

%!  quantities_agree(+TextWord, +Word, +View) is semidet.
%   The number of the text's phrase gives that of the hypothesis's, or can be dropped.
quantities_agree(TextWord, Word, view(_, Base, Granted)) :-
    direction_for(Base, word, Plain),
    (   memberchk(counts(Word), Granted)
    ->  true
    ;   Plain == down, \+ counted(TextWord, _), counted(Word, Quantity)
    ->  implies_some(Word, Quantity)
    ;   counted(Word, Quantity)
    ->  counted(TextWord, TextQuantity),
        for_each(oriented(Plain, TextQuantity, Quantity, Narrow, Wide),
                 quantity_follows(Narrow, Wide))
    ;   counted(TextWord, TextQuantity)
    ->  Plain == up,
        implies_some(TextWord, TextQuantity)
    ;   true
    ).

implies_some(Word, Quantity) :-
    quantity_direction(Quantity, Direction), Direction \== down,
    \+ ( dep(Word, nummod, Number), lower(Number, Zero), memberchk(Zero, [zero, '0']) ).

% "One of the founders" counts nothing.
counted(Word, Quantity) :-
    \+ ( lemma(Word, one), nucleus(Word, Noun), Noun \== Word ),
    phrase_quantity(Word, Quantity).
