"""A chronology that can show itself."""

from __future__ import annotations

from tacte.timeline.model import Chronology
from tacte.timeline.views import as_text


class Timeline(Chronology):
    """What `Engine.timeline` gives: the events in order, with the unplaced ones last."""

    __slots__ = ()

    def __str__(self) -> str:
        return as_text(self)

    def html(self, *, title: str = "Timeline", fragment: bool = False) -> str:
        """A self-contained page with drawn axes."""
        from tacte.timeline.page import as_html  # Jinja is slow to import

        return as_html(self, title, fragment)

    def _repr_html_(self) -> str:
        return self.html(fragment=True)
