:- module(tacte_time_questions, []).

/** <module> The claims that the network of times answers

A claim is split into the statements that the text must give, and what it asks of their points. The
reckoning is named time(Label, Plan, Named), with the Plan plan(Target, Order). Target says whose
start and end are asked about: those of the statement `itself`, of a `course`, a `life`, a
`quality`, what is `carried`, a `stretch` or its `entry`. It may also ask whether someone is
`alive`, `aged` or `older`, or which of two is `longer`. Order is `none`, or Side-Gap for how the
target stands to the last of the statements.

The statements are first proved as they are worded. Failing that they are Named, for retellings.pl.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/event_names').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../reckonings').
:- use_module('../rewordings/tools', [taken/4]).
:- use_module(answers).
:- use_module(constraints).
:- use_module(courses).
:- use_module(deadlines).
:- use_module(placings).
:- use_module(retellings).
:- use_module(totals).
:- use_module(wordings).

tacte_reckonings:reckoning(time(Label, Plan, Named), Label, Written, Box) :-
    as_asked(Written, Claim),
    once(asks_of_time(Claim)),
    \+ ( Label == entailment, says_more(Written) ),
    planned(Claim, Label, Plan, Goals),
    ( Box-Named = Goals-[] ; Box-Named = []-Goals ).

tacte_reckonings:relevant(time(Label, Plan, Named), Written, Proved, Facts, Chosen) :-
    as_asked(Written, Claim),
    with_anchors(Facts, All),
    each_named(Named, All, Premises), append(Proved, Premises, Matched),
    include(tells_of_time, Facts, Timed),
    \+ ( Label == entailment, member(Fact, Timed), falls_short(Fact, Written, Claim) ),
    \+ told_twice(Plan, Matched, Timed), \+ told_apart(Plan, Claim, Matched, Facts),
    subtract(Premises, Timed, Courses), intersection(Courses, Facts, Known),
    append(Known, Timed, Used),
    Works = works(Label, Plan, Claim, Proved-Named),
    \+ \+ answers(Label, Plan, Claim, Matched, Timed),
    exclude(with_a_proviso, Used, Plain), \+ \+ call(Works, Plain),
    fewest(Works, Plain, Chosen).

tacte_reckonings:reckoned(time(Label, Plan, Named), Label, Written, found(Proved, _, Chosen)) :-
    as_asked(Written, Claim),
    works(Label, Plan, Claim, Proved-Named, Chosen).

% What "has lasted nine days", or "had lasted nine days when" another thing happened, has no total.
falls_short(Fact, Written, Claim) :-
    marked(Fact, so_far),
    (   marked(Fact, had)
    ->  part(Fact, clause(_), _), phase_of(Claim, lasts, _), \+ marked(Claim, so_far),
        part(Claim, time, n(_, time(lasts, duration(_, _, exact)), _, _, _))
    ;   without_total(Written, _)
    ).

% No order shows that one thing came "shortly" after another.
says_more(Claim) :-
    node_in(Claim, Degree), marked(Degree, of_order), word_of(Degree, Word), \+ only_word(Word).

% Six nights are six days, counted from one date up to the other.
as_asked(Written, Claim) :-
    plainly(Written, Plain),
    (   taken(Plain, Label, Nights, Others), word_of(Nights, Noun), night_noun(Noun),
        memberchk(Label, [object, prep(for)]), Nights = n(Ref, _, _, [quantity-Number], Words),
        count_in(Number, Count)
    ->  Time = n(Ref, time(lasts, duration(Count, day, exact)), [nights], [], Words),
        with_parts(Plain, [time-Time|Others], Claim)
    ;   marked(Plain, tense(present)), as_planned(Plain, _, Planned)     % "is due to open in May"
    ->  ( Claim = Plain ; with_mark(tense(future), Planned, Claim) )
    ;   phase_of(Plain, lasts, _), without_total(Plain, Claim) -> true       % one course is whole
    ;   Claim = Plain
    ).

:- inlined works/5, all_named/3.
works(Label, Plan, Claim, Proved-Named, Chosen) :-
    \+ ( member(Fact, Chosen), with_a_proviso(Fact) ),
    with_anchors(Chosen, All),
    all_named(Named, All, Premises), append(Proved, Premises, Matched),
    ( Plan = plan(stretch, _), Premises = [Opening, Closing|_] -> one_party(Opening, Closing, All)
    ; true ),
    include(tells_of_time, Chosen, Timed),
    answers(Label, Plan, Claim, Matched, Timed).

each_named(Goals, Facts, Premises) :-
    maplist({Facts}/[Goal, Premise]>>only_named(Goal, Facts, Premise), Goals, Premises).

all_named([], _, []).
all_named([Goal|Goals], Facts, [Premise|Premises]) :-
    member(Fact, Facts), names_event(Goal, Fact, Facts),
    assume(named_again(Goal, Fact)), as_named(Goal, Fact, Premise),
    all_named(Goals, Facts, Premises).

tacte_proof:phrasing(named_again(_, Premise), ["the hypothesis speaks of ", node(Premise)]).

one_party(Opening, Closing, Facts) :-
    bearer(Opening, Party), bearer(Closing, Other),
    ( one_thing(Party, Other, Facts) -> true ; one_thing(Other, Party, Facts) ).

% The text's own "journey" need not be the one between a leaving and an arrival that it tells of.
told_apart(plan(stretch, _), Claim, Matched, Facts) :-
    phase_of(Claim, _, course(Thing)), head(Thing, Head),
    member(thing(Other), Facts), head(Other, Head), ref(Other, Ref),
    \+ node_in(Matched, n(Ref, _, _, _, _)).

% "Weather permitting, the match starts at noon" dates nothing.
with_a_proviso(Fact) :-
    statement(Fact), \+ episode(Fact),
    part(Fact, clause(none), Proviso), \+ marked(Proviso, trailing).

asks_of_time(Claim) :-
    \+ ( part(Claim, time, Time), marked(Time, was(_)) ),
    (   part(Claim, time, _) ; order_part(Claim, _, _, _)
    ;   part(Claim, _, More), marked(More, degree(comparative, _)), word_of(More, Word),
        length_comparative(Word, _)
    ;   part(Claim, kind, Older), word_of(Older, Word), age_comparative(Word, _)
    ).

planned(Claim, _, plan(older, Side-Gap), Box) :-
    parts(Claim, Parts), selectchk(kind-Older, Parts, [subject-One]),
    word_of(Older, Word), age_comparative(Word, Side),
    parts(Older, Own), selectchk(prep(_)-Other, Own, Rest), global(One), global(Other),
    (   Rest == [] -> Gap = later ; Rest = [_-n(_, time(named, Gap), _, [], _)] ),
    maplist(course_goal, [life(One), life(Other)], Box).
planned(Claim, _, plan(longer, none), Box) :-         % "lasted longer than the strike"
    Claim = n(_, event(Verb), _, Parts, _), selectchk(subject-One, Parts, [_-Longer]),
    word_of(Longer, Word), length_comparative(Word, Side), parts(Longer, [prep(_)-Other]),
    once(( Verb == be, happening(One) ; phase_verb(Verb, lasts) ; stretch_verb(Verb, length) )),
    global(One), global(Other),
    ( Side == more -> Things = [course(One), course(Other)]
    ; Things = [course(Other), course(One)] ),
    maplist(course_goal, Things, Box).
planned(Claim, _, plan(older, Order), Box) :-
    phase_of(Claim, begins, life(One)), order_part(Claim, _, Order, Anchor), statement(Anchor),
    phase_of(Anchor, begins, life(Other)), parts(Anchor, [_]),
    \+ ( part(Claim, Label, Part), Label \= clause(_), Part \== One,
         \+ head(Part, time(gap(_), _)) ),
    maplist(course_goal, [life(One), life(Other)], Box).
planned(Claim, Label, plan(Target, Order), Box) :-
    parts(Claim, All), exclude([Own-_]>>( Own == time ), All, Untimed),
    (   order_part(Claim, Part, Order, Anchor), \+ ( Part = _-n(_, clause([_, _|_]), _, _, _) )
    ->  selectchk(Part, Untimed, Parts), with_parts(Claim, Parts, Plain),
        anchor_goal(Anchor, Plain, Goal), Last = [Goal]
    ;   with_parts(Claim, Untimed, Plain), Order = none, Last = []
    ),
    (   phase_of(Claim, Phase, Subject), predicated(Plain, _, [Role-Thing]),
        arg(1, Subject, Thing),
        Phase-Subject-Role \= ends-life(_)-object,          % not all who die are killed
        functor(Subject, Target, _), course_goal(Subject, Whole), Goals = [Whole]
    ;   target(Plain, Label, Target, Goals)
    ),
    append(Goals, Last, Box).

anchor_goal(Anchor, Plain, Goal) :-
    (   statement(Anchor)
    ->  Goal = Anchor
    ;   ref(Anchor, Ref), Goal = n(e(Ref), event(occur), [tense(none)], [subject-Anchor], [])
    ;   course_goal(course(Anchor), Goal)
    ;   parts(Plain, Parts), likewise(Plain, Parts, Anchor, Goal)
    ).

target(Plain, _, aged, [Life|Events]) :-
    head(Plain, event(be_aged)),
    !,
    parts(Plain, Parts), selectchk(subject-Person, Parts, Others),
    course_goal(life(Person), Life),
    (   Others == [] -> Events = []
    ;   Others = [clause(Marker)-n(_, clause([Event]), _, _, _)], at_the_time(Marker),
        (   head(Event, event(be_aged))
        ->  parts(Event, [subject-Other, time-_]), course_goal(life(Other), Goal), Events = [Goal]
        ;   Events = [Event]
        )
    ).
% "The city had an outage for an hour" asks how long its outage lasted.
target(Plain, _, carried, [Goal]) :-
    Plain = n(_, event(Verb), _, Parts, _), carrying_verb(Verb),
    selectchk(subject-Party, Parts, Rest), selectchk(object-Event, Rest, Others),
    head(Event, kind(_)),
    parts(Event, Own), append(Own, Others, Known),
    (   ( Label = owner ; site_preposition(Preposition), Label = prep(Preposition) ),
        with_parts(Event, [Label-Party|Known], Theirs)
    ;   head(Party, pronoun(_)), member(_-Fellow, Known),
        part(Fellow, owner, n(_, pronoun(_), _, _, _)),
        with_parts(Event, Known, Theirs)        % "I had dinner with my friends"
    ),
    course_goal(course(Theirs), Goal).
% What starts and ends at set times is scheduled for that long.
target(Plain, _, carried, [Goal]) :-
    Plain = n(_, event(Verb), _, [object-Event], _), scheduling_word(Verb),
    marked(Plain, tense(present)),
    course_goal(course(Event), Goal).
% "The dam took six years to build"
target(Plain, _, carried, [Goal]) :-
    Plain = n(_, event(Verb), _, [subject-Thing, _-Clause], _), stretch_verb(Verb, length),
    marked(Clause, marker(none)),
    head(Clause, clause([n(Ref, Head, Marks, Parts, Words)])), \+ memberchk(object-_, Parts),
    exclude([Label-_]>>memberchk(Label, [time, subject]), Parts, Others),
    Goal = n(Ref, Head, Marks, [object-Thing|Others], Words).
% "Building the dam took six years"
target(Plain, _, carried, [Goal]) :-
    Plain = n(_, event(Verb), _, [subject-n(_, clause([Goal]), _, _, _)], _),
    stretch_verb(Verb, length), statement(Goal).
target(Plain, _, itself, [Plain]).
% "Ada spoke for an hour" follows from the length of her speech.
target(Plain, entailment, carried, [Goal]) :-
    Plain = n(Ref, event(Verb), _, [subject-Party], _), global(Party), \+ marked(Plain, passive),
    activity_noun(Noun, Verb),
    course_goal(course(n(of(Ref, act), kind(Noun), [det(the)], [owner-Party], [])), Goal).
% "The weather was cold for a week" asks how long the cold weather lasted.
target(Plain, _, quality, [Goal]) :-
    Plain = n(_, event(be), _, [kind-Quality, subject-Thing], _), head(Quality, quality(_)),
    head(Thing, kind(_)), parts(Thing, Own), with_parts(Thing, [mod-Quality|Own], Qualified),
    course_goal(course(Qualified), Goal).
target(Plain, _, stretch, [Opening, Closing]) :-
    as_stretch(Plain, Predicate, Parts),
    stretch(Predicate-Roles, First, Last),
    permutation(Parts, Own),
    maplist(takes_role, Own, Roles),
    end_goal(opening, Plain, First, Opening), end_goal(closing, Plain, Last, Closing).
% "It took the hikers five hours to reach the summit"
target(Plain, _, stretch, [Opening, Closing]) :-
    Plain = n(_, event(Verb), _, Parts, _), stretch_verb(Verb, length),
    selectchk(complement-n(_, clause([Aim]), _, _, _), Parts, Others), statement(Aim),
    ( Others = [subject-Who] ; Others = [subject-n(_, pronoun(_), _, _, _), object-Who] ),
    predicated(Aim, Reach, Own), event_name(arrival, Reach, _),
    exclude([Label-_]>>memberchk(Label, [time, subject]), Own, Where),
    stretch(travel-[subject-Who], First, arrive-_),
    end_goal(opening, Plain, First, Opening),
    end_goal(last, Plain, Reach-[subject-Who|Where], Closing).
target(Plain, _, entry, [Being]) :-
    Plain = n(Ref, event(Verb), Marks, Parts, Words), entered_by(Verb, Label),
    selectchk(Label-Post, Parts, Others),
    Being = n(Ref, event(be), Marks, [kind-Post|Others], Words).
target(Plain, contradiction, alive, [Life]) :-
    predicated(Plain, Predicate, Parts), needs_life(Predicate),
    memberchk(subject-Person, Parts), global(Person), \+ marked(Plain, passive),
    course_goal(life(Person), Life).

% "The marriage lasted" says how long some two were married.
as_stretch(Plain, Predicate, Parts) :-
    predicated(Plain, Verb, Own),
    (   Own = [subject-Thing], head(Thing, kind(Noun)), spell(Noun, Spell), global(Thing),
        ( phase_verb(Verb, lasts) ; stretch_verb(Verb, length) )
    ->  Predicate = Spell, parts(Thing, All), exclude(names_its_sort, All, Of),
        (   Of = [Label-Party], memberchk(Label, [owner, prep(of)]) -> Parts = [subject-Party]
        ;   Of = [mod-Sort]         % "the ferry crossing"
        ->  head(Sort, kind(_)), with_mark(det(the), Sort, Party), Parts = [subject-Party]
        ;   Of = [prep(from)-_, prep(to)-_] -> Parts = [subject-n(slot, anything, [], [], [])|Of]
        ;   Of == [], Parts = [subject-n(slot, anything, [], [], [])]
        )
    ;   Predicate-Parts = Verb-Own
    ).

names_its_sort(mod-Sort) :- word_of(Sort, Word), spell_sort(Word).

% A role of stretch/3 may ask for one noun.
takes_role(Label-Node, Label-Role) :-
    (   atom(Role) -> Node = n(_, kind(Role), _, [], _) ; Role = Node ).

% The closing may be a state, as in "was back", and need not name again what is left.
end_goal(Which, Claim, Word-Roles, n(of(Ref, Which), event(Verb), [tense(Tense)], Parts, [])) :-
    ref(Claim, Ref),
    (   marked(Claim, tense(future)) -> Tense = future ; Tense = none ),
    (   Verb = Word, Parts = Roles
    ;   Which == closing,
        (   selectchk(object-_, Roles, Fewer), Fewer \== []
        ->  Verb = Word, member(Parts, [Fewer, [object-n(slot, anything, [], [], [])|Fewer]])
        ;   attained(Word), Verb = be, member(Label, [adverb, kind]),
            Parts = [Label-n(of(Ref, Word), quality(Word), [], [], [])|Roles]
        )
    ).

% An order or a length is in doubt when the text tells of two such events.
told_twice(plan(Target, Order), Matched, Facts) :-
    ( Order \== none ; memberchk(Target, [course, stretch, longer]) ),
    member(Premise, Matched),
    (   marked(Premise, one_of_several),
        \+ ( Order \== none, Target == itself, has_its_own_party(Premise, Facts) )
    ;   head(Premise, event(run_its_course)), part(Premise, subject, Thing), key(Thing, Key),
        member(Phase, [begins, ends]),
        findall(Ref, ( member(Fact, Facts), phase_of(Fact, Phase, course(Own)), key(Own, Key),
                       ref(Fact, Ref) ),
                Refs),
        sort(Refs, [_, _|_])
    ;   Target == stretch,
        member(Fact, Facts), word_of(Fact, Verb),
        ( break_word(Verb) ; word_of(Premise, Verb) ; goes_elsewhere(Fact) ),
        Verb \== be, \+ ( part(Fact, object, _), part(Fact, prep(to), _) ),
        may_concern(Fact, Matched),
        \+ ( Matched = [_, Closing|_], word_of(Closing, Last), event_name(arrival, Last, _),
             \+ word_of(Premise, Verb) ),
        \+ ( member(End, Matched), ref(End, Ref), ref(Fact, Ref) )
    ).

% No other occasion of its verb has the same subject and object.
has_its_own_party(Premise, Facts) :-
    Premise = n(Ref, Head, _, Parts, _), points(Premise, Points), memberchk(object-_, Parts),
    \+ ( member(Other, Facts), Other = n(Ref, Head, _, Theirs, _), \+ points(Other, Points),
         forall(( member(Role-n(Id, _, _, _, _), Parts), memberchk(Role, [subject, object]) ),
                memberchk(Role-n(Id, _, _, _, _), Theirs)) ).

may_concern(Fact, Ends) :-
    (   bearer(Fact, Party), head(Party, kind(_)), \+ part(Fact, object, _),
        \+ ( global(Party), member(End, Ends), bearer(End, Named), head(Named, name(_)) )
    ->  head(Party, Head),
        once(( member(End, Ends), part(End, _, Part), \+ marked(Part, aside),
               node_in(Part, n(_, Head, _, _, _)) ))
    ;   true
    ).

goes_elsewhere(Fact) :-
    \+ part(Fact, object, _), part(Fact, prep(to), Place), field_of(Place, place),
    part(Fact, time, _).
