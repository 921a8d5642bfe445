:- module(tacte_courses, [carrying_verb/1]).

/** <module> When an event began and ended, and how long it lasted

"The war began in 1935 and ended in 1940" gives the war a course, from which "the war lasted five
years" follows, though the two share no verb.
*/

:- use_module(entailment).
:- use_module(ties).
:- use_module(words).
:- use_module('../proof').
:- use_module('../reasoning/clashes').
:- use_module('../reasoning/fillers').
:- use_module('../reasoning/matching').
:- use_module('../reasoning/monotonicity').
:- use_module('../reasoning/occasions').
:- use_module('../reasoning/participants').
:- use_module('../reasoning/phrases').
:- use_module('../reasoning/statements').
:- use_module('../reasoning/tenses').
:- use_module('../reasoning/support').
:- use_module('../rule_sets').
:- use_module('../text').

:- editable carrying_verb/1.
:- inlined course/5, whole_course/4, vouched_for/2, undergoes/2.

%!  carrying_verb(?Verb) is nondet.
%   Verb lasts as long as the event that is its object: "gave a speech for an hour".
carrying_verb(have).
carrying_verb(give).
carrying_verb(hold).
carrying_verb(make).
carrying_verb(take).

tacte_support:follows(Text, Statement) :-
    phase_claim(Statement, Phase, Claim),
    course_gives(Text, Statement, Phase, Claim, _).

tacte_clashes:refuted(Text, Statement) :-
    phase_claim(Statement, Phase, Claim),
    course_rules_out(Text, Statement, Phase, Claim, _).

tacte_proof:phrasing(course_gives(_, Statement, _, _, Event),
                     [statement(Statement), " follows from the course of ", own(Event)]).
course_gives(Text, Statement, Phase, Claim, Event) :-
    course(Text, Statement, Claim, Event, Course),
    phase_ties(Phase, Course, Ties),
    Ties \== [],
    ties_support(Statement, Ties, Statement).

tacte_proof:phrasing(course_rules_out(_, Statement, _, _, Event),
                     [statement(Statement), " clashes with the course of ", own(Event)]).
course_rules_out(Text, Statement, Phase, Claim, Event) :-
    Claim = claim(Noun, Agents),
    once(( member(Known, [Noun|Agents]), referential(Known) )),
    course(Text, Statement, Claim, Event, Course),
    \+ ( dep(Event, _, Word), lemma(Word, Lemma), repetition_word(Lemma) ),
    (   memberchk(Phase, [begins, ends])
    ->  phase_ties(Phase, Course, Own),
        include(other_end(Phase), Course, Others),
        append(Own, Others, Ties)
    ;   Ties = Course
    ),
    ties_refute(Statement, Ties, Statement),
    assume(one_course(Event, Noun)).

tacte_proof:phrasing(one_course(Event, Noun), [own(Event), " and ", own(Noun), " are one event"]).

other_end(begins, ends(_)-_).
other_end(ends, begins(_)-_).

% The statement says nothing but when Noun, which Agents may undergo, had this Phase.
phase_claim(Statement, Phase, claim(Noun, Agents)) :-
    (   phase(Statement, Own)
    ->  Phase = Own,
        plain_roles(Statement, [Label-all([Noun])]),
        memberchk(Label, [subject, object]),
        Agents = []
    ;   lemma(Statement, Verb),
        carrying_verb(Verb),
        dated(Statement)
    ->  Phase = occurs,
        plain_roles(Statement, Roles),
        msort(Roles, [object-all([Noun]), subject-all(Agents)])
    ).

plain_roles(Statement, Roles) :-
    once(clause_frame(Statement, Frame)),
    once(frame_status(Frame, pos, _)),
    Frame = frame(_, _, _, All),
    exclude(fixed_part(Statement), All, Roles).

fixed_part(Verb, _-all([Word])) :- idiom_part(Verb, Word).

phase_ties(begins, Course, Ties) :-
    findall(within(Time)-Route, member(begins(Time)-Route, Course), Ties).
phase_ties(ends, Course, Ties) :-
    findall(within(Time)-Route, member(ends(Time)-Route, Course), Ties).
phase_ties(lasts, Course, Course).
phase_ties(occurs, Course, Course).

course(Text, Statement, claim(Noun, Agents), Event, Course) :-
    memo(Text, phased_events(Text, Events)),
    member(Event-Own, Events),
    phrase_follows(Event, Noun, view(up, up, [])),
    for_each(member(Agent, Agents), undergoes(Event, Agent)),
    whole_course(Event, Own, Events, Course),
    findall(Verb, member(_-phase(Verb), Course), Verbs),
    sort(Verbs, Distinct),
    for_each(member(Verb, Distinct), vouched_for(Verb, Statement)).

phased_events(Text, Events) :-
    findall(Noun-Ties,
            ( word_in(Text, Noun),
              nominal(Noun),
              known_occasions(Noun, [occasion(all, Ties)]),
              memberchk(_-phase(_), Ties)
            ),
            Events).

undergoes(Event, Agent) :-
    phrase_parts(Event, Parts),
    member(Label-all([Word]), Parts),
    memberchk(Label, [owner, prep(by), prep(in)]),
    phrase_follows(Word, Agent, view(up, up, [])).

% One sentence may give the start, and a later one the end.
whole_course(_, Own, _, Own).
whole_course(Event, Own, Events, Course) :-
    member(Has-Lacks, [begins(_)-ends(_), ends(_)-begins(_)]),
    memberchk(Has-_, Own),
    \+ memberchk(Lacks-_, Own),
    member(Other-Theirs, Events),
    memberchk(Lacks-_, Theirs),
    \+ ( functor(Has, Kind, 1), functor(Again, Kind, 1), memberchk(Again-_, Theirs) ),
    same_participant(Other, Event),
    append(Own, Theirs, Course).

vouched_for(Verb, Statement) :-
    once(clause_frame(Verb, TextFrame)),
    once(clause_frame(Statement, Frame)),
    tenses_agree(TextFrame, Frame),
    asserted_alike(TextFrame, Frame).
