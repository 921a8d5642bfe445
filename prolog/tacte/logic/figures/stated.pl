:- module(tacte_stated_figures,
          [ stated_figures/3, topic_items/2, without_cue/3, has_cue/2, counted_noun/2, given/3,
            worked_figure/5, rested_on/4, assuming/3, gives_figure/2
          ]).

/** <module> The one form of a figure, and those that a statement gives

A figure is figure(Slot, Value, Topic, Facts, Working). The Slot is `level`, change(Way) or `margin`
for a quantity, `way` for `up`, `down` or `flat`, and `balance` for such as `profit`. Facts are the
statements that it rests on. A value before or after a change is a level, with the cue `earlier` or
`latest` in its topic.
*/

:- use_module('../../proof').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../meaning').
:- use_module('../../../../ontology/bounds').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module(terms).

%!  gives_figure(+Statement, +Value) is det.
%   A step that quotes a premise of a working.
tacte_proof:phrasing(gives_figure(Statement, Value), [node(Statement), Said]) :-
    (   \+ atom(Value) -> Said = [" gives the figure ", Value]
    ;   balance_word(Value, _) -> Said = [" tells of a ", Value]
    ;   Said = [" gives the direction ", Value]
    ).
gives_figure(_, _).

%!  given(+Statement, +Quantity, -Figure) is det.
%   Figure is a number of Statement, of use only in a sum.
given(Statement, Quantity,
      figure(level, Quantity, none, [Statement], [gives_figure(Statement, Quantity)])).

%!  worked_figure(+Operation, +Figures, +Slot, +Topic, -Figure) is semidet.
%   Figure has this Slot and Topic, and the value that Operation makes of the Figures.
worked_figure(Operation, Figures, Slot, Topic, figure(Slot, Value, Topic, Facts, Working)) :-
    maplist(arg(2), Figures, Values),
    result(Operation, Values, Value),
    rested_on(Figures, [worked(Operation, Values, Value)], Facts, Working).

%!  rested_on(+Figures, +Last, -Facts, -Working) is det.
%   The Facts of all the Figures, and their workings followed by the steps Last.
rested_on(Figures, Last, Facts, Working) :-
    maplist(arg(4), Figures, Each), append(Each, All), list_to_set(All, Facts),
    maplist(arg(5), Figures, Steps), append(Steps, Earlier), append(Earlier, Last, Working).

%!  assuming(+Assumption, +Figure, -Assumed) is det.
assuming(Assumption, figure(Slot, Value, Topic, Facts, Steps),
         figure(Slot, Value, Topic, Facts, Working)) :-
    append(Steps, [assume(Assumption)], Working).

%!  has_cue(+Figure, ?Cue) is semidet.
%   Figure is an `addition` or for `each`, or the `earlier` or `latest` value of a change.
has_cue(figure(_, _, topic(Terms, _), _, _), Cue) :-
    ( memberchk(Cue, [addition, each]) -> true ; Ref = end ),
    memberchk(term(_, cue(Cue), _, Ref), Terms).

%!  without_cue(+Cue, +Topic, -Plain) is det.
without_cue(Cue, topic(Terms, Times), topic(Others, Times)) :-
    exclude(subsumes_term(term(_, cue(Cue), _, _)), Terms, Others).

%!  counted_noun(+Figure, -Noun) is semidet.
counted_noun(figure(_, _, topic(Terms, _), _, _), Noun) :-
    member(term(counted(Role), word(Noun), _, _), Terms), Role \= within(_, _),
    !.

%!  stated_figures(+Statement, +Items, -Figures) is det.
%   What Statement, with these Items, says outright.
stated_figures(Statement, Items, Figures) :-
    findall(figure(Slot, Value, Topic, [Statement], [gives_figure(Statement, Value)]),
            stated(Items, Slot, Value, Topic),
            Figures).

stated(Items, Slot, Value, Topic) :-
    \+ memberchk(factor(_), Items),
    (   selectchk(than(_, Standard), Items, Others)
    ->  bounded_by(Standard, Others, Value, Topic), Slot = level
    ;   findall(Way, member(way(Way), Items), Ways), sort(Ways, Sorted),
        (   Sorted = [Way]
        ->  changed(Items, Way, Slot, Value, Topic)
        ;   Sorted == [], subset([value(prep(from), _, _), value(prep(to), _, _)], Items)
        ->  changed(Items, unknown, Slot, Value, Topic)
        ;   Sorted == [],
            ( unchanged(Items, Slot, Value, Topic) ; Slot = balance, balance(Items, Value, Topic) )
        )
    ).

balance(Items, Noun, Topic) :-
    select(term(Role, word(Noun), Weight, Ref), Items, Others), balance_word(Noun, Noun),
    Weight \== free,
    ( Role == object ; Role = at(_) ),
    \+ ( member(term(Own, determiner(_), _, Ref), Others), Own == Role ),
    maplist(on_one_deal, Others, Kept),
    topic_items([term(about, level, free, Ref)|Kept], Topic).

% A loss on the sale is no loss in all.
on_one_deal(Item, Kept) :-
    (   Item = term(at(on), Head, _, Ref), Head = word(_) -> Kept = term(at(on), Head, narrow, Ref)
    ;   Kept = Item
    ).

% "Is shorter than 12 km"
bounded_by(Standard, Items, Value, Topic) :-
    partition([value(_, _, _)]>>true, Standard, [value(_, Limit, _)], Counted),
    forall(member(Term, Counted),
           ( is_counted(Term) ; Term = term(_, per(_), _, _)
           ; Term = term(_, word(Word), _, _), figure_attribute(Word, _) )),
    \+ memberchk(value(_, _, _), Items),
    exclude(subsumes_term(term(_, per(_), _, _)), Counted, Nouns),
    ( Limit = quantity(_, hourly(_), _, _) -> Kept = Nouns ; Kept = Counted ),
    append(Kept, Items, All),
    on_a_scale(All, Limit, Value, Topic).

on_a_scale(Items, Limit, Value, Topic) :-
    selectchk(term(_, degree(comparative, Turn-Word), _, Ref), Items, Others),
    scale_end(Word, Attribute, Way),
    once(( dimension(Limit, Dimension), Attribute-Dimension \== speed-time,
           (   attribute_dimension(Attribute, Dimension) ; \+ attribute_dimension(Attribute, _)
           ;   memberchk(Attribute, [height, size]), \+ scale_end(Word, length, _)
           ) )),
    ( Turn == Way -> Bound = more_than ; Bound = less_than ),
    rebounded(Bound, Limit, Value),
    topic_items([term(about, scale(Attribute), key, Ref)|Others], Topic).

unchanged(Items, Slot, Value, Topic) :-
    \+ subset([value(prep(by), quantity(_, count, _, _), _), value(prep(to), _, _)], Items),
    select(value(Label, Written, Ref), Items, Others),
    (   Label \== moved, Written = quantity(_, _, whole, _),
        memberchk(term(_, degree(comparative, _), _, Ref), Others)
    ->  on_a_scale(Others, Written, Value, Topic), Slot = level
    ;   (   bound_of(Label, Written, Items, Bound)
        ->  rebounded(Bound, Written, Value), Role = object
        ;   Value = Written, Role = Label
        ),
        ( Label == prep(by) -> Slot = margin ; Slot = level ),
        beside(Label-Ref, Others, Kept), in_role(Role, Slot, Value, Kept, All),
        topic_items(All, Topic)
    ).

% "Exceeded $5", "is kept below 5 °C"
bound_of(Label, Quantity, Items, Bound) :-
    (   member(term(verb, word(Verb), _, _), Items), bound_verb(Verb, Bound)
    ;   Label = prep(Word), bound_before(Word, Bound), \+ neutral_preposition(Word),
        \+ dimension(Quantity, count)
    ),
    !.

% "Sold for $5" and "sold $5" differ, as do "above 5" and "5".
in_role(Label, Slot, Value, Items, All) :-
    (   Slot == level, Label = prep(Preposition), \+ neutral_preposition(Preposition),
        \+ memberchk(term(counted(Label), _, _, _), Items),
        \+ ( Preposition == to, member(term(verb, word(Verb), _, _), Items),
             ( figure_verb(Verb) ; figure_attribute(Verb, _) ) )
    ->  All = [term(about, Label, key, none)|Items]
    ;   Label = prep(Marker), Marker \== of,
        once(( dimension(Value, time) ; dimension(Value, months) ))
    ->  All = [term(about, Label, free, none)|Items]            % "in an hour" is not "for an hour"
    ;   All = Items
    ).

% Of "14 passengers and 3 crew", each figure has its own noun. Any other figure is a term.
beside(Label-Own, Items, Kept) :-
    findall(Ref, ( member(value(Label, _, Ref), Items), Ref \== Own ), Fellows),
    ( memberchk(term(_, per(_), _, _), Items) -> Rated = true ; Rated = false ),
    convlist(kept_beside(Label-Own, Fellows, Rated), Items, Terms),
    (   Fellows == [] -> Kept = Terms
    ;   (   forall(member(Ref, [Own|Fellows]), own_noun(Items, Ref)) -> Weight = free
        ;   Weight = narrow
        ),
        Kept = [term(about, listed, Weight, none)|Terms]
    ).

own_noun(Items, Ref) :-
    member(term(counted(Role), Noun, key, Ref), Items), Role \= within(_, _),
    \+ ( member(term(counted(_), Noun, _, Other), Items), Other \== Ref ),
    !.

kept_beside(Label-Own, Fellows, Rated, Item, Kept) :-
    (   Item = value(Other, Quantity, Ref)
    ->  Other \== Label,
        (   Other == time, Rated == true -> Weight = named      % "5 mg a day for a week"
        ;   memberchk(Other, [subject, object, time]) -> Weight = key
        ;   Weight = soft
        ),
        Kept = term(about, amount(Quantity), Weight, Ref)
    ;   Item = term(Role, Head, Weight, Ref)
    ->  \+ memberchk(Ref, Fellows),
        (   Role = counted(Plain), Ref \== Own, Ref \== whole
        ->  Kept = term(Plain, Head, Weight, Ref)
        ;   Kept = Item
        )
    ;   Kept = Item
    ).

changed(Items, Way, Slot, Value, topic([term(about, cue(Cue), Weight, end)|Terms], Times)) :-
    maplist(over_a_time, Items, Timed),
    partition([value(_, _, _)]>>true, Timed, Values, Others),
    maplist(end_of_change(Others), Values, Ends),
    maplist(of_its_unit(Values), Others, Plain),
    topic_items([term(about, level, free, none)|Plain], topic(Own, Written)),
    findall(Old, member(earlier-Old, Ends), Olds),
    partition(at_the_start(Olds, Written), Written, Before, Later),
    maplist(at_the_end, Later, After),
    findall(Term, ( member(Time, Before), since(Time, After, Term) ), Since),
    (   Way \== unknown, Slot-Value = way-Way, Cue-Weight-Times = none-free-After
    ;   member(End-Value, Ends),
        (   End == change -> Way \== unknown, Slot = change(Way), Cue-Weight-Times = none-free-After
        ;   End == latest -> Slot = level, Cue-Weight-Times = latest-free-After
        ;   Slot-Cue = level-earlier,
            ( Before == [] -> Weight-Times = key-[] ; Weight-Times = free-Before )
        )
    ),
    append(Since, Own, Terms).

% A change "in 2022" is one since the year before.
since(n(_, time(_, Start), _, _, _), After, term(about, since(Start), Weight, none)) :-
    (   Start = interval(Frame, _, End, _),
        member(n(_, time(_, interval(Frame, Next, _, _)), _, _, _), After), Next > End
    ->  Weight = key
    ;   Weight = free
    ).

% "Fell by 5% over two years"
over_a_time(Item, Term) :-
    (   Item = value(Label, Length, Ref),
        ( Label == time ; Label = prep(Marker), neutral_preposition(Marker) ),
        once(( dimension(Length, time) ; dimension(Length, months) ))
    ->  Term = term(about, amount(Length), soft, Ref)
    ;   Term = Item
    ).

% "Grew by 12 aircraft" says in what the level is counted.
of_its_unit(Values, Item, Plain) :-
    (   Item = term(counted(prep(_)), Head, _, Ref), memberchk(value(_, _, Ref), Values)
    ->  Plain = term(counted(about), Head, free, Ref)
    ;   Plain = Item
    ).

% "From $40m in 2021", "from 2021 to 2022", "between May and June"
at_the_start(Olds, Times, Time) :-
    (   marked(Time, of(Quantity)), memberchk(Quantity, Olds)
    ;   head(Time, time(begins, _))
    ;   Olds \== [], head(Time, time(_, words(Words))), member(Word, Words), figure_cue(Word, prior)
    ;   Olds == [], Times = [Time, Other], \+ marked(Time, joint),
        head(Time, time(within, interval(Frame, _, End, Unit))),
        head(Other, time(within, interval(Frame, Start, _, Unit))), End =< Start
    ),
    !.

at_the_end(Time, Within) :-
    ( head(Time, time(ends, Value)) -> with_head(Time, time(within, Value), Within)
    ; Within = Time ).

end_of_change(Items, value(Label, Written, _), End-Quantity) :-
    (   bound_of(Label, Written, [], Bound)                     % "fell below 5%"
    ->  End = latest, rebounded(Bound, Written, Quantity)
    ;   Quantity = Written,
        (   memberchk(Label-Known, [ moved-change, prep(by)-change, prep(from)-earlier,
                                     prep(to)-latest ])
        ->  End = Known
        ;   Label = prep(Marker), neutral_preposition(Marker), Marker \== of -> End = latest
        ;   memberchk(term(verb, word(_), _, _), Items) -> End = latest      % "was $5, up 2%"
        ;   memberchk(Label, [object, other(_), adverb]) -> End = change
        ;   memberchk(Label, [mod, prep(of)]) -> End = earlier
        )
    ).

%!  topic_items(+Items, -Topic) is det.
topic_items(Items, topic(Terms, Times)) :-
    convlist(as_term, Items, Terms),
    convlist([time(Time), Time]>>true, Items, Times).

as_term(term(Role, Head, Weight, Ref), Term) :-
    (   Head = degree(comparative, up-Word), figure_cue(Word, addition)
    ->  Term = term(about, cue(addition), key, Ref)
    ;   Term = term(Role, Head, Weight, Ref)
    ).
as_term(whole(Quantity), term(about, amount(Quantity), free, whole)).
