"""Trains the shipped models of the profile `paper`: python scripts/train_paper_models.py DATA

DATA holds `train/pairs/`.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from tacte import paths
from tacte.settings import Settings
from tacte.training.caching import CachingSession
from tacte.training.models import Models, train_paper
from tacte.training.observations import labelled_pairs, observe

SHIPPED = paths.PROLOG / "tacte" / "verdicts" / "shipped_paper_models.pl"
FILES = ("RTE2_dev.xml", "RTE3_dev.xml", "RTE5_dev.xml")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cache", type=Path, help="keeps parses between runs")
    arguments = parser.parse_args()
    session = CachingSession(Settings(neural=False), arguments.cache)
    files = (labelled_pairs(arguments.data / "train" / "pairs" / name) for name in FILES)
    models = Models()
    train_paper(models, [each for pairs in files for each in observe(session, pairs)], seed=0)
    lines = ["% Written by scripts/train_paper_models.py.", *models.facts, ""]
    SHIPPED.write_text("\n".join(lines), encoding="utf-8")
    print(models.summary())


if __name__ == "__main__":
    main()
