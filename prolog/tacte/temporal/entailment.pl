:- module(tacte_time_entailment,
          [ times_follow/3,
            times_clash/2,
            happens_before/2,
            ties_support/3,
            ties_refute/3,
            same_complements/2,
            time_rule/3,
            time_clash/3
          ]).

/** <module> What follows from an event's time, and what clashes with it

The first paper's Table 1, refined by how each time is tied to its event.
*/

:- use_module('../reader/ties/coordination').
:- use_module(exceptions).
:- use_module(known_times).
:- use_module(relations).
:- use_module('../reader/ties/ties').
:- use_module('../../../ontology/time_words').
:- use_module('../reader/ties/words').
:- use_module('../reader/factuality/factuality').
:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/time/mentions').

:- editable time_rule/3, time_clash/3.
:- inlined times_follow/3, times_clash/2, happens_before/2, ties_support/3, ties_refute/3,
           occasion_follows/4, ties_follow/4, tie_follows/4, meant/4, sole_known/4,
           same_tie/2, ties_clash/4.

%!  time_rule(?TextTie, ?HypothesisTie, ?Relation) is nondet.
%   The hypothesis's tie follows when the text's time has Relation to the hypothesis's time. In an
%   order of edges, such as `end =< start`, the text's edge is on the left. What lasts is `ongoing`
%   at some moment of the time when it begins.
time_rule(within,     within,     included).
time_rule(within,     before,     end =< start).
time_rule(within,     after,      start >= end).
time_rule(within,     by,         end =< end).
time_rule(before,     before,     start =< start).
time_rule(before,     by,         start =< end).
time_rule(by,         before,     end =< start).
time_rule(by,         by,         end =< end).
time_rule(after,      after,      end >= end).
time_rule(throughout, throughout, includes).
time_rule(throughout, within,     overlaps).
time_rule(ongoing,    within,     included).
time_rule(ongoing,    before,     end =< start).
time_rule(ongoing,    after,      start >= end).
time_rule(begins,     begins,     included).
time_rule(begins,     after,      start >= end).
time_rule(since,      since,      included).
time_rule(ends,       ends,       included).
time_rule(ends,       before,     end =< start).
time_rule(lasts,      lasts,      as_long).
time_rule(recurs,     recurs,     as_often).
time_rule(recurs,     recurs,     more_often).

%!  time_clash(?Tie, ?OtherTie, ?Relation) is nondet.
%   One occurrence cannot have both ties when the first time has Relation to the second.
time_clash(within, within, apart).
time_clash(within, before, start >= start).
time_clash(within, after,  end =< end).
time_clash(within, by,     start >= end).
time_clash(before, after,  start < end).
time_clash(by,     after,  end =< end).
time_clash(begins, begins, apart).
time_clash(begins, within, start >= end).
time_clash(begins, before, start >= start).
time_clash(begins, ends,   start >= end).
time_clash(ends,   ends,   apart).
time_clash(ends,   within, end =< start).
time_clash(ends,   after,  end =< end).
time_clash(lasts,  lasts,  unlike_length).

%!  times_follow(+TextEvent, +HypothesisEvent, +Direction) is semidet.
%   With `up`, each time of the hypothesis follows from those of the text. With `down`, as under
%   negation, the text's follow from the hypothesis's. With `neither`, both.
times_follow(Event, Claimed, up) :-
    ( record_since(Event) -> record_since(Claimed) ; true ),
    stated_occasions(Claimed, Claims),
    for_each(member(Claim, Claims), occasion_follows(up, Event, Claimed, Claim)).
times_follow(Event, Claimed, down) :-
    (   stated_occasions(Event, [])
    ->  true
    ;   stated_occasions(Claimed, Claims),
        Claims \== [],
        for_each(member(Claim, Claims), occasion_follows(down, Event, Claimed, Claim))
    ).
times_follow(Event, Claimed, neither) :-
    times_follow(Event, Claimed, up),
    \+ \+ times_follow(Event, Claimed, down).

% "The worst flood since 1953" was not in 1953, and is not the worst of all.
record_since(Event) :-
    stated_occasions(Event, [occasion(_, Ties)]),
    memberchk(since(Time)-_, Ties),
    \+ ( dep(Event, cop, Copula), lower(Copula, been) ),
    time_mention(Time, First, _),
    sentence_lemma(Event, Word, Lemma), Word < First,
    ( Lemma == first ; Lemma == only ; tag(Word, 'JJS') ; tag(Word, 'RBS') ),
    !.

occasion_follows(up, Event, Claimed, occasion(Wanted, Claims)) :-
    known_occasions(Event, Occasions),
    member(occasion(Guard, Ties), Occasions),
    guard_allows(Guard, Claimed-Wanted),
    ties_follow(Event, Ties, Claimed, Claims).
occasion_follows(down, Event, Claimed, occasion(Wanted, Claims)) :-
    stated_occasions(Event, Occasions),
    member(occasion(Guard, Ties), Occasions),
    guard_allows(Guard, Claimed-Wanted),
    ties_follow(Claimed, Claims, Event, Ties).

%!  ties_support(+Event, +Ties, +HypothesisEvent) is semidet.
%   Ties, gathered for Event, give every time of the hypothesis.
ties_support(Event, Ties, Claimed) :-
    stated_occasions(Claimed, Claims),
    for_each(member(occasion(_, Claim), Claims), ties_follow(Event, Ties, Claimed, Claim)).

ties_follow(Event, Ties, Claimed, [begins(Start)-direct, ends(End)-direct]) :-
    pos(Claimed, verb), lasting(Claimed, _),
    known(Event, Ties, throughout, Period),
    Period = gap(From, To),
    \+ ( same_time(From, Start), same_time(To, End) ),
    \+ excepted(throughout, Event, Ties, Period, cover(Start, End)),
    ( same_time(From, Start) -> true ; times_related(includes, Period, Start) ),
    ( same_time(To, End) -> true ; times_related(includes, Period, End) ),
    assume(part_of_period(Claimed)).
ties_follow(Event, Ties, Claimed, Claims) :-
    \+ ( member(Claim-_, Claims), overstated(Claim, Event, Claimed) ),
    for_each(member(Claim, Claims), tie_follows(Event, Ties, Claimed, Claim)).

tacte_proof:phrasing(part_of_period(Event),
                     ["the hypothesis gives only a part of the time of ", word(Event)]).

% "Every day except Sunday" is not every day, and two years of work in Oslo are not "less than three
% years of work".
overstated(Claim, Event, Claimed) :-
    memberchk(Claim, [recurs(_), throughout(_)]),
    has_exception(Event),
    \+ has_exception(Claimed).
overstated(recurs(_), Event, Claimed) :-
    limited_recurrence(Event, Limit),
    \+ limited_recurrence(Claimed, Limit).
overstated(lasts(Length), Event, Claimed) :-
    (   sure_time_value(Length, duration(_, _, Bound)),
        memberchk(Bound, [less_than, at_most])
    ->  true
    ;   lemma(Claimed, live),           % by itself, it means a whole life
        \+ complement(Claimed, _)
    ),
    \+ same_complements(Event, Claimed).

%!  same_complements(+TextEvent, +HypothesisEvent) is semidet.
%   The hypothesis keeps the object and the places of the text's event, and so measures no more.
same_complements(Event, Claimed) :-
    forall(( complement(Event, Word), lemma(Word, Lemma) ), sentence_lemma(Claimed, _, Lemma)).

tie_follows(_, Ties, _, Claim-Route) :-
    member(Tie-Own, Ties),
    ( Own == direct ; functor(Own, Name, _), functor(Route, Name, _) ),
    same_tie(Tie, Claim),
    !.
tie_follows(Event, Ties, Claimed, Claim) :-
    selectchk(either(Choices)-Route, Ties, Others),
    !,
    for_each(( member(Choice, Choices), routed(Choice, Route, Others, Chosen) ),
             tie_follows(Event, Chosen, Claimed, Claim)).
tie_follows(Event, Ties, Claimed, either(Choices)-Route) :-
    !,
    member(Choice, Choices),
    routed(Choice, Route, [], Claims),
    ties_follow(Event, Ties, Claimed, Claims).
% A phrase in doubt on both sides is read alike on both.
tie_follows(Event, Ties, Claimed, Claim-doubtful) :-
    !,
    findall(Tie-Route,
            ( member(Tie-Own, Ties), ( Own == doubtful -> Route = direct ; Route = Own ) ),
            Read),
    tie_follows(Event, Read, Claimed, Claim-direct).
tie_follows(Event, Ties, Claimed, Claim-_) :-
    meant(Claimed, Claim, Wanted, Time),
    known(Event, Ties, Kind, Known),
    applicable_rule(Kind, Wanted, Relation),
    \+ ( memberchk(by, [Kind, Wanted]), bound_to_its_date(Event) ),
    ( Relation == more_often -> at_least_once_in(Time) ; true ),
    \+ excepted(Kind, Event, Ties, Known, Time),
    \+ ( Kind-Wanted == within-within, ranked_in_its_time(Claimed),
         \+ times_related(included, Time, Known) ),
    times_related(Relation, Known, Time).

% What was done by 2008 was done by 2009, but a state, a level or a deadline may have changed.
bound_to_its_date(Event) :-
    (   lasting(Event, _)
    ;   lemma(Event, have)
    ;   dep(Event, _, Word), quantity_of(Word, _)
    ;   \+ ( factuality(Event, _, Mode),
             ( memberchk(Mode, [fact, future]) ; Mode = attributed(_, fact) ) )
    ;   dep(Event, xcomp, _), \+ phase(Event, _), \+ ( lemma(Event, Verb), same_time_verb(Verb) )
    ),
    !.

% What happens daily happens "every week", but is not "weekly".
at_least_once_in(Time) :-
    integer(Time),
    time_mention(Time, First, _),
    lower(First, Form),
    memberchk(Form, [every, each]).

% The best of one year need not be the best of its decade.
ranked_in_its_time(Event) :-
    (   dep(Event, cop, Copula), between(Copula, Event, Word),
        tag(Word, Tag), memberchk(Tag, ['JJS', 'RBS'])
    ;   dep(Event, _, Noun), ( Word = Noun ; dep(Noun, amod, Word) ), Word > Event,
        lower(Word, Form), memberchk(Form, [most, fewest, least, best, worst, fastest]),
        ( Word == Noun ; Before is Word-1, lower(Before, the) )
    ),
    !.

% A table's row says less than the comparison that it calls for, so it is no step of the proof.
applicable_rule(Kind, Wanted, Relation) :- time_rule(Kind, Wanted, Relation).

routed(Choice, Route, Others, Ties) :-
    findall(Tie-Route, member(Tie, Choice), Ties, Others).

same_tie(either(Choices), either(Others)) :-
    !,
    maplist(maplist(same_tie), Choices, Others).
same_tie(between(From, To), between(Start, End)) :-
    !,
    same_time(From, Start),
    same_time(To, End).
same_tie(Tie, Other) :-
    Tie =.. [Kind, Time],
    Other =.. [Kind, OtherTime],
    same_time(Time, OtherTime).

% What a tie asks for. "Did not win until 1990" denies any win before then.
meant(_, between(From, To), within, cover(From, To)) :- !.
meant(_, by(ago(Time)), before, ago(Time)) :- !.
meant(Event, Tie, Kind, Time) :-
    Tie =.. [Written, Time],
    (   denied_window(Written, Window),
        denied(Event)
    ->  Kind = Window
    ;   Kind = Written
    ).

denied_window(ends,  before).
denied_window(since, after).

%!  times_clash(+TextEvent, +HypothesisEvent) is semidet.
%   One occurrence cannot have the times of both. Neither may have several occasions, and a time
%   that an event has only by assumption does not count.
times_clash(Event, Claimed) :-
    stated_occasions(Claimed, [occasion(all, _)]),
    known_occasions(Event, Occasions),
    include(serves(Claimed), Occasions, [occasion(_, Ties)]),
    ties_refute(Event, Ties, Claimed).

serves(Claimed, occasion(Guard, _)) :- guard_allows(Guard, Claimed-all).

%!  ties_refute(+Event, +Ties, +HypothesisEvent) is semidet.
%   Ties, gathered for Event, rule out the time of the hypothesis.
ties_refute(Event, Ties, Claimed) :-
    stated_occasions(Claimed, [occasion(all, Claims)]),
    include(sure_tie, Ties, Sure),
    \+ ( member(Tie-_, Sure), arg(1, Tie, Time), has_second_reading(Time) ),
    include(sure_tie, Claims, SureClaims),
    once(ties_clash(Event, Sure, Claimed, SureClaims)).

ties_clash(Event, Ties, Claimed, Claims) :-
    selectchk(either(Choices)-Route, Ties, Others),
    !,
    for_each(( member(Choice, Choices), routed(Choice, Route, Others, Chosen) ),
             ties_clash(Event, Chosen, Claimed, Claims)).
ties_clash(Event, Ties, Claimed, Claims) :-
    memberchk(either(_)-_, Claims),
    !,
    ties_clash(Claimed, Claims, Event, Ties).
ties_clash(Event, Ties, Claimed, Claims) :-
    known(Event, Ties, Kind, Time),
    known(Claimed, Claims, OtherKind, Other),
    \+ ( point_tie(Kind), point_tie(OtherKind), ( lasting(Event, _) ; lasting(Claimed, _) ) ),
    (   clash_rule(Kind, OtherKind, Relation),
        times_surely_related(Relation, Time, Other)
    ;   Kind \== OtherKind,
        clash_rule(OtherKind, Kind, Relation),
        times_surely_related(Relation, Other, Time)
    ).

clash_rule(Kind, Other, Relation) :- time_clash(Kind, Other, Relation).

% "25 October (7 November in the new calendar)"
has_second_reading(Time) :-
    integer(Time),
    time_mention(Time, _, Last),
    Open is Last+1, form(Open, '('),
    between(1, 4, Step), Inside is Open+Step, time_at(Inside, _),
    !.

sure_tie(_-Route) :- sure_route(Route).

%!  happens_before(+Event, +Other) is semidet.
%   The times of the two events, each on its one occasion, put Event wholly before Other.
happens_before(Event, Other) :-
    sole_known(Event, [within-end, ends-end, by-end, before-start], Edge, Time),
    sole_known(Other, [within-start, begins-start, after-end], OtherEdge, OtherTime),
    times_related(Edge =< OtherEdge, Time, OtherTime),
    !.

sole_known(Event, Edges, Edge, Time) :-
    known_occasions(Event, [occasion(all, Ties)]),
    known(Event, Ties, Kind, Time),
    memberchk(Kind-Edge, Edges).
