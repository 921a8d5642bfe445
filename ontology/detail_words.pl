:- module(tacte_detail_words,
          [ grain_preposition/2,
            place_preposition/1,
            bounding_verb/3,
            threshold_verb/1,
            narrowing_word/1,
            determiner_kind/2,
            age_word/1,
            birth_verb/1,
            base_word/1,
            whole_word/1,
            derivation_cue/2,
            derivation_wording/3,
            scale_word/2
          ]).

/** <module> The words with which details are compared and put to the model */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable grain_preposition/2, place_preposition/1, bounding_verb/3, threshold_verb/1,
            narrowing_word/1, age_word/1, base_word/1, derivation_cue/2, derivation_wording/3,
            scale_word/2, birth_verb/1, whole_word/1, determiner_kind/2.

%!  grain_preposition(?Grain, ?Preposition) is nondet.
%   A time of this Grain is written after Preposition. The Grain `other` stands for the rest.
grain_preposition(second/minute/hour, at).
grain_preposition(day/weekend, on).
grain_preposition(other, in).

%!  place_preposition(?Word) is nondet.
%   What is so at a place after Word is so at any place around it.
place_preposition(in/at/to/from/into/inside/within).

%!  bounding_verb(?Verb, ?Bound, ?Plain) is nondet.
%   Verb gives the number after it a Bound, and Plain says the same with none.
bounding_verb(exceed/surpass/top, more_than, reached).

%!  threshold_verb(?Verb) is nondet.
%   The number after it is a mark that is passed, as in "before she turned 30".
threshold_verb(turn).

%!  narrowing_word(?Word) is nondet.
%   What is said with Word of one time or place need not hold of a wider one.
narrowing_word(not/no/never/none/nobody/nothing/neither/nor/without/only/all/every/each/most/few).
narrowing_word(first/last/throughout/always/total/average/ban/prohibit/forbid/bar/fail/refuse/lack).

%!  determiner_kind(?Word, ?Kind) is nondet.
%   The determiner Word is `definite` or `indefinite`.
determiner_kind(the/this/that/these/those, definite).
determiner_kind(a/an/some/several, indefinite).

%!  age_word(?Word) is nondet.
%   It shows that a number is an age.
age_word(old/age/aged).

%!  birth_verb(?Verb) is nondet.
%   Ages are counted from its time.
birth_verb(bear/born).

%!  whole_word(?Word) is nondet.
%   The figure after it is the whole of which another is a part: "3 of the 12".
whole_word(of/among).

%!  base_word(?Word) is nondet.
%   The figure after it is the one that a change is counted from.
base_word(from/against/versus/compare).

%!  derivation_cue(?Derivation, ?Word) is nondet.
%   A hypothesis with Word asks for such a figure, so one that differs counts against it.
derivation_cue(total, total/altogether/combine/combined/together/overall/sum).
derivation_cue(difference, margin/difference/gap/more/fewer/less/than/extra/additional/profit/loss).
derivation_cue(remainder, remain/remaining/leave/left/rest/now/still/balance).
derivation_cue(rise/fall, rise/increase/grow/growth/gain/up/jump/climb/raise/by).
derivation_cue(rise/fall, fall/drop/decrease/decline/down/shrink/cut/reduce/reduction/lose).
derivation_cue(product, total/altogether/overall).
derivation_cue(quotient, average/each/per/apiece).

%!  derivation_wording(?Derivation, ?Before, ?After) is nondet.
%   The model reads a derived value between these words, in brackets after those it comes from.
%   For a `span`, they stand before its two ends.
derivation_wording(total/product, "", " in total").
derivation_wording(difference, "a difference of ", "").
derivation_wording(remainder, "leaving ", "").
derivation_wording(rise, "up by ", "").
derivation_wording(fall, "down by ", "").
derivation_wording(share, "", " of the total").
derivation_wording(portion/conversion, "", "").
derivation_wording(outcome, "to ", "").
derivation_wording(origin, "from ", "").
derivation_wording(quotient, "", " each on average").
derivation_wording(span, "from ", " to ").
derivation_wording(age, "at the age of ", "").
derivation_wording(birth, "born ", "").
derivation_wording(shift/reading, "", "").
derivation_wording(end, "ending ", "").
derivation_wording(deadline, "by ", "").

%!  scale_word(?Scale, ?Word) is nondet.
%   A large figure is written in multiples of Scale, the largest first.
scale_word(1000000000, billion).
scale_word(1000000, million).
