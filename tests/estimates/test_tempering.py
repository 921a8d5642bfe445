"""A regression's confidence on pairs from a new source."""

import math
from dataclasses import replace

import pytest

from tacte.training.fitting import fit_heads
from tacte.training.observations import Observation
from tacte.training.tempering import tempered


def corpus(source, right):
    """200 pairs, whose one feature gives the label of `right` in a hundred."""
    for number in range(200):
        cue = 1.0 if number < 100 else -1.0
        gold = "entailment" if (cue > 0) == (number % 100 < right) else "not_entailment"
        yield Observation(gold, 1, False, "unknown", "", {"cue": cue}, {}, (), None, source=source)


def confidence(heads):
    return 1 / (1 + math.exp(-heads.entailment.score({"cue": 1.0})))


def test_a_cue_that_one_source_lacks_is_trusted_less():
    seen = [*corpus("a", 95), *corpus("b", 95), *corpus("c", 50)]
    assert confidence(fit_heads("linear", seen, 0)) == pytest.approx(0.8, abs=0.01)
    assert 0.5 < confidence(tempered("linear", seen, 0)) < 0.7


def test_a_cue_that_holds_everywhere_keeps_its_weight():
    seen = [each for source in "abc" for each in corpus(source, 80)]
    assert confidence(tempered("linear", seen, 0)) == pytest.approx(0.8, abs=0.01)


def test_pairs_of_one_source_are_fitted_as_they_are():
    seen = [replace(each, source="") for each in (*corpus("a", 95), *corpus("b", 50))]
    assert confidence(tempered("linear", seen, 0)) == confidence(fit_heads("linear", seen, 0))
