"""Writes the NLI model's graph, without weights: python scripts/write_model_graph.py

The network is DeBERTa-v3-base (He, Gao and Chen 2021) with a classifier, for one pair at a time, so
it needs no padding and a score never depends on the pairs beside it. Each weight is a file beside
the graph, named as `tacte.install.nli_weights` writes it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

from tacte.install.nli_weights import BUCKETS, EPSILON, GRAPH, HEADS, LAYERS, WIDTH

_WORDS = 128_100
_INNER = 4 * WIDTH
_HEAD = WIDTH // HEADS
_CONTRIBUTED = ("DynamicQuantizeMatMul", "BiasGelu")


class Graph:
    """Collects nodes. A value is its name."""

    def __init__(self) -> None:
        self.nodes: list[NodeProto] = []
        self.tensors: dict[str, TensorProto] = {}

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = str(len(self.nodes))
        domain = "com.microsoft" if kind in _CONTRIBUTED else ""
        self.nodes.append(helper.make_node(kind, inputs, [output], domain=domain, **attributes))
        return output

    def weight(self, name: str, *shape: int, kind: int = TensorProto.FLOAT) -> str:
        tensor = TensorProto(name=name, dims=shape, data_type=kind)
        tensor.data_location = TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value=name)
        self.tensors[name] = tensor
        return name

    def constant(self, *values: float) -> str:
        kind = np.float32 if isinstance(values[0], float) else np.int64
        name = str(list(values))
        self.tensors[name] = numpy_helper.from_array(np.array(values, kind), name)
        return name

    def product(self, rows: str, name: str, inputs: int, outputs: int) -> str:
        """Rows times a matrix, in bytes. A few tokens have huge values, so each is scaled apart."""
        matrix = self.weight(f"{name}.matrix", inputs, outputs, kind=TensorProto.INT8)
        steps = self.weight(f"{name}.steps", outputs)
        # A GELU's output is never below -1.
        sizes = rows if inputs == _INNER else self.op("Abs", rows)
        peaks = self.op("Max", self.op("ReduceMax", sizes, axes=[1]), self.constant(1.0))
        levelled = self.op("Mul", rows, self.op("Reciprocal", peaks))
        return self.op("Mul", self.op("DynamicQuantizeMatMul", levelled, matrix, steps), peaks)

    def normalize(self, rows: str, name: str) -> str:
        gain, shift = self.weight(f"{name}.gain", WIDTH), self.weight(f"{name}.shift", WIDTH)
        return self.op("LayerNormalization", rows, gain, shift, epsilon=EPSILON)

    def add_and_normalize(self, rows: str, residual: str, name: str) -> str:
        rows = self.op("Add", rows, self.weight(f"{name}.bias", WIDTH))
        return self.normalize(self.op("Add", rows, residual), name)

    def cut(self, value: str, axis: int, start: int, end: int) -> str:
        return self.op("Slice", value, *map(self.constant, (start, end, axis)))

    def by_head(self, rows: str, order: Sequence[int]) -> str:
        heads = self.op("Reshape", rows, self.constant(-1, HEADS, _HEAD))
        return self.op("Transpose", heads, perm=order)

    def by_distance(self, heads: str, name: str, buckets: str) -> str:
        """Each token against the position vector for its distance to each other token."""
        table = self.weight(name, HEADS, BUCKETS, _HEAD)
        near = self.op("Slice", table, "first_bucket", "end_bucket", self.constant(1))
        near = self.op("Transpose", near, perm=(0, 2, 1))
        return self.op("GatherElements", self.op("MatMul", heads, near), buckets, axis=2)


def layer(graph: Graph, rows: str, name: str, last: bool) -> str:
    """One layer of the encoder. Only the first token of the last one reaches the classifier."""
    projected = graph.product(rows, f"{name}.attend", WIDTH, 3 * WIDTH)
    projected = graph.op("Add", projected, graph.weight(f"{name}.attend.bias", 3 * WIDTH))
    query, key, value = (
        graph.by_head(graph.cut(projected, 1, part * WIDTH, (part + 1) * WIDTH), (1, 0, 2))
        for part in range(3)
    )
    to_position = graph.by_distance(query, f"{name}.position_keys", "buckets")
    from_position = graph.by_distance(key, f"{name}.position_queries", "turned_buckets")
    content = graph.op("MatMul", query, graph.op("Transpose", key, perm=(0, 2, 1)))
    scores = graph.op("Add", content, to_position)
    scores = graph.op("Add", scores, graph.op("Transpose", from_position, perm=(0, 2, 1)))
    if last:
        scores, rows = graph.cut(scores, 1, 0, 1), graph.cut(rows, 0, 0, 1)
    mixed = graph.op("MatMul", graph.op("Softmax", scores, axis=2), value)
    mixed = graph.op("Transpose", mixed, perm=(1, 0, 2))
    mixed = graph.op("Reshape", mixed, graph.constant(-1, WIDTH))
    merged = graph.product(mixed, f"{name}.merge", WIDTH, WIDTH)
    rows = graph.add_and_normalize(merged, rows, f"{name}.merge")
    inner = graph.product(rows, f"{name}.up", WIDTH, _INNER)
    inner = graph.op("BiasGelu", inner, graph.weight(f"{name}.up.bias", _INNER))
    outer = graph.product(inner, f"{name}.down", _INNER, WIDTH)
    return graph.add_and_normalize(outer, rows, f"{name}.down")


def network() -> ModelProto:
    graph = Graph()
    words = graph.weight("words", _WORDS, WIDTH, kind=TensorProto.FLOAT16)
    rows = graph.op("Cast", graph.op("Gather", words, "tokens"), to=TensorProto.FLOAT)
    rows = graph.normalize(rows, "words")
    for index in range(LAYERS):
        rows = layer(graph, rows, f"layer{index}", last=index == LAYERS - 1)
    pooler = graph.weight("pooler.matrix", WIDTH, WIDTH)
    rows = graph.op(
        "BiasGelu", graph.op("MatMul", rows, pooler), graph.weight("pooler.bias", WIDTH)
    )
    classifier = graph.weight("classifier.matrix", WIDTH, 3), graph.weight("classifier.bias", 3)
    shares = graph.op("Softmax", graph.op("Gemm", rows, *classifier))
    shapes: dict[str, list[int | str]] = {
        "tokens": ["tokens"],
        "buckets": [HEADS, "tokens", "tokens"],
        "turned_buckets": [HEADS, "tokens", "tokens"],
        "first_bucket": [1],
        "end_bucket": [1],
    }
    inputs = [helper.make_tensor_value_info(n, TensorProto.INT64, s) for n, s in shapes.items()]
    output = helper.make_tensor_value_info(shares, TensorProto.FLOAT, [1, 3])
    return helper.make_model(
        helper.make_graph(graph.nodes, "nli", inputs, [output], list(graph.tensors.values())),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=8,
    )


if __name__ == "__main__":
    GRAPH.write_bytes(network().SerializeToString())
