:- module(tacte_denials, [denial_covers/4]).

/** <module> How far a denial reaches

A denial conflicts with whatever gives its box. It may also reach a box that is worded otherwise,
mostly on an assumption that the proof lists.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/identity').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/denial_words').
:- use_module('../../../ontology/logic_words').
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/rewording_words').
:- use_module('../../../ontology/function_words').
:- use_module(classes).
:- use_module(rewordings/tools, [beside_the_point/1]).

:- inlined denial_covers/4, reaches/4, unbound/4.

%!  denial_covers(+Aim, +Denied, +Supposed, -Goals) is nondet.
%   What denies the box Denied denies Goals. Supposed is to be refuted, with the Aim of showing a
%   `clash` with a hypothesis or of proving a `denial`.
denial_covers(Aim, Denied, Supposed, Goals) :-
    (   Denied = [under(modal(Class), [Written])], statement(Written)
    ->  without_emphasis(Written, Plain), throughout_the_term(Plain, Statement),
        (   Duty = Statement
        ;   Class == must, parts(Statement, Parts), select(prep(Site)-Place, Parts, Others),
            bare(Place), field_of(Place, place), site_preposition(Site),        % "on site"
            with_parts(Statement, Others, Duty)
        ),
        Goals = [under(modal(Wanted), [Duty])],
        ( Wanted = Class ; Class == allowed, leave_class(Wanted) )
    ;   Denied = [Written], statement(Written)
    ->  without_emphasis(Written, Statement), Goals = [Goal],
        \+ ( for_a_time(Written), member(Claim, Supposed), of_all_time(Aim, Claim) ),
        (   part(Statement, _, Other), marked(Other, other_than(_))
        ->  another(Statement, Other, Supposed, Goal)
        ;   Goal = Statement
        ;   part(Written, adverb, _), \+ part(Statement, adverb, _), Goal = Written
        ;   \+ \+ ( memberchk(not(Denied), Supposed) ; member(Claim, Supposed), statement(Claim) ),
            reaches(Aim, Statement, Supposed, Goal)
        )
    ;   Goals = Denied
    ).

% "Did not find it" and "has not found it" fall short of "never found it".
for_a_time(Denial) :-
    marked(Denial, tense(Tense)), memberchk(Tense, [past, perfect]),
    \+ marked(Denial, never),
    \+ ( part(Denial, Label, Filler), at_any_time(Label, Filler) ).

of_all_time(denial, Claim) :- marked(Claim, never).
of_all_time(clash, Claim) :-            % "was elected at some point"
    part(Claim, prep(Preposition), Time), marked(Time, det(some)), word_of(Time, Noun),
    emphatic_phrase(Preposition, Noun).

at_any_time(Label, Filler) :-
    (   marked(Filler, at_any_time)
    ;   word_of(Filler, Word),
        (   Label = prep(Preposition) -> emphatic_phrase(Preposition, Word), \+ global(Filler)
        ;   any_time_word(Word)
        )
    ).

% A contract speaks only of its own term.
throughout_the_term(Act, Plain) :-
    parts(Act, Parts),
    (   select(prep(Preposition)-Term, Parts, Others), unmodified(Term), global(Term),
        ( word_of(Term, Noun) -> true ; head(Term, name(name([Noun], _))) ),
        term_phrase(Preposition, Noun)
    ->  ( Plain = Act ; with_parts(Act, Others, Plain) )
    ;   Plain = Act
    ).

without_emphasis(Written, Statement) :-
    parts(Written, Parts), exclude(adds_nothing(Parts), Parts, Own),
    maplist(each_choice, Own, Chosen),
    maplist(even_one, Chosen, Counted), maplist(uncounted, Counted, Kept),
    with_parts(Written, Kept, Plain),
    (   marked(Written, never), marked(Written, tense(perfect))
    ->  with_mark(tense(none), Plain, Statement)
    ;   Statement = Plain
    ).

% To deny one thing or another is to deny each.
each_choice(Label-Filler, Label-Choice) :-
    (   Label \== time, head(Filler, group(or))
    ->  ( Choice = Filler ; part(Filler, member, Choice) )
    ;   Choice = Filler
    ).

even_one(Label-Thing, Label-Any) :-
    (   \+ global(Thing), parts(Thing, Parts), select(mod-Single, Parts, Others),
        word_of(Single, Word), least_word(Word)
    ->  with_parts(Thing, Others, Any)
    ;   Any = Thing
    ).

% "None of the forty" denies it of each, whatever their number.
uncounted(Label-Thing, Label-Any) :-
    (   \+ global(Thing), parts(Thing, Parts), selectchk(out_of-_, Parts, Others),
        \+ memberchk(quantity-_, Others)
    ->  with_parts(Thing, Others, Any)
    ;   Any = Thing
    ).

adds_nothing(_, adverb-Filler) :- word_of(Filler, Word), emphatic_word(Word).
adds_nothing(_, prep(Preposition)-Filler) :-
    ( word_of(Filler, Noun) ; head(Filler, opaque([Noun])) ), unmodified(Filler), \+ global(Filler),
    emphatic_phrase(Preposition, Noun).
adds_nothing(_, prep(to)-Anyone) :-
    marked(Anyone, any), word_of(Anyone, Noun), anyone_word(Noun),
    forall(part(Anyone, _, Limit),
           ( head(Limit, rank(3)) ; word_of(Limit, Word), anyone_word(Word) )).
adds_nothing(_, prep(_)-Try) :-                         % "on any attempt"
    marked(Try, any), unmodified(Try), word_of(Try, Noun), retry_noun(Noun).
adds_nothing(_, Part) :- beside_the_point(Part).
adds_nothing(_, prep(_)-Filler) :- marked(Filler, at_any_time).
adds_nothing(Parts, time-Time) :-                       % "in the 2011 fire" has the year already
    marked(Time, inferred), head(Time, Head),
    member(Label-Filler, Parts), Label \== time, part(Filler, time, n(_, Head, _, _, _)).

reaches(Aim, Statement, _, Goal) :-
    ( marked(Statement, passive) -> Role = object ; Role = subject ),
    parts(Statement, Parts), selectchk(Role-Subject, Parts, Others),
    head(Subject, kind(_)), marked(Subject, fixed), \+ ref(Subject, any(_)),
    without_mark(fixed, Subject, Loose),
    unbound(Aim, Statement, Loose, Any),
    (   marked(Statement, tense(ongoing(present))) -> replace_nodes(in_the_scene, Others, Rest)
    ;   Rest = Others
    ),
    with_parts(Statement, [Role-Any|Rest], Goal).
reaches(_, Statement, Supposed, Goal) :-
    marked(Statement, tense(past)), \+ marked(Statement, in_other_words),
    \+ marked(Statement, overtaken), word_of(Statement, Verb),
    (   once(( harm_verb(Verb, _) ; sparing_verb(Verb) )) -> Harm = true
    ;   marked(Statement, grounds(_)), Harm = false  % "failed to land after its engine stalled"
    ),
    Supposed = [Claim|_], statement(Claim), \+ part(Claim, time, _), \+ part(Claim, clause(_), _),
    parts(Statement, All), exclude([time-Time]>>marked(Time, inferred), All, Parts),
    select(Label-Incident, Parts, Others),
    (   Label = clause(Marker)
    ->  ( condition_sense(Marker, habitual) -> true ; grounds_marker(Marker) ),
        forall(part(Claim, prep(_), Setting), ( incident(Setting), unmodified(Setting) ))
    ;   Harm == true, Label = prep(_), incident(Incident), \+ part(Claim, prep(_), _)
    ),
    with_parts(Statement, Others, Goal),
    assume(of_that_incident(Claim, Incident)).

reaches(Aim, Statement, [Claim|_], Goal) :-            % "was unable to land because of the fog"
    marked(Statement, grounds(_)), marked(Statement, tense(past)), \+ marked(Statement, overtaken),
    statement(Claim), \+ part(Claim, time, _), \+ marked(Claim, never), marked(Claim, tense(past)),
    parts(Statement, Parts), partition(circumstance(Aim), Parts, [_-Occasion|_], Others),
    with_parts(Statement, Others, Goal),
    assume(of_that_incident(Claim, Occasion)).
reaches(_, Statement, [Claim|_], Goal) :-              % "did not attend the vigil on Sunday"
    marked(Statement, tense(past)), \+ marked(Statement, overtaken), statement(Claim),
    \+ part(Claim, time, _),
    parts(Statement, Parts), selectchk(time-Time, Parts, Others), head(Time, time(within, _)),
    word_of(Statement, Verb), attending_verb(Verb, Role), memberchk(Role-Event, Others),
    ( incident(Event) -> true ; global(Event), of_kind(Event, occasion) ),
    \+ marked(Event, plural), \+ marked(Claim, never),
    \+ head(Time, time(_, interval(_, _, _, year))),
    with_parts(Statement, Others, Goal),
    assume(of_that_incident(Claim, Time)).
reaches(_, Statement, [Claim|_], Goal) :-
    marked(Statement, concluded), marked(Statement, tense(present)),
    \+ marked(Statement, lasting(state)),
    statement(Claim), \+ part(Claim, time, _),
    ( marked(Claim, tense(future)) -> Tense = future ; Tense = past ),
    with_mark(tense(Tense), Statement, Goal),
    assume(of_the_case_in_hand(Claim)).
reaches(_, Statement, [Claim|_], Goal) :-              % "is not entitled to it under the lease"
    marked(Statement, concluded), parts(Statement, Parts),
    select(prep(Under)-Source, Parts, Others),
    citing_preposition(Under), word_of(Source, Noun), source_of_rules(Noun),
    statement(Claim), \+ part(Claim, prep(Under), _),
    with_parts(Statement, Others, Goal),
    assume(of_the_case_in_hand(Claim)).

% "Did not" in the past may tell of one occasion, but a deed may have been done on another.
circumstance(_, prep(Marker)-_) :- reason_preposition(Marker).
circumstance(denial, Label-Filler) :-
    (   Label == time -> head(Filler, time(within, _))
    ;   Label = clause(Marker), condition_sense(Marker, habitual)
    ).

incident(Node) :-
    global(Node), head(Node, kind(_)), field_of(Node, Field), memberchk(Field, [event, act]).

% Two majorities overlap, a bare plural speaks of the whole group, and a scene has one of a kind.
unbound(Aim, Statement, Subject, Any) :-
    determiner_of(Subject, Determiner),
    (   Determiner == most
    ->  Any = Subject
    ;   Aim == clash, marked(Statement, tense(ongoing(present)))
    ->  (   ( memberchk(Determiner, [a, the]) ; Determiner == some, \+ marked(Subject, plural) )
        ->  with_mark(det(a), Subject, Any)
        ;   ( Determiner == number ; marked(Subject, collective) ), \+ part(Statement, time, _),
            \+ marked(Subject, partitive), field_of(Subject, Field),
            memberchk(Field, [person, animal]),
            Any = Subject
        ),
        assume(one_scene(Subject))
    ;   Aim == clash, bare(Subject), Any = Subject,
        assume(whole_group(Subject))
    ).

in_the_scene(Thing, Any) :-
    head(Thing, kind(_)), marked(Thing, fixed), without_mark(fixed, Thing, Loose),
    with_mark(det(a), Loose, Any).

% "Only Ann left" denies it of anyone who is plainly not Ann.
another(Statement, Other, Supposed, Goal) :-
    marked(Other, other_than(Sole)),
    parts(Statement, Parts), selectchk(Role-Other, Parts, Rest),
    member(Claim, Supposed), statement(Claim),
    (   head(Claim, Head), head(Statement, Head) -> part(Claim, Role, Rival)
    ;   part(Claim, _, Rival)
    ),
    alternative(Sole, Rival),
    as_constant(Rival, Constant), with_parts(Statement, [Role-Constant|Rest], Goal),
    assume(among_the_others(Rival, Sole)).
:- inlined another/4.

alternative(Sole, Rival) :-
    (   head(Sole, name(Name))
    ->  head(Rival, name(Other)), \+ field_of(Sole, place), \+ field_of(Rival, place),
        \+ ( trait(Name, gender(_)), field_of(Rival, organization) ),
        \+ ( field_of(Sole, organization), trait(Other, gender(_)) ),
        different_bearers(Name, Other)
    ;   head(Sole, kind(Noun)), head(Rival, kind(Kind)), ( Noun == Kind ; Noun == one ),
        parts(Sole, [mod-Own]), parts(Rival, [mod-Trait]),
        word_of(Own, Word), word_of(Trait, Another), Word \== Another,
        (   head(Own, kind(_))
        ->  field_of(Own, substance), field_of(Trait, substance),
            \+ word_entails(noun, Word, Another), \+ word_entails(noun, Another, Word)
        ;   ( opposite(adj, Word, Another) ; opposite(adj, Another, Word) )
        )
    ).

tacte_proof:phrasing(of_that_incident(Claim, Incident),
                     [node(Claim), " is about ", node(Incident)]).
tacte_proof:phrasing(one_scene(Thing), ["both tell of one scene, and of the same ", node(Thing)]).
tacte_proof:phrasing(whole_group(Things), [node(Things), " stands for the whole group"]).
tacte_proof:phrasing(among_the_others(Rival, Sole),
                     [node(Rival), " is among those that ", node(Sole), " is set against"]).
tacte_proof:phrasing(of_the_case_in_hand(Claim),
                     [node(Claim), " is about the case that the text tells of"]).
