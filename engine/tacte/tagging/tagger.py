"""Runs the taggers over texts, and has Prolog anchor and link what they find."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from tacte import limits
from tacte.bridge.terms import Term
from tacte.errors import InputError
from tacte.events.model import load_model
from tacte.events.tagger import annotated, find_events, recognizer_for
from tacte.formats.sources import Source
from tacte.reading import Reading, read
from tacte.tagging.result import Tags
from tacte.tagging.tags import Range, Time
from tacte.times import TimeExpression, may_hold_time

if TYPE_CHECKING:
    from tacte.document import Document
    from tacte.session import Session

Only: TypeAlias = Literal["times", "events"] | None


def tag_text(
    session: Session,
    text: str,
    date: str | None,
    only: Only = None,
    event_model: Path | None = None,
) -> Tags:
    """The tags of one text, which may be empty."""
    if not isinstance(text, str) or text.strip():
        limits.check_text(text)
    return tag_many(session, [Source(None, text, date)], only, event_model)[0]


def tag_many(
    session: Session, sources: Sequence[Source], only: Only = None, event_model: Path | None = None
) -> list[Tags]:
    """The tags of each source, in order. `event_model` is a file of `tacte train`."""
    if only not in (None, "times", "events"):
        raise InputError(f"only must be 'times' or 'events', not {only!r}")
    readings = read_sources(session, sources, only, event_model)
    return [_tags(session, *pair, only) for pair in zip(sources, readings, strict=True)]


def read_sources(
    session: Session, sources: Sequence[Source], only: Only = None, event_model: Path | None = None
) -> Iterator[Reading]:
    """What each source contains."""
    texts = [source.text for source in sources if source.document is None]
    parsed = _parsed(session, texts, only)
    model = None if event_model is None else load_model(event_model)
    for source in sources:
        reading = read(source.document or next(parsed), session.holidays)
        if only != "times":
            events = find_events(reading.document, recognizer_for(session.settings.profile, model))
            # Tags do not nest, so no word of a time is an event.
            timed = {word for time in reading.times for word in range(time.first, time.last + 1)}
            reading.events = [event for event in events if event.word not in timed]
        yield reading


def _parsed(session: Session, texts: list[str], only: Only) -> Iterator[Document]:
    """Most sentences hold no time, and for times alone those need no tree."""
    if only == "times":
        yield from session.parser.skim_many(
            texts, partial(may_hold_time, holidays=session.holidays)
        )
    else:
        yield from session.parser.parse_many(texts)


def _tags(session: Session, source: Source, reading: Reading, only: Only) -> Tags:
    reply = session.ask(Term("tags", reading.term()), source.date)
    times, ranges = [], []
    if only != "events":
        numbered = enumerate(zip(reading.times, reply["times"], strict=True), 1)
        times = [_time(source.text, number, *found) for number, found in numbered]
        ranges = [Range(**found) for found in reply["ranges"]]
    events, links = annotated(reading.events, reply["events"])
    if only == "events":
        links = [link for link in links if link.to_time is None]
    if reply["date"] is None:
        links = [link for link in links if (link.to_event, link.to_time) != (None, None)]
    return Tags(source.id, source.text, reply["date"], times, ranges, events, links)


def _time(text: str, number: int, expression: TimeExpression, attributes: dict[str, Any]) -> Time:
    start, end = expression.start, expression.end
    return Time(f"t{number}", start, end, text[start:end], **attributes)
