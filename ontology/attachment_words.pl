:- module(tacte_attachment_words,
          [ setting_preposition/1, topic_preposition/1, topic_after/2, reaction_verb/1,
            company_preposition/1, path_preposition/1, on_site_verb/1, remote_verb/1, goal_verb/2
          ]).

/** <module> The words that say what a trailing phrase belongs to */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  setting_preposition(?Preposition) is nondet.
%   Its phrase says where, or in the course of what, something is or happens.
setting_preposition(in/at/on/inside/within/outside/near/across/throughout/around/during/aboard/off).

%!  topic_preposition(?Preposition) is nondet.
%   Its noun is a topic, cause or aim, with a time and place of its own: "fined over a leak".
topic_preposition(over/for/about/regarding/concerning/against/because/despite/into/toward/towards).
topic_preposition(due/amid).

%!  topic_after(?Word, ?Preposition) is nondet.
%   After Word, this too is a topic_preposition/1: "commented on the crash".
topic_after(comment/report/speak/write/focus/reflect/rule/vote/agree/brief/lecture/book/film, on).
topic_after(respond/react/refer/admit/confess/object, to).
topic_after(link/relate/attribute/testify/plead/guilty, to).
topic_after(accuse/convict/acquit/suspect/clear/warn/speak/tell/learn/hear/inform/remind, of).
topic_after(charge/connection/deal/help, with).
topic_after(recover/result/stem/benefit/learn, from).

%!  reaction_verb(?Verb) is nondet.
%   Whatever follows its topic_preposition/1 came earlier: "apologised for his remarks".
reaction_verb(apologize/apologise/criticize/criticise/praise/blame/thank/honor/honour/reward).
reaction_verb(punish/condemn/penalize/penalise/discipline/ban/charge/convict/question).
reaction_verb(fine/sue/arrest/jail/sentence/suspend/sack/dismiss/compensate/reprimand/investigate).

%!  company_preposition(?Preposition) is nondet.
%   After an on_site_verb/1, its noun is on the spot too: "met with officials", "hit by a bus".
company_preposition(with/by/alongside/among).

%!  path_preposition(?Preposition) is nondet.
%   Its noun is where something goes, or comes from.
path_preposition(to/from/into/onto/toward/towards/through/via).

%!  on_site_verb(?Verb) is nondet.
%   It happens where its object is: who "opened a bakery in Munich" did so in Munich.
on_site_verb(open/reopen/close/shut/build/rebuild/construct/erect/install/found/establish/set_up).
on_site_verb(start/begin/launch/unveil/inaugurate/demolish/destroy/damage/burn/flood/wreck/repair).
on_site_verb(kill/murder/injure/wound/shoot/stab/attack/bomb/hit/strike/raid/storm/rob/ambush/beat).
on_site_verb(arrest/detain/capture/catch/seize/kidnap/abduct/rescue/evacuate/free/release/execute).
on_site_verb(find/discover/unearth/spot/recover/bury/plant/grow/dig/drill/mine/harvest/dump/spill).
on_site_verb(meet/marry/visit/tour/greet/welcome/join).
on_site_verb(attend/host/hold/stage/address/inspect/search).
on_site_verb(win/lose/play/defeat/score/fight/run).
on_site_verb(finish/complete/perform/give/deliver/present/sign).
on_site_verb(make/produce/manufacture/assemble/film/record/cook).
on_site_verb(write/compose/paint/store/exhibit/display/collect/gather/abandon/hide).
on_site_verb(serve/eat/drink/wear/park/crash/land).
on_site_verb(teach/study/learn/train/treat/employ/hire).
on_site_verb(recruit/lay_off/operate/sell/rent/steal/take).
on_site_verb(spend/suffer/undergo/receive/earn/celebrate/conduct/carry_out/commit/cause/test/leave).
on_site_verb(create/cut/add/clash/collide/work/live/die).
on_site_verb(bear/have/lead/board/enter/cross/climb/keep).

%!  remote_verb(?Verb) is nondet.
%   Like a distant_verb/1, it can be done far from its object: "condemned the attack in Kabul".
remote_verb(denounce/protest/oppose/support/back/fund/finance).
remote_verb(debate/monitor/watch/cover/approve/reject/cancel/order).
remote_verb(call/phone/email/contact/warn/thank/congratulate/sue/own/inherit/buy/acquire/insure).

%!  goal_verb(?Verb, ?Preposition) is nondet.
%   The phrase with Preposition completes Verb, whatever its object is: "put the money in a bank".
goal_verb(put/place/invest/store/deposit/hide/insert/include/involve/publish, in).
goal_verb(put/place/spend/impose/base/blame/focus/congratulate, on).
goal_verb(charge/provide/supply/replace/share/discuss/compare/combine/credit, with).
goal_verb(blame/thank/praise/criticize/criticise/sue/fine/pay/sell/buy/ask/exchange, for).
goal_verb(report/announce/describe/explain/send/give/sell/show/attribute/submit/move/postpone, to).
goal_verb(buy/receive/take/borrow/remove/ban/withdraw/learn, from).
goal_verb(rent/lease/inherit/steal/purchase/acquire/obtain/get/order/move/relocate, from).
goal_verb(pay/lend/lease/rent/donate/supply/deliver/leave/owe/award/transfer/pass, to).
goal_verb(let/sublet/license/issue/present/refer/return, to).
goal_verb(study, under).
