:- module(tacte_comparison_words,
          [ colour_word/1, comparing_verb/2, completing_verb/1, contest_noun/1, course_noun/1,
            decided_by_vote/1, earning_form/2, finding_of/3, group_marker/1, including_marker/1,
            lesion_noun/2, member_noun/1, membership_verb/2, outcome_verb/2, outdoing_verb/2,
            parallel_marker/1, rival_word/2, scale_end/3, score_word/1, showing_verb/1,
            sound_word/1, venue_word/1, voting_verb/1, winning_verb/2, winning_word/1
          ]).

/** <module> The words with which things are compared, ranked and opposed */

:- use_module('../prolog/tacte/proof').
:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable colour_word/1, comparing_verb/2, completing_verb/1, contest_noun/1, course_noun/1,
            decided_by_vote/1, earning_form/2, finding_of/3, group_marker/1, including_marker/1,
            lesion_noun/2, member_noun/1, membership_verb/2, outcome_verb/2, outdoing_verb/2,
            parallel_marker/1, rival_word/2, scale_end/3, score_word/1, showing_verb/1,
            sound_word/1, venue_word/1, voting_verb/1, winning_verb/2, winning_word/1.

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

tacte_proof:phrasing(rival_word(Word, Other),
                     [lemma(Word), " and ", lemma(Other), " fill one slot"]).
