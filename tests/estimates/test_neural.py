"""The neural voter. Only the last test needs PyTorch and the real model."""

import re
from types import SimpleNamespace

import pytest

import tacte
from tacte.errors import InputError
from tacte.estimates import neural
from tacte.install.extras import has_extra

OPEN = ("The committee discussed the harbour for hours.", "The committee liked the harbour.")


class WordTokenizer:
    model_max_length = 40

    def __call__(self, text, hypothesis="", **_):
        spans = [match.span() for match in re.finditer(r"\S+", text)]
        return {"input_ids": [*text.split(), *hypothesis.split()], "offset_mapping": spans}


class KeywordModel(neural.NeuralModel):
    """Says contradiction where it reads "harbour", in a label order of its own."""

    def __init__(self):
        config = SimpleNamespace(id2label={0: "CONTRADICTION", 1: "NEUTRAL", 2: "ENTAILMENT"})
        super().__init__(WordTokenizer(), SimpleNamespace(config=config))
        self.read = []

    def _probabilities(self, pieces):
        self.read += [piece["input_ids"] for piece in pieces]
        found = ["harbour" in piece["input_ids"] for piece in pieces]
        return [[0.998, 0.001, 0.001] if hit else [0.1, 0.8, 0.1] for hit in found]


@pytest.fixture
def model(monkeypatch):
    stand_in = KeywordModel()
    monkeypatch.setattr(neural, "load_model", lambda name: stand_in)
    return stand_in


def test_it_estimates_what_the_rules_leave_open(model, engine_with):
    verdict = engine_with("withdraw(gap_outranks(_, _)).", neural=True).check(*OPEN)
    assert (verdict.label, verdict.basis, verdict.module) == ("contradiction", "estimate", "neural")
    assert "the NLI model says entailment 0%, contradiction 100%" in verdict.explain(width=200)


def test_it_is_not_run_where_the_rules_are_surer(model, engine_with):
    engine = engine_with("gap_outranks(predicate, neural).", neural=True)
    verdicts = engine.check_many([OPEN, ("The ship sank in May 2020.", "The ship sank in 2020.")])
    assert [verdict.module for verdict in verdicts] == ["rules", "rules"]
    assert model.read == []


def test_it_is_not_run_unless_asked_for(model, engine):
    engine.check(*OPEN)
    assert model.read == []


def test_a_long_text_is_read_whole_in_windows(model):
    words = [f"word{number}" for number in range(200)]
    (score,) = model.score([(" ".join([*words, "harbour"]), "It is so")])
    assert score.windows == len(model.read) > 1
    assert score.contradiction == 0.998
    assert all(len(piece) <= 40 for piece in model.read)
    assert {word for piece in model.read for word in piece} >= set(words)


def test_a_hypothesis_too_long_for_it_goes_to_the_next_module(model, engine_with):
    hypothesis = "The committee liked " + "the old harbour and " * 8 + "the pier."
    verdict = engine_with("withdraw(gap_outranks(_, _)).", neural=True).check(OPEN[0], hypothesis)
    assert (verdict.module, model.read) == ("linear", [])


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["entailment", "neutral", "contradiction"], ["entailment", "unknown", "contradiction"]),
        (["Not-Entailment", "Entailment"], ["unknown", "entailment"]),
    ],
)
def test_the_label_order_comes_from_the_config(names, labels):
    assert neural.label_order(dict(enumerate(names))) == labels


@pytest.mark.parametrize("names", [["LABEL_0", "LABEL_1", "LABEL_2"], ["NEGATIVE", "POSITIVE"]])
def test_labels_are_never_guessed(names):
    with pytest.raises(InputError, match="id2label"):
        neural.label_order(dict(enumerate(names)))


def test_batches_hold_like_lengths_within_the_budget():
    assert list(neural.batches_by_length([50, 10, 200, 12, 48], 100)) == [[1, 3], [4, 0], [2]]


@pytest.mark.skipif(not has_extra("neural"), reason="needs the extra neural")
def test_the_real_model_knows_a_paraphrase():
    verdict = tacte.Engine(neural=True).check(
        "The king gave up his throne to marry her.", "The king abdicated."
    )
    assert verdict.label == "entailment"
    assert verdict.module in ("neural", "rules")


def test_it_reads_relative_times_with_their_dates(model, engine_with):
    engine = engine_with("withdraw(voter(default, rules)).", neural=True)
    engine.check("Two days ago it rained.", "It was wet in February.", date="2024-03-01")
    assert " ".join(model.read[0]).startswith("Two days ago (28 February 2024) it rained. It was")
