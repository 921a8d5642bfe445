:- module(tacte_loose_words,
          [ light_verb/1, vague_verb/1, many_sided_verb/1, vague_noun/1, shifted_noun/1,
            false_link/2
          ]).

/** <module> Where WordNet is not to be trusted */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  light_verb(?Verb) is nondet.
%   Its meaning comes from its object, so no link of WordNet to or from it counts.
light_verb(be/have/make/get/take/go/do/give/put/come/set/keep/let/bring/hold/run/turn/bear/become).
light_verb(carry/pass/call/play/draw/lay/stand/work/act/break/go_for/get_around/go_down/go_up).

%!  vague_verb(?Verb) is nondet.
%   WordNet puts too much below it for "a kind of it" to prove anything.
vague_verb(change/alter/modify/move/travel/cause/create/effect/communicate/convey/express/utter).
vague_verb(influence/affect/process/treat/touch/connect/control/handle/exchange/transfer/happen).
vague_verb(occur/take_place/terminate/end/acquire/provide/supply/furnish/use/utilize/employ/apply).
vague_verb(place/attach/arrange/remove/cover/inform/tell/judge/evaluate/try/attempt/feel/see/hear).
vague_verb(understand/learn/improve/name/record/declare/describe/descend/ask/inquire/pay/hand).

%!  many_sided_verb(?Verb) is nondet.
%   It has several common senses, so a chain of links never passes through it.
many_sided_verb(Verb) :- light_verb(Verb).
many_sided_verb(lead/head/start/begin/open/close/launch/form/create/establish/appear/release/issue).
many_sided_verb(leave/quit/join/win/lose/beat/hit/strike/fire/raise/rise/fall/drop/cut/find/show).
many_sided_verb(receive/obtain/gain/acquire/serve/name/follow/succeed/direct/produce/develop/meet).
many_sided_verb(stop/end/finish/pick/grow/move/present/offer/feature/include/employ/use/back/live).
many_sided_verb(charge/approve/allow/say/tell/state).
many_sided_verb(report/decline/reject/stay/support/manage/build).

%!  vague_noun(?Noun) is nondet.
%   Nearly everything is a kind of it, in a sense that a hypothesis seldom means.
vague_noun(entity/thing/object/whole/unit/part/piece/being/cause/abstraction/attribute/relation).
vague_noun(act/action/activity/state/condition/situation/change/process/phenomenon/matter/stuff).
vague_noun(measure/amount/quantity/point/way/means/kind/form/type/content/knowledge/communication).
vague_noun(message/property/quality/possession/body/set/system/collection/arrangement/medium/line).
vague_noun(leader/man/information/chemical/number/figure/feeling/material/transport/authority).
vague_noun(soul/mortal/agent/instrumentality/creation/production/product/work/deed/position/head).

%!  shifted_noun(?Noun) is nondet.
%   Today's news and encyclopedias use it in another sense than the one that WordNet counts most.
shifted_noun(star/band/single/record/series/season/show/match/cell/network/site/web/mouse/chip).
shifted_noun(label/title/cast/episode/release/drama/party/club/side/host/coach/virus/program/track).
shifted_noun(human/human_being).
shifted_noun(minister/secretary/bill/case/charge/sentence/suit/stock/share/interest/model/fan/rock).

%!  false_link(?Word, ?Other) is nondet.
%   WordNet leads from Word to Other, but the one does not follow from the other.
false_link(awake/come_alive, sleep/slumber).
false_link(rebuild/reconstruct, build/construct).
false_link(shop, buy/purchase).
false_link(sit, sit_down).
false_link(live, populate).
false_link(defy, withstand).
false_link(contend, postulate).
false_link(dismiss, discount).
false_link(engage, pursue).
false_link(say/state, tell).
false_link(print, publish).
false_link(promote, encourage).
false_link(encourage/foster/further, promote).
false_link(assure, ensure/insure).
false_link(ensure/insure, assure/insure/ensure).
false_link(approve, sanction).
false_link(sanction, approve).
false_link(employ, apply).
false_link(use/utilize, apply).
false_link(correct, reverse).
false_link(dictate, inflict).
false_link(comprehend, apprehend).
false_link(notify, advise).
false_link(stick, deposit).
false_link(arrest, clutch).
false_link(bet, predict).
false_link(surround, border).
false_link(contain, comprise).
false_link(preserve, uphold).
false_link(merge, unify).
false_link(arise, originate).
false_link(cite, mention).
false_link(mention, cite).
false_link(information, inform).
false_link(meaning, mean).
false_link(variant, vary).
false_link(contractor, contract).
false_link(commandant, command).
false_link(assistant, assist).
false_link(beginner, begin).
false_link(lover, love).
false_link(speaker, speak).
false_link(qualifier, qualify).
false_link(activist, militant).
false_link(civilian, citizen).
false_link(spacecraft, satellite).
false_link(alcohol/tobacco, drug).
false_link(child/kid, baby).
false_link(partner/mate, spouse).
false_link(red/reddish, scarlet/crimson/cerise/cherry/ruby/ruddy/carmine).
