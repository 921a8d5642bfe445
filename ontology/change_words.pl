:- module(tacte_change_words,
          [ abstaining_noun/1, balance_way/2, balance_word/2, becoming_verb/1, bill_noun/1,
            caused_change/1, change_direction/2, closing_verb/1, converse_of/2, end_verb/2,
            flow_noun/1, gathered_noun/1, gathering_verb/1, holding_phrase/3, keeping_verb/1,
            legacy_noun/1, multiple_word/2, outcomes/1, owed_noun/1, piece_noun/1, result_noun/3,
            returning_verb/1, sampling_verb/1, share_verb/2, sharing_marker/1, sharing_verb/1,
            stance_word/2, stemming_verb/2, stock_change/3, totalling_verb/1, undone_word/2,
            weight_verb/2, outcome_marker/1, discounting_verb/2, batch_noun/1
          ]).

/** <module> The words with which figures change, add up and are shared out */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  sampling_verb(?Verb) is nondet.
%   What it counts is the whole of which later counts are parts.
sampling_verb(enrol/enroll/recruit/survey/poll/question/ask/interview/randomise/randomize/test).
sampling_verb(invite/examine/inspect/sample/study/screen/sit/enter/start/play/contest).
sampling_verb(tag/plant/send/check/audit/treat/operate/vaccinate/follow/track/analyse/analyze).

%!  change_direction(?Word, ?Way) is nondet.
%   The verb, noun or adverb says that a figure went `up` or `down`, or stayed `flat`.
change_direction(rise/grow/increase/climb/jump/soar/surge/gain/expand/swell/advance/rocket, up).
change_direction(go_up/edge_up/shoot_up/pick_up/leap/widen/raise/lift/boost/hike/put_up, up).
change_direction(growth/up/double/triple/treble/quadruple, up).
change_direction(fall/drop/decrease/decline/plunge/slip/shrink/slump/tumble/dip/slide/sink, down).
change_direction(go_down/come_down/edge_down/plummet/contract/ease/narrow/dwindle/retreat, down).
change_direction(cut/lower/reduce/slash/trim/discount/reduction/down/halve, down).
change_direction(strengthen/appreciate/lengthen/mark_up, up).
change_direction(weaken/depreciate/shorten/mark_down/bring_down, down).
change_direction(unchanged/steady/flat/stable/constant, flat).
change_direction(accelerate/quicken/rally/rebound/escalate/mushroom/balloon, up).
change_direction(slow/cool/soften/diminish/lessen/subside/collapse/nosedive, down).

%!  caused_change(?Verb) is nondet.
%   It tells of a change only when its object is what changes: "raised its price", not "raised $5".
caused_change(raise/lift/boost/hike/put_up/cut/lower/reduce/slash/trim/discount).
caused_change(mark_up/mark_down/bring_down).

%!  multiple_word(?Word, ?Factor) is nondet.
%   The verb or adverb multiplies a figure by Factor.
multiple_word(double/twice, 2).
multiple_word(triple/treble, 3).
multiple_word(quadruple, 4).
multiple_word(halve/half, 1r2).

%!  balance_word(?Word, ?Balance) is nondet.
%   Word, or the two words in it, says that accounts show this Balance.
balance_word(profit/profitable/in_black/to_black/in_profit/to_profit/make_money, profit).
balance_word(loss/unprofitable/'loss-making'/lossmaking/in_red/into_red/lose_money, loss).
balance_word(surplus, surplus).
balance_word(deficit, deficit).
balance_word(to_loss/into_loss, loss).

%!  balance_way(?Balance, ?Way) is nondet.
%   A sale makes this Balance when the price has gone this Way since the purchase.
balance_way(profit, up).
balance_way(loss, down).

%!  keeping_verb(?Verb) is nondet.
%!  becoming_verb(?Verb) is nondet.
%!  returning_verb(?Verb) is nondet.
%   It says that a figure is in a state, comes to be more so, or comes into it.
keeping_verb(be/remain/stay/stand/hold/keep/leave).
becoming_verb(become/get/grow).
returning_verb(return/swing/move/go/slip/fall).

%!  weight_verb(?Verb, ?Way) is nondet.
%   With a weight for its object, it says that its subject's weight went this Way.
weight_verb(gain/put_on, up).
weight_verb(lose/shed/drop, down).

%!  undone_word(?Adjective, ?Verb) is nondet.
%   It describes what is not yet the object of Verb.
undone_word(unpaid/outstanding, pay).
undone_word(undelivered/outstanding, deliver).
undone_word(unsold, sell).
undone_word(unfilled/vacant, fill).
undone_word(unspent, spend).
undone_word(unused, use).
undone_word(unresolved, resolve).
undone_word(unfinished/incomplete, complete).

%!  stemming_verb(?Verb, ?Yield) is nondet.
%   A sum that does this "from" a source is one that the source does Yield to.
stemming_verb(come, bring_in).

%!  piece_noun(?Noun) is nondet.
%   Equal ones of these make up a sum.
piece_noun(instalment/installment/payment/part/share/piece/portion/dose/plot/lot/tranche).

%!  holding_phrase(?Verb, ?Noun, ?Preposition) is nondet.
%   These words say "have". With `none` for a noun, Verb is passive and tells what remains.
holding_phrase(be, home, to).
holding_phrase(leave, none, with).

%!  gathering_verb(?Verb) is nondet.
%   It may be said of whoever gets money from an event, or of the event.
gathering_verb(raise/make/earn/collect/bring_in/generate).

%!  sharing_verb(?Verb) is nondet.
%!  sharing_marker(?Preposition) is nondet.
%   It divides a sum, and it names those among whom.
sharing_verb(share/split/divide/distribute/share_out).
sharing_marker(among/amongst/between/across).

%!  owed_noun(?Noun) is nondet.
%!  share_verb(?Party, ?Verb) is nondet.
%   Whoever shares in it is a `debtor`, and in anything else a `receiver`. Verb says what each does.
owed_noun(bill/cost/rent/fare/fee/debt/expense/fine/loss).
share_verb(debtor, pay).
share_verb(receiver, receive).
share_verb(receiver, get).
share_verb(heir, inherit/receive/get).
share_verb(receiver, win/take_home).

%!  outcomes(?Verbs) is nondet.
%   Each of a number of things is the subject, or the object, of just one of these Verbs.
outcomes([win, draw, lose]).
outcomes([pass, fail]).
outcomes([survive, die]).
outcomes([support, oppose]).

%!  result_noun(?Noun, ?Verb, ?Contest) is nondet.
%   To have so many of Noun is to Verb so many of Contest.
result_noun(win/victory, win, match).
result_noun(defeat, lose, match).
result_noun(draw, draw, match).

%!  stock_change(?Verb, ?Role, ?Way) is nondet.
%   What has this Role is added to a stock (`up`) or taken from it (`down`).
stock_change(hire/recruit/take_on/add/buy/acquire/open/receive/gain/admit/deposit, object, up).
stock_change(lay_off/dismiss/fire/cut/shed/sell/close/lose/spend/use/remove/withdraw, object, down).
stock_change(scrap/retire/discharge/give_away/donate/ship/repay/pay_off/pay_back, object, down).
stock_change(join/arrive/board, subject, up).
stock_change(leave/resign/retire/quit/die/depart, subject, down).
stock_change(take_in/take_delivery/pay_in/enrol/enroll, object, up).
stock_change(dispatch/ship_out/send_out/pay_out/rehome/release/issue/lend/destroy, object, down).
stock_change(get_on/embark, subject, up).
stock_change(get_off/alight/disembark, subject, down).
stock_change(export/consume/burn/waste/discard/recycle, object, down).

%!  flow_noun(?Noun) is nondet.
%   "Before the Noun" is before a stock was changed.
flow_noun(layoff/redundancy/sale/purchase/hiring/recruitment/expansion/closure/diet/withdrawal).

%!  gathered_noun(?Noun) is nondet.
%   To raise it is to gather it, and not to make it rise.
gathered_noun(money/fund/capital/cash/finance/donation/sum/total/revenue).

%!  closing_verb(?Verb) is nondet.
%   With "higher", "lower", "up" or "down" it tells of a rise or a fall.
closing_verb(go/come/close/end/finish/open/trade/edge/move/settle).

%!  stance_word(?Word, ?Verb) is nondet.
%   Whoever votes this way does Verb to the motion.
stance_word(for/favour/favor/yes/aye, support).
stance_word(against/no/nay, oppose).

%!  converse_of(?Verb, ?Other) is nondet.
%   Where people are counted, the subject of Verb is the object of Other, and the reverse.
converse_of(draw/attract, attend/visit).
converse_of(attend, draw/attract).
converse_of(visit, draw/attract/receive/welcome).
converse_of(draw, watch/see).

%!  abstaining_noun(?Noun) is nondet.
%   With none of these, each voter took a side.
abstaining_noun(abstention).

%!  bill_noun(?Noun) is nondet.
%   "The Noun" may be all that is paid on one occasion.
bill_noun(order/purchase/bill/charge/invoice).

%!  end_verb(?Verb, ?Adverb) is nondet.
%   To Verb "with" so many is to have them at the time that Adverb tells.
end_verb(begin/start/start_out/start_off, initially).
end_verb(end/finish/end_up, now).

%!  legacy_noun(?Noun) is nondet.
%   Whoever shares in it is an `heir`; see share_verb/2.
legacy_noun(estate/legacy/inheritance/fortune/bequest).

%!  totalling_verb(?Verb) is nondet.
%   It says how much a bill is.
totalling_verb(come/total/amount).

%!  outcome_marker(?Preposition) is nondet.
%   With a change after it, the figure of its statement is what the change led to.
outcome_marker(after/following).

%!  discounting_verb(?Verb, ?Plain) is nondet.
%   To Verb so much "off" a figure is to do Plain to it by so much.
discounting_verb(take/knock/shave/cut, reduce).

%!  batch_noun(?Noun) is nondet.
%   In "six Nouns of ten things", each has ten.
batch_noun(box/pack/packet/case/crate/carton/tray/bag/bundle/batch/set/row/team/group/class).
