"""Tags inside their text, for a person to read."""

from __future__ import annotations

import re

from tacte.events.tags import Event
from tacte.tagging.tags import TaggedText, Time

_STEERS_TERMINAL = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


def render(tags: TaggedText, *, colour: bool = False, heading: bool = False) -> str:
    """The text with `[time → value]` and `{event: class}`, under its id when that is asked for."""
    pieces = [(f"{_plain(str(tags.id))}\n", "bold underline")] if heading else []
    for text, tag in tags.pieces():
        if isinstance(tag, Time):
            pieces += [("[", "cyan"), (_plain(text), "bold cyan"), (f" → {_value(tag)}]", "cyan")]
        elif tag is not None:
            pieces += [("{", "dim"), (_plain(text), "yellow"), (f": {_note(tag[1])}}}", "dim")]
        else:
            pieces.append((_plain(text), ""))
    if not colour:
        return "".join(text for text, _ in pieces)
    from rich.style import Style

    return "".join(Style.parse(style).render(text) if style else text for text, style in pieces)


def _plain(text: str) -> str:
    return _STEERS_TERMINAL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def _value(time: Time) -> str:
    notes = (time.quant or ("SET" if time.type == "SET" else None), time.freq, time.mod)
    return " ".join([time.value + (time.zone or ""), *(note.lower() for note in notes if note)])


def _note(event: Event) -> str:
    notes = [
        event.event_class,
        event.tense,
        event.aspect,
        event.modality,
        "negated" if event.polarity == "NEG" else None,
    ]
    return ", ".join(note.lower() for note in notes if note and note != "NONE")
