:- module(tacte_loose_figures,
          [ spelt_by/2, one_figure/2, figure_of/2, counted_noun/2, dimension/2, same_dimension/2,
            is_share/1, is_bare/1, has_digit/1
          ]).

/** <module> The figures of a detail, read loosely

A summary rounds and converts in more ways than the rules can prove. These tests are loose on
purpose. They prove nothing, and only keep a detail from being called absent or wrong.
*/

:- use_module('../reader/mentions/quantities').
:- use_module('../text').

%!  spelt_by(+Sentences, +Detail) is semidet.
%   The Sentences, or span(Other), have the names of Detail and, but for rounding and scale, its
%   figures.
spelt_by(Sentences, detail(Kind, First-Last, _, _)) :-
    figures(Sentences, Given),
    findall(Figure, figure_in(First, Last, Figure), Claimed),
    forall(member(Figure, Claimed), ( member(Value-_, Given), rounds_to(Value, Figure) )),
    findall(Word, ( between(First, Last, Word), pos(Word, propn), \+ in_figure(Word) ), Names),
    (   Kind == quantity -> Claimed \== []
    ;   Claimed-Names \== []-[],
        forall(member(Name, Names), ( lower(Name, Lower), has_word(Sentences, Lower) ))
    ).

has_word(Sentences, Lower) :-
    stretch(Sentences, First, Last),
    between(First, Last, Word), lower(Word, Lower),
    !.

%!  one_figure(+Detail, -Figure) is semidet.
%   The quantity or length Detail has just one Figure: Value-Step, with the unit of its last digit.
one_figure(Detail, Figure) :-
    findall(Each, figure_of(Detail, Each), [Figure]).

%!  figure_of(+Detail, -Figure) is nondet.
%   The same for each of several, as in "64/100".
figure_of(detail(Kind, First-Last, _, What), Figure) :-
    ( Kind == quantity -> true ; What = length(_, _) ),
    findall(Each, figure_in(First, Last, Each), Figures),
    sort(1, @<, Figures, Distinct),
    member(Figure, Distinct).

%!  counted_noun(+Detail, -Lemma) is semidet.
%   Detail is a number of such things.
counted_noun(detail(_, First-Last, _, quantity(quantity(_, count, _, _))), Lemma) :-
    between(First, Last, Word),
    dep(Noun, nummod, Word), Noun > Last, pos(Noun, noun),
    !,
    lemma(Noun, Lemma).

%!  is_bare(+Detail) is semidet.
%   Detail is a number with no unit that the rules know, and no noun.
is_bare(Detail) :-
    dimension(Detail, count),
    \+ ( counted_noun(Detail, Noun), atom_length(Noun, Length), Length > 2 ).

%!  is_share(+Detail) is semidet.
is_share(Detail) :- dimension(Detail, share).

%!  dimension(+Detail, ?Dimension) is semidet.
%   A bare figure in a cell has the Dimension `any`.
dimension(detail(_, First-_, _, What), Dimension) :-
    (   What = quantity(Quantity), quantity_dimension(Quantity, Found)
    ->  (   Found == count, block_of(First, Cell), block(Cell, _, cell) -> Dimension = any
        ;   Found == percentage_points -> Dimension = share
        ;   Dimension = Found
        )
    ;   What = length(_, _)
    ->  Dimension = time
    ;   Dimension = any
    ).

%!  same_dimension(+Detail, +Other) is semidet.
same_dimension(Detail, Other) :-
    dimension(Detail, One),
    dimension(Other, Two),
    once(( One == Two ; One == any ; Two == any ; msort([One, Two], [count, time]) )).

%!  has_digit(+Word) is semidet.
has_digit(Word) :-
    form(Word, Form),
    once(( sub_atom(Form, _, 1, _, Digit), char_type(Digit, digit) )).

figures(Sentences, Figures) :-
    findall(Figure, ( stretch(Sentences, First, Last), figure_in(First, Last, Figure) ), Figures).

stretch(span(detail(_, First-Last, _, _)), First, Last).
stretch([Sentence|Sentences], First, Last) :-
    member(First, [Sentence|Sentences]),
    sentence(_, First, Last).

figure_in(First, Last, Figure) :-
    between(First, Last, Word),
    (   numeral(Word, _, number(_, Value, Step, _))
    ->  Figure = Value-Step
    ;   form(Word, Form), atom_codes(Form, Codes),
        phrase(digit_runs(Runs), Codes),
        member(Figure, Runs)
    ).

in_figure(Word) :- figure_in(Word, Word, _), !.

% "23:38" and "SpO2" are no numerals.
digit_runs([Value-Step|Runs]) -->
    digits([Digit|Digits]),
    !,
    ( ".", digits(Decimals) -> [] ; { Decimals = [] } ),
    { append([Digit|Digits], Decimals, All), number_codes(Whole, All),
      length(Decimals, Places), Step is 1 rdiv 10^Places, Value is Whole*Step },
    digit_runs(Runs).
digit_runs(Runs) --> [_], !, digit_runs(Runs).
digit_runs([]) --> [].

digits([Digit|Digits]) --> [Digit], { between(0'0, 0'9, Digit) }, !, digits(Digits).
digits([]) --> [].

% A table's head may give the scale, "a quarter" is 25%, and 62 cents are $0.62.
rounds_to(Value, Claimed-Step) :-
    member(Scale, [1, 100, 1000, 1000000, 1000000000]),
    (   Scale == 100
    ->  ( Claimed < 1 -> Scaled is Value/100 ; Value < 1, Scaled is Value*100 )
    ;   Scaled is Value*Scale
    ),
    (   Scaled =:= Claimed
    ;   ( \+ integer(Scaled) ; Step > 1 ), abs(Scaled-Claimed) =< min(Step/2, Claimed/10)
    ),
    !.
