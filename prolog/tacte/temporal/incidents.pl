:- module(tacte_incidents, []).

/** <module> A number that counts one incident, and not a period

Forty drivers hired in March need not be all those of the year. But a storm that killed 42 people
on 3 May killed 42 people in May, as the time only says when it happened.
*/

:- use_module(entailment).
:- use_module(relations).
:- use_module('../reader/ties/ties').
:- use_module('../reader/ties/words').
:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../reasoning/denials').
:- use_module('../reasoning/monotonicity').
:- use_module('../../../ontology/occasions').
:- use_module('../reader/phrases').
:- use_module('../reasoning/support').
:- use_module('../text').
:- use_module('../theories/time/values').

tacte_support:follows(Text, Statement) :-
    dated(Statement),
    positive_frame(Statement, Frame),
    arg(4, Frame, Roles),
    clause_direction(up, Roles, counted),
    \+ filler(Statement, any(_)),
    \+ stressed_count(Roles),
    candidate(Text, Frame, up, TextFrame),
    TextFrame = frame(Event, _, _, _),
    sole_time(Event, _),
    single_incident(TextFrame, Statement),
    gives(TextFrame, Frame, [untimed(Statement)]),
    times_follow(Event, Statement, up),
    assume(one_incident_counted(Event)).

tacte_proof:phrasing(one_incident_counted(Event),
                     ["the number is that of the one incident in ", statement(Event)]).

% One event did it: "the storm killed", "died in the crash".
single_incident(frame(_, _, _, Roles), _) :-
    member(Label-all([Cause]), Roles),
    memberchk(Label, [subject, prep(in)]),
    tag(Cause, 'NN'), dep(Cause, det, _),
    event_word(Cause),
    \+ ( lemma(Cause, Noun), drawn_out(Noun) ),
    !.
% One thing had its price: "sold the mill for $2 million".
single_incident(frame(_, _, Predicate, Roles), _) :-
    memberchk(Predicate, [buy, purchase, acquire, sell, auction, fine]),
    forall(counted_word(Roles, Word, _), \+ counts_things(Word)),
    member(Label-all([Thing]), Roles), memberchk(Label, [object, subject, recipient]),
    ( Label == subject -> \+ memberchk(object-_, Roles) ; true ),
    referential(Thing), \+ tag(Thing, 'NNS'),
    !.
% A few were involved, on one day, in what is not counted by the year.
single_incident(frame(Event, _, Predicate, Roles), Statement) :-
    once(( one_off(Predicate) ; milestone(Predicate) ; seldom_repeats(Predicate)
         ; memberchk(Predicate, [die, kill, injure, wound]), within_one(Statement, month) )),
    within_one(Event, day),
    forall(counted_word(Roles, _, Amount), ( Amount = amount(plain, Number, _), Number =< 12 )).

within_one(Event, Unit) :-
    sole_time(Event, Time),
    reference_value(Time, Value),
    nominal_interval(Value, interval(_, _, _, Grain)),
    \+ finer_grain(Unit, Grain),
    !.

% "Exactly ten", "just two"
stressed_count(Roles) :-
    member(_-Filler, Roles), filler_member(Filler, Word),
    quantity_of(Word, quantity(_, _, _, First-_)),
    lower(First, Form),
    memberchk(Form, [exactly, precisely, just, only]).

drawn_out(Noun) :-
    memberchk(Noun, [war, conflict, epidemic, pandemic, plague, famine, drought, campaign, program,
                     programme, project, scheme, industry, business, service, trade]).

counted_word(Roles, Word, Amount) :-
    member(_-Filler, Roles),
    filler_member(Filler, Word),
    quantity_of(Word, quantity(Amount, _, _, _)).

counts_things(Word) :-
    quantity_of(Word, quantity(_, count, _, _)).
