"""CSV and TSV files: finds the header, and keeps a broken row from swallowing the next."""

from __future__ import annotations

import csv
import io
import re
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
    number, header, form = _header(lines, required, layout)
    places = layout.locate(header, required)
    for start, written, cells in _Rows(lines, form, number):
        place = f"line {start}"
        if cells is None:
            yield Record(place, {}, 'a quote is out of place; write one inside a cell as ""')
        elif "".join(cells).strip(" \t\xa0-=`") and cells != header:
            fields = {field: cells[at].strip() for field, at in places.items() if at < len(cells)}
            yield Record(place, fields, form.shift_in(written, cells))


class _Form(NamedTuple):
    """What the header shows of how a sound row is written."""

    delimiter: str
    width: int
    texts: Sequence[int]
    """The places of the required columns, in order."""
    spaced: bool
    """Whether a space follows the delimiter."""

    def shift_in(self, written: str, cells: list[str]) -> str | None:
        """Why the cells seem to have moved right, past a delimiter in an unquoted text."""
        advice = f"put quotes around a text that holds {self.delimiter!r}"
        spare = [cell.strip() for cell in cells[self.texts[-1] + 1 :]]
        prose_overflows = spare and " " in spare[0] and not _is_whole(cells[self.texts[0]])
        if len(cells) > self.width and (prose_overflows or "".join(cells[self.width :]).strip()):
            return f"{len(cells)} cells under {self.width} columns; {advice}"
        if any(spare) and not self.spaced and self._bare_cells(written) > 1:
            for cell in (cells[at] for at in self.texts):
                if not _is_whole(cell) and f"{cell}{self.delimiter} " in written:
                    return f"a cell ends in mid-sentence, after {cell[-30:]!r}; {advice}"
        return None

    def swallowed_rows(self, lines: list[str], cells: list[str]) -> bool:
        """Whether a cell of several lines is rather whole rows between two stray quotes."""
        if self.delimiter == "\t":
            return any("\t" in cell and "\n" in cell for cell in cells)
        counts = [self._bare_cells(line) for line in lines if line.strip()]
        fewest = self.width if self.spaced else self.texts[-1] + 1
        return len(counts) > 1 and min(counts) >= max(fewest, 2) and counts[0] <= self.width

    def _bare_cells(self, line: str) -> int:
        """How many cells a line has without its quotes. Prose's own commas part none."""
        prose = r"(?<=\d),\d{3}\b" if self.spaced else r"(?<=\d),\d{3}\b|[,;|]\s"
        return re.sub(prose, "", line).count(self.delimiter) + 1


def _is_whole(text: str) -> bool:
    return text.rstrip(" \"'”’)").endswith((".", "!", "?"))


def _header(
    lines: Iterator[str], required: Sequence[str], layout: Layout
) -> tuple[int, list[str], _Form]:
    """The line number, names and form of the first row that names the required fields."""
    widest: list[str] = []
    for number, line in enumerate(islice(lines, _HEADER_WITHIN), 1):
        with suppress(csv.Error):
            line = line[:_LONGEST_HEADER]
            delimiter = ","
            with suppress(csv.Error):
                delimiter = csv.Sniffer().sniff(line[:200].replace('"', ""), ",;\t|").delimiter
            names = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            if all(layout.candidates(names, field) for field in required):
                texts = sorted(layout.candidates(names, field)[0] for field in required)
                return number, names, _Form(delimiter, len(names), texts, f"{delimiter} " in line)
            if len(widest) < 2 and any(names):
                widest = names
    if widest:
        layout.locate(widest, required)
    raise InputError(f"there is no header with the columns {' and '.join(required)}")


class _Rows:
    """Yields each row's first line number, its text and its cells, or None if it is misquoted."""

    def __init__(self, lines: Iterator[str], form: _Form, number: int) -> None:
        self._lines, self._form, self._number = lines, form, number
        self._delimiter = form.delimiter
        self._returned: deque[str] = deque()

    def __iter__(self) -> Iterator[tuple[int, str, list[str] | None]]:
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
            if cells is None or self._form.swallowed_rows(taken, cells):
                self._returned.extendleft(reversed(taken[1:]))
                del taken[1:]
                cells = self._single_line(taken[0])
            yield self._number + 1, "".join(taken), cells
            self._number += len(taken)

    def _take(self, taken: list[str]) -> Iterator[str]:
        while line := self._returned.popleft() if self._returned else next(self._lines, ""):
            taken.append(line)
            yield line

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
