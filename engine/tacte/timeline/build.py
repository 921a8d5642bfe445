"""Asks Prolog for a text's events, and orders them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from tacte.bridge.terms import Term
from tacte.limits import check_text
from tacte.timeline.model import Conflict, Participant, TimelineEvent
from tacte.timeline.result import Timeline

if TYPE_CHECKING:
    from tacte.session import Session
    from tacte.timeline.ordering import Order

Found = dict[str, Any]


def build_timeline(
    session: Session, text: str, date: str | None = None, topic: str | None = None
) -> Timeline:
    """The timeline of a text that was written on `date`, which is in ISO form."""
    from tacte.timeline.ordering import put_in_order

    (reading,) = session.read_many([check_text(text)])
    reply = session.ask(Term("timeline", reading.term()), date=date, topic=topic)
    found: list[Found] = reply["events"]
    order = put_in_order([(e["from"], e["to"]) for e in found], map(tuple, reply["links"]))
    unplaced = [index for index in range(len(found)) if index not in order.graph]
    ids = {index: number for number, index in enumerate(order.sequence + unplaced, 1)}
    return Timeline(
        events=tuple(_event(text, found, order, index, ids) for index in ids),
        conflicts=tuple(
            Conflict(tuple(ids[index] for index in events), message)
            for events, message in _conflicts(reply, order)
        ),
        needs_date=date is None and any(event["floating"] for event in found),
        seconds={
            number: (_finite(order.lower[index].second), _finite(order.upper[index].second))
            for index, number in ids.items()
        },
    )


def _finite(second: float) -> int | None:
    return int(second) if math.isfinite(second) else None


def _event(
    text: str, found: list[Found], order: Order, index: int, ids: dict[int, int]
) -> TimelineEvent:
    event = found[index]
    ordered = event["placing"] == "unplaced" and index in order.graph
    sentence_start, sentence_end = event["sentence"]
    return TimelineEvent(
        id=ids[index],
        word=text[event["start"] : event["end"]],
        start=event["start"],
        end=event["end"],
        summary=event["summary"],
        status=event["status"],
        when=event["when"] or (_relative(order, index, ids) if ordered else ""),
        placing="ordered" if ordered else event["placing"],
        earliest=found[order.lower[index].source]["earliest"],
        latest=found[order.upper[index].source]["latest"],
        participants=tuple(Participant(**one) for one in event["participants"]),
        place=event["place"],
        sentence=text[sentence_start:sentence_end],
        sentence_start=sentence_start,
        assumptions=tuple(event["assumptions"]),
    )


def _relative(order: Order, index: int, ids: dict[int, int]) -> str:
    """The nearest event on each side, by its number."""
    earlier = sorted(ids[other] for other in order.graph.predecessors(index))[-1:]
    later = sorted(ids[other] for other in order.graph.successors(index))[:1]
    return ", ".join([*(f"after #{id}" for id in earlier), *(f"before #{id}" for id in later)])


def _conflicts(reply: Found, order: Order) -> Iterator[tuple[list[int], str]]:
    found = reply["events"]
    for conflict in reply["conflicts"]:
        yield conflict["events"], conflict["message"]
    for earlier, later in order.reversals:
        first, second = (f'"{found[i]["summary"]}" ({found[i]["when"]})' for i in (earlier, later))
        yield [earlier, later], f"the text puts {first} before {second}"
    for cycle in order.cycles:
        names = " and ".join(f'"{found[index]["summary"]}"' for index in cycle)
        yield cycle, f"the text puts each of {names} before the other"
