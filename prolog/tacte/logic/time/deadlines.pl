:- module(tacte_deadlines, []).

/** <module> Late and on time

The reckoning deadline(Label, Question) finds the one duty that an act comes under, counts its
deadline on the calendar, and compares the two dates. Question is `date` when the claim gives the
deadline itself, and otherwise timed(What, Timing, Margin). What is act(Statement), or party(Node)
when the claim names only who did it or what was due. Margin is by(Duration) for "two days late",
of(Duration) for "within the 21 days allowed", or `none`.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/time/network').
:- use_module('../../theories/time/relations').
:- use_module('../../theories/time/values').
:- use_module('../../../../ontology/deadlines').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../reckonings').
:- use_module('../times').
:- use_module(constraints).
:- use_module(courses).
:- use_module(retellings).
:- use_module(time_limits).
:- use_module(wordings).

:- inlined judged/4, deadline/6, timing/4, date_of/3, has_label/6.

tacte_reckonings:reckoning(deadline(Label, Question), Label, Written, []) :-
    plainly(Written, Claim),
    once(asked(Claim, Question)).

tacte_reckonings:relevant(deadline(Label, Question), _, _, Facts, Chosen) :-
    \+ ( node_in(Facts, Node), word_of(Node, Word), moving_word(Word), \+ marked(Node, denied),
         \+ marked(Node, det(no)) ),
    include(bears_on_it, Facts, Near),
    \+ \+ judged(Label, Question, Near, _),
    once(judged(Label, Question, Near, Case)),
    fewest([Fewer]>>judged(Label, Question, Fewer, Case), Near, Chosen).

tacte_reckonings:reckoned(deadline(Label, Question), Label, _, found(_, _, Chosen)) :-
    once(judged(Label, Question, Chosen, _)).

bears_on_it(Fact) :- ( tells_of_time(Fact) -> true ; \+ \+ limit_set(Fact, _) ).

asked(Claim, timed(What, Timing, Margin)) :-
    without_timing(Claim, Timing, Margin, Plain),
    (   ( head(Plain, event(be)) ; head(Plain, event(locate)) ), parts(Plain, [_-Party])
    ->  What = party(Party)
    ;   What = act(Plain)
    ).
asked(Claim, timed(party(Party), Timing, none)) :-
    word_of(Claim, Verb), deadline_verb(Verb, Timing),
    parts(Claim, Parts), selectchk(subject-Party, Parts, Rest),
    select(Label-Deadline, Rest, Others), memberchk(Label, [object, prep(with)]),
    is_deadline(Deadline, none), forall(member(Other-_, Others), Other = clause(_)).
asked(Claim, date(Deed, Tie, Time)) :-
    \+ marked(Claim, given), limit_set(Claim, duty(Deed, date(Tie, Time))), Tie \== before,
    part(Claim, subject, Subject), word_of(Subject, Noun),
    ( deadline_noun(Noun) ; Deed = thing(_), \+ entry_noun(Noun) ).

% "The deadline", "the required time", "the 21 days allowed"
is_deadline(Node, Margin) :-
    global(Node),
    (   head(Node, time(named, Length)) -> Length = duration(_, _, _), Margin = of(Length)
    ;   head(Node, kind(Noun)),
        (   deadline_noun(Noun) -> true
        ;   timing_phrase(_, Noun, _), node_in(Node, Inner), word_of(Inner, Word), notice_word(Word, timely)
        ),
        (   part(Node, _, n(_, time(_, Length), _, _, _)) -> Length = duration(_, _, _), Margin = of(Length)
        ;   \+ ( node_in(Node, n(_, Head, _, _, _)), ( Head = time(_, _) ; Head = amount(_) ; Head = opaque(_) ) ),
            Margin = none
        )
    ),
    !.

without_timing(Node, Timing, Margin, Plain) :-
    parts(Node, Parts),
    select(Label-Filler, Parts, Others),
    (   says_timing(Node, Label, Filler, Timing, Own)
    ->  ( head(Filler, quality(_)) -> parts(Filler, Inner) ; Inner = [] ),
        exclude([adverb-_]>>true, Inner, Lifted), append(Others, Lifted, All),
        (   select(_-n(_, time(Tie, Length), _, _, _), All, Kept), Length = duration(_, _, _),
            ( Tie = gap(_) ; Timing \== timely )
        ->  Own == none, Margin = by(Length)
        ;   Margin-Kept = Own-All
        ),
        with_parts(Node, Kept, Bare),
        ( head(Node, kind(Noun)), notice_noun(Noun) -> with_mark(det(a), Bare, Plain) ; Plain = Bare )
    ;   Label == object, without_timing(Filler, Timing, Margin, Thing),
        with_parts(Node, [object-Thing|Others], Plain)
    ).

says_timing(Node, Label, Filler, Timing, Margin) :-
    (   head(Node, kind(Noun)), notice_noun(Noun), Label \= prep(_)
    ->  ( Said = Filler ; head(Filler, clause([Said])) ), word_of(Said, Word),
        notice_word(Word, Timing), Margin = none
    ;   Label = prep(Preposition)
    ->  (   timing_phrase(Preposition, deadline, Timing), is_deadline(Filler, Margin) -> true
        ;   head(Filler, kind(Noun)), unmodified(Filler), \+ global(Filler),
            timing_phrase(Preposition, Noun, Timing), Margin = none
        )
    ;   Label = clause(Marker)          % "after the period had expired"
    ->  head(Filler, clause([n(_, event(Verb), _, [subject-Deadline], _)])), expiring_verb(Verb),
        is_deadline(Deadline, Margin), timing_phrase(Marker, deadline, Timing)
    ;   memberchk(Label, [adverb, kind, mod]), word_of(Filler, Word), timing_word(Word, Timing),
        Margin = none
    ).

% Case tells which limit and which events are compared, so that a proof cites those very ones.
judged(Label, date(Deed, Tie, Time), Facts, Limit-From) :-
    the_one(Limit, ( duty_in(Facts, Rule, duty(Own, Limit)), is_about(Deed, Own, Facts) ), Rule-Own),
    ( Limit = gap(after, _, _) ; Limit = date(by, _) ),
    deadline(duty(Own, Limit), none, Facts, From, _, Deadline),
    member(Given, [Tie, named, ends]), time_of(Time, Given, Value),
    ( Label == entailment -> compared(included, Deadline, Value) ; compared(apart, Deadline, Value) ).
judged(Label, timed(What, Claimed, Margin), Facts, Limit-Points-From) :-
    the_one(Limit-Points,
            ( duty_in(Facts, Rule, duty(Deed, Limit)),
              member(Act, Facts), is_done(Act), comes_under(Deed, Act, Facts),
              is_meant(What, Deed, Act, Facts), points(Act, Points) ),
            Rule-Deed-Act),
    \+ ( Margin = of(Length), \+ ( Limit = gap(_, Allowed, _), compared(as_long, Allowed, Length) ) ),
    \+ ( Limit = date(_, Time), \+ halves_compare(n(limit, limit, [], [time-Time], []), Act) ),
    deadline(duty(Deed, Limit), Act, Facts, From, Tie, Deadline),
    date_of(Act, Facts, Done),
    timing(Tie, Done, Deadline, Timing),
    has_label(Label, Timing, Claimed, Margin, Done, Deadline),
    assume(applies_to(Rule, Act)).

tacte_proof:phrasing(applies_to(Rule, Act),
                     [node(Rule), " is the deadline that applies to ", node(Act)]).

duty_in(Facts, Rule, Duty) :- member(Rule, Facts), limit_set(Rule, Duty).

is_done(Act) :-
    statement(Act), ( marked(Act, tense(past)) ; marked(Act, tense(perfect)) ),
    \+ marked(Act, given), \+ marked(Act, one_of_several), \+ limit_set(Act, _).

% Goal has solutions for one Key only, and Witness is that of the first.
the_one(Key, Goal, Witness) :-
    findall(Key-Witness, Goal, Found),
    Found = [Key-Witness|Others],
    forall(member(Other-_, Others), same_key(Key, Other)).

same_key(Key, Other) :-
    replace_nodes(by_its_ref, Key, Plain), replace_nodes(by_its_ref, Other, Plain).

by_its_ref(Node, Ref) :- ref(Node, Ref).

is_about(thing(Thing), Own, Facts) :-
    !,
    (   head(Thing, anything)
    ;   ( Own = thing(Theirs) ; part(Own, object, Theirs) ), with_parts(Thing, [], Bare),
        ( head(Bare, Head), head(Theirs, Head) ; same_thing(Theirs, Bare, parties([], Facts)) )
    ;   word_of(Thing, Noun), statement(Own), act_of(Own, Act, _), same_act(Act, noun(Noun), _)
    ),
    !.
is_about(Deed, Own, Facts) :- comes_under(Own, Deed, Facts).

% The rule says what the act leaves unsaid: to whom a breach is reported, and who answers a ticket.
is_meant(What, Deed, Written, Facts) :-
    parts(Written, Own),
    findall(Label-Party, asked_for(Deed, Written, Label, Party), Unsaid), append(Own, Unsaid, Parts),
    with_parts(Written, Parts, Act),
    (   What = act(Goal)
    ->  ( names_event(Goal, Written, Facts) ; names_event(Goal, Act, Facts)
        ; selectchk(object-n(_, pronoun(_), _, _, _), Parts, Others), with_parts(Act, Others, Plain),
          ( names_event(Goal, Plain, Facts) ; owned_thing(Deed, Plain, Whole), names_event(Goal, Whole, Facts) )
        ; Deed = thing(Notice), word_of(Notice, Noun), notice_noun(Noun),
          part(Goal, subject, Party), part(Goal, object, Given), head(Given, kind(Noun)),
          is_meant(party(Party), Deed, Written, Facts)
        )
    ;   What = party(Party),
        (   ( Whole = Act ; owned_thing(Deed, Act, Whole) ), part(Whole, Role, Thing),
            memberchk(Role, [subject, object]), same_thing(Thing, Party, parties(Parts, Facts))
        ;   part(Act, _, Thing), part(Thing, owner, Owner), same_thing(Owner, Party, parties([], Facts))
        ;   head(Party, kind(_)), ref(Party, Ref),
            names_event(n(Ref, event(occur), [tense(past)], [subject-Party], []), Act, Facts)
        )
    ),
    !.

asked_for(Deed, Act, Label, Party) :-
    statement(Deed), part(Deed, Label, Party), \+ part(Act, Label, _),
    ( Label == subject ; Label == prep(to), global(Party) ; Label == object, global(Party) ).

% "Handed in hers"
owned_thing(Deed, Act, Whole) :-
    ( Deed = thing(Thing) ; part(Deed, object, Thing) ), Thing = n(Ref, Head, _, _, _),
    parts(Act, Parts), \+ ( memberchk(object-Own, Parts), \+ head(Own, pronoun(_)) ),
    with_parts(Act, [object-n(Ref, Head, [det(the)], [], [])|Parts], Whole).

deadline(duty(_, date(Tie, Time)), _, _, none, Tie, Deadline) :-
    time_of(Time, _, Deadline).
deadline(Duty, Act, Facts, Points, by, Deadline) :-
    Duty = duty(_, gap(Side, duration(Amount, Unit, _), _)),
    the_one(Points, ( start_in(Act, Facts, Event), starts_the_clock(Duty, Act, Event, Facts),
                      points(Event, Points) ),
            Event),
    date_of(Event, Facts, From),
    counted_out(Event, From, Side, Amount, Unit, Deadline).

% "Gave notice that she would leave on 12 April"
start_in(Act, Facts, Event) :-
    (   member(Event, Facts)
    ;   Act \== none, node_in(Act, Event), marked(Event, tense(future)), \+ memberchk(Event, Facts)
    ),
    statement(Event), \+ limit_set(Event, _),
    \+ ( Act \== none, points(Act, Points), points(Event, Points) ),
    ( part(Event, time, _) ; part(Event, _, Thing), part(Thing, time, _) ; order_part(Event, _, _, _)
    ; Act \== none, order_part(Act, _, _, Anchor), ref(Anchor, Ref), ref(Event, Ref)
    ),
    \+ \+ date_of(Event, Facts, _).

counted_out(_, From, Side, Amount, Unit, Deadline) :-
    (   Side == after -> Step = Amount ; Step is -Amount ),
    shifted_value(From, Step, Unit, Deadline).

tacte_proof:phrasing(counted_out(Event, From, Side, Amount, Unit, Deadline),
                     [ "the deadline is ", amount(Amount, Unit), " ", Side, " ", time(From), " (",
                       node(Event), "), which is ", time(Deadline) ]).

date_of(Statement, Facts, Value) :-
    include(tells_of_time, [Statement|Facts], Timed),
    network(likely, Timed, Net),
    points(Statement, _-End),
    dated(Net, End, within, Value).

timing(Tie, Done, Deadline, Timing) :-
    (   compared(end =< start, Done, Deadline) -> Timing = early
    ;   compared(start >= end, Done, Deadline) -> Timing = late
    ;   Tie == before -> compared(start >= start, Done, Deadline), Timing = late
    ;   compared(end =< end, Done, Deadline), Timing = timely
    ),
    same_cycle(Done, Deadline).

has_label(Label, Timing, Claimed, Margin, Done, Deadline) :-
    (   Timing == Claimed, Margin = by(Length)
    ->  ( Timing == late -> Span = span(Deadline, Done, elapsed) ; Span = span(Done, Deadline, elapsed) ),
        (   Label == entailment -> compared(as_long, Span, Length)
        ;   compared(unlike_length, Span, Length)
        )
    ;   Label == entailment
    ->  ( Timing == Claimed -> true ; Timing-Claimed == early-timely )
    ;   ( Timing == late -> Claimed \== late ; Claimed == late )
    ).
