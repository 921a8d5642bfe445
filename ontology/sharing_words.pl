:- module(tacte_sharing_words,
          [ individual_field/1, individual_verb/1, reciprocal_verb/1, same_for_all_word/1,
            distributive_word/1, partner_preposition/1, reciprocal_word/2
          ]).

/** <module> When what is said of several holds of each */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  individual_field(?Field) is nondet.
%   What several do with a verb of this field, each of them does.
individual_field(body/cognition/communication/consumption/emotion/motion/perception).

%!  individual_verb(?Verb) is nondet.
%   The same for one verb.
individual_verb(be/die/bear/live/work/serve/attend/resign).
individual_verb(retire/quit/graduate/join/sign/vote/visit).
individual_verb(star/appear/act/play/perform/compete/participate).
individual_verb(qualify/survive/stay/remain/belong).
individual_verb(receive/win/lose/suffer/ratify/support/oppose/produce/direct/found/write/create).
individual_verb(inherit/contract/develop/recover/apply/object/complain/abstain/escape/enrol).
individual_verb(locate/base/fail/pass/withdraw/protest/testify/study/teach/make/use/plead/bid).

%!  reciprocal_verb(?Verb) is nondet.
%   Two who did it, with nobody else named, did it to each other.
reciprocal_verb(marry/wed/divorce/meet/merge/collide/collaborate).

%!  same_for_all_word(?Word) is nondet.
%   With Word, a statement is about several together, and about none of them alone.
same_for_all_word(altogether).
same_for_all_word(together/jointly/collectively/combined/respectively/between/majority/same).

%!  distributive_word(?Word) is nondet.
%   With Word, what is said of several is said of each.
distributive_word(each/apiece/both).

%!  partner_preposition(?Preposition) is nondet.
%   After a reciprocal_verb/1 it may name the partner.
partner_preposition(with/to/against/into/from/by).

%!  reciprocal_word(?Determiner, ?Word) is nondet.
%   With this determiner/2, Word stands for the other of a pair: "each other".
reciprocal_word(every, other).
reciprocal_word(a/number, another).
