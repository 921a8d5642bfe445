"""Evaluates a tree of the time grammar: each alias is a method, called on its children's values."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeAlias

from tacte.bridge.terms import Value

if TYPE_CHECKING:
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


class Evaluator:
    """What qualifies the whole expression is gathered in `marks`."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.marks: list[Value] = []

    def value(self, node: Any) -> Any:
        if hasattr(node, "children"):
            return getattr(self, node.data)(*map(self.value, node.children))
        return self.tokens[node.start_pos].value

    def marked(self, mark: Value, value: Any) -> Any:
        self.marks.append(mark)
        return value
