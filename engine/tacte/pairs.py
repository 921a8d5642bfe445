"""A text and a hypothesis, checked and ready to be decided."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from tacte import limits
from tacte.dates import iso_date
from tacte.errors import InputError
from tacte.texts import as_text

GoldLabel: TypeAlias = Literal["entailment", "contradiction", "unknown", "not_entailment"]


@dataclass(frozen=True, slots=True)
class Pair:
    """Making one raises InputError for an empty or oversized side, or an unreadable date."""

    text: str
    hypothesis: str
    id: str | int | None = None
    date: str | None = None
    """The reference time of both sides, kept in ISO form."""
    label: GoldLabel | None = None
    """The right answer, if known. A two-way set has `not_entailment`."""
    topic: str | None = None
    """What an unresolved "he" or "the film" stands for."""

    def __post_init__(self) -> None:
        for side in ("text", "hypothesis"):
            object.__setattr__(self, side, as_text(getattr(self, side), side))
        limits.check_text(self.text)
        limits.check_text(self.hypothesis, "hypothesis", limits.HYPOTHESIS_CHARACTERS)
        if self.topic is not None:
            limits.check_text(self.topic, "topic", limits.TOPIC_CHARACTERS)
        object.__setattr__(self, "date", iso_date(self.date))


PairLike: TypeAlias = Pair | Sequence[Any] | Mapping[str, Any]


def as_pair(given: PairLike) -> Pair:
    """A Pair from `(text, hypothesis)`, or from a mapping with those keys."""
    if isinstance(given, Pair):
        return given
    if isinstance(given, Mapping) and "text" in given and "hypothesis" in given:
        return Pair(
            given["text"],
            given["hypothesis"],
            id=given.get("id"),
            date=given.get("date"),
            topic=given.get("topic"),
        )
    if isinstance(given, Sequence) and not isinstance(given, str) and len(given) == 2:
        return Pair(given[0], given[1])
    raise InputError(
        f"a pair is (text, hypothesis), a mapping with those keys or a tacte.Pair, "
        f"not {repr(given)[:60]}"
    )
