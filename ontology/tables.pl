:- module(tacte_table_words,
          [ table_scale/2, usual_factor/2, usual_offset/3, vague_wording/2, result_word/1,
            total_word/1, level_word/1, hedging_word/1, distributing_word/1, hundredth_word/1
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
distributing_word(Word) :- member(Word, [each, per, apiece, every, a]).

%!  hundredth_word(?Word) is nondet.
%   Word is a hundredth of some currency.
hundredth_word(Word) :- member(Word, [cent, cents, penny, pence]).
