:- module(tacte_deadlines, []).

/** <module> Late and on time

The reckoning deadline(Label, Question) finds the one duty that an act comes under, counts its
deadline on the calendar, and compares the two dates. Question is act(Timing) when the claim names the
act, party(Timing, Node) when it names only who did it or what was due, and `date` when it gives the
deadline itself.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/identity').
:- use_module('../../theories/time/network').
:- use_module('../../theories/time/relations').
:- use_module('../../theories/time/values').
:- use_module('../../../../ontology/deadlines').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../reckonings').
:- use_module('../times').
:- use_module(constraints).
:- use_module(time_limits).

:- inlined judged/5, deadline/5, timing/4, date_of/3.

tacte_reckonings:reckoning(deadline(Label, Question), Label, Claim, Box) :-
    once(asked(Claim, Question, Box)).

tacte_reckonings:relevant(deadline(Label, Question), Claim, Matched, Facts, Chosen) :-
    \+ ( member(Fact, Facts), word_of(Fact, Verb), time_argument_verb(Verb), \+ clock_starting_verb(Verb) ),
    \+ \+ judged(Label, Question, Claim, Matched, Facts),
    include(bears_on_it, Facts, Near),
    fewest(judged(Label, Question, Claim, Matched), Near, Chosen).

tacte_reckonings:reckoned(deadline(Label, Question), Label, Claim, found(Matched, _, Chosen)) :-
    once(judged(Label, Question, Claim, Matched, Chosen)).

bears_on_it(Fact) :- ( tells_of_time(Fact) -> true ; limit_set(Fact, _) ).

asked(Claim, Question, Box) :-
    without_timing(Claim, Timing, Plain),
    (   head(Plain, event(be))
    ->  parts(Plain, [subject-Party]), Question = party(Timing, Party), Box = []
    ;   Question = act(Timing), Box = [Plain]
    ).
asked(Claim, party(Timing, Party), []) :-
    word_of(Claim, Verb), deadline_verb(Verb, Timing),
    parts(Claim, Parts), selectchk(subject-Party, Parts, Rest), selectchk(object-Deadline, Rest, Others),
    is_deadline(Deadline), forall(member(Label-_, Others), Label = clause(_)).
asked(Claim, date, []) :-
    head(Claim, event(be)), limit_set(Claim, duty(_, _, date(_, _))).

is_deadline(Node) :-
    head(Node, kind(Noun)), deadline_noun(Noun), global(Node),
    \+ ( node_in(Node, n(_, Head, _, _, _)), ( Head = time(_, _) ; Head = amount(_) ) ).

without_timing(Node, Timing, Plain) :-
    parts(Node, Parts),
    select(Label-Filler, Parts, Others),
    (   says_timing(Node, Label, Filler, Timing)
    ->  parts(Filler, Inner),
        (   head(Filler, quality(_)) -> exclude([Own-_]>>( Own == adverb ), Inner, Lifted) ; Lifted = [] ),
        append(Others, Lifted, Kept), with_parts(Node, Kept, Bare),
        ( head(Node, kind(Noun)), notice_noun(Noun) -> with_mark(det(a), Bare, Plain) ; Plain = Bare )
    ;   Label == object, without_timing(Filler, Timing, Thing),
        with_parts(Node, [object-Thing|Others], Plain)
    ).

says_timing(Node, Label, Filler, Timing) :-
    (   head(Node, kind(Noun)), notice_noun(Noun), Label \= prep(_)
    ->  ( Said = Filler ; head(Filler, clause([Said])) ), word_of(Said, Word), notice_word(Word, Timing)
    ;   Label = prep(Preposition)
    ->  head(Filler, kind(Noun)),
        (   is_deadline(Filler) -> timing_phrase(Preposition, deadline, Timing)
        ;   unmodified(Filler), \+ global(Filler), timing_phrase(Preposition, Noun, Timing)
        )
    ;   memberchk(Label, [adverb, kind]), word_of(Filler, Word), timing_word(Word, Timing)
    ).

judged(Label, date, Claim, _, Facts) :-
    !,
    limit_set(Claim, duty(Verb, Nouns, date(Tie, Time))), Tie \== before,
    the_one(Rule-Duty, ( member(Rule, Facts), limit_set(Rule, Duty), Duty = duty(Own, Theirs, _),
                         ( Nouns == [] ; member(Noun, Nouns), ( memberchk(Noun, Theirs) ; names_verb(Noun, Own) ) ),
                         ( Verb == any ; Verb == Own ) )),
    Duty = duty(_, _, gap(after, _, _)),
    deadline(Rule-Duty, Claim, Facts, _, Deadline),
    time_of(Time, Tie, Value),
    (   Label == entailment -> compared(included, Deadline, Value) ; compared(apart, Deadline, Value) ).
judged(Label, Question, Claim, Matched, Facts) :-
    findall(Noun, ( Question = act(_), part(Claim, _, Thing), head(Thing, kind(Noun)),
                    \+ part(Claim, subject, Thing), \+ deadline_noun(Noun), \+ timing_phrase(_, Noun, _) ),
            Nouns),
    (   Question = act(Claimed)
    ->  Matched = [Act|_], \+ marked(Act, one_of_several),
        the_one(Rule-Duty, ( member(Rule, Facts), limit_set(Rule, Duty), comes_under(Duty, Act, Nouns) ))
    ;   Question = party(Claimed, Party),
        the_one(Rule-Duty, ( member(Rule, Facts), limit_set(Rule, Duty) )),
        the_one(Act-_, ( member(Act, Facts), statement(Act), marked(Act, tense(past)), Act \== Rule,
                         comes_under(Duty, Act, []), done_by(Party, Act, Facts) ))
    ),
    deadline(Rule-Duty, Act, Facts, Tie, Deadline),
    date_of(Act, Facts, Done),
    timing(Tie, Done, Deadline, Timing),
    (   Label == entailment
    ->  ( Timing == Claimed -> true ; Timing-Claimed == early-timely )
    ;   ( Timing == late -> Claimed \== late ; Claimed == late )
    ),
    assume(applies_to(Rule, Act)).

tacte_proof:phrasing(applies_to(Rule, Act), [node(Rule), " is the deadline that applies to ", node(Act)]).

% There is one solution of Goal, but for rewordings of the same words.
the_one(Fact-More, Goal) :-
    findall(Key-(Fact-More), ( Goal, once(node_in(Fact, n(Key, _, _, _, _))) ), Found),
    sort(1, @<, Found, Distinct),
    (   Distinct = [_-(Fact-More)] -> true
    ;   Distinct = [_-(Fact-More)|Others], nonvar(More), forall(member(_-(_-Same), Others), Same == More)
    ).

done_by(Party, Act, Facts) :-
    (   part(Act, Role, Written), memberchk(Role, [subject, object]),
        ( Own = Written ; ref(Written, Ref), member(refers(n(Ref, _, _, _, _), Own, _), Facts) ),
        (   head(Own, name(Name)), head(Party, name(Other)) -> same_bearer(Name, Other)
        ;   head(Own, Head), head(Party, Head),
            forall(part(Party, _, Part), ( node_in(Act, Node), says_the_same(Node, Part) ))
        )
    ;   head(Party, kind(Noun)), unmodified(Party), word_of(Act, Verb), names_verb(Noun, Verb)
    ),
    !.

deadline(_-duty(_, _, date(Tie, Time)), _, _, Tie, Deadline) :-
    once(time_of(Time, Tie, Deadline)).
deadline(Rule-Duty, Act, Facts, by, Deadline) :-
    Duty = duty(_, _, gap(Side, duration(Amount, Unit, _), _)),
    the_one(Event-_, ( member(Event, Facts), statement(Event), Event \== Rule, part(Event, time, _),
                       starts_the_clock(Duty, Act, Event) )),
    date_of(Event, Facts, From),
    counted_out(Event, From, Side, Amount, Unit, Deadline).

counted_out(_, From, Side, Amount, Unit, Deadline) :-
    (   Side == after -> Step = Amount ; Step is -Amount ),
    shifted_value(From, Step, Unit, Deadline).

tacte_proof:phrasing(counted_out(Event, From, Side, Amount, Unit, Deadline),
                     [ "the deadline is ", amount(Amount, Unit), " ", Side, " ", time(From), " (", node(Event),
                       "), which is ", time(Deadline) ]).

date_of(Statement, Facts, Value) :-
    include(tells_of_time, [Statement|Facts], Timed),
    network(likely, Timed, Net),
    points(Statement, _-End),
    once(dated(Net, End, within, Value)).

timing(Tie, Done, Deadline, Timing) :-
    (   compared(end =< start, Done, Deadline) -> Timing = early
    ;   compared(start >= end, Done, Deadline) -> Timing = late
    ;   Tie == before -> compared(start >= start, Done, Deadline), Timing = late
    ;   compared(end =< end, Done, Deadline), Timing = timely
    ),
    same_cycle(Done, Deadline).
