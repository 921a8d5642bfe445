"""Opens a file or standard input, and turns its bytes into text."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from tacte import limits
from tacte.errors import InputError

Location: TypeAlias = str | os.PathLike[str]

_SAMPLE_BYTES = 1 << 20
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet, document or archive; save it as CSV or plain text",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or document; save it as CSV or plain text",
    b"\x1f\x8b": "compressed; unpack it, or pipe it in through zcat",
    b"%PDF-": "a PDF file; save its text as plain text",
    b"PAR1\x15": "a Parquet file; save it as CSV or JSON Lines",
}


def is_standard_stream(path: Location | None) -> bool:
    return path is None or os.fspath(path) == "-"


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
    if problem := decoding_problem(text):
        raise InputError(f"{name_of(path)}: {problem}")
    return text


@contextmanager
def open_bytes(path: Location) -> Iterator[io.BufferedReader]:
    """The file, for reading. Any failure to read it is an InputError."""
    standard = is_standard_stream(path)
    try:
        raw: Any = io.FileIO(sys.stdin.fileno() if standard else path, closefd=not standard)
        with io.BufferedReader(raw, _SAMPLE_BYTES) as stream:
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
    """The stream as text. A stray byte is kept for `decoding_problem`, so it costs one row."""
    return io.TextIOWrapper(stream, _encoding(stream), errors="surrogateescape", newline="")


def decoding_problem(text: str) -> str | None:
    try:
        text.encode()
    except UnicodeEncodeError:
        return "some characters are not in the encoding of the file's start; save it in UTF-8"
    return None


def _encoding(stream: io.BufferedReader) -> str:
    from bs4 import UnicodeDammit

    sample = stream.peek()
    if len(sample) >= 4096:
        # The sample must not end in the middle of a character.
        sample = sample[: len(sample.rstrip(bytes(range(0x80, 0x100)))) // 2 * 2]
    # The library logs a warning when there are no characters; these bytes suit every encoding.
    sample += b"  "
    found = UnicodeDammit(sample, user_encodings=["utf-8", "windows-1252"]).original_encoding
    # These codecs drop a byte order mark.
    unmarked = {"utf-8": "utf-8-sig", "utf-16le": "utf-16", "utf-16be": "utf-16"}
    return unmarked.get(found or "utf-8") or str(found)
