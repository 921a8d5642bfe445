"""The meaning of a time that lies some length from another."""

from __future__ import annotations

from typing import Any

from tacte.bridge.terms import Term
from tacte.times.meaning.base import constant, require
from tacte.times.meaning.dates import Step
from tacte.times.meaning.lengths import Length, Lengths, length_of, length_term

_YEARS = ("year", "decade", "century")
_MONTHS = ("month", *_YEARS)
_DAYS = ("business_day", "day", "week", *_MONTHS)


class Shifts(Lengths):
    backwards = constant(-1)
    forwards = constant(1)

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

    def so_long_prior(self, length: Length) -> Any:
        return self.doubted("last_words", self.before_last_time(length))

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

    def from_last_time(self, length: Length, sign: int) -> Any:
        return self.doubted("pronoun", Term("shift", sign, length_term(length), "previous"))

    def parts_ago(self, count: int, part: str) -> Term:
        require(count in range(1, 100))
        return self.slot_in(self.part_of_day(part), self.near_day(-count))

    def back_from_speech_time(self, length: Length) -> Any:
        return self.doubted("back", self.before_speech_time(length))

    def shifted_from(self, length: Length, sign: int, anchor: Term) -> Any:
        require(length.bound in ("exact", "about", "loose") and "qualified" not in self.marks)
        return self.doubted("offset", Term("shift", sign, length_term(length), anchor))

    def days_from(
        self, length: Length, sign: int, day: Term, units: tuple[str, ...] = _DAYS
    ) -> Any:
        """An anchor tells nothing finer than itself: "two hours after Monday" is no clock time."""
        require(all(unit in units and amount % 1 == 0 for amount, unit in length.amounts))
        return self.shifted_from(length, sign, day)

    def months_from(self, length: Length, sign: int, month: Term) -> Any:
        return self.days_from(length, sign, month, _MONTHS)

    def years_from(self, length: Length, sign: int, year: Term) -> Any:
        return self.days_from(length, sign, year, _YEARS)

    def days_away(self, shift: Any) -> Any:
        return self._in_units(shift, "day", "business_day")

    def weeks_away(self, shift: Any) -> Any:
        return self._in_units(shift, "week")

    def _in_units(self, shift: Any, *units: str) -> Any:
        amounts, bound = shift.arguments[1].arguments
        require(bound == "exact" and all(amount.arguments[1] in units for amount in amounts))
        return shift

    def weekday_weeks_away(self, weekday: Term, weeks: Term) -> Term:
        return self.slot_in(weekday, weeks)

    def weeks_away_on(self, weeks: Term, weekday: Term) -> Term:
        return self.slot_in(weekday, weeks)

    def weekday_in_weeks(self, weekday: Term, length: Length) -> Any:
        weeks = self.weeks_away(self.after_speech_time(length))
        return self.doubted("ahead", self.slot_in(weekday, weeks))

    def weeks_from_near_day(self, length: Length, day: Term) -> Any:
        """The day of "two weeks tomorrow"."""
        return self.doubted("weeks_on", self.weeks_away(self.shifted_from(length, 1, day)))

    def week_on(self, day: Term, unit: str) -> Any:
        """The day of "Friday week" or "tomorrow week"."""
        start = self.coming_weekday(day) if day.name == "weekday" else day
        return self.doubted("complete", self.weeks_from_near_day(length_of(1, unit), start))

    def weekdays_ago(self, count: int, slot: Term, sign: int = -1) -> Term:
        require(count in range(2, 53) and slot.name == "weekday")
        first = Term("step_slot", sign, slot, self.near_day(0))
        return Term("shift", sign, length_term(length_of(count - 1, "week")), first)

    def weekdays_from_now(self, count: int, slot: Term) -> Term:
        return self.weekdays_ago(count, slot, 1)

    def weeks_before_weekday(self, length: Length, weekday: Term) -> Any:
        """The day of "a week ago Tuesday"."""
        return self.weeks_away(self.shifted_from(length, -1, self.past_weekday(weekday)))

    def stepped_business_day(self, step: Step, unit: str) -> Any:
        require(step.offset and self.tokens[self.span[1] - 1].text.endswith("day"))
        term = Term("shift", step.offset, length_term(length_of(1, unit)), step.anchor)
        return self.doubted("complete", term)

    def business_day_from(self, unit: str, sign: int, day: Term) -> Term:
        return Term("shift", sign, length_term(length_of(1, unit)), day)

    def nth_business_day(self, nth: int | str, unit: str, month: Term) -> Term:
        if isinstance(nth, str):
            return self.business_day_from(unit, -1, self.day_after(self.nth_in(nth, "day", month)))
        eve = self.day_before(self.nth_in(1, "day", month))
        return Term("shift", 1, length_term(length_of(nth, unit)), eve)

    def this_day_in(self, *parts: Any) -> Any:
        """The day of "this day last year". That of "this time last year" is only near it."""
        offset, unit, _anchor = parts[-1].arguments
        require(offset)
        if len(parts) > 1:
            self.marks.append("about")
        return Term("shift", offset, length_term(length_of(1, unit)), self.near_day(0))

    def nth_from_end(self, nth: int, what: str | Term, month: Term) -> Term:
        require(nth in (2, 3))
        back = length_of(nth - 1, "day" if what == "day" else "week")
        return Term("shift", -1, length_term(back), self.nth_in("last", what, month))

    def weeks_on_weekday(self, length: Length, weekday: Term) -> Any:
        """The day of "a week on Tuesday" is seven days after the coming Tuesday."""
        shift = self.shifted_from(length, 1, self.coming_weekday(weekday))
        return self.doubted("ahead", self.weeks_away(shift))
