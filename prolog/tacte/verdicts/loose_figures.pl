:- module(tacte_loose_figures,
          [spelt_by/2, reckoned_figure/3, is_chance/1, is_precise/1, has_digit/1]).

/** <module> Whether a detail could have come from the evidence

A summary rounds, converts and reckons in more ways than the rules can prove. These tests are loose
on purpose. They prove nothing, and only keep a detail from being called absent or wrong.
*/

:- use_module('../reader/mentions/quantities').
:- use_module('../text').
:- use_module('../../../ontology/tables').

% A table may be one sentence, and any two figures are combined.
most_figures(60).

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

%!  reckoned_figure(+Near, +Far, +Detail) is semidet.
%   A simple sum gives the one figure of Detail from those of the sentences Near or, if it has too
%   many digits to come by chance, from those of Far.
reckoned_figure(Near, Far, Detail) :-
    Detail = detail(_, First-Last, _, What),
    What \= date(_, _),
    findall(Each, figure_in(First, Last, Each), [Claimed-Step]),
    \+ is_chance(Detail),
    (   Claimed >= 100*Step -> Sentences = Far ; Sentences = Near ),
    values(Sentences, Values),
    sentence_of(First, Sentence),
    member(One, Values),
    (   factor(Sentence, Values, Factor),
        (   Result is One*Factor
        ;   Result is One/Factor
        ;   asks_for_a_sum(Detail), member(Other, Values), Result is abs(One*Factor-Other)
        )
    ;   once(( asks_for_a_sum(Detail) ; Claimed >= 100*Step ; Claimed < 1 )),
        member(Other, Values), Other < One,
        combined(One, Other, Result)
    ;   between(First, Last, Word), lower(Word, Lower), usual_offset(Lower, Factor, Offset),
        Result is One*Factor+Offset
    ),
    (   rounds_to(Result, Claimed-Step)
    ;   Claimed < 1, abs(Result-Claimed) < Claimed/12
    ;   asks_for_a_sum(Detail), Result < 1, Result*100 =:= Claimed      % cents
    ),
    !.

values(Sentences, Values) :-
    most_figures(Most),
    figures(Sentences, Given),
    findall(Value, limit(Most, distinct(Value, ( member(Value-_, Given), Value > 0 ))), Values).

combined(Large, Small, Result) :-
    (   Result is Large+Small
    ;   Result is Large-Small
    ;   Result is Large*Small
    ;   member(Scale, [1, 100]),
        ( Part = Small, Whole = Large ; Part is Large-Small, member(Whole, [Large, Small]) ),
        Result is Scale*Part/Whole
    ).

factor(Sentence, Values, Factor) :-
    sentence(_, Sentence, Last),
    distinct(Factor,
             (   between(Sentence, Last, Word), lemma(Word, Lemma), usual_factor(Lemma, Factor)
             ;   member(Factor, Values), rational(Factor, _, Parts), between(2, 4, Parts), Factor < 1
             )).

%!  is_chance(+Detail) is semidet.
%   Detail is a small number that no word marks as a result. Some difference gives any such.
is_chance(Detail) :-
    Detail = detail(quantity, First-Last, _, _),
    once(( figure_in(First, Last, Value-1), integer(Value), Value < 20 )),
    \+ asks_for_a_sum(Detail).

asks_for_a_sum(detail(_, First-Last, _, _)) :-
    From is First-2, To is Last+2,
    between(From, To, Word),
    lemma(Word, Lemma),
    result_word(Lemma),
    !.

%!  is_precise(+Detail) is semidet.
%   Detail is a name, or has a figure in digits, so that a source can be expected to have it.
is_precise(detail(Kind, First-Last, _, _)) :-
    once(( memberchk(Kind, [name, place]) ; between(First, Last, Word), has_digit(Word) )).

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

% A table's head may give the scale, and "a quarter" is 25%.
rounds_to(Value, Claimed-Step) :-
    member(Scale, [1, 100, 1000, 1000000, 1000000000]),
    (   Scale == 100 -> Claimed < 1, Scaled is Value/100 ; Scaled is Value*Scale ),
    (   Scaled =:= Claimed
    ;   ( \+ integer(Scaled) ; Step > 1 ), abs(Scaled-Claimed) =< min(Step/2, Claimed/10)
    ),
    !.
