"""What the linear model sees of a candidate: its words, its WordNet entry and its tree."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from tacte.document import Word
from tacte.events import lexicon
from tacte.events.candidates import Candidate, Candidates
from tacte.events.evita import passes_filters
from tacte.events.families import BRANCH_OF, FAMILY_OF

PRESENT_ACTION = "V present action"
"""The feature of a main verb such as that of "The storm damages crops"."""
_MARKED = ("obl", "nmod", "advcl", "xcomp", "acl")
_CLAUSAL = ("ccomp", "xcomp", "acl")
_CLOSED_CLASS = ("det", "case", "mark", "aux", "compound:prt", "advmod", "amod", "nmod:poss")


def features(candidate: Candidate, candidates: Candidates) -> list[str]:
    """The names of the features that hold of the candidate, once each."""
    word, initial = candidate.word, candidate.pos[0]
    in_context = {
        *_sequence_features(candidate, candidates.document.words),
        *_tree_features(candidate, candidates),
        *_complement_features(candidate, candidates),
        *_evita_features(candidate, candidates),
    }
    own = _word_features(word.form, word.lemma, word.xpos, candidate.pos)
    return [*own, *[f"{initial} {name}" for name in in_context]]


def _stem(lemma: str, pos: str) -> str:
    """The verb that a noun is derived from, so that the two learn from each other."""
    entry = lexicon.noun(lemma) if pos == "NOUN" else None
    return (entry and entry.verb) or lemma


@lru_cache(maxsize=10_000)
def _word_features(form: str, lemma: str, tag: str, pos: str) -> tuple[str, ...]:
    stem = _stem(lemma, pos)
    names = [f"lemma={lemma}", f"tag={tag}"]
    if pos != "VERB":
        names.append(f"suffix={lemma[-3:]}")
    if form[0].isupper():
        names.append("capital")
    if pos == "NOUN":
        names += _noun_features(lemma)
    if "-" in form:
        names.append("hyphenated")
    if stem in FAMILY_OF:
        names += [f"family={FAMILY_OF[stem]}", f"branch={BRANCH_OF[stem]}"]
    if verb := lexicon.verb(stem):
        names += [f"verb field={verb.field}", f"takes={verb.takes}"]
        if pos == "VERB":
            names += [f"kind={kind}" for kind in verb.kinds.split()]
    return (pos[0], f"stem={stem}", f"form={form.lower()}", *(f"{pos[0]} {n}" for n in names))


def _noun_features(lemma: str) -> Iterator[str]:
    noun = lexicon.noun(lemma)
    if noun is None:
        yield "unlisted"
        return
    yield f"senses={noun.event_senses}"
    yield from (f"share>{level}" for level in range(noun.event_share))
    yield f"field={noun.field}"
    yield from (f"kind={kind}" for kind in noun.kinds.split())
    yield f"derived={noun.verb is not None} {noun.event_share > 2}"


def _sequence_features(candidate: Candidate, words: list[Word]) -> Iterator[str]:
    for name, index in (("before", candidate.word.index - 1), ("after", candidate.word.index + 1)):
        if 0 <= index < len(words):
            yield f"{name}={words[index].lemma}"
            yield f"{name} tag={words[index].xpos}"


def _tree_features(candidate: Candidate, candidates: Candidates) -> Iterator[str]:
    word, head, group = candidate.word, candidate.head, candidate.group
    yield f"role={word.relation}"
    yield f"role={word.relation} {word.xpos}"
    if head is not None:
        yield f"head={head.lemma} {word.relation}"
        yield f"head={_field(head)} {word.relation}"
        if above := candidates.groups.get(head.index):
            yield f"head tense={above.tense} {word.relation}"
    if group is not None:
        yield f"group={group.tense} {group.aspect} {group.passive}"
        yield f"tense={group.tense}"
        yield f"lemma={word.lemma} {group.tense} {group.passive}"
        yield from (f"modal={modal}" for modal in group.modals)
    frame = "none"
    for child in candidate.children:
        relation = child.relation
        if relation == "punct":
            continue
        yield f"has={relation}"
        if relation in _CLOSED_CLASS:
            yield f"{relation}={child.lemma}"
        else:
            yield f"{relation}={_field(child)}"
        for marker in candidates.children[child.index]:
            if marker.relation in ("case", "mark"):
                yield f"{relation} with={marker.lemma}"
                break
        if relation in _CLAUSAL:
            frame = relation
        elif relation == "obj" and frame == "none":
            noun = lexicon.noun(child.lemma)
            frame = "event" if noun and noun.event_share > 2 else "object"
    yield f"frame={frame}"
    yield f"lemma={word.lemma} {frame}"
    yield f"frame={frame} {_field(word)}"
    family = FAMILY_OF.get(_stem(word.lemma, candidate.pos))
    yield f"frame={frame} {family}"
    if family is not None:
        yield f"family={family} clause={frame in _CLAUSAL}"
        yield f"family={family} passive={group is not None and group.passive}"


def _complement_features(candidate: Candidate, candidates: Candidates) -> Iterator[str]:
    """The prepositions and particles, which tell "call for" and "call off" from "call"."""
    stem = _stem(candidate.word.lemma, candidate.pos)
    for child in candidate.children:
        if child.relation == "compound:prt":
            yield f"stem={stem} {child.lemma}"
        elif child.relation in _MARKED:
            below = candidates.children[child.index]
            marker = next((word.lemma for word in below if word.relation in ("case", "mark")), "")
            yield f"stem={stem} {child.relation} with={marker}"
            yield f"{child.relation} with={marker} {child.xpos}"


def _evita_features(candidate: Candidate, candidates: Candidates) -> Iterator[str]:
    passes, word = passes_filters(candidate, candidates), candidate.word
    yield f"evita={passes}"
    if passes and word.relation == "root" and word.xpos in ("VBZ", "VBP"):
        subject = candidate.child("nsubj")
        is_action = _field(word) != "Vstative" and candidate.child("obj") is not None
        if is_action and subject is not None and subject.upos != "PRON":
            yield "present action"


def _field(word: Word) -> str:
    """WordNet's broad field for a noun or verb, and the tag for any other word."""
    entry: lexicon.Noun | lexicon.Verb | None = None
    if word.upos == "NOUN":
        entry = lexicon.noun(word.lemma)
    elif word.upos == "VERB":
        entry = lexicon.verb(word.lemma)
    return f"{word.upos[0]}{entry.field}" if entry else word.xpos
