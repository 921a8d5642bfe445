"""Streams the records of a JSON, XML or table file, each as a mapping from field to value."""

from __future__ import annotations

import io
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from pathlib import PurePath
from typing import Any, TypeAlias
from xml.etree import ElementTree

from tacte import limits
from tacte.errors import InputError
from tacte.files.fields import Layout
from tacte.files.sources import Location, decode, name_of, open_bytes, preview
from tacte.files.tables import Record, bounded_lines, table_records

_Locate: TypeAlias = Callable[[tuple[str, ...]], dict[str, int]]
_TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")


def holds_rows(path: Location) -> bool:
    """Whether the name is that of a file of rows, where it could also be one of prose."""
    return PurePath(path).suffix.lower() in _TABLE_SUFFIXES + _JSON_SUFFIXES


def read_records(path: Location, required: Sequence[str], layout: Layout) -> Iterator[Record]:
    """The records in order. A fault that spoils the whole file is raised, not yielded."""
    locate = lru_cache(maxsize=16)(partial(layout.locate, required=required))
    suffix = PurePath(path).suffix.lower()
    with open_bytes(path) as stream:
        opening = "" if suffix in _TABLE_SUFFIXES else preview(stream).lstrip()[:1]
        try:
            if not stream.peek():
                raise InputError("the file is empty")
            if opening == "<":
                yield from _xml_records(stream, locate)
            elif opening in ("{", "[") or suffix in _JSON_SUFFIXES:
                yield from _json_records(decode(stream), locate)
            else:
                yield from table_records(bounded_lines(decode(stream)), required, layout)
        except InputError as error:
            raise InputError(f"{name_of(path)}: {error}") from None


def _record(place: str, values: object, locate: _Locate) -> Record:
    if not isinstance(values, Mapping):
        return Record(place, {}, "the row is not a JSON object")
    try:
        places = locate(tuple(values))
    except InputError as error:
        return Record(place, {"id": values.get("id")}, str(error))
    cells = list(values.values())
    return Record(place, {field: cells[at] for field, at in places.items()})


def _json_records(text: io.TextIOWrapper, locate: _Locate) -> Iterator[Record]:
    first = True
    for number, line in enumerate(bounded_lines(text), 1):
        row = line.strip().lstrip("\ufeff")
        if first and (row.startswith("[") or row == "{"):
            yield from _json_document(row + "\n" + text.read(limits.ROW_CHARACTERS), number, locate)
            return
        if not row or row.startswith(("#", "//", "```")):
            continue
        first = False
        try:
            yield _record(f"line {number}", _parse_json(row.removesuffix(",")), locate)
        except ValueError as error:
            yield Record(f"line {number}", {}, f"not JSON: {getattr(error, 'msg', error)}")


def _json_document(text: str, first_line: int, locate: _Locate) -> Iterator[Record]:
    if len(text) > limits.ROW_CHARACTERS:
        raise InputError("too large for one JSON array; write one object a line (JSON Lines)")
    try:
        whole = _parse_json(text)
    except ValueError as error:
        line = getattr(error, "lineno", 1) + first_line - 1
        raise InputError(f"line {line}: not JSON: {getattr(error, 'msg', error)}") from None
    for number, values in enumerate(whole if isinstance(whole, list) else [whole], 1):
        yield _record(f"item {number}", values, locate)


def _parse_json(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except RecursionError:
        raise ValueError("nested too deeply") from None


def _xml_records(stream: io.BufferedReader, locate: _Locate) -> Iterator[Record]:
    """The `<pair>` elements. ElementTree fetches no DTD and no outside entity."""
    count = 0
    ancestors: list[ElementTree.Element] = []
    for event, element in _xml_events(stream):
        if event == "start":
            ancestors.append(element)
            continue
        ancestors.pop()
        if _tag(element) == "pair":
            count += 1
            children = {_tag(child): "".join(child.itertext()).strip() for child in element}
            yield _record(f"pair {count}", element.attrib | children, locate)
            if ancestors:
                ancestors[-1].clear()


def _xml_events(stream: io.BufferedReader) -> Iterator[tuple[str, Any]]:
    parser: Any = ElementTree.XMLPullParser(["start", "end"])
    since_pair = 0
    try:
        while block := stream.read1(1 << 16):
            since_pair += len(block)
            if since_pair > limits.ROW_CHARACTERS:
                raise InputError(f"no <pair> ends within {limits.ROW_CHARACTERS:,} bytes")
            parser.feed(block)
            for event, element in parser.read_events():
                if _tag(element) == "pair":
                    since_pair = 0
                yield event, element
        parser.close()
        yield from parser.read_events()
    except InputError:
        raise
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise InputError(f"malformed XML: {error}") from None


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2].lower()
