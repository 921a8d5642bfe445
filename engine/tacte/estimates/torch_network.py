"""Any NLI model of the Hugging Face hub, on PyTorch (extra: neural)."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING

from tacte.errors import InputError, SetupError
from tacte.install.extras import require_extra
from tacte.install.nli_weights import REMEDY, quiet_hub

if TYPE_CHECKING:
    from tokenizers import Encoding, Tokenizer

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


class TorchNetwork:
    """The sequence classifier of this name on the hub, or in this folder."""

    def __init__(self, name: str, precision: str = "float32") -> None:
        require_extra("neural")
        import torch
        import transformers

        if not sys.stderr.isatty():
            transformers.logging.disable_progress_bar()
        try:
            with quiet_hub():
                config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
                self.labels: Sequence[str] = label_order(config.id2label)
                self._padder = transformers.AutoTokenizer.from_pretrained(
                    name, trust_remote_code=False
                )
                self.tokenizer: Tokenizer = deepcopy(self._padder.backend_tokenizer)
                model = transformers.AutoModelForSequenceClassification.from_pretrained(
                    name, trust_remote_code=False, dtype=getattr(torch, precision)
                )
        except InputError:
            raise
        except (OSError, ValueError, AttributeError) as error:
            raise loading_error(name, error) from error
        self._model = model.to("cuda" if torch.cuda.is_available() else "cpu").eval()
        # RoBERTa counts two positions that no token may take.
        positions = getattr(config, "max_position_embeddings", 514) - 2
        self.limit: int = min(self._padder.model_max_length, positions)

    def probabilities(self, pieces: Sequence[Encoding]) -> list[list[float]]:
        import torch

        rows: list[list[float]] = [[] for _ in pieces]
        for batch in batches_by_length([len(piece) for piece in pieces]):
            columns = {"input_ids": [pieces[index].ids for index in batch]}
            if "token_type_ids" in self._padder.model_input_names:
                columns["token_type_ids"] = [pieces[index].type_ids for index in batch]
            inputs = self._padder.pad(columns, return_tensors="pt")
            with torch.inference_mode():
                logits = self._model(**inputs.to(self._model.device)).logits
            for index, row in zip(batch, logits.float().softmax(-1).tolist(), strict=True):
                rows[index] = row
        return rows


def loading_error(name: str, error: Exception) -> SetupError:
    """One line on why the model did not load, and what to do."""
    reason = str(error).strip().partition("\n")[0].rstrip(".")
    if Path(name).is_dir():
        return SetupError(f"cannot load the NLI model in {name}: {reason}")
    if Path(name).is_absolute() or name.startswith(".") or name.count("/") > 1:
        return SetupError(f"cannot load the NLI model {name}: there is no such folder")
    return SetupError(
        f"cannot load the NLI model {name} ({reason}); check its name and the network, or {REMEDY}"
    )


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
