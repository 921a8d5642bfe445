"""Loads `grammars/time.lark`, finds the spans that it matches, and gives their trees.

Lark compiles the grammar, but cannot scan a text for matches, nor offer one reading after another.
A descent through its rules does both. It sees only the classes of the tokens, so each such shape is
worked out once.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice, takewhile
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from tacte import paths
from tacte.precomputed import precomputed

if TYPE_CHECKING:
    from lark.grammar import Rule

_Shape: TypeAlias = tuple[str, ...]
_LONGEST_MATCH = 24
_MOST_READINGS = 6


class Node(NamedTuple):
    """The tokens from `start` up to `end`, by the rule or alias `name`. A token has no name."""

    name: str | None
    children: tuple[Node, ...]
    start: int
    end: int


def quoted_words() -> dict[str, str]:
    """The terminal of each word that the grammar quotes."""
    return _compiled()[0]


def match_ends(kinds: Sequence[str], start: int) -> list[int]:
    """Where each match that begins at `start` ends, longest first."""
    if ("start", kinds[start]) not in _beginnings():
        return []
    shape = tuple(takewhile("OTHER_WORD".__ne__, kinds[start : start + _LONGEST_MATCH]))
    return [start + length for length in _lengths("start", shape)]


@lru_cache(maxsize=4096)
def readings(shape: _Shape) -> tuple[Node, ...]:
    """The trees of a match, in the order of the grammar's alternatives."""
    return tuple(islice(_trees("start", shape, 0, len(shape)), _MOST_READINGS))


@lru_cache(maxsize=100_000)
def _lengths(symbol: str, shape: _Shape) -> tuple[int, ...]:
    """How many of the first tokens the symbol can cover, most first."""
    if not shape or symbol == shape[0]:
        return (1,) if shape else ()
    found: set[int] = set()
    for rule in _beginnings().get((symbol, shape[0]), ()):
        ends = {0}
        for part in rule.expansion:
            ends = {at + more for at in ends for more in _lengths(part.name, shape[at:])}
            if not ends:
                break
        found |= ends
    return tuple(sorted(found, reverse=True))


def _trees(symbol: str, shape: _Shape, start: int, end: int) -> Iterator[Node]:
    if symbol == shape[start]:
        yield Node(None, (), start, end)
    for rule in _beginnings().get((symbol, shape[start]), ()):
        for children in _children(rule, 0, shape, start, end):
            if rule.options.expand1 and not rule.alias and len(children) == 1:
                yield children[0]
            else:
                yield Node(str(rule.alias or symbol), children, start, end)


def _children(
    rule: Rule, done: int, shape: _Shape, start: int, end: int
) -> Iterator[tuple[Node, ...]]:
    """The trees of the rule's remaining parts, less its quoted words."""
    if done == len(rule.expansion):
        yield from [()] if start == end else []
        return
    part = rule.expansion[done]
    for length in _lengths(part.name, shape[start:end]):
        for rest in _children(rule, done + 1, shape, start + length, end):
            for tree in _trees(part.name, shape, start, start + length):
                yield rest if getattr(part, "filter_out", False) else (tree, *rest)


@cache
def _beginnings() -> dict[tuple[str, str], list[Rule]]:
    """The alternatives of each rule that can begin with each terminal."""
    found = defaultdict(list)
    for name, rules in _rules().items():
        for rule in rules:
            for terminal in _first(rule.expansion[0].name):
                found[name, terminal].append(rule)
    return dict(found)


@cache
def _first(symbol: str) -> frozenset[str]:
    firsts = [_first(rule.expansion[0].name) for rule in _rules().get(symbol, ())]
    return frozenset().union(*firsts) if firsts else frozenset({symbol})


@cache
def _rules() -> dict[str, list[Rule]]:
    rules = defaultdict(list)
    for rule in _compiled()[1]:
        rules[str(rule.origin.name)].append(rule)
    return dict(rules)


@cache
def _compiled() -> tuple[dict[str, str], list[Rule]]:
    import lark

    def compile_grammar() -> tuple[dict[str, str], list[Rule]]:
        grammar = lark.Lark(source.read_text(encoding="utf-8"), parser=None, lexer="basic")
        return {each.pattern.value: each.name for each in grammar.terminals}, grammar.rules

    source = paths.GRAMMARS / "time.lark"
    return precomputed(source, compile_grammar, lark.__version__)
