"""What a model makes of the wording that the rules leave open."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

from tacte.deciding import decide_each
from tacte.document import Word
from tacte.pairs import Pair
from tacte.verdict import Detail, Step
from tacte.verification.library import Library, Outcome, Wording
from tacte.verification.results import Estimate
from tacte.verification.retrieval import Reach, Unit
from tacte.views.verdict import Verdict

NARROW, WIDE = Reach(4, 110, 0.2), Reach(10, 230, with_neighbours=True)
_PASSAGE_WORDS = 170
_CONFLICT = 0.2

Queries = Sequence[Sequence[Word]]
"""The words by which to find the evidence for each clause."""


class Estimated(NamedTuple):
    units: list[Unit]
    """The evidence that was read, the best first."""
    estimate: Estimate | None = None
    outcome: Outcome = "accepted"
    details: tuple[Detail, ...] = ()
    proof: tuple[Step, ...] = ()

    @property
    def is_neural(self) -> bool:
        return self.estimate is not None and self.estimate.module == "neural"

    @property
    def is_denied(self) -> bool:
        return self.estimate is not None and self.estimate.label == "contradiction"


def estimate(
    library: Library, claim: int, text: str, queries: Queries, among: Collection[str] = ()
) -> Estimated:
    """The nearest evidence is read first, and more of it only if that leaves a doubt."""
    settings, index = library.session.settings, library.index
    narrow, wide = (index.premise(queries, reach, among) for reach in (NARROW, WIDE))
    narrow = narrow or index.opening(among)
    wider = [narrow + wide, narrow[:2] + index.passage(narrow[0], _PASSAGE_WORDS)] if narrow else []
    nearest = list(dict.fromkeys(chain(narrow, *wider)))
    if not settings.estimates:
        return Estimated(narrow, details=library.details(claim, nearest))
    if not settings.neural:
        guess = _linear(library, library.premise(claim, narrow), text)
        # This model calls most free wording unknown.
        is_doubted = guess is not None and guess.label == "contradiction"
        outcome: Outcome = "doubted" if is_doubted else "accepted"
        return Estimated(narrow, guess, outcome, library.details(claim, nearest))
    read = library.wording(claim, [narrow, *wider])
    if read is None:
        return Estimated(narrow, details=library.details(claim, nearest))
    return Estimated(read.units, _neural(read), read.outcome, read.details, read.proof)


def _neural(read: Wording) -> Estimate:
    entailment, contradiction, unknown = read.scores
    if read.outcome == "corrected":
        return Estimate("contradiction", entailment, "neural")
    if read.outcome == "accepted" and entailment >= unknown:
        return Estimate("entailment", entailment, "neural")
    if read.outcome != "accepted" and contradiction > min(unknown, _CONFLICT):
        return Estimate("contradiction", contradiction, "neural")
    return Estimate("unknown", unknown, "neural")


def _linear(library: Library, premise: str, text: str) -> Estimate | None:
    pair = Pair(premise, text, date=library.date, topic=library.topic)
    (verdict,) = decide_each(library.session, [pair], explain=False)
    if isinstance(verdict, Verdict) and verdict.basis == "estimate":
        return Estimate(verdict.label, verdict.confidence, verdict.module)
    return None
