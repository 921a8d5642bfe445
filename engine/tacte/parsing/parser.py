"""The parser that the rest of tacte sees."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from itertools import compress
from typing import Any, NamedTuple

from cachetools import LRUCache

from tacte.document import Document
from tacte.errors import InputError
from tacte.install.spacy_models import DEFAULT_MODEL
from tacte.parsing.assembly import add_blocks, add_sentence
from tacte.parsing.backend import Backend
from tacte.parsing.edited_text import EditedText
from tacte.parsing.layout import Passage, passages, visible_text
from tacte.parsing.parsed_input import as_document
from tacte.parsing.plain_text import plain
from tacte.parsing.sentence_parser import outline, parse_sentences
from tacte.parsing.sentences import sentences_in
from tacte.parsing.spacy_trees import SpacyBackend
from tacte.parsing.stanza_trees import StanzaBackend
from tacte.parsing.wrapping import pieces

_BATCH_CHARACTERS = 20_000
_BATCH_TEXTS = 256
_REMEMBERED_CHARACTERS = 500_000


class _Sentence(NamedTuple):
    document: Document
    text: EditedText
    siblings: list[range]
    """The parsed sentences of its passage, which it joins."""


class Parser:
    """Parses texts in batches, and remembers the latest so that a repeated one is parsed once."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        # A text that alone is too large takes all the room, so the latest is always kept.
        self._remembered: LRUCache[str, Document] = LRUCache(
            _REMEMBERED_CHARACTERS, lambda each: min(len(each.text) + 1, _REMEMBERED_CHARACTERS)
        )
        self._lock = threading.Lock()

    def parse(self, text: Any) -> Document:
        """The document of one text."""
        return next(self.parse_many([text]))

    def parse_many(self, texts: Iterable[Any]) -> Iterator[Document]:
        """The document of each text, in order. Documents are shared: do not change them.

        What is no string must be parsed already, and goes through `as_document`.
        """
        for batch in _batches(texts):
            yield from self._parse_batch(batch)

    def skim_many(self, texts: Iterable[Any], wanted: Callable[[str], bool]) -> Iterator[Document]:
        """Like `parse_many`, but only the wanted sentences are parsed.

        Each of the others is an outline: its first and last words and its quotation marks.
        """
        for batch in _batches(texts):
            documents = {text: Document(text, [], []) for text in batch if isinstance(text, str)}
            with self._lock:
                self._fill(documents.values(), wanted)
            yield from _in_order(batch, documents)

    def _parse_batch(self, texts: list[Any]) -> list[Document]:
        strings = dict.fromkeys(text for text in texts if isinstance(text, str))
        with self._lock:
            documents = {
                text: self._remembered.get(text) or Document(text, [], []) for text in strings
            }
            self._fill([documents[text] for text in strings if text not in self._remembered], bool)
            self._remembered.update(documents)
        return _in_order(texts, documents)

    def _fill(self, documents: Iterable[Document], wanted: Callable[[str], bool]) -> None:
        waiting: list[_Sentence] = []
        laid_out = []
        size = 0
        for document in documents:
            found: dict[Passage, list[range]] = {each: [] for each in passages(document.text)}
            laid_out.append((document, found))
            for passage, parsed in found.items():
                for piece in pieces(passage.text):
                    for sentence in sentences_in(plain(piece)):
                        waiting.append(_Sentence(document, sentence, parsed))
                        size += len(sentence.text)
                        if size >= 2 * _BATCH_CHARACTERS:
                            self._add_sentences(waiting, wanted)
                            waiting, size = [], 0
        if waiting:
            self._add_sentences(waiting, wanted)
        for document, found in laid_out:
            document.visible = visible_text(document.text, list(found))
            add_blocks(document, found)

    def _add_sentences(self, waiting: list[_Sentence], wanted: Callable[[str], bool]) -> None:
        chosen = [wanted(each.text.text) for each in waiting]
        texts = [each.text.text for each in compress(waiting, chosen)]
        trees = iter(parse_sentences(self._backend, texts) if texts else ())
        for (document, sentence, siblings), is_parsed in zip(waiting, chosen, strict=True):
            tree = next(trees) if is_parsed else outline(sentence.text)
            for node in tree:
                node.start, node.end = sentence.origin(node.start, node.end)
            add_sentence(document, tree)
            siblings += document.sentences[-1:] if tree else ()


def _batches(texts: Iterable[Any]) -> Iterator[list[Any]]:
    batch: list[Any] = []
    size = 0
    for text in texts:
        batch.append(text)
        size += len(text) if isinstance(text, str) else 0
        if size >= _BATCH_CHARACTERS or len(batch) == _BATCH_TEXTS:
            yield batch
            batch, size = [], 0
    yield batch


def _in_order(texts: list[Any], documents: dict[str, Document]) -> list[Document]:
    return [documents[text] if isinstance(text, str) else as_document(text) for text in texts]


def load_parser(name: str | None = None, *, names: bool = True) -> Parser:
    """The parser called `spacy`, `spacy:MODEL`, `stanza` or `stanza:FOLDER`.

    Without `names` it is quicker, and its documents list no names.
    """
    kind, _, model = (name or "spacy").partition(":")
    if kind == "spacy":
        return Parser(SpacyBackend(model or DEFAULT_MODEL, names=names))
    if kind == "stanza":
        return Parser(StanzaBackend(model or None, names=names))
    raise InputError(f"unknown parser {name!r}; choose spacy, spacy:MODEL, stanza or stanza:FOLDER")
