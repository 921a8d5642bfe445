"""Fits the probe of the NLI model's inner state, for `train_estimates.py`.

The model's own classifier was fitted to other kinds of pair. The probe is a small correction to it:
two logistic regressions on the inner state, fitted beside the features of the wording step.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold

from tacte.estimates.onnx_network import OnnxNetwork
from tacte.training.observations import Observation

LEANINGS = ("leaning(entailment)", "leaning(contradiction)")
# The prior variance of a leaning, chosen by leaving out each year of RTE in turn.
_FREEDOM = 4.0
_FOLDS = 10
# A unit of the state that hardly varies is not blown up.
_LEAST_SPREAD = 0.01
Floats = NDArray[np.float64]


def inner_states(seen: Sequence[Observation]) -> Floats:
    network = OnnxNetwork()
    network.tokenizer.no_padding()
    network.tokenizer.enable_truncation(network.limit)
    pieces = [network.tokenizer.encode(each.question[0], each.question[1]) for each in seen]
    return np.array([state for _, state in network.read(pieces)], np.float64)


def fit_probe(seen: Sequence[Observation], states: Floats) -> tuple[Floats, list[Observation]]:
    """A row of weights for each leaning, with its bias last, and `seen` with held-out leanings.

    The folds keep the order of the pairs, since neighbours often share their text.
    """
    centre = states.mean(0)
    spread = (states.std(0) + _LEAST_SPREAD) * (states.shape[1] / _FREEDOM) ** 0.5
    scaled = (states - centre) / spread
    own = [{n: v for n, v in each.network.items() if n not in LEANINGS} for each in seen]
    rows = np.hstack([scaled, DictVectorizer(sparse=False).fit_transform(own)])
    golds = np.array([each.gold for each in seen])
    weights = np.array([each.weight for each in seen])
    told_apart = np.isin(golds, ["contradiction", "unknown"])

    def fit(chosen: NDArray[np.int64]) -> Floats:
        heads = [
            LogisticRegression(max_iter=1000).fit(rows[among], golds[among] == gold, weights[among])
            for gold, among in [
                ("entailment", chosen),
                ("contradiction", chosen[told_apart[chosen]]),
            ]
        ]
        return np.array([head.coef_[0, : len(centre)] for head in heads])

    leanings = np.zeros((len(seen), len(LEANINGS)))
    for train, test in KFold(_FOLDS).split(rows):
        leanings[test] = scaled[test] @ fit(train).T
    probe = fit(np.arange(len(seen))) / spread
    held_out = [
        replace(each, network=each.network | dict(zip(LEANINGS, row, strict=True)))
        for each, row in zip(seen, leanings.tolist(), strict=True)
    ]
    return np.column_stack([probe, -probe @ centre]), held_out
