"""The values that go into a query and come out of it."""

from __future__ import annotations

from typing import Any

from tacte.bridge.terms import String, Term, Value


class Compound(str):
    """A compound term of an answer. It is the term's text, and has its `name` and `arguments`.

    It can be taken apart with `case Compound("role", (event, role, thing))`, and given back to a
    query as the value of a variable.
    """

    __match_args__ = ("name", "arguments")
    name: str
    arguments: tuple[Any, ...]

    def __new__(cls, text: str, name: str = "", arguments: tuple[Any, ...] = ()) -> Compound:
        term = super().__new__(cls, text)
        term.name, term.arguments = name, arguments
        return term


def from_json(value: Any) -> Any:
    """The Python value for one that `python_queries.pl` wrote."""
    if isinstance(value, dict):
        return Compound(value["text"], value["name"], tuple(map(from_json, value["arguments"])))
    if isinstance(value, list):
        return [from_json(item) for item in value]
    return value


def to_prolog(value: Value) -> Value:
    """The value as a query takes it. Only a `Compound` is read as a term; other text stays text."""
    if isinstance(value, Compound):
        return Term("returned_term", String(str(value)))
    if isinstance(value, list | tuple):
        return [to_prolog(item) for item in value]
    return value
