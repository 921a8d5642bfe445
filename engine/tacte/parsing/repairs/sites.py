"""Lets a repair say at which words it is tried, so that most sentences are spared most repairs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from tacte.parsing.tree import Node, Sentence

Mend: TypeAlias = Callable[[Sentence, Node], None]

_FIELDS = ("lower", "relation", "upos", "xpos")


class Repair(NamedTuple):
    """A function that is tried at each word whose `field`, if any, has one of the `values`."""

    mend: Mend
    field: str | None
    values: frozenset[str]

    def sites(self, sentence: Sentence) -> Iterator[Node]:
        """Lazily, since mending one word may change the next."""
        if self.field is None:
            return iter(sentence)
        return (node for node in sentence if getattr(node, self.field) in self.values)


def tried_at(**condition: str | Iterable[str]) -> Callable[[Mend], Repair]:
    """Make a repair for words with a given value, or one of several, of one of the `_FIELDS`."""
    ((field, values),) = condition.items()
    return lambda mend: Repair(
        mend, field, frozenset([values] if isinstance(values, str) else values)
    )


def tried_everywhere(mend: Mend) -> Repair:
    """Make a repair for any word."""
    return Repair(mend, None, frozenset())


def values_in(sentence: Sentence) -> dict[str, set[str]]:
    """The values that each field has in the sentence."""
    return {field: set(map(attrgetter(field), sentence)) for field in _FIELDS}
