"""What an engine has loaded: its parser, and its own rule set in Prolog."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from tacte import rule_files
from tacte.bridge import runtime
from tacte.bridge.terms import Term, Value
from tacte.reading import Reading, read
from tacte.settings import Settings
from tacte.texts import for_parser

if TYPE_CHECKING:
    from tacte.parsing import Parser

# A parser takes hundreds of megabytes, so sessions share it for as long as one of them lives.
_parsers: WeakValueDictionary[str | None, Parser] = WeakValueDictionary()
_loading = threading.Lock()


class Session:
    """Loads the rules at once, so that a fault in them shows early, and the parser when needed."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        runtime.start()
        self._rule_set = rule_files.new_rule_set()
        self._parser: Parser | None = None
        if self.settings.rules:
            self.converse(rule_files.loading(self.settings.rules))
        # Asking waits for Prolog, which otherwise loads while the parser does.
        if self.settings.profile != "default":
            self.ask(Term("check_profile", self.settings.profile))

    @property
    def parser(self) -> Parser:
        if self._parser is None:
            self._parser = _shared_parser(self.settings.parser)
        return self._parser

    def read_many(self, texts: Iterable[str], **options: Any) -> Iterator[Reading]:
        """Parse and tag each text, lazily and in order. The options are those of `read`."""
        documents, holidays = self.parser.parse_many(map(for_parser, texts)), self.holidays
        return (read(document, holidays, **options) for document in documents)

    @property
    def holidays(self) -> list[str]:
        """The names of the holidays in this session's rules, which a query may change."""
        return list(self.ask(Term("holiday_names")))

    def ask(self, request: Value, date: str | None = None, topic: str | None = None) -> Any:
        """Prolog's answer to a request, under this session's rules. The date is in ISO form."""
        options = [
            Term("rule_set", self._rule_set.id),
            Term("profile", self.settings.profile),
            Term("strict", self.settings.strict),
            Term("estimates", self.settings.estimates),
            Term("date", date),
            Term("topic", topic),
        ]
        return runtime.ask(request, options)

    def converse(self, request: Term, date: str | None = None, topic: str | None = None) -> Any:
        """Like `ask`, for a request during which Prolog may have English parsed or scored."""
        reply = self.ask(request, date, topic)
        while "needs" in reply:
            from tacte.callbacks import Reader

            answer = Reader(lambda: self.parser, self.settings.neural).reply(reply["needs"])
            reply = self.ask(Term("resume_query", reply["query"], answer))
        print(reply["printed"], end="")
        return reply["answers"]


def _shared_parser(name: str | None) -> Parser:
    from tacte.parsing import load_parser

    with _loading:
        parser = _parsers[name] = _parsers.get(name) or load_parser(name)
    return parser
