"""Trains the shipped estimates: python scripts/train_estimates.py DATA [--cache DIR]

DATA holds `train/pairs/`. The model-labelled pairs of the tests are used too.
"""

from __future__ import annotations

import argparse
import csv
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from estimate_probe import fit_probe, inner_states

from tacte import paths
from tacte.install.nli_weights import PROBE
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
    "RTE5_dev.xml": 1.5,
    "fever_symmetric_dev.jsonl": 0.3,
    "fm2_dev.jsonl": 0.1,
    "temporal_duration.jsonl": 0.2,
    "temporal_order.jsonl": 0.2,
    "temporal_units.jsonl": 0.2,
}
# RTE has few short pairs, and few where a small word matters.
TESTS = Path(__file__).parents[1] / "tests"
OWN_WEIGHTS = {
    "estimates/training.jsonl": 1.0,
    "estimates/reasoning.jsonl": 1.0,
    "estimates/traps.jsonl": 0.7,
    "estimates/wordings.jsonl": 1.0,
    "reasoning/pairs.jsonl": 1.0,
    "reasoning/traps.jsonl": 1.0,
    "reasoning/borderline.txt": 0.5,
    "reasoning/wordings.txt": 0.5,
}
# Traps were chosen to fool a reader. At full weight they turn plain truths into unknowns.
_TRAP_SHARE = 0.4
# Shared words tell nothing about exact reasoning. The wording step learns only from natural
# sentences.
WITHHELD = {
    "estimates/reasoning.jsonl": ["linear"],
    "estimates/traps.jsonl": ["linear"],
    **{name: ["neural"] for name in OWN_WEIGHTS if name.startswith("reasoning/")},
    **{name: ["neural"] for name in WEIGHTS if name.startswith("temporal")},
}
MARKS = {"e": "entailment", "c": "contradiction", "u": "unknown"}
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


def own_cases(path: Path) -> Iterator[dict[str, str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if path.suffix == ".jsonl":
            yield json.loads(line)
        elif line and not line.startswith("#"):
            mark, text, hypothesis = line.split(" | ")
            key = "never" if mark.startswith("!") else "label"
            yield {"text": text, "hypothesis": hypothesis, key: MARKS[mark[-1]]}


def observe_own(session: CachingSession, path: Path, weight: float) -> Iterator[Observation]:
    """A pair that is never a contradiction counts as unknown, unless it seems to follow."""
    cases = list(own_cases(path))
    golds: dict[str, Any] = {"entailment": "not_entailment", "contradiction": "unknown"}
    pairs = [
        Pair(
            c["text"],
            c["hypothesis"],
            date=c.get("date"),
            label=golds.get(c.get("never", ""), c.get("label")),
        )
        for c in cases
    ]
    for case, seen in zip(cases, observe(session, pairs, weight, paper=False), strict=True):
        follows = seen.label == "entailment" or seen.network.get("network(entailment)", 0) > 0
        if not (case.get("never") == "contradiction" and follows):
            yield replace(seen, weight=weight * _TRAP_SHARE) if "never" in case else seen


def observe_files(data: Path, cache: Path | None) -> list[Observation]:
    session = CachingSession(Settings(), cache)
    folder = data / "train" / "pairs"
    public = {
        name: list(observe(session, training_pairs(folder / name), weight, paper=False))
        for name, weight in WEIGHTS.items()
    }
    own = {name: list(observe_own(session, TESTS / name, w)) for name, w in OWN_WEIGHTS.items()}
    return [
        replace(each, withheld_from=WITHHELD.get(name, ()), source=name)
        for name, group in (public | own).items()
        for each in group
    ]


def with_new_probe(seen: Sequence[Observation]) -> list[Observation]:
    """Writes the probe. The pairs that it was fitted to get leanings that are fair to test by."""
    taught = [each for each in seen if each.network and "neural" not in each.withheld_from]
    others = [each for each in seen if not each.network or "neural" in each.withheld_from]
    probe, held_out = fit_probe(taught, inner_states(taught))
    np.save(PROBE, probe.astype(np.float32))
    return others + held_out


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cache", type=Path, help="keeps parses and neural scores between runs")
    arguments = parser.parse_args()
    seen = with_new_probe(observe_files(arguments.data, arguments.cache))
    models = train(seen, seed=0, paper=False)
    SHIPPED.write_text(models.rule_file(CachingSession(Settings(), None)), encoding="utf-8")
    print(models.summary())


if __name__ == "__main__":
    main()
