"""`tacte train`: fits the estimates to labelled pairs, or the event tagger to TimeML."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tacte.cli import options
from tacte.errors import InputError

if TYPE_CHECKING:
    from tacte.pairs import Pair
    from tacte.training.caching import CachingSession


def train(
    files: Annotated[
        list[Path], Argument(help="Labelled pairs; or TimeML files and folders, for the events.")
    ],
    output: options.Output = None,
    seed: Annotated[int, Option(min=0, max=2**32 - 1, help="Seeds the folds and the SVM.")] = 0,
    cache: Annotated[
        Path | None, Option(metavar="DIR", help="Keep parses and neural scores here between runs.")
    ] = None,
    column: options.Columns = None,
    labels: options.Labels = None,
    date_order: options.DateOrder = None,
    date: options.Date = None,
    rules: options.Rules = None,
    neural: options.Neural = True,
    neural_model: options.NeuralModel = None,
    parser: options.Parser = None,
) -> None:
    """Fit the estimates to your pairs (load them with --rules), or the event tagger to TimeML."""
    from tacte.dates import iso_date
    from tacte.files import check_output, write_text
    from tacte.training.caching import CachingSession
    from tacte.training.observations import labelled_pairs

    paths = [path for given in files for path in options.gold_files(given)]
    check_output(output, [*paths, *(rules or ())])
    annotated = [path for path in paths if path.suffix.lower() == ".tml"]
    if annotated and len(annotated) < len(paths):
        raise InputError(
            "TimeML files and pairs make different models; train on one kind at a time"
        )
    session = CachingSession(
        options.settings(rules, "default", parser, neural_model or neural), cache
    )
    if annotated:
        from tacte.training.events import train_event_model

        write_text(output, train_event_model(annotated, session.parser).to_json())
        return
    layout = options.layout(column, date_order, labels)
    groups = [labelled_pairs(path, layout, iso_date(date)) for path in paths]
    write_text(output, _trained_rules(session, groups, seed))


def _trained_rules(session: CachingSession, groups: list[list[Pair]], seed: int) -> str:
    from tacte.batch.progress import with_progress
    from tacte.training import models as training
    from tacte.training.observations import observe

    pairs = [pair for group in groups for pair in group]
    training.check_size(len(pairs))
    seen = (each for group in groups for each in observe(session, group))
    models = training.train(list(with_progress(seen, lambda: pairs, [])), seed)
    print(models.summary(), file=sys.stderr)
    return models.rule_file(session)
