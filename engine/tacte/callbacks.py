"""Answers what Prolog asks of Python during a query: `ask_python/2` is the other end.

Nothing here starts Prolog, since the reader may be the child of a running `swipl`.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout, suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tacte import limits
from tacte.bridge.terms import String, Term, Value, write
from tacte.dates import iso_date
from tacte.errors import InputError, TacteError
from tacte.files import BadRow, read_pairs
from tacte.reading import read

if TYPE_CHECKING:
    from tacte.parsing import Parser


class Reader:
    """Each kind of request has the method of its name."""

    def __init__(self, parser: Callable[[], Parser], neural: bool | str) -> None:
        self._parser = parser
        self._neural = neural

    def reply(self, request: Mapping[str, Any]) -> Term:
        """`value(Value)`, or `fault(Message)` for a fault that is no bug."""
        arguments = dict(request)
        try:
            return Term("value", getattr(self, arguments.pop("do"))(**arguments))
        except TacteError as error:
            return Term("fault", String(str(error)))

    def read(self, texts: list[tuple[str, str]], holidays: list[str]) -> Value:
        """The document of each text, which comes with its side of the pair."""
        most = {"text": limits.TEXT_CHARACTERS, "hypothesis": limits.HYPOTHESIS_CHARACTERS}
        checked = [limits.check_text(text, side, most[side]) for side, text in texts]
        return [read(parsed, holidays).term() for parsed in self._parser().parse_many(checked)]

    def file(self, path: str) -> Value:
        from tacte.formats.sources import sources_of

        sources = list(islice(sources_of([Path(path)], None), 2))
        if len(sources) != 1 or isinstance(sources[0], BadRow):
            raise InputError(f"{path} does not hold one text; for a pair, use load_pair/2")
        return Term("english", String(sources[0].text), [Term("date", sources[0].date)])

    def pair(self, path: str, id: str) -> Value:
        for pair in read_pairs(Path(path)):
            if str(pair.id) == id:
                options = [Term("date", pair.date), Term("topic", pair.topic)]
                return Term("pair", String(pair.text), String(pair.hypothesis), options, pair.label)
        raise InputError(f"{path} has no pair with the id {id}")

    def date(self, text: str) -> Value:
        return iso_date(text)

    def score(self, module: str, question: Any) -> Value:
        from tacte.estimates.scoring import score_question

        return score_question(module, question, self._neural)


def serve(parser_name: str | None, neural: bool | str) -> None:
    """Answer each line of JSON on standard input with a Prolog term."""
    from tacte.parsing import load_parser

    parser = cache(lambda: load_parser(parser_name))
    reader = Reader(parser, neural)
    replies = sys.stdout
    with redirect_stdout(sys.stderr):
        # A parser that cannot be loaded is reported to the first query that needs it.
        with suppress(TacteError):
            parser()
        for line in sys.stdin.buffer:
            print(f"{write(reader.reply(json.loads(line)))}.", file=replies, flush=True)
