:- module(tacte_names,
          [ name_span/3,
            is_name/1,
            name_words/2,
            name_title/2,
            person_name/1,
            name_kind/2,
            name_gender/2,
            plain_spelling/2
          ]).

/** <module> Names

A name is opaque: the words inside it are compared as spellings, and never as a description. It is
known by its head word.
*/

:- reexport('../../../../ontology/name_words', [honorific/1, title_noun/1, legal_suffix/1]).
:- use_module('../../../../ontology/function_words', [indefinite_pronoun/3]).
:- use_module('../../../../ontology/name_words').
:- use_module('../../../../ontology/reference_words', [contract_party/1]).
:- use_module('../../../../ontology/grammar_words').
:- use_module('../../../../ontology/time_words', [office_noun/1]).
:- use_module('../../text').
:- use_module(quantities, [quantity_word/1]).
:- use_module('../../theories/words/lexicon').
:- use_module('../grammar').
:- use_module(place_mentions).
:- use_module(place_spans, [place_mention/2, users_place_name/1]).
:- use_module('../time/mentions').

%!  name_span(+Head, -First, -Last) is semidet.
%   Head is the head of the name from First to Last, without any title before it.
name_span(Head, First, Last) :-
    name_at_head(Head, name(First, Last, _)).

name_at_head(Head, Name) :-
    \+ plain_word(Head),
    memo(Head, named_by(Head, Found)),
    Name = Found.

named_by(Head, Name) :- \+ quantity_word(Head), find_name(Head, Name).

%!  is_name(+Word) is semidet.
is_name(Word) :-
    name_at_head(Word, _).

%!  name_title(+Head, -Title) is semidet.
%   The word Title, as in "President Varga" or "the painter Ugo Bellandi", describes the name.
name_title(Head, Title) :-
    name_at_head(Head, name(_, _, Title)),
    Title \== none.

find_name(Head, name(First, Last, Title)) :-
    capitalized(Head),
    quoted_title(Head, First, Last),
    !,
    Before is First-2,
    (   dep(Head, Relation, Before), memberchk(Relation, [compound, amod]),
        lemma(Before, Noun), noun_class(Noun, work)
    ->  Title = Before
    ;   Title = none
    ).
find_name(Head, name(First, Last, none)) :-
    users_place(Head),
    !,
    place_span(Head, First, Last),
    span_head(First, Last, Head).
find_name(Head, name(First, Last, Title)) :-
    may_head_name(Head),
    compounds_from(Head, Head, Leftmost),
    recognized_span(Head, Start, Last),
    Earliest is min(Leftmost, Start),
    \+ office(Head, Start),
    (   aggregate_all(max(Word), title_before(Head, Earliest, Start, Word), Title)
    ->  First is Title+1
    ;   long_title(Head, Start, Title)
    ->  First = Start
    ;   Title = none,
        name_start(Head, Start, First)
    ),
    !.

% "Secretary of State Ada Reyes"
long_title(Head, Start, Title) :-
    named(Start, _, person),
    dep(Head, compound, Title), Title < Start,
    dep(Title, nmod, Realm), Realm =:= Start-1,
    plain_spelling(Title, Noun), title_noun(Noun).

may_head_name(Head) :-
    (   pos(Head, propn)
    ->  true
    ;   named_at(Head, First, Last, Kind), Kind \== group,
        span_head(First, Last, Head),
        capitalized(Head),
        \+ ( First =:= Last, ( sentence_of(Head, Head) ; pos(Head, adj) ; pos(Head, pron) ) )
    ->  true
    ;   bare_party(Head)
    ->  true
    ;   ( tag(Head, 'NN') ; block(Head, Head, _) )
    ->  capitalized(Head), lemma(Head, Lemma), \+ known_word(noun, Lemma),
        ( tag(Head, 'NN') -> true ; \+ known_word(_, Lemma) )
    ;   sentence_of(Head, Head), tag(Head, Tag), memberchk(Tag, ['NNS', 'JJ']),
        dep(_, Relation, Head), memberchk(Relation, [nsubj, nsubj_pass]),
        (   named(Head, Head, organization)
        ->  true
        ;   lemma(Head, Lemma), lower(Head, Form), \+ known_word(_, Lemma), \+ known_word(_, Form),
            \+ demonym_of(Head, _)
        )
    ),
    \+ time_at(Head, _),
    \+ ( sentence_of(Head, Head), lower(Head, Pronoun), indefinite_pronoun(Pronoun, _, _) ),
    \+ within_office(Head),
    !.

% A contract calls its parties "Supplier" and "Tenant", with no article.
bare_party(Head) :-
    tag(Head, 'NN'), capitalized(Head), lemma(Head, Noun), contract_party(Noun),
    \+ ( dep(Head, Relation, _), memberchk(Relation, [det, amod, compound, nmod_poss, nummod]) ),
    \+ dep(_, compound, Head).

% The "Prime" of "Prime Minister"
within_office(Word) :-
    \+ named_at(Word, _, _, _),
    Next is Word+1,
    lemma(Next, Office), title_noun(Office),
    lemma(Word, Lemma), known_word(_, Lemma).

quoted_title(Head, First, Last) :-
    quote_from(Head, -1, Open),
    quote_from(Head, 1, Close),
    First is Open+1,
    \+ ( pos(First, Pos), memberchk(Pos, [punct, cconj]) ),     % between two quotations
    Final is Close-1,
    (   pos(Final, punct), Final > Head -> Last is Final-1 ; Last = Final ),
    span_head(First, Last, Head),
    forall(between(First, Last, Word), title_cased(Word)).

quote_from(Head, Step, Quote) :-
    between(1, 10, Distance),
    Quote is Head+Step*Distance,
    form(Quote, Form),
    ( Form == '"' ; Form == '\'', pos(Quote, punct) ),
    !.

title_cased(Word) :-
    (   capitalized(Word)
    ->  true
    ;   pos(Word, Pos),
        memberchk(Pos, [det, adp, cconj, punct, num, part, sym])
    ).

recognized_span(Head, First, Last) :-
    named_at(Head, Start, End, _),
    span_head(Start, End, Head),
    !,
    (   Score is End-2, Score > Head, pos(Score, num), pos(End, num), \+ descendant(Head, Score)
    ->  Last is Score-1                                         % "beat Ajax 3-1"
    ;   Last = End
    ),
    (   Start < Head, time_at(Start, _), pos(Start, num)        % "2004 Nobel Prize"
    ->  First is Start+1
    ;   First = Start
    ).
recognized_span(Head, Head, Last) :-
    Next is Head+1,
    (   dep(Head, Relation, Next), memberchk(Relation, [nummod, flat]), \+ time_at(Next, _)
    ->  Last = Next
    ;   Last = Head
    ).

compounds_from(Head, Word, Leftmost) :-
    Before is Word-1,
    (   dep(Governor, Relation, Before),
        Governor =< Head, Governor > Before,
        (   memberchk(Relation, [compound, flat, nmod_desc])
        ;   form(Before, -)
        )
    ->  compounds_from(Head, Before, Leftmost)
    ;   Leftmost = Word
    ).

% Without a title, a name reaches back over the capitalized compounds that the recognizer missed.
name_start(Head, Start, First) :-
    Before is Start-1,
    (   pos(Before, propn),
        dep(Governor, compound, Before), Governor =< Head,
        \+ ( named_at(Before, _, Before, _), Start < Head )
    ->  name_start(Head, Before, First)
    ;   First = Start
    ).

% "the Prime Minister" describes; "Stephen King" names.
office(Head, Start) :-
    plain_spelling(Head, Noun),
    (   title_noun(Noun)
    ->  true
    ;   dep(Bearer, Relation, Head), memberchk(Relation, [appos, conj]), \+ dep(Head, det, _),
        ( name_kind(Bearer, person) ; Relation == conj, office(Bearer, Bearer) ),
        noun_class(Noun, person), \+ gender_of(Noun, _), \+ name_kind(Head, person)
    ->  true
    ),
    \+ ( named(Start, Head, Kind), Kind \== other, ( Start < Head ; Kind == person ),
         \+ ( Kind \== person, Next is Head+1, named(Next, _, person) ) ).

title_before(Head, Earliest, Start, Word) :-
    Latest is Head-1,
    between(Earliest, Latest, Word),
    plain_spelling(Word, Spelling),
    (   honorific(Spelling)
    ->  true
    ;   storm_noun(Spelling)
    ->  Word =:= Head-1
    ;   Word < Head-1, modified_title(Word)
    ->  true
    ;   title_noun(Spelling)
    ->  (   Word < Start
        ;   named(Start, _, person), \+ after_given_name(Word)
        ;   Word =:= Start, Given is Word+1, Given < Head,
            plain_spelling(Given, Name), gender_of(Name, _)
        ),
        \+ common_noun(Head, Start)
    ;   Word < Start,
        lemma(Word, Lemma),
        (   pos(Word, noun)
        ->  true
        ;   Word =:= Start-1, Start < Head, named(Start, _, person), noun_class(Lemma, person),
            \+ gender_of(Lemma, _)
        )
    ).

% "Associate Dean Maria Okafor"
modified_title(Word) :-
    Before is Word-1,
    lower(Before, Modifier), title_modifier(Modifier),
    lemma(Word, Noun), once(( title_noun(Noun) ; office_noun(Noun) )).

after_given_name(Word) :-
    Before is Word-1,
    plain_spelling(Before, Given),
    gender_of(Given, _),
    \+ title_noun(Given),
    named_at(Word, First, _, person), First =< Before.

common_noun(Head, Start) :-
    \+ named(Start, _, person),
    lemma(Head, Lemma),
    (   noun_class(Lemma, Class)
    ->  true
    ;   name_kind(Head, organization), atom_concat(Singular, s, Lemma), noun_class(Singular, Class)
    ),
    memberchk(Class, [place, organization, artifact]).

%!  name_words(+Head, -Spellings) is semidet.
%   The words that tell the name from others, in lower case and without accents or full stops.
name_words(Head, Spellings) :-
    memo(Head, find_name_words(Head, Found)),
    Spellings = Found.

find_name_words(Head, Spellings) :-
    name_span(Head, First, Last),
    findall(Spelling, ( between(First, Last, Word), telling(Word, Spelling) ), All),
    without_article(All, Plain),
    field_first(Plain, Bare),
    (   append(Short, [Suffix], Bare), Short \== [], legal_suffix(Suffix)
    ->  Spellings = Short
    ;   Spellings = Bare
    ),
    Spellings \== [].

telling(Word, Spelling) :-
    \+ tag(Word, 'POS'),
    plain_spelling(Word, Plain),
    (   Plain == (&) -> once(grammar_word(conjunction, Spelling))
    ;   \+ pos(Word, punct), Plain \== '', Spelling = Plain
    ).

% "Nobel Prize for Peace" is "Nobel Peace Prize".
field_first([Donor, Honour, Link, Field], [Donor, Field, Honour]) :-
    prize_noun(Honour), grammar_word(before_field, Link),
    !.
field_first(Words, Words).

without_article([Article, Word|Words], [Word|Words]) :-
    ( grammar_word(definite_article, Article) ; grammar_word(indefinite_article, Article) ),
    !.
without_article(Words, Words).

%!  plain_spelling(+Word, -Plain) is det.
%   Word in lower case, without accents or full stops.
plain_spelling(Word, Plain) :-
    lower(Word, Lower),
    lemma(Word, Lemma),                 % which has no accents
    (   atom_length(Lower, Length), atom_length(Lemma, Length) -> Spelling = Lemma
    ; Spelling = Lower ),
    atomic_list_concat(Pieces, '.', Spelling),
    atomic_list_concat(Pieces, Plain).

%!  name_kind(+Head, -Kind) is semidet.
%   What the recognizer took the name for, unless a user's fact knows it as a place.
name_kind(Head, Kind) :-
    (   users_place(Head)
    ->  Kind = place
    ;   named_at(Head, First, Last, Found)
    ->  (   Found == person, First < Last, plain_spelling(Last, Ending),
            once(( legal_suffix(Ending) ; firm_ending(Ending) ))
        ->  Kind = organization
        ;   Kind = Found
        )
    ).

users_place(Word) :-
    capitalized(Word),
    place_mention(Word, mention(_, _, Name, none)),
    users_place_name(Name).

%!  person_name(+Head) is semidet.
%   The name is a person's, by its title, its given name or the recognizer.
person_name(Head) :-
    name_words(Head, [Given|Rest]),
    (   name_title(Head, Title)
    ->  plain_spelling(Title, Spelling),
        lemma(Title, Lemma),
        once(( honorific(Spelling) ; title_noun(Spelling) ; noun_class(Lemma, person) ))
    ;   dep(Head, det, _), \+ dep(Head, amod, _)
    ->  fail                            % "the Maren Holt" is a ship
    ;   name_kind(Head, person), \+ place_of(Head, _)
    ->  true
    ;   Rest \== [],
        gender_of(Given, _),
        name_span(Head, First, _),
        \+ common_noun(Head, First),
        \+ place_of(Head, _)
    ->  true
    ;   ( dep(Noun, nsubj, Head), dep(Noun, cop, _) ; dep(Head, appos, Noun) ),
        tag(Noun, 'NN'),
        \+ place_of(Head, _),
        memo(Noun, only_for_people(Noun))
    ->  true
    ).

only_for_people(Noun) :-
    lemma(Noun, Lemma),
    noun_class(Lemma, person),
    once(( human_noun(Human), ( Lemma == Human ; word_entails(noun, Lemma, Human) ) )).

%!  name_gender(+Head, -Gender) is semidet.
%   The gender that the name's title or given name shows.
name_gender(Head, Gender) :-
    (   name_title(Head, Title), plain_spelling(Title, Word), shown_gender(Word, Found)
    ;   name_words(Head, [Given, _|_]), gender_of(Given, Found)
    ),
    !,
    Gender = Found.

shown_gender(Word, Gender) :- ( honorific_gender(Word, Gender) ; noun_gender(Word, Gender) ).
