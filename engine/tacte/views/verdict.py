"""A conclusion together with the ways to show it."""

from __future__ import annotations

from tacte.verdict import Conclusion
from tacte.views import tree


class Verdict(Conclusion):
    """A conclusion, which prints as a tree and shows as a page in a notebook."""

    __slots__ = ()

    def explain(self, *, full: bool = False, width: int | None = None) -> str:
        """The proof as an English tree. `full` adds every step, with its rule, file and line."""
        return tree.render(self, full=full, width=width)

    def html(self, *, fragment: bool = False) -> str:
        """A self-contained page with both texts and the proof; a fragment lacks the head."""
        from tacte.views import html

        return html.render(self, fragment=fragment)

    def _repr_html_(self) -> str:
        return self.html(fragment=True)

    def __str__(self) -> str:
        return self.explain()
