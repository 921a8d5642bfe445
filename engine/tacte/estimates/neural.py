"""An NLI model, which scores a text of any length against a hypothesis."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from tokenizers import Encoding, Tokenizer


class NeuralScore(NamedTuple):
    """The model's probabilities, and what a probe of its inner state adds to their log odds."""

    entailment: float
    contradiction: float
    unknown: float
    leanings: Sequence[float]
    """Towards entailment, and towards contradiction rather than unknown; none with no probe."""


class Network(Protocol):
    """A classifier of at most `limit` tokens. Its outputs are its labels', then any leanings."""

    tokenizer: Tokenizer
    labels: Sequence[str]
    limit: int

    def probabilities(self, pieces: Sequence[Encoding]) -> list[list[float]]: ...


class NeuralModel:
    """Cuts pairs into the pieces that a network can read."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._tokenizer = network.tokenizer
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True
        self._tokenizer.enable_truncation(
            network.limit, stride=network.limit // 4, strategy="only_first"
        )

    def score(self, pairs: Sequence[tuple[str, str]]) -> list[NeuralScore | None]:
        """A score for each text and hypothesis; None if the hypothesis fills half the model.

        A text that is too long is read in overlapping windows, and the least neutral counts.
        """
        pieces = [self._pieces(text, hypothesis) for text, hypothesis in pairs]
        rows = iter(self._network.probabilities([piece for group in pieces for piece in group]))
        return [self._least_neutral(list(islice(rows, len(group)))) for group in pieces]

    def _least_neutral(self, rows: Sequence[Sequence[float]]) -> NeuralScore | None:
        return min(map(self._named, rows), key=lambda score: score.unknown, default=None)

    def _named(self, row: Sequence[float]) -> NeuralScore:
        labels = self._network.labels
        shares = {"contradiction": 0.0, "unknown": 0.0} | dict(zip(labels, row, strict=False))
        return NeuralScore(**shares, leanings=row[len(labels) :])

    def _pieces(self, text: str, hypothesis: str) -> list[Encoding]:
        if len(self._tokenizer.encode(hypothesis)) > self._network.limit // 2:
            return []
        first = self._tokenizer.encode(text, hypothesis)
        return [first, *first.overflowing]


@cache
def load_model(name: str | None) -> NeuralModel:
    """The model of this name on the Hugging Face hub or in this folder, or the default one."""
    if name is None:
        from tacte.estimates.onnx_network import OnnxNetwork

        return NeuralModel(OnnxNetwork())
    from tacte.estimates.torch_network import TorchNetwork

    return NeuralModel(TorchNetwork(name))
