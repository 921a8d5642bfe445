"""Trains the shipped estimates: python scripts/train_estimates.py DATA [--cache DIR]

DATA holds `train/pairs/`. The run needs the extra `neural`, unless the cache has the scores.
"""

from __future__ import annotations

import argparse
import csv
from dataclasses import replace
from pathlib import Path

from tacte import paths
from tacte.pairs import GoldLabel, Pair
from tacte.settings import Settings
from tacte.training.caching import CachingSession
from tacte.training.models import train
from tacte.training.observations import Observation, labelled_pairs, observe

SHIPPED = paths.PROLOG / "tacte" / "verdicts" / "shipped_models.pl"
# RTE is the main use. The other sets count for less, enough to be treated sensibly.
WEIGHTS = {
    "RTE1_dev.xml": 0.5,
    "RTE1_test.xml": 0.5,
    "RTE2_dev.xml": 1.0,
    "RTE3_dev.xml": 1.0,
    "RTE5_dev.xml": 1.0,
    "fever_symmetric_dev.jsonl": 0.3,
    "fm2_dev.jsonl": 0.1,
    "temporal_duration.jsonl": 0.2,
    "temporal_order.jsonl": 0.2,
    "temporal_units.jsonl": 0.2,
}
TEMPORAL_STEP = 5
THREE_WAY: dict[str, GoldLabel] = {"NO": "contradiction", "UNKNOWN": "unknown"}


def training_pairs(path: Path) -> list[Pair]:
    pairs = labelled_pairs(path)
    if path.name.startswith("temporal"):
        return pairs[::TEMPORAL_STEP]
    key = path.with_name(f"{path.stem}_3way_labels.tsv")
    if not key.exists():
        return pairs
    with key.open(encoding="utf-8", newline="") as file:
        finer = {r["id"]: r["three_way_from_french"] for r in csv.DictReader(file, delimiter="\t")}
    return [
        replace(pair, label=THREE_WAY.get(finer.get(str(pair.id), ""), pair.label))
        if pair.label == "not_entailment"
        else pair
        for pair in pairs
    ]


def observe_files(data: Path, cache: Path | None) -> dict[str, list[Observation]]:
    session = CachingSession(Settings(neural=True), cache)
    return {
        name: list(observe(session, training_pairs(data / "train" / "pairs" / name), weight))
        for name, weight in WEIGHTS.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cache", type=Path, help="keeps parses and neural scores between runs")
    arguments = parser.parse_args()
    seen = observe_files(arguments.data, arguments.cache)
    everything = [each for group in seen.values() for each in group]
    models = train(everything, seed=0, paper=False)
    SHIPPED.write_text(models.rule_file(CachingSession(Settings(), None)), encoding="utf-8")
    print(models.summary())


if __name__ == "__main__":
    main()
