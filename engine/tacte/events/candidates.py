"""The words that may name an event, each with its surroundings."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tacte.document import Document, Word
from tacte.events.verb_groups import VerbGroup, verb_groups

_PARTS_OF_SPEECH = {"VB": "VERB", "NN": "NOUN", "JJ": "ADJECTIVE"}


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
            if pos == "VERB" and (group is None or group.helps):
                continue
            head = None if word.head is None else words[word.head]
            yield Candidate(word, pos, group, head, self.children[word.index])
