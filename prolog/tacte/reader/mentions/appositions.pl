:- module(tacte_appositions,
          [ titled/2,
            apposed_name/2,
            apposition/2,
            below_by_nmod/2,
            above_by_nmod/2,
            personal/1
          ]).

/** <module> Which noun a name stands beside */

:- use_module('../../../../ontology/clause_words', [marker_use/2]).
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module(place_mentions).
:- use_module('../../theories/place/places').
:- reexport('../../../../ontology/name_words', [classifier_noun/1]).
:- use_module('../grammar').
:- use_module('../../../../ontology/function_words').
:- use_module(names).
:- use_module('../phrases').

%!  titled(+Title, -Name) is semidet.
%   The word Title is the title of Name.
titled(Title, Name) :-
    dep(Governor, _, Title),
    Governor > Title,
    (   Name = Governor ; dep(Name, compound, Governor) ),
    name_title(Name, Title),
    !.

%!  apposed_name(+Noun, -Name) is semidet.
%   Noun describes the name that follows it: "his cousin, Alex", "the town of Jenin".
apposed_name(Noun, Name) :-
    \+ is_name(Noun),
    (   apposition(Noun, Name), \+ dep(Name, conj, _)
    ;   named_after_of(Noun, Name)
    ),
    is_name(Name),
    !.

named_after_of(Noun, Name) :-
    \+ tag(Noun, 'NNS'),
    lemma(Noun, Lemma),
    once(named_by_of(Lemma, _)),
    dep(Noun, nmod, Name), marked_by(Name, case, genitive),
    marked_by(Noun, det, definite_article),
    ( copular(Noun) -> dep(Noun, case, _) ; true ),
    \+ ( dep(Noun, amod, Adjective), tag(Adjective, 'JJS') ),
    \+ ( quarter_noun(Lemma), premodifier(Noun, Which),                % "the dock district"
         \+ place_of(Which, _), \+ demonym_of(Which, _),
         \+ ( place_of(Name, Known), \+ place_kind(Known, city) ) ),
    \+ ( dep(Noun, compound, Own), pos(Own, propn), \+ place_of(Own, _), \+ demonym_of(Own, _) ),
    \+ ( place_of(Name, Place), place_kind(Place, Kind), \+ named_by_of(Lemma, Kind),
         \+ ( premodifier(Noun, Region), ( place_of(Region, _) ; demonym_of(Region, _) ),
              Kind \== country ) ).

%!  apposition(?Anchor, ?Word) is nondet.
%   Word stands in apposition to Anchor, which must be able to describe the same thing: in "the
%   mayor of Belden, Ada Reyes" she is not the town, wherever the parser hung her name.
apposition(Anchor, Word) :-
    (   nonvar(Word)
    ->  true
    ;   sentence_of(Anchor, Sentence),
        memo(Sentence, apposed_in(Sentence, Word)),
        Word > Anchor
    ),
    apposed(Head, Word),
    memo(Word, anchor(Head, Word, Found)),
    Anchor = Found.

apposed_in(Sentence, Word) :-
    sentence(_, Sentence, Last),
    between(Sentence, Last, Word),
    apposed(_, Word).

apposed(Head, Word) :-
    dep(Head, Relation, Word),
    (   Relation == appos
    ->  true
    ;   Relation == nmod, Word > Head, pos(Head, noun), name_span(Word, First, _), First =:= Head+1
    ),
    extent(Word, Start, _), Before is Start-1,
    \+ ( member(Marker, [Before, Start]), lemma(Marker, Except), marker_use(Except, exception) ).

anchor(Head, Word, Last) :-             % "Okafor and Reyes, wife of the mayor"
    \+ tag(Word, 'NNS'),
    aggregate_all(max(Conjunct), ( dep(Head, conj, Conjunct), Conjunct < Word ), Last),
    !.
anchor(Head, Word, Anchor) :-
    (   may_describe(Head, Word), \+ ( noun_before(Word, Noun, unparted), Noun \== Head )
    ->  Anchor = Head
    ;   is_name(Head), is_name(Word), \+ person_name(Word)      % "Paris, Texas"
    ->  Anchor = Head
    ;   (   noun_before(Word, Anchor, _) ; above_by_nmod(Head, Anchor) ),
        may_describe(Anchor, Word)
    ->  true
    ;   Anchor = Head
    ).

may_describe(Noun, Word) :-
    (   is_name(Word)
    ->  \+ is_name(Noun),
        (   person_name(Word)
        ->  personal(Noun)
        ;   name_kind(Word, organization)
        ->  word_key(Noun, Key),
            \+ ( noun_class(Key, Class), memberchk(Class, [other, time, event]) )
        ;   true
        )
    ;   personal(Word)
    ->  ( personal(Noun) ; is_name(Noun), \+ place_of(Noun, _) )
    ;   true
    ),
    !.

noun_before(Word, Noun, Parting) :-
    name_span(Word, First, _),
    Before is First-1,
    (   form(Before, ',') -> Noun is Before-1, Parting = comma ; Noun = Before,
        Parting = unparted ),
    pos(Noun, noun),
    \+ name_title(Word, _).

%!  below_by_nmod(+Word, -Lower) is nondet.
%   Word, and the nouns of the prepositional phrases that hang from it.
below_by_nmod(Word, Word).
below_by_nmod(Word, Lower) :- dep(Word, nmod, Next), below_by_nmod(Next, Lower).

%!  above_by_nmod(+Word, -Upper) is nondet.
%   The nouns from which Word hangs by prepositional phrases.
above_by_nmod(Word, Upper) :- dep(Next, nmod, Word), ( Upper = Next ; above_by_nmod(Next, Upper) ).

%!  personal(+Word) is semidet.
%   Word is a person's name, or a noun for a person.
personal(Word) :-
    (   is_name(Word)
    ->  person_name(Word)
    ;   word_key(Word, Noun), noun_class(Noun, person)
    ).
