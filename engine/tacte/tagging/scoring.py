"""The entity metrics of TempEval-3 (UzZaman and others, 2013).

A strict match has the same extent and a relaxed one overlaps. Matches are one to one, exact
extents first. An attribute's F1 counts the matches that also agree on it, as strings: for times
the relaxed matches, for events the strict ones.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from tacte.events.tags import Event
from tacte.formats.sources import timeml_source
from tacte.formats.timeml import AnnotatedText, Annotation, read_timeml
from tacte.tagging.tagger import tag_many
from tacte.tagging.tags import Time

if TYPE_CHECKING:
    from tacte.session import Session

Scores: TypeAlias = dict[str, dict[str, float | int]]

_EVENT_ATTRIBUTES = ("class", "tense", "aspect", "polarity", "modality", "pos")
_DEFAULTS = {"tense": "NONE", "aspect": "NONE", "polarity": "POS", "modality": "NONE"}


def score_files(paths: Sequence[Path], session: Session, event_model: Path | None = None) -> Scores:
    """Tag the text of each TimeML file, and score the result against the file's own tags."""
    scorer = Scorer()
    for path in paths:
        gold = read_timeml(path)
        (tags,) = tag_many(session, [timeml_source(path, gold)], event_model=event_model)
        scorer.add(gold, tags.times, tags.events)
    return scorer.scores()


@dataclass(slots=True)
class _Tally:
    attributes: Sequence[str]
    gold: int = 0
    found: int = 0
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Matches of each kind, `strict` or `relaxed`, in all and that agree on each attribute."""

    def add(self, gold: Sequence[Annotation], found: Sequence[Annotation]) -> None:
        self.gold += len(gold)
        self.found += len(found)
        for wanted, given in _aligned(gold, found):
            agreed = [name for name in self.attributes if _read(wanted, name) == _read(given, name)]
            for kind in ("strict", "relaxed") if wanted[:2] == given[:2] else ("relaxed",):
                self.counts.update((kind, name) for name in ("extent", *agreed))

    def measure(self, kind: str, name: str) -> dict[str, float | int]:
        correct = self.counts[kind, name]
        return {
            "precision": _share(correct, self.found),
            "recall": _share(correct, self.gold),
            "f1": _share(2 * correct, self.gold + self.found),
        }


class Scorer:
    """Pools the counts of documents."""

    def __init__(self) -> None:
        self._times = _Tally(("type", "value"))
        self._events = _Tally(_EVENT_ATTRIBUTES)

    def add(self, gold: AnnotatedText, times: Sequence[Time], events: Sequence[Event]) -> None:
        self._times.add(gold.times, list(map(_time_annotation, times)))
        self._events.add(gold.events, list(map(_event_annotation, events)))

    def scores(self) -> Scores:
        """Shares from 0 to 1. A kind of tag that the gold files lack is not scored."""
        times, events = self._times, self._events
        scores: Scores = {}
        if times.gold:
            scores["times, strict"] = times.measure("strict", "extent") | {"gold": times.gold}
            scores["times, relaxed"] = times.measure("relaxed", "extent")
            scores["time type"] = times.measure("relaxed", "type")
            scores["time value"] = times.measure("relaxed", "value")
        if events.gold:
            scores["events"] = events.measure("strict", "extent") | {"gold": events.gold}
            matched = events.counts["strict", "extent"]
            for name in _EVENT_ATTRIBUTES:
                scores[f"event {name}"] = {
                    "accuracy": _share(events.counts["strict", name], matched)
                }
            scores["event class"] |= events.measure("strict", "class")
        return scores


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0


def _read(annotation: Annotation, name: str) -> str:
    return annotation.attributes.get(name, "").strip().upper() or _DEFAULTS.get(name, "")


def _aligned(
    gold: Sequence[Annotation], found: Sequence[Annotation]
) -> Iterator[tuple[Annotation, Annotation]]:
    free = {annotation[:2]: annotation for annotation in found}
    unmatched = []
    for wanted in gold:
        if given := free.pop(wanted[:2], None):
            yield wanted, given
        else:
            unmatched.append(wanted)
    rest = sorted(free.values(), key=lambda annotation: annotation.start, reverse=True)
    for wanted in unmatched:
        while rest and rest[-1].end <= wanted.start:
            rest.pop()
        if rest and rest[-1].start < wanted.end:
            yield wanted, rest.pop()


def _time_annotation(time: Time) -> Annotation:
    return Annotation(time.start, time.end, {"type": time.type, "value": time.value})


def _event_annotation(event: Event) -> Annotation:
    named = {name: getattr(event, name) or "" for name in _EVENT_ATTRIBUTES[1:]}
    return Annotation(event.start, event.end, {"class": event.event_class} | named)
