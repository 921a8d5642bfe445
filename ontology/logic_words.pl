:- module(tacte_logic_words,
          [ condition_sense/2, binding_modal/1, speaker_pronoun/1, permitting_modal/1,
            duty_word/2, duty_noun/2, directing_verb/2, needing_verb/1, ruling_word/1,
            regulated_noun/1, terms_word/1, licensed_verb/1, proviso_word/1, exception_marker/1,
            threshold_marker/2, threshold_verb/2, measuring_verb/2, age_verb/1,
            measure_adjective/1, leave_class/1, source_of_rules/1, inverting_modal/1,
            citing_preposition/1, standing_word/1, insisting_phrase/2, undergone_verb/1,
            ability_word/2, comparing_bound/3, money_noun/1, standing_pronoun/1, so_word/1,
            lone_word/1, barring_verb/2, barred_from/1, unaided_adverb/1, accruing_verb/1,
            case_noun/1, extent_marker/2, prompt_adverb/1, spell_verb/1, spell_noun/2,
            spell_unit/1, aged_word/1, party_marker/1, handing_verb/1, condition_noun/2,
            by_how_much/1
          ]).

/** <module> The words of rules, duties and thresholds */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  condition_sense(?Marker, ?Sense) is nondet.
%   Its clause is `necessary` for the main one, is an `exception` to it, or is `habitual`: a
%   condition only in the present tense. See also rule_marker/1.
condition_sense(only_if/only_when, necessary).
condition_sense(unless/except_if/except_when/except_where, exception).
condition_sense(when/where/once/as_soon_as, habitual).

%!  binding_modal(?Modal) is nondet.
%!  speaker_pronoun(?Pronoun) is nondet.
%   Modal lays down a duty, unless its subject is this Pronoun.
binding_modal(shall).
speaker_pronoun(i/we).

%!  permitting_modal(?Modal) is nondet.
%   In a rule or a contract it gives leave.
permitting_modal(may).

%!  duty_word(?Word, ?Duty) is nondet.
%   Who "is Word" to do something has this Duty: `must`, `allowed` or `forbidden`.
duty_word(require/oblige/obligate/obliged/obligated/required/bind, must).
duty_word(allow/permit/entitle/authorize/entitled/free/eligible, allowed).
duty_word(forbid/prohibit/ban/bar/forbidden/ineligible, forbidden).

%!  duty_noun(?Noun, ?Duty) is nondet.
%   The same for one who "has the Noun" to do it.
duty_noun(right/permission/option, allowed).
duty_noun(duty/obligation, must).

%!  directing_verb(?Verb, ?Duty) is nondet.
%   What Verb someone to do a thing gives them this Duty.
directing_verb(require/oblige/obligate, must).
directing_verb(allow/permit/entitle/authorize, allowed).
directing_verb(forbid/prohibit/ban/bar, forbidden).

%!  needing_verb(?Verb) is nondet.
%   Who Verb a thing in order to do something does it only if they have the thing.
needing_verb(need/require).

%!  ruling_word(?Word) is nondet.
%   Said of a whole class, even in the past, it is a ruling on each member.
ruling_word(exclude/exempt/eligible/ineligible/entitle/disqualify/bar/ban/qualify).
ruling_word(incur/forfeit/liable/subject).

%!  regulated_noun(?Noun) is nondet.
%   With it for a subject, "may" gives or withholds leave, and is no guess.
regulated_noun(tenant/landlord/licensee/licensor/lessee/lessor/buyer/seller/purchaser/supplier).
regulated_noun(contractor/subcontractor/party/borrower/lender/employee/employer/member/guest).
regulated_noun(visitor/applicant/holder/user/recipient/distributor/vendor/subscriber/staff).

%!  licensed_verb(?Verb) is nondet.
%   Who "may Verb" has leave to.
licensed_verb(apply/enter/join/vote/borrow/claim/register/enrol/enroll/compete/park/ride/book/open).

%!  terms_word(?Word) is nondet.
%   The same in a sentence with this word.
terms_word(shall/must/consent/permission/hereunder/clause/bylaw/sublet/sublicense/circumstance).

%!  proviso_word(?Word) is nondet.
%   Near a general rule, it warns of an exception, so that the rule is not applied.
proviso_word(except/exception/exclude/exclusion/exempt/exemption/waive/waiver/ineligible).
proviso_word(however/notwithstanding/abolish/repeal/discontinue/scrap).

%!  exception_marker(?Preposition) is nondet.
%   After "all", its phrase is left out of the rule.
exception_marker(except/except_for/apart_from/other_than/excluding/but/save).

%!  threshold_marker(?Preposition, ?Bound) is nondet.
%!  threshold_verb(?Verb, ?Bound) is nondet.
%   Before an amount, the word sets this Bound: "orders over $100", "if it exceeds 30 kg".
threshold_marker(over/above/beyond/exceeding, more_than).
threshold_marker(under/below, less_than).
threshold_verb(exceed/surpass/top/pass, more_than).
threshold_verb(reach, at_least).

%!  measuring_verb(?Verb, ?Role) is nondet.
%   The amount in this Role is the measure of its subject.
measuring_verb(be, kind/prep(for)/prep(at)).
measuring_verb(weigh/cost/total/measure/reach/hit/read/register/score, object).
measuring_verb(come/amount/rise/fall/climb/drop, prep(to)).
measuring_verb(stand/peak, prep(at)).

%!  age_verb(?Verb) is nondet.
%!  aged_word(?Participle) is nondet.
%   The amount after its Participle is an age.
age_verb(age).
aged_word(aged).

%!  measure_adjective(?Adjective) is nondet.
%   It says what the amount beside it measures.
measure_adjective(worth/old/long/high/tall/wide/deep/late/overdue).

%!  leave_class(?Class) is nondet.
%   A ban rules out what is said with a modal of this class.
leave_class(may/can).

%!  source_of_rules(?Noun) is nondet.
%   "Under the Noun" says only where a rule is laid down.
source_of_rules(rule/term/contract/policy/agreement/lease/bylaw/regulation/clause/constitution).
source_of_rules(ordinance/charter/protocol/code/handbook/statute/guideline/warranty/scheme).

%!  inverting_modal(?Class) is nondet.
%   Before its subject it opens a condition: "should the tenant leave".
inverting_modal(should).

%!  citing_preposition(?Preposition) is nondet.
%!  standing_word(?Adjective) is nondet.
%   The preposition before a source_of_rules/1, and an adjective which leaves that source in force.
citing_preposition(under).
standing_word(current/present/existing/standard).

%!  insisting_phrase(?Preposition, ?Noun) is nondet.
%   It only says that a rule always holds.
insisting_phrase(without, exception/fail).
insisting_phrase(with, exception).
insisting_phrase(at, time).

%!  undergone_verb(?Verb) is nondet.
%   What needs its event noun must undergo it: "claims need approval".
undergone_verb(countersign/verify/audit/license/register).
undergone_verb(approve/authorize/review/inspect/sign/repair/replace/test/treat/certify/renew).

%!  ability_word(?Adjective, ?Duty) is nondet.
%   Who is Adjective to do a thing `can` do it, or is `unable`.
ability_word(able, can).
ability_word(unable, unable).

%!  comparing_bound(?Comparative, ?Aspect, ?Bound) is nondet.
%   Before "than" and an amount, it sets this Bound on an age (`old`) or on `any` measure.
comparing_bound(larger/bigger/greater/heavier/higher/longer/taller/wider, any, more_than).
comparing_bound(smaller/lighter/lower/shorter, any, less_than).
comparing_bound(older, old, more_than).
comparing_bound(younger, old, less_than).

%!  money_noun(?Noun) is nondet.
%   Any sum in a currency is some Noun.
money_noun(money).

%!  standing_pronoun(?Pronoun) is nondet.
%   In "all staff except Pronoun who ...", it stands for the noun before.
standing_pronoun(those).

%!  so_word(?Word) is nondet.
%   To "do Word" is to do what was just spoken of.
so_word(so).

%!  lone_word(?Word) is nondet.
%   After a name it is an only_word/1: "closed by Ann alone".
lone_word(alone).

%!  unaided_adverb(?Adverb) is nondet.
%   What was done Adverb by one was done by no other.
unaided_adverb(solely/entirely/wholly/exclusively/single_handedly).

%!  barring_verb(?Verb, ?Act) is nondet.
%!  barred_from(?Preposition) is nondet.
%   Whom one does Verb Preposition a contest may not do Act in it.
barring_verb(suspend/ban/bar/disqualify, play/participate/compete).
barred_from(for/from).

%!  accruing_verb(?Verb) is nondet.
%   In a rule's condition, its number is a threshold: who completes seven years completes five.
accruing_verb(complete/collect/receive/accumulate/accrue/miss/serve/earn/get/pick_up/log/have).

%!  spell_verb(?Verb) is nondet.
%!  spell_unit(?Unit) is nondet.
%!  spell_noun(?Noun, ?Verb) is nondet.
%   To Verb so many Units of a thing is to have them. Who has done Verb so long has as much Noun.
spell_verb(have/complete/accrue/accumulate).
spell_unit(year/month/week/day/hour).
spell_noun(service/employment, work/serve).

%!  case_noun(?Noun) is nondet.
%   In a rule, "the Noun" is whichever person or body the rule is applied to.
case_noun(applicant/customer/client/claimant/candidate/holder/bidder/purchaser/buyer/member).

%!  extent_marker(?Degree, ?Adverb) is nondet.
%   "Degree Adverb as" opens a condition.
extent_marker(as/so, long).

%!  prompt_adverb(?Adverb) is nondet.
%   What a rule says happens Adverb happens when its case does.
prompt_adverb(always/automatically/immediately/instantly).

%!  party_marker(?Preposition) is nondet.
%!  handing_verb(?Verb) is nondet.
%   Its phrase may name those whom a rule is for. What Verb is done to, someone then receives.
party_marker(to/for).
handing_verb(give/grant/issue/award/pay/offer).

%!  condition_noun(?Noun, ?Determiner) is nondet.
%   With this determiner/2 and a clause, it opens a condition: "every time", "in the event that".
condition_noun(time, every).
condition_noun(event, the).

%!  by_how_much(?Word) is nondet.
%   Who is so long Word is Word.
by_how_much(late/early/overdue).
