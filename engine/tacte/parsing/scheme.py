"""Brings the trees of every parser and every release of Universal Dependencies to one scheme."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tacte.parsing.names import unite_names
from tacte.parsing.tree import Node, Sentence, is_time, span_head, unite
from tacte.parsing.words import MONTHS

_RENAMED = {"nmod:desc": "compound", "advcl:relcl": "advcl", "flat:name": "flat"}
_MONTH_NAMES = MONTHS | {month[:3] for month in MONTHS} | {"sept"}
_DAY = re.compile(r"(?:[0-2]?\d|3[01])(?:st|nd|rd|th)?")
_YEAR = re.compile(r"\d{3,4}")
_DATE_TAIL = {True: re.compile(",?y"), False: re.compile("d(?:,?y)?|y")}
"""What may follow a month, with and without a day before it."""
_LEMMAS = {
    "n't": "not",
    "born": "bear",
    "ca": "can",
    "wo": "will",
    "sha": "shall",
    "'ll": "will",
    "'ve": "have",
    "'re": "be",
    "'m": "be",
}


def standardize(sentence: Sentence) -> None:
    """Rewrite the tree in place."""
    for node in sentence:
        node.relation = _RENAMED.get(node.relation, node.relation)
        if node.upos in ("AUX", "VERB", "PART"):
            node.lemma = _LEMMAS.get(node.lower, node.lemma)
        elif node.xpos == "WP$":
            node.upos = "PRON"
        if node.relation.endswith(":unmarked"):
            node.relation = _unmarked_relation(node)
        elif node.relation.endswith(":outer"):
            _restore_copula(node)
    for place, node in enumerate(sentence):
        if node.lower.removesuffix(".") in _MONTH_NAMES and node.form[0].isupper():
            _unite_date(sentence, place)
    for span in _hyphenated(sentence):
        _make_coherent(span)
    unite_names(sentence)


def _unmarked_relation(node: Node) -> str:
    base = node.relation.partition(":")[0]
    # "Two years" is a measure in "two years old" and "two years later".
    measures = node.head and node.head.upos in ("ADJ", "ADV") and node.start < node.head.start
    return f"{base}:tmod" if is_time(node) and not measures else f"{base}:npmod"


def _restore_copula(subject: Node) -> None:
    """In "the fear is that it sank", the sinking must not pass for the main clause."""
    clause = subject.head
    subject.relation = subject.relation.partition(":")[0]
    if clause is None or (copula := clause.dependent("cop")) is None:
        return
    inner = [child for child in clause.children if child.start > copula.start]
    copula.replace(clause, "ccomp", keep=inner)
    copula.upos = "VERB"


def _unite_date(sentence: Sentence, place: int) -> None:
    """The month heads "6 May 1983" and "May 6, 1983"."""
    month = sentence[place]
    if month.upos in ("AUX", "VERB"):
        return
    shapes = [_shape(node, month) for node in sentence[max(place - 1, 0) : place + 4]]
    before = "".join(shapes[: min(place, 1)])
    after = _DATE_TAIL[before == "d"].match("".join(shapes[min(place, 1) + 1 :]))
    span = sentence[place - (before == "d") : place + 1 + (after.end() if after else 0)]
    if len(span) > 1 and any(node.head is not month for node in span if node is not month):
        unite(span, month)
    for node in span:
        if node is not month and node.upos != "PUNCT":
            node.relation = "nummod"


def _shape(node: Node, month: Node) -> str:
    """`d` for a day, `y` for a year, a comma for itself and `n` for none of them."""
    counted = node.head if node.relation == "nummod" else None
    if counted and counted.xpos == "NNS" and counted.start > node.start > month.start:
        return "n"  # "In May 20 people died."
    if _DAY.fullmatch(node.form):
        return "d"
    if _YEAR.fullmatch(node.form):
        return "y"
    return "," if node.form == "," else "n"


def _hyphenated(sentence: Sentence) -> Iterator[list[Node]]:
    span: list[Node] = []
    for left, hyphen, right in zip(sentence, sentence[1:], sentence[2:], strict=False):
        if hyphen.form == "-" and left.end == hyphen.start and hyphen.end == right.start:
            if span and span[-1] is not left:
                yield span
                span = []
            span += [hyphen, right] if span else [left, hyphen, right]
    if span:
        yield span


def _make_coherent(span: list[Node]) -> None:
    """The words of "ulcer-causing" or "Jean-Luc" must form one phrase."""
    if not all(node.form.isalpha() for node in span[::2]):
        return
    if sum(node.head not in span for node in span[::2]) > 1:
        last = span[-1]
        unite(span, last if last.upos != "ADP" else span_head(span))
