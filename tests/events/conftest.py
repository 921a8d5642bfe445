"""Asks the reader about the marked words of a text, through the requests of probes.pl."""

import re
from concurrent.futures import Future
from pathlib import Path

import pytest

from tacte.bridge import runtime
from tacte.bridge.terms import Term, write

MARK = re.compile(r"\[(\S+) ([^\s\]]\S*)\]")


@pytest.fixture(scope="session")
def at_marks(session):
    """For a text with marks such as `[word answer]`: the probe's answers, and the marked ones."""
    loaded = Future()
    probes = write((Path(__file__).parent / "probes.pl").as_posix())
    runtime._requests().put((f"use_module({probes}),Reply=true", loaded))
    loaded.result()

    def ask(probe, line):
        marked = line.replace("\\n", "\n")
        marks = list(MARK.finditer(marked))
        starts = [len(MARK.sub(r"\1", marked[: mark.start()])) for mark in marks]
        (reading,) = session.read_many([MARK.sub(r"\1", marked)])
        found = session.ask(Term("probe", probe, reading.term(), starts))
        return found, [mark[2] for mark in marks]

    return ask
