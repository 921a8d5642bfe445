"""Judges one claim: the rules first, and a model for the wording that they leave open."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple

from tacte.deciding import Scorer, decide_each
from tacte.document import Word
from tacte.pairs import Pair
from tacte.reading import Reading
from tacte.verdict import Span, Step, Verdict
from tacte.verification.claims import Asked
from tacte.verification.clauses import Clause, additions, clauses
from tacte.verification.library import Library
from tacte.verification.results import Citation, Claim, Estimate, Flag, Statement
from tacte.verification.retrieval import Reach, Unit

_NARROW, _WIDE = Reach(4, 110, 0.25), Reach(12, 240)
_BEARING = Reach(30, 10_000, 0.1)
_QUOTED = 3
_THRESHOLD = 0.5
_OPEN = Verdict("unknown", "rules", "rules", 0.5, reason="wording", proof=())


class _Reading(NamedTuple):
    """The model's estimate, and the evidence that it read."""

    estimate: Estimate | None
    units: list[Unit]

    @property
    def is_doubted(self) -> bool:
        estimate = self.estimate
        if estimate is None:
            return False
        # The linear model calls most free wording unknown.
        is_neural = estimate.module == "neural"
        return estimate.label != "entailment" if is_neural else estimate.label == "contradiction"


class Judge:
    def __init__(self, library: Library, score: Scorer) -> None:
        self._library, self._index, self._score = library, library.index, score
        self._settings = library.session.settings

    def claim(self, number: int, asked: Asked) -> Claim:
        reading, context = self._library.session.read_many([asked.hypothesis.text, asked.context])
        parts = clauses(reading.document)
        queries = [[*part.words, *context.document.words] for part in parts]
        may_prove = not (asked.assumption and self._settings.strict)
        verdict = self._proof(reading, queries) if may_prove else _OPEN
        whole = Statement(**_fields(verdict), text=asked.text)
        claim = Claim(**_fields(verdict, id=number), text=asked.text, statements=(whole,))
        if verdict.label == "unknown":
            claim = self._estimated(claim, asked, reading, parts, queries)
        elif asked.assumption:
            claim = replace(claim, assumptions=(asked.assumption, *claim.assumptions))
        if verdict.label == "contradiction" or verdict.reason == "inconsistent":
            claim = replace(claim, flags=("contradicted", *claim.flags))
        if asked.cites and len(self._library.names) > 1 and not claim.flagged:
            claim = self._with_citations(claim, asked.cites, reading, queries)
        return replace(claim, proof=_placed(claim.proof or (), asked))

    def _proof(
        self, reading: Reading, queries: Sequence[Sequence[Word]], among: Collection[str] = ()
    ) -> Verdict:
        nearest = self._index.premise(queries, _WIDE, among)
        with self._library.holding(reading) as stored:
            return self._library.proof(stored, nearest) or _OPEN

    def _estimated(
        self,
        claim: Claim,
        asked: Asked,
        reading: Reading,
        parts: list[Clause],
        queries: Sequence[Sequence[Word]],
    ) -> Claim:
        read = self._read(asked.hypothesis.text, queries)
        units = [*read.units, *self._index.nearest(reading.document.words, _QUOTED)]
        evidence = dict.fromkeys((*claim.evidence, *self._library.evidence(units)))
        claim = replace(claim, estimate=read.estimate, evidence=tuple(evidence))
        statements = [self._statement(part, read.is_doubted) for part in parts if len(parts) > 1]
        doubted = [part.words for part, s in zip(parts, statements, strict=False) if _fails(s)]
        doubted = doubted if len(doubted) < len(parts) else []
        if read.is_doubted or read.estimate is None or read.estimate.module != "neural":
            for core, left_out in additions(reading.document, self._index.knows):
                statement = self._statement(core, read.is_doubted)
                if _holds(statement):
                    rest = _span(left_out, asked)
                    detail = Statement(**_fields(_OPEN), text=rest.text, extent="detail")
                    statements, doubted = [replace(statement, extent="core"), detail], [left_out]
                    break
        flags: tuple[Flag, ...] = ("estimate",) if read.is_doubted else ()
        return replace(
            claim,
            flags=flags,
            statements=tuple(statements) or claim.statements,
            doubted=tuple(_span(words, asked) for words in doubted if flags),
        )

    def _statement(self, clause: Clause, estimated: bool) -> Statement:
        """A clause may have lost a word that governed it, so it can be proved but not refuted."""
        (reading,) = self._library.session.read_many([clause.text])
        verdict = self._proof(reading, [clause.words])
        if verdict.label == "entailment":
            return Statement(**_fields(verdict), text=clause.text)
        read = self._read(clause.text, [clause.words]) if estimated else None
        units = read.units if read else self._index.premise([clause.words], _NARROW)
        return Statement(
            **_fields(_OPEN, evidence=self._library.evidence(units)),
            text=clause.text,
            estimate=read.estimate if read else None,
        )

    def _read(
        self, hypothesis: str, queries: Sequence[Sequence[Word]], among: Collection[str] = ()
    ) -> _Reading:
        """The nearest evidence first. More of it is read only if that leaves a doubt."""
        units = self._index.premise(queries, _NARROW, among)
        if not self._settings.estimates:
            return _Reading(None, units)
        if not self._settings.neural:
            return _Reading(self._linear(hypothesis, units), units)
        scores = self._neural(hypothesis, units)
        wider = self._index.premise(queries, _WIDE, among)
        if scores and scores[0] < _THRESHOLD and set(wider) != set(units):
            again = self._neural(hypothesis, wider)
            scores = [(one + other) / 2 for one, other in zip(scores, again or scores, strict=True)]
        if scores is None:
            return _Reading(None, units)
        entailment, contradiction, unknown = scores
        if entailment >= 0.3:
            return _Reading(Estimate("entailment", entailment, "neural"), units)
        if contradiction > unknown:
            return _Reading(Estimate("contradiction", contradiction, "neural"), units)
        return _Reading(Estimate("unknown", unknown, "neural"), units)

    def _neural(self, hypothesis: str, units: list[Unit]) -> list[float] | None:
        if not units:
            return [0.0, 0.0, 1.0]
        question = (self._library.wording(units), hypothesis)
        scores: Any = self._score("neural", [question], self._settings.neural)[0]
        return list(scores[:3]) if scores else None

    def _linear(self, hypothesis: str, units: list[Unit]) -> Estimate | None:
        if not units:
            return None
        library = self._library
        pair = Pair(library.wording(units), hypothesis, date=library.date, topic=library.topic)
        (verdict,) = decide_each(library.session, [pair], explain=False)
        if isinstance(verdict, Verdict) and verdict.basis == "estimate":
            return Estimate(verdict.label, verdict.confidence, verdict.module)
        return None

    def _with_citations(
        self,
        claim: Claim,
        cites: Sequence[str],
        reading: Reading,
        queries: Sequence[Sequence[Word]],
    ) -> Claim:
        """The cited sources must support the claim together, and each must bear on it."""
        real = [name for name in cites if name in self._library.names]
        quoted = {getattr(each, "source", None) for each in claim.evidence}
        supports: bool | None
        if not real:
            supports = False
        elif self._proof(reading, queries, real).label == "entailment":
            supports = True
        elif self._settings.neural and self._settings.estimates:
            supports = not self._read(reading.document.text, queries, real).is_doubted
        else:
            supports = None if quoted & set(real) else False
        bearing = {unit.source for unit in self._index.premise(queries, _BEARING, real)}
        found = tuple(Citation(name, name in bearing and supports) for name in cites)
        is_wrong = any(each.supports is False for each in found)
        return replace(claim, citations=found, flags=("citation",) if is_wrong else ())


def _holds(statement: Statement) -> bool:
    estimate = statement.estimate
    is_likely = estimate and estimate.module == "neural" and estimate.label == "entailment"
    return statement.label == "entailment" or bool(is_likely)


def _fails(statement: Statement) -> bool:
    return statement.estimate is not None and not _holds(statement)


def _fields(verdict: Verdict, **changes: Any) -> dict[str, Any]:
    return {field.name: getattr(verdict, field.name) for field in fields(Verdict)} | changes


def _span(words: Sequence[Word], asked: Asked) -> Span:
    """The last unbroken run of the words, in the claim's own text."""
    last = words[-1]
    first = next(
        word for at, word in enumerate(words) if word.index + len(words) - 1 - at == last.index
    )
    return _in_claim(first.start, last.end, asked)


def _in_claim(start: int, end: int, asked: Asked) -> Span:
    start, end = asked.hypothesis.origin(start, end)
    return Span(start, end, asked.text[start:end], "hypothesis")


def _placed(steps: Sequence[Step], asked: Asked) -> tuple[Step, ...]:
    """The steps with their offsets into the claim's own text."""
    return tuple(
        replace(
            step,
            words=tuple(
                _in_claim(span.start, span.end, asked) if span.side == "hypothesis" else span
                for span in step.words
            ),
            steps=_placed(step.steps, asked),
        )
        for step in steps
    )
