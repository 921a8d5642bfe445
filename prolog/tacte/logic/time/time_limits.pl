:- module(tacte_time_limits, [limit_set/2, extension_in/3, grace_in/3, notice_in/2, is_limit/1]).

/** <module> The deadlines that a text sets

A duty is duty(Deed, Limit). Deed is the statement of what is to be done, or thing(Node) for what is
to be handed in or paid. Limit is date(Tie, Time), with a node for Time, monthly(Day), or
gap(Side, Duration, Anchor), where Anchor is a node or `none`.
*/

:- use_module('../../meaning').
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
    (   Operator = modal(Modal) -> deadline_modal(Modal), deed_in(Box, Deed)
    ;   Operator == unasserted(obliged) -> deed_in(Box, Deed)
    ;   Box = [under(either, [under(modal(must), Inner)])], deed_in(Inner, Deed)   % "or be refused"
    ),
    once(( notice_in(Deed, Duty) ; limit_in(Deed, Limit), Duty = duty(Deed, Limit) )),
    \+ ( Operator = modal(Modal), permitting_class(Modal), has_exact_gap(Deed) ).
limit_set(Fact, Duty) :-
    statement(Fact), word_of(Fact, Verb),
    once(stated_limit(Verb, Fact, Duty)).
limit_set(if([not([Deed])], _), duty(Deed, Limit)) :-        % "unless it is paid by"
    statement(Deed), once(limit_in(Deed, Limit)).
limit_set(under(mentioned, [thing(Length)]), duty(Deed, gap(after, Duration, none))) :-
    head(Length, time(named, Duration)), part(Length, other(nsubj), _), deed_of(Length, Deed).

%!  extension_in(+Facts, -Statement, -Change) is semidet.
%   By Statement, the one deadline is put off by(Length) or to(Time), for everyone.
extension_in(Facts, Statement, Change) :-
    member(Statement, Facts), statement(Statement), word_of(Statement, Verb),
    part(Statement, object, Thing),
    (   moving_word(Verb)
    ->  (   head(Thing, pronoun(thing))
        ;   member(Plan, Facts), word_of(Plan, Set), planning_word(Set), part(Plan, object, Same),
            one_thing(Same, Thing, Facts)
        ;   is_limit(Thing)
        )
    ;   granting_verb(Verb), word_of(Thing, Noun), act_noun(Noun, Act), deferring_verb(Act)
    ),
    \+ marked(Statement, given), \+ marked(Statement, tense(present)),
    \+ ( member(For, [prep(for), recipient]), part(Statement, For, _) ),
    \+ ( granting_verb(Verb), member(Host, [Statement, Thing]), part(Host, prep(_), Party),
         \+ head(Party, time(_, _)) ),
    ( Host = Statement ; Host = Thing ), part(Host, Label, Time), head(Time, time(Tie, Value)),
    (   Value = duration(_, _, exact), granting_verb(Verb)
    ->  Host == Thing, Change = by(Value)
    ;   Value = duration(_, _, exact)
    ->  deferring_verb(Verb),
        ( Label == prep(by) ; part(Time, other(stray), n(_, opaque([by]), _, _, _)) ),
        Change = by(Value)
    ;   ( Label == prep(to) ; Tie == ends ), Change = to(Time)
    ),
    !.

%!  grace_in(+Facts, -Fact, -Length) is semidet.
%   Fact allows a period of grace, of this Length or of one that is `unknown`.
grace_in(Facts, Fact, Length) :-
    member(Fact, Facts), node_in(Fact, Grace), word_of(Grace, Word), grace_word(Word),
    (   statement(Fact), node_in(Fact, Period), ( Period == Grace ; part(Period, mod, Grace) ),
        \+ marked(Period, det(no)), node_in(Period, n(_, time(_, Length), _, _, _)),
        Length = duration(_, _, exact)
    ->  true
    ;   Length = unknown
    ),
    !.

%!  is_limit(+Node) is semidet.
%   Node names a deadline, as "the closing date" does.
is_limit(Node) :-
    word_of(Node, Noun),
    ( deadline_noun(Noun) ; date_noun(Noun), part(Node, mod, Due), word_of(Due, Word),
                            limit_word(Word) ),
    !.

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
% "Was promised for 20 December"
stated_limit(Verb, Fact, duty(thing(Thing), date(within, Time))) :-
    ( planning_word(Verb) ; requiring_verb(Verb) ), marked(Fact, passive),
    part(Fact, object, Thing), part(Fact, prep(for), Time),
    head(Time, time(named, interval(_, _, _, _))).
% "Requires a reply within four hours"
stated_limit(Verb, Fact, duty(thing(Thing), Limit)) :-
    requiring_verb(Verb), part(Fact, object, Thing), head(Thing, kind(Noun)), \+ notice_noun(Noun),
    \+ field_of(Thing, person), \+ deed_of(Thing, _), limit_in(Fact, Limit).
stated_limit(Verb, Fact, duty(Deed, Limit)) :-
    requiring_verb(Verb), part(Fact, object, Thing), deed_of(Thing, Deed), limit_in(Deed, Limit).
% "Were to be delivered by"
stated_limit(be, Fact, Duty) :-
    part(Fact, complement, n(_, clause([Planned]), _, _, _)), Planned = under(modal(_), _),
    limit_set(Planned, Duty).
% "Has 30 days to appeal", "had until 15 May to hand it in"
stated_limit(Verb, Fact, duty(Deed, Limit)) :-
    allowing_verb(Verb), part(Fact, Label, Time), ( Label == object ; Label == time ),
    ( Host = Fact ; node_in(Time, Host) ; part(Fact, prep(_), Host) ), deed_of(Host, Written),
    done_by(Fact, Written, Deed),
    (   head(Time, time(ends, _)) -> Limit = date(by, Time)
    ;   head(Time, time(_, Duration)), Duration = duration(_, _, exact),
        counted_from([Time, Fact, Deed], Start),
        (   ( Start == none ; head(Start, time(_, words(_))) ), marked(Fact, tense(past)),
            part(Fact, time, Given), head(Given, time(within, _))
        ->  Anchor = Given          % "on 10 May she gave him 21 days"
        ;   Anchor = Start
        ),
        Limit = gap(after, Duration, Anchor)
    ).
% "Set a deadline of 15 March", "the deadline, originally 6 February,"
stated_limit(_, Fact, duty(thing(Thing), date(by, Time))) :-
    part(Fact, object, Deadline), is_limit(Deadline),
    (   part(Deadline, Label, Time), memberchk(Label, [prep(of), aside])
    ;   extension_in([Fact], _, _), part(Fact, prep(from), Time)
    ),
    head(Time, time(named, interval(_, _, _, _))),
    (   ( Host = Deadline ; Host = Fact ), part(Host, prep(for), Thing) -> true
    ;   Thing = n(slot, anything, [], [], [])
    ).
% "Is due on", "falls due two days after", "the deadline for bids was", "entries closed on"
stated_limit(Verb, Fact, duty(Deed, Limit)) :-
    part(Fact, subject, Subject), word_of(Subject, Noun),
    (   is_limit(Subject), ( Verb == be ; Verb == occur ; expiring_verb(Verb) )
    ->  (   deed_of(Subject, Deed) -> true
        ;   part(Subject, Label, Thing), ( Label = prep(_) ; Label == mod ),
            head(Thing, kind(Of)), \+ limit_word(Of)
        ->  Deed = thing(Thing)
        ;   Deed = thing(n(slot, anything, [], [], []))
        )
    ;   entry_noun(Noun), expiring_verb(Verb)
    ->  Deed = thing(Subject)
    ;   running_noun(Noun), ( expiring_verb(Verb) ; predicated(Fact, Valid, _), valid_word(Valid) ),
        \+ marked(Fact, tense(past))
    ->  Deed = thing(Subject)
    ;   is_due(Fact), Deed = thing(Subject)
    ),
    ( limit_in(Fact, Limit) ; date_in(Fact, Limit)
    ; part(Fact, time, Time), head(Time, time(ends, _)), Limit = date(by, Time) ).
% "The warranty runs for two years from purchase"
stated_limit(Verb, Fact, duty(thing(Thing), gap(after, Length, Anchor))) :-
    phase_verb(Verb, lasts), part(Fact, subject, Thing), word_of(Thing, Noun), running_noun(Noun),
    part(Fact, time, Time), head(Time, time(lasts, Length)), Length = duration(_, _, exact),
    counted_from([Time, Fact], Anchor), Anchor \== none.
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
    (   ( part(Fact, recipient, Party) -> true
        ; part(Fact, subject, Party), \+ marked(Fact, passive) )
    ->  parts(Written, Parts), delete(Parts, subject-_, Others),
        with_parts(Written, [subject-Party|Others], Deed)
    ;   Deed = Written
    ).

is_due(Fact) :-
    (   part(Fact, Label, Due), Label \== subject, word_of(Due, Word), \+ part(Due, clause, _)
    ;   part(Fact, prep(Marker), _), atomic_list_concat([Word|_], '_', Marker)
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
    ;   part(Statement, clause(to), Aim), node_in(Aim, n(_, time(within, _), _, _, _))
    ->  Anchor = Aim            % "to end the lease on 31 July, give two months' notice"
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
        once(( host_in(Statement, Holder),
               (   order_part(Holder, _-Anchor, Side-_, _)
               ;   part(Holder, time, Anchor), head(Anchor, time(Side, _))
               ) ))
    ;   memberchk(Bound, [exact, at_most]), Side = after,
        (   Label = prep(Marker) -> time_preposition([Marker], duration, ahead(by))
        ;   Tie == named, order_part(Length, _, after-_, _)
        ),
        \+ order_part(Host, _, before-_, _),
        counted_from([Length, Host], Anchor)
    ).
limit_in(Statement, gap(Side, duration(Amount, Unit, exact), Anchor)) :-
    part(Statement, adverb, Later), word_of(Later, Word), part(Later, adverb, No),
    ( word_of(No, Not) ; head(No, pronoun(Not)) ), length_opening([Not, Word, _], at_most),
    node_in(Later, Length), head(Length, time(named, duration(Amount, Unit, exact))),
    node_in(Later, Holder), order_part(Holder, _-Anchor, Side-_, _).
limit_in(Statement, Limit) :-
    host_in(Statement, Host), part(Host, Label, Time), head(Time, time(Tie, Value)),
    \+ marked(Time, inferred),
    (   Value = recurrence(1, month, nth(Day, day), 1)
    ->  ( Label == time ; Label = prep(By), time_preposition([By], date, by) ),
        Limit = monthly(Day)
    ;   Label == time, memberchk(Tie, [by, before]),
        \+ part(Host, time, n(_, time(_, duration(_, _, _)), _, _, _)),  % "60 days before 1 May"
        Limit = date(Tie, Time)
    ).

date_in(Statement, date(within, Time)) :-
    host_in(Statement, Host), part(Host, Label, Time), \+ marked(Time, inferred),
    head(Time, time(Tie, Value)), Value \= duration(_, _, _),
    ( Label-Tie == time-within ; Tie == named, Host == Statement ).

host_in(Statement, Statement).
host_in(Statement, Host) :-
    part(Statement, Label, Part), Label \== subject, \+ head(Part, clause(_)),
    (   Host = Part
    ;   word_of(Part, Word), due_word(Word, _), part(Part, _, Host)    % "due for completion on"
    ).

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
