"""Texts as Prolog facts, for a `swipl` that has no Python beside it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from tacte.bridge.runtime import ask
from tacte.bridge.terms import Term

if TYPE_CHECKING:
    from tacte.reading import Reading


class Saved(NamedTuple):
    """A text to save. Those named `text` and `hypothesis` load as a pair."""

    name: str
    reading: Reading
    date: str | None = None
    topic: str | None = None


def render(texts: Iterable[Saved]) -> str:
    """The content of a file that `load_facts/1` reads."""
    terms = [
        Term("saved", name, [Term("date", date), Term("topic", topic)], reading.term())
        for name, reading, date, topic in texts
    ]
    return str(ask(Term("saved_facts", terms)))
