:- module(tacte_cores, [core_finding/4]).

/** <module> What is proved of a statement that does not follow whole

A core is what the statement still says without some of its details, conjuncts or its agent.
*/

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reasoning/fillers').
:- use_module('../reasoning/findings').
:- use_module('../../../ontology/function_words').
:- use_module('../reasoning/matching').
:- use_module('../reasoning/monotonicity').
:- use_module('../reader/phrases').
:- use_module('../reasoning/statements').
:- use_module('../reasoning/support').
:- use_module('../reader/ties/ties').

:- inlined core_follows/2, reduced_follows/3.

%!  core_finding(+Text, +Statement, -Finding, -LeftOut) is semidet.
%   Statement follows once some parts are left out. LeftOut has the words that head them.
core_finding(Text, Statement, finding(entailment, none, Proof), LeftOut) :-
    \+ filler(Statement, any(_)),
    \+ respective(Statement),
    \+ life_event(Statement, _, _),
    latest(inference_limit(Limit)),
    call_with_inference_limit(best_proof(core_follows(Text, Statement), Proof), Limit, Outcome),
    Outcome \== inference_limit_exceeded,
    findall(Word, left_out_in(Proof, Word), Found),
    sort(Found, LeftOut),
    LeftOut \== [],
    !.

left_out_in(Proof, Word) :-
    member(step(Goal, _, Inner), Proof),
    (   Goal = left_out(Words) -> member(Word, Words) ; left_out_in(Inner, Word) ).

core_follows(Text, Statement) :-
    reduced_follows(Text, Statement, conjuncts).
core_follows(Text, Statement) :-
    supported(Text, Statement, [core]).
core_follows(Text, Statement) :-
    reduced_follows(Text, Statement, agent).

reduced_follows(Text, Statement, Part) :-
    frame(Statement, Frame),
    Frame = frame(Word, Source, Predicate, Roles),
    optional_role(Part, Word, Roles, Role, Others),
    divisible(Frame),
    candidate(Text, Frame, up, TextFrame),
    reduced(Part, TextFrame, Role, Kept, Words),
    append(Kept, Others, Fewer),
    gives(TextFrame, frame(Word, Source, Predicate, Fewer), [core]),
    left_out(Words).

optional_role(conjuncts, _, Roles, Label-all([First, Second|Rest]), Others) :-
    select(Label-all([First, Second|Rest]), Roles, Others),
    \+ ( Label = prep(Marker), ( Marker == between ; downward_word(Marker) ) ).
optional_role(agent, Word, Roles, subject-Filler, Others) :-
    once(dep(Word, obl_agent, _)),
    selectchk(subject-Filler, Roles, Others).

% "Ada and Tom won 5 games" does not say that Ada won 5.
divisible(Frame) :-
    Frame = frame(Word, clause(Word), Predicate, Roles),
    frame_status(Frame, pos, fact),
    \+ downward_word(Predicate),
    clause_direction(up, Roles, up).

reduced(conjuncts, TextFrame, Label-all(Members), [Label-all(Given)], Words) :-
    partition(offered_by(TextFrame, Label), Members, Given, Words),
    Given \== [], Words \== [].
reduced(agent, _, _-all(Words), [], Words).

offered_by(frame(TextWord, _, Predicate, TextRoles), Label, Member) :-
    \+ \+ ( member(Role, TextRoles),
            part_follows(verb(TextWord, Predicate), Role, Label-all([Member]), view(up, up, [])) ).
