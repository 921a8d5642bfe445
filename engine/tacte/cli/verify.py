"""`tacte verify`: each sentence of one file against whole documents."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tacte.cli import options
from tacte.cli.status import ROWS_FAILED, stop
from tacte.errors import InputError

if TYPE_CHECKING:
    from tacte.verification import Report

_FILE_WIDTH = 100
_FAILURES = ("contradiction", "unknown", "mismatch", "missing", "wording", "inconsistent", "limit")
_SPELLINGS = {"contradicted": "contradiction"}


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    JSONL = "jsonl"
    HTML = "html"


def verify(
    source: Annotated[Path, Argument(help="The document: plain text or Markdown.")],
    claims: Annotated[Path, Argument(help="The summary, or a list of claims.")],
    more_sources: Annotated[
        list[Path] | None,
        Option("--source", metavar="FILE", help="A further document; may be repeated."),
    ] = None,
    fail_on: Annotated[
        list[str] | None,
        Option(
            "--fail-on",
            metavar="LIST",
            help=f"Exit with status 1 on any of these, parted by commas: {', '.join(_FAILURES)}.",
        ),
    ] = None,
    format: Annotated[
        Format | None, Option(help="By default, that of the output's suffix, or else text.")
    ] = None,
    explain: Annotated[
        bool, Option("--explain", help="Show the proofs of supported statements too.")
    ] = False,
    output: options.Output = None,
    date: options.Date = None,
    topic: options.Topic = None,
    rules: options.Rules = None,
    strict: options.Strict = False,
    no_estimates: options.NoEstimates = False,
    neural: options.Neural = True,
    neural_model: options.NeuralModel = None,
    parser: options.Parser = None,
) -> None:
    """Check each sentence of a summary against its source."""
    from tacte import verification
    from tacte.dates import iso_date
    from tacte.files import check_output, read_text, write_text
    from tacte.files.sources import is_standard_stream, name_of
    from tacte.limits import check_text
    from tacte.session import Session

    failures, written = _failures(fail_on or ()), iso_date(date)
    paths = [source, *(more_sources or ())]
    if sum(map(is_standard_stream, [*paths, claims])) > 1:
        raise InputError("only one of the files can be standard input")
    check_output(output, [*paths, claims, *(rules or ())])
    sources = {
        name_of(path): check_text(read_text(path), f"file {name_of(path)}") for path in paths
    }
    summary = check_text(read_text(claims), f"file {name_of(claims)}")
    settings = options.settings(
        rules, "default", parser, neural_model or neural, no_estimates, strict
    )
    report = verification.verify(Session(settings), sources, summary, written, topic)
    match format or options.format_of(output, Format.TEXT):
        case Format.JSON | Format.JSONL:
            write_text(output, "\n".join(json.dumps(claim.to_json()) for claim in report))
        case Format.HTML:
            write_text(output, report.html(title=name_of(claims)))
        case Format.TEXT:
            write_text(output, _as_text(report, explain, not output and sys.stdout.isatty()))
    failed = [
        claim
        for claim in report
        if any(failures & {part.label, part.reason} for part in (claim, *claim.statements))
    ]
    if failed:
        stop(f"{len(failed)} of {len(report)} claims failed", ROWS_FAILED)


def _failures(lists: Iterable[str]) -> set[str]:
    names = [name.strip().lower() for listed in lists for name in listed.split(",")]
    failures = {_SPELLINGS.get(name, name) for name in names}
    if unknown := failures - set(_FAILURES):
        raise InputError(f"--fail-on takes {', '.join(_FAILURES)}; not {min(unknown)!r}")
    return failures


def _as_text(report: Report, explain: bool, on_screen: bool) -> str:
    from rich.console import Console

    from tacte.verification.terminal import render

    if not on_screen:
        return render(report, width=_FILE_WIDTH, explain=explain).plain
    console = Console()
    with console.capture() as coloured:
        console.print(render(report, width=console.width, explain=explain), soft_wrap=True)
    return coloured.get()
