"""What each rule of the time grammar means, as terms that `prolog/tacte/reader/time/` anchors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tacte.bridge.terms import Term, Value
from tacte.times.meaning.base import Doubt, MeaninglessError
from tacte.times.meaning.lengths import Length, length_term
from tacte.times.meaning.recurrences import Recurrences

if TYPE_CHECKING:
    from tacte.times.grammar import Node
    from tacte.times.tokens import Token

__all__ = ["Doubt", "MeaninglessError", "meaning_of"]


def meaning_of(tree: Node, tokens: Sequence[Token]) -> tuple[Term, list[Value], list[Doubt]]:
    """The term of a tree over these tokens, the marks that qualify it, and what it presumes."""
    evaluator = Recurrences(tokens)
    value = evaluator.value(tree)
    term = length_term(value) if isinstance(value, Length) else value
    return term, evaluator.marks, evaluator.doubts
