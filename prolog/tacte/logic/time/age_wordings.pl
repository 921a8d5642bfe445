:- module(tacte_age_wordings, [as_age/2, age_compared/4, times_as_old/4]).

/** <module> The many wordings of an age, each put in one plain way */

:- use_module('../../meaning').
:- use_module('../../../../ontology/age_words').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/detail_words', [age_range/3]).
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../rewordings/tools').
:- use_module(courses).

%!  age_compared(+Statement, -Person, -Older, -Side) is nondet.
%   By the comparative Older in Statement, Person was born on this Side of another.
age_compared(Statement, Person, Older, Side) :-
    (   head(Statement, event(be)), part(Statement, kind, Older), part(Statement, subject, Person)
    ;   part(Statement, _, Person), part(Person, mod, Older), marked(Older, postposed)
    ),
    word_of(Older, Word), age_comparative(Word, Side).

%!  times_as_old(+Statement, -Person, -Factor, -Other) is semidet.
%   By Statement, Person is now Factor times as old as Other, or Factor times their age.
times_as_old(Statement, Person, Factor, Other) :-
    Statement = n(_, event(be), _, Parts, _), memberchk(kind-Old, Parts), word_of(Old, Word),
    ( age_closing([_, Word]) -> Link = as ; age_opening([Word], at), Link = of ),
    marked(Statement, tense(present)), memberchk(subject-Person, Parts),
    taken(Old, Label, Other, Rest), memberchk(Label, [prep(Link), owner]),
    select(_-Ratio, Rest, Hedges), ratio_in(Ratio, Factor),
    forall(( ( member(Own-Hedge, Hedges) ; part(Statement, Own, Hedge) ; part(Ratio, Own, Hedge) ),
             Own == adverb, word_of(Hedge, Adverb) ),
           ( Adverb == Link ; factor_noun(Adverb) ; length_opening([Adverb], exact) )),
    !.

ratio_in(Ratio, Factor) :-
    (   ( word_of(Ratio, Times) ; head(Ratio, opaque([Times])) ), age_ratio(Times, Factor) -> true
    ;   part(Ratio, quantity, Number)
    ->  word_of(Ratio, Noun), factor_noun(Noun), years_in(Number, Factor)
    ;   part(Ratio, adverb, _), with_parts(Ratio, [], Number), years_in(Number, Factor)
    ).

%!  as_age(+Statement, -Plain) is nondet.
%   Plain tells an age, a birth or a difference in age as Statement does.

% "Turned 40", "celebrated her 40th birthday". With no date, or before another event, it is a least.
as_age(Statement, Plain) :-
    word_of(Statement, Verb), ( coming_of_age_verb(Verb) ; birthday_verb(Verb) ),
    taken(Statement, object, Object, Rest), memberchk(subject-Person, Rest),
    (   birthday(Object, Statement, Years) -> true
    ;   is_a_person(Person),
        (   coming_of_age_verb(Verb) -> true
        ;   age_turn(Verb), ( marked(Statement, had) ; marked(Statement, denied) )
        ),
        (   years_in(Object, Years) -> true
        ;   marked(Statement, denied), word_of(Object, Word), part(Object, owner, _),
            ( Range = Word ; atom_concat(Word, s, Range) ), age_range(Range, Years, _)
        )
    ),
    partition(places_an_age, Rest, Kept, Left),
    (   ( marked(Statement, tense(past)) ; memberchk(time-_, Kept) ), \+ marked(Statement, denied)
    ->  true
    ;   maplist(says_already, Left)
    ),
    (   memberchk(time-_, Kept), \+ marked(Statement, denied)
    ->  with_mark(turning, Statement, Marked), Age = years(Years, Years)
    ;   marked(Statement, tense(perfect))
    ->  with_mark(tense(present), Statement, Marked), Age = years(Years, inf)
    ;   ( marked(Statement, denied) ; marked(Statement, had) ),
        Marked = Statement, Age = years(Years, inf)
    ),
    aged(Marked, be_aged, Object-Age, Kept, Plain).
% "Before her 40th birthday"
as_age(Statement, Plain) :-
    taken(Statement, prep(Marker), Birthday, Rest), birthday(Birthday, Statement, Years),
    ordering_word(Marker, Side), \+ part(Statement, time, n(_, time(gap(_), _), _, _, _)),
    Younger is Years-1, ( Side == before -> Age = years(0, Younger) ; Age = years(Years, inf) ),
    word_of(Statement, Verb), aged(Statement, Verb, Birthday-Age, Rest, Plain).
% "On her 60th birthday, 8 April 2015". The birthday stays, for it says more than the age does.
as_age(Statement, Plain) :-
    part(Statement, prep(Marker), Birthday), birthday(Birthday, Statement, Years),
    time_preposition([Marker], _, within), \+ marked(Statement, turning), episode(Statement),
    findall(time-n(Ref, time(within, Date), [], [], Words),
            ( \+ part(Statement, time, _),
              part(Birthday, aside, n(Ref, time(named, Date), _, [], Words)),
              Date \= duration(_, _, _) ),
            Dates),
    parts(Statement, Own), append(Dates, Own, Parts), with_mark(turning, Statement, Marked),
    word_of(Statement, Verb), aged(Marked, Verb, Birthday-years(Years, Years), Parts, Plain).
% "Lived to the age of 88", "lived to be 88"
as_age(Statement, Plain) :-
    parts(Statement, [subject-Person, Label-Limit]), word_of(Statement, Verb),
    age_reached(Verb, End),
    (   head(Limit, clause([Aged]))
    ->  (   part(Aged, time, n(_, time(age, years(Years, _)), _, _, _)) -> true
        ;   part(Aged, object, Birthday), birthday(Birthday, Statement, Years)
        )
    ;   head(Limit, time(age, years(Years, _))) -> true
    ;   Label = prep(Marker), age_bound(Marker),
        ( Number = Limit ; parts(Limit, [prep(of)-Number]) ), years_in(Number, Years)
    ),
    without_mark(lasting(_), Statement, Event),
    aged(Event, End, Limit-years(Years, inf), [subject-Person], Plain).
% "Was still a minor"
as_age(Statement, Plain) :-
    head(Statement, event(be)), \+ marked(Statement, given),
    taken(Statement, kind, Kind, Rest), word_of(Kind, Word),
    ( age_class(Word, Low, High) ; age_range(Word, Low, High) ),
    memberchk(subject-Person, Rest), global(Person),
    parts(Kind, Own), append(Own, Rest, All), exclude(says_already, All, Parts),
    \+ memberchk(mod-_, Parts), \+ memberchk(owner-_, Parts),
    aged(Statement, be_aged, Kind-years(Low, High), Parts, Plain).
% "Is six years her junior"
as_age(Statement, Plain) :-
    head(Statement, event(be)), taken(Statement, kind, Kind, Rest),
    (   Kind = n(Id, time(_, Gap), _, [_-Rank], Words) -> Others = Rest
    ;   Rank = Kind, select(Label-n(Id, time(_, Gap), _, [], Words), Rest, Others),
        memberchk(Label, [time, prep(by)])
    ),
    word_of(Rank, Noun), age_rank(Noun, Adjective), parts(Rank, [owner-Other]), ref(Rank, Ref),
    Gap = duration(_, _, _),
    Own = [other(gap)-n(Id, time(named, Gap), [], [], Words), prep(than)-Other],
    with_parts(Statement, [kind-n(Ref, quality(Adjective), [], Own, [])|Others], Plain).
% "Her date of birth is", "her birth took place in"
as_age(Statement, Plain) :-
    part(Statement, time, _),
    (   part(Statement, subject, Date), part(Date, Whose, Person),
        memberchk(Whose, [owner, prep(of)]), \+ marked(Person, bare)
    ;   marked(Statement, given), part(Statement, kind, Date), marked(Date, bare),
        part(Statement, subject, Person)            % "Ada (date of birth 9 May 2006)"
    ),
    (   head(Statement, event(Be)), memberchk(Be, [be, occur]), part(Date, _, Birth),
        word_of(Date, Noun), period_date(Noun)
    ;   phase_of(Statement, occurs, _), Birth = Date
    ),
    word_of(Birth, Word), life_noun(Word, Verb), life_phase(Verb, Role, _),
    findall(time-Time, part(Statement, time, Time), Times), with_mark(tense(past), Statement, Past),
    ( Role == object -> with_mark(passive, Past, Marked) ; Marked = Past ),
    with_head(Marked, event(Verb), Renamed), with_parts(Renamed, [Role-Person|Times], Plain).
% "Was eight months old"
as_age(Statement, Plain) :-
    head(Statement, event(be)), taken(Statement, kind, Old, Rest), word_of(Old, Word),
    parts(Old, [_-Units]), word_of(Units, Unit), parts(Units, [quantity-Number]),
    years_in(Number, Count), atom_concat(Unit, s, Plural), infant_age_closing([Plural, Word], _),
    aged(Statement, be_aged, Old-duration(Count, Unit, exact), Rest, Plain).
% "Is aged 58", "will be 45 in a year", "is not yet 18"
as_age(Statement, Plain) :-
    word_of(Statement, Verb), taken(Statement, Label, Number, Rest), years_in(Number, Years),
    (   Verb == be
    ->  Label == kind, selectchk(subject-Person, Rest, Others),
        partition(says_already, Others, Yet, Kept),
        (   marked(Statement, denied), Yet = [_] -> Age = years(Years, inf)
        ;   marked(Statement, tense(future)), Age = years(Years, Years)
        )
    ;   once(age_opening([Verb], at)), marked(Statement, passive),
        partition([time-_]>>true, Rest, Kept, [_-Person]), Age = years(Years, Years)
    ),
    is_a_person(Person), without_mark(passive, Statement, Active),
    aged(Active, be_aged, Number-Age, [subject-Person|Kept], Plain).
% "Is under two years of age"
as_age(Statement, Plain) :-
    Statement = n(_, event(be), _, [subject-Person, prep(Marker)-Years], _),
    field_of(Person, person),
    length_opening([Marker], Bound), word_of(Years, Unit), age_closing([Unit|_]),
    part(Years, quantity, Number),
    years_in(Number, Count),
    ( Bound == less_than -> Last is Count-1, Age = years(0, Last)
    ; Bound == more_than, Age = years(Count, inf) ),
    aged(Statement, be_aged, Years-Age, [subject-Person], Plain).
% "Was 76 at her death", "at the time of his debut"
as_age(Statement, Plain) :-
    head(Statement, event(be_aged)),
    taken(Statement, Label, Phrase, Rest), ( Label = prep(Site), age_site(Site) ; Label == clause ),
    (   head(Phrase, clause(_)) -> Clause = Phrase
    ;   ( word_of(Phrase, Noun), period_noun(Noun) -> parts(Phrase, [prep(of)-Event])
        ; Event = Phrase ),
        head(Event, kind(_)), ref(Event, Ref),
        Occurs = n(e(Ref), event(occur), [tense(none), given], [subject-Event], []),
        Clause = n(c(Ref), clause([Occurs]), [marker(none)], [], [])
    ),
    once(at_the_time(Marker)), with_parts(Statement, [clause(Marker)-Clause|Rest], Plain).

aged(Statement, Verb, n(Ref, _, _, _, Words)-Age, Others, Plain) :-
    with_head(Statement, event(Verb), Renamed),
    with_parts(Renamed, [time-n(t(Ref), time(age, Age), [], [], Words)|Others], Plain).

places_an_age(Label-_) :-
    ( memberchk(Label, [subject, time]) ; Label = clause(Marker), at_the_time(Marker) ), !.

birthday(Node, Statement, Years) :-
    head(Node, kind(Noun)), birthday_noun(Noun), part(Node, mod, n(_, rank(Years), _, _, _)),
    bearer(Statement, Person), key(Person, Key), \+ part(Node, prep(of), _),
    forall(part(Node, owner, Owner),
           ( key(Owner, Key) ; head(Owner, pronoun(_)), \+ names_another(Statement, Person) )).

names_another(Statement, Person) :-
    part(Statement, _, Other), Other \== Person, field_of(Other, person),
    \+ head(Other, pronoun(_)),
    !.

years_in(n(_, amount(quantity(amount(Bound, Years, _), count, _, _)), _, [], _), Years) :-
    memberchk(Bound, [plain, exactly]),
    integer(Years), between(1, 125, Years).

is_a_person(Node) :- ( head(Node, name(_)) -> true ; field_of(Node, person) ).
