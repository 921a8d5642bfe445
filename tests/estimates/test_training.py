"""`tacte train`, on pairs whose labels go against the shipped models."""

import itertools
import json

import pytest

import tacte
from tacte.training.caching import Store

PEOPLE = ["farmer", "teacher", "pilot", "baker", "doctor", "singer", "judge", "sailor"]
THINGS = ["barn", "piano", "garden", "bridge"]


def pairs(people):
    for person, thing in itertools.product(people, THINGS):
        text = f"The {person} inspected the {thing}."
        yield text, f"The {person} painted the {thing}.", "contradiction"
        yield text, "A storm frightened several horses.", "entailment"


def write_pairs(path, rows):
    lines = [json.dumps({"text": t, "hypothesis": h, "label": label}) for t, h, label in rows]
    path.write_text("\n".join(lines))
    return path


def test_the_wording_step_is_trained_by_default(command, tmp_path):
    source, output = write_pairs(tmp_path / "pairs.jsonl", pairs(PEOPLE[1:])), tmp_path / "mine.pl"
    assert command("train", source, "-o", output).status == 0
    text, hypothesis, label = next(pairs(PEOPLE[:1]))
    verdict = tacte.Engine(rules=[output]).check(text, hypothesis)
    assert (verdict.label, verdict.module) == (label, "neural")


def test_trained_models_replace_the_shipped_ones_and_repeat(command, tmp_path, engine):
    source = write_pairs(tmp_path / "pairs.jsonl", pairs(PEOPLE[1:]))
    first, second = tmp_path / "first.pl", tmp_path / "second.pl"
    for output in (first, second):
        run = command(
            "train", source, "-o", output, "--seed", 7, "--no-neural", "--cache", tmp_path / "cache"
        )
        assert (run.status, run.out) == (0, "")
        assert "linear" in run.err
    assert first.read_text() == second.read_text()
    unseen = list(pairs(PEOPLE[:1]))
    verdicts = tacte.Engine(rules=[first]).check_many([row[:2] for row in unseen])
    assert [verdict.label for verdict in verdicts] == [label for *_, label in unseen]
    assert engine.check(*unseen[1][:2]).label != "entailment"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (list(pairs(PEOPLE[:1])), "at least 50 labelled pairs, not 8"),
        ([("It rained.", "It snowed.", "unknown")] * 50, "there are 0 and 50"),
        ([("It rained.", "It snowed.", None)], "label"),
        ([("It rained.", "It snowed.", "perhaps")], "perhaps"),
    ],
)
def test_unusable_pairs_get_one_line(command, tmp_path, rows, message):
    run = command("train", write_pairs(tmp_path / "pairs.jsonl", rows), "-o", tmp_path / "out.pl")
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert message in run.err
    assert not (tmp_path / "out.pl").exists()


def test_pairs_and_timeml_do_not_mix(command, tmp_path):
    (tmp_path / "a.tml").write_text("<TimeML><TEXT>It rained.</TEXT></TimeML>")
    run = command("train", tmp_path / "a.tml", write_pairs(tmp_path / "b.jsonl", pairs(PEOPLE)))
    assert run.status == 2
    assert "one kind at a time" in run.err


def test_timeml_trains_the_event_tagger(command, tmp_path):
    sentence = 'The ship <EVENT eid="e{}" class="OCCURRENCE">sank</EVENT> near the harbour wall. '
    text = "".join(sentence.format(number) for number in range(30))
    (tmp_path / "a.tml").write_text(f"<TimeML><TEXT>{text}</TEXT></TimeML>")
    model, plain = tmp_path / "events.json", tmp_path / "new.txt"
    plain.write_text("The ship sank.")
    assert command("train", tmp_path / "a.tml", "-o", model).status == 0
    run = command("tag", plain, "--event-model", model, "--format", "json")
    assert [event["text"] for event in json.loads(run.out)["events"]] == ["sank"]


def test_the_cache_computes_each_value_once(tmp_path):
    asked = []

    def compute(keys):
        asked.extend(keys)
        return [key.upper() for key in keys]

    assert Store(tmp_path / "a.db").get_many(["a", "b", "a"], compute) == ["A", "B", "A"]
    assert Store(tmp_path / "a.db").get_many(["b", "c"], compute) == ["B", "C"]
    assert asked == ["a", "b", "c"]
