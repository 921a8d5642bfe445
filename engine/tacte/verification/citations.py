"""The marks by which a claim cites a source: "[2]", "[doc1]", "(Source: a.pdf)"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_KIND = (
    r"(?:sources?|src|doc(?:ument)?s?|chunks?|passages?|context|refs?|references?|cite|citation)"
)
_NUMBERS = r"\d{1,3}(?:\s*[-–]\s*\d{1,3})?"
_NUMBERED = rf"(?:{_KIND}[\s:_#-]{{0,3}})?{_NUMBERS}"
_LISTED = rf"{_NUMBERED}(?:\s*(?:[,;]|and|&)\s*{_NUMBERED}){{0,20}}"
_BRACKETS = re.compile(
    r"""\[{1,2}\^?(?P<square>[^\[\]\n]{1,200})\]{1,2} (?P<link>\([^()\s]{0,2000}\))?
    | \((?P<round>[^()\n]{1,200})\) | 【(?P<wide>[^【】\n]{1,200})】""",
    re.VERBOSE,
)
_BY_NUMBER = re.compile(rf"(?:see )?({_LISTED})(?:,? (?:pp?\.|pages?) ?[\d–-]+)?", re.IGNORECASE)
_BY_KIND = re.compile(rf"(?:see )?{_KIND}(?::\s*|[\s_#-]*(?=\d))", re.IGNORECASE)
_PLACE = re.compile(
    r"(?:see )?(?:pp?\.|pages?|section|§|para\.?|paragraph) ?[\d.–-]+", re.IGNORECASE
)


class Cited(NamedTuple):
    """The characters `start` to `end` cite these sources, which need not exist."""

    start: int
    end: int
    sources: tuple[str, ...]


def citations(text: str, names: Sequence[str]) -> list[Cited]:
    """The citations in a text. A number counts the sources from 1, or from 0 if one is 0."""
    found = list(_marks(text, set(names)))
    first = 0 if "0" not in names and any("0" in each.sources for each in found) else 1
    numbered = {str(number): name for number, name in enumerate(names, first)}
    if first:
        numbered |= {name: name for name in names}
    return [
        each._replace(sources=tuple(numbered.get(cited, cited) for cited in each.sources))
        for each in found
    ]


def _marks(text: str, names: set[str]) -> Iterator[Cited]:
    for match in _BRACKETS.finditer(text):
        inside = (match["square"] or match["round"] or match["wide"]).strip()
        kind = _BY_KIND.match(inside)
        numbers = _BY_NUMBER.fullmatch(inside.partition("†")[0])
        named = re.split(r"\s*[,;]\s*", inside[kind.end() if kind else 0 :])
        # "(30)" and "(Oslo)" are part of what is claimed.
        is_marked = kind or not match["round"]
        if names.issuperset(named) and (is_marked or "." in inside):
            yield Cited(*match.span(), tuple(named))
        elif numbers and is_marked:
            yield Cited(*match.span(), tuple(_numbers(numbers[1])))
        elif match["wide"] or (kind and ":" in kind[0]) or _PLACE.fullmatch(inside):
            yield Cited(*match.span(), tuple(name for name in named if name in names))


def _numbers(listed: str) -> Iterator[str]:
    for span in re.findall(_NUMBERS, listed):
        ends = [int(end) for end in re.findall(r"\d+", span)]
        yield from map(str, range(ends[0], ends[-1] + 1))


def without(text: str, cited: Sequence[Cited]) -> str:
    """The text with spaces for its citations, so that offsets hold."""
    characters = list(text)
    for start, end, _ in cited:
        characters[start:end] = " " * (end - start)
    return "".join(characters)
