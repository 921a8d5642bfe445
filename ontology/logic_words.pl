:- module(tacte_logic_words,
          [ condition_sense/2, duty_word/2, duty_noun/2, directing_verb/2, needing_verb/1,
            ruling_word/1, regulated_noun/1, terms_word/1, proviso_word/1, exception_marker/1,
            threshold_marker/2, threshold_verb/2, measuring_verb/2, measure_adjective/1,
            emphatic_word/1, emphatic_phrase/2, contrary/4, lacking_verb/1, test_result/2,
            finding_verb/1, trace_noun/1, ailment_noun/1, complaint_verb/1, sparing_verb/1,
            binding_modal/1, permitting_modal/1, speaker_pronoun/1, age_verb/1,
            having_preposition/1, lacking_preposition/1,
            grounds_marker/1,
            leave_class/1, source_of_rules/1, inverting_modal/1,
            citing_preposition/1, standing_word/1,
            least_word/1,
            sufferer_noun/1,
            casualty_noun/3, causing_verb/1,
            insisting_phrase/2
          ]).

/** <module> The words of rules, duties and denials */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable condition_sense/2, duty_word/2, duty_noun/2, directing_verb/2, needing_verb/1,
            ruling_word/1, regulated_noun/1, terms_word/1, proviso_word/1, exception_marker/1,
            threshold_marker/2, threshold_verb/2, measuring_verb/2, measure_adjective/1,
            emphatic_word/1, emphatic_phrase/2, contrary/4, lacking_verb/1, test_result/2,
            finding_verb/1, trace_noun/1, ailment_noun/1, complaint_verb/1, sparing_verb/1,
            binding_modal/1, permitting_modal/1, speaker_pronoun/1, age_verb/1,
            having_preposition/1, lacking_preposition/1,
            grounds_marker/1,
            leave_class/1, source_of_rules/1, inverting_modal/1,
            citing_preposition/1, standing_word/1,
            least_word/1,
            sufferer_noun/1,
            casualty_noun/3, causing_verb/1,
            insisting_phrase/2.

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
duty_word(allow/permit/entitle/authorize/entitled/free, allowed).
duty_word(forbid/prohibit/ban/bar/forbidden, forbidden).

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

%!  regulated_noun(?Noun) is nondet.
%   With it for a subject, "may" gives or withholds leave, and is no guess.
regulated_noun(tenant/landlord/licensee/licensor/lessee/lessor/buyer/seller/purchaser/supplier).
regulated_noun(contractor/subcontractor/party/borrower/lender/employee/employer/member/guest).
regulated_noun(visitor/applicant/holder/user/recipient/distributor/vendor/subscriber/staff).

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
threshold_verb(exceed/surpass/top, more_than).
threshold_verb(reach, at_least).

%!  measuring_verb(?Verb, ?Role) is nondet.
%   The amount in this Role is the measure of its subject.
measuring_verb(be, kind/prep(for)/prep(at)).
measuring_verb(weigh/cost/total/measure/reach/hit, object).
measuring_verb(come/amount/rise/fall/climb/drop, prep(to)).
measuring_verb(stand/peak, prep(at)).

%!  age_verb(?Verb) is nondet.
%   The amount after its participle is an age.
age_verb(age).

%!  having_preposition(?Preposition) is nondet.
%!  lacking_preposition(?Preposition) is nondet.
%   Its phrase says what a thing has, or does not have.
having_preposition(with).
lacking_preposition(without).

%!  measure_adjective(?Adjective) is nondet.
%   It says what the amount beside it measures.
measure_adjective(worth/old/long/high/tall/wide/deep/late/overdue).

%!  emphatic_word(?Adverb) is nondet.
%!  emphatic_phrase(?Preposition, ?Noun) is nondet.
%   It does not narrow a denial: "no longer", "at all", "under any circumstances".
emphatic_word(no/anymore/all/whatsoever/even/yet/still).
emphatic_phrase(under/in, circumstance).
emphatic_phrase(in, way/case/event/form/manner).
emphatic_phrase(at, time/point/stage/all).
emphatic_phrase(for, reason/purpose).

%!  contrary(?Verb, ?Role, ?Other, ?OtherRole) is nondet.
%   Who does Verb to what has this Role does not, on that occasion, do the Other.
contrary(survive, object, die, prep(in)).
contrary(die, prep(in), survive, object).
contrary(vote, prep(for), vote, prep(against)).
contrary(vote, prep(against), vote, prep(for)).
contrary(exclude, prep(from), include/enrol/enroll, prep(in)).
contrary(exclude, prep(from), admit, prep(to)).
contrary(miss, object, attend, object).

%!  lacking_verb(?Verb) is nondet.
%   Its subject does not have its object.
lacking_verb(lack).

%!  test_result(?Found, ?Absent) is nondet.
%   The words for a test that finds a thing, and for one that does not.
test_result(positive, negative).

%!  finding_verb(?Verb) is nondet.
%!  trace_noun(?Noun) is nondet.
%   To Verb a thing is to Verb a Noun of it: what shows no sign of a fracture shows no fracture.
finding_verb(show/find/detect/reveal/see/identify/demonstrate).
trace_noun(evidence/sign/trace/indication).

%!  ailment_noun(?Noun) is nondet.
%   A patient may have it, as any of its kinds.
ailment_noun(symptom/disease/illness/pain/infection/virus/injury/allergy/cough/fever/nausea/rash).
ailment_noun(swelling/vomiting/dizziness/headache/shortness/bleeding/chill/fatigue/palpitation/covid).

%!  complaint_verb(?Verb) is nondet.
%   A patient who denies a symptom does not Verb it.
complaint_verb(report/have/experience).

%!  sparing_verb(?Verb) is nondet.
%   Like a harm_verb/2, it tells how someone came out of one incident.
sparing_verb(survive/harm).

%!  grounds_marker(?Marker) is nondet.
%   After a comma, its clause gives the grounds or the outcome of a denial, and does not narrow it.
grounds_marker(as/since/so/for/now_that/given_that/after).

%!  leave_class(?Class) is nondet.
%   A ban rules out what is said with a modal of this class.
leave_class(may/can).

%!  source_of_rules(?Noun) is nondet.
%   "Under the Noun" says only where a rule is laid down.
source_of_rules(rule/term/contract/policy/agreement/lease/bylaw/regulation/clause/constitution).

%!  inverting_modal(?Class) is nondet.
%   Before its subject it opens a condition: "should the tenant leave".
inverting_modal(should).

%!  citing_preposition(?Preposition) is nondet.
%!  standing_word(?Adjective) is nondet.
%   The preposition before a source_of_rules/1, and an adjective which leaves that source in force.
citing_preposition(under).
standing_word(current/present/existing/standard).

%!  least_word(?Adjective) is nondet.
%   Under a denial it means "even one": "not a single ticket".
least_word(single).

%!  sufferer_noun(?Noun) is nondet.
%   The symptom that such a person reports is their own.
sufferer_noun(patient).

%!  casualty_noun(?Noun, ?Verb, ?Role) is nondet.
%!  causing_verb(?Verb) is nondet.
%   There is such a Noun, and the incident causes it, where a person has this Role of Verb.
casualty_noun(injury/casualty, injure/hurt/wound, object).
casualty_noun(death/fatality/casualty, kill, object).
casualty_noun(death/fatality/casualty, die, subject).
causing_verb(cause).

%!  insisting_phrase(?Preposition, ?Noun) is nondet.
%   It only says that a rule always holds.
insisting_phrase(without, exception/fail).
