"""WordNet's nouns: their senses, classes and the verbs that they come from."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from nltk.corpus import wordnet

from generation.senses import (
    NOUN,
    Lemma,
    Synset,
    ancestors,
    frequency,
    likely_links,
    name_of,
    senses,
    share,
    words,
)

# The first class with a sense above the noun's own is its class.
_CLASS_TOPS = {
    "person": ["person.n.01", "people.n.01"],
    "place": ["location.n.01", "body_of_water.n.01", "geological_formation.n.01", "land.n.04"],
    "organization": ["social_group.n.01"],
    "time": ["time_period.n.01", "time_unit.n.01", "point.n.06"],
    "work": [
        *("publication.n.01", "writing.n.02", "show.n.03", "musical_composition.n.01"),
        *("art.n.01", "album.n.01", "print_media.n.01"),
    ],
    "event": ["event.n.01"],
    "artifact": ["artifact.n.01"],
}
_EVENT_FILES = {"noun.act", "noun.event", "noun.process"}
_SAYING_SUFFIXES = ("ion", "ment", "al", "ance", "ence", "ing")
_AGENT_SUFFIXES = ("er", "or", "ant", "ent")
_NEGLIGIBLE = 0.08


@cache
def common_nouns() -> list[str]:
    """The nouns, less the Latin and compound names of species."""
    return [word for word in words(NOUN) if not _is_taxon(word)]


def _is_taxon(word: str) -> bool:
    files = {synset.lexname() for synset in senses(word, NOUN)}
    if not files <= {"noun.animal", "noun.plant"} or frequency(word, NOUN):
        return False
    group = wordnet.synset("taxonomic_group.n.01")
    return "_" in word or share(word, NOUN, lambda synset: group in ancestors(synset)) > 0.5


def _kept_senses(word: str) -> list[tuple[Synset, float]]:
    ranked = sorted(senses(word, NOUN).items(), key=lambda sense: -sense[1])
    return [sense for sense in ranked if sense[1] >= _NEGLIGIBLE] or ranked[:1]


def noun_rows() -> Iterator[tuple[str, str, list[int]]]:
    """Each noun, its class, and its senses, each followed by its percentage."""
    for word in common_nouns():
        weighted = [(synset.offset(), round(100 * p)) for synset, p in _kept_senses(word)]
        yield word, _class_of(word), [number for pair in weighted for number in pair]


def hypernym_rows() -> Iterator[tuple[int, int]]:
    """The links above the senses of `noun_rows`."""
    kept = {synset for word in common_nouns() for synset, _ in _kept_senses(word)}
    for synset in set().union(*map(ancestors, kept)):
        for parent in synset.hypernyms():
            yield synset.offset(), parent.offset()


def _class_of(word: str) -> str:
    weights: Counter[str] = Counter()
    for synset, weight in senses(word, NOUN).items():
        weights[_sense_class(synset)] += round(1000 * weight)
    return weights.most_common(1)[0][0]


@cache
def _sense_class(synset: Synset) -> str:
    above = {ancestor.name() for ancestor in ancestors(synset)}
    return next((name for name, tops in _CLASS_TOPS.items() if above.intersection(tops)), "other")


def derived_verbs(lemma: Lemma) -> list[Lemma]:
    """The verb senses that this noun sense comes from, or gave rise to."""
    return [other for other in lemma.derivationally_related_forms() if other.synset().pos() == "v"]


def event_noun_rows() -> Iterator[tuple[str, str]]:
    """Nouns that name the event of a verb."""

    def verbs(lemma: Lemma) -> list[Lemma]:
        noun, file = name_of(lemma), lemma.synset().lexname()
        saying = file == "noun.communication" and noun.endswith(_SAYING_SUFFIXES)
        if file not in _EVENT_FILES and not saying:
            return []
        return [verb for verb in derived_verbs(lemma) if _is_stem(name_of(verb), noun)]

    for word in common_nouns():
        for verb in likely_links(word, NOUN, verbs, 0.35, 0.3):
            yield word, verb


def agent_noun_rows() -> Iterator[tuple[str, str]]:
    """Nouns that name the subject of a verb."""

    def verbs(lemma: Lemma) -> list[Lemma]:
        noun = name_of(lemma)
        if _sense_class(lemma.synset()) not in ("person", "organization"):
            return []
        return [
            verb
            for verb in derived_verbs(lemma)
            if name_of(verb) != noun and _is_stem(name_of(verb), noun)
        ]

    for word in common_nouns():
        if word.endswith(_AGENT_SUFFIXES):
            for verb in likely_links(word, NOUN, verbs, 0.35, 0.3):
                yield word, verb


def _is_stem(verb: str, noun: str) -> bool:
    """Whether the noun is built on the verb, unlike "crime" and "criminalize"."""
    shared = len(list(takewhile(bool, map(str.__eq__, verb, noun))))
    if verb.endswith(("ize", "ise", "ify")):
        return shared >= len(verb) - 1
    return shared >= min(3, len(verb) - 1) and len(verb) <= len(noun) + 1
