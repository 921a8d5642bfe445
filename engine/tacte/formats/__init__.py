"""Readers of the formats that users bring. HTML, Word and PDF are read as Markdown."""

from __future__ import annotations

import re
from pathlib import Path

from tacte import limits
from tacte.errors import InputError
from tacte.files import read_text
from tacte.files.sources import Location, is_standard_stream, name_of

__all__ = ["PAGE_SUFFIXES", "read_document"]

_PAGE = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)\b", re.IGNORECASE)
PAGE_SUFFIXES = (".html", ".htm", ".xhtml")


def read_document(path: Location) -> str:
    """The text of a file: plain text and Markdown as they are, and other formats as Markdown."""
    name = f"file {name_of(path)}"
    return limits.check_text(_converted(path) or _as_text(path), name)


def _converted(path: Location) -> str | None:
    file = Path(path)
    if is_standard_stream(path) or not file.is_file():
        return None
    try:
        with file.open("rb") as stream:
            signature = stream.read(5)
            stream.seek(0)
            if signature == b"%PDF-":
                from tacte.formats.pdf import from_pdf

                return from_pdf(stream)
            if signature.startswith(b"PK\x03\x04"):
                from tacte.formats.word import from_word

                return from_word(stream)
            if file.suffix.lower() in PAGE_SUFFIXES:
                from tacte.formats.html import from_html

                return from_html(stream.read(limits.MARKUP_BYTES + 1))
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"cannot read {file}: {error}") from None
    return None


def _as_text(path: Location) -> str:
    text = read_text(path)
    if text.startswith("{\\rtf"):
        raise InputError(f"{name_of(path)} is in RTF; save it as .docx, HTML or plain text")
    if _PAGE.match(text):
        from tacte.formats.html import from_html

        return from_html(text)
    return text
