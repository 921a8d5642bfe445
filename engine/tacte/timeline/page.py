"""A timeline as an HTML page, each event a mark on one axis."""

from __future__ import annotations

import math
from datetime import datetime, timedelta
from typing import NamedTuple

from tacte.timeline.model import Timeline, TimelineEvent
from tacte.timeline.views import DATE_HINT, details
from tacte.views.pages import pieces, render_page

_EPOCH = datetime(1970, 1, 1)
_HOUR, _DAY, _YEAR = 3600, 86400, 31556952
_MOST_TICKS = 7
# In a long timeline, this share of the dates at each end may lie off the axis.
_OUTLIERS = 0.05


class _Axis(NamedTuple):
    start: float
    end: float

    def percent(self, second: float) -> float:
        return round(min(max((second - self.start) / (self.end - self.start), 0), 1) * 100, 2)


class _Mark(NamedTuple):
    middle: float
    width: float
    classes: str


def as_html(timeline: Timeline, title: str, fragment: bool) -> str:
    axis = _axis(timeline)
    in_conflict = {number for conflict in timeline.conflicts for number in conflict.events}
    rows = [
        {
            "event": event,
            "mark": _mark(event, timeline.seconds[event.id], axis) if axis else None,
            "details": details(event),
            "conflict": event.id in in_conflict,
            "sentence": list(
                pieces(event.sentence, [(event.start, event.end, True)], event.sentence_start)
            ),
        }
        for event in timeline
    ]
    return render_page(
        "timeline/templates/timeline.html",
        fragment=fragment,
        title=title,
        placed=[row for row, event in zip(rows, timeline, strict=True) if _placed(event)],
        unplaced=[row for row, event in zip(rows, timeline, strict=True) if not _placed(event)],
        ticks=[(axis.percent(second), label) for second, label in _ticks(axis)] if axis else [],
        conflicts=timeline.conflicts,
        hint=DATE_HINT if timeline.needs_date else None,
    )


def _placed(event: TimelineEvent) -> bool:
    return event.placing != "unplaced"


def _axis(timeline: Timeline) -> _Axis | None:
    seconds = sorted(s for bounds in timeline.seconds.values() for s in bounds if s is not None)
    if not seconds:
        return None
    skipped = int(len(seconds) * _OUTLIERS)
    start, end = seconds[0], seconds[-1]
    if 0 < (seconds[-1 - skipped] - seconds[skipped]) * 2 < end - start:
        start, end = seconds[skipped], seconds[-1 - skipped]
    margin = (end - start) / 20 or _YEAR
    return _Axis(start - margin, end + margin)


def _mark(event: TimelineEvent, bounds: tuple[int | None, int | None], axis: _Axis) -> _Mark | None:
    first, last = bounds
    if first is None and last is None:
        return None
    left = axis.percent(-math.inf if first is None else first)
    right = axis.percent(math.inf if last is None else last)
    classes: list[str] = [event.placing, event.status]
    if right == 0 or left == 100:
        classes = ["earlier" if right == 0 else "later"]
    elif first is None or last is None:
        classes.append("open-start" if first is None else "open-end")
    return _Mark(round((left + right) / 2, 2), round(right - left, 2), " ".join(classes))


def _ticks(axis: _Axis) -> list[tuple[float, str]]:
    length = axis.end - axis.start
    # Python's dates run from the year 1 to 9999.
    if length > 2 * _YEAR or not -1968 * _YEAR < axis.start < 8000 * _YEAR:
        step = _round_step(length / _YEAR, [m * 10**e for e in range(12) for m in (1, 2, 5)])
        first = math.ceil((1970 + axis.start / _YEAR) / step) * step
        years = range(first, math.floor(1970 + axis.end / _YEAR) + 1, step)
        return [((y - 1970) * _YEAR, str(y) if y > 0 else f"{1 - y} BC") for y in years]
    if length > 90 * _DAY:
        step = _round_step(length * 12 / _YEAR, [1, 2, 3, 6])
        months = [m for m in _moments(axis, _DAY) if m.day == 1 and (m.month - 1) % step == 0]
        return [((month - _EPOCH).total_seconds(), f"{month:%b %Y}") for month in months]
    hours = _round_step(length / _HOUR, [1, 3, 6, 12, 24, 48, 96, 168, 336, 504])
    return [
        ((m - _EPOCH).total_seconds(), f"{m:%H:%M}" if m.hour else f"{m.day} {m:%b}")
        for m in _moments(axis, hours * _HOUR)
    ]


def _round_step(length: float, steps: list[int]) -> int:
    return next((step for step in steps if length / step <= _MOST_TICKS), steps[-1])


def _moments(axis: _Axis, step: int) -> list[datetime]:
    seconds = range(math.ceil(axis.start / step) * step, math.floor(axis.end) + 1, step)
    return [_EPOCH + timedelta(seconds=second) for second in seconds]
