"""Whether events happened, from the table in factuality.txt, through the real parser."""

import re
from pathlib import Path

import pytest

from tacte.bridge.terms import Term
from tacte.events.tags import Event

MARK = re.compile(r"\[(\S+) (\S+)\]")
LINES = (Path(__file__).parent / "factuality.txt").read_text(encoding="utf-8").splitlines()
SIGNS = {"pos": "+", "neg": "-"}


def statuses(marked, session):
    starts = [len(MARK.sub(r"\1", marked[: mark.start()])) for mark in MARK.finditer(marked)]
    (reading,) = session.read_many([MARK.sub(r"\1", marked)])
    reading.events = [
        Event(word.start, word.end, word.form, "OCCURRENCE", "", "", "", "", None, word.index)
        for word in reading.document.words
        if word.start in starts
    ]
    reply = session.ask(Term("tags", reading.term()))["events"]
    return [SIGNS[found["polarity"]] + found["mode"] for found in reply["readings"]]


@pytest.mark.parametrize("marked", [line for line in LINES if line and line[0] != "#"])
def test_status(marked, session):
    for (word, expected), found in zip(
        MARK.findall(marked), statuses(marked, session), strict=True
    ):
        if expected == "open":
            assert found[1:] not in ("fact", "future", "attributed"), word
        else:
            assert found == expected, word
