:- module(tacte_function_words,
          [ determiner/2,
            indefinite_pronoun/3,
            quantifier_entails/2,
            quantifier_direction/3,
            exclusive_word/1,
            privative/1,
            past_marker/1,
            relative_adjective/1,
            weakener/1,
            essential_marker/1,
            downward_word/1,
            upward_verb/1,
            optional_object/1,
            optional_part/2,
            preposition_entails/2,
            locative/1,
            place_object_verb/1,
            origin_verb/1,
            territorial_word/1,
            measure_noun/1,
            scalar_verb/1,
            named_by_of/2,
            part_noun/1,
            modal_class/2,
            idle_word/1, introducing_adverb/1, collective_noun/1, mixed_direction/3,
            tense_gives/2, near_word/3, quarter_noun/1,
            ranking_adverb/1, relative_time/1, link_word/2, contrasting_word/1, plain_marker/1,
            rule_marker/1, site_preposition/1, spelling_ending/2, denied_modal/1, modal_entails/2,
            only_word/1,
            closing_word/1,
            remainder_word/1,
            reflexive_form/1
          ]).

/** <module> The words that decide what may be dropped or widened */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  determiner(?Word, ?Quantifier) is nondet.
%   "No" is `a` under the negation that it brings.
determiner(the/this/that/these/those, the).
determiner(both/all/every/each, every).
determiner(a/an/no/none/any/neither, a).
determiner(some, some).
determiner(several/various, several).
determiner(many/numerous, many).
determiner(most, most).
determiner(few, few).

%!  indefinite_pronoun(?Word, ?Quantifier, ?Noun) is nondet.
indefinite_pronoun(someone, some, person). indefinite_pronoun(somebody, some, person).
indefinite_pronoun(anyone, a, person). indefinite_pronoun(anybody, a, person).
indefinite_pronoun(nobody, a, person). indefinite_pronoun(everyone, every, person).
indefinite_pronoun(everybody, every, person). indefinite_pronoun(something, some, thing).
indefinite_pronoun(anything, a, thing). indefinite_pronoun(nothing, a, thing).
indefinite_pronoun(everything, every, thing).

%!  quantifier_entails(?Stronger, ?Weaker) is nondet.
%   `generic` is a bare plural that a sentence generalizes over, and `number` any quantity.
%   `nearly_every` is "all" with a hedge or an exception, and `title` a post with no article.
quantifier_entails(every/nearly_every, most).
quantifier_entails(every/title, the).
quantifier_entails(the/a/some, title).
quantifier_entails(every, generic).
quantifier_entails(every/nearly_every/most/many/several/the/number/generic/a, some).
quantifier_entails(most, many).
quantifier_entails(many, several).

%!  quantifier_direction(?Quantifier, ?OfItsNoun, ?OfItsClause) is nondet.
%   Whether the noun that it quantifies, and the rest of its clause, may be widened (`up`),
%   narrowed (`down`) or `neither`. One that is not listed allows widening in both.
quantifier_direction(every,   down,    up).
quantifier_direction(generic, neither, up).
quantifier_direction(most/nearly_every, neither, up).
quantifier_direction(topmost, neither, neither).
quantifier_direction(many,    neither, up).
quantifier_direction(few,     neither, neither).

%!  exclusive_word(?Word) is nondet.
%   Like a superlative, it picks from a set, so the set must be kept as it is.
exclusive_word(only/sole/solely/exclusively/first/last/final/next/alone/main/mainly/primarily).
exclusive_word(mostly/top/leading/average/total/always/usually/rarely/seldom/once/twice/debut).

%!  privative(?Word) is nondet.
%   What it modifies need not be one: a "former mayor" is no mayor. See also adjective_mode/2.
privative(former/ex/onetime/retired/ousted/deposed/vice/deputy/assistant/associate/shadow).
privative(honorary/elect/designate/step/half/counterfeit/forged/bogus/phony/toy/replica).
privative(trainee/apprentice/student/cadet/junior/acting/interim/caretaker/outgoing/incoming/past).
privative(erstwhile/sometime/presumptive/designated/disbarred/defrocked/unofficial/nominal/token).
privative(draft/placebo/dummy/model/prototype/decoy/sham/practice/trial/test/demo/mini/reserve).
privative(conditional/provisional/preliminary/partial/tentative/negative/adjusted/underlying).
privative(substitute/surrogate/stand/candidate/nominee/wannabe).
privative(synthetic/faux/phantom/ghost/stuffed).
privative(budding/missed/titular/ceremonial/disputed/contested/perceived/inflatable/miniature).
privative(expired/lapsed/moral/eventual/'would-be').
privative(artificial/imitation/virtual/pseudo/quasi/semi/non/anti/counter/would/zero).

%!  past_marker(?Word) is nondet.
%   A privative that only puts the noun in the past: a "former mayor" was a mayor.
past_marker(former/ex/onetime/retired/ousted/deposed).

%!  relative_adjective(?Adjective) is nondet.
%   It holds only against its noun's standard: a "good dancer" need not be good.
relative_adjective(good/bad/great/poor/big/large/small/little/tall/short/old/new/young/heavy/fast).
relative_adjective(slow/late/strong/weak/criminal/beautiful).

%!  weakener(?Adverb) is nondet.
%   Without it, a statement would say more. See also adverb_mode/2.
weakener(largely/mostly/barely/roughly/loosely/essentially/basically/ideally/nominally/mistakenly).
weakener(partly/partially/half/less/least/more/too/formerly/not/never/as/falsely/wrongly).

%!  essential_marker(?Marker) is nondet.
%   A phrase or clause with this marker limits what is said, and cannot be dropped.
essential_marker(if/unless/except/except_for/excluding/apart_from/aside_from/save/barring/provided).
essential_marker(but/than/whether/whenever).

%!  downward_word(?Word) is nondet.
%   Its object cannot be widened: to ban large dogs is not to ban dogs.
downward_word(without/against/except/than/before/until/unlike/instead_of/lack/absence/out_of).
downward_word(shortage/ban/forbid/prohibit/outlaw/prevent/avoid/stop/end/deny/refuse/oppose/doubt).
downward_word(abolish/eliminate/eradicate/exclude/reduce/increase/limit/restrict/like/love/hate).
downward_word(devoid/free_of/immune/exempt/rule_out/miss/escape/drop/scrap/cancel/suspend/halt/cut).
downward_word(abandon/phase_out/resist/spare/waive/cap/tolerate/permit/allow/outgrow/curb/ditch).
downward_word(dislike/fear/prefer/quit/give_up/free/invent/legalize/double).

%!  upward_verb(?Verb) is nondet.
%   What follows from its complement may stand in for that complement.
upward_verb(say/tell/report/announce/state/claim/believe/think/know/show/find/confirm/admit).
upward_verb(suggest/warn/expect/want/hope/plan/intend/try/attempt/manage/agree/decide/promise).
upward_verb(threaten/ask/urge/order/force/help/continue/accuse/use/convict/charge/seem/consider).
upward_verb(see/add/note/explain/argue/insist/write/testify/acknowledge/concede/reveal/estimate).
upward_verb(predict/conclude/discover/learn/accept/recall/remember/realize/declare/allege/stress).
upward_verb(assert/maintain/rule/indicate/observe/prove/advise).
upward_verb(recommend/instruct/require/vow/pledge/afford).
upward_verb(offer/propose/vote/appear/begin/start/invite/encourage/persuade/hear/feel/schedule).

%!  optional_part(?Head, ?Word) is nondet.
%   What is said with the verb or noun Head still holds without the modifier Word, or the phrase or
%   clause that Word opens: `optional_part(tour, farewell)`. What is known to be unsafe stays.
optional_part(_, _) :- fail.

%!  optional_object(?Verb) is nondet.
%   It means the same without its object: who wins a race wins.
optional_object(win/lose/eat/drink/write/read/sing/teach/study/marry/divorce/resign/perform/paint).
optional_object(saw/cook/sew/knit/type/drive/ride/climb/dig/draw/smoke).
optional_object(attack/invade/survive/escape/flee/sue/attend/visit/pay/protest).

%!  preposition_entails(?Preposition, ?Other) is nondet.
preposition_entails(at/inside/within/throughout/across, in).
preposition_entails(in, at).
preposition_entails(into, to).
preposition_entails(onto/upon/aboard, on).
preposition_entails(on, upon).
preposition_entails(toward, towards).
preposition_entails(towards, toward).
preposition_entails(amongst, among).
preposition_entails(due_to, because_of).
preposition_entails(because_of, due_to).
preposition_entails(beside/next_to/alongside, near).
preposition_entails(next_to, beside).
preposition_entails(beside, next_to).
preposition_entails(following, after).
preposition_entails(throughout, during).

%!  locative(?Preposition) is nondet.
%   After it, a place may be widened to one that contains it.
locative(in/at/inside/within/from/to/into).

%!  place_object_verb(?Verb) is nondet.
%   Its object, when a place, may be widened to one that contains it.
place_object_verb(lash/devastate/visit/hit/strike/shake/reach/rock/batter/bomb).

%!  origin_verb(?Verb) is nondet.
%   The place after "from" is where something starts, and may be widened.
origin_verb(come/hail/originate/arrive/fly/sail/travel/set_out/take_off/launch/ship/import/operate).
origin_verb(broadcast/report/write/call/speak/recruit/buy/order).

%!  territorial_word(?Word) is nondet.
%   It is said of a place as a whole, and so not of a wider one: an election in Bavaria.
territorial_word(increase/decrease/decline/double/triple/soar/plummet/peak/improve/worsen/rank).
territorial_word(dominate/prevail/govern/rule/reign/election/referendum/majority/power/government).
territorial_word(legal/illegal/compulsory/mandatory/common/rare/popular/unpopular/extinct/unknown).
territorial_word(high/low/cheap/expensive/scarce/widespread/dominant/official/absent/unavailable).
territorial_word(benchmark/forecast/expectation/average).
territorial_word(Noun) :- measure_noun(Noun).

%!  measure_noun(?Noun) is nondet.
%   It names a level, which differs from place to place and goes up and down.
measure_noun(price/rate/cost/value/sale/demand/supply/output/production/profit/revenue/income/wage).
measure_noun(earning/loss/margin/spending/emission/mortality/export/import/consumption/turnover).
measure_noun(growth/deficit/debt/attendance/traffic/volume/level/number/total/index/share/yield).
measure_noun(unemployment/employment/inflation/population/crime/temperature/turnout/economy/market).

%!  scalar_verb(?Verb) is nondet.
%   A bare amount after it is the size of the change: "rose 3%" is "rose by 3%".
scalar_verb(rise/fall/drop/grow/increase/decrease/decline/climb/jump/soar/surge/plunge/slip/shrink).
scalar_verb(gain).

%!  named_by_of(?Noun, ?PlaceKind) is nondet.
%   "The Noun of X" is X, if X is a place of this kind or an unknown one.
named_by_of(hometown/city/town/village/port/resort/borough, city).
named_by_of(province/state/region/district/county/island, state/county/area/city/feature).
named_by_of(country/nation/republic/kingdom/island, country).

%!  quarter_noun(?Noun) is nondet.
%   With a word that says which, the Noun "of" a town is a part of that town.
quarter_noun(district/region).

%!  part_noun(?Noun) is nondet.
%   The Noun of a place lies in that place.
part_noun(region/part/area/province/state/district/county/city/town/village/capital/centre/center).
part_noun(coast/portion/heart/middle/north/south/east/west/interior/street/summit/peninsula).

%!  modal_class(?Auxiliary, ?Class) is nondet.
%   Modal verbs of one class say the same.
modal_class(may/might, may).
modal_class(could/can, can).
modal_class(must, must).
modal_class(should/ought, should).
modal_class(would, would).
modal_class(will/shall, will).

%!  idle_word(?Adverb) is nondet.
%   It adds nothing that could be false.
idle_word(own/also/however/indeed/moreover/actually/nevertheless/meanwhile).
idle_word(furthermore/respectively).
idle_word(ever/either/both).

%!  collective_noun(?Noun) is nondet.
%   "A Noun of X" speaks of some X.
collective_noun(number/total/group/series/pair/couple/lot/handful/variety/type/kind/form).
collective_noun(sort/species).

%!  mixed_direction(?Direction, ?Changed, ?Plain) is nondet.
%   What a mixed direction allows for a `word`, a `place` and a `time`.
mixed_direction(counted, word,  up).
mixed_direction(counted, place, neither).
mixed_direction(counted, time,  neither).
mixed_direction(ranked,  word,  neither).
mixed_direction(ranked,  place, neither).
mixed_direction(ranked,  time,  up).

%!  tense_gives(?TextTense, ?HypothesisTense) is nondet.
%   Whatever the predicate, a statement in the first tense gives one in the second.
tense_gives(past, perfect).
tense_gives(perfect, past).
tense_gives(present, past).
tense_gives(present, perfect).
tense_gives(present, ongoing(present)).
tense_gives(ongoing(present), present).
tense_gives(ongoing(present), ongoing(past)).
tense_gives(past, ongoing(past)).

%!  near_word(?Adverb, ?Before, ?Quantifier) is nondet.
%   Adverb turns the quantifier Before into this one: "nearly all", "hardly any".
near_word(nearly/almost/virtually/practically, every, nearly_every).
near_word(hardly/scarcely/barely, a, few).
near_word(not, every/many/most, not_every).
near_word(a, few, several).

%!  ranking_adverb(?Adverb) is nondet.
%   It picks one occasion, whose time may be widened though nothing else may.
ranking_adverb(first/last).

%!  relative_time(?Word) is nondet.
%   Though it looks like a comparative, it compares nothing.
relative_time(late/later/early/earlier).

%!  link_word(?Word, ?Link) is nondet.
%   Word joins things of which all (`and`) or one (`or`) is meant.
link_word(and/(&)/plus/both/as/well/(/), and).
link_word(or/nor, or).

%!  contrasting_word(?Word) is nondet.
%   It sets one conjunct against the others.
contrasting_word(not/but/rather/instead).

%!  plain_marker(?Marker) is nondet.
%   It only opens an embedded clause, and adds no meaning.
plain_marker(none/that/to/for_to/where/when).

%!  rule_marker(?Marker) is nondet.
%   Its clause is a sufficient condition for the main one.
rule_marker(if/whenever/provided/provided_that/as_long_as/so_long_as/providing).

%!  site_preposition(?Preposition) is nondet.
%   After "be", it says where something is.
site_preposition(in/at/on/near/inside).

%!  spelling_ending(?British, ?American) is nondet.
%   The lexicon has a word under its American ending.
spelling_ending(ise, ize).
spelling_ending(yse, yze).
spelling_ending(isation, ization).

%!  denied_modal(?Class) is nondet.
%   A negation beside this modal denies the modal, and not what is under it.
denied_modal(can/need/'have to').

%!  modal_entails(?Class, ?Other) is nondet.
%   What holds under the one modal holds under the other. `allowed` is a permission, however worded.
modal_entails(must/need, 'have to').
modal_entails('have to'/need, must).
modal_entails(must/'have to', need/allowed).
modal_entails(allowed, may).

%!  only_word(?Word) is nondet.
%   It shuts out everything but what it goes with.
only_word(only/solely/exclusively).

%!  closing_word(?Word) is nondet.
%   Just before a comma or a full stop, it is an idle_word/1.
closing_word(too).

%!  remainder_word(?Word) is nondet.
%   "X and Word banks" says that X is a bank.
remainder_word(other).

%!  reflexive_form(?Form) is nondet.
%   Outside the roles of its verb, this pronoun only stresses who did it.
reflexive_form(myself/yourself/himself/herself/itself/ourselves/yourselves/themselves).

%!  introducing_adverb(?Adverb) is nondet.
%   Before an apposition, Adverb leaves it true of the present: "Ada, now its head".
introducing_adverb(now/currently/still/namely/notably/already/easily).
