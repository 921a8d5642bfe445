:- module(tacte_time_limits, [limit_set/2, comes_under/3, starts_the_clock/3]).

/** <module> The deadlines that a text sets

A duty is duty(Verb, Nouns, Limit): to Verb one of these Nouns within Limit. Verb may be `any`, and
Nouns empty. Limit is date(Tie, Value) or gap(Side, Duration, Anchor), where Anchor is a node or `none`.
*/

:- use_module('../../meaning').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/deadlines').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module(constraints).

%!  limit_set(+Fact, -Duty) is semidet.
%   Fact sets a deadline.
limit_set(Fact, duty(Verb, Nouns, Limit)) :-
    binding(Fact, Statement, Verb, Things),
    \+ marked(Statement, overtaken),
    once(limit_in(Statement, Limit)),
    !,
    findall(Noun, ( member(Thing, Things), head(Thing, kind(Noun)) ), Nouns).

binding(under(modal(Modal), Box), Statement, Verb, Things) :-
    deadline_modal(Modal),
    act_in(Box, Statement, Verb, Things).
binding(Fact, Statement, Verb, Things) :-
    statement(Fact), word_of(Fact, Own),
    (   requiring_verb(Own)
    ->  part(Fact, complement, n(_, clause(Box), _, _, _)), act_in(Box, Statement, Verb, Things)
    ;   allowing_verb(Own), part(Fact, _, n(_, clause(Box), _, _, _))
    ->  act_in(Box, _, Verb, Things), Statement = Fact,
        once(( part(Fact, Label, Length), ( Label == object ; Label == time ),
               head(Length, time(_, duration(_, _, _))) ))
    ;   Own == be, part(Fact, subject, Subject), Statement = Fact,
        (   part(Fact, kind, Due), word_of(Due, Word), due_word(Word, Verb)
        ->  \+ part(Due, clause, _), Things = [Subject]
        ;   word_of(Subject, Noun), deadline_noun(Noun),
            (   part(Subject, _, n(_, clause(Box), _, _, _)) -> act_in(Box, _, Verb, Things)
            ;   Verb = any, findall(Thing, part(Subject, _, Thing), Things)
            )
        )
    ).

act_in(Box, Statement, Verb, Things) :-
    member(Condition, Box),
    (   Condition = if(_, Then) -> act_in(Then, Statement, Verb, Things)
    ;   Condition = under(modal(_), Inner) -> act_in(Inner, Statement, Verb, Things)
    ;   statement(Condition), Statement = Condition, word_of(Statement, Verb),
        findall(Thing, part(Statement, object, Thing), Things)
    ).

limit_in(Statement, gap(before, Length, Anchor)) :-
    part(Statement, object, Notice), word_of(Notice, Noun), notice_noun(Noun),
    node_in(Notice, n(_, time(_, duration(Amount, Unit, Bound)), _, _, _)),
    memberchk(Bound, [exact, at_least]), Length = duration(Amount, Unit, exact),
    (   ( Host = Statement ; Host = Notice ), part(Host, Label, Anchor),
        ( Label = clause(Marker) ; Label = prep(Marker) ), ordering_word(Marker, before)
    ->  true
    ;   Anchor = none
    ).
limit_in(Statement, gap(after, duration(Amount, Unit, exact), Anchor)) :-
    node_in(Statement, Host), part(Host, Label, Length),
    head(Length, time(_, duration(Amount, Unit, Bound))), memberchk(Bound, [exact, at_most]),
    (   Label = prep(Marker) -> time_preposition([Marker], duration, ahead(by))
    ;   word_of(Host, Verb), allowing_verb(Verb)
    ),
    \+ ( part(Host, prep(Before), _), ordering_word(Before, before) ),
    (   part(Length, _, Anchor) -> true
    ;   part(Host, prep(From), Anchor), ( ordering_word(From, after) ; time_preposition([From], date, begins) )
    ->  true
    ;   Anchor = none
    ).
limit_in(Statement, date(Tie, Time)) :-
    ( Host = Statement ; part(Statement, _, Host) ),
    part(Host, time, Time), head(Time, time(Tie, _)), \+ marked(Time, inferred),
    ( memberchk(Tie, [by, before]) -> true ; Tie == within, head(Statement, event(be)) ).

%!  comes_under(+Duty, +Act, +Nouns) is semidet.
%   The statement Act is of the kind that Duty is about. Nouns are other words for its object.
comes_under(duty(Wanted, Nouns, _), Act, Known) :-
    word_of(Act, Verb),
    findall(Noun, ( part(Act, Label, Thing), memberchk(Label, [object, prep(to)]), head(Thing, kind(Noun))
                  ; member(Noun, Known) ),
            Own),
    (   Wanted == any
    ->  member(Noun, Nouns), ( names_verb(Noun, Verb) ; memberchk(Noun, Own), settling(Verb) )
    ;   (   Verb == Wanted ; event_entails(Verb, Wanted, same)
        ;   act_noun(Name, Verb), act_noun(Name, Wanted)
        ;   submitting_verb(Verb), submitting_verb(Wanted)
        ),
        (   ( Nouns == [] ; Own == [] ) -> true
        ;   member(Noun, Nouns),
            ( general_noun(Noun) ; member(Other, Own), ( Other == Noun ; word_entails(noun, Other, Noun) ) )
        )
    ),
    !.

settling(Verb) :- ( submitting_verb(Verb) ; settling_verb(Verb) ).

%!  starts_the_clock(+Duty, +Act, +Event) is semidet.
%   The limit of Duty for Act may be counted from the statement Event.
starts_the_clock(duty(_, Nouns, gap(Side, _, Anchor)), Act, Event) :-
    word_of(Event, Verb), ref(Act, Ref), \+ ref(Event, Ref),
    (   Anchor == none
    ->  ( Side == before -> break_word(Verb) ; member(Noun, Nouns), dates(Event, Noun) )
    ;   head(Anchor, clause([Said|_]))
    ->  word_of(Said, Wanted), ( Verb == Wanted ; event_entails(Verb, Wanted, same) )
    ;   anchor_noun(Anchor, Noun), ( names_verb(Noun, Verb) ; dates(Event, Noun) )
    ),
    !.

anchor_noun(Anchor, Noun) :-
    head(Anchor, kind(Own)),
    (   date_noun(Own) -> part(Anchor, _, Thing), anchor_noun(Thing, Noun) ; Noun = Own ).

dates(Event, Noun) :-
    word_of(Event, Verb), clock_starting_verb(Verb),
    part(Event, Role, Thing), memberchk(Role, [subject, object]), head(Thing, kind(Noun)).
