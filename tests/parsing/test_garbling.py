"""Words that were garbled, escaped or broken across lines before they reached tacte."""

import pytest

from tacte.parsing.edited_text import EditedText
from tacte.parsing.plain_text import plain

APOSTROPHES = [
    *("â€™", "Ã¢â‚¬â„¢", "â\x80\x99", "‚Äô", "Õ", "í", "\x92", "\ufffd", "ï¿½", "?", "???", "''"),
    *("&#39;", "&#x27;", "&rsquo;", "&#8217;", "&amp;#39;", "&#146;", " "),
    *(r"\u2019", r"\xe2\x80\x99", r"\'", "%27", "%E2%80%99", "=E2=80=99"),
]


@pytest.mark.parametrize("apostrophe", APOSTROPHES)
def test_a_negation_survives_any_apostrophe(engine, apostrophe):
    text = f"The mayor wasn{apostrophe}t arrested."
    verdict = engine.check(text, "The mayor was arrested.")
    assert (verdict.label, verdict.basis) == ("contradiction", "rules")
    words = engine.session.parser.parse(text).words
    assert [text[word.start : word.end] for word in words[2:5]] == [
        "was",
        f"n{apostrophe}t",
        "arrested",
    ]


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ("ZoÃ« left the cafÃ© â€” at last", "Zoë left the café -- at last"),
        ("It did \x1b[1;31mnot\x1b[0m run", "It did not run"),
        ("It cost Â£5 or &euro;6", "It cost £5 or €6"),
        ("â€œNo,â€\x9d AT&amp;T said", '"No," AT&T said'),
        ("He was nev-\ner arrested", "He was never arrested"),
        ("He al-\r\n  legedly left", "He allegedly left"),
        ("He was un\u00ad\nable to go", "He was unable to go"),
        ("He al- legedly left", "He allegedly left"),
        ("They were UN-\nABLE", "They were UNABLE"),
        ("It was over-\nturned", "It was overturned"),
        ("A state-\nowned Rolls-\nRoyce", "A state-owned Rolls-Royce"),
        ("Twenty-\nfive up-to-\ndate maps", "Twenty-five up-to-date maps"),
        ("Some 472 500 left, at €1\u202f250\u202f000", "Some 472,500 left, at €1,250,000"),
        ("In Bern 12 000 of 80'500 left", "In Bern 12,000 of 80,500 left"),
        ("Within thirty (30) days or 2 (two) weeks", "Within thirty days or 2 weeks"),
        (
            "Ten per cent (10%) of five thousand dollars ($5,000)",
            "Ten per cent of five thousand dollars",
        ),
        ("Pre-\nand post-war", "Pre- and post-war"),
    ],
)
def test_words_are_mended(given, read):
    assert plain(EditedText.of(given)).text == read


@pytest.mark.parametrize(
    "text",
    [
        "São Tomé, Gdańsk and Þórður",
        "R&D; x=20, up 5%20 times",
        "We won T shirts",
        "On May 5 200 left, and in 2019 300 did",
        "Call 555 123 4567 about 3 100-watt lamps",
        "Thirty (60) days, two boys (2) and five dollars (£5)",
    ],
)
def test_sound_text_is_left_alone(text):
    assert plain(EditedText.of(text)).text == text


def test_a_broken_word_spans_both_lines(engine):
    text = "The mayor was nev-\ner arrested."
    word = engine.session.parser.parse(text).words[3]
    assert (word.form, text[word.start : word.end]) == ("never", "nev-\ner")
    assert engine.check(text, "The mayor was arrested.").label == "contradiction"


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("The firm sold 472 000 cars.", "The firm sold more than 400,000 cars."),
        ("The firm hired thirty (30) drivers.", "The firm hired 30 drivers."),
    ],
)
def test_a_number_in_pieces_is_one_number(engine, text, hypothesis):
    verdict = engine.check(text, hypothesis)
    assert (verdict.label, verdict.basis) == ("entailment", "rules")


@pytest.mark.parametrize("word", ["n?ver", "nev\ufffdr", "nâ€Xt", "\ufffdever"])
def test_a_word_past_mending_stops_the_proofs_of_its_sentence_alone(engine, word):
    text = f"The mayor was {word} arrested. The caf\u00e9 closed."
    claims = ["The mayor was arrested.", "The caf\u00e9 closed."]
    verdicts = engine.check_many([(text, claim) for claim in claims])
    assert [v.label == "entailment" and v.basis == "rules" for v in verdicts] == [False, True]
