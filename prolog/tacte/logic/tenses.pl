:- module(tacte_tenses, [tense_follows/2]).

/** <module> What was so need not be so now, and what was going on need not have been done */

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/licences', [starting_preposition/1]).
:- use_module(classes).

:- inlined tense_follows/2, verb_allows/4.

%!  tense_follows(+Premise, +Goal) is semidet.
%   The tense of the statement Premise allows that of Goal.
tense_follows(Premise, Goal) :-
    marked(Premise, tense(Own)), marked(Goal, tense(Wanted)),
    (   Own == Wanted                   % "takes it, the letter said; it was stopped in March"
    ->  \+ ( now(Own), marked(Premise, overtaken), \+ marked(Goal, overtaken),
             \+ marked(Premise, denied), \+ ( part(Premise, _, Thing), exact_number(Thing) ) )
    ;   ( Own == future ; Wanted == future )
    ->  fail
    ;   Wanted == none
    ->  \+ ( marked(Goal, standing), marked(Premise, overtaken) )   % "is the winner"
    ;   Own == none
    ->  \+ ( now(Wanted), ( marked(Premise, overtaken) ; closed_period(Premise) ) ),
        \+ ( marked(Goal, denied), state(Goal), \+ now(Wanted) )
    ;   marked(Goal, denied), state(Goal), now(Own), \+ now(Wanted)
    ->  fail
    ;   \+ ( Own == present, maxim(Premise) ), tense_gives(Own, Wanted)
    ->  true
    ;   once(verb_allows(Own, Wanted, Premise, Goal))
    ).

now(present).
now(ongoing(present)).

state(Statement) :-
    word_of(Statement, Verb),
    ( stative(Verb) ; habitual(Verb) ),
    !.

closed_period(Statement) :-
    part(Statement, time, n(_, time(Tie, When), _, _, _)),
    memberchk(Tie, [within, ends, before]), Tie-When \== within-reference(present),
    state(Statement).

% "A good lawyer checks every contract" tells of no occasion.
maxim(Statement) :-
    \+ marked(Statement, there),
    part(Statement, subject, Subject), head(Subject, kind(_)), \+ global(Subject).

% Who was making radios made radios, but who was making a film may not have made it.
verb_allows(ongoing(_), Wanted, Premise, Goal) :-
    memberchk(Wanted, [past, perfect]),
    word_of(Goal, Verb),
    (   stative(Verb)
    ;   part(Goal, time, n(_, time(lasts, _), _, _, _))
    ;   part(Premise, object, Things), bare(Things)
    ;   \+ part(Premise, object, _), habitual(Verb)
    ).
verb_allows(perfect, ongoing(past), Premise, _) :-
    marked(Premise, lasting(_)).
verb_allows(present, Wanted, Premise, _) :-
    marked(Premise, concluded), \+ marked(Premise, lasting(state)), \+ maxim(Premise),
    memberchk(Wanted, [past, perfect]).
verb_allows(perfect, present, Premise, Goal) :-
    state(Goal), \+ marked(Premise, overtaken), \+ marked(Goal, denied),
    (   part(Premise, time, n(_, time(Tie, _), _, _, _)), memberchk(Tie, [since, lasts])
    ;   part(Premise, adverb, Since), word_of(Since, Word), starting_preposition(Word)
    ;   ( Host = Premise ; part(Premise, kind, Host) ),
        ( part(Host, prep(since), _) ; part(Host, prep(for), Spell), part(Spell, quantity, _) )
    ),
    assume(still_so(Premise)).
verb_allows(Own, present, Premise, Goal) :-
    memberchk(Own, [past, perfect]),
    \+ state(Goal), \+ marked(Premise, overtaken), \+ marked(Goal, denied),
    word_of(Goal, Verb),
    (   marked(Goal, passive), lasting_result(Verb)
    ;   \+ marked(Goal, passive), happens_once(Verb, _)
    ;   Own == perfect, marked(Goal, passive), assume(still_so(Premise))
    ;   \+ part(Goal, time, _), \+ state(Premise),
        \+ ( part(Goal, _, Thing), ( bare(Thing) ; marked(Thing, det(generic)) ) ),
        \+ ( marked(Goal, passive), global_subject(Goal) ),
        assume(told_in_the_present(Goal))
    ).

global_subject(Goal) :-
    part(Goal, object, Thing), global(Thing), \+ part(Goal, subject, _).

tacte_proof:phrasing(still_so(Statement), ["what ", node(Statement), " tells of has not ended"]).
tacte_proof:phrasing(told_in_the_present(Statement),
                     [node(Statement), " tells of a past event, as a headline does"]).
