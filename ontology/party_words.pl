:- module(tacte_party_words,
          [ one_sided/3, occasion_of/2, saying_verb/1, path_word/1, verb_particle/1,
            stance_preposition/2, scoring_verb/1, including_verb/1, among_preposition/1,
            member_noun/2, employed_verb/3, reaction_phrase/2, telling_verb/1, outsider_noun/1,
            succeeding_verb/3, prize_kind/1, winning_verb/1, made_of/2, side_noun/4,
            two_way_dealing/1, done_once/1, dealing_noun/1, reply_noun/2, one_only/1,
            always_names_a_doer/1, habit_noun/2, seating_verb/3, plain_phrase/2, letting_verb/1,
            calling_noun/1, sorted_by/2, may_be_also/2, numbered_noun/1, institution_field/1
          ]).

/** <module> The words for who does what to whom, and who belongs to what */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  one_sided(?Verb, ?Role, ?Span) is nondet.
%   If A does Verb with B in Role, B does not do so with A: `ever`, in one `contest` or `suit`, or
%   in one `transfer` of the same thing.
one_sided(arrest/detain/evict/sentence/convict/fine/send_off/eat/devour/dismiss/sack/fire, object,
          ever).
one_sided(appoint/employ/supervise/execute/expel/extradite/diagnose/discharge/baptize, object,
          ever).
one_sided(succeed/precede/replace/adopt/outlive/predecease/outrank/deport/pardon/ordain, object,
          ever).
one_sided(promote/demote/suspend/knight/crown/prosecute/imprison/jail/audit/regulate, object, ever).
one_sided(sue/accuse, object, suit).
one_sided(operate, prep(on), ever).
one_sided(report, prep(to), ever).
one_sided(study, prep(under), ever).
one_sided(beat/defeat/knock_out/eliminate/overtake/outbid/capture/catch/rescue/save, object,
          contest).
one_sided(hire/recruit/interview/examine/treat/tackle/foul/ambush/tow/sink/teach, object, contest).
one_sided(outscore/outvote/unseat/dethrone/lap/checkmate/dismiss/stab/shoot/bite/rob/mug, object,
          contest).
one_sided(ram/'rear-end'/chase/invade/besiege/attack/tutor/coach/mentor/nominate, object, contest).
one_sided(lose/surrender/concede, prep(to), contest).
one_sided(refer, prep(to), transfer).
one_sided(sell/lend/loan/give/donate/pay/lease/rent/send/pass/transfer/award/cede, prep(to),
          transfer).
one_sided(let/sublet/rent_out/license/owe/supply/present/hand/bequeath/repay/ship, prep(to),
          transfer).
one_sided(sell/lend/loan/give/pay/send/award/owe, recipient, transfer).
one_sided(buy/purchase/borrow/receive/lease/rent/acquire/steal/inherit, prep(from), transfer).

%!  occasion_of(?Span, ?Kind) is nondet.
%   "The Kind" is one `contest`, or one `transfer`.
occasion_of(contest, match/race/battle/round/fight/experiment/duel/incident/raid/meeting).
occasion_of(contest, encounter/fixture/clash/collision/impact/contest/tournament/interview).
occasion_of(transfer, deal/sale/transaction/transplant/loan/transfer/auction/payment/lease).
occasion_of(transfer, dealing/agreement/contract/referral).
occasion_of(suit, lawsuit/suit/case/litigation/proceeding/action/claim/dispute).

%!  one_only(?Adjective) is nondet.
%!  reply_noun(?Noun, ?Span) is nondet.
%   An Adjective occasion has no second, nor has one that no Noun answered.
one_only(only/sole/single).
reply_noun(counterclaim/countersuit/claim/suit/lawsuit, suit).

%!  side_noun(?Noun, ?Verb, ?Role, ?OtherRole) is nondet.
%   Who has this Role of Verb is the Noun of the one in OtherRole.
side_noun(landlord/landlady/lessor, lease, subject, prep(to)).
side_noun(tenant/lessee/renter, lease, prep(to), subject).
side_noun(plaintiff/claimant, sue, subject, object).
side_noun(defendant/respondent, sue, object, subject).
side_noun(seller/vendor, sell, subject, prep(to)).
side_noun(buyer/purchaser, sell, prep(to), subject).
side_noun(buyer/purchaser/acquirer, acquire, subject, object).
side_noun(target, acquire, object, subject).
side_noun(lender/creditor, lend, subject, prep(to)).
side_noun(borrower/debtor, lend, prep(to), subject).
side_noun(debtor, owe, subject, recipient).
side_noun(creditor, owe, recipient, subject).
side_noun(supplier/vendor, supply, subject, prep(to)).
side_noun(customer/client, supply, prep(to), subject).
side_noun(licensor, license, subject, prep(to)).
side_noun(licensee, license, prep(to), subject).
side_noun(employer, employ, subject, object).
side_noun(employee, employ, object, subject).
side_noun(teacher/tutor, teach, subject, object).
side_noun(pupil/student, teach, object, subject).
side_noun(mentor, mentor, subject, object).
side_noun(protege/mentee, mentor, object, subject).
side_noun(successor, succeed, subject, object).
side_noun(predecessor, succeed, object, subject).
side_noun(donor, donate, subject, prep(to)).
side_noun(recipient, donate, prep(to), subject).

%!  two_way_dealing(?Verb) is nondet.
%!  done_once(?Verb) is nondet.
%   Each of two may do the first to the other; the second, once done, names its sides for good.
two_way_dealing(supply/teach).
done_once(sue/sell/acquire/lend/succeed/donate).

%!  dealing_noun(?Noun) is nondet.
%   "The Noun" is the dealing that the text tells of.
dealing_noun(case/lawsuit/suit/action/proceeding/dispute/litigation/deal/sale/transaction/takeover).
dealing_noun(acquisition/agreement/contract/lease/tenancy/loan/arrangement/licence/license).

%!  saying_verb(?Verb) is nondet.
%   The plainest verb of speech, which "according to" is read as.
saying_verb(say).

%!  path_word(?Preposition) is nondet.
%   Before a person or a body, after the object of a goal_verb/2, it names the verb's other party.
path_word(from/to/under).

%!  verb_particle(?Adverb) is nondet.
%   With a verb it may make another: "go back".
verb_particle(back/down/in/over/around).

%!  stance_preposition(?Preposition, ?Verb) is nondet.
%   For a person to be Preposition a matter is to Verb it.
stance_preposition(against, oppose).

%!  scoring_verb(?Verb) is nondet.
%   A figure after it is its object, however that is bounded: "scored above 80".
scoring_verb(score/spend/earn/weigh/cost/pay/bid/owe/borrow).

%!  including_verb(?Verb) is nondet.
%!  among_preposition(?Preposition) is nondet.
%   With a plural, they say that a thing is one of those.
including_verb(include).
among_preposition(among/amongst).

%!  member_noun(?Noun, ?Body) is nondet.
%   A Noun of the Body is called Body too: a member of staff is staff.
member_noun(member, staff/crew/personnel).

%!  employed_verb(?Verb, ?Preposition, ?Noun) is nondet.
%   Who does Verb Preposition a body is a Noun of it.
employed_verb(work, for/at, employee).
employed_verb(belong, to, member).
employed_verb(live, in, resident).

%!  reaction_phrase(?Preposition, ?Noun) is nondet.
%   The phrase tells how someone took the news: "to the relief of her family".
reaction_phrase(to, bafflement/bewilderment/puzzlement/confusion/astonishment/amusement/credit).
reaction_phrase(to, relief/surprise/dismay/delight/fury/horror/disappointment/annoyance/anger).

%!  telling_verb(?Verb) is nondet.
%   To Verb that a thing is so, to whomever, is to say so.
telling_verb(tell/inform/notify/assure/write/report/reply/testify/claim/maintain).

%!  outsider_noun(?Noun) is nondet.
%   A Noun may work for a body and be no employee of it.
outsider_noun(contractor/subcontractor/consultant/freelancer/volunteer/intern/agent/temp/supplier).

%!  succeeding_verb(?Verb, ?Before, ?After) is nondet.
%   Its object held the post Before its subject did, and its subject After.
succeeding_verb(succeed/replace, before, after).

%!  prize_kind(?Kind) is nondet.
%   One such thing has one winner.
prize_kind(match/race/tender/auction).

%!  winning_verb(?Verb) is nondet.
%   Only one does it to a thing of a prize_kind/1.
winning_verb(win).

%!  made_of(?Verb, ?Preposition) is nondet.
%   A wall that is Verb'ed Preposition stone is a stone wall.
made_of(make, of).

%!  always_names_a_doer(?Verb) is nondet.
%   After its passive, "by" gives the subject, of whatever kind that is.
always_names_a_doer(cause/cover/affect/require/allow/permit/prohibit/forbid/protect/govern/exclude).

%!  habit_noun(?Noun, ?Verb) is nondet.
%   To be a Noun is to Verb.
habit_noun(smoker, smoke).
habit_noun(drinker, drink).
habit_noun(gambler, gamble).

%!  seating_verb(?Verb, ?Role, ?Preposition) is nondet.
%   Who has this Role of Verb, Preposition a body that has_members/1, is one of them.
seating_verb(sit/serve, subject, on).
seating_verb(locate, object, on).

%!  plain_phrase(?Preposition, ?Noun) is nondet.
%   It tells how or why a thing was done, and does not limit it.
plain_phrase(on, term/understanding/credit).
plain_phrase(as, precaution/result/consequence/courtesy/favour/favor/gesture/reward/punishment).

%!  letting_verb(?Verb) is nondet.
%   While one does it to a thing, the other side does not.
letting_verb(lease/let/rent/rent_out/sublet/license).

%!  calling_noun(?Noun) is nondet.
%   As the first word of a name, it says what the bearer is.
calling_noun(councillor/councilor/nurse/constable/applicant/patient/trustee/juror/principal/cadet).

%!  sorted_by(?Noun, ?Preposition) is nondet.
%   A word before Noun says what its phrase with Preposition does: a nut allergy is one to nuts.
sorted_by(allergy/sensitivity/intolerance/addiction/resistance/key/entrance, to).
sorted_by(test/vaccine/treatment/licence/license/permit/application/ticket/fee/charge/bill, for).
sorted_by(ban/tax/restriction/limit/discount/report, on).

%!  may_be_also(?Noun, ?Kind) is nondet.
%   A rule for a Kind may reach one whom the text calls only a Noun.
may_be_also(captain/forward/star/veteran/substitute, player).
may_be_also(manager/engineer/clerk/analyst/designer/accountant/foreman/technician, employee/staff).

%!  numbered_noun(?Noun) is nondet.
%   "Noun 12" is a Noun.
numbered_noun(invoice/order/batch/ticket/claim/room/flat/apartment/flight/lot/sample/account/ward).

%!  institution_field(?Field) is nondet.
%   "By the museum" names the doer after a verb of this field, and no place.
institution_field(possession/communication/cognition/social).
