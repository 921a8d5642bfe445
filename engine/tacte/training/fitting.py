"""Fits each kind of model to observations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import LinearSVC

from tacte.training.observations import Observation, Vector

FOLDS = 5
_LEAST_OCCURRENCES = 8
# scikit-learn's C, chosen by cross-validation on the RTE training files.
_FREEDOM = {"linear": 0.25, "neural": 0.3, "skeleton": 0.01}
_SURE_LOG_ODDS = 3.0
Floats = NDArray[np.float64]


class Fitted(NamedTuple):
    """A linear model, with the score of each observation by a model that was not fitted to it."""

    weights: Vector
    """By feature, with the intercept as `bias`."""
    held_out: Floats

    def score(self, vector: Vector) -> float:
        effects = (self.weights.get(name, 0.0) * value for name, value in vector.items())
        return self.weights["bias"] + sum(effects)


class TwoHeads(NamedTuple):
    """The odds of entailment, and those of contradiction rather than unknown."""

    entailment: Fitted
    contradiction: Fitted

    def held_out_labels(self) -> list[str]:
        return [
            "entailment" if entailed > 0 else "contradiction" if contradicted > 0 else "unknown"
            for entailed, contradicted in zip(
                self.entailment.held_out, self.contradiction.held_out, strict=True
            )
        ]


def can_fit(answers: Sequence[bool]) -> bool:
    """Whether each fold can have both answers."""
    return FOLDS <= sum(answers) <= len(answers) - FOLDS


def fit_heads(model: str, seen: Sequence[Observation], seed: int) -> TwoHeads:
    """The model `linear` or `neural`. A two-way "no" teaches only the first head."""
    vectors = [each.vector(model) for each in seen]
    weights = [each.weight for each in seen]
    entailed = [each.entailed for each in seen]
    first = _fit(_logistic(_FREEDOM[model]), vectors, entailed, weights, seed)

    contradicted = [each.gold == "contradiction" for each in seen]
    told_apart = [each.gold in ("contradiction", "unknown") for each in seen]
    answers = [answer for answer, told in zip(contradicted, told_apart, strict=True) if told]
    if not can_fit(answers):
        odds = _SURE_LOG_ODDS if 2 * sum(answers) > len(answers) else -_SURE_LOG_ODDS
        return TwoHeads(first, Fitted({"bias": odds}, np.full(len(seen), odds)))
    weights = [weight * told for weight, told in zip(weights, told_apart, strict=True)]
    # A file with no unknown says nothing of how common contradiction is. This feature, which no
    # new pair has, takes up its excess.
    marked = [
        vector if each.offers_unknown else vector | {"no unknown": 1.0}
        for vector, each in zip(vectors, seen, strict=True)
    ]
    return TwoHeads(first, _fit(_logistic(_FREEDOM[model]), marked, contradicted, weights, seed))


def fit_skeletons(seen: Sequence[Observation], seed: int) -> Fitted:
    """TS-M's SVM, in the feature space of its kernel."""
    return _fit(
        lambda: LinearSVC(C=_FREEDOM["skeleton"], random_state=seed),
        [each.skeleton or {} for each in seen],
        [each.entailed for each in seen],
        [each.weight for each in seen],
        seed,
    )


def fit_threshold(module: str, seen: Sequence[Observation]) -> float:
    """The score, in hundredths, from which a backup is most often right to say yes."""
    scores = np.array([each.scores[module] for each in seen])
    gains = np.array([each.weight if each.entailed else -each.weight for each in seen])
    return max(range(101), key=lambda step: gains[scores >= step / 100].sum()) / 100


def _logistic(freedom: float) -> Callable[[], Any]:
    return lambda: LogisticRegression(C=freedom, max_iter=1000)


def _fit(
    estimator: Callable[[], Any],
    vectors: Sequence[Vector],
    answers: Sequence[bool],
    weights: Sequence[float],
    seed: int,
) -> Fitted:
    counts = Counter(name for vector in vectors for name in vector)
    common = [
        {n: v for n, v in each.items() if counts[n] >= _LEAST_OCCURRENCES} for each in vectors
    ]
    vectorizer = DictVectorizer()
    # The constant column keeps the matrix from being empty.
    rows = vectorizer.fit_transform([vector | {"bias": 0.0} for vector in common])
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    labels, sample = np.array(answers), np.array(weights, dtype=float)
    held_out = np.zeros(len(labels))
    for train, test in StratifiedKFold(FOLDS, shuffle=True, random_state=seed).split(rows, labels):
        fold = estimator().fit(rows[train], labels[train], sample_weight=sample[train])
        held_out[test] = fold.decision_function(rows[test])
    whole = estimator().fit(rows, labels, sample_weight=sample)
    named = dict(zip(vectorizer.feature_names_, whole.coef_[0].tolist(), strict=True))
    return Fitted(named | {"bias": float(whole.intercept_[0])}, held_out)
