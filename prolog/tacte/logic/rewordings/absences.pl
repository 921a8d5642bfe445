:- module(tacte_absence_rewordings, [as_denial/4, of_denial/3, denial_goal/3]).

/** <module> Denials in other words: "lacks", "negative for", "with no", "denies", "no sign of" */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/logic_words').
:- use_module('../classes').
:- use_module(tools).

:- inlined as_denial/4, of_denial/3, denial_goal/3, denied/5.

%!  as_denial(?Name, +Verb, +Statement, -Condition) is nondet.
%   Statement, whose verb this is, gives a denial, or the symptom that a patient reports.
as_denial(Name, Verb, Statement, not([Denied])) :-
    denied(Name, Verb, Statement, Other, Parts),
    \+ marked(Statement, overtaken),
    maplist(held_fixed, Parts, Fixed),
    restated(Statement, Other, Fixed, Plain), with_mark(denied, Plain, Marked),
    with_mark(in_other_words, Marked, Denied).
as_denial(reported_symptom, Verb, Statement, Other) :-
    complaint_verb(Verb), Verb \== have, \+ marked(Statement, passive), one_subject(Statement),
    part(Statement, object, Symptom), \+ global(Symptom), \+ marked(Symptom, plural), ailment(Symptom),
    part(Statement, subject, Subject), word_of(Subject, Noun), sufferer_noun(Noun),
    assume(own_account(Statement)),
    parts(Statement, Parts), restated(Statement, have, Parts, Other).

held_fixed(Label-Thing, Label-Fixed) :-
    (   global(Thing), \+ head(Thing, name(_)), \+ head(Thing, group(_))
    ->  as_constant(Thing, Fixed)
    ;   Fixed = Thing
    ).

denied(lack, Verb, Statement, have, [object-Thing|Others]) :-
    lacking_verb(Verb), one_subject(Statement),
    taken(Statement, object, Things, Others), each_of(Things, Thing).
denied(contrary, Verb, Statement, Other, [OtherRole-Thing|Others]) :-
    contrary(Verb, Role, Other, OtherRole), one_subject(Statement),
    taken(Statement, Role, Thing, Others), global(Thing),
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
    taken(Statement, object, Symptoms, Others), \+ memberchk(recipient-_, Others),
    each_of(Symptoms, Symptom), \+ global(Symptom), ailment(Symptom),
    complaint_verb(Other),
    assume(own_account(Statement)).
denied(with_no, _, Statement, Verb, Parts) :-
    ( Host = Statement ; part(Statement, object, Host) ),
    part(Host, prep(Preposition), Things), absent_after(Preposition, Things),
    each_of(Things, Thing),
    findall(time-Time, part(Statement, time, Time), Times),
    (   ailment(Thing)
    ->  part(Statement, subject, Subject), global(Subject), field_of(Subject, person),
        Verb = have, Parts = [subject-Subject, object-Thing|Times]
    ;   Host == Statement, word_of(Thing, Noun), event_noun(Noun, Verb),
        parts(Thing, [prep(of)-Patient]), marked(Statement, tense(past)),
        part(Statement, object, Episode), global(Episode), event_word_of(Episode),
        Parts = [object-Patient, prep(during)-Episode]
    ).

event_word_of(Node) :- field_of(Node, Field), memberchk(Field, [event, act]).

one_subject(Statement) :-
    ( marked(Statement, passive) -> Role = object ; Role = subject ),
    part(Statement, Role, Subject), global(Subject),
    !.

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
    taken(Statement, _, n(_, quality(Word), _, Own, _), Rest), test_result(_, Word),
    (   Own = [prep(for)-Sought] -> Others = Rest ; Own == [], selectchk(prep(for)-Sought, Rest, Others) ),
    \+ marked(Sought, plural).

renamed(Word, Other, Node, Renamed) :- head(Node, quality(Word)), with_head(Node, quality(Other), Renamed).

%!  of_denial(?Name, +Denied, -Condition) is nondet.
%   Condition follows from the denial of this box.
of_denial(ban, [under(modal(allowed), [Act])], under(modal(may), [not([Denied])])) :-
    statement(Act), with_mark(denied, Act, Denied).

%!  denial_goal(?Name, +Goal, -Box) is nondet.
%   The statement Goal follows from Box.
denial_goal(lack, Goal, [not([Other])]) :-
    head(Goal, event(Verb)), lacking_verb(Verb), one_subject(Goal),
    parts(Goal, Parts), restated(Goal, have, Parts, Other).
denial_goal(trace, Goal, [Other]) :-
    head(Goal, event(Verb)), marked(Goal, denied),
    finding_verb(Verb),
    taken(Goal, object, n(_, kind(Noun), _, [prep(of)-Thing], _), Others), trace_noun(Noun),
    with_parts(Goal, [object-Thing|Others], Other).
denial_goal(casualty, Goal, [Other]) :-
    marked(Goal, denied), head(Goal, event(Verb)),
    (   marked(Goal, there)
    ->  taken(Goal, subject, Harm, Rest)
    ;   causing_verb(Verb), taken(Goal, object, Harm, Both), selectchk(subject-Incident, Both, Others),
        Rest = [prep(in)-Incident|Others]
    ),
    Harm = n(Ref, kind(Noun), _, Own, _), \+ global(Harm), casualty_noun(Noun, Suffered, Role),
    forall(member(Part, Own), trailing_place(Part)),
    append([Role-n(victim(Ref), kind(person), [det(a)], [], [])|Own], Rest, Parts),
    restated(Goal, Suffered, Parts, Other).

tacte_proof:phrasing(decided_once(Statement), [node(Statement), " tells of the only such occasion"]).
tacte_proof:phrasing(sound_test(Statement), ["the result in ", node(Statement), " is right, and stands"]).
tacte_proof:phrasing(own_account(Statement), ["in ", node(Statement), " a patient gives a true account"]).

tacte_rewording_tools:reads_as(lack, ["to lack a thing is not to have it"]).
tacte_rewording_tools:reads_as(with_no, ["what comes with no such thing, or without it, does not have it"]).
tacte_rewording_tools:reads_as(ban, ["what is not allowed may not be done"]).
tacte_rewording_tools:reads_as(trace, ["to find a thing is to find a sign of it"]).
tacte_rewording_tools:reads_as(casualty, ["where someone is hurt or killed there is an injury or a death"]).
