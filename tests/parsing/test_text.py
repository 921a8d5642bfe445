"""Layout, typography and sentence ends, and what holds of any text."""

import unicodedata
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tacte.parsing.sentences import LONGEST_SENTENCE

PLAIN = "Zoé's firm (Acme) didn't say \"yes\" on January 31, 1892 - it said no."


def tree(document):
    return [(word.form, word.lemma, word.xpos, word.head, word.relation) for word in document.words]


def sentences(document):
    spans = [(document.words[each[0]], document.words[each[-1]]) for each in document.sentences]
    return [" ".join(document.text[first.start : last.end].split()) for first, last in spans]


def assert_well_formed(document):
    words = document.words
    assert [index for each in document.sentences for index in each] == list(range(len(words)))
    assert all(0 <= word.start < word.end <= len(document.text) for word in words)
    assert all(left.start <= right.start for left, right in pairwise(words))
    assert all(word.form.strip() for word in words)
    children = document.children()
    for sentence in document.sentences:
        reached = [words[index] for index in sentence if words[index].head is None]
        assert [word.relation for word in reached] == ["root"]
        for word in reached:
            reached += children[word.index]
        assert sorted(word.index for word in reached) == list(sentence)


@pytest.mark.parametrize(
    "wording",
    [
        "Zoé’s firm (Acme) didn’t say “yes” on January 31, 1892—it said no.",
        "Zoé 's firm -LRB- Acme -RRB- did n't say `` yes '' on January 31 , 1892 -- it said no .",
        "\ufeff" + PLAIN.replace(" ", "\u00a0"),
        unicodedata.normalize("NFD", PLAIN),
        PLAIN.replace("January ", "January\r\n").replace("firm", "ﬁrm"),
        "  " + PLAIN.replace(" ", "  ").replace(" - ", " – ") + "[12]\n",
    ],
)
def test_typography_changes_no_tree(parser, wording):
    document = parser.parse(wording)
    assert tree(document) == tree(parser.parse(PLAIN))
    kept = [word for word in document.words if word.form in ("Acme", "yes", "1892", "no")]
    assert [wording[word.start : word.end] for word in kept] == ["Acme", "yes", "1892", "no"]


@pytest.mark.parametrize(
    "marked",
    [
        "Dr. Reyes met Gen. Okafor on Jan. 5, 1990. |It rained.",
        "J. R. Smith left the U.S. Navy. |He moved to St. Louis.",
        "She moved to the U.S. |The firm closed.",
        "It closed at 5 p.m. Monday. |It opened at 9 a.m. |Police came.",
        "Acme Inc. bought lot No. 5 for $1.5 million. |Prices rose.",
        'She said "It sank." |Nobody answered.',
        "He left (he was ill. He said so) in May. |It rained.",
        "it sank in may. |nobody saw it.",
        "It sank.|Nobody saw it.",
        "OSLO (Wire) - |A ferry sank on Monday.",
        "Early life\n\n|She was born in Porto.",
        "Early life\n|Reyes was born in Porto, where her father kept a shop.",
        "The ship left the harbour on a grey morning with Captain\nReyes at the helm.",
        "The ship left\nRotterdam in May.",
        "Tea is grown here\n|Salt is mined there",
    ],
)
def test_sentence_ends(parser, marked):
    expected = [" ".join(part.split()) for part in marked.split("|")]
    assert sentences(parser.parse(marked.replace("|", ""))) == expected


def test_headings_and_list_items_are_sentences(parser):
    text = "# Losses\nTwo were lost:\n- the ship sank\n- the mill burned\n\n---\n1. It rained"
    expected = ["Losses", "Two were lost:", "the ship sank", "the mill burned", "It rained"]
    assert sentences(parser.parse(text)) == expected


def test_a_long_sentence_is_cut_and_loses_no_word(parser):
    document = parser.parse("the ship sank, " * 400)
    assert len(document.words) == 1600
    assert max(map(len, sentences(document))) <= LONGEST_SENTENCE


def test_skimming_parses_only_the_wanted_sentences(parser):
    (document,) = parser.skim_many(['She said "go now" twice. It sank.'], lambda s: "sank" in s)
    assert_well_formed(document)
    assert [word.lemma for word in document.words] == ["she", '"', '"', ".", "it", "sink", "."]


def test_a_repeated_text_is_parsed_once(parser):
    first, _, again = parser.parse_many(["It sank.", "It rose.", "It sank."])
    assert first is again is parser.parse("It sank.")


@pytest.mark.parametrize("text", ["", " \n", "He passed due to ", "(a)", "a (", "- ", "5 (a)."])
def test_fragments(parser, text):
    assert_well_formed(parser.parse(text))


PIECES = [*"()[]\"'`-–—.,;:!?$\n\t\x00\ud800\u0301…", " ", " ", " ", "\n\n", "-LRB-", "co-", "'s"]
WORDS = [
    "Tyson",
    "bit",
    "the",
    "ear",
    "of",
    "May",
    "5",
    "1990",
    "and",
    "is",
    "who",
    "It",
    "You",
    "Went",
    "not",
    "by",
    "to",
    "U.S.",
    "founded",
    "works",
]


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES + [f"{word} " for word in WORDS]) | st.characters()))
def test_any_text_gives_trees_with_offsets_into_it(parser, pieces):
    assert_well_formed(parser.parse("".join(pieces)))
