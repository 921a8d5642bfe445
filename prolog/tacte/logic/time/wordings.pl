:- module(tacte_time_wordings,
          [plainly/2, of_course/3, with_anchors/2, likewise/4, times_as_old/4]).

/** <module> The many wordings of an order or an age, each put in one plain way

An order is a part prep(Marker) or clause(Marker) with an ordering_word/2, and an age is a time.
*/

:- use_module('../../english').
:- use_module('../../meaning').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/age_words').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/detail_words', [age_range/3]).
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../rewordings/tools').
:- use_module(courses).

%!  plainly(+Statement, -Plain) is det.
%   Plain says what Statement does.
plainly(Statement, Plain) :-
    (   once(( as_age(Statement, Next) ; as_order(Statement, Next) ; as_length(Statement, Next) ))
    ->  plainly(Next, Plain)
    ;   Plain = Statement
    ).

%!  of_course(-Name, +Fact, -Other) is nondet.
%   A rewording: Fact put plainly, or only that it tells of the time of a thing, for a goal to find.
of_course(course, Fact, Other) :-
    (   phase_of(Fact, _, Subject)
    ;   part(Fact, time, n(_, time(age, _), _, _, _)), bearer(Fact, Person), Subject = life(Person)
    ;   part(Fact, kind, Older), word_of(Older, Word), age_comparative(Word, _),
        ( part(Fact, subject, Person) ; part(Older, prep(_), Person) ), Subject = life(Person)
    ;   times_as_old(Fact, One, _, Another), member(Person, [One, Another]), Subject = life(Person)
    ),
    course_goal(Subject, Other).
of_course(in_order, Fact, Other) :-
    plainly(Fact, Plain), Plain \== Fact,
    (   Other = Plain
    ;   word_of(Fact, Verb), ordering_verb(Verb, _), marked(Fact, tense(past)),
        part(Fact, object, Anchor), ref(Anchor, Ref),
        Other = n(e(Ref), event(occur), [tense(past), given], [subject-Anchor], [])
    ).

tacte_rewording_tools:reads_as(in_order, ["an order or an age may be told in other words"]).
tacte_rewording_tools:reads_as(
    course, ["what begins, lasts, ends or has an age runs from a start to an end"]).

% The short view shows the statements that tell of a course, and not the looking for it.
tacte_english:minor_step(rewording(Name, _, _)) :- memberchk(Name, [course, in_order]).
tacte_english:minor_step(established(n(of(_, Sort), _, _, _, _), _)) :-
    memberchk(Sort, [course, life]).

%!  times_as_old(+Statement, -Person, -Factor, -Other) is semidet.
%   By Statement, Person is now Factor times as old as Other.
times_as_old(Statement, Person, Factor, Other) :-
    Statement = n(_, event(be), _, Parts, _), memberchk(kind-Old, Parts), word_of(Old, Word),
    age_closing([_, Word]), marked(Statement, tense(present)), memberchk(subject-Person, Parts),
    part(Old, adverb, Ratio), word_of(Ratio, Times), age_ratio(Times, Factor),
    forall(part(Ratio, _, Hedge), ( word_of(Hedge, Adverb), length_opening([Adverb], exact) )),
    forall(( ( Host = Old ; Host = Statement ), part(Host, adverb, Hedge), word_of(Hedge, Adverb) ),
           ( memberchk(Adverb, [Times, as]) ; length_opening([Adverb], exact) )),
    part(Old, prep(as), Other),
    !.

%!  with_anchors(+Facts, -All) is det.
%   Facts, and what their orders take for granted: what is "after the release" is after one took
%   place, and who finished before Bo did so before Bo finished.
with_anchors(Facts, All) :-
    findall(Taken, ( member(Fact, Facts), statement(Fact), order_part(Fact, _, _, Anchor),
                     taken_as_done(Anchor, Fact, Taken) ),
            Anchors),
    append(Facts, Anchors, All).

taken_as_done(Anchor, _, Anchor) :- ref(Anchor, like(_, _)).
taken_as_done(Anchor, Fact, n(e(Ref), event(occur), [tense(none), given], [subject-Event], [])) :-
    Anchor = n(Ref, kind(_), _, Parts, _), order_part(Fact, _, after-_, Anchor), episode(Fact),
    \+ marked(Fact, given), \+ field_of(Anchor, person),
    exclude([adverb-_]>>true, Parts, Kept), with_parts(Anchor, Kept, Event).

% "The quake preceded the eruption by a day"
as_order(n(Ref, event(Verb), Marks, Parts, Words), n(Ref, event(occur), Marks, Plain, Words)) :-
    ordering_verb(Verb, Side),
    selectchk(subject-Event, Parts, Rest), selectchk(object-Anchor, Rest, Others),
    forall(member(Thing, [Event, Anchor]),
           ( happening(Thing)
           ; memberchk(tense(past), Marks), word_of(Thing, Noun), event_noun(Noun, _) )),
    ordered(Side, Anchor, Others, Ordered),
    Plain = [subject-Event|Ordered].
as_order(Statement, Plain) :-
    taken(Statement, Label, Filler, Others),
    order_in(Label, Filler, Statement, Others, Parts),
    with_parts(Statement, Parts, Plain).

% "Crossed the line before Bo"
as_order(Statement, Plain) :-
    taken(Statement, object, Object, Others), taken(Object, prep(Marker), Anchor, Own),
    ordering_word(Marker, _), head(Anchor, name(_)), field_of(Anchor, Field), Field \== event,
    \+ field_of(Object, person), \+ happening(Object),
    with_parts(Object, Own, Bare),
    with_parts(Statement, [object-Bare, prep(Marker)-Anchor|Others], Plain).
% "Published a novel in 1994 and a memoir in 1988"
as_order(Statement, Plain) :-
    marked(Statement, one_of_several), taken(Statement, other(conj), Party, Others),
    ( head(Party, kind(_)) ; head(Party, name(_)) ), \+ memberchk(object-_, Others),
    ( marked(Statement, passive) -> true
    ; memberchk(subject-_, Others), \+ field_of(Party, person) ),
    without_mark(aside, Party, Object), with_parts(Statement, [object-Object|Others], Plain).

% "Finished the course in under three hours"
as_length(Statement, Plain) :-
    marked(Statement, tense(past)), \+ marked(Statement, denied),
    taken(Statement, prep(Marker), n(Ref, time(named, Written), _, [], Words), Rest),
    Written = duration(Amount, Unit, Own),
    (   time_preposition([Marker], duration, ahead(within))
    ->  Length-Others = Written-Rest
    ;   length_opening([Marker], Bound), Own == exact, Length = duration(Amount, Unit, Bound),
        select(other(obl)-n(_, opaque([In]), _, [], _), Rest, Others),
        time_preposition([In], duration, ahead(within))
    ),
    with_parts(Statement, [time-n(Ref, time(takes, Length), [], [], Words)|Others], Plain).

% "Two days earlier than the vote", "prior to the vote"
order_in(adverb, n(_, quality(Word), _, Own, _), _, Others, Parts) :-
    order_adverb(Word, Side),
    select(Label-Anchor, Own, Rest), ( Label == clause ; Label = prep(Link), order_link(Link) ),
    \+ head(Anchor, time(_, _)),
    append(Rest, Others, All),
    ordered(Side, Anchor, All, Parts).
% "By the time it opened", "had already closed when it opened", "once it had opened"
order_in(prep(Preposition), n(_, kind(Noun), _, [clause-Anchor], _), Statement, Others, Parts) :-
    order_phrase(Preposition, Noun, Side), \+ marked(Statement, lasting(_)),
    exclude(says_already, Others, Rest),
    ordered(Side, Anchor, Rest, Parts).
order_in(clause(Marker), Anchor, Statement, Others, Parts) :-
    marked(Statement, tense(past)), \+ marked(Statement, lasting(_)),
    (   order_marker(Marker, Side) -> Rest = Others
    ;   at_the_time(Marker), select(Already, Others, Rest), says_already(Already) -> Side = before
    ),
    ordered(Side, Anchor, Rest, Parts).
% "Before Bo" and "before Bo did" are before Bo did the same.
order_in(Label, Filler, Statement, Others, [clause(Marker)-Clause|Others]) :-
    ( Label = prep(Marker) ; Label = clause(Marker) ), ordering_word(Marker, _),
    \+ head(Statement, event(be)),
    (   head(Filler, clause([n(e(_), event(Verb), _, [_-Thing], _)]))
    ->  stands_for_a_verb(Verb)
    ;   Thing = Filler, global(Thing), \+ happening(Thing), word_of(Statement, Verb),
        \+ facing_verb(Verb),
        member(_-Party, Others), of_one_sort(Party, Thing)
    ),
    !,
    likewise(Statement, Others, Thing, Like),
    ref(Filler, Ref), Clause = n(c(Ref), clause([Like]), [marker(Marker)], [], []).

says_already(adverb-Adverb) :- word_of(Adverb, Word), already_word(Word).

ordered(Side, Anchor, Others, [Label-Anchor|Parts]) :-
    once(ordering_word(Marker, Side)),
    ( head(Anchor, clause(_)) -> Label = clause(Marker) ; Label = prep(Marker) ),
    (   select(Own-n(Ref, time(named, Gap), _, [], Words), Others, Rest), Gap = duration(_, _, _),
        ( Own == prep(by) ; Own = other(_) )
    ->  Parts = [time-n(Ref, time(gap(Side), Gap), [], [], Words)|Rest]
    ;   Parts = Others
    ).

%!  likewise(+Statement, +Parts, +Thing, -Like) is semidet.
%   Like says of Thing what Statement, with these Parts, says of the party that is of its sort.
likewise(Statement, Others, Thing,
         n(like(Ref, Id), Head, [grounds([])|Marks], [Role-Thing|Kept], [])) :-
    Statement = n(Ref, Head, Own, _, _), ref(Thing, Id), bearer(Statement, Bearer),
    once((   ( Party = Bearer ; member(object-Party, Others) ), of_one_sort(Party, Thing)
         ;   field_of(Bearer, person), \+ field_of(Thing, person), memberchk(object-Party, Others)
         ;   Party = Bearer
         )),
    selectchk(Role-Party, Others, Rest),
    include(is_shared, Rest, Kept),
    include([Mark]>>memberchk(Mark, [tense(_), passive]), Own, Marks).

of_one_sort(Party, Thing) :-
    field_of(Party, Field), field_of(Thing, Other), Other \== time,
    (   Field == Other
    ;   head(Party, name(_)), head(Thing, name(_)), Other \== event
    ;   subset([Field, Other], [artifact, organization, place])
    ),
    !.

is_shared(Label-Party) :- Label \== time, Label \= clause(_), \+ marked(Party, aside).

% "Turned 40", "celebrated her 40th birthday". With no date, or before another event, it is a least.
as_age(Statement, Plain) :-
    word_of(Statement, Verb), ( coming_of_age_verb(Verb) ; birthday_verb(Verb) ),
    taken(Statement, object, Object, Rest), memberchk(subject-Person, Rest),
    (   birthday(Object, Statement, Years) -> true
    ;   coming_of_age_verb(Verb), is_a_person(Person), years_in(Object, Years)
    ),
    partition(places_an_age, Rest, Kept, Left),
    forall(member(Label-Part, Left), ( marked(Statement, tense(past)), \+ marked(Statement, denied)
                                     ; says_already(Label-Part) )),
    (   memberchk(time-_, Kept), \+ marked(Statement, denied)
    ->  with_mark(turning, Statement, Marked), Age = years(Years, Years)
    ;   marked(Statement, tense(perfect))
    ->  with_mark(tense(present), Statement, Marked), Age = years(Years, inf)
    ;   marked(Statement, denied), Marked = Statement, Age = years(Years, inf)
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
    (   Label == complement
    ->  head(Limit, clause([Aged])), part(Aged, time, n(_, time(age, years(Years, _)), _, _, _))
    ;   Label == prep(to), ( Number = Limit ; parts(Limit, [prep(of)-Number]) ),
        years_in(Number, Years)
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
% "Is aged 58"
as_age(Statement, Plain) :-
    Statement = n(_, event(Verb), _, [object-Person, _-Number], _), age_opening([Verb], at),
    marked(Statement, passive), is_a_person(Person), years_in(Number, Years),
    without_mark(passive, Statement, Active),
    aged(Active, be_aged, Number-years(Years, Years), [subject-Person], Plain).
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
    !.

years_in(n(_, amount(quantity(amount(plain, Years, _), count, _, _)), _, [], _), Years) :-
    integer(Years), between(1, 125, Years).

is_a_person(Node) :- ( head(Node, name(_)) -> true ; field_of(Node, person) ).
