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
    once(( node_in(Written, Node), may_tell_a_timing(Node) )),
    plainly(Written, Claim),
    once(asked(Claim, Question)).

may_tell_a_timing(Node) :-
    (   word_of(Node, Word)
    ->  ( timing_word(Word, _) ; timing_phrase(_, Word, _) ; deadline_noun(Word) ; notice_noun(Word)
        ; due_word(Word, _) ; Word == be_bound )
    ;   head(Node, time(named, _))
    ).

tacte_reckonings:relevant(deadline(Label, Question), _, _, Facts, Chosen) :-
    \+ ( node_in(Facts, Node), word_of(Node, Word), moving_word(Word), \+ marked(Node, denied),
         \+ marked(Node, det(no)) ),
    include(bears_on_it, Facts, Near),
    \+ ( duty_in(Near, Rule, _), may_not_apply(Rule, Facts) ),
    \+ \+ judged(Label, Question, Near, _),
    once(judged(Label, Question, Near, Case)),
    fewest({Label, Question, Case}/[Fewer]>>judged(Label, Question, Fewer, Case), Near, Chosen).

tacte_reckonings:reckoned(deadline(Label, Question), Label, _, found(_, _, Chosen)) :-
    once(judged(Label, Question, Chosen, _)).

% "Four weeks' notice, and managers eight", "Ada, who is not a member"
may_not_apply(Rule, Facts) :-
    node_in(Rule, Deed), statement(Deed),
    (   part(Deed, other(Unread), _), memberchk(Unread, [stray, conj])
    ;   part(Deed, subject, Class), head(Class, kind(Noun)),
        member(not([Denied]), Facts), part(Denied, kind, n(_, kind(Noun), _, _, _))
    ).

bears_on_it(Fact) :- ( tells_of_time(Fact) -> true ; \+ \+ limit_set(Fact, _) ).

asked(Claim, timed(What, Timing, Margin)) :-
    without_timing(Claim, Timing, Margin, Plain),
    (   ( head(Plain, event(be)) ; head(Plain, event(locate)) ), parts(Plain, [_-Party])
    ->  What = party(Party)
    ;   What = act(Plain)
    ).
asked(Claim, timed(party(Party), Timing, none)) :-
    word_of(Claim, Verb), deadline_verb(Verb, Timing),
    parts(Claim, Parts),
    ( selectchk(subject-Party, Parts, Rest) -> true
    ; Party = n(slot, anything, [], [], []), Rest = Parts ),
    select(Label-Deadline, Rest, Others), memberchk(Label, [object, prep(with)]),
    is_deadline(Deadline, none), forall(member(Other-_, Others), Other = clause(_)).
asked(Claim, timed(party(Notice), Timing, none)) :-         % "the notice was too short"
    parts(Claim, [kind-Length, subject-Notice]), word_of(Notice, Noun), notice_noun(Noun),
    word_of(Length, Word), notice_word(Word, Timing).
asked(Claim, date(duty(Deed), by, Time)) :-         % "the appeal must be filed by 24 January"
    marked(Claim, modal(Modal)), deadline_modal(Modal), \+ permitting_class(Modal),
    part(Claim, complement, n(_, clause([Deed]), _, _, _)),
    parts(Deed, Parts), selectchk(time-Time, Parts, Others), head(Time, time(by, _)),
    forall(member(Role-_, Others), memberchk(Role, [subject, object])).
asked(Claim, date(Deed, Tie, Time)) :-
    \+ marked(Claim, given), limit_set(Claim, duty(Deed, date(Tie, Time))), Tie \== before,
    part(Claim, subject, Subject), word_of(Subject, Noun),
    ( deadline_noun(Noun) ; part(Claim, _, Due), word_of(Due, Word), due_word(Word, _)
    ; Deed = thing(_), \+ entry_noun(Noun) ).

% "The deadline", "the required time", "the 21 days allowed"
is_deadline(Node, Margin) :-
    global(Node),
    (   head(Node, time(named, Length)) -> Length = duration(_, _, _), Margin = of(Length)
    ;   head(Node, kind(Noun)),
        (   deadline_noun(Noun) -> true
        ;   requirement_noun(Noun)
        ->  part(Node, mod, Sort), word_of(Sort, Word),
            ( notice_noun(Word) ; timing_phrase(_, Word, _) )
        ;   timing_phrase(_, Noun, _), node_in(Node, Inner), word_of(Inner, Word),
            notice_word(Word, timely)
        ),
        (   part(Node, _, n(_, time(_, Length), _, _, _))
        ->  Length = duration(_, _, _), Margin = of(Length)
        ;   \+ ( node_in(Node, n(_, Head, _, _, _)),
                 ( Head = time(_, _) ; Head = amount(_) ; Head = opaque(_) ) ),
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
        ( head(Node, kind(Noun)), notice_noun(Noun) -> with_mark(det(a), Bare, Plain)
        ; Plain = Bare )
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
    the_one(Limit, ( duty_in(Facts, Rule, duty(Own, Limit)), is_about(Deed, Own, Facts) ),
            Rule-Own),
    \+ ( Deed = duty(_), \+ ( Rule = under(modal(Modal), _), \+ permitting_class(Modal) ) ),
    ( Limit = gap(after, _, _) ; Limit = date(by, _) ),
    deadline(duty(Own, Limit), none, Facts, From, _, Deadline),
    member(Given, [Tie, named, ends]), time_of(Time, Given, Value),
    ( frame_of(Deadline, week) -> frame_of(Value, week) ; true ),
    ( Label == entailment -> compared(included, Deadline, Value)
    ; compared(apart, Deadline, Value) ).
judged(Label, timed(What, Claimed, none), Facts, notice) :-         % "gave six weeks' notice"
    the_one(Limit-Given,
            ( duty_in(Facts, Rule, duty(Deed, Limit)), Deed = thing(_), Limit = gap(before, _, _),
              member(Act, Facts), is_done(Act), notice_in(Act, duty(_, Given)),
              is_meant(What, Deed, Act, Facts) ),
            Rule-Act),
    Limit = gap(_, duration(Amount, Unit, _), _), Given = gap(_, Length, _),
    (   compared(as_long, Length, duration(Amount, Unit, at_least)) -> Timing = timely
    ;   compared(as_long, Length, duration(Amount, Unit, less_than)), Timing = late
    ),
    has_label(Label, Timing, Claimed, none, _, _),
    assume(applies_to(Rule, Act)).
judged(Label, timed(What, Claimed, Margin), Facts, Limit-Points-From) :-
    the_one(Limit-Points,
            ( duty_in(Facts, Rule, duty(Deed, Limit)),
              member(Act, Facts), is_done(Act),
              comes_under(Deed, Act, Facts),
              is_meant(What, Deed, Act, Facts), points(Act, Points) ),
            Rule-Deed-Act),
    \+ ( Margin = of(Length),
         \+ ( Limit = gap(_, Allowed, _), compared(as_long, Allowed, Length) ) ),
    \+ ( Limit = date(_, Time), \+ halves_compare(n(limit, limit, [], [time-Time], []), Act) ),
    deadline(duty(Deed, Limit), Act, Facts, From, Tie, Counted),
    date_of(Act, Facts, Date), in_one_frame(Limit, Counted-Date, Deadline-Done),
    \+ ( frame_of(Date, week), date_of(Act, Facts, Dated), frame_of(Dated, year) ),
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
    replace_nodes(by_its_head, Key, Plain), replace_nodes(by_its_head, Other, Plain).

by_its_head(Node, Head) :- ( head(Node, clause(_)) -> Head = clause ; head(Node, Head) ).

is_about(thing(Thing), Own, Facts) :-
    !,
    (   head(Thing, anything)
    ;   ( Own = thing(Theirs) ; part(Own, object, Theirs) ), with_parts(Thing, [], Bare),
        ( head(Bare, Head), head(Theirs, Head) ; same_thing(Theirs, Bare, parties([], Facts)) )
    ;   word_of(Thing, Noun), statement(Own), act_of(Own, Act, _), same_act(Act, noun(Noun), _)
    ),
    !.
is_about(duty(Deed), Own, Facts) :-
    !,
    statement(Own), comes_under(Own, Deed, Facts),
    forall(( part(Deed, Role, Party), Role \== time ),
           ( part(Own, Role, Theirs), same_thing(Theirs, Party, parties([], Facts)) )).
is_about(Deed, Own, Facts) :- comes_under(Own, Deed, Facts).

is_meant(act(Goal), Deed, Written, Facts) :-
    (   in_full(Deed, Written, Facts, Act), names_event(Goal, Act, Facts)
    ;   Deed = thing(Notice), word_of(Notice, Noun), notice_noun(Noun),
        part(Goal, subject, Party), part(Goal, object, Given), word_of(Given, Other),
        notice_noun(Other),
        is_meant(party(Party), Deed, Written, Facts)
    ),
    !.
is_meant(party(Party), Deed, Written, Facts) :-
    in_full(Deed, Written, Facts, Act), parts(Act, Parts),
    (   member(Role-Thing, Parts), memberchk(Role, [subject, object]),
        ( Named = Thing ; part(Thing, Whose, Named), memberchk(Whose, [owner, mod, prep(from)]) ),
        same_thing(Named, Party, parties(Parts, Facts))
    ;   head(Party, kind(_)), ref(Party, Ref),
        names_event(n(Ref, event(occur), [tense(past)], [subject-Party], []), Act, Facts)
    ),
    !.

% The rule says what the act leaves unsaid: to whom a breach is reported, or what "hers" is.
in_full(_, Act, _, Act).
in_full(Deed, Written, Facts, Act) :-
    parts(Written, Told),
    (   Own = Told
    ;   marked(Written, after_a_passive), select(subject-Theme, Told, object-Theme, Own)
    ),
    exclude(is_unsaid(Facts), Own, Said),
    findall(Label-Party, ( asked_for(Deed, Label, Party), \+ memberchk(Label-_, Said) ), Unsaid),
    (   member(Part, Unsaid), Added = [Part] ; Unsaid = [_, _|_], Added = Unsaid
    ;   \+ memberchk(object-_, Said), memberchk(subject-Doer, Own), member(Fact, Facts),
        statement(Fact), part(Fact, subject, Doer), part(Fact, object, Thing),
        Added = [object-Thing]
    ),
    append(Said, Added, Parts), with_parts(Written, Parts, Act).

is_unsaid(Facts, Label-Party) :-
    head(Party, pronoun(_)), ( Label == object -> true ; is_unknown(Party, Facts) ).

asked_for(thing(Thing), object, One) :- one_such(Thing, One).
asked_for(Deed, Label, Party) :-
    statement(Deed), part(Deed, Label, Own),
    (   Label == object -> one_such(Own, Party)
    ;   memberchk(Label, [subject, prep(to)]), Party = Own
    ).

one_such(n(Ref, kind(Noun), _, Parts, _), n(Ref, kind(Noun), [det(the)], Modifiers, [])) :-
    include([Label-_]>>( Label == mod ), Parts, Modifiers).

deadline(duty(_, date(Tie, Time)), _, _, none, Tie, Deadline) :-
    time_of(Time, _, Deadline).
deadline(Duty, Act, Facts, Points, by, Deadline) :-
    Duty = duty(_, gap(Side, duration(Amount, Unit, _), _)),
    the_one(Points, ( start_in(Act, Facts, Event), starts_the_clock(Duty, Act, Event, Facts),
                      points(Event, Points) ),
            Event),
    date_of(Event, Facts, From),
    (   Unit == business_day, \+ frame_of(From, calendar)
    ->  date_of(Event, Facts, Weekday), Weekday = interval(week, _, _, _), Side == after,
        value_weekday(Weekday, Number), days_to_work(Number, Amount, Days), assume(no_holiday),
        shifted_value(From, Days, day, Deadline), \+ holiday_among(From, Days),
        counted_out(Event, From, Side, Amount, Unit, Deadline)
    ;   ( Side == after -> Step = Amount ; Step is -Amount ),
        shifted_value(From, Step, Unit, Deadline),
        counted_out(Event, From, Side, Amount, Unit, Deadline)
    ).

holiday_among(interval(year, Start, _, _), Days) :-
    frame_zero(year, Zero), First is (Zero+Start) div 86400,
    between(1, Days, Step), Day is First+Step, on_holiday(Day).

tacte_proof:phrasing(no_holiday, ["no holiday comes between"]).

% "Gave notice that she would leave on 12 April"
start_in(Act, Facts, Event) :-
    (   member(Event, Facts)
    ;   Act \== none, node_in(Act, Event), Event \== Act, \+ marked(Event, tense(past))
    ),
    statement(Event), \+ limit_set(Event, _),
    \+ ( Act \== none, points(Act, Points), points(Event, Points) ),
    ( part(Event, time, _) ; part(Event, _, Thing), part(Thing, time, _)
    ; order_part(Event, _, _, _)
    ; Act \== none, order_part(Act, _, _, Anchor), ref(Anchor, Ref), ref(Event, Ref)
    ),
    \+ \+ date_of(Event, Facts, _).

counted_out(_, _, _, _, _, _).

tacte_proof:phrasing(counted_out(Event, From, Side, Amount, Unit, Deadline),
                     [ "the deadline is ", amount(Amount, Unit), " ", Side, " ", time(From), " (",
                       node(Event), "), which is ", time(Deadline) ]).

date_of(Statement, Facts, Value) :-
    include(tells_of_time, [Statement|Facts], Timed),
    network(likely, Timed, Net),
    points(Statement, _-End),
    (   dated(Net, End, within, Value)
    *-> true
    ;   marked(Statement, passive), part(Statement, time, Time), time_of(Time, within, Value),
        \+ marked(Time, doubtful), frame_of(Value, _)       % "was served on" is no state
    ).

% A date with no year is taken to be in that of the other, unless a turn of the year may part them.
in_one_frame(Limit, Counted-Date, Deadline-Done) :-
    frame_of(Counted, Own), frame_of(Date, Theirs),
    (   Own == Theirs -> Deadline-Done = Counted-Date
    ;   permutation([Own, Theirs], [calendar, year]),
        in_frame(Counted, year, Deadline), in_frame(Date, year, Done)
    ),
    \+ ( outer_interval(Deadline, interval(Frame, Due, _, _)), frame_length(Frame, Turn),
         outer_interval(Done, interval(_, _, Then, _)),
         (   Frame == year, abs(Then-Due) > Turn/2
         ;   Limit = gap(after, Length, _), duration_range(Length, second, _, Most), Then < Due-Most
         ;   Frame == week, Due >= Turn, Then =< Turn
         ) ).

timing(Tie, Done, Deadline, Timing) :-
    (   compared(end =< start, Done, Deadline) -> Timing = early
    ;   compared(start >= end, Done, Deadline) -> Timing = late
    ;   Tie == before -> compared(start >= start, Done, Deadline), Timing = late
    ;   compared(end =< end, Done, Deadline), Timing = timely
    ),
    same_cycle(Done, Deadline).

has_label(Label, Timing, Claimed, Margin, Done, Deadline) :-
    (   Timing == Claimed, Margin = by(Length)
    ->  ( Timing == late -> Span = span(Deadline, Done, elapsed)
        ; Span = span(Done, Deadline, elapsed) ),
        (   Label == entailment -> compared(as_long, Span, Length)
        ;   compared(unlike_length, Span, Length)
        )
    ;   Label == entailment
    ->  ( Timing == Claimed -> true ; Timing-Claimed == early-timely )
    ;   ( Timing == late -> Claimed \== late ; Claimed == late )
    ).
