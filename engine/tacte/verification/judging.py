"""Judges one claim: by the rules, else by its details and a model, and then by its citations."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import fields, replace
from typing import Any

from tacte.document import Document, Word
from tacte.verdict import Detail, Span, Step
from tacte.verification.claims import Asked
from tacte.verification.clauses import Clause, additions, clauses
from tacte.verification.estimating import NARROW, WIDE, Estimated, Queries, estimate
from tacte.verification.library import Library
from tacte.verification.results import Citation, Claim, Evidence, Flag, Statement
from tacte.verification.retrieval import Reach
from tacte.views.verdict import Verdict

_BEARING = Reach(30, 10_000, 0.1)
_QUOTED = 3
# A new member of a list is flagged if the model is unsure with it, and sure without it.
_UNSURE, _SURE = 0.7, 0.9
_OPEN = Verdict("unknown", "rules", "rules", 0.5, reason="wording", proof=())


class Judge:
    def __init__(self, library: Library) -> None:
        self._library, self._index = library, library.index
        self._settings = library.session.settings

    def claim(self, number: int, asked: Asked) -> Claim:
        text = asked.hypothesis.text
        reading, context = self._library.read([text, asked.context])
        parts = clauses(reading.document)
        with self._library.holding(reading) as stored:
            label = context.document.words
            queries = [[*self._library.with_kin(stored, part.words), *label] for part in parts]
            # A source that mentions a phrase does not bear out whatever a fragment means by it.
            has_verb = any(word.upos in ("VERB", "AUX") for word in reading.document.words)
            may_prove = has_verb and not (asked.assumption and self._settings.strict)
            verdict = self._proof(stored, queries) if may_prove else _OPEN
            is_guess = _is_clash(verdict) and bool(verdict.assumptions)
            needs_model = is_guess or verdict.label == "unknown"
            found = estimate(self._library, stored, text, queries) if needs_model else Estimated([])
            # A long source tells of many like events, and a clash may assume that two are one.
            if is_guess and found.is_neural and not found.is_denied:
                verdict = _OPEN
            claim = Claim(**_fields(verdict, id=number), text=asked.text)
            if is_guess and verdict is not _OPEN and "differs" in _statuses(found.details):
                claim = replace(claim, details=found.details)
            if verdict.label == "unknown":
                claim = self._estimated(claim, found, reading.document)
                claim = self._placed_doubt(claim, found, asked, reading.document, parts)
            elif asked.assumption:
                claim = replace(claim, assumptions=(asked.assumption, *claim.assumptions))
            if _is_clash(verdict):
                claim = replace(claim, flags=("contradicted", *claim.flags))
            if asked.cites and len(self._library.names) > 1 and not claim.flagged:
                claim = self._with_citations(claim, asked, stored, queries)
        details = tuple(_detail_in_claim(detail, asked) for detail in claim.details)
        claim = replace(claim, proof=_placed(claim.proof or (), asked), details=details)
        whole = Statement(**_fields(claim), text=asked.text, estimate=claim.estimate)
        return replace(claim, statements=claim.statements or (whole,))

    def _proof(self, stored: int, queries: Queries, among: Collection[str] = ()) -> Verdict:
        return self._library.proof(stored, self._index.premise(queries, WIDE, among)) or _OPEN

    def _estimated(self, claim: Claim, found: Estimated, document: Document) -> Claim:
        statuses = _statuses(found.details)
        causes: dict[Flag, bool] = {
            "differs": "differs" in statuses,
            "absent": "absent" in statuses,
            "unsafe": claim.reason == "unsafe" or found.outcome == "overstated",
            "estimate": found.outcome in ("doubted", "undecided") and "differs" not in statuses,
        }
        reason = "mismatch" if causes["differs"] else "missing" if causes["absent"] else "wording"
        values = (each.instead for each in found.details if isinstance(each.instead, Evidence))
        units = [self._index.unit_at(value.source, value.start) for value in values]
        units += [*self._index.nearest(document.words, _QUOTED), *found.units]
        return replace(
            claim,
            reason=claim.reason
            if reason == "wording" or claim.reason == "inconsistent"
            else reason,
            evidence=tuple(dict.fromkeys((*claim.evidence, *self._library.evidence(units)))),
            proof=(*(claim.proof or ()), *found.proof),
            details=found.details,
            estimate=found.estimate,
            flags=tuple(flag for flag, holds in causes.items() if holds),
        )

    def _placed_doubt(
        self, claim: Claim, found: Estimated, asked: Asked, document: Document, parts: list[Clause]
    ) -> Claim:
        """The claim with its doubted words. One that is only undecided is flagged if it has any."""
        if found.outcome == "overstated":
            words = _placed(found.proof, asked)[0].words
            return replace(claim, doubted=tuple(w for w in words if w.side == "hypothesis"))
        claim = self._located(claim, asked, document, parts)
        is_open = found.outcome == "undecided" and claim.flags == ("estimate",)
        return replace(claim, flags=()) if is_open and not claim.doubted else claim

    def _located(
        self, claim: Claim, asked: Asked, document: Document, parts: list[Clause]
    ) -> Claim:
        """Each clause gets its verdict. Where the model alone doubts, it is asked which words."""
        is_sought = claim.flags == ("estimate",)
        statements = [self._statement(part, is_sought) for part in parts if len(parts) > 1]
        if is_sought and statements and all(_holds(each, _UNSURE) for each in statements):
            return _vouched_for(claim, statements)
        doubted = [p.words for p, s in zip(parts, statements, strict=False) if not _holds(s)]
        doubted = doubted if len(doubted) < len(parts) and is_sought else []
        has_model = claim.estimate is not None and claim.estimate.module == "neural"
        is_unsure = has_model and not claim.flags and not _holds(claim, _SURE)
        if is_sought or is_unsure or not has_model:
            given = [range(d.start, d.end) for d in claim.details if d.status == "follows"]

            def is_known(word: Word) -> bool:
                return self._index.knows(word) or any(word.start in each for each in given)

            for core, left_out in additions(document, is_known, only_listed=is_unsure):
                statement = self._statement(core, has_model)
                if _holds(statement, _SURE if is_unsure else 0):
                    rest = _span(left_out, asked).text
                    detail = Statement(**_fields(_OPEN), text=rest, extent="detail")
                    statements = [replace(statement, extent="core"), detail]
                    doubted = [left_out] if has_model else []
                    claim = replace(claim, flags=("estimate",)) if is_unsure else claim
                    break
        spans = tuple(_span(words, asked) for words in doubted)
        return replace(claim, statements=tuple(statements), doubted=spans)

    def _statement(self, clause: Clause, with_model: bool) -> Statement:
        """A clause may have lost a word that governed it, so it can be proved but not refuted."""
        (reading,) = self._library.read([clause.text])
        with self._library.holding(reading) as stored:
            queries = [self._library.with_kin(stored, clause.words)]
            verdict = self._proof(stored, queries)
            if verdict.label == "entailment":
                return Statement(**_fields(verdict), text=clause.text)
            found = Estimated(self._index.premise(queries, NARROW))
            if with_model:
                found = estimate(self._library, stored, clause.text, queries)
        verdict = replace(_OPEN, evidence=self._library.evidence(found.units), proof=found.proof)
        return Statement(**_fields(verdict), text=clause.text, estimate=found.estimate)

    def _with_citations(self, claim: Claim, asked: Asked, stored: int, queries: Queries) -> Claim:
        """The cited sources must support the claim together, and each must bear on it."""
        real = [name for name in asked.cites if name in self._library.names]
        bearing = {unit.source for unit in self._index.premise(queries, _BEARING, real)}
        supports: bool | None = bool(real and bearing)
        if supports and self._proof(stored, queries, real).label != "entailment":
            found = estimate(self._library, stored, asked.hypothesis.text, queries, real)
            is_doubted = found.outcome not in ("accepted", "undecided")
            if is_doubted or _statuses(found.details) - {"follows"}:
                supports = False
            elif not found.is_neural or found.outcome == "undecided":
                supports = None
        cited = tuple(Citation(name, name in bearing and supports) for name in asked.cites)
        is_wrong = any(each.supports is False for each in cited)
        return replace(claim, citations=cited, flags=("citation",) if is_wrong else ())


def _vouched_for(claim: Claim, statements: list[Statement]) -> Claim:
    """A long claim can confuse a model that is sure of each of its clauses."""
    weakest = min((s.estimate for s in statements if s.estimate), default=None, key=lambda e: e[1])
    proof = tuple(step for statement in statements for step in statement.proof or ())
    return replace(claim, flags=(), estimate=weakest, proof=proof, statements=tuple(statements))


def _is_clash(verdict: Verdict) -> bool:
    return verdict.label == "contradiction" or verdict.reason == "inconsistent"


def _statuses(details: Sequence[Detail]) -> set[str]:
    return {detail.status for detail in details}


def _holds(part: Claim | Statement, least: float = 0) -> bool:
    """Whether it is proved, or the model gives it at least this probability."""
    found = part.estimate
    if found is None or (found.label, found.module) != ("entailment", "neural"):
        return part.label == "entailment"
    return found.confidence >= least


def _fields(verdict: Verdict, **changes: Any) -> dict[str, Any]:
    return {field.name: getattr(verdict, field.name) for field in fields(Verdict)} | changes


def _span(words: Sequence[Word], asked: Asked) -> Span:
    """The last unbroken run of the words, in the claim's own text."""
    first = len(words) - 1
    while first and words[first - 1].index + 1 == words[first].index:
        first -= 1
    return _in_claim(words[first].start, words[-1].end, asked)


def _in_claim(start: int, end: int, asked: Asked) -> Span:
    start, end = asked.hypothesis.origin(start, end)
    return Span(start, end, asked.text[start:end], "hypothesis")


def _detail_in_claim(detail: Detail, asked: Asked) -> Detail:
    span = _in_claim(detail.start, detail.end, asked)
    return replace(detail, text=span.text, start=span.start, end=span.end)


def _placed(steps: Sequence[Step], asked: Asked) -> tuple[Step, ...]:
    """The steps with their offsets into the claim's own text."""

    def own(span: Span) -> Span:
        return _in_claim(span.start, span.end, asked) if span.side == "hypothesis" else span

    return tuple(
        replace(step, words=tuple(map(own, step.words)), steps=_placed(step.steps, asked))
        for step in steps
    )
