:- module(tacte_stretches, [stretch/3]).

/** <module> States and activities that run from one time to another

An arrival and a departure bound a stay, and a birth and a death a life. A text that gives both ends
of a stretch is also taken to give all of it, so another length is a clash.
*/

:- use_module(entailment).
:- use_module(occurrences).
:- use_module(relations).
:- use_module('../reader/ties/ties').
:- use_module('../../../ontology/time_words').
:- use_module('../reader/ties/words').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/verb_groups').
:- use_module('../proof').
:- use_module('../reasoning/clashes').
:- use_module('../reasoning/matching').
:- use_module('../reasoning/statements').
:- use_module('../reasoning/support').
:- use_module('../rule_sets').
:- use_module('../text').

:- editable stretch/3.
:- inlined bounded/5, told/4, closing/5, whole_stretch_clashes/3, begun/3,
           onset/3, term_ends/2.

%!  stretch(?Stretch, ?Opening, ?Closing) is nondet.
%   Stretch runs from Opening to Closing. Each is Predicate-Roles, and an adjective is a predicate.
stretch(live-[subject-Who], bear-[object-Who], die-[subject-Who]).
stretch(alive-[subject-Who], bear-[object-Who], die-[subject-Who]).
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

tacte_support:follows(Text, Statement) :-
    dated(Statement),
    (   bounds_give(Text, Statement, _, _)
    ;   went_on(Text, Statement, _)
    ;   onset(Text, Statement, Ties),
        ties_support(Statement, Ties, Statement)
    ).

tacte_clashes:refuted(Text, Statement) :-
    dated(Statement),
    (   bounds_rule_out(Text, Statement, _, _)
    ;   other_extent(Text, Statement, _)
    ).

tacte_proof:phrasing(bounds_give(_, Statement, Opening, Closing),
                     [ statement(Statement), " follows from ",
                       word(Opening), " and ", word(Closing) ]).
bounds_give(Text, Statement, Opening, Closing) :-
    bounded(Text, Statement, Opening, Closing, Ties),
    ties_support(Statement, Ties, Statement).

tacte_proof:phrasing(bounds_rule_out(_, Statement, Opening, Closing),
                     [ statement(Statement), " clashes with ",
                       word(Opening), " and ", word(Closing) ]).
bounds_rule_out(Text, Statement, Opening, Closing) :-
    bounded(Text, Statement, Opening, Closing, Ties),
    (   predicate(Opening, bear)
    ->  ties_refute(Statement, Ties, Statement)
    ;   whole_stretch_clashes(Opening, Ties, Statement)
    ).

bounded(Text, Statement, Opening, Closing, [begins(From)-direct, ends(To)-direct]) :-
    once(clause_frame(Statement, Frame)),
    stretch_claim(Frame, Claim),
    listed_stretch(Claim, Start, End),
    told(Text, Frame, Start, Opening),
    closing(Text, Frame, Opening, End, Closing),
    sole_time(Opening, From),
    sole_time(Closing, To),
    \+ reversed(From, To),
    (   Start = bear-_
    ->  true
    ;   assume(unbroken(Opening, Closing))
    ).
% "Became mayor in 1990 and served until 1998", or "and resigned in 1998"
bounded(Text, Statement, Opening, Closing, [begins(From)-direct, ends(To)-direct]) :-
    once(clause_frame(Statement, Frame)),
    Frame = frame(_, _, be, Roles),
    msort(Roles, [kind-_, subject-_]),
    once(frame_status(Frame, pos, _)),
    candidate(Text, Frame, up, TextFrame),
    arg(1, TextFrame, Word),
    ( Opening = Word ; dep(Opening, xcomp, Word) ),
    lemma(Opening, Verb), memberchk(Verb, [become, elect, appoint]),
    alike_untimed(TextFrame, Frame),
    dep(Opening, conj, Closing),
    term_ends(Closing, To),
    ( lasting(Closing, _) -> true ; lemma(Statement, Post), office_noun(Post) ),
    sole_time(Opening, From),
    assume(unbroken(Opening, Closing)).

term_ends(Closing, Time) :-
    factuality(Closing, pos, fact),
    \+ dep(Closing, nsubj, _),
    verb_name(Closing, Verb),
    forall(( dep(Closing, Relation, Word), memberchk(Relation, [obj, obl, xcomp]),
             \+ time_word(Word) ),
           ( lemma(Word, Post), memberchk(Post, [office, post, position, role, job]) )),
    (   memberchk(Verb, [serve, remain, stay, hold])
    ->  time_tie(Closing, ends(Time))
    ;   memberchk(Verb, [resign, retire, step_down]),
        sole_time(Closing, Time)
    ).

tacte_proof:phrasing(unbroken(Opening, Closing),
                     ["there was no break between ", word(Opening), " and ", word(Closing)]).

stretch_claim(Frame, Predicate-Roles) :-
    once(frame_status(Frame, pos, _)),
    Frame = frame(Word, _, Own, All),
    (   selectchk(kind-all([Word]), All, Roles)
    ->  \+ dep(Word, advmod, _),
        lemma(Word, Predicate)
    ;   Predicate-Roles = Own-All
    ).

listed_stretch(Predicate-Roles, Start, End) :-
    length(Roles, Count),
    Count =< 3,
    permutation(Roles, Ordered),
    stretch(Predicate-Ordered, Start, End).

told(Text, frame(Word, Source, _, _), back-Roles, TextWord) :-
    !,
    lemma_in(Text, back, TextWord),
    once(clause_frame(TextWord, frame(_, TextSource, be, TextRoles))),
    selectchk(kind-_, TextRoles, Others),
    gives(frame(TextWord, TextSource, be, Others), frame(Word, Source, be, Roles), [untimed(Word)]).
told(Text, frame(Word, Source, _, _), Predicate-Roles, TextWord) :-
    Frame = frame(Word, Source, Predicate, Roles),
    candidate(Text, Frame, up, TextFrame),
    arg(1, TextFrame, TextWord),
    dated(TextWord),
    gives(TextFrame, Frame, [untimed(Word)]).

% "Reached Lima on Monday and left on Friday" does not name the place again.
closing(Text, Frame, Opening, Predicate-Roles, Closing) :-
    (   told(Text, Frame, Predicate-Roles, Closing)
    ;   Roles = [Subject, _|_],
        told(Text, Frame, Predicate-[Subject], Closing),
        dep(Opening, conj, Closing),
        \+ dep(Closing, obj, _)
    ).

% A bare weekday or clock time that comes earlier is in the next week or day.
reversed(From, To) :-
    times_related(start >= end, From, To),
    \+ reference_value(length(From, To), _).

tacte_proof:phrasing(other_extent(_, Statement, Event),
                     [statement(Statement), " clashes with ", statement(Event)]).
other_extent(Text, Statement, Event) :-
    stated_occasions(Statement, [occasion(all, [Claim-_|_])]),
    memberchk(Claim, [lasts(_), begins(_)]),
    (   sole_alike(Text, Statement, TextFrame-Frame),
        arg(1, TextFrame, Event),
        same_complements(Event, Statement),
        alike_untimed(TextFrame, Frame)
    ;   begun(Text, Statement, Event),
        same_complements(Event, Statement)
    ),
    known_occasions(Event, [occasion(all, Ties)]),
    whole_stretch_clashes(Event, Ties, Statement).

tacte_proof:phrasing(went_on(_, Statement, Event),
                     [statement(Statement), " follows from ", statement(Event)]).
went_on(Text, Statement, Event) :-
    begun(Text, Statement, Event),
    (   lasting(Statement, _)
    ->  true
    ;   stated_occasions(Statement, [occasion(all, [lasts(_)-_])])
    ),
    times_follow(Event, Statement, up).

% Who was mayor from 1990 became mayor in 1990.
onset(Text, Statement, [within(Time)-direct]) :-
    lemma(Statement, become),
    once(clause_frame(Statement, frame(_, Source, _, Roles))),
    msort(Roles, [subject-Subject, prep(as)-Kind]),
    Frame = frame(Statement, Source, be, [kind-Kind, subject-Subject]),
    once(frame_status(Frame, pos, _)),
    candidate(Text, Frame, up, TextFrame),
    arg(1, TextFrame, State),
    lasting(State, state),
    known_occasions(State, Occasions),
    member(occasion(all, Ties), Occasions),
    ( tie_holds(State, Ties, begins(Time)) ; tie_holds(State, Ties, since(Time)) ),
    alike_untimed(TextFrame, Frame).

% Who "started coaching" coached, though who "started building" may not have built.
begun(Text, Statement, Event) :-
    frame(Statement, Frame),
    once(frame_status(Frame, pos, _)),
    candidate(Text, Frame, up, TextFrame),
    arg(1, TextFrame, Event),
    dep(Start, xcomp, Event),
    phase(Start, begins),
    once(frame_status(TextFrame, pos, _)),
    tense_of(Start, Tense),
    tense_of(Statement, Tense),
    frame_follows(TextFrame, Frame, view(up, up, [untimed(Statement)])),
    asserted_alike(TextFrame, Frame).

% Other end points may be those of another stretch, unless one of them is shared.
whole_stretch_clashes(Event, Ties, Statement) :-
    stated_occasions(Statement, [occasion(all, Claims)]),
    \+ resumed(Event),
    (   Claims = [lasts(_)-_]
    ->  ( memberchk(begins(_)-_, Ties) -> true ; lasting(Event, state) ),
        ties_refute(Statement, Ties, Statement)
    ;   Claims = [begins(Start)-direct, ends(End)-direct],
        tie_holds(Event, Ties, begins(From)),
        tie_holds(Event, Ties, ends(To)),
        (   \+ times_related(apart, From, Start),
            times_surely_related(end =< start, To, End)
        ;   \+ times_related(apart, To, End),
            times_surely_related(start >= end, From, Start)
        )
    ),
    assume(whole_stretch(Event)).

% The rest of its sentence, or the next, takes it up again.
resumed(Event) :-
    ( Start = Event ; next_sentence(Event, Start) ),
    sentence_lemma(Start, Word, Lemma),
    memberchk(Lemma, [again, resume, return, rejoin, reopen]),
    \+ ( Lemma == return, dep(Event, conj, Word), \+ lasting(Event, _) ).

tacte_proof:phrasing(whole_stretch(Event), ["the text gives the whole time of ", word(Event)]).
