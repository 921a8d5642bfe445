:- module(tacte_figure_words,
          [ aiming_preposition/1, attribute_dimension/2, attribute_verb/1, backdrop_noun/1,
            balance_way/2, balance_word/2, basis_marker/1, becoming_verb/1, bound_verb/2,
            bridging_noun/2, cause_preposition/1, caused_change/1, change_direction/2,
            chief_attribute/1, closing_verb/1, colour_word/1, comparing_verb/2, completing_verb/1,
            containing_verb/1, counted_by/2, course_noun/1, crowd_noun/1, decided_by_vote/1,
            deducted_noun/1, earning_form/2, figure_attribute/2, figure_cue/2, figure_synonym/2,
            figure_verb/1, flow_noun/1, gathered_noun/1, gathering_verb/1, gauging_verb/1,
            group_marker/1, holding_phrase/3, idle_figure_word/1, implied_attribute/1,
            including_marker/1, journey_verb/1, keeping_verb/1, lane_marker/1, lesion_noun/2,
            level_noun/1, like_prepositions/3, margin_unit/1, member_noun/1, membership_verb/2,
            multiple_word/2, neutral_preposition/1, neutral_word/1, outcomes/1, outdoing_verb/2,
            owed_noun/1, parallel_marker/1, paying_verb/2, piece_noun/1, rate_adjective/2,
            rate_preposition/1, result_noun/3, result_of_business/1, returning_verb/1,
            rival_word/2, run_noun/2, sampling_verb/1, scale_end/3, scale_size/2, score_word/1,
            setting_verb/2, settlement_noun/1, share_verb/2, sharing_marker/1, sharing_verb/1,
            showing_verb/1, single_payment/1, sound_word/1, spending_verb/1, stemming_verb/2,
            stock_change/3, title_word/1, unchanging_verb/1, undone_word/2, verb_of_figure/3,
            voting_verb/1, weight_verb/2, winning_verb/2
          ]).

/** <module> The words with which figures are stated, changed and compared */

:- use_module('../prolog/tacte/proof').
:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable aiming_preposition/1, attribute_dimension/2, attribute_verb/1, backdrop_noun/1,
            balance_way/2, balance_word/2, basis_marker/1, becoming_verb/1, bound_verb/2,
            bridging_noun/2, cause_preposition/1, caused_change/1, change_direction/2,
            chief_attribute/1, closing_verb/1, colour_word/1, comparing_verb/2, completing_verb/1,
            containing_verb/1, counted_by/2, course_noun/1, crowd_noun/1, decided_by_vote/1,
            deducted_noun/1, earning_form/2, figure_attribute/2, figure_cue/2, figure_synonym/2,
            figure_verb/1, flow_noun/1, gathered_noun/1, gathering_verb/1, gauging_verb/1,
            group_marker/1, holding_phrase/3, idle_figure_word/1, implied_attribute/1,
            including_marker/1, journey_verb/1, keeping_verb/1, lane_marker/1, lesion_noun/2,
            level_noun/1, like_prepositions/3, margin_unit/1, member_noun/1, membership_verb/2,
            multiple_word/2, neutral_preposition/1, neutral_word/1, outcomes/1, outdoing_verb/2,
            owed_noun/1, parallel_marker/1, paying_verb/2, piece_noun/1, rate_adjective/2,
            rate_preposition/1, result_noun/3, result_of_business/1, returning_verb/1,
            rival_word/2, run_noun/2, sampling_verb/1, scale_end/3, scale_size/2, score_word/1,
            setting_verb/2, settlement_noun/1, share_verb/2, sharing_marker/1, sharing_verb/1,
            showing_verb/1, single_payment/1, sound_word/1, spending_verb/1, stemming_verb/2,
            stock_change/3, title_word/1, unchanging_verb/1, undone_word/2, verb_of_figure/3,
            voting_verb/1, weight_verb/2, winning_verb/2.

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
paying_verb(sell/charge, seller).

%!  spending_verb(?Verb) is nondet.
%   This paying_verb/2 has the money for its object, and not what is bought.
spending_verb(pay/spend).

%!  setting_verb(?Verb, ?Attribute) is nondet.
%   The figure after it is the Attribute of its subject or recipient: "Dale quoted $900".
setting_verb(quote/bid/charge/ask/offer, price).
setting_verb(take/give/receive/prescribe/administer, dose).
setting_verb(fly/cruise, height).

%!  sampling_verb(?Verb) is nondet.
%   What it counts is the whole of which later counts are parts.
sampling_verb(enrol/enroll/recruit/survey/poll/question/ask/interview/randomise/randomize/test).
sampling_verb(invite/examine/inspect/sample/study/screen/sit/enter/start/play/contest).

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
figure_attribute(dose/dosage, dose).
figure_attribute(hold/capacity/volume, capacity).
figure_attribute(speed/velocity/travel/move/go/do/clock, speed).
figure_attribute(temperature, temperature).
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

%!  change_direction(?Word, ?Way) is nondet.
%   The verb, noun or adverb says that a figure went `up` or `down`, or stayed `flat`.
change_direction(rise/grow/increase/climb/jump/soar/surge/gain/expand/swell/advance/rocket, up).
change_direction(go_up/edge_up/shoot_up/pick_up/leap/widen/raise/lift/boost/hike/put_up, up).
change_direction(growth/up/double/triple/treble/quadruple, up).
change_direction(fall/drop/decrease/decline/plunge/slip/shrink/slump/tumble/dip/slide/sink, down).
change_direction(go_down/come_down/edge_down/plummet/contract/ease/narrow/dwindle/retreat, down).
change_direction(cut/lower/reduce/slash/trim/discount/reduction/down/halve, down).
change_direction(strengthen/appreciate/lengthen/mark_up, up).
change_direction(weaken/depreciate/shorten/mark_down/bring_down, down).
change_direction(unchanged/steady/flat/stable/constant, flat).

%!  caused_change(?Verb) is nondet.
%   It tells of a change only when its object is what changes: "raised its price", not "raised $5".
caused_change(raise/lift/boost/hike/put_up/cut/lower/reduce/slash/trim/discount).
caused_change(mark_up/mark_down/bring_down).

%!  multiple_word(?Word, ?Factor) is nondet.
%   The verb or adverb multiplies a figure by Factor.
multiple_word(double/twice, 2).
multiple_word(triple/treble, 3).
multiple_word(quadruple, 4).
multiple_word(halve/half, 1r2).

%!  figure_cue(?Word, ?Cue) is nondet.
%   Word shows a figure to be a `total`, one for `each`, the `rest`, an `addition`, a `margin` or an
%   `average`; the `earlier` value, that at the `outset`, the `latest`, the `resulting` or the
%   `remaining` one; what is still `undone`; a `sequel` to another; one of several that are `alike`; or one of a list that is
%   left `open` or a count that is `unfinished`. In a comparison Word may be a `stand_in` for a noun,
%   speak of all `else`, or tell `when`, the `same` or a `prior` time or of a `tiebreak`.
figure_cue(total/altogether/overall/combined/together/whole/entire/jointly, total).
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
figure_cue(one/that/those/do, stand_in).
figure_cue(other/else, else).
figure_cue(early/late/soon/recent/recently, when).
figure_cue(same, same).
figure_cue(before/earlier/previous/prior, prior).
figure_cue(undone, undone).
figure_cue(penalty/shootout/aggregate/set, tiebreak).

%!  neutral_word(?Word) is nondet.
%   A figure is the same figure without it, but the text must have it for the hypothesis to.
neutral_word(net/main/headline/official/only/record/full/still/nearby).
neutral_word(sharply/slightly/steeply/steadily/modestly/strongly/significantly/markedly/sharp).
neutral_word(much/far/considerably/substantially).

%!  idle_figure_word(?Word) is nondet.
%   Beside a figure it says nothing at all.
idle_figure_word(just/all/then/later/also/both/even).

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
mutual(figure_synonym, route/course).
mutual(figure_synonym, pupil/student).
mutual(figure_synonym, ship/vessel).
mutual(figure_synonym, fracture/break).

%!  verb_of_figure(?Sort, ?Verb, ?Other) is nondet.
%   Verb gives Other before a figure of this Sort: a dimension, or the noun that is counted.
mutual(verb_of_figure(celsius), keep/hold/store/maintain/incubate).
mutual(verb_of_figure(fahrenheit), keep/hold/store/maintain/incubate).
mutual(verb_of_figure(money), raise/collect/bring_in).
mutual(verb_of_figure(money), earn/make/generate/bring_in).
mutual(verb_of_figure(money), quote/bid/offer).
mutual(verb_of_figure(any), quote/bid/offer).
mutual(verb_of_figure(margin), adopt/pass/approve/carry).
mutual(verb_of_figure(vote), receive/get/win/poll/secure/draw).
mutual(verb_of_figure(person), welcome/attract/draw/receive).
mutual(verb_of_figure(volume), contain/hold).
verb_of_figure(money, buy/purchase/acquire/pay/spend, pay/spend).
verb_of_figure(money, pay, buy/purchase).
verb_of_figure(money, work, earn/make).
verb_of_figure(person, welcome/attract/draw/receive, have).
verb_of_figure(count/mass, produce/manufacture, make).
verb_of_figure(any, call/require/need, require/need).

%!  journey_verb(?Verb) is nondet.
%   Whoever moves so far, by any means, does this.
journey_verb(cover/travel/go).

%!  balance_word(?Word, ?Balance) is nondet.
%   Word, or the two words in it, says that accounts show this Balance.
balance_word(profit/profitable/in_black/to_black/in_profit/to_profit/make_money, profit).
balance_word(loss/unprofitable/'loss-making'/lossmaking/in_red/into_red/lose_money, loss).
balance_word(surplus, surplus).
balance_word(deficit, deficit).

%!  balance_way(?Balance, ?Way) is nondet.
%   A sale makes this Balance when the price has gone this Way since the purchase.
balance_way(profit, up).
balance_way(loss, down).

%!  keeping_verb(?Verb) is nondet.
%!  becoming_verb(?Verb) is nondet.
%!  returning_verb(?Verb) is nondet.
%   It says that a figure is in a state, comes to be more so, or comes into it.
keeping_verb(be/remain/stay/stand/hold/keep/leave).
becoming_verb(become/get/grow).
returning_verb(return/swing/move/go/slip/fall).

%!  comparing_verb(?Verb, ?Adjective) is nondet.
%   Its subject is more so than its object.
comparing_verb(outnumber, many).
comparing_verb(outweigh, heavy).
comparing_verb(exceed/surpass, high).

%!  outdoing_verb(?Verb, ?Plain) is nondet.
%   Its subject does more of Plain than its object.
outdoing_verb(outscore, score).
outdoing_verb(outsell, sell).
outdoing_verb(outspend, spend).
outdoing_verb(outearn/'out-earn', earn).

%!  weight_verb(?Verb, ?Way) is nondet.
%   With a weight for its object, it says that its subject's weight went this Way.
weight_verb(gain/put_on, up).
weight_verb(lose/shed/drop, down).

%!  undone_word(?Adjective, ?Verb) is nondet.
%   It describes what is not yet the object of Verb.
undone_word(unpaid/outstanding, pay).
undone_word(undelivered/outstanding, deliver).
undone_word(unsold, sell).
undone_word(unfilled/vacant, fill).
undone_word(unspent, spend).
undone_word(unused, use).
undone_word(unresolved, resolve).
undone_word(unfinished/incomplete, complete).

%!  lesion_noun(?Verb, ?Noun) is nondet.
%   Whoever does this to a part of their body has a Noun of it.
lesion_noun(fracture/break, fracture).
lesion_noun(tear, tear).
lesion_noun(sprain, sprain).
lesion_noun(dislocate, dislocation).
lesion_noun(injure/hurt, injury).

%!  stemming_verb(?Verb, ?Yield) is nondet.
%   A sum that does this "from" a source is one that the source does Yield to.
stemming_verb(come, bring_in).

%!  gauging_verb(?Verb) is nondet.
%   With no time, its past tells of a measure that still holds.
gauging_verb(measure).

%!  result_of_business(?Noun) is nondet.
%   When a firm speaks of it and names no owner, it is the firm's own.
result_of_business(revenue/sale/turnover/profit/earning/income/loss/margin/expense).

%!  piece_noun(?Noun) is nondet.
%   Equal ones of these make up a sum.
piece_noun(instalment/installment/payment/part/share/piece/portion/dose/plot/lot/tranche).

%!  single_payment(?Noun) is nondet.
%   One occasion has one of these.
single_payment(deposit/fee/fine/penalty/premium/dividend/ransom/price).

%!  earning_form(?Passive, ?Active) is nondet.
%   Whoever is the object of the first verb is the subject of the second.
earning_form(pay, earn).

%!  holding_phrase(?Verb, ?Noun, ?Preposition) is nondet.
%   These words say "have". With `none` for a noun, Verb is passive and tells what remains.
holding_phrase(be, home, to).
holding_phrase(leave, none, with).

%!  crowd_noun(?Noun) is nondet.
%   "A Noun of 900" is 900 people.
crowd_noun(crowd/audience/congregation/throng).

%!  gathering_verb(?Verb) is nondet.
%   It may be said of whoever gets money from an event, or of the event.
gathering_verb(raise/make/earn/collect/bring_in/generate).

%!  sharing_verb(?Verb) is nondet.
%!  sharing_marker(?Preposition) is nondet.
%   It divides a sum, and it names those among whom.
sharing_verb(share/split/divide/distribute/share_out).
sharing_marker(among/amongst/between/across).

%!  owed_noun(?Noun) is nondet.
%!  share_verb(?Party, ?Verb) is nondet.
%   Whoever shares in it is a `debtor`, and in anything else a `receiver`. Verb says what each does.
owed_noun(bill/cost/rent/fare/fee/debt/expense/fine/loss).
share_verb(debtor, pay).
share_verb(receiver, receive).

%!  outcomes(?Verbs) is nondet.
%   Each of a number of things is the subject, or the object, of just one of these Verbs.
outcomes([win, draw, lose]).
outcomes([pass, fail]).
outcomes([survive, die]).

%!  result_noun(?Noun, ?Verb, ?Contest) is nondet.
%   To have so many of Noun is to Verb so many of Contest.
result_noun(win/victory, win, match).
result_noun(defeat, lose, match).
result_noun(draw, draw, match).

%!  scale_end(?Adjective, ?Attribute, ?Way) is nondet.
%   More of Adjective is more (`up`) or less (`down`) of Attribute, which is `amount` for whatever
%   the sentence counts or measures.
scale_end(more/many/much/great/most/numerous, amount, up).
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
scale_end(hard, hardness, up).
scale_end(soft, hardness, down).
scale_end(hard/difficult/tough, difficulty, up).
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
scale_end(dense, density, up).
scale_end(sparse, density, down).
scale_end(busy, traffic, up).
scale_end(quiet, traffic, down).
scale_end(clean, cleanness, up).
scale_end(dirty, cleanness, down).
scale_end(steep, slope, up).
scale_end(gentle, slope, down).

%!  stock_change(?Verb, ?Role, ?Way) is nondet.
%   What has this Role is added to a stock (`up`) or taken from it (`down`).
stock_change(hire/recruit/take_on/add/buy/acquire/open/receive/gain/admit/deposit/put_on, object, up).
stock_change(lay_off/dismiss/fire/cut/shed/sell/close/lose/spend/use/remove/withdraw, object, down).
stock_change(scrap/retire/discharge/give_away/donate/ship/repay/pay_off/pay_back, object, down).
stock_change(join/arrive/board, subject, up).
stock_change(leave/resign/retire/quit/die/depart, subject, down).

%!  flow_noun(?Noun) is nondet.
%   "Before the Noun" is before a stock was changed.
flow_noun(layoff/redundancy/sale/purchase/hiring/recruitment/expansion/closure/diet/withdrawal).

%!  rival_word(?Word, ?Other) is nondet.
%   The two fill one slot, so that one thing on one occasion cannot be both.
mutual(rival_word, profit/loss).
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
mutual(rival_word, north/south).
mutual(rival_word, east/west).
mutual(rival_word, uphill/downhill).
mutual(rival_word, upstream/downstream).
rival_word(Colour, Other) :- colour_word(Colour), colour_word(Other), Colour \== Other.

%!  colour_word(?Word) is nondet.
%   A thing that is said to be of one such colour is of no other.
colour_word(white/black/red/blue/green/yellow).

%!  sound_word(?Word) is nondet.
%   It says that nothing befell the other of a pair: "the right ankle is intact".
sound_word(normal/normally/intact/healthy/unharmed/uninjured/unaffected/unremarkable/undamaged).

%!  membership_verb(?Verb, ?Role) is nondet.
%   What has this Role belongs to the group that the statement also names.
membership_verb(include/contain/comprise/feature, object).
membership_verb(belong/play/work/stand/join/compete, subject).
membership_verb(locate, object).

%!  member_noun(?Noun) is nondet.
%   Whoever belongs to a group may be called this, as not all may be called defenders.
member_noun(person/member/player/student/pupil/employee/worker/competitor/athlete/runner/candidate).

%!  group_marker(?Preposition) is nondet.
%!  including_marker(?Preposition) is nondet.
%   It names the group of a superlative, and it names some of a group's members.
group_marker(of/among).
including_marker(including/such_as).

%!  winning_verb(?Verb, ?Way) is nondet.
%   Its subject scored more (`up`) or less (`down`) than the other side.
winning_verb(beat/defeat/thrash/overcome/win, up).
winning_verb(lose, down).
winning_verb(draw/tie, flat).

%!  voting_verb(?Verb) is nondet.
%!  decided_by_vote(?Verb) is nondet.
%   Whoever does the first, by a majority, to do the second has thereby done it.
voting_verb(vote).
decided_by_vote(approve/adopt/reject/accept/pass/ratify/uphold/overturn/elect/confirm/back/endorse).

%!  parallel_marker(?Word) is nondet.
%   It sets a second result beside the first.
parallel_marker(while/whereas).

%!  score_word(?Word) is nondet.
%   It speaks of the score of a match.
score_word(score/goal/point).

%!  margin_unit(?Noun) is nondet.
%   After "by" it tells a margin, and names no doer.
margin_unit(vote/point/goal/run/wicket/margin/majority/stroke).

%!  backdrop_noun(?Noun) is nondet.
%   A phrase with it tells why or where a figure was set or told, and does not limit the figure.
backdrop_noun(effort/bid/attempt/move/response/deal/statement/announcement/meeting/trading/result).
backdrop_noun(strength/back/time/arrival/birth/admission/discharge/examination/row/turn).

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

%!  course_noun(?Noun) is nondet.
%   Whoever does it in less time is faster.
course_noun(course/route/lap/final/heat/test/task/puzzle/distance).

%!  completing_verb(?Verb) is nondet.
%   The time beside it is that which a task took, so that less is faster.
completing_verb(finish/complete/take/solve/cover/clock/cross/arrive/recover/load/respond/build).

tacte_proof:phrasing(figure_synonym(Word, Other),
                     ["of a figure, ", lemma(Word), " says what ", lemma(Other), " does"]).
tacte_proof:phrasing(verb_of_figure(_, Verb, Other),
                     ["of this figure, ", lemma(Verb), " says what ", lemma(Other), " does"]).
tacte_proof:phrasing(rival_word(Word, Other), [lemma(Word), " and ", lemma(Other), " fill one slot"]).
