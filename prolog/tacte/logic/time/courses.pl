:- module(tacte_courses,
          [ phase_of/3, predicated/3, points/2, phase_points/3, happening/1, course_goal/2,
            order_part/4, bearer/2, each_bearer/2, origin_of/2, on_schedule/3, says_already/1,
            finishing_place/3, as_planned/3
          ]).

/** <module> The things whose time a statement tells

The course of an event noun and the life of a person run from a start to an end, as a statement
does. Such a subject is course(Thing) or life(Person). A point is start(Id) or end(Id) of what
lasts, at(Id) of an episode, or `now`.
*/

:- use_module('../../meaning').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/event_names').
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
%   The verb of Statement and its parts. An adjective or a particle after "be" is a predicate too,
%   and so is a verb with the words that complete it: `step_down`, `come_into_force`.
predicated(n(_, event(Verb), _, Own, _), Predicate, Parts) :-
    (   Verb == be, select(Label-n(_, quality(Word), _, Inner, _), Own, Others),
        maplist(says_already, Inner),
        ( Label == kind ; Label == adverb, \+ memberchk(kind-_, Own) )
    ->  Predicate-Parts = Word-Others
    ;   select(Label-Filler, Own, Others), completes(Label, Filler, Words, Inner),
        atomic_list_concat([Verb|Words], '_', Idiom),
        ( event_name(_, Idiom, _) ; event_kind(_, Idiom, _) ; phase_verb(Idiom, _)
        ; life_phase(Idiom, _, _) ; happening_verb(Idiom, _) )
    ->  Predicate = Idiom, append(Others, Inner, Parts)
    ;   member(prep(Preposition)-_, Own), holds_particle(Preposition, Particle),
        atomic_list_concat([Verb, Particle], '_', Idiom),
        ( event_kind(_, Idiom, subject) ; event_name(arrival, Idiom, subject) )
    ->  Predicate-Parts = Idiom-Own         % "pulled out of Varna"
    ;   Predicate-Parts = Verb-Own
    ).

completes(Label, Filler, Words, Inner) :-
    ( word_of(Filler, Word) -> true ; head(Filler, opaque([Word])) ), parts(Filler, Own),
    (   Label = prep(Preposition), Preposition \== as -> Words = [Preposition, Word]
    ;   memberchk(Label, [object, adverb, prep(as), other(obl)]), Words = [Word]
    ),
    exclude(adds_nothing, Own, Inner),
    forall(member(Rest-_, Inner), Rest = prep(_)).

adds_nothing(Label-Part) :-
    ( Label == owner ; Label == adverb, word_of(Part, Word), attained(Word) ), !.

%!  points(+Subject, -Points) is det.
%   Points is Start-End of a statement, a course or a life.
points(course(Thing), start(course(Key))-end(course(Key))) :- key(Thing, Key).
points(life(Person), start(life(Key))-end(life(Key))) :- key(Person, Key).
points(Statement, Points) :-
    Statement = n(Ref, event(Verb), Marks, Parts, _),
    findall(Tie, member(time-n(_, time(Tie, _), _, _, _), Parts), Ties),
    (   memberchk(one_of_several, Marks)
    ->  findall(Time, member(time-n(Time, _, _, _, _), Parts), Times), Id = Ref-Times
    ;   Id = Ref
    ),
    (   subject_verb(Sort, Verb)
    ->  Parts = [_-Thing], Subject =.. [Sort, Thing], points(Subject, Points)
    ;   phase_of(Statement, Phase, Subject)
    ->  points(Subject, Whole), phase_points(Phase, Whole, Points)
    ;   Ref = e(Noun), Ties == [], memberchk(given, Marks), Verb \== be       % a noun, as its verb
    ->  Points = start(course(Noun))-end(course(Noun))
    ;   Verb == be_aged
    ->  (   memberchk(tense(present), Marks), \+ memberchk(turning, Marks) -> Points = now-now
        ;   Points = at(Id)-at(Id)
        )
    ;   (   member(Tie, Ties), memberchk(Tie, [begins, ends, lasts, since])
        ;   memberchk(lasting(_), Marks), predicated(Statement, State, _), \+ attained(State)
        )
    ->  Points = start(Id)-end(Id)
    ;   Points = at(Id)-at(Id)
    ).

%!  phase_points(+Phase, +Whole, -Points) is det.
phase_points(Phase, Start-End, Points) :-
    (   Phase == begins -> Points = Start-Start
    ;   Phase == ends -> Points = End-End
    ;   Points = Start-End
    ).

phase_in(Verb, Parts, _, Phase, life(Person)) :-
    life_phase(Verb, Role, Phase), memberchk(Role-Person, Parts),
    \+ ( Role == object, memberchk(subject-_, Parts), \+ global(Person) ).
phase_in(Verb, Parts, Statement, Phase, course(Thing)) :-
    (   phase_verb(Verb, Phase)
    ->  \+ memberchk(complement-_, Parts), \+ marked(Statement, so_far),
        (   memberchk(object-Object, Parts) -> Phase \== lasts, Thing = Object
        ;   memberchk(subject-Thing, Parts)
        ),
        \+ field_of(Thing, person)
    ;   onset_verb(Verb), memberchk(object-Thing, Parts), happening(Thing),
        memberchk(subject-Person, Parts), field_of(Person, person)
    ->  Phase = begins
    ;   happening_verb(Verb, Role), memberchk(Role-Thing, Parts), happening(Thing),
        ( Role == subject ; \+ memberchk(subject-_, Parts) )
    ->  Phase = occurs
    ;   once(event_phase_verb(Verb, _, _))
    ->  event_phase_verb(Verb, Relation, Phase),
        (   Relation == nsubj -> \+ memberchk(object-_, Parts), memberchk(subject-Thing, Parts)
        ;   memberchk(object-Thing, Parts)
        ;   marked(Statement, after_a_passive), memberchk(subject-Thing, Parts)
        ),
        happening(Thing)
    ;   stretch_verb(Verb, _), \+ memberchk(complement-_, Parts),
        memberchk(time-n(_, time(Tie, _), _, _, _), Parts), memberchk(Tie, [lasts, ends]),
        \+ ( member(Label-_, Parts), ( Label == object ; Label = prep(_) ) )
    ->  memberchk(subject-Thing, Parts), \+ field_of(Thing, person), Phase = lasts
    ;   ( carrying_verb(Verb), Label = object
        ; course_phrase(Verb, Preposition), Label = prep(Preposition) ),
        memberchk(Label-Thing, Parts), happening(Thing), \+ marked(Statement, so_far),
        once(( member(time-n(_, time(Tie, _), _, _, _), Parts), memberchk(Tie, [lasts, begins]) )),
        Phase = lasts
    ),
    \+ head(Thing, group(_)), \+ head(Thing, clause(_)), existential(Thing).

%!  happening(+Thing) is semidet.
%   The noun names an event.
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
    (   ( marked(Statement, passive) ; \+ part(Statement, subject, _) ) -> Role = object
    ;   Role = subject ),
    once(part(Statement, Role, Person)).

%!  each_bearer(+Statement, -Person) is nondet.
%   The same, for each of "Ada and Tom".
each_bearer(Statement, Person) :-
    bearer(Statement, Bearer),
    ( head(Bearer, group(and)) -> part(Bearer, member, Person) ; Person = Bearer ).

%!  origin_of(+Statement, -Thing) is semidet.
%   The age of Thing counts from Statement.
origin_of(n(_, event(Verb), _, Parts, _), Thing) :-
    origin_verb(Verb, Role), memberchk(Role-Thing, Parts), global(Thing), \+ marked(Thing, plural),
    !.

%!  on_schedule(-Name, +Statement, -Other) is semidet.
%   A paraphrase. "Is due to open in May" is one statement, which has the time of its infinitive.
on_schedule(schedule, Statement, n(Ref, event(Verb), [scheduled|Marks], Parts, Words)) :-
    as_planned(Statement, Word, n(_, event(Act), _, Parts, _)),
    Statement = n(Ref, _, Marks, _, _),
    atomic_list_concat([Word, to, Act], '_', Verb),
    words_in(Statement, Words).

%!  as_planned(+Statement, -Word, -Planned) is semidet.
%   By its scheduling Word, Statement says only that the dated statement Planned is to happen.
as_planned(n(_, event(Own), Marks, Outer, _), Word, Planned) :-
    (   Own == be
    ->  selectchk(kind-n(_, quality(Word), _, [clause-Clause], _), Outer, [subject-_])
    ;   memberchk(passive, Marks), Word = Own, selectchk(complement-Clause, Outer, [_])
    ),
    scheduling_word(Word),
    head(Clause, clause([Planned])), Planned = n(_, event(_), _, Parts, _),
    memberchk(time-_, Parts).

tacte_rewording_tools:reads_as(schedule, ["the time of a plan is that of what is planned"]).

%!  course_goal(+Subject, -Statement) is det.
%   The Statement by which the course or the life Subject is looked for.
course_goal(Subject, n(of(Ref, Sort), event(Verb), [tense(none), given], [subject-Thing], [])) :-
    Subject =.. [Sort, Thing],
    ref(Thing, Ref),
    subject_verb(Sort, Verb).

subject_verb(course, run_its_course).
subject_verb(life, have_a_life).

%!  order_part(+Statement, ?Part, -Order, -Anchor) is nondet.
%   By this Part, Statement is before or after Anchor, a statement or a thing. Order is Side-Gap.
order_part(Statement, Label-Filler, Side-Gap, Anchor) :-
    part(Statement, Label, Filler),
    ( Label = clause(Marker) ; Label = prep(Marker) ),
    (   ordering_word(Marker, Side)
    ->  Phrase = Filler,
        (   part(Statement, time, n(_, time(gap(Side), Length), _, _, _)) -> Gap = Length
        ;   Gap = later )
    ;   time_preposition([Marker], duration, ahead(by)),       % "within 30 days of the ruling"
        Filler = n(_, time(named, duration(Amount, Unit, exact)), _, [_-Phrase], _),
        Side-Gap = after-duration(Amount, Unit, at_most)
    ),
    (   head(Phrase, clause(Box))
    ->  member(Anchor, Box), statement(Anchor)
    ;   Anchor = Phrase, \+ head(Phrase, time(_, _)), \+ head(Phrase, amount(_)),
        existential(Phrase)
    ).

%!  says_already(+Part) is semidet.
%   Part says only that something was so by then.
says_already(adverb-Adverb) :- word_of(Adverb, Word), already_word(Word).

%!  finishing_place(+Statement, ?Party, -Place) is semidet.
%   By Statement, Party "came third" or "took third place".
finishing_place(Statement, Party, Place) :-
    part(Statement, Label, Part),
    (   Label == adverb -> \+ part(Statement, object, _), Rank = Part
    ;   word_of(Part, Noun), place_noun(Noun), parts(Part, [mod-Rank])
    ),
    Rank = n(_, rank(Place), _, [], _), integer(Place), Place > 0,
    ( Label == adverb -> marked(Rank, after_its_verb) ; true ),
    part(Statement, subject, Party),
    !.
