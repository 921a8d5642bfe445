:- module(tacte_figures, []).

/** <module> Figures and comparisons, as a reckoning

The modules of figures/ find a working for a claim: its premises, its sums and its result. The
search looks among all the facts. The checker is given only those that the working cites, finds a
working again and takes each of its steps.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/quantity/arithmetic').
:- use_module('../theories/quantity/comparison').
:- use_module('../../../ontology/figure_words').
:- use_module('../../../ontology/units').
:- use_module(classes).
:- use_module(figures/claims).
:- use_module(figures/comparisons).
:- use_module(figures/derived).
:- use_module(figures/cues).
:- use_module(figures/items).
:- use_module(figures/stated).
:- use_module(reckonings).
:- use_module(world, [identifies/3]).

tacte_reckonings:reckoning(figures(Label), Label, Claim, []) :-
    has_figures(Claim).

tacte_reckonings:relevant(figures(Label), Claim, _, Facts, Chosen) :-
    once(( working(Label, Claim, Facts, Chosen, Steps), maplist(call, Steps) )).

tacte_reckonings:reckoned(figures(Label), Label, Claim, found(_, _, Chosen)) :-
    working(Label, Claim, Chosen, _, Steps),
    \+ widened_under_a_cap(Label, Claim, Chosen),
    for_each(( member(Link, Chosen), Link = refers(_, _, _) ), identifies(Link, _, _)),
    for_each(member(Step, Steps), Step).

% "Only 12 ate pork" does not give "only 12 ate meat", so what is counted keeps all its words.
widened_under_a_cap(entailment, Claim, Chosen) :-
    part(Claim, _, Counted), capped(Counted),
    member(Fact, Chosen), statement(Fact), head(Fact, Verb), head(Claim, Verb),
    part(Fact, _, Own), capped(Own),
    part(Fact, Label, Setting), ( Label == time ; Label = prep(_) ), \+ marked(Setting, aside),
    \+ part(Claim, Label, _),
    !.
widened_under_a_cap(entailment, Claim, Chosen) :-
    part(Claim, _, Counted), capped(Counted), word_of(Counted, Noun),
    member(Fact, Chosen), statement(Fact), head(Fact, Verb), head(Claim, Verb),
    part(Fact, Label, Own), word_of(Own, Noun), capped(Own),
    part(Fact, Role, Other), Role \== Label, Role \== time, \+ marked(Other, aside),
    \+ ( global(Other), forall(part(Claim, Role, Claimed), global(Claimed)) ),
    node_in(Other, Node), word_of(Node, Word), \+ ( node_in(Claim, Kept), word_of(Kept, Word) ),
    !.

has_figures(Statement) :-
    node_in(Statement, Node),
    (   amount_of(Node, _)
    ;   marked(Node, degree(_, _))
    ;   marked(Node, det(Degree)), memberchk(Degree, [most, few])
    ;   ( word_of(Node, Word) ; head(Node, opaque([Word])) ),
        ( change_direction(Word, _) ; rival_word(Word, _) ; figure_cue(Word, rest) ; Word == (as) )
    ),
    !.

working(Label, Claim, Facts, Cited, Steps) :-
    statement_items(Claim, Items),
    include([refers(_, _, _)]>>true, Facts, Links),
    convlist(view(Links), Facts, Sourced), pairs_keys(Sourced, Views),
    text_figures(Views, Stated), compared_figures(Views, Stated, Compared),
    append(Stated, Compared, Figures),
    phrase(( figure_verdict(Label, Claim, Items, Figures, Views)
           ; comparison_verdict(Label, Claim, Items, Figures, Views)
           ; { Label == contradiction }, rival_verdict(Claim, Items, Views)
           ),
           Working),
    partition([cites(_)]>>true, Working, Citations, Goals),
    findall(Fact, ( member(cites(Statement), Citations), memberchk((Statement-_)-Used, Sourced),
                    member(Fact, Used) ),
            All),
    list_to_set(All, Cited),
    list_to_set(Goals, Steps).

% A statement with its pronouns written in, its items, and the facts that these rest on.
view(Links, Fact, (Statement-Items)-[Fact|Used]) :-
    (   statement(Fact)
    ->  \+ marked(Fact, widened), \+ ( head(Fact, event(occur)), marked(Fact, given) ), Written = Fact
    ;   Fact = not([Written])
    ->  statement(Written), part(Written, subject, Subject), global(Subject)
    ;   Fact = thing(Thing), sized(Thing), ref(Thing, Ref),
        Written = n(sized(Ref), event(be), [tense(none)], [subject-Thing], [])
    ),
    include(resolves(Written), Links, Used),
    replace_nodes(resolved(Used), Written, Statement),
    statement_items(Statement, Own),
    (   Fact = not(_) -> memberchk(than(_, _), Own), Items = [denied|Own] ; Items = Own ).

% "The 10-mile course", "a town of 9,000 people"
sized(Thing) :-
    head(Thing, kind(_)), \+ measure(Thing), \+ part(Thing, quantity, _), \+ marked(Thing, plural),
    part(Thing, Label, Size), memberchk(Label, [mod, prep(of)]),
    ( amount_of(Size, _) ; part(Size, quantity, _), \+ global(Size) ),
    !.

resolves(Statement, refers(n(Ref, Head, _, Parts, _), Other, _)) :-
    ( Head = pronoun(_) ; Parts == [], head(Other, name(_)) ),
    once(node_in(Statement, n(Ref, _, _, _, _))).

resolved(Links, n(Ref, Head, _, Own, _), n(Other, Named, Marks, Parts, Words)) :-
    memberchk(refers(n(Ref, _, _, _, _), n(Other, Named, Theirs, Described, Words), _), Links),
    append(Own, Described, Parts),
    (   Head = kind(Noun), selectchk(is(Nouns), Theirs, Rest) -> Marks = [is([Noun|Nouns])|Rest]
    ;   delete(Theirs, det(_), Rest), Marks = [det(the)|Rest]
    ).
