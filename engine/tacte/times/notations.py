"""Times and numbers written in digits or letters that the parser's tokens would cut apart."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from tacte.bridge.terms import Term
from tacte.times.vocabulary import MONTHS, WEEKDAYS

Class: TypeAlias = tuple[str, Any]
"""A terminal of the grammar, and the token's value."""

OTHER: Class = ("OTHER_WORD", None)
YEARS = range(1000, 2200)
"""Where four digits with no era may be a year."""


class Clock(NamedTuple):
    """A time of day as written. 09:30 is `zero_filled`, and no one means the evening by it."""

    hour: int
    minute: int = 0
    second: int | None = None
    zero_filled: bool = False


def year_term(digits: str) -> Term:
    """The year of "1989", or of "89", whose century is left to anchoring."""
    return Term("period" if len(digits) == 4 else "abbreviated", "year", int(digits))


def integer_class(number: int) -> Class:
    if 1 <= number <= 31:
        return "DAY_NUMBER", number
    return "YEAR_NUMBER" if number in YEARS else "NUMBER", number


def _numbers(written: str) -> list[str]:
    return re.findall("[0-9]+", written)


def _date(year: str, month: int, day: str) -> Class:
    if not (1 <= month <= 12 and 1 <= int(day) <= 31 and _may_be_year(year)):
        return OTHER
    return "DATE", Term("in", Term("date", month, int(day)), year_term(year))


def _may_be_year(digits: str) -> bool:
    return len(digits) == 2 or int(digits) in YEARS


def _year_first(written: str) -> Class:
    year, month, day = _numbers(written)
    return _date(year, int(month), day)


def _compact_date(written: str) -> Class:
    return _date(written[:4], int(written[4:6]), written[6:8])


def _named_month(written: str) -> Class:
    """A month's name with its day, its year or both, in any order. A year has four digits or
    comes last."""
    (name,) = re.findall("[a-z]{3,}", written)
    month, (first, *rest) = MONTHS[name], sorted(_numbers(written), key=lambda n: len(n) == 4)
    if rest:
        return _date(rest[0], month, first)
    if len(first) == 4 or int(first) > 31:
        return _month_in(month, first)
    return ("DAY_AND_MONTH", Term("date", month, int(first))) if int(first) else OTHER


def day_and_month(written: str) -> Class:
    """The day that the first two numbers name, in whichever order makes one."""
    first, second = map(int, _numbers(written)[:2])
    if not (1 <= min(first, second) <= 12 and max(first, second) <= 31):
        return OTHER
    # With full stops, the day comes first wherever they are the custom.
    if first > 12 or first == second or ("." in written and second <= 12):
        return "DAY_AND_MONTH", Term("date", second, first)
    return "DAY_AND_MONTH", Term("date" if second > 12 else "numbered_date", first, second)


def _year_last(written: str) -> Class:
    year, (_, slot) = _numbers(written)[2], day_and_month(written)
    return ("DATE", Term("in", slot, year_term(year))) if slot and _may_be_year(year) else OTHER


def _month_and_year(written: str) -> Class:
    month, year = sorted(_numbers(written), key=len)
    return _month_in(int(month), year)


def _month_in(month: int, year: str) -> Class:
    if not _may_be_year(year):
        return OTHER
    return "YEAR_MONTH", Term("in", Term("month", month), year_term(year))


def _iso_week(written: str) -> Class:
    year, week, *day = _numbers(written)
    term = Term("in", Term("week", int(week)), year_term(year))
    return ("DATE", Term("in", Term("weekday", int(day[0])), term)) if day else ("ISO_WEEK", term)


def _clock(written: str) -> Class:
    parts = _numbers(written)
    hour, minute, *second = parts if len(parts) > 1 else (written[:2], parts[0][2:4] or "0")
    if int(hour) * 60 + int(minute) > 1440:
        return OTHER
    return "CLOCK", Clock(
        int(hour), int(minute), int(second[0]) if second else None, hour[0] == "0"
    )


def _zone(written: str) -> Class:
    digits = "".join(_numbers(written)) or "0"
    hours, minutes = divmod(int(digits), 100) if len(digits) > 2 else (int(digits), 0)
    return "ZONE", (hours * 60 + minutes) * (1 if "+" in written else -1)


def _decade(written: str) -> Class:
    (digits,) = _numbers(written)
    if len(digits) == 2:
        return "DECADE", Term("abbreviated", "decade", int(digits))
    hundreds = digits.endswith("00") and int(digits) < 2000
    term = Term("period", "century" if hundreds else "decade", int(digits))
    return ("DECADE", term) if int(digits) < YEARS.stop else OTHER


def _year_part(written: str) -> Class:
    unit = "quarter" if "q" in written else "half"
    return "YEAR_PART", Term(unit, int(_numbers(written)[0]))


def _part_and_year(written: str) -> Class:
    part, year = sorted(_numbers(written), key=len)
    slot = Term("quarter" if "q" in written else "half", int(part))
    return ("YEAR_MONTH", Term("in", slot, year_term(year))) if _may_be_year(year) else OTHER


def _number(written: str) -> Class:
    if written.isdigit():
        return integer_class(int(written)) if len(written) < 5 else ("DECIMAL", int(written))
    return "DECIMAL", Fraction(written.replace(",", ""))


_MERIDIEM = r"[ap](?:\.[ ]?m\b\.?| \. m \.|m\b)"
_BEFORE_HOUR = "|".join(rf"(?<=\b{word} )" for word in ("at", "from", "between", "until", "by"))
_AT_ABOUT = "|".join(
    rf"(?<=\b{words} )" for words in ("at", "at about", "at around", "at approximately", "until")
)
# Elsewhere, 3/4 is a fraction.
_BEFORE_DAY = "|".join(
    rf"(?<=\b{word} )" for word in ("on", *WEEKDAYS, *(f"{day}," for day in WEEKDAYS))
)
_MONTH = "(?:0?[1-9]|1[0-2])"
_NAME = f"(?:{'|'.join(MONTHS)})"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = r"(?:\d\d){1,2}"
# "2010-11" is a range of years, while "2024-03" and "2005-03" could only run backwards.
_NO_RANGE = "|".join(f"{year:02}-0[1-{min(year, 9)}]" for year in range(1, 12))
_UNIT = r"(?:[smhdwy]|mo|(?:sec|min|hr|wk|yr|mth|second|minute|hour|day|week|month|year)s?)"
_AFTER_NUMBER = rf"{_MERIDIEM}|(?:[ap]|ish|o'?clock)\b|(?:{_UNIT}\d+)*{_UNIT}\b"
# The first pattern that matches wins. All are matched without regard to case.
_NOTATIONS: list[tuple[str, Callable[[str], Class]]] = [
    (r"\d{4}(?:-\d\d?-|/\d\d?/|\.\d\d?\.)\d\d?(?:t(?=\d\d:)|\b)", _year_first),
    (r"(?:19|20)\d{6}t(?=\d{4})", _compact_date),
    (r"(?<=\d{8}t)\d{4}(?:\d\d)?", lambda digits: _clock(":".join(re.findall("..", digits)))),
    (rf"\d\d/{_NAME}/\d{{4}}:(?=\d\d:)", _named_month),
    (r"(?:(?<=\bon )|(?<=\bdated )|(?<=\bdate: ))(?:19|20)\d{6}\b", _compact_date),
    (r"\d{4}-?w\d\d(?:-[1-7])?\b", _iso_week),
    (rf"(?:{_DAY}[-/.]{_NAME}|{_NAME}[-/.]{_DAY})[-/.]{_YEAR}\b", _named_month),
    (rf"\d{{4}}[-/.](?:\d\d?[-/.]{_NAME}|{_NAME}[-/.]\d\d?)\b", _named_month),
    (rf"(?:{_NAME}[-/]\d{{4}}[-/]\d\d?|\d\d?[-/]\d{{4}}[-/]{_NAME})\b", _named_month),
    (rf"\d\d?{_NAME}(?:{_YEAR})?\b|{_NAME}(?:\d{{4}}|\d\d?)\b", _named_month),
    # "28 April-3 May" and "April 28-May 3" are ranges.
    (rf"{_NAME}[-/](?:\d{{4}}|{_DAY})\b(?! (?:of )?{_NAME}\b)", _named_month),
    (rf"(?:\d{{4}}|{_DAY})[-/]{_NAME}\b(?!\.? \d)", _named_month),
    (r"\d\d?(?: / ?\d\d? / ?| - \d\d? - |\\\d\d?\\)\d{4}\b", _year_last),
    (r"\d{4}(?: / \d\d? / | - \d\d? - |\\\d\d?\\)\d\d?\b", _year_first),
    (r"\d\d?(?:/\d\d?/|-\d\d?-|\.\d\d?\.)\d{4}\b|\d\d?/\d\d?/\d\d\b", _year_last),
    (r"\d\d(?:-\d\d-|\.\d\d\.)\d\d\b", _year_last),
    (rf"\d\d(?:{_NO_RANGE})\b(?![-/]\d)", _month_and_year),
    (r"\d\d(?:1[2-9]|[2-8]\d|9[0-7])-(?:0[1-9]|1[0-2])\b(?![-/]\d)", _month_and_year),
    (rf"{_MONTH}/\d{{4}}\b|(?:0[1-9]|1[0-2])-(?:19|20)\d\d\b(?!-)", _month_and_year),
    (r"(?:19|20)\d\d/(?:0[1-9]|1[0-2])\b(?!/)(?<![09]\d/..)(?<!1[01]/..)", _month_and_year),
    (rf"(?:{_BEFORE_DAY})\d\d?/\d\d?\b(?!/)", day_and_month),
    (r"\d\d?:[0-5]\d(?::[0-5]\d(?:[.,]\d+)?)?(?!:?\d)", _clock),
    (rf"\d\d?;[0-5]\d(?= ?{_MERIDIEM})|(?<=\bat )[0-2]?\d\.[0-5]\d ?hrs\b", _clock),
    (r"(?<=\bat )(?:[0-2]?\dh[0-5]\d\b|(?:1[3-9]|2[0-3])h(?=[.,]|$| on\b))", _clock),
    (rf"(?:0?[1-9]|1[0-2])[0-5]\d(?= ?{_MERIDIEM})", lambda digits: _clock(digits.zfill(4))),
    (rf"\d\d?\.[0-5]\d(?= ?{_MERIDIEM})", _clock),
    (rf"(?:{_AT_ABOUT})[0-2]\d[0-5]\d ?(?:hours|hrs)\b|0\d[0-5]\d ?(?:hours|hrs)\b", _clock),
    (r"[0-2]\d[0-5]\d(?= ?(?:gmt|utc)\b)", _clock),
    (rf"(?:{_BEFORE_HOUR})0\d[0-5]\d\b(?![- ]\d{{3}}\b|[- ]\d+[- ]\d)", _clock),
    (r"(?:(?<=\b0\d[0-5]\d-)|(?<=\b0\d[0-5]\d to ))[0-2]\d[0-5]\d\b(?![-\d])", _clock),
    (r"(?:(?<=\d)z|(?<=:\d\d:\d\d)[+-]\d\d:?\d\d|(?:utc|gmt)[+-]\d\d?(?::?\d\d)?)\b", _zone),
    (r"(?<=:\d\d:\d\d )[+-][01]\d[0-4][05]\b", _zone),
    (r"\d{2,3}0(?: ?')?s\b|'?[1-9]0'?s\b", _decade),
    (r"(?<!\w)'\d\d\b(?!')", lambda written: ("SHORT_YEAR", year_term(written[1:]))),
    (rf"fy ?'?{_YEAR}\b", lambda written: ("FISCAL_YEAR", year_term(_numbers(written)[0]))),
    (rf"cy{_YEAR}\b", lambda written: ("SHORT_YEAR", year_term(written[2:]))),
    (rf"(?-i:[1-4]Q|[12]H){_YEAR}\b|(?:q[1-4]|h[12])(?:[-/]\d{{4}}|'\d\d)\b", _part_and_year),
    (r"\d{4}[-/]?(?:q[1-4]|h[12])\b", _part_and_year),
    (r"(?:q[1-4]|(?-i:[1-4]Q)|h[12](?= (?:\d{4}|fy))|(?<=\d{4} )h[12])\b", _year_part),
    (rf"(?:[13]/[24]|(?<![\w.])\.\d\d?)(?= ?{_UNIT}\b)", lambda part: ("DECIMAL", Fraction(part))),
    (r"\d{1,3}(?:st|nd|rd|th)\b", lambda written: ("ORDINAL", int(written[:-2]))),
    (r"(?:[01]?\d|2[0-3])\.[0-5]\d\b(?![.,]\d)", lambda written: ("DOTTED", Fraction(written))),
    (rf"\d{{1,15}}(?:,\d{{3}}){{0,4}}(?:\.\d{{1,9}})?(?:\b|(?={_AFTER_NUMBER}))", _number),
    (rf"(?<=\d){_UNIT}(?=\d)", lambda _: OTHER),
    (_MERIDIEM, lambda written: ("MERIDIEM", written[0] + "m")),
    (r"(?<=\d)[ap]\b", lambda written: ("SHORT_MERIDIEM", written + "m")),
    (r"b\.c\b\.?(?:e\b\.?)?|bce?\b", lambda _: ("ERA", "bc")),
    (r"a\.d\b\.?|c\.e\b\.?|(?-i:AD|CE)\b", lambda _: ("ERA", "ad")),
]
NOTATION = re.compile(
    "|".join(f"({pattern})" for pattern, _ in _NOTATIONS), re.IGNORECASE | re.ASCII
)


def notation_class(match: re.Match[str]) -> Class:
    """The class of what `NOTATION` matched."""
    return _NOTATIONS[(match.lastindex or 0) - 1][1](match[0].lower())


_MILITARY_STAMP = re.compile(
    rf"^[^\w\n]{{0,12}}(?:[a-z]{{3}},? )?(?:\d\d? {_NAME},? |{_NAME} \d\d?,? )?"
    r"(?:20\d\d,? (?=\d{4}\b))?(?!(?:19|20)\d\d[^\w\n]*$)"
    r"([01]\d|2[0-3])([0-5]\d)(?![\w:/]|[-.,]\d)",
    re.IGNORECASE | re.MULTILINE | re.ASCII,
)
_MILITARY_TIME = re.compile(
    r"(?:\b(?:at|by|until|till|from|to|eta)|ed) ([01]\d|2[0-3])([0-5]\d)"
    r"(?=[.,;)](?!\d)|$| (?:hrs|hours|to|and)\b)",
    re.IGNORECASE | re.ASCII,
)
_REST_OF_LINE = re.compile(".*")


def military_stamps(text: str) -> dict[int, Clock]:
    """The clock times such as 1930 in the lines of a log, by their offsets.

    Each alone could be a year, so they count only if a line opens with one such as 0615 that could
    not.
    """
    stamps = {match.start(1): _military_clock(match) for match in _MILITARY_STAMP.finditer(text)}
    if len(stamps) < 2 or all(10 <= clock.hour < 21 for clock in stamps.values()):
        return {}
    lines = (_REST_OF_LINE.match(text, start + 4) for start in stamps)
    spans = [line.span() for line in lines if line]
    within = (match for span in spans for match in _MILITARY_TIME.finditer(text, *span))
    return stamps | {match.start(1): _military_clock(match) for match in within}


def _military_clock(match: re.Match[str]) -> Clock:
    return Clock(int(match[1]), int(match[2]), zero_filled=True)
