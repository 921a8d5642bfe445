:- module(tacte_time_constraints, [network/3, points/2, tells_of_time/1, names_verb/2, fewest/3]).

/** <module> The constraints that facts put on the starts and ends of things

A point is start(Id) or end(Id) of what lasts, at(Id) of an episode, or `now`.
*/

:- use_module('../../meaning').
:- use_module('../../options').
:- use_module('../../proof').
:- use_module('../../theories/identity').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/occasions').
:- use_module('../classes').
:- use_module('../times').
:- use_module('../world', [identifies/3]).
:- use_module(courses).

%!  fewest(:Works, +Facts, -Needed) is det.
%   Facts, less each that call(Works, Needed) can do without. A proof then cites only these.
:- meta_predicate fewest(1, +, -).
fewest(Works, Facts, Needed) :-
    reverse(Facts, Backwards),
    foldl(unless_needed(Works), Backwards, Facts, Needed).

unless_needed(Works, Fact, Facts, Needed) :-
    (   selectchk(Fact, Facts, Fewer), \+ \+ call(Works, Fewer) -> Needed = Fewer ; Needed = Facts ).

%!  tells_of_time(+Fact) is semidet.
%   Fact may add a constraint, or say that two things are one.
tells_of_time(Fact) :-
    (   statement(Fact) -> \+ head(Fact, event(run_its_course)), \+ head(Fact, event(have_a_life))
    ;   Fact = refers(_, _, _)
    ).

%!  points(+Subject, -Points) is det.
%   Points is Start-End of a statement, a course or a life.
points(course(Thing), start(course(Key))-end(course(Key))) :- key(Thing, Key).
points(life(Person), start(life(Key))-end(life(Key))) :- key(Person, Key).
points(Statement, Points) :-
    Statement = n(Ref, _, Marks, Parts, _),
    (   memberchk(one_of_several, Marks)
    ->  findall(Tie, member(time-n(Tie, _, _, _, _), Parts), Ties), Id = Ref-Ties
    ;   Id = Ref
    ),
    (   phase_of(Statement, Phase, Subject)
    ->  points(Subject, Start-End),
        ( Phase == begins -> Points = Start-Start ; Phase == ends -> Points = End-End ; Points = Start-End )
    ;   head(Statement, event(be_aged))
    ->  (   memberchk(tense(present), Marks) -> Points = now-now ; Points = at(Id)-at(Id) )
    ;   (   memberchk(lasting(_), Marks)
        ;   member(time-n(_, time(Tie, _), _, _, _), Parts), memberchk(Tie, [begins, ends, lasts, since])
        )
    ->  Points = start(Id)-end(Id)
    ;   Points = at(Id)-at(Id)
    ).

%!  network(+Reading, +Facts, -Net) is det.
%   The network of theories/time/network.pl that Facts make.
network(Reading, Facts, net(Reading, Constraints)) :-
    findall(Constraint-Steps,
            ( member(Fact, Facts), \+ \+ constraint(Reading, Facts, Fact, _),
              prove(constraint(Reading, Facts, Fact, Constraint), Steps) ),
            Found),
    findall(Constraint-[], of_itself(Facts, Constraint), Plain),
    append(Found, Plain, All),
    list_to_set(All, Constraints).

:- inlined constraint/4, tie_of/4, named_event/3, told_again/3, older/3.

constraint(Reading, Facts, Fact, Constraint) :-
    statement(Fact), \+ again(Fact),
    points(Fact, Points),
    (   tie_of(Reading, Fact, Tie, Value),
        tie_constraint(Tie, Value, Fact, Points, Constraint)
    ;   phase_of(Fact, _, course(Thing)), tie_of(Reading, Thing, Tie, Value),
        points(course(Thing), Own), tie_constraint(Tie, Value, Thing, Own, Constraint)
    ;   order_part(Fact, _, Order, Anchor),
        (   statement(Anchor) -> points(Anchor, Other) ; points(course(Anchor), Other) ),
        ordered(Order, Points, Other, Constraint)
    ;   part(Fact, time, Time), marked(Time, anchor(Ref)), time_of(Time, sequel(Side), Gap),
        once(( member(Earlier, Facts), statement(Earlier), ref(Earlier, Ref) )),
        points(Earlier, Other), ordered(Side-Gap, Points, Other, Constraint)
    ;   head(Fact, event(be_aged)), Points = Point-_, time_of_age(Fact, Facts, Other),
        Constraint = gap(Point, Other, none)
    ;   older(Fact, Facts, Constraint)
    ;   told_again(Fact, Facts, Statement), points(Statement, Other), same_points(Points, Other, Constraint)
    ;   marked(Fact, given), phase_of(Fact, occurs, course(Thing)),
        named_event(Thing, Facts, Statement),
        points(Statement, Other), same_points(Points, Other, Constraint)
    ).
constraint(_, _, Fact, Constraint) :-
    \+ \+ identifies(Fact, _, _), identifies(Fact, One, Other),
    member(Sort, [course, life]), Own =.. [Sort, One], Theirs =.. [Sort, Other],
    points(Own, Points), points(Theirs, Others), Points \== Others,
    same_points(Points, Others, Constraint).

% What begins "again" does not begin its one course.
again(Statement) :-
    phase_of(Statement, _, course(_)),
    (   part(Statement, adverb, Adverb), word_of(Adverb, Word), repetition_word(Word)
    ;   node_in(Statement, n(_, time(recurs, _), _, _, _))
    ).

tie_of(Reading, Node, Tie, Value) :-
    (   Reading == sure
    ->  certain_times(Node, Times), sure_among(Times, Tie, Value)
    ;   part(Node, time, Time), unmodified(Time), \+ marked(Time, doubtful), \+ marked(Time, joint),
        \+ marked(Time, was(_)),
        \+ ( Reading == ordered, marked(Time, route(Route)), proof_assumptions(Route, [_|_]) ),
        time_of(Time, Tie, Value)
    ),
    Value \= words(_), Value \== unresolved.

tie_constraint(Tie, Value, Node, Start-End, at(Point, Tie, Value)) :-
    memberchk(Tie, [within, before, after, by]),
    (   Start == End -> Point = Start
    ;   ( \+ marked(Node, lasting(_)) ; phase_of(Node, _, _) ),
        \+ ( part(Node, time, n(_, time(Other, _), _, _, _)), memberchk(Other, [begins, ends, lasts]) ),
        member(Point, [Start, End])
    ).
tie_constraint(Tie, Value, _, Start-_, at(Start, within, Value)) :- memberchk(Tie, [begins, since]).
tie_constraint(ends, Value, _, _-End, at(End, within, Value)).
tie_constraint(counted, Counting, _, _, noted(counted, Counting)).
tie_constraint(now, Value, _, _, at(now, within, Value)).
tie_constraint(lasts, Length, _, Start-End, gap(Start, End, lasts(Length))) :- Start \== End.
tie_constraint(age, Age, Statement, Start-_, gap(Birth, Start, Age)) :-
    bearer(Statement, Person), points(life(Person), Birth-_).

ordered(before-Gap, _-End, Start-_, gap(End, Start, Gap)).
ordered(after-Gap, Start-_, _-End, gap(End, Start, Gap)).

same_points(Start-End, From-To, gap(Point, Other, none)) :-
    member(Point-Other, [Start-From, End-To]).

% An age is that of now, or of the clause that it stands in or beside.
time_of_age(Statement, _, now) :-
    marked(Statement, tense(none)).
time_of_age(Statement, Facts, Point) :-
    (   marked(Statement, during(Ref))
    ->  once(( member(Event, Facts), statement(Event), ref(Event, Ref) ))
    ;   part(Statement, clause(Marker), n(_, clause([Event|_]), _, _, _)), at_the_time(Marker),
        statement(Event)
    ),
    points(Event, Point-Point).

older(Statement, Facts, Constraint) :-
    head(Statement, event(be)), part(Statement, kind, Older), word_of(Older, Word),
    age_comparative(Word, Side),
    part(Statement, subject, One),
    (   part(Older, prep(_), Other) -> true
    ;   findall(Key-Aged, ( member(Fact, Facts), head(Fact, event(be_aged)), bearer(Fact, Aged), key(Aged, Key) ),
                Found),
        sort(1, @<, Found, [_-Other]),
        assume(measured_against(Older, Other))
    ),
    \+ head(Other, amount(_)), \+ part(Older, adverb, _),
    (   part(Older, _, n(_, time(named, Length), _, _, _)) -> Gap = Length ; Gap = later ),
    points(life(One), Birth-_), points(life(Other), Theirs-_),
    ordered(Side-Gap, Birth-Birth, Theirs-Theirs, Constraint).

tacte_proof:phrasing(measured_against(Older, Other), [node(Older), " compares with ", node(Other)]).

% In "after the shop closed", the closing is the one that the text tells of elsewhere.
told_again(Anchor, Facts, Statement) :-
    Anchor = n(Ref, Head, Marks, Parts, _), \+ memberchk(time-_, Parts), memberchk(grounds(_), Marks),
    findall(Id-Fact, ( member(Fact, Facts), Fact = n(Id, Head, _, _, _), Id \== Ref,
                       forall(member(Label-Party, Parts),
                              ( global(Party), part(Fact, Label, Same), says_the_same(Party, Same) )) ),
            Found),
    sort(1, @<, Found, [_-Statement]),
    Parts \== [], word_of(Anchor, Verb), \+ repeats(Verb),
    assume(same_event(Statement, Anchor)).

% "The board's approval" is the one approving that the text tells of.
named_event(Thing, Facts, Statement) :-
    head(Thing, kind(Noun)), ( global(Thing) ; marked(Thing, bare) ),
    findall(Ref-Fact, ( member(Fact, Facts), Fact = n(Ref, event(Verb), Marks, _, _), Ref = e(_),
                        \+ memberchk(given, Marks), names_verb(Noun, Verb) ),
            Found),
    sort(1, @<, Found, [_-Statement]),
    \+ ( node_in(Statement, Inner), ref(Inner, Id), ref(Thing, Id) ),
    forall(( part(Thing, Label, Party), memberchk(Label, [owner, prep(of), prep(by), mod]) ),
           ( head(Party, Head), node_in(Statement, Node), head(Node, Head) ; head(Party, pronoun(_)) )),
    assume(names_the_event(Thing, Statement)).

%!  names_verb(+Noun, +Verb) is semidet.
%   Noun is a name for the event that Verb tells of.
names_verb(Noun, Verb) :-
    ( event_noun(Noun, Verb) ; act_noun(Noun, Verb) ),
    !.

tacte_proof:phrasing(names_the_event(Thing, Statement), [node(Thing), " is the event in ", node(Statement)]).

% What holds whatever the text says: a start is not after its end, and a name is that of one person.
of_itself(Facts, gap(Start, End, no_earlier)) :-
    member(Fact, Facts), statement(Fact),
    ( phase_of(Fact, _, Subject) -> true ; Subject = Fact ),
    points(Subject, Start-End), Start \== End.
of_itself(Facts, Constraint) :-
    findall(Key-Person, ( member(Fact, Facts), of_a_life(Fact, Person), head(Person, name(_)), key(Person, Key) ),
            Named),
    sort(1, @<, Named, People),
    append(_, [_-One|Later], People), member(_-Other, Later),
    head(One, name(Name)), head(Other, name(OtherName)),
    with_options([strict(true)], ( same_bearer(Name, OtherName) -> true ; same_bearer(OtherName, Name) )),
    points(life(One), Points), points(life(Other), Others),
    same_points(Points, Others, Constraint).

of_a_life(Fact, Person) :-
    (   statement(Fact) -> bearer(Fact, Person) ; Fact = refers(_, Person, _) ).
