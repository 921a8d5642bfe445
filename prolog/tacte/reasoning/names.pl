:- module(tacte_names,
          [ name_span/3,
            is_name/1,
            name_words/2,
            name_title/2,
            person_name/1,
            name_kind/2,
            name_gender/2,
            name_variant/3,
            names_differ/2,
            honorific/1,
            title_noun/1,
            legal_suffix/1,
            body_noun/1,
            nickname/2
          ]).

/** <module> Names and their variants

A name is opaque: the words inside it are compared as spellings, and never as a description. It is
known by its head word.
*/

:- use_module('../rule_sets').
:- use_module('../knowledge/shorthand').
:- use_module('../text').
:- use_module('../knowledge/lexicon').
:- use_module('../knowledge/place_mentions').
:- use_module('../time/mentions').

:- editable honorific/1, title_noun/1, legal_suffix/1, body_noun/1, nickname/2.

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

%!  body_noun(?Word) is nondet.
%   A name is often shortened by this last word: "Yale" for "Yale University".
body_noun(bank/club/hospital).
body_noun(university/college/company/group/party/motors/motor/airlines/airways/industries/systems).
body_noun(technologies/holdings/pictures/records/studios/electronics/communications/international).
body_noun(computer/stores/foods/pharmaceuticals/entertainment/enterprises).

%!  nickname(?Short, ?Full) is nondet.
%   A given name's short form, where that is not simply its first letters.
nickname(bill, william). nickname(billy, william). nickname(bob, robert). nickname(bobby, robert).
nickname(dick, richard). nickname(rick, richard). nickname(jim, james). nickname(jimmy, james).
nickname(joe, joseph). nickname(mike, michael). nickname(tom, thomas). nickname(tony, anthony).
nickname(ted, edward). nickname(ted, theodore). nickname(eddie, edward). nickname(steve, stephen).
nickname(dave, david). nickname(andy, andrew). nickname(nick, nicholas). nickname(jack, john).
nickname(johnny, john). nickname(chuck, charles). nickname(charlie, charles). nickname(hank, henry).
nickname(larry, lawrence). nickname(liz, elizabeth). nickname(betty, elizabeth).
nickname(kate, katherine). nickname(kate, catherine). nickname(maggie, margaret).
nickname(sue, susan). nickname(jenny, jennifer). nickname(danny, daniel). nickname(jake, jacob).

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
    ;   Title = none,
        name_start(Head, Start, First)
    ),
    !.

may_head_name(Head) :-
    (   pos(Head, propn)
    ->  true
    ;   named_at(Head, First, Last, Kind), Kind \== group,
        span_head(First, Last, Head),
        capitalized(Head),
        \+ ( First =:= Last, ( sentence_of(Head, Head) ; pos(Head, adj) ; pos(Head, pron) ) )
    ->  true
    ;   tag(Head, 'NN'), capitalized(Head), lemma(Head, Lemma), \+ known_word(noun, Lemma)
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
    named_at(Head, First, Last, _),
    span_head(First, Last, Head),
    !.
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
    \+ ( named(Start, Head, Kind), Kind \== other, ( Start < Head ; Kind == person ) ).

title_before(Head, Earliest, Start, Word) :-
    Latest is Head-1,
    between(Earliest, Latest, Word),
    plain_spelling(Word, Spelling),
    (   honorific(Spelling)
    ->  true
    ;   title_noun(Spelling)
    ->  ( Word < Start ; named(Start, _, person), \+ after_given_name(Word) ),
        \+ common_noun(Head, Start)
    ;   Word < Start,
        lemma(Word, Lemma),
        (   pos(Word, noun)
        ->  true
        ;   Word =:= Start-1, Start < Head, named(Start, _, person), noun_class(Lemma, person),
            \+ gender_of(Lemma, _)
        )
    ).

after_given_name(Word) :-
    Before is Word-1,
    plain_spelling(Before, Given),
    gender_of(Given, _),
    \+ title_noun(Given),
    named_at(Word, First, _, person), First =< Before.

common_noun(Head, Start) :-
    \+ named(Start, _, person),
    lemma(Head, Lemma),
    noun_class(Lemma, Class),
    memberchk(Class, [place, organization, artifact]).

%!  name_words(+Head, -Spellings) is semidet.
%   The words that tell the name from others, in lower case and without accents or full stops.
name_words(Head, Spellings) :-
    memo(Head, find_name_words(Head, Found)),
    Spellings = Found.

find_name_words(Head, Spellings) :-
    name_span(Head, First, Last),
    findall(Spelling, ( between(First, Last, Word), telling(Word, Spelling) ), All),
    without_article(All, Bare),
    (   append(Short, [Suffix], Bare), Short \== [], legal_suffix(Suffix)
    ->  Spellings = Short
    ;   Spellings = Bare
    ),
    Spellings \== [].

telling(Word, Spelling) :-
    \+ tag(Word, 'POS'),
    plain_spelling(Word, Plain),
    (   Plain == (&) -> Spelling = and ; \+ pos(Word, punct), Plain \== '', Spelling = Plain ).

without_article([Article, Word|Words], [Word|Words]) :- memberchk(Article, [the, a, an]), !.
without_article(Words, Words).

plain_spelling(Word, Plain) :-
    lower(Word, Lower),
    lemma(Word, Lemma),                 % which has no accents
    (   atom_length(Lower, Length), atom_length(Lemma, Length) -> Spelling = Lemma ; Spelling = Lower ),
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
    ).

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
shown_gender(Word, Gender) :- gender_of(Word, Gender).

%!  name_variant(+Head, +Other, -How) is semidet.
%   The name at Other is the `same` as that at Head, or is its `shorter` or `fuller` form, or
%   its `acronym` or the reverse.
name_variant(Head, Other, How) :-
    name_words(Head, Words),
    name_words(Other, OtherWords),
    (   Words == OtherWords
    ->  Found = same
    ;   shortens(Head, Words, Other, OtherWords)
    ->  Found = shorter
    ;   shortens(Other, OtherWords, Head, Words)
    ->  Found = fuller
    ;   ( abbreviates(Other, OtherWords, Words) ; abbreviates(Head, Words, OtherWords) )
    ->  Found = acronym
    ;   atomic_list_concat(Words, Joined), atomic_list_concat(OtherWords, Joined)
    ->  Found = same
    ),
    \+ ( name_gender(Head, Gender), name_gender(Other, OtherGender), Gender \== OtherGender ),
    How = Found.

shortens(Full, FullWords, Short, ShortWords) :-
    personal_short_form(FullWords, ShortWords),
    (   person_name(Full)
    ->  true
    ;   person_name(Short),
        \+ name_kind(Full, place),
        FullWords = [Given|_],
        \+ known_word(noun, Given)
    ).
shortens(Full, [Given, _|_], Short, [Given]) :-
    person_name(Full),
    \+ place_of(Short, _).
shortens(_, FullWords, Short, ShortWords) :-
    append(ShortWords, [Next|Rest], FullWords),
    (   Rest == [], body_noun(Next)
    ->  true
    ;   memberchk(Next, [in, for]), last(ShortWords, Honour), memberchk(Honour, [prize, award, medal])
    ),
    \+ place_of(Short, _).

personal_short_form(Full, Short) :-
    generation(Full, FullName, Generation),
    generation(Short, ShortName, ShortGeneration),
    (   ShortGeneration == Generation
    ->  true
    ;   ShortGeneration == none, ShortName = [_]
    ),
    last(ShortName, Surname),
    append(Given, [Surname], FullName),
    append(ShortGiven, [Surname], ShortName),
    given_names_within(ShortGiven, Given).

generation(Words, Name, Generation) :-
    (   append(Name, [Last], Words), Name \== [], memberchk(Last, [jr, sr, ii, iii, iv])
    ->  Generation = Last
    ;   Name = Words, Generation = none
    ).

given_names_within([], _).
given_names_within([Short|Shorts], Given) :-
    append(_, [Name|Later], Given),
    short_for(Short, Name),
    % Initials that are left out may be all that tells a father from his son.
    \+ ( atom_length(Short, 1), append([_|_], [Name|_], Given), skips_initial(Given, Name) ),
    given_names_within(Shorts, Later).

skips_initial(Given, Name) :-
    nextto(Initial, Name, Given),
    atom_length(Initial, 1).

short_for(Name, Name) :- !.
short_for(Short, Name) :- nickname(Short, Name), !.
short_for(Short, Name) :-
    atom_concat(Short, Rest, Name),
    (   atom_length(Short, 1)
    ->  true
    ;   atom_length(Rest, Omitted), Omitted >= 3
    ).

abbreviates(Acronym, [Letters], Words) :-
    Words = [_, _|_],
    form(Acronym, Form),
    upcase_atom(Form, Form),
    exclude(small_word, Words, Large),
    (   initials(Large, Letters) ; initials(Words, Letters) ),
    !.

small_word(Word) :- memberchk(Word, [of, the, and, for, on, in, de]).

initials(Words, Letters) :-
    maplist(initial, Words, Initials),
    atomic_list_concat(Initials, Letters).

initial(Word, Letter) :- sub_atom(Word, 0, 1, _, Letter).

%!  names_differ(+Head, +Other) is semidet.
%   The two names cannot be forms or misspellings of one name.
names_differ(Head, Other) :-
    \+ name_variant(Head, Other, _),
    name_words(Head, Words),
    name_words(Other, OtherWords),
    \+ ( member(Word, Words), member(OtherWord, OtherWords),
         \+ small_word(Word),
         sub_atom(Word, 0, 4, _, Start), sub_atom(OtherWord, 0, 4, _, Start) ),
    \+ ( last(Words, Last), memberchk(Last, OtherWords) ).
