:- module(tacte_name_forms,
          [ body_noun/1, omissible_ending/1, nickname/2, honour_noun/1, generation_suffix/1,
            name_link/1, surname_link/1, naming_verb/1, language_word/1
          ]).

/** <module> The words by which one name has several forms */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  body_noun(?Word) is nondet.
%   A name is often shortened by this last word: "Yale" for "Yale University".
body_noun(bank/club/hospital/prize/award).
body_noun(university/college/company/group/party/motors/motor/airlines/airways/industries/systems).
body_noun(technologies/holdings/pictures/records/studios/electronics/communications/international).
body_noun(computer/stores/foods/pharmaceuticals/entertainment/enterprises).

%!  omissible_ending(?Word) is nondet.
%   The name of a firm or club may lose this last word, unlike "Norway" or "Foundation".
omissible_ending(robotics/optics/electronics/dynamics/logistics/analytics/therapeutics/genetics).
omissible_ending(pharmaceuticals/pharma/biotech/biosciences/sciences/chemicals/materials/metals).
omissible_ending(united/rovers/wanderers/athletic).
omissible_ending(systems/technologies/technology/software/networks/communications/semiconductor).
omissible_ending(industries/enterprises/brands/foods/stores/resources/energy/petroleum/mining).
omissible_ending(motors/motor/airlines/airways/aerospace/instruments/devices/computer/platforms).

%!  nickname(?Short, ?Full) is nondet.
%   A given name's short form, where that is not simply its first letters.
nickname(bill, william). nickname(billy, william). nickname(bob, robert). nickname(bobby, robert).
nickname(dick, richard). nickname(rick, richard). nickname(jim, james). nickname(jimmy, james).
nickname(joe, joseph). nickname(mike, michael). nickname(tom, thomas). nickname(tony, anthony).
nickname(ted, edward). nickname(ted, theodore). nickname(eddie, edward). nickname(steve, stephen).
nickname(dave, david). nickname(andy, andrew). nickname(nick, nicholas). nickname(jack, john).
nickname(johnny, john). nickname(chuck, charles). nickname(charlie, charles). nickname(hank, henry).
nickname(larry, lawrence). nickname(liz, elizabeth). nickname(betty, elizabeth).
nickname(kate, katherine). nickname(kate, catherine). nickname(maggie, margaret).
nickname(sue, susan). nickname(jenny, jennifer). nickname(danny, daniel). nickname(jake, jacob).

%!  naming_verb(?Verb) is nondet.
%   In the passive, it gives another name: "known as", "called".
naming_verb(know/call/dub/nickname/name/title/rename).

%!  honour_noun(?Noun) is nondet.
%   The name of such an honour may lose its field: "Nobel Prize" for "Nobel Prize in Physics".
honour_noun(prize/award/medal).

%!  generation_suffix(?Word) is nondet.
%   After a name, it tells a father from his son.
generation_suffix(jr/sr/ii/iii/iv).

%!  name_link(?Word) is nondet.
%   A small word inside a name, which an acronym may skip.
name_link(of/the/and/for/on/in/de).

%!  surname_link(?Word) is nondet.
%   It joins a second surname, which may be left off.
surname_link(y).

%!  language_word(?Word) is nondet.
%   A nationality before it names a language: "Spanish-speaking".
language_word(language/speak/speaking/speaker/word/translation/teacher).
