:- module(tacte_name_words,
          [ honorific/1, title_noun/1, legal_suffix/1, classifier_noun/1, honorific_gender/2,
            insider_noun/1, title_modifier/1, firm_ending/1, noble_title/1, reigning_title/1,
            storm_noun/1, prize_noun/1, place_name_link/1, place_name_ending/1, compass_word/1,
            casting_verb/1
          ]).

/** <module> The words in and around names */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  honorific(?Word) is nondet.
%   A form of address, which says nothing about its bearer but perhaps their gender.
honorific(mr/mrs/ms/miss/dr/sir/dame/madam/mister/rev/messrs).

%!  title_noun(?Noun) is nondet.
%   An office that is written with a capital, and is still no part of a name.
title_noun(president/minister/premier/chancellor/senator/sen/governor/gov/mayor/secretary).
title_noun(ambassador/representative/rep/congressman/congresswoman/councilman/speaker/king/queen).
title_noun(marshal/duke/duchess/sultan/tsar/sheikh).
title_noun(prince/princess/emperor/empress/pope/bishop/archbishop/cardinal/general/gen/admiral).
title_noun(colonel/col/captain/capt/sergeant/sgt/lieutenant/lt/commander/judge/professor/prof).
title_noun(chairman/chairwoman/director/ceo/chief/executive/officer/commissioner/leader/coach).
title_noun(manager/spokesman/spokeswoman/attorney/prosecutor/sheriff/inspector/detective).

%!  legal_suffix(?Word) is nondet.
%   A company is the same with or without this last word.
legal_suffix(inc/corp/co/ltd/plc/llc/ag/sa/nv/gmbh/corporation/incorporated/limited).

%!  classifier_noun(?Noun) is nondet.
%   A name just before it is taken for its own, as in "the Belden valley".
classifier_noun(village/province/district/region/county/island/river/valley/desert/peninsula).
classifier_noun(tribe/clan/dynasty/language/alphabet/newspaper/magazine/daily/militia/movement).
classifier_noun(group/party/company/airline/band/mine/prison/virus/spacecraft/probe/satellite).
classifier_noun(restaurant/hotel/inn/pub/cafe/theatre/theater/cinema/museum/gallery/stadium).
classifier_noun(rover/telescope/comet/volcano/glacier/reef/dam/neighborhood/neighbourhood).

%!  honorific_gender(?Word, ?Gender) is nondet.
%   This honorific/1 is for a `male` or a `female`.
honorific_gender(mr/sir/mister, male).
honorific_gender(mrs/ms/miss/dame/madam, female).

%!  insider_noun(?Noun) is nondet.
%   Like the holder of a title_noun/1, one who is this at a body may speak for it as "we".
insider_noun(spokesperson/founder/cofounder/head/chair/cfo/coo/cto/boss/owner/treasurer/official).

%!  title_modifier(?Word) is nondet.
%   The office after it is a title, even where the recognizer took it for a part of the name.
title_modifier(deputy/vice/acting/interim/assistant/associate/former/shadow/senior/junior/chief).

%!  firm_ending(?Word) is nondet.
%   A name that ends in it is a company's, even where the recognizer took it for a person's.
firm_ending(partners/associates/brothers/holdings/group/foods/industries/systems/motors/logistics).
firm_ending(capital/energy/media/services/solutions/technologies/labs/utilities/homes/company).

%!  noble_title(?Noun) is nondet.
%   It may stand between a name and the dates of its bearer's life.
noble_title(duke/duchess/earl/count/countess/baron/baroness/baronet/viscount/marquess/marquis).
noble_title(lord/lady/prince/princess).

%!  reigning_title(?Noun) is nondet.
%   Two years in brackets after a name with this title may be those of a reign.
reigning_title(king/queen/emperor/empress/pope/sultan/tsar/president/pharaoh).

%!  storm_noun(?Noun) is nondet.
%   It is the title of the name after it: "Hurricane Ada".
storm_noun(hurricane/typhoon/cyclone).

%!  prize_noun(?Noun) is nondet.
%   Its field may stand before or after it: "Nobel Peace Prize", "Nobel Prize for Peace".
prize_noun(prize/award/medal).

%!  place_name_link(?Word) is nondet.
%   It is written in lower case inside the name of a place.
place_name_link(of/the/and/on/upon/de/del/da/do/dos/la/le/les/es/el/al/am/an/au/der/sur/en/y).
place_name_link((-)/'\'s'/'.').

%!  place_name_ending(?Word) is nondet.
%   It may be written in lower case at the end of the name of a place.
place_name_ending(subcontinent/countries/states/peninsula/river/desert).

%!  compass_word(?Word) is nondet.
%   Before the name of a place, it names a side of that place.
compass_word(north/south/east/west/northern/southern/eastern/western/central/southeast/southwest).
compass_word(northeastern/northwestern/southeastern/southwestern).

%!  casting_verb(?Verb) is nondet.
%   A name after "Verb in" is a work, and no place: "starred in Casablanca".
casting_verb(star).
