"""A report as one page: the claims beside their sources."""

from __future__ import annotations

import re

from tacte.verification import wording
from tacte.verification.report import Evidence, Report
from tacte.views.pages import Piece, pieces, render_page
from tacte.views.tree import essential

# A line break in mid-sentence; a space in its place keeps the offsets.
_WRAPPED = re.compile(r"(?<=[\w,])\n(?=[a-z])")


def render(report: Report, *, title: str, fragment: bool = False) -> str:
    """A self-contained page, where opening a claim shows its proof and lights up its evidence."""
    numbers: dict[Evidence, int] = {}
    for claim in report:
        for sentence in claim.evidence:
            assert isinstance(sentence, Evidence)
            numbers.setdefault(sentence, len(numbers))
    sources: dict[str, list[Piece[int]]] = {}
    for name, text in report.sources.items():
        marks = [(span.start, span.end, n) for span, n in numbers.items() if span.source == name]
        sources[name] = list(pieces(_WRAPPED.sub(" ", text), marks))
    return render_page(
        "verification/templates/report.html",
        fragment=fragment,
        title=title,
        report=report,
        numbers=numbers,
        sources=sources,
        wording=wording,
        essential=essential,
    )
