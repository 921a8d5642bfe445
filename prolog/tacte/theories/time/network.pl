:- module(tacte_time_network,
          [ dated/4, precedes/3, length_between/5, age_between/4, moved/5, same_cycle/2 ]).

/** <module> Time as one network of constraints over points

A point is the start or the end of something. A network is net(Reading, Constraints), where Reading
is `likely` for what is to follow, and another for what is to clash. A constraint comes with the
steps that it rests on, as Constraint-Steps.

| at(Point, Tie, Value) | Point is `within`, `before`, `after` or `by` Value |
| gap(Point, Later, Gap) | Later is so long after Point |
| told(How, Value, Next) | the text goes from one bare time to the Next, in a `story` or `apart` |

A Gap is a duration, lasts(Duration) for one that may count both its ends, an age years(Youngest,
Oldest), `later`, `no_earlier` or `none`. Months and business days have no fixed length, so the
network is closed by following its paths on the calendar. A path is also the working that is shown.
*/

:- use_module('../../proof').
:- use_module('../../rule_sets').
:- use_module(relations).
:- use_module(spans).
:- use_module(values).

:- inlined dated/4, dated/5, precedes/3, leads/6, length_between/5, age_between/4, path/5, holds/2,
           step/5, across/7, same_cycle/2, later_by/5.

longest_path(6).

holds(net(_, Constraints), Constraint) :-
    member(Constraint-Steps, Constraints),
    granted(Steps).

% Other is on this Side of Point.
step(Net, Point, Side, Gap, Other) :-
    (   holds(Net, gap(Point, Other, Gap)), Side = after
    ;   holds(Net, gap(Other, Point, Gap)), Side = before
    ).

unseen(Point, Seen) :-
    \+ memberchk(Point, Seen),
    longest_path(Most), length(Seen, Length), Length =< Most.

%!  dated(+Net, +Point, ?Tie, -Value) is nondet.
%   Point is `within`, `before`, `after` or `by` Value.
dated(Net, Point, Tie, Value) :-
    dated(Net, Point, [Point], Tie, Value).

dated(Net, Point, _, Tie, Value) :-
    holds(Net, at(Point, Tie, Value)).
dated(Net, Point, Seen, Tie, Value) :-
    step(Net, Other, Side, Gap, Point), unseen(Other, Seen),
    \+ ( Tie == within, atom(Gap), Gap \== none ),
    ( Tie == within -> Known = within ; true ),
    dated(Net, Other, [Other|Seen], Known, From),
    Net = net(Reading, _),
    across(Gap, Reading, Side, Known, From, Tie, Value).

across(none, _, _, Tie, Value, Tie, Value).
across(Gap, Reading, Side, within, From, within, Value) :-
    compound(Gap),
    later_by(Gap, Reading, From, Side, Value).
across(Gap, _, Side, Known, Value, Tie, Value) :-
    Gap \== none,
    memberchk(Side-Known-Tie,
              [before-within-by, before-by-by, before-before-before, after-after-after]).
across(Gap, _, after, within, interval(Frame, Start, _, Grain), after, Before) :-
    Gap \== none, Frame == calendar, time_unit(Grain, _, _),
    period_at(Grain, Start-1, Before).

later_by(lasts(Duration), Reading, From, Side, Value) :-
    Duration = duration(Days, day, exact), outer_interval(From, interval(_, _, _, day)),
    !,
    latest(span_length(Counting)),
    Fewer is Days-1, Short = duration(Fewer, day, exact),
    (   Counting == exclusive -> moved(Reading, From, Side, Duration, Value)
    ;   Counting == inclusive -> moved(Reading, From, Side, Short, Value)
    ;   moved(Reading, From, Side, Short, Near), moved(Reading, From, Side, Duration, Far),
        (   ( covering(Near, Far, Value) -> true ; covering(Far, Near, Value) )
        ;   Reading == likely, member(Value, [Far, Near]),
            assume(counted_as(From, Value, Duration))
        )
    ).
later_by(lasts(Duration), Reading, From, Side, Value) :-
    moved(Reading, From, Side, Duration, Value).
later_by(years(Youngest, Oldest), _, From, Side, Value) :-
    at_that_age(From, Side, Youngest, Oldest, Value).
later_by(duration(Amount, Unit, Bound), Reading, From, Side, Value) :-
    moved(Reading, From, Side, duration(Amount, Unit, Bound), Value).

at_that_age(From, Side, Youngest, Oldest, vague(Window, Window)) :-
    Oldest \== inf,
    outer_interval(From, Known), Known = interval(calendar, _, _, _),
    (   Side == after -> Least = Youngest, Most is Oldest+1
    ;   Least is -Oldest-1, Most is -Youngest ),
    shifted_value(Known, Least, year, First), outer_interval(First, Opening),
    shifted_value(Known, Most, year, Last), outer_interval(Last, Closing),
    covering(Opening, Closing, Window).

tacte_proof:phrasing(at_that_age(From, Side, Youngest, Oldest, vague(Window, _)),
                     [Years, " full years ", Side, " ", time(From), " is in ", time(Window)]) :-
    (   Youngest =:= Oldest -> Years = Youngest ; Years = [Youngest, " to ", Oldest] ).

%!  moved(+Reading, +From, +Side, +Duration, -Value) is semidet.
%   Value is an exact Duration `before` or `after` From. A round length is taken at its word for the
%   `likely` reading, though three years after 5 May 1990 is on no one day. It may be rounded for
%   the `sure` one.
moved(Reading, From, Side, duration(Amount, Unit, exact), Value) :-
    (   Side == before -> Step is -Amount ; Step = Amount ),
    shifted_value(From, Step, Unit, Moved),
    (   Moved = interval(Frame, Start, _, Grain), integer(Amount), finer_grain(Grain, Unit)
    ->  (   Reading \== likely
        ->  leeway(Unit, Slack, Small), Back is -Slack,
            shifted_value(Moved, Back, Small, Earlier), shifted_value(Moved, Slack, Small, Later),
            covering(Earlier, Later, Cover), outer_interval(Cover, Outer),
            Value = vague(Moved, Outer)
        ;   Frame == calendar, time_unit(Unit, month, _)
        ->  period_at(Unit, Start, Value)
        ;   Value = Moved
        )
    ;   Value = Moved
    ).

% Half a Unit, in the next unit down.
leeway(Unit, Slack, Small) :-
    (   memberchk(Unit-Small, [minute-second, hour-minute, day-hour, week-day])
    ->  convert_amount(1r2, Unit, Small, Half), Slack is floor(Half)
    ;   Unit == month
    ->  Slack-Small = 15-day
    ;   Small = month, convert_amount(1r2, Unit, month, Half), Slack is floor(Half)
    ).

tacte_proof:phrasing(moved(_, From, Side, Duration, Value),
                     [time(Duration), " ", Side, " ", time(From), " is ", time(Value)]).

%!  precedes(+Net, +Point, +Other) is semidet.
%   Point is earlier than Other: by a chain of orders, by their dates, or by ages.
precedes(Net, Point, Other) :-
    (   leads(Net, Point, [Point], loose, strict, Other)
    ;   dated(Net, Point, Tie, Value), memberchk(Tie-Edge, [within-end, by-end, before-start]),
        dated(Net, Other, OtherTie, Later),
        memberchk(OtherTie-OtherEdge, [within-start, after-end]),
        compared(Edge =< OtherEdge, Value, Later),
        \+ may_wrap(Net, Value, Later), same_cycle(Value, Later)
    ;   path(Net, Point, [Point], Other, Gaps), sum_range(Gaps, year, Least, _), Least > 0,
        (   maplist(signed_length, Gaps, Lengths), lengths_total(Lengths, Sum) -> true
        ;   Sum = duration(0, year, more_than)
        ),
        added_up(Gaps, Sum)
    ),
    !.

leads(Net, Point, Seen, Sofar, Strictness, Other) :-
    step(Net, Point, Side, Gap, Next), ( Side == after -> true ; Gap == none ),
    unseen(Next, Seen),
    (   memberchk(Gap, [none, no_earlier]) -> Now = Sofar ; Now = strict ),
    (   Next == Other -> Now == Strictness
    ;   leads(Net, Next, [Next|Seen], Now, Strictness, Other) ).

% A February that is told after a November may be the next one.
may_wrap(net(_, Constraints), Value, Later) :-
    outer_interval(Value, interval(Frame, Start, _, _)), frame_length(Frame, Turn),
    outer_interval(Later, interval(Frame, End, _, _)),
    (   memberchk(told(story, Later, Value)-_, Constraints) -> true
    ;   End-Start > Turn/2, \+ memberchk(told(_, Value, Later)-_, Constraints)
    ).

%!  same_cycle(+Value, +Other) is det.
%   Bare months, weekdays and clock times have an order only within one year, week or day.
same_cycle(Value, Other) :-
    (   frame_of(Value, Frame), frame_of(Other, Frame), frame_length(Frame, _)
    ->  assume(one_cycle(Value, Other, Frame))
    ;   true
    ).

tacte_proof:phrasing(one_cycle(Value, Other, Frame),
                     [time(Value), " and ", time(Other), " are in the same ", Frame]).

%!  length_between(+Net, +Point, +Later, +Counting, -Length) is nondet.
%   Length is a duration, or a span/3 that is counted in this way.
length_between(Net, Point, Later, _, Length) :-
    path(Net, Point, [Point], Later, Gaps),
    (   Gaps = [after-Length], Length = duration(_, _, _)
    ->  true
    ;   maplist(signed_length, Gaps, Lengths), lengths_total(Lengths, Length),
        Length = duration(Amount, _, _), Amount > 0,
        added_up(Gaps, Length)
    ).
length_between(Net, Point, Later, Counting, span(From, To, Counting)) :-
    dated(Net, Point, within, From),
    dated(Net, Later, within, To).
length_between(Net, Point, Later, _, duration(Most, Unit, at_most)) :-      % "was over by noon"
    dated(Net, Later, by, To), \+ dated(Net, Later, within, _), dated(Net, Point, within, From),
    span_lengths(From, To, [duration(Most, Unit, _)|_]), finer_grain(Unit, day).

signed_length(Side-Gap, duration(Signed, Unit, exact)) :-
    ( Gap = duration(Amount, Unit, exact) -> true ; Gap = years(Amount, Amount), Unit = year ),
    (   Side == after -> Signed = Amount ; Signed is -Amount ).

%!  age_between(+Net, +Birth, +Point, -Age) is nondet.
%   At Point, who was born at Birth is of this Age, which is years(Youngest, Oldest).
age_between(Net, Birth, Point, Age) :-
    path(Net, Birth, [Birth], Point, Gaps),
    (   Gaps = [after-Age], Age = years(_, _)
    ->  true
    ;   sum_range(Gaps, year, Least, Most), Least >= 0,
        Youngest is floor(Least), ( Most =:= inf -> Oldest = inf ; Oldest is floor(Most) ),
        Age = years(Youngest, Oldest),
        added_up(Gaps, Age)
    ).
age_between(Net, Birth, Point, Age) :-
    dated(Net, Birth, within, Born),
    dated(Net, Point, within, Then),
    age_span(Born, Then, Age).

% Gaps, each as Side-Gap, are the lengths on the way from Point to Other.
path(Net, Point, Seen, Other, Gaps) :-
    step(Net, Point, Side, Written, Next), unseen(Next, Seen),
    (   Written == none -> Gaps = Later
    ;   Written = lasts(Gap) -> Gaps = [Side-Gap|Later]
    ;   compound(Written), Gaps = [Side-Written|Later]
    ),
    (   Next == Other -> Later = [] ; path(Net, Next, [Next|Seen], Other, Later) ).

sum_range(Gaps, Unit, Least, Most) :-
    Gaps \== [],
    foldl(add_range(Unit), Gaps, 0-0, Least-Most).

add_range(Unit, Side-Gap, Low-High, Least-Most) :-
    (   Gap = years(Short, Oldest)
    ->  ( Oldest == inf -> Long = inf ; Long is Oldest + 999r1000 )
    ;   duration_range(Gap, Unit, Short, Long)
    ),
    (   Side == after
    ->  Least is Low+Short, ( ( Long == inf ; High == inf ) -> Most = inf ; Most is High+Long )
    ;   Long \== inf, Least is Low-Long, ( High == inf -> Most = inf ; Most is High-Short )
    ).

added_up(_, _).

tacte_proof:phrasing(added_up([First|Gaps], Sum), [Start, Terms, " is ", Result]) :-
    (   First = after-Gap -> gap_words(Gap, Start) ; term_words(First, Start) ),
    maplist(term_words, Gaps, Terms),
    gap_words(Sum, Result).

term_words(Side-Gap, [Sign, Words]) :-
    (   Side == after -> Sign = " plus " ; Sign = " minus " ),
    gap_words(Gap, Words).

gap_words(Gap, Words) :-
    (   Gap = years(Age, Age) -> Words = [Age, " years"]
    ;   Gap = years(Youngest, inf) -> Words = [Youngest, " years or more"]
    ;   Gap = years(Youngest, Oldest) -> Words = [Youngest, " to ", Oldest, " years"]
    ;   Words = time(Gap)
    ).
