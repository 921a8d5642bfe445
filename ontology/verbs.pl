:- module(tacte_verb_facts, [verb_entails/2, idiom/2]).

/** <module> Verbs that follow from others, with the same roles */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/knowledge/shorthand').
:- use_module('../prolog/tacte/knowledge/wordnet').

:- editable verb_entails/2, idiom/2.

%!  verb_entails(?Verb, ?Other) is nondet.
%   Whoever does Verb to something does Other to it. A phrasal verb is written `take_over`.

% Founding and making
mutual(verb_entails, found/establish/set_up).
verb_entails(cofound/'co-found', found/establish/set_up).
verb_entails(found/cofound/'co-found'/set_up, create/start/form).
verb_entails(establish, create/form).
verb_entails(form, create/found/establish).
verb_entails(invent/devise, create/develop).
mutual(verb_entails, build/construct).
verb_entails(erect/put_up, build/construct).
verb_entails(rebuild, reconstruct).
verb_entails(reconstruct, rebuild).
verb_entails(manufacture, produce/make).
verb_entails(produce/build/create, make).
mutual(verb_entails, write/author/pen).
verb_entails(cowrite/'co-write'/coauthor/'co-author'/compose, write).
verb_entails('co-direct'/helm, direct).
verb_entails('co-produce', produce).
verb_entails('co-create', create).
verb_entails('co-host', host).
verb_entails(costar/'co-star', star).
mutual(verb_entails, portray/depict).
verb_entails(portray, play).
verb_entails(publish/issue/put_out/bring_out, release).
verb_entails(publish, issue).
verb_entails(unveil, present/introduce/reveal).
mutual(verb_entails, air/broadcast).
verb_entails(televise, air/broadcast/show).
mutual(verb_entails, premiere/debut).

% Trade and work
mutual(verb_entails, buy/purchase).
verb_entails(buy/purchase/take_over/buy_out/buy_up/snap_up, acquire).
verb_entails(buy_out/buy_up/snap_up/acquire, buy/purchase).
verb_entails(acquire/buy_out, take_over).
verb_entails(sell_off/auction/auction_off, sell).
mutual(verb_entails, own/possess).
verb_entails(own/possess/boast/contain/include/feature, have).
mutual(verb_entails, fund/finance/bankroll).
mutual(verb_entails, hire/recruit).
verb_entails(hire, employ).
mutual(verb_entails, sack/fire).
verb_entails(sack/fire/lay_off, dismiss).
mutual(verb_entails, resign/step_down/stand_down).
verb_entails(resign/step_down, quit).
verb_entails(quit/depart/flee/exit/desert, leave).
verb_entails(head/chair/captain/spearhead/command, lead).
verb_entails(lead/chair, head).
verb_entails(head/manage/operate, run).
mutual(verb_entails, rule/govern).
mutual(verb_entails, oversee/supervise).
verb_entails(reelect/'re-elect', elect).
verb_entails(appoint, name).
verb_entails(elect/pick/select, choose).
verb_entails(choose/pick, select).
verb_entails(succeed/supersede/supplant, replace).
mutual(verb_entails, oust/depose/overthrow/topple).
mutual(verb_entails, provide/supply).
verb_entails(donate/grant/award/hand/hand_over/provide, give).

% Places
verb_entails(headquarter, base/locate/situate).
verb_entails(base, locate/situate).
mutual(verb_entails, locate/situate).
mutual(verb_entails, live/reside/dwell).
verb_entails(relocate/emigrate/immigrate/migrate, move).
verb_entails(travel/fly/journey/sail, go).
verb_entails(fly/journey/sail, travel).
mutual(verb_entails, return/come_back/go_back).
verb_entails(tour, visit).
mutual(verb_entails, border/adjoin).
mutual(verb_entails, withdraw/pull_out).

% Harm
verb_entails(assassinate/murder/slay/massacre/slaughter/gun_down/behead/lynch, kill).
verb_entails(assassinate/slay, murder).
verb_entails(gun_down, shoot).
mutual(verb_entails, die/pass_away/perish/decease).
verb_entails(drown/commit_suicide, die).
mutual(verb_entails, injure/wound/hurt).
verb_entails(maim, injure/wound).
verb_entails(bomb/invade/raid/storm/ambush/assault/shell/bombard, attack).
verb_entails(demolish/raze/wreck/wipe_out/blow_up/burn_down/tear_down/flatten, destroy).
verb_entails(destroy/devastate/ravage, damage).
mutual(verb_entails, demolish/raze/tear_down/pull_down).
mutual(verb_entails, hit/strike).
verb_entails(batter/lash/devastate/ravage/rock/jolt, hit/strike).
mutual(verb_entails, explode/blow_up/detonate).
verb_entails(go_off, explode).
mutual(verb_entails, kidnap/abduct).
mutual(verb_entails, defeat/beat).
verb_entails(vanquish/rout/trounce/thrash/knock_out, defeat/beat).
verb_entails(conquer/seize/recapture, capture).
verb_entails(confiscate, seize).

% Law
verb_entails(arrest/apprehend, detain/capture/catch).
verb_entails(apprehend, arrest).
verb_entails(capture, catch).
mutual(verb_entails, jail/imprison/incarcerate).
verb_entails(indict, charge/accuse).
mutual(verb_entails, free/set_free).
verb_entails(free/set_free, release).
mutual(verb_entails, ban/prohibit/forbid).
verb_entails(outlaw/bar, ban/prohibit).
mutual(verb_entails, allow/permit).
verb_entails(authorize/authorise/legalize/legalise, allow/permit).
verb_entails(ratify/okay/ok, approve).
verb_entails(enact, pass/adopt).
verb_entails(repeal, abolish).
mutual(verb_entails, violate/breach/infringe).
mutual(verb_entails, investigate/probe/look_into).
verb_entails(deport, expel).

% Saying and deciding
verb_entails(announce/declare/state/remark/insist/assert/confirm/acknowledge/admit/report, say).
verb_entails(proclaim, declare/announce).
mutual(verb_entails, reveal/disclose).
mutual(verb_entails, admit/acknowledge/concede).
verb_entails(confess, admit).
mutual(verb_entails, reject/turn_down).
mutual(verb_entails, condemn/denounce).
verb_entails(condemn/denounce/slam/lambast, criticize/criticise).
verb_entails(laud/hail/acclaim/commend/applaud, praise).
mutual(verb_entails, support/back).
verb_entails(endorse, support/back).
mutual(verb_entails, promise/pledge/vow).
mutual(verb_entails, predict/forecast).
mutual(verb_entails, believe/think).
mutual(verb_entails, consider/regard/deem).
mutual(verb_entails, plan/intend).
verb_entails(dub/nickname/title/entitle/christen/rename/term, call/name).
verb_entails(entitle, title).
verb_entails(title, entitle).
verb_entails(discover/unearth/uncover/detect, find).
verb_entails(unearth/uncover/find_out, discover).
mutual(verb_entails, show/demonstrate).
verb_entails(exhibit/display/prove, show).

% Beginning, ending and change
mutual(verb_entails, begin/start/commence/kick_off).
verb_entails(break_out/initiate/launch, begin/start).
mutual(verb_entails, end/finish).
verb_entails(conclude/terminate, end).
mutual(verb_entails, stop/halt/cease).
mutual(verb_entails, close/shut/shut_down/close_down).
verb_entails(inaugurate/reopen, open).
mutual(verb_entails, cancel/call_off).
mutual(verb_entails, postpone/put_off/delay).
mutual(verb_entails, disband/break_up/split_up).
mutual(verb_entails, happen/occur/take_place).
mutual(verb_entails, conduct/carry_out).
verb_entails(conduct/carry_out, perform).
verb_entails(host/stage/convene, hold).
verb_entails(trigger/spark/provoke/induce/bring_about/set_off, cause).
mutual(verb_entails, rise/go_up).
verb_entails(rise/grow/soar/surge/climb/jump/double/triple/go_up/raise/boost, increase).
verb_entails(soar/surge/skyrocket, rise/go_up).
mutual(verb_entails, fall/drop/go_down).
verb_entails(plunge/plummet/tumble/slump/decline/decrease, fall/drop/go_down).
verb_entails(plunge/plummet/slump/shrink, decline/decrease).
mutual(verb_entails, reduce/lower/decrease).
verb_entails(slash/cut/halve, reduce/lower).
verb_entails(slash/halve, cut).
verb_entails(renovate/refurbish, restore).
mutual(verb_entails, repair/fix/mend).
verb_entails(amend/revise/modify/alter/transform, change).

% Getting, taking part, and the rest
verb_entails(receive/obtain/earn/gain/win/secure/garner/acquire, get).
verb_entails(garner/earn/obtain, receive).
verb_entails(garner, earn/gain).
verb_entails(clinch, win).
mutual(verb_entails, participate/take_part).
verb_entails(compete, participate/take_part).
mutual(verb_entails, marry/wed).
verb_entails(remarry, marry).
verb_entails(rejoin, join).
mutual(verb_entails, rescue/save).
verb_entails(bring_up/rear, raise).
verb_entails(contain/comprise, include).
verb_entails(utilize/utilise, use).
verb_entails(cure, treat).
verb_entails(witness/watch, see).
verb_entails(sing, perform).
verb_entails(love/adore/enjoy, like).

verb_entails(Verb, Other) :- wordnet_verb_link(Verb, Other).

%!  idiom(?Verb, ?Object) is nondet.
%   Together they are one verb, written Verb_Object: "took place" is `take_place`.
idiom(take, place/part/office/power/effect/control).
idiom(commit, suicide).
idiom(give, birth/rise).
idiom(lose, life).
idiom(make, debut).
idiom(pay, visit/tribute).
idiom(play, host).
idiom(catch, fire).
idiom(set, fire/sail).
idiom(open, fire).
