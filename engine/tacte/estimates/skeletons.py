"""Tree skeletons: the paths that join the nouns shared by a text and a hypothesis."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product
from typing import Any, NamedTuple

import networkx as nx

_LONGEST_SUBSEQUENCE = 3
_GAP_DECAY = 0.5
_LONGEST_SPINE = 16
_MOST_CANDIDATES = 8
_ABOVE_SENTENCES = 0
_CLASSES = {"noun": "N", "propn": "N", "pron": "N", "num": "N", "verb": "V", "aux": "V", "adj": "A"}
_LABELS = {
    label: general
    for general, labels in {
        "SUBJ": "nsubj csubj obl_agent",
        "OBJ": "obj iobj nsubj_pass csubj_pass",
        "PREP": "obl nmod obl_tmod obl_npmod nmod_tmod nmod_npmod",
        "MOD": "compound flat amod nummod advmod",
        "GEN": "nmod_poss",
        "APPOS": "appos",
        "CONJ": "conj",
        "REL": "acl acl_relcl",
        "COMP": "ccomp xcomp",
        "CLAUSE": "advcl parataxis",
        "SENTENCE": "root",
    }.items()
    for label in labels.split()
}

Rows = Sequence[Sequence[Any]]
"""Each word of a document: its place from 1, lemma, universal tag, head (or 0) and relation."""


class Skeleton(NamedTuple):
    """Two spines, each the words from a shared noun up to the root that they have in common."""

    tree: nx.DiGraph
    left: list[int]
    right: list[int]

    def symbols(self, spine: list[int]) -> list[str]:
        """The spine without its words and its root: word classes and general labels in turn."""
        nodes = [self.tree.nodes[word] for word in spine[:-1]]
        return [node[key] for node in nodes for key in ("kind", "label")]

    def chain(self) -> list[int | str]:
        """The words from the left foot over the root to the right one, with the labels between."""
        labels = self.tree.nodes(data="label")
        up = [part for word in self.left[:-1] for part in (word, labels[word])]
        down = [part for word in self.right[-2::-1] for part in (labels[word], word)]
        return [*up, self.left[-1], *down]


def skeletons(text: Rows, hypothesis: Rows) -> tuple[Skeleton, Skeleton] | None:
    """Both skeletons, if the text has all the hypothesis's nouns and these make just two paths."""
    text_tree, tree = _tree(text), _tree(hypothesis)
    text_nouns = _nouns(text_tree)
    matches = {
        word: [other for other, noun in text_nouns.items() if _alike(lemma, noun)]
        for word, lemma in _nouns(tree).items()
        if tree.nodes[word]["label"] != "MOD"
    }
    above = {ancestor for word in matches for ancestor in _climb(tree, word)[1:]}
    feet = sorted(matches.keys() - above)
    if len(feet) != 2 or not all(matches.values()):
        return None
    candidates = [
        _skeleton(text_tree, left, right)
        for left, right in product(*(matches[foot][:_MOST_CANDIDATES] for foot in feet))
        if left != right
    ]
    nearest = min(candidates, key=lambda found: len(found.left + found.right), default=None)
    return (nearest, _skeleton(tree, *feet)) if nearest else None


def differences(text: Skeleton, hypothesis: Skeleton) -> dict[str, float]:
    """How two skeletons differ. The kernel of two pairs is the dot product of these vectors.

    It sums a subsequence kernel and a collocation kernel over what is left of the spines once
    their common ends are cut, and the agreement of the roots and of the relations to them.
    """
    vector: Counter[str] = Counter()
    spines = [
        (text.symbols(text.left), hypothesis.symbols(hypothesis.left)),
        (text.symbols(text.right), hypothesis.symbols(hypothesis.right)),
    ]
    for own, other in spines:
        vector["same relation" if own[-1:] == other[-1:] else "other relation"] += 1
        own, other = _without_common_ends(own, other)
        if not own and not other:
            vector["same spine"] += 1
            continue
        vector.update(_unit(subsequences([*own[:_LONGEST_SPINE], "##", *other[:_LONGEST_SPINE]])))
        vector.update(_unit({f"{a} for {b}": 1.0 for a, b in product(own, other)}))
    roots = [side.tree.nodes[side.left[-1]]["lemma"] for side in (text, hypothesis)]
    vector["same root" if _alike(*roots) else "other root"] += 1
    return dict(vector)


def subsequences(symbols: Sequence[str]) -> dict[str, float]:
    """The feature space of the subsequence kernel, in which each skipped symbol costs a factor."""
    weights: dict[str, float] = {}
    for length in range(1, _LONGEST_SUBSEQUENCE + 1):
        for places in combinations(range(len(symbols)), length):
            key = " ".join(symbols[place] for place in places)
            skipped = places[-1] - places[0] + 1 - length
            weights[key] = weights.get(key, 0.0) + _GAP_DECAY**skipped
    return weights


def _unit(vector: dict[str, float]) -> dict[str, float]:
    norm = sum(value * value for value in vector.values()) ** 0.5
    return {key: value / norm for key, value in vector.items()}


def _without_common_ends(own: list[str], other: list[str]) -> tuple[list[str], list[str]]:
    for end, rest in ((0, slice(1, None)), (-1, slice(-1))):
        while own and other and own[end] == other[end]:
            own, other = own[rest], other[rest]
    return own, other


def _tree(rows: Rows) -> nx.DiGraph:
    """Edges run from a word to its head."""
    tree = nx.DiGraph()
    tree.add_node(_ABOVE_SENTENCES, lemma="", pos="", kind="X", label="")
    for word, lemma, pos, head, relation in rows:
        label = _LABELS.get(relation, "OTHER")
        tree.add_node(word, lemma=lemma, pos=pos, kind=_CLASSES.get(pos, "X"), label=label)
        tree.add_edge(word, head)
    return tree


def _nouns(tree: nx.DiGraph) -> dict[int, str]:
    nodes = tree.nodes(data=True)
    return {word: node["lemma"] for word, node in nodes if node["pos"] in ("noun", "propn")}


def _alike(lemma: str, other: str) -> bool:
    shorter, longer = sorted((lemma, other), key=len)
    return shorter == longer or (len(shorter) > 3 and shorter in longer)


def _climb(tree: nx.DiGraph, word: int) -> list[int]:
    return list(nx.dfs_preorder_nodes(tree, word))


def _skeleton(tree: nx.DiGraph, left: int, right: int) -> Skeleton:
    one, other = _climb(tree, left), _climb(tree, right)
    root = next(word for word in one if word in other)
    return Skeleton(tree, one[: one.index(root) + 1], other[: other.index(root) + 1])
