"""What each rule of the time grammar means, as terms that `prolog/tacte/reader/time/` anchors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from tacte.bridge.terms import Term, Value
from tacte.times.meaning.base import MeaninglessError
from tacte.times.meaning.lengths import Length, Lengths, length_term

if TYPE_CHECKING:
    from tacte.times.tokens import Token

__all__ = ["MeaninglessError", "meaning_of"]


def meaning_of(tree: Any, tokens: Sequence[Token]) -> tuple[Term, list[Value]]:
    """The term of a tree over these tokens, and the marks that qualify it."""
    evaluator = Lengths(tokens)
    value = evaluator.value(tree)
    return length_term(value) if isinstance(value, Length) else value, evaluator.marks
