:- module(tacte_courses, [carrying_verb/1]).

/** <module> When an event began and ended, and how long it lasted

"The war began in 1935 and ended in 1940" gives the war a course, from which "the war lasted five
years" follows, though the two share no verb.
*/

:- use_module(entailment).
:- use_module(exceptions).
:- use_module('../reader/ties/ties').
:- use_module('../reader/ties/words').
:- use_module('../reader/verb_groups').
:- use_module('../proof').
:- use_module('../reasoning/clashes').
:- use_module('../reasoning/noun_phrases').
:- use_module('../reasoning/matching').
:- use_module('../reasoning/monotonicity').
:- use_module('../../../ontology/occasions').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reasoning/statements').
:- use_module('../reasoning/tenses').
:- use_module('../reasoning/support').
:- use_module('../reasoning/two_events').
:- use_module('../rule_sets').
:- use_module('../text').

:- editable carrying_verb/1.
:- inlined course/5, whole_course/4, vouched_for/2, has_extra/2.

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
    Claim = claim(Noun, Extras),
    once(( member(agent-Known, [agent-Noun|Extras]), definite(Known) )),
    \+ ( Phase == occurs, lemma(Noun, Kind), recurring_noun(Kind), stated_occasions(Noun, []) ),
    course(Text, Statement, Claim, Event, Course),
    \+ one_of_several(Event, Noun),
    \+ ( dep(Event, _, Word), lemma(Word, Lemma), repetition_word(Lemma) ),
    \+ ( member(_-phase(Verb), Course),
         ( dep(Verb, conj, _), undone_later(Verb) ; said_to_recur(Verb) ) ),
    (   counted_end(Phase, Course, Time, Route)
    ->  Ties = [within(around(Time))-Route]
    ;   memberchk(Phase, [begins, ends])
    ->  phase_ties(Phase, Course, Own),
        include(other_end(Phase), Course, Others),
        append(Own, Others, Ties)
    ;   Ties = Course
    ),
    ties_refute(Statement, Ties, Statement),
    assume(one_course(Event, Noun)).

tacte_proof:phrasing(one_course(Event, Noun), [own(Event), " and ", own(Noun), " are one event"]).

% A bare singular, such as "basketball season", names one thing too.
definite(Word) :-
    (   referential(Word)
    ->  true
    ;   tag(Word, 'NN'),
        \+ dep(Word, det, _)
    ).

other_end(begins, ends(_)-_).
other_end(ends, begins(_)-_).

% The statement says nothing but when Noun had this Phase. Each of Extras, a Label-Word, is
% something more that the text's noun must have.
phase_claim(Statement, Phase, claim(Noun, Extras)) :-
    (   ( phase(Statement, Phase) ; timetabled(Statement), Phase = lasts )
    ->  plain_roles(Statement, [Label-all([Noun])]),
        memberchk(Label, [subject, object]),
        Extras = []
    ;   dated(Statement),
        dated_claim(Statement, Noun, Extras),
        Phase = occurs
    ).

% "The class is scheduled for two hours" says what "the class lasts two hours" does.
timetabled(Statement) :-
    lemma(Statement, schedule),
    tense_of(Statement, present),
    stated_occasions(Statement, [occasion(all, [Tie-_|_])]),
    memberchk(Tie, [lasts(_), begins(_)]).

% "The city had an outage for a day"
dated_claim(Statement, Noun, [agent-Agent|Extras]) :-
    lemma(Statement, Verb),
    carrying_verb(Verb),
    plain_roles(Statement, Roles),
    selectchk(subject-all([Agent]), Roles, Some),
    selectchk(object-all([Noun]), Some, Others),
    findall(Label-Word, member(Label-all([Word]), Others), Extras),
    same_length(Others, Extras).
% "The weather was cold for a month"
dated_claim(Statement, Noun, [before-Statement]) :-
    pos(Statement, adj),
    plain_roles(Statement, Roles),
    msort(Roles, [kind-all([Statement]), subject-all([Noun])]).

plain_roles(Statement, Roles) :-
    once(clause_frame(Statement, Frame)),
    once(frame_status(Frame, pos, _)),
    Frame = frame(_, _, _, All),
    exclude(fixed_part(Statement), All, Roles),
    clause_direction(up, Roles, up).

fixed_part(Verb, _-all([Word])) :- idiom_part(Verb, Word).

phase_ties(Phase, Course, [within(Time)-Route]) :-
    counted_end(Phase, Course, Time, Route),
    !.
phase_ties(begins, Course, Ties) :-
    findall(within(Time)-Route, member(begins(Time)-Route, Course), Ties).
phase_ties(ends, Course, Ties) :-
    findall(within(Time)-Route, member(ends(Time)-Route, Course), Ties).
phase_ties(lasts, Course, Course).
phase_ties(occurs, Course, Course).

% One end of a course and its length give the other end.
counted_end(ends, Course, moved(Start, after, Length), Route) :-
    \+ memberchk(ends(_)-_, Course),
    memberchk(begins(Start)-_, Course),
    memberchk(lasts(Length)-Route, Course).
counted_end(begins, Course, moved(End, before, Length), Route) :-
    \+ memberchk(begins(_)-_, Course),
    memberchk(ends(End)-_, Course),
    memberchk(lasts(Length)-Route, Course).

course(Text, Statement, claim(Noun, Extras), Event, Course) :-
    memo(Text, phased_events(Text, Events)),
    member(Event-Own, Events),
    phrase_follows(Event, Noun, view(up, up, [])),
    for_each(member(Extra, Extras), has_extra(Event, Extra)),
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

has_extra(Event, Label-Claimed) :-
    phrase_parts(Event, Parts),
    member(Own-all([Word]), Parts),
    (   Label == agent
    ->  (   memberchk(Own, [owner, prep(by), prep(in)]),
            phrase_follows(Word, Claimed, view(up, up, []))
        ;   Own == prep(with),
            dep(Word, nmod_poss, Owner),
            phrase_follows(Owner, Claimed, view(up, up, [])),
            assume(took_part(Claimed, Event))
        )
    ;   Label == before
    ->  Own == before,
        lemma(Word, Lemma),
        lemma(Claimed, Lemma),
        \+ dep(Claimed, advmod, _)
    ;   Own == Label,
        phrase_follows(Word, Claimed, view(up, up, []))
    ).

tacte_proof:phrasing(took_part(Who, Event), [own(Who), " took part in ", own(Event)]).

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
    \+ ( limited_recurrence(Verb, Limit), \+ limited_recurrence(Statement, Limit) ),
    \+ ( time_tie(Verb, recurs(_)), has_exception(Verb), \+ has_exception(Statement) ),
    once(clause_frame(Verb, TextFrame)),
    once(clause_frame(Statement, Frame)),
    tenses_agree(TextFrame, Frame),
    asserted_alike(TextFrame, Frame).
