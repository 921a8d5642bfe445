"""Repairs around a tag that names the source: "It sailed, the agent said, and was wrecked"."""

from __future__ import annotations

from tacte.parsing.repairs.sites import tried_at
from tacte.parsing.tree import AUXILIARIES, SUBJECTS, Node, Sentence, is_finite, is_predicate
from tacte.parsing.words import word_set

REPORTING_VERBS = word_set(
    """add admit allege announce argue believe claim conclude confirm establish explain find hear
    insist note record report reveal say show state suggest tell testify warn write"""
)
_COMMENTING = word_set("blame call cite describe point praise quote refer speak thank urge")
_PAUSES = (",", ";")


@tried_at(xpos=("VBD", "VBZ", "VBP"))
def beyond_a_tag(sentence: Sentence, verb: Node) -> None:
    """What lies outside the commas of a tag belongs to the clause that it reports."""
    if verb.lemma not in REPORTING_VERBS or not (opening := _opening_comma(sentence, verb)):
        return
    later = (word for word in sentence if word.start > verb.start and word.form in _PAUSES)
    closing = next(later, sentence[-1])
    if any(verb.start < word.start < closing.start for word in verb.dependents("ccomp", "xcomp")):
        return
    reported = _reported(verb, opening)
    if reported is None:
        return
    for child in list(verb.children):
        if child.start < opening.start and child.relation in ("advmod", "obl", "obl:unmarked"):
            if child.start > reported.start:
                child.attach(reported)
        elif child.start > closing.start and _goes_on(child):
            if child.dependent(*AUXILIARIES):
                child.attach(reported)
            else:  # In "it sailed, he said, and left", either may have left.
                child.relation = "parataxis"


def _opening_comma(sentence: Sentence, verb: Node) -> Node | None:
    subject = verb.dependent("nsubj")
    if subject is None or subject.start > verb.start:
        return None
    first = min(sentence.index(word) for word in subject.subtree() if word.upos != "PUNCT")
    return sentence[first - 1] if first and sentence[first - 1].form == "," else None


def _reported(verb: Node, opening: Node) -> Node | None:
    if verb.relation == "parataxis" and verb.head and verb.head.start < opening.start:
        return verb.head if is_predicate(verb.head) else None
    clauses = [each for each in verb.dependents("ccomp") if each.start < opening.start]
    return clauses[-1] if clauses and is_finite(clauses[-1]) else None


def _goes_on(clause: Node) -> bool:
    """A verb with no subject of its own goes on from the report, unless it is more speech."""
    is_participle = (clause.relation, clause.xpos) == ("advcl", "VBG")
    is_shared = clause.relation == "conj" or (is_participle and not clause.dependent("mark"))
    is_speech = clause.lemma in REPORTING_VERBS or clause.lemma in _COMMENTING
    return is_shared and is_predicate(clause) and not (is_speech or clause.dependent(*SUBJECTS))


@tried_at(relation=("advcl", "conj"))
def tag_as_clause(sentence: Sentence, word: Node) -> None:
    """In "It was spoilt, the lab concluded", neither clause modifies or continues the other."""
    head = word.head
    if head is None or not is_finite(word) or word.dependent("mark", "cc"):
        return
    verb, other = (word, head) if word.relation == "conj" else (head, word)
    if verb.lemma not in REPORTING_VERBS or verb.dependent("ccomp", "xcomp", "obj", "aux:pass"):
        return
    opening = _opening_comma(sentence, verb)
    subject = other.dependent(*SUBJECTS)
    if not opening or not subject or other.start > opening.start:
        return
    if min(other.subtree(), key=lambda each: each.start) in subject.subtree():
        word.relation = "parataxis" if word is verb else "ccomp"
