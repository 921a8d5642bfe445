"""A report as one page: the claims beside their sources, which are drawn from their words alone."""

from __future__ import annotations

import html
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from tacte.parsing.markdown import Leaf, leaves
from tacte.verification import wording
from tacte.verification.results import Claims, Evidence
from tacte.views.pages import Piece, pieces, render_page
from tacte.views.tree import essential

_Mark = tuple[int, int, str]
_MOST_QUOTED = 3
_BULLET = re.compile(r"[-*+]")


@dataclass(slots=True)
class _Part:
    """A leaf of a source, or a table, whose `rows` are of leaves."""

    kind: str
    level: int = 0
    marker: str = ""
    lines: list[list[Piece[str]]] = field(default_factory=list)
    rows: list[list[_Part]] = field(default_factory=list)


def render(report: Claims, *, title: str, fragment: bool = False) -> str:
    """A self-contained page, where opening a claim shows its working and lights up its evidence."""
    names: dict[tuple[str, int, int], str] = {}

    def name(source: str, start: int, end: int) -> str:
        return names.setdefault((source, start, end), f"s{len(names)}")

    quoted, values = [], []
    for claim in report:
        evidence = wording.quoted(claim, most=_MOST_QUOTED)
        quoted.append([(each, name(each.source, each.start, each.end)) for each in evidence])
        instead = (d.instead for d in claim.details if isinstance(d.instead, Evidence))
        values.append(" ".join(name(each.source, each.start, each.end) for each in instead))
    marks: dict[str, list[_Mark]] = {source: [] for source in report.sources}
    for (source, start, end), css_class in sorted(names.items()):
        marks[source].append((start, end, css_class))
    return render_page(
        "verification/templates/report.html",
        fragment=fragment,
        title=title,
        report=report,
        claims=sorted(zip(report, quoted, values, strict=True), key=lambda c: not c[0].flagged),
        sources={source: list(_parts(report.sources[source], marks[source])) for source in marks},
        wording=wording,
        essential=essential,
    )


def _parts(text: str, marks: list[_Mark]) -> Iterator[_Part]:
    starts = [start for start, _, _ in marks]
    longest = max((end - start for start, end, _ in marks), default=0)

    def part(leaf: Leaf) -> _Part:
        lines = []
        for line in leaf.lines:
            first, last = line.text.origin(0, len(line.text.text))
            near = marks[bisect_left(starts, first - longest) : bisect_right(starts, last)]
            own = [(*line.text.span_of(start, end), name) for start, end, name in near]
            cut = pieces(line.text.text, [*own, (0, line.bold, "bold")])
            lines.append([Piece(html.unescape(piece.text), piece.notes) for piece in cut])
        return _Part(leaf.kind, leaf.level, _BULLET.sub("•", leaf.marker), lines)

    for is_table, group in groupby(leaves(text), lambda leaf: leaf.kind in ("head", "cell")):
        if not is_table:
            yield from (part(leaf) for leaf in group if leaf.lines)
            continue
        table = _Part("table")
        for leaf in group:
            if not table.rows or leaf.level < len(table.rows[-1]):
                table.rows.append([])
            table.rows[-1] += [*[_Part("cell")] * (leaf.level - len(table.rows[-1])), part(leaf)]
        yield table
