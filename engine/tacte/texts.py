"""Lets a text that a user has parsed already go wherever a string does."""

from __future__ import annotations

from typing import Any

from tacte.document import Document
from tacte.errors import InputError


class ParsedText(str):
    """A text with its trees. It equals only itself, since the same words may have other trees."""

    document: Document
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__


def as_text(given: Any, what: str = "text") -> str:
    """A string as it is, or a spaCy `Doc` or Stanza `Document` as a `ParsedText`."""
    if isinstance(given, str):
        return given
    from tacte.parsing import as_document

    try:
        document = as_document(given)
    except InputError as error:
        raise InputError(f"cannot use the {what}: {error}") from None
    text = ParsedText(document.text)
    text.document = document
    return text


def for_parser(text: str) -> str | Document:
    """What the parser takes for this text."""
    return text.document if isinstance(text, ParsedText) else text
