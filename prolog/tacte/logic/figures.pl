:- module(tacte_figures, []).

/** <module> Figures and comparisons, as a reckoning

The modules of figures/ find a working for a claim: its premises, its sums and its result. The
search looks among all the facts. The checker is given only those that the working cites, finds a
working again and takes each of its steps.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/identity').
:- use_module('../theories/words/lexicon').
:- use_module('../theories/quantity/arithmetic').
:- use_module('../theories/quantity/comparison').
:- use_module('../../../ontology/change_words').
:- use_module('../../../ontology/comparison_words').
:- use_module('../../../ontology/figure_synonyms').
:- use_module('../../../ontology/figure_words').
:- use_module('../../../ontology/units').
:- use_module(classes).
:- use_module(figures/claims).
:- use_module(figures/comparisons).
:- use_module(figures/cues).
:- use_module(figures/derived).
:- use_module(figures/items).
:- use_module(figures/measures).
:- use_module(figures/rankings).
:- use_module(figures/rivals).
:- use_module(figures/stated).
:- use_module(figures/terms).
:- use_module(figures/told).
:- use_module(figures/views).
:- use_module(reckonings).
:- use_module(world, [identifies/3]).

tacte_reckonings:reckoning(figures(Label), Label, Claim, []) :-
    \+ ( Claim = if(_, _), Label == entailment ), has_figures(Claim).

tacte_reckonings:relevant(figures(Label), Claim, _, Facts, Chosen) :-
    once(( working(Label, Claim, Facts, Chosen, Steps), maplist(call, Steps) )).

tacte_reckonings:reckoned(figures(Label), Label, Claim, found(_, _, Chosen)) :-
    working(Label, Claim, Chosen, _, Steps),
    for_each(( member(Link, Chosen), Link = refers(_, _, _) ), identifies(Link, _, _)),
    for_each(member(Step, Steps), Step).

working(Label, Condition, Facts, Cited, Steps) :-
    in_its_mode(Condition, Mode, Claim), \+ marked(Claim, subject_lost),
    statement_items(Claim, Items), once(worth_a_look(Label, Claim, Items, Facts)),
    word_of(Claim, Verb), views(Facts, Mode, Verb, Sourced), pairs_keys(Sourced, Views),
    known_figures(Claim, Views, Known), exclude(passes_over(Facts), Known, Figures),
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

% What must be paid is compared only with what must be paid. "Ten did not pass" counts no passes.
in_its_mode(Condition, Mode, Claim) :-
    ( Condition = if([thing(Any)], [Then]) -> of_each(Any, Then, Plain) ; Plain = Condition ),
    (   laid_down(Plain, Claim) -> Mode = binding
    ;   Mode = actual, ( its_capacity(Plain, Claim) -> true ; Claim = Plain )
    ),
    statement(Claim),
    \+ ( marked(Claim, denied), part(Claim, _, Some), marked(Some, fixed),
         marked(Some, det(number)) ).

of_each(Any, Condition, Plain) :-
    \+ marked(Any, plural), ref(Any, Ref), with_mark(det(every), Any, Each),
    replace_nodes({Ref, Each}/[n(Ref, _, _, _, _), Each]>>true, Condition, Plain).

% Most pairs are not about figures, and must stay cheap.
worth_a_look(Label, Claim, Items, Facts) :-
    member(Item, Items),
    (   Item = term(_, degree(superlative, _), _, _)
    ->  once(( Label == contradiction ; memberchk(whole(_), Items) )),
        node_in(Facts, Node), ( marked(Node, degree(_, _)) ; amount_of(Node, _) )
    ;   Item = term(Role, degree(comparative, _), _, _)         % "is the cheaper one"
    ->  bare_role(Role, Bare), memberchk(Bare, [about, object]), ranking(Claim, _, _, _)
    ;   Item = term(_, Head, _, _), is_a_label(Head)
    ->  Label == contradiction, word_of(Claim, Verb),
        once(( Verb == be ; one_site_verb(Verb) ; figure_idiom(Verb, _, _) ))
    ;   Item = term(_, word(Word), _, _)
    ->  (   balance_word(Word, Word) -> true
        ;   Label == contradiction, ( rival_word(Word, Rival) ; rival_deed(Word, Rival) ),
            node_in(Facts, Node), word_of(Node, Rival)
        )
    ;   Item = value(_, Wanted, _), \+ memberchk(way(_), Items)
    ->  node_in(Facts, Node), amount_of(Node, Quantity),
        ( dimension(Quantity, money(_)) -> true
        ; \+ forall(dimension(Wanted, Sort), Sort = money(_)) )
    ;   memberchk(Item, [way(_), than(_, _)])
    ).

known_figures(Claim, Views, Figures) :-
    text_figures(Views, Stated), compared_figures(Claim, Views, Stated, Compared),
    append(Stated, Compared, Figures).

% A bill or an equal share is not known while the text has a sum or a percentage that it leaves out.
passes_over(Facts, figure(_, Value, _, _, Working)) :-
    Working = [_, _|_],
    once(( member(Step, Working),
           ( Step = assume(no_other_charge(_)) ; Step = worked(quotient, [_, Each], _),
             dimension(Each, count) ) )),
    node_in(Facts, Node), head(Node, amount(Other)),
    \+ memberchk(gives_figure(_, Other), Working), dimension(Other, Dimension),
    ( Dimension == share ; dimension(Value, Dimension) ; Dimension == count, Step = assume(_) ),
    !.
