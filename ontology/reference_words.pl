:- module(tacte_reference_words,
          [ summing_noun/1,
            personal_pronoun/2, reflexive_pronoun/1, topic_noun/1, group_noun/1, firm_noun/1,
            party_noun/1, counterparty/2, celebrity_noun/1, ship_noun/1, called_again/2,
            shifting_word/1, trade_modifier/1, age_adjective/1, speech_verb/1, intention_verb/1,
            agent_verb/1, thing_verb/1, seeming_verb/1, proposition_verb/1, weather_verb/1,
            destination_verb/1, arrival_verb/1, section_word/1, issuing_verb/1, issued_noun/1,
            defining_word/1, naming_adverb/1, meaning_verb/1,
            sorting_preposition/1, order_anaphor/2,
            age_unit/1, based_noun/1,
            firm_verb/1, premises_noun/1,
            contract_party/1,
            party_of/3,
            greeting_word/1,
            alias_noun/1
          ]).

/** <module> The words that refer back, and what each may take up */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  personal_pronoun(?Form, ?Kind) is nondet.
%   Form stands for a `male`, a `female`, a `thing`, a `plural`, the `speaker` or the `speakers`.
personal_pronoun(he/him/his/himself, male).
personal_pronoun(she/her/hers/herself, female).
personal_pronoun(it/its/itself, thing).
personal_pronoun(they/them/their/theirs/themselves, plural).
personal_pronoun(i/me/my/mine/myself, speaker).
personal_pronoun(you/your/yours/yourself, hearer).
personal_pronoun(we/us/our/ours/ourselves, speakers).

%!  reflexive_pronoun(?Form) is nondet.
%   It takes up the subject of its own clause.
reflexive_pronoun(himself/herself/itself/themselves).

%!  topic_noun(?Noun) is nondet.
%   An article about such a thing calls it "the Noun" without naming it.
topic_noun(film/movie/novel/novella/book/album/song/series/show/play/poem/opera/musical/story/band).

%!  group_noun(?Noun) is nondet.
%   Though singular, it may be taken up by "they".
group_noun(crew/team/band/group/family/couple/pair/duo/trio/squad/jury/gang/expedition/army/choir).

%!  firm_noun(?Noun) is nondet.
%   "The Noun" takes up the company that was last the subject.
firm_noun(drugmaker/chipmaker/conglomerate/corporation).
firm_noun(company/firm/maker/manufacturer/carmaker/automaker/retailer/giant/airline/insurer).

%!  party_noun(?Noun) is nondet.
%   It may be a company as well as a person, so "it" or "the firm" may take it up.
party_noun(supplier/competitor/rival/customer/client/contractor/subcontractor/partner/vendor/buyer).
party_noun(seller/bidder/distributor/dealer/provider/operator/producer/developer/builder/lender).
party_noun(borrower/creditor/debtor/investor/shareholder/owner/parent/tenant/landlord/licensee).
party_noun(licensor/publisher/broadcaster/carrier/shipper/importer/exporter/wholesaler/reseller).
party_noun(auditor/consultant/adviser/broker/employer/sponsor/purchaser/lessor/lessee/guarantor).
party_noun(subsidiary/affiliate/unit/division/business/venture/startup/franchisee/chain/brand).
party_noun(challenger/newcomer/peer/target/suitor/acquirer/processor/installer/printer/caterer).
party_noun(party/defendant/plaintiff/claimant/applicant/agent/agency/bank/brewer/miner/refiner).
party_noun(brewery/winery/bakery/dairy/studio/newspaper/shipyard/dealership/consultancy/utility).

%!  counterparty(?Verb, ?Role) is nondet.
%   Whatever its noun, the `object` of Verb, or its phrase with this preposition, may be a company.
counterparty(buy/acquire/purchase/take_over/absorb/sue/own/sell_off/spin_off/rescue/fund, object).
counterparty(lend/sell/pay/owe/supply/outsource/license/award/lose, to).
counterparty(merge/partner/compete/deal/sign/contract/negotiate/settle/work, with).
counterparty(buy/borrow/order/lease/rent/source, from).
counterparty(invest/buy/acquire/hold, in).

%!  celebrity_noun(?Noun) is nondet.
%   "The Noun" takes up the person who was last the subject, if nobody else is in sight.
celebrity_noun(actor/actress/singer/star/writer/author/novelist/poet/comedian/musician/rapper).
celebrity_noun(composer/billionaire/tycoon).

%!  ship_noun(?Noun) is nondet.
%   It may be called "she".
ship_noun(ship/vessel/boat/ferry/liner/tanker/freighter/yacht/trawler/frigate/submarine/steamer).

%!  called_again(?Noun, ?Broader) is nondet.
%   A text that has told of a Noun goes on to call it "the Broader". So it does by noun_entails/2.
called_again(drone/plane/airplane/aeroplane/jet/airliner/helicopter/glider/bomber, aircraft).
called_again(jet/airliner/aircraft, plane).
called_again(ferry/liner/tanker/freighter/trawler/frigate/steamer/vessel, ship).
called_again(car/van/truck/lorry/bus/coach/tram/tractor/taxi/motorcycle, vehicle).
called_again(plant/factory/mill/refinery/warehouse/depot/laboratory/terminal/mine, facility/site).
called_again(house/flat/apartment/villa/cottage/farm/building, property).
called_again(phone/smartphone/tablet/laptop/router/sensor/camera/headset/pump, device).
called_again(acquisition/merger/takeover/sale/purchase, deal/transaction).
called_again(contract/lease/treaty/deal, agreement).
called_again(cinema/theatre/mill/hall/church/tower, building).
called_again(wreck, shipwreck).
called_again(fire, blaze).
called_again(earthquake, quake/tremor).
called_again(explosion, blast).
called_again(crash/collision/derailment, accident).
called_again(bill/act/law, legislation/measure).
called_again(hurricane/typhoon/cyclone, storm).
called_again(medicine/medication/antibiotic/painkiller, drug).

%!  shifting_word(?Word) is nondet.
%   A description with Word picks out a new thing each time: "the next day", "the other driver".
shifting_word(other/next/previous/following/remaining/latter/rest/same/latest/last).

%!  trade_modifier(?Word) is nondet.
%   Like a noun, it says which trade or town a firm is of: "the Leeds-based lens maker".
trade_modifier(base/headquarter/list).

%!  age_adjective(?Word) is nondet.
%   After a length of time, it gives an age: "the 50-year-old designer".
age_adjective(old/aged).

%!  speech_verb(?Verb) is nondet.
%   Its subject is the speaker of the words beside it.
speech_verb(say/tell/add/announce/report/state/confirm/explain/deny/warn/write/comment/reply).

%!  intention_verb(?Verb) is nondet.
%   As after a speech_verb/1, "it" for its subject goes on from the last subject.
intention_verb(plan/expect).

%!  agent_verb(?Verb) is nondet.
%   Only people and bodies do it, so its subject is none of the things in sight.
agent_verb(hire/employ/recruit/dismiss/sue/pay/buy/acquire/invest/borrow/owe/own/sign/publish/vote).
agent_verb(decide/agree/refuse/promise/hope/intend/want/believe/think/conclude/identify/discover).
agent_verb(apologize/apologise/admit/complain/demand/ask/thank/blame/accuse/appoint/interview/meet).
agent_verb(demolish/build/rebuild/renovate/repair/restore/install/donate/spend).
agent_verb(protest/appeal/approve/reject/impose/issue/fine/inspect/award/found/lend/order).
agent_verb(choose/discuss/consider/debate/review/adopt/resolve/plan/expect/announce/cancel).
agent_verb(negotiate/recommend/propose/estimate/study/examine/analyze/analyse/celebrate/resign).

%!  thing_verb(?Verb) is nondet.
%   It is done to things, and not to people or bodies.
thing_verb(demolish/build/rebuild/renovate/refurbish/repair/restore/repaint/paint/install/erect).
thing_verb(dismantle/scrap/manufacture/assemble/ship/print/publish/write/translate/sign/ratify).
thing_verb(amend/repeal/draft/read/eat/drink/cook/steal/park/convert/unveil/auction/recycle/enact).

%!  seeming_verb(?Verb) is nondet.
%   With a clause after it, its "it" refers to nothing: "it seems fair to say".
seeming_verb(seem/appear/emerge/turn/become/remain/prove).

%!  proposition_verb(?Verb) is nondet.
%   Its object "it" may be all that was just said: "I doubt it".
proposition_verb(do/know/believe/doubt/deny/admit/regret/mean/say/confirm/support/oppose/realize).

%!  weather_verb(?Verb) is nondet.
%   Its "it" refers to nothing.
weather_verb(rain/snow/hail/drizzle).

%!  destination_verb(?Verb) is nondet.
%   A name that is its object is only a place on the way: "the ship left Lisbon".
destination_verb(leave/reach/enter/visit/pass/cross/approach).

%!  arrival_verb(?Verb) is nondet.
%   "There" may take up its object.
arrival_verb(join/visit/reach/enter).

%!  section_word(?Word) is nondet.
%   A heading of such words alone names a part of the text, and does not change its topic.
section_word(overview/introduction/background/history/summary/conclusion/outlook/detail/note).
section_word(result/description/context/aftermath/strategy/governance/people/risk).
section_word(early/later/personal/life/year/career/education/death/legacy/family/award/biography).
section_word(operation/product/finance/financial/highlight/reception/production/plot/release/about).

%!  issuing_verb(?Verb) is nondet.
%   A body that does it to an issued_noun/1 in a text's first sentence has issued that text.
issuing_verb(announce/report/publish/release/present/issue).

%!  issued_noun(?Noun) is nondet.
%   A body writes such a text about itself, and calls itself "we" in it.
issued_noun(result/earning/earnings/report/statement/update/letter/policy/term/notice).

%!  defining_word(?Word) is nondet.
%   It may stand between a mention and the term that is defined for it: (hereinafter the "Buyer").
defining_word(the/this/or/and/as/to/also/called/known/referred/herein/hereafter/hereinafter/below).

%!  naming_adverb(?Word) is nondet.
%   After it, a term is defined even without brackets or quotation marks.
naming_adverb(hereinafter/hereafter).

%!  meaning_verb(?Verb) is nondet.
%   It defines the quoted term before it: "Supplier" means Acme Ltd.
meaning_verb(mean).

%!  sorting_preposition(?Preposition) is nondet.
%   Its noun may stand before the thing instead: a swab taken on admission is an admission swab.
sorting_preposition(of/for/on/in/at/from/during).

%!  order_anaphor(?Word, ?Place) is nondet.
%   "The Word" takes up the `first` or the `last` of a pair.
order_anaphor(former, first).
order_anaphor(latter, last).

%!  age_unit(?Noun) is nondet.
%   A person may be called by so many of it: "the 29-year-old".
age_unit(year).

%!  based_noun(?Noun) is nondet.
%   After "Leeds-based" or the like, it is a firm_noun/1.
based_noun(group/business/bank/lender/chain/startup/operator).

%!  firm_verb(?Verb) is nondet.
%   An unknown name that does it may be taken up as "the company".
firm_verb(unveil/launch/announce/recall/acquire/buy/open/close/report/release/sell/hire/cut/raise).

%!  premises_noun(?Noun) is nondet.
%   What is called_again/2 by this Noun is no company, though it is bought.
premises_noun(site/property/building).

%!  contract_party(?Noun) is nondet.
%   With a capital it names one party to a contract, whom a hypothesis may call "the Noun".
contract_party(supplier/buyer/seller/vendor/purchaser/tenant/landlord/lessee/lessor/licensee).
contract_party(licensor/contractor/customer/client/borrower/lender/employer/employee/distributor).

%!  party_of(?Noun, ?Verb, ?Role) is nondet.
%   Right after Verb, "the Noun" is its `subject` or its `object`.
party_of(buyer/purchaser/acquirer, buy/purchase/acquire, subject).
party_of(seller/vendor, sell, subject).          party_of(lender, lend, subject).
party_of(borrower, borrow, subject).             party_of(donor, donate, subject).
party_of(plaintiff/claimant, sue, subject).      party_of(defendant, sue/prosecute, object).
party_of(winner/victor, beat/defeat/win, subject).
party_of(loser, beat/defeat, object).            party_of(author, write, subject).
party_of(patient, examine/treat/diagnose/admit, object).
party_of(victim, attack/rob/assault/murder/defraud/stab/shoot, object).
party_of(attacker/assailant, attack/assault/stab, subject).
party_of(employer, hire/employ/dismiss/sack, subject).
party_of(founder, found, subject).               party_of(applicant, apply, subject).

%!  greeting_word(?Word) is nondet.
%   Before a name it opens a message to that person.
greeting_word(dear/hi/hello/hey).

%!  alias_noun(?Noun) is nondet.
%   Who acts under the Noun of some name goes by that name.
alias_noun(name/pseudonym/alias/byline).

%!  summing_noun(?Noun) is nondet.
%   After a clause and a comma, it may describe the whole clause: ", a move that surprised many".
summing_noun(fact/move/decision/step/action/act/result/outcome/development/change/shift/reversal).
summing_noun(price/sum/figure/amount/rate/level/total/gap/margin/increase/rise/fall/drop/loss/gain).
summing_noun(deal/purchase/sale/acquisition/appointment/choice/measure/approach/practice/policy).
summing_noun(claim/charge/allegation/view/finding/verdict/ruling/sign/signal/blow/boost/setback).
summing_noun(feat/achievement/record/first/victory/defeat/mistake/gesture/journey/trip/distance).
summing_noun(situation/trend/pattern/process/task/role/post/position/job/experience/honor/honour).
summing_noun(arrangement/regimen/dose/requirement/point/problem/risk/prospect/milestone).
