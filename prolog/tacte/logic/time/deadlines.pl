:- module(tacte_deadlines, []).

/** <module> Late and on time

The reckoning deadline(Label, Question) finds the one duty that an act comes under, counts its
deadline on the calendar, and compares the two dates. The questions are in deadline_claims.pl.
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
:- use_module(compliance).
:- use_module(constraints).
:- use_module(courses).
:- use_module(deadline_claims).
:- use_module(time_limits).

:- inlined judged/4, deadline/6, first_deadline/6, counted_on/6, timing/4, date_of/3, has_label/6.

tacte_reckonings:reckoning(deadline(Label, Question), Label, Claim, []) :-
    deadline_question(Claim, Question).

tacte_reckonings:relevant(deadline(Label, Question), Claim, _, Facts, Chosen) :-
    include(bears_on_it, Facts, Near),
    once(duty_in(Near, _, _)),
    \+ ( duty_in(Near, Rule, _), may_not_apply(Rule, Facts) ),
    (   extension_in(Near, Extension, _)
    ->  \+ has_word(Claim, unextended_word), Kept = [Extension]
    ;   \+ has_word(Claim, extended_word), \+ gives_more_time(Near),
        \+ ( duty_in(Near, Rule, _), was_superseded(Rule) ),
        ( grace_in(Facts, Grace, Length) -> Length \== unknown, Kept = [Grace] ; Kept = [] )
    ),
    (   grace_in(Facts, _, _)           % what is done in the period of grace may or may not be late
    ->  Kept == [Grace],
        (   has_word(Claim, grace_word) -> true
        ;   replace_nodes(without_grace, Near, Strict), \+ \+ judged(Label, Question, Strict, _)
        )
    ;   \+ has_word(Claim, grace_word)
    ),
    \+ ( node_in(Facts, Node), may_move_it(Node, Near), \+ is_among(Node, Kept),
         \+ ( node_in(Facts, Denied), marked(Denied, denied), part(Denied, _, Own),
              is_among(Node, [Own]) ) ),
    \+ \+ judged(Label, Question, Near, _),
    once(judged(Label, Question, Near, Case)),
    fewest({Label, Question, Case, Kept}/[Fewer]>>( subset(Kept, Fewer),
                                                    judged(Label, Question, Fewer, Case) ),
           Near, Chosen).

tacte_reckonings:reckoned(deadline(Label, Question), Label, _, found(_, _, Chosen)) :-
    once(judged(Label, Question, Chosen, _)).

has_word(Term, Class) :- once(( node_in(Term, Node), word_of(Node, Word), call(Class, Word) )).

without_grace(Node, Other) :- word_of(Node, Word), grace_word(Word), with_head(Node, none, Other).

% "Was originally due", "the initial deadline"
was_superseded(Rule) :-
    node_in(Rule, Host), ( part(Host, adverb, Old) ; is_limit(Host), part(Host, mod, Old) ),
    word_of(Old, Word), unextended_word(Word).

% "Gave us one extra week"
gives_more_time(Facts) :-
    member(Fact, Facts), is_done(Fact), word_of(Fact, Verb),
    ( allowing_verb(Verb) ; granting_verb(Verb) ),
    part(Fact, Label, Length),
    (   head(Length, time(_, Value)) -> ( Label \== time ; Value = duration(_, _, _) )
    ;   Label == object, field_of(Length, time)
    ).

may_move_it(Node, Facts) :-
    word_of(Node, Word), moving_word(Word), \+ marked(Node, denied), \+ marked(Node, det(no)),
    \+ ( duty_in(Facts, _, duty(Deed, _)), word_of(Deed, Word) ).

is_among(n(Ref, _, _, _, _), Nodes) :- once(node_in(Nodes, n(Ref, _, _, _, _))).

% "Four weeks' notice, and managers eight", "Ada, who is not a member"
may_not_apply(Rule, Facts) :-
    node_in(Rule, Deed), statement(Deed),
    (   part(Deed, other(Unread), _), memberchk(Unread, [stray, conj])
    ;   part(Deed, subject, Class), part(Class, other(conj_lane), _)
    ;   part(Deed, subject, Class), head(Class, kind(Noun)),
        member(not([Denied]), Facts), part(Denied, kind, n(_, kind(Noun), _, _, _))
    ).

bears_on_it(Fact) :- ( tells_of_time(Fact) -> true ; \+ \+ limit_set(Fact, _) ).

% Case tells which limit and which events are compared, so that a proof cites those very ones.
judged(Label, date(Deed, Tie, Time), Facts, Limit-From) :-
    the_one(Limit, duty_in(Facts, Rule, duty(Own, Limit)), Rule-Own),
    \+ ( Deed = duty(_), Rule = under(modal(Modal), _), permitting_class(Modal) ),
    \+ ( Limit = date(within, _), \+ extension_in(Facts, _, _), \+ statement(Deed) ),
    Limit \= date(before, _), Limit \= monthly(_),
    deadline(duty(Own, Limit), none, Facts, From, _, Deadline),
    findall(Event, ( member(Event, Facts), statement(Event), points(Event, From) ), Events),
    is_about(Deed, Own, [Rule|Events], Facts),
    claimed_date(Time, Tie, Deadline, Value), \+ grace_in(Facts, _, _),
    ( Label == entailment -> compared(included, Deadline, Value)
    ; compared(apart, Deadline, Value) ).
judged(Label, open(Deed, Time), Facts, Limit-From) :-
    the_one(Limit, duty_in(Facts, Rule, duty(Own, Limit)), Rule-Own),
    Rule = under(modal(Modal), [_]), permitting_class(Modal), Limit = gap(after, _, _),
    deadline(duty(Own, Limit), none, Facts, From, Tie, Counted),
    once(( member(Event, Facts), statement(Event), points(Event, From) )),
    is_about(Deed, Own, [Rule, Event], Facts),
    time_of(Time, within, Date), in_one_frame(Limit, Counted-Date, Deadline-Then),
    timing(Tie, Then, Deadline, Timing),
    (   Label == entailment
    ->  Timing \== late, date_of(Event, Facts, Start), compared(end =< start, Start, Then)
    ;   Timing == late
    ),
    assume(applies_to(Rule, Deed)).
judged(Label, timed(What, Claimed, none), Facts, notice) :-         % "gave six weeks' notice"
    the_one(Limit-Given,
            ( duty_in(Facts, Rule, duty(Deed, Limit)), Deed = thing(_), Limit = gap(before, _, _),
              member(Act, Facts), is_done(Act), notice_in(Act, duty(_, Given)),
              is_meant(What, Rule, Deed, Act, Facts) ),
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
              (   comes_under(Deed, Act, Facts) -> true
              ;   Margin = period(Of), What = act(_), is_period_of(Of, Rule)
              ),
              is_meant(What, Rule, Deed, Act, Facts), points(Act, Points),
              \+ \+ date_of(Act, Facts, _) ),
            Rule-Deed-Act),
    \+ ( Margin = of(Length, Anchor),
         \+ ( Limit = gap(after, Allowed, Own),
              ( Allowed == Length -> true ; compared(as_long, Allowed, Length) ),
              ( Anchor == none -> true ; Own \== none, same_key(Anchor, Own) ),
              \+ extension_in(Facts, _, _) ) ),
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

% "The following Tuesday" is that of a deadline which is known only to be in the next week.
claimed_date(Time, Tie, Deadline, Value) :-
    (   head(Time, time(_, words(Words)))
    ->  Deadline = interval(week, Start, _, _), Start // 604800 =:= 1,
        append(Opening, [Form], Words), next_weekday(Opening),
        weekday_name(Number, Name), downcase_atom(Name, Form), weekday_value(Number, Value)
    ;   member(Given, [Tie, named, ends, within]), time_of(Time, Given, Value),
        ( frame_of(Deadline, week) -> frame_of(Value, week) ; true )
    ).

deadline(Duty, Act, Facts, Points, Tie, Deadline) :-
    first_deadline(Duty, Act, Facts, Points, Tie, First),
    (   ( extension_in(Facts, Extension, Change) -> true
        ; grace_in(Facts, Extension, Length), Change = by(Length) )
    ->  (   Change = by(duration(Amount, Unit, exact))
        ->  counted_on(Extension, First, after, Amount, Unit, Deadline)
        ;   Change = to(Time), time_of(Time, _, Deadline)
        )
    ;   Deadline = First
    ).

first_deadline(duty(_, date(Tie, Time)), _, _, none, Tie, Deadline) :-
    time_of(Time, _, Value),
    (   Tie == by, Value = vague(Nominal, interval(_, _, End, _)), Nominal = interval(_, _, End, _)
    ->  Deadline = Nominal          % "by the end of March"
    ;   Deadline = Value
    ).
first_deadline(duty(_, monthly(Day)), Act, _, none, by, Deadline) :-      % "the June rent"
    part(Act, Role, Thing), memberchk(Role, [object, subject]), part(Thing, time, Time),
    time_of(Time, within, Month), Month = interval(Frame, Start, End, month), Day > 0,
    From is Start + (Day-1)*86400, To is From+86400, To =< End,
    Deadline = interval(Frame, From, To, day), due_that_month(Day, Month, Deadline).
first_deadline(Duty, Act, Facts, Points, by, Deadline) :-
    Duty = duty(_, gap(Side, duration(Amount, Unit, _), Anchor)),
    (   own_date(Anchor, Time)
    ->  Points-Event = none-Anchor, time_of(Time, _, From)
    ;   the_one(Date, ( start_in(Act, Facts, Event), starts_the_clock(Duty, Act, Event, Facts),
                        once(date_of(Event, Facts, Date)) ),
                Event),
        points(Event, Points), date_of(Event, Facts, From)
    ),
    (   Unit == business_day, \+ frame_of(From, calendar)
    ->  date_of(Event, Facts, Weekday), Weekday = interval(week, _, _, _), Side == after,
        value_weekday(Weekday, Number), days_to_work(Number, Amount, Days), assume(no_holiday),
        shifted_value(From, Days, day, Deadline), \+ holiday_among(From, Days),
        counted_out(Event, From, Side, Amount, Unit, Deadline)
    ;   counted_on(Event, From, Side, Amount, Unit, Deadline)
    ).

counted_on(Event, From, Side, Amount, Unit, Deadline) :-
    ( Side == after -> Step = Amount ; Step is -Amount ),
    shifted_value(From, Step, Unit, Deadline),
    counted_out(Event, From, Side, Amount, Unit, Deadline).

% "45 days after 10 January", "60 days before the lease expires on 31 December"
own_date(Anchor, Time) :-
    Anchor \== none,
    (   head(Anchor, time(_, Value)) -> Time = Anchor
    ;   ( head(Anchor, clause([Host])) -> true ; Host = Anchor ),
        part(Host, time, Time), head(Time, time(within, Value))
    ),
    frame_of(Value, _),
    !.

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
due_that_month(_, _, _).

tacte_proof:phrasing(due_that_month(Day, Month, Deadline),
                     ["the deadline for ", time(Month), " is its day ", Day, ", ", time(Deadline)]).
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
