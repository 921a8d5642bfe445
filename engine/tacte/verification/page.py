"""A report as one page: the claims beside their sources."""

from __future__ import annotations

from tacte.verification import wording
from tacte.verification.report import Evidence, Report
from tacte.views.pages import Piece, pieces, render_page
from tacte.views.tree import essential


def render(report: Report, *, title: str, fragment: bool = False) -> str:
    """A self-contained page, where opening a claim shows its proof and lights up its evidence."""
    numbers: dict[Evidence, int] = {}
    for claim in report:
        for sentence in claim.evidence:
            assert isinstance(sentence, Evidence)
            numbers.setdefault(sentence, len(numbers))
    sources: dict[str, list[Piece[int]]] = {
        name: list(pieces(text, [(s.start, s.end, n) for s, n in numbers.items() if s.source == name]))
        for name, text in report.sources.items()
    }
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
