:- module(tacte_timeline_dates,
          [ resolved_ties/3,
            firmest/2,
            placed/1,
            bound/3,
            ends_before_it_begins/1,
            ties_json/2,
            shifted_date/4
          ]).

/** <module> The ties of an event as bounds on the calendar

A resolved tie has at(Value, Text) in the place of each time: within(at(Value, "May 1990")).
*/

:- use_module('../../../../ontology/timelines').
:- use_module('../../english').
:- use_module('../../proof').
:- use_module('../../reader/time/expressions').
:- use_module('../../reader/time/mentions').
:- use_module('../../reader/ties/values').
:- use_module('../../reader/ties/wording').
:- use_module('../../text').
:- use_module('../../theories/time/values').
:- use_module('../../theories/time/wording').

:- inlined relied_on/2, resolved/2, resolved_time/2, best_value/2.

%!  resolved_ties(+Routed, -Ties, -Assumed) is det.
%   Ties are the Routed ties of an event, resolved on what is Assumed, a list of strings. The
%   route `stamp` needs no assumption, and `doubtful` ties count only when no other does.
resolved_ties(Routed, Ties, Assumed) :-
    firmest(Routed, Firm),
    once(prove(relied_on(Firm, Ties), Proof)),
    proof_assumptions(Proof, Assumptions),
    maplist(step_english, Assumptions, Assumed).

%!  firmest(+Routed, -Firm) is det.
%   The ties that are not doubtful, or else all of them.
firmest(Routed, Firm) :-
    ( exclude(doubtful, Routed, Firm), Firm \== [] -> true ; Firm = Routed ).

doubtful(_-doubtful).

relied_on([], []).
relied_on([Tie-Route|Others], Ties) :-
    (   (   Route == stamp
        ;   Route == doubtful
        ->  assume(time_belongs(Tie))
        ;   Route = grounds(Steps),
            granted(Steps)
        ),
        \+ ( Tie = within(Time), integer(Time), time_term(Time, reference(_)) ),
        resolved(Tie, Resolved)
    ->  (   same_day(Tie, Resolved, Day) -> Ties = [Resolved, Day|Rest] ; Ties = [Resolved|Rest] )
    ;   Ties = Rest
    ),
    relied_on(Others, Rest).

% "Shortly before 4 a.m. on Monday" and "about 23:30 on Monday" are on Monday.
same_day(Tie, Resolved, near(at(Day, ""))) :-
    Tie =.. [Kind, Time],
    integer(Time),
    (   Kind == within
    ->  time_marked(Time, about)
    ;   memberchk(Kind, [before, after]),
        time_mention(Time, First, _),
        Adverb is First-2,
        lower(Adverb, Form),
        nearness_adverb(Form)
    ),
    arg(1, Resolved, at(Value, _)),
    nominal_interval(Value, interval(calendar, Start, _, Grain)),
    finer_grain(Grain, day),
    period_at(day, Start, Day).

tacte_proof:phrasing(time_belongs(Tie), ["its time is ", Text]) :-
    once(resolved(Tie, Resolved)),
    ties_text([Resolved], Text).

resolved(either(Choices), either(Resolved)) :-
    !,
    maplist(maplist(resolved), Choices, Resolved).
resolved(between(From, To), between(Opening, Closing)) :-
    !,
    resolved_time(From, Opening),
    resolved_time(To, Closing).
resolved(Tie, Resolved) :-
    Tie =.. [Kind, Time],
    resolved_time(Time, At),
    Resolved =.. [Kind, At].

resolved_time(Time, at(Value, Text)) :-
    (   best_value(Time, Found), outer_interval(Found, interval(calendar, _, _, _))
    ->  ( in_its_season(Found, Value) -> true ; Value = Found ),
        (   Value = vague(Part, _), Part = interval(_, _, _, part_of_day)
        ->  value_text(Part, Text)
        ;   Value = vague(interval(_, _, _, Grain), _), integer(Time),
            worded_from_parts(Time, Grain, Text)
        ->  true
        ;   Value = vague(interval(_, _, _, Grain), _), \+ finer_grain(Grain, year), integer(Time)
        ->  time_mention(Time, First, Last), span_text(First, Last, Words), one_line(Words, Text)
        ;   integer(Time)
        ->  mention_text(Time, Value, Text)
        ;   value_text(Value, Text)
        )
    ;   ( floating(Time) -> Value = floating ; Value = unresolved ),
        ties_text([within(Time)], Text)
    ).

% A proof allows for either hemisphere, and a timeline only for a month on each side.
in_its_season(vague(Season, _), vague(Season, interval(calendar, From, To, season))) :-
    Season = interval(calendar, Start, End, season),
    period_at(year, Start, interval(_, _, NewYear, _)),
    End =< NewYear,                     % "winter 1944" may be at either end of the year
    shifted_value(Season, -1, month, Earlier),
    shifted_value(Season, 1, month, Later),
    outer_interval(Earlier, interval(_, From, _, _)),
    outer_interval(Later, interval(_, _, To, _)).

% "Later that month" is shown with its month, and "about 11 p.m." with its day.
worded_from_parts(Time, Grain, Text) :-
    likely_value(Time, Likely),
    (   Likely = vague(_, interval(calendar, Start, End, _))
    ->  End-Start =:= 86400,
        period_at(day, Start, Whole)
    ;   Whole = Likely
    ),
    value_text(Whole, Named),
    (   Grain == day, time_marked(Time, phase(_))
    ->  Text = Named
    ;   time_marked(Time, about), finer_grain(Grain, month)
    ->  string_concat("about ", Named, Text)
    ;   time_term(Time, Term), ( Term = step(_, _, _) ; Term = shift(_, _, _) ),
        finer_grain(Grain, decade)
    ->  time_mention(Time, First, Last),
        span_text(First, Last, Words),
        one_line(Words, Line),
        format(string(Text), "~w (~w)", [Line, Named])
    ).

best_value(Time, Value) :-
    integer(Time),
    ( time_value(Time, Value) ; guessed_time_value(Time, Value) ).
best_value(from_now(Length), Value) :-
    guessed_time_value(Length, Value).
best_value(moved(Time, Side, Length), Value) :-
    best_value(Time, From),
    sure_time_value(Length, Duration),
    shifted_date(From, Side, Duration, Value).
best_value(Time, Value) :-
    ( Time = cover(_, _) ; Time = ago(_) ),
    reference_value(Time, Value).

floating(from_now(Length)) :-
    time_marked(Length, lapse).
floating(Time) :-
    integer(Time),
    time_value(Time, Value),
    outer_interval(Value, _).

%!  shifted_date(+From, +Side, +Duration, -Value) is semidet.
%   Value is Duration `before` or `after` From. Three years after 5 May 1990 is a year, and no day,
%   unless its bound is `anniversary`.
shifted_date(From, after, duration(Years, year, anniversary), Value) :-
    shifted_value(From, Years, year, Value).
shifted_date(From, Side, duration(Amount, Unit, exact), Value) :-
    ( Side == before -> Step is -Amount ; Step = Amount ),
    shifted_value(From, Step, Unit, Moved),
    (   Moved = interval(calendar, Start, _, Grain),
        finer_grain(week, Unit),
        finer_grain(Grain, Unit)
    ->  period_at(Unit, Start, Value)
    ;   Value = Moved
    ).

%!  placed(+Ties) is semidet.
%   The resolved Ties bound their event on the calendar.
placed(Ties) :-
    member(Side, [lower, upper]),
    bound(Side, Ties, Second),
    Second \== null,
    !.

%!  ties_json(+Ties, -Dict) is det.
%   The `when`, `placing` and bounds of an event. It is `floating` when it has a time that a
%   reference date would put on the calendar.
ties_json(Ties, _{when: When, placing: Placing, floating: Floating, from: From, to: To,
                  earliest: Earliest, latest: Latest}) :-
    exclude(says_less(Ties), Ties, Telling),
    ties_text(Telling, When),
    (   ends_before_it_begins(Ties)
    ->  From = null, To = null
    ;   bound(lower, Ties, From),
        bound(upper, Ties, To)
    ),
    iso_bound(From, 0, Earliest),
    iso_bound(To, -1, Latest),
    once(placing(Ties, From, To, Placing)),
    ( Placing == unplaced, sub_term(at(floating, _), Ties) -> Floating = true ; Floating = false ).

% "On Friday at 5" is shown once.
says_less(_, near(_)).
says_less(Ties, within(at(Wide, _))) :-
    member(within(at(Narrow, _)), Ties),
    Narrow \== Wide,
    surely_within(Narrow, Wide).

%!  ends_before_it_begins(+Ties) is semidet.
ends_before_it_begins(Ties) :-
    bound(lower, Ties, From),
    bound(upper, Ties, To),
    From \== null,
    To \== null,
    To =< From.

placing(_, null, null, unplaced).
placing(Ties, _, _, period) :-
    member(Tie, Ties),
    functor(Tie, Kind, _),
    memberchk(Kind, [begins, ends, since, throughout]).
placing(Ties, _, _, dated) :-
    member(within(at(interval(calendar, _, _, Grain), _)), Ties),
    \+ finer_grain(year, Grain).
placing(_, _, _, range).

%!  bound(+Side, +Ties, -Second) is det.
%   The `lower` or `upper` bound that the resolved Ties set, or null.
bound(Side, Ties, Bound) :-
    findall(Second, ( member(Tie, Ties), tie_bound(Side, Tie, Second) ), Seconds),
    (   Seconds == []
    ->  Bound = null
    ;   Side == lower
    ->  max_list(Seconds, Bound)
    ;   min_list(Seconds, Bound)
    ).

tie_bound(Side, either(Choices), Second) :-
    !,
    maplist(bound(Side), Choices, Seconds),
    \+ memberchk(null, Seconds),
    (   Side == lower -> min_list(Seconds, Second) ; max_list(Seconds, Second) ).
tie_bound(Side, Tie, Second) :-
    bounding_edge(Side, Tie, at(Value, _), Edge),
    (   Value = vague(_, interval(calendar, Start, End, _))
    ->  ( Side == lower -> Second = Start ; Second = End )
    ;   Value = interval(calendar, Start, End, _),
        ( Edge == start -> Second = Start ; Second = End )
    ).

bounding_edge(lower, within(Time),     Time, start).
bounding_edge(lower, throughout(Time), Time, start).
bounding_edge(lower, between(Time, _), Time, start).
bounding_edge(lower, begins(Time),     Time, start).
bounding_edge(lower, since(Time),      Time, start).
bounding_edge(lower, not_before(Time), Time, start).
bounding_edge(lower, after(Time),      Time, end).
bounding_edge(lower, near(Time),       Time, start).
bounding_edge(upper, near(Time),       Time, end).
bounding_edge(upper, within(Time),     Time, end).
bounding_edge(upper, throughout(Time), Time, end).
bounding_edge(upper, between(_, Time), Time, end).
bounding_edge(upper, ends(Time),       Time, end).
bounding_edge(upper, by(Time),         Time, end).
bounding_edge(upper, before(Time),     Time, start).

% An upper bound is shown as its last day or minute.
iso_bound(null, _, null) :- !.
iso_bound(Second, Step, Text) :-
    Moment is Second+Step,
    Day is Moment div 86400,
    date_day(date(Year, Month, DayOfMonth), Day),
    (   Year < 0 -> Sign = "-" ; Sign = "" ),
    Digits is abs(Year),
    format(string(Date), "~w~|~`0t~d~4+-~|~`0t~d~2+-~|~`0t~d~2+",
           [Sign, Digits, Month, DayOfMonth]),
    (   Second mod 86400 =:= 0
    ->  Text = Date
    ;   Hour is Moment mod 86400 // 3600,
        Minute is Moment mod 3600 // 60,
        format(string(Text), "~wT~|~`0t~d~2+:~|~`0t~d~2+", [Date, Hour, Minute])
    ).
