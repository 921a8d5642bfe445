"""Finds the verbs that a tagger took for nouns or adjectives."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tacte.parsing.tree import SUBJECTS, Node, Sentence, is_finite, is_predicate, root_of
from tacte.parsing.verb_forms import VerbReading, verb_reading
from tacte.parsing.words import DETERMINERS, is_headline, word_set

_STAND_INS = {"VBD": "took", "VBZ": "includes", "VBP": "include"}
_LEAST_SCORE = 0.75
_NEARLY_ALWAYS = 0.95
_OBJECT_OPENERS = DETERMINERS | word_set("him them it me us")
_SUBJECT_ENDS = ("NOUN", "PROPN", "PRON", "NUM", "ADV")


class HiddenVerb(NamedTuple):
    """A word that is likely to be a finite verb after all."""

    word: Node
    reading: VerbReading
    score: float

    @property
    def stand_in(self) -> str:
        """A verb of the same form that no tagger mistakes."""
        return _STAND_INS[self.reading.tag]

    def put_back(self, tree: Sentence) -> bool:
        """Restore the word in a tree of its stand-in, if that has a clause of its own."""
        node = next((node for node in tree if node.start == self.word.start), None)
        if node is None or node.upos != "VERB":
            return False
        node.form, node.lemma, node.xpos = self.word.form, self.reading.lemma, self.reading.tag
        node.repairs += ("hidden_verb",)
        coordinated = node.relation == "conj" and node.head is not None and is_predicate(node.head)
        return coordinated or node.dependent(*SUBJECTS) is not None


def hidden_verbs(tree: Sentence) -> list[HiddenVerb]:
    """The candidates of a sentence, the likeliest first."""
    # What does not look like a statement is more often a phrase with no verb at all.
    is_statement = tree[-1].form in (".", '"') and not any(word.form == ":" for word in tree)
    least = _LEAST_SCORE if is_statement else _LEAST_SCORE + 0.5
    likely = (verb for verb in _candidates(tree) if verb.score >= least)
    return sorted(likely, key=lambda verb: -verb.score)


def _candidates(tree: Sentence) -> Iterator[HiddenVerb]:
    root = root_of(tree)
    verbless = not is_predicate(root) or not (root.dependent(*SUBJECTS) or is_finite(root))
    headline = verbless and is_headline(" ".join(word.form for word in tree))
    opens_as_prose = verbless and (tree[0].form == "The" or tree[0].upos == "ADP")
    for place, word in enumerate(tree[1:-1], 1):
        before, after = tree[place - 1], tree[place + 1]
        governs = word.dependent("obj", "nsubj") is not None and not is_predicate(word)
        opens_object, before_name = after.form in _OBJECT_OPENERS, after.upos == "PROPN"
        if not (verbless or governs or opens_object or before_name):
            continue
        if not (word.form.islower() or headline) or not _in_verb_place(before, word, after):
            continue
        reading = verb_reading(word.lower) if _may_be_mistaken(word, verbless) else None
        if reading is None:
            continue
        agrees = _agrees(tree[:place], reading.tag)
        if word.upos == "ADJ" and reading.tag != "VBD" and not opens_object:
            likely = verbless and agrees and reading.share > _NEARLY_ALWAYS
        elif verbless:
            likely = agrees or headline
        elif reading.tag == "VBD":
            likely = word.upos != "ADJ" and before.upos != "ADV" and reading.lemma != word.lower
        else:
            likely = agrees and governs
        if likely:
            strong = opens_object + governs + (reading.tag == "VBD")
            weak = before_name + agrees + (word is root) + opens_as_prose - (after.upos == "PUNCT")
            weak += verbless and _splits_noun_pile(before, word, after, tree[-1].form == ".")
            yield HiddenVerb(word, reading, reading.share + strong + weak / 2)


def _splits_noun_pile(before: Node, word: Node, after: Node, has_stop: bool) -> bool:
    """As in "The city hosts games". A noun that modifies another is seldom plural."""
    modifiers = (word, before) if has_stop else (word,)
    has_plural = any(each.xpos == "NNS" and each.relation == "compound" for each in modifiers)
    return has_plural and after.xpos == "NNS"


def _in_verb_place(before: Node, word: Node, after: Node) -> bool:
    """Whether a subject could end just before the word."""
    ends_subject = before.upos in _SUBJECT_ENDS or before.form in (",", '"', "%")
    attached = before.end == word.start or after.form in ("-", "'s")
    return ends_subject and before.xpos != "PRP$" and not attached


def _may_be_mistaken(word: Node, verbless: bool) -> bool:
    if word.upos != "VERB":
        return word.upos in ("NOUN", "PROPN", "ADJ")
    return verbless and (word.xpos == "VB" or word.relation in ("amod", "compound"))


def _agrees(earlier: list[Node], tag: str) -> bool:
    """Whether a noun that ends a phrase before the word could be its subject as a verb."""
    ends = [word for word, after in pairwise(earlier) if after.upos in ("ADP", "ADV", "PUNCT")]
    tags = {word.xpos for word in (*ends, earlier[-1])}
    if earlier[-1].upos == "PROPN" and any(word.lower == "and" for word in earlier):
        tags.add("NNPS")
    if tag == "VBP":
        return bool(tags & {"NNS", "NNPS", "CD", "PRP"})
    return tag == "VBD" or bool(tags & {"NN", "NNP", "PRP"})
