"""An output of JSON Lines that keeps an earlier line only if it answers the same row."""

from __future__ import annotations

import hashlib
import io
import json
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, BinaryIO, NoReturn, Self

from tacte.errors import InputError

_DIGEST_BYTES = 17


def digest(value: object) -> bytes:
    """A line of the journal, which stands for a row or for the options."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()[: _DIGEST_BYTES - 1].encode() + b"\n"


def write_whole(stream: io.FileIO, line: bytes) -> None:
    written = 0
    while written < len(line):
        written += stream.write(line[written:]) or 0


class ResumableFile:
    """Until the output is complete, a journal beside it has the digests of its options and rows.

    A line that no journal vouches for is worked out again, and kept if it comes out the same.
    """

    def __init__(self, path: Path, options: bytes) -> None:
        self.done = self.failed = 0
        """The rows that the journal vouched for, and those of them that had failed."""
        self._path, self._options = path, options
        self._journal = path.with_name(f"{path.name}.unfinished")
        self._stack = ExitStack()
        self._earlier: BinaryIO = io.BytesIO()
        self._kept_lines = self._kept_bytes = 0
        self._unrecorded = bytearray()
        self._streams: tuple[io.FileIO, io.FileIO] | None = None

    def __enter__(self) -> Self:
        from filelock import FileLock, Timeout

        lock = FileLock(self._path.with_name(f".{self._path.name}.lock"), blocking=False)
        try:
            self._stack.enter_context(lock)
        except Timeout:
            raise InputError(f"another run is writing {self._path}") from None
        self._stack.callback(_discard, Path(lock.lock_file))
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def begin(self, rows: Iterator[Any], resume: bool) -> None:
        """Takes from `rows` those that are finished already. Nothing is written yet."""
        if not self._path.exists() or not self._path.stat().st_size:
            return
        if resume:
            self._earlier = self._stack.enter_context(self._path.open("rb"))
            if self._journal.exists():
                self._skip_recorded(rows)
        elif self._journal.exists():
            raise InputError(
                f"{self._path} holds the rows of an interrupted run; add --resume to complete it, "
                "or delete it to start again"
            )

    def add(self, line: bytes, source: bytes) -> None:
        """The next row's line, with the digest of that row."""
        self._unrecorded += source
        if earlier := self._earlier_line():
            self._keep(earlier, is_right=earlier == line)
            return
        output, journal = self._streams = self._streams or self._open()
        write_whole(journal, bytes(self._unrecorded))
        self._unrecorded.clear()
        try:
            write_whole(output, line)
        except OSError:
            output.truncate(self._kept_bytes)
            raise
        self._kept_bytes += len(line)

    def finish(self) -> None:
        if earlier := self._earlier_line():
            self._keep(earlier, is_right=False)
        for stream in self._streams or self._open():
            stream.close()
        self._journal.unlink()

    def _skip_recorded(self, rows: Iterator[Any]) -> None:
        with self._journal.open("rb") as journal:
            if journal.readline() != self._options:
                self._refuse("it was begun with other options")
            for recorded in journal:
                if len(recorded) < _DIGEST_BYTES or not (line := self._earlier_line()):
                    break
                self._keep(line, is_right=digest(next(rows, None)) == recorded)
                self.done += 1
                self.failed += self._is_failure(line)

    def _is_failure(self, line: bytes) -> bool:
        try:
            return "error" in json.loads(line)
        except (ValueError, TypeError, RecursionError):
            self._refuse(f"its line {self._kept_lines} is damaged")

    def _earlier_line(self) -> bytes:
        """The next whole line of the earlier run. One that a kill tore off counts for none."""
        line = b"" if self._streams else self._earlier.readline()
        return b"" if not line.endswith(b"\n") and b'{"id": '.startswith(line[:7]) else line

    def _keep(self, line: bytes, is_right: bool) -> None:
        self._kept_lines += 1
        self._kept_bytes += len(line)
        if not is_right:
            number = self._kept_lines
            self._refuse(f"its line {number} is not the result of row {number} of this input")

    def _refuse(self, why: str) -> NoReturn:
        raise InputError(f"cannot resume {self._path}: {why}; name another output, or delete it")

    def _open(self) -> tuple[io.FileIO, io.FileIO]:
        output = self._stack.enter_context(io.FileIO(self._path, "a"))
        output.truncate(self._kept_bytes)
        journal = self._stack.enter_context(io.FileIO(self._journal, "a"))
        journal.truncate((self.done + 1) * _DIGEST_BYTES if self.done else 0)
        if not self.done:
            write_whole(journal, self._options)
        return output, journal


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
