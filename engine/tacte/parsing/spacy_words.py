"""Lemmas and universal tags from spaCy's rules, worked out once for each distinct word.

Run on every token, those rules take a fifth of the parser's time.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeAlias, cast

from tacte.parsing.verb_forms import verb_lemma

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.pipeline import Lemmatizer
    from spacy.tokens import Doc

RULE_COMPONENTS = ("attribute_ruler", "lemmatizer")
_MOST_WORDS = 40_000
# The rules choose a rare word for these: "taxis" for "taxes".
_RIGHT_LEMMAS = {
    "bases": "base",
    "data": "data",
    "having": "have",
    "installed": "install",
    "media": "media",
    "singing": "sing",
    "specimen": "specimen",
    "swinging": "swing",
    "syringes": "syringe",
    "taxes": "tax",
}

_Word: TypeAlias = tuple[str, str, str]


class WordRules:
    """Stands in for a pipeline's `RULE_COMPONENTS`."""

    def __init__(self, pipeline: Language) -> None:
        self._pipeline = pipeline
        self._known: dict[_Word, tuple[int, str]] = {}
        # The lemmatizer searches these lists from end to end, for every guess.
        lemmas = cast("Lemmatizer", pipeline.get_pipe("lemmatizer")).lookups.get_table(
            "lemma_index", {}
        )
        for tag, known in list(lemmas.items()):
            lemmas[tag] = frozenset(known)

    def apply(self, docs: Iterable[Doc]) -> None:
        """Give each token its universal tag and its lemma."""
        tokens = [token for doc in docs for token in doc]
        words = [(token.text, token.tag_, _role(token.tag_, token.dep_)) for token in tokens]
        if len(self._known) > _MOST_WORDS:
            self._known.clear()
        if unknown := [word for word in dict.fromkeys(words) if word not in self._known]:
            self._learn(unknown)
        for token, word in zip(tokens, words, strict=True):
            token.pos, token.lemma_ = self._known[word]

    def _learn(self, words: list[_Word]) -> None:
        from spacy.tokens import Doc

        forms, tags, roles = map(list, zip(*words, strict=True))
        heads = list(range(len(words)))
        doc = Doc(self._pipeline.vocab, forms, tags=tags, deps=roles, heads=heads)
        for name in RULE_COMPONENTS:
            doc = self._pipeline.get_pipe(name)(doc)
        for word, token in zip(words, doc, strict=True):
            lemma = _RIGHT_LEMMAS.get(token.lower_, token.lemma_.lower())
            if token.pos_ == "VERB":
                lemma = verb_lemma(token.lower_, lemma)
            self._known[word] = token.pos, lemma
        getattr(self._pipeline.get_pipe("lemmatizer"), "cache", {}).clear()


def _role(tag: str, relation: str) -> str:
    """The relation, where a rule about one word reads it. The rule for `expl` is about two."""
    if relation in ("aux", "auxpass") or not tag.startswith(("NN", "JJ", "CD")):
        return "nsubj" if relation == "expl" else relation
    return "dep"
