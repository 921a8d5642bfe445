"""The times and events of one text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from tacte.events.tags import Event, Link

CREATION_TIME = "t0"
"""The id of the reference date. The times of the text count from t1, and its events from e1."""


@dataclass(frozen=True, slots=True)
class Time:
    """A TIMEX3 over `text[start:end]`. An X in `value` is a digit that the text leaves open."""

    id: str
    start: int
    end: int
    text: str
    type: str
    """`DATE`, `TIME`, `DURATION` or `SET`."""
    value: str
    mod: str | None = None
    quant: str | None = None
    freq: str | None = None
    zone: str | None = None
    """The offset of a time zone that the text names, such as `-05:00`."""
    anchor: str | None = None
    """The id of the time that this one counts from."""
    begin_point: str | None = None
    end_point: str | None = None
    begins: str | None = None
    """The first moment of a value on the calendar, in ISO form."""
    ends: str | None = None
    """The first moment after it."""
    guessed: bool | None = None
    """True when the text does not settle its place on the calendar, as for the year of "in May"."""


class Range(NamedTuple):
    """The length from one time of the text to another, as in "from 1914 to 1931"."""

    value: str
    begin_point: str
    end_point: str


@dataclass(frozen=True, slots=True)
class TaggedText:
    """A text with its times and events. Offsets count the characters of `text`."""

    id: str | int | None
    text: str
    date: str | None
    """The reference date, whether it was given or read from a dateline."""
    times: list[Time]
    ranges: list[Range]
    events: list[Event]
    links: list[Link]

    def to_json(self) -> dict[str, Any]:
        """Plain data, as on a line of `tacte tag --format json`."""
        return {
            "id": self.id,
            "date": self.date,
            "times": [
                {name: value for name, value in asdict(time).items() if value is not None}
                for time in self.times
            ],
            "ranges": [found._asdict() for found in self.ranges],
            "events": [_event_json(at, event) for at, event in enumerate(self.events)],
            "links": [
                {
                    "tag": link.tag,
                    "relation": link.relation,
                    "from": event_id(link.event),
                    "to": self.target_id(link),
                }
                for link in self.links
            ],
        }

    def target_id(self, link: Link) -> str:
        """The id of the event or time that a link leads to."""
        if link.to_event is not None:
            return event_id(link.to_event)
        return CREATION_TIME if link.to_time is None else self.times[link.to_time].id

    def pieces(self) -> Iterator[tuple[str, Time | tuple[str, Event] | None]]:
        """The whole text in order, each piece with its time, its event and id, or nothing."""
        spans: list[tuple[int, int, Time | tuple[str, Event]]] = [
            *((time.start, time.end, time) for time in self.times),
            *((e.start, e.end, (event_id(at), e)) for at, e in enumerate(self.events)),
        ]
        position = 0
        for start, end, tag in sorted(spans, key=lambda span: span[0]):
            yield self.text[position:start], None
            yield self.text[start:end], tag
            position = end
        yield self.text[position:], None


def event_id(position: int) -> str:
    return f"e{position + 1}"


def _event_json(position: int, event: Event) -> dict[str, Any]:
    fields = {"id": event_id(position)} | asdict(event)
    del fields["word"]
    return {"class" if name == "event_class" else name: value for name, value in fields.items()}
