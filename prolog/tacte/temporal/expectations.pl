:- module(tacte_expectations, []).

/** <module> Statements that single out one occasion

A visit may happen many times, so two dates for one are no clash. Some wordings do point to one
occasion: a timetable, a distance from now, or a deadline within the day, week, month or year that
both sides speak of.
*/

:- use_module(entailment).
:- use_module(occurrences).
:- use_module(relations).
:- use_module('../reader/ties/ties').
:- use_module('../../../ontology/time_words').
:- use_module('../reader/ties/words').
:- use_module('../reader/verb_groups').
:- use_module('../proof').
:- use_module('../reasoning/clashes').
:- use_module('../reasoning/denials').
:- use_module('../reasoning/matching').
:- use_module('../reasoning/monotonicity').
:- use_module('../reasoning/statements').
:- use_module('../reasoning/support').
:- use_module('../reasoning/tenses').
:- use_module('../text').

:- inlined same_schedule/4.

tacte_support:follows(Text, Statement) :-
    same_schedule(Text, Statement, TextEvent, Event),
    times_follow(TextEvent, Event, up).

tacte_clashes:refuted(Text, Statement) :-
    same_schedule(Text, Statement, TextEvent, Event),
    tense_of(Statement, present),
    times_clash(TextEvent, Event),
    \+ said_to_repeat(TextEvent),
    assume(one_schedule(TextEvent)).
tacte_clashes:refuted(Text, Statement) :-
    stated_occasions(Statement, [occasion(all, [Claim-direct])]),
    floats(Claim),
    sole_alike(Text, Statement, TextFrame-Frame),
    arg(1, TextFrame, Event),
    stated_occasions(Event, [occasion(all, [Tie-direct])]),
    singled_out(Tie, Claim, Event, Assumption),
    once(( role(Event, _, Participant), \+ lemma(Participant, it) )),
    \+ \+ frame_follows(TextFrame, Frame, view(neither, neither, [untimed(Statement)])),
    times_clash(Event, Statement),
    alike_untimed(TextFrame, Frame),
    assume(Assumption).
% What is held every four years is not held every year.
tacte_clashes:refuted(Text, Statement) :-
    stated_occasions(Statement, [occasion(all, [recurs(Claim)-direct])]),
    positive_frame(Statement, Frame),
    candidate(Text, Frame, up, TextFrame),
    arg(1, TextFrame, Event),
    stated_occasions(Event, [occasion(all, [recurs(Time)-direct])]),
    times_surely_related(rarer, Time, Claim),
    once(( role(Statement, _, Known), referential(Known) )),
    \+ ( sentence_lemma(Event, _, Lemma), memberchk(Lemma, [least, also, within]) ),
    frame_tense(TextFrame, present), frame_tense(Frame, present),
    \+ \+ frame_follows(TextFrame, Frame, view(neither, neither, [untimed(Statement)])),
    alike_untimed(TextFrame, Frame),
    assume(no_more_often(Event)).

tacte_proof:phrasing(no_more_often(Event), [word(Event), " happens no more often than is said"]).
tacte_proof:phrasing(one_schedule(Event), [word(Event), " is scheduled only once"]).
tacte_proof:phrasing(next_occasion(Event), ["both speak of the next occasion of ", word(Event)]).
tacte_proof:phrasing(once_in(Event, Unit), [word(Event), " happens once in that ", Unit]).

% "Is due to open in May" has its time on "open", where it may be widened.
same_schedule(Text, Statement, TextEvent, Event) :-
    scheduled(Statement, Frame, Event),
    dated(Event),
    candidate(Text, Frame, up, TextFrame),
    arg(1, TextFrame, Word),
    scheduled(Word, TextFrame, TextEvent),
    gives(TextFrame, Frame, [untimed(Event)]).

scheduled(Word, Frame, Event) :-
    lemma(Word, Lemma),
    scheduling_word(Lemma),
    dep(Word, xcomp, Event),
    \+ dep(Event, advmod, _),
    frame(Word, Frame),
    once(frame_status(Frame, pos, _)),
    arg(4, Frame, Roles),
    clause_direction(up, Roles, up).

singled_out(Tie, Claim, Event, next_occasion(Event)) :-
    arg(1, Tie, from_now(_)),
    arg(1, Claim, from_now(_)).
singled_out(Tie, Claim, Event, once_in(Event, Unit)) :-
    once(( member(Deadline, [Tie, Claim]), \+ Deadline = within(_) )),
    tie_frame(Tie, Unit),
    tie_frame(Claim, Unit).

floats(Tie) :-
    ( arg(1, Tie, from_now(_)) -> true ; tie_frame(Tie, _) ).

tie_frame(Tie, Unit) :-
    Tie =.. [_, Time],
    integer(Time),
    once(reference_value(Time, Value)),
    Value = interval(Unit, _, _, _),
    memberchk(Unit, [day, week, month, year]).
