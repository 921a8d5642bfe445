:- module(tacte_appositions,
          [ titled/2,
            apposed_name/2,
            apposition/2,
            doubtful_apposition/2,
            below_by_nmod/2,
            personal/1
          ]).

/** <module> Which noun a name stands beside */

:- use_module('../../../../ontology/clause_words', [marker_use/2]).
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module(place_mentions).
:- use_module('../../theories/place/places').
:- reexport('../../../../ontology/name_words', [classifier_noun/1]).
:- use_module('../../../../ontology/reference_words', [summing_noun/1]).
:- use_module('../../../../ontology/wordnet', [wordnet_may_be/2]).
:- use_module('../grammar').
:- use_module('../../../../ontology/factuality', [ranking_word/1]).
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
    \+ ( quarter_noun(Lemma), premodifier(Noun, Which), \+ place_of(Which, _),    % "the dock district"
         \+ demonym_of(Which, _), \+ ( place_of(Name, Known), \+ place_kind(Known, city) ) ),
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

%!  doubtful_apposition(+Anchor, +Word) is semidet.
%   Word stands where an apposition would, but may well describe something else.
doubtful_apposition(Anchor, Word) :-
    once(misfit(Anchor, Word)).

misfit(_, Word) :-                                      % ", whose son"
    dep(Word, nmod_poss, Owner), tag(Owner, 'WP$').
misfit(Anchor, Word) :-                                 % "Ada, a nurse and two farmers"
    \+ is_name(Word), \+ tag(Anchor, 'NNS'), \+ tag(Anchor, 'NNPS'), \+ dep(Anchor, conj, _),
    ( dep(First, conj, Word) -> true ; First = Word ),
    findall(Member, ( Member = First ; dep(First, conj, Member) ), Members),
    (   member(Several, Members), tag(Several, 'NNS'), ( Members = [_, _|_] ; person_name(Anchor) )
    ;   Members = [_, _, _|_], follows_its_verb(Anchor, _),
        forall(member(Each, Members), dep(Each, det, _))
    ).
misfit(Anchor, Word) :-                                 % "born in Oslo, the son of a judge"
    \+ is_name(Word), ( Noun = Word ; dep(Word, nmod, Noun), pos(Noun, noun), ranked(Word) ),
    personal(Noun), is_name(Anchor), \+ person_name(Anchor),
    (   place_of(Anchor, _)
    ;   \+ name_kind(Anchor, organization), follows_its_verb(Anchor, Verb),
        edge(Verb, nsubj_pass, Subject), personal(Subject)
    ).
misfit(Anchor, Word) :-                                 % "the brother of Ruth Amis, a poacher"
    personal(Word), marked_by(Word, det, indefinite_article), personal(Anchor),
    marked_by(Anchor, case, genitive), dep(Other, nmod, Anchor), personal(Other).
misfit(Anchor, Word) :-                                 % "Tom, Tom's wife and ..."
    dep(Word, nmod_poss, Owner), lemma(Owner, Name), lemma(Anchor, Name).
misfit(Anchor, Word) :-                                 % "a son named Tom, a girl named Ada"
    dep(Naming, xcomp, Anchor), lemma(Naming, Verb), dep(Word, acl, Again), lemma(Again, Verb).
misfit(Anchor, Word) :-                                 % "Good news, Helen"
    is_name(Word), person_name(Word), pos(Anchor, noun), \+ is_name(Anchor),
    word_key(Anchor, Noun), noun_field(Noun, Field),
    memberchk(Field, [communication, cognition, state, act, feeling, attribute]),
    \+ classifier_noun(Noun), \+ wordnet_may_be(Noun, person).
misfit(Anchor, Word) :-                                 % "four children: Tom", with the others lost
    is_name(Word), \+ dep(Word, conj, _), tag(Anchor, 'NNS'), dep(Anchor, nummod, _).
misfit(Anchor, Word) :-                                 % "a founder of Medlark, the courier firm"
    \+ is_name(Anchor), \+ is_name(Word), personal(Anchor), \+ personal(Word),
    extent(Word, First, _), Name is First-2, Name > Anchor, pos(Name, propn).
misfit(Anchor, Word) :-                                 % "sold it to Polk, a move that failed"
    \+ is_name(Word), word_key(Word, Noun), summing_noun(Noun), follows_its_verb(Anchor, _),
    \+ ( word_key(Anchor, Other), summing_noun(Other) ),
    \+ pos(Anchor, num), \+ pos(Anchor, sym).

ranked(Word) :- ( lower(Word, Form), ranking_word(Form) ; tag(Word, 'JJS') ; pos(Word, num) ).

follows_its_verb(Noun, Verb) :-
    ( Top = Noun ; above_by_nmod(Noun, Top) ),
    dep(Verb, _, Top), pos(Verb, verb), Verb < Top.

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

above_by_nmod(Word, Upper) :- dep(Next, nmod, Word), ( Upper = Next ; above_by_nmod(Next, Upper) ).

%!  personal(+Word) is semidet.
%   Word is a person's name, or a noun for a person.
personal(Word) :-
    (   is_name(Word)
    ->  person_name(Word)
    ;   word_key(Word, Noun), noun_class(Noun, person)
    ).
