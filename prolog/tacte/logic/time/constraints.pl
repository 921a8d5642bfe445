:- module(tacte_time_constraints,
          [network/3, tells_of_time/1, fewest/3, one_setting/2, time_given/1]).

/** <module> The constraints that facts put on the starts and ends of things */

:- use_module('../../meaning').
:- use_module('../../options').
:- use_module('../../proof').
:- use_module('../../theories/identity').
:- use_module('../../theories/time/spans', [age_span/3]).
:- use_module('../../theories/time/values').
:- use_module('../../../../ontology/age_words', [birthday_noun/1]).
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/deadlines').
:- use_module('../../../../ontology/event_names', [event_kind/3]).
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/grammar_words', [grammar_word/2]).
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../times').
:- use_module('../world', [identifies/3]).
:- use_module(age_wordings).
:- use_module(courses).
:- use_module(retellings).
:- use_module(wordings).

%!  fewest(:Works, +Facts, -Needed) is det.
%   Facts, less each that call(Works, Needed) can do without. A proof then cites only these.
:- meta_predicate fewest(1, +, -).
fewest(Works, Facts, Needed) :-
    reverse(Facts, Backwards),
    foldl(unless_needed(Works), Backwards, Facts, Needed).

unless_needed(Works, Fact, Facts, Needed) :-
    (   selectchk(Fact, Facts, Fewer), \+ \+ call(Works, Fewer) -> Needed = Fewer
    ;   Needed = Facts ).

%!  time_given(+Fact) is det.
%   The step by which a working cites Fact.
time_given(_).

tacte_proof:phrasing(time_given(Fact), ["given: ", node(Fact)]).

%!  tells_of_time(+Fact) is semidet.
%   Fact may add a constraint, or say that two things are one.
tells_of_time(Fact) :-
    (   statement(Fact) -> \+ head(Fact, event(run_its_course)), \+ head(Fact, event(have_a_life))
    ;   Fact = refers(_, _, _)
    ).

%!  network(+Reading, +Facts, -Net) is det.
%   The network of theories/time/network.pl that Facts make.
network(Reading, Told, net(Reading, Constraints)) :-
    with_anchors(Told, Facts),
    findall(Constraint-Steps,
            ( member(Fact, Facts), \+ \+ constraint(Reading, Facts, Fact, _),
              prove(constraint(Reading, Facts, Fact, Constraint), Steps) ),
            Found),
    findall(Constraint-[], of_itself(Facts, Constraint), Plain),
    append(Found, Plain, All),
    list_to_set(All, Constraints).

:- inlined constraint/4, tie_of/5, told_again/3, older/3, numbered_time/4, in_proportion/3,
           goes_on_from/3, in_the_time_of/4, lives_on/3.

constraint(Reading, Facts, Fact, Constraint) :-
    statement(Fact), \+ again(Fact),
    points(Fact, Points),
    (   \+ ( ref(Fact, length(_)), changes_plans(Facts) ), tie_of(Reading, Facts, Fact, Tie, Value),
        ( Tie == now -> lives_on(Fact, Value, Facts) ; true ),
        tie_constraint(Tie, Value, Fact, Points, Constraint)
    ;   phase_of(Fact, _, course(Thing)), points(course(Thing), Own),
        (   tie_of(Reading, Facts, Thing, Tie, Value) ; term_of(Fact, Value), Tie = lasts ),
        \+ ( Tie == lasts, changes_plans(Facts) ),
        tie_constraint(Tie, Value, Thing, Own, Constraint)
    ;   finishes(Fact, Facts, Thing), points(course(Thing), _-End), Points = Point-Point,
        Constraint = gap(End, Point, none)
    ;   numbered_time(Fact, Facts, Unit, Number), Points = Point-Point,
        Constraint = gap(count(Unit), Point, duration(Number, Unit, exact))
    ;   order_part(Fact, _, Order, Anchor),
        (   statement(Anchor) -> points(Anchor, Other) ; points(course(Anchor), Other) ),
        ordered(Order, Points, Other, Constraint)
    ;   part(Fact, time, Time), marked(Time, anchor(Ref)), time_of(Time, sequel(Side), Gap),
        once(( member(Earlier, Facts), statement(Earlier), ref(Earlier, Ref) )),
        points(Earlier, Other), ordered(Side-Gap, Points, Other, Constraint)
    ;   part(Fact, Label, Until), ( Label = prep(Marker) ; Label = clause(Marker) ),
        time_preposition([Marker], date, ends), Points = Start-End, Start \== End,
        (   head(Until, clause([Last])) -> statement(Last), points(Last, Point-_)
        ;   happening(Until), points(course(Until), Point-_)
        ),
        Constraint = gap(End, Point, none)
    ;   goes_on_from(Fact, Facts, Entry), Points = Start-End, Start \== End,
        points(Entry, Then-Then), Constraint = gap(Then, Start, none)
    ;   Points = Point-Point, in_the_time_of(Fact, Facts, Whole, Unit), episode(Fact),
        tie_of(Reading, Facts, Whole, within, Value), Value = interval(_, _, _, Grain),
        ( Unit == any -> \+ finer_grain(Grain, day) ; Grain == Unit ),
        Constraint = at(Point, within, Value)
    ;   part(Fact, prep(Marker), n(_, time(named, Length), _, [], _)), ordering_word(Marker, after),
        Length = duration(_, _, _), phase_of(Fact, ends, course(Thing)),      % "ended after a week"
        points(course(Thing), Start-End), Constraint = gap(Start, End, lasts(Length))
    ;   part(Fact, clause(Marker), n(_, clause([Event]), _, _, _)), at_the_time(Marker),
        \+ head(Fact, event(be_aged)), episode(Fact), statement(Event), episode(Event),
        \+ ( part(Fact, _, Adverb), says_already(adverb-Adverb) ), \+ marked(Fact, had),
        Points = Point-Point, points(Event, Then-Then), Constraint = gap(Then, Point, no_earlier)
    ;   origin_of(Fact, Thing), Points = Point-Point, points(life(Thing), Birth-_),
        Constraint = gap(Birth, Point, none)
    ;   finishing_place(Fact, _, Place), member(Other, Facts), statement(Other),
        finishing_place(Other, _, Later), Place < Later, head(Fact, Head), head(Other, Head),
        one_setting(Fact, Other),
        points(Other, Theirs), assume(in_one_sequence(Fact, Other)),
        ordered(before-later, Points, Theirs, Constraint)
    ;   part(Fact, clause(Marker), n(_, clause([Event]), _, _, _)), statement(Event),
        time_preposition([Marker], date, since), marked(Fact, tense(perfect)),
        Points = Start-End, Start \== End, points(Event, Then-_),
        member(Constraint, [gap(Then, Start, none), gap(End, now, none)])
    ;   adverb_of_turn(Fact, Side), member(Other, Facts), in_one_round(Fact, Other),
        points(Other, Theirs), assume(in_one_sequence(Fact, Other)),
        ordered(Side-later, Points, Theirs, Constraint)
    ;   head(Fact, event(be_aged)), Points = Point-_, time_of_age(Fact, Facts, Other),
        Constraint = gap(Point, Other, none)
    ;   older(Fact, Facts, Constraint)
    ;   in_proportion(Fact, Facts, Constraint)
    ;   told_again(Fact, Facts, Statement), points(Statement, Other),
        same_points(Points, Other, Constraint)
    ).
constraint(_, _, Fact, Constraint) :-
    \+ \+ identifies(Fact, _, _), identifies(Fact, One, Other),
    member(Sort, [course, life]), Own =.. [Sort, One], Theirs =.. [Sort, Other],
    points(Own, Points), points(Theirs, Others), Points \== Others,
    same_points(Points, Others, Constraint).

% Only the living have an age today.
lives_on(Statement, Today, Facts) :-
    (   phase_of(Statement, begins, life(Person))
    ->  part(Statement, time, n(_, time(within, Born), _, _, _)),
        age_span(Born, Today, years(_, Oldest)), Oldest < 100,
        \+ ( member(Fact, Facts), statement(Fact),
             ( phase_of(Fact, ends, life(_)) ; head(Fact, event(be)), marked(Fact, tense(past)) ) ),
        assume(alive_today(Person))
    ;   true
    ).

tacte_proof:phrasing(alive_today(Person), [node(Person), " is alive today"]).

% "Was admitted in May and stayed until June"
goes_on_from(Statement, Facts, Entry) :-
    marked(Statement, follows(Ref)),
    once(( part(Statement, time, n(_, time(ends, _), _, _, _))
         ; part(Statement, Label, _), ( Label = prep(Marker) ; Label = clause(Marker) ),
           time_preposition([Marker], date, ends) )),
    \+ ( part(Statement, time, n(_, time(Tie, _), _, _, _)), Tie \== ends ),
    once(( member(Entry, Facts), statement(Entry), ref(Entry, Ref) )),
    (   phase_of(Entry, begins, course(_)) -> phase_of(Statement, lasts, _)
    ;   word_of(Entry, Verb), entering_verb(Verb), word_of(Statement, Stay),
        once(event_kind(presence, Stay, subject))
    ),
    bearer(Statement, Party), bearer(Entry, Same), key(Party, Key), key(Same, Key),
    \+ ( has_a_setting(Entry, Same), has_a_setting(Statement, Party) ),
    assume(began_with(Statement, Entry)).

has_a_setting(Statement, Bearer) :-
    part(Statement, Label, Part), Part \== Bearer, \+ marked(Part, aside),
    ( Label == object ; Label = prep(Site), site_preposition(Site) ),
    \+ head(Part, pronoun(_)).

% "That day" and "during that visit" take the date of Whole, if it is of this Unit.
in_the_time_of(Statement, Facts, Whole, Unit) :-
    (   part(Statement, time, Time), marked(Time, anchor(Ref)), time_of(Time, sequel(during), Unit)
    ->  once(( member(Whole, Facts), statement(Whole), ref(Whole, Ref) ))
    ;   part(Statement, prep(Marker), Thing), global(Thing), \+ site_preposition(Marker),
        grammar_word(in_the_course, Marker), \+ marked(Thing, doubtful),
        ref(Thing, Ref), Unit = any,
        told_again(n(e(Ref), event(occur), [tense(none), given], [subject-Thing], []), Facts, Whole)
    ).

tacte_proof:phrasing(began_with(Statement, Entry), [node(Statement), " began with ", node(Entry)]).

% Who "arrived first" did so before the others who arrived.
adverb_of_turn(Statement, Side) :-
    part(Statement, adverb, Turn), \+ part(Statement, object, _), \+ part(Statement, time, _),
    marked(Turn, after_its_verb),
    (   head(Turn, rank(1)) -> Side = before
    ;   word_of(Turn, Word), ranking_adverb(Word), Side = after
    ).

in_one_round(Statement, Other) :-
    head(Statement, Head), head(Other, Head), \+ marked(Other, given),
    bearer(Statement, One), bearer(Other, Another), \+ marked(Another, plural),
    \+ one_thing(One, Another, []), one_setting(Statement, Other),
    forall(( part(Other, prep(Site), _), \+ ordering_word(Site, _) ),
           part(Statement, prep(Site), _)).

%!  one_setting(+Statement, +Other) is semidet.
%   The two do not differ in their time, object or place.
one_setting(Statement, Other) :-
    \+ ( member(Label, [time, object, prep(_)]), part(Other, Label, Place),
         part(Statement, Label, Own), \+ says_the_same(Place, Own),
         \+ ( word_of(Own, Noun), place_noun(Noun) ) ).

tacte_proof:phrasing(in_one_sequence(Statement, Other),
                     [node(Statement), " is ranked against ", node(Other)]).

% What begins "again" does not begin its one course.
again(Statement) :-
    phase_of(Statement, _, course(_)),
    (   part(Statement, adverb, Adverb), word_of(Adverb, Word), repetition_word(Word)
    ;   node_in(Statement, n(_, time(recurs, _), _, _, _))
    ).

% "In the 70th minute" is so long after the start of the one count that is assumed.
numbered_time(Statement, Facts, Unit, Number) :-
    part(Statement, prep(Preposition), Count),
    (   head(Count, rank(Number))       % "and in the 80th"
    ->  marked(Statement, follows(Ref)), memberchk(n(Ref, event(_), _, Parts, _), Facts),
        member(prep(Preposition)-n(_, kind(Unit), _, [mod-n(_, rank(_), _, _, _)|_], _), Parts)
    ;   Count = n(_, kind(Unit), _, [mod-n(_, rank(Number), _, _, _)], _)
    ),
    time_unit(Unit, _, _), integer(Number), Number > 0,
    time_preposition([Preposition], date, within),
    assume(one_count(Unit)).

% "Began the operation at eight and finished at noon"
finishes(Statement, Facts, Thing) :-
    Statement = n(_, event(Verb), Marks, Parts, _), memberchk(follows(Ref), Marks),
    phase_verb(Verb, ends), forall(member(Label-_, Parts), memberchk(Label, [subject, time])),
    memberchk(subject-Party, Parts), Entry = n(Ref, event(_), _, _, _), memberchk(Entry, Facts),
    part(Entry, subject, Party), phase_of(Entry, begins, course(Thing)), Thing \== Party.

tacte_proof:phrasing(one_count(Unit), ["each numbered ", Unit, " is counted from the same start"]).

% A "two-year contract" that is extended or cancelled lasts another time.
changes_plans(Facts) :-
    member(Fact, Facts), word_of(Fact, Verb), ( moving_word(Verb) ; curtailing_verb(Verb) ),
    !.

% "Commenced for a term of ten years"
term_of(Statement, Length) :-
    part(Statement, prep(Preposition), Term), time_preposition([Preposition], duration, lasts),
    word_of(Term, Noun), period_noun(Noun),
    part(Term, prep(of), n(_, time(named, Length), _, _, _)).

tie_of(Reading, Facts, Node, Tie, Value) :-
    (   Reading == sure
    ->  certain_times(Node, Times), member(Time, Times), sure_among([Time], Tie, Value)
    ;   part(Node, time, Time), unmodified(Time), \+ marked(Time, doubtful), \+ marked(Time, joint),
        \+ marked(Time, was(_)),
        \+ ( Reading == ordered, marked(Time, route(Route)), proof_assumptions(Route, [_|_]) ),
        time_of(Time, Tie, Value)
    ),
    Value \= words(_), Value \== unresolved, \+ in_either_half(Time, Facts).

% Beside "at 11:30" or "at 5 p.m.", "at 1:15" may be in the afternoon.
in_either_half(Time, Facts) :-
    marked(Time, twelve_hour), \+ marked(Time, two_digits), clock_hour(Time, Hour),
    member(Fact, Facts), statement(Fact), part(Fact, time, Other), clock_hour(Other, Theirs),
    ( \+ marked(Other, twelve_hour) ; Hour < 7, Theirs >= 7 ),
    !.

tie_constraint(Tie, Value, Node, Start-End, at(Point, Tie, Value)) :-
    memberchk(Tie, [within, before, after, by]),
    (   Start == End -> Point = Start
    ;   ( \+ marked(Node, lasting(_)) ; phase_of(Node, _, _) ),
        \+ ( part(Node, time, n(_, time(Other, _), _, _, _)),
             memberchk(Other, [begins, ends, lasts]) ),
        member(Point, [Start, End])
    ).
tie_constraint(Tie, Value, _, Start-_, at(Start, within, Value)) :- memberchk(Tie, [begins, since]).
tie_constraint(ends, Value, _, _-End, at(End, within, Value)).
tie_constraint(counted, Counting, _, _, noted(counted, Counting)).
tie_constraint(now, Value, _, _, at(now, within, Value)).
tie_constraint(lasts, Length, _, Start-End, gap(Start, End, lasts(Length))) :- Start \== End.
tie_constraint(age, Age, Statement, Start-_, Constraint) :-
    each_bearer(Statement, Person), points(life(Person), Birth-_),
    (   marked(Statement, turning)
    ->  Age = years(Years, _),
        (   Constraint = gap(Birth, Start, duration(Years, year, exact))
        ;   age_now(Statement, Years, Now), Constraint = gap(Birth, now, Now)
        )
    ;   Constraint = gap(Birth, Start, Age)
    ;   head(Statement, event(be_aged)), marked(Statement, tense(future)),
        Age = years(Years, Years), age_now(Statement, Years, Now), Constraint = gap(Birth, now, Now)
    ).
tie_constraint(within, interval(speech(year), Offset, _, year), Node, Point-Point, Constraint) :-
    Offset < -1, Years is -Offset,
    ( part(Node, time, Time), marked(Time, precise) -> Gap = duration(Years, year, exact)
    ; Fewer is Years-1, Gap = years(Fewer, Years) ),
    Constraint = gap(Point, now, Gap).

% Who turned 19 last week is 19, and who turns 19 next week is 18.
age_now(Statement, Years, years(Age, Age)) :-
    part(Statement, time, n(_, time(within, ahead(duration(Wait, year, exact), _)), _, _, _)),
    !,
    Age is Years-Wait.
age_now(Statement, Years, years(Age, Age)) :-
    part(Statement, prep(_), n(_, kind(Noun), _, Parts, _)), birthday_noun(Noun),
    member(mod-Next, Parts), word_of(Next, Word), next_weekday([_, Word]),
    !,
    Age is Years-1.
age_now(Statement, Years, years(Youngest, Oldest)) :-
    once(( part(Statement, time, n(_, time(within, interval(Frame, Offset, _, _)), _, _, _)),
           ( Frame == week ; Frame = speech(_), abs(Offset) =< 1 ) )),
    (   Frame == speech(year) -> Slack = 1 ; Slack = 0 ),
    (   ( marked(Statement, tense(past)) ; Frame-Offset == speech(day)-0 )
    ->  Youngest = Years, Oldest is Years+Slack
    ;   ( marked(Statement, tense(future)) ; Frame = speech(_), Offset > 0 )
    ->  Oldest is Years-1, Youngest is Oldest-Slack
    ).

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
    age_compared(Statement, One, Older, Side),
    (   part(Older, prep(_), Other) -> true
    ;   findall(Key-Aged, ( member(Fact, Facts), head(Fact, event(be_aged)), bearer(Fact, Aged),
                            key(Aged, Key) ),
                Found),
        sort(1, @<, Found, [_-Other]),
        assume(measured_against(Older, Other))
    ),
    \+ head(Other, amount(_)), \+ part(Older, adverb, _),
    (   part(Older, _, n(_, time(named, Length), _, _, _)) -> Gap = Length ; Gap = later ),
    points(life(One), Birth-_), points(life(Other), Theirs-_),
    ordered(Side-Gap, Birth-Birth, Theirs-Theirs, Constraint).

% "At 44, Ada is twice as old as Tim"
in_proportion(Statement, Facts, gap(Birth, now, years(Years, Years))) :-
    times_as_old(Statement, One, Ratio, Other),
    Inverse is 1 rdiv Ratio, member(Known-Person-Factor, [One-Other-Inverse, Other-One-Ratio]),
    member(Fact, Facts), statement(Fact),
    ( Fact == Statement ; points(Fact, now-now) ; marked(Fact, tense(none)) ),
    part(Fact, time, n(_, time(age, years(Age, Age)), _, _, _)), bearer(Fact, Aged),
    one_thing(Aged, Known, Facts),
    Years is Age*Factor, integer(Years),
    scaled_age(Statement, Age, Years),
    points(life(Person), Birth-_).

scaled_age(_, _, _).

tacte_proof:phrasing(scaled_age(Statement, Age, Years),
                     ["by ", node(Statement), ", when one is ", Age, " the other is ", Years]).
tacte_proof:phrasing(measured_against(Older, Other), [node(Older), " compares with ", node(Other)]).

% "After the shop closed" and "the closure" are the closing that the text tells of elsewhere.
told_again(Anchor, Facts, Statement) :-
    \+ part(Anchor, time, _), parts(Anchor, [_|_]), ref(Anchor, Ref),
    (   marked(Anchor, given)
    ->  head(Anchor, event(occur)), part(Anchor, subject, Thing),
        ( global(Thing) ; marked(Thing, bare) )
    ;   marked(Anchor, grounds(_)), once(( member(Host, Facts), statement(Host),
                                            order_part(Host, _, _, n(Ref, _, _, _, _))
                                          ; word_of(Anchor, Verb), \+ repeats(Verb) )),
        forall(( part(Anchor, Role, Party), memberchk(Role, [subject, object]) ), global(Party))
    ),
    findall(Fact, ( member(Fact, Facts), \+ ( statement(Fact), cannot_be(Ref, Fact) ) ), Others),
    once(( in_fewer_words(Anchor, Goal), only_named(Goal, Others, Statement),
           \+ ( Goal \== Anchor, part(Statement, Label, _), part(Anchor, Label, _),
                \+ part(Goal, Label, _) ) )),
    names_event(Goal, Statement, Facts),
    assume(names_the_event(Anchor, Statement)).

% After "Ada joined the firm after Bo", "Bo joined" need not say what.
in_fewer_words(Anchor, Anchor).
in_fewer_words(Anchor, Goal) :-
    ref(Anchor, like(_, _)), parts(Anchor, [Party, _|_]), Party = subject-_,
    with_parts(Anchor, [Party], Goal).

cannot_be(Ref, Fact) :-
    (   marked(Fact, given) ; node_in(Fact, n(Id, _, _, _, _)), ( Id == Ref ; Ref == e(Id) ) ),
    !.

tacte_proof:phrasing(names_the_event(Named, Statement),
                     [node(Named), " is the event in ", node(Statement)]).

% What holds whatever the text says: a start is not after its end, and a name is that of one person.
of_itself(Facts, gap(Start, End, no_earlier)) :-
    member(Fact, Facts), statement(Fact),
    ( phase_of(Fact, _, Subject) -> true ; Subject = Fact ),
    points(Subject, Start-End), Start \== End.
of_itself(Facts, Constraint) :-
    findall(Key-Person, ( member(Fact, Facts), of_a_life(Fact, Person), head(Person, name(_)),
                          key(Person, Key) ),
            Named),
    sort(1, @<, Named, People),
    append(_, [_-One|Later], People), member(_-Other, Later),
    head(One, name(Name)), head(Other, name(OtherName)),
    with_options([strict(true)],
                 ( same_bearer(Name, OtherName) -> true ; same_bearer(OtherName, Name) )),
    points(life(One), Points), points(life(Other), Others),
    same_points(Points, Others, Constraint).

of_itself(Facts, told(How, Value, Next)) :-
    findall(Word-(Fact-Bare), bare_time(Facts, Fact, Word, Bare), Found), keysort(Found, Times),
    append(_, [_-(One-Value)|Later], Times), member(_-(Other-Next), Later),
    \+ ( member(Mark, [had, accomplished, given, tense(none)]), marked(Other, Mark) ),
    (   ref(One, Ref), marked(Other, follows(Ref)), bearer(One, Party), bearer(Other, Same),
        one_thing(Party, Same, Facts)
    ->  How = story
    ;   How = apart
    ).
of_itself(Facts, Constraint) :-          % "the fire" is one fire
    findall(Thing, ( member(Fact, Facts), statement(Fact), order_part(Fact, _, _, Thing),
                     Thing = n(_, kind(_), _, [], _), global(Thing) ),
            Things),
    append(_, [One|Later], Things), once(( member(Other, Later), says_the_same(One, Other) )),
    points(course(One), Points), points(course(Other), Others), Points \== Others,
    same_points(Points, Others, Constraint).

bare_time(Facts, Fact, Word, Value) :-
    member(Fact, Facts), statement(Fact), part(Fact, time, n(_, time(_, Value), _, _, [Word|_])),
    outer_interval(Value, interval(Frame, _, _, _)), frame_length(Frame, _).

of_a_life(Fact, Person) :-
    (   statement(Fact) -> each_bearer(Fact, Person) ; Fact = refers(_, Person, _) ).
