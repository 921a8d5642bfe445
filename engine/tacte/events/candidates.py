"""The words that may name an event, each with its surroundings."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tacte.document import Document, Word
from tacte.events import lexicon
from tacte.events.verb_groups import VerbGroup, verb_groups

_PARTS_OF_SPEECH = {"VB": "VERB", "NN": "NOUN", "JJ": "ADJECTIVE"}
_CONCRETE_FIELDS = ("person", "group", "location", "time", "quantity", "artifact", "relation")
_PARTICLES = ("up", "down", "in", "out", "on", "off", "back", "over", "away", "through")


class Candidate(NamedTuple):
    """A verb, noun or adjective. `pos` is TimeML's name for which.

    A hyphenated word such as "sell-off" is one candidate, whose `word` spans all its parts.
    """

    word: Word
    pos: str
    group: VerbGroup | None
    head: Word | None
    children: list[Word]

    def child(self, *relations: str) -> Word | None:
        """The first dependent in one of these relations."""
        return next((child for child in self.children if child.relation in relations), None)


class Candidates:
    """A document's candidates, in order."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.children = document.children()
        self.groups = verb_groups(document)

    def __iter__(self) -> Iterator[Candidate]:
        words = self.document.words
        for word in words:
            pos, group = _PARTS_OF_SPEECH.get(word.xpos[:2]), self.groups.get(word.index)
            if pos is None or not word.form[0].isalpha():
                continue
            if self._is_joined(word.index + 1) and (word.head or 0) > word.index:
                continue
            if word.relation != "amod" and self._is_joined(word.index - 1):
                word = _compound(words[word.index - 2], word)
            if _may_be_event(word, pos, group):
                head = None if word.head is None else words[word.head]
                yield Candidate(word, pos, group, head, self.children[word.index])

    def _is_joined(self, index: int) -> bool:
        """Whether this is a hyphen that makes one word of its neighbours."""
        words = self.document.words
        if not 0 < index < len(words) - 1 or words[index].form != "-":
            return False
        before, hyphen, after = words[index - 1 : index + 2]
        is_tight = before.end == hyphen.start == hyphen.end - 1 == after.start - 1
        return is_tight and self.document.text[hyphen.start] != "—" and before.form.isalpha()


def _compound(first: Word, last: Word) -> Word:
    """One word for both, with the lemma that WordNet knows best: "sell" for "sell-off"."""
    if first.head != last.index:
        return last
    solid = first.form.lower() + last.lemma
    if last.upos == "NOUN" and lexicon.noun(solid):
        lemma = solid
    else:
        lemma = first.lemma if last.lemma.removesuffix("s") in _PARTICLES else last.lemma
    return replace(last, start=first.start, form=f"{first.form}-{last.form}", lemma=lemma)


def _may_be_event(word: Word, pos: str, group: VerbGroup | None) -> bool:
    if group is not None or pos == "VERB":
        return group is not None and not group.helps
    if pos == "ADJECTIVE":
        return word.relation != "amod"
    noun = lexicon.noun(word.lemma)
    if word.upos == "PROPN":
        return noun is not None and noun.event_share > 2
    if noun is None or noun.event_senses != "none" or noun.field not in _CONCRETE_FIELDS:
        return True
    return noun.field == "quantity" and (noun.verb or lexicon.verb(word.lemma)) is not None
