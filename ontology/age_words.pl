:- module(tacte_age_words,
          [ age_opening/2, age_closing/1, age_clause/2, age_filler/1, age_turn/1, decade_part/3,
            age_preposition/2, age_class/3, age_site/1, age_reached/2, birthday_noun/1,
            birthday_verb/1, age_today/1, stage_verb/1, aged_noun/1, infant_age_closing/2,
            coming_of_age_verb/1, age_rank/2, life_noun/2, period_date/1, age_bound/1, factor_noun/1
          ]).

/** <module> The words around an age. Those for a range of ages are in age_range/3. */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  age_opening(?Words, ?Tie) is nondet.
%   The number after Words is an age, and the event is `at` it, `before` it, `by` it or `after` it.
age_opening([at, the, age, of]/[at, age]/[aged]/[age], at).
age_opening([before, the, age, of]/[before, age]/[before, turning]/[under, the, age, of], before).
age_opening([before, reaching]/[before, reaching, the, age, of]/[before, reaching, age], before).
age_opening([after, reaching, the, age, of], after).
age_opening([by, the, age, of]/[by, age], by).
age_opening([after, the, age, of]/[after, turning], after).

%!  age_closing(?Words) is nondet.
%   The number before Words is an age.
age_closing([years, old]/[year, old]/[years, of, age]/[-, year, -, old]/[-, years, -, old]).

%!  infant_age_closing(?Words, ?InAYear) is nondet.
%   The number before Words is an age in a unit of which a year has so many.
infant_age_closing([months, old]/[-, month, -, old], 12).
infant_age_closing([weeks, old]/[-, week, -, old], 52).

%!  age_clause(?Marker, ?Tie) is nondet.
%   The same as age_opening/2, for a clause such as "when she was 45" or "before he turned 30".
age_clause(when/while, at).
age_clause(before, before).
age_clause(after, after).

%!  age_filler(?Word) is nondet.
%   Before an age, it adds nothing exact: "was only 17".
age_filler(only/just/still/already/now).

%!  age_today(?Word) is nondet.
%   The age after Word is the present one, whatever its clause tells of.
age_today(now).

%!  age_turn(?Verb) is nondet.
%   Its object may be the age that its subject comes to have.
age_turn(turn/be/reach).

%!  coming_of_age_verb(?Verb) is nondet.
%   Who Verbs a bare number has that birthday.
coming_of_age_verb(turn).

%!  decade_part(?Word, ?From, ?To) is nondet.
%   "Her Word thirties" run from so many years into the ten, to so many.
decade_part(early, 0, 4).
decade_part(mid, 3, 7).
decade_part(late, 5, 9).

%!  age_preposition(?Word, ?Kind) is nondet.
%   Word ties an event to an age that is `spelled` out ("at 17 years old") or a `noun` ("as a
%   teenager").
age_preposition(at, spelled).
age_preposition(as, noun).

%!  age_class(?Word, ?Low, ?High) is nondet.
%   Who is Word, or a Word, is from Low to High years old.
age_class(adult, 18, inf).
age_class(minor/underage, 0, 17).
age_class(octogenarian, 80, 89).
age_class(centenarian, 100, inf).

%!  age_site(?Preposition) is nondet.
%   An age is that at the event after Preposition: "was 76 at her death".
age_site(at/on/upon).

%!  age_reached(?Verb, ?End) is nondet.
%!  age_bound(?Preposition) is nondet.
%   Who Verbs Preposition an age does End at that age or later.
age_bound(to/past/beyond).

age_reached(live/survive, die).

%!  birthday_noun(?Noun) is nondet.
%!  birthday_verb(?Verb) is nondet.
%   Who Verbs their tenth Noun turns ten.
birthday_noun(birthday).

birthday_verb(celebrate/mark/have/reach).

%!  stage_verb(?Verb) is nondet.
%   Who Verbs "at 91" does so at that age.
stage_verb(die/pass_away/retire/marry/divorce/graduate/enlist/emigrate/debut/join/become/qualify).
stage_verb(elect/appoint/crown/ordain/orphan/widow/diagnose/abdicate/publish/found/resign).
stage_verb(write/compose/inherit/move/start/begin/learn/leave/quit/enrol/enroll/win/make/take_over).

%!  aged_noun(?Noun) is nondet.
%   "A Noun of 84" is so old, as "a mother of four" is not.
aged_noun(man/woman/boy/girl/child/lad/youth/widow/widower/pensioner/patient/gentleman/lady).

%!  age_rank(?Noun, ?Adjective) is nondet.
%   Who is some years another's Noun is so much Adjective.
age_rank(junior, younger).
age_rank(senior, older).

%!  life_noun(?Noun, ?Verb) is nondet.
%!  period_date(?Noun) is nondet.
%   Someone's life_noun/2, or its period_date/1, is when Verb befell them: "year of birth".
life_noun(birth, bear).
life_noun(death, die).

period_date(date/year/day).

%!  factor_noun(?Noun) is nondet.
%   After a number, it multiplies an age: "three times as old".
factor_noun(time).
