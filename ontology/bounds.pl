:- module(tacte_quantity_bounds,
          [ bound_before/2,
            bound_after/2,
            part_marker/1,
            tolerance/2
          ]).
:- encoding(utf8).

/** <module> The words that bound or hedge a number, and how far they stretch */

:- use_module('../prolog/tacte/proof').
:- use_module('../prolog/tacte/rule_sets').

:- editable exports.

%!  bound_before(?Words, ?Bound) is nondet.
%   Before a number, these lower-case words give it a Bound: `plain`, `exactly`, `about`,
%   `nearly`, `more_than`, `at_least`, `just_over`, `far_over`, `less_than`, `at_most`, `up_to`,
%   `far_under` or `unclear`.
bound_before(only,                 plain).
bound_before(just,                 plain).
bound_before(fully,                plain).
bound_before(exactly,              exactly).
bound_before(precisely,            exactly).
bound_before(about,                about).
bound_before('only about',         about).
bound_before(around,               about).
bound_before('only around',        about).
bound_before(approximately,        about).
bound_before('approx.',            about).
bound_before(roughly,              about).
bound_before(some,                 about).
bound_before(circa,                about).
bound_before(~,                    about).
bound_before('an estimated',       about).
bound_before('close to',           about).
bound_before(nearly,               nearly).
bound_before(almost,               nearly).
bound_before('just under',         nearly).
bound_before('a little under',     nearly).
bound_before('slightly under',     nearly).
bound_before('slightly less than', nearly).
bound_before('more than',          more_than).
bound_before('greater than',       more_than).
bound_before(over,                 more_than).
bound_before(above,                more_than).
bound_before('in excess of',       more_than).
bound_before(>,                    more_than).
bound_before('at least',           at_least).
bound_before('upwards of',         at_least).
bound_before('upward of',          at_least).
bound_before('no less than',       at_least).
bound_before('not less than',      at_least).
bound_before('no fewer than',      at_least).
bound_before('not fewer than',     at_least).
bound_before(≥,                    at_least).
bound_before('just over',          just_over).
bound_before('a little over',      just_over).
bound_before('slightly over',      just_over).
bound_before('slightly more than', just_over).
bound_before('a little more than', just_over).
bound_before('well over',          far_over).
bound_before('far more than',      far_over).
bound_before('much more than',     far_over).
bound_before('many more than',     far_over).
bound_before('less than',          less_than).
bound_before('fewer than',         less_than).
bound_before(under,                less_than).
bound_before(below,                less_than).
bound_before(<,                    less_than).
bound_before('at most',            at_most).
bound_before('no more than',       at_most).
bound_before('not more than',      at_most).
bound_before(≤,                    at_most).
bound_before('up to',              up_to).
bound_before('as many as',         up_to).
bound_before('as much as',         up_to).
bound_before('as high as',         up_to).
bound_before('well under',         far_under).
bound_before('far less than',      far_under).
bound_before('far fewer than',     far_under).
bound_before('much less than',     far_under).
bound_before('as few as',          unclear).
bound_before('as little as',       unclear).
bound_before('as low as',          unclear).
bound_before('all but',            unclear).
bound_before('a few',              unclear).
bound_before(several,              unclear).
bound_before(many,                 unclear).
bound_before(every,                unclear).
bound_before(minus,                unclear).
bound_before(perhaps,              unclear).
bound_before(maybe,                unclear).
bound_before(possibly,             unclear).

%!  bound_after(?Words, ?Bound) is nondet.
%   The same for words after a number, its unit or its noun.
bound_after('or more',  at_least).
bound_after('or over',  at_least).
bound_after('or above', at_least).
bound_after('and over', at_least).
bound_after('at least', at_least).
bound_after('- plus',   at_least).
bound_after(+,          at_least).
bound_after('or less',  at_most).
bound_after('or fewer', at_most).
bound_after('or under', at_most).
bound_after('at most',  at_most).
bound_after('or so',    about).
bound_after('- odd',    about).

%!  part_marker(?Word) is nondet.
%   Next to a number, it shows that the number is not the total: "another 40", "40 more".
part_marker(another).
part_marker(other).
part_marker(others).
part_marker(more).
part_marker(fewer).
part_marker(less).
part_marker(additional).
part_marker(further).
part_marker(extra).
part_marker(remaining).
part_marker(including).

%!  tolerance(?Use, ?Percent) is nondet.
%   How far a value may lie from a written number.
%
%     - `rounding`: a number follows when it is the text's, rounded by no more than this.
%     - `hedge`: "about 40", "nearly 40" and "just over 40" surely hold within this.
%     - `round_figure`: a number that ends in zeros clashes only with what lies beyond this.
%     - `clash`: a hedged number or a fraction clashes only with what lies beyond this.
tolerance(rounding,      5).
tolerance(hedge,        10).
tolerance(round_figure, 10).
tolerance(clash,        25).

tacte_proof:phrasing(tolerance(Use, Percent), [Subject, " may be off by ", Percent, Ending]) :-
    tolerance_wording(Use, Subject, Ending).

tolerance_wording(rounding,     "a rounded number", "%").
tolerance_wording(hedge,        "a hedged number",  "%").
tolerance_wording(round_figure, "a round figure",   "% at most").
tolerance_wording(clash,        "a hedged number",  "% at most").
