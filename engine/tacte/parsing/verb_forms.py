"""Which words could be verbs, whatever a tagger said."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from tacte import paths
from tacte.parsing.tree import FINITE_TAGS

_ENDINGS = {
    "VBZ": [("s", ""), ("es", ""), ("ies", "y")],
    "VBD": [("d", ""), ("ed", ""), ("ied", "y")],
    "VBP": [("", "")],
    "VBG": [("ing", "e"), ("ing", "")],
}


class VerbReading(NamedTuple):
    """A word read as a verb, and the share of its lemma's uses that are as a verb."""

    lemma: str
    tag: str
    share: float


def verb_reading(word: str) -> VerbReading | None:
    """The finite verb that a lower-case word could be."""
    return next((each for each in _readings(word) if each.tag in FINITE_TAGS), None)


def verb_lemma(word: str, proposed: str) -> str:
    """The lemma that a parser proposed for a verb, unless it is no verb and another reading is."""
    if proposed in _lexicon()["verb_and_noun_counts"]:
        return proposed
    return next((reading.lemma for reading in _readings(word)), proposed)


def _readings(word: str) -> Iterator[VerbReading]:
    counts = _lexicon()["verb_and_noun_counts"]
    guesses = [
        (word.removesuffix(ending) + stem_ending, tag)
        for tag, endings in _ENDINGS.items()
        for ending, stem_ending in endings
        if word.endswith(ending)
    ]
    undoubled = [
        (stem[:-1], tag)
        for stem, tag in guesses
        if tag in ("VBD", "VBG") and stem[-1:] == stem[-2:-1]
    ]
    for lemma, tag in [*_lexicon()["verb_forms"].get(word, ()), *guesses, *undoubled]:
        if lemma in counts:
            as_verb, as_noun = counts[lemma]
            yield VerbReading(lemma, tag, (as_verb + 1) / (as_verb + as_noun + 2))


@cache
def _lexicon() -> Any:
    return json.loads((paths.ONTOLOGY / "generated" / "words.json").read_bytes())
