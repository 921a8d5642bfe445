:- module(tacte_derived_figures, [text_figures/2]).

/** <module> The figures of a text, and those that follow whatever the hypothesis asks */

:- use_module(changes).
:- use_module(rates).
:- use_module(stated).
:- use_module(stocks).
:- use_module(wholes).

%!  text_figures(+Views, -Figures) is det.
%   Each view is Statement-Items.
text_figures(Views, Figures) :-
    findall(Figure, ( member(Statement-Items, Views), in_one(Statement, Items, Figure) ), Single),
    findall(Figure, across(Views, Single, Figure), Joint),
    append(Single, Joint, Parts),
    findall(Figure, ( member(Part, Parts), in_its_whole(Part, Parts, Figure) ), Shares),
    append(Parts, Shares, Figures).

in_one(Statement, Items, Figure) :-
    Items \== [], \+ memberchk(denied, Items),
    stated_figures(Statement, Items, Own),
    (   member(Figure, Own)
    ;   rest_of_change(Own, Figure)
    ;   margin(Statement, Items, Figure)
    ;   member(Stated, Own), at_its_rates(Stated, Figure)
    ;   shared_equally(Statement, Figure)
    ;   packed(Statement, Figure)
    ).

across(Views, Figures, Figure) :-
    Figures = [_|_],
    (   remainder(Views, Figures, Figure)
    ;   last_outcome(Figures, Figure)
    ;   outstanding(Figures, Figure)
    ;   at_a_rate(Figures, Figure)
    ;   stock(Views, Figures, Figure)
    ;   lead(Figures, Figure)
    ;   resale(Figures, Figure)
    ;   whole_bill(Figures, Figure)
    ).
