:- module(tacte_occasions,
          [ happens_once/2,
            repeats/1,
            seldom_repeats/1,
            one_off/1,
            milestone_noun/1,
            milestone_state/1,
            changes_hands/1,
            once_a_country/1,
            once_each/2,
            once_a_thing/1,
            kind_verb/1,
            needs_particulars/1,
            repeats_for/2,
            one_off_for/2,
            keeps_hours/1,
            roving_post/1,
            recurring_noun/1,
            retaken_noun/1,
            interlude_word/1,
            distinguishing_word/1,
            once_a_place/1,
            milestone/1,
            repetition_word/1,
            one_way/1,
            one_holder/2,
            sole_office/1,
            one_place/1,
            compact_place/1,
            lasting_result/1,
            stative/1,
            habitual/1,
            life_state/2,
            landmark_noun/1,
            outside_preposition/1,
            retry_noun/1
          ]).

/** <module> Which events happen once, and which roles have one holder */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  happens_once(?Verb, ?Role) is nondet.
%   It befalls what is in Role once at most.
happens_once(bear/kill/assassinate/murder/execute/found/establish/invent/sink, object).
happens_once(die/sink/drown/originate/perish/pass_away, subject).

%!  repeats(?Verb) is nondet.
%   The same participants commonly do it again, so two reports of it may be of two occasions.
repeats(win/lose/beat/defeat/play/score/compete/race/run/fight/host/qualify/visit/meet/tour/attend).
repeats(stay/go/come/travel/return/move/appear/perform/sing/act/star/speak/talk/say/tell/ask/call).
repeats(warn/report/criticize/operate/hire/fire/pay/earn/spend/invest/donate/give/receive/award).
repeats(nominate/export/import/rise/fall/grow/increase/decrease/raise/cut/elect/reelect/attack).
repeats(bomb/raid/erupt/flood/freeze/leak/rain/snow/protest/train/rehearse/see/watch/read/eat/use).
repeats(make/do/take/get/send/show/exhibit/sue/arrest/climb/cross/inspect/repair/renovate/shoot).
repeats(film/record/air/broadcast/help).
repeats(change/alter/modify/update/upgrade/expand/extend/enlarge/amend/paint/clean/test/check).
repeats(relegate/promote/suspend/injure/wound/hospitalize/treat/imprison/jail/detain/fine/question).
repeats(burst/overflow/dry_up/break_down/fail/catch_fire/strike/shake/blow/storm/riot/rebel/revolt).
repeats(gather/convene/assemble/vote/debate/discuss/negotiate/celebrate/honor/honour/praise/thank).
repeats(fly/sail/drive/walk/swim/ride/enter/leave_for/orbit/dock/land_at/call_at/stop_at/sleep).
repeats(lecture/preach/present/stage/screen/display/feature/interview/phone/contact/invite/accuse).
repeats(borrow/lend/loan/order/ship/supply/deliver/charge/survey/audit/search/rob/burgle/hack).
repeats(top/address/manage/chair/head/edit/coach/sponsor/represent/contest/defend/retain/challenge).
repeats(delay/postpone/cancel/evacuate/observe/spot/sight/measure/damage/block/disrupt/captain).
repeats(stock/select/pick/dredge/resurface/service/overhaul/prune/harvest/spray/examine/review).
repeats(summon/consult/photograph/cite/quote/mention/shortlist/cap/book/caution/reprimand/censure).
repeats(snow_in/cut_off/knock_out/send_off/call_up/lock_down).
repeats(widen/deepen/lengthen/strengthen/reinforce/restore/refit/modernize/modernise/improve).
repeats(violate/breach/diagnose/shell/besiege/vandalize/vandalise).
repeats(Verb) :-
    atom(Verb),
    atom_concat(re, Plain, Verb),
    once(( atom_concat(-, Base, Plain) ; Base = Plain )),
    redone(Base).

redone(open/build/furbish/store/model/name/design/organize/organise/structure/elect/appoint/marry).
redone(issue/print/publish/vise/new/unite/locate/launch/start/sume/capture/take/gain/join/form).
redone(call).

%!  seldom_repeats(?Verb) is nondet.
%   It repeats/1, but is taken to happen once in six months, or in a hypothesis about an order.
seldom_repeats(elect/reelect/nominate/award/promote/relegate/hire/fire/move/arrest/jail/imprison).
seldom_repeats(sue/reopen/rebuild/rename/remarry/renovate/recapture/reunite/rejoin).
seldom_repeats(recall/resume/evacuate/relocate).

%!  one_off(?Verb) is nondet.
%   The same participants seldom do it twice, even years apart. So it is with a milestone/1.
one_off(build/construct/erect/create/form/design/develop/write/compose/paint/carve/cast/forge).
one_off(direct/produce/devise/coin/patent/discover/find/identify/isolate/excavate/unearth/decipher).
one_off(open/inaugurate/dedicate/consecrate/unveil/launch/release/publish/premiere/introduce/issue).
one_off(begin/start/commence/break_out/set_up/incorporate/charter/commission/install/lay/plant/add).
one_off(end/finish/complete/conclude/cease/stop/expire/close/close_down/shut/shut_down/fold).
one_off(disband/dissolve/abolish/repeal/discontinue/decommission/scrap/abandon/split/break_up).
one_off(auction/clear/touch_down/mutiny/obtain).
one_off(separate/draft/lift_off/take_off/pull_out/come_down/wind_up/unify/call_off).
one_off(collapse/burn/burn_down/explode/burst/crash/capsize/derail/wreck/destroy/demolish/raze).
one_off(tear_down/pull_down/dismantle/buy/purchase/acquire/sell/take_over/merge/inherit/bequeath).
one_off(steal/annex/cede/conquer/capture/seize/liberate/invade/nationalize/privatize/spin_off).
one_off(sign/ratify/adopt/enact/pass/approve/reject/veto/declare/proclaim/announce/ban/legalize).
one_off(marry/wed/divorce/join/become/succeed/replace/settle/convert/name/rename/canonize/induct).
one_off(occur/happen/take_place/hold/land/reach/set_out/rescue/recover/acquit/pardon/exile/expel).
one_off(lift/impose/revoke/remove/withdraw/transfer/renounce/resolve/solve/prove/achieve).
one_off(come_out/free/loot/topple/oust/secede/default/liquidate/prohibit/outlaw/pave/drain/dig).
one_off(submit/file/propose/register/trademark/sculpt/engrave/fit/equip/furnish/endow).
one_off(run_out/fall_down/fall_apart/cave_in/blow_up/go_off/go_under/die_out/dry_out/sell_off).
one_off(hand_over/give_up/give_away/turn_down/phase_out/roll_out/shut_off/switch_on/knock_down).
one_off(buy_out/pay_off/repay/overturn/uphold/quash/annul/terminate/retract/disclose/reveal/expose).
one_off(unite/reunify/partition/colonize/colonise/nationalise/privatise/legalise/legislate/codify).
one_off(delist/float/lapse/mature/hatch/fell/uproot/salvage/scuttle/torpedo/exhume).
one_off(forfeit/relinquish/confiscate/misplace/decode/crack/sequence/synthesize/clone/map/chart).
one_off(bite/stab/poison/hang/behead/hijack/ambush/betray/list/designate/electrify/automate/grant).

%!  once_a_thing(?Verb) is nondet.
%   It repeats/1, but is seldom done twice to one thing that was made: "delivered the ship".
once_a_thing(deliver/return/donate/give/send/receive/order/make/record/film/shoot/cancel/ship).
once_a_thing(manufacture/assemble/cast/print/paint).
once_a_thing(post/upload/answer/sign_off).

%!  kind_verb(?Verb) is nondet.
%   Its object, with no article, is a whole kind, and so one known thing: "abolished slavery".
kind_verb(abolish/ban/outlaw/prohibit/legalize/legalise/invent/eradicate/nationalize/nationalise).

%!  milestone_noun(?Noun) is nondet.
%   One comes to it once, whatever the verb: "gained independence", "filed for bankruptcy".
milestone_noun(independence/statehood/citizenship/knighthood/doctorate/phd/diploma/debut/charter).
milestone_noun(bankruptcy/liquidation/existence/force/effect/throne/premiere).

%!  milestone_state(?Adjective) is nondet.
%   One goes, turns or becomes so once: "went public", "turned professional".
milestone_state((public)/bankrupt/insolvent/extinct/aground/missing/independent/operational).
milestone_state(professional/live/online).

%!  recurring_noun(?Noun) is nondet.
%   There is another in another year, under the same name.
recurring_noun(final/semifinal/playoff/championship/champion/title/cup/league/tournament/marathon).
recurring_noun(prize/award/medal/trophy/fair/quarterfinal/podium).
recurring_noun(race/regatta/festival/olympics/season/harvest/budget/census).

%!  retaken_noun(?Noun) is nondet.
%   Who has passed it may have failed it before.
retaken_noun(test/exam/examination/inspection/audit/assessment/check/course/medical).

%!  changes_hands(?Verb) is nondet.
%   One party after another may do it to the same thing.
changes_hands(buy/purchase/acquire/sell/take_over/inherit/capture/seize/conquer/invade/annex/join).

%!  once_a_country(?Verb) is nondet.
%   Each country does it to the same thing in its own time.
once_a_country(sign/ratify/adopt/approve/recognize/recognise/ban/abolish/legalize/introduce).

%!  once_each(?Verb, ?Preposition) is nondet.
%   It may happen anew for each thing that follows Preposition: "translated into French".
once_each(translate/adapt/dub, into).
once_each(adapt, for).
once_each(close/open/cede/extend, to).
once_each(crown/proclaim/register, in).
once_each(convict/acquit, of).

%!  needs_particulars(?Verb) is nondet.
%   With one participant alone, as in "the house was sold", it singles out no event over the years.
needs_particulars(sell/buy/purchase/auction/inherit/lease/transfer/convict/sentence/acquit/leave).

%!  repeats_for(?Verb, ?Noun) is nondet.
%   It befalls a Noun time and again, though it befalls other things once.
repeats_for(collapse/resign, government/cabinet/coalition).
repeats_for(crash/collapse, server/computer/website/network/system/app/market/currency).
repeats_for(close/open/shut/seal, border/frontier/airspace/pass/road/motorway/highway/street).
repeats_for(dissolve/open, parliament/assembly/legislature/congress).
repeats_for(reach, summit/peak/top).
repeats_for(record, song/track).
repeats_for(use, force).
repeats_for(go_off, alarm/siren).
repeats_for(destroy/burn/sack/loot, city/town).
repeats_for(begin/start/end/finish, year/term/semester).

%!  one_off_for(?Verb, ?Noun) is nondet.
%   With Noun for its subject or object, Verb tells of something that seldom happens twice.
one_off_for(fall, city/town/capital/fort/fortress/castle/garrison/wall/empire/regime/dynasty).
one_off_for(fall, tower/spire/statue/roof/tree).
one_off_for(fail, bank/firm/company/dam/coup/plot).
one_off_for(begin/start/commence/cease/stop/end/enter, operation/production/service/publication).
one_off_for(begin/start/commence/cease/stop/end, trading/construction/work/filming/broadcasting).
one_off_for(take/assume/leave/seize, office/power/command/control).
one_off_for(pay/settle, invoice/bill/fine/debt/ransom/deposit/dividend).
one_off_for(deliver/hand_down, report/verdict/ruling/judgment).
one_off_for(ship/dispatch, order).
one_off_for(lodge, appeal/claim/complaint).
one_off_for(catch, fire).
one_off_for(give, way).
one_off_for(enter, orbit).
one_off_for(meet, husband/wife).
one_off_for(earn/receive/get/take, degree).
one_off_for(drop, album/single).
one_off_for(defend, thesis/dissertation).
one_off_for(celebrate/mark, centenary/bicentenary/centennial/jubilee).
one_off_for(take, delivery/possession).
one_off_for(lose, husband/wife/father/mother/life/sight).
one_off_for(set, sail).
one_off_for(break, ground).
one_off_for(commit, suicide).

%!  keeps_hours(?Noun) is nondet.
%   It opens and closes every day, so a bare weekday or clock time singles out no event.
keeps_hours(shop/store/bakery/supermarket/market/pharmacy/cafe/restaurant/bar/pub/canteen/kiosk).
keeps_hours(library/office/pool/gym/park/gate/door/exchange).

%!  roving_post(?Noun) is nondet.
%   One person commonly holds it in one place after another.
roving_post(manager/coach/captain/minister/ambassador/consul/adviser/advisor/editor/conductor).

%!  interlude_word(?Word) is nondet.
%   In or after a clause, it shows that what the clause tells did not last, or had not before.
interlude_word(temporarily/briefly/repair/renovation/refurbishment/maintenance/weather/fog/snow).
interlude_word(lunch/holiday/stocktaking/cleaning/principle/provisionally/good/permanently).
interlude_word(return/rejoin/reopen/resume/rebuild/remarry/reform/revive/reinstate/recover).

%!  distinguishing_word(?Word) is nondet.
%   It sets one thing apart from another that goes by the same noun, as ordinals do.
distinguishing_word(new/old/original/former/current/present/previous/last/other/late/early/young).
distinguishing_word(elder/eldest/north/south/east/west/upper/lower).

%!  once_a_place(?Verb) is nondet.
%   It is done to one thing anew in each country.
once_a_place(release/publish/launch/premiere/introduce/ban/legalize/legalise/abolish/patent).
once_a_place(approve).

%!  milestone(?Verb) is nondet.
%   A person is taken to do it once. Anything else with no other participant may happen again.
milestone(retire/resign/step_down/quit/abdicate/graduate/emigrate/immigrate/defect/debut/enlist).
milestone(surrender/disappear/vanish/escape/crown/knight/ordain/baptize/bury/convict/sentence).
milestone(baptise/christen/enrol/enroll/elope/flee/desert/capitulate/confess/naturalise/naturalize).
milestone(discharge/ground).
milestone(dismiss/sack/appoint/swear_in/inaugurate/depose/overthrow/kidnap/arrive/leave/depart).

%!  stative(?Verb) is nondet.
%   It names a state, which may hold at many times and in many places.
stative(be/have/live/reside/work/serve/study/teach/own/lead/know/like/love/remain/belong/exist).
stative(contain/include/employ/rule/grow_up/locate/base/support).

%!  habitual(?Verb) is nondet.
%   In the simple present it tells what someone does these days, and not of one event.
habitual(play/coach/manage/run/operate/head/chair/direct/edit/host/present/represent/command).
habitual(produce/make/manufacture/sell/export/import/supply/provide/offer/use/hold/keep/control).
habitual(fund/sponsor/drive/fly/smoke/drink/eat/wear/sing/perform/train/attend/govern/occupy).
habitual(owe/lack/rent/lease/depend/weigh/suit/resemble).
habitual(believe/think/want/need/oppose/cost/earn/pay/charge/rank/date/marry/stand/lie/house).

%!  repetition_word(?Word) is nondet.
%   It tells that there is more than one such occasion.
repetition_word(again/annual/annually/yearly/monthly/weekly/daily/twice/another/often/regularly).
repetition_word(time/repeatedly/biennial/also/anew).

%!  one_way(?Verb) is nondet.
%   If A did it to B, B did not do it to A.
one_way(acquire/buy/purchase/take_over/own/found/succeed/precede/replace/annex/absorb/murder).
one_way(buy_out/assassinate/kill/adopt/father).

%!  one_holder(?Verb, ?Role) is nondet.
%   A text that names who is in Role is taken to name them all.
one_holder(record, subject).
one_holder(direct/write/found/invent/compose/paint/create/design/discover/assassinate, subject).
one_holder(murder/score, subject).

%!  sole_office(?Noun) is nondet.
%   A thing has one such at a time.
sole_office(capital/president/mayor/ceo/chairman/governor/king/queen/mother/father/birthplace).
sole_office(currency/treasurer/winner/captain).

%!  one_place(?Verb) is nondet.
%   In the present tense, it is taken to hold of one place only.
one_place(live/reside/base/headquarter).

%!  compact_place(?Noun) is nondet.
%   Unlike a river or a desert, it is taken to lie in one town, state or country.
compact_place(city/town/village/suburb/borough/county/district/province/state/country/capital).
compact_place(building/tower/museum/stadium/airport/hotel/church/cathedral/castle/palace/temple).
compact_place(theatre/theater/hospital/school/statue/monument/station/prison/resort/zoo).
compact_place(port/harbour/mine/warehouse/plant/refinery/centre/center/clinic/monastery/volcano).
compact_place(university/college/library/factory/mall/gallery/arena).

%!  lasting_result(?Verb) is nondet.
%   Who once did it stays its doer: a founder is one for ever, and a leader only while leading.
lasting_result(found/direct/write/invent/compose/paint/create/design/discover/win/kill/murder).
lasting_result(assassinate/produce/build/receive/develop/survive/establish/sculpt).

%!  life_state(?Adjective, ?Verb) is nondet.
%   Who is Adjective has not done Verb.
life_state(alive/living, die).

%!  landmark_noun(?Noun) is nondet.
%   What has a name that ends in Noun is where the place after it is.
landmark_noun(park/garden/square/street/avenue/bridge/lake/bay).
landmark_noun(beach/valley/island/hall/center/centre).

%!  outside_preposition(?Preposition) is nondet.
%   What happens Preposition a place does not happen in it.
outside_preposition(outside/outside_of).

%!  retry_noun(?Noun) is nondet.
%   What came out one way on a Noun may have come out the other way before.
retry_noun(attempt/try/appeal/retrial/replay/rematch/resit/recount/review/rerun).
