"""Assumptions, topics, and the reasons for an unknown."""

import pytest

GUESSES = [
    ("Ada Reyes joined the bank. She resigned in 2011.", "Ada Reyes resigned in 2011.", '"She"'),
    ("Reyes resigned in 2011.", "Ada Reyes resigned in 2011.", '"Ada Reyes"'),
    ("Police said that Tom Okafor stole the violin.", "Tom Okafor stole the violin.", '"said"'),
    ("The museum opened in 1983.", "The museum opened in 1990.", "same event"),
    ("He was born in Porto.", "Tom Okafor was born in Porto.", "never names"),
]


@pytest.mark.parametrize(("text", "hypothesis", "words"), GUESSES)
def test_a_guess_is_listed_and_strict_forbids_it(rules, strict, text, hypothesis, words):
    verdict = rules.check(text, hypothesis)
    assert verdict.label != "unknown"
    assert any(words in assumption for assumption in verdict.assumptions)
    assert strict.check(text, hypothesis).label == "unknown"


def test_a_proof_without_assumptions_is_preferred(rules):
    text = "Police said that Tom Okafor fled. Tom Okafor fled to Peru."
    verdict = rules.check(text, "Tom Okafor fled.")
    assert (verdict.label, list(verdict.assumptions)) == ("entailment", [])


@pytest.mark.parametrize(
    ("text", "hypothesis", "topic", "label"),
    [
        ("He was born in Porto.", "Tom Okafor was born in Porto.", "Tom Okafor", "entailment"),
        ("He was born in Porto.", "Okafor was born in Spain.", "Tom Okafor", "contradiction"),
        ("He was born in Porto.", "Luc Aubry was born in Porto.", "Tom Okafor", "unknown"),
        ("The film won a prize.", "Grey Harbour won a prize.", "Grey Harbour", "entailment"),
        ("Tom Okafor was born in Porto.", "He was born in Porto.", "Tom Okafor", "entailment"),
    ],
)
def test_the_topic_is_what_an_unresolved_mention_stands_for(rules, text, hypothesis, topic, label):
    assert rules.check(text, hypothesis, topic=topic).label == label


@pytest.mark.parametrize(
    ("text", "hypothesis", "reason", "words"),
    [
        ("Ada Reyes won the race in 2001.", "Ada Reyes won the race in 2005.", "mismatch", "2001"),
        ("Ada Reyes sang in Lyon.", "Ada Reyes sang in Madrid.", "mismatch", "Lyon"),
        ("Ada Reyes resigned.", "Tom Okafor resigned.", "missing", "Tom Okafor"),
        ("Ada Reyes resigned.", "Ada Reyes resigned in 2011.", "missing", "2011"),
        ("Ada Reyes bought boats.", "Ada Reyes bought 12 boats.", "missing", "12"),
        ("Ada Reyes bought a boat.", "Ada Reyes bought a red boat.", "wording", 'lacks "red"'),
        ("Ada Reyes tried to buy a boat.", "Ada Reyes bought a boat.", "unsafe", "attempted"),
        ("Ada Reyes was born in 1950. Ada Reyes was born in 1960.",
         "Ada Reyes was born in 1950.", "inconsistent", "1960"),
    ],
)  # fmt: skip
def test_an_unknown_has_its_reason(rules, text, hypothesis, reason, words):
    verdict = rules.check(text, hypothesis)
    assert (verdict.label, verdict.reason) == ("unknown", reason)
    assert words in verdict.explain()
