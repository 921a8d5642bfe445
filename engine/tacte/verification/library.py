"""The sources of one check, stored in Prolog once and asked about claim after claim."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from tacte.bridge.terms import Term
from tacte.verdict import Verdict
from tacte.verification.results import Evidence
from tacte.verification.retrieval import SourceIndex, Unit

if TYPE_CHECKING:
    from tacte.reading import Reading
    from tacte.session import Session


class Library:
    """Use it in a `with` block, at whose end Prolog forgets the sources."""

    def __init__(
        self, session: Session, sources: Mapping[str, str], date: str | None, topic: str | None
    ) -> None:
        self.session, self.date, self.topic = session, date, topic
        self._readings = dict(zip(sources, session.read_many(sources.values()), strict=True))
        self.index = SourceIndex({name: r.document for name, r in self._readings.items()})
        self.names = list(sources)
        self._stored: dict[str, int] = {}

    def __enter__(self) -> Library:
        return self

    def __exit__(self, *_: object) -> None:
        self._ask(Term("drop_documents", list(self._stored.values())))

    @contextmanager
    def holding(self, reading: Reading) -> Iterator[int]:
        """Prolog's number for a claim, while it is stored."""
        stored = self._ask(Term("keep_document", reading.term()))
        try:
            yield stored
        finally:
            self._ask(Term("drop_documents", [stored]))

    def proof(self, claim: int, nearest: Sequence[Unit]) -> Verdict | None:
        """What the rules settle about a stored claim, from the sources of these units."""
        found = (
            self._ask(Term("claim_finding", claim, self._sentences(nearest))) if nearest else None
        )
        if found is None:
            return None
        verdict, name = Verdict.from_json(found), self._name(found["source"])
        units = dict.fromkeys(self.index.unit_at(name, span.start) for span in verdict.evidence)
        return replace(verdict, evidence=self.evidence(units))

    def wording(self, units: Iterable[Unit]) -> str:
        """The units as prose for the model, in the order of the sources."""
        return str(self._ask(Term("evidence_wording", self._sentences(sorted(units)))))

    def evidence(self, units: Iterable[Unit]) -> tuple[Evidence, ...]:
        return tuple(map(self.index.evidence, units))

    def _sentences(self, units: Iterable[Unit]) -> list[Term]:
        return [Term("-", self._doc(u.source), first) for u in units for first in u.sentences]

    def _doc(self, name: str) -> int:
        if name not in self._stored:
            self._stored[name] = self._ask(Term("keep_document", self._readings[name].term()))
        return self._stored[name]

    def _name(self, doc: int) -> str:
        return next(name for name, stored in self._stored.items() if stored == doc)

    def _ask(self, request: Term) -> Any:
        return self.session.ask(request, date=self.date, topic=self.topic)
