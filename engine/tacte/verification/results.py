"""What is found about each claim."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from tacte.verdict import Json, Label, Span
from tacte.views.verdict import Verdict

Flag: TypeAlias = Literal["contradicted", "differs", "absent", "unsafe", "estimate", "citation"]
Standing: TypeAlias = Literal["flagged", "proved", "likely", "open"]

_STATUS = {"entailment": "supported", "contradiction": "contradicted", "unknown": "unknown"}


@dataclass(frozen=True, slots=True)
class Evidence(Span):
    """A sentence, or a table's row, of the source that has this name."""

    source: str = ""
    heading: str | None = None
    page: int | None = None

    def to_json(self) -> Json:
        data = {"source": self.source, "start": self.start, "end": self.end, "text": self.text}
        place = {"heading": self.heading, "page": self.page}
        return data | {name: value for name, value in place.items() if value is not None}


@dataclass(frozen=True, slots=True)
class Correction(Evidence):
    """The source's words in the place of a wrong detail."""

    value: str | None = None
    """The date that they stand for, if they are such as "nine days later"."""


class Estimate(NamedTuple):
    """What a model makes of words that the rules leave open. It is no proof."""

    label: Label
    confidence: float
    module: str

    def to_json(self) -> Json:
        return self._asdict() | {"confidence": round(self.confidence, 4)}


class Citation(NamedTuple):
    """A source that a claim cites. `supports` is None where that could not be judged."""

    source: str
    supports: bool | None


@dataclass(frozen=True, slots=True)
class Statement(Verdict):
    """The verdict on one clause of a claim, which `text` gives as a sentence."""

    text: str = ""
    extent: str = "whole"
    """`whole`; or the `core` of a clause, and then the `detail` that the source lacks."""
    estimate: Estimate | None = None

    @property
    def status(self) -> str:
        return _STATUS[self.label]

    def to_json(self, *, proof: bool = True, evidence: bool = True) -> Json:
        data = Verdict.to_json(self, proof=proof, evidence=evidence)
        del data["id"]
        estimate = {"estimate": self.estimate.to_json()} if self.estimate else {}
        return {"text": self.text, "extent": self.extent, **data, **estimate}


@dataclass(frozen=True, slots=True)
class Claim(Verdict):
    """The verdict on a claim. Its label is `entailment` or `contradiction` only with a proof."""

    text: str = ""
    statements: tuple[Statement, ...] = field(default=(), repr=False)
    estimate: Estimate | None = None
    flags: tuple[Flag, ...] = ()
    """Why a reader should look at the claim, the surest cause first."""
    doubted: tuple[Span, ...] = field(default=(), repr=False)
    """The words of `text` for which the model finds no support, where it can tell."""
    citations: tuple[Citation, ...] = ()

    @property
    def status(self) -> str:
        """`supported`, `contradicted` or `unknown`."""
        return _STATUS[self.label]

    @property
    def flagged(self) -> bool:
        return bool(self.flags)

    @property
    def standing(self) -> Standing:
        """A claim is `open` when it has no proof, no flag and no model's favour."""
        if self.flags:
            return "flagged"
        if self.label == "entailment":
            return "proved"
        return "likely" if self.estimate and self.estimate.label == "entailment" else "open"

    def to_json(self, *, proof: bool = True, evidence: bool = True) -> Json:
        data: Json = {"id": self.id, "text": self.text, "flagged": self.flagged}
        data |= {"flags": list(self.flags)} | Verdict.to_json(self, proof=False, evidence=evidence)
        for detail, written in zip(self.details, data["details"], strict=True):
            if isinstance(detail.instead, Evidence):
                written["instead"]["source"] = detail.instead.source
        if proof and self.proof:
            data["proof"] = [step.to_json() for step in self.proof]
        if self.estimate:
            data["estimate"] = self.estimate.to_json()
        if self.doubted:
            data["doubted"] = [span.to_json() for span in self.doubted]
        if self.citations:
            data["citations"] = [citation._asdict() for citation in self.citations]
        parts = [part.to_json(proof=proof, evidence=proof) for part in self.statements]
        return data | {"statements": parts}


class Claims(list[Claim]):
    """A verdict for each claim, in order, with the sources that they were checked against."""

    def __init__(
        self,
        claims: Iterable[Claim],
        sources: Mapping[str, str],
        set_aside: Iterable[str] = (),
        id: str | int | None = None,
    ) -> None:
        super().__init__(claims)
        self.sources = dict(sources)
        self.set_aside = list(set_aside)
        """The sentences that claim nothing, such as greetings."""
        self.id = id

    @property
    def claims(self) -> list[Claim]:
        return list(self)

    @property
    def flagged(self) -> bool:
        return any(claim.flagged for claim in self)

    def counts(self) -> dict[Standing, int]:
        """How many claims have each standing that occurs."""
        counts = Counter(claim.standing for claim in self)
        order: tuple[Standing, ...] = ("flagged", "proved", "likely", "open")
        return {standing: counts[standing] for standing in order if counts[standing]}

    def tally(self) -> str:
        """One line, such as "4 claims: 1 flagged, 1 proved, 2 likely"."""
        parts = ", ".join(f"{count} {standing}" for standing, count in self.counts().items())
        total = f"{len(self)} {'claim' if len(self) == 1 else 'claims'}"
        return f"{total}: {parts}" if parts else "no claims"

    def to_json(self, *, proof: bool = True) -> Json:
        claims = [claim.to_json(proof=proof) for claim in self]
        return {"id": self.id, "flagged": self.flagged, "claims": claims}
