"""Measures `Engine.verify`: its flags, corrections, evidence and cost.

Usage: python benchmarks/documents.py MEASURE FILE

claims     JSON Lines of `source`, `date` and `claims`, each with `text`, `gold` and perhaps
           `kind`, `wrong` and `right`; QAGS is in this form
summaries  SummEdits, on every second source, which tuning has not seen
evidence   WiCE
speed      a file as for `claims`, beside the large NLI model on three sentences of evidence
growth     needs no file: N like sentences against N claims
"""

from __future__ import annotations

import argparse
import json
import re
import time
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path
from typing import Any

import tacte
from tacte.estimates.neural import load_model
from tacte.parsing import load_parser
from tacte.verification import Claim
from tacte.verification.retrieval import SourceIndex

Row = dict[str, Any]
_LARGE_MODEL = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
_VALUES = ("date", "number", "name", "place")


def share(name: str, hits: Iterable[bool]) -> float:
    found = list(hits)
    part = sum(found) / max(len(found), 1)
    print(f"{name}: {sum(found)} of {len(found)}, {part:.1%}")
    return part


def checked(engine: tacte.Engine, rows: list[Row]) -> list[tuple[Row, Claim]]:
    return [
        pair
        for row in rows
        for pair in zip(
            row["claims"],
            engine.verify(row["source"], [c["text"] for c in row["claims"]], date=row.get("date")),
            strict=True,
        )
    ]


def claims(rows: list[Row]) -> None:
    found = checked(tacte.Engine(), rows)
    errors = [(gold, claim) for gold, claim in found if gold["gold"] == "error"]
    true = [claim for gold, claim in found if gold["gold"] != "error"]
    share("errors caught", (claim.flagged for _, claim in errors))
    share("false alarms", (claim.flagged for claim in true))
    share("errors proved", (claim.label == "entailment" for _, claim in errors))
    share("true claims refuted", (claim.label == "contradiction" for claim in true))
    values = [(gold, _marks(gold, c)) for gold, c in errors if gold.get("kind") in _VALUES]
    share("wrong values pointed at", (bool(marks) for _, marks in values))
    share("corrected", (_corrects(gold, marks) for gold, marks in values if gold["right"]))


def _marks(gold: Row, claim: Claim) -> list[Any]:
    """The marked details that overlap the wrong words, unless more than two are marked."""
    start = gold["text"].index(gold["wrong"])
    marks = [detail for detail in claim.details if detail.status != "follows"]
    overlapping = [d for d in marks if d.start < start + len(gold["wrong"]) and start < d.end]
    return overlapping if len(marks) <= 2 else []


def _corrects(gold: Row, marks: list[Any]) -> bool:
    def words(text: str) -> set[str]:
        return set(re.findall(r"[^\W\d]+|\d+(?:[.,]\d+)*", text.lower()))

    right, wrong = words(gold["right"]), words(gold["wrong"])
    offered = [words(mark.instead.text) for mark in marks if mark.instead]
    return any((right - wrong) & value and len(value - right) <= 4 for value in offered)


def summaries(rows: list[Row]) -> None:
    held_out = sorted({(row["domain"], row["source"]) for row in rows})[1::2]
    chosen = [row for row in rows if (row["domain"], row["source"]) in held_out]
    engine = tacte.Engine()
    found = [(r["consistent"], engine.verify(r["source"], r["summary"]).flagged) for r in chosen]
    caught = share("errors caught", (flagged for is_true, flagged in found if not is_true))
    alarms = share("false alarms", (flagged for is_true, flagged in found if is_true))
    print(f"balanced accuracy: {(caught + 1 - alarms) / 2:.1%}")


def evidence(rows: list[Row]) -> None:
    """The evidence that an unproved claim gets, from whole web pages."""
    parser, hits = load_parser(), []
    for row in (row for row in rows if row["label"] != "not_supported"):
        source, claim = parser.parse_many(["\n\n".join(row["evidence"]), row["claim"]])
        index = SourceIndex({"source": source})
        starts = [0, *accumulate(len(sentence) + 2 for sentence in row["evidence"])]
        hits.append(
            any(
                span.start < starts[number + 1] - 2 and starts[number] < span.end
                for span in map(index.evidence, index.nearest(claim.words, 3))
                for numbers in row["supporting_sentences"]
                for number in numbers
            )
        )
    share("a gold sentence among the first three", hits)


def speed(rows: list[Row]) -> None:
    engine = tacte.Engine()
    engine.verify("The ship sank.", ["The boat went down."])
    started = time.process_time()
    found = [claim for _, claim in checked(engine, rows)]
    print(f"verify: {len(found) / (time.process_time() - started):.2f} claims a CPU second")
    pairs = [(" ".join(span.text for span in c.evidence[:3]), c.text) for c in found[::4]]
    model = load_model(_LARGE_MODEL)
    model.score(pairs[:1])
    started = time.process_time()
    model.score(pairs)
    print(f"large model: {len(pairs) / (time.process_time() - started):.2f} claims a CPU second")


def growth(_: list[Row]) -> None:
    engine = tacte.Engine(estimates=False)
    engine.verify("The ship sank.", ["The ship sank."])
    for count in (20, 200, 800):
        source = " ".join(f"Depot {n} shipped {n + 7} crates in {1200 + n}." for n in range(count))
        claimed = [f"Depot {n} shipped {n + 7 + n % 2} crates." for n in range(count)]
        started = time.process_time()
        engine.verify(source, claimed)
        print(f"{count} sentences and claims: {time.process_time() - started:.1f} CPU seconds")


def main() -> None:
    measures = {each.__name__: each for each in (claims, summaries, evidence, speed, growth)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth row")
    given = parser.parse_args()
    lines = given.file.read_text(encoding="utf-8").split("\n") if given.file else []
    measures[given.measure]([json.loads(line) for line in lines[:: given.every] if line])


if __name__ == "__main__":
    main()
