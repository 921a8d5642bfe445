:- module(tacte_figure_measures, [by_measures//6, compared_figures/4, one_way_round/1]).

/** <module> A comparison from the figures of its two sides, and a figure from a comparison */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/quantity/comparison').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(lookup).
:- use_module(sides).
:- use_module(stated).
:- use_module(terms).
:- use_module(told).
:- use_module(topics).

%!  by_measures(+Label, +Claim, +Relation, +Sides, +Gap, +Figures)// is nondet.
%   The Figures for the two Sides give Claim this Label; see comparisons.pl.
by_measures(Label, Claim, Relation, Greater-Lesser, Gap, Figures) -->
    { measures(Claim, Greater, Lesser, Figures, Fit, Upper, Lower),
      arg(2, Upper, High), arg(2, Lower, Low) },
    on_trust(Fit, Upper, Claim), on_trust(Fit, Lower, Claim),
    (   { larger(Low, High) }
    ->  { Label == contradiction }, [larger(Low, High), one_way_round(Claim)]
    ;   { result(difference, [High, Low], Nothing),
          Nothing = quantity(amount(exactly, 0, _), _, _, _) }
    ->  { memberchk(Label-Relation-Gap, [contradiction-more-_, entailment-as_much-none]) },
        [worked(difference, [High, Low], Nothing)]
    ;   { Gap == none }
    ->  { Label == entailment, larger(High, Low) }, [larger(High, Low)]
    ;   { larger(High, Low), arg(1, Gap, Wanted),
          gap(Gap, High, Low, Operation, Inputs), result(Operation, Inputs, Told),
          (   Label == entailment -> Step = quantity_follows(Told, Wanted)
          ;   Step = quantities_clash(Told, Wanted)
          ),
          call(Step)
        },
        [worked(Operation, Inputs, Told), Step]
    ).

%!  one_way_round(+Claim) is det.
%   A step that tells the reader why Claim is ruled out.
tacte_proof:phrasing(one_way_round(Claim), [node(Claim), " ranks them the other way round"]).
one_way_round(_).

gap(times(_), High, Low, multiple, [High, Low]).
gap(by(Wanted), High, Low, Operation, [High, Low]) :-
    ( dimension(Wanted, percentage_points) -> Operation = points ; Operation = difference ).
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
    First = figure(_, Value, topic(_, Times), _, _),
    Second = figure(_, OtherValue, topic(_, Dates), _, _),
    Value \== OtherValue,
    \+ ( Fit1-Fit2 == dated-dated, \+ fits(any, topic([], Times), topic([], Dates), same) ),
    ( Fit1-Fit2 == same-same -> Fit = same ; Fit = assumed ),
    (   Way == by_time
    ->  forall(member(figure(_, _, _, [Statement|_], _), [First, Second]), is_a_task(Statement)),
        Upper-Lower = Second-First
    ;   Upper-Lower = First-Second
    ).

% Two rates, two averages or two figures for one task compare as two amounts do.
on_one_basis(Figures, Basis) :-
    findall(Terms, ( member(figure(_, _, topic(Own, _), [Statement|_], _), Figures),
                     findall(Term, basis(Statement, Own, Term), Terms) ),
            Found),
    sort([[]|Found], Bases), member(Basis, Bases).

basis(Statement, Terms, term(Role, Head, key, none)) :-
    member(term(Role, Head, Weight, _), Terms), Weight \== free,
    (   ( Head = per(_) ; Head == cue(average) ) -> true
    ;   Role = counted(object) -> Head = word(Noun), score_word(Noun)
    ;   ( memberchk(Role, [verb, object]) -> true ; Head = amount(Race), dimension(Race, length) ),
        is_a_task(Statement), dimension_of(Statement, time)
    ).

dimension_of(Statement, time) :-
    once(( node_in(Statement, Node), head(Node, time(_, duration(_, _, _))) )).

with_basis(Basis, topic(Terms, Times), topic(All, Times)) :-
    exclude(given_by(Terms), Basis, New), append(New, Terms, All).

given_by(Terms, term(Role, Head, _, _)) :-
    (   Role == about -> memberchk(term(_, Head, _, _), Terms)
    ;   member(term(Role, Own, _, _), Terms), Own \== word(be)
    ),
    !.

is_a_task(Statement) :-
    (   word_of(Statement, Verb), completing_verb(Verb)
    ;   part(Statement, object, Task), global(Task), word_of(Task, Noun),
        ( field_of(Task, event) ; course_noun(Noun) )
    ;   part(Statement, object, Race), global(Race), head(Race, amount(_))      % "the 400 metres"
    ),
    !.

side_question(direct, Claim, Dimension, Topic, asked(level, Dimension, Topic, Claim)).
side_question(by_time, Claim, time, topic(Terms, Times),
              asked(level, time, topic(Task, Times), Claim)) :-
    selectchk(term(_, scale(speed), _, _), Terms, Others),
    (   selectchk(term(verb, word(be), _, _), Others, Rest)         % "was faster in the final"
    ->  maplist(in_any_role, Rest, Task)
    ;   Task = Others
    ).
side_question(by_change, Claim, Dimension, topic(Terms, Times), Question) :-
    selectchk(term(_, way(Way), _, _), Terms, Rest),
    selectchk(term(_, scale(Scale), _, _), Rest, Others),
    ( Scale == speed -> Dimension = share ; Scale == amount ),
    Question = asked(change(Way), Dimension, topic(Others, Times), Claim).

in_any_role(term(Role, Head, Weight, Ref), term(Place, Head, Weight, Ref)) :-
    ( Role = at(_) -> Place = about ; Place = Role ).

sole(Question, Figures, Fit, Figure) :-
    Question = asked(_, Dimension, _, _),
    findall(Dimension-(Own-Found), candidate(Question, Figures, Own, Found), All),
    pairs_keys(All, Keys), list_to_set(Keys, Dimensions), member(Dimension, Dimensions),
    findall(Own-Found, ( member(Dimension-(Own-Found), All), \+ partial(Own) ), Whole),
    ( include([Each-_]>>in_full(Each), Whole, Best), Best \== [] -> true ; Best = Whole ),
    sort([2, 2], @<, Best, [Fit-Figure]).

% The second figure need not repeat the setting of the first: "while Bolt sold 480".
sole_beside(Question, asked(_, _, topic(Asked, AskedTimes), _), First, Figures, Fit, Figure) :-
    (   sole(Question, Figures, Fit, Figure)
    ->  true
    ;   Question = asked(Slot, Dimension, topic(Terms, Times), Claim),
        partition(shared_setting(Asked), Terms, Shared, Own),
        ( Times == AskedTimes -> Undated = [] ; Undated = Times ),
        Shared-Times \== []-Undated,
        sole(asked(Slot, Dimension, topic(Own, Undated), Claim), Figures, Found, Figure),
        First = figure(_, _, topic(Known, Dates), _, _),
        Figure = figure(_, _, topic(Theirs, Then), _, _),
        ( Found == dated -> forall(member(Time, Then), the_same_time(Time, Dates)) ; true ),
        \+ ( member(Term, Theirs), Term = term(Role, _, Weight, _), Role \== verb,
             \+ memberchk(Weight, [free, named]),
             \+ covered(Term, Terms, _), \+ covered(Term, Known, _) ),
        Fit = assumed
    ).

shared_setting(Asked, Term) :-
    Term = term(Role, Head, _, _), Role \== verb, Head \= scale(_), memberchk(Term, Asked),
    \+ bare_role(Role, subject), \+ ( Head = word(Word), neutral_word(Word) ).

the_same_time(Time, Dates) :-
    (   head(Time, time(_, words(Words))), member(Word, Words), figure_cue(Word, same) -> true
    ;   fits(any, topic([], [Time]), topic([], Dates), same)
    ).

%!  compared_figures(+Claim, +Views, +Figures, -Others) is det.
%   The figures that follow from one side of a comparison and its gap: "8 more than Bolt". With no
%   gap, the other side has a bound.
compared_figures(Claim, Views, Figures, Others) :-
    findall(Figure, ( member(Statement-Items, Views), memberchk(than(_, _), Items),
                      \+ memberchk(denied, Items),
                      compared_figure(Statement, Items, Figures, Figure) ),
            Others, Bounds),
    (   Figures == [] -> Bounds = []
    ;   told_comparisons(Claim, Views, Comparisons),
        findall(Figure, ( member(Each, Comparisons), bounded_figure(Each, Figures, Figure) ),
                Bounds)
    ).

bounded_figure(comparison(Relation, Greater, Lesser, none, [Statement|Cited], Steps), Figures,
               figure(level, Bounded, Other, [Statement|Facts], Working)) :-
    member(Relation-Side-Other-Bound,
           [ more-Greater-Lesser-less_than, more-Lesser-Greater-more_than,
             as_much-Greater-Lesser-at_most, as_much-Lesser-Greater-at_least ]),
    figure_of(Side, Statement, Figures, figure(_, Value, _, Own, Earlier)),
    \+ dimension(Value, time), rebounded(Bound, Value, Bounded),
    append(Cited, Own, Facts), append(Earlier, Steps, Working).

% The figure that the text has for one Side of the comparison in Statement.
figure_of(Side, Statement, Figures, figure(level, Value, Side, [Statement|Facts], Working)) :-
    with_mark(tense(none), Statement, Timeless),
    Side = topic(Terms, Times), delete(Terms, term(_, borrowed, _, _), Own),
    once(sole(asked(level, _, topic(Own, Times), Timeless), Figures, Fit, Found)),
    phrase(on_trust(Fit, Found, Statement), All), exclude([cites(_)]>>true, All, Working),
    Found = figure(_, Value, _, Facts, _).

% "Scored 8 fewer than Bo" counts the one kind of thing that the text counts with that verb.
with_its_noun(Items, Figures, All) :-
    (   \+ include(is_counted, Items, [_|_]), memberchk(term(verb, Verb, _, _), Items),
        memberchk(term(_, degree(_, _-Word), _, Ref), Items), scale_end(Word, amount, _),
        \+ memberchk(term(_, word(_), _, Ref), Items),
        findall(Noun, ( member(Figure, Figures), arg(3, Figure, topic(Terms, _)),
                        memberchk(term(verb, Verb, _, _), Terms), counted_noun(Figure, Noun) ),
                Nouns),
        sort(Nouns, [Noun])
    ->  All = [term(counted(object), word(Noun), key, Ref)|Items]
    ;   All = Items
    ).

compared_figure(Statement, Written, Figures, Figure) :-
    with_its_noun(Written, Figures, Items),
    compared(Items, more, Greater, Lesser, Gap, Levels),
    member(Side-Other-Way, [Greater-Lesser-down, Lesser-Greater-up]),
    (   Levels = [Side-Value]
    ->  Known = figure(level, Value, Side, [Statement], [gives_figure(Statement, Value)])
    ;   Levels == [], Gap \== none, figure_of(Side, Statement, Figures, Known), arg(2, Known, Value)
    ),
    (   Levels \== [], Figure = Known
    ;   Gap =.. [Kind, Size], across_the_gap(Kind, Way, Operation),
        \+ ( Side = topic(Terms, _), memberchk(term(_, scale(speed), _, _), Terms),
             dimension(Value, time) ),
        given(Statement, Size, Step),
        worked_figure(Operation, [Known, Step], level, Other, Figure)
    ).

across_the_gap(by,    Way,  after(Way)).
across_the_gap(times, up,   product).
across_the_gap(times, down, quotient).
across_the_gap(above, up,   after(up)).
across_the_gap(above, down, before(up)).
across_the_gap(below, down, after(down)).
across_the_gap(below, up,   before(down)).
