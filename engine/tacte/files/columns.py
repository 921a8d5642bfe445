"""Settles the values that mean one thing or another by the rest of their column."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from tacte.dates import Order, iso_date, orders_of
from tacte.errors import InputError
from tacte.files.fields import is_blank
from tacte.files.tables import Record

_MEANINGS_OF_N = {"y": "no", "e": "neutral", "c": "neutral"}
"""What the label `n` means beside each other letter."""


class Columns:
    """What a file's rows show of its order of day and month, and of its label `n`.

    A file is read through by `reread` when the first doubtful value is met. A pipe has no
    `reread`, so only its earlier rows count.
    """

    def __init__(self, order: Order | None, reread: Callable[[], Iterable[Record]] | None) -> None:
        self._given, self._reread = order, reread
        self._orders: set[Order] = set()
        self._by_custom = False
        self._meanings_of_n: set[str] = set()

    def settled(self, fields: Mapping[str, Any]) -> Mapping[str, Any]:
        """The fields, with such a date in ISO form and such a label spelt out."""
        self._note(fields)
        if self._given is None and (orders := _orders(fields)):
            fields = {**fields, "date": self._date(str(fields["date"]), orders)}
        if _label(fields) == "n":
            self._read_through()
            if len(self._meanings_of_n) == 1:
                fields = {**fields, "label": min(self._meanings_of_n)}
        return fields

    def _date(self, written: str, orders: tuple[Order, ...]) -> str | None:
        if len(orders) == 1:
            if self._by_custom and orders == ("mdy",):
                raise InputError(
                    f"the date {written!r} has its month first, but earlier ones were read with "
                    "their day first; run again with --date-order mdy"
                )
            return iso_date(written)
        self._read_through()
        if len(self._orders) > 1:
            raise InputError(
                f"the date {written!r} may have its day or its month first, and its column has "
                "both; write it as YYYY-MM-DD"
            )
        date = iso_date(written, min(self._orders, default=None))
        self._by_custom |= not self._orders
        return date

    def _note(self, fields: Mapping[str, Any]) -> None:
        if len(orders := _orders(fields)) == 1:
            self._orders.update(orders)
        if meaning := _MEANINGS_OF_N.get(_label(fields)):
            self._meanings_of_n.add(meaning)

    def _read_through(self) -> None:
        reread, self._reread = self._reread, None
        # The main reading reports a break in the file when it comes to it.
        with suppress(InputError):
            for record in reread() if reread else ():
                if record.problem is None:
                    self._note(record.fields)


def _orders(fields: Mapping[str, Any]) -> tuple[Order, ...]:
    return () if is_blank(fields.get("date")) else orders_of(str(fields["date"]))


def _label(fields: Mapping[str, Any]) -> str:
    return str(fields.get("label")).strip().lower()
