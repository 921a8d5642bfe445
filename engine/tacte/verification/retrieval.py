"""Finds the statements of the sources that are nearest to a claim."""

from __future__ import annotations

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import accumulate, chain, groupby, islice, pairwise
from typing import NamedTuple

from tacte.document import Block, Document, Scope, Word
from tacte.verification.results import Evidence

_SATURATION, _LENGTH_WEIGHT = 1.2, 0.5  # BM25's k1 and b
_STEM_LETTERS, _ROOT_LETTERS = 5, 4
_LOOSE_WEIGHT = 0.3  # of a pair of words, or of a root
_SEEN_WEIGHT = 0.5
_HEADING_COUNT = 0.4  # of a word in a heading above, beside one of the unit itself
_SHORTLIST = 30
_LONGEST_POSTINGS = 500
_WIDEST_ROW = 6
_POINTING = {"he", "she", "it", "they", "his", "her", "its", "their", "this", "that"}
_CONTENT = {"NOUN", "PROPN", "VERB", "ADJ", "NUM", "ADV", "X"}


@dataclass(frozen=True, slots=True, order=True)
class Unit:
    """What serves as one piece of evidence: a sentence, or the cells of a table's row."""

    source: str
    sentences: tuple[int, ...]
    """The index of the first word of each."""
    length: int
    """In words."""


class Reach(NamedTuple):
    """How much evidence to take: so many units and words, down to this share of the best score."""

    units: int
    words: int
    floor: float = 0
    with_neighbours: bool = False


class SourceIndex:
    """BM25 over lemmas, their stems and their pairs. A unit has the words that it stands under."""

    def __init__(self, sources: Mapping[str, Document]) -> None:
        self._sources = {name: _Source(name, document) for name, document in sources.items()}
        self.units = [unit for source in self._sources.values() for unit in source.units]
        counts = [self._sources[unit.source].terms(unit) for unit in self.units]
        mean = sum(sum(terms.values()) for terms in counts) / max(len(counts), 1) or 1
        self._shares: list[dict[str, float]] = []
        self._postings: dict[str, list[int]] = defaultdict(list)
        for number, terms in enumerate(counts):
            length = sum(terms.values()) / mean
            damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * length)
            self._shares.append(
                {t: n * (_SATURATION + 1) / (n + damping) for t, n in terms.items()}
            )
            for term in terms:
                self._postings[term].append(number)

    def nearest(
        self, words: Iterable[Word], count: int, among: Collection[str] = (), floor: float = 0
    ) -> list[Unit]:
        """The best units of these sources, each favoured for what those before do not cover.

        One that scores less than the share `floor` of the first is left out.
        """
        weights = {term: self._weight(term) for term in _terms(words) if term in self._postings}
        scores: dict[int, float] = defaultdict(float)
        for term, weight in sorted(weights.items(), key=lambda item: -item[1]):
            # A term that is everywhere only ranks what the rarer ones found.
            is_common = len(self._postings[term]) > _LONGEST_POSTINGS and scores
            for number in list(scores) if is_common else self._postings[term][:_LONGEST_POSTINGS]:
                if not among or self.units[number].source in among:
                    scores[number] += weight * self._shares[number].get(term, 0)
        shortlist = nlargest(_SHORTLIST, scores, key=scores.__getitem__)
        least = floor * max(scores.values(), default=0)
        chosen: list[Unit] = []
        while shortlist and len(chosen) < count:
            best = max(shortlist, key=lambda number: self._score(number, weights))
            if self._score(best, weights) < least:
                break
            shortlist.remove(best)
            chosen.append(self.units[best])
            for term in weights.keys() & self._shares[best].keys():
                weights[term] *= _SEEN_WEIGHT
        return chosen

    def premise(
        self, parts: Sequence[Sequence[Word]], reach: Reach, among: Collection[str] = ()
    ) -> list[Unit]:
        """What a model should read for a claim made of these clauses, the best first."""
        found = self.nearest(chain(*parts), reach.units, among, reach.floor)
        if len(parts) > 1:
            found[1:1] = [unit for words in parts for unit in self.nearest(words, 1, among)]
        if reach.with_neighbours and found:
            near = (self._sources[unit.source].neighbours(unit) for unit in found[:3])
            found[4:4] = chain(*near)
        chosen: list[Unit] = []
        for unit in found:
            tied = self._sources[unit.source].tied_to(unit) if len(chosen) < 2 else []
            for each in (unit, *tied):
                fits = sum(other.length for other in chosen) + each.length <= reach.words
                chosen += [each] if each not in chosen and (fits or len(chosen) < 2) else []
        return chosen

    def passage(self, unit: Unit, words: int) -> list[Unit]:
        """The unbroken run of about so many words around a unit, the nearest first."""
        units = self._sources[unit.source].units
        at = bisect_left(units, unit)
        places = sorted(
            range(max(at - words, 0), min(at + words, len(units))), key=lambda n: abs(n - at)
        )
        lengths = accumulate(units[place].length for place in places)
        return [units[place] for place, n in zip(places, lengths, strict=True) if n <= words]

    def opening(self, among: Collection[str] = ()) -> list[Unit]:
        """What stands for the evidence of a claim that shares no word with the sources."""
        return list(islice((u for u in self.units if not among or u.source in among), 3))

    def knows(self, word: Word) -> bool:
        """Whether some source has a word of the same stem, or the word says nothing itself."""
        return all(term in self._postings for term in _terms([word])[1:2])

    def has(self, lemma: str) -> bool:
        return lemma in self._postings

    def evidence(self, unit: Unit) -> Evidence:
        return self._sources[unit.source].evidence(unit)

    def unit_at(self, source: str, offset: int) -> Unit:
        return self._sources[source].unit_at(offset)

    def _score(self, number: int, weights: Mapping[str, float]) -> float:
        return sum(weight * self._shares[number].get(term, 0) for term, weight in weights.items())

    def _weight(self, term: str) -> float:
        found, total = len(self._postings[term]), len(self.units)
        rarity = math.log(1 + (total - found + 0.5) / (found + 0.5))
        return rarity * _LOOSE_WEIGHT if " " in term else rarity


class _Source:
    def __init__(self, name: str, document: Document) -> None:
        self._document = document
        self._block_starts = [block.first for block in document.blocks]
        self._sentences = {sentence.start: sentence for sentence in document.sentences}
        self._pages = [match.start() for match in re.finditer("\f", document.text)]
        self.units = list(self._units(name))
        self._ends = [self._words(unit)[-1].end for unit in self.units]

    def _units(self, name: str) -> Iterator[Unit]:
        def row(sentence: range) -> int:
            under = self._block(sentence.start).under
            return under[0].first if under and under[0].role == "row" else sentence.start

        used = {scope.first for b in self._document.blocks for scope in b.under}
        for first, group in groupby(self._document.sentences, row):
            cells = list(group)
            # A label is part of the units under it.
            if self._block(first).kind == "label" and (first in used or len(cells) > 1):
                cells = [cell for cell in cells if self._block(cell.start).kind != "label"]
            for part in [cells] if 0 < len(cells) <= _WIDEST_ROW else [[cell] for cell in cells]:
                yield Unit(name, tuple(cell.start for cell in part), sum(map(len, part)))

    def _block(self, word: int) -> Block:
        blocks = self._document.blocks
        return blocks[bisect_right(self._block_starts, word) - 1] if blocks else Block(0, 0, "")

    def _words(self, unit: Unit) -> list[Word]:
        return self._document.words[unit.sentences[0] : self._sentences[unit.sentences[-1]].stop]

    def terms(self, unit: Unit) -> dict[str, float]:
        terms: dict[str, float] = dict(Counter(_terms(self._words(unit))))
        scopes = dict.fromkeys(s for first in unit.sentences for s in self._block(first).under)
        headings = [scope for scope in scopes if scope.role == "heading"]
        for scope in scopes:
            # The title stands over everything, and so tells nothing apart.
            if scope.role != "heading" or scope in headings[:-1][:2]:
                above = self._document.words[scope.first : scope.last + 1]
                count = _HEADING_COUNT if scope.role == "heading" else 1
                terms |= {t: max(terms.get(t, 0), count) for t in _terms(above, labels=True)}
        return terms

    def neighbours(self, unit: Unit) -> list[Unit]:
        """The units beside this one, unless a heading parts them."""
        at = bisect_left(self.units, unit)
        beside = [*self.units[at + 1 : at + 2], *self.units[max(at - 1, 0) : at]]
        return [each for each in beside if self._heading(each) == self._heading(unit)]

    def _heading(self, unit: Unit) -> Scope | None:
        under = self._block(unit.sentences[0]).under
        return next((scope for scope in under if scope.role == "heading"), None)

    def tied_to(self, unit: Unit) -> list[Unit]:
        """The sentences beside this one that a pronoun ties to it, or that lack a subject."""
        at = bisect_left(self.units, unit)
        before, after = self.units[max(at - 1, 0) : at], self.units[at + 1 : at + 2]
        return [
            *(each for each in before if self._points_back(unit) or self._goes_on(each, unit)),
            *(each for each in after if self._goes_on(unit, each)),
        ]

    def _goes_on(self, unit: Unit, following: Unit) -> bool:
        is_near = self._block(unit.sentences[0]) == self._block(following.sentences[0])
        leans = self._points_back(following) or any(map(self._is_fragment, (unit, following)))
        return is_near and leans

    def _points_back(self, unit: Unit) -> bool:
        return any(
            word.lemma in _POINTING and word.relation.startswith(("nsubj", "nmod:poss", "det"))
            for word in self._words(unit)[:4]
        )

    def _is_fragment(self, unit: Unit) -> bool:
        return not any(word.relation.startswith("nsubj") for word in self._words(unit))

    def unit_at(self, offset: int) -> Unit:
        return self.units[min(bisect_right(self._ends, offset), len(self.units) - 1)]

    def evidence(self, unit: Unit) -> Evidence:
        words, under = self._document.words, self._block(unit.sentences[0]).under
        labels = [s.first for s in under if s.role in ("key", "speaker", "stamp", "row")]
        is_opening = self._block(unit.sentences[0]).first == unit.sentences[0]
        start = words[min(labels) if labels and is_opening else unit.sentences[0]].start
        end = self._words(unit)[-1].end
        heading = self._heading(unit)
        return Evidence(
            start,
            end,
            self._document.text[start:end],
            source=unit.source,
            heading=self._spelt(heading.first, heading.last) if heading else None,
            page=bisect_right(self._pages, start) + 1 if self._pages else None,
        )

    def _spelt(self, first: int, last: int) -> str:
        words = self._document.words
        return " ".join(self._document.visible[words[first].start : words[last].end].split())


def _terms(words: Iterable[Word], *, labels: bool = False) -> list[str]:
    lemmas = [w.lemma for w in words if w.upos in _CONTENT or (labels and w.form.istitle())]
    stems = [f"{lemma[:_STEM_LETTERS]}*" for lemma in lemmas]
    # "Mileage" finds "mile", and "62 cents" finds "$0.62".
    roots = [f"{lemma.removeprefix('0.')[:_ROOT_LETTERS]} *" for lemma in lemmas]
    return [*lemmas, *stems, *roots, *(f"{one} {other}" for one, other in pairwise(lemmas))]
