"""A Word document as Markdown. Tracked deletions, struck text and comments are left out."""

from __future__ import annotations

import zipfile
from typing import BinaryIO

import mammoth

from tacte import limits
from tacte.errors import InputError
from tacte.formats.html import from_html

_STYLES = "p[style-name='Title'] => h1:fresh"


def from_word(stream: BinaryIO) -> str:
    try:
        with zipfile.ZipFile(stream) as archive:
            parts = [part for part in archive.infolist() if part.filename.endswith(".xml")]
        if not any(part.filename.startswith("word/") for part in parts):
            raise InputError("it is no Word document; save it as .docx, PDF, HTML or plain text")
        if sum(part.file_size for part in parts) > limits.MARKUP_BYTES:
            raise InputError(f"it unpacks to more than {limits.MARKUP_BYTES:,} bytes")
        # An image's bytes are never opened, so neither is a file that the document links to.
        page = mammoth.convert_to_html(stream, style_map=_STYLES, convert_image=lambda _: []).value
    except InputError:
        raise
    except Exception as error:  # The library passes on whatever its own parsers raise.
        raise InputError(f"it is damaged ({error})") from None
    if not page:
        raise InputError("it has no text")
    return from_html(page)
