"""`tacte evaluate`: scores against gold labels."""

from __future__ import annotations

import json
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from tacte.cli import options
from tacte.cli.status import exit_if_rows_failed, report
from tacte.errors import InputError

if TYPE_CHECKING:
    from tacte.evaluation.pairs import Evaluation

_FAILURES_SHOWN = 10


def evaluate(
    files: Annotated[
        list[Path], Argument(help="Labelled pairs or summaries; or TimeML files and folders.")
    ],
    format: Annotated[Literal["text", "json"], Option(help="Tables, or one JSON object.")] = "text",
    output: options.Output = None,
    compare: Annotated[
        bool, Option("--compare", help="List the verdicts that the --rules files change.")
    ] = False,
    against: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Like --compare, with this rule file as the earlier one."),
    ] = None,
    wrong_proofs: Annotated[
        bool, Option("--wrong-proofs", help="List the proofs that the gold labels dispute.")
    ] = False,
    column: options.Columns = None,
    labels: options.Labels = None,
    date_order: options.DateOrder = None,
    date: options.Date = None,
    topic: options.Topic = None,
    rules: options.Rules = None,
    profile: options.Profile = "default",
    strict: options.Strict = False,
    no_estimates: options.NoEstimates = False,
    neural: options.Neural = True,
    neural_model: options.NeuralModel = None,
    event_model: options.EventModel = None,
    parser: options.Parser = None,
    workers: options.Workers = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Score verdicts, checked summaries or TimeML tags against gold labels."""
    from tacte.batch import Pool
    from tacte.dates import iso_date
    from tacte.evaluation.pairs import evaluate_pairs
    from tacte.evaluation.tables import pair_report
    from tacte.files import check_output, pair_rows, write_text
    from tacte.files.summaries import holds_summaries, summary_rows
    from tacte.settings import read_rules

    if compare and not (rules or against):
        raise InputError("--compare needs the rules to try; name them with --rules FILE")
    paths = [path for given in files for path in options.gold_files(given)]
    check_output(output, [*paths, *(rules or ()), *(against or ()), *filter(None, [event_model])])
    chosen = options.settings(rules, profile, parser, neural_model or neural, no_estimates, strict)
    if annotated := [path for path in paths if path.suffix.lower() == ".tml"]:
        from tacte.evaluation.tags import tag_report

        if len(annotated) < len(paths) or compare or against:
            raise InputError("score TimeML files by themselves, with no pairs and no comparison")
        write_text(output, tag_report(annotated, chosen, event_model, as_json=format == "json"))
        return
    baseline = replace(chosen, rules=read_rules(against)) if compare or against else None
    layout, pool = options.layout(column, date_order, labels), Pool(workers, scheduler)
    if any(holds_summaries(path, layout) for path in paths):
        from tacte.evaluation.summaries import evaluate_summaries, summary_report

        if baseline:
            raise InputError("rules are compared on pairs, not on summaries")
        read = partial(summary_rows, layout=layout, date=iso_date(date), topic=topic, labelled=True)
        scored = [evaluate_summaries(path, partial(read, path), chosen, pool) for path in paths]
        tables = "\n\n\n".join(map(summary_report, scored))
        write_text(output, json.dumps({"files": scored}) if format == "json" else tables)
        _stop_for([f"{each['file']}: {row['error']}" for each in scored for row in each["failed"]])
        return
    rows = partial(pair_rows, layout=layout, date=iso_date(date), topic=topic, labelled=True)
    evaluations = [evaluate_pairs(p, partial(rows, p), chosen, baseline, pool) for p in paths]
    reports = [evaluation.to_json(wrong_proofs) for evaluation in evaluations]
    total = _total(evaluations)
    if format == "json":
        write_text(output, json.dumps({"files": reports, "total": total}))
    else:
        shown = reports if len(reports) == 1 else [*reports, {"file": "all files", **total}]
        write_text(output, "\n\n\n".join(map(pair_report, shown)))
    _stop_for([f"{each.name}: {row.error}" for each in evaluations for row in each.failed])


def _stop_for(failures: list[str]) -> None:
    for failure in failures[:_FAILURES_SHOWN]:
        report(failure)
    exit_if_rows_failed(len(failures))


def _total(evaluations: list[Evaluation]) -> dict[str, Any]:
    from tacte.evaluation.scores import Tally

    after, before = Tally(), Tally()
    for evaluation in evaluations:
        after.counts += evaluation.tally.settled().counts
        before.counts += evaluation.before.settled().counts
    return after.scores() | ({"before": before.scores()} if before.counts else {})
