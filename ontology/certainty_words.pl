:- module(tacte_certainty_words, [assuring_word/1, foretelling_word/1, reserving_word/1]).

/** <module> Words by which a summary may sound surer than its source */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  assuring_word(?Word) is nondet.
%   Word says that something is beyond doubt.
assuring_word(definitely/certainly/undoubtedly/unquestionably/conclusively/definitively/inevitably).
assuring_word(prove/proven/confirm/guarantee).

%!  foretelling_word(?Word) is nondet.
%   Word says that something is to come, with no doubt.
foretelling_word(will/shall).

%!  reserving_word(?Word) is nondet.
%   Word says that something may not be so.
reserving_word(may/might/could/possibly/probably/perhaps/possible/likely/apparently/reportedly).
reserving_word(allegedly/appear/seem/suggest/suspect/believe/think/unconfirmed/tentatively).
