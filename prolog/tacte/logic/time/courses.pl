:- module(tacte_courses,
          [ phase_of/3, predicated/3, as_order/2, of_course/3, course_goal/2, order_part/4, bearer/2,
            on_schedule/3
          ]).

/** <module> The things whose time a statement tells

The course of an event noun and the life of a person run from a start to an end, as a statement
does. Such a subject is course(Thing) or life(Person).
*/

:- use_module('../../english').
:- use_module('../../meaning').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../rewordings/tools').

%!  phase_of(+Statement, -Phase, -Subject) is semidet.
%   By Statement, the Subject `begins`, `ends`, `lasts` or `occurs`.
phase_of(Statement, Phase, Subject) :-
    predicated(Statement, Predicate, Parts),
    (   head(Statement, event(be)), Predicate \== be -> atom_concat(be_, Predicate, Verb)
    ;   Verb = Predicate
    ),
    once(phase_in(Verb, Parts, Statement, Phase, Subject)).

%!  predicated(+Statement, -Predicate, -Parts) is det.
%   The verb of Statement and its parts. An adjective or a particle after "be" is a predicate too.
predicated(n(_, event(Verb), _, Own, _), Predicate, Parts) :-
    (   Verb == be, select(Label-n(_, quality(Word), _, [], _), Own, Others),
        ( Label == kind ; Label == adverb, \+ memberchk(kind-_, Own) )
    ->  Predicate-Parts = Word-Others
    ;   selectchk(object-n(_, kind(Noun), _, [], _), Own, Others),
        atomic_list_concat([Verb, Noun], '_', Idiom), phase_verb(Idiom, _)
    ->  Predicate-Parts = Idiom-Others
    ;   Predicate-Parts = Verb-Own
    ).

%!  as_order(+Statement, -Other) is det.
%   "The quake preceded the eruption by a day" is put as a day before it. All else stays as it is.
as_order(Statement, Other) :-
    (   Statement = n(Ref, event(Verb), Marks, Parts, Words), ordering_verb(Verb, Side),
        selectchk(subject-Event, Parts, Rest), selectchk(object-Anchor, Rest, Others),
        happening(Event), happening(Anchor), once(ordering_word(Marker, Side))
    ->  (   select(prep(_)-n(Length, time(named, Gap), _, [], Span), Others, Left)
        ->  Kept = [time-n(Length, time(gap(Side), Gap), [], [], Span)|Left]
        ;   Kept = Others
        ),
        Other = n(Ref, event(occur), Marks, [subject-Event, prep(Marker)-Anchor|Kept], Words)
    ;   Other = Statement
    ).

phase_in(Verb, Parts, _, Phase, life(Person)) :-
    life_phase(Verb, Role, Phase), memberchk(Role-Person, Parts),
    \+ ( Role == object, memberchk(subject-_, Parts), \+ global(Person) ).
phase_in(Verb, Parts, Statement, Phase, course(Thing)) :-
    (   phase_verb(Verb, Phase)
    ->  \+ memberchk(complement-_, Parts),
        (   memberchk(object-Object, Parts) -> Phase \== lasts, Thing = Object
        ;   memberchk(subject-Thing, Parts)
        ),
        \+ field_of(Thing, person)
    ;   happening_verb(Verb, Role), memberchk(Role-Thing, Parts), happening(Thing),
        ( Role == subject ; \+ memberchk(subject-_, Parts) )
    ->  Phase = occurs
    ;   event_phase_verb(Verb, Relation, Phase)
    ->  (   Relation == nsubj -> \+ memberchk(object-_, Parts), memberchk(subject-Thing, Parts)
        ;   marked(Statement, passive), memberchk(object-Thing, Parts)
        ),
        happening(Thing)
    ;   stretch_verb(Verb, _), memberchk(time-n(_, time(Tie, _), _, _, _), Parts),
        memberchk(Tie, [lasts, ends]), \+ ( member(Label-_, Parts), ( Label == object ; Label = prep(_) ) )
    ->  memberchk(subject-Thing, Parts), \+ field_of(Thing, person), Phase = lasts
    ;   ( carrying_verb(Verb), Label = object ; course_phrase(Verb, Preposition), Label = prep(Preposition) ),
        memberchk(Label-Thing, Parts), happening(Thing),
        once(( member(time-n(_, time(Tie, _), _, _, _), Parts), memberchk(Tie, [lasts, begins]) )),
        Phase = lasts
    ),
    \+ head(Thing, group(_)), \+ head(Thing, clause(_)), existential(Thing).

happening(Thing) :-
    head(Thing, kind(Noun)),
    (   noun_class(Noun, event) ; happening_noun(Noun)
    ;   event_noun(Noun, _), \+ noun_class(Noun, person), \+ noun_class(Noun, artifact),
        \+ noun_class(Noun, organization)
    ),
    !.

%!  bearer(+Statement, -Person) is semidet.
%   An age in Statement is that of Person.
bearer(Statement, Person) :-
    (   ( marked(Statement, passive) ; \+ part(Statement, subject, _) ) -> Role = object ; Role = subject ),
    once(part(Statement, Role, Person)).

%!  of_course(-Name, +Fact, -Other) is nondet.
%   A rewording. Other says only that Fact tells of the time of a thing, so that a goal can find it.
of_course(course, Fact, Other) :-
    (   phase_of(Fact, _, Subject)
    ;   part(Fact, time, n(_, time(age, _), _, _, _)), bearer(Fact, Person), Subject = life(Person)
    ;   part(Fact, kind, Older), word_of(Older, Word), age_comparative(Word, _),
        ( part(Fact, subject, Person) ; part(Older, prep(_), Person) ), Subject = life(Person)
    ),
    course_goal(Subject, Other).

of_course(in_order, Fact, Other) :-
    as_order(Fact, Ordered), Ordered \== Fact,
    (   Other = Ordered
    ;   part(Fact, object, Anchor), ref(Anchor, Ref), marked(Fact, tense(past)),
        Other = n(e(Ref), event(occur), [tense(past), given], [subject-Anchor], [])
    ).

tacte_rewording_tools:reads_as(in_order, ["to precede is to come before, and to follow to come after"]).
tacte_rewording_tools:reads_as(course, ["what begins, lasts, ends or has an age runs from a start to an end"]).

% The short view shows the statements that tell of a course, and not the looking for it.
tacte_english:minor_step(rewording(course, _, _)).
tacte_english:minor_step(established(n(of(_, Sort), _, _, _, _), _)) :- memberchk(Sort, [course, life]).

%!  on_schedule(-Name, +Statement, -Other) is semidet.
%   A paraphrase. "Is due to open in May" is one statement, which has the time of its infinitive.
on_schedule(schedule, Statement, n(Ref, event(Verb), [scheduled|Marks], Parts, Words)) :-
    Statement = n(Ref, event(Own), Marks, Outer, _),
    (   Own == be
    ->  selectchk(kind-n(_, quality(Word), _, [clause-Clause], _), Outer, [subject-_])
    ;   memberchk(passive, Marks), Word = Own, selectchk(complement-Clause, Outer, [_])
    ),
    scheduling_word(Word),
    head(Clause, clause([Planned])), Planned = n(_, event(Act), _, Parts, _), memberchk(time-_, Parts),
    atomic_list_concat([Word, to, Act], '_', Verb),
    words_in(Statement, Words).

tacte_rewording_tools:reads_as(schedule, ["the time of a plan is that of what is planned"]).

%!  course_goal(+Subject, -Statement) is det.
%   The Statement by which the course or the life Subject is looked for.
course_goal(Subject, n(of(Ref, Sort), event(Verb), [tense(none), given], [subject-Thing], [])) :-
    Subject =.. [Sort, Thing],
    ref(Thing, Ref),
    memberchk(Sort-Verb, [course-run_its_course, life-have_a_life]).

%!  order_part(+Statement, ?Part, -Order, -Anchor) is nondet.
%   By this Part, Statement is before or after Anchor, a statement or a thing. Order is Side-Gap.
order_part(Statement, Label-Filler, Side-Gap, Anchor) :-
    part(Statement, Label, Filler),
    ( Label = clause(Marker) ; Label = prep(Marker) ),
    (   ordering_word(Marker, Side)
    ->  Phrase = Filler,
        (   part(Statement, time, n(_, time(gap(Side), Length), _, _, _)) -> Gap = Length ; Gap = later )
    ;   time_preposition([Marker], duration, ahead(by)),       % "within 30 days of the ruling"
        Filler = n(_, time(named, duration(Amount, Unit, exact)), _, [_-Phrase], _),
        Side-Gap = after-duration(Amount, Unit, at_most)
    ),
    (   head(Phrase, clause(Box))
    ->  member(Anchor, Box), statement(Anchor)
    ;   Anchor = Phrase, \+ head(Phrase, time(_, _)), \+ head(Phrase, amount(_)), existential(Phrase)
    ).
