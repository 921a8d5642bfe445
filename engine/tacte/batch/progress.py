"""A progress bar on standard error, for a person at a terminal."""

from __future__ import annotations

import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from tacte.errors import InputError
from tacte.files.sources import Location, is_regular_file

Row = TypeVar("Row")


def with_progress(
    results: Iterable[Row],
    rows: Callable[[], Iterable[object]],
    inputs: Sequence[Location],
    done: int = 0,
) -> Generator[Row, None, None]:
    """The results, counted on a bar. If the inputs can be read twice, `rows` gives the total."""
    if not sys.stderr.isatty():
        yield from results
        return
    from rich import progress
    from rich.console import Console

    total = None
    if all(map(is_regular_file, inputs)):
        with suppress(InputError):
            total = sum(1 for _ in rows())
    with progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        refresh_per_second=4,
        speed_estimate_period=120,
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=total, completed=done)
        for result in results:
            yield result
            bar.advance(task)
