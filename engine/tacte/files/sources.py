"""Opens a file or standard input, and turns its bytes into text."""

from __future__ import annotations

import codecs
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

from tacte import limits
from tacte.errors import InputError

Location: TypeAlias = str | os.PathLike[str]

_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet, document or archive; save it as CSV or plain text",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or document; save it as CSV or plain text",
    b"\x1f\x8b": "compressed; unpack it, or pipe it in through zcat",
    b"%PDF-": "a PDF file; save its text as plain text",
    b"PAR1\x15": "a Parquet file; save it as CSV or JSON Lines",
}


def is_standard_stream(path: Location | None) -> bool:
    return path is None or os.fspath(path) == "-"


def is_regular_file(path: Location) -> bool:
    """Whether it can be read twice, as a pipe cannot."""
    return not is_standard_stream(path) and Path(path).is_file()


def name_of(path: Location) -> str:
    return "standard input" if is_standard_stream(path) else os.fspath(path)


def read_text(path: Location) -> str:
    """The whole of a text file, with its line ends as they are; `-` is standard input."""
    with open_bytes(path) as stream:
        text = decode(stream).read(limits.TEXT_CHARACTERS + 1)
    if len(text) > limits.TEXT_CHARACTERS:
        raise InputError(
            f"{name_of(path)} is longer than the limit of {limits.TEXT_CHARACTERS:,} characters"
        )
    return text


@contextmanager
def open_bytes(path: Location) -> Iterator[io.BufferedReader]:
    """The file, for reading. Any failure to read it is an InputError."""
    standard = is_standard_stream(path)
    try:
        raw: Any = io.FileIO(sys.stdin.fileno() if standard else path, closefd=not standard)
        with io.BufferedReader(raw) as stream:
            for signature, kind in _NOT_TEXT.items():
                if stream.peek().startswith(signature):
                    raise InputError(f"{name_of(path)} is {kind}")
            if (opening := preview(stream)).count("\0") > len(opening) / 10:
                raise InputError(f"{name_of(path)} is not a text file; save it in UTF-8")
            yield stream
    except OSError as error:
        raise InputError(f"cannot read {name_of(path)}: {error.strerror}") from None
    except UnicodeError:
        raise InputError(f"{name_of(path)} is cut short or damaged; save it in UTF-8") from None


def preview(stream: io.BufferedReader) -> str:
    """The first characters of a stream, which stay unread."""
    return stream.peek()[:4096].decode(_encoding(stream), errors="replace")


def decode(stream: io.BufferedReader) -> io.TextIOWrapper:
    """The stream as text. Bytes that are not UTF-8 are Windows-1252, so a file may mix the two."""
    return io.TextIOWrapper(stream, _encoding(stream), errors="windows-1252", newline="")


def _encoding(stream: io.BufferedReader) -> str:
    marks = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE
    return "utf-16" if stream.peek().startswith(marks) else "utf-8-sig"


def _as_windows_1252(error: Any) -> tuple[str, int]:
    if error.encoding != "utf-8":
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)
