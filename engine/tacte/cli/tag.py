"""`tacte tag`: the times and events of texts."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tacte.cli import options
from tacte.cli.status import exit_if_rows_failed, report
from tacte.errors import InputError


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    TIMEML = "timeml"
    TURTLE = "turtle"
    PROLOG = "prolog"


class Only(StrEnum):
    TIMES = "times"
    EVENTS = "events"


def tag(
    files: Annotated[
        list[Path],
        Argument(help="Text, .tml, .jsonl or .conllu files, or folders; - is standard input."),
    ],
    only: Annotated[Only | None, Option(help="Tag one kind alone.")] = None,
    format: Annotated[
        Format, Option(help="timeml writes NAME.tml into the folder of -o; turtle is OWL-Time.")
    ] = Format.TEXT,
    output: options.Output = None,
    resume: options.Resume = False,
    date: options.Date = None,
    rules: options.Rules = None,
    profile: options.Profile = "default",
    event_model: options.EventModel = None,
    parser: options.Parser = None,
    workers: options.Workers = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Tag the time expressions (TIMEX3) and events of texts."""
    from tacte.batch import Pool
    from tacte.dates import iso_date
    from tacte.events.model import load_model
    from tacte.formats.sources import input_files
    from tacte.tagging.outputs import TagJob

    if resume and format is not Format.JSON:
        raise InputError("--resume works only with --format json")
    if format is Format.TURTLE and only is Only.EVENTS:
        raise InputError("OWL-Time describes times alone; leave out --only events")
    if event_model is not None:
        load_model(event_model)
    job = TagJob(
        input_files(files),
        iso_date(date),
        "times" if only is Only.TIMES or format is Format.TURTLE else "events" if only else None,
        options.settings(rules, profile, parser),
        Pool(workers, scheduler),
        output,
        report,
        resume,
        event_model,
    )
    getattr(job, format.value)()
    exit_if_rows_failed(job.failed)
