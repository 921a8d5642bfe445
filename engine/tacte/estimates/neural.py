"""A Hugging Face NLI model as a voter."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from tacte.errors import InputError, SetupError
from tacte.install.extras import require_extra

DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
_BATCH_TOKENS = 1024
_LABELS = {
    "entailment": "entailment",
    "entailed": "entailment",
    "supports": "entailment",
    "contradiction": "contradiction",
    "refutes": "contradiction",
    "neutral": "unknown",
    "unknown": "unknown",
    "not_entailment": "unknown",
    "non_entailment": "unknown",
    "not_enough_info": "unknown",
}


class NeuralScore(NamedTuple):
    """The model's probabilities, and the number of windows in which it read the text."""

    entailment: float
    contradiction: float
    unknown: float
    windows: int


def label_order(id2label: Mapping[int, str]) -> list[str]:
    """tacte's label for each output of a model, from the names in its config."""
    names = [name for _, name in sorted(id2label.items())]
    keys = [name.lower().replace("-", "_").replace(" ", "_") for name in names]
    labels = [_LABELS.get(key, "") for key in keys]
    if "" in labels or "entailment" not in labels or not 1 < len(labels) == len(set(labels)):
        raise InputError(
            f"the model's labels are {', '.join(names)}; id2label in its config.json must name "
            "entailment, neutral and contradiction"
        )
    return labels


def batches_by_length(lengths: Sequence[int], tokens: int = _BATCH_TOKENS) -> Iterator[list[int]]:
    """Indices in groups of like length, each of which pads to at most `tokens` tokens."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[index] > tokens:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


def windows(offsets: Sequence[tuple[int, int]], room: int) -> Iterator[slice]:
    """Overlapping stretches of a text, of `room` tokens each, that leave no token out."""
    step = max(1, room - room // 4)
    for first in range(0, len(offsets), step):
        last = min(first + room, len(offsets)) - 1
        yield slice(offsets[first][0], offsets[last][1])
        if last == len(offsets) - 1:
            return


class NeuralModel:
    """A sequence classifier with its tokenizer."""

    def __init__(self, tokenizer: Any, network: Any) -> None:
        self._tokenizer = tokenizer
        self._network = network
        self._labels = label_order(network.config.id2label)
        # RoBERTa counts two positions that no token may take.
        positions = getattr(network.config, "max_position_embeddings", 514) - 2
        self._limit: int = min(tokenizer.model_max_length, positions)

    def score(self, pairs: Sequence[tuple[str, str]]) -> list[NeuralScore | None]:
        """A score for each text and hypothesis; None if the hypothesis fills half the model.

        A text that is too long is read in windows, and the least neutral of them counts.
        """
        pieces = [self._pieces(text, hypothesis) for text, hypothesis in pairs]
        rows = iter(self._probabilities([piece for group in pieces for piece in group]))
        return [self._least_neutral(list(islice(rows, len(group)))) for group in pieces]

    def _least_neutral(self, rows: Sequence[Sequence[float]]) -> NeuralScore | None:
        named = [dict(zip(self._labels, row, strict=True)) for row in rows]
        scores = [
            NeuralScore(
                row["entailment"], row.get("contradiction", 0.0), row.get("unknown", 0.0), len(rows)
            )
            for row in named
        ]
        return min(scores, key=lambda score: score.unknown, default=None)

    def _pieces(self, text: str, hypothesis: str) -> list[Any]:
        room = self._limit - len(self._tokenizer(hypothesis, verbose=False)["input_ids"])
        if room < self._limit // 2:
            return []
        whole = self._tokenizer(text, hypothesis, verbose=False)
        if len(whole["input_ids"]) <= self._limit:
            return [whole]
        offsets = self._tokenizer(
            text, add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )["offset_mapping"]
        # The overlap makes up for the token or two that a cut word may add.
        return [
            self._tokenizer(text[window], hypothesis, truncation=True, max_length=self._limit)
            for window in windows(offsets, room - 8)
        ]

    def _probabilities(self, pieces: Sequence[Any]) -> list[list[float]]:
        import torch

        rows: list[list[float]] = [[] for _ in pieces]
        for batch in batches_by_length([len(piece["input_ids"]) for piece in pieces]):
            inputs = self._tokenizer.pad([pieces[index] for index in batch], return_tensors="pt")
            with torch.inference_mode():
                logits = self._network(**inputs.to(self._network.device)).logits
            for index, row in zip(batch, logits.float().softmax(-1).tolist(), strict=True):
                rows[index] = row
        return rows


def model_name(neural: bool | str) -> str:
    """The model that the setting `neural` stands for."""
    return neural if isinstance(neural, str) else DEFAULT_MODEL


@cache
def load_model(name: str) -> NeuralModel:
    """The model of this name on the Hugging Face hub, or in this folder."""
    require_extra("neural")
    import torch
    import transformers

    if not sys.stderr.isatty():
        transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
        label_order(config.id2label)
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        network = transformers.AutoModelForSequenceClassification.from_pretrained(
            name, trust_remote_code=False, dtype=torch.float32
        )
    except InputError:
        raise
    except (OSError, ValueError) as error:
        reason = str(error).strip().partition("\n")[0]
        raise SetupError(f"cannot load the NLI model {name}: {reason}") from error
    return NeuralModel(tokenizer, network.to("cuda" if torch.cuda.is_available() else "cpu").eval())
