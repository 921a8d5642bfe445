"""Reads the sources and the claims, and has each claim judged."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tacte.deciding import Scorer
from tacte.estimates.scoring import score_questions
from tacte.files.summaries import named_sources
from tacte.verification.claims import claims_in, listed_claims
from tacte.verification.clauses import is_sentence, named_subjects
from tacte.verification.judging import Judge
from tacte.verification.library import Library
from tacte.verification.report import Report

if TYPE_CHECKING:
    from tacte.session import Session


def verify(
    session: Session,
    source: str | Sequence[str] | Mapping[str, str],
    claims: str | Iterable[str],
    date: str | None = None,
    topic: str | None = None,
    score: Scorer = score_questions,
) -> Report:
    """Check each claim against the sources, all written on `date`, which is in ISO form."""
    sources = named_sources(source)
    names, parser = list(sources), session.parser
    if isinstance(claims, str):
        asked, set_aside = claims_in(claims, names, lambda text: is_sentence(parser.parse(text)))
    else:
        asked, set_aside = listed_claims(list(claims), names), []
    if not asked:
        return Report([], sources, set_aside)
    hypotheses = [each.hypothesis for each in asked]
    spelt = list(named_subjects(hypotheses, list(parser.parse_many(h.text for h in hypotheses))))
    with Library(session, sources, date, topic, score) as library:
        judge = Judge(library)
        found = [
            judge.claim(number, replace(each, hypothesis=hypothesis, assumption=assumption))
            for number, (each, (hypothesis, assumption)) in enumerate(
                zip(asked, spelt, strict=True), 1
            )
        ]
    return Report(found, sources, set_aside)
