"""Whether events happened, from the table in factuality.txt, through the real parser."""

import re
from pathlib import Path

import pytest

from tacte.bridge.runtime import ask
from tacte.bridge.terms import Term
from tacte.parsing import load_parser
from tacte.reading import read

MARK = re.compile(r"\[(\S+) (\S+)\]")
LINES = (Path(__file__).parent / "factuality.txt").read_text(encoding="utf-8").splitlines()
SIGNS = {"pos": "+", "neg": "-"}


def statuses(marked, parser):
    text = MARK.sub(r"\1", marked)
    starts = [len(MARK.sub(r"\1", marked[: mark.start()])) for mark in MARK.finditer(marked)]
    document = parser.parse(text)
    indices = [word.index for word in document.words if word.start in starts]
    readings = ask(Term("event_readings", read(document).term(), indices))
    return [SIGNS[reading["polarity"]] + reading["mode"] for reading in readings]


@pytest.fixture(scope="module")
def parser():
    return load_parser(None)


@pytest.mark.parametrize("marked", [line for line in LINES if line and line[0] != "#"])
def test_status(marked, parser):
    for (word, expected), found in zip(MARK.findall(marked), statuses(marked, parser), strict=True):
        if expected == "open":
            assert found[1:] not in ("fact", "future", "attributed"), word
        else:
            assert found == expected, word
