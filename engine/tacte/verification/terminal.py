"""A report for a terminal."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator

from rich.text import Text

from tacte.files.output import printable
from tacte.verdict import Verdict
from tacte.verification.report import Claim, Evidence, Report
from tacte.verification.wording import MARKS, leaning, outcome
from tacte.views import tree

_STYLES = {"entailment": "green", "contradiction": "bold red", "unknown": "yellow"}
_LONGEST_QUOTE = 300
_LINE_END = re.compile(r"\r\n?|\n")


def render(report: Report, *, width: int = 100, explain: bool = False) -> Text:
    """Each claim with its statements and evidence. Proofs of support are shown with `explain`."""
    lines = [line for claim in report for line in _claim(claim, report, width, explain)]
    return Text("\n").join([*lines, Text(report.tally(), "bold")])


def _claim(claim: Claim, report: Report, width: int, explain: bool) -> Iterator[Text]:
    style = _STYLES[claim.label]
    yield _folded(f"{MARKS[claim.label]} {claim.id}. ", claim.text, width, "bold", style)
    yield _folded("  ", outcome(claim), width, style)
    if claim.estimate:
        yield _folded("  ", leaning(claim.estimate), width, "italic")
    for part in claim.statements:
        indent = "  "
        if len(claim.statements) > 1:
            indent = "    "
            yield _folded(f"  {MARKS[part.label]} ", part.text, width, "", _STYLES[part.label])
        if explain or part.label != "entailment":
            yield from (Text(indent + line) for line in _proof(part, width - len(indent)))
        for assumption in part.assumptions:
            yield _folded(indent, f"assuming that {assumption}", width, "italic")
    for sentence in claim.evidence[: None if claim.label != "unknown" or explain else 1]:
        assert isinstance(sentence, Evidence)
        line = len(_LINE_END.findall(report.sources[sentence.source], 0, sentence.start)) + 1
        quote = textwrap.shorten(sentence.text, _LONGEST_QUOTE, placeholder=" …")
        yield _folded("  ", f"{sentence.source}:{line}: {quote}", width, "dim")
    yield Text()


def _proof(verdict: Verdict, width: int) -> list[str]:
    return list(tree.branches(verdict.proof or (), "", False, width))


def _folded(lead: str, text: str, width: int, style: str, lead_style: str = "") -> Text:
    lines = textwrap.wrap(printable(" ".join(text.split())), max(width - len(lead), 30))
    return Text.assemble((lead, lead_style), (("\n" + " " * len(lead)).join(lines), style))
