:- module(tacte_implied_times, [time_condition/3]).

/** <module> What a sentence implies about time, and does not claim apart */

:- use_module('../../../../ontology/courses').
:- use_module('../../meaning').
:- use_module('../../options').
:- use_module('../../proof').
:- use_module('../../text').
:- use_module('../../theories/time/relations').
:- use_module('../factuality/factuality').
:- use_module('../nodes').
:- use_module('../time/expressions').
:- use_module(ages).
:- use_module(words).

%!  time_condition(+Word, -Mode, -Condition) is nondet.
%   The words at Word imply Condition, in this Mode of factuality.
time_condition(Word, Mode, n(age(Word), event(be_aged), [given|Marks], [subject-Person, time-Time], [])) :-
    passing_age(Word, First-Last, Age),
    existence(Word, Mode),
    phrase_node(Word, Person),
    numlist(First, Last, Words),
    Time = n(t(First), time(age, Age), [], [], Words),
    (   clause_of(Word, Clause), statement_nodes(Clause, [Statement])
    ->  ( told_of_then(Statement) -> Tense = past ; Tense = none ),
        Marks = [tense(Tense), during(e(Clause))]
    ;   Marks = [tense(none)]
    ).
% "Did not open until 1932"
time_condition(Word, fact, under(said(Grounds), [Done])) :-
    pos(Word, verb), statement_nodes(Word, [Statement]),
    parts(Statement, Parts), selectchk(time-Until, Parts, Others), head(Until, time(ends, Value)),
    \+ memberchk(time-_, Others), \+ marked(Statement, lasting(_)), marked(Statement, tense(past)),
    factuality(Word, neg, fact),
    forall(member(_-Filler, Others), global(Filler)),
    with_head(Until, time(within, Value), Then),
    with_parts(Statement, [time-Then|Others], Dated), without_mark(overtaken, Dated, Done),
    with_options([strict(false)], prove(assume(happened_then(Word)), Grounds)).

tacte_proof:phrasing(happened_then(Word), [word(Word), " did happen at the time until which it had not"]).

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

close_to_now(bare(_)).
close_to_now(shift(_, length([_-day], _), speech)).
