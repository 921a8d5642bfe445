:- module(tacte_figure_changes, [rest_of_change/2, between_two/4, margin/3,
                                  lead/2, resale/2]).

/** <module> An old value, a new one and their change: any two give the third */

:- use_module('../../meaning').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/function_words').
:- use_module('../classes').
:- use_module(stated).
:- use_module(terms).

%!  rest_of_change(+Figures, -Figure) is nondet.
%   Figure is what the Figures of one statement leave unsaid of a change.
rest_of_change(Own, Figure) :-
    member(New, Own), has_cue(New, latest), New = figure(level, _, Topic, _, _),
    member(Old, Own), has_cue(Old, earlier),
    without_cue(latest, Topic, Plain),
    between_two(Old, New, Plain, Figure).
rest_of_change(Own, Figure) :-
    member(Change, Own), Change = figure(change(Way), _, Changing, _, _),
    member(Known-Operation-Other, [earlier-after(Way)-latest, latest-before(Way)-earlier]),
    member(End, Own), End = figure(level, _, _, _, _), has_cue(End, Known),
    \+ ( member(Stated, Own), has_cue(Stated, Other) ),
    without_cue(none, Changing, Plain), Plain = topic(Terms, Times),
    (   Other == latest
    ->  Topic = topic([term(about, cue(latest), free, end)|Terms], Times), Old-New = End-Found
    ;   Topic = topic([term(about, cue(earlier), key, end)|Terms], []), Old-New = Found-End
    ),
    worked_figure(Operation, [End, Change], level, Topic, Found),
    ( Figure = Found ; between_two(Old, New, Plain, Figure) ).

%!  between_two(+Old, +New, +Topic, -Figure) is nondet.
%   The change, and its direction, from the figure Old to New.
between_two(Old, New, Topic, Figure) :-
    in_order(Old, New, Way, Larger, Smaller),
    arg(2, Old, From),
    (   ranked(Larger, Smaller, way, Way, Topic, Figure)
    ;   ( once(dimension(From, share)) -> Operation = points ; Operation = difference ),
        worked_figure(Operation, [Larger, Smaller], change(Way), Topic, Figure)
    ;   \+ dimension(From, celsius), \+ dimension(From, fahrenheit),
        worked_figure(growth, [Old, New], change(Way), Topic, Figure)
    ).

in_order(Old, New, Way, Larger, Smaller) :-
    arg(2, Old, From), arg(2, New, To),
    (   larger(To, From) -> Way = up, Larger-Smaller = New-Old
    ;   larger(From, To) -> Way = down, Larger-Smaller = Old-New
    ).

ranked(Larger, Smaller, Slot, Value, Topic, figure(Slot, Value, Topic, Facts, Working)) :-
    arg(2, Larger, More), arg(2, Smaller, Less),
    rested_on([Larger, Smaller], [larger(More, Less)], Facts, Working).

%!  margin(+Statement, +Items, -Figure) is semidet.
%   "By 18 votes to 11", "with 18 in favour and 11 against"
margin(Statement, Items, Figure) :-
    partition([value(_, _, _)]>>true, Items, [value(Label, For, _), value(Later, Against, Ref)],
              Rest),
    \+ memberchk(way(_), Items), larger(For, Against),
    (   Label-Later == prep(by)-prep(to)
    ->  exclude(subsumes_term(term(_, _, _, Ref)), Rest, Kept)
    ;   partition(is_a_stance, Rest, [_, term(_, word(Last), _, _)], Others),
        stance_word(Last, oppose),
        partition(is_counted, Others, Votes, Plain),
        findall(term(counted(prep(by)), Head, free, Own), member(term(_, Head, _, Own), Votes),
                Kept, Plain)
    ),
    topic_items(Kept, Topic),
    maplist(given(Statement), [For, Against], Figures),
    worked_figure(difference, Figures, margin, Topic, Figure).

is_a_stance(term(_, word(Word), _, _)) :- stance_word(Word, _).

%!  lead(+Figures, -Figure) is nondet.
%   By how much one side won, if the text gives its votes or points and those of its one rival.
lead(Figures, Figure) :-
    findall(Tally, ( member(Tally, Figures), Tally = figure(level, _, _, _, [_]),
                     counted_noun(Tally, Noun), margin_unit(Noun) ),
            Found),
    sort(2, @<, Found, [One, Other]), in_order(One, Other, _, Larger, Smaller),
    once(( member(figure(_, _, topic(Said, _), [Statement], _), [One, Other]),
           member(term(subject, word(Side), _, _), Said), opponent_noun(Side, Number),
           ( Number == one ; member(term(_, word(Only), _, _), Said), only_word(Only) ) )),
    \+ ( member(figure(_, _, topic(Told, _), _, _), [One, Other]),
         member(term(Role, Head, Weight, _), Told), Weight \== free,
         ( Head = rank(_) ; Weight == narrow, bare_role(Role, about) ) ),
    member(Way-figure(_, _, topic(Own, Times), _, _), [up-Larger, down-Smaller]),
    ( Way == up -> outcome_verb(against, Verb) ; once(winning_verb(Verb, Way)) ),
    findall(term(Role, Head, Weight, Ref), of_the_lead(Own, Role, Head, Weight, Ref), Terms),
    worked_figure(difference, [Larger, Smaller], margin,
                  topic([term(verb, word(Verb), key, none)|Terms], Times), Lead),
    assuming(only_two_sides(Statement), Lead, Figure).

of_the_lead(Terms, Role, Head, Weight, Ref) :-
    member(term(Own, Head, Said, Ref), Terms), Own \== verb,
    (   Own = counted(_) -> Role-Weight = counted(prep(by))-free
    ;   bare_role(Own, subject) -> Role-Weight = Own-Said
    ;   Role-Weight = Own-free
    ).

tacte_proof:phrasing(only_two_sides(Statement),
                     [node(Statement), " gives the whole score of the one other side"]).

%!  resale(+Figures, -Figure) is nondet.
%   The profit or loss of someone who bought a thing and sold it.
resale(Figures, Figure) :-
    dealt(Figures, buyer, Bought, Dealer, Thing), dealt(Figures, seller, Sold, Seller, Same),
    once(covered(Dealer, [Seller], _)), once(covered(Thing, [Same], _)),
    in_order(Bought, Sold, Way, Larger, Smaller),
    once(balance_way(Balance, Way)),
    Sold = figure(_, _, topic(Sale, Times), _, _), Same = term(_, Head, _, Ref),
    (   Terms = Sale ; Terms = [Seller, term(at(on), Head, key, Ref)] ),
    (   ranked(Larger, Smaller, balance, Balance,
               topic([term(about, level, free, none)|Terms], Times),
               Found)
    ;   worked_figure(difference, [Larger, Smaller], level,
                      topic([term(object, word(Balance), key, none)|Terms], Times), Found)
    ),
    arg(4, Sold, [Statement]),
    assuming(no_other_cost(Statement), Found, Figure).

dealt(Figures, Party, Figure, Dealer, Thing) :-
    member(Figure, Figures), Figure = figure(level, Price, topic(Terms, _), [Statement], [_]),
    word_of(Statement, Verb), paying_verb(Verb, Party), once(dimension(Price, money(_))),
    \+ marked(Statement, tense(future)),
    Dealer = term(subject, _, _, _), once(( member(Dealer, Terms), \+ is_trait(Dealer) )),
    Thing = term(Role, _, _, _),
    once(( member(Thing, Terms), memberchk(Role, [object, at(for)]), \+ is_trait(Thing) )),
    \+ memberchk(term(_, amount(_), _, _), Terms).

tacte_proof:phrasing(no_other_cost(Sale),
                     [node(Sale), " is of all that was bought, and there was no other cost"]).
