"""The parser that the rest of tacte sees."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from tacte.document import Document
from tacte.parsing.assembly import assemble
from tacte.parsing.spacy_trees import SpacyBackend


class Parser:
    """Parses texts in batches."""

    def __init__(self, backend: SpacyBackend) -> None:
        self._backend = backend

    def parse(self, text: str) -> Document:
        """The trees of one text."""
        return next(self.parse_many([text]))

    def parse_many(self, texts: Iterable[str]) -> Iterator[Document]:
        """The trees of each text, in order."""
        remaining = iter(texts)
        while batch := list(islice(remaining, 128)):
            plain = [re.sub(r"\s", " ", text) for text in batch]
            for text, sentences in zip(batch, self._backend.parse(plain), strict=True):
                for node in (node for sentence in sentences for node in sentence):
                    if node.form.isspace():
                        for child in list(node.children):
                            child.attach(node.head)
                        node.attach(None)
                kept = [[n for n in nodes if not n.form.isspace()] for nodes in sentences]
                yield assemble(text, [nodes for nodes in kept if nodes])


def load_parser(name: str | None = None, *, names: bool = True) -> Parser:
    """The parser called `spacy`, `spacy:MODEL`, `stanza` or `stanza:FOLDER`."""
    return Parser(SpacyBackend((name or "").partition(":")[2] or "en_core_web_md"))
