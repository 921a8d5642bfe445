:- module(tacte_time_wordings, [plainly/2, of_course/3, with_anchors/2, likewise/4]).

/** <module> The many wordings of an order or an age, each put in one plain way

An order is a part prep(Marker) or clause(Marker) with an ordering_word/2, and an age is a time.
*/

:- use_module('../../english').
:- use_module('../../meaning').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/deadlines', [date_noun/1, notice_noun/1]).
:- use_module('../../../../ontology/event_names', [act_noun/2]).
:- use_module('../../../../ontology/figure_words', [level_noun/1]).
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../../theories/time/units', [finer_grain/2]).
:- use_module('../rewordings/tools').
:- use_module(age_wordings).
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
    ;   origin_of(Fact, Thing), Subject = life(Thing)
    ;   part(Fact, time, n(_, time(age, _), _, _, _)), each_bearer(Fact, Person),
        Subject = life(Person)
    ;   age_compared(Fact, One, Older, _),
        ( Person = One ; part(Older, prep(_), Person) ), Subject = life(Person)
    ;   times_as_old(Fact, One, _, Another), member(Person, [One, Another]), Subject = life(Person)
    ),
    course_goal(Subject, Other).
of_course(in_order, Fact, Other) :-
    plainly(Fact, Plain), Plain \== Fact,
    (   Other = Plain
    ;   order_part(Plain, _, _, Like), ref(Like, like(_, _)),
        ( phase_of(Like, _, life(Thing)) ; origin_of(Like, Thing) ), course_goal(life(Thing), Other)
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

%!  with_anchors(+Facts, -All) is det.
%   Facts, and what their orders take for granted: what is "after the release" is after one took
%   place, and who finished before Bo did so before Bo finished. What something came before may
%   never have happened, and is marked told(before).
with_anchors(Facts, All) :-
    findall(Taken, ( member(Fact, Facts), statement(Fact), order_part(Fact, _, _, Anchor),
                     taken_as_done(Anchor, Fact, Taken),
                     \+ ( marked(Taken, told(_)), ref(Taken, Ref),
                          memberchk(n(Ref, event(_), _, _, _), Facts) ) ),
            Anchors),
    append(Facts, Anchors, All).

taken_as_done(Anchor, Fact, Taken) :-
    statement(Anchor),
    (   ref(Anchor, like(_, _)) -> Taken = Anchor
    ;   once(order_part(Fact, _, Side-_, Anchor)), marked(Fact, tense(past)),
        with_mark(grounds([]), Anchor, Grounded), with_mark(told(Side), Grounded, Taken),
        (   Side == before -> true
        ;   part(Fact, clause(_), Clause), marked(Clause, marker(Marker)),       % "not until"
            \+ ordering_word(Marker, _)
        )
    ).
taken_as_done(Anchor, Fact, n(e(Ref), event(occur), Marks, [subject-Event], [])) :-
    Anchor = n(Ref, kind(_), _, Parts, _), once(order_part(Fact, _, Side-Gap, Anchor)),
    episode(Fact), \+ marked(Fact, given), \+ field_of(Anchor, person),
    ( Side-Gap == before-later -> Told = [told(before)] ; Told = [] ),
    Marks = [tense(none), given|Told],
    exclude([adverb-_]>>true, Parts, Kept), with_parts(Anchor, Kept, Event).

% "The quake preceded the eruption by a day"
as_order(n(Ref, event(Verb), Marks, Parts, Words), n(Ref, event(occur), Marks, Plain, Words)) :-
    ordering_verb(Verb, Side),
    selectchk(subject-Event, Parts, Rest), selectchk(object-Anchor, Rest, Others),
    forall(member(Thing, [Event, Anchor]),
           ( happening(Thing)
           ; memberchk(tense(past), Marks), word_of(Thing, Noun),
             (   event_noun(Noun, _) ; act_noun(Noun, _)
             ;   Side == before, \+ field_of(Thing, person), \+ older_verb(Verb, _) ) )),
    ordered(Side, Anchor, Others, Ordered),
    Plain = [subject-Event|Ordered].
% "A week passed between the order and the delivery"
as_order(n(Ref, event(Verb), Marks, Parts, Words), n(Ref, event(occur), Active, Plain, Words)) :-
    elapsing_verb(Verb),
    selectchk(time-n(At, time(lasts, Gap), _, [], Told), Parts, [prep(_)-Pair]),
    Pair = n(_, group(and), _, [member-First, member-Last], _), delete(Marks, passive, Active),
    ordered(after, First, [prep(by)-n(At, time(named, Gap), [], [], Told)], Ordered),
    Plain = [subject-Last|Ordered].
% "The church predates the hall"
as_order(n(Ref, event(Verb), Marks, [subject-One, object-Other], Words), Plain) :-
    older_verb(Verb, Adjective), maplist(global, [One, Other]),
    Older = n(of(Ref, Verb), quality(Adjective), [], [prep(than)-Other], []),
    Plain = n(Ref, event(be), Marks, [kind-Older, subject-One], Words).
as_order(Statement, Plain) :-
    taken(Statement, Label, Filler, Others),
    order_in(Label, Filler, Statement, Others, Parts),
    with_parts(Statement, Parts, Plain).

% "Began taking it before the fever came"
as_order(Statement, Plain) :-
    word_of(Statement, Verb), phase_verb(Verb, begins),
    taken(Statement, complement, Clause, Others), head(Clause, clause([Begun])), statement(Begun),
    order_part(Begun, Label-Order, _, _), taken(Begun, Label, Order, Own),
    with_parts(Begun, Own, Bare), with_head(Clause, clause([Bare]), Shorter),
    with_parts(Statement, [Label-Order, complement-Shorter|Others], Plain).
% "Came third"
as_order(Statement, Plain) :-
    word_of(Statement, Own), racing_verb(Own), once(racing_verb(Verb)), Own \== Verb,
    finishing_place(Statement, _, _), \+ part(Statement, object, _),
    with_head(Statement, event(Verb), Plain).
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
    \+ ( \+ finer_grain(Unit, day), member(_-Thing, Rest), part(Thing, mod, Rank),
         restricting(Rank) ),                           % "won its first title in ten years"
    (   time_preposition([Marker], duration, ahead(within))
    ->  Length-Others = Written-Rest
    ;   length_opening([Marker], Bound), Own == exact, Length = duration(Amount, Unit, Bound),
        select(other(obl)-n(_, opaque([In]), _, [], _), Rest, Others),
        time_preposition([In], duration, ahead(within))
    ),
    with_parts(Statement, [time-n(Ref, time(takes, Length), [], [], Words)|Others], Plain).

% "Was sentenced to four years in prison", "received a prison term of four years"
as_length(Statement, n(Ref, event(Jail), Marks, [time-Term, object-Convict|Others], Words)) :-
    Statement = n(Ref, event(Verb), Marks, Parts, Words), sentencing_verb(Verb, Role, Jail),
    selectchk(Role-Convict, Parts, Rest),
    (   selectchk(prep(to)-Length, Rest, Left),
        ( select(prep(_)-Prison, Left, Others), unmodified(Length)
        ; parts(Length, [prep(_)-Prison]), Others = Left )
    ;   select(Label-Sentence, Rest, Others), memberchk(Label, [object, prep(to)]),
        word_of(Sentence, Noun), sentence_noun(Noun), parts(Sentence, Own),
        selectchk(mod-Prison, Own, [_-Length])
    ),
    word_of(Prison, Word), prison_noun(Word), unmodified(Prison),
    Length = n(At, time(_, Span), _, _, Told), Span = duration(_, _, _),
    Term = n(At, time(lasts, Span), [], [], Told).

% "Falls on a Friday"
as_length(n(Ref, event(Verb), Marks, Parts, Words), n(Ref, event(occur), Marks, Parts, Words)) :-
    falling_verb(Verb), Parts = [subject-Event, time-n(_, time(within, _), _, _, _)],
    memberchk(tense(present), Marks), global(Event), \+ marked(Event, plural), \+ measure(Event),
    ( happening(Event) ; field_of(Event, time) ), !.
% "Was in charge of the archive"
as_length(n(Ref, event(locate), Marks, Parts, Words), n(Ref, event(Verb), Marks, Plain, Words)) :-
    selectchk(object-Who, Parts, Rest), select(prep(_)-Post, Rest, Others),
    word_of(Post, Noun), post_noun(Noun, Verb), parts(Post, [prep(of)-What]),
    Plain = [subject-Who, object-What|Others].
% "Is dated 1 March"
as_length(Statement, Plain) :-
    word_of(Statement, Verb), date_noun(Verb), marked(Statement, passive),
    taken(Statement, prep(as), n(Ref, time(named, Date), _, [], Words), Others),
    Date = interval(_, _, _, _),
    with_parts(Statement, [time-n(Ref, time(within, Date), [], [], Words)|Others], Plain).
% "Gave the required amount of notice"
as_length(Statement, Plain) :-
    taken(Statement, object, Amount, Others), taken(Amount, prep(of), Notice, Own),
    word_of(Notice, Noun), notice_noun(Noun), unmodified(Notice),
    word_of(Amount, Word), ( level_noun(Word) ; period_noun(Word) ),
    with_head(Amount, kind(Noun), Renamed), with_parts(Renamed, Own, Given),
    with_parts(Statement, [object-Given|Others], Plain).
% "Runs to three hours"
as_length(Statement, Plain) :-
    word_of(Statement, Verb), term_verb(Verb),
    taken(Statement, prep(to), n(Ref, time(named, Length), _, [], Words), Others),
    Length = duration(_, _, _),
    with_parts(Statement, [time-n(Ref, time(lasts, Length), [], [], Words)|Others], Plain).
% "Is two hours long"
as_length(n(Ref, event(be), Marks, Parts, Words), n(Ref, event(Verb), Marks, Others, Words)) :-
    selectchk(kind-n(_, quality(Word), _, [], _), Parts, Others), length_adjective(Word, Verb),
    memberchk(time-n(_, time(lasts, _), _, _, _), Others).
as_length(n(Ref, event(be), Marks, Parts, Words), n(Ref, event(Verb), Marks, Plain, Words)) :-
    selectchk(kind-n(At, time(named, Length), _, [], Told), Parts, Others),
    Length = duration(_, _, _), memberchk(subject-Thing, Others), happening(Thing),
    once(length_adjective(_, Verb)),
    Plain = [time-n(At, time(lasts, Length), [], [], Told), subject-Thing],
    forall(member(Label-Part, Others), ( Label == subject ; head(Part, time(within, _)) )).
% "Has a term of three years", "runs for a term of three years", "its term is three years"
as_length(Statement, n(Ref, event(Verb), [lasting(state)|Marks], Parts, Words)) :-
    Statement = n(Ref, event(Own), Marks, _, Words), \+ part(Statement, time, _),
    taken(Statement, Label, Term, Rest), word_of(Term, Noun), term_noun(Noun),
    (   part(Term, prep(of), Time), head(Time, time(named, Length))
    ->  memberchk(Label-Own, [object-have, prep(for)-_]), selectchk(subject-Thing, Rest, _)
    ;   Label-Own == subject-be, part(Term, Whose, Thing), memberchk(Whose, [owner, prep(of)]),
        member(Where-Holder, Rest),
        ( Where == kind -> Time = Holder ; part(Holder, other(_), Time) ),
        head(Time, time(named, Length))
    ),
    Length = duration(_, _, _), \+ field_of(Thing, person),
    findall(adverb-n(Id, quality(Adverb), [], [], Said),
            ( part(Term, mod, n(Id, quality(Adjective), _, _, Said)),
              term_part(Adjective, Adverb) ),
            Adverbs),
    aggregate_all(count, part(Term, mod, _), Count), length(Adverbs, Count),
    once(term_verb(Verb)), ref(Time, At), words_in(Time, Told),
    Parts = [subject-Thing, time-n(At, time(lasts, Length), [], [], Told)|Adverbs].

% "Two days earlier than the vote", "prior to the vote"
order_in(adverb, n(_, quality(Word), _, Own, _), _, Others, Parts) :-
    order_adverb(Word, Side),
    select(Label-Anchor, Own, Rest), ( Label == clause ; Label = prep(Link), order_link(Link) ),
    \+ head(Anchor, time(_, _)),
    append(Rest, Others, All),
    ordered(Side, Anchor, All, Parts).
% "As soon as it opened"
order_in(adverb, n(_, quality(Word), _, [adverb-As, clause-Anchor], _), Statement, Others, Parts) :-
    word_of(As, Marker), order_phrase(Marker, Word, Side), marked(Statement, tense(past)),
    ordered(Side, Anchor, Others, Parts).
% "Finished behind Bo"
order_in(prep(Marker), Anchor, Statement, Others, Parts) :-
    trailing_word(Marker), predicated(Statement, Verb, _), racing_verb(Verb),
    field_of(Anchor, Field), memberchk(Field, [person, name, organization]),
    ordered(after, Anchor, Others, Parts).
% "In the wake of the inquiry"
order_in(prep(Preposition), n(_, kind(Noun), _, [prep(of)-Anchor], _), _, Others, Parts) :-
    order_phrase(Preposition, Noun, after), ordered(after, Anchor, Others, Parts).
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
    once((   ( Party = Bearer ; member(object-Party, Others) ),
             field_of(Party, Field), field_of(Thing, Field)
         ;   ( member(object-Party, Others) ; Party = Bearer ), of_one_sort(Party, Thing)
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

is_shared(Label-Party) :-
    Label \== time, Label \= clause(_), Label \= other(_), \+ marked(Party, aside),
    \+ ( Label = prep(Marker), ( ordering_word(Marker, _) ; trailing_word(Marker) ) ),
    \+ ( Label == adverb, ( head(Party, rank(_)) ; word_of(Party, Word), order_adverb(Word, _) ) ),
    \+ marked(Party, of_order), \+ marked(Party, fronted),
    \+ ( word_of(Party, Noun), turn_noun(Noun) ).
