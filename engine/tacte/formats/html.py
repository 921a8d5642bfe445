"""A web page as Markdown: what a reader sees of it, with each cell under its own column."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable, Sequence

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from tacte import limits
from tacte.errors import InputError

_UNSEEN = "head, script, style, template, noscript, svg, iframe, nav, del, s, strike, [hidden]"
_UNSEEN_STYLE = re.compile(r"display:\s*none|visibility:\s*hidden|line-through", re.IGNORECASE)
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_TABLE_PARTS = ["tr", "td", "th"]
_WIDEST_SPAN = 50


def from_html(page: str | bytes) -> str:
    """The page's text. Nothing that it links to is fetched."""
    if len(page) > limits.MARKUP_BYTES:
        raise InputError(f"it is larger than the limit of {limits.MARKUP_BYTES:,} bytes")
    with warnings.catch_warnings(action="ignore"):
        soup = BeautifulSoup(page, "lxml")
    for unseen in [*soup.select(_UNSEEN), *soup.find_all(style=_UNSEEN_STYLE)]:
        unseen.extract()
    for raised in soup.find_all("sup"):
        if (digits := raised.get_text().strip()).isdecimal():
            raised.replace_with(digits.translate(RAISED))
    for table in [table for table in soup.find_all("table") if _only_lays_out(table)]:
        own = [part for part in table.find_all(_TABLE_PARTS) if part.find_parent("table") is table]
        for part in [table, *own]:
            part.name = "div"
    converter = _Converter(
        heading_style="atx",
        bullets="-",
        escape_misc=True,
        strip=["a", "img"],
        wrap=True,
        wrap_width=None,
    )
    try:
        text = converter.convert_soup(soup).strip()
    except RecursionError:
        raise InputError("its elements are nested too deeply") from None
    if not text:
        raise InputError("it has no text; a page that scripts fill in must be saved from a browser")
    return text


class _Converter(MarkdownConverter):
    """The library's own tables lose spanned cells, which puts values under the wrong column."""

    def convert_table(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        rows = _rows(el)
        heads = next((at for at, row in enumerate(rows) if not _is_head(row)), 1)
        caption = self._words(el.caption) if el.caption else ""
        table = markdown_table(self._grid(rows), heads or int(max(map(len, rows)) > 2))
        return f"\n\n{caption.rstrip(':.')}{':' * bool(caption)}\n\n{table}\n\n"

    def convert_dt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{text.strip().rstrip(':')}: "

    def convert_dd(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"{text.strip()}\n"

    def _grid(self, rows: list[list[Tag]]) -> list[list[str]]:
        grid: list[dict[int, str]] = [{} for _ in rows]
        for at, row in enumerate(rows):
            column = 0
            for cell in row:
                while column in grid[at]:
                    column += 1
                spanned = dict.fromkeys(
                    range(column, column + _span(cell, "colspan")), self._words(cell)
                )
                for below in grid[at : at + _span(cell, "rowspan")]:
                    below.update(spanned)
        return [[row.get(at, "") for at in range(max(row) + 1)] for row in grid]

    @staticmethod
    def _words(cell: Tag) -> str:
        for part in cell.find_all(["br", "p", "li", "div"]):
            part.insert_after(" ")
        return " ".join(cell.get_text().split())


def _rows(table: Tag) -> list[list[Tag]]:
    rows = (row.find_all(["td", "th"], recursive=False) for row in table.find_all("tr"))
    return [row for row in rows if row]


def _only_lays_out(table: Tag) -> bool:
    if table.find(["table", "h1", "h2", "h3"]) or table.get("role") == "presentation":
        return True
    rows = _rows(table)
    return len(rows) < 2 or max(map(len, rows)) < 2


def _is_head(row: list[Tag]) -> bool:
    def is_bold(cell: Tag) -> bool:
        bold = "".join(part.get_text() for part in cell.find_all(["b", "strong"]))
        return bold.strip() == cell.get_text().strip()

    return all(cell.name == "th" or cell.find_parent("thead") or is_bold(cell) for cell in row)


def _span(cell: Tag, attribute: str) -> int:
    written = str(cell.get(attribute, "")).strip()[:4]
    return min(max(int(written), 1), _WIDEST_SPAN) if written.isdecimal() else 1


def markdown_table(rows: Sequence[Sequence[str]], heads: int) -> str:
    """Rows of plain text as a table, whose first `heads` rows together name the columns."""
    width = max(map(len, rows))
    full = [[*row, *[""] * (width - len(row))] for row in rows]
    head = [" ".join(dict.fromkeys(row[at] for row in full[:heads])) for at in range(width)]

    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(escaped(' '.join(cell.split())) for cell in cells)} |"

    return "\n".join([line(head), f"|{'---|' * width}", *map(line, full[heads:])])


def escaped(text: str) -> str:
    """Plain text that Markdown leaves as it is."""
    return re.sub(r"[\\|*_~`]|<(?=[^\s\d=])|^[#>]", r"\\\g<0>", text)
