"""Writes a job's results as JSON Lines, so that a run that was cut short can be completed."""

from __future__ import annotations

import io
import json
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from tacte.batch.executors import Pool
from tacte.batch.jobs import Item, Work, run_jobs
from tacte.batch.progress import with_progress
from tacte.batch.resuming import ResumableFile, digest, write_whole
from tacte.errors import InputError
from tacte.files import BadRow, check_output
from tacte.files.output import writing
from tacte.files.sources import Location, is_standard_stream
from tacte.settings import Settings

_ADVICE = "; the finished rows are kept, and --resume completes them"


def write_lines(
    work: Work[Item, dict[str, Any] | BadRow],
    rows: Callable[[], Iterable[Item | BadRow]],
    inputs: Sequence[Location],
    settings: Settings,
    *,
    pool: Pool | None = None,
    output: Path | None = None,
    resume: bool = False,
    choices: object = (),
    watch: Callable[[dict[str, Any]], None] | None = None,
) -> int:
    """Write a line for each of `rows()`, which come from the inputs. Returns how many failed.

    `choices` are the options beside the settings that shape a line. A run is resumed only under
    the same choices and settings, and on the same rows.
    `watch` sees each line, those of an earlier run too.
    """
    check_output(output, [*inputs, *(rule_file.name for rule_file in settings.rules)])
    to_file = output is not None and not is_standard_stream(output)
    lasting = output if output and to_file and (output.is_file() or not output.exists()) else None
    if resume and lasting is None:
        raise InputError("--resume needs an output file; name it with -o")
    with ExitStack() as stack:
        remaining, file = iter(rows()), None
        if lasting is not None:
            rules = [rule_file.text for rule_file in settings.rules]
            options = digest((rules, replace(settings, rules=()), choices))
            with writing(output):
                file = stack.enter_context(ResumableFile(lasting, options))
                file.begin(remaining, resume)
        done, failed = (file.done, file.failed) if file else (0, 0)
        digests: deque[bytes] = deque()
        jobs = run_jobs(work, _noting(remaining, digests), settings, pool)
        results: Any = stack.enter_context(closing(jobs))
        if to_file or not sys.stdout.isatty():
            results = stack.enter_context(closing(with_progress(results, rows, inputs, done)))
        # An earlier output outlives a run that fails before its first result.
        first = list(islice(results, 1))
        with writing(output, _ADVICE if file else ""):
            stream: Any = stack.enter_context(_advising() if file else _open(output))
            for result in chain(first, results):
                failed += isinstance(result, BadRow)
                row = result.to_json() if isinstance(result, BadRow) else result
                line, source = f"{json.dumps(row)}\n".encode(), digests.popleft()
                if file:
                    file.add(line, source)
                else:
                    write_whole(stream, line)
                    if watch:
                        watch(row)
            if file:
                file.finish()
        if lasting and watch:
            for line in stack.enter_context(lasting.open("rb")):
                watch(json.loads(line))
    return failed


def _noting(rows: Iterable[Item], digests: deque[bytes]) -> Iterator[Item]:
    for row in rows:
        digests.append(digest(row))
        yield row


def _open(output: Path | None) -> Any:
    if output is None or is_standard_stream(output):
        return io.FileIO(sys.stdout.fileno(), "w", closefd=False)
    return io.FileIO(output, "a")


@contextmanager
def _advising() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        print("tacte: interrupted; --resume completes the output", file=sys.stderr)
        raise
