"""Times in OWL-Time, with the properties that Wang and Zhang (2008) added to it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from urllib.parse import quote

from rdflib import BNode, Graph, Literal, Namespace, URIRef
from rdflib.namespace import RDF, RDFS, TIME, XSD
from rdflib.term import Node

from tacte.tagging.tags import CREATION_TIME, TaggedText, Time

TACTE = Namespace("urn:tacte:time:")

_POINT = re.compile(
    r"(?P<year>\d{4})?[^-T]*"
    r"(?:-(?:(?P<month>\d\d)|XX|W(?:(?P<week>\d\d)|XX)|(?P<pozy>[A-Z][A-Z\d])))?"
    r"(?:-(?:(?P<day>\d\d)|(?P<weekday>\d)|XX|WE))?"
    r"(?:T(?:(?P<pozd>[A-Z]{2})|(?P<hour>\d\d)(?::(?P<minute>\d\d))?(?::(?P<second>\d\d))?))?"
)
_LENGTH = re.compile(
    r"P(?:(?P<years>\d+)Y)?(?:(?P<months>\d+)M)?(?:(?P<weeks>\d+)W)?(?:(?P<days>\d+)D)?"
    r"(?:T(?:(?P<hours>\d+)H)?(?:(?P<minutes>\d+)M)?(?:(?P<seconds>\d+)S)?)?"
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_NAMES = {
    "SP": "spring", "SU": "summer", "FA": "autumn", "WI": "winter",
    "MO": "morning", "AF": "afternoon", "EV": "evening", "NI": "night",
    "START": "early", "MID": "middle", "END": "late",
}  # fmt: skip
_UNITS = {
    "second": "Second", "minute": "Minute", "hour": "Hour", "day": "Day", "weekday": "Day",
    "week": "Week", "month": "Month", "year": "Year",
}  # fmt: skip
# A weekend, or a value such as 1990-05-XX whose finest field is unknown.
_IS_PART = re.compile("(?:WE|X)$")


def render(documents: Iterable[TaggedText]) -> str:
    """One Turtle document. A time is `<urn:tacte:document:ID#t1>`."""
    graph = Graph(bind_namespaces="core")
    graph.bind("time", TIME)
    graph.bind("tacte", TACTE)
    for tags in documents:
        name = quote(str(tags.id or "text"), safe="", errors="replace")
        document = Namespace(f"urn:tacte:document:{name}#")
        if tags.date is not None:
            graph.add((document[CREATION_TIME], RDF.type, TIME.ProperInterval))
            graph.add((document[CREATION_TIME], TACTE.value, Literal(tags.date)))
        for time in tags.times:
            _add_time(graph, document, time)
        for number, (value, begin, end) in enumerate(tags.ranges, len(tags.times) + 1):
            node = document[f"t{number}"]
            graph.add((node, RDF.type, TIME.ProperInterval))
            graph.add((node, TIME.intervalStartedBy, document[begin]))
            graph.add((node, TIME.intervalFinishedBy, document[end]))
            # TimeML counts 1914 to 1918 as four years, and these edges are five apart.
            graph.add((node, TACTE.value, Literal(value)))
    return graph.serialize(format="turtle")


def _add_time(graph: Graph, document: Namespace, time: Time) -> None:
    node = document[time.id]
    graph.add((node, RDFS.label, Literal(time.text)))
    for name in ("start", "end", "type", "value", "mod", "quant", "freq", "zone"):
        if (value := getattr(time, name)) is not None:
            graph.add((node, TACTE[name], Literal(value)))
    if time.anchor:
        graph.add((node, TACTE.anchor, document[time.anchor]))
    if time.begin_point:
        graph.add((node, TIME.intervalStartedBy, document[time.begin_point]))
    if time.end_point:
        graph.add((node, TIME.intervalFinishedBy, document[time.end_point]))
    for edge, moment in ((TIME.hasBeginning, time.begins), (TIME.hasEnd, time.ends)):
        if moment is not None and moment[:4].isdigit() and not moment.startswith("0000"):
            stamp = Literal(moment + (time.zone or ""), datatype=XSD.dateTime)
            _describe(graph, node, edge, TIME.Instant, [(TIME.inXSDDateTime, stamp)])
    if time.type in ("DATE", "TIME"):
        graph.add((node, RDF.type, TIME.ProperInterval))
    else:
        graph.add((node, RDF.type, TIME.TemporalEntity))
    if not time.value.startswith("P"):
        _add_position(graph, node, time)
    elif time.type == "SET":
        _add_length(graph, node, TACTE.period, time.value)
    elif time.mod or (time.begins and time.ends) or (time.begin_point and time.end_point):
        _add_length(graph, node, TACTE.statedLength, time.value)
    else:
        _add_length(graph, node, TIME.hasDurationDescription, time.value)


def _add_position(graph: Graph, node: URIRef, time: Time) -> None:
    """A description stands for one whole unit, so a season or a morning only lies in one."""
    fields = _calendar_fields(time.value)
    if time.mod in _NAMES and list(fields)[-1:] == ["month"]:
        fields["pozm"] = time.mod
    parts = {name: fields.pop(name) for name in ("pozd", "pozm", "pozy") if name in fields}
    for name, value in parts.items():
        graph.add((node, TACTE[name], Literal(_NAMES.get(value, value))))
    unit = next((unit for unit in _UNITS if unit in fields), None)
    if unit is None:
        return
    link = TIME.hasDateTimeDescription
    if parts or time.mod or _IS_PART.search(time.value):
        link = TACTE.partOf
    elif time.type == "SET":
        link = TACTE.each
    else:
        graph.add((node, RDF.type, TIME.DateTimeInterval))
    described = [_point_field(name, value) for name, value in fields.items()]
    described.append((TIME.unitType, TIME[f"unit{_UNITS[unit]}"]))
    _describe(graph, node, link, TIME.DateTimeDescription, described)


def _describe(
    graph: Graph, node: URIRef, link: URIRef, kind: URIRef, fields: Iterable[tuple[URIRef, Node]]
) -> None:
    description = BNode()
    graph.add((node, link, description))
    graph.add((description, RDF.type, kind))
    for name, value in fields:
        graph.add((description, name, value))


def _add_length(graph: Graph, node: URIRef, link: URIRef, value: str) -> None:
    if length := _LENGTH.fullmatch(value):
        amounts = [(TIME[unit], Literal(Decimal(n))) for unit, n in length.groupdict().items() if n]
        _describe(graph, node, link, TIME.DurationDescription, amounts)


def _calendar_fields(written: str) -> dict[str, str]:
    point = _POINT.fullmatch(written)
    fields = {name: value for name, value in point.groupdict().items() if value} if point else {}
    if fields.keys() >= {"year", "month", "day"} and int(fields["year"]):
        day = date(*(int(fields[name]) for name in ("year", "month", "day")))
        fields["weekday"] = str(day.isoweekday())
    return fields


def _point_field(name: str, value: str) -> tuple[URIRef, Node]:
    if name == "weekday":
        return TIME.dayOfWeek, TIME[_WEEKDAYS[int(value) - 1]]
    if name == "second":
        return TIME.second, Literal(Decimal(value))
    prefix, datatype = {
        "year": ("", XSD.gYear),
        "month": ("--", XSD.gMonth),
        "day": ("---", XSD.gDay),
    }.get(name, ("", XSD.nonNegativeInteger))
    written = prefix + value if datatype != XSD.nonNegativeInteger else str(int(value))
    return TIME[name], Literal(written, datatype=datatype, normalize=False)
