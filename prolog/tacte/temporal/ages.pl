:- module(tacte_ages, []).

/** <module> Ages

A birth, an event and an age at that event: any two bound the third. One born in 1920 was 79 or 80
in 2000, so neither follows and neither clashes.
*/

:- use_module(entailment).
:- use_module(relations).
:- use_module('../reader/ties/ties').
:- use_module('../reader/ties/words').
:- use_module('../reader/verb_groups').
:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../reasoning/clashes').
:- use_module('../reasoning/noun_phrases').
:- use_module('../reasoning/matching').
:- use_module('../reader/mentions/names').
:- use_module('../reader/phrases').
:- use_module('../reasoning/same_event').
:- use_module('../reasoning/statements').
:- use_module('../reasoning/support').
:- use_module('../text').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').

:- inlined age_then/4, moment/4, birth/4, birth_from_age/3, claimed_births/4, age_now/3.

tacte_support:follows(Text, Statement) :-
    age_claim(Statement, Person, Age, Moment),
    age_then(Text, Person-Moment, any, Age-Age).
tacte_support:follows(Text, Statement) :-
    birth_from_age(Text, Statement, Ties),
    ties_support(Statement, Ties, Statement).
tacte_support:follows(Text, Statement) :-
    claimed_births(Text, Statement, Earlier, Later),
    happens_before(Earlier, Later).

tacte_support:follows(Text, Statement) :-
    age_claim(Statement, Person, Age, now),
    age_now(Text, Person, Age).

tacte_clashes:refuted(Text, Statement) :-
    age_claim(Statement, Person, Age, now),
    tense_of(Statement, present),
    age_now(Text, Person, Given),
    abs(Given-Age) > 1.
tacte_clashes:refuted(Text, Statement) :-
    age_claim(Statement, Person, Age, Moment),
    age_then(Text, Person-Moment, only, Least-Most),
    \+ between(Least, Most, Age).
tacte_clashes:refuted(Text, Statement) :-
    birth_from_age(Text, Statement, Ties),
    ties_refute(Statement, Ties, Statement).
tacte_clashes:refuted(Text, Statement) :-
    claimed_births(Text, Statement, Earlier, Later),
    happens_before(Later, Earlier).

age_now(Text, Person, Age) :-
    age_in_passing(Text, Bearer, Age),
    phrase_follows(Bearer, Person, view(up, up, [])),
    \+ ( sentence_lemma(Bearer, Word, _), time_at(Word, Time), sure_time_value(Time, Value),
         value_date(Value, _) ),
    assume(present_age(Bearer, Age)).

tacte_proof:phrasing(present_age(Bearer, Age), [own(Bearer), " is still ", Age]).

% "The 90-year-old leader", "Ada Reyes, 54,"
age_in_passing(Text, Bearer, Age) :-
    word_in(Text, Number),
    pos(Number, num),
    form(Number, Form),
    atom_number(Form, Age),
    Before is Number-1,
    (   Old is Number+4,
        Next is Old+1,
        words_between(Number, Next, [-, year, -, old])
    ->  dep(Bearer, amod, Old)
    ;   form(Before, ','),
        After is Number+1,
        form(After, ','),
        Bearer is Number-2,
        person_name(Bearer)
    ).

% Moment is event(Frame), time(Time) or `now`.
age_claim(Statement, Person, Age, Moment) :-
    once(clause_frame(Statement, Frame)),
    once(frame_status(Frame, pos, fact)),
    Frame = frame(Word, Source, Predicate, Roles),
    (   Predicate == be
    ->  stated_age(Word, Age),
        memberchk(subject-all([Person]), Roles),
        exclude(part_of_age(Word), Roles, Others),
        claimed_moment(Others, Word, Moment)
    ;   aged_role(Word, Roles, Person, Age, Rest),
        Moment = event(frame(Word, Source, Predicate, Rest))
    ).

part_of_age(Word, Label-Filler) :-
    (   memberchk(Label, [subject, kind])
    ->  true
    ;   Filler = all([Year]),
        Year =:= Word-1
    ).

claimed_moment([], Word, now) :-
    \+ dated(Word).
claimed_moment([], Word, time(Time)) :-
    stated_occasions(Word, [occasion(all, [within(Time)-direct])]).
claimed_moment([clause(when)-all([Verb])], Word, event(Frame)) :-
    \+ dated(Word),
    frame(Verb, Frame).

% "Was 80", "was 80 years old"
stated_age(Word, Age) :-
    dep(Word, cop, Copula),
    After is Word+1,
    words_between(Copula, After, Forms),
    memberchk(Forms, [[_], [_, years, old]]),
    Number is Copula+1,
    number_at(Number, Age).

aged_role(Event, Roles, Person, Age, Rest) :-
    select(_-all([Head]), Roles, Rest),
    findall(Word, ( descendant(Head, Word), \+ pos(Word, punct), \+ time_word(Word) ), Found),
    msort(Found, Words),
    maplist(lower, Words, Forms),
    (   memberchk(Forms, [[at, the, age, of, _], [at, age, _], [aged, _], [at, _, years, old]])
    ->  true
    ;   Forms = [at, Figure],           % "died at 9" may tell the time
        atom_number(Figure, Years), Years > 24,
        lemma(Event, Verb), memberchk(Verb, [die, pass, retire, marry])
    ),
    member(Number, Words),
    number_at(Number, Age),
    once(( edge(Event, Relation, Person), memberchk(Relation, [nsubj, nsubj_pass]) )).

number_at(Word, Number) :-
    pos(Word, num),
    ( Bearer = Word ; dep(Bearer, nummod, Word) ),
    quantity_of(Bearer, quantity(amount(plain, Number, _), _, _, _)),
    integer(Number),
    !.

% With `only`, the event must be the one that the hypothesis means.
age_then(Text, Person-Moment, Which, Range) :-
    moment(Moment, Text, Which, Source),
    (   Source = event(Event),
        once(clause_frame(Event, frame(_, _, _, Roles))),
        aged_role(Event, Roles, Subject, Age, _),
        phrase_follows(Subject, Person, view(up, up, [])),
        age_given(Event, Age),
        Range = Age-Age
    ;   Source = event(Event), lemma(Event, die),
        dep(Event, nsubj, Subject), age_in_passing(Text, Subject, Age),
        phrase_follows(Subject, Person, view(up, up, [])),
        age_given(Event, Age),
        Range = Age-Age
    ;   ( Source = event(Event) -> sole_time(Event, Time) ; Source = time(Time) ),
        birth(Text, Person, _, Born),
        age_range(Born, Time, _, _, Range)
    ).

tacte_proof:phrasing(age_given(Event, Age), ["the age at ", word(Event), " is ", Age]).
age_given(_, _).

moment(time(Time), _, _, time(Time)).
moment(event(Frame), Text, Which, event(Event)) :-
    candidate(Text, Frame, up, TextFrame),
    (   Which == only
    ->  \+ \+ frame_status(TextFrame, pos, fact),
        one_event(TextFrame-Frame, [])
    ;   gives(TextFrame, Frame, [])
    ),
    arg(1, TextFrame, Event).

birth(Text, Person, Birth, Time) :-
    Frame = frame(Person, given, bear, [object-all([Person])]),
    candidate(Text, Frame, up, TextFrame),
    arg(1, TextFrame, Birth),
    born_as(TextFrame, Frame),
    sole_time(Birth, Time).

tacte_proof:phrasing(born_as(frame(Birth, _, _, _), frame(Person, _, _, _)),
                     [statement(Birth), " dates the birth of ", own(Person)]).
born_as(TextFrame, Frame) :-
    arg(1, Frame, Person),
    once(frame_status(TextFrame, pos, _)),
    frame_follows(TextFrame, Frame, view(up, up, [untimed(Person)])),
    asserted_alike(TextFrame, Frame).

tacte_proof:phrasing(age_range(_, _, Birth, Then, Least-Most),
                     ["from ", time(Birth), " to ", time(Then), " is an age of ", Ages]) :-
    (   Least == Most -> Ages = Least ; Ages = [Least, " to ", Most] ).
age_range(Born, Time, Birth, Then, Range) :-
    reference_value(Born, Birth),
    reference_value(Time, Then),
    first_and_last_day(Birth, BornFirst, BornLast),
    first_and_last_day(Then, First, Last),
    whole_years(BornLast, First, Least),
    whole_years(BornFirst, Last, Most),
    Range = Least-Most.

first_and_last_day(Value, First, Last) :-
    outer_interval(Value, interval(calendar, Start, End, _)),
    Opening is Start div 86400,
    Closing is (End-1) div 86400,
    date_day(First, Opening),
    date_day(Last, Closing).

whole_years(date(Born, BornMonth, BornDay), date(Year, Month, Day), Years) :-
    (   Month-Day @< BornMonth-BornDay
    ->  Years is Year-Born-1
    ;   Years is Year-Born
    ).

% "Died in 2000, aged 80" puts the birth in 1919 or 1920.
birth_from_age(Text, Statement, [within(birth(Time, Age))-direct]) :-
    dated(Statement),
    once(clause_frame(Statement, Frame)),
    Frame = frame(_, _, bear, [object-all([Person])]),
    once(frame_status(Frame, pos, fact)),
    member(Lemma, [age, aged]),
    lemma_in(Text, Lemma, Head),
    dep(Event, _, Head),
    once(clause_frame(Event, TextFrame)),
    TextFrame = frame(_, _, _, Roles),
    aged_role(Event, Roles, Subject, Age, _),
    \+ \+ frame_status(TextFrame, pos, fact),
    phrase_follows(Subject, Person, view(up, up, [])),
    sole_time(Event, Time),
    age_given(Event, Age).

% "Ada is older than Tom"
claimed_births(Text, Statement, Earlier, Later) :-
    lower(Statement, Comparative),
    memberchk(Comparative-Earlier-Later, [older-Own-Theirs, younger-Theirs-Own]),
    dep(Statement, cop, Copula),
    Copula =:= Statement-1,
    once(clause_frame(Statement, Frame)),
    once(frame_status(Frame, pos, fact)),
    findall(Word,
            ( dep(Statement, Relation, Word), \+ memberchk(Relation, [cop, punct]) ),
            [One, Other]),
    word_preposition(Other, than),
    filler(One, all([One])),
    filler(Other, all([Other])),
    birth(Text, One, Own, _),
    birth(Text, Other, Theirs, _).
