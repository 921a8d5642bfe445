"""The meaning of days and longer periods."""

from __future__ import annotations

from typing import Any, NamedTuple

from tacte.bridge.terms import Term
from tacte.times.meaning.base import Evaluator, Number, constant, require
from tacte.times.notations import YEARS, day_and_month


class Step(NamedTuple):
    """So many periods from the time of `speech`, or from the `previous` time mentioned."""

    offset: int
    anchor: str


def period_term(unit: str, first_year: int) -> Term:
    return Term("period", unit, first_year)


class Dates(Evaluator):
    this_one = constant(Step(0, "speech"))
    last_one = constant(Step(-1, "speech"))
    next_one = constant(Step(1, "speech"))
    one_before = constant(Step(-1, "previous"))
    same_one = constant(Step(0, "previous"))
    one_after = constant(Step(1, "previous"))
    years = constant("year")
    quarters = constant("quarter")
    months = constant("month")
    weeks = constant("week")
    days = constant("day")
    second = constant(2)
    final = constant("last")
    earlier = constant("earlier")
    later = constant("later")
    last_phase = constant("end")
    weekend = constant(Term("weekend"))
    weekdays = constant(Term("weekdays"))
    unsaid = constant(None)
    present = constant(Term("reference", "present"))
    past = constant(Term("reference", "past"))

    def reference(self, side: str) -> Term:
        return Term("reference", side)

    def back_then(self, _words: None) -> Any:
        return self.marked("tag_only", self.past())

    def the_one(self) -> Step:
        self.marks.append("definite")
        return Step(0, "previous")

    def coming_one(self) -> Any:
        return self.doubted("step", self.next_one())

    def previous_one(self) -> Any:
        """With no article, "previous Monday" is how some people say "last Monday"."""
        is_weekday = self.tokens[self.span[1]].kind == "WEEKDAY"
        return self.doubted("step", self.last_one() if is_weekday else self.one_before())

    def after_next(self, what: str | Term, sign: int = 1) -> Any:
        if isinstance(what, str):
            term = self.stepped(Step(2 * sign, "speech"), what)
        elif what.name == "part_of_day":
            term = self.slot_in(what, self.near_day(2 * sign))
        else:
            require(what.name != "weekdays")
            term = Term("step_slot", sign, what, self.stepped_slot(Step(sign, "speech"), what))
        return self.doubted("complete", term)

    def before_last(self, what: str | Term) -> Any:
        return self.after_next(what, -1)

    def edge_of_period(self, unit: str) -> Any:
        return self.marked("tag_only", self.part_of("closing", self.stepped(self.this_one(), unit)))

    def end_of_day(self, unit: str, day: Term) -> Any:
        require(unit == "day")
        return self.part_of("closing", day)

    def day_at_end(self, day: Term, unit: str) -> Any:
        return self.end_of_day(unit, day)

    def to_date(self, unit: str) -> Any:
        return self.marked("qualified", self.stepped(self.this_one(), unit))

    def part_of(self, phase: str, point: Term) -> Any:
        return self.marked(Term("phase", phase), point)

    def phase_named(self, phase: str, *_unit: str) -> str:
        return phase

    def hedged(self, _hedge: str, point: Term) -> Any:
        return self.marked("about", point)

    def year_end(self, _word: None) -> Any:
        return self.part_of("closing", self.stepped(self.the_one(), "year"))

    def edge_of_unit(self, phase: str, unit: str) -> Any:
        return self.part_of(phase, self.the_period(unit))

    def turn_of(self, period: Any) -> Any:
        """Writers agree on "the turn of the 20th century", but not on that of an earlier one."""
        if period.name != "period":
            return self.marked("qualified", self.part_of("opening", period))
        first_year = period.arguments[1]
        return self.marked("about" if first_year >= 1900 else "qualified", self.year(first_year))

    # Years and longer

    def year(self, number: Number, era: str | None = None) -> Term:
        require(isinstance(number, int) and (number > 0 if era else number in YEARS))
        return period_term("year", 1 - int(number) if era == "bc" else int(number))

    def early_year(self, number: int) -> Term:
        require(100 <= number < YEARS.start)
        return Term("early_year", number)

    def year_after_era(self, era: str, number: int) -> Term:
        return self.year(number, era)

    def short_year(self, digits: int) -> Term:
        """The end of "1990-98" or "1998-02", but not of "2018-11"."""
        start = self.tokens[self.span[0] - 2].value
        require(digits < 100 and (digits - start) % 100 < 80)
        return Term("abbreviated", "year", digits)

    def spoken_year(self, hundreds: Number, rest: Number) -> Any:
        has_oh = self.span[1] - self.span[0] == 3
        require(13 <= hundreds <= 20 and (1 <= rest <= 9 if has_oh else 10 <= rest <= 99))
        return self.doubted("spoken_year", self.year(hundreds * 100 + rest))

    def calendar_year(self, _word: None, year: Term) -> Term:
        return year

    def named_calendar_year(self, kind: str, year: Term) -> Term:
        require(kind == "calendar")
        return year

    def stepped_calendar_year(self, step: Step, kind: str, unit: str) -> Term:
        require(kind == "calendar")
        return self.stepped(step, unit)

    def decade(self, decade: Any, era: str = "ad") -> Term:
        unit, first = decade.arguments
        if era == "bc":
            return period_term(unit, 1 - first - (9 if unit == "decade" else 99))
        return Term(decade.name, unit, first)

    def numbered_period(self, nth: int, unit: str, era: str = "ad") -> Term:
        years = {"century": 100, "millennium": 1000}.get(unit, 0)
        require(0 < nth * years < 10_000)
        return period_term(unit, 1 - nth * years if era == "bc" else (nth - 1) * years)

    def itself(self, period: Term) -> Term:
        return period

    def first_century(self, nth: int) -> Term:
        """The start of "the 5th and 4th centuries BC", whose era is named at the end."""
        last = self.tokens[-1]
        return self.numbered_period(nth, "century", last.value if last.kind == "ERA" else "ad")

    def last_century(self, nth: int, unit: str, era: str = "ad") -> Term:
        require(unit == "century")
        return self.numbered_period(nth, unit, era)

    def stepped(self, step: Step, unit: str) -> Term:
        return Term("step", step.offset, unit, step.anchor)

    def the_period(self, unit: str) -> Term:
        return self.stepped(self.the_one(), unit)

    def fiscal(self, year: Term) -> Any:
        return self.marked("fiscal", year)

    def fiscal_step(self, step: Step) -> Any:
        return self.fiscal(self.stepped(step, "year"))

    def some_fiscal_year(self) -> Any:
        return self.marked("tag_only", self.fiscal_step(self.the_one()))

    def fiscal_year_end(self, _word: None) -> Any:
        return self.part_of("closing", self.some_fiscal_year())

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

    def slot_in_short_year(self, slot: Term, digits: int) -> Any:
        if digits > 99:
            require(self.tokens[self.span[1] - 1].text[0] != "0")
            return self.slot_in(slot, self.early_year(digits))
        require(len(self.tokens[self.span[1] - 1].text) == 2 and slot.name == "date")
        return self.doubted("short_year", self.slot_in(slot, Term("abbreviated", "year", digits)))

    def nth_in(self, nth: int | str, what: str | Term, period: Term) -> Term:
        return self.slot_in(Term("nth", nth, what), period)

    def season(self, name: str) -> Term:
        return Term("season", name)

    def quarter(self, nth: int) -> Term:
        require(1 <= nth <= 4)
        return Term("quarter", nth)

    def last_quarter_of(self, year: Term) -> Term:
        return self.slot_in(self.quarter(4), year)

    def half(self, nth: int | str) -> Term:
        require(nth in (1, 2, "last"))
        return Term("half", 1 if nth == 1 else 2)

    def half_of(self, nth: int | str, period: Term) -> Any:
        return self.marked(Term("phase", self.half(nth)), period)

    def fiscal_slot(self, slot: Term) -> Any:
        return self.fiscal(self.bare(slot))

    def fiscal_quarter(self, nth: int) -> Any:
        return self.fiscal_slot(self.quarter(nth))

    def slot_a_year_ago(self, slot: Term) -> Term:
        return self.slot_in(slot, Term("step", -1, "year", "speech"))

    def latest_quarter(self) -> Term:
        return Term("step", -1, "quarter", "speech")

    def quarter_a_year_ago(self, *_words: None) -> Term:
        return Term("step", -4, "quarter", "previous")

    def month_a_year_ago(self, unit: str, _words: None) -> Term:
        return Term("step", -12, unit, "previous")

    def month(self, number: int) -> Term:
        return Term("month", number)

    def year_and_month(self, year: int, month: Term) -> Any:
        return self.doubted("last_words", self.slot_in_numbered_year(month, year))

    def week_of(self, day: Term) -> Term:
        return Term("week_of", day)

    def week_from(self, _words: None, day: Term) -> Any:
        return self.week_of(day)

    def slot_near_day(self, slot: Term, day: Term) -> Term:
        return self.slot_in(slot, self.week_of(day))

    def holiday_weekend(self, name: str, weekend: Term, year: Term | None = None) -> Any:
        """The weekend before a Monday, or after a Thursday or a Friday."""
        day = self.slot_in(self.holiday(name), year) if year else self.bare(self.holiday(name))
        sunday = Term("shift", -1, Term("length", [Term("-", 1, "day")], "exact"), day)
        return self.marked("qualified", self.slot_near_day(weekend, sunday))

    def numbered_week(self, number: int, year: Term) -> Term:
        return self.slot_in(Term("week", number), year)

    def stepped_working_week(self, step: Step, _words: None) -> Any:
        return self.marked("qualified", self.stepped(step, "week"))

    def some_week(self, number: int) -> Any:
        """Week 12 may be that of a trial or a season, so it has no place on the calendar."""
        require(number <= 53)
        week = self.any_such(Term("week", number))
        return self.doubted("complete", self.marked("tag_only", week))

    # Days

    def weekday(self, number: int) -> Term:
        return Term("weekday", number)

    def that_weekday(self, weekday: Term) -> Term:
        """With an article, a weekday is one that the text singles out, in any week."""
        return self.any_such(weekday)

    def coming_weekday(self, weekday: Term) -> Term:
        """Tomorrow may be "this coming Saturday", though it is seldom "next Saturday"."""
        return self.weekday_after(weekday, self.near_day(0))

    def past_weekday(self, weekday: Term) -> Term:
        return self.weekday_before(weekday, self.near_day(0))

    def the_last_weekday(self, weekday: Term) -> Any:
        return self.doubted("last_words", self.past_weekday(weekday))

    def weekday_before(self, weekday: Term, day: Term) -> Term:
        return Term("step_slot", -1, weekday, day)

    def weekday_after(self, weekday: Term, day: Term) -> Term:
        return Term("step_slot", 1, weekday, day)

    def named_date(self, *parts: Any) -> Any:
        """A weekday tells which month "Monday the 13th" is in."""
        *step, weekday, date = parts
        slot = date.arguments[0]
        if date.name != "bare" or slot.name != "day_of_month" or step:
            return date
        return self.bare(Term("weekday_of_month", *weekday.arguments, *slot.arguments))

    def weekday_and_number(self, weekday: Term, day: int) -> Any:
        require(day > 12)
        return self.doubted("complete", self.named_date(weekday, self.day_of_some_month(day)))

    def last_holiday(self, name: str) -> Any:
        return self.doubted("complete", self.stepped_slot(self.last_one(), self.holiday(name)))

    def two_numbers(self, first: int, second: int) -> Any:
        _, slot = day_and_month(f"{first}/{second}")
        require(slot)
        return self.doubted("numbers", slot)

    def same_date(self, _words: None) -> Term:
        return self.stepped(self.same_one(), "day")

    def near_day(self, offset: int) -> Term:
        return Term("step", offset, "day", "speech")

    def month_day(self, month: int, day: int) -> Term:
        require(day in range(1, 32))
        return Term("date", month, day)

    def spoken_month_day(self, month: int, day: int) -> Any:
        return self.doubted("spoken_day", self.month_day(month, day))

    def day_month(self, day: int, month: int) -> Term:
        return self.month_day(month, day)

    def spoken_day_month(self, day: int, month: int) -> Any:
        require(day > 12)
        return self.spoken_month_day(month, day)

    def month_and_day(self, month: int, day: int) -> Term:
        return self.bare(self.month_day(month, day))

    def spaced_date(self, year: int, month: int, day: int) -> Any:
        require(month <= 12)
        return self.doubted("spaced_date", self.year_month_day(year, month, day))

    def dated(self, day: int, month: int, year: Term | None = None) -> Term:
        slot = self.month_day(month, day)
        return self.slot_in(slot, year) if year else self.bare(slot)

    def year_month_day(self, year: int, month: int, day: int) -> Term:
        return self.dated(day, month, self.year(year))

    def day_of_some_month(self, day: int) -> Term:
        require(1 <= day <= 31)
        return self.bare(Term("day_of_month", day))

    def day_of_stepped_month(self, day: int, step: Step) -> Term:
        return self.nth_in(day, "day", self.stepped(step, "month"))

    def stepped_month_on_day(self, month: Term, day: int) -> Term:
        return self.nth_in(day, "day", month)

    def day_of_year(self, day: int, year: Term) -> Term:
        """The end of "May 3-5, 1999", whose month is named at the start."""
        return self.dated(day, self.tokens[0].value, year)

    def holiday(self, name: str) -> Term:
        return Term("holiday", name)
