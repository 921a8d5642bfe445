:- module(tacte_arithmetic, [derived_quantity/4]).

/** <module> Figures that follow from those of a text

Any two figures have a sum, so a result counts for little until the model has found its slot. It is
`asked` for when the text or the hypothesis has words for that operation, and otherwise a `guess`.
*/

:- use_module('../../../ontology/bounds').
:- use_module('../../../ontology/detail_words').
:- use_module('../../../ontology/change_words').
:- use_module('../../../ontology/figure_words').
:- use_module('../../../ontology/rewording_words').
:- use_module('../../../ontology/units').
:- use_module('../reader/mentions/quantities').
:- use_module('../text').
:- use_module('../theories/quantity/arithmetic').
:- use_module('../theories/quantity/comparison').
:- use_module(shared_words).

%!  derived_quantity(+Quantities, +Claimed, +Hyp, -Derived) is nondet.
%   Derived is derived(Operation, Sources, Quantity, String, Standing), of the dimension of Claimed.
%   Sources are the spans of the Quantities that it comes from.
derived_quantity(Quantities, Claimed, Hyp, derived(Operation, Spans, Quantity, String, Standing)) :-
    convlist(figure, Quantities, Figures),
    Claimed = quantity(_, ClaimedUnit, _, _),
    quantity_dimension(Claimed, Dimension),
    proposed(Dimension, Figures, Operation, Sources, Value, Model, Cue),
    Value > 0,
    findall(Span, member(figure(_, _, _, Span), Sources), Spans),
    last(Spans, Last),
    ( Operation == quotient -> evenly(Last, Hyp) ; true ),
    written(Model, ClaimedUnit, Claimed, Value, Number, Unit, String),
    Quantity = quantity(amount(plain, Number, 1r100), Unit, whole, Last),
    (   (   Cue == true
        ;   Cue == hypothesis, derivation_cue(Operation, Lemma), lemma_in(Hyp, Lemma, _)
        )
    ->  Standing = asked
    ;   Standing = guess
    ).

% Three heirs need not have a third each.
evenly(Word-_, Hyp) :-
    once(( has_lemma(even_word, Word, _) ; even_word(Lemma), lemma_in(Hyp, Lemma, _) )).

% A figure's value is in the base unit of its dimension. Points add to percentages.
figure(Quantity, figure(Value, Dimension, Unit, Span)) :-
    Quantity = quantity(amount(Bound, Number, _), Unit, _, Span),
    once(( memberchk(Bound, [plain, exactly])
         ; Span = Word-Word, lemma(Word, Verb), change_verb(Verb, _, _) )),
    (   Unit == percentage_point
    ->  Dimension = points, Value is Number rdiv 100
    ;   quantity_dimension(Quantity, Dimension),
        size(Unit, Size),
        Value is rationalize(Number)*Size
    ).

size(Unit, Size) :-
    (   unit_size(Unit, _, Written)
    ->  Size is rationalize(Written)
    ;   Size = 1
    ).

% Model is the figure whose unit the result takes, or `claimed`.
proposed(Dimension, Figures, total, Parts, Sum, First, Cue) :-
    include(of_dimension(Dimension), Figures, Like),
    (   Like = [_, _, _|_],
        append(_, Rest, Like), append(Parts, _, Rest), Parts = [_, _, _|_]
    ;   two(Like, One, Other), Parts = [One, Other]
    ),
    Parts = [First|Later],
    \+ ( member(figure(_, _, _, Inner-_), Later), Before is Inner-1, lower(Before, Form),
         example_marker(Form) ),        % "310 objects, including 45 paintings"
    value_of(sum, Parts, Sum),
    (   Parts \== Like -> Cue = false
    ;   last(Parts, figure(_, _, _, Start-End)), ( Word is Start-1 ; Word is End+1 ),
        lower(Word, Marker), part_marker(Marker)
    ->  Cue = true
    ;   Cue = hypothesis
    ).
proposed(count, Figures, others, [Whole|Parts], Value, Whole, Cue) :-
    include(of_dimension(count), Figures, [Whole|Parts]),
    Parts = [_|More], length(More, Count), Count < 3,
    value_of(sum, Parts, Taken),
    Whole = figure(All, _, _, Word-_),
    Value is All-Taken,
    (   last(Parts, figure(_, _, _, Last-_)), member(Near, [Word, Last]),
        has_lemma([Lemma]>>( figure_cue(Lemma, rest) ; exhausting_word(Lemma) ), Near, _)
    ->  Cue = true
    ;   Cue = false
    ).
proposed(Wanted, Figures, Operation, [One, Other], Value, Model, Cue) :-
    two(Figures, One, Other),
    of_two(Wanted, One, Other, Operation, Value, Model, Cue).
proposed(Wanted, Figures, conversion, [Figure], Value, claimed, true) :-
    member(Figure, Figures),
    Figure = figure(Degrees, Dimension, _, _),
    Dimension \== Wanted,
    on_scale(Wanted, amount(plain, Degrees, 1)-Dimension, amount(_, Value, _)-Wanted).

of_dimension(Dimension, figure(_, Dimension, _, _)).

two(Figures, One, Other) :-
    append(_, [One|Later], Figures),
    limit(4, member(Other, Later)).

of_two(Wanted, One, Other, Operation, Value, Model, Cue) :-
    One = figure(_, Dimension, _, _),
    Other = figure(_, Dimension, _, _),
    (   Wanted == Dimension, stepped(One, Other, Operation, Value, Model), Cue = hypothesis
    ;   change(One, Other, Old, New, Cue),
        by_size(Old, New, Larger, Smaller),
        ( Larger == New -> Operation = rise ; Operation = fall ),
        (   Wanted == Dimension, value_of(difference, [Larger, Smaller], Value), Model = One
        ;   Wanted-Dimension == percentage_points-share, value_of(points, [Larger, Smaller], Value),
            Model = claimed
        ;   Wanted == share, value_of(growth, [Old, New], Value), Model = percent
        )
    ;   compared(Wanted, One, Other, Operation, Value, Model, Cue)
    ).
of_two(Wanted, One, Other, Operation, Value, Base, Cue) :-
    permutation([One, Other], [Base, Factor]),
    Base = figure(_, Wanted, _, _),
    Factor = figure(Times, Kind, _, _), Times > 0,
    scaled(Kind, Wanted, Base, Factor, Operation, Value),
    (   Operation == product
    ->  ( per_item(Base) -> Cue = hypothesis ; Cue = false )
    ;   Operation == quotient
    ->  ( Wanted == count -> Cue = false ; Cue = hypothesis )
    ;   Operation == portion
    ->  ( is_whole(Base) -> Cue = true ; Cue = false )
    ;   way_of(Factor, _)
    ->  Cue = hypothesis
    ;   Cue = false
    ).

% "Lost 9 kg, down to 88 kg" tells the weight before, and "weighed 97 kg and lost 9 kg" that after.
stepped(One, Other, Operation, Value, Level) :-
    (   way_of(One, Way), \+ way_of(Other, _)
    ->  Operation = origin, Level = Other, value_of(before(Way), [Other, One], Value)
    ;   way_of(Other, Way), \+ way_of(One, _),
        Operation = outcome, Level = One, value_of(after(Way), [One, Other], Value)
    ).

% The figure is the size of a change, and not the level that it starts from or comes to.
way_of(figure(_, _, _, First-Last), Way) :-
    Before is First-1,
    \+ ( lemma(Before, Marker), ( base_word(Marker) ; level_marker(Marker) ) ),
    member(Offset, [0, -1, -2, 1]),
    ( Offset > 0 -> Word is Last+Offset ; Offset =:= 0 -> Word = Last ; Word is First+Offset ),
    lemma(Word, Lemma),
    ( change_direction(Lemma, Way) ; Offset < 0, stock_change(Lemma, object, Way) ),
    !.

is_whole(figure(_, _, _, First-_)) :-
    From is First-3,
    once(has_lemma(whole_word, From-First, _)).

% "35 of them", "of whom 60"
is_part(figure(_, _, _, First-Last)) :-
    ( Of is Last+1 ; Of is First-2 ),
    lemma(Of, Lemma), whole_word(Lemma), Whole is Of+1, pos(Whole, pron).

per_item(figure(_, _, _, First-Last)) :-
    From is First-4,
    To is Last+1,
    between(From, To, Word),
    lemma(Word, Lemma),
    derivation_cue(quotient, Lemma),
    !.

by_size(One, Other, Larger, Smaller) :-
    sort(1, @>=, [One, Other], [Larger, Smaller]).

change(First, Second, Old, New, Cue) :-
    First = figure(_, _, _, Span), Second = figure(_, _, _, Later),
    (   is_base(Later)
    ->  Old-New = Second-First, Cue = hypothesis
    ;   Old-New = First-Second,
        is_base(Span), Cue = hypothesis
    ).

is_base(First-_) :-
    between(1, 2, Distance),
    Word is First-Distance,
    lemma(Word, Lemma),
    base_word(Lemma),
    !.

compared(Wanted, One, Other, Operation, Value, One, hypothesis) :-
    One = figure(_, Wanted, _, _),
    by_size(One, Other, Larger, Smaller),
    ( Operation = difference ; Operation = remainder, Larger == One ),
    value_of(difference, [Larger, Smaller], Value).
compared(share, One, Other, share, Value, percent, Cue) :-
    by_size(One, Other, Larger, Smaller),
    Larger = figure(_, Dimension, _, _), Dimension \== share,
    value_of(ratio, [Smaller, Larger], Value),
    ( ( is_whole(Larger) ; is_part(Smaller) ) -> Cue = true ; Cue = false ).

scaled(share, Wanted, Base, Share, Operation, Value) :-
    Wanted \== share,
    (   Operation = portion, value_of(portion, [Share, Base], Value)
    ;   moved(Base, Share, Operation, Value)
    ).
scaled(points, share, Base, Points, Operation, Value) :-
    moved(Base, Points, Operation, Value).
scaled(count, _, Base, Count, Operation, Value) :-
    Count = figure(Number, _, _, _), Number > 1,
    member(Operation, [product, quotient]),
    value_of(Operation, [Base, Count], Value).

moved(Base, Change, Operation, Value) :-
    ( way_of(Change, Way) -> true ; member(Way, [up, down]) ),
    member(Operation-Step, [outcome-after(Way), origin-before(Way)]),
    value_of(Step, [Base, Change], Value).

% What the theory makes of the Figures, in the base unit.
value_of(Operation, Figures, Value) :-
    maplist(as_quantity, Figures, Quantities),
    result(Operation, Quantities, quantity(amount(_, Number, _), Unit, _, _)),
    size(Unit, Size),
    Value is Number*Size.

as_quantity(figure(Value, Dimension, Unit, Span),
            quantity(amount(plain, Number, 1), Unit, whole, Span)) :-
    (   Dimension == points -> Size = 1r100 ; size(Unit, Size) ),
    Number is Value rdiv Size.

written(percent, _, _, Share, Number, percent, String) :-
    !,
    Number is Share*100,
    digits(Number, Digits),
    string_concat(Digits, "%", String).
written(claimed, Unit, quantity(_, _, _, Span), Number, Number, Unit, String) :-
    !,
    in_place_of(Span, Number, String).
written(figure(_, _, share, _), _, _, Share, Number, Unit, String) :-
    !,
    written(percent, _, _, Share, Number, Unit, String).
written(figure(_, _, Unit, Span), _, _, Value, Number, Unit, String) :-
    size(Unit, Size),
    Number is Value rdiv Size,
    in_place_of(Span, Number, String).

% Number with the currency or unit that these words have.
in_place_of(First-Last, Number, String) :-
    once(( between(First, Last, From), numeral(From, To, _) )),
    Sign is From-1,
    (   Sign >= First, lower(Sign, Lower), currency_sign(Lower, _)
    ->  form(Sign, Before)
    ;   Before = ""
    ),
    span_text(To, Last, Ending),
    offsets(To, Start, End),
    Skipped is End-Start,
    sub_string(Ending, Skipped, _, 0, After),
    digits(Number, Digits),
    atomics_to_string([Before, Digits, After], String).

digits(Number, String) :-
    (   scale_word(Scale, Word), Number >= Scale, Times is Number*1000 rdiv Scale, integer(Times)
    ->  Shown is Number rdiv Scale,
        digits(Shown, Digits),
        atomics_to_string([Digits, " ", Word], String)
    ;   integer(Number)
    ->  format(string(String), "~D", [Number])
    ;   ( Number < 10 -> Places = 1000 ; Places = 100 ),
        Rounded is round(Number*Places) / float(Places),
        number_string(Rounded, String)
    ).
