:- module(tacte_names,
          [ name_span/3,
            is_name/1,
            name_words/2,
            name_title/2,
            person_name/1,
            name_kind/2,
            name_gender/2,
            honorific/1,
            title_noun/1,
            legal_suffix/1
          ]).

/** <module> Names

A name is opaque: the words inside it are compared as spellings, and never as a description. It is
known by its head word.
*/

:- use_module('../../rule_sets').
:- use_module('../../shorthand').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module(place_mentions).
:- use_module('../time/mentions').
:- reexport(name_variants).

:- editable honorific/1, title_noun/1, legal_suffix/1.

%!  honorific(?Word) is nondet.
%   A form of address, which says nothing about its bearer but perhaps their gender.
honorific(mr/mrs/ms/miss/dr/sir/dame/madam/mister/rev/messrs).

%!  title_noun(?Noun) is nondet.
%   An office that is written with a capital, and is still no part of a name.
title_noun(president/minister/premier/chancellor/senator/sen/governor/gov/mayor/secretary).
title_noun(ambassador/representative/rep/congressman/congresswoman/councilman/speaker/king/queen).
title_noun(marshal/duke/duchess/sultan/tsar/sheikh).
title_noun(prince/princess/emperor/empress/pope/bishop/archbishop/cardinal/general/gen/admiral).
title_noun(colonel/col/captain/capt/sergeant/sgt/lieutenant/lt/commander/judge/professor/prof).
title_noun(chairman/chairwoman/director/ceo/chief/executive/officer/commissioner/leader/coach).
title_noun(manager/spokesman/spokeswoman/attorney/prosecutor).

%!  legal_suffix(?Word) is nondet.
%   A company is the same with or without this last word.
legal_suffix(inc/corp/co/ltd/plc/llc/ag/sa/nv/gmbh/corporation/incorporated/limited).

%!  name_span(+Head, -First, -Last) is semidet.
%   Head is the head of the name from First to Last, without any title before it.
name_span(Head, First, Last) :-
    memo(Head, find_name(Head, Name)),
    Name = name(First, Last, _).

%!  is_name(+Word) is semidet.
is_name(Word) :-
    name_span(Word, _, _).

%!  name_title(+Head, -Title) is semidet.
%   The word Title, as in "President Varga" or "the painter Ugo Bellandi", describes the name.
name_title(Head, Title) :-
    memo(Head, find_name(Head, Name)),
    Name = name(_, _, Title),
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
    ;   tag(Head, 'NN')
    ->  capitalized(Head), lemma(Head, Lemma), \+ known_word(noun, Lemma)
    ;   sentence_of(Head, Head), tag(Head, Tag), memberchk(Tag, ['NNS', 'JJ']),
        dep(_, Relation, Head), memberchk(Relation, [nsubj, nsubj_pass]),
        (   named(Head, Head, organization)
        ->  true
        ;   lemma(Head, Lemma), lower(Head, Form), \+ known_word(_, Lemma), \+ known_word(_, Form),
            \+ demonym_of(Head, _)
        )
    ),
    \+ time_at(Head, _),
    \+ within_office(Head),
    !.

% The "Prime" of "Prime Minister"
within_office(Word) :-
    \+ named_at(Word, _, _, _),
    Next is Word+1,
    lemma(Next, Office), title_noun(Office),
    lemma(Word, Lemma), known_word(_, Lemma).

capitalized(Word) :-
    form(Word, Form),
    sub_atom(Form, 0, 1, _, Initial),
    char_type(Initial, upper(_)),
    \+ char_type(Initial, lower).

quoted_title(Head, First, Last) :-
    quote_from(Head, -1, Open),
    quote_from(Head, 1, Close),
    First is Open+1,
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
    named_at(Head, Start, Last, _),
    span_head(Start, Last, Head),
    !,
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

storm_noun(Noun) :- memberchk(Noun, [hurricane, typhoon, cyclone]).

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
    (   Plain == (&) -> Spelling = and ; \+ pos(Word, punct), Plain \== '', Spelling = Plain ).

% "Nobel Prize for Peace" is "Nobel Peace Prize".
field_first([Donor, Honour, Link, Field], [Donor, Field, Honour]) :-
    memberchk(Honour, [prize, award, medal]), memberchk(Link, [for, in]),
    !.
field_first(Words, Words).

without_article([Article, Word|Words], [Word|Words]) :- memberchk(Article, [the, a, an]), !.
without_article(Words, Words).

plain_spelling(Word, Plain) :-
    lower(Word, Lower),
    lemma(Word, Lemma),                 % which has no accents
    (   atom_length(Lower, Length), atom_length(Lemma, Length) -> Spelling = Lemma
    ; Spelling = Lower ),
    atomic_list_concat(Pieces, '.', Spelling),
    atomic_list_concat(Pieces, Plain).

%!  name_kind(+Head, -Kind) is semidet.
%   What the recognizer took the name for.
name_kind(Head, Kind) :-
    named_at(Head, _, _, Found),
    !,
    Kind = Found.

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

shown_gender(Word, male) :- memberchk(Word, [mr, sir, mister]).
shown_gender(Word, female) :- memberchk(Word, [mrs, ms, miss, dame, madam]).
shown_gender(Word, Gender) :- noun_gender(Word, Gender).
