"""The words that may name an event, each with its surroundings."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tacte.document import Document, Word
from tacte.events import lexicon
from tacte.events.verb_groups import VerbGroup, verb_groups

_PARTS_OF_SPEECH = {"VB": "VERB", "NN": "NOUN", "JJ": "ADJECTIVE"}
_CONCRETE_FIELDS = ("person", "group", "location", "time", "quantity", "artifact", "relation")


class Candidate(NamedTuple):
    """A verb, noun or adjective. `pos` is TimeML's name for which."""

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
            if _may_be_event(word, pos, group):
                head = None if word.head is None else words[word.head]
                yield Candidate(word, pos, group, head, self.children[word.index])


def _may_be_event(word: Word, pos: str, group: VerbGroup | None) -> bool:
    if group is not None or pos == "VERB":
        return group is not None and not group.helps
    if pos == "ADJECTIVE":
        return word.relation != "amod"
    noun = lexicon.noun(word.lemma)
    if word.upos == "PROPN":
        return noun is not None and noun.event_share > 2
    return noun is None or noun.event_senses != "none" or noun.field not in _CONCRETE_FIELDS
