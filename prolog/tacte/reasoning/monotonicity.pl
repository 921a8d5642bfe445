:- module(tacte_monotonicity,
          [ quantifier/2,
            referential/1,
            one_deed/1,
            bare_plural/1,
            clause_direction/3,
            noun_direction/4,
            compose/3,
            direction_for/3,
            oriented/5,
            loosely_modified/1,
            restricted/1,
            picks_from_set/1,
            negation_has_wide_scope/2
          ]).

/** <module> Is it safe here to widen, to narrow, or neither?

A direction is `up` (the hypothesis may say less), `down` (it may say more, as under negation) or
`neither`. Two mixed ones differ by what is changed: `counted`, under an exact number, and
`ranked`, under "first" or "last". Words, modifiers, places and times all ask this module.
*/

:- use_module('../quantities').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/verb_groups').
:- use_module('../../../ontology/time_words').
:- use_module('../reader/mentions/names').
:- use_module('../../../ontology/occasions').
:- use_module('../reader/phrases').
:- use_module('../../../ontology/function_words').

:- editable mixed_direction/3.

%!  mixed_direction(?Direction, ?Changed, ?Plain) is nondet.
%   What a mixed direction allows for a `word`, a `place` and a `time`.
mixed_direction(counted, word,  up).
mixed_direction(counted, place, neither).
mixed_direction(counted, time,  neither).
mixed_direction(ranked,  word,  neither).
mixed_direction(ranked,  place, neither).
mixed_direction(ranked,  time,  up).

%!  direction_for(+Direction, +Changed, -Plain) is det.
%   Plain is up, down or neither.
direction_for(Direction, Changed, Plain) :-
    (   latest(mixed_direction(Direction, Changed, Mixed))
    ->  Plain = Mixed
    ;   Plain = Direction
    ).

%!  oriented(+Plain, +OfText, +OfHypothesis, -Narrow, -Wide) is nondet.
%   Each entailment from Narrow to Wide that the direction demands.
oriented(up,      Text, Hypothesis, Text, Hypothesis).
oriented(down,    Text, Hypothesis, Hypothesis, Text).
oriented(neither, Text, Hypothesis, Text, Hypothesis).
oriented(neither, Text, Hypothesis, Hypothesis, Text).

%!  compose(+Outer, +Inner, -Direction) is det.
%   The direction within an operator of direction Inner that itself stands in Outer.
compose(up, Inner, Inner) :- !.
compose(Outer, up, Outer) :- !.
compose(down, down, up) :- !.
compose(counted, counted, counted) :- !.
compose(_, _, neither).

%!  quantifier(+Word, -Quantifier) is det.
%   How the noun phrase at Word is quantified; see determiner/2.
quantifier(Word, Quantifier) :-
    memo(Word, find_quantifier(Word, Found)),
    Quantifier = Found.

find_quantifier(Word, Quantifier) :-
    once(shows_quantifier(Word, Quantifier)).

shows_quantifier(Word, not_every) :-
    (   Determiner = Word ; dep(Word, _, Determiner) ),
    lemma(Determiner, Lemma), determiner(Lemma, Quantifier), Quantifier \== the,
    Before is Determiner-1,
    lemma(Before, not),
    \+ ( dep(Verb, advmod, Before), clausal(Verb), Verb < Determiner ),
    \+ copular(Word).
shows_quantifier(Word, nearly_every) :-
    (   Determiner = Word ; dep(Word, det, Determiner) ; dep(Word, det_predet, Determiner) ),
    lemma(Determiner, Lemma),
    ( determiner(Lemma, every) ; indefinite_pronoun(Lemma, every, _) ),
    (   Before is Determiner-1, lemma(Before, Hedge),
        memberchk(Hedge, [nearly, almost, virtually, practically])
    ;   sentence_of(Word, First), sentence(_, First, Last),
        between(First, Last, Marker), lemma(Marker, Except),
        ( exception_word(Except), \+ pos(Marker, noun), \+ pos(Marker, verb)
        ; Except == but, Marker =:= Word+1 )
    ).
shows_quantifier(Word, few) :-
    tag(Word, 'NN'),
    dep(Word, amod, Little), lower(Little, little),
    \+ dep(Word, det, _), \+ dep(Word, nmod_poss, _).
shows_quantifier(Word, few) :-
    (   Any = Word ; dep(Word, det, Any) ),
    lemma(Any, Lemma), sub_atom(Lemma, 0, _, _, any),
    Before is Any-1, lemma(Before, Hedge), memberchk(Hedge, [hardly, scarcely, barely]).
shows_quantifier(Word, several) :-
    dep(Word, _, Few), lemma(Few, few),
    Before is Few-1, lemma(Before, a).
shows_quantifier(Word, Quantifier) :-
    lemma(Word, Lemma),
    (   indefinite_pronoun(Lemma, Quantifier, _)
    ;   determiner(Lemma, Quantifier)
    ).
shows_quantifier(Word, Quantifier) :-
    dep(Word, Relation, Determiner),
    memberchk(Relation, [det, det_predet, amod]),
    lemma(Determiner, Lemma),
    determiner(Lemma, Quantifier),
    \+ memberchk(Quantifier, [the, a]),
    \+ quantity_word(Determiner).
shows_quantifier(Word, some) :-
    nucleus(Word, Noun), Noun \== Word,
    ( lemma(Word, one) ; \+ phrase_quantity(Word, _) ).
shows_quantifier(Word, Quantifier) :-
    dep(Word, det, Determiner),
    lemma(Determiner, Lemma),
    determiner(Lemma, Quantifier),
    \+ quantity_word(Determiner),
    \+ ( Quantifier == a, phrase_quantity(Word, _) ).
shows_quantifier(Word, the) :-
    ( dep(Word, nmod_poss, _) ; pos(Word, pron) ; is_name(Word), \+ phrase_quantity(Word, _) ;
      apposed_name(Word, _) ).
shows_quantifier(Word, number) :-
    phrase_quantity(Word, _).
shows_quantifier(Word, generic) :-
    edge(Verb, Relation, Word),
    memberchk(Relation, [nsubj, nsubj_pass]),
    \+ dep(Verb, expl, _),
    \+ one_deed(Verb),
    tense_of(Verb, present),
    aspect_of(Verb, none).
shows_quantifier(Word, generic) :-     % "animals such as goats eat bark"
    ( First = Word ; dep(First, conj, Word) ),
    dep(Kind, nmod, First),
    preposition(First, such_as),
    quantifier(Kind, generic).
shows_quantifier(_, a).

%!  one_deed(+Verb) is semidet.
%   Verb is done once to a named thing, so "investors buy Brightwell" tells of no habit.
one_deed(Verb) :-
    dep(Verb, obj, Object), is_name(Object),
    word_key(Verb, Key),
    ( one_off(Key) ; happens_once(Key, _) ; milestone(Key) ),
    !.

%!  referential(+Word) is semidet.
%   The phrase picks out a known thing, so no operator changes how it may be described.
referential(Word) :-
    quantifier(Word, the).

%!  bare_plural(+Word) is semidet.
%   Word is a plural with no determiner or number.
bare_plural(Word) :-
    tag(Word, 'NNS'),
    \+ dep(Word, det, _),
    quantifier(Word, a).

%!  clause_direction(+Outer, +Roles, -Direction) is det.
%   The direction within a clause, given its quantified arguments and its adverbs.
clause_direction(Outer, Roles, Direction) :-
    findall(Effect, ( member(Label-Filler, Roles), role_effect(Label, Filler, Effect) ), Effects),
    foldl(within, Effects, Outer, Direction).

within(Inner, Outer, Direction) :-
    compose(Outer, Inner, Direction).

role_effect(Label, Filler, Effect) :-
    Label \= clause(_), Label \== complement,
    filler_member(Filler, Word),
    word_effect(Label, Word, Effect),
    !.

word_effect(adverb, Word, Effect) :-
    !,
    picks_from_set(Word),
    (   lemma(Word, Lemma), memberchk(Lemma, [first, last])
    ->  Effect = ranked
    ;   Effect = neither
    ).
% "The first female head of X", when reworded, has these among its roles.
word_effect(before, Word, neither) :-
    ( picks_from_set(Word) ; ordinal_word(Word, _) ).
word_effect(prep(for), Word, ranked) :-
    lemma(Word, time),
    restricted(Word).
word_effect(_, Word, neither) :-
    (   dep(Word, advmod, Focus), nominal(Word), lemma(Focus, Lemma), exclusive_word(Lemma)
    ;   nominal(Word), extent(Word, First, _), lemma(First, only)
    ;   quantifier(Word, not_every)
    ;   comparison(Word)
    ).
word_effect(_, Word, Effect) :-
    phrase_quantity(Word, Quantity),
    \+ referential(Word),
    \+ lemma(Word, one),
    quantity_direction(Quantity, Plain),
    (   Plain == neither, \+ quantity_capped(Quantity) -> Effect = counted ; Effect = Plain ).
word_effect(_, Word, Effect) :-
    quantifier(Word, Quantifier),
    quantifier_direction(Quantifier, _, Effect).

comparison(Word) :-
    (   Compared = Word ; dep(Word, amod, Compared) ),
    tag(Compared, 'JJR'),
    \+ quantity_word(Compared),
    ( lemma(Compared, Lemma), memberchk(Lemma, [more, less, few, much, many]) ; Compared == Word ),
    !.

%!  noun_direction(+Outer, +TextWord, +HypothesisWord, -Direction) is det.
%   The direction within the hypothesis's noun phrase.
noun_direction(Outer, TextWord, Word, Direction) :-
    nucleus(Word, Noun),
    (   ( restricted(Noun) ; Outer == down, restricted(TextWord) )
    ->  Direction = neither
    ;   Outer \== up, Outer \== counted, loosely_modified(TextWord)
    ->  Direction = neither
    ;   Outer \== up, Outer \== counted, tag(Word, 'NNS'), referential(Word), referential(TextWord),
        \+ apposed_name(TextWord, _), premodifier(TextWord, _)
    ->  Direction = Outer               % "without its senior officers"
    ;   referential(Word), ( referential(TextWord) ; Outer == up ; Outer == counted )
    ->  (   Outer == counted -> Direction = counted ; Direction = up )
    ;   phrase_quantity(Word, Quantity), \+ lemma(Word, one),
        ( Outer \== down ; phrase_quantity(TextWord, _), \+ lemma(TextWord, one) )
    ->  (   \+ quantity_direction(Quantity, neither)
        ->  Direction = Outer
        ;   Outer == counted, quantity_dimension(Quantity, money(_)), preposition(Word, for)
        ->  Direction = counted         % a price is the same "in cash"
        ;   Direction = neither
        )
    ;   quantifier(Word, Quantifier), quantifier_direction(Quantifier, Inner, _)
    ->  compose(Outer, Inner, Direction)
    ;   Outer == counted, \+ dep(Word, det, _)
    ->  Direction = neither
    ;   Direction = Outer
    ).

%!  loosely_modified(+Noun) is semidet.
%   A phrase after Noun may as well be the verb's, as in "did not sign the contract in Paris".
loosely_modified(Noun) :-
    dep(Verb, Relation, Noun), Verb < Noun,
    memberchk(Relation, [obj, obl, obl_agent]),
    dep(Noun, nmod, Modifier), Modifier > Noun,
    preposition(Modifier, Preposition), Preposition \== of,
    phrase_parts(Noun, Parts),
    memberchk(prep(Preposition)-_, Parts),
    \+ set_off(Modifier),
    !.

%!  restricted(+Noun) is semidet.
%   A superlative, an ordinal or the like picks from the set that Noun's phrase describes.
restricted(Noun) :-
    memo(Noun, once(has_restriction(Noun))).

has_restriction(Noun) :-
    (   Word = Noun ; premodifier(Noun, Word) ),
    (   picks_from_set(Word), \+ tag(Word, 'JJR')
    ;   dep(Word, advmod, Degree), tag(Degree, Tag), memberchk(Tag, ['RBS', 'JJS'])
    ;   Word \== Noun, dep(Word, advmod, Only), lemma(Only, only)
    ),
    \+ is_name(Word),
    !.
has_restriction(Noun) :-
    lemma(Noun, one), Before is Noun-1, lemma(Before, only), dep(Noun, det, _),
    !.
has_restriction(Noun) :-
    ordinal_of(Noun, _).

%!  picks_from_set(+Word) is semidet.
%   Word is a superlative, a comparative or an exclusive_word/1.
picks_from_set(Word) :-
    (   tag(Word, Tag), memberchk(Tag, ['JJS', 'RBS', 'JJR', 'RBR'])
    ->  \+ ( lemma(Word, Lemma), memberchk(Lemma, [late, later, early, earlier]) )
    ;   lemma(Word, Lemma), exclusive_word(Lemma)
    ).

%!  negation_has_wide_scope(+Statement, +Roles) is semidet.
%   No quantifier escapes the negation, as "some" does in "some did not survive".
negation_has_wide_scope(Statement, Roles) :-
    \+ ( member(Label-Filler, Roles),
         Label \== kind,
         filler_member(Filler, Word),
         nominal(Word),
         escapes(Statement, Word) ).

escapes(Statement, Word) :-
    quantifier(Word, Quantifier),
    (   Quantifier == a
    ->  Word < Statement,
        edge(_, Relation, Word), memberchk(Relation, [nsubj, nsubj_pass]),
        \+ ( negator(Statement, Negator), ( Negator == Word ; dep(Word, _, Negator) ) )
    ;   \+ memberchk(Quantifier, [the, generic])
    ).
