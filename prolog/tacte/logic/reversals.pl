:- module(tacte_role_reversals, []).

/** <module> Claims that turn the text round: its roles, or what its speaker said

"Ann beat Bob in the final" rules out that Bob beat Ann there, and "Ann said that it rained" that
she said it did not.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/identity').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/party_words').
:- use_module(classes).
:- use_module(reckonings).
:- use_module(rewordings/tools, [affirmed/2]).

:- inlined one_sided_here/5.

tacte_reckonings:reckoning(reversal, contradiction, Claim, [Reversed]) :-
    Claim = n(_, event(Verb), _, Parts, _), one_sided(Verb, Role, _),
    selectchk(subject-One, Parts, Others), select(Role-Other, Others, Rest),
    global(One), global(Other), \+ marked(Claim, tense(future)),
    with_parts(Claim, [subject-Other, Role-One|Rest], Reversed).
tacte_reckonings:reckoning(other_winner, contradiction, Claim, [Won]) :-
    Claim = n(_, event(Verb), _, Parts, _), winning_verb(Verb), marked(Claim, tense(past)),
    selectchk(subject-Winner, Parts, Others), head(Winner, name(_)),
    memberchk(object-Prize, Others), global(Prize), \+ marked(Prize, plural), word_of(Prize, Noun),
    once(( prize_kind(Kind), fills_as(Noun, Kind) )),
    with_parts(Claim, [subject-n(slot, anything, [], [], [])|Others], Won).
tacte_reckonings:reckoning(other_account, contradiction, Claim, [Said]) :-
    Claim = n(Ref, event(Verb), Marks, Parts, Words),
    selectchk(complement-Clause, Parts, Others), embeds(Verb, that, reports),
    memberchk(subject-Speaker, Others), global(Speaker), \+ marked(Claim, tense(future)),
    head(Clause, clause(Box)), gainsaid(Box, Opposite),
    with_head(Clause, clause(Opposite), Other), once(saying_verb(Say)),
    ( Told = Say ; Verb \== Say, Told = Verb ),
    Said = n(Ref, event(Told), Marks, [complement-Other|Others], Words).

tacte_reckonings:reckoned(reversal, contradiction, Claim, found([Premise], _, Cues)) :-
    \+ marked(Premise, overtaken), \+ marked(Premise, retold), \+ marked(Premise, unsure),
    Claim = n(_, event(Verb), _, Parts, _),
    selectchk(subject-_, Parts, Others), select(Role-_, Others, Rest),
    one_sided_here(Verb, Role, Rest, [Premise|Cues], Span),
    assume(not_done_back(Premise, Span)).
tacte_reckonings:reckoned(other_winner, contradiction, Claim, found([Premise], Slots, Links)) :-
    \+ marked(Premise, overtaken), \+ marked(Premise, retold), \+ marked(Premise, unsure),
    bound_to(Slots, n(slot, _, _, _, _), Found),
    (   Links = [refers(_, Named, Grounds)] -> granted(Grounds) ; Named = Found ),
    part(Claim, subject, Winner), field_of(Winner, Field), field_of(Named, Field),
    head(Named, name(Name)), head(Winner, name(Claimed)), different_bearers(Name, Claimed),
    % not her team
    ( trait(Claimed, gender(_)) -> trait(Name, gender(_)) ; \+ trait(Name, gender(_)) ),
    \+ part(Premise, prep(with), _), \+ part(Premise, adverb, _),
    (   part(Claim, time, _) -> true
    ;   \+ ( part(Premise, time, n(_, time(_, interval(calendar, _, _, _)), _, _, _)) )
    ),
    assume(one_winner(Premise)).
tacte_reckonings:reckoned(other_account, contradiction, _, found([Premise], _, _)) :-
    \+ marked(Premise, overtaken), \+ marked(Premise, retold),
    assume(one_account(Premise)).

tacte_reckonings:relevant(reversal, Claim, _, Facts, Cues) :-
    (   member(Cue, Facts), of_the_pair(Cue, Claim), no_other_occasion(_, Cue) -> Cues = [Cue]
    ;   Cues = []
    ).
tacte_reckonings:relevant(other_winner, _, [Premise], Facts, Links) :-
    part(Premise, subject, n(Ref, Head, _, _, _)),
    (   Head = name(_) -> Links = []
    ;   Link = refers(n(Ref, _, _, _, _), _, _), memberchk(Link, Facts), Links = [Link]
    ).

% Two may beat each other, or sell one thing to and fro, but not on one occasion.
one_sided_here(Verb, Role, Rest, [Premise|Cues], Span) :-
    one_sided(Verb, Role, Span),
    (   Span == ever
    ->  \+ memberchk(object-_, Rest)
    ;   member(Label-Filler, Rest), occasion(Span, Label, Filler, Rest)
    ->  true
    ;   letting_verb(Verb), marked(Premise, tense(present)), memberchk(object-Thing, Rest),
        global(Thing)
    ->  true
    ;   member(Cue, [Premise|Cues]), no_other_occasion(Span, Cue)
    ->  true
    ).

of_the_pair(thing(Occasion), _) :-
    part(Occasion, Label, Pair), memberchk(Label, [owner, prep(of), prep(between)]),
    global(Pair), marked(Pair, plural).
of_the_pair(not([Denied]), Claim) :-
    statement(Denied), part(Claim, subject, Party), key(Party, Key),
    forall(part(Denied, subject, Own), ( head(Own, pronoun(_)) ; key(Own, Key) )).

% "Their only match", "has filed no counterclaim"
no_other_occasion(Span, Fact) :-
    (   Fact = not([Denied])
    ->  part(Denied, object, Reply), \+ global(Reply), word_of(Reply, Noun), reply_noun(Noun, Span)
    ;   node_in(Fact, Occasion), part(Occasion, mod, Only), word_of(Only, Word), one_only(Word),
        word_of(Occasion, Noun), occasion_of(Span, Kind), fills_as(Noun, Kind)
    ).

occasion(Span, time, Time, Rest) :-
    head(Time, time(within, Value)),
    ( Value = vague(Likeliest, _) -> true ; Likeliest = Value ),
    Likeliest = interval(_, _, _, Grain),
    (   Span == transfer
    ->  memberchk(Grain, [part_of_day, day, week, month]), memberchk(object-Thing, Rest),
        global(Thing)
    ;   memberchk(Grain, [part_of_day, day])
    ).
occasion(Span, prep(_), Event, _) :-
    global(Event), \+ marked(Event, plural), word_of(Event, Noun),
    once(( occasion_of(Span, Kind), fills_as(Noun, Kind) )).

gainsaid(Written, Opposite) :-
    exclude([implied(_)]>>true, Written, Box),
    (   partition([thing(_)]>>true, Box, Things, [not(Denied)])
    ->  forall(member(thing(Thing), Things), global(Thing)),
        affirmed(Denied, Opposite)
    ;   Opposite = [not(Box)]
    ).

tacte_proof:phrasing(one_sided(Verb, _, _), [quoted(Verb), " sets its two parties apart"]).
tacte_proof:phrasing(not_done_back(Premise, Span),
                     [node(Premise), " was not also done the other way round"|When]) :-
    (   Span == ever -> When = [] ; When = [" on that occasion"] ).
tacte_proof:phrasing(one_account(Premise), [node(Premise), " is the speaker's one account of it"]).
tacte_proof:phrasing(one_winner(Premise),
                     [node(Premise), " names the one winner of the same contest"]).
