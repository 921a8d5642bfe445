"""Events and their links, as TimeML has them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

CLASSES = ("OCCURRENCE", "REPORTING", "I_ACTION", "I_STATE", "STATE", "ASPECTUAL", "PERCEPTION")


@dataclass(frozen=True, slots=True)
class Event:
    """An EVENT with the attributes of its MAKEINSTANCE. It covers `text[start:end]`."""

    start: int
    end: int
    text: str
    event_class: str
    tense: str
    aspect: str
    pos: str
    polarity: str
    modality: str | None
    word: int
    """The index of its word in the parsed document."""
    factuality: str | None = None
    """The mode that the rules give it, such as `fact` or `planned`."""
    happened: bool | None = None
    """Whether it is so by the text or by a source that it cites; None when that is left open."""


class Link(NamedTuple):
    """A TLINK or an SLINK from an event to another event or to a time, each by its position.

    A link with neither `to_event` nor `to_time` leads to the document's creation time.
    """

    tag: str
    relation: str
    event: int
    to_event: int | None
    to_time: int | None
