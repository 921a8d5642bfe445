"""Reference, names and attachment on the real parser's trees.

Each line of reference.txt is `kind | text | answer`. The question is about the word after `*`,
`\\n` is a line break, and `-` is no answer.
"""

import subprocess
from pathlib import Path

import pytest

from tacte.bridge.terms import Term, write

HERE = Path(__file__).parent
LINES = (HERE / "reference.txt").read_text(encoding="utf-8").splitlines()
CASES = [tuple(line.split(" | ")) for line in LINES if line and not line.startswith("#")]


@pytest.fixture(scope="module")
def answers(session):
    marked = [text.replace("\\n", "\n") for _, text, _ in CASES]
    readings = session.read_many(text.replace("*", "") for text in marked)
    questions = [
        Term("question", Term(kind), reading.term(), text.index("*"))
        for (kind, _, _), text, reading in zip(CASES, marked, readings, strict=True)
    ]
    program = HERE.parent / "prolog" / "reference_probe.pl"
    run = subprocess.run(
        ["swipl", "-f", "none", "-g", "probe", "-t", "halt", str(program)],
        input="".join(f"{write(question)}.\n" for question in questions),
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr) == (0, "")
    return dict(zip(CASES, run.stdout.splitlines(), strict=True))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case[0]}: {case[1]}")
def test_answer(answers, case):
    assert answers[case] == case[2]
