"""Repairs of the participle in "there is a man singing"."""

from __future__ import annotations

from tacte.parsing.repairs.sites import tried_at
from tacte.parsing.tree import SUBJECTS, Node, Sentence
from tacte.parsing.verb_forms import ing_lemma
from tacte.parsing.words import PASTIMES, word_set

_DOERS = word_set("one man woman person people boy girl lady baby clown band crowd")


def _is_existential(verb: Node | None) -> bool:
    return verb is not None and verb.lemma == "be" and verb.dependent("expl") is not None


@tried_at(relation=("nsubj", "advcl", "xcomp"))
def participle_beside_subject(sentence: Sentence, verb: Node) -> None:
    """In "there is no woman dancing", the participle is neither a subject nor a clause of "is"."""
    be = verb.head
    if not (be and _is_existential(be)) or verb.xpos not in ("VBG", "VBN"):
        return
    if verb.dependent("mark", "det"):
        return
    subjects = (*be.dependents("nsubj"), *verb.dependents(*SUBJECTS))
    noun = next((word for word in subjects if be.start < word.start < verb.start), None)
    if noun and not any(w.form == "," and noun.start < w.start < verb.start for w in sentence):
        noun.attach(be, "nsubj")
        verb.attach(noun, "acl")


@tried_at(relation="nsubj")
def object_as_second_subject(_: Sentence, noun: Node) -> None:
    """In "there is no girl twirling a ribbon", the ribbon is what is twirled."""
    be = noun.head
    if not (be and _is_existential(be)) or noun.upos == "VERB":
        return
    first = min(be.dependents("nsubj"), key=lambda word: word.start)
    verb = first.dependent("acl")
    if verb and verb.xpos == "VBG" and verb.start < noun.start and not verb.dependent("obj"):
        noun.attach(verb, "obj")


@tried_at(relation="acl")
def participle_of_nearer_noun(_: Sentence, verb: Node) -> None:
    """In "there is no man with a camera singing", it is not the camera that sings."""
    near = verb.head
    if verb.xpos != "VBG" or not near or near.relation != "nmod":
        return
    subject, marker = near.head, near.dependent("case")
    if not (subject and subject.relation == "nsubj" and _is_existential(subject.head)):
        return
    denied = any(word.lower == "no" for word in subject.dependents("det"))
    if denied and marker and marker.lower in ("with", "in", "on") and not verb.dependent("mark"):
        verb.attach(subject)


@tried_at(lower=PASTIMES)
def participle_as_head(_: Sentence, verb: Node) -> None:
    """In "there is no clown singing", it is a clown that there is none of."""
    be, noun = verb.head, verb.dependent("compound", "nummod", "amod")
    if verb.relation != "nsubj" or not _is_existential(be):
        return
    if not noun or noun.end + 1 != verb.start or noun.lemma not in _DOERS:
        return
    if verb.upos == "NOUN":
        earlier = [child for child in verb.children if child.start < noun.start]
        noun.attach(be, "nsubj")
        if noun.upos == "ADJ":
            noun.upos, noun.xpos = "NOUN", "NN"
        for child in earlier:
            child.attach(noun)
        verb.attach(noun, "acl")
        verb.upos, verb.xpos, verb.lemma = "VERB", "VBG", ing_lemma(verb.lower)
        for phrase in verb.dependents("nmod"):
            phrase.relation = "obl"
