"""Checks many rows of sources and claims, on the workers of `batch`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from tacte.batch import Pool, run_jobs
from tacte.batch.jobs import guarded
from tacte.errors import InputError
from tacte.files import BadRow, Layout
from tacte.files.summaries import SummaryRow, summary_row
from tacte.verification.checking import verify
from tacte.verification.report import Report

if TYPE_CHECKING:
    from tacte.session import Session


def reports(session: Session, rows: list[SummaryRow]) -> list[Report]:
    found = [verify(session, row.sources, row.claims, row.date, row.topic) for row in rows]
    for report, row in zip(found, rows, strict=True):
        report.id = row.id
    return found


def report_rows(
    session: Session, rows: list[SummaryRow], explain: bool = False
) -> list[dict[str, Any] | BadRow]:
    """Each row's report as plain data, with the proofs if asked to explain."""
    # Row by row, so that a bad one does not have its neighbours checked twice.
    found = (guarded(reports, session, [row])[0] for row in rows)
    return [each if isinstance(each, BadRow) else each.to_json(proof=explain) for each in found]


def verify_many(
    session: Session, rows: Iterable[Mapping[str, Any]], workers: int = 1
) -> list[Report | BadRow]:
    """A report for each mapping, whose keys may be any that a file's columns may have."""
    read = (_row(row, number) for number, row in enumerate(rows, 1))
    if workers > 1:
        return list(run_jobs(reports, read, session.settings, Pool(workers)))
    return [r if isinstance(r, BadRow) else guarded(reports, session, [r])[0] for r in read]


def _row(given: Mapping[str, Any], number: int) -> SummaryRow | BadRow:
    if not isinstance(given, Mapping):
        return BadRow(number, f"a row is a dict of source and claims, not {type(given).__name__}")
    layout, values, id = Layout(), list(given.values()), given.get("id", number)
    try:
        places = layout.locate(list(map(str, given)), ())
        if absent := {"source", "claims"} - places.keys():
            raise InputError(f"the row has no {min(absent)}")
        return summary_row(id, {field: values[at] for field, at in places.items()}, layout)
    except InputError as error:
        return BadRow(id, str(error))
