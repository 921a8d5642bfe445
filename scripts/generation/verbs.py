"""WordNet's verbs: what each entails, and the forms that look like nouns."""

from collections.abc import Callable, Iterator
from functools import cache

from nltk.corpus import wordnet

from generation.senses import NOUN, VERB, Lemma, frequency, lemmas, likely_links, name_of, words

# WordNet's sentence frames, by what the subject and the object are.
_INTRANSITIVE = {1, 2, 3, 4, 22, 23}
_TRANSITIVE = {8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31}
_CLAUSAL = {26, 29, 34}
# What is said, thought or felt differs too much from one verb to the next broader one.
_LOOSE_FILES = {"verb.stative", "verb.cognition", "verb.emotion", "verb.perception"}
_SAME_IN_THE_PAST = """beat bet bid broadcast burst cast cost cut forecast hit hurt let put quit
    read rid set shed shut slit split spread thrust upset""".split()  # noqa: SIM905


@cache
def _patterns(lemma_key: str) -> frozenset[str]:
    frames = set(wordnet.lemma_from_key(lemma_key).frame_ids())
    kinds = {"intransitive": _INTRANSITIVE, "transitive": _TRANSITIVE, "clausal": _CLAUSAL}
    return frozenset(kind for kind, members in kinds.items() if frames & members)


def _keeps_roles(lemma: Lemma, other: Lemma) -> bool:
    """Whether the other verb takes an object, or a clause, wherever this one does."""
    own, others = _patterns(lemma.key()), _patterns(other.key())
    needed = own - {"intransitive"} or own
    return name_of(other) != name_of(lemma) and bool(needed & others)


def _common_links(
    word: str, related: Callable[[Lemma], list[Lemma]], own_share: float, other_share: float
) -> list[tuple[str, str]]:
    """Likely links to verbs that SemCor has seen enough to know their senses."""
    others = likely_links(word, VERB, related, own_share, other_share)
    return [(word, other) for other in others if frequency(other, VERB) >= 2]


def synonym_rows() -> Iterator[tuple[str, str]]:
    """Verbs, each with another that says the same."""

    def synonyms(lemma: Lemma) -> list[Lemma]:
        return [other for other in lemma.synset().lemmas() if _keeps_roles(lemma, other)]

    for word in words(VERB):
        for other in likely_links(word, VERB, synonyms, 0.5, 0.35):
            yield word, other


def hypernym_rows() -> Iterator[tuple[str, str]]:
    """Verbs, each with one a step broader."""

    def broader(lemma: Lemma) -> list[Lemma]:
        synset = lemma.synset()
        if synset.lexname() in _LOOSE_FILES:
            return []
        parents = [parent for parent in synset.hypernyms() if parent.lexname() == synset.lexname()]
        return [o for parent in parents for o in parent.lemmas() if _keeps_roles(lemma, o)]

    for word in words(VERB):
        yield from _common_links(word, broader, 0.6, 0.45)


def entailment_rows() -> Iterator[tuple[str, str]]:
    """Verbs without an object, each with another that its subject does too: snore, sleep."""

    def entailed(lemma: Lemma) -> list[Lemma]:
        if _patterns(lemma.key()) != {"intransitive"}:
            return []
        found = [other for synset in lemma.synset().entailments() for other in synset.lemmas()]
        return [other for other in found if _keeps_roles(lemma, other)]

    for word in words(VERB):
        yield from _common_links(word, entailed, 0.6, 0.45)


def cause_rows() -> Iterator[tuple[str, str]]:
    """Verbs, each with what its object then does: kill, die, and also melt, melt."""

    def caused(lemma: Lemma) -> list[Lemma]:
        found = [other for synset in lemma.synset().causes() for other in synset.lemmas()]
        return [other for other in found if "intransitive" in _patterns(other.key())]

    for word in words(VERB):
        yield from _common_links(word, caused, 0.5, 0.45)


def any_entailment_rows() -> Iterator[tuple[str, str]]:
    """Every entailment between verbs, however rare the senses."""
    for word in words(VERB):
        for lemma in lemmas(word, VERB):
            for synset in lemma.synset().entailments():
                yield from ((word, name_of(other)) for other in synset.lemmas())


def noun_like_forms() -> dict[str, list[tuple[str, str]]]:
    """Each form of a verb that is irregular, or a form of a noun too, with lemmas and Penn tags.

    The commonest verb comes first.
    """
    nouns = set(words(NOUN))
    readings: dict[str, set[tuple[str, str]]] = {}
    for form, verb, tag in _irregular_forms():
        readings.setdefault(form, set()).add((verb, tag))
    for verb in words(VERB):
        if verb.isalpha() and verb in nouns:
            readings.setdefault(verb, set()).add((verb, "VBP"))
            readings.setdefault(_third_person(verb), set()).add((verb, "VBZ"))
    return {
        form: sorted(found, key=lambda reading: (-frequency(reading[0], VERB), reading))
        for form, found in readings.items()
    }


def _irregular_forms() -> Iterator[tuple[str, str, str]]:
    forms: dict[str, set[str]] = {verb: {verb} for verb in _SAME_IN_THE_PAST}
    with wordnet.open("verb.exc") as file:
        for form, *verbs in map(str.split, file):
            if form.isalpha() and not form.endswith(("ing", "s")):
                for verb in set(verbs) - {form, "be"}:
                    forms.setdefault(verb, set()).add(form)
    for verb in set(forms).intersection(words(VERB)):
        participles = {form for form in forms[verb] if _is_participle(form, forms[verb])}
        for form in forms[verb]:
            if form not in participles:
                yield form, verb, "VBD"
            if form in participles or not (participles or verb.endswith(("come", "run"))):
                yield form, verb, "VBN"


def _is_participle(form: str, forms: set[str]) -> bool:
    """Whether the form is a participle only, as "bitten" and "sung" are."""
    before, vowel, after = form.rpartition("u")
    return form.endswith(("en", "wn", "rn", "ain", "gone", "done", "orne")) or (
        bool(vowel) and f"{before}a{after}" in forms
    )


def _third_person(verb: str) -> str:
    if verb.endswith(("s", "x", "z", "ch", "sh")) or verb in ("do", "go", "echo", "veto"):
        return verb + "es"
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return verb[:-1] + "ies"
    return verb + "s"
