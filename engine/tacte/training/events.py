"""Trains the event model on TimeML files."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tacte.document import Document
from tacte.errors import InputError
from tacte.events.candidates import Candidates
from tacte.events.evita import class_key
from tacte.events.features import PRESENT_ACTION, features
from tacte.events.model import BIAS, EventModel
from tacte.events.tags import CLASSES
from tacte.formats.timeml import AnnotatedText, read_timeml

if TYPE_CHECKING:
    from tacte.parsing import Parser

# Chosen by cross-validation over the documents of TimeBank and AQUAINT.
_ERROR_COST = 0.02
_EVENT_LEAN = 15
_SMALLEST_WEIGHT = 2
# In news the simple present is mostly generic, but headlines and summaries tell events in it.
_PRESENT_ACTION_LEAN = 50


class Example(NamedTuple):
    """A candidate of an annotated text. Its class is None when it is no event."""

    features: list[str]
    key: str
    event_class: str | None


def train_event_model(paths: Iterable[Path], parser: Parser) -> EventModel:
    """A model of the EVENT tags in these files. Files that tag no event are passed over."""
    texts = [text for text in map(read_timeml, paths) if text.events]
    documents = parser.parse_many(text.text for text in texts)
    return fit([row for pair in zip(documents, texts, strict=True) for row in examples(*pair)])


def examples(document: Document, text: AnnotatedText) -> list[Example]:
    """Each candidate of a parsed text, with its gold class."""
    gold = {event.start: event.attributes.get("class", "").upper() for event in text.events}
    candidates = Candidates(document)
    return [
        Example(features(found, candidates), class_key(found), gold.get(found.word.start))
        for found in candidates
    ]


def fit(rows: Sequence[Example]) -> EventModel:
    """The linear support vector machines that fit these examples."""
    is_event = [row.event_class is not None for row in rows]
    if len(set(is_event)) < 2:
        raise InputError("training needs TimeML files with EVENT tags on some of their words")
    event_weights = {
        feature: row[1] - row[0] for feature, row in _weights(rows, is_event, [False, True]).items()
    }
    for feature, lean in ((BIAS, _EVENT_LEAN), (PRESENT_ACTION, _PRESENT_ACTION_LEAN)):
        event_weights[feature] = event_weights.get(feature, 0) + lean
    events = [row for row in rows if row.event_class in CLASSES]
    class_weights = _weights(events, [row.event_class for row in events], CLASSES)
    return EventModel(event_weights, class_weights, _commonest_classes(events))


def _weights(
    rows: Sequence[Example], labels: Sequence[object], columns: Sequence[object]
) -> dict[str, list[int]]:
    """For each feature that matters, its weight for each of the columns."""
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.svm import LinearSVC

    # A label that the examples lack must never win.
    weights = {BIAS: [0 if column in labels else -1_000_000 for column in columns]}
    if len(set(labels)) < 2:
        return weights
    vectorizer = CountVectorizer(analyzer=lambda row: [BIAS, *row.features])
    matrix = vectorizer.fit_transform(rows)
    method = "crammer_singer" if len(set(labels)) > 2 else "ovr"
    fitted = LinearSVC(
        C=_ERROR_COST, dual=False, fit_intercept=False, multi_class=method, random_state=0
    ).fit(matrix, labels)
    names = vectorizer.get_feature_names_out()
    # With two labels there is one row of coefficients, which speaks for the second.
    for label, coefficients in zip(fitted.classes_[::-1], fitted.coef_[::-1], strict=False):
        column = columns.index(label)
        for feature, coefficient in zip(names, coefficients, strict=True):
            if abs(weight := round(100 * coefficient)) >= _SMALLEST_WEIGHT:
                weights.setdefault(feature, [0] * len(columns))[column] = weight
    return weights


def _commonest_classes(events: Iterable[Example]) -> dict[str, str]:
    counts: dict[str, Counter[str | None]] = defaultdict(Counter)
    for event in events:
        counts[event.key][event.event_class] += 1
    return {key: max(CLASSES, key=seen.__getitem__) for key, seen in counts.items()}
