:- module(tacte_licence_words,
          [ measure_field/1, setting_field/1, bare_field/1, setting_noun/1, limiting_noun/1,
            adjunct_preposition/1, party_preposition/1, condition_marker/1, concessive_marker/1,
            plain_adverb/1, time_adverb/1, intensifier/1, net_verb/1, passing_state/1,
            located_verb/1, optional_role/1, takes_up/2, agent_field/1, role_preposition/1,
            takes_a_person/1, manner_ending/2, idle_phrase/2, sorting_verb/1, takes_no_person/1,
            particle/1, inside_preposition/1, comment_adverb/1, adding_preposition/1,
            commenting_marker/2, reacting_preposition/1, describing_preposition/1,
            starting_preposition/1, single_occasion/2, occasion_preposition/1, stage_noun/1,
            margin_preposition/1, takes_the_living/1, placing_verb/1, outcome_verb/1,
            landmark_kind/1, lifetime_noun/1, participle_ending/2, accompanying_verb/1,
            causal_preposition/1, conceding_adverb/1, respect_noun/1, standard_preposition/1,
            official_act/1, mindful_field/1, sequel_preposition/1,
            up_to_now/2, net_phrase/2, level_preposition/1, accompanying_field/1, sort_noun/1,
            on_terms/2, at_will/2, completed_by/3, gathering_preposition/1, gathering_kind/1,
            prepositional_verb/2
          ]).

/** <module> Licences: what may be left out or widened

A proof leaves nothing out without one of these facts. A field is a class of noun_class/2, or one of
WordNet's, such as `substance`, `motion` or `color`.
*/

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  measure_field(?Field) is nondet.
%   A noun of this field names a level, like a measure_noun/1: a part's level is not the whole's.
measure_field(possession/quantity/attribute/relation).

%!  setting_field(?Field) is nondet.
%   What happens in, at or on a thing of this field does happen.
setting_field(place/location/artifact/object/organization/group/person/event/act/time/body).
setting_field(substance/phenomenon/food/plant/animal/process/shape).

%!  bare_field(?Field) is nondet.
%   The same for a singular noun with no article, which is often an idiom: "in part", "on paper".
bare_field(place/location/organization/event/phenomenon/time/food/substance).

%!  setting_noun(?Noun) is nondet.
%   The same for one noun, with or without an article.
setting_noun('check-in'/heatwave/drought).
setting_noun(statement/interview/letter/email/report/speech/filing/memo/note/message/post/article).
setting_noun(newspaper/magazine/journal/book/broadcast/programme/program/language/ruling/deal).
setting_noun(agreement/contract/case/trial/study/survey/poll/session/class/course/role/job/post).
setting_noun(cash/person/prison/jail/hospital/court/bed/school/college/custody/office/exile/home).
setting_noun(television/radio/stage/board/foot/sea/work/auction/gunpoint/speed/secret/private).
setting_noun((public)/silence/writing/advance/full/protest/response/retaliation/honour/honor).
setting_noun(age/condition/pain/sleep/price/cost/value/end/start/top/side/edge/front/north/south).
setting_noun(schedule/time/point/record/budget/challenge/competition/final/judgment/decision).
setting_noun(review/assessment/examination/inspection/audit/inquiry/appointment/consultation).
setting_noun(east/west/area/region/field/industry/sector/set/round/series/charge/request/advice).

%!  limiting_noun(?Noun) is nondet.
%   A phrase with Noun limits what is said: "agreed in principle", "fell as a share of income".
limiting_noun(principle/part/theory/term/name/effect/paper/spirit/sense/respect/extent/degree).
limiting_noun(essence/substance/appearance/practice/share/percentage/proportion/fraction/basis).
limiting_noun(dream/hallucination/imagination/vision/fantasy/mind/jest/joke/simulation/rehearsal).
limiting_noun(drill/exercise/scenario/model/mockup/effigy/waiting/training/making/absentia).
limiting_noun(exception/average/balance/aggregate/relation/comparison/trance/delirium/nightmare).

%!  adjunct_preposition(?Preposition) is nondet.
%   Its phrase only adds to what happened: who left with a friend, left.
adjunct_preposition(with/without/for/to/from/into/onto/by/near/beside/outside/inside/behind/off).
adjunct_preposition(through/across/along/around/over/under/above/below/toward/towards/past/via).
adjunct_preposition(during/after/before/following/since/until/amid/despite/in_spite_of/ahead_of).
adjunct_preposition(because_of/due_to/owing_to/thanks_to/about/against/of/out_of/out/up/down).
adjunct_preposition(aboard/alongside/along_with/together_with/among/between/within/throughout).
adjunct_preposition(beneath/beyond/upon/including/such_as/like/according_to/prior_to/next_to).
adjunct_preposition(instead_of/regarding/concerning/opposite/atop/unlike/from_to).

%!  party_preposition(?Preposition) is nondet.
%   Before a person, body or place, its phrase sets no condition on what will happen.
party_preposition(in/at/to/from/with/for/near/into/on/by/against/outside).

%!  condition_marker(?Marker) is nondet.
%   Of what is still to come, its phrase is a condition: "on request", "given time".
condition_marker(on/upon/with/without/in/at/given/pending/subject/subject_to/failing/where/when).
condition_marker(once/after/following/under/none/wherever/assuming/depending/depending_on/absent).

%!  concessive_marker(?Marker) is nondet.
%   Its clause or phrase sets no limit on the main one, whatever the tense.
concessive_marker(although/though/even_though/whereas/while/despite/in_spite_of/because/because_of).
concessive_marker(even_if/now_that/on_account_of/contrary_to/regardless_of/notwithstanding).
concessive_marker(according_to/including/due_to/thanks_to/unlike).

%!  plain_adverb(?Adverb) is nondet.
%   What was done in this way was done.
plain_adverb(quickly/slowly/rapidly/swiftly/gradually/steadily/suddenly/abruptly/promptly/briefly).
plain_adverb(quietly/loudly/calmly/angrily/happily/proudly/gently/firmly/politely/reluctantly).
plain_adverb(carefully/carelessly/easily/smoothly/safely/successfully/accidentally/deliberately).
plain_adverb(publicly/privately/secretly/openly/formally/officially/personally/jointly/together).
plain_adverb(unanimously/narrowly/decisively/comfortably/convincingly/overwhelmingly/sharply).
plain_adverb(badly/seriously/severely/heavily/critically/fatally/slightly/completely/fully/totally).
plain_adverb(entirely/strongly/harshly/violently/brutally/fiercely/repeatedly/illegally/legally).
plain_adverb(unexpectedly/surprisingly/dramatically/significantly/substantially/considerably).
plain_adverb(directly/instantly/peacefully/voluntarily/famously/notably/widely/closely/clearly).
plain_adverb(there/here/home/abroad/overseas/away/back/outside/inside/nearby/elsewhere/north/south).
plain_adverb(east/west/worldwide/nationwide/online/overnight/twice/again/once/first/last/well).
plain_adverb(hard/fast/early/late/alone/single_handedly/extensively/thoroughly/professionally).
plain_adverb(wholly/automatically/sometimes/occasionally/popularly).
plain_adverb(regularly/routinely/promptly/duly/hereby).
plain_adverb(correctly/properly/independently/separately/simultaneously/temporarily/permanently).
plain_adverb(best/better/commonly/locally/originally/initially/thus/therefore/so/instead/even/only).
plain_adverb(absently/clumsily/tiredly/hungrily/cheerfully/joyfully/funnily/lazily/upside_down).
plain_adverb(unfortunately/fortunately/sadly/tragically/luckily/mainly/primarily/often/frequently).

%!  time_adverb(?Adverb) is nondet.
%   It says only when, and may go from a state as from an act.
time_adverb(now/then/later/soon/recently/already/still/currently/presently/finally/eventually).
time_adverb(subsequently/previously/earlier/afterwards/afterward/immediately/just/since/shortly).
time_adverb(exactly/precisely/promptly/ultimately/thereafter/today/yet/always/long/newly).

%!  intensifier(?Adverb) is nondet.
%   What is so to this degree is so: very old, seriously ill.
intensifier(very/extremely/highly/deeply/seriously/severely/critically/completely/fully/totally).
intensifier(wholly/entirely/utterly/really/truly/particularly).
intensifier(especially/exceptionally/remarkably/quite).
intensifier(incredibly/absolutely/perfectly/gravely/badly/heavily/widely/well/much/far/so).

%!  net_verb(?Verb) is nondet.
%   It sums up a whole period or area, as a scalar_verb/1 does, and says nothing of a wider one.
net_verb(contract/expand/halve/quadruple/slump/tumble/dip/slide/sink_to/rebound/recover/stagnate).
net_verb(outperform/underperform/outsell/outpace/outnumber/exceed/average/total/trail/top/lag).
net_verb(break_even/widen/narrow/strengthen/weaken/accelerate/slow/ease/edge/skyrocket/dwindle).
net_verb(go_up/go_down/pick_up/deteriorate/appreciate/depreciate/stabilize/flatten/spike/swell).
net_verb(outscore/outspend/outvote/outplay/outgrow/outstrip/outshoot/outbid/outdraw/outweigh).
net_verb(double/triple/treble).
net_verb(lengthen/shorten/rocket/balloon/diminish/advance_by/level_off/bottom_out/thrive/boom).

%!  passing_state(?Adjective) is nondet.
%   Who was so on one day was so in that year, as who was unbeaten in May need not be.
passing_state(ill/sick/pregnant/present/absent/drunk/late/angry/open/closed/offline/down/busy).

%!  located_verb(?Verb) is nondet.
%   Its place may be widened in any tense: who lives in Lyon lives in France.
located_verb(live/reside/locate/base/headquarter/situate/lie/stand/work/study/teach/bear/occur).
located_verb(have/own/operate/stay/bury/set/grow_up/hold/take_place/exist/run/manufacture).

%!  optional_role(?Role) is nondet.
%   What was done was done, whoever filled this role.
optional_role(subject/recipient).

%!  takes_up(?Later, ?Earlier) is nondet.
%   A hypothesis may use the Later determiner for a thing that the text brought in with the Earlier.
takes_up(the, a/some/number/several/title).

%!  agent_field(?Field) is nondet.
%   After "by", a thing of this field did the deed. Another is a means, a place or a limit.
agent_field(person/organization/group/animal/event/act/phenomenon/process/state/substance/work).
agent_field(object/food/plant/possession/feeling/communication/body/tops).

%!  role_preposition(?Preposition) is nondet.
%   Before a word for a person, it says in what role something was done.
role_preposition(as).

%!  takes_a_person(?Verb) is nondet.
%   The lexicon links Verb in the sense that has a person or a body for its object.
takes_a_person(dismiss/sack/hire/employ/arrest/detain/marry/appoint/defeat/beat/imprison).

%!  manner_ending(?Adverb, ?Adjective) is nondet.
%   An adverb with the first ending only tells how, if its adjective is a plain one.
manner_ending(ly, ''). manner_ending(ily, y). manner_ending(ly, le). manner_ending(ally, '').

%!  idle_phrase(?Preposition, ?Word) is nondet.
%   The phrase only stresses what is said, with no word but "a", "any" or "every" inside it.
idle_phrase(in, turn/all/total/fact/reality/truth).
idle_phrase(at, all/last/time/point/stage).
idle_phrase(on, occasion/purpose).
idle_phrase(of, course).
idle_phrase(without/beyond, doubt/question).

%!  sorting_verb(?Verb) is nondet.
%   After it, "by" gives the key, and no doer.
sorting_verb(group/sort/rank/classify/order/arrange/filter/index/stratify/categorize/break_down).

%!  takes_no_person(?Verb) is nondet.
%   The lexicon links Verb in a sense that cannot have a person for its object.
takes_no_person(attempt/buy/purchase/build/construct/found/establish/write/publish/begin/start).

%!  particle(?Word) is nondet.
%   It is part of its verb, and limits nothing else: who stepped down in Leeds stepped down.
particle(down/up/out/off/on/in/over/through/along/aside/apart/forward/ahead/around).

%!  inside_preposition(?Preposition) is nondet.
%   What is Preposition a place is in whatever holds that place.
inside_preposition(at/on/inside).

%!  comment_adverb(?Adverb) is nondet.
%   It comments on what is so, and does not limit it.
comment_adverb(thus/therefore/consequently/certainly/undoubtedly/definitely/clearly/obviously).
comment_adverb(unfortunately/fortunately/sadly/famously/notably/officially/simply).

%!  adding_preposition(?Preposition) is nondet.
%   Between commas or at the front, its phrase only adds to the statement, whatever the tense.
adding_preposition(along_with/alongside/together_with/as_well_as/in_addition_to/like/amid).
adding_preposition(in_line_with/in_common_with/in_contrast_to).

%!  commenting_marker(?Marker, ?When) is nondet.
%   Between commas or at the front, its clause only adds: `always`, or `if_told` in the past or with
%   a verb of telling, as in ", as the diary records".
commenting_marker(for/since/now_that/even_if/even_as, always).
commenting_marker(as/so/just_as, if_told).

%!  reacting_preposition(?Preposition) is nondet.
%   With a feeling it tells how a thing was received: ", to the dismay of its backers".
reacting_preposition(to).

%!  describing_preposition(?Preposition) is nondet.
%   At the front, with something of the subject's own, it describes the subject.
describing_preposition(with).

%!  starting_preposition(?Marker) is nondet.
%   What has been so Marker some event has been so.
starting_preposition(since/ever_since).

%!  single_occasion(?Degree, ?Adverb) is nondet.
%   What was done Degree Adverb was done at no other time.
single_occasion(only/just/exactly, once).

%!  occasion_preposition(?Preposition) is nondet.
%   Its phrase tells of the occasion, and does not narrow what was done for the first time.
occasion_preposition(before/after/amid/despite/following/because_of).

%!  stage_noun(?Noun) is nondet.
%   What happens in or on a Noun of an event or a building happens in the whole.
stage_noun(half/round/leg/lap/set/minute/stage/phase/act/scene/session/course/day/week/night).
stage_noun(ward/wing/floor/room/hall/lobby/basement/kitchen/corridor/deck/hold/section/corner).

%!  margin_preposition(?Preposition) is nondet.
%   After a comparative it gives the margin.
margin_preposition(by).

%!  takes_the_living(?Verb) is nondet.
%   The lexicon leads to Verb only from what is done to a living thing: an hour that is killed
%   does not die.
takes_the_living(die/perish).

%!  placing_verb(?Verb) is nondet.
%   After its passive, "by" may as well mean "beside", so it is not taken to name the doer.
placing_verb(park/seat/station/position/moor/situate/locate/leave/lay/stand).

%!  outcome_verb(?Verb) is nondet.
%   It tells how a stage came out, and so says nothing of the whole.
outcome_verb(win/lose/beat/defeat/lead/draw/tie/fail/pass/succeed/finish/place/play/perform).

%!  landmark_kind(?Noun) is nondet.
%   "By" a kind of Noun is beside it.
landmark_kind(sculpture/fountain/gate/door/window/wall/fence).
landmark_kind(building/memorial/monument/tree/body_of_water/geological_formation).

%!  lifetime_noun(?Noun) is nondet.
%   What someone never did in their Noun, they never did.
lifetime_noun(life/lifetime/career/history/existence).

%!  participle_ending(?Adjective, ?Verb) is nondet.
%   An adjective with the first ending may be the participle of a verb with the second.
participle_ending(ied, y).
participle_ending(ed, e).
participle_ending(ed, '').

%!  accompanying_verb(?Verb) is nondet.
%   Set off as a participle, it adds a means, an aim or a result, and no condition.
accompanying_verb(use/make/bring/create/join/replace/end/become/leave/add/start/begin/mark/raise).
accompanying_verb(hope/aim/seek/cite/say/cut/reduce/save/affect/succeed/give/take/put/open/close).

%!  causal_preposition(?Preposition) is nondet.
%   The same, even under a number or a superlative.
causal_preposition(thanks_to/owing_to/regardless_of/notwithstanding/despite/in_spite_of).

%!  conceding_adverb(?Adverb) is nondet.
%   A phrase that opens with Adverb names the hardest case, and sets no condition.
conceding_adverb(even).

%!  respect_noun(?Noun) is nondet.
%   What is so in every Noun, or by any, is so outright.
respect_noun(respect/sense/way/regard/measure/standard/metric/criterion/definition/source).

%!  standard_preposition(?Preposition) is nondet.
%   Before "a" and a noun, it may give the standard by which a thing is judged.
standard_preposition(for).

%!  official_act(?Verb) is nondet.
%   Done to a level, it is one act and no net result.
official_act(suspend/halt/freeze/cap/list/delist/issue/announce/publish/report/review/audit/set).
official_act(ban/introduce/abolish/agree/approve/restate/measure/record/sell/buy/transfer/pay).

%!  mindful_field(?Field) is nondet.
%   No force of nature does what a verb of this field tells: "painted by candlelight".
mindful_field(creation/cognition/communication/perception/consumption/social).

%!  sequel_preposition(?Preposition) is nondet.
%   After a present state, it names the one event that led to it.
sequel_preposition(following).

%!  up_to_now(?First, ?Second) is nondet.
%   These two adverbs say no more than the perfect tense does.
up_to_now(so/thus, far).

%!  net_phrase(?Verb, ?Word) is nondet.
%   With Word as its object or adverb, Verb is a net_verb/1.
net_phrase(lose/gain/put_on, weight/ground/strength/value/support/popularity/speed/height).
net_phrase(break, even).

%!  level_preposition(?Preposition) is nondet.
%   After "be" it may give a level, which sums up its period as a net_verb/1 does.
level_preposition(above/below/over/under/ahead_of/behind/within/beyond/short_of/in_line_with).

%!  accompanying_field(?Field) is nondet.
%   A verb of this field, with an object or a phrase of its own, is an accompanying_verb/1.
accompanying_field(motion/contact/change/creation/social/competition/consumption/body).

%!  sort_noun(?Noun) is nondet.
%   Things of every Noun, or of any, are just those things.
sort_noun(kind/sort/type/description).

%!  on_terms(?Preposition, ?Noun) is nondet.
%   The phrase says on what terms or by what means an act is done, and sets no condition on it.
on_terms(at, expense/cost/charge/risk).
on_terms(without, penalty/charge/cost/delay/limitation/restriction/doubt/fail/exception).
on_terms(to, satisfaction).
on_terms(by, transfer/cheque/check/card/post/mail/email/courier/hand/telephone/phone).

%!  at_will(?Preposition, ?Noun) is nondet.
%   The same, but only after "may": what will be done at a party's option need not be done.
at_will(at/in, discretion/option).

%!  completed_by(?Verb, ?Preposition, ?Which) is nondet.
%   Verb says something else without this phrase, if that is a `figure`, if it is `abstract` and so
%   no place or party, or if the subject is a `thing`.
completed_by(take/bring/put/come/go/fall/run/get/call/turn/throw/set, into, abstract).
completed_by(bring/put/come/keep/lay, to/under, abstract).
completed_by(take/put/get/run/fall/go/keep, out_of, abstract).
completed_by(stand/run/come/sit/put/set, at, figure).
completed_by(come, from/with, thing).

%!  gathering_preposition(?Preposition) is nondet.
%   Before "the" and a gathering_kind/1 it says where, and sets no condition on what will happen.
gathering_preposition(at/in).

%!  gathering_kind(?Noun) is nondet.
gathering_kind(contest/competition/championship/tournament/match/final/race/meeting/conference).
gathering_kind(summit/festival/ceremony/hearing/concert/exhibition/fair).

%!  prepositional_verb(?Verb, ?Preposition) is nondet.
%   Together they mean what Verb alone does not, unless a place follows.
prepositional_verb(run/bump/look/turn/break/grow/tap, into).
prepositional_verb(come/run/stumble, across).
prepositional_verb(look/take/go, after).
prepositional_verb(stand/call/fall/go/account/care/settle/make/allow, for).
prepositional_verb(go/get/run/look, over/through).
prepositional_verb(count/bank/touch/dawn/hit/stumble/turn, on/upon).
prepositional_verb(deal/side/part, with).
