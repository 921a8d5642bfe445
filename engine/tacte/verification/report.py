"""The results together with the ways to show them."""

from __future__ import annotations

from tacte.verification import page, terminal
from tacte.verification.results import Claims


class Report(Claims):
    """A verdict for each claim, which prints as a report and shows as a page in a notebook."""

    def html(self, *, title: str = "Claims", fragment: bool = False) -> str:
        """A self-contained page with the claims and the sources side by side."""
        return page.render(self, title=title, fragment=fragment)

    def _repr_html_(self) -> str:
        return self.html(fragment=True)

    def __str__(self) -> str:
        return terminal.render(self).plain
