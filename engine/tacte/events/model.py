"""A linear model that tells events from other words, and gives each its class."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tacte.errors import InputError
from tacte.events.candidates import Candidate, Candidates
from tacte.events.features import features
from tacte.events.lexicon import json_lines
from tacte.events.tags import CLASSES

SHIPPED_MODEL = Path(__file__).with_name("model.json")
BIAS = "bias"
# A later format only adds features, so the weights of an earlier one keep their meaning.
_FORMATS = ("tacte event model 1", "tacte event model 2", "tacte event model 3")


@dataclass(frozen=True, slots=True)
class EventModel:
    """Weights by feature, in hundredths. Those of classes follow `CLASSES`."""

    event_weights: Mapping[str, int]
    class_weights: Mapping[str, Sequence[int]]
    commonest_classes: Mapping[str, str]
    """What Evita needs of the same corpus."""

    def recognize(self, candidates: Candidates) -> Iterator[tuple[Candidate, str]]:
        """Each event with its class."""
        for candidate in candidates:
            found = [BIAS, *features(candidate, candidates)]
            if sum(filter(None, map(self.event_weights.get, found))) > 0:
                rows = filter(None, map(self.class_weights.get, found))
                scores = [sum(column) for column in zip(*rows, strict=True)] or [0]
                yield candidate, CLASSES[scores.index(max(scores))]

    def to_json(self) -> str:
        """The model as the text that `load_model` reads."""
        return json_lines(
            {
                "format": _FORMATS[-1],
                "event_weights": self.event_weights,
                "class_weights": self.class_weights,
                "commonest_classes": self.commonest_classes,
            }
        )


def load_model(path: str | os.PathLike[str]) -> EventModel:
    """Read a model that `tacte train` wrote."""
    try:
        content = json.loads(Path(path).read_bytes())
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, RecursionError):
        content = None
    if not _is_model(content):
        raise InputError(f"{path} is not an event model of this version; make one with tacte train")
    return _model(content)


@cache
def shipped_model() -> EventModel:
    """The model trained on TimeBank and AQUAINT."""
    return _model(json.loads(SHIPPED_MODEL.read_bytes()))


def _model(content: Any) -> EventModel:
    return EventModel(
        content["event_weights"], content["class_weights"], content["commonest_classes"]
    )


def _is_model(content: Any) -> bool:
    match content:
        case {
            "format": version,
            "event_weights": dict(weights),
            "class_weights": dict(rows),
            "commonest_classes": dict(classes),
        }:
            return (
                version in _FORMATS
                and _are_integers(list(weights.values()))
                and all(_are_integers(row) and len(row) == len(CLASSES) for row in rows.values())
                and all(name in CLASSES for name in classes.values())
            )
    return False


def _are_integers(values: Any) -> bool:
    return isinstance(values, list) and all(isinstance(value, int) for value in values)
