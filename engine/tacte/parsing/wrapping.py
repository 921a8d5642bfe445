"""Tells a line break that means something from one that only wraps the line."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tacte.parsing.edited_text import EditedText
from tacte.parsing.words import FUNCTION_WORDS

BULLET = re.compile(r"(?:[-*+•‣◦▪●·–—]|\(?(?:\d{1,2}|[a-z])[.)])\s+")
"""What opens a list item in plain text."""

_SENTENCE_END = re.compile(r"""[.!?]['"’”)\]]*\s+(?=[A-Z])""")
_STAMP = re.compile(r"\[[-\d/ ,]*\d:\d\d")
_WIDEST_WRAP = 130
_LONGEST_PASSAGE = 20_000


def breaks(lines: Sequence[str]) -> list[bool]:
    """For each line of a paragraph but the last, whether no sentence runs on after it."""
    width = max(map(len, lines))
    punctuated = any(map(ends_sentence, lines))
    is_list = sum(bool(BULLET.match(line)) for line in lines) > 1
    return [
        _is_break(line, following, width, punctuated, is_list)
        for line, following in pairwise(lines)
    ]


def ends_sentence(line: str) -> bool:
    return line.rstrip("'\"’”) ").endswith((".", "!", "?"))


def runs_on(line: str) -> bool:
    """Whether a line cannot end where it does."""
    return line[-1] in ",-–—(" or line.rsplit(None, 1)[-1] in FUNCTION_WORDS


def _is_break(line: str, following: str, width: int, punctuated: bool, is_list: bool) -> bool:
    if line.startswith("|") or following.startswith("|") or _STAMP.match(following):
        return True
    # A wrapped line may begin with "- " or "12. " by chance.
    if BULLET.match(following) and (is_list or line[-1] in ".:;!?"):
        return True
    first = following.split(None, 1)[0].lstrip("\"'“‘(") or following
    if first[0].islower() or runs_on(line):
        return False
    if line[-1] in ".!?":
        return False  # The rules for sentences know the abbreviations.
    if len(line) > _WIDEST_WRAP or line.isupper() != following.isupper() or BULLET.match(line):
        return True
    would_have_fitted = len(line) + 1 + len(first) < 0.6 * width
    opens_sentence = first.istitle() and first.lower() in FUNCTION_WORDS and first != "I"
    return would_have_fitted or opens_sentence or not punctuated


def joined(lines: Sequence[EditedText]) -> EditedText:
    """Wrapped lines as one text, with a line break between each and the next."""
    if len(lines) == 1:
        return lines[0]
    starts: list[int] = []
    ends: list[int] = []
    for line in lines:
        starts += [*line.starts, line.ends[-1]]
        ends += [*line.ends, line.ends[-1] + 1]
    return EditedText("\n".join(line.text for line in lines), starts[:-1], ends[:-1])


def pieces(passage: EditedText) -> Iterator[EditedText]:
    """Each edit copies every offset, so a very long passage is taken in pieces."""
    text, start = passage.text, 0
    while len(text) - start > _LONGEST_PASSAGE:
        limit = start + _LONGEST_PASSAGE
        ends = [
            match.end()
            for match in _SENTENCE_END.finditer(text, limit - 4000, limit)
            if text[match.start() - 5 : match.start()].islower()
        ]
        cut = ends[-1] if ends else text.rfind(" ", start + 1, limit) + 1 or limit
        yield passage.part(start, cut)
        start = cut
    yield passage.part(start, len(text))
