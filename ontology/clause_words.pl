:- module(tacte_clause_words,
          [ marker_use/2, coordinator_use/2, phrase_mode/3, opening_phrase_mode/3,
            contingency_noun/1, staged_noun/1, fiction_part/1, near_miss_phrase/1,
            forestalling_word/1, awareness_word/1, clause_negator/1, zero_word/1, determiner_only/1,
            additive_word/1, pointing_determiner/1, instance_determiner/1, free_choice_word/1,
            relative_word/2, placeholder_pronoun/1, opportunity_noun/1, recurrence_noun/1,
            occurrence_idiom/2, existence_verb/1, command_verb/1, purpose_verb/1,
            plain_saying_verb/1, hearsay_verb/1, unreliable_circumstance/1, partial_determiner/1,
            rival_modifier/1, account_noun/1, adverb_particle/1, conjunction_adverb/1,
            backshifted_modal/1, pause_mark/1,
            reporting_field/1,
            proviso_participle/1,
            assuring_phrase/1,
            two_way_verb/2
          ]).
:- encoding(utf8).

/** <module> The small words that shape a clause's factuality

Words are lemmas unless the argument is called Form. A marker is the conjunctions and prepositions
that introduce a phrase, with `_` between them.
*/

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  marker_use(?Marker, ?Use) is nondet.
%   How Marker bears on factuality. Use is `complement` (it introduces a statement), `infinitive`,
%   `question`, `reason`, `result` (which may be only intended, unless it is past), `simultaneous`,
%   `earlier` (its event is complete by then), `later` (its event may be forestalled), `lasting`
%   (its event is past though the verb is not), `likeness`, `relative`, `inside`, `meanwhile`,
%   `topic`, `source`, `lacking`, `exception`, `condition`, `unrealized` (there may be no such
%   thing), `aside` (a negation under it stays there), `loose` (it often marks no setting) or
%   `cleft`.
marker_use(that, complement).
marker_use(to, infinitive).
marker_use(if/whether/whether_to/how_to/when_to/where_to, question).
marker_use(because, reason).
marker_use(so/where, result).
marker_use((as)/while/whilst, simultaneous).
marker_use(after/since, earlier).
marker_use(before/prior_to/until, later).
marker_use(since/following, lasting).
marker_use((as), likeness).
marker_use(when/where, relative).
marker_use(in/within, inside).
marker_use(during/throughout, meanwhile).
marker_use(about, topic).
marker_use(according_to, source).
marker_use(without, lacking).
marker_use(but/except/except_for/save/besides/other_than/apart_from, exception).
marker_use(in_case_of/barring/pending/but_for/assuming/if, condition).
marker_use(for/without/like/about/instead_of/as_if/than, unrealized).
marker_use(with/for/despite/after, aside).
marker_use(in/at/by, loose).
marker_use(until/in/on/at/during/after, cleft).

%!  coordinator_use(?Conjunction, ?Use) is nondet.
%   Conjunction joins clauses that `both` hold, of which `either` does, or of which `neither` does.
coordinator_use(and, both).
coordinator_use(or, either).
coordinator_use(nor/neither, neither).

%!  phrase_mode(?Marker, ?Noun, ?Mode) is nondet.
%   The mode that a phrase such as "in her view" gives its clause.
phrase_mode(in, view/opinion/mind/eye/imagination, claimed).
phrase_mode(in, vain, attempted).
phrase_mode(by, account, claimed).
phrase_mode(of, embarrassment/boredom/laughter/shame/envy/curiosity, unclear).     % "died of"
phrase_mode(under, plan/proposal/bill/draft/scenario, planned).

%!  opening_phrase_mode(?Marker, ?Noun, ?Mode) is nondet.
%   The same for a phrase that has its plain sense after the verb.
opening_phrase_mode(on, paper, claimed).
opening_phrase_mode(in, theory/principle, possible).

%!  contingency_noun(?Noun) is nondet.
%   "In the Noun of" sets a condition.
contingency_noun(event/case).

%!  staged_noun(?Noun) is nondet.
%   What happens during a Noun may be only acted.
staged_noun(drill/exercise/simulation/rehearsal/reenactment/wargame/roleplay/dream/nightmare).
staged_noun(hallucination/scene/sketch/skit).

%!  fiction_part(?Noun) is nondet.
%   The Noun of a fiction is a fiction.
fiction_part(version/adaptation/scene/chapter/world/ending).

%!  near_miss_phrase(?Phrase) is nondet.
%   Before a predicate, Phrase says that it falls short.
near_miss_phrase(all_but/anything_but).

%!  forestalling_word(?Word) is nondet.
%   After "before", a clause with Word as its verb or adverb did not happen.
forestalling_word(even/ever/finish/complete).

%!  awareness_word(?Word) is nondet.
%   Word grants its complement whatever negates it: "nobody knew that".
awareness_word(know/realize/realise/notice/aware).

%!  clause_negator(?Word) is nondet.
%   Word negates what it modifies.
clause_negator(not/never).

%!  zero_word(?Word) is nondet.
%   As a count, Word negates its clause.
zero_word(zero/'0').

%!  determiner_only(?Form) is nondet.
%   The negative_word/1 Form negates only as a determiner. Before a number it is an abbreviation.
determiner_only(no).

%!  additive_word(?Word) is nondet.
%   "Not Word" negates nothing: "not only", "not long after".
additive_word(only/just/merely/least/surprisingly/long).

%!  pointing_determiner(?Form) is nondet.
%   Form points to something that the reader is taken to know.
pointing_determiner(the/this/that/these/those).

%!  instance_determiner(?Form) is nondet.
%   In the simple present, a subject with Form may be any instance of its kind.
instance_determiner(a/an/any).

%!  free_choice_word(?Form) is nondet.
%   A phrase with Form may be true of nothing.
free_choice_word(any/anyone/anybody/anything/whoever/whatever/whichever).

%!  relative_word(?Word, ?Sort) is nondet.
%   Word opens a relative clause on a `thing` or a `place`.
relative_word(which, thing).
relative_word(where, place).

%!  placeholder_pronoun(?Word) is nondet.
%   As a subject, Word may only hold the place of a clause.
placeholder_pronoun(it).

%!  opportunity_noun(?Noun) is nondet.
%   An infinitive after Noun tells what may be done, even with a ranking_word/1: "the last chance
%   to".
opportunity_noun(way/chance/opportunity/time/place/step/thing/option/means).

%!  recurrence_noun(?Noun) is nondet.
%   A clause on Noun may tell of every such occasion: "by the time a leak is found".
recurrence_noun(time/moment/minute/instant).

%!  occurrence_idiom(?Verb, ?Object) is nondet.
%   With Object, Verb says only that its subject happens.
occurrence_idiom(take, place).

%!  existence_verb(?Verb) is nondet.
%   Verb says that its subject happens only after "there".
existence_verb(be).

%!  command_verb(?Verb) is nondet.
%   Verb opens a command even where it seems to have a subject.
command_verb(let).

%!  purpose_verb(?Verb) is nondet.
%   An infinitive after Verb may give a purpose where embeds/3 would read a result.
purpose_verb(come).

%!  plain_saying_verb(?Verb) is nondet.
%   After "and", a clause with Verb is a new report and no part of the one before.
plain_saying_verb(say/add/tell).

%!  hearsay_verb(?Verb) is nondet.
%   In the passive with no agent, Verb reports hearsay: "it is said that".
hearsay_verb(say).

%!  unreliable_circumstance(?Noun) is nondet.
%   What is said in or under Noun vouches for nothing.
unreliable_circumstance(error/mistake/jest/torture/duress).

%!  partial_determiner(?Form) is nondet.
%   A source with Form is one of several that differ: "some historians".
partial_determiner(some/certain).

%!  rival_modifier(?Form) is nondet.
%   An account_noun/1 with Form is one of several that differ: "one version".
rival_modifier(one/another/other/early/earlier/first/initial/original/popular).

%!  account_noun(?Noun) is nondet.
%   Noun is one telling of a matter.
account_noun(account/version/report/source/chronicle/record/study/estimate/witness/theory).
account_noun(dispatch/bulletin/announcement/count/diagnosis).

%!  adverb_particle(?Word) is nondet.
%   Straight after a verb, the adverb Word is its particle.
adverb_particle(through/apart/ahead/away/off/on/out/up).

%!  conjunction_adverb(?Word) is nondet.
%   At the start of an adverbial clause, the adverb Word is its marker.
conjunction_adverb(once).

%!  backshifted_modal(?Modal) is nondet.
%   Modal may tell of the future as it was seen from the past.
backshifted_modal(would).

%!  pause_mark(?Form) is nondet.
%   Form sets a phrase off from what stands before it.
pause_mark(','/'-'/'--'/'(').

%!  reporting_field(?Field) is nondet.
%   A verb of this field may report what someone says or thinks.
reporting_field(communication/cognition/emotion).

%!  proviso_participle(?Word) is nondet.
%   Between a noun and a pause, it makes that noun a condition.
proviso_participle(permitting/allowing/willing).

%!  assuring_phrase(?Words) is nondet.
%   With no subject but the writer or the reader, Words and "that" lead in to the writer's own word.
assuring_phrase(please_note/please_remember/bear_in_mind/keep_in_mind/be_aware/be_advised/reminder).
assuring_phrase(can_confirm/can_report/can_tell_you/can_announce/can_reveal/to_let_you_know).
assuring_phrase(pleased_to_hear/glad_to_hear/pleased_to_know/sorry_to_hear/to_inform_you).
assuring_phrase(pleased_to_announce/pleased_to_report/pleased_to_confirm/pleased_to_say).
assuring_phrase(sorry_to_say/sorry_to_report/happy_to_report/happy_to_confirm/regret_to_say).

%!  two_way_verb(?Verb, ?Form) is nondet.
%   Verb means one thing before an infinitive and another before "-ing". A clause in this Form is
%   not its plain complement: "stopped to smoke", "forgot paying".
two_way_verb(stop/quit, infinitive).
two_way_verb(remember/forget/regret/try/mean, prespart).
