"""Shows the parser one number where a text writes it in pieces, or twice."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tacte.numerals import Numeral, find_numerals
from tacte.parsing.edited_text import Edit, EditedText
from tacte.parsing.words import FUNCTION_WORDS, MONTHS, word_set

_GROUPED = re.compile(
    r"(?<![\w.,:/+-])(?<!\d )[1-9]\d{0,2}(?P<mark>[ '])\d{3}(?:(?P=mark)\d{3}){0,6}(?![\d/-]| \d)"
)
_BRACKETED = re.compile(r" \((?P<inner>[^()]{1,80})\)")
_TOKEN = re.compile(r"[$£€%]|\w+(?:[,.-]\w+)*")
_UNITS = {"$": "dollars", "£": "pounds", "€": "euros", "%": "percent"}
_HEDGES = word_set("approximately nearly almost only roughly just")
_LABELS = word_set("page room number no. flight route chapter section line aged")


def one_number_each(passage: EditedText) -> EditedText:
    """Gives "472,000" for "472 000", and "thirty days" for "thirty (30) days"."""
    passage = passage.edit(_separators(passage.text))
    return passage.edit(_repetitions(passage.text))


def _separators(text: str) -> Iterator[Edit]:
    for match in _GROUPED.finditer(text):
        groups = match[0].split(match["mark"])
        before = ["", *text[max(match.start() - 20, 0) : match.start()].split()][-1]
        # "On May 5 200 people left" has two numbers, but none begins with a zero.
        if groups[1][0] == "0" or match["mark"] == "'" or not _takes_a_number(before):
            for at in range(match.start(), match.end()):
                if text[at] == match["mark"]:
                    yield Edit(at, at + 1, ",")


def _takes_a_number(word: str) -> bool:
    lower = word.lower()
    is_name = word.istitle() and word[-1].isalpha() and lower not in FUNCTION_WORDS | _HEDGES
    return is_name or lower in _LABELS or any(month[:3] + "." == lower for month in MONTHS)


def _repetitions(text: str) -> Iterator[Edit]:
    for match in _BRACKETED.finditer(text):
        inner = _tokens(match["inner"])
        if len(numbers := list(find_numerals(inner))) != 1:
            continue
        before = _tokens(text[max(match.start() - 120, 0) : match.start()].rpartition(")")[2])
        for number in list(find_numerals(before))[-1:]:
            units = before[number.last + 1 :]
            signs = [word for word in before[: number.first][-1:] if word in _UNITS.values()]
            in_digits = {before[number.first][0].isdigit(), inner[numbers[0].first][0].isdigit()}
            is_same = number.value == numbers[0].value and len(in_digits) == 2
            if is_same and set(units) <= _others(inner, numbers[0]) <= {*units, *signs}:
                yield Edit(*match.span(), "")


def _tokens(text: str) -> list[str]:
    words = _TOKEN.findall(text.lower().replace("per cent", "percent"))
    return [_UNITS.get(word, word) for word in words]


def _others(tokens: list[str], number: Numeral) -> set[str]:
    return {*tokens[: number.first], *tokens[number.last + 1 :]}
