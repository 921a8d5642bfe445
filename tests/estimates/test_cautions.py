"""What outranks the model, and what it is told. The pairs are model-written and model-labelled."""

import pytest

import tacte


@pytest.fixture(scope="module")
def worded():
    return tacte.Engine()


@pytest.mark.parametrize(
    ("text", "hypothesis", "reason"),
    [
        (
            "The council banned electric scooters from the promenade.",
            "The council outlawed scooters on the promenade.",
            'without "electric"',
        ),
        ("Ann and Bob together own 60% of the firm.", "Ann holds 60% of the company.", "together"),
        (
            "The historian identified the ship that sank in 1788.",
            "The historian identified the vessel in 1788.",
            'is the time of "sank"',
        ),
        (
            "Most of the shareholders backed the plan. Greta Olm is a shareholder.",
            "Greta Olm backed the plan.",
            "only of",
        ),
        (
            "Ida Voss failed to pass the driving test in July.",
            "Ida Voss passed the driving test.",
            "one occasion",
        ),
        (
            "She emailed the client on Monday.",
            "She wrote to the client on Tuesday.",
            "both may be true",
        ),
    ],
)
def test_what_the_rules_know_outranks_the_model(worded, text, hypothesis, reason):
    verdict = worded.check(text, hypothesis)
    assert verdict.label == "unknown"
    assert reason in verdict.explain()


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        (
            "The council bought electric scooters for its wardens.",
            "The council got scooters for its wardens.",
        ),
        ("Ann and Bob each own 30% of the firm.", "Ann holds 30% of the company."),
    ],
)
def test_a_harmless_omission_is_left_to_the_model(worded, text, hypothesis):
    assert worded.check(text, hypothesis).label == "entailment"


@pytest.mark.parametrize(
    ("answered", "label"),
    [
        ("on 20 May", "entailment"),
        ("on 30 May", "contradiction"),
        ("later that month", "unknown"),
    ],
)
def test_a_deadline_is_worked_out_under_any_wording(worded, answered, label):
    text = (
        "The agency had 20 days to answer the request, which it received on 2 May."
        f" Its first letter went out {answered}."
    )
    assert worded.check(text, "The agency got back to them in time.").label == label


@pytest.mark.parametrize(
    ("text", "hypothesis", "label", "reason"),
    [
        (
            "Both Ida and Tom caught more fish than Eve.",
            "Ida landed more fish than Tom.",
            "unknown",
            "only against",
        ),
        (
            "Exports grew faster in Aldor than in Brenn.",
            "Aldor sells more abroad than Brenn.",
            "unknown",
            "not levels",
        ),
        (
            "All the pilots joined the strike. Ida Voss also joined it.",
            "Ida Voss works as a pilot.",
            "unknown",
            "other cases",
        ),
        (
            "Only members were let into the hall. Ida, who is not a member, came early.",
            "Ida was admitted to the hall.",
            "contradiction",
            "is needed",
        ),
        (
            "Ida and Tom were there. One of them left the gate open; the log does not say which.",
            "Tom failed to shut the gate.",
            "unknown",
            "does not tell",
        ),
        (
            "Claims must be made within 28 days of the loss. Ida Voss wrote to us on 9 February.",
            "Ida Voss got her claim in within 28 days of the loss.",
            "unknown",
            "its limit",
        ),
    ],
)
def test_the_model_draws_no_conclusion_by_itself(worded, text, hypothesis, label, reason):
    verdict = worded.check(text, hypothesis)
    assert verdict.label == label
    assert reason in verdict.explain()
