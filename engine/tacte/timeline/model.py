"""What a timeline holds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any, Literal

Status = Literal["happened", "reported", "planned", "denied"]
Placing = Literal["dated", "period", "range", "ordered", "unplaced"]


@dataclass(frozen=True, slots=True)
class Participant:
    """Who or what took part. A pronoun is replaced by what it stands for."""

    role: str
    name: str


@dataclass(frozen=True, slots=True)
class TimelineEvent:
    """One occasion of an event. All offsets are characters of the text."""

    id: int
    """Its place in the timeline, from 1."""
    word: str
    start: int
    end: int
    summary: str
    """The words of its clause."""
    status: Status
    when: str
    """Its time in English; empty when nothing is known of it."""
    placing: Placing
    """`dated` in one unit of the calendar, a `period` that it filled, a `range` that it lies
    somewhere in, `ordered` only by other events, or `unplaced`."""
    earliest: str | None
    latest: str | None
    """The first and last day (or minute) that it may cover, in ISO form."""
    participants: tuple[Participant, ...]
    place: str | None
    sentence: str
    sentence_start: int
    assumptions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Conflict:
    """Events, by their ids, whose times cannot all be right."""

    events: tuple[int, ...]
    message: str


@dataclass(frozen=True, slots=True)
class Chronology:
    """The events in order, with the unplaced ones last."""

    events: tuple[TimelineEvent, ...]
    conflicts: tuple[Conflict, ...]
    needs_date: bool
    """Some times, such as "yesterday", wait for a reference date."""
    seconds: dict[int, tuple[int | None, int | None]]
    """The bounds of each event by its id, in seconds since 1970; the end is excluded."""

    def __iter__(self) -> Iterator[TimelineEvent]:
        return iter(self.events)

    def __len__(self) -> int:
        return len(self.events)

    def to_json(self) -> dict[str, Any]:
        """The `events` and `conflicts`, as `tacte timeline --format json` writes them."""
        return {
            "events": [asdict(event) for event in self.events],
            "conflicts": [asdict(conflict) for conflict in self.conflicts],
        }
