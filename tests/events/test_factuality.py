"""Whether events happened, from the tables beside this file, through the real parser."""

from pathlib import Path

import pytest

LINES = [
    line
    for name in ["factuality.txt", "discourse.txt"]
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


@pytest.mark.parametrize(
    "marked",
    [
        "Police said that the van [crashed embeds(say,that,reports)].",
        "The van, police said, had [crashed embeds(say,that,reports)].",
        "Lee admitted [forging embeds(admit,gerund,reports)] the cheque.",
        "According to police, the van [crashed marker_use(according_to,source)].",
        "Ann: The van [crashed reporting_label(speaker)].\\nBo: I saw it.",
        "The defendant said that the van [crashed -].",
    ],
)
def test_belief_cites_a_fact_that_holds(marked, at_marks):
    found, expected = at_marks("licence", marked)
    assert found == expected
