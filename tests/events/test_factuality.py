"""Whether events happened, from the tables beside this file, through the real parser."""

from pathlib import Path

import pytest

LINES = [
    line
    for name in ["factuality.txt"]
    for line in (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("# ")
]
ASSERTED = ("fact", "future", "attributed")


@pytest.mark.parametrize("marked", LINES)
def test_status(marked, at_marks):
    found, expected = at_marks("status", marked)
    assert [
        "open" if wanted == "open" and status[1:] not in ASSERTED else status
        for status, wanted in zip(found, expected, strict=True)
    ] == expected
