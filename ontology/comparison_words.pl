:- module(tacte_comparison_words,
          [ colour_word/1, colouring_verb/1, compares_by/3, comparing_verb/2, completing_verb/1,
            contest_noun/1, course_noun/1, decided_by_vote/1, earning_form/2, fellow_noun/2,
            finding_of/3, grade_letter/1, group_marker/1, including_marker/1, lesion_noun/2,
            member_noun/1, membership_verb/2, one_site_verb/1, opponent_noun/2, outcome_verb/2,
            outdoing_verb/2, parallel_marker/1, plural_stand_in/1, ranking_verb/1, rival_deed/2,
            rival_word/2, room_noun/1, scalar_word/1, scale_end/3, score_word/1, shade_word/1,
            showing_verb/1, sound_word/1, standard_marker/1, venue_word/1, voting_verb/1,
            winning_verb/2, winning_word/1, comparing_preposition/2
          ]).

/** <module> The words with which things are compared, ranked and opposed */

:- use_module('../prolog/tacte/proof').
:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  comparing_verb(?Verb, ?Adjective) is nondet.
%   Its subject is more so than its object.
comparing_verb(outnumber, many).
comparing_verb(outweigh, heavy).
comparing_verb(exceed/surpass, high).
comparing_verb(outpace/outrun, fast).
comparing_verb(outperform, good).
comparing_verb(undercut, cheap).
comparing_verb(trail/lag, low).

%!  outdoing_verb(?Verb, ?Plain) is nondet.
%   Its subject does more of Plain than its object.
outdoing_verb(outscore, score).
outdoing_verb(outsell, sell).
outdoing_verb(outspend, spend).
outdoing_verb(outearn/'out-earn', earn).
outdoing_verb(outlast, last).
outdoing_verb(outproduce, produce).
outdoing_verb(outbid, bid).

%!  lesion_noun(?Verb, ?Noun) is nondet.
%   Whoever does this to a part of their body has a Noun of it.
lesion_noun(fracture/break, fracture).
lesion_noun(tear, tear).
lesion_noun(sprain, sprain).
lesion_noun(dislocate, dislocation).
lesion_noun(injure/hurt, injury).

%!  earning_form(?Passive, ?Active) is nondet.
%   Whoever is the object of the first verb is the subject of the second.
earning_form(pay, earn).

%!  scale_end(?Adjective, ?Attribute, ?Way) is nondet.
%   More of Adjective is more (`up`) or less (`down`) of Attribute, which is `amount` for whatever
%   the sentence counts or measures.
scale_end(more/many/much/great/most/numerous, amount, up).
scale_end(less/few/little/least, amount, down).
scale_end(high/tall/lofty, height, up).
scale_end(low/short, height, down).
scale_end(long/far/lengthy, length, up).
scale_end(short/brief, length, down).
scale_end(large/big/roomy/spacious/extensive, size, up).
scale_end(small, size, down).
scale_end(deep, depth, up).
scale_end(shallow, depth, down).
scale_end(wide/broad, width, up).
scale_end(narrow, width, down).
scale_end(thick, thickness, up).
scale_end(thin, thickness, down).
scale_end(heavy/weighty/massive/hefty, weight, up).
scale_end(light, weight, down).
scale_end(fast/quick/quickly/rapid/rapidly/swift/speedy, speed, up).
scale_end(slow/slowly, speed, down).
scale_end(warm/hot, temperature, up).
scale_end(cold/cool/chilly, temperature, down).
scale_end(expensive/costly/dear/pricey/pricy, price, up).
scale_end(cheap/affordable/inexpensive, price, down).
scale_end(valuable, value, up).
scale_end(populous, population, up).
scale_end(old/eld/ancient, age, up).
scale_end(young/new, age, down).
scale_end(good/well/superior, merit, up).
scale_end(bad/badly/poorly, merit, down).
scale_end(strong/sturdy, strength, up).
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
scale_end(ahead_of/above, placing, up).
scale_end(behind/below, placing, down).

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
colour_word(white/black/red/blue/green/yellow/silver/brown/orange/purple/pink).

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

%!  contest_noun(?Noun) is nondet.
%!  winning_word(?Adjective) is nondet.
%   To win a Noun against someone, or to be Adjective against them, is to beat them.
contest_noun(match/game/tie/fixture/final/derby/bout).
winning_word(victorious).

%!  outcome_verb(?Way, ?Verb) is nondet.
%   The plainest winning_verb/2 with which the winner is the subject: with an `object`, or
%   `against`.
outcome_verb(object, beat).
outcome_verb(against, win).

%!  venue_word(?Word) is nondet.
%   It places a match for one of its sides only.
venue_word(home/away).

%!  finding_of(?Adjective, ?Affirmed, ?Denied) is nondet.
%   To find someone Adjective is to do Affirmed to them, and to find them not so is to do Denied.
finding_of(guilty, convict, acquit).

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

%!  showing_verb(?Verb) is nondet.
%   Its object is as the statement describes it, whoever its subject is.
showing_verb(show/reveal/confirm/find/detect/identify).

%!  course_noun(?Noun) is nondet.
%   Whoever does it in less time is faster.
course_noun(course/route/lap/final/heat/test/task/puzzle/distance).

%!  completing_verb(?Verb) is nondet.
%   The time beside it is that which a task took, so that less is faster.
completing_verb(finish/complete/take/solve/cover/clock/cross/arrive/recover/load/respond/build).

%!  standard_marker(?Preposition) is nondet.
%!  plural_stand_in(?Word) is nondet.
%   It brings in what a thing is compared with, and it stands for a plural noun.
standard_marker(than/as).
plural_stand_in(those/ones).

%!  compares_by(?Verb, ?Attribute, ?Adjective) is nondet.
%   To do Verb with more of Attribute is to be more Adjective: "charges more", "takes longer".
compares_by(charge/rent/retail/quote/bid/offer, amount, expensive).
compares_by(take, length/time, slow).

%!  fellow_noun(?Noun, ?Group) is nondet.
%   One's Noun is in one's own Group.
fellow_noun(teammate/'team-mate'/mate, team/squad/side/club/league).
fellow_noun(classmate, class/school).
fellow_noun(colleague, firm/company).

%!  scalar_word(?Word) is nondet.
%   After "not" it names the likeliest of a group.
scalar_word(even).

%!  one_site_verb(?Verb) is nondet.
%   One known event does this, or has it done to it, in one place.
one_site_verb(hold/start/begin/break_out/take_place/occur/happen/originate/depart/leave/locate).
one_site_verb(land/dock).

%!  room_noun(?Noun) is nondet.
%   No place is two of these.
room_noun(basement/attic/kitchen/bedroom/bathroom/garage/canteen/library/gym/pavilion).
room_noun(chapel/warehouse/lobby/shed/laundry/stairwell).

%!  grade_letter(?Word) is nondet.
%   It goes with "positive" or "negative" in one value.
grade_letter(a/b/ab/o).

%!  ranking_verb(?Verb) is nondet.
%   With "ahead of" or "behind" it ranks its subject.
ranking_verb(finish/rank/place).

%!  shade_word(?Word) is nondet.
%   It leaves a colour what it is.
shade_word(dark/light/pale/bright/deep/plain/solid).

%!  rival_deed(?Verb, ?Other) is nondet.
%   One party does not do both to one known thing on one occasion.
mutual(rival_deed, win/lose).
mutual(rival_deed, pass/fail).
mutual(rival_deed, accept/reject).
mutual(rival_deed, approve/reject).
mutual(rival_deed, acquit/convict).

%!  colouring_verb(?Verb) is nondet.
%   What is done so to a colour has that colour.
colouring_verb(paint/dye).

%!  opponent_noun(?Noun, ?Number) is nondet.
%   It names the other side in a contest, of which there is `one` or may be `several`.
opponent_noun(visitor/host, one).
opponent_noun(rival/opponent/challenger, several).

tacte_proof:phrasing(rival_word(Word, Other),
                     [lemma(Word), " and ", lemma(Other), " fill one slot"]).

tacte_proof:phrasing(rival_deed(Verb, Other), ["to ", lemma(Verb), " is not to ", lemma(Other)]).

%!  comparing_preposition(?Preposition, ?Adjective) is nondet.
%   Between two measures it says what the comparative of Adjective does.
comparing_preposition(above, high).
comparing_preposition(below, low).
