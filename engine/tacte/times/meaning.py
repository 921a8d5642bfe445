"""What each rule of the time grammar means, as the terms that `prolog/tacte/time/` anchors."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from tacte.bridge.terms import Term, Value
from tacte.times.notations import YEARS, Clock

if TYPE_CHECKING:
    from tacte.times.tokens import Token

Number: TypeAlias = int | Fraction


class MeaninglessError(Exception):
    """The grammar matched, but the values make no time, as in "25 p.m."."""


class Step(NamedTuple):
    """So many periods from the time of `speech`, or from the `previous` time mentioned."""

    offset: int
    anchor: str


class Length(NamedTuple):
    """An amount of time. A sum holds several."""

    amounts: tuple[tuple[Number, str], ...]
    bound: str = "exact"


def _require(condition: object) -> None:
    if not condition:
        raise MeaninglessError


def _constant(value: object) -> Any:
    return lambda *_: value


def _length(amount: Number, unit: str, bound: str = "exact") -> Length:
    return Length(((amount * 2, "week") if unit == "fortnight" else (amount, unit),), bound)


def _length_term(length: Length) -> Term:
    return Term("length", [Term("-", *amount) for amount in length.amounts], length.bound)


def _period(unit: str, first_year: int) -> Term:
    return Term("period", unit, first_year)


class Meaning:
    """Evaluates a tree. What qualifies the whole expression is gathered in `marks`."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.marks: list[Value] = []

    def of(self, tree: Any) -> Term:
        """The term of a whole expression."""
        value = self._value(tree)
        return _length_term(value) if isinstance(value, Length) else value

    def _value(self, node: Any) -> Any:
        if isinstance(node, str):
            return self.tokens[node.start_pos].value  # type: ignore[attr-defined]
        return getattr(self, node.data)(*map(self._value, node.children))

    def _marked(self, mark: Value, value: Any) -> Any:
        self.marks.append(mark)
        return value

    this_one = _constant(Step(0, "speech"))
    last_one = _constant(Step(-1, "speech"))
    next_one = _constant(Step(1, "speech"))
    one_before = _constant(Step(-1, "previous"))
    same_one = _constant(Step(0, "previous"))
    one_after = _constant(Step(1, "previous"))
    years = _constant("year")
    quarters = _constant("quarter")
    months = _constant("month")
    weeks = _constant("week")
    days = _constant("day")
    hours = _constant("hour")
    seconds = _constant("second")
    second = _constant(2)
    final = _constant("last")
    one_half = _constant(Fraction(1, 2))
    half_hour = _constant(30)
    quarter_hour = _constant(15)
    earlier = _constant("earlier")
    later = _constant("later")
    last_phase = _constant("end")
    past_window = _constant("past")
    future_window = _constant("future")
    other_window = _constant(None)
    weekend = _constant(Term("weekend"))
    present = _constant(Term("reference", "present"))
    past = _constant(Term("reference", "past"))

    def reference(self, side: str) -> Term:
        return Term("reference", side)

    def the_one(self) -> Step:
        self.marks.append("definite")
        return Step(0, "previous")

    def part_of(self, phase: str, point: Term) -> Any:
        return self._marked(Term("phase", phase), point)

    def phase_named(self, phase: str, *_unit: str) -> str:
        return phase

    def hedged(self, _hedge: str, point: Term) -> Any:
        return self._marked("about", point)

    def year_end(self, _word: None) -> Any:
        return self.part_of("end", self.stepped(self.the_one(), "year"))

    # Years and longer

    def year(self, number: Number, era: str | None = None) -> Term:
        _require(isinstance(number, int) and (number > 0 if era else number in YEARS))
        return _period("year", 1 - int(number) if era == "bc" else int(number))

    def early_year(self, number: int) -> Term:
        _require(100 <= number < YEARS.start)
        return Term("early_year", number)

    def year_after_era(self, era: str, number: int) -> Term:
        return self.year(number, era)

    def short_year(self, digits: int | Term) -> Term:
        if isinstance(digits, Term):
            return digits
        _require(digits < 100)
        return Term("abbreviated", "year", digits)

    def spoken_year(self, hundreds: Number, rest: Number) -> Term:
        _require(13 <= hundreds <= 20 and 10 <= rest <= 99)
        return self.year(hundreds * 100 + rest)

    def decade(self, decade: Any, era: str = "ad") -> Term:
        _, unit, first = decade.name, *decade.arguments
        if era == "bc":
            return _period(unit, 1 - first - (9 if unit == "decade" else 99))
        return Term(decade.name, unit, first)

    def numbered_period(self, nth: int, unit: str, era: str = "ad") -> Term:
        years = {"century": 100, "millennium": 1000}.get(unit, 0)
        _require(0 < nth * years < 10_000)
        return _period(unit, 1 - nth * years if era == "bc" else (nth - 1) * years)

    def stepped(self, step: Step, unit: str) -> Term:
        return Term("step", step.offset, unit, step.anchor)

    def the_period(self, unit: str) -> Term:
        return self.stepped(self.the_one(), unit)

    def fiscal(self, year: Term) -> Any:
        return self._marked("fiscal", year)

    def fiscal_step(self, step: Step) -> Any:
        return self.fiscal(self.stepped(step, "year"))

    # Slots: what recurs within a year, month, week or day

    def bare(self, slot: Term) -> Term:
        return Term("bare", slot)

    def any_such(self, slot: Term) -> Term:
        return Term("any", slot)

    def stepped_slot(self, step: Step, slot: Term) -> Term:
        return Term("step_slot", step.offset, slot, step.anchor)

    def slot_in(self, slot: Term, period: Term) -> Term:
        return Term("in", slot, period)

    def with_slot(self, period: Term, slot: Term) -> Term:
        return self.slot_in(slot, period)

    def slot_in_numbered_year(self, slot: Term, year: int) -> Term:
        return self.slot_in(slot, self.year(year))

    def slot_in_early_year(self, slot: Term, year: int) -> Term:
        return self.slot_in(slot, self.early_year(year))

    def nth_in(self, nth: int | str, what: str | Term, period: Term) -> Term:
        return self.slot_in(Term("nth", nth, what), period)

    def season(self, name: str) -> Term:
        return Term("season", name)

    def quarter(self, nth: int) -> Term:
        _require(1 <= nth <= 4)
        return Term("quarter", nth)

    def half(self, nth: int | str) -> Term:
        _require(nth in (1, 2, "last"))
        return Term("half", 1 if nth == 1 else 2)

    def half_of(self, nth: int | str, period: Term) -> Any:
        return self._marked(Term("phase", self.half(nth)), period)

    def fiscal_slot(self, slot: Term) -> Any:
        return self.fiscal(self.bare(slot))

    def fiscal_quarter(self, nth: int) -> Any:
        return self.fiscal_slot(self.quarter(nth))

    def slot_a_year_ago(self, slot: Term) -> Term:
        return self.slot_in(slot, Term("step", -1, "year", "speech"))

    def latest_quarter(self) -> Term:
        return Term("step", -1, "quarter", "speech")

    def quarter_a_year_ago(self) -> Term:
        return Term("step", -4, "quarter", "previous")

    def month(self, number: int) -> Term:
        return Term("month", number)

    def week_of(self, day: Term) -> Term:
        return Term("week_of", day)

    def numbered_week(self, number: int, year: Term) -> Term:
        return self.slot_in(Term("week", number), year)

    # Days

    def weekday(self, number: int) -> Term:
        return Term("weekday", number)

    def named_date(self, *parts: Term) -> Term:
        return parts[-1]

    def near_day(self, offset: int) -> Term:
        return Term("step", offset, "day", "speech")

    def day_before(self, day: Term) -> Term:
        return Term("shift", -1, _length_term(_length(1, "day")), day)

    def day_after(self, day: Term) -> Term:
        return Term("shift", 1, _length_term(_length(1, "day")), day)

    def month_day(self, month: int, day: int) -> Term:
        _require(1 <= day <= 31)
        return Term("date", month, day)

    def day_month(self, day: int, month: int) -> Term:
        return self.month_day(month, day)

    def month_and_day(self, month: int, day: int) -> Term:
        return self.bare(self.month_day(month, day))

    def dated(self, day: int, month: int, year: Term | None = None) -> Term:
        slot = self.month_day(month, day)
        return self.slot_in(slot, year) if year else self.bare(slot)

    def year_month_day(self, year: int, month: int, day: int) -> Term:
        return self.dated(day, month, self.year(year))

    def day_of_some_month(self, day: int) -> Term:
        _require(1 <= day <= 31)
        return self.bare(Term("day_of_month", day))

    def day_of_stepped_month(self, day: int, step: Step) -> Term:
        return self.nth_in(day, "day", self.stepped(step, "month"))

    def day_of_year(self, day: int, year: Term) -> Term:
        """The end of "May 3-5, 1999", whose month is named at the start."""
        return self.dated(day, self.tokens[0].value, year)

    def holiday(self, name: str) -> Term:
        return Term("holiday", name)

    # Parts of a day

    def part_of_day(self, name: str) -> Term:
        return Term("part_of_day", name)

    def stepped_part(self, step: Step, part: Term) -> Term:
        return self.slot_in(part, self.stepped(step, "day"))

    def part_of_near_day(self, part: Term, offset: int) -> Term:
        return self.slot_in(part, self.near_day(offset))

    def tonight(self) -> Term:
        return self.slot_in(self.part_of_day("night"), self.near_day(0))

    def clock(self, clock: Clock, meridiem: str | None = None) -> Term:
        hour = clock.hour
        if meridiem:
            _require(hour <= 12 or meridiem == "pm")
            hour = hour % 12 + 12 * (meridiem == "pm")
        elif 1 <= hour <= 12 and not (clock.padded and hour < 10):
            self.marks.append("twelve_hour")
        return Term("clock", hour, clock.minute, clock.second)

    def on_the_hour(self, hour: Number, meridiem: str | None = None) -> Term:
        return self.minutes_past(0, hour, meridiem)

    def spoken_clock(self, hour: Number, minutes: Number, meridiem: str) -> Term:
        return self.minutes_past(minutes, hour, meridiem)

    def minutes_past(self, minutes: Number, hour: Number, meridiem: str | None = None) -> Term:
        _require(hour in range(1, 13) and minutes in range(60))
        return self.clock(Clock(int(hour), int(minutes)), meridiem)

    def quarter_to(self, hour: Number, meridiem: str | None = None) -> Term:
        if hour == 12 and meridiem:
            meridiem = "am" if meridiem == "pm" else "pm"
        return self.minutes_past(45, hour - 1 or 12, meridiem)

    def noon(self, *hours: int) -> Term:
        _require(len(hours) == 1 or hours[0] == 12)
        return Term("clock", hours[-1], 0, None)

    def open_hour(self, hour: Number) -> Term:
        return self.bare(self.on_the_hour(hour))

    def zoned(self, clock: Term, minutes: int | None) -> Any:
        return self._marked(Term("zone", minutes), clock)

    def clock_on(self, clock: Term, day: Term, *zone: int | None) -> Term:
        return self.slot_in(self.zoned(clock, *zone) if zone else clock, day)

    def log_stamp(self, *parts: Any) -> Term:
        month, day, clock, year = parts[-4:]
        return self.slot_in(clock, self.year_month_day(year, month, day))

    def clock_in_part(self, clock: Any, part: Any) -> Term:
        """Puts the clock time in the place of the part of the day, which tells a.m. from p.m."""
        (hour, *rest), (slot, *day) = clock.arguments, part.arguments
        name = slot.arguments[0]
        if "twelve_hour" in self.marks:
            self.marks.remove("twelve_hour")
            hour = hour % 12 + 12 * (name != "morning" and not (name == "night" and hour % 12 < 5))
        if name == "night" and hour < 5 and day:
            hour += 24
        return Term(part.name, Term("clock", hour, *rest), *day)

    def hour_in_part(self, hour: Number, part: Term) -> Term:
        return self.clock_in_part(self.on_the_hour(hour), part)

    def part_at_clock(self, part: Term, clock: Term) -> Term:
        return self.clock_in_part(clock, part)

    # Lengths and shifts

    def counted(self, amount: Number, unit: str) -> Length:
        return _length(amount, unit)

    def one_unit(self, unit: str) -> Length:
        return _length(1, unit)

    def unit_and_part(self, unit: str, part: Fraction) -> Length:
        return _length(1 + part, unit)

    def some_units(self, unit: str) -> Length:
        return self.vaguely_counted(None, unit)

    def vaguely_counted(self, amount: int | None, unit: str) -> Length:
        return _length(amount, unit, "loose") if amount else _length(3, unit, "vague")

    def counted_of_a_kind(self, amount: Number, _kind: None, unit: str) -> Any:
        return self._marked("qualified", _length(amount, unit))

    def counted_between(self, least: Number, most: Number, unit: str) -> Any:
        _require(least < most)
        return self._marked("qualified", _length(most, unit))

    def sum(self, *lengths: Length) -> Length:
        amounts = tuple(amount for length in lengths for amount in length.amounts)
        order = ["year", "month", "week", "day", "hour", "minute", "second"]
        units = [unit for _, unit in amounts]
        _require(units == [unit for unit in order if unit in units])
        return Length(amounts)

    def bounded(self, bound: str, length: Length) -> Length:
        return length if length.bound == "vague" else length._replace(bound=bound)

    def open_ended(self, length: Length, bound: str) -> Length:
        return self.bounded(bound, length)

    def certain_length(self, length: Length) -> Any:
        return self._marked("definite", length)

    def placed_length(self, _place: object, length: Length) -> Any:
        return self._marked("qualified", length)

    def window(self, side: str | None, length: Length) -> Any:
        if side is None:
            return self.placed_length(None, length)
        return Term("window", side, _length_term(length))

    def vague_window(self, side: str | None, unit: str) -> Any:
        return self.window(side, self.some_units(unit))

    def past_unit(self, unit: str) -> Any:
        return self.window("past", self.one_unit(unit))

    def coming_unit(self, unit: str) -> Any:
        return self.window("future", self.one_unit(unit))

    def before_speech_time(self, length: Length) -> Term:
        return Term("shift", -1, _length_term(length), "speech")

    def after_speech_time(self, length: Length, day: int = 0) -> Term:
        return (
            self._from_day(1, length, day)
            if day
            else Term("shift", 1, _length_term(length), "speech")
        )

    def before_day(self, length: Length, day: int) -> Term:
        return self._from_day(-1, length, day)

    def _from_day(self, sign: int, length: Length, day: int) -> Term:
        return Term("shift", sign, _length_term(length), self.near_day(day))

    def before_last_time(self, length: Length) -> Term:
        return Term("shift", -1, _length_term(length), "previous")

    def after_last_time(self, length: Length) -> Term:
        return Term("shift", 1, _length_term(length), "previous")

    def year_ago(self) -> Term:
        return self.before_last_time(self.one_unit("year"))

    def unit_before(self, unit: str) -> Term:
        return self.before_last_time(self.one_unit(unit))

    def unit_after(self, unit: str) -> Term:
        return self.after_last_time(self.one_unit(unit))

    # Recurrences

    def _recurring(self, quantifier: str | None, length: Length, times: Number = 1) -> Term:
        if quantifier:
            self.marks.append(Term("quant", quantifier))
        return Term("every", _length_term(length), times)

    def periodic(self, period: tuple[int, str]) -> Term:
        return self._recurring(None, _length(*period))

    def every_unit(self, quantifier: str | None, unit: str) -> Term:
        return self._recurring(quantifier, _length(1, unit))

    def every_length(self, quantifier: str | None, length: Length) -> Term:
        return self._recurring(quantifier, length)

    def every_other_unit(self, quantifier: str | None, unit: str) -> Term:
        return self._recurring(quantifier, _length(2, unit))

    def times_a_unit(self, times: Number, *words: Any) -> Term:
        return self._recurring(None, _length(1, words[-1]), times)

    def times_a_length(self, times: Number, quantifier: str | None, length: Length) -> Term:
        return self._recurring(quantifier, length, times)

    def times_periodic(self, times: Number, period: tuple[int, str]) -> Term:
        return self._recurring(None, _length(*period), times)

    def every_slot(self, quantifier: str | None, *slots: Term, cycles: int = 1) -> Term:
        if quantifier:
            self.marks.append(Term("quant", quantifier))
        return Term("every_slot", cycles, list(slots))

    def every_other_slot(self, quantifier: str | None, slot: Term) -> Term:
        return self.every_slot(quantifier, slot, cycles=2)

    def plural_slot(self, slot: Term) -> Term:
        return self.every_slot(None, slot)

    def weekday_parts(self, weekday: int, part: str) -> Term:
        return self.every_slot(None, self.weekday(weekday), self.part_of_day(part))

    def repeated_at(self, repeated: Any, clock: Term) -> Term:
        if repeated == Term("every", _length_term(_length(1, "day")), 1):
            return self.every_slot(None, clock)
        _require(repeated.name == "every_slot" and repeated.arguments[1][-1].name == "weekday")
        return Term("every_slot", repeated.arguments[0], [*repeated.arguments[1], clock])
