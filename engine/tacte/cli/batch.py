"""`tacte batch`: a file of pairs in, a line of JSON for each out."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tacte.cli import options
from tacte.cli.status import exit_if_rows_failed


def batch(
    file: Annotated[Path, Argument(help="RTE XML, JSON Lines, CSV or TSV; - is standard input.")],
    output: options.Output = None,
    resume: options.Resume = False,
    explain: Annotated[
        bool, Option("--explain", help="Add the proof and its evidence to each line.")
    ] = False,
    column: options.Columns = None,
    date_order: options.DateOrder = None,
    date: options.Date = None,
    topic: options.Topic = None,
    rules: options.Rules = None,
    profile: options.Profile = "default",
    strict: options.Strict = False,
    no_estimates: options.NoEstimates = False,
    neural: options.Neural = True,
    neural_model: options.NeuralModel = None,
    parser: options.Parser = None,
    workers: options.Workers = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Decide every pair of a file, and write JSON Lines."""
    from tacte.batch import Pool, write_lines
    from tacte.batch.verdicts import verdict_rows
    from tacte.dates import iso_date
    from tacte.files import pair_rows

    layout, date = options.layout(column, date_order), iso_date(date)
    failed = write_lines(
        partial(verdict_rows, explain=explain),
        partial(pair_rows, file, layout, date=date, topic=topic),
        [file],
        options.settings(rules, profile, parser, neural_model or neural, no_estimates, strict),
        pool=Pool(workers, scheduler),
        output=output,
        resume=resume,
        choices=(explain, layout, date, topic),
    )
    exit_if_rows_failed(failed)
