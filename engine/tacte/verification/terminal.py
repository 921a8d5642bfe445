"""A report for a terminal: the flagged claims first, each with its correction and evidence."""

from __future__ import annotations

import re
import textwrap
from bisect import bisect_right
from collections.abc import Iterator, Mapping

from rich.console import Console
from rich.text import Text

from tacte.files.output import printable
from tacte.verification import wording
from tacte.verification.results import Claim, Claims
from tacte.views import tree

_STYLES = {"flagged": "red", "proved": "green", "likely": "cyan", "open": "yellow"}
_LONGEST_QUOTE = 300
_NARROWEST = 30
_LINE_END = re.compile(r"\r\n?|\n")
_SPACE = re.compile(r"\s+")


def render(report: Claims, *, width: int = 100, explain: bool = False) -> Text:
    """With `explain`, every claim has its working and all its evidence."""
    ends = {
        name: [end.end() for end in _LINE_END.finditer(text)]
        for name, text in report.sources.items()
    }
    lines: list[Text] = []
    for claim in sorted(report, key=lambda claim: not claim.flagged):
        lines += _claim(claim, ends, width, explain)
        lines += [Text()] if claim.flagged or explain else []
    if explain:
        lines += (_folded("  no claim: ", text, width, "dim") for text in report.set_aside)
    lines += [Text()] if lines and lines[-1] else []
    return Text("\n").join([*lines, Text(report.tally(), "bold")])


def _claim(
    claim: Claim, line_ends: Mapping[str, list[int]], width: int, explain: bool
) -> Iterator[Text]:
    style = _STYLES[claim.standing]
    lead = Text(f"{wording.MARKS[claim.standing]} {printable(str(claim.id))}. ", style)
    yield _folded(lead, _marked(claim), width)
    yield _folded("  ", wording.outcome(claim), width, style)
    if not (claim.flagged or explain):
        return
    for part in wording.parts(claim):
        standing = wording.standing(part, claim)
        yield _folded(Text(f"  {wording.MARKS[standing]} ", _STYLES[standing]), part.text, width)
    for line in tree.branches(claim.proof or (), "", False, width - 2):
        yield Text(f"  {printable(line)}")
    for assumption in claim.assumptions:
        yield _folded("  ", f"assuming that {assumption}", width, "italic")
    for evidence in wording.quoted(claim, None if explain else 1):
        line_number = bisect_right(line_ends[evidence.source], evidence.start) + 1
        where = evidence.source + ("" if evidence.page else f":{line_number}")
        where += f" ({place})" if (place := wording.place(evidence)) else ""
        quote = textwrap.shorten(wording.quote(evidence), _LONGEST_QUOTE, placeholder=" …")
        yield _folded("  ", f"{where}: {quote}", width, "dim")


def _marked(claim: Claim) -> Text:
    """Brackets mark the wrong words where there is no colour."""
    marked = Text(style="bold" if claim.flagged else "")
    for text, is_wrong, instead in wording.stretches(claim):
        words = printable(_SPACE.sub(" ", text))
        if is_wrong:
            correction = (f" → {printable(instead)}" if instead else "", "green")
            marked += Text.assemble("[", (words, "red underline"), correction, "]")
        else:
            marked.append(words)
    return marked


def _folded(lead: Text | str, text: Text | str, width: int, style: str = "") -> Text:
    body = text if isinstance(text, Text) else Text(printable(wording.one_line(text)), style)
    lines = body.wrap(Console(), max(width - len(lead), _NARROWEST))
    for line in lines:
        line.rstrip()
    return Text.assemble(lead, Text("\n" + " " * len(lead)).join(lines))
