"""Writes Python values as Prolog terms, so that no text is ever read as code."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

_NEEDS_ESCAPE = re.compile(r"""[^ -~]|['"\\]""")
_SURROGATES = range(0xD800, 0xE000)


@dataclass(frozen=True, slots=True)
class String:
    """A Prolog string. A plain `str` is written as an atom."""

    text: str


@dataclass(frozen=True, slots=True, init=False)
class Term:
    """A compound term: `Term("shift", 9, "day")` is `shift(9,day)`."""

    name: str
    arguments: tuple[Value, ...]

    def __init__(self, name: str, *arguments: Value) -> None:
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "arguments", arguments)


Value: TypeAlias = "Term | String | str | bool | int | float | Fraction | Sequence[Value] | None"


def word_reference(index: int) -> Term:
    """A word of the document, as a direct argument of one of its facts."""
    return Term("w", index)


def write(value: Value) -> str:
    """The value in Prolog syntax, in ASCII. None is the atom `none`."""
    if isinstance(value, str):
        return _atom(value)
    if isinstance(value, int):
        return str(value).lower()  # A bool too.
    if isinstance(value, Term):
        if not value.arguments:
            return _atom(value.name)
        return f"{_atom(value.name)}({','.join(map(write, value.arguments))})"
    if isinstance(value, String):
        return f'"{_NEEDS_ESCAPE.sub(_escape, value.text)}"'
    if value is None:
        return "none"
    if isinstance(value, Fraction):
        return str(value).replace("/", "r")
    if isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError(f"{value} cannot be written as a Prolog number")
        return f"{value:.17e}"
    return f"[{','.join(map(write, value))}]"


@lru_cache(maxsize=20_000)
def _atom(text: str) -> str:
    return f"'{_NEEDS_ESCAPE.sub(_escape, text)}'"


def _escape(match: re.Match[str]) -> str:
    code = ord(match.group())
    # Prolog has no lone surrogates; one character for one keeps the offsets.
    return f"\\x{0xFFFD if code in _SURROGATES else code:x}\\"
