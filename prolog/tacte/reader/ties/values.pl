:- module(tacte_tie_values, [reference_value/2, sure_value/2]).

/** <module> The value of the time in a tie

A tie refers to a time as a mention, or as one of these.

| from_now(Mention) | a duration after the reference time |
| cover(From, To)   | from the start of From to the end of To |
| moved(Time, Side, Length) | the duration Length `before` or `after` Time |
| ago(Mention)      | the latest time that "more than 50 years ago" allows |
| each(Mention)     | every such weekday: the "Thursday" of "every Monday and Thursday" |
*/

:- use_module('../../proof').
:- use_module('../../text').
:- use_module('../../theories/time/network').
:- use_module('../../theories/time/relations').
:- use_module('../../theories/time/values').
:- use_module('../time/anchoring', [likely_value/2]).
:- use_module('../time/expressions').
:- use_module('../time/mentions').
:- use_module('../time/placing', [placed/4]).

:- inlined reference_value/2, read_as/3.

%!  reference_value(+Time, -Value) is semidet.
%   Value is one of time/values.pl, or ahead(Duration, Now).
reference_value(Time, Value) :-
    read_as(likely, Time, Value).

read_as(Reading, Time, Value) :-
    integer(Time),
    (   Reading == sure
    ->  sure_time_value(Time, Plain)
    ;   time_value(Time, Plain)
    ),
    \+ ( Plain == unresolved, on_its_cycle(Time, _) ),
    zoned_value(Time, Plain, Value).
read_as(_, Time, Value) :-
    integer(Time), on_its_cycle(Time, Plain),
    \+ ( time_value(Time, Known), Known \== unresolved ),
    zoned_value(Time, Plain, Value).
read_as(_, from_now(Time), ahead(Duration, Now)) :-
    time_value(Time, Duration),
    time_mention(Time, First, Last),
    document_of(First, Doc),
    speech_time(Doc, Now),
    assume(counted_from_now(First, Last)).
read_as(Reading, cover(From, To), Value) :-
    read_as(Reading, From, Opening),
    read_as(Reading, To, Closing),
    covering(Opening, Closing, Value).
read_as(Reading, moved(Time, Side, Length), Value) :-
    read_as(Reading, Time, From),
    sure_time_value(Length, Duration),
    moved(Reading, From, Side, Duration, Value).
read_as(_, ago(Time), Value) :-
    likely_value(Time, Value),
    Value = interval(_, _, _, _).
read_as(_, each(Time), recurrence(1, week, Day, 1)) :-
    time_term(Time, bare(weekday(Weekday))),
    weekday_value(Weekday, Day).

% When the week is not known, "that Thursday" is Thursday. When the day is not, "6 a.m. the next
% morning" is 30 hours into it.
on_its_cycle(Time, Value) :-
    time_term(Time, Term),
    (   Term = in(Clock, Day), Clock = clock(_, _, _),
        ( Day = step(1, day, previous) ; Day = in(_, step(1, day, previous)) )
    ->  placed(any(Clock), none, none, Bare), shifted_value(Bare, 1, day, Value)
    ;   mapsubterms(any_such, Term, Bare), Bare \== Term, once(placed(Bare, none, none, Value))
    ).

any_such(in(Slot, step(0, _, previous)), any(Slot)) :- Slot \= part_of_day(_).
any_such(step_slot(0, weekday(Day), previous), any(weekday(Day))).
any_such(in(Clock, in(part_of_day(_), step(0, _, previous))), any(Clock)).

%!  sure_value(+Time, -Value) is semidet.
%   The same, with no guess at the year of "in December". A clash needs this.
sure_value(Time, Value) :-
    once(read_as(sure, Time, Value)).

tacte_proof:phrasing(counted_from_now(First, Last), [span(First, Last), " counts from now"]).
