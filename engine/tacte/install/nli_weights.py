"""The default NLI model's files: its weights from the hub, in the form that the graph reads."""

from __future__ import annotations

import hashlib
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from logging import ERROR
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tacte.install.fetching import fetch, fetched

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Array = NDArray[Any]

DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
GRAPH = Path(__file__).with_name("nli.onnx")
PROBE = GRAPH.with_name("nli_probe.npy")
TOKENIZER = "tokenizer.json"
REMEDY = "pass --no-neural (neural=False in Python), which needs no download"
LAYERS, WIDTH, HEADS, BUCKETS, EPSILON = 12, 768, 12, 512, 1e-7
# Seven bits, since without VNNI the sum of two products of full bytes can overflow.
_LARGEST_WEIGHT = 63


def find_weights() -> Path | None:
    """The model's folder in the cache, if it is there."""
    return fetched(folder_name())


def ensure_weights() -> Path:
    """The model's folder, filled if it is missing."""
    return fetch(folder_name(), _fill, what="the 370 MB NLI model", remedy=REMEDY)


@contextmanager
def quiet_hub() -> Iterator[None]:
    """The hub's client warns of each retry, and one line should tell of a failure."""
    from huggingface_hub.utils import logging

    verbosity = logging.get_verbosity()
    logging.set_verbosity(ERROR)
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)


def folder_name() -> str:
    """A name that changes with the weights and with the graph."""
    return f"nli-{REVISION[:8]}-{_digest(GRAPH)}"


def scores_name() -> str:
    """A name that changes with all that a score depends on."""
    return f"{folder_name()}-{_digest(PROBE)}"


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:8]


def _fill(folder: Path) -> None:
    from safetensors import safe_open

    tokenizer, weights = _download(TOKENIZER), _download("model.safetensors")
    shutil.copyfile(tokenizer, folder / TOKENIZER)
    shutil.copyfile(GRAPH, folder / GRAPH.name)
    with safe_open(weights, "numpy") as published:
        published.get_tensor("deberta.embeddings.word_embeddings.weight").tofile(folder / "words")
        for name, array in _converted(lambda name: published.get_tensor(name).astype("float32")):
            array.tofile(folder / name)


def _download(name: str) -> str:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import LocalEntryNotFoundError

    try:
        with quiet_hub():
            return str(hf_hub_download(DEFAULT_MODEL, name, revision=REVISION))
    except LocalEntryNotFoundError as error:
        raise ConnectionError("the Hugging Face hub is out of reach") from error


def _converted(tensor: Callable[[str], Array]) -> Iterator[tuple[str, Array]]:
    yield "words.gain", tensor("deberta.embeddings.LayerNorm.weight")
    yield "words.shift", tensor("deberta.embeddings.LayerNorm.bias")
    for name, source in ("pooler", "pooler.dense"), ("classifier", "classifier"):
        yield f"{name}.matrix", tensor(f"{source}.weight").T
        yield f"{name}.bias", tensor(f"{source}.bias")
    # In 32 bits a product's rounding varies with the threads, and each worker's cache would differ.
    positions = tensor("deberta.encoder.rel_embeddings.weight").astype("float64")
    positions -= positions.mean(1, keepdims=True)
    positions /= (positions.var(1, keepdims=True) + EPSILON) ** 0.5
    positions *= tensor("deberta.encoder.LayerNorm.weight")
    positions += tensor("deberta.encoder.LayerNorm.bias")
    for index in range(LAYERS):
        for name, array in _layer(tensor, f"deberta.encoder.layer.{index}", positions):
            yield f"layer{index}.{name}", array


def _layer(
    tensor: Callable[[str], Array], layer: str, positions: Array
) -> Iterator[tuple[str, Array]]:
    import numpy as np

    def dense(name: str) -> tuple[Array, Array]:
        return tensor(f"{layer}.{name}.weight").T, tensor(f"{layer}.{name}.bias")

    query, key, value = (dense(f"attention.self.{part}_proj") for part in ("query", "key", "value"))
    # Each of the three terms of attention has one query, which can thus carry their divisor.
    divisor = (3 * WIDTH / HEADS) ** 0.5
    query = query[0] / divisor, query[1] / divisor
    for name, (matrix, bias) in ("position_queries", query), ("position_keys", key):
        table = (positions @ matrix + bias).astype(np.float32)
        yield name, table.reshape(BUCKETS, HEADS, -1).swapaxes(0, 1)
    products = {
        "attend": tuple(np.hstack(parts) for parts in zip(query, key, value, strict=True)),
        "merge": dense("attention.output.dense"),
        "up": dense("intermediate.dense"),
        "down": dense("output.dense"),
    }
    for name, (matrix, bias) in products.items():
        steps = np.abs(matrix).max(0) / _LARGEST_WEIGHT
        yield f"{name}.matrix", np.rint(matrix / steps).astype(np.int8)
        yield f"{name}.steps", steps
        yield f"{name}.bias", bias
    for name, source in ("merge", "attention.output"), ("down", "output"):
        yield f"{name}.gain", tensor(f"{layer}.{source}.LayerNorm.weight")
        yield f"{name}.shift", tensor(f"{layer}.{source}.LayerNorm.bias")
