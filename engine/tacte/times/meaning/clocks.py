"""The meaning of clock times and parts of the day."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from tacte.bridge.terms import Term
from tacte.times.meaning.base import Number, constant, require
from tacte.times.meaning.dates import Dates, Step
from tacte.times.notations import Clock


class Clocks(Dates):
    half_hour = constant(30)
    quarter_hour = constant(15)

    def part_of_day(self, name: str) -> Term:
        return Term("part_of_day", name)

    def stepped_part(self, step: Step, part: Term) -> Term:
        return self.slot_in(part, self.stepped(step, "day"))

    def part_of_near_day(self, part: Term, offset: int) -> Term:
        return self.slot_in(part, self.near_day(offset))

    def tonight(self) -> Term:
        return self.slot_in(self.part_of_day("night"), self.near_day(0))

    def overnight(self) -> Any:
        return self.marked("tag_only", self.slot_in(self.part_of_day("night"), self.near_day(-1)))

    def part_before(self, part: Term) -> Term:
        return self.stepped_part(self.one_before(), part)

    def part_after(self, part: Term) -> Term:
        return self.stepped_part(self.one_after(), part)

    def day_at_hour(self, day: Term, hour: Number) -> Term:
        return self.slot_in(self.on_the_hour(hour), day)

    def clock(self, clock: Clock, meridiem: str | None = None) -> Term:
        hour = clock.hour
        if meridiem:
            require(hour <= 12 or meridiem == "pm")
            hour = hour % 12 + 12 * (meridiem == "pm")
        elif 1 <= hour <= 12 and not clock.zero_filled:
            self.marks.append("twelve_hour")
        return Term("clock", hour, clock.minute, clock.second)

    def on_the_hour(self, hour: Number, meridiem: str | None = None) -> Term:
        return self.minutes_past(0, hour, meridiem)

    def spoken_clock(self, hour: Number, minutes: Number, meridiem: str) -> Term:
        return self.minutes_past(minutes, hour, meridiem)

    def minutes_past(self, minutes: Number, hour: Number, meridiem: str | None = None) -> Term:
        require(hour in range(1, 13) and minutes in range(60))
        return self.clock(Clock(int(hour), int(minutes)), meridiem)

    def quarter_to(self, hour: Number, meridiem: str | None = None) -> Term:
        if hour == 12 and meridiem:
            meridiem = "am" if meridiem == "pm" else "pm"
        return self.minutes_past(45, hour - 1 or 12, meridiem)

    def noon(self, *hours: int) -> Term:
        require(len(hours) == 1 or hours[0] == 12)
        return Term("clock", hours[-1], 0, None)

    def open_hour(self, hour: Number) -> Term:
        require(hour in range(1, 13))
        return self.open_clock(Clock(int(hour)))

    def open_clock(self, clock: Clock) -> Term:
        """The start of "3 to 5 pm" or "11 to 1 pm", which is less than twelve hours earlier."""
        meridiem = None
        for number, token in pairwise(self.tokens[2:]):
            if token.kind == "MERIDIEM" and 1 <= clock.hour <= 12 and not clock.zero_filled:
                end = number.value.hour if number.kind == "CLOCK" else number.value or 0
                same_half = clock.hour % 12 <= end % 12
                meridiem = "pm" if same_half == (token.value == "pm") else "am"
        return self.bare(self.clock(clock, meridiem))

    def zoned(self, clock: Term, minutes: int | None) -> Any:
        return self.marked(Term("zone", minutes), clock)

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

    def part_at_hour(self, part: Term, hour: Number) -> Term:
        return self.hour_in_part(hour, part)

    def part_at_clock(self, part: Term, clock: Term) -> Term:
        return self.clock_in_part(clock, part)
