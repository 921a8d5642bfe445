"""Mends words that were garbled, escaped or broken across lines before they reached tacte."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterator
from os.path import commonprefix
from urllib.parse import unquote

from tacte.parsing.edited_text import Edit, EditedText
from tacte.parsing.verb_forms import participle_lemma
from tacte.parsing.words import FUNCTION_WORDS, word_set

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,30}m")
_ENTITY = re.compile(r"&(?:amp;){0,3}(?:[A-Za-z][A-Za-z0-9]{1,30}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_BACKSLASHED = re.compile(r"""(?:\\u[\da-fA-F]{4}|\\x[\da-fA-F]{2})+|\\['"]""")
# As in a web address, or in mail: only inside a word, or where the bytes spell one character.
_HEX_BYTES = re.compile(
    r"(?<=[a-z])(?:[%=][0-9][0-9A-F])+(?=[a-z])|[%=][C-E][0-9A-F](?:[%=][89AB][0-9A-F]){1,2}"
)
_FOREIGN_RUN = re.compile(r"[A-Za-z]?[^\x00-\x7f]{2,60}[A-Za-z]?")
# Whatever stands for the apostrophe, and however it got there, the word is negative.
_NEGATIVE = re.compile(
    r"""\b(?:is|are|was|were|has|have|had|do|does|did|could|would|should|must|need|might|ai
        |ca(?!n[\ ,.;:/-])|wo(?!n[\ ,.;:/-])|sha)n(?:[^\sA-Za-z\d']{1,8}|''|\ |'\ )t\b""",
    re.VERBOSE | re.IGNORECASE,
)
_BROKEN_WORD = re.compile(
    r"""(?<![^\W\d_])(?P<first>[^\W\d_]{1,40})
    (?P<hyphen>[-‐‑\u00ad¬])(?P<gap>[\ \t]{0,4}(?:\r\n|[\r\n])[\ \t]{0,40}|\ )
    (?=(?P<second>\w{1,40})(?P<more>-?))""",
    re.VERBOSE,
)
# A name or an address with such debris is only an unknown one.
_UNREADABLE = re.compile(
    r"(?<![^ (\"'])(?:[a-z]{1,30}(?:\ufffd|[?€‚ƒ†‡ˆ‰¤¦¬À-Þ]+(?=[A-Za-z])|[à-ÿ][€‚ƒ†‡ˆ‰])"
    r"|\ufffd+[a-z])(?![^ ]{0,200}[=/])"
)
_SUSPENDING = word_set("and or nor to versus")
_TENS = word_set("twenty thirty forty fifty sixty seventy eighty ninety")


def mended(passage: EditedText) -> EditedText:
    """The passage with its words as their writer spelt them."""
    steps: list[tuple[re.Pattern[str], Callable[[str], str]]] = [
        (_COLOUR_CODE, lambda _: ""),
        (_ENTITY, lambda entity: html.unescape(re.sub("^&(?:amp;)+(?=.)", "&", entity))),
        (_BACKSLASHED, _without_backslashes),
        (_HEX_BYTES, lambda escaped: unquote(escaped.replace("=", "%"))),
        (_FOREIGN_RUN, _decoded_again),
        (_NEGATIVE, lambda word: re.sub("[^A-Za-z]+", "'", word)),
    ]
    for pattern, mend in steps:
        passage = passage.edit(_changes(passage.text, pattern, mend))
    return passage.edit(_joins(passage.text))


def unreadable_words(text: str) -> list[int]:
    """Where the words begin that still hold the debris of a wrong encoding."""
    return [match.start() for match in _UNREADABLE.finditer(text)]


def _without_backslashes(escaped: str) -> str:
    return escaped.encode().decode("unicode_escape")


def _decoded_again(run: str) -> str:
    import ftfy  # Most texts never need it.

    return ftfy.fix_encoding(run)


def _changes(text: str, pattern: re.Pattern[str], mend: Callable[[str], str]) -> Iterator[Edit]:
    """Each edit is as narrow as can be, so that "was" and "n't" keep their own offsets."""
    for match in pattern.finditer(text):
        old = match.group()
        if (new := mend(old)) != old:
            before = len(commonprefix([old, new[:-1]]))  # noqa: RUF071
            after = len(commonprefix([old[before:][::-1], new[before + 1 :][::-1]]))  # noqa: RUF071
            yield Edit(match.start() + before, match.end() - after, new[before : len(new) - after])


def _joins(text: str) -> Iterator[Edit]:
    for match in _BROKEN_WORD.finditer(text):
        first, second = match["first"].lower(), match["second"].lower()
        is_soft = match["hyphen"] in "\u00ad¬"
        # "Pre- and post-war" is whole, and within a line the hyphen may be a careless dash.
        is_dash = match["gap"] == " " and (second in FUNCTION_WORDS or first in ("not", "never"))
        if not is_soft and (second in _SUSPENDING or is_dash):
            continue
        keeps_hyphen = not is_soft and _is_compound(match)
        yield Edit(match.start("gap" if keeps_hyphen else "hyphen"), match.end(), "")


def _is_compound(match: re.Match[str]) -> bool:
    """Only on evidence. A compound that is wrongly joined is an unknown word, which is harmless."""
    first, second = match["first"], match["second"]
    in_chain = match["more"] or match.string[match.start() - 1 : match.start()] == "-"
    if in_chain or first.lower() in _TENS or not (second.islower() or (first + second).isupper()):
        return True
    is_verb = participle_lemma((first + second).lower())
    return len(first) > 3 and bool(participle_lemma(second)) and not is_verb
