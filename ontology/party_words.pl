:- module(tacte_party_words,
          [ one_sided/3, occasion_of/2, saying_verb/1, path_word/1, verb_particle/1,
            stance_preposition/2, scoring_verb/1, including_verb/1, among_preposition/1,
            member_noun/2, employed_verb/3, reaction_phrase/2, telling_verb/1, outsider_noun/1,
            succeeding_verb/3, prize_kind/1, winning_verb/1, made_of/2
          ]).

/** <module> The words for who does what to whom, and who belongs to what */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable one_sided/3, occasion_of/2, saying_verb/1, path_word/1, verb_particle/1,
            stance_preposition/2, scoring_verb/1, including_verb/1, among_preposition/1,
            member_noun/2, employed_verb/3, reaction_phrase/2, telling_verb/1, outsider_noun/1,
            succeeding_verb/3, prize_kind/1, winning_verb/1, made_of/2.

%!  one_sided(?Verb, ?Role, ?Span) is nondet.
%   If A does Verb with B in Role, B does not do so with A: `ever`, in one `contest`, or in one
%   `transfer` of the same thing.
one_sided(arrest/detain/evict/sentence/convict/fine/send_off/eat/devour/dismiss/sack/fire, object,
          ever).
one_sided(appoint/employ/supervise/execute/expel/extradite/diagnose/discharge/baptize, object,
          ever).
one_sided(operate, prep(on), ever).
one_sided(report, prep(to), ever).
one_sided(study, prep(under), ever).
one_sided(beat/defeat/knock_out/eliminate/overtake/outbid/capture/catch/rescue/save, object,
          contest).
one_sided(hire/recruit/interview/examine/treat/tackle/foul/ambush/tow/sink/teach, object, contest).
one_sided(lose/surrender/concede, prep(to), contest).
one_sided(refer, prep(to), transfer).
one_sided(sell/lend/loan/give/donate/pay/lease/rent/send/pass/transfer/award/cede, prep(to),
          transfer).
one_sided(sell/lend/loan/give/pay/send/award, recipient, transfer).
one_sided(buy/purchase/borrow/receive/lease/rent/acquire/steal/inherit, prep(from), transfer).

%!  occasion_of(?Span, ?Kind) is nondet.
%   "The Kind" is one `contest`, or one `transfer`.
occasion_of(contest, match/race/battle/round/fight/experiment/duel/incident/raid/meeting).
occasion_of(transfer, deal/sale/transaction/transplant/loan/transfer/auction).

%!  saying_verb(?Verb) is nondet.
%   The plainest verb of speech, which "according to" is read as.
saying_verb(say).

%!  path_word(?Preposition) is nondet.
%   Before a person or a body, after the object of a goal_verb/2, it names the verb's other party.
path_word(from/to/under).

%!  verb_particle(?Adverb) is nondet.
%   With a verb it may make another: "go back".
verb_particle(back/down/in/over/around).

%!  stance_preposition(?Preposition, ?Verb) is nondet.
%   For a person to be Preposition a matter is to Verb it.
stance_preposition(against, oppose).

%!  scoring_verb(?Verb) is nondet.
%   A figure after it is its object, however that is bounded: "scored above 80".
scoring_verb(score/spend/earn/weigh/cost/pay/bid/owe/borrow).

%!  including_verb(?Verb) is nondet.
%!  among_preposition(?Preposition) is nondet.
%   With a plural, they say that a thing is one of those.
including_verb(include).
among_preposition(among/amongst).

%!  member_noun(?Noun, ?Body) is nondet.
%   A Noun of the Body is called Body too: a member of staff is staff.
member_noun(member, staff/crew/personnel).

%!  employed_verb(?Verb, ?Preposition, ?Noun) is nondet.
%   Who does Verb Preposition a body is a Noun of it.
employed_verb(work, for/at, employee).
employed_verb(belong, to, member).
employed_verb(live, in, resident).

%!  reaction_phrase(?Preposition, ?Noun) is nondet.
%   The phrase tells how someone took the news: "to the relief of her family".
reaction_phrase(to, relief/surprise/dismay/delight/fury/horror/disappointment/annoyance/anger).

%!  telling_verb(?Verb) is nondet.
%   To Verb that a thing is so, to whomever, is to say so.
telling_verb(tell/inform/notify/assure/write/report/reply/testify/claim/maintain).

%!  outsider_noun(?Noun) is nondet.
%   A Noun may work for a body and be no employee of it.
outsider_noun(contractor/subcontractor/consultant/freelancer/volunteer/intern/agent/temp/supplier).

%!  succeeding_verb(?Verb, ?Before, ?After) is nondet.
%   Its object held the post Before its subject did, and its subject After.
succeeding_verb(succeed/replace, before, after).

%!  prize_kind(?Kind) is nondet.
%   One such thing has one winner.
prize_kind(match/race/tender/auction).

%!  winning_verb(?Verb) is nondet.
%   Only one does it to a thing of a prize_kind/1.
winning_verb(win).

%!  made_of(?Verb, ?Preposition) is nondet.
%   A wall that is Verb'ed Preposition stone is a stone wall.
made_of(make, of).
