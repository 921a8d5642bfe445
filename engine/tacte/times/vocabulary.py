"""The classes of words that `grammars/time.lark` names, and the value of each word."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from tacte.bridge.terms import Term


def _meaning(**groups: str) -> dict[str, str]:
    """`start="early, first part"` gives both phrases the value `start`."""
    return {phrase: value for value, phrases in groups.items() for phrase in phrases.split(", ")}


def _numbered(*names: str) -> dict[str, int]:
    return {form: number for number, forms in enumerate(names, 1) for form in forms.split()}


MONTHS = _numbered(
    "january jan", "february feb", "march mar", "april apr", "may", "june jun", "july jul",
    "august aug", "september sept sep", "october oct", "november nov", "december dec",
)  # fmt: skip
WEEKDAYS = _numbered(
    "monday mon", "tuesday tues tue", "wednesday weds wed", "thursday thurs thur thu",
    "friday fri", "saturday sat", "sunday sun",
)  # fmt: skip
ABBREVIATIONS = frozenset(
    name
    for name in MONTHS | WEEKDAYS
    if len(name) < 6 and name not in ("march", "april", "may", "june", "july")
)

_SEASONS = _meaning(spring="spring", summer="summer", autumn="autumn, fall", winter="winter")
_PARTS_OF_DAY = _meaning(morning="morning", afternoon="afternoon", evening="evening", night="night")
_UNITS = _meaning(
    second="seconds, secs", minute="minutes, mins", hour="hrs", day="days", week="weeks, wks",
    month="months, mos, mths", quarter="quarters", year="years, yrs", decade="decades",
    century="centuries", millennium="millennia, millenniums", fortnight="fortnights",
)  # fmt: skip
_DECADES = "twenties thirties forties fifties sixties seventies eighties nineties"
_AMERICAN_ZONES = {
    "et": -300, "eastern": -300, "eastern time": -300, "ct": -360, "central time": -360,
    "mountain time": -420, "pt": -480, "pacific": -480, "pacific time": -480,
}  # fmt: skip
_MULTITUDES = [f"{count} of" for count in ("dozens", "hundreds", "thousands", "millions")]

SHORT_NAMES = {
    "Christmas": "Xmas", "Martin Luther King": "MLK", "St.": "Saint", "Year's": "Year",
    "New Year's Eve": "NYE", "Fools' Day": "Fools", "Labor": "Labour",
    "King Day": "King Jr. Day", "Veterans": "Veterans'",
}  # fmt: skip

# Spellings of the words that the grammar quotes.
SYNONYMS = _meaning(
    a="an",
    previous="preceding, prior",
    following="subsequent, ensuing, succeeding",
    coming="upcoming",
    earlier="previously",
    later="afterwards, afterward, thereafter",
    through="thru, till, until",
    last="final",
    fiscal="financial",
    at="@",
    tonight="tonite",
) | dict.fromkeys(["o' clock", "o clock", "oclock"], "o'clock")

CLASSES: dict[str, dict[str, Any]] = {
    "MONTH_NAME": MONTHS,
    "WEEKDAY": WEEKDAYS,
    "WORKING_DAY": {"weekday": None},
    "SEASON": _SEASONS,
    "PART_OF_DAY": _PARTS_OF_DAY | {"nite": "night"},
    "PARTS_OF_DAY": {f"{name}s": part for name, part in _PARTS_OF_DAY.items()},
    "LOOSE_PART": _meaning(
        morning="breakfast, dawn, daybreak, sunrise, breakfast time, breakfasttime",
        afternoon="lunch, lunchtime, lunch time, teatime, tea time",
        evening="dinner, dusk, sunset, nightfall, dinnertime, dinner time, suppertime, supper time",
        night="nighttime, night time, bedtime",
    ),
    "NEAR_DAY": {"yesterday": -1, "yday": -1, "y ' day": -1, "today": 0}
    | dict.fromkeys(["tomorrow", "tmr", "tmrw", "tmw", "tomorow", "tommorow", "tommorrow"], 1),
    "NOON": dict.fromkeys(["noon", "midday", "mid day", "noontime"], 12)
    | dict.fromkeys(["midnight", "mid night"], 24),
    "MERIDIEM": {"a m": "am", "p m": "pm"},
    "END_OF_PERIOD": _meaning(
        day="eod, cob, eob, end of day, close of business, end of business, close of play",
        week="eow", month="eom", quarter="eoq", year="eoy",
    ),
    "WEEK_FROM": dict.fromkeys(["w / c", "week commencing", "week beginning", "week starting"]),
    "TO_DATE": {f"{unit} to date": unit for unit in ("year", "quarter", "month")} | {"ytd": "year"},
    "WORKING_WEEK": dict.fromkeys(["workweek", "work week", "working week"]),
    "THIS_DAY": dict.fromkeys(["this time", "this date"]),
    "SAME_DATE": dict.fromkeys(["that date", "that same date", "the same date"]),
    "CALENDAR_YEAR": dict.fromkeys(["cy"]),
    "YEAR_END": dict.fromkeys(["year end", "yearend", "year 's end"]),
    "DECADE": {name: Term("abbreviated", "decade", 20 + 10 * place)
               for place, name in enumerate(_DECADES.split())},
    "UNIT": _meaning(
        minute="minute, min", hour="hour, hr", second="sec", week="wk", month="mo, mth", year="yr",
        fortnight="fortnight",
    ),
    "LETTER_UNIT": _meaning(second="s", minute="m", hour="h", day="d", week="w", year="y"),
    "BUSINESS_DAY": dict.fromkeys(
        [f"{kind} {days}" for kind in ("business", "working", "banking", "work")
         for days in ("day", "days")] + ["workdays"],
        "business_day",
    ),
    "LONG_UNIT": _meaning(decade="decade", century="century", millennium="millennium"),
    "UNITS": _UNITS,
    "KIND_OF_UNIT": {
        kind: kind
        for kind in ["more", "additional", "extra", "further", "consecutive", "straight",
                     "successive", "business", "working", "trading", "calendar", "short", "whole"]
    },
    "POSITION": dict.fromkeys(["remaining", "opening", "closing", "initial", "intervening"]),
    "WHOLE": dict.fromkeys(["all", "the whole", "the entire", "an entire"]),
    "LASTING": {f"{unit}{ending}long": (unit, bool(ending)) for ending in ("", "s")
                for unit in ("hour", "day", "week", "month", "year", "decade")},
    "PHASE": _meaning(start="early", middle="mid", end="late"),
    "EDGE": _meaning(opening="beginning, start", middle="middle", closing="end, close"),
    "HEDGE": _meaning(about="about, around, approximately, roughly, circa, c ., ca ., some"),
    "BOUND": _meaning(
        more_than="more than, over, longer than, just over, upwards of",
        less_than="less than, under, fewer than, just under",
        at_least="at least, no less than, not less than, no fewer than",
        at_most="at most, up to, no more than, not more than, no longer than",
        nearly="nearly, almost",
    ),
    "OPEN_END": _meaning(about="or so", at_least="or more, or longer", at_most="or less"),
    "VAGUE_NUMBER": dict.fromkeys(["few", "a few", "several"], "some")
    | dict.fromkeys(["many", "numerous", *_MULTITUDES], "many")
    | dict.fromkeys(["a couple of", "couple of", "a couple", "couple"], "couple"),
    "REFERENCE": _meaning(
        present="right now, currently, presently, nowadays, these days, the present, "
        "present day, the present day, the moment, the time being, at the minute, "
        "at present, the present time, at this time, right away",
        past="recently, lately, long ago, not long ago, the other day",
        future="asap, as soon as possible, future, the future, the near future, "
        "the foreseeable future, the near term, soon",
    ),
    "SO_FAR": dict.fromkeys(["to date", "till date"]),
    "THE_TIME": {"the time": None},
    "PERIODIC": {
        "hourly": (1, "hour"), "daily": (1, "day"), "everyday": (1, "day"),
        "nightly": (1, "day"), "weekly": (1, "week"),
        "fortnightly": (2, "week"), "monthly": (1, "month"), "quarterly": (1, "quarter"),
        "annually": (1, "year"), "annual": (1, "year"),
        "yearly": (1, "year"),
        "biweekly": (2, "week"), "bi - weekly": (2, "week"), "biennially": (2, "year"),
        "bimonthly": (2, "month"), "bi - monthly": (2, "month"), "semiannually": (6, "month"),
        "semi - annually": (6, "month"), "half yearly": (6, "month"),
    },
    "EVERY": {"every": "every", "each": "each", "per": None},
    "FREQUENCY": {"once": Fraction(1), "twice": Fraction(2), "thrice": Fraction(3)},
    "REPEATED_SLOT": {"weekends": Term("weekend"), "weekdays": Term("weekdays")}
    | {f"{name}s": Term("weekday", day) for name, day in WEEKDAYS.items() if len(name) > 5},
    # Minutes east of Greenwich. A zone that follows the seasons has those of its winter, and a
    # name that stands for several zones has none.
    "ZONE": {
        "utc": 0, "gmt": 0, "bst": 60, "cet": 60, "cest": 120, "eet": 120, "eest": 180, "msk": 180,
        "sgt": 480, "hkt": 480, "jst": 540, "kst": 540, "aest": 600, "aedt": 660, "nzst": 720,
        "nzdt": 780, "est": -300, "edt": -240, "cst": -360, "cdt": -300, "mst": -420, "mdt": -360,
        "pst": -480, "pdt": -420, "akst": -540, "hst": -600, "greenwich mean time": 0,
        "eastern standard time": -300, "eastern daylight time": -240,
        "central standard time": -360, "central daylight time": -300,
        "pacific standard time": -480, "pacific daylight time": -420,
    }
    | {name: Term("american", minutes) for name, minutes in _AMERICAN_ZONES.items()}
    | {name: name for name in ("ist", "local time")},
}  # fmt: skip
