"""The text layer of a PDF file as Markdown, with a form feed between pages."""

from __future__ import annotations

import logging
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Any, BinaryIO

import pdfplumber
from pdfminer.pdfdocument import PDFPasswordIncorrect

from tacte import limits
from tacte.errors import InputError
from tacte.formats.html import RAISED, escaped, markdown_table

_PAGE_NUMBER = re.compile(r"(?:page )?[-– ]*\d{1,3}[-– ]*(?:(?:of|/) ?\d+)?", re.IGNORECASE)
_UNMAPPED = re.compile(r"\(cid:\d+\)")
_BULLET = re.compile(rf"{_UNMAPPED.pattern}|[\uf000-\uf0ff]")
_MARKER = re.compile(r"\W|\(?\w{1,3}[.)]|\d\d?(?:\.\d\d?)+")
# In units of the font's size.
_CELL_GAP, _PARAGRAPH_GAP, _HEADING_SIZE = 1.2, 0.6, 1.15
_TOUCHING, _SMALL_SIZE = 0.15, 0.9
_MARGIN = 0.09


@dataclass(slots=True)
class _Line:
    """A line of type, cut where wide gaps part it; or else a whole ruled table."""

    cells: list[str]
    top: float
    bottom: float
    size: float = 0
    is_bold: bool = False
    in_margin: bool = False
    table: str = ""
    spans: list[tuple[float, float]] = field(default_factory=list)
    """The left and right edge of each cell."""

    @property
    def text(self) -> str:
        return " ".join(self.cells)


def from_pdf(stream: BinaryIO) -> str:
    pages = _without_furniture(_pages(stream))
    sizes: Counter[float] = Counter()
    for line in (line for page in pages for line in page):
        sizes[line.size] += len(line.text)
    if not any(pages):
        raise InputError("it has no text layer; run it through OCR first")
    body = sizes.most_common(1)[0][0]
    titles = sorted((size for size in sizes if size > _HEADING_SIZE * body), reverse=True)
    texts = ["\n\n".join(_blocks(page, titles)) for page in pages]
    # A sentence may go on over the page.
    return texts[0] + "".join(("\f" if text[:1].islower() else "\n\f") + text for text in texts[1:])


def _pages(stream: BinaryIO) -> list[list[_Line]]:
    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    pages, size = [], 0
    try:
        with pdfplumber.open(stream) as pdf:  # type: ignore[arg-type]
            for page in pdf.pages:
                pages.append(list(_lines(page)))
                page.close()
                size += sum(len(line.text) + len(line.table) for line in pages[-1])
                if size > limits.TEXT_CHARACTERS:
                    raise InputError(f"it has more than {limits.TEXT_CHARACTERS:,} characters")
    except InputError:
        raise
    except Exception as error:  # The library passes on whatever its own parsers raise.
        if any(isinstance(cause, PDFPasswordIncorrect) for cause in (error, *error.args)):
            raise InputError("it needs a password; save a copy without one") from None
        raise InputError(f"it is damaged ({error})") from None
    return pages


def _lines(page: Any) -> Iterator[_Line]:
    """In the order of the file, which follows the columns where position would mix them."""
    tables = [each for each in page.find_tables() if len(each.rows) > 1 < len(each.columns)]
    words = page.extract_words(use_text_flow=True, x_tolerance_ratio=_TOUCHING, return_chars=True)
    # Where a file draws its spaces, a gap with none parts two cells, however narrow it is.
    spaced = {id(letter) for before, letter in pairwise(page.chars) if before["text"].isspace()}
    for word in words:
        word["is_apart"] = 2 * len(spaced) > len(words) and id(word["chars"][0]) not in spaced
    shown = set()
    for at, group in groupby(words, lambda word: _table_of(word, tables)):
        if at is None:
            yield from (_line(row, page.height) for row in _rows(list(group)))
        elif at not in shown:
            shown.add(at)
            rows = [[cell or "" for cell in row] for row in tables[at].extract()]
            table = markdown_table(rows, int(len(rows[0]) > 2))
            yield _Line([], tables[at].bbox[1], tables[at].bbox[3], table=table)


def _table_of(word: dict[str, Any], tables: list[Any]) -> int | None:
    x, y = (word["x0"] + word["x1"]) / 2, (word["top"] + word["bottom"]) / 2
    boxes = enumerate(table.bbox for table in tables)
    return next((at for at, (x0, y0, x1, y1) in boxes if x0 < x < x1 and y0 < y < y1), None)


def _rows(words: list[dict[str, Any]]) -> list[list[dict[str, Any]]]:
    rows = [words[:1]]
    for before, word in pairwise(words):
        overlap = min(before["bottom"], word["bottom"]) - max(before["top"], word["top"])
        if overlap < min(before["height"], word["height"]) / 2 or word["x0"] < before["x0"]:
            rows.append([])
        rows[-1].append(word)
    return rows


def _line(words: list[dict[str, Any]], height: float) -> _Line:
    letters = [letter for word in words for letter in word["chars"]]
    size = Counter(round(letter["size"]) for letter in letters).most_common(1)[0][0]
    # A bullet is often a glyph that its font gives no meaning.
    cells = ["•" if _BULLET.fullmatch(words[0]["text"]) else words[0]["text"]]
    spans = [(words[0]["x0"], words[0]["x1"])]
    for before, word in pairwise(words):
        gap, text = (word["x0"] - before["x1"]) / size, word["text"]
        is_cell = gap > _CELL_GAP or (word["is_apart"] and gap > _TOUCHING)
        if is_cell and not _MARKER.fullmatch(cells[0]):
            cells.append(text)
            spans.append((word["x0"], word["x1"]))
            continue
        is_raised = word["height"] < _SMALL_SIZE * size and word["bottom"] < before["bottom"]
        cells[-1] += " " * (gap > _TOUCHING) + (text.translate(RAISED) if is_raised else text)
        spans[-1] = spans[-1][0], word["x1"]
    if len(_UNMAPPED.findall(" ".join(cells))) > max(len(letters) / 2, 20):
        raise InputError("its fonts do not say which letters they draw; run it through OCR first")
    top, bottom = words[0]["top"], words[0]["bottom"]
    is_bold = all("bold" in letter["fontname"].lower() for letter in letters)
    in_margin = not _MARGIN * height < (top + bottom) / 2 < (1 - _MARGIN) * height
    return _Line(cells, top, bottom, size, is_bold, in_margin, spans=spans)


def _without_furniture(pages: list[list[_Line]]) -> list[list[_Line]]:
    """Page numbers go, and so does a running head after its first page."""
    seen: set[str] = set()
    kept: list[list[_Line]] = []
    for number, page in enumerate(pages, 1):
        kept.append([])
        for line in page:
            shape = re.sub(rf"\b{number}\b", "", line.text)
            if not (line.in_margin and (shape in seen or _PAGE_NUMBER.fullmatch(line.text))):
                kept[-1].append(line)
            seen |= {shape} if line.in_margin else set()
    return kept


def _blocks(lines: list[_Line], titles: list[float]) -> Iterator[str]:
    runs: list[list[_Line]] = [lines[:1]] if lines else []
    for line in lines[1:]:
        if not _goes_on(runs[-1], line):
            runs.append([])
        runs[-1].append(line)
    for run in runs:
        first, text = run[0], "\n".join(escaped(line.text) for line in run)
        if first.table:
            yield first.table
        elif _is_table(run):
            width = max(len(line.cells) for line in run)
            rows = [[""] * (width - len(line.cells)) + line.cells for line in run]
            yield markdown_table(rows, int(width > 2 or first.is_bold))
        elif first.size in titles and len(text) < 200:
            yield f"{'#' * min(titles.index(first.size) + 1, 6)} {' '.join(text.split())}"
        else:
            yield f"**{text}**" if first.is_bold and len(run) == 1 else text


def _are_aligned(upper: _Line, lower: _Line) -> bool:
    """Whether no cell reaches under or over the next column."""
    columns = list(zip(upper.spans[::-1], lower.spans[::-1], strict=False))
    return all(
        max(end for _, end in left) < min(start for start, _ in right)
        for right, left in pairwise(columns)
    )


def _are_rows(before: _Line, line: _Line) -> bool:
    # The head of a table may lack its corner.
    is_alike = len(before.cells) > 1 and len(line.cells) - len(before.cells) in (0, 1)
    return is_alike and _are_aligned(before, line) and abs(line.top - before.bottom) < 2 * line.size


def _goes_on(run: list[_Line], line: _Line) -> bool:
    before = run[-1]
    if before.table or line.table or before.size != line.size:
        return False
    if _is_table(run):
        return _are_rows(before, line)
    if len(before.cells) > 1 or len(line.cells) > 1:
        return (len(run) == 1 and _are_rows(before, line)) or line.text[0].islower()
    is_near = 0 <= line.top - before.top < (1 + _PARAGRAPH_GAP) * line.size
    return line.text[0].islower() or (is_near and before.is_bold == line.is_bold)


def _is_table(run: list[_Line]) -> bool:
    return len(run) > 1 and _are_rows(run[0], run[1])
