"""Events found as Evita finds them (Saurí, Knippen, Verhagen and Pustejovsky, 2005)."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tacte.events import lexicon
from tacte.events.candidates import Candidate, Candidates

# The paper names only "be".
_WEAK_STATIVE_LIST = """be become seem appear remain include contain consist comprise belong concern
    regard involve resemble constitute represent exist mean accord base locate situate own"""
_DEFINITE_LIST = "the this that these those its his her their our my your 's"
_WEAK_STATIVES = frozenset(_WEAK_STATIVE_LIST.split())
_DEFINITE = frozenset(_DEFINITE_LIST.split())


@dataclass(frozen=True, slots=True)
class Evita:
    """The published recognizer. `classes` has TimeBank's commonest class for each `POS lemma`."""

    classes: Mapping[str, str]

    def recognize(self, candidates: Candidates) -> Iterator[tuple[Candidate, str]]:
        """Each event with its class."""
        for candidate in candidates:
            known = self.classes.get(class_key(candidate))
            if passes_filters(candidate, candidates) and (known or candidate.pos != "ADJECTIVE"):
                yield candidate, known or "OCCURRENCE"


def passes_filters(candidate: Candidate, candidates: Candidates) -> bool:
    """Whether Evita's tests that need no corpus take the candidate for an event."""
    if candidate.pos == "VERB":
        return _is_verbal_event(candidate, candidates)
    return _is_nominal_event(candidate) if candidate.pos == "NOUN" else _is_predicative(candidate)


def class_key(candidate: Candidate) -> str:
    """The key of the candidate in `Evita.classes`."""
    return f"{candidate.pos} {candidate.word.lemma}"


def noun_context(plural: bool, determiner: str) -> list[str]:
    """What the Bayesian classifier sees of a noun: its number and its definiteness."""
    definiteness = "definite" if determiner.lower() in _DEFINITE else "indefinite"
    return ["plural" if plural else "singular", definiteness]


def _is_verbal_event(verb: Candidate, candidates: Candidates) -> bool:
    if verb.word.lemma in _WEAK_STATIVES or verb.word.relation in ("amod", "case", "compound"):
        return False
    subject = verb.child("nsubj", "nsubj:pass")
    if subject is None or verb.group is None or verb.group[:2] != ("present", "none"):
        return True
    determiners = ("det", "nummod", "nmod:poss", "compound", "amod")
    bare = all(word.relation not in determiners for word in candidates.children[subject.index])
    return not (subject.xpos == "NNS" and bare)


def _is_nominal_event(noun: Candidate) -> bool:
    entry = lexicon.noun(noun.word.lemma)
    if entry is None or noun.word.upos != "NOUN" or noun.word.relation == "compound":
        return False
    if entry.event_senses != "some":
        return entry.event_senses == "all"
    counts = lexicon.sense_counts(noun.word.lemma)
    if counts is None:
        return entry.event_share >= 3
    article = noun.child("det")
    determiner = "'s" if noun.child("nmod:poss") else article.form if article else ""
    context = noun_context(noun.word.xpos == "NNS", determiner)
    return _log_likelihood(counts, context, 1) > _log_likelihood(counts, context, 0)


def _log_likelihood(counts: Mapping[str, list[int]], context: list[str], sense: int) -> float:
    """Naive Bayes over two-valued features, with add-one smoothing."""
    total = counts["any"][sense]
    seen = (counts.get(feature, (0, 0))[sense] for feature in context)
    return math.log(total + 1) + sum(math.log((count + 1) / (total + 2)) for count in seen)


def _is_predicative(adjective: Candidate) -> bool:
    return adjective.group is not None or adjective.word.relation == "xcomp"
