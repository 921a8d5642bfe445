:- module(tacte_licence_words,
          [ plain_adjective/1, plain_field/1, describing_field/1, describing_adjective/1,
            sorting_field/1, genre_noun/1, measure_field/1, bare_field/1, setting_field/1,
            setting_noun/1, limiting_noun/1, adjunct_preposition/1, party_preposition/1,
            condition_marker/1, concessive_marker/1, plain_adverb/1, intensifier/1,
            time_adverb/1, net_verb/1, handling_field/1, handling_verb/1, individual_field/1,
            individual_verb/1, reciprocal_verb/1, passing_state/1, located_verb/1,
            optional_role/1, takes_up/2, agent_field/1, same_for_all_word/1, role_preposition/1,
            takes_a_person/1,
            manner_ending/2,
            whole_adjective/1,
            idle_phrase/2,
            distributive_word/1,
            sorting_verb/1,
            takes_no_person/1,
            side_prefix/1,
            particle/1,
            inside_preposition/1,
            by_its_nature/2,
            comment_adverb/1,
            adding_preposition/1,
            commenting_marker/2,
            reacting_preposition/1,
            describing_preposition/1,
            starting_preposition/1,
            partner_preposition/1,
            reciprocal_word/2,
            sole_adjective/1,
            final_adjective/1,
            single_occasion/2,
            occasion_preposition/1,
            stage_noun/1,
            margin_preposition/1,
            branding_verb/1,
            takes_the_living/1,
            placing_verb/1,
            outcome_verb/1,
            landmark_kind/1,
            lifetime_noun/1,
            entire_adjective/1,
            participle_ending/2,
            accompanying_verb/1,
            causal_preposition/1,
            held_for_good/1,
            known_by_its_noun/1,
            conceding_adverb/1,
            likeness_noun/1, modelled_kind/1, modelling_stuff/1, portion_noun/2,
            respect_noun/1,
            standard_preposition/1,
            official_act/1,
            mindful_field/1,
            whole_noun/1,
            sequel_preposition/1
          ]).

/** <module> Licences: what may be left out, widened or shared out

A proof leaves nothing out without one of these facts. A field is a class of noun_class/2, or one of
WordNet's, such as `substance`, `motion` or `color`.
*/

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable plain_adjective/1, plain_field/1, describing_field/1, describing_adjective/1,
            sorting_field/1, genre_noun/1, measure_field/1, bare_field/1, setting_field/1,
            setting_noun/1, limiting_noun/1, adjunct_preposition/1, party_preposition/1,
            condition_marker/1, concessive_marker/1, plain_adverb/1, intensifier/1,
            time_adverb/1, net_verb/1, handling_field/1, handling_verb/1, individual_field/1,
            individual_verb/1, reciprocal_verb/1, passing_state/1, located_verb/1,
            optional_role/1, takes_up/2, agent_field/1, same_for_all_word/1, role_preposition/1,
            takes_a_person/1,
            manner_ending/2,
            whole_adjective/1,
            idle_phrase/2,
            distributive_word/1,
            sorting_verb/1,
            takes_no_person/1,
            side_prefix/1,
            particle/1,
            inside_preposition/1,
            by_its_nature/2,
            comment_adverb/1,
            adding_preposition/1,
            commenting_marker/2,
            reacting_preposition/1,
            describing_preposition/1,
            starting_preposition/1,
            partner_preposition/1,
            reciprocal_word/2,
            sole_adjective/1,
            final_adjective/1,
            single_occasion/2,
            occasion_preposition/1,
            stage_noun/1,
            margin_preposition/1,
            branding_verb/1,
            takes_the_living/1,
            placing_verb/1,
            outcome_verb/1,
            landmark_kind/1,
            lifetime_noun/1,
            entire_adjective/1,
            participle_ending/2,
            accompanying_verb/1,
            causal_preposition/1,
            held_for_good/1,
            known_by_its_noun/1,
            conceding_adverb/1,
            likeness_noun/1, modelled_kind/1, modelling_stuff/1, portion_noun/2,
            respect_noun/1,
            standard_preposition/1,
            official_act/1,
            mindful_field/1,
            whole_noun/1,
            sequel_preposition/1.

%!  plain_field(?Field) is nondet.
%   An adjective of this field only says what sort of thing it is: a red or a nuclear one.
plain_field(color/size/shape/regard/condition/relation/trait).

%!  describing_field(?Field) is nondet.
%   An adjective of this field singles nothing out, so "the famous mayor" is the mayor.
describing_field(regard/condition/color/shape).

%!  describing_adjective(?Adjective) is nondet.
%   The same for one adjective.
describing_adjective(young/old/elderly/new/current/present/longtime/'long-time'/veteran/incumbent).
describing_adjective(popular/prominent/eminent/controversial/elusive/charismatic/influential).
describing_adjective(successful/talented/great/good/fine/excellent/historic/ancient/modern/proud).
describing_adjective(powerful/strong/wealthy/rich/beloved/respected/acclaimed/legendary/infamous).
describing_adjective(notorious/troubled/embattled/struggling/outspoken/flamboyant/prestigious).
describing_adjective(coveted/prolific/experienced/energetic/ambitious/popular/busy/quiet/remote).
describing_adjective(picturesque/scenic/sprawling/bustling/tiny/huge/giant/massive/vast/iconic).
describing_adjective(foremost/premier/'best-known'/'well-known'/pioneering/celebrated/esteemed).
describing_adjective(dr/rev).
describing_adjective(official/eponymous/founding/able/loyal/dedicated/keen/avid/shy/modest).

%!  plain_adjective(?Adjective) is nondet.
%   An Adjective thing is such a thing: a deadly fire is a fire.
plain_adjective(Adjective) :- describing_adjective(Adjective).
plain_adjective(big/little/small/short/tall/high/low/long/wide/deep/heavy/light/thin/brief/slight).
plain_adjective(major/minor/main/key/chief/senior/top/leading/important/significant/substantial).
plain_adjective(serious/severe/mild/acute/chronic/fatal/deadly/lethal/dangerous/toxic/harmful).
plain_adjective(sudden/rapid/quick/fast/slow/swift/sharp/steep/steady/gradual/immediate/urgent).
plain_adjective(local/foreign/domestic/national/international/global/overseas/nearby/rural/urban).
plain_adjective(northern/southern/eastern/western/central/north/south/east/west/coastal/upper).
plain_adjective(northeastern/northwestern/southeastern/southwestern/lower/left/right/inner/outer).
plain_adjective((public)/private/independent/commercial/professional/amateur/civilian/military).
plain_adjective(political/social/economic/financial/legal/medical/technical/scientific/academic).
plain_adjective(religious/cultural/historical/natural/human/digital/electronic/electric/mobile).
plain_adjective(online/wireless/wooden/plastic/metal/steel/glass/golden/concrete/woollen/leather).
plain_adjective(male/female/adult/teenage/black/white/blond/pregnant/homeless/armed/masked/naked).
plain_adjective(conservative/liberal/radical/moderate/socialist/communist/democratic/republican).
plain_adjective(militant/separatist/extremist/nationalist/orthodox/secular/progressive/populist).
plain_adjective(recent/early/previous/earlier/subsequent/original/initial/annual/daily/weekly).
plain_adjective(monthly/quarterly/regular/routine/special/general/common/rare/unusual/unique).
plain_adjective(strange/odd/typical/ordinary/normal/standard/simple/complex/basic/advanced).
plain_adjective(traditional/classic/classical/contemporary/medieval/vintage/antique/fresh/raw).
plain_adjective(full/complete/whole/entire/comprehensive/detailed/thorough/extensive/lengthy).
plain_adjective(additional/further/extra/other/another/separate/different/similar/various/joint).
plain_adjective(formal/informal/secret/confidential/open/closed/free/cheap/costly/valuable).
plain_adjective(bad/poor/terrible/awful/tragic/devastating/catastrophic/disastrous/bloody/brutal).
plain_adjective(fierce/intense/bitter/tough/hard/difficult/easy/strict/harsh/gentle/calm/peaceful).
plain_adjective(illegal/unlawful/criminal/corrupt/innocent/honest/careful/careless/reckless).
plain_adjective(empty/crowded/packed/vacant/derelict/disused/dark/bright/dry/warm/cool/soft/smooth).
plain_adjective(healthy/sick/weak/frail/stable/safe/secure/reliable/faulty/defective/broken/rusty).
plain_adjective(nice/lovely/pleasant/delicious/tasty/sweet/comfortable/luxurious/luxury/smart).
plain_adjective(interesting/exciting/dramatic/spectacular/remarkable).
plain_adjective(surprising/unexpected/shocking).
plain_adjective(animated/romantic/comic/epic/live/solo/acoustic/autobiographical/psychological).
plain_adjective(multinational/nonprofit/'non-profit'/charitable/voluntary/federal/municipal/royal).
plain_adjective(sovereign/landlocked/mountainous/tropical/wild/native/indigenous/ethnic/organic).
plain_adjective(rival/fellow/close/dear/personal/own/favourite/favorite/famous/noted/renowned).
plain_adjective(unanimous/narrow/decisive/comfortable/clear/firm/solid/generous/hefty/sizeable).
plain_adjective(written/handwritten/oral/verbal/printed/visible/hidden/underground/offshore).
plain_adjective(unidentified/unnamed/unknown/anonymous/mysterious/suspicious/innovative/novel).
plain_adjective(portable/automatic/manual/mechanical/robotic/solar/atomic/chemical/biological).
plain_adjective(funny/boring/stupid/annoying/cruel/ferocious/wonderful/amazing/ridiculous/spoiled).
plain_adjective(thick/crispy/ripe/spicy/cooked/dyed/dirty/stray/fluffy/furry/decayed/lone/colored).
plain_adjective(shirtless/barefoot/hooded/bearded/tattooed/dusty/barren/sliced/fried/boiled).
plain_adjective(worth/unbeaten/oval/square/round/creased/torn/worn/idle/keen/eager/tired/weary).
plain_adjective(real/actual/true/genuine/permanent/overnight/late/elaborate/lavish/rigorous).

%!  sorting_field(?Field) is nondet.
%   A noun of this field, before another, only says what sort: an oil company, a car bomb.
sorting_field(artifact/substance/food/animal/plant/object/body/place/location/organization/group).
sorting_field(event/act/work/communication/phenomenon/state/cognition/time/process/possession).
sorting_field(attribute/feeling/person/tops).

%!  genre_noun(?Noun) is nondet.
%   What is a Noun film or series is also a Noun, and the word may go from among others.
genre_noun(comedy/drama/thriller/documentary/musical/western/romance/sitcom/action/crime/horror).
genre_noun(adventure/fantasy/mystery/war/television/studio/feature/rock/pop).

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

%!  handling_field(?Field) is nondet.
%   A verb of this field acts on some things, and not on a kind: who bought red boats bought boats.
handling_field(contact/creation/consumption/motion/possession/perception/body/competition).

%!  handling_verb(?Verb) is nondet.
%   The same for one verb.
handling_verb(be/have/contain/include/own/employ/hire/recruit/arrest/detain/rescue/kidnap/treat).
handling_verb(kill/injure/wound/destroy/damage/burn/repair/make/do/use/discover/identify/detect).
handling_verb(publish/release/issue/record/announce/report/show/teach/study/read/sing/write/sign).
handling_verb(visit/meet/interview/train/test/inspect/examine/launch/conduct/perform/commit/host).
handling_verb(cause/trigger/suffer/undergo/develop/install/open/order/book/operate/manufacture).
handling_verb(hold/remove/sell/export/import/supply/receive/display/exhibit/seize/recover).
handling_verb(keep/retain/store/wear/provide/submit/obtain/attach/enclose/delete/collect).
handling_verb(die/live/work/locate/base/occur/evacuate/admit/help/invite/attend/feature/join).

%!  individual_field(?Field) is nondet.
%   What several do with a verb of this field, each of them does.
individual_field(body/cognition/communication/consumption/emotion/motion/perception).

%!  individual_verb(?Verb) is nondet.
%   The same for one verb.
individual_verb(be/die/bear/live/work/serve/attend/resign).
individual_verb(retire/quit/graduate/join/sign/vote/visit).
individual_verb(star/appear/act/play/perform/compete/participate).
individual_verb(qualify/survive/stay/remain/belong).
individual_verb(receive/win/lose/suffer/ratify/support/oppose/produce/direct/found/write/create).
individual_verb(inherit/contract/develop/recover/apply/object/complain/abstain/escape/enrol).
individual_verb(locate/base/fail/pass/withdraw/protest/testify/study/teach/make/use/plead/bid).

%!  reciprocal_verb(?Verb) is nondet.
%   Two who did it, with nobody else named, did it to each other.
reciprocal_verb(marry/wed/divorce/meet/merge/collide/collaborate).

%!  same_for_all_word(?Word) is nondet.
%   With Word, a statement is about several together, and about none of them alone.
same_for_all_word(together/jointly/collectively/combined/respectively/between/majority/same).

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

%!  whole_adjective(?Adjective) is nondet.
%   Adjective crime is just crime, so the word may go even from a level.
whole_adjective(overall/total/aggregate).

%!  idle_phrase(?Preposition, ?Word) is nondet.
%   The phrase only stresses what is said, with no word but "a", "any" or "every" inside it.
idle_phrase(in, turn/all/total/fact/reality/truth).
idle_phrase(at, all/last/time/point/stage).
idle_phrase(on, occasion/purpose).
idle_phrase(of, course).
idle_phrase(without/beyond, doubt/question).

%!  distributive_word(?Word) is nondet.
%   With Word, what is said of several is said of each.
distributive_word(each/apiece/both).

%!  sorting_verb(?Verb) is nondet.
%   After it, "by" gives the key, and no doer.
sorting_verb(group/sort/rank/classify/order/arrange/filter/index/stratify/categorize/break_down).

%!  takes_no_person(?Verb) is nondet.
%   The lexicon links Verb in a sense that cannot have a person for its object.
takes_no_person(attempt/buy/purchase/build/construct/found/establish/write/publish/begin/start).

%!  side_prefix(?Prefix) is nondet.
%   With a hyphen it makes a describing_adjective/1: a pro-reform mayor is a mayor.
side_prefix(pro/anti).

%!  particle(?Word) is nondet.
%   It is part of its verb, and limits nothing else: who stepped down in Leeds stepped down.
particle(down/up/out/off/on/in/over/through/along/aside/apart/forward/ahead/around).

%!  inside_preposition(?Preposition) is nondet.
%   What is Preposition a place is in whatever holds that place.
inside_preposition(at/on/inside).

%!  by_its_nature(?Adjective, ?Noun) is nondet.
%   An Adjective Noun is a Noun, though the adjective undoes most others.
by_its_nature(fictional/fictitious, character/superhero/villain).
by_its_nature(theoretical, physicist/chemist/physics).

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

%!  partner_preposition(?Preposition) is nondet.
%   After a reciprocal_verb/1 it may name the partner.
partner_preposition(with/to/against/into/from/by).

%!  reciprocal_word(?Determiner, ?Word) is nondet.
%   With this determiner/2, Word stands for the other of a pair: "each other".
reciprocal_word(every, other).
reciprocal_word(a/number, another).

%!  sole_adjective(?Adjective) is nondet.
%   Beside the Adjective one there is no other.
sole_adjective(only/sole/lone/single/exclusive).

%!  final_adjective(?Adjective) is nondet.
%   After the Adjective time there is no other.
final_adjective(last/final).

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

%!  branding_verb(?Verb) is nondet.
%   Its participle only confirms or describes the noun: a convicted smuggler is a smuggler.
branding_verb(convict/confirm/prove/know/register/license/certify/qualify/train/prolong/sustain).
branding_verb(steal/scratch/revise/update/amend/restore/renovate/repair/rent/hire/donate/abandon).
branding_verb(fear/respect/admire/wound/injure/damage/lose/borrow/import/use/detail/heat/crowd).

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

%!  entire_adjective(?Adjective) is nondet.
%   Before a lifetime_noun/1 it leaves none of it out.
entire_adjective(whole/entire/long).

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

%!  held_for_good(?Noun) is nondet.
%   Who was the only Noun of something had no successor, as a sole director may have had.
held_for_good(survivor/witness/victim/casualty/author/founder/inventor/creator/winner/scorer).
held_for_good(child/son/daughter/heir/cause/passenger/bidder/candidate/applicant/signatory).

%!  known_by_its_noun(?Field) is nondet.
%   A claim about time may call a thing of this field by its noun alone, "the hearing", if the text
%   tells of no other.
known_by_its_noun(event/act/process/artifact/work/communication/organization/group/place/location).
known_by_its_noun(attribute/possession/food/plant).
known_by_its_noun(person/name/object/substance/body/state/cognition/phenomenon/time/animal).

%!  conceding_adverb(?Adverb) is nondet.
%   A phrase that opens with Adverb names the hardest case, and sets no condition.
conceding_adverb(even).

%!  likeness_noun(?Noun) is nondet.
%!  modelled_kind(?Kind) is nondet.
%   Before a kind of Kind, Noun says what the thing is: a toy car is a toy, as a toy shop is not.
likeness_noun(toy/replica).
modelled_kind(vehicle/car/train/weapon/gun).

%!  modelling_stuff(?Word) is nondet.
%   An animal or a modelled_kind/1 that is made of this is only a likeness: a chocolate pistol.
modelling_stuff(chocolate/marzipan/sugar/gingerbread/paper/cardboard/wax/plaster/rubber/plastic).
modelling_stuff(wooden/bronze/stone/marble/clay/foam/ice/snow/tin/china/porcelain/straw/knitted).

%!  portion_noun(?Noun, ?When) is nondet.
%   What is done to a Noun of some stuff is done to that stuff: `always`, or if it is `consumed`.
portion_noun(piece/slice/chunk/lump/loaf/strip/sheet/block, always).
portion_noun(bowl/cup/glass/mug/plate/bottle/can/spoonful, consumed).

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

%!  whole_noun(?Noun) is nondet.
%   The Noun of a thing is that thing.
whole_noun(whole/entirety).

%!  sequel_preposition(?Preposition) is nondet.
%   After a present state, it names the one event that led to it.
sequel_preposition(following).
