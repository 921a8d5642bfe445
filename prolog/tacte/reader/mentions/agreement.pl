:- module(tacte_agreement,
          [ fits_kind/2,
            argument/1,
            is_subject/1,
            empty_subject/1,
            group_noun/1,
            firm_noun/1,
            celebrity_noun/1
          ]).

/** <module> Which mentions a pronoun or a definite description could take up */

:- use_module('../../rule_sets').
:- use_module('../../shorthand').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module(place_mentions).
:- use_module('../../theories/place/places').
:- use_module(names).
:- use_module(participants).
:- use_module('../phrases').
:- use_module('../predications').
:- use_module(pronouns).

:- editable group_noun/1, firm_noun/1, celebrity_noun/1.

%!  group_noun(?Noun) is nondet.
%   Though singular, it may be taken up by "they".
group_noun(crew/team/band/group/family/couple/pair/duo/trio/squad/jury/gang/expedition/army/choir).

%!  firm_noun(?Noun) is nondet.
%   "The Noun" takes up the company that was last the subject.
firm_noun(company/firm/maker/manufacturer/carmaker/automaker/retailer/giant/airline/insurer).

%!  celebrity_noun(?Noun) is nondet.
%   "The Noun" takes up the person who was last the subject, if nobody else is in sight.
celebrity_noun(actor/actress/singer/star/writer/author/novelist/poet/comedian/musician/rapper).
celebrity_noun(composer/billionaire/tycoon).

%!  fits_kind(+Kind, +Mention) is semidet.
%   Mention agrees with a pronoun of this pronoun_kind/2, or with `noun(Lemma)`.
fits_kind(Kind, Mention) :-
    pronoun_kind(Mention, Own),
    !,
    Own == Kind,
    \+ empty_subject(Mention).
fits_kind(plural, Mention) :-
    !,
    (   tag(Mention, Tag), memberchk(Tag, ['NNS', 'NNPS']) -> argument(Mention)
    ;   is_subject(Mention),
        ( dep(Mention, conj, _) -> true ; lemma(Mention, Noun), group_noun(Noun) )
    ).
fits_kind(thing, Mention) :-
    !,
    \+ tag(Mention, 'NNS'),
    \+ personal(Mention),
    dep(_, Relation, Mention),
    (   memberchk(Relation, [nsubj, nsubj_pass])
    ->  true
    ;   Relation == obj,
        once(( is_name(Mention) ; dep(Mention, det, _) ; dep(Mention, nmod_poss, _) )),
        \+ mere_destination(Mention)
    ).
fits_kind(noun(person), Mention) :-
    !,
    person_name(Mention).
fits_kind(noun(Lemma), Mention) :-
    !,
    \+ tag(Mention, 'NNS'),
    (   memberchk(Lemma, [city, country]), is_name(Mention), place_of(Mention, Place),
        place_kind(Place, Lemma)
    ;   ( described_as(Mention, Description) ; elsewhere_described(Mention, Description) ),
        lemma(Description, Own),
        (   Own == Lemma
        ;   synonym(noun, Own, Lemma)
        ;   is_name(Mention), word_entails(noun, Own, Lemma)
        )
    ;   firm_noun(Lemma), is_name(Mention),
        (   is_subject(Mention) -> name_kind(Mention, organization) ; second_firm(Mention) )
    ;   celebrity_noun(Lemma), is_subject(Mention), person_name(Mention),
        \+ ( gender_of(Lemma, Gender), mention_gender(Mention, Own), Own \== Gender ),
        \+ names_an_occasion(Mention)
    ),
    !.
fits_kind(Gender, Mention) :-
    \+ tag(Mention, 'NNS'),
    (   personal(Mention)
    ->  true
    ;   is_name(Mention), name_words(Mention, [_]), \+ dep(Mention, det, _),
        \+ place_of(Mention, _),
        (   is_subject(Mention)
        ;   \+ name_kind(Mention, organization), \+ name_kind(Mention, place)
        )
    ),
    \+ ( mention_gender(Mention, Own), Own \== Gender ).

% "Corin bought Lumora. The company was founded in 2011."
second_firm(Name) :-
    argument(Name), \+ place_of(Name, _),
    (   name_kind(Name, organization) ; name_words(Name, [_]) ),
    sentence_of(Name, First), sentence(_, First, Last),
    between(First, Last, Firm), is_subject(Firm), name_kind(Firm, organization),
    !.

% "Ada went to a concert. The singer was late."
names_an_occasion(Subject) :-
    sentence_of(Subject, First), sentence(_, First, Last),
    between(First, Last, Word), Word \== Subject,
    (   pos(Word, noun), lemma(Word, Noun), noun_class(Noun, Class),
        (   memberchk(Class, [event, work])
        ;   Class == person, dep(_, Relation, Word), memberchk(Relation, [obj, obl, iobj]),
            \+ preposition(Word, as)
        )
    ;   person_name(Word), \+ dep(_, compound, Word)
    ),
    !.

% "The ship left Lisbon. It sank", but not "Germany invaded Poland. It surrendered"
mere_destination(Word) :-
    is_name(Word), \+ dep(Word, det, _),
    dep(Verb, obj, Word),
    lemma(Verb, Lemma), memberchk(Lemma, [leave, reach, enter, visit, pass, cross, approach]).

mention_gender(Mention, Gender) :-
    (   is_name(Mention)
    ->  fullest_name(Mention, Full), name_gender(Full, Gender)
    ;   apposed_name(Mention, Name), name_gender(Name, Gender)
    ->  true
    ;   lemma(Mention, Lemma), gender_of(Lemma, Gender)
    ).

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
%   Word is an "it" that refers to nothing, as in "it is said that".
empty_subject(Word) :-
    dep(Head, Relation, Word),
    (   Relation == expl
    ;   \+ pos(Head, verb), dep(Head, Clause, _), memberchk(Clause, [ccomp, csubj, xcomp])
    ;   Relation == nsubj_pass, dep(Head, ccomp, _)
    ;   Relation == nsubj, lemma(Head, Weather), memberchk(Weather, [rain, snow, hail, drizzle])
    ),
    !.
