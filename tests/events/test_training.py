"""Training an event model on TimeML files, and loading it again."""

import json

import pytest

from tacte.errors import InputError
from tacte.events.model import load_model, shipped_model
from tacte.training.events import train_event_model

SUBJECTS = ("She", "He", "The crew", "The mayor", "A pilot")


def timeml(folder, body):
    path = folder / "corpus.tml"
    path.write_text(f"<TimeML><TEXT>{body}</TEXT></TimeML>", encoding="utf-8")
    return path


@pytest.mark.parametrize(
    "classes", [["STATE"], ["STATE", "I_STATE"], ["STATE", "I_STATE", "I_ACTION"]]
)
def test_a_trained_model_follows_its_corpus(engine, tmp_path, classes):
    taught = dict(zip(("painted", "sold", "cleaned"), classes, strict=False))
    body = " ".join(
        f'{subject} <EVENT class="{name}">{verb}</EVENT> the boat. {subject} smiled.'
        for subject in SUBJECTS * 3
        for verb, name in taught.items()
    )
    path = tmp_path / "model.json"
    path.write_text(train_event_model([timeml(tmp_path, body)], engine.session.parser).to_json())
    text = " ".join(f"They {verb} the boat. They smiled." for verb in taught)
    found = engine.tag(text, event_model=path).events
    assert {event.text: event.event_class for event in found} == taught


def test_a_corpus_without_events_is_refused(session, tmp_path):
    with pytest.raises(InputError, match="EVENT tags"):
        train_event_model([timeml(tmp_path, "She left.")], session.parser)


def test_a_model_survives_being_written(tmp_path):
    path = tmp_path / "model.json"
    path.write_text(shipped_model().to_json())
    assert load_model(path) == shipped_model()


def test_a_model_of_the_first_format_is_read(engine, tmp_path):
    path = tmp_path / "model.json"
    model = {
        "format": "tacte event model 1",
        "event_weights": {"bias": -10, "V family=acting": 20},
        "class_weights": {"V frame=xcomp acting": [0, 0, 5, 0, 0, 0, 0]},
        "commonest_classes": {},
    }
    path.write_text(json.dumps(model))
    found = engine.tag("She tried to swim.", event_model=path).events
    assert [(event.text, event.event_class) for event in found] == [("tried", "I_ACTION")]


@pytest.mark.parametrize(
    "change",
    [
        {"format": "another"},
        {"event_weights": []},
        {"event_weights": {"bias": "1"}},
        {"class_weights": {"bias": [1]}},
        {"commonest_classes": {"VERB go": "<tag>"}},
    ],
)
def test_a_damaged_model_is_refused(tmp_path, change):
    path = tmp_path / "model.json"
    path.write_text(json.dumps(json.loads(shipped_model().to_json()) | change))
    with pytest.raises(InputError, match="not an event model"):
        load_model(path)


@pytest.mark.parametrize("content", [b"", b"\xff\xfe\x00", b"[1]", None])
def test_a_file_that_is_no_model_is_refused(tmp_path, content):
    path = tmp_path / "model.json"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(InputError, match=r"model\.json"):
        load_model(path)
