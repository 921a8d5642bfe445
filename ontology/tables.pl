:- module(tacte_table_words,
          [ table_scale/2, usual_factor/2, usual_offset/3, vague_wording/2, result_word/1,
            total_word/1, level_word/1, hedging_word/1, distributing_word/1, hundredth_word/1,
            times_word/1, factor_wording/2, contrasting_word/1,
            rank_wording/2, way_wording/4, earlier_word/1
          ]).

/** <module> What a reader of tables and figures takes for granted */

%!  table_scale(?Word, ?Scale) is nondet.
%   After a currency in a table's head, as in "£m", Word multiplies each bare number by Scale.
table_scale(Word, thousand) :- member(Word, [k, '000', '000s', '\'000', thousand, thousands]).
table_scale(Word, million)  :- member(Word, [m, mn, mm, million, millions]).
table_scale(Word, billion)  :- member(Word, [b, bn, billion, billions]).

%!  usual_factor(?Word, ?Factor) is nondet.
%   A claim with Word may multiply or divide a figure by Factor without saying so.
usual_factor(Word, 2)  :- member(Word, [pair, both, twice, double, half, halve]).
usual_factor(Word, 3)  :- member(Word, [thrice, triple, treble]).
usual_factor(Word, 4)  :- member(Word, [quarter, quarterly, quadruple]).
usual_factor(Word, 12) :- member(Word, [yearly, annual, annually, monthly, year, month]).
usual_factor(Word, 52) :- member(Word, [weekly]).

%!  usual_offset(?Word, ?Factor, ?Offset) is nondet.
%   A figure in the unit Word may be the source's times Factor, plus Offset.
usual_offset(Word, 9r5, 32)     :- member(Word, [f, '\xb0\f', fahrenheit]).
usual_offset(Word, 5r9, -160r9) :- member(Word, [c, '\xb0\c', celsius]).

%!  vague_wording(?Sort, ?Words) is nondet.
%   Words stand for a detail of this Sort, when the model is to judge only the rest of a claim.
vague_wording(length, "some time").
vague_wording(count, "some").
vague_wording(amount, "some amount").
vague_wording(date, "some date").

%!  result_word(?Word) is nondet.
%   A figure beside Word is a difference or an age, which the source need not write.
result_word(Word) :-
    member(Word, [ by, more, less, fewer, high, higher, low, lower, long, longer, short, shorter,
                   above, below, extra, add, rise, increase, fall, drop, save, saving, difference,
                   gap, margin, remain, remaining, other, cheap, cheaper, ahead, behind, soon,
                   sooner, point, up, down, age, aged, old ]).

%!  total_word(?Word) is nondet.
%   A figure beside Word is a sum.
total_word(Word) :-
    member(Word, [total, totalling, totaling, altogether, together, combine, combined, overall]).

%!  level_word(?Word) is nondet.
%   A figure after Word is where a change begins or ends, and not its size.
level_word(Word) :- member(Word, [from, to]).

%!  hedging_word(?Word) is nondet.
%   A figure beside Word is rounded.
hedging_word(Word) :-
    member(Word, [about, around, roughly, nearly, almost, some, approximately, over, under, than]).

%!  distributing_word(?Word) is nondet.
%   A figure beside Word holds for each of several things.
distributing_word(Word) :- member(Word, [each, per, apiece, every, a, average, unit]).

%!  hundredth_word(?Word) is nondet.
%   Word is a hundredth of some currency.
hundredth_word(Word) :- member(Word, [cent, cents, penny, pence]).

%!  times_word(?Word) is nondet.
%   The number before Word is a factor.
times_word(times).

%!  factor_wording(?Words, ?Factor) is nondet.
%   Words stand before a figure for Factor times as much.
factor_wording("half of", 1r2).
factor_wording("twice", 2).

%!  contrasting_word(?Word) is nondet.
%   Word sets the figure before it against the one after.
contrasting_word(Word) :- member(Word, [compare, against, versus, vs, 'vs.']).

%!  rank_wording(?Beyond, ?Words) is nondet.
%   Words stand before the superlative for a figure with so many others Beyond it.
rank_wording(0, "the ").
rank_wording(1, "the second ").

%!  way_wording(?Scale, ?Way, ?Comparative, ?Superlative) is nondet.
%   The words for a figure that is further `up` or `down` a Scale than others.
way_wording(any,  up,   "higher",  "highest").
way_wording(any,  down, "lower",   "lowest").
way_wording(time, up,   "longer",  "longest").
way_wording(time, down, "shorter", "shortest").

%!  earlier_word(?Word) is nondet.
%   Of two columns, the one with Word in its head holds the earlier figures.
earlier_word(Word) :-
    member(Word, [ before, previous, prior, old, former, last, initial, original, baseline, start,
                   opening, entry, admission, pre ]).
