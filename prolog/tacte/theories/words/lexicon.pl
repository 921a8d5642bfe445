:- module(tacte_lexicon,
          [ word_entails/3,
            synonym/3,
            event_entails/3,
            fills_as/2,
            disjoint_kinds/2,
            noun_class/2,
            noun_field/2,
            false_compound/2,
            verb_field/2,
            adjective_field/2,
            known_word/2,
            gender_of/2,
            paper_verb_link/2,
            paper_verbalization/2,
            verb_ocean/3
          ]).

/** <module> What words mean

Words are lemmas in lower case, with `_` between the parts of `take_over` or `prime_minister`. The
facts are those of `ontology/`, which this module exports too.

    ?- event_entails(assassinate, die, Roles).
    Roles = [subject=object, needs(object)].
*/

:- use_module('../../english').
:- use_module('../../proof').
:- use_module('../../rule_sets').
:- use_module('../../generated').
:- use_module('../../../../ontology/wordnet').
:- use_module('../../../../ontology/loose_words').
:- reexport('../../../../ontology/modifiers').
:- reexport('../../../../ontology/nouns').
:- reexport('../../../../ontology/roles').
:- reexport('../../../../ontology/verb_roles').
:- reexport('../../../../ontology/verbs').
:- use_module(word_phrasings).

:- initialization(load_generated(given_names)).
:- initialization(load_generated(wordnet_fields)).

:- editable verb_ocean/3, false_compound/2.
:- inlined word_entails/3, kind_of/3, event_entails/3, same_roles/2, or_same/2, basic_kind_of/2.

%!  word_entails(+Pos, +Word, +Other) is semidet.
%   Other is a synonym of Word, or broader. Pos is `noun`, `adj` or `adv`.
word_entails(noun, Noun, Broader) :-
    Noun \== Broader,
    once(kind_of(Noun, Broader, 3)).
word_entails(adj, Word, Other) :- once(modifier_entails(Word, Other)).
word_entails(adv, Word, Other) :- once(modifier_entails(Word, Other)).

% Written links may follow one another, but a synonym leads only one step further.
kind_of(Noun, Broader, _) :-
    noun_entails(Noun, Broader).
kind_of(Noun, Broader, Steps) :-
    Steps > 0,
    noun_entails(Noun, Between),
    steps_left(Noun, Between, Steps, Left),
    kind_of(Between, Broader, Left).

steps_left(Noun, Between, Steps, Left) :-
    (   noun_entails(Between, Back), Back == Noun
    ->  Left = 0
    ;   Left is Steps-1
    ).

%!  synonym(?Pos, +Word, ?Other) is nondet.
%   Each entails the other. A noun's synonyms in WordNet are found only when both are given.
synonym(noun, Word, Other) :- noun_entails(Word, Other), \+ \+ noun_entails(Other, Word).
synonym(verb, Word, Other) :- verb_entails(Word, Other), \+ \+ verb_entails(Other, Word).
synonym(Pos, Word, Other) :-
    member(Pos, [adj, adv]),
    modifier_entails(Word, Other),
    \+ \+ modifier_entails(Other, Word),
    wordnet_word(Pos, Word).

%!  event_entails(+Verb, ?Other, -Roles) is nondet.
%   Verb entails Other. Roles is `same`, or as in verb_maps/3, and then Other may be Verb itself.
event_entails(Verb, Other, same) :-
    same_roles(Verb, Other),
    Other \== Verb.
event_entails(Verb, Other, Roles) :-
    verb_maps(Verb, Mapped, Roles),
    or_same(Mapped, Other).
event_entails(Verb, Other, Roles) :-
    verb_entails(Verb, Between),
    \+ many_sided_verb(Between),
    verb_maps(Between, Other, Roles).

same_roles(Verb, Other) :-
    verb_entails(Verb, Other).
same_roles(Verb, Other) :-
    verb_entails(Verb, Between),
    \+ many_sided_verb(Between),
    \+ wordnet_verb_link(Verb, Between),
    verb_entails(Between, Other).

or_same(Verb, Verb).
or_same(Verb, Other) :-
    \+ many_sided_verb(Verb),
    verb_entails(Verb, Other),
    \+ \+ verb_entails(Other, Verb).

%!  fills_as(+Noun, +Needed) is semidet.
%   Noun meets the `needs(Role, Needed)` of verb_maps/3.
fills_as(Noun, Needed) :-
    (   Kind = Needed ; filler_noun(Needed, Kind) ),
    (   Noun == Kind ; noun_class(Noun, Kind) ; word_entails(noun, Noun, Kind) ),
    !.

%!  disjoint_kinds(+Noun, +Other) is semidet.
%   Nothing is both a Noun and an Other.
disjoint_kinds(Noun, Other) :-
    Noun \== Other,
    (   opposite(noun, Noun, Other)
    ->  true
    ;   basic_kinds(Noun, Kinds),
        Kinds = [Kind|_],
        basic_kinds(Other, OtherKinds),
        OtherKinds = [OtherKind|_],
        \+ ( member(A, Kinds), member(B, OtherKinds), ( A == B ; may_coincide(A, B) ) ),
        basic_kind_of(Noun, Kind),
        basic_kind_of(Other, OtherKind)
    ).

basic_kinds(Noun, Kinds) :-
    findall(Kind, ( basic_kind(Kind), basic_kind_of(Noun, Kind) ), Kinds).

basic_kind_of(Noun, Kind) :-
    (   Noun == Kind
    ->  true
    ;   Kind == person
    ->  noun_class(Noun, person),
        \+ \+ ( human_noun(Human), ( Noun == Human ; word_entails(noun, Noun, Human) ) )
    ;   \+ noun_class(Noun, person),
        word_entails(noun, Noun, Kind),
        \+ ( Kind == language, wordnet_word(adj, Noun) )  % "Chinese" is much else too
    ).

%!  noun_class(+Noun, ?Class) is semidet.
%   In its likeliest sense Noun is a person, organization, place, time, event, artifact, work or
%   other. Fails on an unknown word.
noun_class(Noun, Class) :-
    (   class_of_noun(Noun, _)
    ->  latest(class_of_noun(Noun, Found))
    ;   wordnet_class(Noun, Found)
    ),
    Class = Found.

%!  noun_field(+Noun, ?Field) is semidet.
%!  verb_field(+Verb, ?Field) is semidet.
%!  adjective_field(+Adjective, ?Field) is semidet.
%   The word's broad field: a noun's class or else WordNet's, such as `substance`, `motion` or
%   `color`. A verb that forbids, lacks or prevents is `negative`. A word that only a user's fact
%   knows has the field of the word that it entails.
noun_field(Noun, Field) :-
    (   noun_class(Noun, Class)
    ->  ( Class == other, wordnet_noun_field(Noun, Own) -> Field = Own ; Field = Class )
    ;   once(( noun_entails(Noun, Broader), noun_class(Broader, _) )),
        noun_field(Broader, Field)
    ).
verb_field(Verb, Field) :-
    once(( ( Known = Verb ; verb_entails(Verb, Known) ), wordnet_verb_field(Known, Own) )),
    Field = Own.
adjective_field(Adjective, Field) :-
    once(( ( Known = Adjective
           ; \+ wordnet_word(adj, Adjective), modifier_entails(Adjective, Known) ),
           wordnet_adjective_field(Known, Own) )),
    Field = Own.

%!  false_compound(?First, ?Noun) is nondet.
%   The two words name what is no Noun, as "sea lion" and "hot dog" do.
false_compound(First, Noun) :- wordnet_false_compound(First, Noun).

%!  known_word(?Pos, +Lemma) is nondet.
%   The lexicon has Lemma as a `noun`, `verb`, `adj` or `adv`.
known_word(Pos, Lemma) :-
    member(Pos, [noun, verb, adj, adv]),
    once(( wordnet_word(Pos, Lemma) ; written_word(Pos, Lemma) )).

written_word(noun, Lemma) :- noun_entails(Lemma, _).
written_word(noun, Lemma) :- class_of_noun(Lemma, _).
written_word(verb, Lemma) :- verb_entails(Lemma, _).
written_word(verb, Lemma) :- verb_maps(Lemma, _, _).

%!  gender_of(+Word, ?Gender) is semidet.
%   The given name, noun or title Word, in lower case, is clearly `male` or `female`.
gender_of(Word, Gender) :-
    (   latest(noun_gender(Word, Found))
    ->  true
    ;   given_name(Word, Found),
        Found \== either
    ),
    Gender = Found.

%!  verb_ocean(?Verb, ?Relation, ?Other) is nondet.
%   A link of VerbOcean, which only a user's rule file gives. Relation is `happens_after`,
%   `stronger_than` or `similar`.

% SWI-Prolog 9.0 can drop the wrapper, and so the edits, of a predicate with no clause.
verb_ocean(_, _, _) :- fail.

%!  paper_verb_link(+Verb, ?Other) is nondet.
%   The first paper's links: WordNet's entailment in either direction and any sense, and VerbOcean.
paper_verb_link(Verb, Other) :- wordnet_all_senses(entailment, Verb, Other).
paper_verb_link(Verb, Other) :- wordnet_all_senses(entailment, Other, Verb).
paper_verb_link(Verb, Other) :- verb_ocean(Verb, _, Other).

%!  paper_verbalization(+Noun, -Verb) is nondet.
%   WordNet derives one from the other, in any sense.
paper_verbalization(Noun, Verb) :-
    wordnet_all_senses(derivation, Noun, Verb).
