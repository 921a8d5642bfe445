"""The NLI model: its graph, its first run, and when it is left alone."""

import os
import subprocess
import sys

import pytest
import write_model_graph

import tacte
from tacte.errors import InputError
from tacte.estimates import neural, torch_network
from tacte.install import nli_weights
from tacte.install.extras import has_extra

PROVED = ("The ship sank in May 2020.", "The ship sank in 2020.")
REWORDED = ("The king gave up his throne to marry her.", "The king chose her over the throne.")
FILLER = "The weather stayed mild and the roads were quiet that week. "
# The probabilities of entailment, contradiction and unknown, by PyTorch in float32.
PUBLISHED = [
    (REWORDED, (0.959, 0.002, 0.039)),
    (("She tested negative for malaria.", "She has malaria."), (0.002, 0.991, 0.007)),
    (("The board met on Monday.", "The board approved the plan."), (0.001, 0.0, 0.999)),
    (("The dam burst. " + FILLER * 25, "The dam held."), (0.0, 0.999, 0.0)),
]


@pytest.fixture
def model():
    return neural.load_model(None)


def test_the_shipped_graph_is_what_its_script_writes():
    assert write_model_graph.network().SerializeToString() == nli_weights.GRAPH.read_bytes()


@pytest.mark.parametrize(("pair", "shares"), PUBLISHED)
def test_it_agrees_with_the_published_model(model, pair, shares):
    (score,) = model.score([pair])
    assert score[:3] == pytest.approx(shares, abs=0.05)


@pytest.mark.skipif(not has_extra("neural"), reason="needs the extra neural")
def test_a_named_model_runs_on_pytorch():
    pairs, shares = zip(*PUBLISHED, strict=True)
    scores = neural.load_model(nli_weights.DEFAULT_MODEL).score(pairs)
    assert [score[:3] for score in scores] == [pytest.approx(each, abs=0.01) for each in shares]


def test_a_score_does_not_depend_on_its_batch(model):
    pairs = [PROVED, *(pair for pair, _ in PUBLISHED), ("", ""), REWORDED]
    assert model.score(pairs) == [model.score([pair])[0] for pair in pairs]


def test_a_long_text_is_read_to_its_end(model):
    (score,) = model.score([(FILLER * 50 + "Then the dam burst.", "The dam gave way.")])
    assert score.entailment > 0.5


def test_a_hypothesis_too_long_for_it_gets_no_score(model):
    assert model.score([(FILLER, FILLER * 30)]) == [None]


def test_it_is_the_default():
    verdict = tacte.Engine().check(*REWORDED)
    assert (verdict.label, verdict.basis, verdict.module) == ("entailment", "estimate", "neural")


def test_what_needs_no_estimate_never_loads_it(monkeypatch, command):
    monkeypatch.setattr(neural, "load_model", lambda name: pytest.fail("the model was loaded"))
    engine = tacte.Engine()
    assert engine.check(*PROVED).basis == "rules"
    assert not engine.query('entails("{}", "{}")'.format(*REWORDED))
    assert engine.tag(REWORDED[0]).events
    for option in ("--no-estimates", "--no-neural"):
        assert "neural" not in command("check", *REWORDED, option).out


def test_with_no_network_one_line_names_the_way_out(tmp_path):
    offline = {"TACTE_CACHE": tmp_path, "HF_HUB_CACHE": tmp_path / "hub", "HF_HUB_OFFLINE": "1"}
    load = "from tacte.install.nli_weights import ensure_weights; ensure_weights()"
    run = subprocess.run(
        [sys.executable, "-c", load], env=os.environ | offline, capture_output=True
    )
    error = run.stderr.decode().splitlines()[-1]
    assert "SetupError: cannot fetch the 370 MB NLI model" in error
    assert "--no-neural" in error
    assert not list(tmp_path.glob("*/.complete"))


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("acme/nli", "or pass --no-neural (neural=False in Python), which needs no download"),
        ("./models/nli", "there is no such folder"),
        (".", "in .: it failed"),
    ],
)
def test_a_named_model_that_does_not_load_gets_one_line(name, ending):
    error = torch_network.loading_error(name, OSError("it failed.\nSee the manual."))
    assert str(error).endswith(ending)
    assert "manual" not in str(error)


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["entailment", "neutral", "contradiction"], ["entailment", "unknown", "contradiction"]),
        (["Not-Entailment", "Entailment"], ["unknown", "entailment"]),
    ],
)
def test_the_label_order_comes_from_the_config(names, labels):
    assert torch_network.label_order(dict(enumerate(names))) == labels


@pytest.mark.parametrize("names", [["LABEL_0", "LABEL_1", "LABEL_2"], ["NEGATIVE", "POSITIVE"]])
def test_labels_are_never_guessed(names):
    with pytest.raises(InputError, match="id2label"):
        torch_network.label_order(dict(enumerate(names)))


def test_batches_hold_like_lengths_within_the_budget():
    batches = torch_network.batches_by_length([50, 10, 200, 12, 48], 100)
    assert list(batches) == [[1, 3], [4, 0], [2]]
