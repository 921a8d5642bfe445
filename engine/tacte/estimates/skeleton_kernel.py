"""The feature space of TS-M's kernel. A stored model names these features, so they never change."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, product

from tacte.estimates.skeletons import Node, Skeleton, SkeletonPair, alike

_LONGEST_SUBSEQUENCE = 3
_GAP_DECAY = 0.5
_LONGEST_SPINE = 16
_CONTENT = {"noun": "noun", "propn": "name", "verb": "verb", "adj": "adjective", "num": "number"}

Features = Iterator[tuple[str, float]]


def differences(pair: SkeletonPair) -> dict[str, float]:
    """How two skeletons differ. The kernel of two pairs is the dot product of these vectors."""
    vector: dict[str, float] = defaultdict(float)
    for name, value in chain(_spines(pair), _consistency(pair), _words(pair)):
        if value:
            vector[name] += value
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


def _spines(pair: SkeletonPair) -> Features:
    """A subsequence and a collocation kernel, on each two spines less their common ends."""
    for spines in zip(pair.text, pair.hypothesis, strict=True):
        own, other = ([s for w in spine[:-1] for s in (w.kind, w.label)] for spine in spines)
        yield "same relation" if own[-1:] == other[-1:] else "other relation", 1
        own, other = _without_common_ends(own, other)
        if not own and not other:
            yield "same spine", 1
            continue
        yield "longer spine in the text", min(len(own), 8) / 4
        yield from _unit(subsequences([*own[:_LONGEST_SPINE], "##", *other[:_LONGEST_SPINE]]))
        yield from _unit({f"{a} for {b}": 1.0 for a, b in product(own, other)})


def _consistency(pair: SkeletonPair) -> Features:
    """Whether the verbs at the roots agree, and the relations to them."""
    text, hypothesis = pair.text, pair.hypothesis
    yield "same root" if alike(text.root, hypothesis.root) else "other root", 1
    yield f"verb {_place_of_verb(pair)}", 2
    yield f"the text's root hangs as {text.root.label}", 1
    if text.root.kind == "N":
        yield f"a noun for {'a copula' if hypothesis.root.relation == 'cop' else 'a root'}", 2
    if _is_negated(text) != _is_negated(hypothesis):
        yield "other polarity", 2
    if _relations(text) == _relations(hypothesis)[::-1] != _relations(hypothesis):
        yield "swapped relations", 2


def _place_of_verb(pair: SkeletonPair) -> str:
    """Where the text has the root of the hypothesis."""
    verb, says = pair.hypothesis.root, pair.trees.says
    if says([pair.text.root], verb):
        return "at the root"
    if says(pair.text.words, verb):
        return "on a spine"
    if says(_with_dependents(pair.text), verb):
        return "beside a spine"
    if verb.relation == "cop":
        return "is a copula"
    return "elsewhere" if says(pair.trees.text, verb) else "absent"


def _words(pair: SkeletonPair) -> Features:
    """What choosing only the shared nouns, and dropping the words of the spines, would hide."""
    trees, near = pair.trees, _with_dependents(pair.text)
    claimed = [word for word in trees.hypothesis if word.pos in _CONTENT]
    apart = [word for word in claimed if not trees.says(near, word)]
    absent = [word for word in apart if not trees.says(trees.text, word)]
    yield "words away from the skeleton", 4 * len(apart) / len(claimed)
    yield "words not in the text", 4 * len(absent) / len(claimed)
    yield "noun phrases not in the text", min(pair.nouns_absent, 3)
    for word in absent:
        yield f"{_CONTENT[word.pos]} not in the text", 1
    if any(word.pos in ("propn", "num") for word in absent):
        yield "some name or number not in the text", 2
    inner = [word for spine in pair.hypothesis for word in spine[1:-1]]
    yield "spine words away from the skeleton", min(sum(word in apart for word in inner), 2)
    for word in pair.text.words[1:-1]:
        if word.pos in _CONTENT and not any(trees.says([word], other) for other in claimed):
            yield f"another {_CONTENT[word.pos]} on the text's spines", 1


def _with_dependents(skeleton: Skeleton) -> list[Node]:
    return [each for word in skeleton.words for each in (word, *word.children)]


def _is_negated(skeleton: Skeleton) -> bool:
    return any(word.negated for word in (*skeleton.words, *skeleton.root.climb()))


def _relations(skeleton: Skeleton) -> list[str]:
    return [spine[-2].label if spine[:-1] else "" for spine in skeleton]


def _unit(vector: dict[str, float]) -> Features:
    norm = sum(value * value for value in vector.values()) ** 0.5
    return ((key, value / norm) for key, value in vector.items())


def _without_common_ends(own: list[str], other: list[str]) -> tuple[list[str], list[str]]:
    for end, rest in ((0, slice(1, None)), (-1, slice(-1))):
        while own and other and own[end] == other[end]:
            own, other = own[rest], other[rest]
    return own, other
