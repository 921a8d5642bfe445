"""Puts events in one order, from their dates and from what the text says came first."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import networkx as nx


class Bound(NamedTuple):
    """A second that limits an event, and the event whose date it comes from."""

    second: float
    source: int


@dataclass(slots=True)
class Order:
    """Events are known by their index."""

    sequence: list[int]
    """The events that have a place."""
    lower: list[Bound]
    upper: list[Bound]
    graph: nx.DiGraph
    """The links, less those that conflict."""
    cycles: list[list[int]] = field(default_factory=list)
    reversals: list[tuple[int, int]] = field(default_factory=list)
    """Pairs that the text puts in one order and their dates in the other."""


def put_in_order(
    dates: Sequence[tuple[int | None, int | None]], links: Iterable[tuple[int, int]]
) -> Order:
    """`dates` bound each event in seconds, and each link says that one came before another."""
    graph = nx.DiGraph(links)
    lower = [Bound(-math.inf if s is None else s, event) for event, (s, _) in enumerate(dates)]
    upper = [Bound(math.inf if e is None else e, event) for event, (_, e) in enumerate(dates)]
    graph.add_nodes_from(event for event, date in enumerate(dates) if date != (None, None))
    order = Order([], lower, upper, graph)
    _cut_cycles(order)
    _pass_on_bounds(order)
    order.sequence = list(
        nx.lexicographical_topological_sort(graph, key=lambda event: _position(order, event))
    )
    return order


def _cut_cycles(order: Order) -> None:
    for events in list(nx.strongly_connected_components(order.graph)):
        if len(events) > 1:
            order.cycles.append(sorted(events))
            order.graph.remove_edges_from(list(order.graph.subgraph(events).edges))


def _pass_on_bounds(order: Order) -> None:
    graph, lower, upper = order.graph, order.lower, order.upper
    sequence = list(nx.topological_sort(graph))
    for event in sequence:
        for earlier in list(graph.predecessors(event)):
            if lower[earlier].second >= upper[event].second:
                order.reversals.append((lower[earlier].source, event))
                graph.remove_edge(earlier, event)
            elif lower[earlier].second > lower[event].second:
                lower[event] = lower[earlier]
    for event in reversed(sequence):
        for later in graph.successors(event):
            if upper[later].second < upper[event].second:
                upper[event] = upper[later]


def _position(order: Order, event: int) -> tuple[float, float, int]:
    first, last = order.lower[event].second, order.upper[event].second
    if math.isfinite(first):
        return first, 0, event
    # What has only an end comes just before it, and a chain without dates comes last.
    before = [order.lower[later].second for later in order.graph.successors(event)]
    return min([last - 1, *filter(math.isfinite, before)]), -1, event
