"""`tacte verify`: each sentence of one file against whole documents."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from tacte.cli import options
from tacte.cli.status import ROWS_FAILED, exit_if_rows_failed, stop
from tacte.errors import InputError

if TYPE_CHECKING:
    from tacte.files import Layout
    from tacte.settings import Settings
    from tacte.verification import Report

_FILE_WIDTH = 100
_REASONS = ("mismatch", "missing", "wording", "unsafe", "inconsistent", "limit")
_FAILURES = ("flagged", "contradiction", "unknown", *_REASONS)
_SPELLINGS = {"contradicted": "contradiction"}


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    JSONL = "jsonl"
    HTML = "html"


def verify(
    source: Annotated[
        Path | None, Argument(help="The document: plain text, Markdown, HTML, Word or PDF.")
    ] = None,
    claims: Annotated[
        Path | None, Argument(help="The summary or answer, or a CSV file of claims.")
    ] = None,
    batch: Annotated[
        Path | None,
        Option(metavar="FILE", help="Check rows of source and claims instead, to JSON Lines."),
    ] = None,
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
        bool, Option("--explain", help="Show the working for every claim, flagged or not.")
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
    column: options.Columns = None,
    date_order: options.DateOrder = None,
    resume: options.Resume = False,
    workers: options.Workers = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Check each sentence of a summary against its source."""
    from tacte.batch import Pool, write_lines
    from tacte.dates import iso_date
    from tacte.files.summaries import summary_rows
    from tacte.verification.many import report_rows

    gate, written = _Gate(_failures(fail_on or ())), iso_date(date)
    layout = options.layout(column, date_order)
    settings = options.settings(
        rules, "default", parser, neural_model or neural, no_estimates, strict
    )
    if batch:
        if source or more_sources or format in (Format.TEXT, Format.HTML):
            raise InputError("--batch takes its sources from the rows, and writes JSON Lines")
        failed = write_lines(
            partial(report_rows, explain=explain),
            partial(summary_rows, batch, layout, date=written, topic=topic),
            [batch],
            settings,
            pool=Pool(workers, scheduler),
            output=output,
            resume=resume,
            choices=(explain, layout, written, topic),
            watch=gate.see,
        )
        exit_if_rows_failed(failed)
    elif source is None or claims is None:
        raise InputError("name a source and a file of claims, or a file of rows with --batch")
    elif resume or scheduler or workers > 1:
        raise InputError("--resume, --workers and --scheduler go with --batch")
    else:
        paths = [source, *(more_sources or ())]
        _check_files([*paths, claims], rules or [], output)
        report = _report(paths, claims, layout, settings, written, topic)
        _write(report, claims, format or options.format_of(output, Format.TEXT), explain, output)
        gate.see(report.to_json(proof=False))
    if gate.failed:
        stop(f"{gate.failed:,} of {gate.seen:,} claims failed", ROWS_FAILED)


@dataclass(slots=True)
class _Gate:
    """Counts the claims that have one of the `failures`."""

    failures: set[str]
    seen: int = 0
    failed: int = 0

    def see(self, row: dict[str, Any]) -> None:
        for claim in row.get("claims", ()):
            parts = (claim, *claim["statements"])
            found = {part.get(name) for part in parts for name in ("label", "reason")}
            self.seen += 1
            self.failed += bool(self.failures & {*found, claim["flagged"] and "flagged"})


def _check_files(texts: list[Path], rules: list[Path], output: Path | None) -> None:
    from tacte.files import check_output
    from tacte.files.sources import is_standard_stream

    if sum(map(is_standard_stream, texts)) > 1:
        raise InputError("only one of the files can be standard input")
    check_output(output, [*texts, *rules])


def _report(
    paths: list[Path],
    claims: Path,
    layout: Layout,
    settings: Settings,
    date: str | None,
    topic: str | None,
) -> Report:
    from tacte import verification
    from tacte.files.records import holds_rows
    from tacte.files.sources import name_of
    from tacte.files.summaries import read_claims
    from tacte.formats import read_document
    from tacte.session import Session

    sources = {name_of(path): read_document(path) for path in paths}
    if not holds_rows(claims):
        summary = read_document(claims)
        return verification.verify(Session(settings), sources, summary, date, topic)
    ids, listed = zip(*read_claims(claims, layout), strict=True)
    report = verification.verify(Session(settings), sources, listed, date, topic)
    report[:] = [replace(claim, id=id) for claim, id in zip(report, ids, strict=True)]
    return report


def _write(
    report: Report, claims: Path, format: Format, explain: bool, output: Path | None
) -> None:
    from tacte.files import write_text
    from tacte.files.sources import name_of

    match format:
        case Format.JSON | Format.JSONL:
            write_text(output, "\n".join(json.dumps(claim.to_json()) for claim in report))
        case Format.HTML:
            write_text(output, report.html(title=name_of(claims)))
        case Format.TEXT:
            write_text(output, _as_text(report, explain, not output and sys.stdout.isatty()))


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
