:- module(tacte_time_answers, [answers/5]).

/** <module> What the network of times answers to a claim

The network gives the ties of the event in question, and Table 1 then compares them with the
claim's.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../rule_sets').
:- use_module('../../theories/time/network').
:- use_module('../../theories/time/relations').
:- use_module('../../theories/time/spans').
:- use_module('../../theories/time/tables').
:- use_module('../../theories/time/ties').
:- use_module('../../theories/time/values').
:- use_module('../../../../ontology/event_names').
:- use_module('../../../../ontology/occasions').
:- use_module('../classes').
:- use_module('../occasions').
:- use_module('../times').
:- use_module(constraints).
:- use_module(courses).
:- use_module(occurrences).

:- inlined answers/5, answer/6, ties_follow/3, order_follows/4, order_fails/4, tie_in/3,
           is_the_one/4, one_order/3, claimed_moment/4, unbroken/2, begins_first/4.

%!  answers(+Label, +Plan, +Claim, +Matched, +Facts) is semidet.
%   By Facts, Claim has this Label. Matched are the premises for the box of the Plan.
answers(Label, plan(Target, Order), Claim, Matched, Chosen) :-
    exclude(of_a_course, Matched, Own), union(Own, Chosen, Facts),
    for_each(( member(Fact, Chosen), statement(Fact), speaks_of_time(Fact),
               \+ ( member(Premise, Own), ref(Premise, Ref), ref(Fact, Ref) ) ),
             time_given(Fact)),
    once(( reading(Label, Order, Claim, Reading),
           network(Reading, Facts, Net),
           answer(Label, Target, Order, Claim, Matched, Net) )),
    \+ ( Label == entailment, part(Claim, time, Time), member(Fact, Facts), too_rough(Fact, Time) ),
    (   Label == entailment -> latest(event_time_rule(yes, yes, Outcome)), Outcome \== no ; true ).

speaks_of_time(Fact) :-
    (   node_in(Fact, n(_, time(_, _), _, _, _)) ; order_part(Fact, _, _, _)
    ;   \+ marked(Fact, given) ),
    !.

of_a_course(Premise) :- \+ tells_of_time(Premise).

% A guess at the year cannot rule out a date, but it may order two events of one story.
reading(entailment, _, _, likely).
reading(contradiction, Order, Claim, Reading) :-
    (   Reading = sure
    ;   ( Order \== none ; part(Claim, time, n(_, time(lasts, _), _, _, _)) ), Reading = ordered
    ).

answer(Label, alive, _, Claim, [Life|_], Net) :-
    !,
    Label == contradiction,
    points(Life, Birth-Death),
    certain_times(Claim, Times), sure_among(Times, Tie, Value), frame_of(Value, calendar),
    (   memberchk(Tie, [within, after, begins]), dated(Net, Death, within, Died),
        ( Tie == after -> compared(end =< end, Died, Value) ; compared(end =< start, Died, Value) )
    ;   memberchk(Tie, [within, before, by]), dated(Net, Birth, within, Born),
        compared(start >= end, Born, Value)
    ),
    only_in_life(Claim).
answer(Label, aged, none, Claim, [Life], Net) :-
    marked(Claim, turning),
    !,
    points(Life, Birth-_), select_age(Claim, years(Years, _), [Time]),
    Net = net(Reading, Known), Turns = gap(Birth, birthday, duration(Years, year, exact))-[],
    dated(net(Reading, [Turns|Known]), birthday, within, Then),
    unmodified(Time), time_of(Time, within, Claimed),
    ( Label == entailment -> compared(included, Then, Claimed) ; compared(apart, Then, Claimed) ).
answer(Label, aged, none, Claim, [Life|Events], Net) :-
    !,
    points(Life, Birth-_),
    select_age(Claim, Age, Times), \+ marked(Claim, turning),
    (   Events = [Other], head(Other, event(have_a_life))       % "will be 40 when Bo is 45"
    ->  Times == [], part(Claim, clause(_), n(_, clause([Then]), _, _, _)),
        select_age(Then, Theirs, []), points(Other, Born-_), Net = net(Reading, Stated),
        Wider = net(Reading, [gap(Born, claimed, Theirs)-[]|Stated]), Point = claimed
    ;   Events = [Event]
    ->  Times == [], points(Event, Start-End), Wider = Net, \+ marked(Event, told(before)),
        part(Claim, clause(_), n(_, clause([Then]), _, _, _)),
        ( Start == End -> Point = Start ; marked(Then, given), Point = Start ),
        forall(( part(Then, time, Time), head(Time, time(Tie, Value)) ),
               dated(Net, Point, Tie, Value)),
        ( Label == contradiction -> one_order(known, Event, Then) ; true )
    ;   claimed_moment(Times, Net, Wider, Point)
    ),
    (   Age = duration(Count, Unit, exact)          % an infant's
    ->  length_between(Wider, Birth, Point, elapsed, Length), More is Count+1,
        (   Label == entailment
        ->  compared(as_long, Length, duration(Count, Unit, at_least)),
            compared(as_long, Length, duration(More, Unit, less_than))
        ;   compared(unlike_length, Length, Age)
        )
    ;   age_between(Wider, Birth, Point, Known),
        ( Label == entailment -> time_rule(age, age, Relation) ; time_clash(age, age, Relation) ),
        compared(Relation, Known, Age)
    ).
answer(Label, longer, none, _, [One, Other], Net) :-
    !,
    maplist(points, [One, Other], [Start-End, From-To]), Start \== From,
    length_between(Net, Start, End, usual, Own), length_between(Net, From, To, usual, Theirs),
    ( Label == entailment -> outlasts(Own, Theirs) ; outlasts(Theirs, Own) ).
answer(Label, itself, none, Claim, [Premise], Net) :-           % "more than 30 years ago"
    findall(Time, part(Claim, time, Time), [Time]), marked(Time, strictly),
    head(Time, time(by, interval(speech(year), Offset, _, _))), Years is -Offset,
    points(Premise, Point-Point), age_between(Net, Point, now, years(Least, Most)),
    !,
    (   Label == entailment -> Least > Years, \+ net_result(Premise)
    ;   Most \== inf, Most < Years-1, is_the_one(itself, within-by, Claim, [Premise])
    ).
answer(Label, Target, Order, Claim, Matched, Net) :-
    \+ ( Label == entailment, part(Claim, time, Strict), marked(Strict, strictly) ),
    Target \== aged,
    asked_points(Target, Claim, Matched, Points, Aspect),
    birth_point(Claim, Target, Matched, Birth),
    (   part(Claim, time, Nights), marked(Nights, nights)
    ->  Net = net(Reading, Stated), Counted = net(Reading, [noted(counted, exclusive)-[]|Stated]),
        \+ memberchk(gap(_, _, lasts(_))-_, Stated)
    ;   Counted = Net
    ),
    Ties = tie_in(about(Counted, Points, Birth, Matched)),
    findall(Time, ( part(Claim, time, Time), \+ head(Time, time(gap(_), _)) ), Times),
    (   Order == none -> true
    ;   last(Matched, Anchor), points(Anchor, Whole),
        ( Target == older -> Whole = Born-_, Other = Born-Born ; Other = Whole ),
        Other \== Points,
        \+ ( Matched = [Placed, _], finishing_place(Placed, _, _), finishing_place(Anchor, _, _),
             \+ one_setting(Placed, Anchor) )
    ),
    (   Label == entailment
    ->  \+ overreaches(Target, Claim, Matched, Times), \+ rests_on_a_plan(Order, Matched),
        for_each(member(Told, Matched), half_follows(Told, Claim)),
        ties_follow(Times, Ties, Aspect),
        (   Order == none -> Times \== []
        ;   order_follows(Order, Points, Other, Net),
            findall(Time,
                    ( order_part(Claim, _, _, Said), statement(Said), part(Said, time, Time) ),
                    Theirs),
            ties_follow(Theirs, tie_in(about(Net, Other, none, [Anchor])), episode)
        ),
        unbroken(Target, Matched)
    ;   Order == none
    ->  certain_times(Claim, Sure),
        for_each(member(Told, Matched), halves_compare(Told, Claim)),
        ties_clash(Ties, sure_among(Sure), Aspect, Kinds),
        is_the_one(Target, Kinds, Claim, Matched)
    ;   order_fails(Order, Points, Other, Net),
        (   Target == older -> true
        ;   memberchk(Target, [itself, course, life]), Matched = [Premise, _],
            once(order_part(Claim, _, _, Said)),
            ( ( told_in_order(Matched) ; Order = _-duration(_, _, at_most) ) -> Known = known
            ; Known = unknown ),
            ( Target == itself -> one_order(Known, Premise, Claim)
            ; is_the_one(Target, _, Claim, Matched) ),
            ( statement(Said) -> one_order(known, Anchor, Said) ; global(Said) )
        )
    ).

% A span is compared by the most that it may be said to last.
:- inlined outlasts/2.
outlasts(Length, Other) :-
    (   Other = span(From, To, _)
    ->  span_lengths(From, To, Counts), Counts = [duration(_, Unit, _)|_],
        aggregate_all(max(Count), member(duration(Count, Unit, _), Counts), Amount)
    ;   Other = duration(Amount, Unit, exact)
    ),
    compared(as_long, Length, duration(Amount, Unit, more_than)).

% What something came before is known only as that.
rests_on_a_plan(Order, Matched) :-
    append(_, [Premise|Later], Matched), marked(Premise, told(before)),
    \+ ( Later == [], Order == before-later ).

only_in_life(_).

tacte_proof:phrasing(only_in_life(Claim),
                     [node(Claim), " can be so only between a birth and a death"]).

select_age(Claim, Age, Times) :-
    findall(Time, part(Claim, time, Time), All),
    selectchk(n(_, time(age, Age), _, _, _), All, Times).

claimed_moment([], Net, Net, now).
claimed_moment([n(_, time(within, reference(present)), _, _, _)], Net, Net, now).
claimed_moment([n(_, time(within, Value), _, [], _)], net(Reading, Known),
               net(Reading, [Gap-[]|Known]), claimed) :-
    (   Value = ahead(duration(Years, year, exact), _)
    ->  Gap = gap(now, claimed, duration(Years, year, exact))
    ;   Value = interval(speech(year), Offset, _, year), Offset < -1, Years is -Offset,
        Gap = gap(claimed, now, duration(Years, year, exact))
    ).
claimed_moment([Time], net(Reading, Known), net(Reading, [at(claimed, within, Value)-[]|Known]),
               claimed) :-
    unmodified(Time),
    ( Reading == sure -> sure_among([Time], Tie, Value) ; time_of(Time, Tie, Value) ),
    Tie == within.

asked_points(itself, _, [Premise|_], Points, Aspect) :-
    points(Premise, Points), aspect(Premise, Aspect).
asked_points(Sort, Claim, [Premise|_], Points, episode) :-
    memberchk(Sort, [course, life]),
    phase_of(Claim, Phase, _), points(Premise, Whole), phase_points(Phase, Whole, Points).
asked_points(stretch, _, [Opening, Closing|_], Start-End, state) :-
    points(Opening, Start-_), points(Closing, _-End), Start \== End,
    \+ ( part(Closing, subject, _), ( event_party(departure, Origin) ; Origin = prep(as) ),
         part(Closing, Origin, Left),
         predicated(Closing, Verb, _), \+ event_name(arrival, Verb, _),
         \+ ( part(Opening, Label, Node), Label \== subject, is_left(Node, Left) ) ).
asked_points(Target, Claim, [Premise|_], Points, episode) :-
    memberchk(Target, [quality, carried]),
    forall(part(Claim, time, Time), head(Time, time(lasts, _))),
    points(Premise, Points).
asked_points(entry, _, [Premise|_], Start-Start, episode) :-
    points(Premise, Start-End), Start \== End.
asked_points(older, _, [Life, _], Birth-Birth, episode) :-
    points(Life, Birth-_).

is_left(Node, Other) :-
    (   head(Other, pronoun(_)) -> true
    ;   head(Node, name(_)), head(Other, kind(_))
    ->  global(Other), \+ field_of(Other, person), unmodified(Other)
    ;   head(Node, Head), head(Other, Head)
    ).

birth_point(Claim, Target, [Premise|_], Birth) :-
    (   part(Claim, time, n(_, time(age, _), _, _, _)), memberchk(Target, [itself, life]),
        bearer(Premise, Person)
    ->  points(life(Person), Birth-_)
    ;   Birth = none
    ).

% The ties that the network gives to what runs from Start to End.
tie_in(about(Net, Point-Point, _, _), Tie, Value) :-
    ( var(Tie) -> true ; memberchk(Tie, [within, before, after, by]) ),
    dated(Net, Point, Tie, Value).
tie_in(about(Net, Start-End, _, Matched), Tie, Value) :-
    Start \== End,
    (   member(Tie-Point-Own, [begins-Start-within, ends-End-within, after-Start-after,
                               before-End-before, by-End-by]),
        dated(Net, Point, Own, Value)
    ;   Tie = lasts,
        length_between(Net, Start, End, usual, Value), Value \= span(_, _, _)
    ;   member(Tie, [broken, except, counted]),
        stated_among(Net, Matched, Tie, Value)
    ).
tie_in(about(Net, Start-End, _, [Premise|_]), takes, Length) :-
    (   part(Premise, time, n(_, time(takes, Length), _, _, _))
    ;   End = end(course(_)), length_between(Net, Start, End, usual, Length)
    ).
tie_in(about(Net, Start-_, Birth, _), age, Age) :-
    Birth \== none,
    age_between(Net, Birth, Start, Age).

stated_among(net(_, Constraints), Matched, Tie, Value) :-
    (   member(Premise, Matched), part(Premise, time, n(_, time(Tie, Value), _, _, _))
    ;   member(noted(Tie, Value)-_, Constraints)
    ).

ties_follow(Times, Ties, Aspect) :-
    for_each(member(Time, Times),
             ( unmodified(Time), time_of(Time, Tie, Value),
               ties_give(Ties, Aspect, tie(Tie, Value)) )).

% The network may date a statement, but what it says of a wider time needs a licence as ever.
overreaches(Target, Claim, [Premise|_], Times) :-
    member(Time, Times), head(Time, time(Tie, Value)),
    (   Tie == lasts
    ->  Target == itself, \+ measures_no_more(Value, Premise, Claim)
    ;   Tie == by, \+ marked(Claim, tense(past)), \+ marked(Claim, tense(future))
    ->  true
    ;   Tie \== age, Target == itself,
        (   \+ may_widen(up, Premise, Claim), part(Premise, time, n(_, time(within, Own), _, _, _)),
            frame_of(Own, _)
        ;   part(Premise, _, Thing),
            \+ marked(Thing, aside),
            ( exact_number(Thing) ; part(Thing, mod, Best), marked(Best, degree(superlative, _)) )
        ;   marked(Premise, lasting(_)), memberchk(Tie, [by, before, after])
        ;   head(Premise, event(have)), Tie == by
        ;   net_result(Premise), \+ ( Value = interval(_, _, _, day) )
        )
    ).

unbroken(Target, Matched) :-
    (   Target == stretch, Matched = [Opening, Closing|_], \+ phase_of(Opening, _, life(_))
    ->  assume(one_stretch(Opening, Closing))
    ;   true
    ).

tacte_proof:phrasing(one_stretch(Opening, Closing),
                     ["it went on from ", node(Opening), " until ", node(Closing)]).

is_the_one(Target, Kinds, Claim, [Premise|Matched]) :-
    \+ may_be_another(Premise, Claim),
    \+ may_go_on(Kinds, Premise, Claim),
    (   Target == life
    ->  once(( part(Claim, _, Person), global(Person), \+ marked(Person, plural) ))
    ;   Target == course
    ->  \+ marked(Claim, given), phase_of(Claim, _, course(Thing)),
        ( global(Thing) ; marked(Thing, bare) ),
        assume(one_course(Thing))
    ;   memberchk(Target, [quality, carried])
    ->  assume(whole_time(Premise))
    ;   Target == stretch
    ->  Kinds == lasts-lasts, Matched = [Closing|_],
        unbroken(Target, [Premise, Closing]),
        ( phase_of(Premise, _, life(_)) -> true ; assume(whole_time(Premise)) )
    ;   Target == itself,
        \+ ( marked(Premise, overtaken), \+ marked(Premise, lasting(_)), Kinds \= age-_ ),
        ( Told = Claim ; as_told(Premise, Claim, Told) ),
        one_time(Kinds, Premise, Told)
    ).

% Claim in the verb of the text, when it names the same parties with another.
as_told(Premise, Claim, Told) :-
    head(Premise, Head), \+ head(Claim, Head), \+ marked(Premise, widened),
    parts(Claim, Parts), partition(is_core, Parts, Core, Others),
    forall(member(_-Party, Core), global(Party)),
    parts(Premise, Own), include(is_core, Own, Theirs),
    (   Core = [_], memberchk(object-Theme, Theirs) -> Kept = [object-Theme] ; Kept = Theirs ),
    append(Kept, Others, All), with_parts(Claim, All, Changed), with_head(Changed, Head, Told).

is_core(Role-_) :- memberchk(Role, [subject, object]).

% "The second bridge" need not be "the bridge".
may_be_another(Premise, _) :- marked(Premise, unsure).
may_be_another(Premise, Claim) :-       % a noun as its verb has lost its own words
    marked(Premise, given), ref(Premise, e(_)), phase_of(Claim, _, course(_)),
    \+ phase_of(Premise, _, _).
may_be_another(Premise, Claim) :-
    part(Premise, Role, Thing), memberchk(Role, [subject, object]), part(Thing, mod, Which),
    ( head(Which, rank(_)) ; word_of(Which, Word), distinguishing_word(Word) ),
    head(Which, Head), \+ node_in(Claim, n(_, Head, _, _, _)).

tacte_proof:phrasing(one_course(Thing), [node(Thing), " ran its course once"]).

% An event that a claim takes as known, or that the text itself puts in order, is assumed to be the
% one.
one_order(Known, Premise, Claim) :-
    \+ may_be_another(Premise, Claim),
    (   \+ tells_of_time(Premise) -> true
    ;   one_event(Premise, Claim) -> true
    ;   member(Statement, [Claim, Premise]), predicated(Statement, Verb, _),
        (   Known == known ; seldom_repeats(Verb) ; once_a_thing(Verb) ; milestone(Verb)
        ;   one_off(Verb)
        ;   \+ repeats(Verb), ( event_name(_, Verb, _) ; marked(Claim, passive) )
        ),
        \+ marked(Premise, widened),
        \+ node_in(Premise, n(_, time(_, recurrence(_, _, _, _)), _, _, _)),
        \+ marked(Claim, tense(present)), predicated(Claim, _, Parts),
        \+ memberchk(adverb-_, Parts),
        forall(( part(Claim, Role, Party), memberchk(Role, [subject, object]) ),
               ( global(Party) ; part(Party, owner, _) ))
    ->  assume(same_event(Premise, Claim))
    ).

told_in_order(Matched) :-
    (   member(One, Matched), ( order_part(One, _, _, _) ; marked(One, grounds(_)) )
    ;   \+ ( member(One, Matched), part(One, time, n(_, time(within, _), _, _, _)) )
    ),
    !.

in_order(before, _-End, Start-_, End, Start).
in_order(after, Start-_, _-End, End, Start).

order_follows(Side-Gap, Points, Others, Net) :-
    in_order(Side, Points, Others, First, Last),
    (   precedes(Net, First, Last) -> true
    ;   Gap == later, begins_first(Side, Points, Others, Net) ),
    (   Gap == later -> true
    ;   length_between(Net, First, Last, elapsed, Length), compared(as_long, Length, Gap)
    ).

% "The rash came before the fever" is said of how they began, when their ends are not known.
begins_first(Side, Points, Others, Net) :-
    ( Side == before -> Points-Others = (Start-End)-(Later-_)
    ; Others-Points = (Start-End)-(Later-_) ),
    End = end(course(_)), \+ dated(Net, End, within, _),
    precedes(Net, Start, Later),
    assume(by_their_starts).

tacte_proof:phrasing(by_their_starts, ["what begins first is said to come first"]).

order_fails(Side-Gap, Points, Others, Net) :-
    in_order(Side, Points, Others, First, Last),
    (   Gap \= duration(_, _, at_most),
        ( Side == before -> in_order(after, Points, Others, Early, Late)
        ; in_order(before, Points, Others, Early, Late)
        ),
        precedes(Net, Early, Late)
    ;   Gap \== later, precedes(Net, First, Last),
        length_between(Net, First, Last, elapsed, Length), compared(unlike_length, Length, Gap)
    ).
