"""Quantities on the real parser's trees: which word carries one, and what follows from it."""

import subprocess
from pathlib import Path

import pytest

from tacte.bridge.terms import Term, write

CARRIERS = {
    "The storm killed more than 40 people.": "people: more than 40",
    "It cost about $5.2 million to build.": "$: about $5.2 million",
    "He paid US$ 9.4 billion for the firm.": "US$: US$ 9.4 billion",
    "At least 12 of the soldiers died.": "12: At least 12",
    "Prices rose by 5 percent to $37.80 a barrel.": "percent: 5 percent; $: $37.80",
    "Dozens of people were hurt.": "Dozens: Dozens",
    "Two thirds of the voters agreed.": "thirds: Two thirds",
    "Between 10 and 20 people died.": "people: Between 10 and 20",
    "The 300-metre tower weighs up to 5 tons.": "metre: 300-metre; tons: up to 5 tons",
    "Ten or more ships sank.": "ships: Ten or more",
    "Nearly half the voters left.": "voters: Nearly half",
    "The death toll is over 300.": "300: over 300",
    "The park covers 5 square miles.": "miles: 5 square miles",
    "She took control over two cities.": "cities: two",
    "The F-16 landed on Route 66.": "",
    "No one saw the red one in the second half.": "",
}

FOLLOWS = [
    ("42 cows", "forty-two cows"),
    ("42 cows", "more than 40 cows"),
    ("42 cows", "about 40 cows"),
    ("42 cows", "at least 42 cows"),
    ("42 cows", "fewer than 50 cows"),
    ("42 cows", "between 40 and 45 cows"),
    ("42 cows", "dozens of cows"),
    ("42 cows", "just over 40 cows"),
    ("38 cows", "nearly 40 cows"),
    ("nearly 40 cows", "about 40 cows"),
    ("nearly 40 cows", "fewer than 40 cows"),
    ("over 100 cows", "more than 50 cows"),
    ("40 or more cows", "at least 40 cows"),
    ("no more than 40 cows", "fewer than 50 cows"),
    ("up to 40 cows", "as many as 40 cows"),
    ("hundreds of cows", "more than 50 cows"),
    ("two dozen cows", "24 cows"),
    ("2,134,567 cows", "2.1 million cows"),
    ("10 to 20 million euros", "more than €9 million"),
    ("$5m", "five million dollars"),
    ("£3 million", "3 million pounds"),
    ("$9.43 billion", "US$9.4 billion"),
    ("50% of the land", "half of the land"),
    ("67 per cent of the land", "two thirds of the land"),
    ("60 percent of the land", "more than half of the land"),
    ("5 miles of road", "8 km of road"),
    ("half a mile of road", "less than 900 metres of road"),
    ("2 square kilometres of land", "200 hectares of land"),
    ("another 40 cows", "40 cows"),
    ("5,000 litres of oil", "more than 1,000 gallons of oil"),
    ("500 tons of grain", "more than 400,000 kg of grain"),
    ("10 imperial gallons of oil", "more than 45 litres of oil"),
    ("6 feet 2 inches of rope", "188 cm of rope"),
]
CLASHES = [
    ("10 gallons of oil", "100 litres of oil"),
    ("42 cows", "420 cows"),
    ("42 cows", "43 cows"),
    ("10 cows", "12 cows"),
    ("one cow", "three cows"),
    ("42 cows", "more than 42 cows"),
    ("42 cows", "fewer than 30 cows"),
    ("42 cows", "hundreds of cows"),
    ("42 cows", "about 100 cows"),
    ("at least 40 cows", "12 cows"),
    ("40 cows or more", "12 cows"),
    ("between 10 and 20 cows", "50 cows"),
    ("$5 million", "$5 billion"),
    ("5% of the land", "6% of the land"),
    ("20% of the land", "more than half of the land"),
    ("5 miles of road", "5 km of road"),
]
NEITHER = [
    ("42 cows", "40 cows"),
    ("about 40 cows", "40 cows"),
    ("about 40 cows", "45 cows"),
    ("about three cows", "fewer than four cows"),
    ("at least 40 cows", "40 cows"),
    ("at least 40 cows", "more than 40 cows"),
    ("40 cows or more", "40 cows"),
    ("more than 40 cows", "60 cows"),
    ("fewer than 40 cows", "30 cows"),
    ("three cows", "up to 50 cows"),
    ("41 cows", "well over 40 cows"),
    ("three or four cows", "three cows"),
    ("hundreds of cows", "300 cows"),
    ("several hundred cows", "100 cows"),
    ("perhaps 40 cows", "40 cows"),
    ("all but two cows", "two cows"),
    ("another 40 cows", "60 cows"),
    ("40 more cows", "60 cows"),
    ("one of the cows", "three of the cows"),
    ("2 million cows", "2.3 million cows"),
    ("$5 million", "€5 million"),
    ("$5 million", "£9 million"),
    ("C$5 million", "$5 million"),
    ("5 percent", "5 percentage points"),
    ("46% of the land", "half of the land"),
    ("5 km of road", "5 kg of road"),
]
RELATIONS = {
    **dict.fromkeys(FOLLOWS, "follows"),
    **dict.fromkeys(CLASHES, "clashes"),
    **dict.fromkeys(NEITHER, ""),
}


def probe(questions):
    program = Path(__file__).parent / "prolog" / "quantity_probe.pl"
    run = subprocess.run(
        ["swipl", "-f", "none", "-g", "probe", "-t", "halt", str(program)],
        input="".join(f"{write(question)}.\n" for question in questions),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    return [line.removeprefix("|: ") for line in run.stdout.splitlines()][: len(questions)]


@pytest.fixture(scope="module")
def carriers(session):
    questions = [Term("carriers", reading.term()) for reading in session.read_many(CARRIERS)]
    return dict(zip(CARRIERS, probe(questions), strict=True))


@pytest.fixture(scope="module")
def relations(session):
    questions = []
    for pair in RELATIONS:
        readings = session.read_many(f"The farmer lost {phrase}." for phrase in pair)
        questions.append(Term("relation", *(reading.term() for reading in readings)))
    return dict(zip(RELATIONS, probe(questions), strict=True))


@pytest.mark.parametrize("sentence", CARRIERS)
def test_the_word_that_carries_a_quantity(carriers, sentence):
    assert carriers[sentence] == CARRIERS[sentence]


@pytest.mark.parametrize("pair", RELATIONS, ids=" / ".join)
def test_what_follows_and_what_clashes(relations, pair):
    assert relations[pair] == RELATIONS[pair]
