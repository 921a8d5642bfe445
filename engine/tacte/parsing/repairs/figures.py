"""Repairs of the phrases around a number, which parsers nest at random."""

from __future__ import annotations

from typing import NamedTuple

from tacte.numerals import numeral_at
from tacte.parsing.repairs.chunks import HEDGES
from tacte.parsing.repairs.sites import tried_at, tried_everywhere
from tacte.parsing.tree import SUBJECTS, Node, Sentence, is_predicate, is_time
from tacte.parsing.words import word_set

_SCALES = word_set("celsius fahrenheit centigrade")
_CONTEST_VERBS = word_set("beat defeat lose win draw tie edge thrash rout fall")
_CHARGING_VERBS = word_set("cost charge pay fine earn owe give prescribe award offer lend")
_RATES = word_set("hourly daily nightly weekly monthly quarterly yearly annually")
_NONE = word_set("no nothing nobody")
_OTHERS = word_set("other others else more further")
# How many more words each may have: "° C", "km / h".
_UNIT_SIGNS = {"°": 1, "km": 2, "kg": 0, "mg": 0, "ml": 0, "mph": 0, "cm": 0, "mm": 0}
_LONGEST_NUMERAL = 8


class _Figure(NamedTuple):
    words: list[Node]
    number: Node
    head: Node


def _figure_at(sentence: Sentence, start: int) -> _Figure | None:
    """The hedges, currency sign, numeral and percent sign that begin at a position."""
    first = start
    while first < len(sentence) and sentence[first].lower in HEDGES:
        first += 1
    sign = sentence[first] if first < len(sentence) and sentence[first].xpos == "$" else None
    first += sign is not None
    forms = [node.lower for node in sentence[first : first + _LONGEST_NUMERAL]]
    numeral = numeral_at(forms, 0) if forms else None
    if not numeral or numeral.kind != "cardinal":
        return None
    number, end = sentence[first + numeral.last], first + numeral.last + 1
    if end < len(sentence) and sentence[end].lower in ("%", "percent"):
        return _Figure(sentence[start : end + 1], number, sentence[end])
    return _Figure(sentence[start:end], number, sign or number)


def _depth(node: Node) -> int:
    return len(list(node.ancestors()))


def _rebuild(figure: _Figure) -> None:
    for word in figure.words:
        if word is figure.number and word is not figure.head:
            word.attach(figure.head, "nummod")
        elif word is not figure.head:
            word.attach(figure.number, "advmod" if word.lower in HEDGES else "compound")


@tried_at(lower="from")
def from_figure_to_figure(sentence: Sentence, start: Node) -> None:
    """In "rose from 9% to 14%" there are two phrases, and not one range."""
    if not (old := _figure_at(sentence, (at := (sentence.index(start) + 1)))):
        return
    at += len(old.words)
    if at >= len(sentence) or (link := sentence[at]).lower != "to" or link.relation == "case":
        return
    new = _figure_at(sentence, at + 1)
    if not new or (is_time(old.number) and old.head is old.number and is_time(new.number)):
        return
    words = [start, *old.words, link, *new.words]
    top = min(words, key=_depth)
    noun = top.head if start.head not in words and start.relation == "case" else None
    phrase = start.head if noun and start.head else top
    if not (host := phrase.head) or phrase.relation not in ("obl", "nmod") or host in words:
        return
    relation = phrase.relation
    for word in words:
        for child in [child for child in word.children if child not in words]:
            of_verb = relation == "obl" and child.relation.startswith("nmod")
            child.attach(host, child.relation.replace("nmod", "obl") if of_verb else None)
        word.attach(None)
    _rebuild(old)
    _rebuild(new)
    old.head.attach(host, relation)
    start.attach(old.head, "case")
    if phrase in words:
        new.head.attach(host, relation)
        link.attach(new.head, "case")
    else:
        new.head.attach(phrase, "nummod")
        link.attach(phrase, "case")


@tried_at(upos="NUM")
def part_out_of_whole(sentence: Sentence, part: Node) -> None:
    """In "45 out of 60 students" and "45 of 60 students" it is the 45 of whom something is said."""
    whole = part.head
    if not whole or whole.upos != "NUM" or whole.start < part.start:
        return
    link = sentence[sentence.index(part) + 1 : sentence.index(whole)]
    if [word.lower for word in link] not in (["out", "of"], ["of"]):
        return
    if any(word.head is not whole or word.children for word in link):
        return
    noun = whole.head if whole.head and whole.relation == "nummod" else whole
    part.attach(noun.head, noun.relation)
    for child in [child for child in noun.children if child.start < part.start]:
        child.attach(part)
    noun.attach(part, "nmod")
    for word in link:
        word.attach(noun, "case")


@tried_at(relation="nummod")
def modifier_of_figure(_: Sentence, number: Node) -> None:
    """What follows "$83 million" modifies the sum, and not the word "million"."""
    if number.upos == "NUM" and (sign := number.head):
        for child in number.dependents("advmod", "nmod", "appos", "acl", "acl:relcl"):
            if sign.xpos == "$" and child.start > number.start and child.lower != "more":
                child.attach(sign)
        rate = sign.head  # nor is "daily" the head of "to 100 mg daily"
        if rate and rate.lower in _RATES and rate.start > sign.start and rate.dependent("case"):
            sign.replace(rate, "advmod", keep=rate.dependents("advmod"))


@tried_at(lower=("over", "under"))
def bound_as_preposition(sentence: Sentence, bound: Node) -> None:
    """In "stands over 1.8 metres tall", nobody stands over anything."""
    size = bound.head
    if bound.relation != "case" or not size:
        return
    number = sentence[sentence.index(bound) + 1]
    if size.upos in ("ADJ", "ADV") and number.upos == "NUM" and size in number.ancestors():
        bound.attach(number, "advmod")
        size.relation = "xcomp" if size.relation == "obl" else size.relation


@tried_at(relation="appos")
def payer_and_sum(_: Sentence, figure: Node) -> None:
    """In "cost Ada 112 euros", the sum is no other name for Ada."""
    payer = figure.head
    if not payer or payer.relation != "obj" or payer.xpos == "$" or not payer.head:
        return
    is_set_off = any(word.form in ",(" for word in (*figure.children, *payer.children))
    if payer.head.lemma in _CHARGING_VERBS and figure.dependent("nummod") and not is_set_off:
        payer.relation = "iobj"
        figure.attach(payer.head, "obj")


@tried_at(lower=_SCALES)
def scale_of_degrees(sentence: Sentence, scale: Node) -> None:
    """In "37 degrees Celsius" nobody is named."""
    degrees = sentence[max(sentence.index(scale) - 1, 0)]
    if degrees.lemma == "degree" and scale in degrees.ancestors():
        top = next(word for word in [degrees, *degrees.ancestors()] if word.head is scale)
        top.replace(scale, "compound")
        scale.attach(degrees)
    if scale.head and scale.head.lemma == "degree":
        scale.upos, scale.xpos, scale.entity, scale.relation = "NOUN", "NN", "", "compound"
        for child in list(scale.children):
            child.attach(scale.head)


@tried_at(lower=_UNIT_SIGNS)
def unit_as_name(sentence: Sentence, unit: Node) -> None:
    """In "-12°C" and "100 km/h" nobody is named."""
    if (at := sentence.index(unit)) == 0:
        return
    number = sentence[at - 1]
    if not number.form[-1].isdigit() or (unit.upos != "PROPN" and unit.head is not number):
        return
    rest = sentence[at + 1 : at + 1 + _UNIT_SIGNS[unit.lower]]
    if not all(len(word.form.rstrip(".")) == 1 and word.form not in ",.;" for word in rest):
        rest = []
    if any(word in number.ancestors() for word in rest):
        return
    if unit.head is number:
        unit.replace(number, "nummod")
    number.upos, number.xpos = "NUM", "CD"
    unit.upos, unit.xpos, unit.entity = "NOUN", "NN", ""
    for word in (word for word in rest if word not in unit.ancestors()):
        word.upos, word.xpos, word.entity = "NOUN", "NN", ""
        word.attach(unit, "compound")


@tried_at(relation="appos")
def figure_after_not(sentence: Sentence, denied: Node) -> None:
    """In "is £500, not £50", it is the second figure that is denied."""
    first = denied.head
    if not first or not (denied.dependent("nummod") or denied.upos == "NUM"):
        return
    at = min(sentence.index(word) for word in denied.subtree())
    negator = sentence[at - 1]
    if at > 1 and negator.lower == "not" and negator.head is first and sentence[at - 2].form == ",":
        negator.attach(denied)
        for clause in first.dependents("advcl"):
            if clause.start > denied.start:
                clause.attach(denied, "acl")


@tried_everywhere
def score_after_name(sentence: Sentence, first: Node) -> None:
    """In "lost to the Falcons 24-17", the score is no part of the name."""
    name = first.head
    if not first.form.isdigit() or not name or name.upos != "PROPN" or name.start > first.start:
        return
    rest = sentence[(at := sentence.index(first)) + 1 : at + 3]
    if (
        len(rest) < 2
        or rest[0].form != "-"
        or not rest[1].form.isdigit()
        or rest[0].start != first.end
    ):
        return
    verb = next(filter(is_predicate, name.ancestors()), None)
    if verb and verb.lemma in _CONTEST_VERBS and not any(word in name.ancestors() for word in rest):
        first.attach(verb, "obl:unmarked")
        for word, relation in zip(rest, ("punct", "nmod"), strict=True):
            word.attach(first, relation)
        for word in (first, *rest):
            word.entity = ""


def _is_verbless_clause(noun: Node) -> bool:
    """In "the wall is white and the door two metres high", the wall is no door."""
    is_joined = noun.upos == "NOUN" and noun.head and noun.head.upos == "ADJ"
    said = [word for word in noun.dependents("amod") if word.start > noun.start]
    return bool(is_joined and said and noun.dependent("det") and not is_predicate(noun))


@tried_at(upos="CCONJ")
def gapped_figure(_: Sentence, link: Node) -> None:
    """In "sold 120 loaves on Monday and 80 on Tuesday", the 80 is no day."""
    number = link.head
    if not number or number.relation != "conj":
        return
    if _is_verbless_clause(number):
        number.relation = "parataxis"
    if number.upos != "NUM":
        return
    first = number.head if number.dependent("nmod") else None
    if first and first.head and first.upos != "NUM" and first.dependent("case"):
        counted = first.head if first.relation == "nmod" else first.head.dependent("obj")
        if counted and counted.dependent("nummod") and not first.dependent("nummod"):
            number.attach(counted)


@tried_at(relation="conj")
def second_result(_: Sentence, noun: Node) -> None:
    """In "made a profit in 2022 but a loss in 2023", the loss is made too."""
    verb = noun.head
    if noun.upos != "NOUN" or not verb or verb.upos != "VERB":
        return
    first, article = verb.dependent("obj"), noun.dependent("det")
    if not first or not article or is_predicate(noun) or noun.dependent("case"):
        return
    if article.lower in ("a", "an") and any(map(is_time, noun.dependents("nmod"))):
        noun.attach(first)


@tried_at(relation="conj")
def end_of_list(sentence: Sentence, closing: Node) -> None:
    """In "took in 46 dogs and 9 cats, and no other animals", the last words deny nothing."""
    if not closing.head or is_predicate(closing):
        return
    words = {word.lower for word in (closing, *closing.children)}
    if not (words & _NONE and words & _OTHERS and "and" in words):
        return
    verb = next(filter(is_predicate, closing.ancestors()), None)
    between = [word for word in sentence if verb and verb.start < word.start < closing.start]
    if any(word.upos == "NUM" and not is_time(word) for word in between):
        closing.attach(verb, "parataxis")


@tried_at(relation="conj")
def verb_after_number(_: Sentence, verb: Node) -> None:
    """In "received 420 and shipped 760", the two verbs are joined."""
    number = verb.head
    if verb.upos != "VERB" or not number or number.upos != "NUM":
        return
    first = number.head
    if first and number.relation == "obj" and not verb.dependent(*SUBJECTS):
        verb.attach(first)
        verb.xpos = first.xpos
        for count in verb.dependents("obl:unmarked"):
            if count.upos == "NUM" and not is_time(count):
                count.relation = "obj"


@tried_at(lower=_UNIT_SIGNS)
def count_before_size(sentence: Sentence, unit: Node) -> None:
    """In "two 100 mg capsules", it is the capsules that are two."""
    at = sentence.index(unit)
    if not 1 < at < len(sentence) - 1:
        return
    count, size, _, noun = sentence[at - 2 : at + 2]
    is_listed = count.upos == size.upos == "NUM" and count.form.isalpha() and noun.xpos == "NNS"
    if is_listed and all(noun in word.ancestors() for word in (count, size, unit)):
        count.attach(noun, "nummod")
        unit.attach(noun, "compound")
        size.attach(unit, "nummod")
