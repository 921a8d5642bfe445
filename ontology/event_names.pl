:- module(tacte_event_names,
          [ event_name/3, event_kind/3, event_party/2, not_of_people/1, act_carrier/2, deed_verb/1,
            understood_word/2, holds_particle/2, using_verb/1, directive_noun/1, unbroken_phrase/2,
            getting_verb/1, granted_noun/1
          ]).

/** <module> The verbs by which a claim about time may name an event again

They serve only to tell which event is meant, and a proof that uses them lists an assumption. A verb
may be written with its particle, object or phrase: `step_down`, `take_office`, `come_into_force`.
*/

:- reexport(event_nouns).
:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable event_name/3, event_kind/3, event_party/2, not_of_people/1, act_carrier/2, deed_verb/1,
            understood_word/2, holds_particle/2, using_verb/1, directive_noun/1, unbroken_phrase/2,
            getting_verb/1, granted_noun/1.

%!  event_name(?Class, ?Verb, ?Role) is nondet.
%   Verb may name any event of Class, which befalls what has this Role.
event_name(arrival, arrive/reach/get_in/come_in/turn_up/show_up/get_there/get_to, subject).
event_name(delivery/receipt, arrive/come/come_in/reach/turn_up, subject).
event_name(delivery, deliver, object).
event_name(receipt, receive/get, object).
event_name(departure, leave/depart/set_off/set_out/go_away, subject).
event_name(homecoming, return/come_back/go_back/get_back, subject).
event_name(discharge, discharge/send_home, object).
event_name(discharge, go_home/leave_hospital/return_home, subject).
event_name(admission, admit/hospitalize/hospitalise/take_in, object).
event_name(liftoff, lift_off/blast_off/take_off/launch, subject).
event_name(liftoff, launch, object).
event_name(landing, land/touch_down, subject).
event_name(docking, dock/berth/moor/tie_up/put_in, subject).
event_name(sailing, sail/set_sail/put_to_sea/weigh_anchor, subject).
event_name(sinking, sink/go_down/founder/go_under, subject).
event_name(start, begin/start/commence/open/kick_off/get_underway/get_under_way, subject).
event_name(start, begin/start/commence/launch/initiate, object).
event_name(outbreak, break_out/erupt/flare_up/begin/start, subject).
event_name(onset, appear/emerge/develop/begin/start/come_on/set_in/surface/arise, subject).
event_name(end, end/finish/conclude/close/wrap_up/come_to_end/draw_to_close, subject).
event_name(end, end/finish/conclude/wrap_up, object).
event_name(completion, complete/finish/finalize/finalise/conclude, object).
event_name(stopping, stop/halt/cease/discontinue, object).
event_name(resumption, resume/restart/recommence/reopen, subject/object).
event_name(easing, subside/abate/ease/clear/clear_up/resolve/settle/go_away/die_down, subject).
event_name(expiry, expire/lapse/run_out, subject).
event_name(force, take_effect/come_into_force/come_into_effect/enter_into_force, subject).
event_name(force, go_into_effect/become_effective, subject).
event_name(opening, open/open_door, subject).
event_name(opening, open, object).
event_name(closure, close/shut/close_down/shut_down/close_door/shut_door, subject).
event_name(closure, close/shut/close_down/shut_down, object).
event_name(failure, collapse/fail/fold/go_under/go_bust/go_bankrupt, subject).
event_name(dissolution, dissolve/wind_up/liquidate/disband, subject/object).
event_name(rescue, rescue/save, object).
event_name(plunder, plunder/loot/pillage/sack, object).
event_name(extinction, extinguish/put_out, object).
event_name(outage, go_down/crash/fail/go_offline/stop_working/break_down, subject).
event_name(recovery, come_back/come_up/come_online/recover, subject).
event_name(recovery, restore/bring_back, object).
event_name(repair, repair/fix/mend/resolve/patch/rectify/remedy/correct, object).
event_name(reboot, restart/reboot, subject/object).
event_name(clearing, flush/clear/purge/wipe/empty, object).
event_name(rollout, deploy/roll_out/release/push/ship, object).
event_name(rollout, go_live/go_out, subject).
event_name(rollback, roll_back/revert/undo/reverse, object).
event_name(publication, publish/release/issue/bring_out/put_out/launch/make_public, object).
event_name(publication, come_out/appear/go_on_sale, subject).
event_name(premiere, premiere/debut/open, subject).
event_name(announcement, announce/make_public/reveal/disclose/unveil/proclaim/declare, object).
event_name(founding, found/establish/set_up/start/create/form/launch, object).
event_name(building, build/construct/erect/put_up, object).
event_name(building, go_up, subject).
event_name(demolition, demolish/pull_down/tear_down/knock_down/raze/level, object).
event_name(collapse, collapse/fall_down/fall_in/cave_in/come_down/give_way, subject).
event_name(burning, burn_down/burn_to_ground, subject).
event_name(burning, burn_down, object).
event_name(ignition, catch_fire/ignite/go_up_in_flame, subject).
event_name(explosion, explode/go_off/blow_up/detonate, subject).
event_name(ringing, sound/go_off/ring, subject).
event_name(ringing, sound/trigger/set_off/activate, object).
event_name(renovation, renovate/refurbish/restore/refit/do_up, object).
event_name(fitting, install/fit/put_in, object).
event_name(removal, remove/take_out/extract/take_away/take_off, object).
event_name(withdrawal, withdraw/pull/recall/take_down/retract, object).
event_name(cancellation, cancel/call_off/scrap/axe, object).
event_name(dropping, drop/abandon, object).
event_name(repeal, repeal/abolish/revoke/rescind/lift/scrap, object).
event_name(approval, approve/authorize/authorise/clear/sign_off, object).
event_name(enactment, pass/adopt/approve, object).
event_name(rejection, reject/turn_down/refuse/dismiss/throw_out/deny, object).
event_name(signing, sign/execute/ink/conclude, object).
event_name(signing, enter, prep(into)).
event_name(sale, dispose/divest/offload, object).
event_name(purchase, buy/purchase/acquire/take_over, object).
event_name(payment, pay/settle/remit/pay_off/clear/pay_out, object).
event_name(repayment, repay/refund/reimburse/pay_back, object).
event_name(giving_back, return/give_back/send_back/hand_back/bring_back/take_back, object).
event_name(submission, submit/file/lodge/hand_in/turn_in/send_in/put_in/return, object).
event_name(sending, send/dispatch/despatch/send_out, object).
event_name(sending, go_out, subject).
event_name(reply, reply/respond/answer/get_back/write_back, subject).
event_name(notification, notify/inform/alert/tell, object).
event_name(call, call/phone/telephone/ring, object).
event_name(complaint, complain/object/protest, subject).
event_name(verdict, deliver_verdict/return_verdict/give_verdict/announce_verdict, subject).
event_name(discovery, discover/find/detect/spot/notice/uncover, object).
event_name(discovery, come_to_light, subject).
event_name(diagnosis, diagnose/identify/detect, object).
event_name(inspection, inspect/check/examine, object).
event_name(meeting, see, object).
event_name(visit, visit/call_at/call_on/stop_at, object).
event_name(dose, give/administer, object).
event_name(hiring, hire/recruit/take_on/appoint/engage, object).
event_name(joining, join/enter/become_member, subject).
event_name(appointment, appoint/name/make, object).
event_name(becoming, become, subject).
event_name(taking_office, take_office/take_over/take_charge/assume_office, subject).
event_name(accession, come_to_throne/ascend_throne/take_throne/accede/succeed_to_throne, subject).
event_name(resignation, resign/quit/step_down/stand_down, subject).
event_name(leaving_office, leave_office/step_down/stand_down, subject).
event_name(exit, leave/depart/exit, subject).
event_name(dismissal, dismiss/sack/fire/let_go, object).
event_name(overthrow, overthrow/depose/oust/topple, object).
event_name(surrender, surrender/capitulate/give_in/yield, subject).
event_name(capture, capture/take/seize/conquer, object).
event_name(capture, fall, subject).
event_name(arrest, arrest/apprehend/take_into_custody, object).
event_name(jailing, jail/imprison/incarcerate/lock_up/send_to_prison, object).
event_name(jailing, go_to_prison/go_to_jail, subject).
event_name(freeing, release/free/set_free/let_out/liberate, object).
event_name(evacuation, clear/empty, object).
event_name(move, move/relocate, subject).
event_name(wedding, marry/wed/get_married/tie_knot, subject).
event_name(wedding, marry/wed, object).
event_name(death, die/pass_away/perish/lose_life, subject).
event_name(debut, debut/make_debut, subject).
event_name(goal, score/net, subject).
event_name(finish, finish/cross_line, subject).
event_name(strike, walk_out/strike/go_on_strike/down_tool, subject).
event_name(flotation, list/float/go_public, subject).
event_name(flotation, list/float, object).
event_name(heading, head/lead/run, object).
event_name(presence, spend, subject).
event_name(sleep, fall_asleep/go_to_sleep/drop_off/doze_off, subject).
event_name(waking, wake/wake_up/awake/awaken, subject).
event_name(homecoming, move_back, subject).
event_name(death, pass_on/breathe_last, subject).
event_name(opening, start_trading/begin_trading/open_for_business/go_into_service, subject).
event_name(resumption, start_again/get_going, subject).
event_name(publication, go_to_press/hit_shelf, subject).
event_name(accession, become_king/become_queen, subject).
event_name(resignation, hand_in_notice/give_up_post, subject).
event_name(promotion, promote/elevate, object).
event_name(transfer, move/relocate, object).
event_name(replacement, replace/change/swap, object).
event_name(cutting, fell/cut_down/chop_down, object).
event_name(harvest, harvest/pick, object).
event_name(sowing, sow/plant, object).
event_name(loading, load/put_aboard, object).
event_name(unloading, unload/offload, object).
event_name(sealing, seal/close_off/cordon_off/seal_off, object).
event_name(switching_on, switch_on/turn_on/activate/power_up/start_up, object).
event_name(switching_off, switch_off/turn_off/deactivate/power_down/shut_off, object).
event_name(cutting_off, cut_off/disconnect/shut_off, object).
event_name(registration, register/enrol/enroll/sign_up, subject).
event_name(booking, book/reserve, object).
event_name(questioning, question/interview/interrogate, object).
event_name(conviction, convict/find_guilty, object).
event_name(escape, flee/run_away/run_off, subject).
event_name(vaccination, vaccinate/immunize/immunise/inoculate, object).
event_name(graduation, graduate/complete_degree/finish_degree, subject).
event_name(separation, separate/split_up/part/break_up, subject).
event_name(fainting, faint/pass_out/lose_consciousness/black_out, subject).
event_name(collision, hit/strike, object).
event_name(striking, hit/strike, subject).
event_name(vote, vote/cast_vote/cast_ballot, subject).
event_name(gathering, meet/convene/gather/assemble, subject).
event_name(upgrade, update/upgrade, object).
event_name(acceptance, accept/take_up, object).
event_name(collection, collect/pick_up/fetch, object).
event_name(fighting, fight/battle/tackle, object).
event_name(destruction, destroy, object).
event_name(withdrawal, call_back, object).
event_name(locking, secure, object).
event_name(detention, detain, object).
event_name(measuring, measure/check, object).
event_name(opening, come_into_use/enter_service, subject).
event_name(inheritance, inherit, object).
event_name(burial, bury/inter/lay_to_rest, object).
event_name(sending_off, dismiss, object).
event_name(arrival, come, subject).
event_name(finish, come_in, subject).
event_name(retirement, retire/stop_working, subject).
event_name(writing, write/compose/pen, object).
event_name(postponement, postpone/delay/put_off/defer, object).
event_name(election, elect/vote_in, object).
event_name(cleaning, clean, object).
event_name(awarding, present/award/hand_out/give_out, object).
event_name(burglary, burgle/burglarize/break_into, object).
event_name(draining, drain/empty, object).
event_name(printing, print/run_off, object).
event_name(resetting, restart/reset/reboot, object).
event_name(suspension, suspend/halt/pause, object).
event_name(increase, raise/increase/put_up, object).
event_name(moving_in, move_in/take_possession, subject).
event_name(moving_out, move_out/vacate/leave, subject).
event_name(shipping, ship/dispatch/despatch/send_out, object).
event_name(ringing_up, call/phone/telephone/ring, subject).
event_name(testimony, testify/give_evidence/take_stand, subject).
event_name(verdict, deliver_decision/reach_verdict/give_decision, subject).
event_name(speech, speak/give_speech/give_talk/take_floor, subject).

%!  event_kind(?Class, ?Verb, ?Role) is nondet.
%   Verb tells of an event of Class, but not of every such event.
event_kind(arrival, land/dock/berth/touch_down/check_in/pull_in/fly_in, subject).
event_kind(arrival, admit, object).
event_kind(departure, take_off/sail/set_sail/check_out/pull_out/fly_out/go_home/move_out, subject).
event_kind(departure, vacate/drive_off/drive_away/ride_off/walk_out/pull_away, subject).
event_kind(departure, discharge/send_home, object).
event_kind(start, break_out, subject).
event_kind(start, convene, subject/object).
event_kind(end, adjourn/break_up, subject).
event_kind(end, adjourn/complete/resolve/lift, object).
event_kind(end, expire/lapse, subject).
event_kind(exit/leaving_office, resign/quit/retire/abdicate/step_down/stand_down, subject).
event_kind(exit/leaving_office, dismiss/sack/fire/oust/depose, object).
event_kind(taking_office, swear_in/inaugurate, object).
event_kind(becoming, take_office/take_over/assume_office, subject).
event_kind(closure, idle/mothball, object).
event_kind(stopping, suspend/interrupt/pause, object).
event_kind(opening, inaugurate, object).
event_kind(dropping, scrap/cancel/axe, object).
event_kind(enactment, enact, object).
event_kind(sale, sell/sell_off, object).
event_kind(giving_back, repay/refund/pay_back, object).
event_kind(sending, ship/post/mail/email, object).
event_kind(freeing, discharge/parole, object).
event_kind(dissolution, fold/close_down/go_bust/cease_trading, subject).
event_kind(landing, splash_down, subject).
event_kind(meeting, meet, object).
event_kind(evacuation, evacuate, object).
event_kind(move, settle/emigrate, subject).
event_kind(accession, crown, object).
event_kind(visit, tour, object).
event_kind(recovery, fix/repair, object).
event_kind(outage, take_down/shut_down/knock_out, object).
event_kind(destruction, shred/burn/demolish/incinerate, object).
event_kind(presence, stay/remain/live/wait, subject).
event_kind(presence, locate, object).
event_kind(heading, chair/manage/edit/direct/captain/command/govern, object).
event_kind(rejection, veto, object).
event_kind(locking, lock/lock_up/bolt, object).
event_kind(detention, arrest, object).
event_kind(sending_off, send_off, object).
event_kind(cleaning, wash/scrub/rinse, object).
event_kind(transfer, transfer, object).
event_kind(death, kill/execute/assassinate/murder, object).

%!  event_party(?Class, ?Label) is nondet.
%   The verbs of Class give one party with any of these Labels: "reached Oslo", "arrived in Oslo".
event_party(arrival/docking/landing, object/prep(in)/prep(at)/prep(on)/prep(to)/prep(into)).
event_party(delivery, prep(in)/prep(at)/prep(to)).
event_party(departure/exit/resignation/sailing/liftoff, object/prep(from)/prep(of)/prep(out_of)).
event_party(reply, object/prep(to)/recipient).
event_party(sale, object/prep(of)).
event_party(joining, object/prep(of)).
event_party(taking_office, object/prep(as)).
event_party(move, prep(to)/prep(in)).

%!  understood_word(?Class, ?Word) is nondet.
%   Word adds nothing to a verb of Class: "sent home from hospital".
understood_word(discharge, hospital/home).
understood_word(publication, print).

%!  holds_particle(?Preposition, ?Particle) is nondet.
%   A verb with Preposition is that verb with Particle: "checked into".
holds_particle(into, in).
holds_particle(out_of, out).
holds_particle(to, to).

%!  using_verb(?Verb) is nondet.
%   To start to Verb a thing is to start it.
using_verb(take/use/receive).

%!  not_of_people(?Class) is nondet.
%   Its verbs differ in meaning when they are said of a person: "appeared", "started".
not_of_people(onset/easing/expiry/failure/outage/recovery/publication/delivery/receipt/outbreak).
not_of_people(start/end/capture/sinking/plunder/rollout/approval/removal).
not_of_people(rejection/dropping/repair/ringing).

%!  act_carrier(?Verb, ?Role) is nondet.
%   Verb says only that the event in Role took place: "underwent surgery".
act_carrier(occur/happen/take_place/come/go_ahead/follow, subject).
act_carrier(feel, object).
act_carrier(hold/conduct/carry_out/perform/stage/do/have/undergo/play/run/operate, object).

%!  deed_verb(?Verb) is nondet.
%   Who Verbs a noun does what the noun's own verb says: "sent its rejection".
deed_verb(make/give/send/submit/file/lodge/issue).

%!  directive_noun(?Noun) is nondet.
%   Who carries out a Noun does what it says, and did not make it.
directive_noun(order/command/instruction/request/demand/threat/promise/pledge/plan/decision).
directive_noun(sentence/ruling/recommendation/proposal/suggestion/wish).

%!  unbroken_phrase(?Preposition, ?Noun) is nondet.
%   The phrase says only that something did not stop.
unbroken_phrase(without, break/interruption/pause/stop/gap/rest).

%!  getting_verb(?Verb) is nondet.
%!  granted_noun(?Noun) is nondet.
%   What Verbs such a Noun undergoes its act: a plan that "won approval" was approved.
getting_verb(get/receive/win/gain/obtain/secure).

granted_noun(approval/authorization/authorisation/certification/ratification/accreditation).
granted_noun(promotion/diagnosis/vaccination/appointment/discharge/inspection).
