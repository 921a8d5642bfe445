"""The meaning of times that come round again."""

from __future__ import annotations

from typing import Any

from tacte.bridge.terms import Term
from tacte.times.meaning.base import Number, require
from tacte.times.meaning.lengths import Length, length_of, length_term
from tacte.times.meaning.shifts import Shifts


class Recurrences(Shifts):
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

    def repeated_at(self, repeated: Any, clock: Any) -> Term:
        if repeated == Term("every", length_term(length_of(1, "day")), 1):
            return self.every_slot(None, clock)
        require(repeated.name == "every_slot")
        cycles, (*slots, last) = repeated.arguments
        if last.name == "part_of_day":
            clock = self.clock_in_part(clock, self.bare(last)).arguments[0]
            return Term("every_slot", cycles, [*slots, clock])
        require(last.name == "weekday")
        return Term("every_slot", cycles, [*slots, last, clock])

    def clock_repeated(self, clock: Term, repeated: Term) -> Term:
        return self.repeated_at(repeated, clock)

    def plural_part(self, part: str) -> Term:
        return self.plural_slot(self.part_of_day(part))
