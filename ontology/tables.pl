:- module(tacte_table_words, [table_scale/2]).

/** <module> The words in the head of a table */

%!  table_scale(?Word, ?Scale) is nondet.
%   After a currency in a table's head, as in "£m", Word multiplies each bare number by Scale.
table_scale(Word, thousand) :- member(Word, [k, '000', '000s', '\'000', thousand, thousands]).
table_scale(Word, million)  :- member(Word, [m, mn, mm, million, millions]).
table_scale(Word, billion)  :- member(Word, [b, bn, billion, billions]).
