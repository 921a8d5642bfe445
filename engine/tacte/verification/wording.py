"""The words that the terminal report and the page share."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tacte.verification.results import Claim, Evidence, Statement
from tacte.views.pages import pieces

MARKS = {"flagged": "✗", "proved": "✓", "likely": "~", "open": "?"}

_NOUNS = {"time": "time", "quantity": "number", "place": "place", "name": "name"}
_OPEN = {
    "inconsistent": "the sources say both this and its opposite",
    "limit": "the search reached its limit",
}


class Stretch(NamedTuple):
    """Some words of a claim, with the source's own value if they are wrong."""

    text: str
    is_wrong: bool = False
    instead: str | None = None


def stretches(claim: Claim) -> Iterator[Stretch]:
    """The claim's text, cut at the words for which it is flagged."""
    wrong = [detail for detail in claim.details if detail.status != "follows" and claim.flagged]
    marks = [(each.start, each.end, each) for each in wrong or claim.doubted]
    position = 0
    for piece in pieces(claim.text, marks):
        position += len(piece.text)
        ending = [each for each in piece.notes if each.end == position]
        instead = next(filter(None, (getattr(each, "instead", None) for each in ending)), None)
        value = getattr(instead, "value", None) or (one_line(instead.text) if instead else None)
        yield Stretch(piece.text, bool(piece.notes), value)


def outcome(claim: Claim) -> str:
    """What was found, and whether by proof or by the model."""
    if claim.flagged:
        return "; ".join(_causes(claim))
    if claim.label == "entailment":
        return "proved, with assumptions" if claim.assumptions else "proved"
    if claim.standing == "likely" and claim.estimate:
        return f"likely (an estimate, {claim.estimate.confidence:.2f}; not proved)"
    return f"open: {_OPEN.get(claim.reason or '', 'neither proved nor ruled out')}"


def _causes(claim: Claim) -> Iterator[str]:
    if "contradicted" in claim.flags:
        yield _OPEN["inconsistent"] if claim.reason else "contradicted, by proof"
    for detail in claim.details:
        if detail.status == "differs" and "contradicted" not in claim.flags:
            yield f"the source gives another {_NOUNS[detail.kind]} (wording estimated)"
        elif detail.status == "absent":
            yield f'the evidence does not give "{one_line(detail.text)}"'
    if "unsafe" in claim.flags:
        yield "the source says less, or says it only in part"
    if claim.flags[0] == "estimate" and claim.estimate:
        conflicts = claim.estimate.label == "contradiction"
        doubt = "seems to conflict with the source" if conflicts else "no support found"
        yield f"{doubt} (an estimate; not proved)"
    if "citation" in claim.flags:
        wrong = ", ".join(f"[{each.source}]" for each in claim.citations if each.supports is False)
        yield f"cites {wrong}, where it finds no support"


def standing(part: Statement, claim: Claim) -> str:
    """How a clause stands, in the terms of a claim. The model may have read only the whole."""
    if part.label != "unknown":
        return "proved" if part.label == "entailment" else "flagged"
    if part.estimate is None:
        is_likely = claim.standing == "likely"
        return "flagged" if part.extent == "detail" else "likely" if is_likely else "open"
    return "likely" if part.estimate.label == "entailment" else "flagged"


def parts(claim: Claim) -> tuple[Statement, ...]:
    """The clauses that are worth showing apart."""
    return claim.statements if len(claim.statements) > 1 else ()


def quoted(claim: Claim, most: int | None) -> list[Evidence]:
    """All that a proof cites, the sentence of a correction, or else the `most` nearest."""
    evidence = [each for each in claim.evidence if isinstance(each, Evidence)]
    if claim.label != "unknown" or most is None:
        return evidence
    return evidence[: 1 if "differs" in claim.flags else most]


def place(evidence: Evidence) -> str:
    """Where in its source the evidence stands, as in "page 2, Outlook"."""
    page = f"page {evidence.page}" if evidence.page else None
    return ", ".join(filter(None, (page, evidence.heading)))


def quote(evidence: Evidence) -> str:
    """The evidence on one line, without the marks of bold type."""
    return one_line(evidence.text.replace("**", ""))


def one_line(text: str) -> str:
    return " ".join(text.split())
