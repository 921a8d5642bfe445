"""Writes the NLI model's graph, without weights: python scripts/write_model_graph.py

The network is DeBERTa-v3-base (He, Gao and Chen 2021) with a classifier. It takes the tokens of
several pairs end to end, with no padding. Only attention joins tokens, and it runs for each pair
apart, so a score never depends on the pairs beside it. Each weight is a file beside the graph,
named as `tacte.install.nli_weights` writes it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from tacte.estimates.onnx_network import POSITIONS
from tacte.install.nli_weights import BUCKETS, EPSILON, GRAPH, HEADS, LAYERS, WIDTH

_WORDS = 128_100
_INNER = 4 * WIDTH
_HEAD = WIDTH // HEADS
_CONTRIBUTED = ("MatMulIntegerToFloat", "BiasGelu")
_SHOWN = (9, 11, 12)


class Graph:
    """Collects nodes. A value is its name."""

    def __init__(self) -> None:
        self.nodes: list[NodeProto] = []
        self.tensors: dict[str, TensorProto] = {}
        self._names = map(str, count())

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = next(self._names)
        domain = "com.microsoft" if kind in _CONTRIBUTED else ""
        self.nodes.append(helper.make_node(kind, inputs, [output], domain=domain, **attributes))
        return output

    def weight(self, name: str, *shape: int, kind: int = TensorProto.FLOAT) -> str:
        tensor = TensorProto(name=name, dims=shape, data_type=kind)
        tensor.data_location = TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value=name)
        self.tensors[name] = tensor
        return name

    def constant(self, *values: float, kind: type = np.int64) -> str:
        array = np.array(values, np.float32 if isinstance(values[0], float) else kind)
        name = f"{array.dtype}{list(values)}"
        self.tensors[name] = numpy_helper.from_array(array, name)
        return name

    def product(self, rows: str, name: str, inputs: int, outputs: int) -> str:
        """Rows times a matrix, in bytes. A few tokens have huge values, so each is scaled apart."""
        matrix = self.weight(f"{name}.matrix", inputs, outputs, kind=TensorProto.INT8)
        steps = self.weight(f"{name}.steps", outputs)
        # A GELU's output is never below -0.17, so its zero can lie low in the range of a byte.
        sizes, zero = (rows, 38) if inputs == _INNER else (self.op("Abs", rows), 128)
        peaks = self.op("ReduceMax", sizes, axes=[1], keepdims=0)
        peaks = self.op("Max", peaks, self.constant(1.0))
        scales = self.op("Mul", peaks, self.constant(1 / (255 - zero)))
        byte = self.constant(zero, kind=np.uint8)
        zeros = self.op("Expand", byte, self.op("Shape", scales))
        rows = self.op("QuantizeLinear", rows, scales, zeros, axis=0)
        rows = self.op("MatMulIntegerToFloat", rows, matrix, self.constant(1.0), steps, byte)
        return self.op("Mul", rows, self.op("Unsqueeze", scales, self.constant(1)))

    def for_each_pair(self, parts: str, work: Callable[[str], str]) -> str:
        """The rows that `work` makes of each part. It may use the POSITIONS of that pair."""
        outer, self.nodes = self.nodes, []
        result = _tensor(work("own"), TensorProto.FLOAT)
        positions = [_tensor(f"own_{name}", TensorProto.INT64) for name in POSITIONS]
        inputs = [_tensor("own", TensorProto.FLOAT), *positions]
        body, self.nodes = helper.make_graph(self.nodes, "pair", inputs, [result]), outer
        results = self.op("SequenceMap", parts, *POSITIONS, body=body)
        return self.op("ConcatFromSequence", results, axis=0)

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
        near = self.op("Slice", table, "own_first_bucket", "own_end_bucket", self.constant(1))
        near = self.op("Transpose", near, perm=(0, 2, 1))
        return self.op("GatherElements", self.op("MatMul", heads, near), buckets, axis=2)


def attention(graph: Graph, projected: str, name: str) -> str:
    """What each token of one pair takes from the others."""
    query, key, value = (
        graph.by_head(graph.cut(projected, 1, part * WIDTH, (part + 1) * WIDTH), (1, 0, 2))
        for part in range(3)
    )
    to_position = graph.by_distance(query, f"{name}.position_keys", "own_buckets")
    from_position = graph.by_distance(key, f"{name}.position_queries", "own_turned_buckets")
    content = graph.op("MatMul", query, graph.op("Transpose", key, perm=(0, 2, 1)))
    scores = graph.op("Add", content, to_position)
    scores = graph.op("Add", scores, graph.op("Transpose", from_position, perm=(0, 2, 1)))
    mixed = graph.op("MatMul", graph.op("Softmax", scores, axis=2), value)
    mixed = graph.op("Transpose", mixed, perm=(1, 0, 2))
    return graph.op("Reshape", mixed, graph.constant(-1, WIDTH))


def layer(graph: Graph, rows: str, name: str, last: bool) -> str:
    """One layer of the encoder. Of the last, only each pair's first token is needed."""
    projected = graph.product(rows, f"{name}.attend", WIDTH, 3 * WIDTH)
    projected = graph.op("Add", projected, graph.weight(f"{name}.attend.bias", 3 * WIDTH))
    by_pair = graph.op("SplitToSequence", projected, "lengths")
    mixed = graph.for_each_pair(by_pair, lambda own: attention(graph, own, name))
    if last:
        starts = graph.op("CumSum", "lengths", graph.constant(0), exclusive=1)
        mixed, rows = graph.op("Gather", mixed, starts), graph.op("Gather", rows, starts)
    merged = graph.product(mixed, f"{name}.merge", WIDTH, WIDTH)
    rows = graph.add_and_normalize(merged, rows, f"{name}.merge")
    inner = graph.product(rows, f"{name}.up", WIDTH, _INNER)
    inner = graph.op("BiasGelu", inner, graph.weight(f"{name}.up.bias", _INNER))
    outer = graph.product(inner, f"{name}.down", _INNER, WIDTH)
    return graph.add_and_normalize(outer, rows, f"{name}.down")


def classified(graph: Graph, row: str) -> str:
    pooled = graph.op("MatMul", row, graph.weight("pooler.matrix", WIDTH, WIDTH))
    pooled = graph.op("BiasGelu", pooled, graph.weight("pooler.bias", WIDTH))
    classifier = graph.weight("classifier.matrix", WIDTH, 3), graph.weight("classifier.bias", 3)
    return graph.op("Softmax", graph.op("Gemm", pooled, *classifier))


def network() -> ModelProto:
    """Its outputs are the probabilities, and the rows that leave each of the _SHOWN layers."""
    graph = Graph()
    words = graph.weight("words", _WORDS, WIDTH, kind=TensorProto.FLOAT16)
    rows = graph.op("Cast", graph.op("Gather", words, "tokens"), to=TensorProto.FLOAT)
    states = [graph.normalize(rows, "words")]
    for index in range(LAYERS):
        states.append(layer(graph, states[-1], f"layer{index}", last=index == LAYERS - 1))
    by_pair = graph.op("SplitToSequence", states[-1])
    shares = graph.for_each_pair(by_pair, lambda row: classified(graph, row))
    inputs = [
        *(_tensor(name, TensorProto.INT64, 1) for name in ("tokens", "lengths")),
        *(helper.make_tensor_sequence_value_info(n, TensorProto.INT64, None) for n in POSITIONS),
    ]
    shown = [shares, *(states[number] for number in _SHOWN)]
    outputs = [_tensor(name, TensorProto.FLOAT, 2) for name in shown]
    return helper.make_model(
        helper.make_graph(graph.nodes, "nli", inputs, outputs, list(graph.tensors.values())),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=8,
    )


def _tensor(name: str, kind: int, axes: int | None = None) -> ValueInfoProto:
    return helper.make_tensor_value_info(name, kind, None if axes is None else [None] * axes)


if __name__ == "__main__":
    GRAPH.write_bytes(network().SerializeToString())
