:- module(tacte_lifetimes, [needs_life/1]).

/** <module> What nobody does after their death or before their birth */

:- use_module(entailment).
:- use_module('../reader/ties/ties').
:- use_module('../reader/verb_groups').
:- use_module('../shorthand').
:- use_module('../proof').
:- use_module('../reasoning/clashes').
:- use_module('../reasoning/denials').
:- use_module('../reasoning/monotonicity').
:- use_module('../reasoning/same_event').
:- use_module('../reasoning/statements').
:- use_module('../reasoning/support').
:- use_module('../rule_sets').
:- use_module('../text').

:- editable needs_life/1.
:- inlined life_bound/5.

%!  needs_life(?Predicate) is nondet.
%   Its subject is alive at the time, as the winner of a prize need not be.
needs_life(alive/live/reside/marry/divorce/retire/resign/graduate/emigrate/study/attend/visit).
needs_life(write/compose/paint/direct/found/join).

tacte_clashes:refuted(Text, Statement) :-
    positive_frame(Statement, Frame),
    living_subject(Frame, Person),
    (   dead_by_then(Text, Statement, Person, _)
    ;   not_yet_born(Text, Statement, Person, _)
    ).

living_subject(frame(Word, _, Predicate, Roles), Person) :-
    (   Predicate == be -> lemma(Word, Lemma) ; Lemma = Predicate ),
    needs_life(Lemma),
    memberchk(subject-all([Person]), Roles),
    referential(Person),
    \+ tag(Person, 'NNS').

tacte_proof:phrasing(dead_by_then(_, Statement, _, Death),
                     [statement(Statement), " would be later than ", statement(Death)]).
dead_by_then(Text, Statement, Person, Death) :-
    (   dated(Statement)
    ->  life_bound(Text, Person, die, subject, Death),
        happens_before(Death, Statement)
    ;   lemma(Statement, alive),
        tense_of(Statement, present),
        \+ ( dep(Statement, Relation, _), memberchk(Relation, [obl, nmod, conj]) ),
        life_bound(Text, Person, die, subject, Death)
    ).

tacte_proof:phrasing(not_yet_born(_, Statement, _, Birth),
                     [statement(Statement), " would be earlier than ", statement(Birth)]).
not_yet_born(Text, Statement, Person, Birth) :-
    dated(Statement),
    life_bound(Text, Person, bear, object, Birth),
    happens_before(Statement, Birth).

life_bound(Text, Person, Verb, Role, Event) :-
    Frame = frame(Person, given, Verb, [Role-all([Person])]),
    candidate(Text, Frame, up, TextFrame),
    frame_polarity(TextFrame, pos),
    rest_alike(TextFrame, Frame, [untimed(Person)]),
    asserted_alike(TextFrame, Frame),
    arg(1, TextFrame, Event).
