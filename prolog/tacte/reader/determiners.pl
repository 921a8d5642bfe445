:- module(tacte_determiners, [quantifier/2, referential/1, just_some/1]).

/** <module> How a noun phrase is quantified */

:- use_module(quantities).
:- use_module('../text').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/logic_words').
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/rewording_words').
:- use_module('../../../ontology/time_words').
:- use_module(factuality/negation).
:- use_module(mentions/names).
:- use_module(phrases).
:- use_module(verb_groups).

%!  quantifier(+Word, -Quantifier) is det.
%   How the noun phrase at Word is quantified; see determiner/2.
quantifier(Word, Quantifier) :-
    memo(Word, find_quantifier(Word, Found)),
    Quantifier = Found.

find_quantifier(Word, Quantifier) :-
    once(shows_quantifier(Word, Plain)),
    (   Plain \== the, qualified(Word, Plain, Changed)
    ->  Quantifier = Changed
    ;   Quantifier = Plain
    ).

qualified(Word, Plain, Quantifier) :-
    (   Determiner = Word ; dep(Word, _, Determiner), Determiner < Word ),
    lemma(Determiner, Lemma), ( determiner(Lemma, Plain) ; indefinite_pronoun(Lemma, Plain, _) ),
    Before is Determiner-1, lemma(Before, Adverb),
    near_word(Adverb, Plain, Quantifier),
    \+ ( group_negator(Verb, Before), ( Verb == Word ; Verb < Determiner ) ).
qualified(Word, every, nearly_every) :-
    sentence_of(Word, First), sentence(_, First, Last),
    between(First, Last, Marker), lemma(Marker, Except),
    (   exception_word(Except), \+ pos(Marker, noun), \+ pos(Marker, verb)
    ;   contrasting_word(Except), Marker =:= Word+1
    ).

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
shows_quantifier(Word, Quantifier) :-  % "all eleven councillors"
    dep(Word, nummod, Number), dep(Number, _, All), All < Number,
    lemma(All, Lemma), determiner(Lemma, every), Quantifier = every.
shows_quantifier(Word, a) :-           % "not one of them" is "none of them"
    pos(Word, num), negator(Word, _).
shows_quantifier(Word, some) :-
    nucleus(Word, Noun), Noun \== Word,
    \+ phrase_quantity(Word, _).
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
    \+ ( dep(Verb, obl_agent, Agent), is_name(Agent), tag(Word, 'NN') ),  % "flour is sold by Acme"
    (   tense_of(Verb, present) -> true
    ;   tag(Word, 'NNS'), dep(Verb, aux, Modal), lower(Modal, Form),
        ( modal_mode(Form, obliged) ; binding_modal(Form) ; permitting_modal(Form)
        ; modal_class(Form, can) )
    ),
    aspect_of(Verb, none).
shows_quantifier(Word, generic) :-     % "animals such as goats eat bark"
    ( First = Word ; dep(First, conj, Word) ),
    dep(Kind, nmod, First),
    preposition(First, Marker), example_marker(Marker),
    quantifier(Kind, generic).
shows_quantifier(_, a).

% Verb is done once to a named thing, so "investors buy Brightwell" tells of no habit.
one_deed(Verb) :-
    dep(Verb, obj, Object), is_name(Object),
    word_key(Verb, Key),
    ( one_off(Key) ; happens_once(Key, _) ; milestone(Key) ),
    !.

%!  referential(+Word) is semidet.
%   The phrase picks out a known thing, so no operator changes how it may be described.
referential(Word) :-
    quantifier(Word, the).

%!  just_some(+Quantity) is semidet.
%   "One" and "at least one" say no more than "a" does.
just_some(quantity(amount(Bound, 1, _), count, _, _)) :-
    memberchk(Bound, [plain, at_least]).
