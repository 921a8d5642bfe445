"""The meaning of lengths of time."""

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

    def unit_and_part(self, unit: str, part: Fraction) -> Any:
        return self.units_and_part(1, unit, part)

    def units_and_part(self, amount: Number, unit: str, part: Fraction) -> Any:
        return self.doubted("complete", length_of(amount + part, unit))

    def and_half_units(self, amount: Number, unit: str) -> Length:
        return length_of(amount + Fraction(1, 2), unit)

    def and_part_units(self, amount: Number, part: Fraction, unit: str) -> Length:
        require(part < 1)
        return length_of(amount + part, unit)

    def one_unit_and_more(self, unit: str, more: Length) -> Length:
        return self.sum(self.one_unit(unit), more)

    def counted_by_letter(self, amount: Number, unit: str) -> Any:
        return self.doubted("letter", length_of(amount, unit))

    def counted_twice(self, spelled: Number, digits: int, unit: str) -> Length:
        require(spelled == digits)
        return length_of(digits, unit)

    def weekends(self, amount: Number, slot: Term) -> Any:
        if slot.name == "weekdays":
            return length_of(amount, "business_day")
        require(slot.name == "weekend")
        return self.marked("tag_only", length_of(amount * 2, "day"))

    def nights(self, amount: Number, part: str) -> Any:
        require(part == "night")
        return self.marked("tag_only", length_of(amount, "day"))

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

    def this_unit(self, unit: str) -> Any:
        require(unit in ("fortnight", "hour"))
        return self.doubted("complete", self.whole_unit(None, unit))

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

    def counted_of_a_kind(self, amount: Number, kind: str, unit: str) -> Any:
        length = length_of(amount, unit)
        return length if (kind, unit) == ("calendar", "day") else self.marked("qualified", length)

    def one_of_a_kind(self, kind: str, unit: str) -> Any:
        return self.counted_of_a_kind(1, kind, unit)

    def another_unit(self, unit: str) -> Any:
        return self.one_of_a_kind("more", unit)

    def counted_between(self, least: Number, most: Number, unit: str) -> Any:
        require(least < most)
        return self.marked("qualified", length_of(most, unit))

    def sum(self, *lengths: Length) -> Length:
        amounts = tuple(amount for length in lengths for amount in length.amounts)
        order = ["year", "month", "week", "day", "hour", "minute", "second"]
        units = [unit for _, unit in amounts]
        listed = any(token.text in ("and", ",") for token in self.tokens)
        if not listed and set(units) <= set(order):
            amounts = tuple(sorted(amounts, key=lambda amount: order.index(amount[1])))
            units = [unit for _, unit in amounts]
        require(len(units) == 1 or units == [unit for unit in order if unit in units])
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

    def window_after_number(self, amount: Number, side: str | None, unit: str) -> Any:
        return self.window(side, length_of(amount, unit))

    def vague_window(self, side: str | None, unit: str) -> Any:
        return self.window(side, self.some_units(unit))

    def units_ahead(self, unit: str) -> Any:
        return self.vague_window("future", unit)

    def past_unit(self, unit: str) -> Any:
        return self.window("past", self.one_unit(unit))

    def coming_unit(self, unit: str) -> Any:
        return self.window("future", self.one_unit(unit))
