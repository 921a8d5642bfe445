"""Writes a result to a file or standard output, never over an input."""

from __future__ import annotations

import errno
import os
import secrets
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tacte.errors import InputError, TacteError
from tacte.files.sources import Location, is_standard_stream, name_of

_CLOSED_PIPE_STATUS = 141


def check_output(output: Location | None, inputs: Iterable[Location]) -> None:
    """Refuse an output that cannot be made, or that is an input under any name."""
    if output is not None and not is_standard_stream(output):
        with writing(output):
            if Path(output).is_dir():
                raise OSError(errno.EISDIR, "it is a folder")
            if not Path(output).absolute().parent.is_dir():
                raise OSError(errno.ENOENT, "there is no such folder")
    target = _regular_file(output, 1)
    for source in inputs if target else ():
        if _regular_file(source, 0) == target:
            raise InputError(f"the output would overwrite the input {name_of(source)}")


def write_text(output: Location | None, text: str) -> None:
    """Write a whole result, and a line end after it, to a file or to standard output.

    A file changes only once the whole result is written.
    """
    ended = text if text.endswith("\n") else text + "\n"
    with writing(output):
        if output is None or is_standard_stream(output):
            sys.stdout.write(ended)
            sys.stdout.flush()
        else:
            _replace(Path(output), ended.encode(errors="replace"))


def _replace(path: Path, content: bytes) -> None:
    if path.exists() and _regular_file(path, 1) in (None, _regular_file(None, 1)):
        path.write_bytes(content)  # A device, a pipe, or standard output by another name.
        return
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    draft = target.with_name(f".tacte-{secrets.token_hex(6)}")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, draft)
            stream.write(content)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def printable(text: str) -> str:
    """A user's text on one line, with the characters that would steer a terminal spelt out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


@contextmanager
def writing(output: Location | None, advice: str = "") -> Iterator[None]:
    """Turns a failure to write into one line. A closed pipe ends the program quietly."""
    try:
        yield
    except OSError as error:
        if standard := is_standard_stream(output):
            # Python would try the same write again at exit, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise SystemExit(_CLOSED_PIPE_STATUS) from None
        name = "standard output" if standard else output
        raise TacteError(f"cannot write {name}: {error.strerror}{advice}") from None


def _regular_file(path: Location | None, standard: int) -> tuple[int, int] | None:
    with suppress(OSError):
        status = os.fstat(standard) if is_standard_stream(path) else Path(path or "").stat()
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None
