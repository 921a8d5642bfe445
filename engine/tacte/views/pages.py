"""What all HTML pages share: the templates, and texts with marked stretches."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import jinja2

Note = TypeVar("Note")

_PACKAGE = Path(__file__).resolve().parents[1]
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


class Piece(NamedTuple, Generic[Note]):
    """A stretch of text, with the notes of all the marks that cover it."""

    text: str
    notes: list[Note]


def render_page(template: str, *, fragment: bool = False, **values: object) -> str:
    """Fill a template, named by its path in the package, that extends `views/templates/base.html`.

    The page is self-contained. A fragment lacks the head, and can sit inside a notebook.
    """
    page = _environment().get_template(template).render(fragment=fragment, **values)
    return _UNWRITABLE.sub("\ufffd", page)


def pieces(
    text: str, marks: Iterable[tuple[int, int, Note]], offset: int = 0
) -> Iterator[Piece[Note]]:
    """Cut a text that starts at `offset` wherever one of the marks, which may overlap, ends."""
    opening: dict[int, list[tuple[int, Note]]] = {0: [], len(text): []}
    for start, end, note in marks:
        first, last = max(start - offset, 0), min(end - offset, len(text))
        if first < last:
            opening.setdefault(first, []).append((last, note))
            opening.setdefault(last, [])
    covering: list[tuple[int, Note]] = []
    for start, end in pairwise(sorted(opening)):
        covering = [mark for mark in covering if mark[0] > start] + opening[start]
        yield Piece(text[start:end], [note for _, note in covering])


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(_PACKAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
