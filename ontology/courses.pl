:- module(tacte_course_words,
          [ carrying_verb/1, needs_life/1, stretch/3, life_phase/3, age_comparative/2,
            entered_by/2, course_phrase/2, total_word/1, at_the_time/1,
            ordering_verb/2, act_noun/2
          ]).

/** <module> The words for how long things last */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable carrying_verb/1, needs_life/1, stretch/3, life_phase/3, age_comparative/2,
            entered_by/2, course_phrase/2, total_word/1, at_the_time/1,
            ordering_verb/2, act_noun/2.

%!  carrying_verb(?Verb) is nondet.
%   Verb lasts as long as the event that is its object: "gave a speech for an hour".
carrying_verb(have).
carrying_verb(give).
carrying_verb(hold).
carrying_verb(make).
carrying_verb(take).

%!  needs_life(?Predicate) is nondet.
%   Its subject is alive at the time, as the winner of a prize need not be.
needs_life(alive/live/reside/marry/divorce/retire/resign/graduate/emigrate/study/attend/visit).
needs_life(write/compose/paint/direct/found/join).

%!  stretch(?Stretch, ?Opening, ?Closing) is nondet.
%   Stretch runs from Opening to Closing. Each is Predicate-Roles, and an adjective is a predicate.
%   An atom among the Roles is a noun that fills it.
stretch(live-[subject-Who], bear-[object-Who], die-[subject-Who]).
stretch(alive-[subject-Who], bear-[object-Who], die-[subject-Who]).
stretch(be-[subject-Who, kind-Post], Entry-[Role-Who, prep(as)-Post], Exit-[subject-Who]) :-
    member(Entry-Role, [become-subject, appoint-object, elect-object]),
    member(Exit, [resign, retire, step_down]).
stretch(closed-[subject-What], close-[subject-What], reopen-[subject-What]).
stretch(close-[object-What], close-[Role-What], reopen-[Other-What]) :-
    member(Role, [subject, object]), member(Other, [subject, object]).
stretch(Stay-[Role-Who, prep(in)-hospital], admit-[object-Who], discharge-[Side-Who]) :-
    member(Side, [object, subject]),
    member(Stay-Role, [stay-subject, remain-subject, spend-subject, locate-object]).
stretch(hospitalize-[object-Who], admit-[object-Who], discharge-[object-Who]).
stretch(Down-[subject-What], Fault-[subject-What], Repair-[Role-What]) :-
    member(Down, [down, offline, unavailable]), member(Fault, [go_down, crash, fail]),
    member(Repair-Role, [come_up-subject, up-subject, come_back-subject, recover-subject, restore-object]).
stretch(exist-[subject-What], found-[object-What], dissolve-[object-What]).
stretch(open-[subject-What], open-[subject-What], close-[subject-What]).
stretch(travel-[subject-Who], depart-[subject-Who], arrive-[subject-Who]).
stretch(Stay-Roles, Arrival-[subject-Who, Goal-Where], leave-[subject-Who, object-Where]) :-
    (   Stay-Roles = visit-[subject-Who, object-Where]
    ;   member(Stay-Label, [stay-subject, locate-object]),
        member(Preposition, [in, at]),
        Roles = [Label-Who, prep(Preposition)-Where]
    ),
    member(Arrival-Goal, [reach-object, arrive-prep(in), arrive-prep(at)]).
stretch(Absence-[Label-Who, prep(on)-Leave], Departure-[subject-Who, Role-Leave],
        Return-[subject-Who]) :-
    member(Absence-Label, [go-subject, be-subject, locate-object]),
    member(Departure-Role, [leave-prep(on), go-prep(on), start-object, begin-object]),
    member(Return, [return, come_back, back]).
stretch(work-[subject-Who, prep(Preposition)-Where], join-[subject-Who, object-Where],
        leave-[subject-Who, object-Where]) :-
    member(Preposition, [at, for]).

%!  entered_by(?Verb, ?Label) is nondet.
%   To be something from a time on is to Verb it then. Label is that of what one comes to be.
entered_by(become, prep(as)).

%!  life_phase(?Verb, ?Role, ?Phase) is nondet.
%   By Verb, the life of who has Role `begins` or `ends`.
life_phase(bear, object, begins).
life_phase(die/pass_away, subject, ends).

%!  age_comparative(?Adjective, ?Side) is nondet.
%   Who is Adjective than another was born on this Side of them.
age_comparative(older, before).
age_comparative(younger, after).

%!  course_phrase(?Verb, ?Preposition) is nondet.
%   Verb lasts as long as the event after Preposition: "went on strike for a week".
course_phrase(go/be/locate, on).

%!  total_word(?Word) is nondet.
%   With Word, a length is a sum: "altogether", "in total".
total_word(total/altogether/all/combined/overall).

%!  at_the_time(?Marker) is nondet.
%   A clause with Marker says at what time a state holds: "was 17 when he made his debut".
at_the_time(when).

%!  ordering_verb(?Verb, ?Side) is nondet.
%   When one event Verbs another, it is on this Side of it.
ordering_verb(precede/predate, before).
ordering_verb(follow, after).

%!  act_noun(?Noun, ?Verb) is nondet.
%   Noun names the event of Verb, though the lexicon may not link the two.
act_noun(receipt, receive).
act_noun(admission, admit).
act_noun(delivery, deliver).
act_noun(notification, notify).
act_noun(purchase, buy).
act_noun(sale, sell).
act_noun(birth, bear).
act_noun(death, die).
act_noun(response/reply/answer, respond/reply/answer).
act_noun(payment, pay).
act_noun(application, apply).
