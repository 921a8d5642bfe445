:- module(tacte_caution_words,
          [ denying_word/1, idle_restrictor/1, rate_marker/1, proviso_marker/1, proviso_noun/1,
            joint_word/1, severally_word/1, pairing_word/1, some_of_word/1, one_time_noun/1,
            sweeping_word/1, section_noun/1, further_word/1, totality_word/1, returned_act/1,
            guessing_modal/1, unvouched_word/1, limit_marker/1, first_or_last/2, doer_ending/1,
            excluding_word/1, untold_word/1, record_word/1, respect_marker/1, setting_marker/1,
            hedging_verb/1, moment_noun/1, loose_moment_word/1,
            going_on_word/1, contest_verb/1, bodily_act/1, margin_field/1,
            besides_marker/1, doer_marker/1, tying_words/2, question_word/1, pair_word/1,
            imitating_word/1
          ]).

/** <module> The words that show that a model's reading of a pair is not safe

Words are lemmas in lower case.
*/

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  denying_word(?Word) is nondet.
%   What Word says of some things of a kind, it does not say of all: "banned large dogs".
denying_word(ban/bar/forbid/prohibit/outlaw/prevent/avoid/deny/refuse/lack/shun/boycott/exclude).
denying_word(abolish/eliminate/eradicate/omit/neglect/abstain/refrain/forgo/waive/block/disallow).
denying_word(incapable/unable/devoid/immune/exempt/allergic/absence/shortage/without/oppose).

%!  idle_restrictor(?Word) is nondet.
%   Before a noun, Word does not pick out a part of what the noun names.
idle_restrictor(average/annual/yearly/quarterly/monthly/net/gross/global/world/current/own/new).
idle_restrictor(estimated/official/national/entire/whole/such/any/other/further/more/same/group).
idle_restrictor(single/plain/constant/steady).

%!  rate_marker(?Word) is nondet.
%   A figure or a comparison with Word holds only for each unit.
rate_marker(per).

%!  proviso_marker(?Word) is nondet.
%!  proviso_noun(?Noun) is nondet.
%   What is foretold with such a phrase hangs on it: "without a transplant", "in case of fire".
proviso_marker(without/unless/barring/pending/failing/absent/subject/depend/assume/upon).
proviso_noun(case/event/condition/absence/assumption).

%!  joint_word(?Word) is nondet.
%   What is said with Word of two or more parties is not said of each.
joint_word(together/jointly/collectively/combined/combine/combination/between/total/altogether).
joint_word(majority/aggregate/sum/mixture/outnumber/exhaust).

%!  severally_word(?Word) is nondet.
%   With Word, two parties did a thing side by side, and not to each other.
severally_word(each/both/respective/respectively/separate/separately/side/alongside/apart/own).

%!  pairing_word(?Word) is nondet.
%   Word pairs the members of two lists in order.
pairing_word(respectively).

%!  some_of_word(?Word) is nondet.
%   What is said of a subject with Word need not hold of a given member of its kind.
some_of_word(some/most/many/several/few/half/one/only).

%!  one_time_noun(?Noun) is nondet.
%   What fails or is refused at one Noun may be done at another.
one_time_noun(meeting/session/sitting/hearing/attempt/try/round/vote/ballot/visit/occasion/reading).
one_time_noun(breakfast/lunch/dinner/supper/interview/audition).
one_time_noun(expedition/flight/voyage/trip/tour/launch/match/race/season/term/application/test).

%!  sweeping_word(?Word) is nondet.
%   A denial with Word covers every occasion.
sweeping_word(never/ever/any/every/all/no/none/throughout/always/finally/neither).

%!  section_noun(?Noun) is nondet.
%   A figure for one Noun is only a part of the figure for the whole.
section_noun(arm/branch/division/department/unit/site/plant/factory/work/office/ward/half/stage).
section_noun(phase/leg/round/subsidiary/wing/section/segment/cohort/instalment/installment/fee).

%!  further_word(?Word) is nondet.
%   After a figure, Word shows that there is more to add to it.
further_word(addition/besides/plus/alone/exclude/excluding/count/continue/another/additional).
further_word(afterwards/afterward/resume).

%!  totality_word(?Word) is nondet.
%   A figure or an occasion with Word is the only one.
totality_word(altogether/total/only/sole/solely/once/inaugural/nowhere/never).

%!  first_or_last(?Word, ?Side) is nondet.
%   There is no other occasion on this Side, `before` or `after`, of one that is told with Word.
first_or_last(first/debut, before).
first_or_last(last/final, after).

%!  returned_act(?Verb) is nondet.
%   That one party did it to another does not show that the other, or a third, did not.
returned_act(criticize/criticise/sue/accuse/blame/praise/thank/invite/phone/ring/email/contact).
returned_act(visit/help/warn/insult/congratulate/consult/interview/refer/advise/recommend/greet).

%!  doer_marker(?Preposition) is nondet.
%   It brings in who does a thing, but also where, how or by how much.
doer_marker(by).

%!  doer_ending(?Ending) is nondet.
%   A noun with this Ending may name who does a thing, whatever else it names.
doer_ending(er/or).

%!  guessing_modal(?Modal) is nondet.
%   What is told with Modal need not happen.
guessing_modal(may/might).

%!  unvouched_word(?Word) is nondet.
%   The text does not vouch for a clause that Word brings in.
unvouched_word(allege/allegation/allegedly/rumour/rumor/myth/scenario/fictional/hypothetical/hoax).

%!  limit_marker(?Preposition) is nondet.
%   A denial with such a time covers all the time up to it or from it.
limit_marker(by/since/until/before/to).

%!  excluding_word(?Word) is nondet.
%   Word rules something out.
excluding_word(not/no/never/none/nobody/nothing/neither/nor/without/only/sole/alone/except/exclude).
excluding_word(all/every/each/prevent/fail/refuse/reject/deny/instead/rather/negative).

%!  untold_word(?Word) is nondet.
%!  record_word(?Word) is nondet.
%   The first, or the second when it is denied, says that the text does not tell all.
untold_word(unspecified/undisclosed/unknown/unclear/unrecorded/undated/unstated).
record_word(say/record/state/specify/disclose/know/mention/reveal/clear/identify/establish).

%!  question_word(?Word) is nondet.
%   After one of those, it opens what is not told.
question_word(which/whether).

%!  tying_words(?Word, ?Next) is nondet.
%   They open a comparison that allows a tie: "at least as large".
tying_words(least/most, as).

%!  pair_word(?Word) is nondet.
%   What is denied of Word things may hold of one.
pair_word(both).

%!  respect_marker(?Preposition) is nondet.
%   After an adjective, it says in which respect or for whom that holds: "tall for a jockey".
respect_marker(for/in/to/with/against/among/as/of/than).

%!  setting_marker(?Preposition) is nondet.
%   With what is foretold, it gives the background more often than a condition.
setting_marker(under/following/after/in/at).

%!  hedging_verb(?Verb) is nondet.
%   What only Verb keeps from being a fact is left to the model.
hedging_verb(estimate/believe/think/understand).

%!  moment_noun(?Noun) is nondet.
%!  loose_moment_word(?Word) is nondet.
%   Together they place an event without ordering it: "at some point", "in the same year".
moment_noun(point/stage/year/month/week).
loose_moment_word(some/same).

%!  going_on_word(?Particle) is nondet.
%   After a length, a verb with Particle tells that it went on: "carried on".
going_on_word(on).

%!  contest_verb(?Verb) is nondet.
%   When one party does it, its rivals do not.
contest_verb(win/lose/beat/defeat/lead/head).

%!  bodily_act(?Verb) is nondet.
%   One person may do it any number of times.
bodily_act(vomit/faint/cough/bleed/cry/weep/sneeze/wake/wake_up/shower/bathe/exercise/pray/laugh).

%!  margin_field(?Field) is nondet.
%   After "by", a noun of this field says by how much or by when.
margin_field(quantity/time).

%!  besides_marker(?Preposition) is nondet.
%   Set off by a comma, its phrase mostly adds a detail.
besides_marker(with/alongside/along_with).

%!  imitating_word(?Word) is nondet.
%   What is named with Word before it is not the real thing.
imitating_word(toy/fake/replica/counterfeit/mock/imitation/dummy/bogus/forged/artificial/phoney).
imitating_word(phony/sham/simulated/inflatable/imaginary/fictional/fictitious/pretend).
