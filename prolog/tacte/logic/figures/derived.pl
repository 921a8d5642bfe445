:- module(tacte_derived_figures, [text_figures/2, worked_figure/5, between_two/4, has_cue/2, counted_noun/2]).

/** <module> The figures that follow from those of a text, whatever the hypothesis asks

These are the third of an old value, a new one and their change; a share from its part and the
reverse; what remains; a margin; and a rate times its count.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/units').
:- use_module('../classes').
:- use_module(weights).
:- use_module(stated).
:- use_module(topics).

%!  text_figures(+Views, -Figures) is det.
%   Each view is Statement-Items.
text_figures(Views, Figures) :-
    findall(Figure, ( member(Statement-Items, Views), stated_figures(Statement, Items, Own),
                      ( member(Figure, Own) ; in_one_statement(Statement, Items, Own, Figure) ) ),
            Single),
    findall(Figure, ( remainder(Views, Single, Figure) ; across_statements(Single, Figure) ), Rests),
    append(Single, Rests, Parts),
    findall(Figure, ( member(Part, Parts), in_its_whole(Part, Parts, Views, Figure) ), Shares),
    append(Parts, Shares, Figures).

%!  worked_figure(+Operation, +Figures, +Slot, +Topic, -Figure) is semidet.
%   Figure has this Slot and Topic, and the value that Operation makes of the Figures.
worked_figure(Operation, Figures, Slot, Topic, figure(Slot, Value, Topic, Facts, Working)) :-
    maplist(arg(2), Figures, Values),
    result(Operation, Values, Value),
    rested_on(Figures, [worked(Operation, Values, Value)], Facts, Working).

rested_on(Figures, Last, Facts, Working) :-
    maplist(arg(4), Figures, Each), append(Each, All), list_to_set(All, Facts),
    maplist(arg(5), Figures, Steps), append(Steps, Earlier), append(Earlier, Last, Working).

%!  has_cue(+Figure, ?Cue) is semidet.
%   Figure is an `addition`, or the `earlier` or `latest` value of a change.
has_cue(figure(_, _, topic(Terms, _), _, _), Cue) :-
    (   Cue == addition -> true ; Ref = end ),
    memberchk(term(_, cue(Cue), _, Ref), Terms).

%!  counted_noun(+Figure, -Noun) is semidet.
counted_noun(figure(_, _, topic(Terms, _), _, _), Noun) :-
    memberchk(term(counted(_), word(Noun), _, _), Terms).

given(Statement, Quantity, figure(level, Quantity, none, [Statement],
                                  [gives_figure(Statement, Quantity)])).

in_one_statement(_, _, Own, Figure) :-
    member(New, Own), has_cue(New, latest), New = figure(level, _, Topic, _, _),
    member(Old, Own), has_cue(Old, earlier), Old \== New,
    \+ has_cue(Old, latest),
    without_cue(latest, Topic, Plain),
    between_two(Old, New, Plain, Figure).
in_one_statement(_, _, Own, Figure) :-
    member(Change, Own), Change = figure(change(Way), _, topic(Terms, Times), _, _),
    member(Known-Operation-Other, [earlier-after(Way)-latest, latest-before(Way)-earlier]),
    member(End, Own), End = figure(level, _, _, _, _), has_cue(End, Known),
    \+ ( member(Stated, Own), has_cue(Stated, Other) ),
    (   Other == latest -> Topic = topic([term(about, cue(latest), free, end)|Terms], Times)
    ;   Topic = topic([term(about, cue(earlier), key, end)|Terms], [])
    ),
    worked_figure(Operation, [End, Change], level, Topic, Found),
    (   Figure = Found
    ;   without_cue(none, topic(Terms, Times), Plain),
        ( Other == latest -> between_two(End, Found, Plain, Figure) ; between_two(Found, End, Plain,
                                                                               Figure) )
    ).
in_one_statement(Statement, Items, _, Figure) :-       % "by 18 votes to 11"
    selectchk(value(prep(by), For, _), Items, Rest), selectchk(value(prep(to), Against, Ref), Rest,
                                                               Others),
    \+ memberchk(way(_), Items), larger(For, Against),
    exclude({Ref}/[term(_, _, _, Own)]>>(Own == Ref), Others, Kept), topic_items(Kept, Topic),
    maplist(given(Statement), [For, Against], Figures),
    worked_figure(difference, Figures, margin, Topic, Figure).
in_one_statement(Statement, _, Own, Figure) :-         % "12 chairs at $5 each"
    member(Rate, Own), Rate = figure(level, _, topic(Terms, Times), _, _),
    rate(Terms, Count, Plain),
    given(Statement, Count, Factor),
    convlist(unweighted(Count), Plain, Kept),
    worked_figure(product, [Rate, Factor], level, topic(Kept, Times), Figure).
in_one_statement(_, _, Own, Figure) :-                 % "$200 a month" is $2,400 a year
    member(Rate, Own), Rate = figure(level, _, topic(Terms, Times), Facts, _),
    selectchk(term(Role, per(Unit), _, Ref), Terms, Others), Times == [],
    \+ memberchk(term(about, word(_), soft, _), Others),
    unit_size(Unit, months, Size), unit_size(Longer, months, Larger), Larger > Size,
    Ratio is Larger rdiv Size, counted(Ratio, Count),
    worked_figure(product, [Rate, figure(level, Count, none, Facts,
                                         [unit_size(Longer, months, Larger)])], level,
                  topic([term(Role, per(Longer), key, Ref)|Others], Times), Figure).

%!  between_two(+Old, +New, +Topic, -Figure) is nondet.
%   The change, and its direction, from the figure Old to New.
between_two(Old, New, Topic, Figure) :-
    arg(2, Old, From), arg(2, New, To),
    (   larger(To, From) -> Way = up, Larger-Smaller = New-Old
    ;   larger(From, To) -> Way = down, Larger-Smaller = Old-New
    ),
    (   arg(2, Larger, More), arg(2, Smaller, Less),
        rested_on([Old, New], [larger(More, Less)], Facts, Working),
        Figure = figure(way, Way, Topic, Facts, Working)
    ;   ( once(dimension(From, share)) -> Operation = points ; Operation = difference ),
        worked_figure(Operation, [Larger, Smaller], change(Way), Topic, Figure)
    ;   \+ dimension(From, celsius), \+ dimension(From, fahrenheit),
        worked_figure(growth, [Old, New], change(Way), Topic, Figure)
    ).

% The rate is for each of the one count or length of time that the statement also gives.
rate(Terms, Count, Plain) :-
    findall(Ref-Quantity, ( member(term(_, amount(Quantity), _, Ref), Terms), Ref \== whole ),
            [Own-Count]),
    Count = quantity(_, Unit, _, _),
    (   Unit == count
    ->  ( Each = cue(each) ; member(term(_, word(Noun), _, Own), Terms), Each = per(Noun) )
    ;   Each = per(Unit)
    ),
    selectchk(term(_, Each, _, _), Terms, Plain),
    !.

% "Tickets cost $25 each, and she bought four."
across_statements(Figures, Figure) :-
    member(Rate, Figures), Rate = figure(level, Price, topic(Terms, _), [Statement], _),
    once(dimension(Price, money(_))),
    once(( member(term(_, Each, _, _), Terms), ( Each = cue(each) ; Each = per(_) ) )),
    member(Count, Figures), Count = figure(level, quantity(_, count, whole, _), topic(Own, Times),
                                           [Other], _),
    Other \== Statement, word_of(Other, Verb), paying_verb(Verb, _), counted_noun(Count, Noun),
    ( Each = per(Unit) -> Unit == Noun ; memberchk(term(subject, word(Noun), _, _), Terms) ),
    forall(( member(Term, Own), Term = term(counted(_), _, _, _) ),
           covered(Term, [term(about, word(Noun), key, none)|Terms], _)),
    findall(term(Place, Head, Weight, Ref),
            ( member(term(Role, Head, Written, Ref), Own),
              ( Role = counted(Place) -> Weight = soft ; Place-Weight = Role-Written ) ),
            Kept),
    worked_figure(product, [Rate, Count], level, topic(Kept, Times), figure(Slot, Value, Topic, _,
                                                                            Working)),
    Figure = figure(Slot, Value, Topic, [Other, Statement],
                    [assume(at_that_rate(Other, Price))|Working]).

tacte_proof:phrasing(at_that_rate(Statement, Price), [node(Statement), " was at the price of ", Price]).

unweighted(Count, term(Role, Head, Weight, Ref), term(Role, Head, Kept, Ref)) :-
    (   Head == amount(Count) -> Kept = free
    ;   Head = word(_), Role \== verb, Role \== subject, Role \= counted(_) -> lighter(Weight, soft,
                                                                               Kept)
    ;   Kept = Weight
    ).

% "Of the 240 patients, 180 completed the course; the rest withdrew."
remainder(Views, Figures, Figure) :-
    member(Statement-Items, Views),
    selectchk(term(_, cue(rest), key, Ref), Items, Others), \+ memberchk(value(_, _, _), Items),
    \+ ( member(_-Told, Views), member(term(Role, Head, _, _), Told), bare_role(Role, subject),
         ( Head = determiner(_) ; Head = degree(_, up-few) ; Head = word(Few), scale_end(Few, amount,
                                                                                _) ) ),
    findall(Part-Whole, ( member(Part, Figures), Part = figure(level, _, _, [Own], _),
                          Own \== Statement,
                          whole_of(Part, Figures, Views, Whole) ),
            Found),
    pairs_keys_values(Found, Listed, [Whole|Wholes]),
    arg(2, Whole, Value), forall(member(Other, Wholes), arg(2, Other, Value)),
    sort(2, @<, Listed, Parts),
    maplist(as_part_of(Whole), Parts, Counts),
    (   Counts = [Taken] -> true ; worked_figure(sum, Counts, level, none, Taken) ),
    Parts = [figure(_, _, topic(Terms, _), _, _)|_],
    findall(term(Role, Head, free, Ref),                    % what the text says of the whole
            ( member(term(Own, Head, Weight, _), Terms),
              ( Own = counted(_) -> Role = counted(about) ; Own-Weight == about-soft, Role = about ),
              \+ ( Role == about, Parts = [figure(_, _, _, [Told], _)|_], part(Told, prep(Marker),
                                                                             Setting),
                   Marker \== of, node_in(Setting, Node), word_of(Node, Word), Head == word(Word) ) ),
            Nouns),
    append([[whole(Value), term(about, cue(rest), free, Ref)], Nouns, Others], All),
    topic_items(All, Topic),
    worked_figure(difference, [Whole, Taken], level, Topic, figure(_, Rest, _, Facts, Working)),
    Rest = quantity(amount(_, Number, _), _, _, _), Number > 0,
    Figure = figure(level, Rest, Topic, [Statement|Facts], [assume(the_rest(Statement))|Working]).

tacte_proof:phrasing(the_rest(Statement), [node(Statement),
                                      " speaks of all that are not counted before"]).

as_part_of(Whole, Part, Count) :-
    (   arg(2, Part, Value), once(dimension(Value, share))
    ->  worked_figure(portion, [Part, Whole], level, none, Count)
    ;   Count = Part
    ).

in_its_whole(Part, Figures, Views, Figure) :-
    Part = figure(level, Value, Topic, _, _),
    whole_of(Part, Figures, Views, Whole),
    (   once(dimension(Value, share)) -> Operation = portion ; Operation = ratio ),
    worked_figure(Operation, [Part, Whole], level, Topic, Figure).

% The whole is named beside the part, or is the one body of such things that the text counts.
whole_of(Part, Figures, Views, Whole) :-
    Part = figure(level, Value, topic(Terms, _), [Statement|_], _),
    (   memberchk(term(_, amount(Quantity), _, whole), Terms)
    ->  findall(Term, ( member(Term, Terms), Term = term(counted(_), word(_), _, whole) ), Nouns),
        forall(( Nouns \== [], member(Own, Terms), Own = term(counted(Role), word(_), _, _),
                 Role \= within(_) ),
               covered(Own, Nouns, _)),
        given(Statement, Quantity, Whole)
    ;   counted_noun(Part, Noun), once(( dimension(Value, Dimension),
                                         memberchk(Dimension, [count, share]) )),
        \+ has_cue(Part, addition), \+ memberchk(term(counted(_), _, narrow, _), Terms),
        ( memberchk(term(counted(_), _, free, _), Terms) -> true ; \+ memberchk(term(subject, _, _, _),
                                                                                Terms) ),
        findall(Body, ( body(Noun, Figures, Views, Body), \+ arg(4, Body, [Statement]),
                        arg(2, Body, Size), Size \== Value ),
                Bodies),
        sort(2, @<, Bodies, [figure(_, Quantity, _, [Other], Working)]),
        ( Dimension == count -> larger(Quantity, Value) ; true ),
        Whole = figure(level, Quantity, none, [Other], [assume(out_of(Value, Quantity))|Working])
    ).

tacte_proof:phrasing(out_of(Part, Whole), [Part, " is out of the ", Whole]).

body(Noun, Figures, _, Figure) :-
    member(Figure, Figures), Figure = figure(level, quantity(_, count, whole, _), _, [Statement], [_]),
    counted_noun(Figure, Own), ( Own == Noun -> true ; Own == person, noun_class(Noun, person) ),
    word_of(Statement, Verb),
    ( containing_verb(Verb) ; sampling_verb(Verb) ; figure_attribute(Verb, workforce)
    ; marked(Statement, there) ),
    \+ ( arg(3, Figure, topic(Terms, _)), memberchk(term(_, listed, _, _), Terms) ).
