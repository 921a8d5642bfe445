"""Has a spaCy pipeline embed each distinct word once, since an embedding ignores the context."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc
    from thinc.api import Model

_MOST_WORDS = 20_000
# All else that a stock model embeds follows from the spelling.
_FEATURES: list[int | str] = ["ORTH", "NORM", "SPACY"]


def remember_embeddings(pipeline: Language) -> None:
    """Put a cache before each embedding layer. The pipeline can then no longer be trained."""
    from thinc.api import Model

    for _, component in pipeline.pipeline:
        if isinstance(model := getattr(component, "model", None), Model):
            for layer in [node.get_ref("embed") for node in model.walk() if node.has_ref("embed")]:
                model.replace_node(layer, Model("remembered", _Embeddings(layer).forward))


class _Embeddings:
    """What a layer gave for the words seen lately, in the rows of one table."""

    def __init__(self, layer: Model[Any, Any]) -> None:
        self._layer = layer
        self._rows: dict[tuple[int, ...], int] = {}
        self._table: Any = None

    def forward(self, _: object, docs: Sequence[Doc], is_train: bool) -> tuple[list[Any], None]:
        sentences = [list(map(tuple, doc.to_array(_FEATURES).tolist())) for doc in docs]
        words = dict.fromkeys(word for sentence in sentences for word in sentence)
        if len(self._rows) + len(words) > _MOST_WORDS:
            self._rows.clear()
        if unknown := [word for word in words if word not in self._rows]:
            self._learn(docs[0], unknown)
        return [self._table[[self._rows[word] for word in each]] for each in sentences], None

    def _learn(self, like: Doc, words: list[tuple[int, ...]]) -> None:
        import numpy

        spellings, norms, spaces = zip(*words, strict=True)
        forms = [like.vocab.strings[spelling] for spelling in spellings]
        doc = type(like)(like.vocab, forms, list(map(bool, spaces)))
        column: Any = numpy.array(norms, "uint64")
        (vectors,) = self._layer.predict([doc.from_array(["NORM"], column)])
        start, stop = len(self._rows), len(self._rows) + len(words)
        if not start:
            self._table = numpy.empty((max(stop, _MOST_WORDS), vectors.shape[1]), vectors.dtype)
        self._table[start:stop] = vectors
        self._rows.update(zip(words, range(start, stop), strict=True))
