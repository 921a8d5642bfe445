"""Which words could be finite verbs, whatever a tagger said."""

from __future__ import annotations

import json
from functools import cache
from typing import Any, NamedTuple

from tacte import paths

_ENDINGS = {
    "VBZ": [("s", ""), ("es", ""), ("ies", "y")],
    "VBD": [("d", ""), ("ed", ""), ("ied", "y")],
    "VBP": [("", "")],
}


class VerbReading(NamedTuple):
    """A word read as a finite verb, and the share of its lemma's uses that are as a verb."""

    lemma: str
    tag: str
    share: float


def verb_reading(word: str) -> VerbReading | None:
    """The finite verb that a lower-case word could be."""
    lexicon = _lexicon()
    counts = lexicon["verb_and_noun_counts"]
    listed = [(lemma, tag) for lemma, tag in lexicon["verb_forms"].get(word, ()) if tag in _ENDINGS]
    regular = [
        (word.removesuffix(ending) + stem_ending, tag)
        for tag, endings in _ENDINGS.items()
        for ending, stem_ending in endings
        if word.endswith(ending)
    ]
    doubled = [(word[:-3], "VBD")] if word.endswith("ed") and word[-3:-2] == word[-4:-3] else []
    for lemma, tag in listed + regular + doubled:
        if lemma in counts:
            as_verb, as_noun = counts[lemma]
            return VerbReading(lemma, tag, (as_verb + 1) / (as_verb + as_noun + 2))
    return None


@cache
def _lexicon() -> Any:
    return json.loads((paths.ONTOLOGY / "generated" / "words.json").read_bytes())
