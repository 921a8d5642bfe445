"""`tacte timeline`: a document's events in order."""

from __future__ import annotations

import json
import shutil
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tacte.cli import options

_FILE_WIDTH = 100


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"
    HTML = "html"


def timeline(
    file: Annotated[
        Path, Argument(help="Text, Markdown, HTML, Word or PDF; - reads standard input.")
    ],
    date: options.Date = None,
    topic: options.Topic = None,
    format: Annotated[
        Format | None, Option(help="By default, that of the output's suffix, or else text.")
    ] = None,
    sentences: Annotated[
        bool, Option("--sentences", help="Quote each event's sentence in the text format.")
    ] = False,
    output: options.Output = None,
    rules: options.Rules = None,
    strict: options.Strict = False,
    parser: options.Parser = None,
) -> None:
    """List a document's events in order of time."""
    from tacte.dates import iso_date
    from tacte.files import check_output, write_text
    from tacte.files.sources import is_standard_stream
    from tacte.formats import read_document
    from tacte.session import Session
    from tacte.timeline import build_timeline, views

    check_output(output, [file, *(rules or ())])
    written, text = iso_date(date), read_document(file)
    session = Session(options.settings(rules, parser=parser, strict=strict))
    found = build_timeline(session, text, written, topic)
    match format or options.format_of(output, Format.TEXT):
        case Format.JSON:
            result = json.dumps(found.to_json(), indent=2)
        case Format.CSV:
            result = views.as_csv(found)
        case Format.HTML:
            result = found.html(title="Timeline" if is_standard_stream(file) else file.name)
        case Format.TEXT:
            on_screen = sys.stdout.isatty() and not output
            width = shutil.get_terminal_size().columns if on_screen else _FILE_WIDTH
            result = views.as_text(found, width, sentences=sentences)
    write_text(output, result)
