"""The sources of one check, stored in Prolog once and asked about claim after claim."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from tacte.bridge.terms import String, Term
from tacte.document import Word
from tacte.errors import InputError
from tacte.verdict import Detail, Step
from tacte.verification.results import Correction, Evidence
from tacte.verification.retrieval import SourceIndex, Unit
from tacte.views.verdict import Verdict

if TYPE_CHECKING:
    from tacte.deciding import Scorer
    from tacte.reading import Reading
    from tacte.session import Session

Outcome = Literal["accepted", "doubted", "undecided", "corrected", "overstated"]
"""An `undecided` claim has a figure that works out, but a wording on which the model is neutral."""


class Wording(NamedTuple):
    """What the model makes of a claim, perhaps with the source's values put in its place."""

    outcome: Outcome
    scores: Sequence[float]
    """The probabilities of entailment, contradiction and neither."""
    proof: tuple[Step, ...]
    details: tuple[Detail, ...]
    units: list[Unit]


class Library:
    """Use it in a `with` block, at whose end Prolog forgets the sources."""

    def __init__(
        self,
        session: Session,
        sources: Mapping[str, str],
        date: str | None,
        topic: str | None,
        score: Scorer,
    ) -> None:
        self._score = score
        self.session, self.date, self.topic = session, date, topic
        self._readings = dict(zip(sources, self.read(sources.values()), strict=True))
        self.index = SourceIndex({name: r.document for name, r in self._readings.items()})
        if not self.index.units:
            raise InputError("the source has no words outside its markup and comments")
        self.names = list(sources)
        self._stored: dict[str, int] = {}

    def __enter__(self) -> Library:
        return self

    def __exit__(self, *_: object) -> None:
        self._ask(Term("drop_documents", list(self._stored.values())))

    def read(self, texts: Iterable[str]) -> list[Reading]:
        return list(self.session.read_many(texts))

    @contextmanager
    def holding(self, reading: Reading) -> Iterator[int]:
        """Prolog's number for a claim, while it is stored."""
        stored = self._ask(Term("keep_document", reading.term()))
        try:
            yield stored
        finally:
            self._ask(Term("drop_documents", [stored]))

    def with_kin(self, claim: int, words: Sequence[Word]) -> list[Word]:
        """These words of a stored claim and, for those that no source has, its words for them."""
        new = {word.lemma: word for word in words if not self.index.knows(word)}
        pairs = self._ask(Term("claim_kin", claim)) if new else []
        kin = (replace(new[lemma], lemma=other) for lemma, other in pairs if lemma in new)
        return [*words, *(word for word in kin if self.index.has(word.lemma))]

    def proof(self, claim: int, nearest: Sequence[Unit]) -> Verdict | None:
        """What the rules settle about a stored claim, from the sources of these units."""
        found = (
            self._ask(Term("claim_finding", claim, self._sentences(nearest))) if nearest else None
        )
        if found is None:
            return None
        verdict, name = Verdict.from_json(found), self._name(found["source"])
        units = dict.fromkeys(self.index.unit_at(name, span.start) for span in verdict.evidence)
        # A sentence that is repeated word for word is proved without a quotation.
        units = units or dict.fromkeys([next(unit for unit in nearest if unit.source == name)])
        ranked = sorted(units, key=lambda unit: unit != nearest[0])
        details = tuple(self._detail(each, [name]) for each in found["details"])
        return replace(verdict, evidence=self.evidence(ranked), details=details)

    def premise(self, claim: int, units: Sequence[Unit]) -> str:
        """The units as prose for a model, with the dates and referents that bear on the claim."""
        return str(self._ask(Term("claim_premise", claim, self._sentences(units))))

    def wording(self, claim: int, readings: Sequence[Sequence[Unit]]) -> Wording | None:
        """The model reads the first evidence, and the rest if in doubt. None for a long claim."""
        request = Term("claim_wording", claim, list(map(self._sentences, readings)))
        while (found := self._ask(request)) and "wants" in found:
            (score,) = self._score("neural", [found["wants"]], self.session.settings.neural)
            question = list(map(String, found["wants"]))
            self._ask(Term("claim_score", claim, question, score))
        if found is None:
            return None
        proof = tuple(map(Step.from_json, found["proof"]))
        nearest = dict.fromkeys(chain(*readings))
        names = [unit.source for unit in nearest]
        details = tuple(self._detail(each, names) for each in found["details"])
        read = [u for u in nearest if self._doc(u.source) + 1 + u.sentences[0] in found["read"]]
        return Wording(found["standing"], found["score"][:3], proof, details, read)

    def details(self, claim: int, nearest: Sequence[Unit]) -> tuple[Detail, ...]:
        """The claim's details, with no model to tie them to a slot."""
        found = self._ask(Term("claim_details", claim, self._sentences(nearest)))
        return tuple(map(Detail.from_json, found))

    def _detail(self, data: dict[str, Any], names: Iterable[str]) -> Detail:
        """A correction says in which of these sources it stands."""
        value = data.pop("value", None)
        detail = Detail.from_json(data)
        if (span := detail.instead) is None:
            return detail
        texts = ((name, self._readings[name].document.text) for name in names)
        name = next(name for name, text in texts if text.startswith(span.text, span.start))
        correction = Correction(span.start, span.end, span.text, source=name, value=value)
        return replace(detail, instead=correction)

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
