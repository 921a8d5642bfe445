"""Repairs of two joined clauses, one of which has lost its subject to the other."""

from __future__ import annotations

from itertools import pairwise

from tacte.parsing.repairs.sites import tried_at
from tacte.parsing.tree import (
    AUXILIARIES,
    NOMINALS,
    SUBJECTS,
    Node,
    Sentence,
    is_finite,
    is_predicate,
)


@tried_at(relation="conj")
def gapped_subject_as_place(_: Sentence, name: Node) -> None:
    """In "Ada was born in Oslo and Tom in Hull", Tom is no place."""
    place = name.head
    if not name.entity.endswith("PERSON") or not place or not place.head:
        return
    marker = place.dependent("case")
    if not marker or place.relation != "obl" or not place.entity.endswith("GPE"):
        return
    for phrase in name.dependents("nmod") or place.head.dependents("obl")[-1:]:
        own = phrase.dependent("case")
        if phrase.start > name.start and own and own.lower == marker.lower:
            name.attach(place.head)
            phrase.attach(name, "nmod")


@tried_at(relation="acl")
def first_clause_as_subject(sentence: Sentence, first: Node) -> None:
    """In "gas leaked, and two schools closed", the gas is no second subject of "closed"."""
    noun = first.head
    second = noun and noun.head
    if not noun or not second or first.xpos != "VBN" or not first.lower.endswith("ed"):
        return
    subjects = second.dependents(*SUBJECTS)
    if len(subjects) != 2 or subjects[0] is not noun or first.dependent("obl:agent"):
        return
    start = min(sentence.index(word) for word in subjects[1].subtree())
    comma, link = sentence[start - 2 : start]
    if (comma.form, link.upos) == (",", "CCONJ") and first.start == noun.end + 1:
        first.attach(second.head, second.relation)
        first.xpos = "VBD"
        noun.attach(first, "nsubj")
        second.attach(first, "conj")
        link.attach(second, "cc")


@tried_at(relation="conj")
def subject_joined_to_object(_: Sentence, noun: Node) -> None:
    """In "Ada hired 40 people and Tom hired 60", Tom is not among those whom Ada hired."""
    if noun.upos not in NOMINALS or is_predicate(noun):
        return
    first = next(filter(is_predicate, noun.ancestors()), None)
    link = noun.dependent("cc")
    if not first or not link or first.start > noun.start or not is_finite(first):
        return
    later = first.dependents("conj", "ccomp", "advcl")
    verb = next((v for v in later if v.start > noun.start and not v.dependent("mark")), None)
    if not verb or verb.upos != "VERB" or verb.dependent("cc", "nsubj", "nsubj:pass"):
        return
    parted = any(
        word.upos == "PUNCT" and noun.start < word.start < verb.start for word in first.subtree()
    )
    if not parted and (is_finite(verb) or (verb.xpos == "VBN" and verb.dependent("obj"))):
        verb.xpos = "VBD" if verb.xpos == "VBN" and not is_finite(verb) else verb.xpos
        verb.relation = "conj"
        link.attach(verb)
        noun.attach(verb, "nsubj:pass" if verb.dependent("aux:pass") else "nsubj")


@tried_at(relation="conj")
def subject_as_conjunct(_: Sentence, noun: Node) -> None:
    """In "one opened and the other, which is new, closed", it is the other that closed."""
    first, link = noun.head, noun.dependent("cc")
    if not (link and first and first.upos == "VERB"):
        return
    if noun.upos in ("VERB", "AUX") or noun.dependent("cop", "case", *SUBJECTS):
        return
    later = (verb for verb in first.dependents("conj") if verb.start > noun.start)
    verb = next(later, None)
    if verb and verb.upos == "VERB" and not verb.dependent("cc", *SUBJECTS):
        link.attach(verb)
        noun.attach(verb, "nsubj:pass" if verb.dependent("aux:pass") else "nsubj")
        if verb.xpos == "VBN" and not verb.dependent(*AUXILIARIES):
            verb.xpos = "VBD"


@tried_at(relation="conj")
def subject_before_an_aside(sentence: Sentence, noun: Node) -> None:
    """In "Ada is tall, and Tom, though young, is taller", it is Tom who is taller."""
    link = noun.dependent("cc")
    if not link or is_predicate(noun) or noun.dependent("case"):
        return
    first = next(filter(is_predicate, noun.ancestors()), None)
    rest = sentence[sentence.index(noun) + 1 :]
    if not first or first.start > link.start or not rest or rest[0].form != ",":
        return
    tensed = (word for mark, word in pairwise(rest[1:]) if mark.form == "," and is_finite(word))
    verb = next(tensed, None)
    verb = verb.head if verb and verb.relation in AUXILIARIES else verb
    if not verb or verb.dependent("cc", "mark", *SUBJECTS) or noun in verb.ancestors():
        return
    if verb in first.ancestors():
        if first.head is not verb:
            return
        first.attach(verb.head, verb.relation)
    verb.attach(first, "conj")
    link.attach(verb)
    noun.attach(verb, "nsubj:pass" if verb.dependent("aux:pass") else "nsubj")
    for aside in [word for word in first.children if noun.start < word.start < verb.start]:
        aside.attach(verb)
