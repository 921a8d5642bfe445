"""Whether a clause is the last word, from the table in overtaken.txt, through the real parser."""

from pathlib import Path

import pytest

LINES = (Path(__file__).parent / "overtaken.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("marked", [line for line in LINES if line and line[0] != "#"])
def test_cue(marked, at_marks):
    found, expected = at_marks("cue", marked)
    assert found == expected
