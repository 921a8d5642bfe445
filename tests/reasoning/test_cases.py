"""Tables of pairs: what the rules must prove, and what they must never prove."""

import json
from pathlib import Path

import pytest

HERE = Path(__file__).parent
LABELS = {"e": "entailment", "c": "contradiction", "u": "unknown"}


def json_cases(name):
    cases = map(json.loads, (HERE / name).read_text(encoding="utf-8").splitlines())
    return [pytest.param(case, id=case["id"]) for case in cases]


def table_cases(name):
    for line in (HERE / name).read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            mark, text, hypothesis = line.split(" | ")
            key = "never" if mark.startswith("!") else "label"
            case = {"text": text, "hypothesis": hypothesis, key: LABELS[mark[-1]]}
            yield pytest.param(case, id=f"{text} {hypothesis}")


@pytest.mark.parametrize(
    "case",
    [
        *json_cases("pairs.jsonl"),
        *json_cases("traps.jsonl"),
        *json_cases("wrong_proofs.jsonl"),
        *json_cases("cells.jsonl"),
        *table_cases("wordings.txt"),
        *table_cases("borderline.txt"),
        *table_cases("figures.txt"),
        *table_cases("logic.txt"),
        *table_cases("unproved.txt"),
    ],
)
def test_case(rules, case):
    verdict = rules.check(case["text"], case["hypothesis"], date=case.get("date"))
    if "never" in case:
        assert verdict.label != case["never"], verdict.explain()
    else:
        assert verdict.label == case["label"], verdict.explain()
