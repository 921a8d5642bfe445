"""Prolog queries from Python."""

from __future__ import annotations

import itertools
import threading
import weakref
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from tacte.bridge import runtime
from tacte.bridge.terms import String, Term, Value
from tacte.errors import InputError
from tacte.repl.values import from_json, to_prolog

if TYPE_CHECKING:
    from tacte.session import Session

_numbers = itertools.count(1)
_threads = threading.local()


class _Asker:
    """Stands for one thread, whose text Prolog keeps until the thread ends."""

    def __init__(self) -> None:
        self.number = next(_numbers)
        weakref.finalize(self, runtime.tell, Term("forget_thread", self.number)).atexit = False


def query(
    session: Session,
    goal: str,
    values: Mapping[str, Value],
    *,
    limit: int | None = None,
    date: str | None = None,
    topic: str | None = None,
) -> list[dict[str, Any]]:
    """The bindings of each answer to a goal, in which the variables of `values` are bound."""
    if limit is not None and limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    given = [Term("=", name, to_prolog(value)) for name, value in values.items()]
    if not hasattr(_threads, "asker"):
        _threads.asker = _Asker()
    neural, thread = bool(session.settings.neural), _threads.asker.number
    request = Term("query", String(goal), given, limit, neural, thread)
    answers = session.converse(request, date, topic)
    return [{name: from_json(value) for name, value in answer} for answer in answers]
