"""Which words could be verbs, whatever a tagger said."""

from __future__ import annotations

import json
import re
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
_REGULAR_ENDING = re.compile("(?<=[a-z]{3})(?:ed|ing)$")
_LOST_E = re.compile("(?:[cvzu]|[^n]g|[^s]s|[^aeiourl]l|[^aeiou][aiou][bdfkmnprt])$")


class VerbReading(NamedTuple):
    """A word read as a verb, and the share of its lemma's uses that are as a verb."""

    lemma: str
    tag: str
    share: float


def verb_reading(word: str) -> VerbReading | None:
    """The finite verb that a lower-case word could be."""
    return next((each for each in _readings(word) if each.tag in FINITE_TAGS), None)


def participle_lemma(word: str) -> str | None:
    """The verb whose past participle a lower-case word plainly is."""
    if not word.endswith(("ed", "en", "wn")):
        return None
    return next((each.lemma for each in _readings(word) if each.tag in ("VBD", "VBN")), None)


def ing_lemma(word: str) -> str:
    """The verb that a lower-case word in "-ing" is a form of."""
    return verb_lemma(word, word.removesuffix("ing"))


def verb_lemma(word: str, proposed: str) -> str:
    """The lemma that a parser proposed for a verb if that is a known one, else a better guess."""
    lexicon = _lexicon()
    if proposed in lexicon["verb_and_noun_counts"]:
        return proposed
    if reading := next(_readings(word), None):
        return reading.lemma
    if ending := _REGULAR_ENDING.search(word):
        return _stem(word[: ending.start()])
    for cut in range(3, len(word) - 2):  # "Greenlit" ends in "lit".
        for lemma, tag in lexicon["verb_forms"].get(word[cut:], ()):
            if tag in ("VBD", "VBN"):
                return f"{word[:cut]}{lemma}"
    return proposed


def _stem(base: str) -> str:
    """The verb behind what is left of an unknown word without its -ed or -ing."""
    if base[-1] == base[-2] and base[-1] in "bdgmnprt":
        return base[:-1]
    if base.endswith("i"):
        return base[:-1] + "y"
    return base + "e" if _LOST_E.search(base) else base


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
