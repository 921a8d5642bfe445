"""Trees from spaCy."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from tacte.install.spacy_models import ensure_model
from tacte.parsing.conversion import convert
from tacte.parsing.tree import Node, Sentence

if TYPE_CHECKING:
    from spacy.tokens import Doc


class SpacyBackend:
    """Runs an English spaCy pipeline."""

    def __init__(self, model: str) -> None:
        import spacy

        self._pipeline = spacy.load(ensure_model(model))

    def parse(self, texts: Sequence[str]) -> Iterator[list[Sentence]]:
        return map(sentences_of, self._pipeline.pipe(texts, batch_size=64))


def sentences_of(doc: Doc) -> list[Sentence]:
    sentences = []
    for span in doc.sents:
        nodes = [
            Node(
                token.idx,
                token.idx + len(token),
                token.text,
                token.lemma_.lower(),
                token.pos_,
                token.tag_,
                token.dep_,
                f"{token.ent_iob_}-{token.ent_type_}" if token.ent_type else "",
            )
            for token in span
        ]
        for token, node in zip(span, nodes, strict=True):
            if token.head.i != token.i:
                node.attach(nodes[token.head.i - span.start])
        convert(nodes)
        sentences.append(nodes)
    return sentences
