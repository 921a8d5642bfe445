"""Decides a labelled file, under one set of rules or two, and gathers what a report shows."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from tacte.batch import Pool, run_jobs
from tacte.batch.jobs import session_for
from tacte.batch.progress import with_progress
from tacte.deciding import decide_many
from tacte.errors import InputError
from tacte.evaluation.scores import Answer, Tally, is_right
from tacte.files import BadRow
from tacte.files.sources import Location, name_of
from tacte.pairs import GoldLabel, Pair
from tacte.settings import Settings

if TYPE_CHECKING:
    from tacte.session import Session

_TRIAL_ROWS = 100


class Judged(NamedTuple):
    """A labelled pair with its answer, and that of the rules it is compared with."""

    id: str | int | None
    hypothesis: str
    gold: GoldLabel
    answer: Answer
    before: Answer | None


@dataclass(slots=True)
class Evaluation:
    """The outcome for one file."""

    name: str
    tally: Tally = field(default_factory=Tally)
    before: Tally = field(default_factory=Tally)
    unlabelled: int = 0
    failed: list[BadRow] = field(default_factory=list)
    changed: list[Judged] = field(default_factory=list)
    doubtful_proofs: list[Judged] = field(default_factory=list)

    def add(self, judged: Judged) -> None:
        self.tally.counts[judged.answer, judged.gold] += 1
        if judged.answer.proved and judged.answer.label != judged.gold:
            self.doubtful_proofs.append(judged)
        if before := judged.before:
            self.before.counts[before, judged.gold] += 1
            if (before.label, before.basis) != (judged.answer.label, judged.answer.basis):
                self.changed.append(judged)

    def to_json(self, wrong_proofs: bool) -> dict[str, Any]:
        report = {"file": self.name, **self.tally.settled().scores()}
        report |= {"unlabelled": self.unlabelled, "failed": [row.to_json() for row in self.failed]}
        if self.before.counts:
            report["before"] = self.before.settled().scores()
            report["changed"] = list(map(self._listed, self.changed))
        if wrong_proofs:
            listed = map(self._listed, self.doubtful_proofs)
            report["wrong_proofs"] = [row for row in listed if not row["verdict"]["right"]]
        return report

    def _listed(self, judged: Judged) -> dict[str, Any]:
        gold = self.tally.meaning(judged.gold)
        row: dict[str, Any] = {"id": judged.id, "hypothesis": judged.hypothesis, "gold": gold}
        for key, answer in (("before", judged.before), ("verdict", judged.answer)):
            if answer is not None:
                row[key] = answer._asdict() | {"right": is_right(answer.label, gold)}
        return row


def evaluate_pairs(
    path: Location,
    rows: Callable[[], Iterable[Pair | BadRow]],
    settings: Settings,
    baseline: Settings | None = None,
    pool: Pool | None = None,
) -> Evaluation:
    """Score the labelled pairs among `rows()`, which come from the file at `path`."""
    evaluation = Evaluation(name_of(path))
    labelled = _labelled(rows(), evaluation)
    results = run_jobs(partial(_judge, baseline=baseline), labelled, settings, pool)
    for result in with_progress(results, rows, [path]):
        if isinstance(result, BadRow):
            evaluation.failed.append(result)
        else:
            evaluation.add(result)
    return evaluation


def _labelled(rows: Iterable[Pair | BadRow], evaluation: Evaluation) -> Iterable[Pair | BadRow]:
    """The rows that are worth deciding. A file with none is refused before any work starts."""

    def wanted(row: Pair | BadRow) -> bool:
        unlabelled = isinstance(row, Pair) and row.label is None
        evaluation.unlabelled += unlabelled
        return not unlabelled

    remaining = filter(wanted, rows)
    bad: list[BadRow] = []
    for row in remaining:
        if isinstance(row, Pair):
            return chain(bad, [row], remaining)
        bad.append(row)
        if len(bad) == _TRIAL_ROWS:
            break
    why = bad[0].error if bad else "no pair has a label; name it with --column label=NAME"
    raise InputError(f"{evaluation.name}: {why}")


def _judge(session: Session, pairs: list[Pair], baseline: Settings | None) -> list[Judged]:
    before = _answers(session_for(baseline), pairs) if baseline else [None] * len(pairs)
    return [
        Judged(pair.id, pair.hypothesis, pair.label, answer, earlier)
        for pair, answer, earlier in zip(pairs, _answers(session, pairs), before, strict=True)
        if pair.label is not None
    ]


def _answers(session: Session, pairs: list[Pair]) -> list[Answer]:
    verdicts = decide_many(session, pairs, explain=False)
    return [Answer(verdict.label, verdict.basis, verdict.module) for verdict in verdicts]
