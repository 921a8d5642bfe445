"""Runs spaCy's parser and recognizer a step at a time, which keeps Python's lock held.

Their own loop lets go of the lock, and then takes it again for every look at a state. That is over
a third of a pipeline's time.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.tokens import Doc


def is_greedy(component: Any) -> bool:
    """Whether the component is a parser or a recognizer that takes the best step each time."""
    return hasattr(component, "transition_states") and component.cfg["beam_width"] == 1


def annotate(component: Any, docs: Sequence[Doc]) -> None:
    """Do to the docs what calling a greedy component on each would."""
    states = component.moves.init_batch(docs)
    if unfinished := [state for state in states if not state.is_final()]:
        scorer = component.model.predict(docs)
        while unfinished:
            unfinished = component.transition_states(unfinished, scorer.predict(unfinished))
        scorer.clear_memory()
    component.set_annotations(docs, states)
