:- module(tacte_figure_comparisons, [comparison_verdict//5, compared_figures/3, compares/1,
                                     in_a_chain/1, one_way_round/1]).

/** <module> Comparatives: their converses and chains, superlatives, scores, and two measures

A comparison is comparison(Relation, Greater, Lesser, Gap, Facts, Working). The two sides are topics
whose terms include scale(Attribute), so that "cheaper", "costs less" and "a lower price" are alike.
The Relation is `more` or `as_much`. The Gap is `none`, by(Quantity) or times(Quantity).
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/quantity/comparison').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(claims).
:- use_module(derived).
:- use_module(cues).
:- use_module(items).
:- use_module(lookup).
:- use_module(sides).
:- use_module(stated).
:- use_module(topics).

% So many comparisons may be chained.
longest_chain(4).

%!  comparison_verdict(+Label, +Claim, +Items, +Figures, +Views)// is semidet.
%   The comparisons or the Figures of a text give the comparative Claim this Label.
comparison_verdict(Label, Claim, Items, Figures, Views) -->
    { compared(Items, Relation, Greater, Lesser, Gap, []),
      ( Label == entailment -> true ; about_known_things(Claim) ) },
    (   by_measures(Label, Claim, Relation, Greater-Lesser, Gap, Figures)
    ;   { findall(Told, told_comparison(Claim, Views, Greater-Lesser, Told), Comparisons) },
        by_words(Label, Claim, Relation, Greater-Lesser, Gap, Comparisons)
    ),
    !.

by_words(entailment, Claim, Relation, Greater-Lesser, Gap, Comparisons) -->
    chain(Claim, Greater, Lesser, Comparisons, Found, Own),
    { Found == more ; Relation == as_much },
    (   { Gap == none } -> []
    ;   { Gap =.. [Kind, Wanted], Own =.. [Kind, Told], quantity_follows(Told, Wanted) },
        [quantity_follows(Told, Wanted)]
    ).
by_words(contradiction, Claim, Relation, Greater-Lesser, Gap, Comparisons) -->
    (   chain(Claim, Lesser, Greater, Comparisons, Found, _),
        { Found == more ; Relation == more },
        [one_way_round(Claim)]
    ;   { Gap =.. [Kind, Wanted] }, chain(Claim, Greater, Lesser, Comparisons, _, Own),
        { Own =.. [Kind, Told], quantities_clash(Told, Wanted) },
        [quantities_clash(Told, Wanted)]
    ).

chain(Claim, Greater, Lesser, Comparisons, Relation, Gap) -->
    { longest_chain(Most), between(1, Most, Length), length(Links, Length),
      Links = [comparison(_, Top, _, _, _, _)|_],
      path(Links, Comparisons, Top, First, Last, Relation),
      phrase(fit(any, First, Greater, Fit), Upper), Fit \== part,
      phrase(fit(any, Last, Lesser, Other), Lower), Other \== part,
      (   Links = [comparison(_, _, _, Gap, _, _)] -> true ; Gap = none )
    },
    foldl(link_working, Links), Upper, Lower,
    (   { Links = [comparison(_, _, _, _, [Statement|_], _)|Later] },
        { Later \== [] ; Fit-Other \== same-same }
    ->  ( { Later == [] } -> [] ; [in_a_chain(Claim)] ),
        [assume(same_comparison(Statement, Claim))]
    ;   []
    ).

link_working(comparison(_, _, _, _, Facts, Working)) -->
    foldl([Fact, [cites(Fact)|Rest], Rest]>>true, Facts), Working.

% A later link may leave unsaid the setting of an earlier one, or the reverse.
path([Link|Links], Comparisons, Top, First, Last, Relation) :-
    select(Link, Comparisons, Others), Link = comparison(Own, Top, Bottom, _, _, _),
    (   Links == []
    ->  First = Top, Last = Bottom, Relation = Own
    ;   path(Links, Others, _, Next, End, Later),
        (   narrower(Bottom, Next, Top, Setting) -> First = Top, in_setting(Setting, End, Last)
        ;   narrower(Next, Bottom, End, Setting) -> in_setting(Setting, Top, First), Last = End
        ),
        ( Own == more -> Relation = more ; Relation = Later )
    ).

narrower(Side, Wider, topic(Fellow, _), topic(Shared, Dates)) :-
    phrase(fit(any, Side, Wider, _), _),
    Side = topic(Terms, Times), Wider = topic(Own, OwnTimes),
    findall(Term, ( member(Term, Terms), \+ covered(Term, Own, _), once(covered(Term, Fellow, _)) ),
            Shared),
    \+ ( member(Term, Terms), Term = term(_, _, narrow, _), \+ covered(Term, Own, _),
         \+ memberchk(Term, Shared) ),
    (   OwnTimes == [] -> Dates = Times ; Dates = [] ).

in_setting(topic(Shared, Dates), topic(Terms, Times), topic(All, Dated)) :-
    append(Shared, Terms, All),
    (   Times == [] -> Dated = Dates ; Dated = Times ).

tacte_proof:phrasing(compares(Statement), [node(Statement), " ranks one above the other"]).
tacte_proof:phrasing(in_a_chain(_), ["what is above one thing is above all that are below it"]).
tacte_proof:phrasing(one_way_round(Claim), [node(Claim), " ranks them the other way round"]).
tacte_proof:phrasing(same_comparison(Statement, _),
                     [node(Statement), " compares in the respect and the setting that the hypothesis does"]).
tacte_proof:phrasing(among_them(Member, Statement), [node(Member), " is among those that ",
                                                     node(Statement), " ranks"]).

%!  compares(+Statement) is det.
%!  in_a_chain(+Claim) is det.
%!  one_way_round(+Claim) is det.
%   Steps that tell the reader how a working goes.
compares(_).
in_a_chain(_).
one_way_round(_).

told_comparison(Claim, Views, Sides, comparison(Relation, Greater, Lesser, Gap, [Statement|Facts],
                                                Working)) :-
    member(Statement-Items, Views), tense_allows(Statement, Claim),
    \+ ( marked(Statement, tense(present)), marked(Claim, tense(past)) ),
    (   selectchk(denied, Items, Own)                                   % "not as tall as"
    ->  compared(Own, Denied, Lesser, Greater, none, []),
        ( Denied == more -> Relation = as_much ; Relation = more ),
        Gap-Facts-Working = none-[]-[compares(Statement)]
    ;   each_compared(Statement, Items, Own), compared(Own, Relation, Greater, Lesser, Gap, _),
        Facts = [], Working = [compares(Statement)]
    ;   memberchk(term(_, degree(superlative, _), _, _), Items),
        topmost(Statement, Views, Sides, Greater, Lesser, Member, Fact),
        Relation-Gap-Facts = more-none-[Fact],
        Working = [compares(Statement), assume(among_them(Member, Statement))]
    ;   scored(Statement, Greater, Lesser),
        Relation-Gap-Facts = more-none-[], Working = [compares(Statement)]
    ).

% "Both A and B are larger than C"
each_compared(Statement, Items, Own) :-
    memberchk(than(_, _), Items),
    (   \+ memberchk(total, Items), head(Statement, event(be)),
        once(( node_in(Statement, Group), head(Group, group(and)),
               ( part(Statement, subject, Group) ; part(Statement, kind, Kind), part(Kind, prep(than),
                                                                                 Group) ) ))
    ->  part(Group, member, Member),
        replace_nodes(swapped(Group, Member), Statement, Each), statement_items(Each, Own)
    ;   Own = Items
    ).

by_measures(Label, Claim, Relation, Greater-Lesser, Gap, Figures) -->
    { measures(Claim, Greater, Lesser, Figures, Fit, Upper, Lower),
      arg(2, Upper, High), arg(2, Lower, Low) },
    on_trust(Fit, Upper, Claim), on_trust(Fit, Lower, Claim),
    (   { Label == contradiction, larger(Low, High) }
    ->  [larger(Low, High), one_way_round(Claim)]
    ;   { Label == contradiction, Relation == more, result(difference, [High, Low],
                                                           quantity(amount(exactly, 0, _), _, _, _)) }
    ->  { result(difference, [High, Low], Nothing) }, [worked(difference, [High, Low], Nothing)]
    ;   { larger(High, Low) },
        (   { Gap == none } -> { Label == entailment }, [larger(High, Low)]
        ;   { arg(1, Gap, Wanted), gap(Gap, High, Low, Operation, Inputs), result(Operation, Inputs,
                                                                               Told) },
            [worked(Operation, Inputs, Told)],
            (   { Label == entailment } -> { quantity_follows(Told, Wanted) },
                  [quantity_follows(Told, Wanted)]
            ;   { quantities_clash(Told, Wanted) }, [quantities_clash(Told, Wanted)]
            )
        )
    ).

gap(times(_), High, Low, multiple, [High, Low]).
gap(by(Wanted), High, Low, Operation, Inputs) :-
    (   dimension(Wanted, percentage_points) -> Operation-Inputs = points-[High, Low]
    ;   Operation-Inputs = difference-[High, Low]
    ).
gap(above(_), High, Low, growth, [Low, High]) :- \+ dimension(High, share).
gap(below(_), High, Low, growth, [High, Low]) :- \+ dimension(High, share).

% The one figure that the text has for each side. Who takes less time is the faster.
measures(Claim, Greater, Lesser, Figures, Fit, Upper, Lower) :-
    member(Way, [direct, by_time, by_change]),
    on_one_basis(Figures, Basis), maplist(with_basis(Basis), [Greater, Lesser], Sides),
    maplist(side_question(Way, Claim, _), Sides, [One, Other]),
    (   sole(One, Figures, Fit1, First), sole_beside(Other, One, First, Figures, Fit2, Second)
    ;   sole(Other, Figures, Fit2, Second), sole_beside(One, Other, Second, Figures, Fit1, First)
    ),
    First = figure(_, Value, topic(_, Times), _, _), Second = figure(_, OtherValue,
                                                              topic(_, OtherTimes), _, _),
    Value \== OtherValue,
    \+ ( Fit1-Fit2 == dated-dated, \+ phrase(fit(any, topic([], Times), topic([], OtherTimes), same),
                                             _) ),
    ( Fit1-Fit2 == same-same -> Fit = same ; Fit = assumed ),
    (   Way == by_time
    ->  forall(member(figure(_, _, _, [Statement|_], _), [First, Second]), is_a_task(Statement)),
        Upper-Lower = Second-First
    ;   Upper-Lower = First-Second
    ).

% Two rates, or two averages, compare as two amounts do.
on_one_basis(Figures, Basis) :-
    findall(Heads, ( member(figure(_, _, topic(Terms, _), _, _), Figures),
                     findall(Head, ( member(term(_, Head, _, _), Terms),
                                     ( Head = per(_) ; Head == cue(average) ) ),
                             Heads) ),
            Found),
    sort([[]|Found], Bases), member(Basis, Bases).

with_basis(Basis, topic(Terms, Times), topic(All, Times)) :-
    findall(term(about, Head, key, none), member(Head, Basis), All, Terms).

is_a_task(Statement) :-
    ( word_of(Statement, Verb), completing_verb(Verb) ; part(Statement, object, Task), global(Task),
      field_of(Task, event) ),
    !.

side_question(direct, Claim, Dimension, Topic, asked(level, Dimension, Topic, Claim)).
side_question(by_time, Claim, time, topic(Terms, Times), asked(level, time, topic(Others, Times),
                                                               Claim)) :-
    selectchk(term(_, scale(speed), _, _), Terms, Others).
side_question(by_change, Claim, Dimension, topic(Terms, Times), asked(change(Way), Dimension,
                                                                      topic(Others, Times), Claim)) :-
    selectchk(term(_, way(Way), _, _), Terms, Rest), selectchk(term(_, scale(Scale), _, _), Rest,
                                                               Others),
    ( Scale == speed -> Dimension = share ; Scale == amount ).

sole(Question, Figures, Fit, Figure) :-
    Question = asked(_, Dimension, _, _),
    findall(Dimension-(Own-Found), candidate(Question, Figures, Own, Found), All),
    pairs_keys(All, Keys), list_to_set(Keys, Dimensions), member(Dimension, Dimensions),
    findall(Own-Found, ( member(Dimension-(Own-Found), All), Own \== part ), Whole),
    (   include([same-_]>>true, Whole, Best), Best \== [] -> true ; Best = Whole ),
    sort([2, 2], @<, Best, [Fit-Figure]).

% The second figure need not repeat the setting of the first: "while Bolt sold 480".
sole_beside(Question, asked(_, _, topic(Asked, AskedTimes), _), figure(_, _, topic(Known, Dates), _, _),
            Figures, Fit, Figure) :-
    (   sole(Question, Figures, Fit, Figure)
    ->  true
    ;   Question = asked(Slot, Dimension, topic(Terms, Times), Claim),
        partition(shared_setting(Asked), Terms, Shared, Own),
        (   Times == AskedTimes -> Undated = [] ; Undated = Times ),
        Shared-Times \== []-Undated,
        sole(asked(Slot, Dimension, topic(Own, Undated), Claim), Figures, Found, Figure),
        Figure = figure(_, _, topic(Theirs, TheirTimes), _, _),
        (   Found == dated -> forall(member(Time, TheirTimes), the_same_time(Time, Dates)) ; true ),
        \+ ( member(Term, Theirs), Term = term(_, _, Weight, _), Weight \== free,
             \+ covered(Term, Terms, _), \+ covered(Term, Known, _), \+ Term = term(verb, _, _, _) ),
        Fit = assumed
    ).

shared_setting(Asked, Term) :-
    Term = term(Role, Head, _, _), Role \== verb, Head \= scale(_), memberchk(Term, Asked),
    \+ bare_role(Role, subject).

the_same_time(Time, Dates) :-
    (   head(Time, time(_, words(Words))), member(Word, Words), figure_cue(Word, same) -> true
    ;   phrase(fit(any, topic([], [Time]), topic([], Dates), same), _)
    ).

%!  compared_figures(+Views, +Figures, -Others) is det.
%   The figures that follow from one side of a comparison and its gap: "8 more than Bolt".
compared_figures(Views, Figures, Others) :-
    findall(Figure, ( member(Statement-Items, Views), memberchk(than(_, _), Items),
                      compared_figure(Statement, Items, Figures, Figure) ),
            Others).

compared_figure(Statement, Items, Figures, Figure) :-
    \+ memberchk(denied, Items),
    compared(Items, more, Greater, Lesser, Gap, Levels),
    member(Side-Other-Way, [Greater-Lesser-down, Lesser-Greater-up]),
    (   Levels = [Side-Value]
    ->  Known = figure(level, Value, Side, [Statement], [gives_figure(Statement, Value)])
    ;   Levels == [], Gap \== none, with_mark(tense(none), Statement, Timeless),
        once(sole(asked(level, _, Side, Timeless), Figures, Fit, Found)),
        phrase(on_trust(Fit, Found, Statement), All), exclude([cites(_)]>>true, All, Working),
        Found = figure(_, Value, _, Facts, _), Known = figure(level, Value, Side, [Statement|Facts],
                                                              Working)
    ),
    (   Levels \== [], Figure = Known
    ;   Gap =.. [Kind, Size],
        memberchk(Kind-Way-Operation,
                  [ by-up-after(up), by-down-after(down), times-up-product, times-down-quotient,
                    above-up-after(up), above-down-before(up), below-down-after(down),
                    below-up-before(down) ]),
        \+ ( Side = topic(Terms, _), memberchk(term(_, scale(speed), _, _), Terms),
             dimension(Value, time) ),
        worked_figure(Operation, [Known, figure(level, Size, none, [Statement],
                                                [gives_figure(Statement, Size)])],
                      level, Other, Figure)
    ).
