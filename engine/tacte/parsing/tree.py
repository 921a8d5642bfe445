"""A sentence's tree while it is being converted and repaired."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

SUBJECTS = ("nsubj", "nsubj:pass", "csubj", "csubj:pass", "expl")
NOMINALS = ("NOUN", "PROPN", "PRON", "NUM", "SYM")
FINITE_TAGS = ("VBD", "VBZ", "VBP", "MD")


@dataclass(slots=True, eq=False)
class Node:
    """A word that knows its head and its dependents. Words are ordered by `start`."""

    start: int
    end: int
    form: str
    lemma: str
    upos: str
    xpos: str
    relation: str
    entity: str = ""
    """The recognizer's label, as in `B-PERSON` and `I-PERSON`."""
    head: Node | None = field(default=None, repr=False)
    children: list[Node] = field(default_factory=list, repr=False)

    @property
    def lower(self) -> str:
        return self.form.lower()

    def attach(self, head: Node | None, relation: str | None = None) -> None:
        """Hang this word from `head`, which must not lie below it."""
        if head is not self.head:
            if self.head is not None:
                self.head.children.remove(self)
            if head is not None:
                head.children.append(self)
            self.head = head
        self.relation = relation or self.relation

    def replace(self, old: Node, relation: str, keep: Iterable[Node] = ()) -> None:
        """Take the place and the dependents of `old`, which then hangs from this word."""
        staying = {self, *keep}
        self.attach(old.head, old.relation)
        for child in [child for child in old.children if child not in staying]:
            child.attach(self)
        old.attach(self, relation)

    def dependents(self, *relations: str) -> list[Node]:
        """The dependents that have one of the relations, from left to right."""
        found = [child for child in self.children if child.relation in relations]
        return sorted(found, key=position) if len(found) > 1 else found

    def dependent(self, *relations: str) -> Node | None:
        """The leftmost dependent that has one of the relations."""
        found = self.dependents(*relations)
        return found[0] if found else None

    def ancestors(self) -> Iterator[Node]:
        node = self.head
        while node is not None:
            yield node
            node = node.head

    def subtree(self) -> list[Node]:
        """This word and all below it, each before its own dependents."""
        nodes = [self]
        for node in nodes:
            nodes.extend(node.children)
        return nodes


Sentence: TypeAlias = list[Node]


def position(node: Node) -> int:
    return node.start


def root_of(sentence: Sentence) -> Node:
    return next(node for node in sentence if node.head is None)
