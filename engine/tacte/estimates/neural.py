"""An NLI model, which scores a text of any length against a hypothesis."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from tokenizers import Encoding, Tokenizer


class NeuralScore(NamedTuple):
    """The model's probabilities, and the number of windows in which it read the text."""

    entailment: float
    contradiction: float
    unknown: float
    windows: int


class Network(Protocol):
    """A sequence classifier that reads at most `limit` tokens, with a label for each output."""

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
        named = [dict(zip(self._network.labels, row, strict=True)) for row in rows]
        scores = [
            NeuralScore(
                row["entailment"], row.get("contradiction", 0.0), row.get("unknown", 0.0), len(rows)
            )
            for row in named
        ]
        return min(scores, key=lambda score: score.unknown, default=None)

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
