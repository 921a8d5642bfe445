"""The scores that the vote asks Python for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from tacte.bridge.terms import Term, Value


def score_questions(module: str, questions: Sequence[Any], neural: bool | str) -> list[Value]:
    """The score for each `wants(Module, Question)`, or None where the model does not apply."""
    if module == "ts_m":
        return [_skeleton_score(*question) for question in questions]
    from tacte.estimates.neural import load_model

    model = load_model(neural if isinstance(neural, str) else None)
    return list(model.score([(text, claim) for text, claim in questions]))


def score_question(module: str, question: Any, neural: bool | str | None) -> Value:
    """The score for one question."""
    return score_questions(module, [question], neural or False)[0]


def _skeleton_score(text: Any, hypothesis: Any, links: Any) -> Value:
    from tacte.estimates.skeleton_kernel import differences
    from tacte.estimates.skeletons import skeletons

    if (found := skeletons(text, hypothesis, links)) is None:
        return None
    vector = [Term("-", name, value) for name, value in differences(found).items()]
    return Term("skeletons", found.text.chain(), found.hypothesis.chain(), vector)
