"""Spells a passage as the parsers' training text is spelt, so that typography changes no tree."""

from __future__ import annotations

import re
import unicodedata

from tacte.parsing.edited_text import Edit, EditedText
from tacte.parsing.garbling import mended
from tacte.parsing.written_numbers import one_number_each

DASH = "--"
"""How a dash between phrases is shown to the parser. Its word's form is `-`."""

_CHARACTERS = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ´′", "'")
    | dict.fromkeys("“”„‟«»″", '"')
    | dict.fromkeys("‐‑‒–−", "-")
    | dict.fromkeys("—―", DASH)
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
    | dict.fromkeys(map(chr, range(0xD800, 0xE000)), "\ufffd")
    | dict.fromkeys(map(chr, [*range(0x20), *range(0x7F, 0xA0)]), " ")
    | {"…": "...", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
)
_ACCENTS = dict.fromkeys(range(0x300, 0x370), "") | {ord("ø"): "o", ord("ł"): "l", ord("đ"): "d"}
_ESCAPES = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "-COLON-": ":",
}
_ESCAPE = re.compile("|".join(_ESCAPES))
_UNUSUAL = re.compile(r"(?s).[\u0300-\u036f]{1,8}|[^ -~]")
_DOUBLED_QUOTE = re.compile(r"``|''")
_DOUBLED_SPACE = re.compile("(?<= ) +")
_BACKTICK = re.compile("`")
_NOISE = re.compile(r"\[ ?(?:\d{1,3}|[a-z]|note \d+|citation needed|edit) ?\]|\*\*+|__+")
# Markdown's links, emphasis and code, each with the words that it marks.
_MARKED = re.compile(
    r"""!?\[(?P<label>[^\[\]]{1,300})\]\([^()\s]{0,2000}\)
    | (?<![\w*`])(?P<mark>[*_`])(?P<words>\w(?:[^*_`]{0,300}[^\s*_`])?)(?P=mark)(?![\w*`])""",
    re.VERBOSE,
)
# spaCy's tokenizer takes quadratic time over a run of punctuation.
_PUNCTUATION_RUN = re.compile(r"[^\w ]{12,}")
_DASH = re.compile(r"--+|(?<= )-(?= )")
_SPARE_SPACE = re.compile(
    r"""^\ +|(?<=\ )\ +|\ +$
    | \ +(?=[,;:!?%)\]](?!\w)|\.(?![\w.])|(?:'s|'re|'ve|'ll|'d|'m|n't)\b(?!'))
    | (?<=[(\[])\ +
    | (?<=[$£€])\ (?=\d)
    | (?<=s)\ (?='\ )""",
    re.VERBOSE,
)
_LOOSE_QUOTATION = re.compile(r"""(?<![^ (])(?:" [^"]{1,300} "|` [^`]{1,300}? ')(?!\w)""")
_MISSING_SPACE = re.compile(
    r"""(?<=[a-z]{2}[.,;])(?=[A-Z][a-z])(?![^ ]{0,40}[@/])
    | (?<=\w{2})(?=\((?!e?s\)))
    | (?<=\))(?=[A-Za-z]{2})""",
    re.VERBOSE,
)


def plain(passage: EditedText) -> EditedText:
    """The passage on one line, with straight quotes, plain dashes and ordinary spacing."""
    passage = mended(passage).substitute(_UNUSUAL, _plain_character)
    passage = passage.substitute(_ESCAPE, _ESCAPES.__getitem__)
    passage = passage.edit(_markdown_edits(passage.text))
    passage = passage.substitute(_DOUBLED_QUOTE, '"').substitute(_DOUBLED_SPACE, "")
    passage = passage.edit(_quotation_edits(passage.text)).substitute(_BACKTICK, "'")
    passage = passage.substitute(_NOISE, "").substitute(_PUNCTUATION_RUN, " ")
    passage = passage.edit(_dash_edits(passage.text)).substitute(_MISSING_SPACE, " ")
    return one_number_each(passage.substitute(_SPARE_SPACE, ""))


def _plain_character(character: str) -> str:
    return (
        " "
        if character.isspace()
        else unicodedata.normalize("NFC", character).translate(_CHARACTERS)
    )


def _markdown_edits(text: str) -> list[Edit]:
    edits = []
    for match in _MARKED.finditer(text):
        start, end = match.span("label" if match["label"] else "words")
        edits += [Edit(match.start(), start, ""), Edit(end, match.end(), "")]
    return edits


def _quotation_edits(text: str) -> list[Edit]:
    return [
        Edit(space, space + 1, "")
        for match in _LOOSE_QUOTATION.finditer(text)
        for space in (match.start() + 1, match.end() - 2)
    ]


def _dash_edits(text: str) -> list[Edit]:
    return [
        edit
        for match in _DASH.finditer(text)
        for edit in (
            Edit(match.start(), match.start(), " "),
            Edit(*match.span(), DASH),
            Edit(match.end(), match.end(), " "),
        )
    ]


def without_accents(word: str) -> str:
    """The word as writers who skip diacritics spell it."""
    if word.isascii():
        return word
    return (
        unicodedata.normalize("NFC", unicodedata.normalize("NFD", word).translate(_ACCENTS)) or word
    )


def plain_form(word: str) -> str:
    """The plain spelling of one word that a user's parser found."""
    letters = unicodedata.normalize("NFC", mended(EditedText.of(word)).text)
    form = _ESCAPES.get(word.upper()) or letters.translate(_CHARACTERS)
    return {"``": '"', "''": '"', "`": "'", DASH: "-", "": word}.get(form, form)
