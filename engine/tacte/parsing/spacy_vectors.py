"""Loads a spaCy model's word vectors without the dict of their rows, which is slow to build."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from tacte.precomputed import precomputed

if TYPE_CHECKING:
    from spacy.vocab import Vocab


class _Rows(Mapping[int, int]):
    """The row of each word's hash, in two sorted arrays."""

    def __init__(self, rows: Mapping[int, int]) -> None:
        self._keys = array("Q", sorted(map(int, rows)))
        self._rows = array("I", (rows[key] for key in self._keys))

    def __getitem__(self, key: int) -> int:
        place = bisect_left(self._keys, key)
        if place == len(self._keys) or self._keys[place] != key:
            raise KeyError(key)
        return self._rows[place]

    def __iter__(self) -> Iterator[int]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


def load_vectors(vocab: Vocab, folder: Path) -> None:
    """Read the vectors of a pipeline that was loaded without them."""
    import srsly

    vocab.vectors.from_disk(folder, exclude=["strings", "key2row"])
    if (rows := folder / "key2row").exists():
        vocab.vectors.key2row = precomputed(rows, lambda: _Rows(srsly.read_msgpack(rows)))
