"""The words that the terminal report and the page share."""

from __future__ import annotations

from tacte.verification.report import Claim, Estimate, Statement

MARKS = {"entailment": "✓", "contradiction": "✗", "unknown": "?"}

_REASONS = {
    "mismatch": "the source has another date, place or number",
    "missing": "a name, date or number appears nowhere in the source",
    "wording": "wording not understood",
    "inconsistent": "the source says both",
    "limit": "the search reached its limit",
}
_LEANINGS = {
    "entailment": "follows",
    "contradiction": "conflicts",
    "unknown": "left open",
}


def outcome(verdict: Claim | Statement) -> str:
    """The status, and for an unknown its reason."""
    return f"{verdict.status}: {_REASONS[verdict.reason]}" if verdict.reason else verdict.status


def leaning(estimate: Estimate) -> str:
    confidence = f"confidence {estimate.confidence:.2f}"
    return f"estimate, not proved: {_LEANINGS[estimate.label]} ({confidence})"
