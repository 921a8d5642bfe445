:- module(tacte_stated_figures, [stated_figures/3, topic_items/2, without_cue/3, gives_figure/2]).

/** <module> The one form of a figure, and those that a statement gives

A figure is figure(Slot, Value, Topic, Facts, Working). The Slot is `level`, change(Way), `way` or
`margin`. The Value is a quantity, or `up` or `down` for a way. Facts are the statements that it rests
on. A value before or after a change is a level, with the cue `earlier` or `latest` in its topic.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../../../ontology/bounds').
:- use_module('../../../../ontology/figure_words').
:- use_module(topics).

%!  gives_figure(+Statement, +Value) is det.
%   A step that quotes a premise of a working.
tacte_proof:phrasing(gives_figure(Statement, Value), [node(Statement), " gives ", Said]) :-
    (   atom(Value) -> Said = ["the direction ", Value] ; Said = ["the figure ", Value] ).
gives_figure(_, _).

%!  stated_figures(+Statement, +Items, -Figures) is det.
%   What Statement, with these Items, says outright.
stated_figures(Statement, Items, Figures) :-
    findall(figure(Slot, Value, Topic, [Statement], [gives_figure(Statement, Value)]),
            stated(Items, Slot, Value, Topic),
            Figures).

stated(Items, Slot, Value, Topic) :-
    \+ memberchk(factor(_), Items), \+ memberchk(denied, Items),
    (   selectchk(than(_, Standard), Items, Others)
    ->  bounded_by(Standard, Others, Value, Topic), Slot = level
    ;   findall(Way, member(way(Way), Items), Ways), sort(Ways, Sorted),
        (   Sorted = [Way] -> changed(Items, Way, Slot, Value, Topic)
        ;   Sorted == [], memberchk(value(prep(from), _, _), Items), memberchk(value(prep(to), _, _),
                                                                               Items)
        ->  changed(Items, unknown, Slot, Value, Topic)
        ;   Sorted == [], unchanged(Items, Slot, Value, Topic)
        )
    ).

% "Is shorter than 12 km"
bounded_by(Standard, Items, Value, Topic) :-
    partition([value(_, _, _)]>>true, Standard, [value(_, Limit, _)], Counted),
    forall(member(Term, Counted), ( is_counted(Term) ; Term = term(_, per(_), _, _)
                                  ; Term = term(_, word(Word), _, _), figure_attribute(Word, _) )),
    \+ memberchk(value(_, _, _), Items),
    append(Counted, Items, All),
    on_a_scale(All, Limit, Value, Topic).

on_a_scale(Items, Limit, Value, Topic) :-
    selectchk(term(_, degree(comparative, Turn-Word), _, Ref), Items, Others),
    scale_end(Word, Attribute, Way),
    dimension(Limit, Dimension),
    (   Attribute-Dimension == speed-time -> fail
    ;   Attribute-Dimension == height-length -> \+ scale_end(Word, length, _)
    ;   ( attribute_dimension(Attribute, Dimension) ; \+ attribute_dimension(Attribute, _)
        ; memberchk(Attribute, [height, size]) )
    ),
    !,
    (   Turn == Way -> Bound = more_than ; Bound = less_than ),
    rebounded(Bound, Limit, Value),
    topic_items([term(about, scale(Attribute), key, Ref)|Others], Topic).

unchanged(Items, Slot, Value, Topic) :-
    (   selectchk(value(prep(by), For, _), Items, Rest), selectchk(value(prep(to), _, _), Rest, _),
        For = quantity(_, count, _, _)
    ->  fail
    ;   select(value(Label, Written, Ref), Items, Others),
        (   Label \== moved, Written = quantity(_, _, whole, _),
            memberchk(term(_, degree(comparative, _), _, Ref), Others)
        ->  on_a_scale(Others, Written, Value, Topic), Slot = level
        ;   (   member(term(verb, word(Verb), _, _), Items), bound_verb(Verb, Bound)
            ->  rebounded(Bound, Written, Value), Role = object
            ;   Label = prep(Word), bound_before(Word, Bound), \+ neutral_preposition(Word),
                \+ dimension(Written, count)
            ->  rebounded(Bound, Written, Value), Role = object
            ;   Value = Written, Role = Label
            ),
            ( Label == prep(by) -> Slot = margin ; Slot = level ),
            beside(Label-Ref, Others, Kept), in_role(Role, Slot, Kept, All),
            topic_items(All, Topic)
        )
    ).

% "Sold for $5" and "sold $5" differ, as do "above 5" and "5".
in_role(Label, Slot, Items, All) :-
    (   Slot == level, Label = prep(Preposition), \+ neutral_preposition(Preposition),
        \+ memberchk(term(counted(Label), _, _, _), Items),
        \+ ( Preposition == to, member(term(verb, word(Verb), _, _), Items),
             ( figure_verb(Verb) ; figure_attribute(Verb, _) ) )
    ->  All = [term(about, Label, key, none)|Items]
    ;   All = Items
    ).

% Of "14 passengers and 3 crew", each figure has its own noun. Any other figure is a term.
beside(Label-Own, Items, Kept) :-
    findall(Ref, ( member(value(Label, _, Ref), Items), Ref \== Own ), Fellows),
    convlist(kept_beside(Label-Own, Fellows), Items, Terms),
    (   Fellows == [] -> Kept = Terms ; Kept = [term(about, listed, narrow, none)|Terms] ).

kept_beside(Label-Own, Fellows, Item, Kept) :-
    (   Item = value(Other, Quantity, Ref)
    ->  Other \== Label,
        ( memberchk(Other, [subject, object, time]) -> Weight = key ; Weight = soft ),
        Kept = term(about, amount(Quantity), Weight, Ref)
    ;   Item = term(Role, Head, Weight, Ref)
    ->  \+ memberchk(Ref, Fellows),
        (   Role = counted(Plain), Ref \== Own, Ref \== whole -> Kept = term(Plain, Head, Weight, Ref)
        ;   Kept = Item
        )
    ;   Kept = Item
    ).

changed(Items, Way, Slot, Value, topic([term(about, Cue, Weight, end)|Terms], Times)) :-
    partition([value(_, _, _)]>>true, Items, Values, Others),
    maplist(end_of_change(Others), Values, Ends),
    maplist(of_its_unit(Values), Others, Plain),
    topic_items([term(about, level, free, none)|Plain], topic(Terms, All)),
    findall(Old, member(earlier-Old, Ends), Olds),
    partition(time_of_any(Olds), All, Before, After),
    (   Way \== unknown, Slot-Value = way-Way, Cue-Weight-Times = cue(none)-free-After
    ;   member(End-Value, Ends),
        (   End == change -> Way \== unknown, Slot = change(Way),
            Cue-Weight-Times = cue(none)-free-After
        ;   End == latest -> Slot = level, Cue-Weight-Times = cue(latest)-free-After
        ;   Slot = level, Cue = cue(earlier),
            ( Before == [] -> Weight-Times = key-[] ; Weight-Times = free-Before )
        )
    ).

% "Grew by 12 aircraft" says in what the level is counted.
of_its_unit(Values, Item, Plain) :-
    (   Item = term(counted(prep(_)), Head, _, Ref), memberchk(value(_, _, Ref), Values)
    ->  Plain = term(counted(about), Head, free, Ref)
    ;   Plain = Item
    ).

time_of_any(Quantities, Time) :- marked(Time, of(Quantity)), memberchk(Quantity, Quantities).

end_of_change(Items, value(Label, Quantity, _), End-Quantity) :-
    (   memberchk(Label-Known, [moved-change, prep(by)-change, prep(from)-earlier, prep(to)-latest])
    ->  End = Known
    ;   memberchk(term(verb, word(_), _, _), Items) -> End = latest      % "was $5, up 2%"
    ;   memberchk(Label, [object, other(_), adverb]) -> End = change
    ;   memberchk(Label, [mod, prep(of)]) -> End = earlier
    ;   Label == prep(at) -> End = latest
    ).

%!  topic_items(+Items, -Topic) is det.
topic_items(Items, topic(Terms, Times)) :-
    convlist(as_term, Items, Terms),
    convlist([time(Time), Time]>>true, Items, Times).

as_term(term(Role, Head, Weight, Ref), term(Place, Plain, Kept, Ref)) :-
    (   Head = degree(comparative, up-Word), figure_cue(Word, addition)
    ->  Place-Plain-Kept = about-cue(addition)-key
    ;   Place-Plain-Kept = Role-Head-Weight
    ).
as_term(whole(Quantity), term(about, amount(Quantity), free, whole)).

%!  without_cue(+Cue, +Topic, -Plain) is det.
without_cue(Cue, topic(Terms, Times), topic(Others, Times)) :-
    exclude(subsumes_term(term(_, cue(Cue), _, _)), Terms, Others).
