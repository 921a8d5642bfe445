"""The meaning of clock times and parts of the day."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from tacte.bridge.terms import Term, Value
from tacte.times.meaning.base import Number, constant, require
from tacte.times.meaning.dates import Dates, Step
from tacte.times.notations import Clock
from tacte.times.vocabulary import CLASSES

_PARTS = [Term("part_of_day", name) for name in CLASSES["PART_OF_DAY"]]
_HOURS = ("DAY_NUMBER", "SPELLED", "DOTTED", "CLOCK")
_TELL_THE_HALF = ("MERIDIEM", "SHORT_MERIDIEM", "PART_OF_DAY", "TONIGHT")
_HALVES = dict.fromkeys(["pm", "afternoon", "evening", "night", None], "pm")
_HALVES |= dict.fromkeys(["am", "morning"], "am")


class Clocks(Dates):
    half_hour = constant(30)
    quarter_hour = constant(15)

    def part_of_day(self, name: str) -> Term:
        return Term("part_of_day", name)

    def stepped_part(self, step: Step, part: Term) -> Term:
        """Nobody calls tomorrow morning "next morning"."""
        own = self.one_after() if self.tokens[self.span[0]].kind == "NEXT" else step
        return self.slot_in(part, self.stepped(own, "day"))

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

    def with_phase_of_slot(self, day: Term, phase: str, part: Term) -> Any:
        return self.part_of(phase, self.slot_in(part, day))

    def loose_part(self, name: str) -> Any:
        """Dawn is in the morning, but not all of the morning is dawn."""
        return self.marked("tag_only", self.bare(self.part_of_day(name)))

    def clock(self, clock: Clock, meridiem: str | None = None) -> Term:
        hour = clock.hour
        if meridiem:
            require(hour <= 12 or meridiem == "pm")
            hour = hour % 12 + 12 * (meridiem == "pm")
        elif 1 <= hour <= 12 and not clock.zero_filled:
            self.marks.append("twelve_hour")
        return Term("clock", hour, clock.minute, clock.second)

    def short_meridiem(self, meridiem: str) -> Any:
        return self.doubted("short_meridiem", meridiem)

    def on_the_hour(self, hour: Number, meridiem: str | None = None) -> Term:
        return self.hour_and_minutes(hour, 0, meridiem)

    def around_the_hour(self, hour: Number) -> Any:
        return self.marked("about", self.loose_hour(hour))

    def around_noon(self, hour: int) -> Any:
        return self.marked("about", self.noon(hour))

    def around_clock(self, when: Any, _hedge: str, clock: Term) -> Any:
        is_part = when.arguments[0] in _PARTS
        timed = self.clock_in_part(clock, when) if is_part else self.slot_in(clock, when)
        return self.marked("about", timed)

    def hour_and_minutes(self, hour: Number, minutes: Number, meridiem: str | None = None) -> Term:
        require(hour in range(1, 13 if meridiem else 24) and minutes in range(60))
        return self.clock(Clock(int(hour), int(minutes)), meridiem)

    def hundred_hours(self, number: Number) -> Any:
        require(number in range(100, 2400, 100))
        clock = self.clock(Clock(int(number) // 100, zero_filled=True))
        return self.doubted("at", self.bare(clock))

    def day_at_digits(self, day: Term, digits: int) -> Any:
        hour, minute = divmod(digits, 100)
        require(minute < 60)
        clock = self.clock(Clock(hour, minute, zero_filled=True))
        return self.doubted("unpriced", self.slot_in(clock, day))

    def spaced_clock(self, hour: int, minutes: int, meridiem: str) -> Term:
        require(minutes > 12 and self.span[0] == 0)
        return self.hour_and_minutes(hour, minutes, meridiem)

    def half_of_day(self, day: Term, meridiem: str) -> Any:
        """The "pm" of "tomorrow pm" may run into the evening."""
        require(not self.tokens[self.span[1] - 2].text[0].isdigit())
        part = self.part_of_day("morning" if meridiem == "am" else "afternoon")
        return self.doubted("complete", self.slot_in(part, day))

    def half_past(self, hour: Number) -> Any:
        require(hour in range(1, 13))
        clock = self.hour_and_minutes(hour, 30)
        is_sure = any(token.kind in _TELL_THE_HALF for token in self.tokens)
        return clock if is_sure else self.doubted("hour", clock)

    def loose_hour(self, hour: Number) -> Any:
        require(hour <= 12 or self.span[0] > 1)
        return self.doubted("hour", self.on_the_hour(hour))

    def dotted_clock(self, number: Fraction) -> Any:
        return self.doubted("hour", self.clock(self._dotted(number)))

    def _dotted(self, number: Fraction) -> Clock:
        hour, minute = divmod(int(number * 100), 100)
        return Clock(hour, minute, zero_filled=self.tokens[self.span[0]].text[0] == "0")

    def spoken_clock(self, hour: Number, minutes: Number) -> Any:
        require((minutes < 10) == (self.span[1] - self.span[0] == 3))
        return self.doubted("spoken_clock", self.hour_and_minutes(hour, minutes))

    def in_minutes(self, number: Number, unit: str) -> Number:
        require(unit == "minute")
        return number

    def minutes_past(self, minutes: Number, clock: Any) -> Term:
        require(abs(minutes) in range(1, 60) and clock.arguments[1] == 0)
        hour, minute = divmod((clock.arguments[0] * 60 + int(minutes)) % 1440, 60)
        return Term("clock", hour or 12 * ("twelve_hour" in self.marks), minute, None)

    def quarter_to(self, clock: Term) -> Term:
        return self.minutes_past(-15, clock)

    def minutes_to(self, number: Number, unit: str, clock: Term) -> Any:
        return self.doubted("minutes_to", self.minutes_past(-self.in_minutes(number, unit), clock))

    def spoken_minutes_past(self, minutes: Number, hour: Number) -> Any:
        require(minutes % 5 == 0)
        return self.doubted("minutes_to", self.minutes_past(minutes, self.loose_hour(hour)))

    def spoken_minutes_to(self, minutes: Number, hour: Number) -> Any:
        return self.spoken_minutes_past(-minutes, hour)

    def noon(self, *hours: Any) -> Term:
        require(len(hours) == 1 or hours[0] in (12, Clock(12)))
        return Term("clock", hours[-1], 0, None)

    def open_hour(self, hour: Number) -> Term:
        require(hour in range(1, 13))
        return self.open_clock(Clock(int(hour)))

    def open_spoken(self, hour: Number, minutes: Number) -> Term:
        require(hour in range(1, 13) and minutes in range(10, 60))
        return self.open_clock(Clock(int(hour), int(minutes)))

    def open_dotted(self, number: Fraction) -> Term:
        return self.open_clock(self._dotted(number))

    def open_clock(self, clock: Clock) -> Term:
        """The start of "3 to 5 pm" or "11 to 1 pm", which is less than twelve hours earlier."""
        link, *rest = self.tokens[self.span[1] :]
        end = next((t.value for t in rest if t.kind in _HOURS), 0)
        same_half = clock.hour % 12 <= int(end.hour if isinstance(end, Clock) else end) % 12
        said = next((_HALVES[t.value] for t in rest if t.kind in _TELL_THE_HALF), None)
        meridiem = None
        if said and 1 <= clock.hour <= 12 and not clock.zero_filled:
            meridiem = "pm" if (same_half or link.text == "or") == (said == "pm") else "am"
        return self.bare(self.clock(clock, meridiem))

    def day_and_open_clock(self, day: Term, start: Any) -> Term:
        return self.slot_in(start.arguments[0], day)

    def zoned(self, clock: Term, zone: Value) -> Any:
        return self.marked(Term("zone", zone), clock)

    def clock_on(self, clock: Term, day: Term, *zone: Value) -> Term:
        return self.slot_in(self.zoned(clock, *zone) if zone else clock, day)

    def clock_after_day(self, day: Term, clock: Term) -> Any:
        return self.doubted("clock_after_day", self.slot_in(clock, day))

    def dictated_time(self, day: Term, hour: Number, minutes: Number, *meridiem: str) -> Any:
        clock = self.hour_and_minutes(hour, minutes, *meridiem)
        return self.doubted("complete", self.slot_in(clock, self.bare(day)))

    def log_stamp(self, *parts: Any) -> Term:
        month, day, clock, year = parts[-4:]
        return self.slot_in(clock, self.year_month_day(year, month, day))

    def clock_in_part(self, clock: Any, *part: Any) -> Term:
        """Puts the clock time in the place of the part of the day, which tells a.m. from p.m."""
        (hour, *rest), (slot, *day) = clock.arguments, part[-1].arguments
        name = slot.arguments[0]
        self.marks = [mark for mark in self.marks if getattr(mark, "name", "") != "phase"]
        if "twelve_hour" in self.marks:
            self.marks.remove("twelve_hour")
            hour = hour % 12 + 12 * (name != "morning" and not (name == "night" and hour % 12 < 5))
        if name == "night" and hour < 5 and day:
            hour += 24
        return Term(part[-1].name, Term("clock", hour, *rest), *day)

    def clock_in_part_on(self, clock: Term, part: Term, day: Term) -> Term:
        return self.clock_in_part(clock, self.slot_in(part, day))

    def day_clock_part(self, day: Term, clock: Term, part: Term) -> Term:
        return self.clock_in_part_on(clock, part, day)

    def part_at_clock(self, part: Term, clock: Term) -> Term:
        return self.clock_in_part(clock, part)
