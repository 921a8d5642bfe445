"""Prolog queries from Python."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from tacte.bridge.terms import String, Term, Value
from tacte.errors import InputError
from tacte.repl.reader import Reader

if TYPE_CHECKING:
    from tacte.session import Session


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
    reader = Reader(lambda: session.parser, session.settings.neural)
    given = [Term("=", name, value) for name, value in values.items()]
    request = Term("query", String(goal), given, limit, bool(session.settings.neural))
    reply = session.ask(request, date=date, topic=topic)
    while "needs" in reply:
        reply = session.ask(Term("resume_query", reply["query"], reader.reply(reply["needs"])))
    print(reply["printed"], end="")
    return [dict(answer) for answer in reply["answers"]]
