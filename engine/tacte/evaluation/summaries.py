"""Scores the flags of `verify` against labelled summaries."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from tacte.batch import Pool, run_jobs
from tacte.batch.progress import with_progress
from tacte.evaluation.tables import table
from tacte.files import BadRow
from tacte.files.output import printable
from tacte.files.sources import Location, name_of
from tacte.files.summaries import SummaryRow
from tacte.settings import Settings
from tacte.verification.many import reports

if TYPE_CHECKING:
    from tacte.session import Session


class _Outcome(NamedTuple):
    """What became of one labelled summary or claim."""

    is_true: bool
    flagged: bool
    wrongly_proved: bool


def evaluate_summaries(
    path: Location,
    rows: Callable[[], Iterable[SummaryRow | BadRow]],
    settings: Settings,
    pool: Pool | None = None,
) -> dict[str, Any]:
    """The scores of the labelled rows, which come from the file at `path`."""
    counts: Counter[tuple[bool, bool]] = Counter()
    failed, wrong_proofs = [], 0
    for result in with_progress(run_jobs(_outcomes, rows(), settings, pool), rows, [path]):
        if isinstance(result, BadRow):
            failed.append(result.to_json())
        else:
            counts.update((each.is_true, each.flagged) for each in result)
            wrong_proofs += sum(each.wrongly_proved for each in result)
    true, errors = (counts[gold, True] + counts[gold, False] for gold in (True, False))
    caught = counts[False, True] / errors if errors else None
    alarms = counts[True, True] / true if true else None
    return {
        "file": name_of(path),
        "true": true,
        "errors": errors,
        "caught": caught,
        "false_alarms": alarms,
        "balanced": None if caught is None or alarms is None else (caught + 1 - alarms) / 2,
        "wrong_proofs": wrong_proofs,
        "failed": failed,
    }


def _outcomes(session: Session, rows: list[SummaryRow]) -> list[list[_Outcome]]:
    found = []
    for row, report in zip(rows, reports(session, rows), strict=True):
        if isinstance(row.gold, list):
            groups = [([claim], gold) for claim, gold in zip(report, row.gold, strict=True)]
        else:
            groups = [(report.claims, bool(row.gold))]
        outcomes = []
        for claims, gold in groups:
            labels = {claim.label for claim in claims}
            is_wrong = "contradiction" in labels if gold else labels == {"entailment"}
            outcomes.append(_Outcome(gold, any(claim.flagged for claim in claims), is_wrong))
        found.append(outcomes)
    return found


def summary_report(scores: Mapping[str, Any]) -> str:
    """The scores of one file as a table."""
    title = f"{printable(scores['file'])}: {scores['errors']:,} wrong, {scores['true']:,} true"
    title += f", {len(scores['failed']):,} rows failed" if scores["failed"] else ""
    names = ("caught", "false_alarms", "balanced", "wrong_proofs")
    header = ["", *(name.replace("_", " ") for name in names)]
    return f"{title}\n\n{table(header, [['flagged', *(scores[name] for name in names)]])}"
