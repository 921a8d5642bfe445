"""The published modules, on the papers' worked examples and on the cells of their tables."""

import pytest

import tacte
from tacte.estimates.skeleton_kernel import subsequences

TYSON = (
    "Released in 1995, Tyson returned to boxing, winning the World Boxing Council title in 1996. "
    "The same year, however, he lost to Evander Holyfield, and in a 1997 rematch bit Holyfield's "
    "ear, for which he was temporarily banned from boxing."
)
NOBEL = (
    "For their discovery of ulcer-causing bacteria, Australian doctors Robin Warren and Barry "
    "Marshall have received the 2005 Nobel Prize in Physiology or Medicine."
)
EVERY_SKELETON = "skeleton_margin(0)."


def test_tyson_is_rejected_because_the_bite_is_tied_to_1997():
    verdict = tacte.Engine(profile="paper").check(TYSON, "In 1996 Mike Tyson bit Holyfield's ear.")
    assert (verdict.label, verdict.module, verdict.reason) == ("unknown", "tac_m", "mismatch")
    text_pairs, hypothesis_pairs, refusal = verdict.proof
    for event, year in [("Released", 1995), ("winning", 1996), ("rematch", 1997), ("bit", 1997)]:
        assert f'<"{event}", "{year}">' in text_pairs.english
    assert hypothesis_pairs.english.endswith(': <"bit", "1996">')
    assert refusal.steps[0].english.endswith('"bit" is tied to "1997"')


@pytest.mark.parametrize(
    ("known", "claimed", "follows"),
    [
        ("in 1994", "in 1994", True),
        ("in 1994", "in 1995", False),
        ("on 6 May 1994", "in 1994", True),
        ("on 6 May 1994", "in June 1994", False),
        ("in 1994", "in May 1994", False),
        ("in 1994", "from 1990 to 1998", False),
        ("in May 1994", "from 1990 to 1998", False),
        ("in 1994", "from January 1994 to December 1994", True),
        ("from 1990 to 1998", "in 1994", True),
        ("from 1990 to 1998", "in May 1994", True),
        ("from 1990 to 1998", "in 1999", False),
        ("from 1990 to 1998", "from 1992 to 1994", True),
        ("from 1992 to 1994", "from 1990 to 1998", False),
        ("for three years", "for two years", True),
        ("last Wednesday", "on 15 October 1997", True),
    ],
)
def test_table_1(alone, known, claimed, follows):
    verdict = alone("tac_m").check(
        f"Ann worked {known}.", f"Ann worked {claimed}.", date="1997-10-24"
    )
    assert (verdict.module, verdict.label == "entailment") == ("tac_m", follows)


def test_table_1_is_editable(alone):
    engine = alone("tac_m", "paper_time_rule(same, point, duration, included).")
    assert (
        engine.check("Ann worked in 1994.", "Ann worked from 1990 to 1998.").label == "entailment"
    )


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("The election was in 1992.", "Voters elected him in 1992."),
        ("Ann snored on Monday.", "Ann slept on Monday."),
    ],
)
def test_events_match_through_the_lexicon_only(alone, text, hypothesis):
    assert alone("tac_m").check(text, hypothesis).label == "entailment"
    assert alone("tac_m", "withdraw(paper_lexicon(_)).").check(text, hypothesis).label == "unknown"


def test_tacte_ignores_participants_and_says_so(alone):
    verdict = alone("tac_m").check("Ann resigned in 1990.", "Bob resigned in 1990.")
    assert verdict.label == "entailment"
    assert verdict.assumptions == ("the rest of the hypothesis follows too",)


def every_step(steps):
    for step in steps:
        yield step
        yield from every_step(step.steps)


@pytest.mark.parametrize(
    ("known", "claimed", "follows"),
    [
        ("in May", "this year", True),
        ("yesterday", "this month", True),
        ("on Monday", "this week", True),
        ("in May", "last year", False),
        ("in May", "in 1997", False),
        ("in May 1997", "this year", False),
    ],
)
def test_two_undated_times_count_from_the_default_date(alone, known, claimed, follows):
    verdict = alone("tac_m").check(f"The shop opened {known}.", f"The shop opened {claimed}.")
    assert (verdict.label == "entailment") == follows


def test_a_given_date_and_an_edit_replace_the_default_date(alone):
    pair = ("The shop opened in May.", "The shop opened last year.")
    assert alone("tac_m").check(*pair, date="2020-02-01").label == "entailment"
    assert alone("tac_m", "default_reference_date(2020, 2, 1).").check(*pair).label == "entailment"


def test_the_proof_cites_both_tables_and_the_granularity(alone):
    verdict = alone("tac_m").check("Ann resigned on 5 May 1990.", "Ann resigned in 1990.")
    said = {step.rule: step.english for step in every_step(verdict.proof)}
    assert said["paper_time_rule/4"] == "Table 1, fine to coarse, point to point: included"
    assert said["event_time_rule/3"].startswith("Table 2")
    assert said["grain_change/3"] == "the granularity day is finer than year"
    assert "granularity_order/1" in said


def test_an_edit_of_table_2_is_what_justifies_the_verdict(alone):
    engine = alone("tac_m", "event_time_rule(yes, no, yes).")
    verdict = engine.check("Ann resigned in 1990.", "Ann resigned in 1991.")
    comparison = verdict.proof[-1]
    assert (verdict.label, verdict.assumptions) == ("entailment", ())
    assert comparison.english.endswith('entails <"resigned", "1991"> by its event alone')
    assert (comparison.steps[-1].file, comparison.steps[-1].line) == ("mine.pl", 2)


@pytest.mark.parametrize(
    ("text", "hypothesis", "extended", "published"),
    [
        ("The 1990 flood, which killed ten, was bad.", "Ten were killed in 1990.", True, False),
        ("Ann joined the board in 1990.", "Ann became a director in 1990.", True, False),
        ("Ann watched the 1990 final.", "Ann won the 1990 final.", False, True),
        ("Ann married in 1990.", "Ann married in 1990 and divorced in 1995.", False, True),
    ],
)
def test_the_extensions_can_be_withdrawn(alone, text, hypothesis, extended, published):
    for rules, follows in (("", extended), ("withdraw(paper_extension(_)).", published)):
        assert (alone("tac_m", rules).check(text, hypothesis).label == "entailment") == follows


def test_word_overlap_takes_what_tacte_does_not_cover():
    verdict = tacte.Engine(profile="paper_tacte").check("Ann left in 1990.", "Ann left.")
    assert (verdict.label, verdict.basis, verdict.module) == ("entailment", "estimate", "bow_bm")


@pytest.mark.parametrize(
    ("hypothesis", "label"),
    [
        ("Maria Weber married in Hanover.", "entailment"),
        ("Maria Weber married in Germany.", "entailment"),
        ("Maria Weber married in France.", "unknown"),
        ("Maria Weber married Peter Brown.", "unknown"),
        ("Maria Weber studied in Hanover.", "unknown"),
        ("Maria Weber married in Hanover in 1991.", "unknown"),
    ],
)
def test_ne_m_needs_all_of_the_event(alone, hypothesis, label):
    engine = alone("ne_m", "withdraw(paper_extension(sure_refusals)).")
    verdict = engine.check("In 1990, Maria Weber married in Hanover.", hypothesis)
    assert (verdict.module, verdict.label) == ("ne_m", label)


@pytest.mark.parametrize(
    ("hypothesis", "module"),
    [("Maria Weber married in France.", "ne_m"), ("Maria Weber studied in Hanover.", "none")],
)
def test_ne_m_refuses_only_a_name_that_the_text_lacks(alone, hypothesis, module):
    verdict = alone("ne_m").check("In 1990, Maria Weber married in Hanover.", hypothesis)
    assert (verdict.module, verdict.label) == (module, "unknown")


def test_ne_m_leaves_a_hypothesis_that_says_more_to_the_next_module(alone):
    pair = ("Maria Weber married in Hanover.", "Maria Weber married a dentist in Hanover.")
    assert alone("ne_m").check(*pair).module == "none"
    published = alone("ne_m", "withdraw(paper_extension(sure_entailments)).")
    assert published.check(*pair).label == "entailment"


@pytest.mark.parametrize("module", ["tac_m", "ts_m", "ne_m", "backups", "both_backups"])
def test_every_step_cites_a_line(alone, module):
    sentence = "Maria Weber bought a mill in 1990."
    steps = list(every_step(alone(module).check(sentence, sentence).proof))
    assert steps
    assert [step.english for step in steps if not (step.line or step.assumed)] == []


def test_ts_m_shows_the_two_skeletons(alone):
    verdict = alone("ts_m", EVERY_SKELETON).check(NOBEL, "Robin Warren was awarded a Nobel Prize.")
    text, hypothesis, *weights = (step.english for step in verdict.proof[0].steps)
    assert [weight[0] in "+-" for weight in weights] == [True] * 3
    assert text.endswith('<SUBJ> "received" <OBJ> "Prize"')
    assert hypothesis == 'hypothesis: "Warren" <OBJ> "awarded" <OBJ> "Prize"'


@pytest.mark.parametrize(
    "hypothesis", ["Robin Warren smiled.", "Warren gave Marshall a prize.", "Warren won a medal."]
)
def test_ts_m_covers_only_two_paths(alone, hypothesis):
    assert alone("ts_m", EVERY_SKELETON).check(NOBEL, hypothesis).module == "none"


@pytest.mark.parametrize(
    ("hypothesis", "chain"),
    [
        ("Warren won a prize for a vaccine.", '"Warren" <SUBJ> "won" <OBJ> "prize"'),
        ("Warren is a doctor.", '"Warren" <SUBJ> "is" <OBJ> "doctor"'),
        ("Warren and Marshall won a prize.", None),
    ],
)
def test_ts_m_selects_the_shared_nouns(alone, hypothesis, chain):
    verdict = alone("ts_m", EVERY_SKELETON).check(NOBEL, hypothesis)
    shown = [step.english for top in verdict.proof for step in top.steps][1:2]
    assert shown == ([f"hypothesis: {chain}"] if chain else [])


def test_no_skeleton_joins_two_sentences(alone):
    engine = alone("ts_m", EVERY_SKELETON)
    assert engine.check("The dog barked. The cat ran.", "The dog chased the cat.").module == "none"


def test_ts_m_leaves_a_close_call_to_the_next_module(alone):
    pair = ("The dog chased the cat.", "The dog chased the cat.")
    assert alone("ts_m").check(*pair).label == "entailment"
    assert alone("ts_m", "skeleton_margin(50).").check(*pair).module == "none"


@pytest.mark.parametrize(
    ("hypothesis", "feature"),
    [
        ("The firm purchased the mill.", "verb at the root"),
        ("The firm painted the mill.", "verb absent"),
        ("The firm did not buy the mill.", "other polarity"),
        ("The mill bought the firm.", "swapped relations"),
    ],
)
def test_verb_consistency(alone, hypothesis, feature):
    rules = f"withdraw(skeleton_weight(_, _)). skeleton_weight('{feature}', 1)."
    engine = alone("ts_m", rules)
    assert engine.check("The firm bought the mill.", hypothesis).label == "entailment"
    assert engine.check("The firm near the mill sank.", "The firm sank the mill.").module == "none"


def test_a_gap_in_a_subsequence_costs_a_factor():
    assert subsequences(["N", "SUBJ", "V"]) == {
        **{"N": 1, "SUBJ": 1, "V": 1},
        **{"N SUBJ": 1, "SUBJ V": 1, "N V": 0.5, "N SUBJ V": 1},
    }


@pytest.mark.parametrize(
    ("hypothesis", "label"),
    [
        ("The dog chased the cat.", "entailment"),
        ("The cat chased the dog.", "contradiction"),
        ("A horse ate some hay.", "unknown"),
    ],
)
def test_the_backups_make_a_three_way_label(alone, hypothesis, label):
    engine = alone("backups", "backup_threshold(tri_bm, 0.95).")
    assert engine.check("The dog chased the cat.", hypothesis).label == label


@pytest.mark.parametrize(("weight", "label"), [(100, "entailment"), (0.01, "unknown")])
def test_two_way_run_3_follows_the_surer_backup(engine_with, weight, label):
    rules = f"backup_threshold(tri_bm, 0.1). backup_weight(tri_bm, {weight})."
    engine = engine_with(rules, profile="paper_two_way_3")
    assert engine.check("It rained, and then hard.", "Then it snowed hard.").label == label


@pytest.mark.parametrize(
    ("hypothesis", "extended", "published"),
    [("Firms purchase mills.", True, False), ("The cook of the ship is in the sea.", False, True)],
)
def test_run_3_counts_content_words(alone, hypothesis, extended, published):
    text = "The firm is in the town of the cook, and bought a mill."
    for rules, follows in (("", extended), ("withdraw(paper_extension(_)).", published)):
        engine = alone("both_backups", f"backup_weight(tri_bm, 0). {rules}")
        assert (engine.check(text, hypothesis).label == "entailment") == follows


def test_a_module_can_be_reranked(engine_with):
    pair = ("In 1990, Maria Weber married in Hanover.", "Maria Weber married in 1990.")
    for module in ("tac_m", "ne_m"):
        engine = engine_with(f"module_rank({module}, 0.99).", profile="paper")
        assert engine.check(*pair).module == module
