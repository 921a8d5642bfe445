"""The pairs or texts of a file, one by one, with a `BadRow` in place of each that is unusable."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from tacte import limits
from tacte.dates import iso_date
from tacte.errors import InputError
from tacte.files.columns import Columns
from tacte.files.fields import Layout, is_blank
from tacte.files.records import read_records
from tacte.files.sources import Location, is_regular_file, name_of
from tacte.pairs import Pair

Row = TypeVar("Row")
_TRIAL_ROWS = 100


@dataclass(frozen=True, slots=True)
class BadRow:
    """A row that gave no result, and why."""

    id: str | int | None
    error: str

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, "error": self.error}


@dataclass(frozen=True, slots=True)
class TextRow:
    """One document of a JSON Lines file or a table."""

    id: str | int
    text: str
    date: str | None = None


def read_pairs(path: Location, layout: Layout | None = None) -> Iterator[Pair]:
    """The pairs of a file of RTE XML, JSON, CSV or TSV. A bad row raises InputError."""
    for row in pair_rows(path, layout):
        if isinstance(row, BadRow):
            raise InputError(f"{name_of(path)}: {row.error}")
        yield row


def pair_rows(
    path: Location,
    layout: Layout | None = None,
    *,
    date: str | None = None,
    topic: str | None = None,
    labelled: bool = False,
) -> Iterator[Pair | BadRow]:
    """Each pair, with this date and topic where it has none of its own.

    A label that cannot be read spoils its row only when the pairs must be `labelled`.
    """
    chosen = layout or Layout()

    def pair(id: str | int, fields: Mapping[str, Any]) -> Pair:
        try:
            label = chosen.label(fields.get("label"))
        except InputError:
            if labelled:
                raise
            label = None
        return Pair(
            text_of(fields, "text"),
            text_of(fields, "hypothesis"),
            id=id,
            date=date_of(fields, chosen) or date,
            label=label,
            topic=topic if is_blank(fields.get("topic")) else str(fields["topic"]),
        )

    return checked_rows(path, ("text", "hypothesis"), chosen, pair, "pairs")


def text_rows(
    path: Location, layout: Layout | None = None, *, date: str | None = None, prefix: str = ""
) -> Iterator[TextRow | BadRow]:
    """Each document, with this date where it has none of its own.

    A row without an id has its number for one, after the `prefix` if that is given.
    """
    chosen = layout or Layout()

    def document(id: str | int, fields: Mapping[str, Any]) -> TextRow:
        return TextRow(
            id, limits.check_text(text_of(fields, "text")), date_of(fields, chosen) or date
        )

    return checked_rows(path, ("text",), chosen, document, "texts", prefix)


def checked_rows(
    path: Location,
    required: Sequence[str],
    layout: Layout,
    make: Callable[[str | int, Mapping[str, Any]], Row],
    what: str,
    prefix: str = "",
) -> Iterator[Row | BadRow]:
    read = partial(read_records, path, required, layout)
    records, columns = read(), Columns(layout.date_order, read if is_regular_file(path) else None)
    # A file that opens with nothing but malformed rows is of some other kind.
    opening = []
    for record in islice(records, _TRIAL_ROWS):
        opening.append(record)
        if record.problem is None:
            break
    else:
        why = f"{opening[0].place}: {opening[0].problem}" if opening else f"there are no {what}"
        raise InputError(f"{name_of(path)}: {why}")
    for number, (place, fields, problem) in enumerate(chain(opening, records), 1):
        id = _id(fields.get("id"), f"{prefix}{number}" if prefix else number)
        try:
            if problem is not None:
                raise InputError(problem)
            row: Row | BadRow = make(id, columns.settled(fields))
        except InputError as error:
            row = BadRow(id, f"{place}: {error}")
        yield row


def _id(written: object, default: str | int) -> str | int:
    if written is None or written == "":
        return default
    if isinstance(written, float) and written.is_integer():
        return int(written)
    return written if type(written) is int else str(written)


def text_of(fields: Mapping[str, Any], name: str) -> str:
    text = fields.get(name)
    if isinstance(text, list) and all(isinstance(sentence, str) for sentence in text):
        text = "\n\n".join(text)
    if text is None:
        return ""
    if not isinstance(text, str):
        raise InputError(f"the {name} must be a string, not {str(text)[:30]}")
    return text


def date_of(fields: Mapping[str, Any], layout: Layout) -> str | None:
    written = fields.get("date")
    return None if is_blank(written) else iso_date(str(written), layout.date_order)
