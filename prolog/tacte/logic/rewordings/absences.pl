:- module(tacte_absence_rewordings, [as_denial/4, of_denial/3, denial_goal/3]).

/** <module> Denials in other words: "lacks", "negative for", "with no", "denies", "no sign of" */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/clause_words', [clause_negator/1]).
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/denial_words').
:- use_module('../../../../ontology/licences', [single_occasion/2]).
:- use_module('../../../../ontology/logic_words').
:- use_module('../../../../ontology/occasions', [outside_preposition/1, retaken_noun/1]).
:- use_module('../../../../ontology/party_words').
:- use_module('../classes').
:- use_module(tools).

:- inlined as_denial/4, of_denial/3, denial_goal/3, denied/5, same_denial/5.

%!  as_denial(?Name, +Verb, +Statement, -Condition) is nondet.
%   Statement, whose verb this is, gives a denial, or the symptom that a patient reports.
as_denial(Name, Verb, Statement, not([Denied])) :-
    ( denied(Name, Verb, Statement, Other, Parts)
    ; same_denial(Name, Verb, Statement, Other, Parts) ),
    \+ marked(Statement, overtaken),
    exclude(beside_the_point, Parts, Own), maplist(held_fixed(Statement), Own, Fixed),
    denial_of(Name, Statement, Other, Fixed, Marked),
    with_mark(in_other_words, Marked, Denied).
as_denial(denied_report, Verb, Statement, Other) :-
    embeds(Verb, that, denies), denying_verb(Verb),
    taken(Statement, complement, Clause, Rest), head(Clause, clause(Box)),
    \+ memberchk(not(_), Box), once(saying_verb(Say)),
    replace_nodes(as_denied, Box, Denied), with_head(Clause, clause([not(Denied)]), Said),
    restated(Statement, Say, [complement-Said|Rest], Other).
as_denial(double_denial, be, Statement, Condition) :-
    taken(Statement, kind, Kind, Rest), word_of(Kind, Word), truth_word(Word, false),
    gainsays(Kind, Rest, Condition).
as_denial(formerly, Verb, Statement, Other) :-
    given_up(Verb, Statement, Habit), used_to(Habit, Other).
as_denial(reported_symptom, Verb, Statement, Other) :-
    complaint_verb(Verb), Verb \== have, \+ marked(Statement, passive), one_subject(Statement),
    part(Statement, object, Symptom), \+ global(Symptom), \+ marked(Symptom, plural),
    ailment(Symptom),
    part(Statement, subject, Subject), word_of(Subject, Noun), sufferer_noun(Noun),
    assume(own_account(Statement)),
    parts(Statement, Parts), restated(Statement, have, Parts, Other).

% What is unpaid, or has yet to be paid, has not been.
denial_of(Name, Statement, Verb, Parts, Denied) :-
    restated(Statement, Verb, Parts, Plain),
    (   memberchk(Name, [undone, pending]), marked(Statement, tense(present))
    ->  with_mark(tense(perfect), Plain, Timed)
    ;   Name == ceased
    ->  with_mark(tense(present), Plain, Timed)
    ;   Timed = Plain
    ),
    with_mark(denied, Timed, Denied).

as_denied(Statement, Denied) :- statement(Statement), with_mark(denied, Statement, Denied).

held_fixed(Statement, Label-Thing, Label-Fixed) :-
    (   ( global(Thing) -> true ; subject_of(Statement, Thing) ),
        \+ head(Thing, name(_)), \+ head(Thing, group(_)),
        \+ ( Label \== subject, part(Thing, prep(Preposition), Place),
             site_preposition(Preposition),
             head(Place, name(_)) )
    ->  as_constant(Thing, Fixed)
    ;   Fixed = Thing
    ).

denied(lack, Verb, Statement, have, [object-Thing|Others]) :-
    lacking_verb(Verb), one_subject(Statement),
    taken(Statement, object, Things, Others), each_of(Things, Thing).
denied(contrary, Verb, Statement, Other, [OtherRole-Thing|Others]) :-
    contrary(Verb, Role, Other, OtherRole), one_subject(Statement),
    taken(Statement, Role, Thing, Others), global(Thing),
    \+ ( marked(Statement, tense(perfect)), word_of(Thing, Noun), retaken_noun(Noun) ),
    assume(decided_once(Statement)).
denied(refused, Verb, Statement, Other, Parts) :-
    withholding_verb(Verb, Other), part(Statement, recipient, Party), global(Party),
    parts(Statement, All), exclude([_-Part]>>marked(Part, aside), All, Parts),
    assume(decided_once(Statement)).
denied(near_miss, Verb, Statement, Verb, Parts) :-
    taken(Statement, adverb, n(_, quality(Word), _, [], _), Parts), near_miss_adverb(Word),
    marked(Statement, tense(past)), Verb \== be, one_subject(Statement),
    \+ ( member(_-Part, Parts), \+ global(Part), \+ head(Part, time(within, _)) ),
    assume(decided_once(Statement)).
denied(acquitted, Verb, Statement, Other, [object-Accused, Charge]) :-
    clearing_verb(Verb, Preposition, Other), part(Statement, object, Accused), global(Accused),
    Charge = prep(Preposition)-_, parts(Statement, Parts), memberchk(Charge, Parts),
    assume(decided_once(Statement)).
denied(unchanged, Verb, Statement, Other, [object-Thing|Times]) :-
    staying_state(Verb, Word, Other), part(Statement, prep(as), n(_, quality(Word), _, [], _)),
    part(Statement, subject, Thing), global(Thing), episode(Statement),
    findall(time-Time, part(Statement, time, Time), Times), Times = [_],
    part(Statement, other(_), Spell), marked(Spell, det(every)).
denied(ceased, Verb, Statement, Other, Parts) :-
    given_up(Verb, Statement, n(_, event(Other), _, Parts, _)), assume(decided_once(Statement)).
denied(without_it, Verb, Statement, Verb, [prep(With)-Thing|Others]) :-
    taken(Statement, prep(Without), Things, Others), lacking_preposition(Without),
    episode(Statement), one_subject(Statement), once(having_preposition(With)),
    forall(member(_-Party, Others), ( global(Party) ; head(Party, time(_, _)) )),
    each_of(Things, Thing), assume(decided_once(Statement)).
denied(instead, Verb, Statement, Verb, [prep(Marker)-Other|Others]) :-
    taken(Statement, prep(Instead), Other, Rest), subordinator(Instead, excluding),
    \+ lacking_preposition(Instead), one_subject(Statement), head(Other, Head),
    select(prep(Marker)-Own, Rest, Others), head(Own, Head),
    forall(member(_-Party, Others), ( global(Party) ; head(Party, time(_, _)) )),
    assume(decided_once(Statement)).
denied(test_result, Verb, Statement, Other, Parts) :-
    result_of(Statement, Absent, Sought, Others), test_result(Found, Absent),
    one_subject(Statement), memberchk(subject-Subject, Others), each_of(Sought, Thing),
    (   ( field_of(Subject, person) -> ailment(Thing), Other = have ; finding_verb(Other) ),
        Parts = [object-Thing|Others]
    ;   Other = Verb, parts(Statement, Own), replace_nodes(renamed(Absent, Found), Own, Parts)
    ),
    assume(sound_test(Statement)).
denied(denied_symptom, Verb, Statement, Other, [object-Symptom|Others]) :-
    embeds(Verb, object, denies), one_subject(Statement),
    taken(Statement, object, Symptoms, Rest), \+ memberchk(recipient-_, Rest),
    exclude([clause(Marker)-_]>>site_preposition(Marker), Rest, Others),        % "on questioning"
    each_of(Symptoms, Symptom), \+ global(Symptom), ailment(Symptom),
    complaint_verb(Other),
    assume(own_account(Statement)).
denied(with_no, _, Statement, Verb, Parts) :-
    ( Host = Statement ; part(Statement, object, Host) ),
    part(Host, prep(Preposition), Things), absent_after(Preposition, Things),
    each_of(Things, Thing),
    findall(time-Time, part(Statement, time, Time), Times),
    (   ailment(Thing)
    ->  part(Statement, subject, Subject), global(Subject),
        ( field_of(Subject, person) -> Verb = have ; word_of(Statement, Verb), finding_verb(Verb) ),
        Parts = [subject-Subject, object-Thing|Times]
    ;   Host == Statement, word_of(Thing, Noun), event_noun(Noun, Verb),
        parts(Thing, [prep(of)-Patient]), marked(Statement, tense(past)),
        part(Statement, object, Episode), global(Episode), event_word_of(Episode),
        Parts = [object-Patient, prep(during)-Episode]
    ).

denied(not_that_one, Verb, Statement, Verb, Parts) :-
    parts(Statement, All), select(Label-Kept, All, Others), Label \== time,
    part(Kept, Link, Rejected), marked(Rejected, aside), memberchk(Link, [aside, Label]),
    global(Kept),
    forall(( member(Role-Party, Others), memberchk(Role, [subject, recipient]) ), global(Party)),
    parts(Rejected, Own),
    once(( select(_-n(_, opaque([Not]), _, _, _), Own, Left), clause_negator(Not) )),
    with_parts(Rejected, Left, Plain), without_mark(aside, Plain, Other), global(Other),
    Parts = [Label-Other|Others].
denied(not_that_one, be, Statement, be, [kind-Kind|Others]) :-       % "a clerk and not a partner"
    taken(Statement, kind, Rejected, Others), head(Rejected, kind(_)), one_subject(Statement),
    taken(Rejected, _, n(_, opaque([Not]), _, [], _), Own), clause_negator(Not),
    \+ memberchk(adverb-_, Own), with_parts(Rejected, Own, Kind).
denied(without_harm, _, Statement, Verb, [Role-Subject|Times]) :-
    part(Statement, prep(Preposition), Harm), absent_after(Preposition, Harm), unmodified(Harm),
    word_of(Harm, Noun), once(harm_noun(Noun, Verb)), Role = object, episode(Statement),
    one_subject(Statement), word_of(Statement, Own), coming_through_verb(Own),
    part(Statement, subject, Subject), findall(time-Time, part(Statement, time, Time), Times),
    assume(decided_once(Statement)).
denied(with_no, be, Statement, have, [subject-Subject, object-Thing]) :-
    part(Statement, kind, Kind), part(Kind, prep(Preposition), Things),
    absent_after(Preposition, Things),
    head(Kind, kind(_)), part(Statement, subject, Subject), global(Subject),
    \+ part(Statement, time, _), each_of(Things, Thing).

% same_denial(?Name, +Verb, +Statement, -Other, -Parts): Statement says just that Other is not so.
same_denial(negative_state, be, Statement, Verb, [Role-Thing|Others]) :-
    taken(Statement, kind, n(_, quality(Word), _, [Label-Thing], _), Others),
    ( Label = prep(Preposition) -> true ; Label == other(obl_npmod) ),         % "lead-free"
    negative_state(Word, Preposition, Verb, Role), one_subject(Statement),
    \+ ( word_of(Thing, Noun), idle_after(Word, Noun) ).
same_denial(undone, be, Statement, Verb, [object-Subject|Parts]) :-
    taken(Statement, kind, n(_, quality(Word), _, Own, _), Rest), undone_state(Word, Verb),
    one_subject(Statement), selectchk(subject-Subject, Rest, Others),
    maplist(by_whom, Own, Phrases), append(Phrases, Others, Parts).
same_denial(undone, Own, Statement, Verb, [object-Subject|Others]) :-        % "escaped unhurt"
    coming_through_verb(Own), marked(Statement, tense(past)), one_subject(Statement),
    taken(Statement, Label, n(_, Head, _, [], _), Rest),
    (   Head = quality(Word) -> undone_state(Word, Verb)
    ;   Head = kind(Noun), Label == object, harm_noun(Noun, Verb), once(coming_through_verb(First)),
        Own == First
    ),
    selectchk(subject-Subject, Rest, Others).
same_denial(idle_state, be, Statement, Verb, Others) :-
    taken(Statement, prep(Preposition), n(_, kind(Noun), _, [], _), Others),
    idle_state(Preposition, Noun, Verb),
    \+ memberchk(kind-_, Others), one_subject(Statement).
same_denial(abstainer, be, Statement, Verb, Others) :-
    taken(Statement, kind, n(_, kind(Noun), _, [], _), Others), marked(Statement, tense(present)),
    abstainer_prefix(Prefix), atom_concat(Prefix, Agent, Noun), once(agent_noun(Agent, Verb)),
    one_subject(Statement).
same_denial(complementary, be, Statement, be, [kind-Opposite|Others]) :-
    taken(Statement, kind, Kind, Others), head(Kind, quality(Word)), complementary(Word, Other),
    \+ part(Kind, adverb, _), part(Statement, subject, Subject),
    ( global(Subject) -> true ; marked(Subject, det(generic)) ),
    with_head(Kind, quality(Other), Opposite).
same_denial(forbidden, Verb, Statement, Other, Parts) :-
    directing_verb(Verb, forbidden), marked(Statement, passive), marked(Statement, tense(present)),
    parts(Statement, Parts), memberchk(object-Thing, Parts), marked(Thing, det(generic)),
    once(directing_verb(Other, allowed)).
same_denial(pending, Verb, Statement, Other, Parts) :-
    standing_in_verb(Verb), taken(Statement, adverb, Yet, Rest), word_of(Yet, Word),
    pending_adverb(Word),
    select(complement-n(_, clause([n(_, event(Other), _, Own, _)]), _, _, _), Rest, Others),
    selectchk(subject-Subject, Others, More), global(Subject), append(Own, More, Parts).

% "Has stopped smoking", "ceased making engines in 2020"
given_up(Verb, Statement, Habit) :-
    quitting_verb(Verb), episode(Statement), one_subject(Statement),
    taken(Statement, complement, n(_, clause([Habit]), _, _, _), Rest),
    forall(member(Label-Part, Rest),
           (   Label == subject
           ;   head(Part, time(_, interval(_, _, _, Grain))), memberchk(Grain, [year, month])
           )),
    ( marked(Statement, tense(perfect)) -> true ; memberchk(time-_, Rest) ),
    word_of(Habit, Act), \+ part(Habit, time, _),
    (   part(Habit, object, Things) -> bare(Things), marked(Things, plural)
    ;   habit_noun(_, Act)
    ).

by_whom(Label-Filler, Role-Filler) :-
    (   Label == prep(by) -> Role = subject ; Label = prep(_), Role = Label ).

event_word_of(Node) :- field_of(Node, Field), memberchk(Field, [event, act]).

one_subject(Statement) :- once(subject_of(Statement, _)).

% A known thing, or one that a past or passing state is told of.
subject_of(Statement, Subject) :-
    ( marked(Statement, passive) -> Role = object ; Role = subject ),
    part(Statement, Role, Subject),
    (   global(Subject) -> true
    ;   marked(Statement, tense(past)), head(Subject, kind(_)), \+ bare(Subject),
        determiner_of(Subject, Determiner), memberchk(Determiner, [a, some])
    ).

absent_after(Preposition, Things) :-
    (   having_preposition(Preposition)
    ->  ( part(Things, member, First) -> true ; First = Things ), marked(First, det(no))
    ;   lacking_preposition(Preposition)
    ).

each_of(Things, Thing) :-
    ( head(Things, group(_)) -> part(Things, member, Member) ; Member = Things ),
    head(Member, Head), ( Head = kind(_) ; Head = name(_) ),
    (   global(Member) -> Thing = Member ; with_mark(det(a), Member, Thing) ).

ailment(Thing) :-
    ( word_of(Thing, Noun) ; head(Thing, name(name([Noun|_], _))) ),
    once(( ailment_noun(Noun) ; ailment_noun(Kind), word_entails(noun, Noun, Kind) )).

% "Is negative for", "tested negative for"
result_of(Statement, Word, Sought, Others) :-
    taken(Statement, _, n(_, quality(Word), _, All, _), Rest), test_result(_, Word),
    exclude(beside_the_point, All, Own),
    (   Own = [prep(for)-Sought]
    ->  Others = Rest
    ;   Own == [], selectchk(prep(for)-Sought, Rest, Others)
    ),
    \+ marked(Sought, plural).

renamed(Word, Other, Node, Renamed) :-
    head(Node, quality(Word)), with_head(Node, quality(Other), Renamed).

%!  of_denial(?Name, +Denied, -Condition) is nondet.
%   Condition follows from the denial of this box.
of_denial(ban, [under(modal(allowed), [Act])], under(modal(may), [not([Denied])])) :-
    statement(Act), with_mark(denied, Act, Denied).
of_denial(formerly, [Denied], Statement) :-
    statement(Denied), marked(Denied, tense(present)),
    taken(Denied, adverb, Adverb, Parts), word_of(Adverb, Word), ceased_word(Word),
    Denied = n(Ref, Head, _, _, Words), Past = n(Ref, Head, [tense(past), overtaken], Parts, Words),
    used_to(Past, Habit), ( Statement = Habit ; Statement = Past ).
of_denial(double_denial, [Denied], Condition) :-
    Denied = n(_, event(be), _, Parts, _), selectchk(kind-Kind, Parts, Rest), word_of(Kind, Word),
    (   truth_word(Word, true) -> gainsays(Kind, Rest, Condition)
    ;   unmodified(Kind), \+ part(Denied, adverb, _), selectchk(subject-Thing, Rest, Others),
        global(Thing), \+ marked(Thing, plural), \+ marked(Denied, in_other_words),
        (   undone_state(Word, Verb), Own = [object-Thing|Others], Marks = [passive]
        ;   complementary(Word, Other), with_head(Kind, quality(Other), Opposite),
            sub_atom(Word, _, _, 0, Other), Verb = be, Own = [kind-Opposite|Rest], Marks = []
        ),
        restated(Denied, Verb, Own, Plain), foldl(with_mark, Marks, Plain, Marked),
        affirmed([Marked], [Condition])
    ).
of_denial(double_denial, [Denied], Condition) :-           % "there is no doubt that"
    marked(Denied, there), marked(Denied, tense(present)),
    parts(Denied, [subject-n(_, kind(Noun), _, [clause-n(_, clause(Box), _, _, _)], _)]),
    doubt_noun(Noun), member(Condition, Box).
of_denial(never_left, [Denied], not([Away])) :-
    Denied = n(_, event(Verb), _, Parts, _), departing_verb(Verb), marked(Denied, never),
    selectchk(object-Place, Parts, [subject-Person]), head(Place, name(_)), field_of(Place, place),
    once(outside_preposition(Outside)),
    restated(Denied, locate, [object-Person, prep(Outside)-Place], Away).
of_denial(spoken_of, [Denied], thing(Thing)) :-
    statement(Denied), marked(Denied, in_other_words),
    part(Denied, _, Fixed), head(Fixed, kind(_)), marked(Fixed, fixed), marked(Fixed, det(the)),
    without_mark(fixed, Fixed, Thing).

used_to(n(Ref, Head, _, Parts, Words),
        n(of(Ref, Verb), event(Verb), [tense(past)], [subject-Subject, complement-Once], Words)) :-
    memberchk(subject-Subject, Parts), global(Subject), once(formerly_verb(Verb)),
    Once = n(c(Ref), clause([n(Ref, Head, [tense(none)], Parts, Words)]), [marker(none)], [], []).

% "It is not true that she never paid"
gainsays(Kind, [subject-n(_, pronoun(_), _, _, _)], Condition) :-
    parts(Kind, [clause-n(_, clause(Box), _, _, _)]),
    partition([thing(_)]>>true, Box, Things, [not([Denied])]), statement(Denied),
    forall(member(thing(Thing), Things), global(Thing)), \+ part(Denied, adverb, _),
    affirmed([Denied], [Statement]),
    ( Condition = Statement ; member(Condition, Things) ).

%!  denial_goal(?Name, +Goal, -Box) is nondet.
%   The statement Goal follows from Box.
denial_goal(lack, Goal, Box) :-
    head(Goal, event(Verb)), lacking_verb(Verb), outright(Goal), one_subject(Goal),
    parts(Goal, Parts), restated(Goal, have, Parts, Other), about_known_things(Goal, Other, Box).
denial_goal(Name, Goal, Box) :-
    head(Goal, event(Verb)), outright(Goal), same_denial(Name, Verb, Goal, Other, Parts),
    denial_of(Name, Goal, Other, Parts, Denied), about_known_things(Goal, Denied, Box).
denial_goal(failure, Goal, Box) :-
    Goal = n(_, event(Verb), _, Parts, _), failing_verb(Verb), outright(Goal), one_subject(Goal),
    selectchk(complement-n(_, clause([Act]), _, _, _), Parts, Rest), statement(Act),
    forall(member(Label-_, Rest), part(Act, Label, _)), marked(Goal, tense(Tense)),
    with_mark(tense(Tense), Act, Timed), with_mark(denied, Timed, Denied),
    about_known_things(Goal, Denied, Box).
denial_goal(formerly, Goal, [Other]) :-
    marked(Goal, tense(past)), taken(Goal, adverb, n(_, quality(Word), _, [], _), Parts),
    former_adverb(Word), with_parts(Goal, Parts, Plain),
    ( used_to(Plain, Other) ; \+ marked(Goal, denied), single_occasion(_, Word), Other = Plain ).
denial_goal(trace, Goal, [Other]) :-
    head(Goal, event(Verb)), marked(Goal, denied),
    finding_verb(Verb),
    taken(Goal, object, n(_, kind(Noun), _, [prep(of)-Thing], _), Others), trace_noun(Noun),
    with_parts(Goal, [object-Thing|Others], Other).
denial_goal(casualty, Goal, [Other]) :-
    marked(Goal, denied), head(Goal, event(Verb)),
    (   marked(Goal, there)
    ->  taken(Goal, subject, Harm, Rest)
    ;   causing_verb(Verb), taken(Goal, object, Harm, Both),
        selectchk(subject-Incident, Both, Others),
        Rest = [prep(in)-Incident|Others]
    ),
    Harm = n(Ref, kind(Noun), _, Own, _), \+ global(Harm), casualty_noun(Noun, Suffered, Role),
    forall(member(Part, Own), trailing_place(Part)),
    append([Role-n(victim(Ref), kind(person), [det(a)], [], [])|Own], Rest, Parts),
    restated(Goal, Suffered, Parts, Other).

% The definites of a denial are found first, outside it.
about_known_things(Goal, Denied, Box) :-
    findall(thing(Thing), ( part(Denied, _, Thing), head(Thing, kind(_)),
                            ( global(Thing) -> true ; subject_of(Goal, Thing) ) ),
            Things),
    append(Things, [not([Denied])], Box).

tacte_proof:phrasing(decided_once(Statement),
                     [node(Statement), " tells of the only such occasion"]).
tacte_proof:phrasing(sound_test(Statement),
                     ["the result in ", node(Statement), " is right, and stands"]).
tacte_proof:phrasing(own_account(Statement),
                     ["in ", node(Statement), " a patient gives a true account"]).

tacte_rewording_tools:reads_as(lack, ["to lack a thing is not to have it"]).
tacte_rewording_tools:reads_as(with_no,
                               ["what comes with no such thing, or without it, does not have it"]).
tacte_rewording_tools:reads_as(ban, ["what is not allowed may not be done"]).
tacte_rewording_tools:reads_as(trace, ["to find a thing is to find a sign of it"]).
tacte_rewording_tools:reads_as(casualty,
                               ["where someone is hurt or killed there is an injury or a death"]).
tacte_rewording_tools:reads_as(denied_report, ["to deny a thing is to say that it is not so"]).
tacte_rewording_tools:reads_as(without_harm,
                               ["who comes through without a harm has not suffered it"]).
tacte_rewording_tools:reads_as(forbidden, ["what is forbidden is not allowed"]).
tacte_rewording_tools:reads_as(pending, ["what has yet to be done has not been done"]).
tacte_rewording_tools:reads_as(failure, ["to fail to do a thing is not to do it"]).
tacte_rewording_tools:reads_as(spoken_of, ["there is what a denial speaks of as known"]).
tacte_rewording_tools:reads_as(abstainer, ["a non-doer does not do it"]).
tacte_rewording_tools:reads_as(not_that_one,
                               ["what is said of one and not of another is denied of the other"]).
tacte_rewording_tools:reads_as(formerly, ["what is no longer so was so"]).
tacte_rewording_tools:reads_as(double_denial, ["to deny a denial is to affirm"]).
tacte_rewording_tools:reads_as(never_left, ["who has never left a place has not been outside it"]).
tacte_rewording_tools:reads_as(acquitted, ["who is cleared of a charge is not convicted of it"]).
tacte_rewording_tools:reads_as(ceased, ["who has given up a habit does not have it"]).
tacte_rewording_tools:reads_as(without_it, ["what is done without a thing is not done with it"]).
tacte_rewording_tools:reads_as(unchanged, ["what stays open all the while is not closed"]).
tacte_rewording_tools:reads_as(refused, ["who is refused a thing is not given it"]).
tacte_rewording_tools:reads_as(near_miss, ["what almost happened did not happen"]).
