:- module(tacte_role_reversals, []).

/** <module> Claims that turn the text round: its roles, or what its speaker said

"Ann beat Bob in the final" rules out that Bob beat Ann there, and "Ann said that it rained" that
she said it did not.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/logic_words').
:- use_module(classes).
:- use_module(reckonings).

:- inlined one_sided_here/4.

tacte_reckonings:reckoning(reversal, contradiction, Claim, [Reversed]) :-
    Claim = n(_, event(Verb), _, Parts, _), one_sided(Verb, Role, _),
    selectchk(subject-One, Parts, Others), select(Role-Other, Others, Rest),
    global(One), global(Other), \+ marked(Claim, tense(future)),
    \+ \+ one_sided_here(Verb, Role, Rest, _),
    with_parts(Claim, [subject-Other, Role-One|Rest], Reversed).
tacte_reckonings:reckoning(other_account, contradiction, Claim, [Said]) :-
    Claim = n(Ref, event(Verb), Marks, Parts, Words),
    selectchk(complement-Clause, Parts, Others), embeds(Verb, that, reports),
    memberchk(subject-Speaker, Others), global(Speaker), \+ marked(Claim, tense(future)),
    head(Clause, clause(Box)), gainsaid(Box, Opposite),
    with_head(Clause, clause(Opposite), Other), once(saying_verb(Say)),
    ( Told = Say ; Verb \== Say, Told = Verb ),
    Said = n(Ref, event(Told), Marks, [complement-Other|Others], Words).

tacte_reckonings:reckoned(reversal, contradiction, Claim, found([Premise], _, _)) :-
    \+ marked(Premise, overtaken), \+ marked(Premise, retold), \+ marked(Premise, unsure),
    Claim = n(_, event(Verb), _, Parts, _),
    selectchk(subject-_, Parts, Others), select(Role-_, Others, Rest),
    one_sided_here(Verb, Role, Rest, Span),
    assume(not_done_back(Premise, Span)).
tacte_reckonings:reckoned(other_account, contradiction, _, found([Premise], _, _)) :-
    \+ marked(Premise, overtaken), \+ marked(Premise, retold),
    assume(one_account(Premise)).

% Two may beat each other, or sell one thing to and fro, but not on one occasion.
one_sided_here(Verb, Role, Rest, Span) :-
    one_sided(Verb, Role, Span),
    (   Span == ever
    ->  \+ memberchk(object-_, Rest)
    ;   member(Label-Filler, Rest), occasion(Span, Label, Filler, Rest)
    ->  true
    ).

occasion(Span, time, Time, Rest) :-
    head(Time, time(within, Value)),
    ( Value = interval(_, _, _, day) ; Value = vague(interval(_, _, _, part_of_day), _) ),
    (   Span == transfer -> memberchk(object-Thing, Rest), global(Thing) ; true ).
occasion(Span, prep(_), Event, _) :-
    global(Event), \+ marked(Event, plural), word_of(Event, Noun),
    once(( occasion_of(Span, Kind), fills_as(Noun, Kind) )).

gainsaid(Written, Opposite) :-
    exclude([implied(_)]>>true, Written, Box),
    (   partition([thing(_)]>>true, Box, Things, [not(Denied)])
    ->  forall(member(thing(Thing), Things), global(Thing)),
        replace_nodes(affirmed, Denied, Opposite)
    ;   Opposite = [not(Box)]
    ).

affirmed(Node, Plain) :-
    (   statement(Node)
    ->  without_mark(denied, Node, Statement), parts(Statement, Parts),
        replace_nodes(without_mark(fixed), Parts, Loose), with_parts(Statement, Loose, Plain)
    ).

tacte_proof:phrasing(one_sided(Verb, _, _), [quoted(Verb), " sets its two parties apart"]).
tacte_proof:phrasing(not_done_back(Premise, Span), [node(Premise), " was not also done the other way round"|When]) :-
    (   Span == ever -> When = [] ; When = [" on that occasion"] ).
tacte_proof:phrasing(one_account(Premise), [node(Premise), " is the speaker's one account of it"]).
