"""CSV and TSV files: finds the header, and keeps a broken row from swallowing the next."""

from __future__ import annotations

import csv
import io
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from tacte import limits
from tacte.errors import InputError
from tacte.files.fields import Layout

_HEADER_WITHIN = 50
_LONGEST_HEADER = 20_000


class Record(NamedTuple):
    """One row of a file, by field; or why it cannot be read."""

    place: str
    fields: Mapping[str, Any]
    problem: str | None = None


def bounded_lines(text: io.TextIOWrapper) -> Iterator[str]:
    """The lines of a text, none of which may fill the memory."""
    while line := text.readline(limits.ROW_CHARACTERS):
        if len(line) == limits.ROW_CHARACTERS:
            raise InputError(f"a line is longer than {limits.ROW_CHARACTERS:,} characters")
        yield line


def table_records(
    lines: Iterator[str], required: Sequence[str], layout: Layout
) -> Iterator[Record]:
    """The rows below the header, without the empty ones."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.ROW_CHARACTERS))
    number, header, delimiter = _header(lines, required, layout)
    places = layout.locate(header, required)
    rows = _Rows(lines, delimiter, len(header), number)
    for start, cells in rows:
        place = f"line {start}"
        if cells is None:
            yield Record(place, {}, 'a quote is out of place; write one inside a cell as ""')
        elif "".join(cells).strip(" \t\xa0-=`") and cells != header:
            fields = {field: cells[at].strip() for field, at in places.items() if at < len(cells)}
            problem = None
            if any(map(str.strip, cells[len(header) :])):
                problem = (
                    f"{len(cells)} cells under {len(header)} columns; "
                    f"put quotes around a text that holds {delimiter!r}"
                )
            yield Record(place, fields, problem)


def _header(
    lines: Iterator[str], required: Sequence[str], layout: Layout
) -> tuple[int, list[str], str]:
    """The line number, names and delimiter of the first row that names the required fields."""
    widest: list[str] = []
    for number, line in enumerate(islice(lines, _HEADER_WITHIN), 1):
        with suppress(csv.Error):
            line = line[:_LONGEST_HEADER]
            delimiter = ","
            with suppress(csv.Error):
                delimiter = csv.Sniffer().sniff(line[:200].replace('"', ""), ",;\t|").delimiter
            names = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            if all(layout.candidates(names, field) for field in required):
                return number, names, delimiter
            if len(widest) < 2 and any(names):
                widest = names
    if widest:
        layout.locate(widest, required)
    raise InputError(f"there is no header with the columns {' and '.join(required)}")


class _Rows:
    """Yields each row's first line number and its cells, which are None if it is misquoted."""

    def __init__(self, lines: Iterator[str], delimiter: str, width: int, number: int) -> None:
        self._lines, self._delimiter, self._width, self._number = lines, delimiter, width, number
        self._returned: deque[str] = deque()

    def __iter__(self) -> Iterator[tuple[int, list[str] | None]]:
        while True:
            taken: list[str] = []
            reader = csv.reader(
                self._take(taken), delimiter=self._delimiter, skipinitialspace=True, strict=True
            )
            try:
                cells: list[str] | None = next(reader)
            except StopIteration:
                return
            except csv.Error:
                cells = None
            if cells is None or self._swallowed_rows(cells):
                self._returned.extendleft(reversed(taken[1:]))
                del taken[1:]
                cells = self._single_line(taken[0])
            yield self._number + 1, cells
            self._number += len(taken)

    def _take(self, taken: list[str]) -> Iterator[str]:
        while line := self._returned.popleft() if self._returned else next(self._lines, ""):
            taken.append(line)
            yield line

    def _swallowed_rows(self, cells: list[str]) -> bool:
        return self._delimiter == "\t" and any("\t" in cell and "\n" in cell for cell in cells)

    def _single_line(self, line: str) -> list[str] | None:
        # Many programs write tab-separated text with no quoting at all.
        if self._delimiter == "\t":
            return line.rstrip("\r\n").split("\t")
        # Only spaces may follow a closing quote.
        tidy = self._delimiter.join(part.rstrip() for part in line.split(self._delimiter))
        with suppress(csv.Error):
            return next(
                csv.reader([tidy], delimiter=self._delimiter, skipinitialspace=True, strict=True)
            )
        return None
