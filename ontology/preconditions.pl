:- module(tacte_precondition_words,
          [ aftermath_noun/3, late_word/1, meeting_verb/1, outliving_verb/1, struggle_noun/1,
            sequel_marker/1, toll_noun/3, degree_noun/1, earning_verb/1, degree_gives/4,
            home_noun/1, incident_noun/1,
            separating_word/1,
            incident_marker/1,
            casualty_verb/1
          ]).

/** <module> The words that take an earlier event for granted */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  aftermath_noun(?Noun, ?Verb, ?Role) is nondet.
%   There is a Noun of someone only if they were in this Role of Verb.
aftermath_noun(widow/widower/autopsy/corpse, die, subject).
aftermath_noun(killer/murderer/assassin, kill, object).
aftermath_noun(murderer, murder, object).
aftermath_noun(assassin, assassinate, object).
aftermath_noun(kidnapper/abductor, kidnap, object).

%!  late_word(?Adjective) is nondet.
%   Before a name, it says that the bearer has died.
late_word(late/deceased/slain/murdered).

%!  meeting_verb(?Verb) is nondet.
%   Its object is in the state that follows: "found dead".
meeting_verb(find/discover/pronounce/confirm).

%!  outliving_verb(?Verb) is nondet.
%   In the passive, it says that someone has died and whom they leave.
outliving_verb(survive).

%!  struggle_noun(?Noun) is nondet.
%   Who dies after a Noun with an illness is taken to die of it.
struggle_noun(battle/fight/struggle/bout).

%!  sequel_marker(?Preposition) is nondet.
%   Its phrase tells what led up to a death.
sequel_marker(after/following).

%!  toll_noun(?Verb, ?Noun, ?Harm) is nondet.
%   To Verb so many of Noun is to Harm so many people.
toll_noun(cause, death/fatality, kill).
toll_noun(claim/cost/take, life, kill).

%!  degree_noun(?Noun) is nondet.
%   It is what a university gives.
degree_noun(degree/doctorate/diploma/phd/mba/bachelor/master).

%!  earning_verb(?Verb) is nondet.
%   Its subject comes by a degree_noun/1 through study.
earning_verb(earn/obtain/complete/hold/gain).

%!  degree_gives(?Preposition, ?Sort, ?Verb, ?Role) is nondet.
%   After a degree, a `name` or a `kind` with Preposition fills this Role of Verb.
degree_gives(from/at, name, graduate, prep(from)).
degree_gives(in, kind, study, object).

%!  home_noun(?Noun) is nondet.
%   Its owner lives where it is.
home_noun(home/residence).

%!  incident_noun(?Noun) is nondet.
%   "The Noun" takes up a mishap that the text has just told.
incident_noun(blast/explosion/attack/bombing/crash/accident/collision/fire/blaze/quake/incident).
incident_noun(earthquake/shooting/ambush/disaster/storm/bomb).

%!  separating_word(?Word) is nondet.
%   In the sentence of a harm, it shows that the harm may be of another incident.
separating_word(another/separate/separately/elsewhere/meanwhile/earlier/later/last/previous/also).
separating_word(year/month/week/decade/hospital).

%!  incident_marker(?Word) is nondet.
%   The mishap in its clause is what did the harm.
incident_marker(when/after/as).

%!  casualty_verb(?Verb) is nondet.
%   With Verb, a number that has no noun counts people.
casualty_verb(kill/injure/wound/die).
