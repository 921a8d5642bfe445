"""How often the rules prove something, and rightly: python benchmarks/proofs.py DATA [--cache DIR]

DATA holds the labelled pairs under train/pairs.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from verdicts import Corpus, Decided, percent, print_table

from tacte.evaluation.scores import is_right
from tacte.settings import Settings

GROUPS = {
    "RTE-1, 2 and 3 dev": ["RTE1_dev", "RTE2_dev", "RTE3_dev"],
    "RTE-1 test, RTE-5 dev": ["RTE1_test", "RTE5_dev"],
    "FEVER-symmetric": ["fever_symmetric_dev"],
    "FM2": ["fm2_dev"],
}


def precision(decided: Sequence[Decided], label: str) -> str:
    """Contradictions are scored only where the gold label tells them from unknowns."""
    marks = [
        is_right(label, gold)
        for pair, verdict in decided
        if verdict.label == label and (gold := pair.pair.label)
        if label == "entailment" or gold != "not_entailment"
    ]
    return f"{percent(marks)} of {len(marks)}"


def row(title: str, decided: Sequence[Decided]) -> list[object]:
    proved = percent([verdict.label != "unknown" for _, verdict in decided])
    precisions = [precision(decided, label) for label in ("entailment", "contradiction")]
    return [title, len(decided), proved, *precisions]


def main() -> None:
    corpus, _ = Corpus.from_command_line(argparse.ArgumentParser(description=__doc__))
    rules = Settings(estimates=False)
    runs = {title: corpus.decide(rules, corpus.pairs(*names)) for title, names in GROUPS.items()}
    everything = [each for run in runs.values() for each in run]
    runs["all"] = everything
    runs["all with a time on both sides"] = [e for e in everything if all(corpus.times(e[0]))]
    header = ["", "pairs", "proved", "entailments right", "contradictions right"]
    print_table("In percent", header, [row(title, run) for title, run in runs.items()])


if __name__ == "__main__":
    main()
