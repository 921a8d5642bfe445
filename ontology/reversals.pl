:- module(tacte_reversal_words,
          [ former_habit_verb/1,
            passing_phrase/1, occasion_phrase/1, occasion_noun/1, setback_word/1, relenting_word/1,
            outcome_phrase/1, puts_an_end_to/2, revoking_verb/1, arrangement_noun/1,
            arranging_verb/1, increment_word/1, tally_noun/1, updating_verb/1, afterwards_word/1,
            singling_word/1, undoing_prefix/1, pair_noun/1, lapsing_verb/1,
            conceding_marker/1, ending_marker/1, post_leaving_verb/1, restoring_word/1,
            disruption_word/1, post_holding_verb/1, retrying_word/1, final_negator/1,
            adding_verb/1,
            earlier_marker/1
          ]).

/** <module> The words that show that what a clause told is not the last word

A word is a lemma, with `_` before its particle or object. A phrase is in lower case as it is
written, with `_` between its words.
*/

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  passing_phrase(?Phrase) is nondet.
%   What a clause with Phrase tells held only for a time.
passing_phrase(initially/originally/formerly/temporarily/briefly/provisionally/momentarily).
passing_phrase(at_first/at_the_outset/in_the_beginning/to_begin_with/to_start_with).
passing_phrase(for_a_while/for_a_time/for_some_time/at_one_time/at_one_point/at_one_stage).
passing_phrase(until_then/until_recently/back_then/early_on/in_those_days).

%!  occasion_phrase(?Phrase) is nondet.
%   A refusal, failure or negation with Phrase is for one occasion or one stretch of time.
occasion_phrase(first/once/twice/previously/earlier/yet/still/immediately/repeatedly/long/until).
occasion_phrase(at_once/at_the_time/right_away/straight_away/so_far/for_now/for_years/for_months).
occasion_phrase(for_weeks/for_days/for_hours).

%!  occasion_noun(?Noun) is nondet.
%   With an ordinal or a demonstrative, Noun singles out one occasion: "on her first try".
occasion_noun(time/attempt/try/occasion/go/round/ballot/vote/reading/hearing/sitting/visit/pass).
occasion_noun(effort/bid/run/application/request/instance/trial/test/shot/meeting/offer/day).

%!  setback_word(?Word) is nondet.
%   Word tells of a refusal or a failure, as does any verb that embeds/3 says rules out its event.
setback_word(refuse/decline/reject/deny/fail/miss/lose/veto/block/oppose/resist/object/balk/stall).
setback_word(turn_down/turn_away/vote_down/rebuff/withhold/flunk/unable/unwilling/unsuccessful).

%!  relenting_word(?Word) is nondet.
%   After a refusal or a failure, Word tells of a change of mind or of another try.
relenting_word(relent/reconsider/yield/capitulate/acquiesce/cave/budge/soften/backtrack/reverse).
relenting_word(back_down/give_in/cave_in/come_round/come_around/give_way/change_mind/change_course).
relenting_word(think_better/have_change/overrule/override/overturn/persuade/convince/agree).
relenting_word(consent/prevail).
relenting_word(retry/reapply/resit/retake/resubmit/succeed/success/successful/successfully/manage).

%!  outcome_phrase(?Phrase) is nondet.
%   After a refusal or a failure, a clause with Phrase tells how the matter went on.
outcome_phrase(eventually/finally/ultimately/again/anyway/nevertheless/nonetheless/regardless).
outcome_phrase(in_the_end/at_last/after_all/this_time/on_appeal/next_time).

%!  retrying_word(?Word) is nondet.
%   The outcome_phrase/1 Word tells of the same matter, whoever acts.
retrying_word(again/anyway/time/appeal).

%!  final_negator(?Word) is nondet.
%   Word negates every occasion.
final_negator(never).

%!  adding_verb(?Verb) is nondet.
%   A bare number with Verb changes an earlier count: "five joined".
adding_verb(join/add/arrive/follow/come/leave/quit/lose/gain).

%!  afterwards_word(?Word) is nondet.
%   A clause with Word tells what came after the clauses before it.
afterwards_word(later/then/subsequently/afterwards/afterward/after/now/soon/next/again/thereafter).

%!  puts_an_end_to(?Word, ?Earlier) is nondet.
%   Word ends the state that the verb, adjective or noun Earlier tells of. So does its opposite/3,
%   and the same verb with "un".
puts_an_end_to(reopen/open/resume/restart, close/closed/shut/shut_down/close_down/seal/block).
puts_an_end_to(close/shut/shut_down/close_down/demolish/fold/fail/bankrupt/go_out,
               open/reopen/operate/run).
puts_an_end_to(resume/restart/restore/reinstate/return,
               suspend/halt/stop/pause/interrupt/ground/cancel/discontinue/cut/cut_off/
               offline/down).
puts_an_end_to(stop/halt/cease/end/finish/discontinue/quit, start/begin/launch/resume/run).
puts_an_end_to(divorce/separate/split/split_up/break_up/part/widow/remarry,
               marry/married/wed/husband/wife/spouse/engage/engaged/partner/couple/date).
puts_an_end_to(reinstate/rehire/return/rejoin/reappoint/readmit/come_back,
               fire/dismiss/sack/suspend/expel/ban/resign/retire/quit/leave/exile/deport/flee).
puts_an_end_to(release/free/escape/pardon/parole/acquit/rescue/bail/liberate/walk/get_out,
               arrest/jail/imprison/detain/hold/capture/kidnap/abduct/trap/seize/sentence/strand).
puts_an_end_to(recapture/rearrest/catch, escape/release/free/flee).
puts_an_end_to(raise/refloat/salvage/recover, sink/capsize/wreck/ground).
puts_an_end_to(find/recover/return/turn_up/retrieve/reappear/resurface/regain,
               lose/lost/steal/missing/disappear/vanish/misplace/take).
puts_an_end_to(repair/fix/mend/rebuild/restore/reconstruct/replace/resolve/patch,
               break/broken/break_down/damage/destroy/collapse/burn/burn_down/crash/
               fail/leak/faulty).
puts_an_end_to(demolish/destroy/dismantle/raze/remove/knock_down/tear_down/pull_down/take_down/
               burn_down/collapse/delete,
               build/erect/construct/install/stand/put_up/place/post/publish/add).
puts_an_end_to(recover/heal/cure/discharge/wake/wake_up/revive,
               ill/sick/injure/injured/wound/hospitalize/hospitalise/admit/infect/
               unconscious/asleep).
puts_an_end_to(sell/sell_off/resell/divest/spin_off/lose/return/give_away/donate/forfeit,
               buy/purchase/acquire/own/owner/inherit/hold/receive/win/have).
puts_an_end_to(repay/pay_off/pay_back/settle/return/forgive, borrow/owe/lend/loan).
puts_an_end_to(leave/move/relocate/emigrate/depart/move_out/check_out,
               live/reside/settle/arrive/enter/move/base/locate/stay/headquarter).
puts_an_end_to(dissolve/disband/liquidate/wind_up/fold/close/break_up, found/form/establish/create).
puts_an_end_to(legalize/legalise/permit/allow, ban/prohibit/outlaw/forbid/illegal).
puts_an_end_to(extinguish/put_out, ignite/burn/catch_fire/break_out).
puts_an_end_to(drain/recede/empty, flood/fill/full).
puts_an_end_to(thaw/melt, freeze/frozen).
puts_an_end_to(disable/deactivate/switch_off/turn_off, enable/activate/switch_on/turn_on).
puts_an_end_to(enable/reactivate/switch_on/turn_on, disable/deactivate/switch_off/turn_off).
puts_an_end_to(rename/rebrand, name/call/know).

%!  post_leaving_verb(?Verb) is nondet.
%   Verb ends a post, whether a noun for a person or a verb of post_holding_verb/1 tells of it.
post_leaving_verb(resign/retire/quit/leave/step_down/stand_down/fire/dismiss/sack/oust/depose).
post_leaving_verb(remove/replace/expel/lay_off/abdicate/unseat/overthrow/demote/succeed/die).

%!  post_holding_verb(?Verb) is nondet.
%   Verb tells of taking or having a post.
post_holding_verb(hire/appoint/elect/join/employ/recruit/name/promote/crown/work/serve/lead/head).
post_holding_verb(chair/become/run/manage/coach/direct).

%!  disruption_word(?Word) is nondet.
%   Word tells of a break in the usual state of things.
disruption_word(block/close/closed/shut/suspend/halt/stop/ground/cut/out/down/offline/away/absent).
disruption_word(jam/clog/flood/evacuate/disrupt/interrupt/freeze/stall/strike/unavailable/broken).

%!  restoring_word(?Word) is nondet.
%   Word ends what any disruption_word/1 tells of.
restoring_word(clear/restore/resume/reopen/return/back/come_back/be_back/recover/fix/online/normal).

%!  ending_marker(?Marker) is nondet.
%   A past state with a phrase that Marker introduces has ended.
ending_marker(until/till).

%!  conceding_marker(?Marker) is nondet.
%   After a refusal or a failure, a clause with Marker may tell that it did not last.
conceding_marker(but/yet/though/although/however/before).

%!  revoking_verb(?Verb) is nondet.
%   Verb ends or changes whatever was arranged about its object.
revoking_verb(cancel/call_off/revoke/rescind/repeal/annul/void/withdraw/lift/reverse/overturn).
revoking_verb(scrap/abandon/drop/shelve/abolish/terminate/suspend/discontinue/recall/retract/undo).
revoking_verb(postpone/delay/defer/put_off/push_back/reschedule/bring_forward/move/change/amend).
revoking_verb(dissolve/quash/roll_back/supersede/stop/halt).
revoking_verb(strip/disqualify/invalidate/nullify/strike_down/set_aside/pull/replace/waive/commute).

%!  lapsing_verb(?Verb) is nondet.
%   The same, or about its subject if it has no object.
lapsing_verb(expire/lapse/end/fall_through/pull_out/back_out/renege/revert/change/withdraw/slip).

%!  arranging_verb(?Verb) is nondet.
%   Verb sets up something that can be revoked.
arranging_verb(plan/schedule/set/slate/due/book/arrange/agree/promise/offer/propose/expect/intend).
arranging_verb(approve/authorize/authorise/license/certify/grant/award/allow/permit/sign/pass).
arranging_verb(enact).
arranging_verb(ban/impose/order/introduce/adopt/issue/decide/announce/declare/fine/sentence/rule).

%!  arrangement_noun(?Noun) is nondet.
%   "The Noun" can stand for what an earlier clause arranged.
arrangement_noun(decision/plan/order/ruling/ban/approval/deal/agreement/offer/measure/move/policy).
arrangement_noun(date/licence/license/permit/contract/award/title/sentence/restriction/change/law).
arrangement_noun(result/outcome/goal).
arrangement_noun(arrangement/appointment/suspension/closure/marriage/rule/verdict/idea/project).

%!  increment_word(?Word) is nondet.
%   Beside a number, Word adds it to an earlier one: "8 more", "another 8".
increment_word(more/another/additional/further/extra/other).

%!  tally_noun(?Noun) is nondet.
%   Noun can stand for a count given earlier.
tally_noun(toll/number/count/total/figure/tally/estimate/sum/amount/headcount/workforce/staff/bill).

%!  updating_verb(?Verb) is nondet.
%   Verb tells that a count has changed.
updating_verb(rise/grow/climb/increase/swell/mount/jump/reach/double/triple/go_up/raise/bring/take).
updating_verb(fall/drop/shrink/decrease/halve/go_down/lower/cut/reduce/revise/update/expand/stand).

%!  singling_word(?Form) is nondet.
%   Like an ordinal, Form picks one occasion from several.
singling_word(that/this/one/initial/earlier/previous/original/opening/next/later/another/final).

%!  undoing_prefix(?Prefix) is nondet.
%   A verb with Prefix undoes the verb without it.
undoing_prefix(un/de/dis).

%!  pair_noun(?Noun) is nondet.
%   "The Noun" can stand for two who were named before.
pair_noun(couple/pair/two/both/marriage).

%!  earlier_marker(?Marker) is nondet.
%   Its clause tells of what came before, and so ends nothing.
earlier_marker(since).

%!  former_habit_verb(?Verb) is nondet.
%   In the past and before an infinitive, it tells of what is so no longer: "used to smoke".
former_habit_verb(use).
