"""Tags as a TimeML document."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from xml.sax.saxutils import escape, quoteattr

from tacte.events.tags import Event, Link
from tacte.tagging.tags import CREATION_TIME, TaggedText, Time, event_id

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def render(tags: TaggedText) -> str:
    """The text unchanged but for its tags. A character that XML cannot hold becomes a space."""
    body, events = [], {}
    for text, tag in tags.pieces():
        if isinstance(tag, Time):
            body.append(_timex(tag, text))
        elif tag is not None:
            name, events[tag[0]] = tag
            body.append(_element("EVENT", text, eid=name, **{"class": tag[1].event_class}))
        else:
            body.append(_escaped(text))
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        "<TimeML>",
        *([] if tags.id is None else [_element("DOCID", str(tags.id))]),
        *_creation_time(tags.date),
        f"<TEXT>{''.join(body)}</TEXT>",
        *_ranges(tags),
        *(_instance(name, event) for name, event in events.items()),
        *_links(tags),
        "</TimeML>\n",
    ]
    document = "\n".join(lines)
    return document + _signature(document.encode(errors="replace"))


def is_unedited(content: bytes) -> bool:
    """Whether a file is just as `render` wrote it, so that to replace it loses nobody's work."""
    document, end, rest = content.rpartition(b"</TimeML>\n")
    return rest == _signature(document + end).encode()


def _signature(document: bytes) -> str:
    return f"<!-- tacte {hashlib.sha256(document).hexdigest()[:16]} -->\n"


def _escaped(text: str) -> str:
    # A parser would turn a bare carriage return into a line feed.
    return escape(_NOT_XML.sub(" ", text), {"\r": "&#13;"})


def _element(name: str, text: str | None = None, /, **attributes: str | None) -> str:
    written = "".join(
        f" {key}={quoteattr(_NOT_XML.sub(' ', value))}"
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}/>" if text is None else f"<{name}{written}>{_escaped(text)}</{name}>"


def _creation_time(date: str | None) -> Iterator[str]:
    if date is not None:
        timex = _element(
            "TIMEX3",
            date,
            tid=CREATION_TIME,
            type="TIME" if "T" in date else "DATE",
            value=date,
            functionInDocument="CREATION_TIME",
        )
        yield f"<DCT>{timex}</DCT>"


def _timex(time: Time, text: str) -> str:
    return _element(
        "TIMEX3",
        text,
        tid=time.id,
        type=time.type,
        value=time.value,
        mod=time.mod,
        quant=time.quant,
        freq=time.freq,
        temporalFunction="true" if time.anchor else None,
        anchorTimeID=time.anchor,
        beginPoint=time.begin_point,
        endPoint=time.end_point,
    )


def _ranges(tags: TaggedText) -> Iterator[str]:
    for number, (value, begin, end) in enumerate(tags.ranges, len(tags.times) + 1):
        yield _element(
            "TIMEX3", tid=f"t{number}", type="DURATION", value=value, beginPoint=begin, endPoint=end
        )


def _instance_id(event: str) -> str:
    return event.replace("e", "ei")


def _instance(name: str, event: Event) -> str:
    return _element(
        "MAKEINSTANCE",
        eiid=_instance_id(name),
        eventID=name,
        tense=event.tense,
        aspect=event.aspect,
        polarity=event.polarity,
        pos=event.pos,
        modality=event.modality,
    )


def _links(tags: TaggedText) -> Iterator[str]:
    for number, link in enumerate(tags.links, 1):
        source, target = event_id(link.event), tags.target_id(link)
        yield _element(
            link.tag,
            lid=f"l{number}",
            relType=link.relation,
            eventInstanceID=_instance_id(source),
            **{_target_attribute(link): _instance_id(target)},
        )


def _target_attribute(link: Link) -> str:
    if link.to_event is None:
        return "relatedToTime"
    return "subordinatedEventInstance" if link.tag == "SLINK" else "relatedToEventInstance"
