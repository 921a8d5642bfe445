"""Numbers in digits and words."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tacte.numerals import find_numerals

WORDINGS = {
    (25, "cardinal"): ["25", "twenty-five", "twenty five", "25.0"],
    (105, "cardinal"): ["a hundred and five", "one hundred five", "hundred and five"],
    (1200, "cardinal"): ["1,200", "twelve hundred", "one thousand two hundred", "1.2 thousand"],
    (205_000, "cardinal"): ["two hundred and five thousand", "205 thousand"],
    (500_000, "cardinal"): ["half a million", "five hundred thousand", "5 lakh", "half-million"],
    (250_000, "cardinal"): ["a quarter of a million", "a quarter million"],
    (1_500_000, "cardinal"): [
        "1.5 million",
        "1.5million",
        "1.5-million",
        "1.5mn",
        "$ 1.5m",
        "$ 1.5 m",
        "one and a half million",
        "a million and a half",
        "one point five million",
    ],
    (2 * 10**9, "cardinal"): ["2bn", "two thousand million", "two billion"],
    (24, "cardinal"): ["two dozen", "2 dozen"],
    (6, "cardinal"): ["half a dozen", "six"],
    (Fraction(5, 2), "cardinal"): ["2.5", "two and a half", "two-and-a-half", "2 1/2", "2½"],
    (-3, "cardinal"): ["-3"],
    (Fraction(1, 2), "fraction"): ["half", "one half", "a half", "1/2", "½"],
    (Fraction(2, 3), "fraction"): ["two thirds", "two-thirds", "two-third"],
    (Fraction(1, 3), "fraction"): ["one third", "a third of"],
    (3, "ordinal"): ["third", "3rd", "a third attempt"],
    (24, "ordinal"): ["twenty-fourth", "24th"],
    (101, "ordinal"): ["one hundred and first", "101st"],
    (12, "multiples"): ["dozens"],
    (10_000, "multiples"): ["tens of thousands"],
}


def values(tokens):
    return [(numeral.value, numeral.kind) for numeral in find_numerals(tokens)]


@pytest.mark.parametrize(
    ("wording", "expected"),
    [(wording, value) for value, wordings in WORDINGS.items() for wording in wordings],
)
def test_wordings_with_hyphens_kept_or_split(wording, expected):
    assert values(wording.split()) == [expected]
    assert values(re.sub(r"(?<=\w)-", " - ", wording).split()) == [expected]


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("two hundred and three hundred", [200, 300]),
        ("two thousand and three thousand", [2000, 3000]),
        ("five and six", [5, 6]),
        ("3 - 4", [3, 4]),
        ("two third places", [2, 3]),
        ("nineteen eighty", [19, 80]),
        ("5 m", [5]),
    ],
)
def test_neighbours_stay_apart(wording, expected):
    assert [value for value, _ in values(wording.split())] == expected


@pytest.mark.parametrize(
    "wording", ["a", "1,2", "1.2.3", "9/11", "5m", "3d", "scores", "-", ".", "one-sided", "9" * 99]
)
def test_no_number(wording):
    assert values([wording]) == []


PIECES = ["a", "and", "half", "of", "-", "two", "twenty", "third", "hundred", "million", "1.5", ""]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=10))
def test_numerals_are_in_order_and_never_overlap(tokens):
    end = -1
    for numeral in find_numerals(tokens):
        assert end < numeral.first <= numeral.last < len(tokens)
        end = numeral.last
