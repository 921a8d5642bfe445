"""Finds a document's events and gives them their TimeML attributes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol

from tacte.document import Document
from tacte.events.candidates import Candidate, Candidates
from tacte.events.evita import Evita
from tacte.events.model import EventModel, shipped_model
from tacte.events.tags import Event, Link


class Recognizer(Protocol):
    """Picks the events among a document's candidates."""

    def recognize(self, candidates: Candidates) -> Iterator[tuple[Candidate, str]]:
        """Each event with its class."""


def recognizer_for(profile: str, model: EventModel | None = None) -> Recognizer:
    """Evita as published under the profile `paper`, and the linear model under any other."""
    model = model or shipped_model()
    return Evita(model.commonest_classes) if profile == "paper" else model


def find_events(document: Document, recognizer: Recognizer | None = None) -> list[Event]:
    """The events in order, with the attributes that their own words show."""
    found = (recognizer or shipped_model()).recognize(Candidates(document))
    return [_event(candidate, event_class, document.text) for candidate, event_class in found]


def annotated(events: Sequence[Event], reply: Mapping[str, Any]) -> tuple[list[Event], list[Link]]:
    """The events and links as Prolog's `event_annotations/2` completes them."""
    completed = [
        replace(
            event,
            polarity="NEG" if reading["negated"] else event.polarity,
            factuality=reading["mode"],
            happened=reading["happened"],
        )
        for event, reading in zip(events, reply["readings"], strict=True)
    ]
    return completed, [Link(*link) for link in reply["links"]]


def _event(candidate: Candidate, event_class: str, text: str) -> Event:
    word, group = candidate.word, candidate.group
    tense, modality = _tense_and_modality(candidate)
    return Event(
        start=word.start,
        end=word.end,
        text=text[word.start : word.end],
        event_class=event_class,
        tense=tense,
        aspect=group.aspect.upper() if group else "NONE",
        pos=candidate.pos,
        polarity="NEG" if group and group.negator is not None else "POS",
        modality=modality,
        word=word.index,
    )


def _tense_and_modality(candidate: Candidate) -> tuple[str, str | None]:
    group = candidate.group
    if group is None:
        return "NONE", None
    # TimeML has no modality for "is to leave" or "was going to leave".
    modals = [modal for modal in group.modals if modal not in ("be to", "going to")]
    tense = group.tense.upper()
    if group.tense == "bare":
        finite = candidate.word.relation == "root" or candidate.child("nsubj") is not None
        tense = "PRESENT" if finite and candidate.word.relation != "ccomp" else "INFINITIVE"
    return tense, " ".join(modals) or None
