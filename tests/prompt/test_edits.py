"""Each edit that the rules page shows has an effect."""

import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")

# A fact; and under it the label that it brings about, the text and the hypothesis.
VERDICTS = """
part_of('Velmora', 'Portugal').
    entailment | Ada Reyes was born in Velmora. | Ada Reyes was born in Europe.
same_place('Zembury', 'Lisbon').
    entailment | Ann died in Zembury. | Ann died in Portugal.
same_name('Hubble', 'Hubble Space Telescope').
    entailment | The Hubble Space Telescope found a comet. | Hubble found a comet.
verb_entails(greenlight, approve).
    entailment | They will greenlight it. | They will approve it.
verb_maps(tutor, learn, [subject=object, prep(from)=subject]).
    entailment | Ann tutored Bob. | Bob learned from Ann.
noun_entails(letter_of_credit, guarantee).
    entailment | Acme issued a letter of credit. | Acme issued a guarantee.
modifier_entails(ginormous, big).
    entailment | Ann bought a ginormous house. | Ann bought a big house.
plain_adverb(electronically).
    entailment | Ann electronically signed the deal. | Ann signed the deal.
optional_part(tour, farewell).
    entailment | The band began its farewell tour. | The band began its tour.
holiday('Lantern Day', date(3, 9)).
    entailment | It opened on Lantern Day 2020. | It opened in March 2020.
embeds(contrive, infinitive, implies(pos, neg)).
    entailment | Ann contrived to win. | Ann won.
happens_once(mint, object).
    contradiction | The coin was minted in 1990. | The coin was minted in 1995.
repeats(demolish).
    unknown | The mill was demolished in 1990. | The mill was demolished in 1995.
hemisphere(south).
    entailment | It opened on 20 July 2020. | It opened in the winter of 2020.
date_order(day_first).
    entailment | The mill closed on 03/04/2021. | The mill closed in April 2021.
first_weekday('Monday').
    entailment | Ann left on Friday. | Ann left before Sunday.
time_rule(within, begins, included).
    entailment | Ann worked in 1990. | Ann worked from 1990.
withdraw(time_clash(within, within, apart)).
    unknown | Ann died in 1990. | Ann died in 1995.
event_time_rule(yes, no, yes).
    entailment | Ann sang in 1990. | Ann sang in 1995.
refers_in("then it sank", "it", "the ferry").
    entailment | The tug hit the ferry. Then it sank. | The ferry sank.
attaches_in("discussed the floods in Geneva", "in Geneva", "discussed").
    entailment | Ann discussed the floods in Geneva. | In Geneva, Ann discussed the floods.
"""
ROWS = [row.split(" | ") for row in VERDICTS.strip().replace("\n    ", " | ").splitlines()]
# The fact, the options of the engine, and a query whose answers it changes.
QUERIES = [
    (
        "paper_time_rule(coarse_to_fine, point, point, include).",
        {"profile": "paper", "estimates": True, "neural": False},
        'verdict("Ann won the race in 1990.", "Ann won the race on 3 May 1990.", Label, _)',
    ),
    (
        "withdraw(voter(default, linear)).",
        {"estimates": True, "neural": False},
        'verdict("The board stamped the plan.", "The board approved the plan.", _, Basis)',
    ),
]


@pytest.mark.parametrize(("fact", "label", "text", "hypothesis"), ROWS)
def test_an_edit_changes_a_verdict(engine_with, fact, label, text, hypothesis):
    assert engine_with().check(text, hypothesis).label != label
    assert engine_with(fact).check(text, hypothesis).label == label


@pytest.mark.parametrize(("fact", "options", "goal"), QUERIES)
def test_an_edit_changes_an_answer(engine_with, fact, options, goal):
    before, after = (engine_with(rules, **options).query(goal) for rules in ("", fact))
    assert before and after and before != after


def test_the_page_shows_no_other_edit():
    table = PAGE.partition("## What to edit")[2].partition("## ")[0]
    assert set(re.findall(r"`(\w+\(.*?\)\.)`", table)) == {row[0] for row in ROWS + QUERIES}


@pytest.mark.parametrize(
    ("text", "hypothesis", "proved"),
    [
        ("Ann bought a crude oil carrier.", "Ann bought a bulk carrier.", True),
        ("Ann bought a zloop.", "Ann bought a bulk carrier.", True),
        ("Ann signed a bill of rights.", "Ann signed a zloop.", True),
        ("Ann did not buy a bulk carrier.", "Ann did not buy a zloop.", True),
        ("Ann bought a bulk carrier.", "Ann bought a zloop.", False),
        ("Ann did not buy a zloop.", "Ann did not buy a bulk carrier.", False),
        ("Ann banned a zloop.", "Ann banned bulk carriers.", False),
        ("Ann bought a fake zloop.", "Ann bought a bulk carrier.", False),
    ],
)
def test_a_noun_of_several_words_on_either_side(engine_with, text, hypothesis, proved):
    engine = engine_with(
        "noun_entails(crude_oil_carrier, bulk_carrier). noun_entails(zloop, bulk_carrier)."
        " noun_entails(bill_of_rights, zloop)."
    )
    assert (engine.check(text, hypothesis).label == "entailment") == proved


def test_a_correction_is_cited_saved_and_no_assumption(engine_with, tmp_path):
    fact, _, *pair = next(row for row in ROWS if row[0].startswith("refers_in"))
    engine, path = engine_with(), tmp_path / "saved.pl"
    engine.query(f"assertz({fact[:-1]}), save_rules(File)", File=str(path))
    verdict = engine_with(path.read_text(), strict=True).check(*pair)
    assert '"it" is "the ferry" (your fact)' in verdict.explain()
    assert engine.check(pair[0], "The tug sank.").label == "unknown"


def test_a_noun_of_several_words_counts_in_an_apposition(engine_with):
    engine = engine_with("noun_entails(bulk_carrier, ship).")
    verdict = engine.check("The Selka, a bulk carrier, left Bremen.", "A ship left Bremen.")
    assert verdict.label == "entailment"
