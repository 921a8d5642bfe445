"""The default NLI model, on ONNX Runtime."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from tacte.install.nli_weights import BUCKETS, GRAPH, HEADS, PROBE, TOKENIZER, ensure_weights

_LIMIT = 512
# The weights are read from memory once for so many tokens.
_PACK = 256
POSITIONS = ("buckets", "turned_buckets", "first_bucket", "end_bucket")
Floats = NDArray[np.float32]


class OnnxNetwork:
    """A score is the same in any batch and on any worker.

    After its probabilities come the leanings of a probe, which `scripts/train_estimates.py` fits.
    """

    labels: Sequence[str] = ("entailment", "unknown", "contradiction")
    limit = _LIMIT

    def __init__(self) -> None:
        folder = ensure_weights()
        self.tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        options = onnxruntime.SessionOptions()
        # The runtime ignores this variable, by which workers keep to one thread each.
        threads = os.environ.get("OMP_NUM_THREADS", "")
        options.intra_op_num_threads = int(threads) if threads.isdecimal() else 0
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH.name, options, providers=["CPUExecutionProvider"]
        )
        self._buckets = _buckets()
        self._probe = np.load(PROBE).astype(np.float64)

    def probabilities(self, pieces: Sequence[Encoding]) -> list[list[float]]:
        return [
            [*shares.tolist(), *(self._probe @ np.append(state, 1)).round(4).tolist()]
            for shares, state in self.read(pieces)
        ]

    def read(self, pieces: Sequence[Encoding]) -> Iterator[tuple[Floats, Floats]]:
        """The probabilities for each piece, and the inner state that the probe weighs."""
        pack: list[Encoding] = []
        for piece in pieces:
            pack.append(piece)
            if sum(map(len, pack)) >= _PACK:
                yield from self._run(pack)
                pack = []
        if pack:
            yield from self._run(pack)

    def _run(self, pack: Sequence[Encoding]) -> Iterator[tuple[Floats, Floats]]:
        lengths = np.array([len(piece) for piece in pack], np.int64)
        tokens = np.array([token for piece in pack for token in piece.ids], np.int64)
        positions = map(list, zip(*map(self._positions, lengths), strict=True))
        inputs = dict(zip(POSITIONS, positions, strict=True), tokens=tokens, lengths=lengths)
        shares, *layers, top = self._session.run(None, inputs)
        for index, end in enumerate(lengths.cumsum()):
            size = max(1, pack[index].sequence_ids.count(1))
            hypothesis = [rows[end - 1 - size : end - 1].mean(0) for rows in layers]
            yield shares[index], np.concatenate([*hypothesis, top[index]])

    def _positions(self, length: int) -> list[NDArray[np.int64]]:
        buckets = self._buckets[:length, :length]
        first = buckets.min()
        by_head = np.broadcast_to(buckets - first, (HEADS, length, length))
        arrays = by_head, by_head.swapaxes(1, 2), [first], [buckets.max() + 1]
        return [np.ascontiguousarray(each) for each in arrays]


def _buckets() -> NDArray[np.int64]:
    """The position vector for each two tokens: exact when they are near, logarithmic beyond."""
    distances = np.subtract.outer(np.arange(_LIMIT), np.arange(_LIMIT))
    near = BUCKETS // 4
    share = np.log(np.maximum(abs(distances), near) / near) / np.log((_LIMIT - 1) / near)
    far = np.sign(distances) * (np.ceil(share * (near - 1)) + near)
    signed = np.where(abs(distances) <= near, distances, far)
    return np.asarray(signed + BUCKETS // 2, np.int64).clip(0, BUCKETS - 1)
