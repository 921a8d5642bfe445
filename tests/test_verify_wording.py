"""Claims that the rules leave to the NLI model."""

import pytest

import tacte


@pytest.fixture(scope="module")
def judge():
    """An engine with the NLI model."""
    return tacte.Engine()


RESULTS = """# Harbour Mill

| £m | 2024 | 2023 |
|---|---|---|
| Revenue | 84.2 | 78.1 |
| Net debt | 14.8 | 19.3 |

Director: Ada Reyes

## Sales

Sales grew in Spain, but orders from Chile were cancelled after a strike. The mill bought two looms
at £4,600 each, and hired weavers and dyers. Tom Okafor resigned on 3 May 2024.

- 09:10 The boiler fails.
"""


@pytest.mark.parametrize(
    ("claim", "wrong", "right"),
    [
        ("Revenue came to £78.1 million in 2024.", "£78.1 million", "84.2"),
        ("A strike led to cancelled orders from Spain.", "Spain", "Chile"),
        ("The mill's director is Tom Okafor.", "Tom Okafor", "Ada Reyes"),
        ("Based on the text, Okafor quit on **9 May 2024** [1].", "9 May 2024", "3 May 2024"),
        ("Each loom cost £5,900.", "£5,900", "£4,600"),
    ],
)
def test_a_wrong_value_is_marked_and_corrected(judge, claim, wrong, right):
    report = judge.verify(RESULTS, [claim])
    (detail,) = (each for each in report[0].details if each.status != "follows")
    assert report[0].flags[0] in ("differs", "contradicted")
    assert claim[detail.start : detail.end] == wrong
    assert RESULTS[detail.instead.start : detail.instead.end] == right
    shown = detail.instead.value or right
    assert f"[{wrong} → {shown}]" in str(report)
    assert f"<del>{wrong}</del> <ins>{shown}</ins>" in report.html()


def test_a_caption_gives_a_correction_its_unit_and_is_no_value_itself(judge):
    source = "£ million:\n\n| Division | 2024 | 2023 |\n|-|-|-|\n| Supply | 212.4 | 198.0 |\n"
    claims = ["Supply made £198 million in 2024.", "Supply rose to £212.4 million."]
    report = judge.verify(source, claims)
    assert [claim.flagged for claim in report] == [True, False]
    assert "→ £212.4 million]" in str(report)


@pytest.mark.parametrize(
    "claim",
    [
        "Revenue rose to about £84 million in 2024.",
        "Net debt fell by £4.5 million.",
        "The mill spent £9,200 on a pair of looms.",
        "Ada Reyes is the director of Harbour Mill.",
        "The boiler broke down at 09:10.",
    ],
)
def test_a_value_from_a_table_a_label_or_a_sum_is_not_flagged(judge, claim):
    (verdict,) = judge.verify(RESULTS, [claim])
    assert verdict.standing in ("likely", "proved")


def test_an_invented_phrase_is_located(judge):
    (claim,) = judge.verify(RESULTS, ["The mill hired weavers, dyers and a celebrity chef."])
    assert (claim.flags, [span.text for span in claim.doubted]) == (
        ("estimate",),
        ["a celebrity chef"],
    )


MINUTES = """# Club minutes

Present: Ann Oke (chair), Bo Lund, Cy Marsh, Di Park and Ed Roy

## Roof

| Builder | Price | Time |
|---|---|---|
| Alder | £21,400 | 6 weeks |
| Birch | £18,900 | 10 weeks |
| Cedar | £24,750 | 5 weeks |

Alder was chosen. A grant pays £15,000, and the balance comes from reserves. A leak must be reported
within 48 hours. The damp may have caused the rot.

## Outing

The coach carried 37 members and 14 guests. It was stopped at 66 mph, where the limit is 30 mph.
"""


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("Birch was the cheapest builder.", "Alder was the cheapest builder."),
        ("Birch would take the longest.", "Cedar would take the longest."),
        ("Five people were present.", "Nine people were present."),
        ("Reserves will pay £6,400.", "Reserves will pay £7,700."),
        ("The coach carried 51 people.", "The coach carried 51 members."),
        ("A leak must be reported within two days.", "A leak must be reported within four days."),
        ("The coach went at more than twice the limit.", "The coach went at half the limit."),
    ],
)
def test_figures_are_compared_counted_and_added(judge, true, false):
    assert [claim.flagged for claim in judge.verify(MINUTES, [true, false])] == [False, True]


def test_a_sum_shows_its_working(judge):
    (claim,) = judge.verify(MINUTES, ["Reserves will pay £6,400."])
    assert '"£21,400" less "£15,000"' in claim.explain()


def test_a_claim_may_not_sound_surer_than_its_source(judge):
    sure, hedged = judge.verify(
        MINUTES, ["The damp was proved to have caused the rot.", "The rot may be due to the damp."]
    )
    assert (sure.flags, [span.text for span in sure.doubted]) == (("unsafe",), ["proved"])
    assert not hedged.flagged


def test_evidence_is_found_by_a_kindred_word(judge):
    source = "The ferry sank. Cargo was lost. Repairs began. The port shut. Luckily, nobody died."
    (claim,) = judge.verify(source, ["There were no deaths."])
    assert "nobody died" in claim.evidence[0].text


def test_a_name_that_is_half_right_is_corrected(judge):
    source = "The firm hired a young Scottish engineer, Alasdair Moncur, to build the line."
    (claim,) = judge.verify(source, ["The engineer was a young Scot named Alasdair Munro."])
    assert [each.instead.text for each in claim.details if each.instead] == ["Alasdair Moncur"]
