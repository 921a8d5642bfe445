"""The tables of the two papers: python benchmarks/papers.py DATA [--cache DIR]

DATA holds the RTE files under train/pairs and report/pairs. VerbOcean is used if it is in
DATA/resources. The trained modules are the shipped ones, fitted to RTE-2, 3 and 5 dev.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import SVC
from verdicts import Corpus, Decided, entailed, percent, print_table, three_way, two_way

from tacte.bridge.terms import Term
from tacte.deciding import ReadPair
from tacte.files import read_text
from tacte.formats import verbocean
from tacte.rule_files import RuleFile
from tacte.settings import Settings

FILES = ["RTE2_dev", "RTE2_test", "RTE3_dev", "RTE3_test"]
HELD_OUT = ["RTE2_test", "RTE3_test", "RTE4_test"]
TASKS = ["IR", "QA", "SUM", "IE"]
MODULES = ["tac_m", "ts_m", "ne_m", "bow_bm", "tri_bm"]
ALONE = RuleFile("alone.pl", "".join(f"voter({module}, {module}).\n" for module in MODULES))
NO_LEXICON = RuleFile("no_lexicon.pl", "withdraw(paper_lexicon(_)).\n")
PLAIN = RuleFile("plain.pl", "withdraw(paper_extension(_)).\n")
Rows = NDArray[np.float64]


class Papers:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.rules = [ALONE]
        for path in sorted(corpus.folder.glob("resources/verbocean*")):
            self.rules.append(RuleFile(path.name, verbocean.rule_file(read_text(path), path.name)))
        print(f"VerbOcean is {'used' if len(self.rules) > 1 else 'not used'}.")

    def run(self, profile: str, pairs: Sequence[ReadPair], *more: RuleFile) -> list[Decided]:
        return self.corpus.decide(Settings((*self.rules, *more), profile), pairs)

    def statistics(self) -> None:
        times = {name: list(map(self.corpus.times, self.corpus.pairs(name))) for name in FILES}
        sides = [Counter((bool(t), bool(h)) for t, h in times[name]) for name in FILES]
        kinds = {"Both": (1, 1), "OnlyT": (1, 0), "OnlyH": (0, 1), "Neither": (0, 0)}
        rows = [[k, *(count[bool(t), bool(h)] for count in sides)] for k, (t, h) in kinds.items()]
        print_table("First paper, Table 3: pairs with times", ["", *FILES], rows)
        both = [[t + h for t, h in times[name] if t and h] for name in FILES]
        rows = [
            [kind, *(f"{(n := sum(p.count(kind) for p in f))} ({n / len(f):.2f})" for f in both)]
            for kind in ("point", "duration")
        ]
        print_table("Table 4: times in those pairs (per pair)", ["", *FILES], rows)

    def timed_pairs(self) -> None:
        groups = [self.corpus.timed(name) for name in FILES]
        baseline = [cross_validated(self.features(pairs), pairs, "baseline") for pairs in groups]
        baseline += [list(chain(*baseline)), baseline[1] + baseline[3]]
        rows = [["BoW", *map(percent, baseline)]]
        variants = {"": [], ", no lexical resources": [NO_LEXICON], ", no extensions": [PLAIN]}
        for variant, more in variants.items():
            runs = [self.run("tac_m", pairs, *more) for pairs in groups]
            joined = [list(chain(*runs)), runs[1] + runs[3]]
            rows.append([f"TACTE{variant}", *map(two_way, runs + joined)])
        header = ["", *FILES, "all", "both tests"]
        print_table("Table 5: accuracy with a time on both sides", header, rows)

    def whole_files(self) -> None:
        pairs = {name: self.corpus.pairs(name) for name in FILES}
        features = {name: self.features(pairs[name]) for name in FILES}
        rows = []
        for use in ("baseline", "feature", "rule"):
            folded = [cross_validated(features[n], pairs[n], use) for n in FILES[::2]]
            tested = [
                marked(features[dev], gold(pairs[dev]), features[test], gold(pairs[test]), use)
                for dev, test in zip(FILES[::2], FILES[1::2], strict=True)
            ]
            title = "BoW" if use == "baseline" else f"TACTE + BoW ({use})"
            rows.append([title, *map(percent, folded + tested)])
        print_table("Table 6: accuracy on whole files", ["", *FILES[::2], *FILES[1::2]], rows)

    def features(self, pairs: Sequence[ReadPair]) -> Rows:
        """For each pair: word overlap, whether TACTE says yes, and whether it says no."""
        return np.array(
            [
                [
                    pair.ask(self.corpus.session, Term("backup_score", "bow_bm")),
                    verdict.module == "tac_m" and verdict.label == "entailment",
                    verdict.module == "tac_m" and verdict.label != "entailment",
                ]
                for pair, verdict in self.run("tac_m", pairs)
            ]
        )

    def skeletons(self) -> None:
        rows = []
        for names in (["RTE2_test"], ["RTE3_test"], ["RTE4_test"], HELD_OUT):
            covered = [
                d for d in self.run("ts_m", self.corpus.pairs(*names)) if d[1].module != "none"
            ]
            pairs = [pair for pair, _ in covered]
            answers = gold(pairs)
            majority = percent(list(answers == (answers.mean() > 0.5)))
            words = two_way(self.run("bow_bm", pairs))
            rows.append([" ".join(names), len(pairs), two_way(covered), majority, words])
        header = ["", "pairs", "TS-M", "majority", "BoW-BM"]
        print_table("TS-M on the held-out pairs that it covers", header, rows)

    def rte4(self) -> None:
        pairs = self.corpus.pairs("RTE4_test")
        elements = ElementTree.parse(self.corpus.path("RTE4_test")).iter("pair")
        task_of = {element.get("id"): element.get("task") for element in elements}
        alone = [self.run(module, pairs) for module in MODULES]
        runs = [self.run(f"paper_two_way_{number}", pairs) for number in (1, 2, 3)]
        rows = []
        for task in [*TASKS, None]:
            covered = [
                [
                    (p, v)
                    for p, v in run
                    if v.module != "none" and task in (task_of[str(p.pair.id)], None)
                ]
                for run in alone + runs
            ]
            cells = [f"{two_way(run)}/{len(run)}" for run in covered[:3]]
            rows.append([task or "All", *cells, *map(two_way, covered[3:])])
        names = ["run 1", "run 2", "run 3"]
        print_table("Second paper, Table 2: accuracy/pairs on RTE-4", ["", *MODULES, *names], rows)
        rows = [
            [title, *(two_way(d for d in run if entailed(d[0]) in wanted) for run in runs)]
            for title, wanted in (("Yes", [True]), ("No", [False]), ("All", [True, False]))
        ]
        print_table("Table 3, two-way", ["", *names], rows)
        print(f"\nRun 3 with no extensions: {two_way(self.run('paper_two_way_3', pairs, PLAIN))}")
        runs = [
            self.run(name, pairs) for name in ("paper_three_way_1", "paper_three_way_2", "paper")
        ]
        rows = [
            [
                label or "all",
                *(three_way(d for d in run if label in (d[0].pair.label, None)) for run in runs),
            ]
            for label in ("entailment", "contradiction", "unknown", None)
        ]
        print_table("Table 3, three-way", ["", *names], rows)


def gold(pairs: Sequence[ReadPair]) -> NDArray[np.bool_]:
    return np.array([entailed(pair) for pair in pairs])


def marked(
    train: Rows, answers: NDArray[np.bool_], test: Rows, truth: NDArray[np.bool_], use: str
) -> list[bool]:
    """Whether a linear SVM, as the paper had it from Weka, is right on each test pair."""
    columns = slice(None) if use == "feature" else slice(1)
    guesses = SVC(kernel="linear").fit(train[:, columns], answers).predict(test[:, columns])
    if use == "rule":
        guesses = np.where(test[:, 1:].any(axis=1), test[:, 1] > 0, guesses)
    return list(guesses == truth)


def cross_validated(features: Rows, pairs: Sequence[ReadPair], use: str) -> list[bool]:
    answers = gold(pairs)
    return [
        mark
        for train, test in StratifiedKFold(10, shuffle=True, random_state=0).split(
            features, answers
        )
        for mark in marked(features[train], answers[train], features[test], answers[test], use)
    ]


def main() -> None:
    corpus, _ = Corpus.from_command_line(argparse.ArgumentParser(description=__doc__))
    papers = Papers(corpus)
    papers.statistics()
    papers.timed_pairs()
    papers.whole_files()
    papers.skeletons()
    papers.rte4()


if __name__ == "__main__":
    main()
