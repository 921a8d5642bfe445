"""Keeps parses and neural scores on disk, so that training and measuring again is quick."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import fields
from operator import attrgetter
from pathlib import Path
from typing import Any

from tacte.bridge.terms import Value
from tacte.document import Block, Document, Edge, Name, Repair, Scope, Word
from tacte.errors import InputError
from tacte.estimates.scoring import score_questions
from tacte.install.nli_weights import scores_name
from tacte.reading import Reading, read
from tacte.session import Session
from tacte.settings import Settings

_PARSE_FORMAT = 3
_WORD_FIELDS = attrgetter(*(field.name for field in fields(Word)))


class Store:
    """JSON values by JSON keys, in one SQLite file."""

    def __init__(self, path: Path | str) -> None:
        self._database = sqlite3.connect(path, timeout=60)
        self._database.execute("pragma synchronous = off")
        self._database.execute("create table if not exists kept (key text primary key, value)")

    def get_many(self, keys: Sequence[Any], compute: Callable[[list[Any]], list[Any]]) -> list[Any]:
        """The value of each key; `compute` gives those of the keys that are not yet kept."""
        written = [json.dumps(key) for key in keys]
        query = "select value from kept where key = ?"
        rows = {key: self._database.execute(query, (key,)).fetchone() for key in written}
        if absent := [key for key, row in rows.items() if row is None]:
            values = map(json.dumps, compute([json.loads(key) for key in absent]))
            found = dict(zip(absent, values, strict=True))
            with self._database:
                self._database.executemany("replace into kept values (?, ?)", found.items())
            rows |= {key: (value,) for key, value in found.items()}
        return [json.loads(rows[key][0]) for key in written]


class CachingSession(Session):
    """Parses each text once, and scores each pair once. With no folder, only while it lives.

    Delete `parses.db` when the parser changes.
    """

    def __init__(self, settings: Settings, folder: Path | None) -> None:
        super().__init__(settings)
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            # With no name, SQLite makes a temporary file.
            self._parses = Store(folder / "parses.db" if folder else "")
            self._scores = Store(folder / "scores.db" if folder else "")
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"cannot keep a cache in {folder}: {error}") from None

    def read_many(self, texts: Iterable[str], **options: Any) -> Iterator[Reading]:
        def parse(keys: list[Any]) -> list[Any]:
            return [_plain(each) for each in self.parser.parse_many(text for *_, text in keys)]

        keys = [(_PARSE_FORMAT, self.settings.parser, text) for text in texts]
        kept = self._parses.get_many(keys, parse)
        return (read(_document(plain), self.holidays, **options) for plain in kept)

    def score(self, module: str, questions: Sequence[Any], neural: bool | str) -> list[Value]:
        """`score_questions`, through the cache."""
        if module != "neural":
            return score_questions(module, questions, neural)
        model = neural if isinstance(neural, str) else scores_name()
        keys = [(model, *question) for question in questions]
        return self._scores.get_many(
            keys, lambda absent: score_questions(module, [key[1:] for key in absent], neural)
        )


def _plain(document: Document) -> list[Any]:
    sentences = [(sentence.start, sentence.stop) for sentence in document.sentences]
    words = list(map(_WORD_FIELDS, document.words))
    layout = document.blocks, document.visible, document.repairs
    return [document.text, words, sentences, document.names, document.shared, *layout]


def _document(plain: list[Any]) -> Document:
    text, words, sentences, names, shared, blocks, visible, repairs = plain
    return Document(
        text,
        [Word(*word) for word in words],
        [range(*sentence) for sentence in sentences],
        [Name(*name) for name in names],
        [Edge(*edge) for edge in shared],
        [Block(a, b, kind, tuple(Scope(*each) for each in under)) for a, b, kind, under in blocks],
        visible,
        [Repair(*repair) for repair in repairs],
    )
