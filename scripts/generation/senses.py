"""How likely each WordNet sense of a word is, from SemCor's counts."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeAlias

from nltk.corpus import wordnet

Synset: TypeAlias = Any
Lemma: TypeAlias = Any

NOUN, VERB, ADJECTIVE, ADVERB = "n", "v", "a", "r"
# WordNet's order of senses weighs as much as this many tagged occurrences.
_ORDER_WEIGHT = 3


@cache
def _counts() -> dict[str, int]:
    # Lemma.count() searches this file anew at each call.
    with wordnet.open("cntlist.rev") as file:
        rows = [line.split() for line in file]
    return {_plain_key(key): int(count) for key, _, count in rows}


def _plain_key(key: str) -> str:
    return key.replace("(a)", "").replace("(p)", "").replace("(ip)", "")


def count(lemma: Lemma) -> int:
    """How often SemCor uses this word in this sense."""
    return _counts().get(_plain_key(lemma.key()), 0)


def name_of(lemma: Lemma) -> str:
    """The word as the lexicon spells it."""
    return str(lemma.name()).lower()


@cache
def lemmas(word: str, pos: str) -> list[Lemma]:
    """The word's senses as a common word, or else as a capitalized one, but never as a name."""
    kinds = [
        lemma for lemma in wordnet.lemmas(word, pos) if not lemma.synset().instance_hypernyms()
    ]
    kinds = list({lemma.synset(): lemma for lemma in kinds}.values())
    return [lemma for lemma in kinds if lemma.name() == word or count(lemma)] or kinds


@cache
def senses(word: str, pos: str) -> dict[Synset, float]:
    """The probability of each sense, in WordNet's order."""
    found = lemmas(word, pos)
    priors = [1 / rank**1.5 for rank in range(1, len(found) + 1)]
    weights = [
        count(lemma) + _ORDER_WEIGHT * prior / sum(priors)
        for lemma, prior in zip(found, priors, strict=True)
    ]
    return {
        lemma.synset(): weight / sum(weights) for lemma, weight in zip(found, weights, strict=True)
    }


def frequency(word: str, pos: str) -> int:
    """How often SemCor uses the word."""
    return sum(map(count, lemmas(word, pos)))


def share(word: str, pos: str, test: Callable[[Synset], bool]) -> float:
    """The probability that the word is used in a sense that passes the test."""
    return sum(weight for synset, weight in senses(word, pos).items() if test(synset))


@cache
def words(pos: str) -> list[str]:
    """Every word that is not only a name."""
    return sorted(word for word in set(wordnet.all_lemma_names(pos)) if lemmas(word, pos))


@cache
def ancestors(synset: Synset) -> frozenset[Synset]:
    """The noun sense and all above it."""
    return frozenset({synset}.union(*map(ancestors, synset.hypernyms())))


def likely_links(
    word: str,
    pos: str,
    related: Callable[[Lemma], Iterable[Lemma]],
    own_share: float,
    other_share: float,
) -> list[str]:
    """The words that `related` reaches from likely senses of this word, in likely senses of theirs.

    The senses of `word` that reach another must make up `own_share` of its uses, and those that
    they reach `other_share` of the other's.
    """
    origins: dict[str, set[Synset]] = {}
    targets: dict[str, set[Synset]] = {}
    for lemma in lemmas(word, pos):
        for other in related(lemma):
            if _weight(other) >= other_share / 2:
                origins.setdefault(name_of(other), set()).add(lemma.synset())
                targets.setdefault(name_of(other), set()).add(other.synset())
    return sorted(
        other
        for other, reached in targets.items()
        if share(word, pos, origins[other].__contains__) >= own_share
        and sum(senses(other, _pos(s)).get(s, 0) for s in sorted(reached)) >= other_share
    )


def _pos(synset: Synset) -> str:
    return ADJECTIVE if synset.pos() == "s" else str(synset.pos())


def _weight(lemma: Lemma) -> float:
    return senses(name_of(lemma), _pos(lemma.synset())).get(lemma.synset(), 0)
