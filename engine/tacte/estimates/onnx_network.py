"""The default NLI model, on ONNX Runtime."""

from __future__ import annotations

import os
from collections.abc import Sequence

import numpy as np
import onnxruntime
from tokenizers import Encoding, Tokenizer

from tacte.install.nli_weights import BUCKETS, GRAPH, HEADS, TOKENIZER, ensure_weights

_LIMIT = 512


class OnnxNetwork:
    """Runs one pair at a time, so a score is the same in any batch and on any worker."""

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

    def probabilities(self, pieces: Sequence[Encoding]) -> list[list[float]]:
        return [self._run(piece.ids) for piece in pieces]

    def _run(self, tokens: Sequence[int]) -> list[float]:
        buckets = self._buckets[: len(tokens), : len(tokens)]
        first = buckets.min()
        by_head = np.broadcast_to(buckets - first, (HEADS, *buckets.shape))
        inputs = {
            "tokens": np.array(tokens, np.int64),
            "buckets": np.ascontiguousarray(by_head),
            "turned_buckets": np.ascontiguousarray(by_head.swapaxes(1, 2)),
            "first_bucket": np.array([first]),
            "end_bucket": np.array([buckets.max() + 1]),
        }
        return list(self._session.run(None, inputs)[0][0].tolist())


def _buckets() -> np.typing.NDArray[np.int64]:
    """The position vector for each two tokens: exact when they are near, logarithmic beyond."""
    distances = np.subtract.outer(np.arange(_LIMIT), np.arange(_LIMIT))
    near = BUCKETS // 4
    share = np.log(np.maximum(abs(distances), near) / near) / np.log((_LIMIT - 1) / near)
    far = np.sign(distances) * (np.ceil(share * (near - 1)) + near)
    signed = np.where(abs(distances) <= near, distances, far)
    return np.asarray(signed + BUCKETS // 2, np.int64).clip(0, BUCKETS - 1)
