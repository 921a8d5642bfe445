:- module(tacte_grammar_words,
          [ grammar_word/2
          ]).

/** <module> The small words by which mentions and times are read */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  grammar_word(?Class, ?Form) is nondet.
%   The lower-case Form is of Class, for which the reader has a rule of grammar.

% Before a noun
grammar_word(definite_article, the).
grammar_word(indefinite_article, a/an).
grammar_word(demonstrative, this/that/these/those).
grammar_word(known_referent, the/his/her/its).
grammar_word(new_referent, a/an/another/one).
grammar_word(no_referent, no/any/every/each/either/neither).

% Prepositions
grammar_word(genitive, of).
grammar_word(before_cause, of/from).            % "died of cancer"
grammar_word(before_offence, of/for).
grammar_word(capacity, as).                     % "worked as a nurse"
grammar_word(affiliation, of/at/for/with).      % "a director at Acme"
grammar_word(whereabouts, in/at/to).            % "there" may take up what follows
grammar_word(inside, in).
grammar_word(before_place, in/near/across/throughout).
grammar_word(before_field, for/in).             % "the prize for peace"
grammar_word(before_day, on).
grammar_word(before_age, aged).
grammar_word(before_standard, from/against).    % "up from 300"
grammar_word(event_order, after/before/since/until/following).
grammar_word(subject_matter, about/over).
grammar_word(circumstance, in/at/on/during/as/under).   % its event has the verb's time
grammar_word(in_the_course, in/at/during).      % the verb has its event's time
grammar_word(during, during).
grammar_word(between, between).

% Around a number
grammar_word(range_start, from).
grammar_word(range_end, to).
grammar_word(hyphen, -).
grammar_word(opens_bound, at).                  % "at least"
grammar_word(before_difference, by).            % "fell by half"
grammar_word(before_whole_unit, a/an/'of a').   % "half a mile"
grammar_word(per_hour, 'per hour'/'an hour').
grammar_word(negative_sign, minus/negative).
grammar_word(below_zero, 'below zero'/'below freezing').
grammar_word(ordinal_or_unit, second).
grammar_word(one, one).
grammar_word(sum_total, total).
grammar_word(none_at_all, no).
grammar_word(before_pronoun_one, no/not/every/each).
grammar_word(after_pronoun_one, another).

% Others
grammar_word(conjunction, and).
grammar_word(disjunction, or).
grammar_word(complementizer, that).
grammar_word(copula, is/was).                   % "it was in 1961 that"
grammar_word(empty_pronoun, it).
grammar_word(subject_pronoun, he/she/it/they).
grammar_word(place_relative, where).
grammar_word(time_relative, when).
grammar_word(pairing, respectively).
grammar_word(once_more, again/more).
grammar_word(place_anaphor, there).
grammar_word(state_anaphor, so).
grammar_word(staying, remain/stay).
grammar_word(day_of_issue, today).
