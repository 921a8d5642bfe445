"""Mends the faults of a tree that show in the tree itself.

Each repair is a function of a sentence and one of the words at which it is tried, and does nothing
unless it finds its fault there. The list is run until the tree stops changing, so one repair may
clear the way for any other. A word that a repair changes keeps the function's name.
"""

from __future__ import annotations

from collections.abc import Sequence

from tacte.parsing.repairs import (
    appositions,
    attachment,
    clauses,
    comparisons,
    conjuncts,
    existentials,
    figures,
    joined_subjects,
    lanes,
    main_clause,
    reporting_tags,
    subjects,
    tags,
    times,
)
from tacte.parsing.repairs.sites import Repair, values_in
from tacte.parsing.tree import Sentence

REPAIRS: Sequence[Repair] = (
    tags.name_as_common_word,
    tags.opening_name_as_words,
    tags.common_word_as_name,
    tags.noun_as_adverb,
    tags.noun_after_its_modifier,
    tags.adjective_as_noun,
    tags.past_as_present,
    tags.sign_in_name,
    tags.plural_with_no_ending,
    tags.verb_before_hyphen,
    tags.one_as_article,
    tags.not_once,
    tags.quote_as_noun,
    tags.compound_participle,
    tags.tensed_participle,
    tags.possessed_verb,
    tags.owner_as_recipient,
    tags.particle_of_noun,
    tags.passive_as_adjective,
    attachment.at_any_time,
    attachment.each_other,
    attachment.floating_quantifier,
    attachment.participle_after_with,
    attachment.limit_as_denial,
    attachment.source_marker,
    attachment.dependent_of_function_word,
    attachment.ordinal_of_superlative,
    attachment.modifier_of_name_or_date,
    attachment.result_of_verb,
    attachment.charge_of_name,
    attachment.path_as_object,
    attachment.sum_as_measure,
    existentials.participle_beside_subject,
    existentials.participle_as_head,
    existentials.object_as_second_subject,
    existentials.participle_of_nearer_noun,
    figures.from_figure_to_figure,
    figures.part_out_of_whole,
    figures.modifier_of_figure,
    comparisons.comparative_of_figure,
    comparisons.phrase_of_stand_in,
    comparisons.given_as_preposition,
    comparisons.one_of_a_series,
    comparisons.second_comparison,
    comparisons.factor_of_degree,
    figures.bound_as_preposition,
    figures.payer_and_sum,
    figures.scale_of_degrees,
    figures.unit_as_name,
    figures.figure_after_not,
    figures.score_after_name,
    figures.count_before_size,
    lanes.spell_out,
    figures.gapped_figure,
    figures.verb_after_number,
    figures.end_of_list,
    figures.second_result,
    times.second_order,
    times.ahead_and_behind,
    times.degree_of_order,
    times.participle_after_its_noun,
    times.total_as_head,
    times.bound_as_particle,
    times.age_as_complement,
    times.work_as_verb,
    times.past_as_participle,
    times.particle_as_preposition,
    times.offset_as_object,
    times.dates_of_a_break,
    conjuncts.verb_joined_to_noun,
    conjuncts.adjective_joined_to_noun,
    joined_subjects.subject_joined_to_object,
    appositions.split_name,
    appositions.stolen_subject,
    appositions.relative_clause,
    appositions.description_of_name,
    appositions.name_beside_noun,
    appositions.aside_as_argument,
    appositions.phrase_past_an_apposition,
    appositions.gift_as_apposition,
    appositions.list_as_apposition,
    appositions.member_past_an_aside,
    appositions.pair_as_list,
    appositions.rejected_phrase,
    appositions.once_as_formerly,
    subjects.subject_before_copula,
    subjects.subject_as_modifier,
    subjects.place_of_subject,
    subjects.bound_as_object,
    subjects.all_of_owner,
    subjects.cleft,
    subjects.quantifier_under_names,
    subjects.second_subject_under_a_phrase,
    subjects.place_as_predicate,
    subjects.marker_of_later_conjunct,
    clauses.passive,
    clauses.shared_passive,
    joined_subjects.subject_as_conjunct,
    joined_subjects.subject_before_an_aside,
    conjuncts.not_only_as_condition,
    conjuncts.participle_as_second_object,
    conjuncts.joined_participle,
    conjuncts.joined_past_a_clause,
    conjuncts.joined_past_a_report,
    conjuncts.report_past_a_semicolon,
    conjuncts.joined_past_a_relative,
    conjuncts.listed_verb_as_participle,
    joined_subjects.gapped_subject_as_place,
    conjuncts.contrast_as_adverbial,
    conjuncts.date_as_particle,
    conjuncts.now_that,
    conjuncts.joined_by_then,
    joined_subjects.first_clause_as_subject,
    conjuncts.absolute_as_main,
    conjuncts.clause_of_the_time,
    conjuncts.verb_after_an_aside,
    conjuncts.aside_of_second_verb,
    conjuncts.joined_past_a_subject,
    main_clause.inverted_condition,
    clauses.small_clause,
    clauses.unlabelled_argument,
    clauses.office_as_verb,
    clauses.tensed_conjunct,
    clauses.report_before_speaker,
    clauses.report_as_relative,
    reporting_tags.tag_as_clause,
    reporting_tags.beyond_a_tag,
    clauses.spliced_clauses,
    clauses.cause_before_so,
    clauses.across_semicolon,
    clauses.clause_after_object,
)
OF_MAIN_CLAUSE: Sequence[Repair] = (
    clauses.clause_under_noun,
    main_clause.opening_clause_as_main,
    main_clause.afterthought_as_main,
    main_clause.summing_noun_as_subject,
    clauses.voice_without_auxiliary,
    clauses.missing_subject,
)
"""These hold only of a tree that is meant to be a whole sentence."""

_MOST_ROUNDS = 4


def repair(sentence: Sentence, repairs: Sequence[Repair] = REPAIRS) -> None:
    """Rewrite the tree in place."""
    before, present = _states(sentence), values_in(sentence)
    for _ in range(_MOST_ROUNDS):
        at_start = before
        for each in repairs:
            mend, field, values = each
            if field and values.isdisjoint(present[field]):
                continue
            for node in each.sites(sentence):
                mend(sentence, node)
            if (after := _states(sentence)) != before:
                for node, old, new in zip(sentence, before, after, strict=True):
                    if old != new and mend.__name__ not in node.repairs:
                        node.repairs += (mend.__name__,)
                before, present = after, values_in(sentence)
        if before == at_start:
            return


def _states(sentence: Sentence) -> list[tuple[object, ...]]:
    return [(node.head, node.relation, node.upos, node.xpos) for node in sentence]
