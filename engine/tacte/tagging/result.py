"""A tagged text together with the ways to show it."""

from __future__ import annotations

from tacte.tagging import terminal, timeml
from tacte.tagging.tags import TaggedText


class Tags(TaggedText):
    """What `Engine.tag` finds, which prints as the text with its tags."""

    __slots__ = ()

    def to_timeml(self) -> str:
        """A TimeML document in the layout of TempEval-3."""
        return timeml.render(self)

    def to_turtle(self) -> str:
        """The times in OWL-Time."""
        from tacte.tagging.owl_time import render  # rdflib is slow to import

        return render([self])

    def __str__(self) -> str:
        return terminal.render(self)
