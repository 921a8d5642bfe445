:- module(tacte_times, [times_agree/3, times_clash/2, time_of/3]).

/** <module> What the times of a premise give, and what they rule out

The first paper's Table 2 says what follows once the events are known to agree.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../theories/time/relations').
:- use_module('../theories/time/tables').
:- use_module('../theories/time/ties').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/rewording_words').
:- use_module(classes).
:- use_module(licences).

:- inlined times_agree/3, times_follow/3, tie_follows/2, time_of/3, times_clash/2, may_widen/3,
           tie_given/3.

%!  times_agree(+Mode, +Premise, +Goal) is semidet.
%   Each time of Goal follows from those of Premise, and Mode lets Goal do without the others.
times_agree(Mode, Premise, Goal) :-
    (   \+ part(Goal, time, _)
    ->  times_follow(Mode, Premise, Goal)
    ;   times_follow(Mode, Premise, Goal)
    ->  latest(event_time_rule(yes, yes, Outcome)), Outcome \== no
    ;   latest(event_time_rule(yes, no, yes))
    ).

times_follow(Mode, Premise, Goal) :-
    for_each(part(Goal, time, Time), tie_follows(Premise, Time)),
    (   forall(( part(Premise, time, Own), \+ marked(Own, inferred) ), \+ \+ kept(Own, Goal))
    ->  true
    ;   \+ ( part(Premise, time, Own), limiting(Own, Premise), \+ kept(Own, Goal) ),
        once(may_widen(Mode, Premise, Goal))
    ).

kept(Time, Goal) :-
    without_mark(doubtful, Time, Sure),
    replace_nodes(without_mark(doubtful), Goal, Plain),
    tie_follows(Plain, Sure).

% "Is closed on Mondays" and "every day except Sunday" say less than they would without it.
limiting(Time, Premise) :-
    head(Time, time(Tie, _)),
    (   Tie == except
    ;   head(Premise, event(be)), marked(Premise, tense(present)), Tie == recurs
    ;   measure(Premise)
    ;   Tie == recurs, part(Premise, _, Sum), head(Sum, amount(_))          % "$200 a month"
    ).

may_widen(Mode, Premise, Goal) :-
    (   \+ part(Goal, time, _)
    ->  (   allows(Mode, time) -> true
        ;   Mode == counted -> assume(whole_count(Premise))
        ;   Mode == total, incident(Premise)
        )
    ;   allows(Mode, time)
    ->  \+ ( net_result(Premise), widened_point(Premise, Goal) ),
        \+ ( part(Premise, kind, Kind), widened_point(Premise, Goal),
             \+ marked(Premise, lasting(_)), \+ field_of(Kind, _) ),
        (   part(Premise, kind, n(_, quality(Word), _, _, _)), widened_point(Premise, Goal)
        ->  passing_state(Word)
        ;   true
        ),
        \+ ( part(Premise, _, Thing), part(Thing, mod, Best), marked(Best, degree(superlative, _)),
             widened_point(Premise, Goal) )
    ;   Mode == counted, incident(Premise), assume(whole_count(Premise))
    ).

widened_point(Premise, Goal) :-
    part(Premise, time, Time), head(Time, time(Tie, _)), memberchk(Tie, [within, throughout]),
    \+ kept(Time, Goal).
widened_point(Premise, Goal) :-
    part(Goal, time, n(_, time(within, Value), _, _, _)),
    part(Premise, time, n(_, time(begins, From), _, _, _)),
    compared(included, From, Value), \+ marked(Premise, lasting(_)).

% One cause, or one thing bought, has one count whenever it is told.
incident(Statement) :-
    word_of(Statement, Verb),
    (   harm_verb(Verb, Role), part(Statement, Label, Cause), Label \== Role, Label \== time,
        head(Cause, kind(_)), \+ marked(Cause, plural)
    ;   part(Statement, object, Thing), global(Thing), \+ exact_number(Thing),
        part(Statement, prep(_), Price), head(Price, amount(_))
    ),
    !.

tie_follows(Premise, Time) :-
    head(Time, Head),
    (   Head = group(or)
    ->  (   part(Premise, time, Own), head(Own, group(or))
        ->  for_each(part(Own, member, Case),
                     ( with_parts(Premise, [time-Case], One), part(Time, member, Choice),
                       tie_follows(One, Choice) ))
        ;   part(Time, member, Choice), tie_follows(Premise, Choice)
        )
    ;   Head = group(and)
    ->  for_each(part(Time, member, Each), tie_follows(Premise, Each))
    ;   parts(Premise, Parts), select(time-Own, Parts, Others), head(Own, group(or))
    ->  for_each(part(Own, member, Case),
                 ( with_parts(Premise, [time-Case|Others], One), tie_follows(One, Time) ))
    ;   time_of(Time, Tie, Value),
        tie_given(Premise, Time, tie(Tie, Value))
    ),
    !.

tie_given(Premise, Time, Wanted) :-
    findall(Own, ( part(Premise, time, Own), usable(Own, Time) ), Usable),
    (   member(Own, Usable), head(Own, time(Tie, _)), Wanted = tie(Tie, Value),
        time_of(Own, Tie, Value)
    ;   unmodified(Time),
        aspect(Premise, Aspect),
        ties_give(tie_among(Usable), Aspect, Wanted),
        \+ ( member(Own, Usable), time_of(Own, except, Gap), Wanted = tie(_, Value),
             \+ compared(apart, Gap, Value) )
    ).

usable(Own, Time) :-
    parts(Own, Parts), parts(Time, Claimed),
    ( Parts == [] ; maplist([_-One, _-Other]>>says_the_same(One, Other), Parts, Claimed) ),
    (   marked(Own, doubtful) -> marked(Own, after(Word)), marked(Time, after(Word)) ; true ),
    \+ ( marked(Own, zone(Zone)), marked(Time, zone(Other)), Zone \== Other ),
    !.

aspect(Statement, Aspect) :-
    (   marked(Statement, lasting(Kind)) -> Aspect = Kind ; Aspect = episode ).

:- inlined tie_among/3, sure_among/3.
tie_among(Times, Tie, Value) :-
    member(Time, Times),
    time_of(Time, Tie, Value).

%!  time_of(+Time, ?Tie, -Value) is nondet.
%   The node Time ties its statement to Value: first as it surely does, then by an assumption.
time_of(Time, Tie, Value) :-
    head(Time, time(Tie, Own)),
    (   marked(Time, route(Route)) -> granted(Route) ; true ),
    (   marked(Time, readings(Readings))
    ->  member(Value-Steps, Readings), granted(Steps)
    ;   Value = Own
    ).

%!  times_clash(+Premise, +Other) is semidet.
%   One occurrence cannot have the times of both. A time that rests on a guess does not count.
times_clash(Premise, Other) :-
    sure_times(Premise, Times), sure_times(Other, Others),
    \+ ( member(Own, Times), member(Theirs, Others), other_clock(Own, Theirs) ),
    aspect(Premise, Aspect),
    once(ties_clash(sure_among(Times), sure_among(Others), Aspect)).

sure_times(Statement, Times) :-
    findall(Time, ( part(Statement, time, Time), unmodified(Time), \+ marked(Time, doubtful),
                    \+ ( marked(Time, route(Route)), proof_assumptions(Route, [_|_]) ) ),
            Times).

other_clock(Own, Theirs) :- marked(Own, zone(Zone)), marked(Theirs, zone(Other)), Zone \== Other.
other_clock(Own, Theirs) :-
    ( marked(Own, twelve_hour) -> \+ marked(Theirs, twelve_hour) ; marked(Theirs, twelve_hour) ).

sure_among(Times, Tie, Value) :-
    member(Time, Times),
    once(time_of(Time, Tie, Own)),
    (   marked(Time, sure(Sure)) -> Value = Sure ; Value = Own ).
