"""Cuts a text into passages that no sentence crosses: paragraphs, headings and list items."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from tacte.parsing.edited_text import EditedText
from tacte.parsing.words import FUNCTION_WORDS

_BREAKS = r"\r\n\v\f\x85\u2028\u2029"
_LINE = re.compile(rf"([^{_BREAKS}]*)(?:\r\n|[{_BREAKS}]|\Z)")
_MARKER = re.compile(r"[\s\ufeff]*(?:#{1,6}|>|[-*+•‣◦▪●·–—]|\(?(?P<number>\d{1,2}|[a-z])[.)])\s+")
_RULE = re.compile(r"[\s\-=_*~#>]*")
_SENTENCE_END = re.compile(r"""[.!?]['"’”)\]]*\s+(?=[A-Z])""")
_WIDEST_WRAP = 130
_LONGEST_PASSAGE = 20_000


def passages(text: str) -> Iterator[EditedText]:
    """The passages in order, each with its offsets into `text`, less bullets and rules."""
    for block in _blocks(text):
        lines = [text[start:end] for start, end in block]
        width = max(map(len, lines))
        punctuated = any(line.rstrip("'\"’”) ").endswith((".", "!", "?")) for line in lines)
        is_list = sum(bool(_MARKER.match(line)) for line in lines) > 1
        ends = [
            _ends_passage(line, following, width, punctuated, is_list)
            for line, following in pairwise(lines)
        ]
        first = None
        for (start, end), line, is_last in zip(block, lines, [*ends, True], strict=True):
            if first is None:
                marker = _MARKER.match(line)
                first = start + (marker.end() if marker else 0)
            if is_last:
                yield from _pieces(text, first, end)
                first = None


def _blocks(text: str) -> Iterator[list[tuple[int, int]]]:
    block: list[tuple[int, int]] = []
    for line in _LINE.finditer(text):
        if not _RULE.fullmatch(line.group(1)):
            block.append(line.span(1))
        elif block:
            yield block
            block = []


def _ends_passage(line: str, following: str, width: int, punctuated: bool, is_list: bool) -> bool:
    """Whether a line break means something, or only wraps the line."""
    line, last = line.strip(), line.split()[-1]
    if line.startswith(("# ", "##", "|")) or following.lstrip().startswith(("# ", "##", "|")):
        return True
    # A wrapped line may begin with "- " or "12. " by chance.
    if _MARKER.match(following) and (is_list or line[-1] in ".:;!?"):
        return True
    first = following.split()[0].lstrip("\"'“‘(") or following
    if first[0].islower() or line[-1] in ",-–—(" or last in FUNCTION_WORDS:
        return False
    if line[-1] in ".!?":
        return False  # The rules for sentences know the abbreviations.
    if len(line) > _WIDEST_WRAP or line.isupper() != following.isupper() or _MARKER.match(line):
        return True
    would_have_fitted = len(line) + 1 + len(first) < 0.6 * width
    opens_sentence = first.istitle() and first.lower() in FUNCTION_WORDS and first != "I"
    return would_have_fitted or opens_sentence or not punctuated


def _pieces(text: str, start: int, end: int) -> Iterator[EditedText]:
    """Offsets are kept for every character, so a very long passage is taken in pieces."""
    while end - start > _LONGEST_PASSAGE:
        limit = start + _LONGEST_PASSAGE
        ends = [
            match.end()
            for match in _SENTENCE_END.finditer(text, limit - 4000, limit)
            if text[match.start() - 5 : match.start()].islower()
        ]
        cut = ends[-1] if ends else text.rfind(" ", start + 1, limit) + 1 or limit
        yield EditedText.of(text[start:cut], start)
        start = cut
    yield EditedText.of(text[start:end], start)
