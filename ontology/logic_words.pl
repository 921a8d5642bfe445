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
            insisting_phrase/2,
            one_sided/3, occasion_of/2, saying_verb/1, undergone_verb/1, path_word/1,
            verb_particle/1, stance_preposition/2, scoring_verb/1, including_verb/1,
            among_preposition/1, member_noun/2, employed_verb/3, negative_state/4,
            complementary/2, undone_state/2, pending_adverb/1, failing_verb/1, ability_word/2,
            anyone_word/1, comparing_bound/3, money_noun/1,
            reaction_phrase/2,
            denying_verb/1, harm_noun/2, coming_through_verb/1, idle_after/2,
            reason_preposition/1,
            telling_verb/1, outsider_noun/1,
            succeeding_verb/3, abstainer_prefix/1, standing_pronoun/1, so_word/1, prize_kind/1,
            winning_verb/1,
            lone_word/1, idle_state/3, formerly_verb/1, ceased_word/1,
            attending_verb/2,
            term_phrase/2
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
            insisting_phrase/2,
            one_sided/3, occasion_of/2, saying_verb/1, undergone_verb/1, path_word/1,
            verb_particle/1, stance_preposition/2, scoring_verb/1, including_verb/1,
            among_preposition/1, member_noun/2, employed_verb/3, negative_state/4,
            complementary/2, undone_state/2, pending_adverb/1, failing_verb/1, ability_word/2,
            anyone_word/1, comparing_bound/3, money_noun/1,
            reaction_phrase/2,
            denying_verb/1, harm_noun/2, coming_through_verb/1, idle_after/2,
            reason_preposition/1,
            telling_verb/1, outsider_noun/1,
            succeeding_verb/3, abstainer_prefix/1, standing_pronoun/1, so_word/1, prize_kind/1,
            winning_verb/1,
            lone_word/1, idle_state/3, formerly_verb/1, ceased_word/1,
            attending_verb/2,
            term_phrase/2.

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
emphatic_word(no/currently/anymore/all/whatsoever/even/yet/still).
emphatic_phrase(under/in, circumstance).
emphatic_phrase(in, way/case/event/form/manner).
emphatic_phrase(at, time/point/stage/all).
emphatic_phrase(on, occasion).
emphatic_phrase(for, reason/purpose).

%!  contrary(?Verb, ?Role, ?Other, ?OtherRole) is nondet.
%   Who does Verb to what has this Role does not, on that occasion, do the Other.
contrary(survive, object, die, prep(in)).
contrary(die, prep(in), survive, object).
contrary(vote, prep(for), vote, prep(against)).
contrary(vote, prep(against), vote, prep(for)).
contrary(exclude, prep(from), include/enrol/enroll, prep(in)).
contrary(exclude, prep(from), admit, prep(to)).
contrary(miss/skip/boycott, object, attend, object).
contrary(fail, object, pass, object).
contrary(pass, object, fail, object).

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

%!  one_sided(?Verb, ?Role, ?Span) is nondet.
%   If A does Verb with B in Role, B does not do so with A: `ever`, in one `contest`, or in one
%   `transfer` of the same thing.
one_sided(arrest/detain/evict/sentence/convict/fine/send_off/eat/devour/dismiss/sack/fire, object, ever).
one_sided(appoint/employ/supervise/execute/expel/extradite/diagnose/discharge/baptize, object, ever).
one_sided(operate, prep(on), ever).
one_sided(report, prep(to), ever).
one_sided(study, prep(under), ever).
one_sided(beat/defeat/knock_out/eliminate/overtake/outbid/capture/catch/rescue/save, object, contest).
one_sided(hire/recruit/interview/examine/treat/tackle/foul/ambush/tow/sink/teach, object, contest).
one_sided(lose/surrender/concede, prep(to), contest).
one_sided(refer, prep(to), transfer).
one_sided(sell/lend/loan/give/donate/pay/lease/rent/send/pass/transfer/award/cede, prep(to), transfer).
one_sided(sell/lend/loan/give/pay/send/award, recipient, transfer).
one_sided(buy/purchase/borrow/receive/lease/rent/acquire/steal/inherit, prep(from), transfer).

%!  occasion_of(?Span, ?Kind) is nondet.
%   "The Kind" is one `contest`, or one `transfer`.
occasion_of(contest, match/race/battle/round/fight/experiment/duel/incident/raid/meeting).
occasion_of(transfer, deal/sale/transaction/transplant/loan/transfer/auction).

%!  saying_verb(?Verb) is nondet.
%   The plainest verb of speech, which "according to" is read as.
saying_verb(say).

%!  undergone_verb(?Verb) is nondet.
%   What needs its event noun must undergo it: "claims need approval".
undergone_verb(approve/authorize/review/inspect/sign/repair/replace/test/treat/certify/renew).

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

%!  negative_state(?Adjective, ?Preposition, ?Verb, ?Role) is nondet.
%   To be Adjective Preposition a thing is not to Verb with it in Role.
negative_state(absent, from, attend, object).
negative_state(free, of/from, contain, object).
negative_state(devoid, of, have, object).
negative_state(ineligible, for, qualify, prep(for)).

%!  undone_state(?Adjective, ?Verb) is nondet.
%   What is Adjective has not had Verb done to it.
undone_state(unhurt/uninjured/unharmed/unscathed, injure).
undone_state(undamaged/intact, damage).
undone_state(unbeaten/undefeated, defeat).
undone_state(unpaid, pay).
undone_state(unsold, sell).
undone_state(unsigned, sign).
undone_state(unchanged, change).
undone_state(unaffected, affect).
undone_state(unpublished, publish).
undone_state(unfinished, finish).
undone_state(unsolved, solve).
undone_state(unresolved, resolve).
undone_state(untreated, treat).
undone_state(untested, test).
undone_state(unused, use).
undone_state(unencrypted, encrypt).
undone_state(unvaccinated, vaccinate).
undone_state(uninsured, insure).
undone_state(unanswered, answer).

%!  complementary(?Adjective, ?Other) is nondet.
%   Where the question arises, what is not the one is the other.
mutual(complementary, mandatory/optional).
mutual(complementary, legal/illegal).
mutual(complementary, eligible/ineligible).
mutual(complementary, available/unavailable).
mutual(complementary, valid/invalid).
mutual(complementary, successful/unsuccessful).
mutual(complementary, present/absent).
mutual(complementary, aware/unaware).
mutual(complementary, conscious/unconscious).
mutual(complementary, compatible/incompatible).

%!  pending_adverb(?Adverb) is nondet.
%   Who "has Adverb to" do a thing has not done it.
pending_adverb(yet).

%!  failing_verb(?Verb) is nondet.
%   To Verb to do a thing says no more than that it was not done.
failing_verb(fail).

%!  ability_word(?Adjective, ?Duty) is nondet.
%   Who is Adjective to do a thing `can` do it, or is `unable`.
ability_word(able, can).
ability_word(unable, unable).

%!  anyone_word(?Word) is nondet.
%   After "any", in a ban, it narrows nothing: "to any third party", "to any other person".
anyone_word(person/party/other/else).

%!  comparing_bound(?Comparative, ?Aspect, ?Bound) is nondet.
%   Before "than" and an amount, it sets this Bound on an age (`old`) or on `any` measure.
comparing_bound(larger/bigger/greater/heavier/higher/longer/taller/wider, any, more_than).
comparing_bound(smaller/lighter/lower/shorter, any, less_than).
comparing_bound(older, old, more_than).
comparing_bound(younger, old, less_than).

%!  money_noun(?Noun) is nondet.
%   Any sum in a currency is some Noun.
money_noun(money).

%!  reaction_phrase(?Preposition, ?Noun) is nondet.
%   The phrase tells how someone took the news: "to the relief of her family".
reaction_phrase(to, relief/surprise/dismay/delight/fury/horror/disappointment/annoyance/anger).

%!  denying_verb(?Verb) is nondet.
%   To Verb that a thing is so is to say that it is not.
denying_verb(deny).

%!  harm_noun(?Noun, ?Verb) is nondet.
%!  coming_through_verb(?Verb) is nondet.
%   What comes through "without Noun" has not had Verb done to it.
harm_noun(injury, injure).
harm_noun(damage, damage).
coming_through_verb(escape/survive/emerge/walk_away/arrive/land).

%!  idle_after(?Adjective, ?Noun) is nondet.
%   Together they are an idiom, and no negative_state/4.
idle_after(free, charge).

%!  reason_preposition(?Preposition) is nondet.
%   After "failed" or "was unable", its phrase says why, and does not narrow the denial.
reason_preposition(because_of/due_to/owing_to).

%!  telling_verb(?Verb) is nondet.
%   To Verb that a thing is so, to whomever, is to say so.
telling_verb(tell/inform/notify/assure/write/report/reply/testify/claim/maintain).

%!  outsider_noun(?Noun) is nondet.
%   A Noun may work for a body and be no employee of it.
outsider_noun(contractor/subcontractor/consultant/freelancer/volunteer/intern/agent/temp/supplier).

%!  succeeding_verb(?Verb, ?Before, ?After) is nondet.
%   Its object held the post Before its subject did, and its subject After.
succeeding_verb(succeed/replace, before, after).

%!  abstainer_prefix(?Prefix) is nondet.
%   With an agent noun, it names one who does not do it: a non-smoker.
abstainer_prefix('non-'/non).

%!  standing_pronoun(?Pronoun) is nondet.
%   In "all staff except Pronoun who ...", it stands for the noun before.
standing_pronoun(those).

%!  so_word(?Word) is nondet.
%   To "do Word" is to do what was just spoken of.
so_word(so).

%!  prize_kind(?Kind) is nondet.
%   One such thing has one winner.
prize_kind(match/race/tender/auction).

%!  winning_verb(?Verb) is nondet.
%   Only one does it to a thing of a prize_kind/1.
winning_verb(win).

%!  lone_word(?Word) is nondet.
%   After a name it is an only_word/1: "closed by Ann alone".
lone_word(alone).

%!  idle_state(?Preposition, ?Noun, ?Verb) is nondet.
%   To be Preposition Noun is not to Verb.
idle_state(out_of, service/order, work).

%!  ceased_word(?Adverb) is nondet.
%!  formerly_verb(?Verb) is nondet.
%   What is denied with Adverb was once so: who no longer takes cash "Verb to" take it.
ceased_word(no/anymore/longer).
formerly_verb(use).

%!  attending_verb(?Verb, ?Role) is nondet.
%   Its date is that of the event in Role, so it does not narrow a denial.
attending_verb(attend/win/lose/finish, object).
attending_verb(compete/participate/play/speak, prep(in)/prep(at)).

%!  term_phrase(?Preposition, ?Noun) is nondet.
%   In a contract, "Preposition the Noun" is all the time that it speaks of.
term_phrase(during/throughout, term).
