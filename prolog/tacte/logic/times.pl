:- module(tacte_times,
          [ times_agree/3, times_clash/2, times_clash/3, may_go_on/3, time_of/3, tie_among/3,
            sure_among/3,
            certain_times/2, half_follows/2, halves_compare/2, aspect/2, clock_hour/2,
            may_widen/3, measures_no_more/3, too_rough/2
          ]).

/** <module> What the times of a premise give, and what they rule out

The first paper's Table 2 says what follows once the events are known to agree.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../theories/time/relations').
:- use_module('../theories/time/tables').
:- use_module('../theories/time/ties').
:- use_module('../theories/time/values', [finer_grain/2, in_frame/3, nominal_interval/2]).
:- use_module('../../../ontology/courses').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/rewording_words').
:- use_module(classes).
:- use_module(licences).

:- inlined times_agree/3, times_follow/3, tie_follows/2, time_of/3, times_clash/2, may_widen/3,
           tie_given/3, times_clash/3, part_of_period/2, cases_clash/4, half_follows/2,
           halves_compare/2.

%!  times_agree(+Mode, +Premise, +Goal) is semidet.
%   Each time of Goal follows from those of Premise, and Mode lets Goal do without the others.
times_agree(Mode, Premise, Goal) :-
    (   \+ part(Goal, time, _)
    ->  times_follow(Mode, Premise, Goal)
    ;   times_follow(Mode, Premise, Goal)
    ->  latest(event_time_rule(yes, yes, Outcome)), Outcome \== no
    ;   latest(event_time_rule(yes, no, Outcome)), Outcome \== no
    ).

%!  half_follows(+Premise, +Goal) is semidet.
%!  halves_compare(+Statement, +Other) is semidet.
%   Goal does not tell a.m. from p.m. where Premise gives only "5:30", and for a clash neither does.
%   "11:00" is assumed to be on the 24-hour clock, unless the other time is at that same hour.
half_follows(Premise, Goal) :-
    for_each(( part(Premise, time, Own), marked(Own, twelve_hour),
               part(Goal, time, Time), \+ marked(Time, twelve_hour), clock_hour(Time, Hour) ),
             ( marked(Own, two_digits), clock_hour(Own, Written),
               \+ ( Hour mod 12 =:= Written mod 12, head(Own, time(Tie, _)),
                    head(Time, time(Tie, _)) ),
               assume(on_the_day_clock(Own)) )).

halves_compare(Statement, Other) :-
    half_follows(Statement, Other), half_follows(Other, Statement).

tacte_proof:phrasing(on_the_day_clock(Time), [node(Time), " is on the 24-hour clock"]).

%!  clock_hour(+Time, -Hour) is semidet.
%   The node Time gives a time of day, which starts in this Hour.
clock_hour(n(_, time(_, Value), _, _, _), Hour) :-
    nominal_interval(Value, interval(_, _, _, Grain)), finer_grain(Grain, day),
    in_frame(Value, day, interval(_, Start, _, _)), Hour is Start div 3600.

times_follow(Mode, Premise, Goal) :-
    half_follows(Premise, Goal),
    (   for_each(part(Goal, time, Time), tie_follows(Premise, Time)) -> true
    ;   part_of_period(Premise, Goal)
    ),
    forall(part(Goal, time, n(_, time(lasts, Length), _, _, _)),
           ( measures_no_more(Length, Premise, Goal), \+ one_of_its_days(Premise, Goal) )),
    (   forall(( part(Premise, time, Own), \+ marked(Own, inferred) ), \+ \+ kept(Own, Goal))
    ->  true
    ;   \+ ( part(Premise, time, Own), limiting(Own, Premise), \+ kept(Own, Goal),
             \+ ( head(Own, time(except, _)), part(Goal, time, n(_, time(within, _), _, _, _)) ) ),
        once(may_widen(Mode, Premise, Goal))
    ).

% Who lived there from 1990 to 1998 may be said to have lived there from 1992 to 1995.
part_of_period(Premise, Goal) :-
    marked(Goal, lasting(_)), \+ head(Goal, event(be)),
    findall(Time, part(Goal, time, Time), [From, To]),
    head(From, time(begins, _)), head(To, time(ends, _)),
    for_each(( member(End, [From, To]), head(End, time(_, Value)),
               with_head(End, time(throughout, Value), Inside) ),
             ( tie_follows(Premise, End) ; tie_follows(Premise, Inside) )),
    assume(part_of_the_time(Goal)).

tacte_proof:phrasing(part_of_the_time(Goal), [node(Goal), " gives only a part of the time"]).
tacte_proof:phrasing(went_on(Statement), [node(Statement), " went on all that time"]).

%!  measures_no_more(+Length, +Premise, +Goal) is semidet.
%   Two years of work in Oslo are not "less than three years of work", nor a whole life.
measures_no_more(Length, Premise, Goal) :-
    (   (   Length = duration(_, _, Bound), memberchk(Bound, [less_than, at_most])
        ;   Length == any
        ;   word_of(Goal, Verb), stretch(Verb-_, bear-_, _), \+ part(Goal, prep(_), _)
        )
    ->  ( marked(Premise, so_far) -> marked(Goal, so_far) ; true ),
        \+ part(Premise, other(stray), _),        % "and then for another five"
        forall(( part(Premise, Label, Filler), ( Label == object ; Label = prep(_) ),
                 \+ marked(Filler, aside), \+ says_in_total(Filler) ),
               part(Goal, Label, _))
    ;   true
    ).

says_in_total(Node) :- ( word_of(Node, Word) ; head(Node, pronoun(Word)) ), total_word(Word), !.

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
    ;   head(Time, time(lasts, duration(1, _, exact))), part(Premise, object, Sum),
        head(Sum, amount(_))                                                % "12 litres an hour"
    ;   memberchk(Tie, [since, lasts]),                 % "the worst flood since 1953"
        ( Thing = Premise ; part(Premise, _, Thing) ), part(Thing, mod, Best), restricting(Best)
    ).

%!  may_widen(+Mode, +Premise, +Goal) is nondet.
%   Goal may give a wider time than Premise does, or none.
may_widen(Mode, Premise, Goal) :-
    (   \+ part(Goal, time, _)
    ->  (   allows(Mode, time) -> true
        ;   Mode == counted -> assume(whole_count(Premise))
        ;   Mode == total, incident(Premise)
        )
    ;   allows(Mode, time)
    ->  \+ ( net_result(Premise), \+ one_act(Premise), widened_point(Premise, Goal),
             \+ only_bounded(Goal) ),
        \+ ( part(Premise, kind, Kind), widened_point(Premise, Goal),
             \+ marked(Premise, lasting(_)), \+ field_of(Kind, _), \+ only_bounded(Goal) ),
        \+ ( head(Premise, event(be)), part(Premise, prep(Level), _),   % "was below average in May"
             level_preposition(Level), widened_point(Premise, Goal), \+ only_bounded(Goal) ),
        (   part(Premise, kind, n(_, quality(Word), _, _, _)), widened_point(Premise, Goal)
        ->  ( only_bounded(Goal) -> true ; passing_state(Word) )
        ;   true
        ),
        \+ ( part(Premise, _, Thing), ( Best = Thing ; part(Thing, mod, Best) ),
             ( marked(Best, degree(superlative, _)) ; marked(Best, det(most))
             ; marked(Best, det(topmost)) ),
             widened_point(Premise, Goal) )
    ;   Mode == counted, incident(Premise),
        \+ ( part(Premise, time, n(_, time(_, interval(_, Start, End, _)), _, _, _)),
             End-Start > 86400 ),               % a month's toll is not the year's
        assume(whole_count(Premise))
    ).

% Shares that "were suspended in March" were suspended that year, whatever their level did.
one_act(Statement) :-
    marked(Statement, passive), marked(Statement, tense(past)), \+ marked(Statement, net),
    word_of(Statement, Verb), official_act(Verb),
    \+ ( node_in(Statement, n(_, amount(_), _, _, _)) ).

% "Before" and "after" name no period that a result would have to hold for.
only_bounded(Goal) :-
    forall(part(Goal, time, Time), ( head(Time, time(Tie, _)), memberchk(Tie, [before, after]) )).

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
    ;   time_of(Time, Written, Value),
        (   marked(Time, strictly), \+ ( part(Premise, time, Same), marked(Same, strictly) )
        ->  Tie = before        % "more than 50 years ago"
        ;   Tie = Written
        ),
        tie_given(Premise, Time, tie(Tie, Value))
    ),
    !.

tie_given(Premise, Time, Wanted) :-
    findall(Own, ( part(Premise, time, Own), usable(Own, Time) ), Usable),
    (   member(Own, Usable), head(Own, time(Tie, _)), Wanted = tie(Tie, Value),
        time_of(Own, Tie, Value)
    ;   unmodified(Time),
        aspect(Premise, Aspect),
        \+ bound_to_its_date(Premise, Time), \+ too_rough(Premise, Time),
        \+ more_often_than_said(Usable, Time),
        ties_give(tie_among(Usable), Aspect, Wanted)
    ).

%!  too_rough(+Premise, +Time) is semidet.
%   The dates of Premise cannot show the length Time: 1902 to 1910 is not "exactly eight years".
too_rough(Premise, Time) :-
    marked(Time, precise), head(Time, time(_, duration(_, Unit, exact))),
    statement(Premise), part(Premise, time, n(_, time(_, Value), _, _, _)),
    nominal_interval(Value, interval(_, _, _, Grain)),
    ( finer_grain(Unit, Grain) -> true ; finer_grain(day, Grain) ).

% What was done by 2008 was done by 2009, but a state, a level or a deadline may have changed.
bound_to_its_date(Premise, Time) :-
    ( By = Time ; part(Premise, time, By) ), head(By, time(by, _)),
    (   marked(Premise, lasting(_)) ; marked(Premise, tense(none)), \+ marked(Premise, given)
    ;   head(Premise, event(have)) ; marked(Premise, scheduled)
    ;   part(Premise, _, Thing), node_in(Thing, n(_, amount(_), _, _, _))
    ).

more_often_than_said(Times, Time) :-
    head(Time, time(recurs, Rate)), \+ marked(Time, at_least_once),
    \+ ( tie_among(Times, recurs, Own), compared(as_often, Own, Rate) ).

usable(Own, Time) :-
    parts(Own, Parts), parts(Time, Claimed),
    ( Parts == [] ; maplist([_-One, _-Other]>>says_the_same(One, Other), Parts, Claimed) ),
    (   marked(Own, doubtful)
    ->  marked(Own, after(Word)), marked(Time, after(Word)),
        ( marked(Own, after_the_verb) -> marked(Time, doubtful) ; true )
    ;   true
    ),
    \+ ( marked(Own, was(ends)), marked(Time, was(ends)), head(Own, Head), \+ head(Time, Head) ),
    \+ ( marked(Own, limit(Limit)), \+ marked(Time, limit(Limit)) ),
    !.

% Six hours "on Monday and Tuesday" are not six hours on Monday.
one_of_its_days(Premise, Goal) :-
    part(Goal, time, Day), head(Day, time(within, _)), \+ marked(Day, joint),
    findall(Own, ( part(Premise, time, Own), head(Own, time(within, _)), marked(Own, joint) ),
            [_, _|_]).

%!  aspect(+Statement, -Aspect) is det.
%   How Statement fills its time; see theories/time/ties.pl.
aspect(Statement, Aspect) :-
    (   marked(Statement, lasting(Kind)) -> Aspect = Kind
    ;   marked(Statement, may_last) -> Aspect = assumed(went_on(Statement))
    ;   Aspect = episode
    ).

%!  tie_among(+Times, ?Tie, -Value) is nondet.
%!  sure_among(+Times, ?Tie, -Value) is nondet.
%   One of the nodes Times gives this Tie: as it is likely meant, or with no guess.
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
%!  times_clash(+Premise, +Other, -Kinds) is nondet.
%   One occurrence cannot have the times of both, by two ties of these Kinds. A time that rests on
%   a guess does not count.
times_clash(Premise, Other) :-
    once(times_clash(Premise, Other, _)).
times_clash(Premise, Other, Kinds) :-
    certain_times(Premise, Times), certain_times(Other, Others),
    halves_compare(Premise, Other),
    aspect(Premise, Aspect),
    cases_clash(Times, Others, Aspect, Kinds),
    \+ may_go_on(Kinds, Premise, Other).

%!  may_go_on(+Kinds, +Premise, +Claim) is semidet.
%   Their lengths differ, but what "had run for six hours" may have run for more in the end.
may_go_on(Kinds, Premise, Claim) :-
    Kinds == lasts-lasts, marked(Premise, so_far),
    (   \+ marked(Claim, so_far) -> true
    ;   marked(Premise, had),           % earlier, it had run for less
        \+ ( member(Statement, [Premise, Claim]), part(Statement, time, Time),
             marked(Time, precise) ),
        \+ ( part(Claim, Label, _), ( Label = clause(_) ; Label == prep(by) ) )
    ).

cases_clash(Times, Others, Aspect, Kinds) :-
    (   select(Choice, Times, Rest), head(Choice, group(or))
    ->  for_each(part(Choice, member, Case), cases_clash([Case|Rest], Others, Aspect, _)),
        Kinds = within-within
    ;   member(Choice, Others), head(Choice, group(or))
    ->  cases_clash(Others, Times, Aspect, Kinds)
    ;   ties_clash(sure_among(Times), sure_among(Others), Aspect, Kinds)
    ).

%!  certain_times(+Statement, -Times) is det.
%   The times of Statement that are its own for certain.
certain_times(Statement, Times) :-
    findall(Time,
            ( part(Statement, time, Time), ( unmodified(Time) -> true ; head(Time, group(or)) ),
                    \+ marked(Time, doubtful), \+ marked(Time, two_calendars),
                    \+ ( marked(Time, route(Route)), proof_assumptions(Route, [_|_]) ) ),
            Times).

sure_among(Times, Tie, Value) :-
    member(Time, Times),
    head(Time, time(Tie, Own)),
    (   marked(Time, route(Route)) -> granted(Route) ; true ),
    (   marked(Time, sure(Sure)) -> Value = Sure ; Value = Own ),
    (   marked(Time, readings(Readings)), memberchk(Value-Steps, Readings) -> granted(Steps)
    ;   true ).
