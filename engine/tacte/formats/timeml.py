"""Reads a TimeML file: its text, its creation time and the annotations that it already has."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tacte.errors import InputError

_LINKS = ("TLINK", "SLINK", "ALINK")


class Annotation(NamedTuple):
    """A TIMEX3 or EVENT over `text[start:end]`. An event has its first instance's attributes."""

    start: int
    end: int
    attributes: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class AnnotatedText:
    """The content of a `.tml` file. `date` is the value of its DCT, as written."""

    text: str
    date: str | None
    times: list[Annotation]
    events: list[Annotation]
    links: list[tuple[str, Mapping[str, str]]]
    """The element name and the attributes of each link."""


def read_timeml(path: Path) -> AnnotatedText:
    """Read the `<TEXT>` of a TimeML file, or the whole of a file that has none."""
    try:
        root = ET.parse(path).getroot()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except (ET.ParseError, ValueError, LookupError) as error:
        raise InputError(f"{path} is not well-formed XML: {error}") from error
    body = next(root.iter("TEXT"), root)
    if body.tag not in ("TEXT", "TimeML"):
        raise InputError(f"{path} is not TimeML: it has no <TEXT> element")
    instances: dict[str | None, dict[str, str]] = {}
    for instance in root.iter("MAKEINSTANCE"):
        instances.setdefault(instance.get("eventID"), instance.attrib)
    text = "".join(body.itertext())
    times, events = [], []
    for element, start, end in sorted(_extents(body, text), key=lambda found: found[1]):
        if element.tag == "TIMEX3":
            times.append(Annotation(start, end, element.attrib))
        else:
            attributes = element.attrib | instances.get(element.get("eid", ""), {})
            events.append(Annotation(start, end, attributes))
    links = [(link.tag, link.attrib) for link in root.iter() if link.tag in _LINKS]
    return AnnotatedText(text, _creation_time(root), times, events, list(links))


def _creation_time(root: ET.Element) -> str | None:
    found = root.find(".//DCT/TIMEX3")
    if found is None:
        found = root.find(".//TIMEX3[@functionInDocument='CREATION_TIME']")
    return None if found is None else found.get("value")


def _extents(body: ET.Element, text: str) -> Iterator[tuple[ET.Element, int, int]]:
    """Each time and event that covers some text, with its offsets less surrounding white space."""
    offset = len(body.text or "")
    open_elements = [(body, 0, iter(body))]
    while open_elements:
        if (child := next(open_elements[-1][2], None)) is not None:
            open_elements.append((child, offset, iter(child)))
            offset += len(child.text or "")
            continue
        element, start, _ = open_elements.pop()
        if element.tag in ("TIMEX3", "EVENT") and (covered := text[start:offset].lstrip()):
            first = offset - len(covered)
            yield element, first, first + len(covered.rstrip())
        offset += len(element.tail or "")
