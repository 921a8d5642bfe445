:- module(tacte_loose_figures,
          [spelt_by/2, reckoned_figure/3, is_chance/1, asks_for_a_sum/1,
           is_precise/1, is_share/1, has_digit/1]).

/** <module> Whether a detail could have come from the evidence

A summary rounds, converts and reckons in more ways than the rules can prove. These tests are loose
on purpose. They prove nothing, and only keep a detail from being called absent or wrong.
*/

:- use_module('../reader/mentions/quantities').
:- use_module('../text').
:- use_module('../../../ontology/tables').

% A table may be one sentence, and any two figures are combined.
most_figures(40).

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

%!  reckoned_figure(+Details, ?Operand, +Claim) is semidet.
%   A simple sum gives the one figure of Claim from that of Operand, and perhaps of one more of
%   Details. The claim's words must ask for the sum, unless it is too long to come by chance.
reckoned_figure(Details, Operand, Claim) :-
    one_figure(Claim, Claimed-Step),
    most_figures(Most),
    findall(Detail-Value,
            limit(Most, ( member(Detail, Details), one_figure(Detail, Value-_) )), Given),
    member(Operand-One, Given),
    (   is_share(Claim),
        member(Other-Value, Given), Other \== Operand, same_dimension(Operand, Other),
        \+ is_share(Operand), are_neighbours(Operand, Other),
        share(One, Value, Share),
        ( Claimed < 1, Result = Share ; Result is 100*Share )
    ;   same_dimension(Operand, Claim),
        figure_from(Claim, Operand-One, Given, Result)
    ;   near_word(Claim, Lemma), usual_offset(Lemma, Factor, Offset),
        Result is One*Factor+Offset
    ),
    is_about(Result, Claim, Claimed-Step),
    !.

figure_from(Claim, Operand-One, Given, Result) :-
    (   Factor = 1
    ;   distinct(Factor, ( near_word(Claim, Lemma), usual_factor(Lemma, Factor)
                         ; sentence_word(Operand, Lemma), usual_factor(Lemma, Factor),
                           once(( Factor < 4 ; sentence_word(Claim, Own), Own \== Lemma,
                                               usual_factor(Own, Factor) )) ))
    ),
    (   Factor \== 1,
        ( Result is One*Factor ; Result is One/Factor )
    ;   member(Other-Value, Given), Other \== Operand,
        once(( asks_for_a_sum(Claim), are_neighbours(Operand, Other)
             ; Factor == 1, is_long(Claim) )),
        same_dimension(Operand, Other),
        ( Result is abs(One*Factor-Value) ; Factor == 1, Result is One+Value )
    ;   Factor == 1,
        member(Other-Value, Given), Other \== Operand,
        is_multiplier(Operand, Other, Value, Times),
        Result is One*Times
    ).

% "Twelve chillers at £28,000 each", "half of that sum", "a cut of 20%"
is_multiplier(Operand, Other, Value, Times) :-
    (   is_share(Other)
    ->  ( Value < 1 -> Share = Value ; Share is Value/100 ),
        are_neighbours(Operand, Other),
        member(Times, [Share, 1+Share, 1-Share, 1/(1+Share), 1/max(1-Share, 0.01)])
    ;   dimension(Other, count), near_word(Operand, Lemma), distributing_word(Lemma),
        Times = Value
    ).

are_neighbours(detail(_, One-_, _, _), detail(_, Other-_, _, _)) :- abs(One-Other) < 40.

share(One, Other, Share) :-
    min(One, Other) > 0,
    ( Part is min(One, Other), Whole is max(One, Other) ; Part is abs(One-Other), Whole = One ),
    Share is Part/Whole.

is_about(Result, Claim, Claimed-Step) :-
    (   near_word(Claim, Lemma), hedging_word(Lemma)
    ->  Slack is Claimed/20
    ;   is_share(Claim)
    ->  Slack is min(Step/2, Claimed/50)
    ;   Slack is Claimed/1000
    ),
    (   Scale = 1
    ;   member(Scale, [1000, 1000000, 1000000000]), Claimed >= Scale/10
    ;   near_word(Claim, Unit), hundredth_word(Unit), Scale = 100
    ),
    abs(Result*Scale-Claimed) =< Slack,
    !.

one_figure(detail(Kind, First-Last, _, What), Figure) :-
    ( Kind == quantity -> true ; What = length(_, _) ),
    findall(Each, figure_in(First, Last, Each), Figures),
    sort(1, @<, Figures, [Figure]).

is_long(Claim) :-
    one_figure(Claim, Value-Step),
    Value >= 100*Step,
    Digits is round(Value/Step),
    Digits mod 10 =\= 0.

%!  is_share(+Detail) is semidet.
is_share(Detail) :- dimension(Detail, share).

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

same_dimension(Detail, Other) :-
    dimension(Detail, One),
    dimension(Other, Two),
    once(( One == Two ; One == any ; Two == any ; msort([One, Two], [count, time]) )).

%!  is_chance(+Detail) is semidet.
%   Detail is a small number that no word marks as a result. Some difference gives any such.
is_chance(Detail) :-
    Detail = detail(quantity, _, _, _),
    \+ is_share(Detail),
    \+ is_long(Detail),
    \+ asks_for_a_sum(Detail),
    \+ ( near_word(Detail, Lemma), usual_factor(Lemma, _) ).

%!  asks_for_a_sum(+Detail) is semidet.
%   A word beside Detail makes it a sum or a difference, as in "£5 more".
asks_for_a_sum(Detail) :-
    Detail = detail(_, First-_, _, _),
    Before is First-1,
    near_word(Detail, Lemma),
    ( total_word(Lemma) ; result_word(Lemma), \+ ( lemma(Before, Link), level_word(Link) ) ),
    !.

sentence_word(detail(_, First-_, _, _), Lemma) :-
    sentence_of(First, Sentence),
    sentence(_, Sentence, Last),
    between(Sentence, Last, Word),
    lemma(Word, Lemma).

near_word(detail(_, First-Last, _, _), Lemma) :-
    From is First-3, To is Last+2,
    sentence_of(First, Sentence),
    between(From, To, Word),
    sentence_of(Word, Sentence),
    \+ ( between(First, Last, Word), pos(Word, num) ),
    lemma(Word, Lemma).

%!  is_precise(+Detail) is semidet.
%   Detail is a name, a figure in digits, or a length or sum in words: the source must give it.
is_precise(Detail) :-
    Detail = detail(Kind, First-Last, _, _),
    (   memberchk(Kind, [name, place])
    ;   between(First, Last, Word), has_digit(Word)
    ;   one_figure(Detail, Value-_), Value >= 2, ( Kind == time ; asks_for_a_sum(Detail) )
    ),
    !.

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

% A figure is Value-Step, where Step is the unit of its last digit.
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
