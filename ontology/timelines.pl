:- module(tacte_timeline_words,
          [ time_label/1, dating_phrase/1, nearness_adverb/1, venue_preposition/1, life_wording/2,
            enacting_verb/1, anniversary_noun/1, effect_word/1, logged_noun/1
          ]).

/** <module> The words that a timeline needs */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  time_label(?Word) is nondet.
%   A key or a column's header with only such words, in lower case, names no event.
time_label(date/dated/time/timestamp/when/day/month/year/and/of/at/local/(/)/(&)).

%!  dating_phrase(?Words) is nondet.
%   After these two Words, a date places its clause on a timeline, though it is no tie for a proof.
dating_phrase([as, of]/[as, at]/[effective, from]/[effect, from]).

%!  nearness_adverb(?Adverb) is nondet.
%   What is "Adverb before" or "Adverb after" a clock time is on the same day.
nearness_adverb(shortly/just/soon/immediately/right/minutes/moments/little).

%!  enacting_verb(?Verb) is nondet.
%   The object of Verb names the event, whatever noun it is: "underwent a biopsy".
enacting_verb(perform/undergo/conduct/carry_out/host).

%!  anniversary_noun(?Noun) is nondet.
%   "The second Noun of" an event is two years after it.
anniversary_noun(anniversary).

%!  logged_noun(?Noun) is nondet.
%   With no date of its own, "the Noun" is what a report tells minute by minute.
logged_noun(incident/outage/accident).

%!  effect_word(?Word) is nondet.
%   Word only leads to a date, and is left out of a summary with it: "resigns effective 1 May".
effect_word(effective).

%!  venue_preposition(?Preposition) is nondet.
%   A named place after it is where an event happened.
venue_preposition(in/at/near/off/outside/on/across).

%!  life_wording(?Verb, ?Words) is nondet.
%   How the Verb that a year in brackets stands for is shown after the name.
life_wording(bear, 'was born').
life_wording(die,  died).
