"""A parsed text: Universal Dependencies trees, whichever parser made them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(slots=True)
class Word:
    """One syntactic word. `start` and `end` are offsets into the user's own text."""

    index: int
    start: int
    end: int
    form: str
    """The plain spelling: straight quotes, `-` for any dash, `(` for `-LRB-`."""
    lemma: str
    """In lower case, without accents."""
    upos: str
    xpos: str
    """The Penn Treebank tag."""
    head: int | None
    """The index of the head word; None for a sentence's root."""
    relation: str
    """With its subtype, as in `nsubj:pass`."""


class Edge(NamedTuple):
    """A dependency that the basic tree leaves implicit, such as a subject that two verbs share."""

    head: int
    relation: str
    dependent: int


class Name(NamedTuple):
    """The words `first` to `last`, both included, name a person, organization, place or other."""

    first: int
    last: int
    kind: str
    """`person`, `organization`, `place`, `group`, `work`, `event` or `other`."""


class Repair(NamedTuple):
    """The parser gave this word another head, relation or tag, which the named repair changed."""

    word: int
    name: str


class Scope(NamedTuple):
    """The words `first` to `last`, both included, under which a block stands."""

    role: str
    """`heading`, `lead_in`, `key`, `speaker`, `stamp`, `row`, `column` or `unit`."""
    first: int
    last: int


class Block(NamedTuple):
    """The words `first` to `last`, both included, which no sentence leaves."""

    first: int
    last: int
    kind: str
    """`heading`, `paragraph`, `item`, `field`, `cell`, `turn`, `log`, `footnote` or `label`."""
    under: tuple[Scope, ...] = ()
    """The nearest first."""


@dataclass(slots=True)
class Document:
    """A text with its words in order. Word indices run through the whole document from 0."""

    text: str
    words: list[Word]
    sentences: list[range]
    names: list[Name] = field(default_factory=list)
    shared: list[Edge] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    """Empty for one plain paragraph, and for a text that came parsed."""
    visible: str = ""
    """The text with its markup, comments and struck words blanked out, at the same offsets."""
    repairs: list[Repair] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.visible = self.visible or self.text

    def children(self) -> list[list[Word]]:
        """The dependents of each word in the basic tree, by its index."""
        children: list[list[Word]] = [[] for _ in self.words]
        for word in self.words:
            if word.head is not None:
                children[word.head].append(word)
        return children
