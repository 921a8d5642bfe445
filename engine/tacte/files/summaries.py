"""Rows of sources with their claims, and files of claims alone."""

from __future__ import annotations

import ast
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tacte import limits
from tacte.errors import InputError
from tacte.files.fields import Layout, is_blank
from tacte.files.rows import BadRow, checked_rows, date_of, pair_rows, text_of
from tacte.files.sources import Location, is_regular_file, name_of

_REQUIRED = ("source", "claims")
_CHUNK_TEXTS = ("text", "page_content", "content")
_GOLD = {
    **dict.fromkeys(("consistent", "faithful", "correct", "grounded"), True),
    **dict.fromkeys(("inconsistent", "unfaithful", "error", "unsupported", "hallucinated"), False),
}
_DIGITS = {"1": True, "1.0": True, "0": False, "0.0": False}


@dataclass(frozen=True, slots=True)
class SummaryRow:
    """Sources by their names, with the claims to check against them."""

    id: str | int
    sources: dict[str, str]
    claims: str | list[str]
    date: str | None = None
    topic: str | None = None
    gold: bool | list[bool] | None = None
    """Whether the whole summary is true to its source, or whether each claim is."""

    @property
    def text(self) -> str:
        """What the size of the work goes by."""
        return "".join(self.sources.values())


def named_sources(source: object) -> dict[str, str]:
    """A document, a list of chunks or a mapping, as texts by name. Chunks count from 1."""
    if isinstance(source, str):
        return {"source": limits.check_text(source, "source")}
    if isinstance(source, Mapping):
        sources = {str(name): text for name, text in source.items()}
    elif isinstance(source, list | tuple):
        sources = {str(number): _chunk(chunk) for number, chunk in enumerate(source, 1)}
    else:
        kind = type(source).__name__
        raise InputError(f"the source must be a string, a list or a dict, not {kind}")
    # A blank chunk keeps its place, since citations count it.
    blank = [name for name, text in sources.items() if isinstance(text, str) and not text.strip()]
    if len(blank) == len(sources):
        raise InputError("the source is empty" if sources else "there is no source")
    for name in sources.keys() - blank:
        limits.check_text(sources[name], f"source {name}")
    return sources


def _chunk(chunk: Any) -> Any:
    if isinstance(chunk, Mapping):
        return next((chunk[key] for key in _CHUNK_TEXTS if key in chunk), chunk)
    return chunk


def summary_row(
    id: str | int,
    fields: Mapping[str, Any],
    layout: Layout,
    date: str | None = None,
    topic: str | None = None,
    labelled: bool = False,
) -> SummaryRow:
    """The row that these fields make, with this date and topic where it has none of its own."""
    given = _unpacked(fields.get("claims"))
    claims = list(map(_chunk, given)) if isinstance(given, list | tuple) else given
    if not isinstance(claims, list):
        claims = limits.check_text(claims or "", "text of claims")
    return SummaryRow(
        id,
        named_sources(_unpacked(fields.get("source")) or ""),
        claims,
        date_of(fields, layout) or date,
        topic if is_blank(fields.get("topic")) else str(fields["topic"]),
        _gold(given, fields, layout) if labelled else None,
    )


def summary_rows(
    path: Location,
    layout: Layout | None = None,
    *,
    date: str | None = None,
    topic: str | None = None,
    labelled: bool = False,
) -> Iterator[SummaryRow | BadRow]:
    """Each row of a file of JSON, CSV or TSV."""
    chosen = layout or Layout()

    def row(id: str | int, fields: Mapping[str, Any]) -> SummaryRow:
        return summary_row(id, fields, chosen, date, topic, labelled)

    return checked_rows(path, _REQUIRED, chosen, row, "rows")


def holds_summaries(path: Location, layout: Layout) -> bool:
    """Whether a file's fields are those of summaries, and not those of pairs."""

    def opens(rows: Iterator[object]) -> bool:
        with suppress(InputError):
            return next(rows, None) is not None
        return False

    if layout.columns.keys() & _REQUIRED:
        return True
    is_file = is_regular_file(path)
    return is_file and not opens(pair_rows(path, layout)) and opens(summary_rows(path, layout))


def read_claims(path: Location, layout: Layout) -> Iterator[tuple[str | int, str]]:
    """The id and the text of each claim in a table."""

    def claim(id: str | int, fields: Mapping[str, Any]) -> tuple[str | int, str]:
        return id, limits.check_text(text_of(fields, "claim"), "claim")

    for row in checked_rows(path, ("claim",), layout, claim, "claims"):
        if isinstance(row, BadRow):
            raise InputError(f"{name_of(path)}: {row.error}")
        yield row


def _unpacked(value: Any) -> Any:
    """A table's cell holds a list as JSON or, if pandas saved it, as Python writes one."""
    if isinstance(value, str) and value.startswith(('["', "['", "[{")) and value.endswith("]"):
        for load in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, RecursionError, MemoryError):
                return load(value)
    return value


def _gold(claims: Any, fields: Mapping[str, Any], layout: Layout) -> bool | list[bool]:
    if isinstance(claims, list) and all(isinstance(claim, Mapping) for claim in claims):
        written = [claim.get("gold", claim.get("label")) for claim in claims]
        if None not in written:
            return [_is_true(each, layout) for each in written]
    if "consistent" in fields and (digit := str(fields["consistent"]).strip()) in _DIGITS:
        return _DIGITS[digit]
    return _is_true(fields.get("consistent", fields.get("label")), layout)


def _is_true(written: object, layout: Layout) -> bool:
    if (spelling := str(written).strip().lower()) in _GOLD:
        return _GOLD[spelling]
    if (label := layout.label(written)) is None:
        raise InputError("the row has no label; name it with --column consistent=NAME")
    return label == "entailment"
