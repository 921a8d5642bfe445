:- module(tacte_figure_words,
          [ aiming_preposition/1, attribute_dimension/2, attribute_verb/1, backdrop_noun/1,
            basis_marker/1, basis_word/1, bound_verb/2, bridging_noun/2, cause_preposition/1,
            chief_attribute/1, containing_verb/1, counted_by/2, crowd_noun/1, deducted_noun/1,
            figure_attribute/2, figure_cue/2, figure_verb/1, gauging_verb/1, idle_figure_word/1,
            implied_attribute/1, lane_marker/1, level_noun/1, like_prepositions/3, margin_unit/1,
            neutral_preposition/1, neutral_word/1, paying_verb/2, penalty_verb/1, rate_adjective/2,
            rate_preposition/1, reason_marker/1, remarking_word/1, result_of_business/1, run_noun/2,
            scale_size/2, setting_verb/2, settled_word/1, settlement_noun/1, single_payment/1,
            spending_verb/1, title_word/1, unchanging_verb/1
          ]).

/** <module> The words with which figures are stated */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  figure_verb(?Verb) is nondet.
%   Before a figure it says no more than "be" or "have" would.
figure_verb(be/have/stand/total/reach/hit/amount/come/come_in/number/measure/equal/report/post).
figure_verb(record/register/book/log/remain/locate/see/show/suffer/make/go/move/change/set).
figure_verb(lie/sit/earn/charge).

%!  containing_verb(?Verb) is nondet.
%   Before a count it tells how many the whole has.
containing_verb(have/consist/comprise/make_up/compose/boast/number/contain/include).

%!  attribute_verb(?Verb) is nondet.
%   It names its figure_attribute/2 even with no figure beside it: "costs more".
attribute_verb(cost/weigh/employ/last).

%!  paying_verb(?Verb, ?Party) is nondet.
%   The money that it tells of is a price, and its subject is the `buyer` or the `seller`.
paying_verb(pay/spend/buy/purchase/acquire/order, buyer).
paying_verb(sell/charge/bill, seller).

%!  spending_verb(?Verb) is nondet.
%   This paying_verb/2 has the money for its object, and not what is bought.
spending_verb(pay/spend).

%!  setting_verb(?Verb, ?Attribute) is nondet.
%   The figure after it is the Attribute of its subject or recipient: "Dale quoted $900".
setting_verb(quote/bid/charge/ask/offer, price).
setting_verb(take/give/receive/prescribe/administer, dose).
setting_verb(fly/cruise, height).

%!  bound_verb(?Verb, ?Bound) is nondet.
%   It bounds the figure after it, as in bound_before/2.
bound_verb(exceed/surpass/top, more_than).

%!  figure_attribute(?Word, ?Attribute) is nondet.
%   The verb, noun or adjective names what a figure measures.
figure_attribute(long/length/run/stretch/extend/span/distance, length).
figure_attribute(tall/high/rise/height/altitude/elevation, height).
figure_attribute(deep/depth, depth).
figure_attribute(wide/width/broad/breadth/diameter/across/measure_across, width).
figure_attribute(thick/thickness, thickness).
figure_attribute(weigh/weight/mass/heavy, weight).
figure_attribute(cover/occupy/area/size/span/extend, area).
figure_attribute(size/take_up/occupy, size).
figure_attribute(dose/dosage/injection, dose).
figure_attribute(hold/capacity/volume, capacity).
figure_attribute(speed/velocity/travel/move/go/do/clock, speed).
figure_attribute(temperature/fever, temperature).
figure_attribute(last/take/duration/long/go_on/run/continue, duration).
figure_attribute(cost/price/priced/fee/fare/retail/quote/bid, price).
figure_attribute(worth/value/valuation, value).
figure_attribute(revenue/turnover, revenue).
figure_attribute(population/inhabitant/resident/live, population).
figure_attribute(workforce/staff/headcount/employee/employ, workforce).
figure_attribute(membership/member, membership).
figure_attribute(enrolment/enrollment/student, enrolment).
figure_attribute(toll/death/fatality/life/kill/die/dead, toll).

%!  attribute_dimension(?Attribute, ?Dimension) is nondet.
%   A figure for Attribute has this dimension; see unit_size/3.
attribute_dimension(length/height/depth/width/thickness, length).
attribute_dimension(weight/size/dose, mass).
attribute_dimension(area/size, area).
attribute_dimension(capacity/size/dose, volume).
attribute_dimension(size, bytes/length).
attribute_dimension(capacity, bytes/power).
attribute_dimension(speed, speed).
attribute_dimension(temperature, celsius/fahrenheit).
attribute_dimension(duration/length, time).
attribute_dimension(price/value/revenue, money(_)).
attribute_dimension(population/workforce/membership/enrolment/toll, count).

%!  implied_attribute(?Attribute) is nondet.
%   The unit alone tells that this is what is measured.
implied_attribute(weight/area/speed/temperature/size).

%!  chief_attribute(?Attribute) is nondet.
%   A figure that only describes a thing, as in "a 10-mile course", may be taken for this.
chief_attribute(length/height/size/duration/capacity/price/value).

%!  counted_by(?Attribute, ?Noun) is nondet.
%   Attribute is the number of these, so the Noun adds nothing.
counted_by(population/workforce/membership/toll, person).
counted_by(workforce, worker/member/job/post).
counted_by(toll, victim).

%!  figure_cue(?Word, ?Cue) is nondet.
%   Word shows a figure to be a `total`, one for `each`, the `rest`, an `addition`, a `margin` or an
%   `average`; the `earlier` value, that at the `outset`, the `latest`, the `resulting` or the
%   `remaining` one; what is still `undone`; a `sequel` to another; one of several that are `alike`;
%   or one of a list that is left `open` or a count that is `unfinished`. In a comparison Word may
%   be a `stand_in` for a noun, speak of all `else`, or tell `when`, the `same` or a `prior` time or
%   of a `tiebreak`. A dose may be `ordered`, and a verb may tell of the `same_deed` as the last.
%   What is `a_rate` needs no word for `rate`, a `load` is `aboard`, and a `pair` is the last two.
figure_cue(total/altogether/overall/combined/together/whole/entire/jointly/in_all, total).
figure_cue(each/apiece, each).
figure_cue(rest/remainder/remaining/balance, rest).
figure_cue(another/further/additional/extra/more/other/add, addition).
figure_cue(margin, margin).
figure_cue(average/mean, average).
figure_cue(previously/originally/formerly/initially/previous/original/old/initial, earlier).
figure_cue(normally/usually/regularly/normal/usual/regular/starting, earlier).
figure_cue(start/outset/beginning, outset).
figure_cue(now/currently/current, latest).
figure_cue(new/reduced/discounted/increased, resulting).
figure_cue(left/remain, remaining).
figure_cue(since/then/later/subsequently, sequel).
figure_cue(equally/evenly/equal/identical, alike).
figure_cue(several/other/more/further/many/additional/numerous/rest/remainder/among, open).
figure_cue(far/incomplete/preliminary/provisional/alone/yet/revise/update, unfinished).
figure_cue(one/ones/that/those/do, stand_in).
figure_cue(other/else, else).
figure_cue(early/late/soon/recent/recently, when).
figure_cue(same, same).
figure_cue(before/earlier/previous/prior, prior).
figure_cue(undone, undone).
figure_cue(penalty/shootout/aggregate/set, tiebreak).
figure_cue(prescribed, ordered).
figure_cue(rate, rate).
figure_cue(unemployment/inflation, a_rate).
figure_cue(aboard/on_board/onboard, aboard).
figure_cue(carry, load).
figure_cue(both/either, pair).
figure_cue(manage/reach/achieve/record, same_deed).

%!  neutral_word(?Word) is nondet.
%   A figure is the same figure without it, but the text must have it for the hypothesis to.
neutral_word(net/main/headline/official/only/record/full/still/nearby).
neutral_word(sharply/slightly/steeply/steadily/modestly/strongly/significantly/markedly/sharp).
neutral_word(much/far/considerably/substantially).
neutral_word(noticeably/somewhat/marginally/clearly/comfortably/distinctly/appreciably/well/way).
neutral_word(correct/true/actual/exact/precise/steady/constant/prescribed/recommended/rated/key).
neutral_word(floor/surface).

%!  idle_figure_word(?Word) is nondet.
%   Beside a figure it says nothing at all.
idle_figure_word(just/all/then/later/also/both/even).
idle_figure_word(itself/himself/herself/themselves/whatever/exactly/precisely/actually/finally).
idle_figure_word(nevertheless/however/meanwhile/unfortunately/fortunately/please/hi/hello).

%!  neutral_preposition(?Preposition) is nondet.
%   It ties a figure to its subject or setting, and gives that no role: "revenue at Acme".
neutral_preposition(of/in/at/on/for/during/among/across/throughout/within/inside/over).

%!  like_prepositions(?One, ?Other, ?Sort) is nondet.
%   After any verb the two say the same of a `place`, or of what `money` is spent on.
like_prepositions(in/at/during/within/inside/across/throughout, in/at, place).
like_prepositions(for/on, for/on, money).

%!  aiming_preposition(?Preposition) is nondet.
%   It may name a target, and no place: "the attack on the base".
aiming_preposition(on/over).

%!  basis_marker(?Marker) is nondet.
%   Its phrase may be the basis on which a measure holds: "weighs 12 tonnes with its trailer".
basis_marker(with/without/before/against/by/under/as/to/from/like/relative_to/compared_with).
basis_marker(compared_to/along_with/together_with/between/off/out_of/above/below).

%!  basis_word(?Word) is nondet.
%   "Word of" tells what a figure takes in or leaves out.
basis_word(net/gross/inclusive/exclusive).

%!  deducted_noun(?Noun) is nondet.
%   A figure "after Noun" or "before Noun" is another figure.
deducted_noun(tax/cost/expense/fee/inflation/deduction/interest/depreciation/discount/adjustment).

%!  run_noun(?Noun, ?Least) is nondet.
%   "For the Nth Noun" tells how long a run is, if N is at Least this.
run_noun(day/week/month/quarter/year/session, 2).
run_noun(time, 1).

%!  cause_preposition(?Preposition) is nondet.
%   Its phrase tells the background of a figure, and does not limit it.
cause_preposition(after/following/despite/amid/because_of/due_to/thanks_to/owing_to/according_to).
cause_preposition(in_spite_of/including/ahead_of).

%!  rate_preposition(?Preposition) is nondet.
%   It makes a figure a rate.
rate_preposition(per).

%!  lane_marker(?Word) is nondet.
%   It brings in another figure of which the same is said: "5% in Spain against 9% in Italy".
lane_marker(and/but/compared/compared_with/compared_to/against/versus/vs/'vs.'/(',')/(;)).

%!  gauging_verb(?Verb) is nondet.
%   With no time, its past tells of a measure that still holds.
gauging_verb(measure).

%!  result_of_business(?Noun) is nondet.
%   When a firm speaks of it and names no owner, it is the firm's own.
result_of_business(revenue/sale/turnover/profit/earning/income/loss/margin/expense/cost).

%!  single_payment(?Noun) is nondet.
%   One occasion has one of these.
single_payment(deposit/fee/fine/penalty/premium/dividend/ransom/price).

%!  crowd_noun(?Noun) is nondet.
%   "A Noun of 900" is 900 people.
crowd_noun(crowd/audience/congregation/throng).

%!  margin_unit(?Noun) is nondet.
%   After "by" it tells a margin, and names no doer.
margin_unit(vote/point/goal/run/wicket/margin/majority/stroke).

%!  backdrop_noun(?Noun) is nondet.
%   A phrase with it tells why or where a figure was set or told, and does not limit the figure.
backdrop_noun(effort/bid/attempt/move/response/deal/statement/announcement/meeting/trading/result).
backdrop_noun(fact/reality/anniversary).
backdrop_noun(strength/back/time/arrival/birth/admission/discharge/examination/row/turn).

%!  settlement_noun(?Noun) is nondet.
%   "A Noun of 9,000 people" has that population.
settlement_noun(village/town/city/country/nation/island/hamlet/suburb/community).

%!  unchanging_verb(?Verb) is nondet.
%   Its past is spelt as its present, so a parser may take the one for the other.
unchanging_verb(cost/cut/put/hit/set/shed/spread/split/let/bid).

%!  rate_adjective(?Word, ?Unit) is nondet.
%   It makes a figure one for each Unit of time.
rate_adjective(hourly, hour).
rate_adjective(daily, day).
rate_adjective(nightly, night).
rate_adjective(weekly, week).
rate_adjective(monthly, month).
rate_adjective(quarterly, quarter).
rate_adjective(annual/annually/yearly, year).

%!  level_noun(?Noun) is nondet.
%   It says that a figure is meant, and not which: "the number of visitors".
level_noun(number/amount/level/figure/sum/quantity/tally/count).

%!  bridging_noun(?Noun, ?Aspect) is nondet.
%   "The Noun", with no more said, is the `price` or the `cause` of the event just told.
bridging_noun(price/cost, price).
bridging_noun(cause/reason/culprit, cause).

%!  title_word(?Noun) is nondet.
%   In the heading of a table it does not limit the figures below.
title_word(result/summary/(table)/report/overview/figure/statistic/highlight/key/financial/detail).
title_word(specification/fact/data/invoice/performance).

%!  scale_size(?Word, ?Size) is nondet.
%   The worth of each scale of table_scale/2.
scale_size(thousand, 1000).
scale_size(million, 1000000).
scale_size(billion, 1000000000).

%!  remarking_word(?Word) is nondet.
%   After a comma it opens a remark on a figure: "holds 2,000 litres, enough for a winter".
remarking_word(enough/much/largely/mostly/mainly/chiefly/partly/thanks).

%!  penalty_verb(?Verb) is nondet.
%   For one offence it is done once.
penalty_verb(sentence/fine/jail/ban/suspend).

%!  settled_word(?Word) is nondet.
%   "The Word figure" takes the place of one that was given before.
settled_word(true/final/actual/correct/real/confirmed/official).

%!  reason_marker(?Word) is nondet.
%   A clause that opens its sentence with this only tells the background of a figure.
reason_marker(because/now_that/that/as/since).
