:- module(tacte_detail_words,
          [ age_range/3,
            age_word/1,
            base_word/1,
            birth_verb/1,
            bounding_verb/3,
            change_verb/3,
            comparative_word/3,
            than_word/1,
            placing_word/1,
            conceding_word/1,
            compliance_word/1,
            condition_word/1,
            derivation_cue/2,
            derivation_wording/3,
            determiner_kind/2,
            graded_word/3,
            grain_preposition/2,
            limiting_word/1,
            unit_kind/1,
            narrowing_word/1,
            order_cue/1,
            place_preposition/1,
            field_word/1,
            requiring_word/1,
            scale_word/2,
            side_wording/2,
            threshold_verb/1,
            vague_count/1,
            allowed_word/1,
            wanting_word/1,
            timing_wording/3,
            even_word/1,
            extending_word/1,
            exhausting_word/1,
            level_marker/1,
            whole_word/1
          ]).

/** <module> The words with which details are compared and put to the model */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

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
narrowing_word(not/no/never/none/nobody/nothing/neither/nor/without/all/every/each/most/few).
narrowing_word(throughout/always/total/average/ban/prohibit/forbid/bar/fail/refuse/lack).

%!  field_word(?Word) is nondet.
%   Like a superlative, it holds only within the time or place that its noun has.
field_word(first/last/only).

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

%!  vague_count(?Word) is nondet.
%   A time with Word, as in "the next few days", is left to the model.
vague_count(few/several/many/some/couple).

%!  whole_word(?Word) is nondet.
%   The figure after it is the whole of which another is a part: "3 of the 12".
whole_word(of/among).

%!  base_word(?Word) is nondet.
%   The figure after it is the one that a change is counted from.
base_word(from/against/versus/compare).

%!  level_marker(?Word) is nondet.
%   The figure after it is the one that a change comes to.
level_marker(to/at/with).

%!  derivation_cue(?Derivation, ?Word) is nondet.
%   A hypothesis with Word asks for such a figure, so one that differs counts against it.
derivation_cue(total, total/all/altogether/combine/combined/together/overall/sum).
derivation_cue(difference, margin/difference/gap/more/fewer/less/than/extra/additional/profit/loss).
derivation_cue(remainder, remain/remaining/leave/left/rest/now/still/balance).
derivation_cue(rise/fall, rise/increase/grow/growth/gain/up/jump/climb/raise/by).
derivation_cue(rise/fall, fall/drop/decrease/decline/down/shrink/cut/reduce/reduction/lose).
derivation_cue(rise/fall, double/triple/treble/quadruple/halve).
derivation_cue(outcome, cost/pay/price/now/new/sell/after/end/leave/left/remain/to).
derivation_cue(origin, before/start/beginning/originally/previously/initially/from/prior).
derivation_cue(product, spend/pay/cost/bill/raise/earn).
derivation_cue(product, total/altogether/overall).
derivation_cue(quotient, average/each/per/apiece).

%!  derivation_wording(?Derivation, ?Before, ?After) is nondet.
%   The model reads a derived value between these words, in brackets after those it comes from.
%   For a `span`, they stand before its two ends.
derivation_wording(total, "", " in total").
derivation_wording(product, "so all of them together come to ", "").
derivation_wording(others, "and the other ", " did not").
derivation_wording(difference, "a difference of ", "").
derivation_wording(remainder, "leaving ", "").
derivation_wording(rise, "up by ", "").
derivation_wording(fall, "down by ", "").
derivation_wording(share, "", " of the total").
derivation_wording(portion/conversion, "", "").
derivation_wording(outcome, "making it ", "").
derivation_wording(origin, "", " before that").
derivation_wording(quotient, "", " each on average").
derivation_wording(elapsed, "", " later").
derivation_wording(span, "from ", " to ").
derivation_wording(age/aged, "at the age of ", "").
derivation_wording(birth, "born ", "").
derivation_wording(shift/reading, "", "").
derivation_wording(end, "ending ", "").
derivation_wording(start, "starting ", "").
derivation_wording(deadline, "by ", "").

%!  scale_word(?Scale, ?Word) is nondet.
%   A large figure is written in multiples of Scale, the largest first.
scale_word(1000000000, billion).
scale_word(1000000, million).

%!  than_word(?Word) is nondet.
%   It brings in the second side of a comparison.
than_word(than).

%!  placing_word(?Word) is nondet.
%   It ranks two things by place, as an ordering_word/2 does by time.
placing_word(behind/ahead).

%!  comparative_word(?Word, ?Direction, ?Scale) is nondet.
%   Word puts its subject `up` or `down` on a Scale: a dimension of unit_size/3, `age`, `date`
%   or `any`.
comparative_word(more/greater/higher/larger/bigger, up, any).
comparative_word(less/fewer/lower/smaller, down, any).
comparative_word(longer/taller/wider/deeper/farther/further/thicker, up, length).
comparative_word(shorter/narrower/shallower/nearer/closer/thinner, down, length).
comparative_word(heavier, up, mass).
comparative_word(lighter, down, mass).
comparative_word(dearer/costlier/pricier/richer, up, money).
comparative_word(cheaper/poorer, down, money).
comparative_word(faster/quicker, up, speed).
comparative_word(slower, down, speed).
comparative_word(warmer/hotter, up, celsius/fahrenheit).
comparative_word(colder/cooler, down, celsius/fahrenheit).
comparative_word(later, up, date).
comparative_word(earlier/sooner, down, date).
comparative_word(older, up, age).
comparative_word(younger/newer, down, age).

%!  graded_word(?Word, ?Direction, ?Scale) is nondet.
%   The same for Word after "more".
graded_word(expensive/costly/valuable/profitable, up, money).
graded_word(affordable, down, money).
graded_word(populous/numerous, up, count).
graded_word(powerful, up, power).
graded_word(quickly, up, speed).
graded_word(slowly, down, speed).

%!  side_wording(?Form, ?Words) is nondet.
%   Words make a sentence of the `noun` or `gerund` after "before" or "after", or say that its
%   subject is a `member` of a class.
side_wording(noun, " was").
side_wording(gerund, " was ").
side_wording(member, " is among the ").

%!  order_cue(?Word) is nondet.
%   A text with Word may tell the order of two events that share a date.
order_cue(before/after/afterwards/then/later/earlier/when/once/until/following/followed/prior/as).
order_cue(first/next/previously/subsequently/already/had/having/since/because/so/finally/ahead).

%!  condition_word(?Word) is nondet.
%   Word opens the condition of a rule.
condition_word(if/provided).

%!  conceding_word(?Word) is nondet.
%   Before a condition_word/1, it shows that the rest holds either way.
conceding_word(even/as).

%!  limiting_word(?Word) is nondet.
%   A rule with Word covers no other case.
limiting_word(only/unless).

%!  requiring_word(?Word) is nondet.
%   A bound that is stated with Word must be met.
requiring_word(must/need/require/shall/eligible/qualify/have_to/due/deadline/oblige).

%!  compliance_word(?Word) is nondet.
%   A hypothesis with Word says whether a rule was kept.
compliance_word(deadline/late/overdue/timely/time/limit/comply/meet/miss/breach/violate/require).
compliance_word(requirement/satisfy/exceed/target/valid/expire/enough).

%!  allowed_word(?Word) is nondet.
%   Beside a time, Word makes it a deadline: "the 21 days allowed".
allowed_word(allow/allowed/permit/permitted/require/required/agree/agreed).

%!  wanting_word(?Word) is nondet.
%   Notice that is Word was not enough.
wanting_word(short/little).

%!  extending_word(?Word) is nondet.
%   A length that is told with Word is added to a deadline.
extending_word(extend/extension).

%!  timing_wording(?Limit, ?Timing, ?Words) is nondet.
%   The model reads Words when the rules find an act `timely` or `late` by this kind of Limit.
timing_wording(at_most/by, timely,
               "So this was done in time and was not late, and the deadline was met.").
timing_wording(at_most/by, late,
               "So this was done late and not in time, and the deadline was missed.").
timing_wording(at_least, timely, "So enough notice was given.").
timing_wording(at_least, late, "So the notice was too short.").

%!  even_word(?Word) is nondet.
%   With Word, a total may be divided by a count.
even_word(average/per/mean/equal/equally/even/evenly/same/identical).

%!  exhausting_word(?Word) is nondet.
%   With Word, those of a whole who did not do one thing did the other.
exhausting_word(abstention).

%!  age_range(?Word, ?Low, ?High) is nondet.
%   Who is in their Word, or is a Word, is from Low to High years old.
age_range(teens/teenager, 13, 19).
age_range(twenties, 20, 29).
age_range(thirties, 30, 39).
age_range(forties, 40, 49).
age_range(fifties, 50, 59).
age_range(sixties, 60, 69).
age_range(seventies, 70, 79).
age_range(eighties, 80, 89).
age_range(nineties, 90, 99).

%!  change_verb(?Verb, ?Percent, ?Plain) is nondet.
%   Verb tells of a change by Percent, which Plain says with the figure after it.
change_verb(double, 100, "rose by").
change_verb(triple/treble, 200, "rose by").
change_verb(quadruple, 300, "rose by").
change_verb(halve, 50, "fell by").

%!  unit_kind(?Noun) is nondet.
%   A kind of unit. A number of one that unit_size/3 lacks compares only with a number of the same.
unit_kind(unit_of_measurement/computer_memory_unit/monetary_unit).
