:- module(tacte_time_limits, [limit_set/2, notice_in/2, comes_under/3, starts_the_clock/4]).

/** <module> The deadlines that a text sets

A duty is duty(Deed, Limit). Deed is the statement of what is to be done, or thing(Node) for what is
to be handed in or paid. Limit is date(Tie, Time), with a node for Time, or gap(Side, Duration,
Anchor), where Anchor is a node or `none`.
*/

:- use_module('../../meaning').
:- use_module('../../theories/identity').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/deadlines').
:- use_module('../../../../ontology/event_names').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module(courses).
:- use_module(retellings).

%!  limit_set(+Fact, -Duty) is nondet.
%   Fact sets a deadline.
limit_set(under(Operator, Box), Duty) :-
    ( Operator = modal(Modal) -> deadline_modal(Modal) ; Operator == unasserted(obliged) ),
    deed_in(Box, Deed),
    once(( notice_in(Deed, Duty) ; limit_in(Deed, Limit), Duty = duty(Deed, Limit) )),
    \+ ( Operator = modal(Modal), permitting_class(Modal), has_exact_gap(Deed) ).
limit_set(Fact, Duty) :-
    statement(Fact), word_of(Fact, Verb),
    once(stated_limit(Verb, Fact, Duty)).
limit_set(under(mentioned, [thing(Length)]), duty(Deed, gap(after, Duration, none))) :-
    head(Length, time(named, Duration)), part(Length, other(nsubj), _), deed_of(Length, Deed).

deed_in(Box, Deed) :-
    member(Condition, Box),
    (   Condition = if(_, Then) -> deed_in(Then, Deed)
    ;   Condition = under(modal(_), Inner) -> deed_in(Inner, Deed)
    ;   statement(Condition), Deed = Condition
    ).

deed_of(Host, Deed) :-
    part(Host, Label, n(_, clause(Box), _, _, _)),
    memberchk(Label, [complement, clause, clause(to), clause(none)]),
    deed_in(Box, Deed).

% "Is required to pay by", "was scheduled to open on"
stated_limit(Verb, Fact, Duty) :-
    (   requiring_verb(Verb) -> Host = Fact
    ;   Verb == be -> part(Fact, kind, Host), word_of(Host, Word), planning_word(Word)
    ;   planning_word(Verb), marked(Fact, passive), Host = Fact
    ),
    deed_of(Host, Deed),
    (   notice_in(Deed, Duty)
    ;   ( limit_in(Deed, Limit) ; \+ requiring_verb(Verb), date_in(Deed, Limit) ),
        Duty = duty(Deed, Limit)
    ).
% "Has 30 days to appeal", "had until 15 May to hand it in"
stated_limit(Verb, Fact, duty(Deed, Limit)) :-
    allowing_verb(Verb), part(Fact, Label, Time), ( Label == object ; Label == time ),
    ( Host = Fact ; node_in(Time, Host) ), deed_of(Host, Written),
    done_by(Fact, Written, Deed),
    (   head(Time, time(ends, _)) -> Limit = date(by, Time)
    ;   head(Time, time(_, Duration)), Duration = duration(_, _, exact),
        counted_from([Time, Fact, Deed], Anchor), Limit = gap(after, Duration, Anchor)
    ).
% "Is due on", "falls due two days after", "the deadline for bids was", "entries closed on"
stated_limit(Verb, Fact, duty(Deed, Limit)) :-
    part(Fact, subject, Subject), word_of(Subject, Noun),
    (   deadline_noun(Noun), ( Verb == be ; Verb == occur ; expiring_verb(Verb) )
    ->  (   deed_of(Subject, Deed) -> true
        ;   part(Subject, Label, Thing), ( Label = prep(_) ; Label == mod ), head(Thing, kind(_))
        ->  Deed = thing(Thing)
        ;   Deed = thing(n(slot, anything, [], [], []))
        )
    ;   entry_noun(Noun), expiring_verb(Verb)
    ->  Deed = thing(Subject)
    ;   is_due(Fact), Deed = thing(Subject)
    ),
    ( limit_in(Fact, Limit) ; date_in(Fact, Limit) ).
% "The lease requires 60 days' notice", "can be ended on 30 days' notice"
stated_limit(_, Fact, Duty) :-
    marked(Fact, tense(present)), notice_in(Fact, Duty).
% "The warranty covers faults reported within twelve months of delivery"
stated_limit(_, Fact, duty(Fact, Limit)) :-
    (   marked(Fact, tense(future)) -> true
    ;   ( marked(Fact, tense(present)) ; marked(Fact, tense(none)), marked(Fact, passive) ),
        bearer(Fact, Things), \+ global(Things)
    ),
    limit_in(Fact, Limit), Limit = gap(after, _, _),
    \+ has_exact_gap(Fact).

has_exact_gap(Statement) :-
    part(Statement, time, n(_, time(gap(_), duration(_, _, exact)), _, _, _)).

% Who has the time is the one to do it.
done_by(Fact, Written, Deed) :-
    (   part(Fact, subject, Party), \+ marked(Fact, passive)
    ->  parts(Written, Parts), delete(Parts, subject-_, Others),
        with_parts(Written, [subject-Party|Others], Deed)
    ;   Deed = Written
    ).

is_due(Fact) :-
    (   part(Fact, Label, Due), Label \== subject, word_of(Due, Word), \+ part(Due, clause, _)
    ;   part(Fact, prep(Marker), _), atomic_list_concat([Word, _], '_', Marker)
    ),
    due_word(Word, _),
    !.

%!  notice_in(+Statement, -Duty) is nondet.
%   Statement tells of notice of some length.
notice_in(Statement, duty(thing(Notice), gap(before, duration(Amount, Unit, exact), Anchor))) :-
    node_in(Statement, Notice), head(Notice, kind(Noun)), notice_noun(Noun),
    part(Notice, _, n(_, time(_, duration(Amount, Unit, Bound)), _, _, _)),
    memberchk(Bound, [exact, at_least]),
    (   member(Host, [Statement, Notice]), part(Host, Label, Anchor),
        ( Label = clause(Marker) ; Label = prep(Marker) ), ordering_word(Marker, before)
    ->  true
    ;   part(Statement, object, Notice) -> Anchor = none
    ;   Anchor = Statement
    ).

% "Within 30 days of", "no later than ten days after", "at least a week before"
limit_in(Statement, gap(Side, duration(Amount, Unit, exact), Anchor)) :-
    host_in(Statement, Host), part(Host, Label, Length),
    head(Length, time(Tie, duration(Amount, Unit, Bound))),
    (   Tie = gap(Side)
    ->  ( Side == before -> memberchk(Bound, [exact, at_least])
        ; memberchk(Bound, [exact, at_most]) ),
        \+ ( Side == after, node_in(Statement, Word), word_of(Word, Adverb), waiting_word(Adverb) ),
        unmodified(Length),
        once(( host_in(Statement, Holder), order_part(Holder, _-Anchor, Side-_, _) ))
    ;   memberchk(Bound, [exact, at_most]), Side = after,
        (   Label = prep(Marker) -> time_preposition([Marker], duration, ahead(by))
        ;   Tie == named, order_part(Length, _, after-_, _)
        ),
        \+ order_part(Host, _, before-_, _),
        counted_from([Length, Host], Anchor)
    ).
limit_in(Statement, date(Tie, Time)) :-
    host_in(Statement, Host), part(Host, time, Time), head(Time, time(Tie, _)),
    memberchk(Tie, [by, before]), \+ marked(Time, inferred).

date_in(Statement, date(within, Time)) :-
    host_in(Statement, Host), part(Host, Label, Time), \+ marked(Time, inferred),
    head(Time, time(Tie, Value)), Value \= duration(_, _, _),
    ( Label-Tie == time-within ; Tie == named, Host == Statement ).

host_in(Statement, Statement).
host_in(Statement, Host) :-
    part(Statement, Label, Host), Label \== subject, \+ head(Host, clause(_)).

counted_from(Hosts, Anchor) :-
    (   Hosts = [Length|_], part(Length, Label, Anchor), ( Label = prep(_) ; Label == clause ),
        \+ ( Label == clause, head(Anchor, clause([Deed])), marked(Deed, tense(none)),
             \+ marked(Length, after(_)) )
    ->  true
    ;   member(Host, Hosts), part(Host, Label, Anchor),
        ( Label = prep(From) ; Label = clause(From) ),
        ( ordering_word(From, after) ; time_preposition([From], date, begins) )
    ->  true
    ;   Anchor = none
    ).

%!  comes_under(+Deed, +Act, +Facts) is semidet.
%   The statement Act is of the kind that Deed asks for, and is not another party's.
comes_under(thing(Thing), Act, Facts) :-
    !,
    act_of(Act, Done, Parties),
    (   head(Thing, kind(Noun)), \+ notice_noun(Noun), same_act(Done, noun(Noun), _)
    ;   settles(Done), theme(Parties, Theme), \+ field_of(Theme, person),
        is_of_kind(Theme, Thing, Facts)
    ),
    !.
comes_under(Deed, Act, Facts) :-
    act_of(Deed, Wanted, Asked), act_of(Act, Done, Parties),
    (   same_act(Done, Wanted, _) ; same_act(Wanted, Done, _)
    ;   memberchk(object-Asking, Asked), word_of(Asking, Noun), Wanted = verb(Get),
        event_name(receipt, Get, object), same_act(Done, noun(Noun), _)     % "receive a response"
    ;   Wanted = verb(Verb), event_name(submission, Verb, _), hands_in(Done)
    ),
    (   memberchk(object-Thing, Asked), head(Thing, kind(_)), Done = verb(_),
        memberchk(object-Theme, Parties)
    ->  is_of_kind(Theme, Thing, Facts)
    ;   true
    ),
    \+ ( memberchk(subject-n(_, name(Name), _, _, _), Asked),
         memberchk(subject-n(_, name(Other), _, _, _), Parties), different_bearers(Name, Other),
         \+ ( Name = name([Word], _), known_word(noun, Word) ) ),
    !.

theme(Parties, Theme) :-
    ( memberchk(object-Theme, Parties) -> true ; memberchk(subject-Theme, Parties) ).

settles(verb(Verb)) :- ( hands_in(verb(Verb)) -> true ; settling_verb(Verb) ).

hands_in(verb(Verb)) :- once(( event_name(submission, Verb, _) ; submitting_verb(Verb) )).

is_of_kind(Theme, Thing, Facts) :-
    \+ ( part(Thing, mod, Rank), head(Rank, rank(One)),
         part(Theme, mod, n(_, rank(Other), _, _, _)),
         One \== Other ),
    (   head(Thing, anything)
    ;   word_of(Thing, Noun),
        (   general_noun(Noun)
        ;   ( head(Theme, pronoun(_)) ; head(Theme, name(_)) ),
            \+ field_of(Theme, place), \+ ( head(Theme, name(_)), field_of(Theme, person) )
        ;   ref(Thing, Ref),
            same_thing(Theme, n(Ref, kind(Noun), [det(the)], [], []), parties([], Facts))
        ;   field_of(Thing, person), field_of(Theme, person)
        ;   word_of(Theme, Own),
            ( Own == Noun ; word_entails(noun, Own, Noun) ; near_noun(Own, Noun) )
        )
    ),
    !.

%!  starts_the_clock(+Duty, +Act, +Event, +Facts) is semidet.
%   The limit of Duty for Act may be counted from the statement Event.
starts_the_clock(duty(Deed, gap(Side, _, Anchor)), Act, Event, Facts) :-
    act_of(Event, Done, Parties),
    (   Anchor \== none, \+ is_its_own_date(Anchor)
    ->  is_anchor(Anchor, Done, Parties, Facts)
    ;   Side == before
    ->  ( Done = verb(Verb) ; Done = noun(Noun), names_verb(Noun, Verb) ),
        ( break_word(Verb) ; notified_verb(Verb) )
    ;   ( dates(Done, Parties, Theme)
        ; Done = verb(Step), first_step_verb(Step), theme(Parties, Theme) ),
        (   ( Deed = thing(Thing) ; part(Deed, Label, Thing), Label \== prep(within) ),
            head(Thing, kind(Noun)), \+ general_noun(Noun), \+ field_of(Thing, person),
            is_of_kind(Theme, Thing, Facts)
        ;   Act \== none, ( part(Act, object, Thing) -> true ; part(Act, subject, Thing) ),
            \+ field_of(Thing, person), one_thing(Thing, Theme, Facts)
        )
    ),
    !.

is_its_own_date(n(_, kind(Noun), _, [owner-n(_, pronoun(_), _, _, _)], _)) :- date_noun(Noun).

is_anchor(Anchor, Done, Parties, Facts) :-
    (   ( head(Anchor, clause([Said|_])) ; statement(Anchor), Said = Anchor )
    ->  (   act_of(Said, Wanted, _), same_act(Done, Wanted, _)
        ;   statement(Anchor), Done = verb(Verb), notified_verb(Verb)
        )
    ;   head(Anchor, kind(Noun)), date_noun(Noun)
    ->  part(Anchor, _, Thing), is_anchor(Thing, Done, Parties, Facts)
    ;   head(Anchor, kind(Noun)),
        ( same_act(Done, noun(Noun), _) ; dates(Done, Parties, Theme), has_noun(Theme, Noun) )
    ).

has_noun(Theme, Noun) :-
    word_of(Theme, Own), ( Own == Noun ; near_noun(Own, Noun) ; word_entails(noun, Own, Noun) ).

dates(verb(Verb), Parties, Theme) :- clock_starting_verb(Verb), theme(Parties, Theme).
