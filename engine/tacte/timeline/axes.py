"""Axes with labelled ticks, from minutes to millennia. Times are seconds since 1970."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple, TypeAlias

Bounds: TypeAlias = tuple[int | None, int | None]

_EPOCH = datetime(1970, 1, 1)
_MINUTE, _HOUR, _DAY, _YEAR = 60, 3600, 86400, 31556952
_STEPS = [
    *(count * _MINUTE for count in (1, 2, 5, 10, 15, 30)),
    *(count * _HOUR for count in (1, 2, 3, 6, 12)),
    *(count * _DAY for count in (1, 2, 4, 7, 14)),
]
_MOST_TICKS = 7
# So many events get their own axis when they fill less than this share of the one around them.
_CROWD, _CROWDED_SHARE = 5, 1 / 25
_DEEPEST = 3


class Axis(NamedTuple):
    """From `start` to `end`, with a margin around the times that the `caption` names."""

    start: float
    end: float
    caption: str

    def percent(self, second: float) -> float:
        return round(min(max((second - self.start) / (self.end - self.start), 0), 1) * 100, 2)

    def ticks(self) -> list[tuple[float, str]]:
        """The place of each tick in percent, and its label."""
        return [(self.percent(second), label) for second, label in _ticks(self.start, self.end)]


def axis_for(events: Sequence[Bounds]) -> Axis | None:
    """An axis that holds all the bounds, unless there are none."""
    seconds = [second for bounds in events for second in bounds if second is not None]
    if not seconds:
        return None
    first, last = min(seconds), max(seconds)
    margin = max((last - first) / 12, _MINUTE) if last > first else _YEAR
    return Axis(first - margin, last + margin, _caption(first, max(first, last - 1)))


def stretches(events: Sequence[Bounds], depth: int = _DEEPEST) -> list[tuple[int, Axis | None]]:
    """How many of the events, which are in order, each axis takes.

    The minutes of an outage would be one dot on an axis that also shows the month after it.
    """
    whole = axis_for(events)
    start, end = _crowd(events, whole) if depth and whole else (0, 0)
    if end - start < max(_CROWD, len(events) / 3):
        return [(len(events), whole)] if events else []
    while end < len(events) and events[end] == (None, None):
        end += 1
    found: list[tuple[int, Axis | None]] = []
    for part in filter(None, (events[:start], events[start:end], events[end:])):
        own = axis_for(part)
        if own and len(part) >= _CROWD - 1:
            found += stretches(part, depth - 1)
        else:
            shared = whole._replace(caption=own.caption) if whole and own else whole
            found.append((len(part), shared))
    return found


def _crowd(events: Sequence[Bounds], axis: Axis) -> tuple[int, int]:
    """The longest run of events that begin close together, though not all at once."""
    room = (axis.end - axis.start) * _CROWDED_SHARE
    # An event that lasts longer than the crowd would stretch its axis again.
    short = [
        (index, first)
        for index, (first, last) in enumerate(events)
        if first is not None and last is not None and last - first <= room / _CROWD
    ]
    best, opening = (0, 0), 0
    for closing, (index, second) in enumerate(short):
        while second - short[opening][1] > room:
            opening += 1
        spread = short[opening][1] < short[(opening + closing) // 2][1] < second
        if spread and closing - opening + 1 >= _CROWD:
            best = max(best, (short[opening][0], index + 1), key=lambda run: run[1] - run[0])
    return (0, 0) if best == (0, len(events)) else best


def _moment(second: float) -> tuple[int, datetime]:
    """The year of a second, and a date like it that Python can hold: 400 years repeat exactly."""
    cycles, rest = divmod(second, 400 * _YEAR)
    moment = _EPOCH + timedelta(seconds=rest)
    return moment.year + 400 * int(cycles), moment


def _month_start(months: int) -> float:
    """The first second of a month, counted from January of the year 0."""
    cycles, rest = divmod(months - 1970 * 12, 400 * 12)
    moment = datetime(1970 + rest // 12, rest % 12 + 1, 1)
    return (moment - _EPOCH).total_seconds() + cycles * 400 * _YEAR


def _year_text(year: int) -> str:
    return f"{1 - year} BC" if year < 1 else f"AD {year}" if year < 1000 else str(year)


def _caption(first: float, last: float) -> str:
    ends = []
    for year, moment in map(_moment, (first, last)):
        day = f"{moment.day} {moment:%B} " if last - first < 360 * _DAY else ""
        ends.append(day + _year_text(year))
    return " to ".join(dict.fromkeys(ends))


def _ticks(start: float, end: float) -> Iterator[tuple[float, str]]:
    least = (end - start) / _MOST_TICKS
    if step := next((step for step in _STEPS if step >= least), None):
        for second in range(math.ceil(start / step) * step, math.floor(end) + 1, step):
            _, moment = _moment(second)
            yield second, f"{moment:%H:%M}" if second % _DAY else f"{moment.day} {moment:%b}"
        return
    steps = [1, 2, 3, 6, *(12 * count * 10**power for power in range(12) for count in (1, 2, 5))]
    months = next((step for step in steps if step * _YEAR / 12 >= least), steps[-1])
    year, moment = _moment(start)
    month = (year * 12 + moment.month - 1) // months * months
    while (place := _month_start(month)) <= end:
        year, moment = _moment(place)
        if year < 1 and months > 12:  # 500 BC is the year -499
            year, place = year + 1, _month_start(month + 12)
        if start <= place <= end:
            yield place, _year_text(year) if month % 12 == 0 else f"{moment:%b}"
        month += months
