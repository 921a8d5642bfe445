"""Who decides a pair, and how a rule file changes that."""

import pytest

import tacte
from tacte.deciding import decide_each
from tacte.errors import InputError, RuleError
from tacte.pairs import Pair

PROVED = ("The museum opened on 6 May 1983.", "The museum opened in 1983.")
OPEN = ("The committee discussed the harbour for hours.", "The committee liked the harbour.")
NO_GAPS = "withdraw(gap_outranks(_, _)).\n"
CONTRARIAN = f"{NO_GAPS} voter(default, mine). opinion(mine, _, _, contradiction).\n"


def test_a_proof_wins_over_any_module(engine_with):
    verdict = engine_with(f"{CONTRARIAN} module_confidence(mine, 1).").check(*PROVED)
    assert (verdict.label, verdict.basis, verdict.module) == ("entailment", "rules", "rules")


def test_an_open_pair_gets_an_estimate_that_shows_its_features_and_the_gap(engine_with):
    verdict = engine_with(NO_GAPS).check(*OPEN)
    assert (verdict.basis, verdict.module) == ("estimate", "linear")
    assert 0 < verdict.confidence < 1
    odds, gap = verdict.proof
    assert odds.steps
    assert all(" for entailment: " in s.english or " for contra" in s.english for s in odds.steps)
    assert gap.english == "the rules prove nothing"


def test_without_estimates_the_finding_stands():
    verdict = tacte.Engine(estimates=False).check(*OPEN)
    assert (verdict.label, verdict.basis, verdict.reason) == ("unknown", "rules", "wording")


@pytest.mark.parametrize(("confidence", "module"), [(0.99, "mine"), (0.1, "linear")])
def test_an_added_module_votes_at_its_rank(engine_with, confidence, module):
    verdict = engine_with(f"{CONTRARIAN} module_confidence(mine, {confidence}).").check(*OPEN)
    assert (verdict.module, verdict.basis) == (module, "estimate")


def test_a_module_that_does_not_cover_the_pair_passes_it_on(engine_with):
    rules = f"""{NO_GAPS} voter(default, mine). module_confidence(mine, 0.99).
        opinion(mine, _, Hypothesis, unknown) :- lemma_in(Hypothesis, reportedly, _)."""
    engine = engine_with(rules)
    assert engine.check(*OPEN).module == "linear"
    assert engine.check(OPEN[0], "The committee reportedly resigned.").module == "mine"


@pytest.mark.parametrize(
    "rules", ["withdraw(voter(default, linear)).", "gap_outranks(predicate, linear)."]
)
def test_the_gap_answers_when_the_estimate_is_off_or_outranked(engine_with, rules):
    verdict = engine_with(rules).check(*OPEN)
    assert (verdict.label, verdict.module) == ("unknown", "rules")


def test_weights_are_facts(engine_with):
    verdict = engine_with(f"{NO_GAPS} feature_weight(linear, bias, -1000, 1000).").check(*OPEN)
    assert (verdict.label, round(verdict.confidence, 2)) == ("contradiction", 1)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (CONTRARIAN, "needs a confidence"),
        ("module_confidence(linear, high).", "mine.pl:1: a confidence"),
        ("feature_weight(linear, bias, much, 0).", "mine.pl:1: a weight"),
        ("model_format(0).", "run tacte train again"),
        (
            f"{NO_GAPS} voter(default, m). module_confidence(m, 1). opinion(m, _, _, yes).",
            "answered yes",
        ),
    ],
)
def test_faults_in_the_vote_are_named(engine_with, rules, message):
    with pytest.raises(RuleError, match=message):
        engine_with(rules).check(*OPEN)


def test_an_unknown_profile_is_refused_with_the_known_ones():
    with pytest.raises(InputError, match="default, paper"):
        tacte.Engine(profile="papr")


def test_a_failing_pair_spoils_no_other_and_leaves_no_document(engine_with):
    engine = engine_with(f"""{NO_GAPS} voter(default, mine). module_confidence(mine, 1).
        opinion(mine, _, H, unknown) :- lemma_in(H, like, _), X is foo + 1, X > 0.""")
    pairs = [Pair(*PROVED), Pair(*OPEN), Pair(*PROVED)]
    first, failed, last = decide_each(engine.session, pairs, explain=False)
    assert isinstance(failed, InputError)
    assert first.label == last.label == "entailment"
    assert not engine.query("document(Doc, _, _)")


@pytest.mark.parametrize(
    ("text", "near", "far"),
    [
        (
            "Nokia bought a small Finnish maker of antennas for its phones.",
            "Nokia paid for an antenna maker.",
            "Siemens paid for a Danish maker of engines.",
        ),
        (
            "Rain flooded the lower streets of Derby after the river rose.",
            "The streets of Derby suffered flooding.",
            "The streets of Derby never suffered flooding.",
        ),
    ],
)
def test_the_estimate_prefers_the_likelier_hypothesis(alone, text, near, far):
    def entailment(hypothesis):
        odds = alone("linear").check(text, hypothesis).proof[0].english
        return int(odds.split()[1].rstrip("%,"))

    assert entailment(near) > entailment(far) + 10


def test_every_shipped_feature_reads_in_english(engine):
    unread = engine.query(
        "feature_weight(_, Feature, _, _), Feature \\= bias, Feature \\= network(_), "
        "\\+ tacte_feature_phrasings:feature_english(Feature, _)"
    )
    assert not unread


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("Mallory attempted to climb Everest in 1924.", "Mallory climbed Everest in 1924."),
        ("A cat sat on a mat.", "A cat sat on a red mat."),
        ("The fair opened after 1950.", "The fair opened before 1960."),
    ],
)
def test_a_telling_gap_is_not_overruled_by_shared_words(engine, text, hypothesis):
    assert engine.check(text, hypothesis).label == "unknown"
