:- module(tacte_figure_words,
          [ attribute_dimension/2, attribute_verb/1, backdrop_noun/1, bound_verb/2,
            bridging_noun/2, cause_preposition/1, caused_change/1, change_direction/2,
            closing_verb/1, completing_verb/1, containing_verb/1, costing_verb/1, counted_by/2,
            figure_attribute/2, figure_cue/2, figure_synonym/2, figure_verb/1, gathered_noun/1,
            implied_attribute/1, lane_marker/1, level_noun/1, margin_unit/1, membership_verb/2,
            multiple_word/2, neutral_preposition/1, neutral_word/1, paying_verb/2,
            rate_adjective/2, rate_preposition/1, rival_word/2, sampling_verb/1, scale_end/3,
            scale_size/2, score_word/1, settlement_noun/1, showing_verb/1, stock_change/2,
            title_word/1, unchanging_verb/1, winning_verb/2
          ]).

/** <module> The words with which figures are stated, changed and compared */

:- use_module('../prolog/tacte/proof').
:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable attribute_dimension/2, attribute_verb/1, backdrop_noun/1, bound_verb/2,
            bridging_noun/2, cause_preposition/1, caused_change/1, change_direction/2,
            closing_verb/1, completing_verb/1, containing_verb/1, costing_verb/1, counted_by/2,
            figure_attribute/2, figure_cue/2, figure_synonym/2, figure_verb/1, gathered_noun/1,
            implied_attribute/1, lane_marker/1, level_noun/1, margin_unit/1, membership_verb/2,
            multiple_word/2, neutral_preposition/1, neutral_word/1, paying_verb/2,
            rate_adjective/2, rate_preposition/1, rival_word/2, sampling_verb/1, scale_end/3,
            scale_size/2, score_word/1, settlement_noun/1, showing_verb/1, stock_change/2,
            title_word/1, unchanging_verb/1, winning_verb/2.

%!  figure_verb(?Verb) is nondet.
%   Before a figure it says no more than "be" or "have" would.
figure_verb(be/have/stand/total/reach/hit/amount/come/come_in/number/measure/equal/report/post).
figure_verb(record/register/book/log/remain/locate/see/show/suffer/make/go/move/change/set).

%!  containing_verb(?Verb) is nondet.
%   Before a count it tells how many the whole has.
containing_verb(have/consist/comprise/make_up/compose/boast/number/contain/welcome/attract/draw).

%!  attribute_verb(?Verb) is nondet.
%   It names its figure_attribute/2 even with no figure beside it: "costs more".
attribute_verb(cost/weigh/employ/last).

%!  paying_verb(?Verb, ?Party) is nondet.
%   The money that it tells of is a price, and its subject is the `buyer` or the `seller`.
paying_verb(pay/spend/buy/purchase/acquire/order, buyer).
paying_verb(sell/charge, seller).

%!  sampling_verb(?Verb) is nondet.
%   What it counts is the whole of which later counts are parts.
sampling_verb(enrol/enroll/recruit/survey/poll/question/ask/interview/randomise/randomize/test/invite/examine).
sampling_verb(inspect/sample/study/screen/sit/enter/start).

%!  bound_verb(?Verb, ?Bound) is nondet.
%   It bounds the figure after it, as in bound_before/2.
bound_verb(exceed/surpass/top, more_than).

%!  figure_attribute(?Word, ?Attribute) is nondet.
%   The verb, noun or adjective names what a figure measures.
figure_attribute(long/length/run/stretch/extend/span/distance, length).
figure_attribute(tall/high/rise/height/altitude/elevation, height).
figure_attribute(deep/depth, depth).
figure_attribute(wide/width/broad/breadth, width).
figure_attribute(thick/thickness, thickness).
figure_attribute(weigh/weight/mass/heavy, weight).
figure_attribute(cover/occupy/area/size/span/extend, area).
figure_attribute(size, size).
figure_attribute(hold/capacity/volume, capacity).
figure_attribute(speed/velocity/travel/move/go/do/clock, speed).
figure_attribute(temperature, temperature).
figure_attribute(last/take/duration/long/go_on/run/continue, duration).
figure_attribute(cost/price/priced/fee/fare/retail, price).
figure_attribute(worth/value/valuation, value).
figure_attribute(revenue/turnover, revenue).
figure_attribute(population/inhabitant/resident/live, population).
figure_attribute(workforce/staff/headcount/employee/employ, workforce).
figure_attribute(toll/death/fatality/life/kill/die/dead, toll).

%!  attribute_dimension(?Attribute, ?Dimension) is nondet.
%   A figure for Attribute has this dimension; see unit_size/3.
attribute_dimension(length/height/depth/width/thickness, length).
attribute_dimension(weight/size, mass).
attribute_dimension(area/size, area).
attribute_dimension(capacity/size, volume).
attribute_dimension(size, bytes).
attribute_dimension(capacity, bytes/power).
attribute_dimension(speed, speed).
attribute_dimension(temperature, celsius/fahrenheit).
attribute_dimension(duration/length, time).
attribute_dimension(price/value/revenue, money(_)).
attribute_dimension(population/workforce/toll, count).

%!  implied_attribute(?Attribute) is nondet.
%   The unit alone tells that this is what is measured.
implied_attribute(weight/area/speed/temperature/size).

%!  counted_by(?Attribute, ?Noun) is nondet.
%   Attribute is the number of these, so the Noun adds nothing.
counted_by(population/workforce/toll, person).
counted_by(workforce, worker/member).
counted_by(toll, victim).

%!  change_direction(?Word, ?Way) is nondet.
%   The verb, noun or adverb says that a figure went `up` or `down`.
change_direction(rise/grow/increase/climb/jump/soar/surge/gain/expand/swell/advance/rocket, up).
change_direction(go_up/edge_up/shoot_up/pick_up/leap/widen/raise/lift/boost/hike/put_up, up).
change_direction(growth/up/double/triple/treble/quadruple, up).
change_direction(fall/drop/decrease/decline/plunge/slip/shrink/slump/tumble/dip/slide/sink, down).
change_direction(go_down/come_down/edge_down/plummet/contract/ease/narrow/dwindle/retreat, down).
change_direction(cut/lower/reduce/slash/trim/discount/reduction/down/halve, down).

%!  caused_change(?Verb) is nondet.
%   It tells of a change only when its object is what changes: "raised its price", not "raised $5".
caused_change(raise/lift/boost/hike/put_up/cut/lower/reduce/slash/trim/discount).

%!  multiple_word(?Word, ?Factor) is nondet.
%   The verb or adverb multiplies a figure by Factor.
multiple_word(double/twice, 2).
multiple_word(triple/treble, 3).
multiple_word(quadruple, 4).
multiple_word(halve/half, 1r2).

%!  figure_cue(?Word, ?Cue) is nondet.
%   Beside a figure, Word shows it to be a `total`, one for `each`, the `rest`, an `addition`, an
%   `earlier` or the `latest` value, a `margin`, an `average`, or one of a list that is left `open`, or
%   of a count that is `unfinished`. In a
%   comparison it may be a `stand_in` for a noun, or tell `when`, the `same` time or of a `tiebreak`.
figure_cue(total/altogether/overall/combined/together/whole/entire/jointly, total).
figure_cue(each/apiece, each).
figure_cue(rest/remainder/remaining, rest).
figure_cue(another/further/additional/extra/more/other/add, addition).
figure_cue(previously/originally/formerly/initially/previous/original/old/initial, earlier).
figure_cue(now/currently/still/current/new/left, latest).
figure_cue(margin, margin).
figure_cue(average/mean, average).
figure_cue(far/incomplete/preliminary/provisional/alone/yet/revise/update, unfinished).
figure_cue(same, same).
figure_cue(one/that/those/do, stand_in).
figure_cue(early/late/soon/recent/recently, when).
figure_cue(penalty/shootout/aggregate/set, tiebreak).
figure_cue(several/other/more/further/many/additional/numerous/rest/remainder/among, open).

%!  neutral_word(?Word) is nondet.
%   A figure is the same figure without it.
neutral_word(net/main/headline/official/just/only/all).
neutral_word(sharply/slightly/steeply/steadily/modestly/strongly/significantly/markedly/sharp).
neutral_word(much/far/considerably/substantially/record/then/later/also/turn/both/even/full).

%!  neutral_preposition(?Preposition) is nondet.
%   It ties a figure to its subject or setting, and gives that no role: "revenue at Acme".
neutral_preposition(of/in/at/on/for/during/among/across/throughout/within/inside/over).

%!  cause_preposition(?Preposition) is nondet.
%   Its phrase tells the background of a figure, and does not limit it.
cause_preposition(after/following/despite/amid/because_of/due_to/thanks_to/owing_to/according_to).
cause_preposition(in_spite_of/including/compared_with/compared_to/versus/ahead_of).

%!  rate_preposition(?Preposition) is nondet.
%   It makes a figure a rate.
rate_preposition(per).

%!  lane_marker(?Word) is nondet.
%   It brings in another figure of which the same is said: "5% in Spain against 9% in Italy".
lane_marker(and/but/compared/against/versus/vs/'vs.'/(',')/(;)).

%!  figure_synonym(?Word, ?Other) is nondet.
%   In a statement of a figure the two words say the same.
mutual(figure_synonym, keep/hold/store/maintain/incubate).
mutual(figure_synonym, withdraw/drop_out/quit/pull_out).
mutual(figure_synonym, finish/complete).
mutual(figure_synonym, produce/make/manufacture/turn_out/output/production).
mutual(figure_synonym, raise/collect/bring_in).
mutual(figure_synonym, earn/make/generate/bring_in).
mutual(figure_synonym, spill/leak).
mutual(figure_synonym, injure/hurt/wound).
mutual(figure_synonym, hire/recruit/take_on).
mutual(figure_synonym, adopt/pass/approve/carry).
mutual(figure_synonym, receive/get/win/poll/secure).
mutual(figure_synonym, enrol/enroll/recruit).
mutual(figure_synonym, contain/hold).
mutual(figure_synonym, give/administer).
mutual(figure_synonym, share/stock).
mutual(figure_synonym, sale/revenue/turnover).
mutual(figure_synonym, unemployment/joblessness/jobless).
mutual(figure_synonym, profit/profitable).
mutual(figure_synonym, company/firm/business).
mutual(figure_synonym, route/course).
mutual(figure_synonym, pupil/student).
mutual(figure_synonym, ship/vessel).
mutual(figure_synonym, fracture/break).

%!  scale_end(?Adjective, ?Attribute, ?Way) is nondet.
%   More of Adjective is more (`up`) or less (`down`) of Attribute, which is `amount` for whatever
%   the sentence counts or measures.
scale_end(more/many/much/great/most, amount, up).
scale_end(less/few/little/least, amount, down).
scale_end(high/tall, height, up).
scale_end(low/short, height, down).
scale_end(long/far, length, up).
scale_end(short/brief, length, down).
scale_end(large/big, size, up).
scale_end(small, size, down).
scale_end(deep, depth, up).
scale_end(shallow, depth, down).
scale_end(wide/broad, width, up).
scale_end(narrow, width, down).
scale_end(thick, thickness, up).
scale_end(thin, thickness, down).
scale_end(heavy, weight, up).
scale_end(light, weight, down).
scale_end(fast/quick/quickly/rapid/rapidly, speed, up).
scale_end(slow/slowly, speed, down).
scale_end(warm/hot, temperature, up).
scale_end(cold/cool, temperature, down).
scale_end(expensive/costly/dear/pricey, price, up).
scale_end(cheap/affordable/inexpensive, price, down).
scale_end(valuable, value, up).
scale_end(populous, population, up).
scale_end(old, age, up).
scale_end(young/new, age, down).
scale_end(good/well, merit, up).
scale_end(bad/badly/poorly, merit, down).
scale_end(strong, strength, up).
scale_end(weak, strength, down).
scale_end(rich/wealthy, wealth, up).
scale_end(poor, wealth, down).
scale_end(loud/noisy, loudness, up).
scale_end(quiet, loudness, down).
scale_end(hard/difficult, difficulty, up).
scale_end(easy, difficulty, down).
scale_end(wet, wetness, up).
scale_end(dry, wetness, down).
scale_end(bright, brightness, up).
scale_end(dim/dark, brightness, down).
scale_end(safe, safety, up).
scale_end(dangerous/risky, safety, down).
scale_end(close/near, nearness, up).
scale_end(common/frequent/often, frequency, up).
scale_end(rare, frequency, down).

%!  stock_change(?Verb, ?Way) is nondet.
%   Its object is added to a stock (`up`) or taken from it (`down`).
stock_change(hire/recruit/take_on/add/buy/acquire/open/receive/gain/admit/deposit, up).
stock_change(lay_off/dismiss/fire/cut/shed/sell/close/lose/spend/use/remove/withdraw/scrap, down).
stock_change(retire/discharge/give_away/donate/ship/repay, down).

%!  rival_word(?Word, ?Other) is nondet.
%   The two fill one slot, so that one thing on one occasion cannot be both.
mutual(rival_word, profit/loss).
mutual(rival_word, profitable/loss).
mutual(rival_word, surplus/deficit).
mutual(rival_word, left/right).
mutual(rival_word, upper/lower).
mutual(rival_word, front/rear).
mutual(rival_word, northbound/southbound).
mutual(rival_word, eastbound/westbound).
mutual(rival_word, benign/malignant).
mutual(rival_word, positive/negative).
mutual(rival_word, orally/intravenously).
mutual(rival_word, clockwise/anticlockwise).

%!  membership_verb(?Verb, ?Role) is nondet.
%   What has this Role belongs to the group that the statement also names.
membership_verb(include/contain/comprise/feature, object).
membership_verb(belong/play/work/stand, subject).
membership_verb(locate, object).

%!  winning_verb(?Verb, ?Way) is nondet.
%   Its subject scored more (`up`) or less (`down`) than the other side.
winning_verb(beat/defeat/thrash/overcome/win, up).
winning_verb(lose, down).

%!  score_word(?Word) is nondet.
%   It speaks of the score of a match.
score_word(score/goal/point).

%!  margin_unit(?Noun) is nondet.
%   After "by" it tells a margin, and names no doer.
margin_unit(vote/point/goal/run/wicket/margin/majority/stroke).

%!  backdrop_noun(?Noun) is nondet.
%   A phrase with it tells why or where a figure was set or told, and does not limit the figure.
backdrop_noun(effort/bid/attempt/move/response/deal/statement/announcement/meeting/trading/result).
backdrop_noun(strength/back/time/arrival/birth/admission).

%!  costing_verb(?Verb) is nondet.
%   With deaths or lives as its object, it says that so many died.
costing_verb(claim/cause/cost/take/result/lead/leave).

%!  settlement_noun(?Noun) is nondet.
%   "A Noun of 9,000 people" has that population.
settlement_noun(village/town/city/country/nation/island/hamlet/suburb/community).

%!  unchanging_verb(?Verb) is nondet.
%   Its past is spelt as its present, so a parser may take the one for the other.
unchanging_verb(cost/cut/put/hit/set/shed/spread/split/let/bid).

%!  gathered_noun(?Noun) is nondet.
%   To raise it is to gather it, and not to make it rise.
gathered_noun(money/fund/capital/cash/finance/donation/sum/total/revenue).

%!  rate_adjective(?Word, ?Unit) is nondet.
%   It makes a figure one for each Unit of time.
rate_adjective(hourly, hour).
rate_adjective(daily, day).
rate_adjective(nightly, night).
rate_adjective(weekly, week).
rate_adjective(monthly, month).
rate_adjective(quarterly, quarter).
rate_adjective(annual/annually/yearly, year).

%!  closing_verb(?Verb) is nondet.
%   With "higher", "lower", "up" or "down" it tells of a rise or a fall.
closing_verb(go/come/close/end/finish/open/trade/edge/move/settle).

%!  level_noun(?Noun) is nondet.
%   It says that a figure is meant, and not which: "the number of visitors".
level_noun(number/amount/level/figure/sum/quantity).

%!  showing_verb(?Verb) is nondet.
%   Its object is as the statement describes it, whoever its subject is.
showing_verb(show/reveal/confirm/find/detect/identify).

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

%!  completing_verb(?Verb) is nondet.
%   The time beside it is that which a task took, so that less is faster.
completing_verb(finish/complete/take/solve/cover/clock/cross/arrive/recover/load/respond/build).

tacte_proof:phrasing(figure_synonym(Word, Other),
                     ["of a figure, ", lemma(Word), " says what ", lemma(Other), " does"]).
tacte_proof:phrasing(rival_word(Word, Other), [lemma(Word), " and ", lemma(Other), " fill one slot"]).
