:- module(tacte_question_words,
          [ auxiliary_word/2, question_word/2, time_opener/2, time_letter/1, number_letter/1,
            stand_in_name/2, place_answer/2, asks_for_events/1, joining_adverb/1, article_word/1,
            noun_letter/1, opens_a_noun/1, rule_opener/2, verb_cue/1, topic_sentence/1,
            regular_past/2
          ]).

/** <module> The words of questions and of rules in English */

:- encoding(utf8).
:- use_module('../prolog/tacte/shorthand').

%!  auxiliary_word(?Word, ?Use) is nondet.
%   Word may open a question. Use is do(Tense) for a word that the statement lacks, or else `kept`.
auxiliary_word(did, do(past)).
auxiliary_word(do/does, do(present)).
auxiliary_word(is/are/was/were/has/have/had/will/must/shall/should/can/could/may/might, kept).

%!  question_word(?Words, ?Asked) is nondet.
%   A question that opens with Words asks this. The longer openings come first.
question_word([how, many], count).
question_word([how, much], amount).
question_word([how, long], length).
question_word([for, how, long], length).
question_word([by, when], time).
question_word([until, when], time).
question_word([since, when], time).
question_word([when], time).
question_word([where], place).
question_word([who], thing).
question_word([whom], thing).
question_word([what], thing).
question_word([which], kind).
question_word([what], kind).

%!  asks_for_events(?Verb) is nondet.
%   "What happened ...?" asks for every event.
asks_for_events(happen/occur).

%!  place_answer(?Preposition, ?Where) is nondet.
%   An event with this Preposition was `inside` the place, or `beside` it.
place_answer(in/at/on/inside, inside).
place_answer(near/off/outside/above/below/under/behind/beside, beside).

%!  time_opener(?Preposition, ?Use) is nondet.
%   After Preposition a variable may be a time. Where Use is `place`, only a time_letter/1 may.
time_opener(on/by/before/after/since/until, time).
time_opener(in/at/from/to/during/near/into, place).

%!  time_letter(?Letter) is nondet.
%!  number_letter(?Letter) is nondet.
%   A variable with this Letter may be a time after any preposition, or a number before a noun.
time_letter('D'/'T').
number_letter('N'/'M').

%!  noun_letter(?Letter) is nondet.
%!  opens_a_noun(?Word) is nondet.
%   After such a Word, a variable with this Letter is a noun, which may have modifiers.
noun_letter('K').
opens_a_noun(a/an/the/'\''/'’').

%!  stand_in_name(?Class, ?Name) is nondet.
%   The parser reads Name in the place of a variable.
stand_in_name(person,
              'Robert'/'Maria'/'David'/'Susan'/'Michael'/'Linda'/'Thomas'/'Sarah'/'Daniel'/'Laura').
stand_in_name(place,
              'Lisbon'/'Madrid'/'Vienna'/'Oslo'/'Prague'/'Warsaw'/'Munich'/'Milan'/'Zurich'/'Riga').
stand_in_name(noun, gadget/basket/cabinet/lantern/ladder/wallet/kettle/helmet/sofa/violin).

%!  joining_adverb(?Adverb) is nondet.
%   It opens the second half of "If ..., then ...".
joining_adverb(then).

%!  article_word(?Word) is nondet.
%   No subject ends in Word.
article_word(a/an/the/of).

%!  rule_opener(?Word, ?Form) is nondet.
%   A sentence of given/1 that begins with Word is a rule: a `condition`, or about `every` thing.
rule_opener(if/whenever, condition).
rule_opener(every/each/any, every).

%!  verb_cue(?Adverb) is nondet.
%   An idle word that shows the parser a verb in "the ship did also sink".
verb_cue("also").

%!  topic_sentence(?Format) is det.
%   A sentence in which the parser sees that a text's topic is a name.
topic_sentence("We discussed ~w.").

%!  regular_past(+Verb, -Form) is det.
%   The string for the past tense of Verb, were it regular.
regular_past(Verb, Form) :-
    ( sub_atom(Verb, _, 1, 0, e) -> string_concat(Verb, d, Form) ; string_concat(Verb, ed, Form) ).
