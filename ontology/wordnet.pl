:- module(tacte_wordnet,
          [ wordnet_word/2,
            wordnet_class/2,
            wordnet_kind_of/2,
            wordnet_may_be/2,
            wordnet_senses/2,
            wordnet_above/2,
            wordnet_verb_link/2,
            wordnet_effect/2,
            wordnet_same_modifier/2,
            wordnet_derivation/3,
            wordnet_all_senses/3
          ]).

/** <module> WordNet, held to likely senses

The editable facts of `ontology/` end in a clause that asks this module.
*/

:- use_module('../prolog/tacte/generated').
:- use_module(loose_words).

:- initialization(load_generated(wordnet_nouns)).
:- initialization(load_generated(wordnet_verbs)).
:- initialization(load_generated(wordnet_modifiers)).

%!  wordnet_word(?Pos, ?Lemma) is nondet.
%   WordNet lists Lemma as a noun, verb, adj or adv, and not only as a name.
wordnet_word(noun, Lemma) :- wordnet_noun(Lemma, _, _).
wordnet_word(verb, Lemma) :- wordnet_verb(Lemma).
wordnet_word(adj, Lemma) :- wordnet_modifier(Lemma, adj, _).
wordnet_word(adv, Lemma) :- wordnet_modifier(Lemma, adv, _).

%!  wordnet_class(+Noun, -Class) is semidet.
%   The class in which Noun is most often used.
wordnet_class(Noun, Class) :-
    wordnet_noun(Noun, Class, _).

%!  wordnet_kind_of(+Noun, +Broader) is semidet.
%   At least half of Noun's uses lie at or below a likely sense of Broader.
wordnet_kind_of(Noun, Broader) :-
    wordnet_noun(Noun, _, Senses),
    wordnet_noun(Broader, _, [Likeliest, _|Others]),
    likely_senses(Others, Likely),
    share_below(Senses, [Likeliest|Likely], 0, Share),
    Share >= 50,
    \+ vague_noun(Broader),
    \+ shifted_noun(Noun),
    \+ shifted_noun(Broader),
    \+ false_link(Noun, Broader).

%!  wordnet_may_be(+Noun, +Broader) is semidet.
%   A likely sense of Noun lies at or below a likely sense of Broader.
wordnet_may_be(Noun, Broader) :-
    maplist(usual_senses, [Noun, Broader], [Senses, Targets]),
    member(Sense, Senses),
    below(Sense, Targets),
    !.

usual_senses(Noun, [Likeliest|Likely]) :-
    wordnet_noun(Noun, _, [Likeliest, _|Others]),
    likely_senses(Others, Likely).

%!  wordnet_senses(+Noun, -Synsets) is semidet.
%!  wordnet_above(+Noun, -Synset) is nondet.
%   The likely senses of Noun; and each synset at or above any of its senses.
wordnet_senses(Noun, Synsets) :- usual_senses(Noun, Synsets).
wordnet_above(Noun, Synset) :-
    wordnet_noun(Noun, _, Senses),
    nth0(Place, Senses, Sense), Place mod 2 =:= 0,
    at_or_above(Sense, Synset).

at_or_above(Synset, Synset).
at_or_above(Sense, Synset) :- wordnet_hypernym(Sense, Parent), at_or_above(Parent, Synset).

likely_senses([Synset, Share|Senses], [Synset|Likely]) :-
    Share >= 25,
    !,
    likely_senses(Senses, Likely).
likely_senses(_, []).

share_below([], _, Share, Share).
share_below([Synset, Own|Senses], Targets, Before, Share) :-
    (   below(Synset, Targets)
    ->  After is Before+Own
    ;   After = Before
    ),
    share_below(Senses, Targets, After, Share).

below(Synset, Targets) :-
    lineage(Synset, Lineage),
    member(Target, Targets), memberchk(Target, Lineage),
    !.

% Kept once it is worked out, which takes at most one list for each synset.
:- dynamic known_lineage/2.
lineage(Synset, Lineage) :-
    (   known_lineage(Synset, Known) -> Lineage = Known
    ;   findall(Above, at_or_above(Synset, Above), All), sort(All, Lineage),
        assertz(known_lineage(Synset, Lineage))
    ).

%!  wordnet_verb_link(?Verb, ?Other) is nondet.
%   Other is a synonym, a hypernym or an entailment of Verb, with the same roles.
wordnet_verb_link(Verb, Other) :-
    (   wordnet_verb_synonym(Verb, Other)
    ;   wordnet_verb_hypernym(Verb, Other), \+ vague_verb(Other)
    ;   wordnet_entailment(Verb, Other), \+ vague_verb(Other)
    ),
    sound_verb_link(Verb, Other).

%!  wordnet_effect(?Verb, ?Effect) is nondet.
%   Effect is what the object of Verb does.
wordnet_effect(Verb, Effect) :-
    wordnet_cause(Verb, Effect),
    \+ vague_verb(Effect),
    sound_verb_link(Verb, Effect).

sound_verb_link(Verb, Other) :-
    \+ light_verb(Verb),
    \+ light_verb(Other),
    \+ false_link(Verb, Other).

%!  wordnet_same_modifier(?Word, ?Other) is nondet.
%   Two adjectives, or two adverbs, share their likely sense.
wordnet_same_modifier(Word, Other) :-
    wordnet_modifier(Word, _, Others),
    member(Other, Others),
    \+ false_link(Word, Other).

%!  wordnet_derivation(+Kind, ?Word, ?Base) is nondet.
%   Word is built on Base. Kind is `event`, `agent`, `pertainym` or `negation`.
wordnet_derivation(Kind, Word, Base) :-
    derived(Kind, Word, Base),
    \+ light_verb(Base),
    \+ false_link(Word, Base).

derived(event, Noun, Verb) :- wordnet_event_noun(Noun, Verb).
derived(agent, Noun, Verb) :- wordnet_agent_noun(Noun, Verb).
derived(pertainym, Adjective, Noun) :- wordnet_pertainym(Adjective, Noun).
derived(negation, Adjective, Base) :- wordnet_negated(Adjective, Base).

%!  wordnet_all_senses(+Link, ?Word, ?Verb) is nondet.
%   Links however rare the senses, for the first paper. Link is `entailment` or `derivation`.
wordnet_all_senses(entailment, Verb, Other) :- wordnet_any_entailment(Verb, Other).
wordnet_all_senses(derivation, Noun, Verb) :- wordnet_verbalization(Noun, Verb).
