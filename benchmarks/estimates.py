"""Accuracy and calibration: python benchmarks/estimates.py DATA [--neural] [--cache DIR]

DATA holds the RTE files and the temporal sets under train/pairs and report/pairs.
"""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from verdicts import Corpus, Decided, print_table, three_way, two_way

from tacte.deciding import ReadPair
from tacte.estimates.neural import NeuralScore
from tacte.settings import Settings
from tacte.verdict import Label
from tacte.views.verdict import Verdict

TESTS = ["RTE2_test", "RTE3_test", "RTE4_test"]
TEMPORAL = ["temporal_order", "temporal_duration", "temporal_units"]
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--neural", action="store_true", help="also measure the NLI model")
    corpus, arguments = Corpus.from_command_line(parser)
    pairs = corpus.pairs(*TESTS, *TEMPORAL)
    systems = {
        "--no-neural": corpus.decide(Settings(neural=False), pairs),
    }
    if arguments.neural:
        systems["NLI model alone"] = network_alone(corpus, pairs)
        systems["default"] = corpus.decide(Settings(neural=True), pairs)

    def row(
        title: str, chosen: Sequence[ReadPair], measure: Callable[[list[Decided]], str]
    ) -> list[object]:
        wanted = set(map(id, chosen))
        runs = ([each for each in run if id(each[0]) in wanted] for run in systems.values())
        return [title, len(chosen), *map(measure, runs)]

    rte4 = corpus.pairs("RTE4_test")
    rows = [
        *(row(f"{name}, two-way", corpus.pairs(name), two_way) for name in TESTS),
        row("RTE4_test, three-way", rte4, three_way),
        row("RTE4_test, calibration error", rte4, calibration_error),
        row("those files, a time on both sides, two-way", corpus.timed(*TESTS), two_way),
        *(row(f"{name}, three-way", corpus.pairs(name), three_way) for name in TEMPORAL),
        row("the temporal sets together", corpus.pairs(*TEMPORAL), three_way),
        row("RTE4_test, pairs by module", rte4, by_module),
    ]
    print_table("Accuracy in percent", ["", "pairs", *systems], rows)


def by_module(decided: Iterable[Decided]) -> str:
    counts = Counter(verdict.module for _, verdict in decided)
    return ", ".join(f"{module} {count}" for module, count in counts.most_common())


if __name__ == "__main__":
    main()
