:- module(tacte_quantity_words,
          [ share_noun/3, subunit/3, unit_power/2
          ]).

/** <module> Words that make a quantity, or change its unit */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  share_noun(?Noun, ?Bound, ?Percent) is nondet.
%   "A Noun of" something is this share of it. Bound is as in bound_before/2.
share_noun(majority, more_than, 50).

%!  subunit(?Unit, ?Smaller, ?Count) is nondet.
%   A figure in Unit may go on in the Smaller one, of which it has Count.
subunit(foot, inch, 12).
subunit(pound/pound_weight, ounce, 16).

%!  unit_power(?Word, ?Power) is nondet.
%   Before a unit of length, Word makes it `square` or `cubic`.
unit_power(square/sq/'sq.', square).
unit_power(cubic, cubic).
