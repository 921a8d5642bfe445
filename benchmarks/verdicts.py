"""What the benchmarks of verdicts share: labelled files, runs over them, and Markdown tables."""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from tacte.bridge.terms import Term
from tacte.deciding import ReadPair, decide_read, read_together
from tacte.errors import InputError
from tacte.settings import Settings
from tacte.training.caching import CachingSession
from tacte.training.observations import labelled_pairs
from tacte.views.verdict import Verdict

Decided = tuple[ReadPair, Verdict]


@dataclass
class Corpus:
    """The labelled files under one folder, each read once."""

    folder: Path
    cache: Path | None

    def __post_init__(self) -> None:
        self.session = CachingSession(Settings(), self.cache)
        self._read: dict[str, list[ReadPair]] = {}

    @classmethod
    def from_command_line(
        cls, parser: argparse.ArgumentParser
    ) -> tuple[Corpus, argparse.Namespace]:
        parser.add_argument("data", type=Path, help="holds train/pairs and report/pairs")
        parser.add_argument("--cache", type=Path, help="keeps parses and neural scores")
        arguments = parser.parse_args()
        return cls(arguments.data, arguments.cache), arguments

    def path(self, name: str) -> Path:
        for path in sorted(self.folder.glob(f"*/pairs/{name}.*")):
            return path
        raise SystemExit(f"{self.folder} has no */pairs/{name}.*")

    def pairs(self, *names: str) -> list[ReadPair]:
        for name in set(names) - set(self._read):
            read = read_together(self.session, labelled_pairs(self.path(name)))
            self._read[name] = [pair for pair in read if isinstance(pair, ReadPair)]
        return [pair for name in names for pair in self._read[name]]

    def times(self, pair: ReadPair) -> tuple[list[str], list[str]]:
        """The types of the times in the text and in the hypothesis."""
        text, hypothesis = pair.ask(self.session, Term("paper_times"))
        return text, hypothesis

    def timed(self, *names: str) -> list[ReadPair]:
        """The pairs with a time on both sides."""
        return [pair for pair in self.pairs(*names) if all(self.times(pair))]

    def decide(self, settings: Settings, pairs: Sequence[ReadPair]) -> list[Decided]:
        session = CachingSession(settings, self.cache)
        decided = []
        for pair, outcome in zip(
            pairs, decide_read(session, pairs, False, session.score), strict=True
        ):
            if isinstance(outcome, InputError):
                raise outcome
            decided.append((pair, outcome))
        return decided


def entailed(pair: ReadPair) -> bool:
    return pair.pair.label == "entailment"


def two_way(decided: Iterable[Decided]) -> str:
    return percent([(verdict.label == "entailment") == entailed(pair) for pair, verdict in decided])


def three_way(decided: Iterable[Decided]) -> str:
    return percent([verdict.label == pair.pair.label for pair, verdict in decided])


def percent(marks: Sequence[bool]) -> str:
    return f"{100 * sum(marks) / len(marks):.1f}" if marks else "-"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n{title}\n")
    for row in chain([header, ["---"] * len(header)], rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)
