:- module(tacte_agreement,
          [ mention/1,
            barred/2,
            specific/1,
            one_referent/1,
            fits_kind/2,
            rivals_kind/2,
            fits_heading/2,
            may_be_body/1,
            argument/1,
            is_subject/1,
            empty_subject/1
          ]).

/** <module> Which mentions a pronoun or a definite description could take up */

:- use_module('../../../../ontology/function_words', [locative/1, named_by_of/2, origin_verb/1]).
:- use_module('../../../../ontology/reference_words').
:- use_module('../../text').
:- use_module('../../theories/place/places').
:- use_module('../../theories/words/lexicon').
:- use_module('../grammar').
:- use_module('../phrases').
:- use_module('../predications').
:- use_module('../time/mentions').
:- use_module(definitions).
:- use_module(names).
:- use_module(participants).
:- use_module(place_mentions).
:- use_module(pronouns).

%!  mention(+Word) is semidet.
%   Word heads a noun phrase that brings something up, and does not only describe it.
mention(Word) :-
    pos(Word, Pos),
    (   memberchk(Pos, [noun, propn]) -> true ; pronoun_kind(Word, _) ),
    \+ ( dep(_, Relation, Word),
         memberchk(Relation, [compound, flat, appos, expl, nmod_desc, xcomp]) ),
    \+ copular_head(Word, _),
    \+ time_at(Word, _).

%!  barred(+Word, +Mention) is semidet.
%   The two have roles in one clause: "Tom hit him" is not about Tom twice.
barred(Word, Mention) :-
    \+ tag(Word, 'PRP$'),
    dep(Head, _, Word),
    edge(Head, _, Mention),
    !.
barred(Word, Mention) :-  % "The Alpine Trust (AT) asked for a grant. It went to the AT."
    \+ tag(Word, 'PRP$'), pos(Word, pron),
    dep(Head, _, Word), dep(Head, _, Other), Other \== Word, defined_as(Other, Mention),
    !.

%!  specific(+Mention) is semidet.
%   Mention is of some one thing or group, as "no invoice" and "each plant" are not.
specific(Mention) :-
    \+ marked_by(Mention, det, no_referent).

%!  one_referent(+Mentions) is semidet.
%   All of Mentions are known to be the same thing.
one_referent([Mention|Others]) :-
    referent(Mention, Referent),
    forall(member(Other, Others), referent(Other, Referent)).

%!  fits_kind(+Kind, +Mention) is semidet.
%   Mention agrees with a pronoun of this pronoun_kind/2, or with the description `noun(Lemma)`,
%   `firm` or `person`.
fits_kind(Kind, Mention) :-
    pos(Mention, pron), lower(Mention, Form), personal_pronoun(Form, Own),
    !,
    Own == Kind,
    \+ empty_subject(Mention).
fits_kind(Kind, Mention) :-
    memberchk(Kind, [male, female, thing]), argument(Mention),
    defined_as(Mention, Name), is_name(Name),
    !,
    (   person_name(Name) -> Kind \== thing, \+ other_gender(Name, Kind) ; Kind == thing ).
fits_kind(plural, Mention) :-
    !,
    (   tag(Mention, Tag), memberchk(Tag, ['NNS', 'NNPS']) -> argument(Mention)
    ;   is_subject(Mention),
        ( dep(Mention, conj, _) -> true ; lemma(Mention, Noun), group_noun(Noun) )
    ).
fits_kind(_, Mention) :-
    tag(Mention, 'NNS'),
    !,
    fail.
fits_kind(thing, Mention) :-
    !,
    \+ ( personal(Mention),
         \+ ( pos(Mention, noun), lemma(Mention, Party), party_noun(Party), is_subject(Mention) ) ),
    (   is_subject(Mention)
    ->  true
    ;   root(Sentence, Mention)
    ->  block(Sentence, _, heading), \+ is_name(Mention),
        lemma(Mention, Noun), \+ section_word(Noun)
    ;   dep(_, obj, Mention),
        once(( is_name(Mention) ; dep(Mention, det, _) ; dep(Mention, nmod_poss, _) )),
        \+ mere_destination(Mention)
    ).
fits_kind(person, Mention) :-
    !,
    person_name(Mention).
fits_kind(firm, Mention) :-
    !,
    once(( called_a(Mention, Noun), firm_noun(Noun) ; named_firm(Mention) )).
fits_kind(noun(Lemma), Mention) :-
    !,
    (   is_name(Mention), place_of(Mention, Place), place_kind(Place, Lemma)
    ;   called_a(Mention, Own),
        (   Own == Lemma
        ;   synonym(noun, Own, Lemma)
        ;   is_name(Mention), word_entails(noun, Own, Lemma)
        )
    ;   firm_noun(Lemma), named_firm(Mention)
    ;   celebrity_noun(Lemma), is_subject(Mention), person_name(Mention),
        \+ ( gender_of(Lemma, Gender), other_gender(Mention, Gender) ),
        \+ names_an_occasion(Mention)
    ),
    !.
fits_kind(Gender, Mention) :-
    \+ taken_for_person(Mention),
    (   personal(Mention)
    ->  true
    ;   is_name(Mention), name_words(Mention, [_]), \+ dep(Mention, det, _),
        ( place_of(Mention, _) -> takes_who(Mention) ; true ),
        (   is_subject(Mention)
        ;   \+ name_kind(Mention, organization), \+ name_kind(Mention, place)
        )
    ->  true
    ;   Gender == female, is_subject(Mention), called_a(Mention, Noun), ship_noun(Noun)
    ->  true
    ),
    \+ other_gender(Mention, Gender).

takes_who(Name) :-
    dep(Name, acl_relcl, Clause), dep(Clause, _, Who), tag(Who, 'WP'),
    relative_antecedent(Who, Name),
    !.

%!  rivals_kind(+Kind, +Mention) is semidet.
%   Mention does not surely fit Kind, but a reader might take it up: "Acme sued a supplier. It ...".
rivals_kind(Kind, Mention) :-
    tag(Mention, 'NN'), \+ is_name(Mention),
    \+ marked_by(Mention, case, capacity),
    (   Kind == thing
    ->  (   may_be_body(Mention)
        ->  true
        ;   marked_by(Mention, det, new_referent), lemma(Mention, Noun), noun_class(Noun, Class),
            memberchk(Class, [artifact, work, place])
        )
    ;   ( Kind == firm ; Kind = noun(Noun), firm_noun(Noun) )
    ->  may_be_firm(Mention)
    ;   Kind == person
    ->  personal(Mention), \+ ( lemma(Mention, Noun), group_noun(Noun) )
    ).

%!  may_be_body(+Mention) is semidet.
%   The common noun Mention may be a company or another organization.
may_be_body(Mention) :-
    (   may_be_firm(Mention) -> true ; lemma(Mention, Noun), noun_class(Noun, organization) ).

may_be_firm(Mention) :-
    lemma(Mention, Noun),
    (   party_noun(Noun)
    ;   \+ known_word(noun, Noun)
    ;   firm_noun(Firm), ( Noun == Firm ; word_entails(noun, Noun, Firm) )
    ;   noun_class(Noun, organization), marked_by(Mention, det, new_referent)
    ;   dep(Verb, Relation, Mention), word_key(Verb, Lemma),
        (   Relation == obj -> Role = object ; preposition(Mention, Role) ),
        counterparty(Lemma, Role),
        \+ ( noun_class(Noun, Class), memberchk(Class, [event, time, work, person]) ),
        \+ ( called_again(Noun, Broader), premises_noun(Broader) )
    ),
    !.

%!  fits_heading(+Kind, +Name) is semidet.
%   Name, a heading, may be of Kind. The recognizer has no sentence to go by there.
fits_heading(Kind, Name) :-
    (   name_gender(Name, Gender)
    ->  ( Kind == Gender -> true ; Kind = noun(Noun), celebrity_noun(Noun) )
    ;   place_of(Name, Place)
    ->  once(( Kind == thing
             ; Kind = noun(Noun), place_kind(Place, Size), named_by_of(Noun, Size) ))
    ;   Kind = noun(Noun)
    ->  once(( firm_noun(Noun) ; topic_noun(Noun) ; name_words(Name, Words), last(Words, Noun) ))
    ;   memberchk(Kind, [male, female])
    ->  person_name(Name)
    ;   memberchk(Kind, [thing, firm])
    ).

called_a(Mention, Noun) :-
    ( described_as(Mention, Description) ; elsewhere_described(Mention, Description) ),
    lemma(Description, Noun).

% A second one makes the link unsure: "Corin bought Lumora. The company was founded in 2011."
named_firm(Name) :-
    is_name(Name),
    (   is_subject(Name)
    ->  ( name_kind(Name, organization) -> true ; nobody_known(Name) )
    ;   argument(Name), \+ place_of(Name, _),
        (   name_kind(Name, organization) ; name_words(Name, [_]) ),
        sentence_of(Name, First), sentence(_, First, Last),
        between(First, Last, Firm), is_subject(Firm), name_kind(Firm, organization)
    ),
    !.

% The recognizer takes many a firm for a person or a product, but nothing else shows it to be one.
nobody_known(Name) :-
    \+ name_title(Name, _), \+ place_of(Name, _), \+ dep(Name, det, _),
    fullest_name(Name, Full), name_words(Full, [First|_]), \+ gender_of(First, _),
    \+ ( called_a(Name, Noun), noun_class(Noun, person) ),
    dep(Verb, nsubj, Name), word_key(Verb, Key), firm_verb(Key).

% "Ada went to a concert. The singer was late."
names_an_occasion(Subject) :-
    sentence_of(Subject, First), sentence(_, First, Last),
    between(First, Last, Word), Word \== Subject,
    (   pos(Word, noun), lemma(Word, Noun), noun_class(Noun, Class),
        (   memberchk(Class, [event, work])
        ;   Class == person, dep(_, Relation, Word), memberchk(Relation, [obj, obl, iobj]),
            \+ marked_by(Word, case, capacity)
        )
    ;   person_name(Word), \+ dep(_, compound, Word)
    ),
    !.

% "The ship left Lisbon. It sank", but not "Germany invaded Poland. It surrendered"
mere_destination(Word) :-
    is_name(Word), \+ dep(Word, det, _),
    dep(Verb, obj, Word),
    lemma(Verb, Lemma), destination_verb(Lemma).

% The recognizer takes many a town for a person.
taken_for_person(Word) :-
    name_span(Word, Word, Word), \+ name_title(Word, _), form(Word, Form), gazetteer_name(Form),
    dep(Verb, obl, Word), word_key(Verb, Key), origin_verb(Key),
    preposition(Word, Preposition), locative(Preposition),
    !.
taken_for_person(Word) :-
    name_words(Word, [Spelling]), \+ name_title(Word, _), \+ is_subject(Word),
    \+ gender_of(Spelling, _),
    fullest_name(Word, Full), name_words(Full, [_]),
    once(( mere_destination(Word) ; marked_by(Word, case, before_place)
         ; form(Word, Form), gazetteer_name(Form), marked_by(Word, case, whereabouts) )).

other_gender(Mention, Gender) :-
    (   is_name(Mention)
    ->  fullest_name(Mention, Full), name_gender(Full, Own)
    ;   apposed_name(Mention, Name), name_gender(Name, Own)
    ->  true
    ;   lemma(Mention, Lemma), gender_of(Lemma, Own)
    ),
    Own \== Gender.

%!  argument(+Word) is semidet.
%   Word is not a mere modifier of a noun.
argument(Word) :-
    dep(Head, Relation, Word),
    (   Relation == conj
    ->  argument(Head)
    ;   \+ memberchk(Relation, [nmod, nmod_poss])
    ).

%!  is_subject(+Word) is semidet.
is_subject(Word) :-
    dep(_, Relation, Word),
    memberchk(Relation, [nsubj, nsubj_pass]).

%!  empty_subject(+Word) is semidet.
%   Word is an "it" that refers to no thing, as in "it is said that" and "I doubt it".
empty_subject(Word) :-
    dep(Head, Relation, Word),
    (   Relation == expl
    ;   \+ pos(Head, verb), dep(Head, Clause, _), memberchk(Clause, [ccomp, csubj, xcomp])
    ;   Relation == nsubj_pass, dep(Head, ccomp, _)
    ;   Relation == nsubj, lemma(Head, Lemma), seeming_verb(Lemma),
        ( Clausal = Head ; dep(Head, xcomp, Clausal), pos(Clausal, adj) ),
        ( dep(Clausal, ccomp, _) ; dep(Clausal, xcomp, Verb), Clausal \== Head, pos(Verb, verb) )
    ;   Relation == obj, lemma(Head, Lemma), proposition_verb(Lemma), \+ dep(Head, xcomp, _)
    ;   Relation == nsubj, lemma(Head, Weather), weather_verb(Weather)
    ),
    !.
