"""A parser takes "whatever the weather" for an object, so it is shown one adverb instead."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tacte.parsing.edited_text import Edit
from tacte.parsing.tree import Node, Sentence, position

STAND_IN = "nevertheless"

_PHRASE = re.compile(
    r"""(?:^(?=[^,]*,)|(?<=,\ ))
    (?: (?:[Ww]hatever|[Nn]o\ matter)(?:\ [\w'-]+){1,8}
      | [Hh]owever\ (?:[a-z]+ed|large|small|minor|long|short)
      | [Ww]hether(?:\ [\w'-]+){0,4}\ or(?:\ [\w'-]+){1,5} )
    (?=,|\.$)""",
    re.VERBOSE,
)
_VERB_NEXT = re.compile(r", (?:is|was|are|were|has|had|will|would|remains)\b")


def stand_ins(sentence: str) -> Iterator[Edit]:
    """An edit for each such phrase between commas, unless it is the sentence's subject."""
    for phrase in _PHRASE.finditer(sentence):
        if phrase.start() or not _VERB_NEXT.match(sentence, phrase.end()):
            yield Edit(*phrase.span(), STAND_IN)


def spell_out(head: Node, phrase: str, tree: Sentence) -> None:
    """Turn the stand-in into the words of the phrase, which all hang from the first."""
    origin = head.start
    for match in re.finditer(r"\S+", phrase):
        node = Node(0, 0, "", "", "X", "FW", "fixed") if match.start() else head
        node.start, node.end = origin + match.start(), origin + match.end()
        node.form, node.lemma = match[0], match[0].lower()
        if node is not head:
            node.attach(head)
            tree.append(node)
    head.repairs += ("unconditional",)
    tree.sort(key=position)
