"""Writes a job's results as JSON Lines, so that a run that was cut short can be completed."""

from __future__ import annotations

import hashlib
import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from tacte.batch.executors import Pool
from tacte.batch.jobs import Item, Work, run_jobs
from tacte.batch.progress import with_progress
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
) -> int:
    """Write a line for each of `rows()`, which come from the inputs. Returns how many failed.

    `choices` are the options beside the settings that shape a line. A run is resumed only under
    the same choices, settings and inputs.
    """
    check_output(output, [*inputs, *(rule_file.name for rule_file in settings.rules)])
    to_file = output is not None and not is_standard_stream(output)
    lasting = output if output and to_file and (output.is_file() or not output.exists()) else None
    if resume and lasting is None:
        raise InputError("--resume needs an output file; name it with -o")
    with ExitStack() as stack:
        remaining = iter(rows())
        done = failed = size = 0
        if lasting is not None:
            stack.enter_context(_alone(lasting))
            fingerprint = _fingerprint(inputs, settings, choices)
            if resume and lasting.exists():
                done, failed, size = _finished(lasting, remaining, fingerprint)
        results: Any = stack.enter_context(closing(run_jobs(work, remaining, settings, pool)))
        if to_file or not sys.stdout.isatty():
            results = stack.enter_context(closing(with_progress(results, rows, inputs, done)))
        # An earlier output outlives a run that fails before its first result.
        first = list(islice(results, 1))
        with writing(output, _ADVICE if lasting else ""):
            stream = stack.enter_context(_open(output if to_file else None))
            if lasting is not None:
                stream.truncate(size)
                _marker(lasting).write_text(fingerprint)
                stack.enter_context(_advising())
            for result in chain(first, results):
                failed += isinstance(result, BadRow)
                row = result.to_json() if isinstance(result, BadRow) else result
                _append(stream, f"{json.dumps(row)}\n".encode(), lasting is not None)
            if lasting is not None:
                _marker(lasting).unlink(missing_ok=True)
    return failed


def _open(output: Path | None) -> io.FileIO:
    if output is None:
        return io.FileIO(sys.stdout.fileno(), "w", closefd=False)
    return io.FileIO(output, "a")


def _append(stream: io.FileIO, line: bytes, can_undo: bool) -> None:
    """Write the line whole or, on a full disk, not at all."""
    written = 0
    try:
        while written < len(line):
            written += stream.write(line[written:]) or 0
    except OSError:
        if can_undo and written:
            stream.truncate(stream.tell() - written)
        raise


def _marker(output: Path) -> Path:
    """Lies beside an output until it is complete, and says which run it belongs to."""
    return output.with_name(f"{output.name}.unfinished")


@contextmanager
def _advising() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        print("tacte: interrupted; --resume completes the output", file=sys.stderr)
        raise


@contextmanager
def _alone(output: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    lock = FileLock(output.with_name(f".{output.name}.lock"), blocking=False)
    with writing(output):
        try:
            lock.acquire()
        except Timeout:
            raise InputError(f"another run is writing {output}") from None
    try:
        yield
    finally:
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()


def _fingerprint(inputs: Sequence[Location], settings: Settings, choices: object) -> str:
    """A digest of the options, then one of each input that is no pipe."""
    rules = [rule_file.text for rule_file in settings.rules]
    options = (rules, replace(settings, rules=()), choices)
    digests = [hashlib.sha256(ascii(options).encode()).hexdigest()]
    for path in inputs:
        if not is_standard_stream(path) and Path(path).is_file():
            # Reading the rows reports a file that cannot be read.
            with suppress(OSError), Path(path).open("rb") as stream:
                digests.append(hashlib.file_digest(stream, "sha256").hexdigest())
    return " ".join(digests)


def _finished(output: Path, rows: Iterator[Any], fingerprint: str) -> tuple[int, int, int]:
    """Skips the rows that the output holds. Gives their number, failures and size in bytes."""
    done = failed = size = 0
    with writing(output), output.open("rb") as stream:
        marker = _marker(output)
        begun = marker.read_text() if marker.exists() else ""
        if not (fingerprint.startswith(begun) or begun.startswith(fingerprint)):
            raise InputError(
                f"cannot resume {output}: it was begun with another input or other options; "
                "restore those, or start again without --resume"
            )
        for line in stream:
            if not line.endswith(b"\n") and b'{"id": '.startswith(line[:7]):
                break
            row, written = next(rows, None), _parsed(line)
            if row is None or written.get("id", row) != row.id:
                raise InputError(
                    f"cannot resume {output}: its line {done + 1} is not the result of "
                    f"row {done + 1} of the input"
                )
            done, failed, size = done + 1, failed + ("error" in written), size + len(line)
    return done, failed, size


def _parsed(line: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(row := json.loads(line), dict):
            return row
    return {}
