"""Makes a regression only as sure as it should be of pairs from a corpus that it never saw.

Folds of shuffled pairs cannot show this, since each corpus has habits that the weights learn.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tacte.training.fitting import Fitted, TwoHeads, can_fit, fit_heads
from tacte.training.observations import Observation

# None is above 1, so that a source of easy pairs cannot make a model surer.
_FACTORS = np.arange(10, 101) / 100
Trial = tuple[float, bool, float]
"""A pair's log odds by a model of the other sources, its answer, and its weight."""


def tempered(model: str, seen: Sequence[Observation], seed: int) -> TwoHeads:
    """`fit_heads`, with each head's odds shrunk as leaving out each source in turn calls for."""
    entailments: list[Trial] = []
    contradictions: list[Trial] = []
    for source in sorted({each.source for each in seen}):
        others = [each for each in seen if each.source != source]
        if not can_fit([each.entailed for each in others]):
            continue
        first, second = fit_heads(model, others, seed)
        for each in (each for each in seen if each.source == source):
            vector = each.vector(model)
            entailments.append((first.score(vector), each.entailed, each.weight))
            if each.offers_unknown and each.gold in ("contradiction", "unknown"):
                contradictions.append((second.score(vector), each.gold != "unknown", each.weight))
    heads = fit_heads(model, seen, seed)
    return TwoHeads(*map(_shrunk, heads, (entailments, contradictions)))


def _shrunk(head: Fitted, trials: Sequence[Trial]) -> Fitted:
    if not trials:
        return head
    odds, answers, weights = map(np.array, zip(*trials, strict=True))
    losses = np.logaddexp(0, np.outer(_FACTORS, np.where(answers, -odds, odds))) @ weights
    factor = float(_FACTORS[losses.argmin()])
    shrunk = {name: factor * weight for name, weight in head.weights.items()}
    return Fitted(shrunk, factor * head.held_out)
