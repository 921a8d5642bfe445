"""The result of checking claims against their sources."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tacte.verdict import Json, Label, Span, Verdict

_STATUS = {"entailment": "supported", "contradiction": "contradicted", "unknown": "unknown"}


@dataclass(frozen=True, slots=True)
class Evidence(Span):
    """A sentence of the source that has this name."""

    source: str = ""

    def to_json(self) -> Json:
        return {"source": self.source, "start": self.start, "end": self.end, "text": self.text}


class Estimate(NamedTuple):
    """What a model makes of a claim that the rules leave open. It is no proof."""

    label: Label
    confidence: float
    module: str


@dataclass(frozen=True, slots=True)
class Statement(Verdict):
    """The verdict on one of the things that a claim says."""

    text: str = ""
    extent: str = "whole"
    """`whole`; or the `core` of a statement, which is proved, and then its unproved `detail`."""

    @property
    def status(self) -> str:
        return _STATUS[self.label]

    def to_json(self, *, proof: bool = True, evidence: bool = True) -> Json:
        data = Verdict.to_json(self, proof=proof, evidence=evidence)
        del data["id"]
        return {"text": self.text, "extent": self.extent, **data}


@dataclass(frozen=True, slots=True)
class Claim(Verdict):
    """The verdict on a claim. Its label is `entailment` or `contradiction` only with a proof."""

    text: str = ""
    statements: tuple[Statement, ...] = field(default=(), repr=False)
    estimate: Estimate | None = None

    @property
    def status(self) -> str:
        """`supported`, `contradicted` or `unknown`."""
        return _STATUS[self.label]

    def to_json(self, *, proof: bool = True, evidence: bool = True) -> Json:
        data: Json = {"id": self.id, "text": self.text}
        data |= Verdict.to_json(self, proof=False, evidence=evidence)
        if self.estimate:
            data["estimate"] = self.estimate._asdict() | {
                "confidence": round(self.estimate.confidence, 4)
            }
        parts = [part.to_json(proof=proof, evidence=False) for part in self.statements]
        return data | {"statements": parts}


class Report(list[Claim]):
    """A verdict for each claim, in order, with the sources that they were checked against."""

    def __init__(self, claims: Iterable[Claim], sources: Mapping[str, str]) -> None:
        super().__init__(claims)
        self.sources = dict(sources)

    def tally(self) -> str:
        """One line, such as "4 claims: 3 supported, 1 contradicted"."""
        counts = Counter(claim.status for claim in self)
        parts = [f"{counts[status]} {status}" for status in _STATUS.values() if counts[status]]
        return f"{len(self)} {'claim' if len(self) == 1 else 'claims'}: {', '.join(parts)}"

    def html(self, *, title: str = "Claims", fragment: bool = False) -> str:
        """A self-contained page with the claims and the sources side by side."""
        from tacte.verification.page import render

        return render(self, title=title, fragment=fragment)

    def _repr_html_(self) -> str:
        return self.html(fragment=True)

    def __str__(self) -> str:
        from tacte.verification.terminal import render

        return render(self).plain
