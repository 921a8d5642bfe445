"""Reference dates as people write them, turned into the ISO atoms that Prolog takes."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import date, datetime
from typing import Literal, TypeAlias

from tacte.errors import InputError

DateLike: TypeAlias = str | date | None
Order: TypeAlias = Literal["dmy", "mdy"]

_YEAR_OR_MONTH = re.compile(r"(?!0000)[0-9]{4}(-(0[1-9]|1[0-2]))?")
_CLOCK = re.compile(
    r"(?:[T_]| at |,? )([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,][0-9]+)?)? ?(?:([AP])\.?M\.?)?"
    r" ?(?:Z|UTC|GMT)?(?:[+-][0-9]{2}(?::?[0-9]{2})?)?$",
    re.IGNORECASE,
)
_DAY_AND_MONTH = re.compile(r"([0-9]{1,2})([./-]) ?([0-9]{1,2})\2 ?([0-9]{4}|[0-9]{2})")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b", re.IGNORECASE)
_FILLER = re.compile(r"(?<=[0-9])(st|nd|rd|th)\b|\bof\b|(?<=\bsep)t\b|[-/.,]", re.IGNORECASE)
_LAYOUTS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%Y %b %d", "%Y %B %d")
_MONTH_LAYOUTS = ("%B %Y", "%b %Y")
_LONGEST = 64


def iso_date(value: DateLike, order: Order | None = None) -> str | None:
    """`YYYY`, `YYYY-MM`, `YYYY-MM-DD` or that with `THH:MM` or `THH:MM:SS`; None for no date.

    A time zone is dropped, since "yesterday" counts from the writer's own clock. `order` says
    how to read 01/02/2024, which is refused without it.
    """
    if value is None:
        return None
    if isinstance(value, datetime):
        return _with_clock(value)
    if isinstance(value, date):
        return value.isoformat()
    if not isinstance(value, str):
        raise InputError(f"the date must be a string or a date, not {type(value).__name__}")
    written = " ".join(value.split())
    if not written:
        return None
    try:
        return _read(written, order)
    except InputError:
        raise
    except ValueError:
        raise InputError(
            f"cannot read the date {written[:_LONGEST]!r}; write it as 2024-03-01 or "
            "2024-03-01T16:20"
        ) from None


def orders_of(written: str) -> tuple[Order, ...]:
    """The orders in which a date such as 01/02/2024 can be read; none if it does not matter."""
    parts = _DAY_AND_MONTH.match(written.strip())
    if parts is None or int(parts[1]) == int(parts[3]):
        return ()
    months: dict[Order, int] = {"dmy": int(parts[3]), "mdy": int(parts[1])}
    return tuple(order for order, month in months.items() if month <= 12)


def _read(written: str, order: Order | None) -> str:
    if len(written) > _LONGEST:
        raise ValueError(written)
    if _YEAR_OR_MONTH.fullmatch(written):
        return written
    if re.fullmatch(r"[0-9]{5}(\.[0-9]+)?", written):
        raise InputError(f"the date {written} is a spreadsheet's day count; format it as a date")
    if clock := _CLOCK.search(written):
        day = _day(written[: clock.start()], order)
        hour, minute, second = (int(part or 0) for part in clock.groups()[:3])
        if half := clock[4]:
            if not 1 <= hour <= 12:
                raise ValueError(written)
            hour = hour % 12 + 12 * (half.upper() == "P")
        return _with_clock(datetime(day.year, day.month, day.day, hour, minute, second))
    for layout in _MONTH_LAYOUTS:
        with suppress(ValueError):
            return datetime.strptime(written, layout).isoformat()[:7]
    return _day(written, order).isoformat()


def _day(written: str, order: Order | None) -> date:
    if re.fullmatch(r"[0-9]{8}|[0-9]{4}-W[0-9]{2}-[1-7]", written):
        return date.fromisoformat(written)
    if parts := _DAY_AND_MONTH.fullmatch(written):
        return _numbered_day(parts, order)
    plain = " ".join(_FILLER.sub(" ", _WEEKDAY.sub("", written)).split())
    for layout in _LAYOUTS:
        with suppress(ValueError):
            return datetime.strptime(plain, layout).date()
    raise ValueError(written)


def _numbered_day(parts: re.Match[str], order: Order | None) -> date:
    first, second, year = int(parts[1]), int(parts[3]), int(parts[4])
    if len(parts[4]) == 2:
        raise InputError(f"the date {parts[0]!r} has no century; write its year in four digits")
    if order is None:
        # With full stops, the day comes first wherever they are the custom.
        if first > 12 or first == second or (parts[2] == "." and second <= 12):
            order = "dmy"
        elif second > 12:
            order = "mdy"
        else:
            raise InputError(
                f"the date {parts[0]!r} may have its day or its month first; write it as "
                "YYYY-MM-DD, or for a file of pairs give --date-order dmy or mdy"
            )
    return date(year, second, first) if order == "dmy" else date(year, first, second)


def _with_clock(moment: datetime) -> str:
    return moment.replace(tzinfo=None).isoformat(timespec="seconds" if moment.second else "minutes")
