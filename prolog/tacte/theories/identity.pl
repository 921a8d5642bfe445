:- module(tacte_identity,
          [ name_form/3,
            same_name/2,
            name_as_written/2,
            same_bearer/2,
            different_bearers/2,
            initials_fit/2,
            trait/2
          ]).

/** <module> Forms of one name, and names that only look alike

A name is name(Words, Traits). Words are in lower case, without accents or full stops. The traits
are written(Text), `person`, class(Class), gender(Gender), `capitals`, `demonym`, `in_full`
where it is given with all its given names, `namesake` when
the text has another bearer of the surname, unlike(Words) for another name in its sentence,
and place(Name, Likely, Rare).
*/

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module(place/readings).
:- use_module(words/lexicon).
:- use_module('../../../ontology/name_forms').

:- editable same_name/2.
:- inlined same_bearer/2, by_form/3.

%!  trait(+Name, ?Trait) is semidet.
trait(name(_, Traits), Trait) :- memberchk(Trait, Traits).

tacte_english:part_text(name(_, Traits), Text) :-
    memberchk(written(Written), Traits),
    format(string(Text), "\"~w\"", [Written]).

%!  same_bearer(+Name, +Other) is semidet.
%   Other names what Name does.
same_bearer(Name, Other) :-
    (   trait(Name, demonym) ; trait(Other, demonym) ),
    !,
    (   Name = name(Words, _), Other = name(Words, _) -> true ; same_place_as(Name, Other) ).
same_bearer(Name, Other) :-
    \+ ( Other = name(Words, _), trait(Name, unlike(Words)) ),
    (   name_form(Name, Other, How), by_form(How, Name, Other)
    ->  true
    ;   \+ trait(Name, person), same_place_as(Name, Other)
    ->  true
    ;   was_edited(same_name(_, _)), maplist(name_as_written, [Name, Other], [One, Two]),
        ( same_name(One, Two) ; same_name(Two, One) )
    ->  true
    ;   misspelt(Name, Other)
    ->  assume(one_bearer(Name, Other))
    ).

%!  name_as_written(+Name, -Atom) is nondet.
%   Name as it is written, first without its article.
name_as_written(Name, Atom) :-
    trait(Name, written(Text)),
    (   member(Article, ["The ", "the "]), string_concat(Article, Bare, Text) ; Bare = Text ),
    atom_string(Atom, Bare).

%!  same_name(?Name, ?Other) is nondet.
%   Two names have one bearer: `same_name('Hubble', 'Hubble Space Telescope')`.
same_name(_, _) :- fail.

tacte_proof:phrasing(same_name(Name, Other), [Name, " is another name for ", Other]).

by_form(same, Name, Other) :-
    (   trait(Other, qualified) -> same_place_as(Name, Other) ; true ).
by_form(shorter, Name, Other) :-
    \+ ( trait(Name, namesake), Other = name([_], _) ),
    (   keeps_first_and_last(Name, Other) -> short_for(Other, Name)
    ;   \+ ( trait(Name, person), Other = name([_, _|_], _), \+ trait(Name, in_full) ),
        assume(one_bearer(Name, Other))
    ).
by_form(fuller, Name, Other) :-
    \+ trait(Name, namesake),
    \+ ( Name = name([First, Second|Later], _), Other = name(Words, _),     % a new middle name
         member(Word, Words), \+ atom_length(Word, 1), \+ body_noun(Word),
         \+ generation_suffix(Word),
         trait(Name, person),
         \+ ( member(Own, [First, Second|Later]), shortens_given(Own, Word) ) ),
    \+ ( trait(Other, written(Text)), sub_atom(Text, 0, 1, _, Initial),
         \+ char_type(Initial, upper) ),
    assume(one_bearer(Name, Other)).
by_form(acronym, Name, Other) :-
    (   same_place_as(Name, Other) -> true ; assume(one_bearer(Name, Other)) ).

keeps_first_and_last(name([First|Later], Traits), name(Short, _)) :-
    memberchk(person, Traits),
    last(Short, Surname), memberchk(Surname, Later),
    ( Short = [_] ; Short = [Given|_], shortens_given(Given, First) ),
    !.

short_for(_, _).

tacte_proof:phrasing(short_for(Short, Full), [Short, " is short for ", Full]).
tacte_proof:phrasing(one_bearer(Name, Other), [Name, " is ", Other]).

%!  name_form(+Name, +Other, -How) is semidet.
%   Other is the `same` as Name, or its `shorter` or `fuller` form, or its `acronym` or the reverse.
name_form(Name, Other, How) :-
    Name = name(Words, _), Other = name(OtherWords, _),
    (   Words == OtherWords -> Found = same
    ;   shortens(Name, Other) -> Found = shorter
    ;   shortens(Other, Name) -> Found = fuller
    ;   ( abbreviates(Other, Words) ; abbreviates(Name, OtherWords) ) -> Found = acronym
    ;   atomic_list_concat(Words, Joined), atomic_list_concat(OtherWords, Joined) -> Found = same
    ),
    \+ genders_differ(Name, Other),
    How = Found.

% "John Avery" is not "Mrs. John Avery".
genders_differ(Name, Other) :-
    trait(Name, gender(Gender)), trait(Other, gender(Theirs)), Gender \== Theirs.

shortens(Full, Short) :-
    Full = name(FullWords, _), Short = name(ShortWords, _),
    personal_short_form(FullWords, ShortWords),
    (   trait(Full, person)
    ->  true
    ;   trait(Short, person), \+ trait(Full, class(place)),
        FullWords = [Given|_], \+ known_word(noun, Given)
    ;   FullWords = [_, _], ShortWords = [_],           % two words that are nothing but names
        \+ ( member(Name, [Full, Short]), trait(Name, place(_, _, _)) ), \+ trait(Full, class(_)),
        \+ ( member(Word, FullWords), member(Pos, [noun, adj]), known_word(Pos, Word) )
    ).
shortens(Full, Short) :-
    Full = name([Given, _|_], _), Short = name([Given], _),
    trait(Full, person), \+ trait(Short, place(_, _, _)),
    ( gender_of(Given, _) ; trait(Full, gender(_)) ; trait(Short, person) ).
shortens(name([Given|Later], Traits), name([Given, Surname], _)) :-
    memberchk(person, Traits),
    append(_, [Surname, Link, _], Later), surname_link(Link).
shortens(name(FullWords, _), Short) :-
    Short = name(ShortWords, _),
    (   append(ShortWords, [Last], FullWords), body_noun(Last)
    ;   FullWords = [Donor, _, Honour], ShortWords = [Donor, Honour], honour_noun(Honour)
    ;   append(ShortWords, [Link|_], FullWords), name_link(Link),
        last(ShortWords, Honour), honour_noun(Honour)
    ),
    \+ trait(Short, place(_, _, _)).

personal_short_form(Full, Short) :-
    generation(Full, FullName, Generation),
    generation(Short, ShortName, ShortGeneration),
    ( ShortGeneration == Generation ; ShortGeneration == none, ShortName = [_] ),
    append(ShortGiven, [Surname], ShortName),
    append(Given, [Surname], FullName),
    given_names_within(ShortGiven, Given),
    !.

generation(Words, Name, Generation) :-
    (   append(Name, [Last], Words), Name \== [], generation_suffix(Last)
    ->  Generation = Last
    ;   Name = Words, Generation = none
    ).

% Initials that are left out may be all that tells a father from his son.
given_names_within([], _).
given_names_within([Short|Shorts], Given) :-
    append(Skipped, [Name|Later], Given),
    shortens_given(Short, Name),
    \+ ( atom_length(Short, 1), last(Skipped, Initial), atom_length(Initial, 1) ),
    given_names_within(Shorts, Later).

shortens_given(Name, Name) :- !.
shortens_given(Short, Name) :- nickname(Short, Name), !.
shortens_given(Short, Name) :-
    atom_concat(Short, Rest, Name),
    ( atom_length(Short, 1) -> true ; atom_length(Rest, Omitted), Omitted >= 3 ).

abbreviates(name([Letters], Traits), Words) :-
    Words = [_, _|_],
    memberchk(capitals, Traits),
    exclude(name_link, Words, Large),
    ( initials(Large, Letters) ; initials(Words, Letters) ),
    !.

%!  initials_fit(+Name, +Acronym) is semidet.
%   Acronym has the initials of Name, if in another order or among other letters.
initials_fit(name(Words, _), name([Letters], Traits)) :-
    memberchk(capitals, Traits),
    exclude(name_link, Words, Large), Large = [_, _|_],
    forall(member(Word, Large), ( initial(Word, Letter), sub_atom(Letters, _, 1, _, Letter) )).

initials(Words, Letters) :-
    maplist(initial, Words, Initials),
    atomic_list_concat(Initials, Letters).

initial(Word, Letter) :- sub_atom(Word, 0, 1, _, Letter).

% One letter is doubled or swapped, or a vowel differs inside a word: "Mohammad" and "Mohammed".
misspelt(Name, Other) :-
    Name = name(Words, _), Words = [_, _|_], Other = name(OtherWords, _),
    append(Before, [Word|After], Words),
    append(Before, [OtherWord|After], OtherWords),
    atom_length(Word, Length), Length >= 5,
    atom_chars(Word, Letters), atom_chars(OtherWord, OtherLetters),
    ( one_slip(Letters, OtherLetters) ; one_slip(OtherLetters, Letters) ),
    \+ ( known_word(_, Word), known_word(_, OtherWord) ),
    \+ ( trait(Name, place(_, _, _)), trait(Other, place(_, _, _)) ),
    \+ genders_differ(Name, Other),
    !.

one_slip([Initial|Letters], [Initial|Others]) :-
    (   slip(Initial, Letters, Others) -> true ; one_slip(Letters, Others) ).

slip(Letter, [Letter|Rest], Rest).
slip(_, [One, Two|Rest], [Two, One|Rest]) :- One \== Two, Rest \== [].
slip(_, [Vowel|Rest], Rest) :- vowel(Vowel), Rest \== [].
slip(_, [Vowel|Rest], [Other|Rest]) :- vowel(Vowel), vowel(Other), Vowel \== Other, Rest \== [].

vowel(Letter) :- sub_atom(aeiouy, _, 1, _, Letter), !.

%!  different_bearers(+Name, +Other) is semidet.
%   The two cannot be forms or misspellings of one name.
different_bearers(Name, Other) :-
    \+ name_form(Name, Other, _),
    \+ same_place_as(Name, Other),
    \+ ( maplist(name_as_written, [Name, Other], [One, Two]),
         ( same_name(One, Two) ; same_name(Two, One) ) ),
    Name = name(Words, _), Other = name(OtherWords, _),
    (   Words = [Given, Surname], OtherWords = [OtherGiven, Surname],
        \+ ( sub_atom(Given, 0, 1, _, Initial), sub_atom(OtherGiven, 0, 1, _, Initial) )
    ->  trait(Name, gender(His)), trait(Other, gender(Hers)), His \== Hers     % or it is a nickname
    ;   \+ ( member(Word, Words), member(OtherWord, OtherWords), \+ name_link(Word),
             sub_atom(Word, 0, 4, _, Start), sub_atom(OtherWord, 0, 4, _, Start) ),
        \+ ( last(Words, Last), memberchk(Last, OtherWords) )
    ).

tacte_proof:phrasing(different_bearers(Name, Other), [Name, " is not ", Other]).
