:- module(tacte_name_variants,
          [ name_variant/3,
            spelling_variant/2,
            loose_acronym/2,
            names_differ/2,
            genders_differ/2,
            body_noun/1,
            nickname/2
          ]).

/** <module> Forms of one name, and names that only look alike */

:- use_module('../../rule_sets').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module(place_mentions).
:- use_module('../../theories/place/places').
:- use_module('../../shorthand').
:- use_module(names).

:- editable body_noun/1, nickname/2.

%!  body_noun(?Word) is nondet.
%   A name is often shortened by this last word: "Yale" for "Yale University".
body_noun(bank/club/hospital/prize/award).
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
    \+ genders_differ(Head, Other),
    How = Found.

%!  genders_differ(+Head, +Other) is semidet.
%   One name is a man's and the other a woman's, as "John Avery" and "Mrs. John Avery" are.
genders_differ(Head, Other) :-
    name_gender(Head, Gender),
    name_gender(Other, OtherGender),
    Gender \== OtherGender.

shortens(Full, FullWords, Short, ShortWords) :-
    personal_short_form(FullWords, ShortWords),
    (   person_name(Full)
    ->  true
    ;   person_name(Short),
        \+ name_kind(Full, place),
        FullWords = [Given|_],
        \+ known_word(noun, Given)
    ).
shortens(Full, [Given, Second|_], Short, [Given]) :-
    person_name(Full),
    \+ ( names_country(Second), \+ gender_of(Given, _) ),     % a firm's branch
    \+ place_of(Short, _),
    \+ ( dep(Verb, _, Short), Verb < Short, lemma(Verb, Lemma), memberchk(Lemma, [name, call]),
         \+ ( dep(Verb, nsubj_pass, Kin), pos(Kin, noun) ) ).
shortens(Full, [Given|Later], _, [Given, Surname]) :-      % a second surname, as in Spanish
    person_name(Full),
    append(_, [Surname, y, _], Later).
shortens(Full, FullWords, _, ShortWords) :-                 % a title without its subtitle
    name_kind(Full, work),
    name_span(Full, First, Last),
    append(ShortWords, [_|_], FullWords),
    length(ShortWords, Length),
    Colon is First+Length, Colon < Last, form(Colon, :),
    Article is Colon+1, lemma(Article, a).
shortens(_, [Donor, _, prize], _, [Donor, prize]).
shortens(_, FullWords, Short, ShortWords) :-
    append(ShortWords, [Next|Rest], FullWords),
    (   Rest == [], body_noun(Next)
    ->  true
    ;   Next == of, Rest = [_], ShortWords = [_, _|_], last(ShortWords, party)
    ->  true
    ;   memberchk(Next, [in, for]), last(ShortWords, Honour),
        memberchk(Honour, [prize, award, medal])
    ),
    \+ place_of(Short, _).

names_country(Word) :-
    sub_atom(Word, 0, 1, _, Initial), sub_atom(Word, 1, _, 0, Rest),
    upcase_atom(Initial, Capital), atom_concat(Capital, Rest, Name),
    place_kind(Name, Kind), memberchk(Kind, [country, continent]).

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

%!  loose_acronym(+Head, +Acronym) is semidet.
%   Acronym has the initials of the name, if in another order or among other letters. That is
%   enough where it stands right after that name.
loose_acronym(Head, Acronym) :-
    name_words(Acronym, [Letters]),
    form(Acronym, Form), upcase_atom(Form, Form),
    name_words(Head, Words),
    exclude(small_word, Words, Large), Large = [_, _|_],
    forall(member(Word, Large), ( initial(Word, Letter), sub_atom(Letters, _, 1, _, Letter) )).

small_word(Word) :- memberchk(Word, [of, the, and, for, on, in, de]).

initials(Words, Letters) :-
    maplist(initial, Words, Initials),
    atomic_list_concat(Initials, Letters).

initial(Word, Letter) :- sub_atom(Word, 0, 1, _, Letter).

%!  spelling_variant(+Head, +Other) is semidet.
%   Two names of several words differ in one letter that is doubled, swapped, or a vowel inside a
%   word: "Mohammad" and "Mohammed". "Maria" and "Mario" stay apart, and so do two known places.
spelling_variant(Head, Other) :-
    name_words(Head, Words), Words = [_, _|_],
    name_words(Other, OtherWords),
    same_length(Words, OtherWords),
    append(Before, [Word|After], Words),
    append(Before, [OtherWord|After], OtherWords),
    atom_length(Word, Length), Length >= 5,
    atom_chars(Word, Letters), atom_chars(OtherWord, OtherLetters),
    ( one_slip(Letters, OtherLetters) ; one_slip(OtherLetters, Letters) ),
    \+ ( known_word(_, Word), known_word(_, OtherWord) ),
    \+ ( place_of(Head, _), place_of(Other, _) ),
    \+ genders_differ(Head, Other),
    !.

one_slip([Initial|Letters], [Initial|Others]) :-
    (   slip(Initial, Letters, Others) -> true ; one_slip(Letters, Others) ).

slip(Letter, [Letter|Rest], Rest).
slip(_, [One, Two|Rest], [Two, One|Rest]) :- One \== Two, Rest \== [].
slip(_, [Vowel|Rest], Rest) :- vowel(Vowel), Rest \== [].
slip(_, [Vowel|Rest], [Other|Rest]) :- vowel(Vowel), vowel(Other), Vowel \== Other, Rest \== [].

vowel(Letter) :- memberchk(Letter, [a, e, i, o, u, y]).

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
