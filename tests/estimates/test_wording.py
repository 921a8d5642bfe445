"""The wording step, with the real model. The pairs are model-written and model-labelled."""

import json
from pathlib import Path

import pytest

import tacte
from tacte.deciding import decide_read, read_together
from tacte.pairs import Pair

PAIRS = list(map(json.loads, Path(__file__).with_name("wordings.jsonl").read_text().splitlines()))
DIVIDEND = (
    "The board proposed a final dividend. It will be paid on 30 May 2025.",
    "The final dividend goes out on 25 April 2025.",
)


@pytest.fixture(scope="module")
def worded():
    return tacte.Engine()


def statuses(verdict):
    return {detail.text: detail.status for detail in verdict.details}


def test_exact_values_survive_rewording(worded):
    verdicts = worded.check_many(PAIRS, explain=False)
    right = [verdict.label == pair["label"] for pair, verdict in zip(PAIRS, verdicts, strict=True)]
    # A score near a threshold may fall on its other side on another processor.
    assert sum(right) >= 0.9 * len(PAIRS)


def test_a_differing_detail_is_located_with_its_correction(worded):
    verdict = worded.check(*DIVIDEND)
    assert (verdict.label, verdict.basis) == ("contradiction", "estimate")
    (detail,) = verdict.to_json()["details"]
    instead = detail["instead"]
    assert (detail["kind"], detail["status"]) == ("time", "differs")
    assert DIVIDEND[1][detail["start"] : detail["end"]] == detail["text"] == "25 April 2025"
    assert DIVIDEND[0][instead["start"] : instead["end"]] == instead["text"] == "30 May 2025"
    assert tacte.Verdict.from_json(verdict.to_json()).details == verdict.details


def test_the_explanation_parts_the_proof_from_the_wording(worded, command):
    explanation = worded.check(*DIVIDEND).explain()
    headline, compared, reading = explanation.splitlines()
    assert headline.startswith("contradiction (details proved; wording estimated, 0.")
    assert compared == '├─ "30 May 2025" rules out "25 April 2025"'
    assert (
        '"It will be paid on 30 May 2025." as saying "The final dividend goes out on 30' in reading
    )
    assert command("check", *DIVIDEND).out.split() == explanation.split()
    query = 'verdict("{}", "{}", Label, Basis)'.format(*DIVIDEND)
    assert worded.query(query) == [{"Label": "contradiction", "Basis": "estimate"}]


@pytest.mark.parametrize(
    ("hypothesis", "expected"),
    [
        ("The museum opened in 1983.", {"1983": "follows"}),
        ("The museum opened in France in 1985.", {"France": "follows", "1985": "differs"}),
        ("Ada Reyes gave it 40 paintings.", {"Ada Reyes": "absent", "40": "absent"}),
    ],
)
def test_details_need_no_model(engine, hypothesis, expected):
    assert (
        statuses(engine.check("The museum opened in Lyon on 6 May 1983.", hypothesis)) == expected
    )


def test_a_derived_detail_differs_from_the_figures_it_comes_from(worded):
    verdict = worded.check("Revenue rose from $40 million to $50 million.", "Revenue grew by 30%.")
    (detail,) = verdict.details
    assert (detail.status, detail.instead.text) == ("differs", "$40 million to $50 million")


def test_a_users_fact_reaches_the_estimate(worded, engine_with):
    pair = "The summit was hosted by the mayor in Zelmora.", "The leaders got together in Poland."
    taught = engine_with("part_of('Zelmora', 'Poland').", neural=True).check(*pair)
    assert statuses(worded.check(*pair)) == {"Poland": "absent"}
    assert statuses(taught) == {"Poland": "follows"}


@pytest.mark.parametrize(
    ("counting", "days", "label"),
    [
        ("range", 2, "entailment"),
        ("range", 3, "entailment"),
        ("exclusive", 3, "contradiction"),
        ("inclusive", 2, "contradiction"),
    ],
)
def test_span_length_holds_for_an_activity_in_other_words(engine_with, counting, days, label):
    verdict = engine_with(f"span_length({counting}).", neural=True).check(
        "The drivers downed tools on 12 June and went back to work on 14 June.",
        f"The drivers stopped work for {days} days.",
    )
    assert verdict.label == label


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        (
            "The firm raised $6 million in the spring and spent $2 million on a laboratory.",
            "The firm paid $6 million for a laboratory.",
        ),
        (
            "The flaw was reported on 8 August and patched on 2 October.",
            "The flaw was fixed on 8 August.",
        ),
    ],
)
def test_a_neighbours_value_is_not_accepted(worded, text, hypothesis):
    verdict = worded.check(text, hypothesis)
    assert verdict.label != "entailment"
    assert "differs" in statuses(verdict).values()


@pytest.mark.parametrize("neural", [True, False])
def test_unrelated_texts_are_unknown(neural):
    pair = "A man is slicing an onion in a kitchen.", "Two dogs are not running along the beach."
    assert tacte.Engine(neural=neural).check(*pair).label == "unknown"


def test_a_long_text_is_searched_for_its_evidence(worded):
    filler = " ".join(f"Crate {number} was stacked on the quay." for number in range(200))
    verdict = worded.check(f"{filler} {DIVIDEND[0]} {filler}", DIVIDEND[1])
    assert (verdict.label, verdict.details[0].instead.text) == ("contradiction", "30 May 2025")


def test_a_failing_model_leaves_no_document(worded):
    def score(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        decide_read(worded.session, read_together(worded.session, [Pair(*DIVIDEND)]), True, score)
    assert not worded.query("tacte_text:document(Doc, _, _)")
