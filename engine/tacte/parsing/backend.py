"""What tacte needs of a parser."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Protocol

from tacte.parsing.edited_text import EditedText
from tacte.parsing.names import join_personal_names
from tacte.parsing.repairs import repair
from tacte.parsing.tree import Sentence, remove


class Backend(Protocol):
    """A parser that gives Universal Dependencies."""

    def parse(self, sentences: Sequence[str]) -> Iterable[Sentence]:
        """One tree for each sentence, with offsets into it."""
        ...


def parse_edited(backend: Backend, drafts: Sequence[EditedText]) -> list[Sentence]:
    """The repaired trees of edited sentences, with their sources' offsets and words."""
    trees = list(backend.parse([draft.text for draft in drafts]))
    for draft, tree in zip(drafts, trees, strict=True):
        for node in tree:
            node.start, node.end = draft.origin(node.start, node.end)
        remove(tree, [node for node in tree if node.start >= node.end])
        join_personal_names(tree)
        repair(tree)
    return trees
