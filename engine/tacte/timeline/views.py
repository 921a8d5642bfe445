"""A timeline as text for a terminal, and as CSV."""

from __future__ import annotations

import csv
import io
import textwrap
from collections.abc import Iterator

from tacte.files.output import printable
from tacte.timeline.model import Chronology, TimelineEvent

DATE_HINT = "Some times have no place on the calendar; a reference date (--date) may give them one."
_GUESS_NOTE = "* Part of this time is assumed from the text around it."
_WIDEST_WHEN = 32
_NARROWEST_TEXT = 24
_MARKS = {"dated": "●", "period": "█", "range": "░", "ordered": "○", "unplaced": "·"}
_COLUMNS = (
    "id earliest latest when placing status event summary participants place sentence start end "
    "assumptions conflicts"
)
_FORMULA_STARTS = ("=", "+", "-", "@")


def details(event: TimelineEvent, left_out: str | None = None) -> str:
    """Who took part besides those that the summary names, where, and on what assumptions."""
    summary = event.summary.casefold()
    names = [one.name for one in event.participants if one.name.casefold() not in summary]
    assumed = [one for one in event.assumptions if one != left_out]
    parts = []
    if names:
        parts.append(f"who: {', '.join(names)}")
    if event.place:
        parts.append(f"place: {event.place}")
    parts += [f"assuming that {assumption}" for assumption in assumed]
    return "; ".join(parts)


def _guess(event: TimelineEvent) -> str | None:
    """The assumption that says no more than that the event's time is as shown."""
    return next((one for one in event.assumptions if one.endswith(f'" is {event.when}')), None)


def _when(event: TimelineEvent) -> str:
    return printable(event.when) + ("*" if _guess(event) else "")


def as_text(timeline: Chronology, width: int = 100, *, sentences: bool = False) -> str:
    """One entry for each event, folded at `width`; with `sentences`, each quotes its own."""
    if not timeline.events:
        return "No events were found."
    digits = len(str(len(timeline)))
    column = min(max(len(_when(event)) for event in timeline), _WIDEST_WHEN, width // 3) or 1
    lines: list[str] = []
    heading = "Not placed:"
    for event in timeline:
        if event.placing == "unplaced" and heading:
            lines += ["", heading] if lines else [heading]
            heading = ""
        lines += _entry(event, digits, column, width, sentences)
    if any(map(_guess, timeline)):
        lines += ["", *textwrap.wrap(_GUESS_NOTE, width)]
    if timeline.conflicts:
        lines += ["", "Inconsistent dates:"]
    for conflict in timeline.conflicts:
        message = f"{', '.join(map(str, conflict.events))}: {printable(conflict.message)}"
        lines += textwrap.wrap(message, width, subsequent_indent="  ")
    if timeline.needs_date:
        lines += ["", *textwrap.wrap(DATE_HINT, width)]
    return "\n".join(lines)


def _entry(
    event: TimelineEvent, digits: int, column: int, width: int, sentences: bool
) -> Iterator[str]:
    room = max(width - digits - column - 5, _NARROWEST_TEXT)
    flag = "" if event.status == "happened" else f"[{event.status}] "
    right = textwrap.wrap(printable(flag + event.summary), room)
    notes = [
        details(event, _guess(event)),
        f'"{" ".join(event.sentence.split())}"' if sentences else "",
    ]
    for note in notes:
        right += textwrap.wrap(printable(note), room, initial_indent="  ", subsequent_indent="  ")
    left = textwrap.wrap(_when(event), column)
    for row in range(max(len(left), len(right))):
        number, mark = (event.id, _MARKS[event.placing]) if row == 0 else ("", "│")
        when, what = (side[row] if row < len(side) else "" for side in (left, right))
        yield f"{number:>{digits}}  {when:<{column}} {mark} {what}".rstrip()


def as_csv(timeline: Chronology) -> str:
    """One row for each event, under a header."""
    conflicts: dict[int, list[str]] = {}
    for conflict in timeline.conflicts:
        for number in conflict.events:
            conflicts.setdefault(number, []).append(conflict.message)
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(_COLUMNS.split())
    for event in timeline:
        people = "; ".join(one.name for one in event.participants)
        words = (event.word, event.summary, people, event.place or "", event.sentence)
        notes = ("; ".join(event.assumptions), "; ".join(conflicts.get(event.id, ())))
        timing = (event.earliest, event.latest, _cell(event.when), event.placing, event.status)
        offsets = (event.start, event.end)
        writer.writerow([event.id, *timing, *map(_cell, words), *offsets, *map(_cell, notes)])
    return output.getvalue()


def _cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    line = printable(" ".join(text.split()))
    return f"'{line}" if line.startswith(_FORMULA_STARTS) else line
