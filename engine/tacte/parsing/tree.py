"""A sentence's tree while it is being converted and repaired."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from tacte.parsing.words import TIME_NOUNS

SUBJECTS = ("nsubj", "nsubj:pass", "csubj", "csubj:pass", "expl")
NOMINALS = ("NOUN", "PROPN", "PRON", "NUM", "SYM")
AUXILIARIES = ("aux", "aux:pass", "cop")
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
    repairs: tuple[str, ...] = ()
    """The names of those that changed its head, relation or tag."""
    head: Node | None = field(default=None, repr=False)
    children: list[Node] = field(default_factory=list, repr=False)

    @property
    def lower(self) -> str:
        return self.form.lower()

    def attach(self, head: Node | None, relation: str | None = None) -> None:
        """Hang this word from `head`, unless that lies below it: a circle would never end."""
        if head is self or (head is not None and self.children and self in head.ancestors()):
            return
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
        found = None
        for child in self.children:
            if child.relation in relations and (found is None or child.start < found.start):
                found = child
        return found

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


def remove(sentence: Sentence, unwanted: list[Node]) -> None:
    """Take words out. Their dependents move up, and a root's first dependent becomes the root."""
    for node in unwanted:
        if node.head is None and node.children:
            node.children[0].replace(node, "dep")
        for child in list(node.children):
            child.attach(node.head)
        node.attach(None)
        sentence.remove(node)


def span_head(span: Sequence[Node]) -> Node:
    """The word of the span that is nearest the root, punctuation aside; the last, of several."""
    return min(reversed(span), key=lambda node: (node.upos == "PUNCT", len(list(node.ancestors()))))


def unite(span: Sequence[Node], head: Node) -> None:
    """Make `head` the only word through which the span is joined to the rest of its sentence."""
    top = min(span, key=lambda node: len(list(node.ancestors())))
    if top is not head:
        place = top.head, top.relation
        head.attach(None)
        top.attach(head, "compound")
        head.attach(*place)
    members = set(span)
    for node in span:
        if node is not head:
            node.attach(head, "punct" if node.upos == "PUNCT" else "compound")
            for child in [child for child in node.children if child not in members]:
                child.attach(head)


def join_roots(sentence: Sentence) -> None:
    """Where a parser saw several sentences, hang the later ones from the first."""
    roots = [node for node in sentence if node.head is None]
    main = next((root for root in roots if root.upos != "PUNCT"), None)
    for root in roots:
        if main is None:
            main = root
        elif root is not main:
            root.attach(main, "punct" if root.upos == "PUNCT" else "parataxis")


def is_predicate(node: Node) -> bool:
    """Whether the word heads a clause: a verb, or the complement of a copula."""
    return node.upos in ("VERB", "AUX") or node.dependent("cop", "aux:pass") is not None


def is_time(node: Node) -> bool:
    """Whether the word is a noun of time, or part of what the recognizer took for a time."""
    return node.lemma in TIME_NOUNS or node.entity.endswith(("DATE", "TIME"))


def is_finite(node: Node) -> bool:
    """Whether the word heads a clause that has a tense."""
    verbs = [node, *node.dependents(*AUXILIARIES)]
    return any(verb.xpos in FINITE_TAGS for verb in verbs)
