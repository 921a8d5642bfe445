"""Tree skeletons: the paths that join the nouns shared by a text and a hypothesis."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

_MOST_CANDIDATES = 8
_NOUNS = ("noun", "propn")
_CLASSES = {"noun": "N", "propn": "N", "pron": "N", "num": "N", "verb": "V", "aux": "V", "adj": "A"}
_LABELS = {
    label: general
    for general, labels in {
        "SUBJ": "nsubj csubj obl_agent",
        "OBJ": "obj iobj nsubj_pass csubj_pass",
        "PREP": "obl nmod obl_tmod obl_npmod nmod_tmod nmod_npmod",
        "MOD": "compound flat amod nummod advmod",
        "GEN": "nmod_poss",
        "APPOS": "appos",
        "CONJ": "conj",
        "REL": "acl acl_relcl",
        "COMP": "ccomp xcomp",
        "CLAUSE": "advcl parataxis",
        "SENTENCE": "root",
    }.items()
    for label in labels.split()
}

Rows = Sequence[Sequence[Any]]
"""Each word of a document: its place from 1, lemma, tag, head (or 0), relation and polarity."""


@dataclass(eq=False, slots=True)
class Node:
    """A word, with the general label of the edge to its head."""

    place: int
    lemma: str
    pos: str
    relation: str
    negated: bool
    label: str
    head: Node | None = None
    children: list[Node] = field(default_factory=list)

    @property
    def kind(self) -> str:
        """The word's class, as the kernel sees it."""
        return _CLASSES.get(self.pos, "X")

    def climb(self) -> list[Node]:
        """This word and all above it."""
        path = [self]
        while head := path[-1].head:
            path.append(head)
        return path

    def attach(self, head: Node | None, label: str) -> None:
        """Hang the word on another head."""
        if self.head:
            self.head.children.remove(self)
        if head:
            head.children.append(self)
        self.head, self.label = head, label


class Skeleton(NamedTuple):
    """Two spines, each the words from a shared noun up to the root that they have in common."""

    left: list[Node]
    right: list[Node]

    @property
    def root(self) -> Node:
        """The lowest word above both feet."""
        return self.left[-1]

    @property
    def words(self) -> list[Node]:
        """From the left foot over the root to the right one."""
        return self.left + self.right[-2::-1]

    def chain(self) -> list[int | str]:
        """The places of the words, with the labels between."""
        parts: list[int | str] = []
        for word in self.left[:-1]:
            parts += (word.place, word.label)
        parts.append(self.root.place)
        for word in self.right[-2::-1]:
            parts += (word.label, word.place)
        return parts


class Trees(NamedTuple):
    """The words of a pair, and the places of those that the lexicon links."""

    text: list[Node]
    hypothesis: list[Node]
    links: set[tuple[int, ...]]

    def says(self, words: Sequence[Node], claimed: Node) -> bool:
        """Whether one of these words of the text stands for the hypothesis's word."""
        return any(alike(w, claimed) or (w.place, claimed.place) in self.links for w in words)


class SkeletonPair(NamedTuple):
    """The skeletons on the same two nouns."""

    text: Skeleton
    hypothesis: Skeleton
    trees: Trees
    nouns_absent: int
    """How many nouns of the hypothesis are no topic words, since the text lacks them."""


def skeletons(text: Rows, hypothesis: Rows, links: Sequence[Sequence[int]]) -> SkeletonPair | None:
    """The skeletons, if the shared nouns make two paths in the hypothesis and meet in the text."""
    trees = Trees(_tree(text), _tree(hypothesis), set(map(tuple, links)))
    nouns = [word for word in trees.hypothesis if word.pos in _NOUNS and word.label != "MOD"]
    topics = {noun: found for noun in nouns if (found := _mentions(noun, trees.text))}
    if (claimed := _two_paths(list(topics))) is None:
        return None
    candidates = [
        skeleton
        for left, right in product(topics[claimed.left[0]], topics[claimed.right[0]])
        if left is not right and (skeleton := _skeleton(left, right))
    ]
    if not candidates:
        return None
    # The shortest, but one through the hypothesis's own verb may be two words longer.
    best = min(candidates, key=lambda s: len(s.words) - 2 * trees.says(s.words, claimed.root))
    return SkeletonPair(best, claimed, trees, len(nouns) - len(topics))


def alike(word: Node, other: Node) -> bool:
    """The paper's fuzzy match: one lemma is the other, or a good part of it."""
    shorter, longer = sorted((word.lemma, other.lemma), key=len)
    return shorter == longer or (len(shorter) > 3 and shorter in longer)


def _mentions(noun: Node, text: list[Node]) -> list[Node]:
    """Where the text has the noun, or failing that another part of its name."""
    found = [word for word in text if word.pos in (*_NOUNS, "adj") and alike(word, noun)]
    parts = {part.lemma for part in noun.children if (part.label, part.pos) == ("MOD", "propn")}
    return (found or [word for word in text if word.lemma in parts])[:_MOST_CANDIDATES]


def _two_paths(topics: list[Node]) -> Skeleton | None:
    """The skeleton on the outermost topic words, unless a third path leaves its root."""
    above = {word for topic in topics for word in topic.climb()[1:]}
    feet = [topic for topic in topics if topic not in above]
    if len(feet) < 2 or (found := _skeleton(feet[0], feet[-1])) is None:
        return None
    branches = {found.left[-2], found.right[-2]}
    return found if all(branches.intersection(foot.climb()) for foot in feet) else None


def _skeleton(left: Node, right: Node) -> Skeleton | None:
    """None for words of two sentences."""
    one, other = left.climb(), right.climb()
    root = next((word for word in one if word in other), None)
    if root is None:
        return None
    return Skeleton(one[: one.index(root) + 1], other[: other.index(root) + 1])


def _tree(rows: Rows) -> list[Node]:
    """The words, in a tree that is nearer to Minipar's than Universal Dependencies are."""
    nodes = {
        place: Node(place, lemma, pos, relation, polarity == "neg", _LABELS.get(relation, "OTHER"))
        for place, lemma, pos, _, relation, polarity in rows
    }
    for place, _, _, head, *_ in rows:
        nodes[place].attach(nodes.get(head), nodes[place].label)
    for node in nodes.values():
        if node.relation == "cop" and node.head:
            _raise_copula(node, node.head)
    for node in nodes.values():
        # A conjunct or an apposition has the role of the noun before it.
        while node.label in ("CONJ", "APPOS") and (first := node.head) and first.head:
            if not node.kind == first.kind == "N":
                break
            node.attach(first.head, first.label)
    return list(nodes.values())


def _raise_copula(copula: Node, complement: Node) -> None:
    """Make "is" the head of its subject and its complement, so that each has a path."""
    copula.attach(complement.head, complement.label)
    for child in list(complement.children):
        if child.label in ("SUBJ", "CLAUSE"):
            child.attach(copula, child.label)
    has_preposition = any(child.relation == "case" for child in complement.children)
    complement.attach(copula, "PREP" if has_preposition else "OBJ")
    copula.negated, complement.negated = complement.negated, False
