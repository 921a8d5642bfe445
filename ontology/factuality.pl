:- module(tacte_event_vocabulary,
          [ embeds/3, noun_embeds/3, subordinator/2, background_preposition/1,
            modal_mode/2, adverb_mode/2, adjective_mode/2, hindsight_adverb/1,
            discrediting_word/1, doubtful_source/1, fiction_noun/1, making_verb/1, plot_verb/1,
            negative_word/1, ongoing_verb/1, preempting_verb/1, occurrence_verb/1,
            retracting_word/1, ranking_word/1, ceasing_verb/1,
            contrast_word/1, standing_in_verb/1, comparison_marker/1
          ]).
:- encoding(utf8).

/** <module> The words that decide whether an event happened

Words are lemmas, with `_` before a particle. In this file a list as the first argument stands for
one fact for each of its members.
*/

:- use_module('../prolog/tacte/rule_sets').

term_expansion(Listed, Facts) :-
    compound(Listed),
    Listed =.. [Name, [First|Others]|Arguments],
    findall(Fact, ( member(Word, [First|Others]), Fact =.. [Name, Word|Arguments] ), Facts).

:- editable exports.

%!  embeds(?VerbOrAdjective, ?Frame, ?Effect) is nondet.
%   What the word says of the event in its complement. A complement with no such fact is unclear.
%
%   Frame is `that` (a finite clause), `infinitive`, `object_infinitive` ("forced him to go", "was
%   forced to go"), `gerund`, `predicate` ("became mayor"), `object` or `subject` (an event noun),
%   or `prep(P)` (a noun or gerund after P).
%
%   Effect is `factive` (true even under negation), `implies(IfDone, IfNot)` (each pos, neg or
%   open), `reports` (neutral attribution), `denies`, or a mode such as `planned`.
embeds([know, realize, realise, regret, discover, learn, notice, forget, remember, recall, reveal,
        disclose, recognize, recognise, resent, find_out, emerge, turn_out, transpire, aware,
        unaware, glad, happy, pleased, proud, sorry, sad, surprised, shocked, angry, disappointed,
        dismayed, relieved, delighted, surprising, lucky, fortunate, unfortunate, ironic,
        remarkable, noteworthy],
       that, factive).
embeds([true], that, implies(pos, neg)).
embeds([clear, evident, obvious, prove, happen], that, implies(pos, open)).
embeds([false, untrue], that, implies(neg, open)).
embeds([say, tell, report, announce, state, confirm, add, note, explain, write, declare, admit,
        acknowledge, concede, confess, testify, mention, inform, notify, remark, comment, observe,
        point_out, stress, emphasize, emphasise, reiterate, remind, show, find, conclude, determine,
        establish, demonstrate, indicate, record, document, continue, reply, respond, recount,
        verify, tweet, email, post, stipulate, specify],
       that, reports).
embeds([claim, allege, assert, argue, insist, maintain, contend, believe, think, feel, suspect,
        suppose, assume, suggest, imply, hint, speculate, guess, reckon, estimate, charge, complain,
        boast, warn, rumor, rumour, hear, read, rule, hold, consider, agree, understand, swear,
        convinced, sure, certain, confident, convince, persuade, assure, surmise, decide, theorize,
        hypothesize, postulate, caution, protest, accuse],
       that, claimed).
embeds([deny, dispute, doubt, refute], that, denies).
embeds([hope, fear, expect, predict, forecast, anticipate, worry, seem, appear, possible, likely,
        unlikely, probable, afraid, concerned, worried, hopeful],
       that, possible).
embeds([promise, pledge, vow, propose, plan, intend], that, planned).
embeds([demand, require, order, recommend, request, urge, necessary, essential], that, obliged).
embeds([ask, wonder, question, unclear, uncertain, unknown], that, questioned).
embeds([pretend, imagine, dream, wish, joke], that, fictional).

embeds([manage, dare, bother, happen, remember, get, deign, able], infinitive, implies(pos, neg)).
embeds([use, go_on, proceed, turn_out, prove, come, grow_up, begin, start, continue, lucky,
        fortunate],
       infinitive, implies(pos, open)).
embeds([fail, neglect, forget, omit], infinitive, implies(neg, pos)).
embeds([refuse, decline, unable], infinitive, implies(neg, open)).
embeds([hesitate], infinitive, implies(open, pos)).
embeds([try, attempt, seek, strive, struggle, endeavor, endeavour, fight, work, bid, race],
       infinitive, attempted).
embeds([plan, intend, want, wish, hope, aim, mean, decide, agree, promise, pledge, vow, offer,
        propose, prepare, threaten, choose, opt, schedule, set, slate, design, like, prefer, vote,
        invite, encourage, persuade, convince, allow, permit, authorize, authorise, ready, willing,
        eager, due, about, poised, determined],
       infinitive, planned).
embeds([ask, tell, order, urge, require, need, instruct, advise, oblige, request, command, suppose,
        warn, necessary],
       infinitive, obliged).
embeds([claim, say, report, allege, believe, think, consider, rumor, rumour, repute, estimate,
        presume, understand, purport],
       infinitive, claimed).
embeds([seem, appear, expect, predict, forecast, project, likely, unlikely, possible],
       infinitive, possible).
embeds([tend], infinitive, generic).
embeds([pretend], infinitive, fictional).
embeds([use], object_infinitive, planned).
embeds([force, compel, cause, make, lead, prompt, drive, get, help, see, watch, hear, know, find],
       object_infinitive, implies(pos, open)).

embeds([regret, enjoy, resent, stop, cease, quit, give_up], gerund, factive).
embeds([begin, start, continue, keep, keep_on, go_on, resume, finish, end_up, wind_up, spend, see,
        watch, hear, catch, find, leave, send, remember, recall, die],
       gerund, implies(pos, open)).
embeds([avoid, escape, resist], gerund, implies(neg, pos)).
embeds([admit, acknowledge, report, confirm], gerund, reports).
embeds([deny], gerund, denies).
embeds([try, attempt], gerund, attempted).
embeds([consider, propose, suggest, recommend, contemplate, discuss, postpone, delay],
       gerund, planned).
embeds([risk], gerund, possible).

embeds([become, remain, stay], predicate, implies(pos, neg)).
embeds([elect, reelect, appoint, name, crown, make, find, leave, keep, render, prove, turn, go, get,
        fall, grow, bear, call, dub, title, entitle, rename, nickname, shoot],
       predicate, implies(pos, open)).
embeds([declare, pronounce, report, confirm], predicate, reports).
embeds([consider, deem, believe, think, presume, label, brand], predicate, claimed).
embeds([seem, appear, look, sound, fear], predicate, possible).

embeds([regret, survive, witness, condemn, celebrate, commemorate, mourn, remember, recall,
        investigate, mark, praise, lament, avenge],
       object, factive).
embeds([complete, finish, carry_out, conduct, perform, commit, make, hold, stage, launch, mount,
        wage, undergo, suffer, sustain, experience, cause, trigger, spark, provoke, prompt, force,
        bring, bring_about, produce, achieve, win, lose, secure, gain, receive, attend, host, lead,
        oversee, join, follow, see, watch, film, record, begin, start, continue, resume, end, give,
        take, have, reach, sign, finalize, finalise, conclude, score, post],
       object, implies(pos, open)).
embeds([prevent, avert, avoid, forestall, foil, thwart, cancel, call_off, block, veto, escape],
       object, implies(neg, open)).
embeds([confirm, report, admit, acknowledge, disclose, reveal], object, reports).
embeds([deny], object, denies).
embeds([claim, allege, suspect], object, claimed).
embeds([attempt, try, seek, pursue], object, attempted).
embeds([plan, plot, propose, schedule, postpone, delay, defer, put_off, shelve, scrap, abandon,
        drop, withdraw, suspend, protest, rule_out, announce, approve, authorize, authorise,
        promise, threaten, want, consider, discuss, negotiate, oppose, reject, prepare, await,
        offer],
       object, planned).
embeds([demand, order, urge, request, require, need, recommend], object, obliged).
embeds([expect, fear, predict, forecast, anticipate, risk, face], object, possible).
embeds([fake, feign, simulate, imagine], object, fictional).

embeds([fail, fall_through, fall_apart, collapse, founder, stall, backfire, unsuccessful],
       subject, attempted).
embeds([loom, await, approach, depend, hinge, require, need, seem, appear, threaten, remain, face,
        likely, unlikely, possible, impossible, imminent, inevitable, uncertain, doubtful,
        necessary, subject, conditional, due, pending],
       subject, possible).
embeds([hoax, myth, lie, fiction, rumor, rumour, fake, false], subject, claimed).

embeds([convict, guilty, die, aware], prep(of), implies(pos, open)).
embeds([succeed], prep(in), implies(pos, neg)).
embeds([result, culminate, end, participate, engage, instrumental], prep(in), implies(pos, open)).
embeds([lead, contribute, respond, react], prep(to), implies(pos, open)).
embeds([result, stem, die, suffer, recover, benefit, return], prep(from), implies(pos, open)).
embeds([condemn, convict, sentence, serve, jail, imprison, fine, punish, execute, praise, honor,
        honour, award, receive, win, reward, thank, know, remember, famous, responsible, apologize,
        apologise],
       prep(for), implies(pos, open)).
embeds([credit], prep(with), reports).
embeds([admit, confess], prep(to), reports).
embeds([prevent, stop, keep, block, refrain, abstain], prep(from), implies(neg, open)).
embeds([ban, bar, prohibit, forbid, discourage, deter], prep(from), obliged).
embeds([accuse, suspect, acquit, clear], prep(of), claimed).
embeds([charge], prep(with), claimed).
embeds([arrest, indict, sue, blame, try, prosecute, want, criticize, criticise],
       prep(for), claimed).
embeds([call, ask, push, press, hope, prepare, plan, wait, apply, vote], prep(for), planned).
embeds([aim, protest], prep(at), planned).
embeds([interest, interested, believe], prep(in), possible).
embeds([fail], prep(in), attempted).

%!  noun_embeds(?Noun, ?Frame, ?Effect) is nondet.
%   The same for the complement of a noun, as in "the fact that" or "an attempt to".
noun_embeds([fact, discovery, revelation, realization, realisation], that, implies(pos, open)).
noun_embeds([claim, allegation, accusation, report, rumor, rumour, belief, theory, idea, notion,
             suggestion, statement, announcement, news, view, assertion, speculation, evidence,
             ground, indication, sign, assumption, charge, suspicion, impression, story, warning],
            that, claimed).
noun_embeds([hope, fear, possibility, chance, risk, concern, expectation], that, possible).
noun_embeds([failure, refusal, inability], infinitive, implies(neg, open)).
noun_embeds([attempt, effort, bid, campaign, struggle, quest], infinitive, attempted).
noun_embeds([plan, plot, proposal, intention, decision, promise, agreement, deal, offer, threat],
            infinitive, planned).
noun_embeds([duty, obligation, need, request], infinitive, obliged).
noun_embeds([anniversary, aftermath, wake, result, cause, consequence, victim, survivor, witness,
             scene, site, end, beginning, start, completion, veteran, winner, perpetrator, time,
             day, year, memory],
            prep(of), implies(pos, open)).
noun_embeds([investigation, inquiry], prep(into), implies(pos, open)).
noun_embeds([role, part], prep(in), implies(pos, open)).
noun_embeds([responsibility, prize, award], prep(for), implies(pos, open)).
noun_embeds([allegation, accusation, charge, suspicion, rumor, rumour, report, claim],
            prep(of), claimed).
noun_embeds([threat, risk, fear, hope, chance, possibility, prospect, danger], prep(of), possible).
noun_embeds([plan, proposal, call, demand, preparation], prep(for), planned).

%!  subordinator(?Marker, ?Kind) is nondet.
%   What an adverbial clause says of its event, by the words that introduce it. Kind is
%   `asserting`, `temporal` (true of the past, a condition otherwise), `anticipating` (temporal,
%   unless the main event forestalls it), `means` (as true as the main event), `excluding`, or a
%   mode.
subordinator([because, since, although, though, even_though, whereas, despite, in_spite_of,
              now_that, given_that, so, where, besides, in_addition_to, apart_from],
             asserting).
subordinator([after, when, while, whilst, as, once, until, till, as_soon_as, upon], temporal).
subordinator([before, prior_to], anticipating).
subordinator([by, through, with], means).
subordinator([without, instead_of, rather_than], excluding).
subordinator(even_if, possible).
subordinator([if, unless, only_if, provided, provided_that, providing, assuming, supposing,
              as_long_as, so_long_as, in_case, lest, whether],
             conditional).
subordinator([to, in_order_to, so_as_to, so_that, in_order_that, for_to], planned).
subordinator([whenever, wherever], generic).
subordinator([as_if, as_though], fictional).

%!  background_preposition(?Preposition) is nondet.
%   An event noun after Preposition is taken to have happened, as in "after the election".
background_preposition([after, during, since, following, despite, in_spite_of, because_of, due_to,
                        owing_to, thanks_to, amid, throughout, upon, in, at, by]).

%!  modal_mode(?Modal, ?Mode) is nondet.
%   The mode that a modal auxiliary gives its verb.
modal_mode([may, might, can, could, dare], possible).
modal_mode([must, should, ought, need, 'have to'], obliged).
modal_mode([would], conditional).
modal_mode(['going to', 'be to'], planned).
modal_mode([will, shall], future).

%!  adverb_mode(?Adverb, ?Mode) is nondet.
%   The mode that an adverb gives its clause. `averted` means that the event did not happen.
adverb_mode([allegedly, reportedly, supposedly, purportedly, reputedly, ostensibly, apparently,
             seemingly, arguably, evidently, traditionally, nominally, notionally, putatively],
            claimed).
adverb_mode([maybe, perhaps, possibly, probably, likely, presumably, potentially, conceivably,
             hopefully, theoretically, hypothetically, ideally],
            possible).
adverb_mode([usually, typically, normally, generally, ordinarily, rarely, seldom], generic).
adverb_mode([unsuccessfully, vainly], attempted).
adverb_mode([otherwise], conditional).
adverb_mode([nearly, almost], averted).
adverb_mode([hardly, scarcely, virtually, practically, tentatively, provisionally, effectively,
             metaphorically, figuratively, symbolically],
            unclear).

%!  adjective_mode(?Form, ?Mode) is nondet.
%   The mode that a modifier, in the form in which it is written, gives its noun.
adjective_mode([alleged, suspected, supposed, purported, reputed, rumored, rumoured, reported,
                apparent, presumed, accused, claimed, unconfirmed, ostensible, putative,
                'so-called', 'self-proclaimed', 'self-styled', 'self-declared', 'self-described'],
               claimed).
adjective_mode([possible, potential, probable, likely, unlikely, expected, anticipated, feared,
                prospective, hypothetical, predicted, projected],
               possible).
adjective_mode([planned, proposed, scheduled, intended, upcoming, forthcoming, impending, imminent,
                pending, future, next, promised, threatened, postponed, delayed, cancelled,
                canceled, aspiring, 'would-be'],
               planned).
adjective_mode([attempted, failed, unsuccessful, abortive, aborted, foiled, thwarted, botched,
                abandoned, blocked, averted, near],
               attempted).
adjective_mode([fake, false, faked, mock, simulated, fictional, fictitious, imaginary, mythical],
               fictional).

%!  hindsight_adverb(?Adverb) is nondet.
%   With Adverb, "would" tells what came to pass.
hindsight_adverb([later, subsequently]).

%!  discrediting_word(?Adverb) is nondet.
%   A report made in this way vouches for nothing.
discrediting_word([wrongly, falsely, mistakenly, erroneously, incorrectly, inaccurately, wrongfully,
                   misleadingly, untruthfully, prematurely, jokingly, sarcastically, initially,
                   originally, false, erroneous, incorrect, inaccurate, unconfirmed, unverified,
                   fake, forged, discredited, retracted, satirical, hoax, spoof, bogus,
                   fabricated, viral, prank, joke, parody, fool, fools]).

%!  retracting_word(?Word) is nondet.
%   As the predicate of the next clause, Word takes back a report.
retracting_word([retract, recant, lie, wrong, mistaken, false, untrue, incorrect, erroneous, hoax,
                 unfounded, baseless, disprove, debunk, refute, fabricate, overturn, quash,
                 acquit, exonerate]).

%!  doubtful_source(?Noun) is nondet.
%   What this source says is only claimed.
doubtful_source([rumor, rumour, gossip, legend, myth, tradition, folklore, lore, tale, story,
                 theory, hoax, propaganda, prophecy, allegation, accusation, indictment, lawsuit,
                 suit, complaint, claim, critic, skeptic, sceptic, liar, some, prosecutor,
                 prosecution, plaintiff, plan, proposal, forecast, hypothesis, theorist, denier,
                 doubter, detractor, opponent, accuser, believer, propagandist, tabloid, troll,
                 prankster, hoaxer, fraudster, scammer, impostor, psychic, astrologer, prophet,
                 satire, parody, advertisement, speculation, superstition]).

%!  fiction_noun(?Noun) is nondet.
%   What happens "in" one of these is fictional.
fiction_noun([novel, novella, story, tale, fable, fiction, film, movie, play, musical, opera, poem,
              comic, cartoon, episode, sitcom, drama, comedy, thriller, sequel, screenplay, script,
              plot, storyline, legend, myth, mythology, folklore, dream, nightmare, fantasy,
              scenario, simulation, theory, saga, epic, trilogy, manga, anime, ballad, parody,
              satire, video_game, computer_game, television_series, tv_series, tv_show,
              alternate_history, alternative_history, wargame, war_game, exercise, drill]).

%!  making_verb(?Verb) is nondet.
%   Verb tells how a fiction was made, so it is a fact even "in the film".
making_verb([star, costar, 'co-star', appear, act, play, perform, portray, voice, sing, dance,
             feature, cast,
             debut, work, direct, produce, write, use, include, introduce, mention, describe,
             depict, reprise, role, actor, actress, character, specialize, invest, interested,
             create, develop, base, design, distribute, publish, release, film]).

%!  plot_verb(?Verb) is nondet.
%   With a fiction as its subject, Verb introduces the plot.
plot_verb([follow, tell, depict, portray, concern, center, centre, revolve, focus, chronicle,
           describe, show, involve, imagine, recount]).

%!  negative_word(?Word) is nondet.
%   As a subject or object, or as its determiner, Word negates the clause.
negative_word([no, nobody, none, nothing, neither, nowhere, noone]).

%!  ongoing_verb(?Verb) is nondet.
%   The complement of Verb is under way and need not be completed.
ongoing_verb([begin, start, continue, keep, keep_on, resume]).

%!  ceasing_verb(?Verb) is nondet.
%   The complement of Verb was under way before, and need not have been completed.
ceasing_verb([stop, cease, quit, give_up]).

%!  preempting_verb(?Verb) is nondet.
%   When this happens before another event, the other may never happen.
preempting_verb([die, kill, murder, assassinate, perish, drown, sink, crash, collapse, destroy,
                 stop, halt, end, cancel, abandon, withdraw, resign, quit, retire, leave, flee,
                 escape, catch, arrest, capture, seize, intercept, defuse, disarm, prevent, foil,
                 rescue, save, remove, expire, fail, intervene, interrupt, extinguish, contain,
                 shoot, shoot_down, put_out, call_off, give_up, run_out, break_down, pass_away,
                 settle, discover, find, detect, explode, dead, bankrupt]).

%!  ranking_word(?Form) is nondet.
%   After a noun with this modifier an infinitive tells what was done: "the first woman to fly".
ranking_word([first, second, third, fourth, fifth, last, only, youngest, oldest, earliest, latest,
              largest, biggest, deadliest]).

%!  occurrence_verb(?Verb) is nondet.
%   Verb says only that its subject happens.
occurrence_verb([be, happen, occur, ensue, follow, erupt, break_out, materialize, go_ahead]).

%!  contrast_word(?Conjunction) is nondet.
%   What stands before Conjunction has no scope over what follows it.
contrast_word([but]).

%!  standing_in_verb(?Verb) is nondet.
%   With no complement, Verb repeats an earlier clause: "but he had not".
standing_in_verb([be, have, do]).

%!  comparison_marker(?Word) is nondet.
%   Word introduces the second term of a comparison.
comparison_marker([than]).
