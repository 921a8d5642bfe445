:- module(tacte_denial_words,
          [ having_preposition/1, lacking_preposition/1, emphatic_word/1, any_time_word/1,
            emphatic_phrase/2,
            contrary/4, lacking_verb/1, test_result/2, finding_verb/1, trace_noun/1,
            ailment_noun/1, complaint_verb/1, sparing_verb/1, grounds_marker/1, least_word/1,
            sufferer_noun/1, casualty_noun/3, causing_verb/1, negative_state/4, undone_state/2,
            complementary/2, pending_adverb/1, failing_verb/1, anyone_word/1, denying_verb/1,
            harm_noun/2, coming_through_verb/1, idle_after/2, reason_preposition/1,
            abstainer_prefix/1, idle_state/3, ceased_word/1, formerly_verb/1, attending_verb/2,
            term_phrase/2, welcoming_verb/1, truth_word/2, former_adverb/1, departing_verb/1,
            clearing_verb/3, quitting_verb/1, throughout_preposition/1, setting_out_verb/1,
            whence_marker/1, remarking_adverb/1, after_remark/1, staying_state/3,
            result_verb/2, withholding_verb/2, near_miss_adverb/1, doubt_noun/1
          ]).

/** <module> The words that deny a thing, and that bear on how far a denial reaches */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  having_preposition(?Preposition) is nondet.
%!  lacking_preposition(?Preposition) is nondet.
%   Its phrase says what a thing has, or does not have.
having_preposition(with).
lacking_preposition(without).

%!  emphatic_word(?Adverb) is nondet.
%!  emphatic_phrase(?Preposition, ?Noun) is nondet.
%   It does not narrow a denial: "no longer", "at all", "under any circumstances".
emphatic_word(ever/no/currently/anymore/all/whatsoever/even/yet/still).
emphatic_phrase(under/in, circumstance).
emphatic_phrase(in, way/case/event/form/manner).
emphatic_phrase(at, time/point/stage/all).
emphatic_phrase(on, occasion).
emphatic_phrase(for, reason/purpose).

%!  any_time_word(?Adverb) is nondet.
%   With it, "did not" is "never".
any_time_word(ever/once).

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
contrary(uphold, object, overturn/quash/reverse, object).
contrary(overturn/quash, object, uphold, object).
contrary(reject/refuse/decline/turn_down, object, accept, object).
contrary(abstain, prep(from), vote, prep(for)/prep(against)).
contrary(exempt, prep(from), pay, object).
contrary(ignore/disregard, object, follow/obey/heed, object).
contrary(withhold, object, pay/release/disclose, object).
contrary(omit, object, include/mention, object).
contrary(attend, object, miss/skip, object).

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
ailment_noun(swelling/vomiting).
ailment_noun(dizziness/headache/shortness/bleeding/chill/fatigue/palpitation/covid).

%!  complaint_verb(?Verb) is nondet.
%   A patient who denies a symptom does not Verb it.
complaint_verb(report/have/experience).

%!  sparing_verb(?Verb) is nondet.
%   Like a harm_verb/2, it tells how someone came out of one incident.
sparing_verb(survive/harm).

%!  grounds_marker(?Marker) is nondet.
%   After a comma, its clause gives the grounds or the outcome of a denial, and does not narrow it.
grounds_marker(as/since/so/for/now_that/given_that/after).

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

%!  negative_state(?Adjective, ?Preposition, ?Verb, ?Role) is nondet.
%   To be Adjective Preposition a thing is not to Verb with it in Role.
negative_state(absent, from, attend, object).
negative_state(free, of/from, contain, object).
negative_state(devoid, of, have, object).
negative_state(ineligible, for, qualify, prep(for)).
negative_state(exempt, from, pay, object).
negative_state(unaware, of, know, prep(about)).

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
undone_state(unexpected, expect).
undone_state(unopened, open).
undone_state(unread, read).
undone_state(unconfirmed, confirm).
undone_state(unverified, verify).
undone_state(unproven, prove).
undone_state(unreported, report).
undone_state(unrecorded, record).
undone_state(unregistered, register).
undone_state(unlicensed, license).
undone_state(unauthorized, authorize).
undone_state(unapproved, approve).
undone_state(unclaimed, claim).
undone_state(uncollected, collect).
undone_state(undelivered, deliver).
undone_state(undetected, detect).
undone_state(unnoticed, notice).
undone_state(undisclosed, disclose).
undone_state(unidentified, identify).
undone_state(unopposed, oppose).
undone_state(unchallenged, challenge).
undone_state(untouched, touch).
undone_state(unaltered, alter).
undone_state(unoccupied, occupy).
undone_state(uninhabited, inhabit).
undone_state(unguarded, guard).
undone_state(unsupervised, supervise).
undone_state(unaudited, audit).
undone_state(unfilled, fill).
undone_state(unrepaired, repair).
undone_state(uninvited, invite).
undone_state(unpunished, punish).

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
mutual(complementary, profitable/unprofitable).
mutual(complementary, solvent/insolvent).
mutual(complementary, compulsory/optional).
mutual(complementary, lawful/unlawful).
mutual(complementary, complete/incomplete).
mutual(complementary, correct/incorrect).
mutual(complementary, accessible/inaccessible).
mutual(complementary, refundable/'non-refundable').

%!  pending_adverb(?Adverb) is nondet.
%   Who "has Adverb to" do a thing has not done it.
pending_adverb(yet).

%!  failing_verb(?Verb) is nondet.
%   To Verb to do a thing says no more than that it was not done.
failing_verb(fail).

%!  anyone_word(?Word) is nondet.
%   After "any", in a ban, it narrows nothing: "to any third party", "to any other person".
anyone_word(person/party/other/else).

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

%!  abstainer_prefix(?Prefix) is nondet.
%   With an agent noun, it names one who does not do it: a non-smoker.
abstainer_prefix('non-'/non).

%!  idle_state(?Preposition, ?Noun, ?Verb) is nondet.
%   To be Preposition Noun is not to Verb.
idle_state(out_of, service/order/action/operation, work).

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

%!  welcoming_verb(?Verb) is nondet.
%   Who does not Verb a kind is taken not to Verb any sort of it. That fails for "hate" or "fear".
welcoming_verb(like/love/enjoy/want/need/trust/accept/tolerate/require/expect/offer/provide).

%!  truth_word(?Word, ?Value) is nondet.
%   "It is Word that" says that its clause is `true`, or `false`.
truth_word(true/case/correct/accurate, true).
truth_word(false/untrue/incorrect, false).

%!  former_adverb(?Adverb) is nondet.
%   What one used to do, one Adverb did.
former_adverb(once/formerly/previously).

%!  departing_verb(?Verb) is nondet.
%   Who has never done it to a place has not been outside it.
departing_verb(leave).

%!  clearing_verb(?Verb, ?Preposition, ?Other) is nondet.
%   Whom one does Verb Preposition a charge, one does not do Other of it.
clearing_verb(acquit/clear/exonerate, of, convict).

%!  quitting_verb(?Verb) is nondet.
%   Who has done it to a habit no longer has the habit.
quitting_verb(stop/quit/give_up/cease).

%!  throughout_preposition(?Preposition) is nondet.
%   Its phrase meets that of a denial, whichever word it may belong to.
throughout_preposition(during/throughout).

%!  setting_out_verb(?Verb) is nondet.
%!  whence_marker(?Marker) is nondet.
%   After a comma, "as Verb'ed" only cites a source, and Marker only goes on about a place.
setting_out_verb(set_out/state/explain/describe/note/specify/outline/detail/mention/announce).
whence_marker(from_where).

%!  remarking_adverb(?Adverb) is nondet.
%!  after_remark(?Word) is nondet.
%   Between commas, perhaps before Word, Adverb comments on a statement and does not narrow it.
remarking_adverb(oddly/strangely/curiously/remarkably/surprisingly/funnily/interestingly/naturally).
remarking_adverb(luckily/happily/thankfully/regrettably/predictably/inevitably/understandably).
after_remark(enough).

%!  staying_state(?Verb, ?Adjective, ?Other) is nondet.
%   What does Verb Adjective all the while does not have Other done to it.
staying_state(stay/remain, open, close).
staying_state(stay/remain, shut/closed, open).

%!  result_verb(?Verb, ?Particle) is nondet.
%   A test that does Verb Particle positive is positive.
result_verb(come, back).

%!  withholding_verb(?Verb, ?Other) is nondet.
%   To Verb someone a thing is not to do Other.
withholding_verb(refuse/deny, give/grant).

%!  near_miss_adverb(?Adverb) is nondet.
%!  doubt_noun(?Noun) is nondet.
%   What Adverb happened did not. That of which there is no Noun is so.
near_miss_adverb(almost/nearly).
doubt_noun(doubt).
