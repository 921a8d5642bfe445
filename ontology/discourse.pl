:- module(tacte_discourse_words,
          [ neutral_title/1, page_phrase/1, settled_noun/1, inflection/2, scope_word/2,
            notional_kind/1, subject_kind/1, listing_verb/1, narrating_verb/1, reporting_label/1,
            affirming_answer/1, refusing_answer/1, supposing_phrase/1, supposition_noun/1,
            reality_phrase/1, new_topic_phrase/1, alleging_word/1, announcing_verb/1,
            sequel_phrase/1, procedure_word/1, statement_noun/1, anaphoric_word/1, disputing_verb/1,
            dissenting_verb/1, withdrawing_verb/1, dissent_word/1, doubting_reaction/1,
            apology_verb/1, evidence_noun/1, contingent_word/1, deceiving_verb/1, posture_form/1,
            turning_verb/1, judgement_noun/1, harm_word/1, truth_word/1, unreal_noun/1,
            correcting_phrase/1, notice_phrase/1, verdict_word/1, clearing_word/1,
            interested_party/1, self_promotion/1, merit_word/1, wrongdoing_word/1, admitting_verb/1,
            accusing_word/1, goods_noun/1, authority_noun/1, first_person/1, neuter_pronoun/1,
            utterance_noun/1, backward_word/1, upholding_word/1, title_key/1, fault_word/1,
            transpiring_verb/1, confirming_word/1, forward_phrase/1, advocate_noun/1, stake_verb/1,
            discovering_verb/1, maker_noun/1, contrasting_marker/1, revision_noun/1,
            unaltered_word/1, supposing_verb/1, modelling_noun/1, proviso_phrase/1
          ]).
:- encoding(utf8).

/** <module> The words by which one part of a text bears on another

A word is a lemma, with `_` before its particle or object. A phrase is in lower case as it is
written, with `_` between its words.
*/

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  neutral_title(?Word) is nondet.
%   In a heading or a key, Word says nothing against what stands under it.
neutral_title(result/correction/timeline/summary/overview/introduction/background/history).
neutral_title(chronology/finding/conclusion/outcome/highlight/update/news/report/release/statement).
neutral_title(announcement/note/minute/detail/description/fact/event/incident/cause/impact).
neutral_title(resolution/response/status/progress/decision/record/log/change/changelog/achievement).
neutral_title(accomplishment/milestone/abstract/method/discussion/analysis/observation/evidence).
neutral_title(context/information/data/figure/statistic/profile/biography/life/culture/style).
neutral_title(career/education/legacy/reception/review/section/chapter/part/appendix/item/step).
neutral_title(action/thing/point/lesson/answer/question/subject/message/comment/remark/reason).
neutral_title(diagnosis/assessment/examination/treatment/exam/postmortem/staffing/recap/briefing).
neutral_title(bulletin/newsletter/memo/letter/notice/study/research/science/technology/work/award).
neutral_title(honour/honor/design/feature/specification/content/topic/issue/problem/business).
neutral_title(account/transcript/interview/testimony/text/body/source/name/title/date/version).
neutral_title(complete/completed/confirm/confirmed/verify/verified/establish/resolve/fix/do/finish).
neutral_title(know/select/relate/add/approve/accept/agree/deliver/ship/attend/learn/follow).

%!  page_phrase(?Phrase) is nondet.
%   A line that opens with Phrase belongs to the page, and heads nothing.
page_phrase(story_continues/article_continues/continue_reading/read_more/read_next/related_story).
page_phrase(skip_advertisement).

%!  settled_noun(?Noun) is nondet.
%   As a title, Noun names a real thing, though noun_embeds/3 or WordNet has it otherwise.
settled_noun(deal/agreement/ground/sign/view/charge/contract/finance/budget/policy/law).

%!  inflection(?Ending, ?Base) is nondet.
%   A title's word that ends in Ending may be a form of the one that ends in Base.
inflection(s/ed, '').
inflection(ed, e).
inflection(ies/ied, y).

%!  scope_word(?Word, ?Mode) is nondet.
%   What stands under a heading, key or lead-in with Word has this Mode. So it has under a word of
%   adjective_mode/2, adverb_mode/2, modal_mode/2, noun_embeds/3 or doubtful_source/1.
scope_word(misconception/delusion/illusion/misinformation/disinformation/falsehood, claimed).
scope_word(fallacy/canard/smear/slander/libel/hearsay/fib/untruth/fabrication/invention, claimed).
scope_word(opinion/contention/conspiracy/dispute/contest/unproven/unproved, claimed).
scope_word(unsubstantiated/unsupported/untested/dubious/doubtful/questionable/spurious, claimed).
scope_word(misleading/inaccurate/invalid/debunk/discredit/deny/allege/accuse/argument, claimed).
scope_word(objection/excuse/pretext/error/mistake/inaccuracy/misprint/blunder, claimed).
scope_word(reject/decline/refuse/discard/abandon/cancel/withdraw/scrap/shelve/drop/defer, unclear).
scope_word(postpone/supersede/obsolete/outdated/deprecate/veto/dismiss/avoid/prevent, unclear).
scope_word(unfinished/incomplete/unmet/unfulfilled/unrealized/unrealised/omit/skip, unclear).
scope_word(exclude, unclear).
scope_word(goal/aim/objective/target/ambition/aspiration/wish/wishlist/idea/option, planned).
scope_word(alternative/agenda/roadmap/backlog/todo/draft/recommendation/suggestion/pledge, planned).
scope_word(commitment/vision/strategy/intention/outstanding/tentative/provisional/desire, planned).
scope_word(propose/ahead/tomorrow/schedule, planned).
scope_word(open_question/failure_mode/edge_case/worst_case/best_case/prediction, possible).
scope_word(projection/outlook/expectation/guess/conjecture/contingency/hazard/danger, possible).
scope_word(pitfall/worry/maybe, possible).
scope_word(requirement/instruction/rule/guideline/procedure/checklist/prerequisite, obliged).
scope_word(precondition/criterion/criteria/obligation/prohibit/forbid, obliged).
scope_word(condition/assumption/supposition/suppose/assume/unless/if/whenever, conditional).
scope_word(scenario/counterfactual/hypothetical/example/sample/template/synopsis/plot, fictional).
scope_word(storyline/fiction/fantasy/dream/daydream/imagine/pretend/simulation/drill, fictional).
scope_word(rehearsal/joke/spoof/roleplay, fictional).

%!  notional_kind(?Noun) is nondet.
%   A heading whose noun may be a kind of Noun in WordNet may name what is only thought or said. It
%   passes no facts unless it is a neutral_title/1.
notional_kind(cognition/belief/idea/imagination/possibility/statement/message/speech_act/desire).
notional_kind(proposal/plan/expectation/deception).

%!  subject_kind(?Noun) is nondet.
%   A kind of Noun is a subject to write about, even if it is a notional_kind/1.
subject_kind(discipline).

%!  listing_verb(?Verb) is nondet.
%   A factual lead-in with Verb states the items of its list.
listing_verb(be/have/include/comprise/contain/involve/list/follow/summarize/summarise/describe).
listing_verb(consist/stand).

%!  narrating_verb(?Verb) is nondet.
%   So does one with Verb, when it tells of the past. In the present it may state a rule.
narrating_verb(do/make/take/happen/occur/achieve/accomplish/complete/deliver/change/see/bring/go).
narrating_verb(unfold/proceed/learn/cause/lead/result/produce/yield/implement/introduce/fix/ship).
narrating_verb(carry_out/undertake/perform/record/identify/improve/end/begin/start).

%!  reporting_label(?Role) is nondet.
%   A block under a label of this Role is a report by the one whom it names.
reporting_label(speaker).

%!  affirming_answer(?Word) is nondet.
%   As the value of a form's field, Word says that the statement in its key holds.
affirming_answer(yes/y/true/correct/confirm/confirmed/verify/verified/do/done/complete/completed).
affirming_answer(ok/okay/x/pass/'✓'/'✔'/'☑'/'✅').

%!  refusing_answer(?Phrase) is nondet.
%   Standing alone after a statement, Phrase says that it is not known to hold.
refusing_answer(no/n/nope/never/false/untrue/wrong/incorrect/not_true/not_yet/not_done/not_really).
refusing_answer(not_so/unknown/unconfirmed/unverified/unproven/disputed/denied/dubious/apocryphal).
refusing_answer(pending/planned/proposed/rejected/refused/declined/cancelled/canceled/withdrawn).
refusing_answer(retracted/debunked/myth/tbd/tbc/mostly_false/misleading/citation_needed).
refusing_answer('✗'/'✘').
refusing_answer('❌').

%!  supposing_phrase(?Phrase) is nondet.
%   A sentence that opens with Phrase sets up a supposition for those after it.
supposing_phrase(suppose/supposing/imagine/assume/pretend/picture/say_that/'say_,'/what_if).
supposing_phrase(let_us_say/'let_\'s_say'/let_us_suppose/'let_\'s_suppose'/let_us_assume).
supposing_phrase('let_\'s_assume'/let_us_imagine/'let_\'s_imagine'/let_us_pretend).
supposing_phrase('let_\'s_pretend'/now_suppose/now_imagine/now_assume/hypothetically).
supposing_phrase(for_the_sake_of/envision/envisage/visualize/visualise/consider_a).
supposing_phrase(take_a_hypothetical/in_theory/in_an_ideal/in_a_perfect/in_the_worst/in_the_best).

%!  supposition_noun(?Noun) is nondet.
%   A sentence that presents one of these sets it out in those after it.
supposition_noun(scenario/hypothetical/supposition/counterfactual/simulation/dream/nightmare).
supposition_noun(daydream/fantasy/thought_experiment).

%!  reality_phrase(?Phrase) is nondet.
%   A sentence that opens with Phrase returns from a supposition or a claim to what is so.
reality_phrase(in_fact/in_reality/in_truth/in_practice/in_real_life/actually/as_it_happens).
reality_phrase(as_it_is/as_it_turned/in_the_event/the_truth_is/back_in_the_real).

%!  new_topic_phrase(?Phrase) is nondet.
%   A sentence that opens with Phrase is outside the scope of those before it.
new_topic_phrase(separately/meanwhile/elsewhere/regardless/either_way/in_any_case/in_any_event).
new_topic_phrase(whatever/in_other_news/unrelatedly).

%!  alleging_word(?Word) is nondet.
%   What Word introduces may run on into the next sentences with no word to mark it.
alleging_word(allege/allegedly/accuse/claim/contend/assert/maintain/insist/suspect/speculate).
alleging_word(theorize/theorise/purportedly/supposedly/rumor/rumour/allegation/accusation).
alleging_word(indictment/lawsuit/complaint/legend/myth/gossip/theory/hypothesis/conjecture).

%!  announcing_verb(?Verb) is nondet.
%   With an allegation or a supposition as its subject or object, Verb announces what the next
%   sentences set out.
announcing_verb(set_out/lay_out/outline/detail/level/raise/run/circulate/spread/swirl/abound/face).
announcing_verb(consider/present/offer/paint/sketch).

%!  sequel_phrase(?Phrase) is nondet.
%   A sentence with Phrase carries on the story of the one before.
sequel_phrase(then/also/later/next/afterwards/subsequently/in_return/in_exchange/in_addition).

%!  procedure_word(?Word) is nondet.
%   A sentence with Word as its predicate tells of the case itself, and is no part of the
%   allegation.
procedure_word(arrest/charge/indict/plead/deny/appear/face/detain/release/bail/sentence/convict).
procedure_word(acquit/try/sue/file/remand/extradite/surrender/resign/suspend/decline/respond).
procedure_word(comment/dispute/reject/investigate/adjourn/hear/rule/dismiss/bear).

%!  statement_noun(?Noun) is nondet.
%   "The Noun" can stand for what an earlier sentence said.
statement_noun(claim/statement/report/story/account/assertion/allegation/accusation/charge/figure).
statement_noun(number/toll/count/total/estimate/information/announcement/remark/comment/version).
statement_noun(finding/conclusion/testimony/confession/article/rumor/rumour/suggestion/assessment).
statement_noun(characterization/characterisation/word/date/result/conviction/verdict/study/paper).
statement_noun(post).

%!  anaphoric_word(?Word) is nondet.
%   Word can stand for what an earlier clause said.
anaphoric_word(it/this/that/which/none/neither/so/such/otherwise).

%!  disputing_verb(?Verb) is nondet.
%   With no object, or with one that stands for a statement, Verb disputes or withdraws what was
%   said.
disputing_verb(deny/dispute/contest/challenge/contradict/reject/dismiss/rebut/question/doubt).
disputing_verb(disagree/differ/demur/object/disavow/disown/repudiate/withdraw/correct/revise/amend).
disputing_verb(take_back/walk_back/backtrack/misspeak/discredit/belie/rule_out/disbelieve/mock).
disputing_verb(ridicule/counter).

%!  dissenting_verb(?Verb) is nondet.
%   The disputing_verb/1 Verb needs no object.
dissenting_verb(disagree/differ/demur/object/backtrack/misspeak/deny/dispute).

%!  withdrawing_verb(?Verb) is nondet.
%   By Verb a source takes back its own words, however long after.
withdrawing_verb(retract/recant/withdraw/correct/revise/take_back/walk_back/backtrack/misspeak/lie).
withdrawing_verb(fabricate).

%!  discovering_verb(?Verb) is nondet.
%   What it tells stands or falls with the paper or report that told it.
discovering_verb(find/detect/discover/observe/measure/identify/show/prove/demonstrate/link/clone).
discovering_verb(achieve/reveal/indicate/establish).

%!  dissent_word(?Word) is nondet.
%   As an object or an adverb, Word goes against a report: "issued a correction", "showed
%   otherwise".
dissent_word(correction/retraction/denial/rebuttal/otherwise/opposite/contrary/differently).

%!  doubting_reaction(?Word) is nondet.
%   Soon after a report, a clause with Word as its predicate or as a noun of it casts doubt on the
%   report.
doubting_reaction(sceptical/skeptical/scepticism/skepticism/unconvinced/doubtful/dubious).
doubting_reaction(implausible/misleading/inaccurate/exaggerated/overstated/inconsistent).
doubting_reaction(discrepancy/misreport/misquote/misidentify/typo/disbelief).

%!  apology_verb(?Verb) is nondet.
%   With an unreliable_circumstance/1, Verb takes back a report: "apologised for the error".
apology_verb(apologize/apologise/regret/admit/acknowledge/blame).

%!  evidence_noun(?Noun) is nondet.
%   Noun tests a report. "No Noun" leaves it unsupported, and what Noun shows outweighs it.
evidence_noun(evidence/proof/record/trace/sign/video/footage/camera/photo/photograph/image).
evidence_noun(sample/replay/count/recount/reading/level/audit/measurement).
evidence_noun(recording/tape/log/receipt/test/autopsy/data/trial/analysis/register/scan/document).

%!  contingent_word(?Word) is nondet.
%   Said of a plan, Word makes it depend on something.
contingent_word(depend/hinge/contingent/conditional/subject/need/require/await/pending/uncertain).

%!  deceiving_verb(?Verb) is nondet.
%   What is said in the course of Verb is not believed: "joked when he said".
deceiving_verb(joke/kid/bluff/fib/exaggerate/err/misspeak/mislead/deceive/trick/fool/pretend/boast).
deceiving_verb(brag).

%!  posture_form(?Form) is nondet.
%   In this Form, a verb that is a retracting_word/1 has another sense: "lay on the floor".
posture_form(lay/lain/lie/lies).

%!  turning_verb(?Verb) is nondet.
%   After Verb, a retracting_word/1 judges no statement: "went wrong".
turning_verb(go/do).

%!  judgement_noun(?Noun) is nondet.
%   A field with Noun as its key judges the statement before it.
judgement_noun(verdict/rating/answer/status/ruling/assessment/result/outcome/true/fact/check).

%!  harm_word(?Word) is nondet.
%   Nobody is believed who denies Word of themselves or of their goods.
harm_word(risk/danger/dangerous/harmful/unsafe/toxic/defect/defective/faulty/threat/addictive).

%!  truth_word(?Word) is nondet.
%   When it is negated, Word takes back a statement: "that is not true", "it never happened".
truth_word(true/correct/accurate/right/case/so/happen/occur/take_place/confirm/verify/substantiate).
truth_word(corroborate/prove/support/bear_out/hold_up/check_out/real/think/believe/buy/accept).
truth_word(credible/convincing).

%!  unreal_noun(?Noun) is nondet.
%   "That was the Noun" takes back the statement before it.
unreal_noun(plan/idea/theory/hope/intention/story/dream/joke/lie/myth/rumor/rumour/legend/fantasy).
unreal_noun(fiction/promise/claim/hoax/fabrication/invention/prank/bluff/ruse/typo/nonsense).
unreal_noun(rubbish/falsehood/untruth/pitch/assumption/illusion/hallucination/exaggeration/drill).
unreal_noun(simulation/boast).

%!  correcting_phrase(?Phrase) is nondet.
%   A clause that opens with Phrase takes back the one before it.
correcting_phrase(or_so/or_rather/'no_,'/no_wait/'wait_,'/wait_no/nope/'sorry_,'/oops/scratch_that).
correcting_phrase(strike_that/just_kidding/only_joking/only_kidding/i_meant/i_misspoke/my_mistake).
correcting_phrase(please_disregard/please_ignore/i_beg_your/i_stand_corrected).
correcting_phrase(i_was_wrong/i_was_mistaken/we_were_wrong).
correcting_phrase(make_that/on_second_thought/on_second_thoughts/'actually_,'/not_true/not_so).
correcting_phrase(not_quite/'wrong_,'/if_only/disregard/ignore_that/ignore_my/correction).
correcting_phrase('at_least_,_that'/at_least_that/'at_least_,_so'/'that_,_at_least').
correcting_phrase('that_,_at_any'/that_at_least/so_the_story/so_they_say/so_it_seemed).

%!  notice_phrase(?Phrase) is nondet.
%   A sentence that opens with Phrase, or stands under it, corrects those that share its words.
notice_phrase(correction/corrections/erratum/errata/corrigendum/clarification/retraction).
notice_phrase(an_earlier_version/a_previous_version/contrary_to).

%!  verdict_word(?Word) is nondet.
%   Word tells of a finding of guilt, which a later one may undo.
verdict_word(convict/guilty/sentence/jail/imprison/fine/punish/condemn/execute/serve/responsible).
verdict_word(confess/admit).

%!  clearing_word(?Word) is nondet.
%   Word undoes a finding of guilt.
clearing_word(innocent/innocence/acquit/acquittal/exonerate/exoneration/overturn/quash/vacate).
clearing_word(clear/pardon/absolve/vindicate/frame/miscarriage/wrongful/wrongfully/set_aside).

%!  interested_party(?Noun) is nondet.
%   What this source says, or one who speaks for it, needs other support.
interested_party(defendant/accused/suspect/culprit/offender/perpetrator/seller/vendor/salesman).
interested_party(saleswoman/salesperson/dealer/promoter/advertiser/marketer/lobbyist/applicant).
interested_party(claimant/litigant/appellant/conman/swindler/publicist).

%!  self_promotion(?Noun) is nondet.
%   What is said in a Noun needs other support.
self_promotion(cv/resume/(résumé)/curriculum/advert/ad/advertisement/commercial/brochure/flyer).
self_promotion(leaflet/prospectus/slogan/packaging/label/listing/pitch/billboard/marketing).
self_promotion(advertising/publicity/linkedin/bio/alibi/application).

%!  merit_word(?Word) is nondet.
%   Nobody is believed who says Word of themselves or of their goods.
merit_word(innocent/blameless/honest/trustworthy/truthful/sober/faithful/loyal/ethical/lawful).
merit_word(lawfully/legal/legally/legitimate/properly/correctly/fairly/responsibly/compliant).
merit_word(comply/faith/defence/defense/good/well/best/great/excellent/superior/fine/perfect).
merit_word(flawless/safe/harmless/secure/reliable/effective/healthy/clean/pure/genuine/authentic).
merit_word(accurate/sound/solvent/unbeatable/unrivalled/unrivaled/leading/fastest/cheapest/finest).
merit_word(greatest/strongest/safest/smartest/outperform/cure/expert/genius/talented/competent).
merit_word(qualified/qualify/experienced/certified/licensed/accredited/doctorate/phd/degree).
merit_word(diploma/qualification/credential/graduate/hero).

%!  wrongdoing_word(?Word) is nondet.
%   Nobody is believed who denies Word of themselves.
wrongdoing_word(wrong/wrongdoing/guilty/fault/blame/responsible/liable/crime/offence/offense/law).
wrongdoing_word(rule/commit/steal/take/kill/murder/harm/hurt/hit/touch/attack/abuse/assault/harass).
wrongdoing_word(cheat/lie/mislead/deceive/defraud/fraud/bribe/forge/falsify/plagiarize/plagiarise).
wrongdoing_word(copy/leak/pollute/dump/break/breach/violate/infringe/evade/dope/drug/drink/drunk).
wrongdoing_word(speed/know/aware/involve/involvement/cause/discriminate/spy/misuse/collude).

%!  admitting_verb(?Verb) is nondet.
%   What Verb reports goes against the speaker's interest.
admitting_verb(admit/confess/concede/acknowledge).

%!  accusing_word(?Word) is nondet.
%   The one of whom Word is said is an interested party.
accusing_word(accuse/charge/indict/arrest/suspect/prosecute/sue/investigate).

%!  goods_noun(?Noun) is nondet.
%   A firm that praises a Noun is taken to praise its own.
goods_noun(product/drug/medicine/vaccine/device/car/vehicle/model/service/software/app/system).
goods_noun(platform/food/water/plant/factory/aircraft/plane/toy/supplement/treatment/technology).
goods_noun(design/brand/chemical/pesticide/machine/equipment).

%!  authority_noun(?Noun) is nondet.
%   A source that is a Noun judges the goods of others.
authority_noun(regulator/inspector/inspection/agency/authority/administration/commission/court).
authority_noun(judge/auditor/audit/researcher/scientist/study/test/laboratory/lab/expert/doctor).
authority_noun(engineer/police/official/ministry/department/watchdog/fda/who/ema/faa/epa/review).
authority_noun(panel/board/surveyor/investigator/pathologist/consultant/tribunal/inquiry/jury).

%!  first_person(?Form) is nondet.
%   In a report, Form is the speaker.
first_person(i/we/my/our/me/us).

%!  neuter_pronoun(?Form) is nondet.
%   Form is no person.
neuter_pronoun(it/its).

%!  utterance_noun(?Noun) is nondet.
%   After a backward_word/1, Noun names what the text itself has just said.
utterance_noun(sentence/statement/message/line/paragraph/claim/assertion/entry/answer/update).
utterance_noun(information/email/notice/announcement/bulletin/alert/account/version/story/report).
utterance_noun(note/memo/letter).
utterance_noun(figure/number/date/total/result/reading/diagnosis/finding/attribution/detail).

%!  backward_word(?Word) is nondet.
%   Before an utterance_noun/1, Word points back in the text.
backward_word(that/earlier/previous/preceding/above/foregoing).

%!  upholding_word(?Word) is nondet.
%   Said of an earlier statement, Word leaves it standing.
upholding_word(stand/remain/follow/exclude/compare/represent/equal/match/exceed/beat).
upholding_word(mean/make/mark/give/put/lead/prompt/cause/send/draw/surprise/shock/reflect/suggest).
upholding_word(say/add/note/show/cite/repeat/echo/welcome/publish/release/issue/unchanged/record).
upholding_word(rise/fall/grow/drop/increase/double/high/low/up/down/expect/help/leave/bring/lift).

%!  confirming_word(?Word) is nondet.
%   Word says that an earlier statement was right.
confirming_word(confirm/corroborate/verify/bear_out/vindicate/right/true/accurate/indeed).
confirming_word(correct/truth/truthful/uphold).

%!  forward_phrase(?Phrase) is nondet.
%   A sentence with Phrase is a lead-in to the rest of its paragraph.
forward_phrase(as_follows/the_following/here_are/here_is/these_are/what_follows/listed_below).
forward_phrase(true_or_false/which_of_these/each_statement/these_statements/these_sentences).
forward_phrase(like_this/going_round/going_around/doing_the_rounds).

%!  advocate_noun(?Noun) is nondet.
%   Someone's Noun is paid to take their side, and is an interested_party/1.
advocate_noun(lawyer/attorney/solicitor/barrister/counsel).

%!  stake_verb(?Verb) is nondet.
%   A source "who Verbs" something is shown to have an interest in the matter.
stake_verb(sell/market/earn/take/pocket/receive/profit/promote/patent/manufacture).

%!  maker_noun(?Noun) is nondet.
%   Such a source is not believed when it gives praise, whatever it calls its goods.
maker_noun(maker/manufacturer/producer/developer/inventor/supplier/distributor/owner/operator).
maker_noun(designer/builder/retailer/grower/brewer/publisher/sponsor/backer).

%!  contrasting_marker(?Marker) is nondet.
%   Its clause is set against what went before.
contrasting_marker(although/though/even_though/whereas/while).

%!  title_key(?Word) is nondet.
%   A field with this key heads the text after it.
title_key(subject/re/title/topic).

%!  fault_word(?Word) is nondet.
%   Word says that something was put down wrongly.
fault_word(error/mistake/typo/misprint/slip/wrong/incorrect/wrongly/incorrectly/mistakenly).

%!  transpiring_verb(?Verb) is nondet.
%   Verb tells what was really so.
transpiring_verb(turn_out/prove/emerge/transpire).

%!  revision_noun(?Noun) is nondet.
%   What a Noun does to an earlier figure or statement is taken to change it.
revision_noun(restatement/revision/recount/correction/amendment/addendum/erratum/reassessment).
revision_noun(recalculation/audit/review/update).

%!  unaltered_word(?Word) is nondet.
%   Word says that a revision changed nothing.
unaltered_word(unchanged/untouched/unaltered/intact/reaffirm).

%!  supposing_verb(?Verb) is nondet.
%!  modelling_noun(?Noun) is nondet.
%   A Noun that Verbs something sets up a supposition for the sentences after it.
supposing_verb(assume/suppose/imagine/posit/postulate/envisage/pretend).
modelling_noun(test/model/scenario/exercise/simulation/example/case/forecast/projection/plan/drill).

%!  proviso_phrase(?Phrase) is nondet.
%   After a comma, Phrase opens a condition or an exception, whatever the parser takes it for.
proviso_phrase(contingent_on/contingent_upon/conditional_on/conditional_upon/dependent_on).
proviso_phrase(save_that/except_that/save_where/save_as/on_condition).
