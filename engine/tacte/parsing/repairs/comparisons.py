"""Repairs of a comparison: its degree, its factor and what follows "than"."""

from __future__ import annotations

import re

from tacte.parsing.repairs.chunks import SERIES
from tacte.parsing.repairs.sites import tried_at
from tacte.parsing.tree import SUBJECTS, Node, Sentence, is_time, unite
from tacte.parsing.words import word_set

_BOUNDS = word_set("more less fewer greater")
_LINKS = word_set("but and yet though")
_LABEL = re.compile(r"[A-HJ-Z]|\d{1,3}[A-Z]")
_COMPARATIVE_TAGS = ("JJR", "RBR")


@tried_at(relation="advmod")
def comparative_of_figure(_: Sentence, degree: Node) -> None:
    """What is "lighter than 500 kg" is lighter, and not 500 kg."""
    than = degree.dependent("fixed")
    if not than or than.lower != "than" or degree.lower in _BOUNDS:
        return
    number = degree.head
    if degree.xpos not in _COMPARATIVE_TAGS or not number or number.upos != "NUM":
        return
    figure = number.head if number.head and number.relation == "nummod" else number
    if figure.dependent("cop"):
        degree.replace(figure, "obl", keep=[c for c in figure.children if c.start > degree.start])
        than.attach(figure, "case")
    elif figure.head and figure.head.upos == "VERB" and not figure.dependent("case"):
        degree.attach(figure.head, "advmod")
        figure.attach(degree, "obl")
        than.attach(figure, "case")


@tried_at(lower=("those", "one", "ones"))
def phrase_of_stand_in(sentence: Sentence, stand_in: Node) -> None:
    """In "exceeded those in Porto", the phrase tells which ones."""
    if stand_in is sentence[-1]:
        return
    marker = sentence[sentence.index(stand_in) + 1]
    phrase = marker.head
    if marker.relation != "case" or not phrase or phrase.relation != "obl" or is_time(phrase):
        return
    is_compared = any(word.lower in ("than", "as") for word in stand_in.dependents("case"))
    if (is_compared or stand_in.lower == "those") and phrase not in stand_in.ancestors():
        phrase.attach(stand_in, "nmod")


def _is_standard(node: Node) -> bool:
    return any(word.lower in ("than", "as") for word in node.dependents("case"))


@tried_at(xpos=_COMPARATIVE_TAGS)
def second_comparison(sentence: Sentence, degree: Node) -> None:
    """In "has more shops than Arden but fewer than Bolt", the two comparatives are joined."""
    if not any(map(_is_standard, degree.children)):
        return
    before = [word for word in sentence[: sentence.index(degree)] if word.lower != "still"]
    if not before or (link := before[-1]).lower not in _LINKS or degree.dependent(*SUBJECTS):
        return
    standard = next(filter(_is_standard, reversed(before)), None)
    first = standard.head if standard else None
    if first and first.upos == "VERB":
        first = first.dependent("obj")
    if first and degree not in first.ancestors() and not degree.dependent("cop"):
        degree.attach(first, "conj")
        link.attach(degree, "cc")


@tried_at(lower="times")
def factor_of_degree(sentence: Sentence, times: Node) -> None:
    """In "three times as much flour", it is the times that are three."""
    at = sentence.index(times)
    if not 0 < at < len(sentence) - 2:
        return
    number, _, marker, degree = sentence[at - 1 : at + 3]
    if number.upos != "NUM" or marker.lower != "as" or degree.upos not in ("ADJ", "ADV"):
        return
    if number.head is times or any(word in degree.ancestors() for word in (number, times, marker)):
        return
    times.attach(degree, "obl:unmarked")
    number.attach(times, "nummod")
    marker.attach(degree, "advmod")


@tried_at(lower="given")
def given_as_preposition(sentence: Sentence, given: Node) -> None:
    """In "than those given a placebo", it is they who were given it."""
    gift = given.head
    if given.relation != "case" or not gift or not gift.head:
        return
    if given is not sentence[0] and gift.head is sentence[sentence.index(given) - 1]:
        given.attach(gift.head, "acl")
        given.lemma, given.upos, given.xpos = "give", "VERB", "VBN"
        gift.attach(given, "obj")


@tried_at(lower=SERIES)
def one_of_a_series(sentence: Sentence, noun: Node) -> None:
    """ "Sample C" and "Unit 4B" are names, however they are capitalised."""
    if noun is sentence[-1]:
        return
    label = sentence[sentence.index(noun) + 1]
    is_named = noun.head is label and noun.upos == label.upos == "PROPN"
    if is_named or not _LABEL.fullmatch(label.form) or noun not in (label.head, *label.children):
        return
    unite([noun, label], label)
    for word in (noun, label):
        word.upos, word.xpos, word.lemma = "PROPN", "NNP", word.lower
