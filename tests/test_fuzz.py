"""Any text gets an answer: soups of the words that the grammars and rules react to."""

import random
import re
from itertools import pairwise

import pytest

from tacte import paths

ODDITIES = [
    *[
        "0",
        "1",
        "12",
        "31",
        "99",
        "1999",
        "2024",
        "0000",
        "9999",
        "1.5",
        "1,000",
        "-3",
        "1/2",
        "9" * 30,
    ],
    *["2024-02-30", "13/13/13", "24:00", "99:99", "21st", "0th", "1990s", "'60s", "5m", "1e9"],
    *[
        "$",
        "£",
        "%",
        "-",
        "–",
        ",",
        ".",
        ":",
        "(",
        ")",
        '"',
        "'",
        "'s",
        "?",
        "/",
        "\n",
        "\n\n",
        "\t",
    ],
    *["\\", ").", "\0", "\x1b[31m", "\ud800", "\u202e", "é", "😀", "İ", "²", "٣", "½", "<b>", "~w"],
    *["two", "half", "million", "dozens", "third", "km", "more than", "about", "between", "or"],
    *["Ada", "Paris", "he", "it", "who", "not", "never", "no", "every", "was", "has", "will"],
    *["born", "died", "sank", "said", "tried to", "lived", "began", "ship", "and", "by", "of"],
]


def grammar_words():
    grammars = " ".join(path.read_text("utf-8") for path in sorted(paths.GRAMMARS.glob("*.lark")))
    return sorted(set(re.findall(r'"([a-z]+)"', grammars)))


def soups(seed, count):
    chance, words = random.Random(seed), grammar_words()
    words += ["May", "March", "Monday", "days", "years", "week", "summer", "Easter", "noon"] * 8
    for _ in range(count):
        length = chance.randint(1, 14)
        soup = [chance.choice(chance.choice([words, ODDITIES])) for _ in range(length)]
        yield chance.choice(["The ship sank ", "Ada lived ", "A"]) + " ".join(soup)


@pytest.mark.parametrize("date", [None, "2024-02-29", "0001-01-01", "9999-12-31T23:59"])
def test_every_soup_is_tagged_at_its_own_offsets(engine, date):
    for text in soups(date or "", 40):
        tags = engine.tag(text, date=date)
        assert all(text[tag.start : tag.end] for tag in (*tags.times, *tags.events))


def test_every_pair_of_soups_gets_a_verdict_that_can_be_shown(engine):
    texts = list(soups(1, 100))
    for verdict in engine.check_many(pairwise(texts)):
        assert all(line.isprintable() for line in verdict.explain(full=True).splitlines())
