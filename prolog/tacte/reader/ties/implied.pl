:- module(tacte_implied_times, [time_condition/3]).

/** <module> What a sentence implies about time, and does not claim apart */

:- use_module('../../../../ontology/age_words').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../../meaning').
:- use_module('../../options').
:- use_module('../../proof').
:- use_module('../../text').
:- use_module('../../theories/time/relations').
:- use_module('../factuality/factuality').
:- use_module('../factuality/negation', [negator/2]).
:- use_module('../nodes').
:- use_module('../time/expressions').
:- use_module('../time/mentions').
:- use_module(ages).
:- use_module(gapping).
:- use_module(ties).
:- use_module(words).

%!  time_condition(+Word, -Mode, -Condition) is nondet.
%   The words at Word imply Condition, in this Mode of factuality.
time_condition(Word, Mode,
               n(age(Word), event(be_aged), [given|Marks], [subject-Person, time-Time], [])) :-
    passing_age(Word, First-Last, Age),
    existence(Word, Mode),
    phrase_node(Word, Person),
    numlist(First, Last, Words),
    Time = n(t(First), time(age, Age), [], [], Words),
    (   \+ ( lower(First, Form), age_today(Form) ), clause_of(Word, Clause),
        statement_nodes(Clause, [Statement])
    ->  (   \+ told_of_then(Statement) -> Marks = [tense(none), during(e(Clause))]
        ;   may_be_today(First-Last, Statement) -> Marks = [tense(past)]
        ;   Marks = [tense(past), during(e(Clause))]
        )
    ;   Marks = [tense(none)]
    ).
% "The three-week trial"
time_condition(Word, Mode, n(length(Word), event(last), [tense(none), given], Parts, [])) :-
    pos(Word, noun), dep(Word, compound, Unit), Hyphen is Unit-1, form(Hyphen, -),
    \+ time_word(Unit),
    time_expression(Time, First, Unit, _, _),
    sure_time_value(Time, Length), Length = duration(_, _, _),
    existence(Word, Mode), phrase_node(Word, Thing), numlist(First, Unit, Words),
    Parts = [subject-Thing, time-n(t(First), time(lasts, Length), [], [], Words)].
time_condition(Word, Mode, Statement) :-
    pos(Word, verb), gapped_statement(Word, Statement), factuality(Word, pos, Mode).
% "Did not open until 1932", "until the road was built"
time_condition(Word, Mode, under(said(Grounds), [Done])) :-
    pos(Word, verb), once(negator(Word, _)), statement_nodes(Word, [Statement]),
    parts(Statement, Parts), select(Until, Parts, Others), at_last(Until, Then),
    \+ ( member(time-Time, Others), \+ marked(Time, inferred) ),
    \+ marked(Statement, lasting(_)), marked(Statement, tense(past)),
    factuality(Word, neg, Mode),
    exclude([_-Aside]>>( marked(Aside, trailing) ; marked(Aside, inferred) ), Others, Kept),
    forall(member(_-Filler, Kept), ( global(Filler) ; marked(Filler, bare) )),
    with_parts(Statement, [Then|Kept], Dated), without_mark(overtaken, Dated, Done),
    with_options([strict(false)], prove(assume(happened_then(Word)), Grounds)).

at_last(time-Until, time-Then) :-
    head(Until, time(ends, Value)), with_head(Until, time(within, Value), Then).
at_last(Until-Anchor, After-Anchor) :-
    Until =.. [Sort, Written], once(ordering_word(Word, after)),
    ( atomic_list_concat([Marker, Word], '_', Written) -> true ; Marker = Written ),
    time_preposition([Marker], date, ends), \+ head(Anchor, time(_, _)), After =.. [Sort, Word].

tacte_proof:phrasing(happened_then(Word),
                     [word(Word), " did happen at the time until which it had not"]).

clause_of(Word, Clause) :-
    dep(Head, _, Word),
    (   predicate_word(Head) -> Clause = Head ; clause_of(Head, Clause) ).

% An age beside a year or a death is the age at that time, and need not be the present one.
told_of_then(Statement) :-
    (   part(Statement, time, n(Tie, time(_, Value), _, _, _)), frame_of(Value, Frame),
        (   Frame == calendar
        ->  \+ ( compound(Tie), arg(1, Tie, Time), time_term(Time, Term), close_to_now(Term) )
        ;   Frame = speech(Unit), Unit \== day
        )
    ;   head(Statement, event(Verb)), life_phase(Verb, _, _)
    ),
    !.

% "Ada, 54, joined the firm in 1990" may give her age today, but "In 1990 Ada, 24, joined" does not.
may_be_today(First-Last, Statement) :-
    First == Last, head(Statement, event(Verb)), \+ life_phase(Verb, _, _),
    part(Statement, time, n(_, _, _, _, [Time|_])), Time > Last,
    !.

close_to_now(bare(_)).
close_to_now(shift(_, length([_-day], _), speech)).
