:- module(tacte_quantity_mentions,
          [ read_quantities/1,
            numeral/3,
            quantity_of/2,
            quantity_word/1,
            quantity_dimension/2,
            ordinal_word/2
          ]).

/** <module> Where a text has quantities

A quantity is read over the tokens around a numeral, because parsers nest those words in many
ways. The tree only tells which word carries it, and whether "over" is a preposition.
*/

:- use_module('../../text').
:- use_module('../../theories/quantity/comparison', [dimension/2]).
:- use_module('../grammar').
:- use_module('../time/mentions').
:- use_module('../../../../ontology/bounds').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/quantity_words').
:- use_module('../../../../ontology/units').
:- use_module(neighbours).

:- dynamic numeral/3, quantity_of/2, quantity_word/1, ordinal_word/2, taken/1.

%!  numeral(?First, ?Last, ?Number) is nondet.
%   These words are number(Kind, Value, Step, Scale), as tacte.numerals finds them.
tacte_text:tagged_fact(numeral(_, _, _), tacte_quantity_mentions).

%!  quantity_of(+Word, -Quantity) is semidet.
%   Word carries Quantity. That is the noun of "40 people", and else the head of the quantity's
%   own words: "$5 million", "20 km", "12 of them", "dozens of people".

%!  quantity_word(+Word) is semidet.
%   Word is part of a number, its unit, bound or hedge, and quantity_of/2 accounts for it.

%!  ordinal_word(+Word, -N) is semidet.
%   Word ends an ordinal, such as "2nd" or "twenty-first". It is no quantity_word/1.

%!  quantity_dimension(+Quantity, -Dimension) is det.
%   What Quantity measures: `count`, `share`, `length`, money(usd) and so on.
quantity_dimension(Quantity, Dimension) :-
    once(dimension(Quantity, Found)),
    Dimension = Found.

%!  read_quantities(+Doc) is det.
%   Finds and remembers the quantities of a stored document.
read_quantities(Doc) :-
    forall(( word_in(Doc, First), free_numeral(First, Last, Number), \+ taken(First) ),
           ignore(read_numeral(Number, First, Last))),
    forall(( share_noun(Noun, Bound, Percent), lemma_in(Doc, Noun, Word),
             plain_share(Word, Article), Share is Percent rdiv 100 ),
           store(Word, amount(Bound, Share, 1r100), share, Article-Word)).

% "A majority of the seats", but not "a majority of 12"
plain_share(Word, Article) :-
    Article is Word-1,
    once(( word_is(Article, definite_article) ; word_is(Article, indefinite_article) )),
    after(Word, genitive, Of),
    \+ number_follows(Of),
    \+ quantity_of(Word, _).

free_numeral(First, Last, Number) :-
    numeral(First, Last, Number),
    \+ time_at(First, _),
    \+ time_at(Last, _),
    \+ in_name(First).

in_name(Word) :-
    between(0, 8, Distance),
    First is Word-Distance,
    named(First, Last, _),
    Last >= Word,
    !.

read_numeral(number(ordinal, N, _, _), _, Last) :-
    !,
    \+ ( word_is(Last, ordinal_or_unit), pos(Last, noun) ),
    remember(Last, ordinal_word(Last, N)).
read_numeral(Number, First, Last) :-
    figure(First, Last, Number, Plain), whole_figure(Plain, Figure),
    (   range(Figure, Amount, Unit, Span, Core)
    ->  true
    ;   single(Figure, Amount, Unit, Span),
        Core = Last,
        is_quantity(Number, Unit, First-Last, Span)
    ),
    carrier(Unit, Span, Core, Carrier),
    \+ quantity_of(Carrier, _),
    store(Carrier, Amount, Unit, Span).

store(Carrier, Written, Named, First-Last) :-
    (   scale_zero(Named, _, _), is_difference(First-Last) -> Unit = degrees(Named)
    ;   Unit = Named ),
    late_bound(Carrier, Last, Written, Bounded, Late),
    numlist(First, Last, Own),
    append(Own, Late, Words),
    forall(member(Word, Own), remember(Word, taken(Word))),
    (   member(Word, Words), stray(Word, Words, Carrier)
    ->  spelling(First-Last, Spelling),
        Amount = unclear(Spelling)
    ;   Amount = Bounded,
        forall(member(Word, Words), remember(Word, quantity_word(Word)))
    ),
    scope(Amount, Unit, First-Last, Scope),
    remember(Carrier, quantity_of(Carrier, quantity(Amount, Unit, Scope, First-Last))).

% "Rose by 10 degrees Celsius" and "10 degrees Celsius warmer" tell of no temperature.
is_difference(First-Last) :-
    (   before(First, before_difference, _)
    ;   Before is First-1, lemma(Before, Lemma), change_direction(Lemma, Way), Way \== flat
    ;   After is Last+1,
        (   tag(After, 'JJR') ; tag(After, 'RBR')
        ;   lower(After, Word), bound_before(Word, _), pos(After, adp)
        )
    ),
    !.

% Something hangs on the quantity's words that their reading does not cover, so they stay plain
% words, which other rules must match.
stray(Word, Words, Carrier) :-
    dep(Word, Relation, Child),
    \+ memberchk(Child, Words),
    (   Relation == advmod
    ->  Words = [First|_], Child =:= First-1, \+ dep(Word, cop, _), \+ figure_adverb(Child)
    ;   Word \== Carrier, \+ memberchk(Relation, [punct, det, case, cc]), Child < Word,
        \+ ( Relation == nmod, dep(Child, case, _) )
    ),
    \+ ( lower(Child, Marker), part_marker(Marker) ),
    !.

figure_adverb(Word) :-
    lemma(Word, Lemma),
    ( figure_cue(Lemma, _) ; change_direction(Lemma, _) ),
    !.

scope(Amount, Unit, First-Last, part) :-
    (   ( Word is First-1 ; Word is Last+1 ), lower(Word, Marker), part_marker(Marker)
    ;   Amount-Unit = amount(plain, 1, _)-count, after(Last, genitive, _)
    ),
    !.
scope(_, _, _, whole).

% A numeral with its unit, which is `none` if it has no unit of its own.
figure(First, Last, Number, figure(Number, Unit, Start-End)) :-
    (   longest_before(First, currency_sign, Currency, Sign)
    ->  Unit = Currency, Start = Sign,
        (   unit_after(Last, Currency, Repeated)
        ->  End = Repeated
        ;   End = Last
        )
    ;   Start is First-1, lower(Start, Sign), sub_atom(Sign, _, 1, 0, $)
    ->  Unit = Sign, End = Last
    ;   Start = First,
        (   unit_after(Last, Found, Through)
        ->  Unit = Found, End = Through
        ;   Number = number(fraction, _, _, _),
            after(Last, before_whole_unit, Link),
            unit_after(Link, Found, Through)
        ->  Unit = Found, End = Through
        ;   Unit = none, End = Last
        )
    ).

% "Minus 5 °C", "5 °C below zero", "6 feet 2 inches"
whole_figure(figure(number(Kind, Value, Step, Scale), Unit, Start-End), Whole) :-
    (   scale_zero(Unit, _, _),
        (   before(Start, negative_sign, First) -> Last = End
        ;   after(End, below_zero, Last), First = Start
        )
    ->  Negative is -Value, Whole = figure(number(Kind, Negative, Step, Scale), Unit, First-Last)
    ;   subunit(Unit, Small, Count), Next is End+1, free_numeral(Next, Through, Second),
        figure(Next, Through, Second, figure(number(cardinal, Part, _, _), Small, _-Last)),
        Part < Count
    ->  Sum is Value*Count+Part, Whole = figure(number(Kind, Sum, 1, Scale), Small, Start-Last)
    ;   Whole = figure(number(Kind, Value, Step, Scale), Unit, Start-End)
    ).

unit_after(Word, Unit, Last) :-
    (   after(Word, hyphen, Hyphen)
    ->  true
    ;   Hyphen = Word
    ),
    (   Next is Hyphen+1, lower(Next, Adjective), unit_power(Adjective, Power)
    ->  longest_after(Next, unit_name, Side, Last), Found =.. [Power, Side]
    ;   longest_after(Hyphen, written_unit, Named, End),
        (   unit_size(Named, length, _),
            after(End, per_hour, Last)
        ->  Found = hourly(Named)
        ;   Found = Named, Last = End
        )
    ),
    Unit = Found.

% The stop that ends a sentence may be part of its last word: "5 g."
written_unit(Words, Unit) :-
    (   unit_name(Words, Unit) *-> true ; atom_concat(Name, '.', Words), unit_name(Name, Unit) ).

single(figure(Own, OwnUnit, Start-End), Amount, Unit, First-Last) :-
    shared_ending(figure(Own, OwnUnit, Start-End), Number, Written),
    Number = number(Kind, Value, Step, _),
    unit_or_count(Written, Kind, Unit),
    (   longest_before(Start, bound_before, Before, First), \+ preposition_at(First)
    ->  Bound = Before, Last = End
    ;   longest_after(End, bound_after, After, Last), \+ number_follows(Last)
    ->  Bound = After, First = Start
    ;   Bound = plain, First = Start, Last = End
    ),
    (   Kind == multiples, memberchk(Bound, [plain, at_least])
    ->  Amount = amount(multiples, Value, Step)
    ;   ( Bound == unclear ; Kind == multiples )
    ->  spelling(First-Last, Spelling), Amount = unclear(Spelling)
    ;   Kind == fraction
    ->  Amount = amount(Bound, Value, 1r100)
    ;   Amount = amount(Bound, Value, Step)
    ).

unit_or_count(none, fraction, share) :- !.
unit_or_count(none, _, count) :- !.
unit_or_count(Unit, _, Unit).

number_follows(Word) :-
    between(1, 3, Distance),
    Next is Word+Distance,
    numeral(Next, _, _),
    !.

% "Ten people or more"
late_bound(Noun, Last, amount(plain, Value, Step), amount(Bound, Value, Step), Words) :-
    Noun > Last,
    longest_after(Noun, bound_after, Bound, End),
    \+ number_follows(End),
    !,
    First is Noun+1,
    numlist(First, End, Words).
late_bound(_, _, Amount, Amount, []).

% "A film about two brothers". After "be" or another preposition, the word bounds the number.
preposition_at(Word) :-
    dep(Head, case, Word),
    \+ word_is(Word, opens_bound),
    \+ ( dep(Head, cop, _), ( numeral(_, Head, _) ; lower(Head, Name), unit_word(Name) ) ),
    \+ ( Before is Word-1, pos(Before, adp) ),
    !.

unit_word(Name) :- unit_name(Name, _).
unit_word(Name) :- currency_sign(Name, _).
unit_word(Name) :-
    scale_zero(Unit, _, _), unit_name(Words, Unit), atomic_list_concat([Name, _], ' ', Words).

% In "from 10 to 20 million euros" the first number has the scale and the unit of the second.
shared_ending(Figure, Number, Unit) :-
    linked(Figure, Link, _, Second, _),
    memberchk(Link, [range_end, hyphen]),
    Figure = figure(_, _, Start-_),
    before(Start, range_start, _),
    !,
    inherit(Figure, Second, Number, Unit).
shared_ending(figure(Number, none, Start-End), Number, Unit) :- % "40 million euros ... 50 million"
    Number = number(cardinal, _, _, Scale), Scale >= 1000000, Next is End+1,
    \+ ( pos(Next, Pos), memberchk(Pos, [noun, propn, adj]) ), \+ word_is(Next, genitive),
    sentence_of(Start, Opening),
    aggregate_all(max(First, Last), ( between(Opening, Start, First), First < Start,
                                      free_numeral(First, Last, _) ),
                  max(First, Last)),
    numeral(First, Last, number(_, _, _, Scale)), unit_after(Last, Unit, _),
    Own is Start-1, Other is First-1,
    ( word_is(Own, range_end) ; lemma(Own, Lemma), lemma(Other, Lemma) ),
    !.
shared_ending(figure(Number, Unit, _), Number, Unit).

linked(figure(_, _, _-End), Link, LinkWord, Second, Last) :-
    LinkWord is End+1,
    member(Link, [conjunction, disjunction, range_end, hyphen]), word_is(LinkWord, Link),
    between(1, 3, Distance),
    First is LinkWord+Distance,
    free_numeral(First, Last, Number),
    Number = number(cardinal, _, _, _),
    figure(First, Last, Number, Second),
    Second = figure(_, _, Start-_),
    Start =:= LinkWord+1,
    !.

inherit(figure(First, Own, _), figure(Second, Shared, _), Number, Unit) :-
    First = number(Kind, Value, Step, Scale),
    Second = number(_, High, _, Larger),
    (   Scale == 1, Value*Larger =< 10*High, Larger > 1, Value < 1000
    ->  Scaled is Value*Larger, Coarse is Step*Larger,
        Number = number(Kind, Scaled, Coarse, Larger)
    ;   Number = number(Kind, Value, Step, Scale)
    ),
    (   Own == none
    ->  Unit = Shared
    ;   Unit = Own
    ).

% "Between 10 and 20", "10 to 20", "10-20", "three or four". A score such as "3-1" is unclear.
range(Figure, Amount, Unit, First-Last, Core) :-
    linked(Figure, Link, LinkWord, Second, Core),
    Figure = figure(_, _, Start-_),
    range_link(Link, LinkWord, Start, Opening),
    Second = figure(number(_, High, _, _), SecondUnit, _-Last),
    inherit(Figure, Second, number(_, Low, _, _), Written),
    memberchk(SecondUnit, [Written, none]),
    unit_or_count(Written, cardinal, Unit),
    (   longest_before(Opening, bound_before, Bound, First), \+ preposition_at(First)
    ->  true
    ;   Bound = plain, First = Opening
    ),
    (   Low < High, Bound == plain,
        (   Unit \== count ; Link == conjunction ; Link == disjunction
        ;   carrier(Unit, First-Last, Core, Noun), Noun > Last, tag(Noun, 'NNS')
        )
    ->  Amount = between(Low, High)
    ;   spelling(First-Last, Spelling), Amount = unclear(Spelling)
    ).

range_link(conjunction, _, Start, First) :- before(Start, between, First).
range_link(disjunction, _, Start, Start).
range_link(hyphen, _, Start, Start) :- \+ before(Start, range_start, _).
range_link(range_end, Word, Start, Start) :-
    \+ before(Start, range_start, _),
    \+ dep(_, case, Word).

% Rules out "Route 66", "F-16", "the red one" and "the second half".
is_quantity(number(Kind, Value, _, _), Unit, First-Last, Start-End) :-
    \+ ( Hyphen is First-1, form(Hyphen, -), Joined is First-2,
         offsets(Joined, _, Stop), offsets(First, Begin, _), Begin =:= Stop+1
       ),
    \+ ( Value == 1, before(Last, before_pronoun_one, _), word_is(Last+1, genitive) ),
    (   ( Start < First ; End > Last ; \+ memberchk(Unit, [count, share]) )
    ->  true
    ;   Kind == fraction
    ->  Next is Last+1,
        (   word_is(Next, genitive) ; tag(Next, 'DT') ; tag(Next, 'PRP$')
        ;   before(First, before_difference, _)
        ;   once(( dep(_, nsubj, Last) ; dep(_, nsubj_pass, Last) )), sentence_of(Last, Opening),
            word_is(Opening, genitive)  % "Of the 80, half"
        ),
        \+ ( dep(Last, Relation, Word), Word < First, memberchk(Relation, [amod, det, nmod_poss]) )
    ;   \+ ( dep(Label, Relation, Last), Label < First,
             memberchk(Relation, [nummod, compound, flat]), Comma is First-1, \+ form(Comma, ',')
           ),
        \+ ( Value == 1, pronoun_one(Last) )
    ),
    !.

pronoun_one(Word) :- \+ pos(Word, num).
pronoun_one(Word) :- before(Word, before_pronoun_one, _).
pronoun_one(Word) :- after(Word, after_pronoun_one, _).
pronoun_one(Word) :- dep(Word, det, _).

carrier(Unit, First-Last, Core, Carrier) :-
    top(Core, First, Last, Top),
    (   memberchk(Unit, [count, share])
    ->  (   dep(Noun, Relation, Top), Noun > Last,
            memberchk(Relation, [nummod, compound, amod, advmod, det, det_predet, nmod]),
            \+ dep(Top, case, _), \+ pos(Noun, verb)
        ->  Carrier = Noun
        ;   Carrier = Top
        )
    ;   between(First, Last, Word), lower(Word, Name), unit_word(Name),
        top(Word, First, Last, Head),
        \+ ( dep(Top, _, Child), \+ between(First, Last, Child), Top \== Head )
    ->  Carrier = Head
    ;   Carrier = Top
    ).

top(Word, First, Last, Top) :-
    (   dep(Head, _, Word), between(First, Last, Head)
    ->  top(Head, First, Last, Top)
    ;   Top = Word
    ).
