:- module(tacte_paraphrases,
          [paraphrase_maps/3, with_phrase/3, converse/4, alike_for/3, alike_of/3]).

/** <module> Everyday paraphrases of verbs, in four short forms

Each is a row of verb_maps/3 in fewer words. A Kind is a noun, a class or a group of filler_noun/2.
*/

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable with_phrase/3, converse/4, alike_for/3, alike_of/3.

%!  paraphrase_maps(?Verb, ?Other, -Roles) is nondet.
%   The rows of verb_maps/3 that the tables below stand for.
paraphrase_maps(Verb, Other,
                [subject=subject, object=prep(Word), needs(prep(Word)), lacks(object)]) :-
    with_phrase(Verb, Word, Other).
paraphrase_maps(Verb, Other, [subject=subject, prep(Word)=object, needs(object)]) :-
    same_with_phrase(Verb, Other, Word).
paraphrase_maps(Verb, Other, [subject=Role, OtherRole=subject, needs(Role)|Kept]) :-
    converse(Verb, Role, Other, OtherRole),
    (   ( Role == object ; OtherRole == object ) -> Kept = [] ; Kept = [object=object] ).
paraphrase_maps(Verb, Other,
                [subject=subject, object=object, recipient=recipient, needs(object, Kind)]) :-
    alike_for(Verb, Other, Kind).
paraphrase_maps(Verb, Other, [subject=subject, needs(subject, Kind), lacks(object)]) :-
    alike_of(Verb, Other, Kind).

%!  with_phrase(?Verb, ?Preposition, ?Other) is nondet.
%   To Verb Preposition something is to do Other to it.
with_phrase(live/come/get/pull, through, survive).
with_phrase(complain, of, report).
with_phrase(get/break/hack, into, access/enter).
with_phrase(go/come/walk/step, into, enter).
with_phrase(move/move_out/clear_out, out_of, vacate/leave).
with_phrase(move_out, of, vacate/leave).
with_phrase(pull/back/drop, out_of, leave).
with_phrase(look/inquire/enquire, into, investigate/examine).
with_phrase(look/search/hunt, for, seek).
with_phrase(look, after, tend).
with_phrase(ask, for, request).
with_phrase(apply, for, seek).
with_phrase(wait, for, await).
with_phrase(deal, with, handle).
with_phrase(talk/speak, about, discuss).
with_phrase(agree/consent, to, accept).
with_phrase(sign_off, on, approve).
with_phrase(comply, with, obey/follow).
with_phrase(abide, by, obey/follow).
with_phrase(adhere, to, obey/follow).
with_phrase(come/stumble, across, find/discover).
with_phrase(dispose, of, discard).
with_phrase(pay, for, fund).
with_phrase(compete/play, against, face).
with_phrase(suffer, from, have).
with_phrase(opt, for, choose).
with_phrase(campaign, against, oppose).
with_phrase(admit/confess, to, admit).
with_phrase(run, into, encounter).
with_phrase(do_away, with, abolish).
with_phrase(reply/respond, to, answer).
with_phrase(appeal, against, appeal/challenge).
with_phrase(escape, from, escape).
with_phrase(depart, from, leave).
with_phrase(refrain/abstain, from, avoid).
with_phrase(enrol/enroll, in, join).
with_phrase(sign_up, for, join).
with_phrase(withdraw/resign, from, quit).
with_phrase(protest/argue/speak_out, against, oppose).
with_phrase(side, with, support).
with_phrase(refer/allude, to, mention).
with_phrase(own_up, to, admit).
with_phrase(care, for, tend).

% The same, the other way round.
same_with_phrase(survive, live, through).
same_with_phrase(request/demand, ask, for).
same_with_phrase(demand, call, for).
same_with_phrase(investigate, look, into).
same_with_phrase(vacate, move, out_of).
same_with_phrase(vacate, move_out, of).
same_with_phrase(await, wait, for).
same_with_phrase(discuss, talk, about).
same_with_phrase(handle, deal, with).
same_with_phrase(answer, reply/respond, to).
same_with_phrase(obey, comply, with).
same_with_phrase(fund, pay, for).
same_with_phrase(attend, come, to).
same_with_phrase(enter, go, into).
same_with_phrase(leave, depart, from).
same_with_phrase(manage/tend, look, after).
same_with_phrase(approve, sign_off, on).
same_with_phrase(access, get, into).
same_with_phrase(seek, look, for).
same_with_phrase(find/discover, come, across).
same_with_phrase(discard, dispose, of).
same_with_phrase(oppose, object, to).

%!  converse(?Verb, ?Role, ?Other, ?OtherRole) is nondet.
%   Who has this Role of Verb does Other, with the subject of Verb in OtherRole.
converse(lend/loan, recipient, borrow, prep(from)).
converse(borrow, prep(from), lend/loan, recipient).
converse(lease/rent/rent_out/let/sublet/hire_out, prep(to), rent/lease, prep(from)).
converse(rent/lease, prep(from), rent/rent_out/lease/let, prep(to)).
converse(sell, recipient, buy/purchase, prep(from)).
converse(pay/repay/donate/hand/hand_over/pass/deliver/transfer, prep(to), receive, prep(from)).
converse(pay/repay/hand, recipient, receive, prep(from)).
converse(supply, prep(to), get/obtain/receive/source, prep(from)).
converse(bequeath, prep(to), inherit, prep(from)).
converse(bequeath, recipient, inherit, prep(from)).
converse(inherit, prep(from), leave/bequeath, prep(to)).
converse(inherit, prep(from), leave/bequeath, recipient).
converse(license, prep(to), license, prep(from)).
converse(teach, prep(to), learn, prep(from)).
converse(teach, recipient, learn, prep(from)).
converse(learn, prep(from), teach, recipient).
converse(study/train, prep(under), teach/train, object).
converse(supervise, object, work, prep(under)).
converse(precede, object, follow, object).
converse(present/issue/allocate, prep(to), receive, prep(from)).
converse(present/issue/allocate, recipient, receive, prep(from)).
converse(buy/purchase/source, prep(from), supply, prep(to)).
converse(eliminate/knock_out/overcome/outplay, object, lose, prep(to)).

%!  alike_for(?Verb, ?Other, ?Kind) is nondet.
%   To Verb a thing of this Kind is to do Other to it.
alike_for(sign, conclude/make, agreement).
alike_for(conclude/strike/sign, reach, agreement).
alike_for(terminate, cancel, agreement).
alike_for(end/cancel, terminate, agreement).
alike_for(break, breach/violate, norm).
alike_for(breach/violate, break, norm).
alike_for(follow/observe, obey, norm).
alike_for(keep/store, retain/store/keep, record).
alike_for(delete/erase, remove/erase/delete, record).
alike_for(remove/wipe, delete/erase, record).
alike_for(record/log/register, document/record, incident).
alike_for(give, donate, gift).
alike_for(strum, play, guitar).
alike_for(fire/shoot, fire/shoot, gun).
alike_for(drill/dig/bore, make, hole).
alike_for(make, produce/manufacture, substance).
alike_for(have, keep, pet).
alike_for(keep, have, animal).
alike_for(fry/grill/roast/bake, cook, food).
alike_for(whisk/stir, mix, food).
alike_for(sprinkle, put, food).
alike_for(seize/impound, confiscate, contraband).
alike_for(draft/write/draw_up, write/draft/draw_up, writing).
alike_for(make/earn/post/record, make/earn, earnings).
alike_for(save, stop, shot).
alike_for(fix/correct/resolve/patch, fix/correct/resolve/repair, fault).
alike_for(find/identify/spot/notice, detect/discover/identify/find, fault).
alike_for(find/show/reveal/detect, detect/show/reveal/find, sign).
alike_for(develop/suffer/experience/contract, have/get/experience, sign).
alike_for(release/issue/put_out, publish, document).
alike_for(file/lodge/submit/hand_in, submit/file/lodge, document).
alike_for(release/launch/roll_out, launch/release/introduce, product).
alike_for(move/transfer/shift, relocate, premises).
alike_for(dismiss/sack/fire, dismiss/sack/fire, person).
alike_for(interview/interrogate, question, person).
alike_for(take_on, hire/recruit, person).
alike_for(mentor/tutor/coach/instruct, teach/train, person).
alike_for(discharge, release, person).
alike_for(expel/evict/eject/send_off, remove, person).
alike_for(run/operate/manage, run/operate/manage, premises).
alike_for(run/manage/lead, run/manage/head/lead, organization).
alike_for(pay/cover/bear/meet, pay/cover/bear, expense).
alike_for(settle/pay_off, pay, expense).
alike_for(pay, settle, expense).
alike_for(abandon/scrap/cancel/shelve, drop/abandon, scheme).
alike_for(meet/hit/achieve/reach, meet/hit/achieve/reach, target).
alike_for(meet/satisfy/fulfil/fulfill, meet/satisfy/fulfil/fulfill, requirement).
alike_for(finish, complete, task).
alike_for(pass/clear, pass, test).
alike_for(take/sit/undergo, take/sit/undergo, test).
alike_for(pass/fail, take, test).
alike_for(perform/do/run, conduct/carry_out/perform, procedure).
alike_for(undergo, have/receive, procedure).
alike_for(give/deliver, give/deliver/make, speech).
alike_for(make, give/deliver, speech).
alike_for(play/hold/stage, hold/stage, contest).
alike_for(hold/possess/have, hold/have/possess, licence).
alike_for(hold, own, stake).
alike_for(bear/carry/display, have, mark).
alike_for(score/net, score/net, goal).
alike_for(win/get/land/secure, win/get/obtain/secure/receive, grant).
alike_for(lift/end/repeal/revoke/scrap/abolish/withdraw, lift/end/withdraw, restriction).
alike_for(show/present/produce, show/present/produce, licence).
alike_for(collect/take/gather, collect/take/gather, sample).
alike_for(take/use, take/use, drug).
alike_for(drop/withdraw/abandon, drop/withdraw/abandon, plan).
alike_for(reject, vote_down, measure).
alike_for(vote_down, reject, measure).
alike_for(refuse/decline/deny, reject/refuse/turn_down, request).
alike_for(reject/turn_down, refuse/decline, request).
alike_for(approve/grant/accept, approve/grant/accept, request).
alike_for(cut/axe/shed, eliminate/cut, job).
alike_for(maintain/carry/hold/keep, carry/maintain/have, insurance).
alike_for(take, accept, payment).
alike_for(raise/increase, put_up, figure).
alike_for(dismiss/fire/sack/lay_off, let_go, person).
alike_for(withdraw/recall, pull, product).
alike_for(complete, fill_in/fill_out, form).
alike_for(miss, skip, occasion).
alike_for(deactivate/suspend/lock, disable/block, account).
alike_for(make, produce/manufacture, goods).
alike_for(collect/receive/pick_up/get, collect/receive/pick_up/get, booking).
alike_for(collect/receive/earn/get/draw, receive/get, pay).
alike_for(replace/change/swap/renew, replace/change, component).
alike_for(lock/secure, secure/lock, container).
alike_for(clear/get_through, pass, test).
alike_for(flunk, fail, test).
alike_for(pass, clear/get_through, test).
alike_for(take_down/take_out/dismantle, remove, artifact).
alike_for(notice/spot/see/observe, notice/spot/see, artifact).
alike_for(delete/remove/erase, delete/remove, record).
alike_for(wear/have_on, wear/have_on, garment).
alike_for(show/display/exhibit, show/have/display/exhibit, symptom).
alike_for(approve/authorize/sanction, approve/authorize/sign_off, expense).
alike_for(attach/enclose, include, document).
alike_for(raise/bring_up, mention, issue).
alike_for(ship/deliver/dispatch/send, ship/send, consignment).
alike_for(levy/charge/impose, levy/charge/impose, expense).
alike_for(waive/cancel/drop, waive/cancel/drop, expense).
alike_for(end/dissolve, terminate/end, agreement).
alike_for(renew, extend, agreement).
alike_for(issue/grant/give, issue/grant/give, licence).
alike_for(issue/give/pay/grant, issue/give/pay, refund).
alike_for(catch/contract/get, catch/contract/get/have, disease).
alike_for(win/take/gain/capture, win/take/gain, seat).
alike_for(leave/quit/vacate, leave/vacate, premises).
alike_for(admit/let_in, admit/let_in, person).
alike_for(cut_down/fell/chop_down, fell/cut_down, timber).

%!  alike_of(?Verb, ?Other, ?Kind) is nondet.
%   A thing of this Kind that does Verb, to nothing, does Other.
alike_of(stroll/hike/march/pace, walk, person).
alike_of(pace, walk, animal).
alike_of(sink, go_down, vessel).
alike_of(go_down/founder, sink, vessel).
alike_of(dock/berth/moor, arrive, vessel).
alike_of(touch_down, land/arrive, aircraft).
alike_of(run/operate/work/function, run/operate/work/function, machine).
alike_of(break_down, fail, machine).
alike_of(start/begin/erupt, break_out, mishap).
alike_of(expire/lapse, end/expire, agreement).
alike_of(fold/go_under, close/fail, organization).
alike_of(move, relocate, organization).
alike_of(win/triumph/prevail, win, rival).
