:- module(tacte_figure_synonyms,
          [ called_there/2, capacity_verb/1, figure_idiom/3, figure_noun/2, figure_synonym/2,
            journey_verb/1, obtaining_verb/1, people_noun/1, tally_noun/2, understood_with/2,
            verb_of_figure/3
          ]).

/** <module> The words that say the same in a statement of a figure */

:- use_module('../prolog/tacte/proof').
:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  figure_synonym(?Word, ?Other) is nondet.
%   In a statement of a figure the two words say the same.
mutual(figure_synonym, withdraw/drop_out/quit/pull_out).
mutual(figure_synonym, finish/complete).
mutual(figure_synonym, produce/manufacture/turn_out/yield/output/production).
mutual(figure_synonym, spill/leak).
mutual(figure_synonym, injure/hurt/wound).
mutual(figure_synonym, hire/recruit/take_on).
mutual(figure_synonym, enrol/enroll/recruit).
mutual(figure_synonym, give/administer).
mutual(figure_synonym, use/usage/consumption/consume).
mutual(figure_synonym, home/house).
mutual(figure_synonym, match/game).
mutual(figure_synonym, cost/price).
mutual(figure_synonym, share/stock).
mutual(figure_synonym, sale/revenue/turnover).
mutual(figure_synonym, unemployment/joblessness/jobless).
mutual(figure_synonym, profit/profitable).
mutual(figure_synonym, company/firm/business).
mutual(figure_synonym, route/course/walk/trail/path).
mutual(figure_synonym, reply/respond).
mutual(figure_synonym, abroad/overseas).
mutual(figure_synonym, final/last).
mutual(figure_synonym, pay/pay_out).
mutual(figure_synonym, tablet/pill).
mutual(figure_synonym, pupil/student).
mutual(figure_synonym, ship/vessel).
mutual(figure_synonym, fracture/break).
mutual(figure_synonym, fridge/refrigerator).
mutual(figure_synonym, lorry/truck).
mutual(figure_synonym, cellar/basement).
mutual(figure_synonym, team/side/squad).
mutual(figure_synonym, support/back/approve).
mutual(figure_synonym, seize/confiscate).
mutual(figure_synonym, charge/bill).
mutual(figure_synonym, operate/run).
mutual(figure_synonym, bid/offer/quote/estimate/tender).
mutual(figure_synonym, shipment/consignment).
mutual(figure_synonym, parcel/package).
mutual(figure_synonym, keep_on/stay_on/retain).
mutual(figure_synonym, near/close).
mutual(figure_synonym, remain/stay).
mutual(figure_synonym, road/route).
mutual(figure_synonym, coast/coastal).
mutual(figure_synonym, baby/infant/newborn).
mutual(figure_synonym, passenger/traveller/traveler).
mutual(figure_synonym, engine/motor).
mutual(figure_synonym, flat/apartment).
mutual(figure_synonym, shop/store).
mutual(figure_synonym, factory/plant/works).

%!  verb_of_figure(?Sort, ?Verb, ?Other) is nondet.
%   Verb gives Other before a figure of this Sort: a dimension, or the noun that is counted.
mutual(verb_of_figure(celsius), keep/hold/store/maintain/incubate).
mutual(verb_of_figure(fahrenheit), keep/hold/store/maintain/incubate).
mutual(verb_of_figure(money), raise/collect/bring_in).
mutual(verb_of_figure(money), earn/make/generate/bring_in).
mutual(verb_of_figure(any), quote/bid/offer).
mutual(verb_of_figure(margin), adopt/pass/approve/carry).
mutual(verb_of_figure(vote), receive/get/win/poll/secure/draw).
mutual(verb_of_figure(person), welcome/attract/draw/receive).
mutual(verb_of_figure(volume), contain/hold).
verb_of_figure(money, buy/purchase/acquire/pay/spend, pay/spend).
verb_of_figure(money, pay, buy/purchase).
verb_of_figure(money, work, earn/make).
verb_of_figure(person, welcome/attract/draw/receive, have).
verb_of_figure(person, watch, see).
verb_of_figure(count/mass, produce/manufacture, make).
verb_of_figure(any, call/require/need, require/need).
verb_of_figure(celsius/fahrenheit, keep/store/maintain/hold/run/operate/set/heat/cool, be).
verb_of_figure(speed, record/catch/measure/time, be).
verb_of_figure(mass, weigh_in, be).

%!  journey_verb(?Verb) is nondet.
%   Whoever moves so far, by any means, does this.
journey_verb(cover/travel/go).

%!  called_there(?Word, ?Noun) is nondet.
%   The people who are counted where Word is said may be called Noun.
called_there(employ/employee/workforce/work/hire/lay_off, worker/employee/staff).
called_there(survey/poll/questionnaire, respondent/participant).
called_there(trial/study/enrol/enroll, participant).
called_there(draw/attend/watch, spectator/attendee/visitor).
called_there(visit, visitor).

%!  figure_noun(?Verb, ?Noun) is nondet.
%   Noun is how much of Verb is done.
figure_noun(sell, sale).
figure_noun(produce, output/production).
figure_noun(earn, pay/salary/wage/earning/income).
figure_noun(spend, spending/expenditure).
figure_noun(use/consume, use/usage/consumption).
figure_noun(export, export).
figure_noun(import, import).
figure_noun(score, score).
figure_noun(wait, wait).
figure_noun(draw, attendance).
figure_noun(generate, output).
figure_noun(make/manufacture/build, output/production).
figure_noun(carry, load/cargo).

%!  obtaining_verb(?Verb) is nondet.
%   Before the name of a measure it says no more than "have": "got a higher score".
obtaining_verb(get/achieve/obtain/attain).

%!  people_noun(?Noun) is nondet.
%   After a number it counts people: "nine crew".
people_noun(crew/staff/personnel/troop/police).

%!  tally_noun(?Verb, ?Noun) is nondet.
%   To Verb more, with no object, is to Verb more of Noun.
tally_noun(score, point/goal/run/mark).
tally_noun(sell, copy/unit).
tally_noun(earn/spend/raise/make/pay, money).

%!  figure_idiom(?Verb, ?Object, ?Plain) is nondet.
%   With this Object, Verb says what the verb Plain does.
figure_idiom(tip, scale, weigh).
figure_idiom(take, place, take_place).
figure_idiom(lose, value/ground, down).
figure_idiom(gain, value/ground, up).

%!  understood_with(?Noun, ?Modifier) is nondet.
%   Once a text has spoken of the Modifier Noun, that is "the Noun".
understood_with(rate, interest/exchange).
understood_with(dose/injection/payment, single).
understood_with(deposit, security).
understood_with(margin, profit/interest).
understood_with(time, waiting).

%!  capacity_verb(?Verb) is nondet.
%   With a figure, "can Verb" says what Verb does.
capacity_verb(hold/seat/accommodate).

tacte_proof:phrasing(figure_synonym(Word, Other),
                     ["of a figure, ", lemma(Word), " says what ", lemma(Other), " does"]).

tacte_proof:phrasing(verb_of_figure(_, Verb, Other),
                     ["of this figure, ", lemma(Verb), " says what ", lemma(Other), " does"]).

tacte_proof:phrasing(called_there(Word, Noun),
                     ["with ", lemma(Word), ", each who is counted is a ", lemma(Noun)]).

tacte_proof:phrasing(figure_noun(Verb, Noun),
                     [lemma(Noun), " is the noun for how much one does ", lemma(Verb)]).
