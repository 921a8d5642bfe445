:- module(tacte_quantities, []).

/** <module> Counts, amounts, money and shares

A quantity is quantity(Amount, Unit, Scope, First-Last), written from word First to word Last.

  - Amount is amount(Bound, Number, Step), where Step is the worth of the last digit written;
    between(Low, High); or unclear(Words), which follows only from the same words.
  - Unit is `count`, `share` (a fraction), or one of unit_size/3.
  - Scope is `part` for "another 40" or "one of them", else `whole`.
*/

:- reexport('../theories/quantity/comparison').
:- reexport(mentions/quantities).
