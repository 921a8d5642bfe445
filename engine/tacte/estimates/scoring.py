"""The scores that the vote asks Python for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from tacte.bridge.terms import Value
from tacte.estimates.neural import DEFAULT_MODEL, load_model

if TYPE_CHECKING:
    from tacte.session import Session


def score_questions(session: Session, module: str, questions: Sequence[Any]) -> list[Value]:
    """The score that answers each `wants(Module, Question)` of the vote."""
    name = session.settings.neural
    model = load_model(name if isinstance(name, str) else DEFAULT_MODEL)
    return list(model.score([(text, hypothesis) for text, hypothesis in questions]))
