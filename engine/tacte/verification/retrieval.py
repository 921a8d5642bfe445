"""Finds the sentences of the sources that are nearest to a claim."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from heapq import nlargest
from itertools import pairwise

from tacte.document import Document, Word
from tacte.verification.report import Evidence

_SATURATION, _LENGTH_WEIGHT = 1.2, 0.5  # BM25's k1 and b
_STEM_LETTERS = 5
_PHRASE_WEIGHT = 0.3
_SEEN_WEIGHT = 0.5
_SHORTLIST = 30
_CONTENT = {"NOUN", "PROPN", "VERB", "ADJ", "NUM", "ADV", "X"}


class SentenceIndex:
    """BM25 over lemmas, their stems and their pairs."""

    def __init__(self, sources: Mapping[str, Document]) -> None:
        self._sentences: list[Evidence] = []
        counts: list[Counter[str]] = []
        for name, document in sources.items():
            for sentence in document.sentences:
                words = document.words[sentence.start : sentence.stop]
                start, end = words[0].start, words[-1].end
                self._sentences.append(Evidence(start, end, document.text[start:end], source=name))
                counts.append(Counter(_terms(words)))
        mean = sum(terms.total() for terms in counts) / max(len(counts), 1) or 1
        self._postings: dict[str, dict[int, float]] = defaultdict(dict)
        for number, terms in enumerate(counts):
            damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * terms.total() / mean)
            for term, count in terms.items():
                self._postings[term][number] = count * (_SATURATION + 1) / (count + damping)

    def nearest(self, words: Sequence[Word], count: int) -> list[Evidence]:
        """The best sentences, each favoured for what those before it do not cover."""
        weights = {term: self._weight(term) for term in _terms(words) if term in self._postings}
        scores: Counter[int] = Counter()
        for term, weight in weights.items():
            scores.update({n: weight * share for n, share in self._postings[term].items()})
        shortlist = nlargest(_SHORTLIST, scores, key=scores.__getitem__)
        chosen: list[Evidence] = []
        while shortlist and len(chosen) < count:
            best = max(shortlist, key=lambda number: self._score(number, weights))
            shortlist.remove(best)
            chosen.append(self._sentences[best])
            for term in weights:
                if best in self._postings[term]:
                    weights[term] *= _SEEN_WEIGHT
        return chosen

    def _score(self, number: int, weights: Mapping[str, float]) -> float:
        return sum(weight * self._postings[t].get(number, 0) for t, weight in weights.items())

    def _weight(self, term: str) -> float:
        found, total = len(self._postings[term]), len(self._sentences)
        rarity = math.log(1 + (total - found + 0.5) / (found + 0.5))
        return rarity * _PHRASE_WEIGHT if " " in term else rarity


def _terms(words: Sequence[Word]) -> list[str]:
    lemmas = [word.lemma for word in words if word.upos in _CONTENT]
    stems = [f"{lemma[:_STEM_LETTERS]}*" for lemma in lemmas]
    return [*lemmas, *stems, *(f"{first} {second}" for first, second in pairwise(lemmas))]
