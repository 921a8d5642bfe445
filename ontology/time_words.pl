:- module(tacte_temporal_vocabulary,
          [ time_preposition/3,
            range_link/1,
            comparing_word/1,
            doubting_word/1,
            topic_verb/1,
            immediate_verb/1,
            exception_word/1,
            sequence_word/1,
            interruption_word/1,
            break_word/1,
            time_argument_verb/1,
            measuring_verb/1,
            concurrent_verb/1,
            distant_verb/1,
            same_time_verb/1,
            scheduling_word/1,
            phase_verb/2,
            lasting_verb/2,
            trade_verb/1,
            change_verb/1,
            holding_verb/1,
            entering_verb/1,
            office_noun/1,
            happening_noun/1,
            state_participle/1,
            clock_word/2,
            several_clocks/1
          ]).

/** <module> The words that tie a time to an event

A verb with a particle is written `go_on`, and a verb with a fixed complement `take_place`.
*/

:- use_module('../prolog/tacte/rule_sets').

:- editable exports.

% each(Fact, Word, Words) stands for one Fact for each of Words.
term_expansion(each(Fact, Word, Words), Facts) :-
    findall(Fact, member(Word, Words), Facts).

%!  time_preposition(?Words, ?Sort, ?Tie) is nondet.
%   Words before a `date`, a `duration` or a `recurrence` tie it to an event in this way. The tie
%   ahead(Tie) counts a duration from now, and holds only of what is still to come.
%   `not_before` is within the time or after it.
each(time_preposition(Words, date, within), Words,
     [ [], [in], [on], [at], [during], [within], [over], [sometime, in], [sometime, during],
       [in, both], [in, either], [in, the, year]
     ]).
each(time_preposition(Words, date, throughout), Words,
     [[throughout], [all, through], [for, all, of], [for, the, whole, of]]).
each(time_preposition(Words, date, before), Words,
     [[before], [prior, to], [earlier, than], [sometime, before]]).
each(time_preposition(Words, date, after), Words,
     [[after], [later, than], [sometime, after]]).
each(time_preposition(Words, date, by), Words,
     [[by], [no, later, than], [not, later, than], [on, or, before], [in, or, before]]).
each(time_preposition(Words, date, not_before), Words,
     [[no, earlier, than], [not, earlier, than], [on, or, after], [in, or, after]]).
each(time_preposition(Words, date, ends), Words,
     [[until], [till], [up, until], [through]]).
each(time_preposition(Words, date, except), Words,
     [[except, in], [except, on], [except, for], [except, during], [apart, from]]).
each(time_preposition(Words, date, since), Words, [[since], [ever, since]]).
time_preposition([from],   date,       begins).
time_preposition([],       duration,   lasts).
time_preposition([for],    duration,   lasts).
time_preposition([in],     duration,   ahead(within)).
time_preposition([within], duration,   ahead(by)).
time_preposition([before], duration,   ahead(before)).
time_preposition([after],  duration,   ahead(after)).
each(time_preposition(Words, recurrence, recurs), Words, [[], [on]]).

%!  range_link(?Words) is nondet.
%   Words join the two ends of a range.
each(range_link(Words), Words, [[to], [until], [till], [through], [-], [--], [up, to]]).

%!  comparing_word(?Word) is nondet.
%   A time after Word is not that of the event: "more than in 2019", "not in 1990".
each(comparing_word(Word), Word,
     [than, not, unlike, like, except, versus, vs, 'vs.', compared, excluding, besides]).

%!  doubting_word(?Word) is nondet.
%   A time after Word is not asserted: "probably in 1932", "perhaps on Monday".
each(doubting_word(Word), Word,
     [ no, probably, perhaps, possibly, maybe, likely, presumably, supposedly, allegedly,
       apparently
     ]).

%!  topic_verb(?Verb) is nondet.
%   The event after "Verb in" is its topic, and may have another time: "convicted in the bombing".
each(topic_verb(Verb), Verb,
     [ convict, charge, implicate, accuse, arrest, indict, acquit, suspect, sentence, try, question,
       specialize, specialise, interest, interested, invest, believe, result, root, originate,
       name, mention, clear, hold, want, testify, rule, expert, set
     ]).

%!  immediate_verb(?Verb) is nondet.
%   An event that is the subject of Verb does it at once: "the 1993 shootout killed him".
each(immediate_verb(Verb), Verb,
     [kill, injure, wound, destroy, damage, hit, strike, shake, sink, flood, devastate, claim]).

%!  happening_noun(?Noun) is nondet.
%   It names something that happens, though the lexicon files it under weather, states or things.
each(happening_noun(Noun), Noun,
     [ flood, tornado, hurricane, typhoon, cyclone, blizzard, quake, tremor, blaze, drought, famine,
       plague, heatwave, shipwreck, blackout, outage, recession, crisis, ceasefire, truce, curfew,
       embargo, reign, concert, gig, premiere, debate, bout, derby, rally, banquet, dinner, ballot,
       session, seminar, surgery, holiday, vacation, leak, spill, breach, scandal, fraud,
       competition, contest, tournament, conference, exhibition, fair, festival, hearing, inquiry,
       rash, fever, cough, pain, headache, infection, swelling, nausea, illness, symptom
     ]).

%!  sequence_word(?Word) is nondet.
%   A verb with Word happens at another time than the verb it is joined to.
each(sequence_word(Word), Word,
     [ later, then, subsequently, eventually, afterwards, afterward, thereafter, since, soon, now,
       still, previously, earlier, ultimately, finally, after, before, until, when, currently
     ]).

%!  interruption_word(?Word) is nondet.
%   With Word in its sentence, what ran from one time to another may have had gaps.
each(interruption_word(Word), Word,
     [ intermittently, occasionally, sporadically, periodically, sometimes, interruption, interrupt,
       break, gap, hiatus, off, twice, mostly, mainly, most, much, part, various, often, usually,
       point, time, occasion, briefly, every, but, although, though, suspend, pause, absence,
       sabbatical, biennial, triennial, alternate, minus, than
     ]).
interruption_word(Word) :- exception_word(Word).

%!  break_word(?Word) is nondet.
%   A sentence with Word may take back a part of the period in a sentence nearby.
each(break_word(Word), Word,
     [ however, not, never, no, break, gap, hiatus, interruption, interrupt, pause, suspend, halt,
       stop, cease, close, shut, closure, idle, cancel, leave, quit, resign, depose, oust, exile,
       imprison, flee, evacuate, away, abroad, elsewhere, absent, absence, sabbatical, spend, miss,
       skip, loan, return, resume, rejoin, reopen, restore, reinstate, temporarily, briefly,
       replace, substitute, deputize, deputise, off, injury, illness, sideline, ban
     ]).
break_word(Word) :- exception_word(Word).

%!  exception_word(?Word) is nondet.
%   With Word in its sentence or the next, a period or a recurrence may have exceptions.
each(exception_word(Word), Word,
     [except, exception, apart, aside, barring, excluding, exclude, save, bar]).

%!  time_argument_verb(?Verb) is nondet.
%   "From", "to" and "until" after Verb do not say when it happened: "postponed until May".
each(time_argument_verb(Verb), Verb,
     [ postpone, delay, defer, reschedule, move, shift, date, extend, adjourn, put_off, push,
       push_back, bring_forward, change, switch, cover, range, span
     ]).

%!  measuring_verb(?Verb) is nondet.
%   A duration that is the object of Verb says how long it went on, as with a lasting_verb/2.
each(measuring_verb(Verb), Verb, [take, spend, wait]).

%!  concurrent_verb(?Verb) is nondet.
%   Verb happens while the event that is its object does: "won the election in 2012".
each(concurrent_verb(Verb), Verb,
     [ win, lose, have, hold, host, give, make, take, attend, enter, join, lead, fight, play, stage,
       conduct, perform, suffer, survive, witness, undergo, carry_out, launch, issue, declare, sign,
       commit, deliver, receive, contest, run, start, begin, end, finish, complete, open, close,
       reach, cause, score, eat, leave, quit, release, publish, pass, earn, get, collect, pay,
       hear, find, file, lodge, submit, grant, award, reject, dismiss, uphold, answer, return,
       settle,
       acknowledge, accept, send, serve, place, ratify, repay, renew, resume, abandon, buy, sell
     ]).

%!  distant_verb(?Verb) is nondet.
%   A time after the object of Verb may be the object's: "announced elections in 2025".
each(distant_verb(Verb), Verb,
     [ remember, recall, recount, describe, depict, portray, show, commemorate, mark, announce,
       report, predict, forecast, expect, plan, promise, propose, schedule, investigate, regret,
       discuss, mention, deny, admit, confirm, imagine, chronicle, document, recreate, cite, blame,
       celebrate, mourn, condemn, criticize, criticise, praise, analyze, analyse, review, explain
     ]).

%!  same_time_verb(?Verb) is nondet.
%   Verb and its infinitive have one time: "managed to reach the pole in 1909".
each(same_time_verb(Verb), Verb,
     [manage, fail, try, attempt, happen, help, neglect, dare, able, get]).

%!  scheduling_word(?Word) is nondet.
%   A time beside Word in the present tense is its infinitive's: "On Monday it is due to open".
each(scheduling_word(Word), Word, [set, schedule, due, slate, expect, go, likely, suppose]).

%!  phase_verb(?Verb, ?Phase) is nondet.
%   Verb says when its subject or complement `begins`, `ends`, `lasts` or `occurs`.
each(phase_verb(Verb, begins), Verb, [begin, start, commence, break_out, kick_off, get_underway,
                                       take_effect, come_into_force, come_into_effect,
                                       enter_into_force]).
each(phase_verb(Verb, ends), Verb,
     [end, finish, stop, cease, conclude, terminate, wrap_up, get_over, get_done, be_over,
      be_lifted, expire, lapse, run_out, come_to_end, draw_to_close]).
each(phase_verb(Verb, lasts), Verb, [last, continue, go_on, run, persist, drag_on, carry_on,
                                      be_valid]).
each(phase_verb(Verb, occurs), Verb, [occur, happen, take_place, be_held]).

%!  lasting_verb(?Verb, ?Kind) is nondet.
%   What Verb says of a period is true of its parts: of every moment for a `state`, and of parts no
%   finer than the period's own ends for an `activity`. A copula is a state.
each(lasting_verb(Verb, state), Verb,
     [ live, reside, stay, remain, own, belong, exist, last, continue, persist, reign, rule, govern,
       serve, hold, lead, head, chair, occupy, control, possess, stand, represent, house, employ,
       know, believe, contain, inhabit, command, preside, sit, administer, oversee, supervise,
       dwell, dominate, function, rage, prevail, captain
     ]).
each(lasting_verb(Verb, activity), Verb,
     [ work, teach, study, play, coach, manage, direct, edit, run, operate, attend, practise,
       practice, train, tour, compete, trade, host, present, air, broadcast, lecture, go_on, use,
       sing, act, race, farm, volunteer, manufacture, sponsor,
       advise, assist, research, pastor, preach, wrestle, box, ride, anchor, flourish
     ]).

%!  trade_verb(?Verb) is nondet.
%   With an object that has no article or number, Verb is a steady activity: "made bicycles".
each(trade_verb(Verb), Verb,
     [make, produce, manufacture, sell, build, supply, export, import, brew, grow, teach, coach]).

%!  change_verb(?Verb) is nondet.
%   With two dates, Verb sums up, and says nothing of any one year: "rose from 1990 to 1998".
each(change_verb(Verb), Verb,
     [ rise, fall, grow, shrink, increase, decrease, decline, drop, climb, double, triple, halve,
       improve, worsen, gain, lose, expand, raise, cut, reduce, soar, plummet, jump, vary, average,
       restore, renovate, rebuild, repair, transform, convert, earn, spend, score, kill
     ]).

%!  holding_verb(?Verb) is nondet.
%   In the active, with an object and two end points, Verb holds all along: "rented the farm".
each(holding_verb(Verb), Verb,
     [ rent, lease, let, keep, store, display, exhibit, divide, separate, link, connect, span,
       guard, protect, maintain, support, fund, finance, mentor, tutor, shelter, harbour, carry,
       wear, drive, fly, pilot, conduct, partner, accompany, supply, provide, offer, follow
     ]).

%!  entering_verb(?Verb) is nondet.
%   Verb starts the state that is joined to it: "moved to Lisbon in 1990 and stayed until 1998".
each(entering_verb(Verb), Verb, [move, settle, arrive, join, become, appoint, elect, open, buy,
                                 admit, hire, enlist, enrol, enroll, arrest, jail]).

%!  office_noun(?Noun) is nondet.
%   Two dates right after it are a term of office, even in brackets.
each(office_noun(Noun), Noun,
     [ king, queen, emperor, empress, president, chancellor, minister, secretary, governor, mayor,
       senator, member, bishop, archbishop, chairman, chair, director, head, leader, manager, coach,
       captain, editor, dean, professor, ambassador, judge, ceo, speaker, treasurer
     ]).

%!  state_participle(?Verb) is nondet.
%   In the passive and with two end points, Verb names a state: "was closed from May to July".
each(state_participle(Verb), Verb,
     [ close, shut, ban, suspend, imprison, jail, detain, intern, station, base, marry, exile,
       hospitalize, block, locate, exhibit, display, know, call, divide
     ]).

%!  clock_word(?Word, ?Use) is nondet.
%   Word names the `clock` of a place, the `local` one, or that of `greenwich` in an offset.
clock_word(time, clock).
clock_word('local time', local).
each(clock_word(Word, greenwich), Word, [utc, gmt]).

%!  several_clocks(?Country) is nondet.
%   Times of day in two places of Country are not compared.
each(several_clocks(Country), Country,
     ['United States', 'Canada', 'Mexico', 'Brazil', 'Russia', 'Australia', 'Indonesia']).
