"""A timeline as an HTML page, each event a mark on an axis."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tacte.timeline.axes import Axis, Bounds, stretches
from tacte.timeline.model import Chronology, TimelineEvent
from tacte.timeline.views import DATE_HINT, details
from tacte.views.pages import Piece, pieces, render_page


class _Mark(NamedTuple):
    middle: float
    width: float
    classes: str


class _Row(NamedTuple):
    event: TimelineEvent
    mark: _Mark | None
    details: str
    conflict: bool
    sentence: list[Piece[bool]]


class _Section(NamedTuple):
    caption: str
    ticks: list[tuple[float, str]]
    rows: list[_Row]


def as_html(timeline: Chronology, title: str, fragment: bool) -> str:
    in_conflict = {number for conflict in timeline.conflicts for number in conflict.events}
    unplaced = [event for event in timeline if event.placing == "unplaced"]
    return render_page(
        "timeline/templates/timeline.html",
        fragment=fragment,
        title=title,
        sections=list(_sections(timeline, in_conflict)),
        unplaced=[_row(event, None, in_conflict) for event in unplaced],
        conflicts=timeline.conflicts,
        hint=DATE_HINT if timeline.needs_date else None,
    )


def _sections(timeline: Chronology, in_conflict: set[int]) -> Iterator[_Section]:
    placed = [event for event in timeline if event.placing != "unplaced"]
    rest = iter(placed)
    for count, axis in stretches([_own_bounds(event, timeline) for event in placed]):
        events = list(islice(rest, count))
        rows = [
            _row(event, axis and _mark(event, timeline.seconds[event.id], axis), in_conflict)
            for event in events
        ]
        yield _Section(axis.caption if axis else "", axis.ticks() if axis else [], rows)


def _own_bounds(event: TimelineEvent, timeline: Chronology) -> Bounds:
    return (None, None) if event.placing == "ordered" else timeline.seconds[event.id]


def _row(event: TimelineEvent, mark: _Mark | None, in_conflict: set[int]) -> _Row:
    sentence = pieces(event.sentence, [(event.start, event.end, True)], event.sentence_start)
    return _Row(event, mark, details(event), event.id in in_conflict, list(sentence))


def _mark(event: TimelineEvent, bounds: Bounds, axis: Axis) -> _Mark | None:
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
