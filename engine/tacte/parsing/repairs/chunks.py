"""Finds simple phrases by their tags alone, for where the tree cannot be trusted."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from tacte.parsing.tree import Node, Sentence
from tacte.parsing.words import MONTHS, WEEKDAYS, word_set

HEDGES = word_set("about around roughly approximately nearly almost just over under only some")
SERIES = word_set(
    "batch block brand building class drug group line machine model option plan plot product room"
    " route sample site suite supplier team tower unit ward"
)
"""The nouns that a letter or a number may follow, to make a name."""

_ADDING = word_set("further additional extra another mere")
_DAYS_AND_MONTHS = MONTHS | WEEKDAYS
_YEAR_OR_HOUR = re.compile(r"(?:1[0-9]|20)\d\d|\d\d?:\d\d")
_CONTENT = ("ADJ", "NOUN", "PROPN", "NUM", "SYM", "X")
_RELATIONS = {"DET": "det", "ADJ": "amod", "VERB": "amod", "ADV": "advmod", "PUNCT": "punct"}


class Chunk(NamedTuple):
    """A noun phrase up to its noun, and the preposition before it."""

    marker: Node | None
    words: list[Node]

    @property
    def whole(self) -> list[Node]:
        return [self.marker, *self.words] if self.marker else self.words

    @property
    def preposition(self) -> str:
        return self.marker.lower if self.marker else ""

    @property
    def is_determined(self) -> bool:
        return _is_determiner(self.words[0])

    @property
    def sort(self) -> Literal["time", "figure", "modifier", "name", "noun"]:
        last = self.words[-1]
        if any(word.form.istitle() and word.lower in _DAYS_AND_MONTHS for word in self.words) or (
            self.marker and _YEAR_OR_HOUR.fullmatch(last.form) and len(self.words) == 1
        ):
            return "time"
        first = next((word for word in self.words if not _leads_to_figure(word)), last)
        if _opens_figure(first):
            return "figure"
        if last.form[0].isupper() and (last.upos == "PROPN" or last.start > 0):
            return "name"
        return "modifier" if last.upos == "ADJ" else "noun"

    @property
    def head(self) -> Node:
        sign = next((word for word in self.words if word.xpos == "$"), None)
        return sign or next((w for w in reversed(self.words) if w.upos in _CONTENT), self.words[-1])


def _is_determiner(word: Node) -> bool:
    return word.xpos in ("DT", "PRP$") and not (word.form == "A" and word.upos != "DET")


def _opens_figure(word: Node) -> bool:
    return word.xpos in ("CD", "$")


def _leads_to_figure(word: Node) -> bool:
    return word.lower in HEDGES or word.lower in _ADDING or word.lower in ("a", "an")


def _continues(before: Node, word: Node) -> bool:
    if before.end == word.start and {before.form, word.form} & {"-", "/", "'s", "'"}:
        return True
    if _opens_figure(word):
        if word.lower == "one" and before.upos == "ADJ":
            return True
        is_label = before.lower in SERIES or before.lower in MONTHS
        is_number = _opens_figure(before) and (word.xpos != "$" or before.xpos == "$")
        return is_number or _leads_to_figure(before) or is_label
    if word.lower in ("last", "next") and before.upos != "DET":
        return before.upos == "ADJ" or before.xpos in ("PRP$", "POS")
    if word.xpos in ("VBG", "VBN"):
        return word.relation in ("amod", "compound")
    return word.upos in _CONTENT or (word.lower in HEDGES and before.lower in HEDGES)


def chunks(sentence: Sentence) -> list[Chunk | Node]:
    """The sentence as its chunks and the words between them."""
    found: list[Chunk | Node] = []
    at = 0
    while at < len(sentence):
        is_hedge = _opens_chunk(sentence, at)
        start = at + (sentence[at].upos == "ADP" and not is_hedge)
        end = start + 1
        if _opens_chunk(sentence, start):
            while end < len(sentence) and _continues(sentence[end - 1], sentence[end]):
                end += 1
            found.append(Chunk(sentence[at] if start > at else None, sentence[start:end]))
            at = end
        else:
            found.append(sentence[at])
            at += 1
    return found


def _opens_chunk(sentence: Sentence, at: int) -> bool:
    if at >= len(sentence):
        return False
    word = sentence[at]
    if word.lower in HEDGES:
        return at + 1 < len(sentence) and _opens_figure(sentence[at + 1])
    is_modifier = word.upos == "VERB" and word.relation in ("amod", "compound")
    return word.upos in _CONTENT or _is_determiner(word) or is_modifier


def cut_out(chunk: Chunk) -> Node:
    """Make the chunk a tree of its own, with no head. What hung from it is left to the caller."""
    words, head = chunk.words, chunk.head
    tops = [word for word in words if word.head not in words]
    if len(tops) == 1 and (tops[0] is head or chunk.sort in ("name", "time")):
        head = tops[0]
        head.attach(None)
    else:
        for word in words:
            word.attach(None)
        for place, word in enumerate(words):
            if word is not head:
                word.attach(*_place_in(words, place, head))
    if chunk.marker:
        chunk.marker.attach(None)
        chunk.marker.attach(head, "case")
    if words[0].entity.startswith("I-"):
        for word in words if chunk.sort == "figure" else ():
            word.entity = ""
        words[0].entity = words[0].entity.replace("I-", "B-", 1)
    return head


def _place_in(words: list[Node], place: int, head: Node) -> tuple[Node, str]:
    word, later = words[place], words[place + 1 :]
    if word.xpos == "POS":
        return words[place - 1], "case"
    if word.xpos == "PRP$" or (later and later[0].xpos == "POS"):
        return head, "nmod:poss"
    if word.upos == "NUM":
        return (later[0], "compound") if later and later[0].upos == "NUM" else (head, "nummod")
    if word.lower in HEDGES:
        return next((each for each in later if each.upos == "NUM"), head), "advmod"
    if word.upos == "PROPN" and later and later[0].upos == "PROPN":
        return later[0], "compound"
    return head, _RELATIONS.get(word.upos, "compound")
