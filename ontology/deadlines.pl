:- module(tacte_deadline_words,
          [ deadline_modal/1, requiring_verb/1, due_word/2, deadline_noun/1, general_noun/1,
            date_noun/1, clock_starting_verb/1, notice_noun/1, timing_word/2, timing_phrase/3,
            deadline_verb/2, notice_word/2, allowing_verb/1, submitting_verb/1, settling_verb/1,
            planning_word/1, expiring_verb/1, entry_noun/1, waiting_word/1, moving_word/1,
            notified_verb/1, requirement_noun/1, curtailing_verb/1, first_step_verb/1,
            permitting_class/1, deferring_verb/1, unextended_word/1, complying_verb/2, paper_noun/1,
            stand_in_noun/1, starting_event/2, next_weekday/1, last_day/1, running_noun/1,
            valid_word/1, open_spell/1, limit_word/1, notifying_verb/1, granting_verb/1, doing_so/2,
            timing_comparative/2, plain_degree/1, extended_word/1, grace_word/1
          ]).

/** <module> The words that set a deadline, and that say whether it was kept

A timing is `late`, `timely`, or `early` for what is timely with time to spare.
*/

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  deadline_modal(?Modal) is nondet.
%   A time limit under Modal is a deadline.
deadline_modal(must/'have to'/'be to'/binding/should/allowed/may/can/need).

%!  permitting_class(?Modal) is nondet.
%   Under Modal, "30 days after" with no "within" may be a time to wait.
permitting_class(allowed/may/can).

%!  requiring_verb(?Verb) is nondet.
%   A time limit on its complement is a deadline.
requiring_verb(demand/specify).
requiring_verb(require/oblige/order/stipulate/ask/tell/instruct/request/agree/promise/undertake).

%!  allowing_verb(?Verb) is nondet.
%   A length that is its object is the time allowed: "has 30 days to appeal".
allowing_verb(have/give/allow).

%!  due_word(?Adjective, ?Verb) is nondet.
%   What is Adjective at a time has that deadline for Verb, or for `any` way of handing it in.
due_word(due, any).
due_word(payable, pay).
due_word(repayable, repay).

%!  deadline_noun(?Noun) is nondet.
%   It names a deadline, or the time that runs up to one.
deadline_noun(deadline/limit/period/window/cutoff/'cut-off'/timeframe).

%!  general_noun(?Noun) is nondet.
%   A deadline for Noun holds of any thing.
general_noun(good/goods/item/product/purchase/order/document/incident/damage/matter).

%!  date_noun(?Noun) is nondet.
%   A deadline that is counted from "the Noun of X" is counted from X.
date_noun(date/day).

%!  clock_starting_verb(?Verb) is nondet.
%   It gives the time of a document or a decision, from which a deadline may be counted.
clock_starting_verb(date/issue/hand_down/serve/give/make/deliver/receive/send/sign/publish/occur).
clock_starting_verb(arrive/come/come_in/log/raise/open/submit/file/happen/announce).
clock_starting_verb(place/carry_out/perform/hold/conduct/take_place/lodge).

%!  first_step_verb(?Verb) is nondet.
%   A deadline that names no start may be counted from it, as from a clock_starting_verb/1.
first_step_verb(refer/report/borrow/buy/purchase/order/discover/detect/request).

%!  notice_noun(?Noun) is nondet.
%   With a length, it must come so long before something else: "30 days' notice".
notice_noun(notice/warning).

%!  notice_word(?Word, ?Timing) is nondet.
%   Notice that is Word was given with this Timing.
notice_word(enough/sufficient/adequate/proper/due/require/required/timely/full, timely).
notice_word(allow/allowed/permit/permitted/agree/agreed/specified/prescribed/allotted, timely).
notice_word(insufficient/inadequate/short/little/less, late).

%!  timing_word(?Word, ?Timing) is nondet.
%   What is done Word has this Timing.
timing_word(late/belatedly/overdue/untimely/tardy, late).
timing_word(timely/punctually, timely).
timing_word(early, early).

%!  plain_degree(?Adverb) is nondet.
%   It adds nothing to a timing_word/2.
plain_degree(too/already/exactly/only/just).

%!  timing_comparative(?Word, ?Timing) is nondet.
%   What is done Word than was planned or allowed has this Timing.
timing_comparative(later, late).
timing_comparative(earlier/sooner, early).

%!  timing_phrase(?Preposition, ?Noun, ?Timing) is nondet.
%   What is done with this phrase has this Timing. The noun `deadline` stands for any
%   deadline_noun/1.
timing_phrase(on/in, time, timely).
timing_phrase(on, schedule, timely).
timing_phrase(before/ahead_of, schedule/time, early).
timing_phrase(with, spare, early).
timing_phrase(behind/after, schedule, late).
timing_phrase(out_of, time, late).
timing_phrase(within/by/inside, deadline, timely).
timing_phrase(before/ahead_of, deadline, early).
timing_phrase(after/past/outside/beyond, deadline, late).

%!  deadline_verb(?Verb, ?Timing) is nondet.
%   Who Verbs a deadline acts with this Timing.
deadline_verb(meet/keep/make/observe/comply/satisfy/fulfil/fulfill/honour/honor, timely).
deadline_verb(beat/serve/respect, timely).
deadline_verb(miss/breach/exceed/overrun/violate, late).

%!  submitting_verb(?Verb) is nondet.
%   For a deadline, any of these does as well as another.
submitting_verb(submit/file/lodge/hand_in/turn_in/send_in/receive/arrive/come_in/email/upload).
submitting_verb(reach/book_in/log).

%!  settling_verb(?Verb) is nondet.
%   It does what is due with its object, as a submitting_verb/1 does.
settling_verb(pay/settle/deliver/return/complete/finish/repay/give/serve/make).

%!  planning_word(?Word) is nondet.
%   The date of its infinitive is a deadline: "was scheduled to open on 1 May".
planning_word(due/schedule/expect/suppose/mean/slate/set/plan).

%!  expiring_verb(?Verb) is nondet.
%!  entry_noun(?Noun) is nondet.
%   A deadline Verbs at its end, and so do such Nouns at their deadline: "entries closed on Friday".
expiring_verb(close/expire/end/pass/lapse/run_out/fall/elapse).

entry_noun(entry/application/nomination/submission/bid/bidding/registration/tender).

%!  waiting_word(?Word) is nondet.
%   With Word, a length after an event is a time to wait, and no deadline.
waiting_word(earlier/sooner/wait).

%!  moving_word(?Word) is nondet.
%   No deadline is counted in a text that has Word.
moving_word(extend/extension/postpone/postponement/defer/reschedule/put_off/push_back/waive).
moving_word(bring_forward/move/shift/toll/renew/renewal/exempt/exemption).

%!  curtailing_verb(?Verb) is nondet.
%   What is Verbed may last less than was planned.
curtailing_verb(cancel/terminate/abandon/shorten/curtail/cut/call_off/scrap/halt/suspend/overrun).

%!  notified_verb(?Verb) is nondet.
%   Notice is given before it, as before a break_word/1.
notified_verb(take_effect/terminate/vacate/move_out/end/depart/retire/evict/dismiss).

%!  requirement_noun(?Noun) is nondet.
%   "The notice Noun" and "the time Noun" are deadlines.
requirement_noun(requirement/rule/condition/provision/clause/target).

%!  deferring_verb(?Verb) is nondet.
%!  unextended_word(?Word) is nondet.
%   Verb makes a deadline later. A claim with Word speaks of the deadline as it was before.
deferring_verb(extend/postpone/defer/push_back/put_back/put_off).

unextended_word(original/originally/initial/initially/old/earlier/former).

%!  extended_word(?Word) is nondet.
%   A claim with Word speaks of a deadline that has been moved.
extended_word(extended/extend/revised/revise/new/amended/postponed/adjusted/rescheduled).

%!  grace_word(?Noun) is nondet.
%   A length that comes with Noun is allowed beyond the deadline: "a five-day grace period".
grace_word(grace).

%!  complying_verb(?Kind, ?Verb) is nondet.
%   For a deadline, a Verb does as well as any other of its Kind.
complying_verb(telling, report/notify/inform/tell/alert/disclose).
complying_verb(finishing, finish/complete/deliver/hand_over).
complying_verb(reaching, deliver/reach/arrive/receive).
complying_verb(undoing, refund/return).
complying_verb(filing, filing/file/submit/lodge).
complying_verb(asking, request/ask/apply).
complying_verb(paying, pay/settle/remit/transfer).
complying_verb(answering, reply/respond/answer/acknowledge).
complying_verb(sending, ship/dispatch/despatch/send/post/mail).
complying_verb(ending, cancel/terminate/withdraw).
complying_verb(leaving, vacate/move_out/leave/check_out).
complying_verb(mending, repair/fix/remedy/rectify/cure/correct/resolve).
complying_verb(contesting, appeal/challenge/contest/dispute/object).
complying_verb(refusing, reject/refuse/decline).
complying_verb(enrolling, register/enrol/enroll/sign_up).

%!  paper_noun(?Noun) is nondet.
%!  stand_in_noun(?Noun) is nondet.
%   A claim may call whatever is handed in a paper_noun/1, and a text may call it a stand_in_noun/1.
paper_noun(paperwork/document/paper/submission/filing/entry).

stand_in_noun(one/job).

%!  starting_event(?Noun, ?Verb) is nondet.
%   A deadline that runs from Noun may be counted from Verb.
starting_event(collection, draw/take).
starting_event(loss, steal/damage/destroy/flood).
starting_event(discovery, learn/detect/notice/find).
starting_event(incident/accident, happen/occur/injure/crash).
starting_event(discharge/departure, leave).

%!  next_weekday(?Words) is nondet.
%   The weekday after Words is in the week after that of the event.
next_weekday([the, following]/[the, next]).

%!  last_day(?Words) is nondet.
%   The two Words name a deadline: "the last day to appeal".
last_day([last, day]/[final, day]/[last, date]/[latest, date]).

%!  running_noun(?Noun) is nondet.
%!  valid_word(?Adjective) is nondet.
%   A Noun sets a deadline when it expires, or is Adjective until some time.
running_noun(warranty/guarantee/offer/voucher/coupon/quote/visa/option/cover).

valid_word(valid/open/good).

%!  open_spell(?Noun) is nondet.
%!  limit_word(?Word) is nondet.
%   An open_spell/1 is the time that runs up to a deadline, and "the Word date" is its end.
open_spell(period/window).

limit_word(due/closing/close/expiry/cutoff/'cut-off'/completion/submission/deadline).

%!  notifying_verb(?Verb) is nondet.
%   To Verb is to give notice.
notifying_verb(resign/notify/inform).

%!  granting_verb(?Verb) is nondet.
%   An extension that is its object holds.
granting_verb(grant/allow/approve/obtain/secure).

%!  doing_so(?Verb, ?Adverb) is nondet.
%   The two stand for whatever was to be done.
doing_so(do, so).
