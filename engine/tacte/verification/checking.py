"""Reads the sources and the claims, and has Prolog judge each statement."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from tacte.bridge.terms import Term
from tacte.deciding import decide_each
from tacte.document import Document
from tacte.errors import InputError
from tacte.limits import HYPOTHESIS_CHARACTERS, check_length, check_text
from tacte.pairs import Pair
from tacte.verdict import Verdict
from tacte.verification.report import Claim, Estimate, Evidence, Report, Statement
from tacte.verification.retrieval import SentenceIndex

if TYPE_CHECKING:
    from tacte.session import Session

_NEAREST = 3
_BETWEEN_CLAIMS = "\n\n"
# A Markdown heading, or the head of a table with the rule under it, claims nothing.
_LABEL = re.compile(r"^ {0,3}#{1,6}\s.*|^.*\|.*\n\n?[ |:]*-[-|: ]*\|[-|: ]*$", re.MULTILINE)


class _Stretch(NamedTuple):
    text: str
    sentences: list[range]


def verify(
    session: Session,
    source: str | Mapping[str, str],
    claims: str | Iterable[str],
    date: str | None = None,
    topic: str | None = None,
) -> Report:
    """Check each claim against the sources, all written on `date`, which is in ISO form."""
    sources = dict(source) if isinstance(source, Mapping) else {"source": source}
    if not sources:
        raise InputError("there is no source")
    for name, text in sources.items():
        check_text(text, "source" if len(sources) == 1 else f"source {name}")
    listed = None if isinstance(claims, str) else _checked(claims)
    if listed == []:
        return Report([], sources)
    summary = check_text(_BETWEEN_CLAIMS.join(listed) if listed else claims, "text of claims")
    *readings, claimed = session.read_many([*sources.values(), summary])
    document = claimed.document
    stretches = list(_as_listed(document, listed) if listed else _by_sentence(document))
    if not stretches:
        raise InputError("the text of claims has no sentence")
    starts = [[sentence.start for sentence in stretch.sentences] for stretch in stretches]
    request = Term("verify", [reading.term() for reading in readings], claimed.term(), starts)
    replies = session.ask(request, date=date, topic=topic)

    index = SentenceIndex({name: r.document for name, r in zip(sources, readings, strict=True)})
    found = []
    for number, (stretch, reply) in enumerate(zip(stretches, replies, strict=True), 1):
        words = [document.words[i] for sentence in stretch.sentences for i in sentence]
        nearest = index.nearest(words, _NEAREST)
        found.append(_claim(number, stretch.text, reply, list(sources), nearest))
    if session.settings.estimates:
        found = _with_estimates(session, found, date, topic)
    return Report(found, sources)


def _checked(claims: Iterable[str]) -> list[str]:
    return [
        check_text(claim, f"claim {number}", HYPOTHESIS_CHARACTERS)
        for number, claim in enumerate(claims, 1)
    ]


def _as_listed(document: Document, claims: Sequence[str]) -> list[_Stretch]:
    ends = list(accumulate(len(claim) + len(_BETWEEN_CLAIMS) for claim in claims))
    stretches = [_Stretch(claim, []) for claim in claims]
    for sentence in document.sentences:
        start = document.words[sentence.start].start
        stretches[bisect_right(ends, start)].sentences.append(sentence)
    return stretches


def _by_sentence(document: Document) -> Iterator[_Stretch]:
    labels = _LABEL.finditer(document.text.replace("\r", "\n"))
    bounds = [edge for match in labels for edge in match.span()]
    for sentence in document.sentences:
        words = document.words[sentence.start : sentence.stop]
        start, end = words[0].start, words[-1].end
        text = document.text[start:end].strip("| ")
        if bisect_right(bounds, start) % 2 == 0 and any(map(str.isalnum, text)):
            check_length(text, "claim", HYPOTHESIS_CHARACTERS)
            yield _Stretch(text, [sentence])


def _claim(
    number: int, text: str, reply: dict[str, Any], names: Sequence[str], nearest: list[Evidence]
) -> Claim:
    statements = tuple(_statement(data, names) for data in reply["statements"])
    label, reason = reply["label"], None if reply["reason"] == "none" else reply["reason"]
    deciding = [part for part in statements if (part.label, part.reason) == (label, reason)]
    # What a failed proof quotes is a worse guide than the nearest words.
    telling = [part for part in deciding if part.reason in (None, "mismatch", "inconsistent")]
    quoted = [sentence for part in telling for sentence in part.evidence]
    assumptions = [assumption for part in deciding for assumption in part.assumptions]
    return Claim(
        label=label,
        basis="rules",
        module="rules",
        confidence=min((part.confidence for part in deciding), default=0.0),
        assumptions=tuple(dict.fromkeys(assumptions)),
        reason=reason,
        id=number,
        evidence=tuple(dict.fromkeys(quoted + nearest if label == "unknown" else quoted)),
        proof=tuple(step for part in deciding for step in part.proof or ()),
        headline=max(deciding, key=lambda part: len(part.assumptions)).headline if deciding else "",
        text=text,
        statements=statements,
    )


def _statement(data: dict[str, Any], names: Sequence[str]) -> Statement:
    verdict = Verdict.from_json(data)
    source = names[data["source"]]
    evidence = tuple(Evidence(s.start, s.end, s.text, source=source) for s in verdict.evidence)
    common: dict[str, Any] = {field.name: getattr(verdict, field.name) for field in fields(Verdict)}
    text = " … ".join(" ".join(span["text"].split()) for span in data["words"])
    common["evidence"] = evidence
    return Statement(**common, text=text, extent=data["extent"])


def _with_estimates(
    session: Session, claims: list[Claim], date: str | None, topic: str | None
) -> list[Claim]:
    """A model reads each claim that is open for want of a rule, beside its nearest sentences."""
    places = [n for n, claim in enumerate(claims) if claim.reason == "wording" and claim.evidence]
    pairs = (
        Pair(_in_order(claims[place].evidence), _open_part(claims[place]), date=date, topic=topic)
        for place in places
    )
    estimated = list(claims)
    for place, verdict in zip(places, decide_each(session, pairs, explain=False), strict=True):
        if isinstance(verdict, Verdict) and verdict.basis == "estimate":
            estimate = Estimate(verdict.label, verdict.confidence, verdict.module)
            estimated[place] = replace(claims[place], estimate=estimate)
    return estimated


def _open_part(claim: Claim) -> str:
    """What is proved already would only flatter the rest."""
    parts = [part for part in claim.statements if part.label == "unknown"]
    if len(parts) == len(claim.statements) or any(part.extent == "detail" for part in parts):
        return claim.text
    return " ".join(f"{part.text.replace(' … ', ' ')}." for part in parts)


def _in_order(evidence: Iterable[Any]) -> str:
    ordered = sorted(evidence, key=lambda span: (span.source, span.start))
    return _BETWEEN_CLAIMS.join(span.text for span in ordered)
