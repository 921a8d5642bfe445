"""Order, lengths, ages and deadlines, and the tables that govern them."""

import random
from datetime import date, timedelta
from pathlib import Path

import pytest

import tacte

LABELS = {"e": "entailment", "c": "contradiction", "u": "unknown"}
E, C, U = LABELS.values()
LINES = [
    line
    for name in ("network.txt", "prose.txt", "sequences.txt", "shared_times.txt")
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
]

PIER = "The pier was built in May 1900."
FAIR = "The fair ran from 12 June to 14 June."
REPLY = (
    "The notice arrived on 7 June 2024. Corvane must reply within three business days of the "
    "notice. Corvane replied on 13 June 2024."
)


@pytest.fixture(scope="module")
def rules():
    return tacte.Engine(estimates=False)


@pytest.mark.parametrize("line", [line for line in LINES if not line.startswith("#")])
def test_pair(rules, line):
    expected, text, hypothesis = line.split(" | ")
    verdict = rules.check(text, hypothesis)
    agrees = verdict.label == LABELS[expected[-1]]
    assert agrees != expected.startswith("!"), verdict.explain()


# fmt: off
EDITS = [
    ("granularity_order([second, minute, hour, day, week, year, month]).",
     PIER, "The pier was built in 1900.", E, U),
    ("withdraw(time_rule(within, before, _)).", PIER, "The pier was built before 1910.", E, U),
    ("withdraw(time_clash(within, within, _)).", PIER, "The pier was built in 1910.", C, U),
    ("event_time_rule(yes, yes, no).", PIER, "The pier was built in 1900.", E, U),
    ("event_time_rule(yes, no, unknown).", PIER, "The pier was built on 3 May 1900.", U, E),
    ("span_length(exclusive).", FAIR, "The fair lasted three days.", E, C),
    ("span_length(inclusive).", FAIR, "The fair lasted two days.", E, C),
    ("holiday('Founders Day', date(6, 10)).", REPLY, "Corvane replied late.", E, C),
    ("needs_life(sail).", "Otto Lind died in 1990.", "Otto Lind sailed in 1995.", U, C),
    ("carrying_verb(deliver).",
     "Ada delivered a speech for an hour.", "The speech lasted an hour.", U, E),
    ("withdraw(holding_verb(rent)).",
     "Ada rented the farm from 1990 to 1998.", "Ada rented the farm in 1994.", E, U),
    ("withdraw(state_participle(close)).",
     "The road was closed from 1 March to 30 April.", "The road was closed on 15 March.", E, U),
    ("break_word(flood).", "The mill ran from 1920 to 1950. The valley flooded in 1930.",
     "The mill ran in 1932.", E, U),
    ("stretch(sleep-[subject-Who], faint-[subject-Who], wake-[subject-Who]).",
     "Ada fainted at 14:00 and woke at 16:00.", "Ada slept for two hours.", U, E),
]
# fmt: on


@pytest.mark.parametrize(("edit", "text", "hypothesis", "before", "after"), EDITS)
def test_an_edit_changes_a_verdict(rules, tmp_path, edit, text, hypothesis, before, after):
    mine = tmp_path / "mine.pl"
    mine.write_text(edit)
    edited = tacte.Engine(rules=[mine], estimates=False)
    labels = [engine.check(text, hypothesis).label for engine in (rules, edited)]
    assert labels == [before, after]


@pytest.mark.parametrize(
    ("text", "age", "label"),
    [
        ("Ada was born on 5 March 2003.", "20 years", E),
        ("Ada was born on 5 March 2023.", "seven months", E),
        ("Ada was born on 5 March 2003.", "25 years", C),
        ("Ada was born on 5 March 1943. She died in 2001.", "80 years", U),
        ("Ada was born on 5 March 1903.", "120 years", U),
    ],
)
def test_only_the_living_have_an_age_today(rules, text, age, label):
    assert rules.check(text, f"Ada is {age} old.", date="2023-10-09").label == label


def test_a_proof_cites_the_rows_of_the_tables(rules):
    shown = rules.check(PIER, "The pier was built in 1900.").explain(full=True)
    assert "Table 1: what happens in one time also happens in another time" in shown
    assert "Table 2: when the event follows and its time follows" in shown
    assert "in the order of granularities, month is finer than year" in shown


@pytest.mark.parametrize("length", ["two days", "three days"])
def test_either_count_of_a_span_is_an_assumption(length):
    strict = tacte.Engine(estimates=False, strict=True)
    assert strict.check(FAIR, f"The fair lasted {length}.").label == U


def test_a_deadline_agrees_with_the_calendar(rules):
    generator = random.Random(3)
    for _ in range(25):
        start = date(2023, 1, 1) + timedelta(generator.randrange(700))
        allowed = generator.randrange(10, 60)
        taken = allowed + generator.randrange(-2, 3)
        end = start + timedelta(taken)
        text = (
            f"Norvik must respond within {allowed} days of receiving a complaint. Norvik received "
            f"the complaint on {start.day} {start:%B %Y} and responded on {end.day} {end:%B %Y}."
        )
        assert rules.check(text, "Norvik responded late.").label == (E if taken > allowed else C)
