"""Loads `grammars/time.lark`, finds the spans that it matches, and parses them.

A tree depends only on the classes of its tokens, so Lark parses each such shape once. Lark cannot
scan a text for matches; an automaton over its compiled rules does that.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, reduce
from typing import TYPE_CHECKING, Any, TypeAlias

from tacte import paths

if TYPE_CHECKING:
    from lark import Lark, ParseTree

# Each way in which a match may go on, as the symbols that it still needs.
_State: TypeAlias = frozenset[tuple[str, ...]]
_START: _State = frozenset({("start",)})


def quoted_words() -> dict[str, str]:
    """The terminal of each word that the grammar quotes."""
    return {terminal.pattern.value: terminal.name for terminal in _parser().terminals}


def match_ends(kinds: Sequence[str], start: int) -> list[int]:
    """Where each match that begins at `start` ends, longest first."""
    ends: list[int] = []
    state = _START
    for at in range(start, len(kinds)):
        if not (state := _advanced(state, kinds[at])):
            break
        if () in state:
            ends.insert(0, at + 1)
    return ends


def parses(shape: tuple[str, ...]) -> Iterator[ParseTree]:
    """The trees of a match, in the grammar's order. Positions in them count tokens."""
    return (_parse(shape, symbol) for symbol in _narrowest("start", shape))


@lru_cache(maxsize=4096)
def _parse(shape: tuple[str, ...], symbol: str) -> ParseTree:
    return _parser().parse(shape, start=symbol)


@lru_cache(maxsize=20_000)
def _narrowest(symbol: str, shape: tuple[str, ...]) -> tuple[str, ...]:
    """The innermost rules that yield the match, from which Earley has far less to predict."""
    found: list[str] = []
    for inner in _passed_through().get(symbol, ()):
        state: _State = frozenset({(inner,)})
        if () in reduce(_advanced, shape, state):
            found += _narrowest(inner, shape)
    return tuple(dict.fromkeys(found)) or (symbol,)


@cache
def _passed_through() -> dict[str, list[str]]:
    """The alternatives of each `?rule` that are no more than another rule."""
    inner = defaultdict(list)
    for rule in _parser().rules:
        (first, *rest), name = rule.expansion, str(rule.origin.name)
        if rule.options.expand1 and not (rule.alias or rest or first.is_term):
            inner[name].append(str(first.name))
    return inner


@lru_cache(maxsize=20_000)
def _advanced(state: _State, kind: str) -> _State:
    return frozenset(
        rest + needed[1:] for needed in state if needed for rest in _after(needed[0], kind)
    )


@cache
def _after(symbol: str, kind: str) -> _State:
    """What a symbol still needs once a token of this kind has begun it."""
    if expansions := _expansions().get(symbol):
        return _advanced(expansions, kind)
    return frozenset({()} if symbol == kind else ())


@cache
def _expansions() -> dict[str, _State]:
    expansions = defaultdict(set)
    for rule in _parser().rules:
        expansions[str(rule.origin.name)].add(tuple(str(part.name) for part in rule.expansion))
    return {name: frozenset(found) for name, found in expansions.items()}


@cache
def _parser() -> Lark:
    from lark import Lark, Token
    from lark.lexer import Lexer

    class ShapeLexer(Lexer):
        def __init__(self, _configuration: object) -> None:
            pass

        def lex(self, shape: Any) -> Iterator[Token]:  # type: ignore[override]
            for at, kind in enumerate(shape):
                yield Token(kind, kind, start_pos=at, end_pos=at + 1)

    source = (paths.GRAMMARS / "time.lark").read_text(encoding="utf-8")
    rules = re.findall(r"^\??(\w+):", source, re.MULTILINE)
    return Lark(source, start=rules, parser="earley", lexer=ShapeLexer, propagate_positions=True)
