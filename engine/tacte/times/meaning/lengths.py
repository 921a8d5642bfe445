"""The meaning of lengths of time, of shifts by a length, and of recurrences."""

from __future__ import annotations

from fractions import Fraction
from typing import Any, NamedTuple

from tacte.bridge.terms import Term
from tacte.times.meaning.base import Number, constant, require
from tacte.times.meaning.clocks import Clocks


class Length(NamedTuple):
    """An amount of time. A sum holds several."""

    amounts: tuple[tuple[Number, str], ...]
    bound: str = "exact"


def length_of(amount: Number, unit: str, bound: str = "exact") -> Length:
    return Length(((amount * 2, "week") if unit == "fortnight" else (amount, unit),), bound)


def length_term(length: Length) -> Term:
    return Term("length", [Term("-", *amount) for amount in length.amounts], length.bound)


class Lengths(Clocks):
    hours = constant("hour")
    seconds = constant("second")
    one_half = constant(Fraction(1, 2))
    one_quarter = constant(Fraction(1, 4))
    past_window = constant("past")
    future_window = constant("future")
    other_window = constant(None)

    def counted(self, amount: Number, unit: str) -> Length:
        return length_of(amount, unit)

    def one_unit(self, unit: str) -> Length:
        return length_of(1, unit)

    def unit_and_part(self, unit: str, part: Fraction) -> Length:
        return length_of(1 + part, unit)

    def unit_or_more(self, unit: str, most: Number) -> Any:
        require(most == 2)
        return self.counted_between(1, most, unit)

    def lasting(self, word: tuple[str, bool]) -> Length:
        unit, is_plural = word
        return self.some_units(unit) if is_plural else self.one_unit(unit)

    def standing_for(self, length: Length) -> Any:
        return self.marked("tag_only", length)

    def whole_unit(self, _word: None, unit: str) -> Any:
        return self.marked("tag_only", self.one_unit(unit))

    def whole_part(self, _word: None, _part: str) -> Any:
        return self.marked("tag_only", self.some_units("hour"))

    def nth_unit(self, _nth: int, unit: str) -> Any:
        return self.whole_unit(None, unit)

    def some_units(self, unit: str) -> Length:
        return self.vaguely_counted("some", unit)

    def vaguely_counted(self, amount: str, unit: str) -> Length:
        if amount == "many":
            self.marks.append("qualified")
        return length_of(2, unit, "loose") if amount == "couple" else length_of(3, unit, "vague")

    def oddly_counted(self, amount: Number, unit: str) -> Length:
        return length_of(amount, unit, "more_than")

    def counted_of_a_kind(self, amount: Number, _kind: None, unit: str) -> Any:
        return self.marked("qualified", length_of(amount, unit))

    def one_of_a_kind(self, kind: None, unit: str) -> Any:
        return self.counted_of_a_kind(1, kind, unit)

    def another_unit(self, unit: str) -> Any:
        return self.one_of_a_kind(None, unit)

    def counted_between(self, least: Number, most: Number, unit: str) -> Any:
        require(least < most)
        return self.marked("qualified", length_of(most, unit))

    def sum(self, *lengths: Length) -> Length:
        amounts = tuple(amount for length in lengths for amount in length.amounts)
        order = ["year", "month", "week", "day", "hour", "minute", "second"]
        units = [unit for _, unit in amounts]
        require(units == [unit for unit in order if unit in units])
        return Length(amounts)

    def bounded(self, bound: str, length: Length) -> Length:
        return length if length.bound == "vague" else length._replace(bound=bound)

    def open_ended(self, length: Length, bound: str) -> Length:
        return self.bounded(bound, length)

    def certain_length(self, length: Length) -> Any:
        return self.marked("definite", length)

    def placed_length(self, _place: object, length: Length) -> Any:
        return self.marked("qualified", length)

    def window(self, side: str | None, length: Length) -> Any:
        if side is None:
            return self.placed_length(None, length)
        return Term("window", side, length_term(length))

    def vague_window(self, side: str | None, unit: str) -> Any:
        return self.window(side, self.some_units(unit))

    def units_ahead(self, unit: str) -> Any:
        return self.vague_window("future", unit)

    def past_unit(self, unit: str) -> Any:
        return self.window("past", self.one_unit(unit))

    def coming_unit(self, unit: str) -> Any:
        return self.window("future", self.one_unit(unit))

    def before_speech_time(self, length: Length) -> Term:
        return Term("shift", -1, length_term(length), "speech")

    def after_speech_time(self, length: Length) -> Term:
        return Term("shift", 1, length_term(length), "speech")

    def after_day(self, length: Length, day: int) -> Term:
        return Term("shift", 1, length_term(length), self.near_day(day))

    def before_day(self, length: Length, day: int) -> Term:
        return Term("shift", -1, length_term(length), self.near_day(day))

    def before_last_time(self, length: Length) -> Term:
        return Term("shift", -1, length_term(length), "previous")

    def after_last_time(self, length: Length) -> Term:
        return Term("shift", 1, length_term(length), "previous")

    def year_ago(self) -> Term:
        return self.before_last_time(self.one_unit("year"))

    def unit_before(self, unit: str) -> Term:
        return self.before_last_time(self.one_unit(unit))

    def unit_after(self, unit: str) -> Term:
        return self.after_last_time(self.one_unit(unit))

    def day_before(self, day: Term) -> Term:
        return Term("shift", -1, length_term(length_of(1, "day")), day)

    def day_after(self, day: Term) -> Term:
        return Term("shift", 1, length_term(length_of(1, "day")), day)

    # Recurrences

    def _recurring(self, quantifier: str | None, length: Length, times: Number = 1) -> Term:
        if quantifier:
            self.marks.append(Term("quant", quantifier))
        return Term("every", length_term(length), times)

    def periodic(self, period: tuple[int, str]) -> Term:
        return self._recurring(None, length_of(*period))

    def every_unit(self, quantifier: str | None, unit: str) -> Term:
        return self._recurring(quantifier, length_of(1, unit))

    def every_length(self, quantifier: str | None, length: Length) -> Term:
        return self._recurring(quantifier, length)

    def every_other_unit(self, quantifier: str | None, unit: str) -> Term:
        return self._recurring(quantifier, length_of(2, unit))

    def times_a_unit(self, times: Number, *words: Any) -> Term:
        return self._recurring(None, length_of(1, words[-1]), times)

    def times_a_length(self, times: Number, quantifier: str | None, length: Length) -> Term:
        return self._recurring(quantifier, length, times)

    def times_periodic(self, times: Number, period: tuple[int, str]) -> Term:
        return self._recurring(None, length_of(*period), times)

    def every_slot(self, quantifier: str | None, *slots: Term, cycles: int = 1) -> Term:
        if quantifier:
            self.marks.append(Term("quant", quantifier))
        return Term("every_slot", cycles, list(slots))

    def every_other_slot(self, quantifier: str | None, slot: Term) -> Term:
        return self.every_slot(quantifier, slot, cycles=2)

    def every_nth(self, nth: int | str, *parts: Any) -> Term:
        *counted, quantifier, month = parts
        what = counted[0] if counted else "day"
        require(quantifier and (nth == "last" or nth in range(1, 32 if what == "day" else 6)))
        self.marks.append(Term("quant", quantifier))
        return Term("every_nth", Term("nth", nth, what), month)

    def plural_slot(self, slot: Term) -> Term:
        return self.every_slot(None, slot)

    def weekday_parts(self, weekday: int, part: str) -> Term:
        return self.every_slot(None, self.weekday(weekday), self.part_of_day(part))

    def repeated_at(self, repeated: Any, clock: Term) -> Term:
        if repeated == Term("every", length_term(length_of(1, "day")), 1):
            return self.every_slot(None, clock)
        require(repeated.name == "every_slot" and repeated.arguments[1][-1].name == "weekday")
        return Term("every_slot", repeated.arguments[0], [*repeated.arguments[1], clock])
