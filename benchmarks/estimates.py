"""Accuracy and calibration: python benchmarks/estimates.py DATA [--cache DIR]

DATA holds the RTE files and the temporal sets under train/pairs and report/pairs.
"""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from verdicts import Corpus, Decided, print_table, three_way, two_way

from tacte.deciding import ReadPair
from tacte.estimates.neural import NeuralScore
from tacte.rule_files import RuleFile
from tacte.settings import Settings
from tacte.verdict import Label
from tacte.views.verdict import Verdict

TESTS = ["RTE2_test", "RTE3_test", "RTE4_test"]
TEMPORAL = ["temporal_order", "temporal_duration", "temporal_units"]
EXCLUSIVE = (RuleFile("exclusive.pl", "span_length(exclusive)."),)
BINS = 10


def calibration_error(decided: Iterable[Decided]) -> str:
    """The mean gap between confidence and three-way accuracy, over bins of equal width."""
    gaps: dict[int, float] = defaultdict(float)
    count = 0
    for pair, verdict in decided:
        right = verdict.label == pair.pair.label
        gaps[min(int(verdict.confidence * BINS), BINS - 1)] += verdict.confidence - right
        count += 1
    return f"{sum(map(abs, gaps.values())) / count:.3f}"


def network_alone(corpus: Corpus, pairs: Sequence[ReadPair]) -> list[Decided]:
    questions = [(each.pair.text, each.pair.hypothesis) for each in pairs]
    decided = []
    for pair, numbers in zip(pairs, corpus.session.score("neural", questions, True), strict=True):
        assert isinstance(numbers, Sequence)
        score = NeuralScore._make(numbers)
        shares: dict[Label, float] = {
            "entailment": score.entailment,
            "contradiction": score.contradiction,
            "unknown": score.unknown,
        }
        label = max(shares, key=shares.__getitem__)
        decided.append((pair, Verdict(label, "estimate", "network", shares[label])))
    return decided


def main() -> None:
    corpus, _ = Corpus.from_command_line(argparse.ArgumentParser(description=__doc__))

    def runs(pairs: Sequence[ReadPair], rules: tuple[RuleFile, ...] = ()) -> list[list[Decided]]:
        return [
            corpus.decide(Settings(rules), pairs),
            network_alone(corpus, pairs),
            corpus.decide(Settings(rules, neural=False), pairs),
        ]

    def rows() -> Iterator[list[object]]:
        rte4 = runs(corpus.pairs("RTE4_test"))
        measures = {"two-way": two_way, "three-way": three_way, "calibration": calibration_error}
        for title, measure in measures.items():
            yield [f"RTE-4, {title}", len(rte4[0]), *map(measure, rte4)]
        timed = corpus.timed(*TESTS)
        yield ["a time on both sides, two-way", len(timed), *map(two_way, runs(timed))]
        for name in TEMPORAL:
            # Training takes every fifth pair from the first.
            pairs = corpus.pairs(name)[2::5]
            yield [f"{name}, three-way", len(pairs), *map(three_way, runs(pairs, EXCLUSIVE))]

    print_table("Accuracy in percent", ["", "pairs", "default", "NLI model", "--no-neural"], rows())


if __name__ == "__main__":
    main()
