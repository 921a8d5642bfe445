"""Evaluates a tree of the time grammar: each alias is a method, called on its children's values."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from tacte.bridge.terms import Value

if TYPE_CHECKING:
    from tacte.times.grammar import Node
    from tacte.times.tokens import Token

Number: TypeAlias = int | Fraction


class MeaninglessError(Exception):
    """The grammar matched, but the values make no time, as in "25 p.m."."""


def require(condition: object) -> None:
    if not condition:
        raise MeaninglessError


def constant(value: object) -> Any:
    """The method of an alias that always means the same."""
    return lambda *_: value


class Doubt(NamedTuple):
    """The tokens from `start` up to `end` were read in a way that the sentence must bear out."""

    name: str
    start: int
    end: int


class Evaluator:
    """What qualifies the whole expression is gathered in `marks`."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.marks: list[Value] = []
        self.doubts: list[Doubt] = []
        self.span = (0, 0)
        """The tokens of the rule whose method is running."""

    def value(self, node: Node) -> Any:
        if node.name is None:
            return self.tokens[node.start].value
        values = list(map(self.value, node.children))
        self.span = (node.start, node.end)
        return getattr(self, node.name)(*values)

    def marked(self, mark: Value, value: Any) -> Any:
        self.marks.append(mark)
        return value

    def doubted(self, name: str, value: Any) -> Any:
        """The value, provided that the test of this name in `context/doubts.py` passes."""
        self.doubts.append(Doubt(name, *self.span))
        return value
