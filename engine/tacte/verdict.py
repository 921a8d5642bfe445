"""What tacte concludes about a pair, and the steps that led there."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self, TypeAlias

Label: TypeAlias = Literal["entailment", "contradiction", "unknown"]
Basis: TypeAlias = Literal["rules", "estimate"]
Side: TypeAlias = Literal["text", "hypothesis"]
Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Span:
    """The characters from `start` up to `end` of the text or the hypothesis."""

    start: int
    end: int
    text: str
    side: Side = "text"

    def to_json(self) -> Json:
        return {"side": self.side, "start": self.start, "end": self.end, "text": self.text}


@dataclass(frozen=True, slots=True)
class Detail:
    """A time, quantity, place or name of the hypothesis, and whether the text gives it."""

    text: str
    start: int
    end: int
    kind: Literal["time", "quantity", "place", "name"]
    status: Literal["follows", "differs", "absent"]
    instead: Span | None = None
    """What the text has in the place of one that differs."""

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Detail:
        return cls(**{**data, "instead": Span(**data["instead"]) if "instead" in data else None})

    def to_json(self) -> Json:
        data: Json = {"text": self.text, "start": self.start, "end": self.end}
        data |= {"kind": self.kind, "status": self.status}
        if other := self.instead:
            data["instead"] = {"text": other.text, "start": other.start, "end": other.end}
        return data


class Mark(NamedTuple):
    """A `time`, `place` or `event` in a passage, and what it stands for."""

    start: int
    end: int
    kind: str
    value: str = ""


class Passage(NamedTuple):
    """The whole of a short text, or a sentence of a long one."""

    span: Span
    marks: tuple[Mark, ...]


class Period(NamedTuple):
    """A time that the proof compares, with its bounds on a scale that it shares with the other."""

    label: str
    start: float
    end: float


@dataclass(frozen=True, slots=True)
class Step:
    """A conclusion, the clause that gave it, and the steps that it rests on."""

    english: str
    goal: str
    """The conclusion in Prolog syntax. `t(3, left)` is word 3 of the text."""
    rule: str
    """The predicate, as in `part_of/2`."""
    file: str | None = None
    line: int | None = None
    assumed: bool = False
    detail: bool = False
    """Whether the short view leaves the step out."""
    words: tuple[Span, ...] = ()
    steps: tuple[Step, ...] = ()

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Step:
        words = tuple(Span(**span) for span in data["words"])
        steps = tuple(map(cls.from_json, data["steps"]))
        return cls(**{**data, "words": words, "steps": steps})

    def to_json(self) -> Json:
        return {
            "english": self.english,
            "goal": self.goal,
            "rule": self.rule,
            "file": self.file,
            "line": self.line,
            "assumed": self.assumed,
            "detail": self.detail,
            "words": [span.to_json() for span in self.words],
            "steps": [step.to_json() for step in self.steps],
        }


@dataclass(frozen=True, slots=True)
class Conclusion:
    """Whether a text entails a hypothesis, on what basis, and why."""

    label: Label
    basis: Basis
    module: str
    confidence: float
    assumptions: tuple[str, ...] = ()
    reason: str | None = None
    """For an unknown: `mismatch`, `missing`, `wording`, `inconsistent` or `limit`."""
    id: str | int | None = None
    evidence: tuple[Span, ...] = field(default=(), repr=False)
    """The sentences of the text that the proof quotes, best first."""
    proof: tuple[Step, ...] | None = field(default=None, repr=False)
    """None when no proof was asked for."""
    suggestion: str | None = None
    """A fact for a rule file that would turn this verdict into a proof."""
    headline: str = field(default="", repr=False)
    passages: tuple[Passage, ...] = field(default=(), repr=False)
    axis: tuple[Period, ...] = field(default=(), repr=False)
    details: tuple[Detail, ...] = field(default=(), repr=False)

    @classmethod
    def from_json(cls, data: Mapping[str, Any], id: str | int | None = None) -> Self:
        """The verdict that `verdict_json/5` or `to_json` wrote."""
        return cls(
            label=data["label"],
            basis=data["basis"],
            module=data["module"],
            confidence=float(data["confidence"]),
            assumptions=tuple(data["assumptions"]),
            reason=data.get("reason"),
            id=data.get("id", id),
            evidence=tuple(Span(**span) for span in data.get("evidence", ())),
            proof=tuple(map(Step.from_json, data["proof"])) if "proof" in data else None,
            suggestion=data.get("suggestion"),
            headline=data.get("headline", data["label"]),
            passages=tuple(
                Passage(Span(**span), tuple(map(Mark._make, marks)))
                for span, marks in data.get("passages", ())
            ),
            axis=tuple(map(Period._make, data.get("axis", ()))),
            details=tuple(map(Detail.from_json, data.get("details", ()))),
        )

    def to_json(self, *, proof: bool = True, evidence: bool = True) -> Json:
        """The verdict as plain data; `reason`, `suggestion` and `proof` only where there is one."""
        data: Json = {
            "id": self.id,
            "label": self.label,
            "basis": self.basis,
            "module": self.module,
            "confidence": round(self.confidence, 4),
            "assumptions": list(self.assumptions),
            "details": [detail.to_json() for detail in self.details],
        }
        if self.reason is not None:
            data["reason"] = self.reason
        if self.suggestion is not None:
            data["suggestion"] = self.suggestion
        if evidence:
            data["evidence"] = [span.to_json() for span in self.evidence]
        if proof and self.proof is not None:
            data["proof"] = [step.to_json() for step in self.proof]
        return data
