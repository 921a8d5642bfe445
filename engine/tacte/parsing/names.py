"""Makes each name one phrase, headed by its last word."""

from __future__ import annotations

import re
from itertools import pairwise

from tacte.parsing.tree import Node, Sentence, unite
from tacte.parsing.words import word_set

_PARTICLES = word_set("al bin da de del della den der di dos du el ibn la le van von y")
# Over the letters of `_shape`: Vasco da Gama, Daniel "Dan" Reyes, and Mason Evans, Jr.
_FULL_NAME = re.compile(r'(?<!N)N+(?:(?:p+|"N{1,2}")N+)*(?:,?J)?')


def unite_names(sentence: Sentence) -> None:
    """Rewrite the tree in place."""
    for node in sentence:
        if node.upos == "PROPN" and (rest := node.dependents("flat")):
            unite([node, *rest], rest[-1])
    for match in _FULL_NAME.finditer("".join(map(_shape, sentence))):
        if match.group().strip("N"):
            _join(sentence[match.start() : match.end()])
    for span in _recognized_people(sentence):
        joints = [word for word in span if word.head not in span and word.relation != "compound"]
        # With two joints, the parser saw two participants.
        if len(joints) == 1 and all(word.upos in ("PROPN", "X") for word in span):
            unite(span, span[-1])


def _shape(node: Node) -> str:
    if node.form in _PARTICLES:
        return "p"
    if node.form in ("Jr", "Jr.", "Sr", "Sr."):
        return "J"
    if node.upos == "PROPN" and node.form[0].isupper():
        return "N"
    return node.form if node.form in (",", '"') else "x"


def _join(span: list[Node]) -> None:
    unite(span, span[-1])
    labels = [word.entity[2:] for word in span if word.entity]
    label = "PERSON" if "PERSON" in labels else "".join(labels[-1:])
    named = next((place for place, word in enumerate(span) if word.entity), 0)
    for place, word in enumerate(span):
        if label and place >= named:
            word.entity = f"{'I' if place > named or word.entity[0] == 'I' else 'B'}-{label}"
        if word.upos != "PUNCT":
            word.lemma, word.upos, word.xpos = word.lower, "PROPN", "NNP"


def _recognized_people(sentence: Sentence) -> list[list[Node]]:
    spans: list[list[Node]] = []
    for node in sentence:
        if node.entity == "B-PERSON":
            spans.append([node])
        elif node.entity == "I-PERSON" and spans and node.xpos != "POS":
            spans[-1].append(node)
    return [span for span in spans if len(span) > 1]


def join_personal_names(sentence: Sentence) -> None:
    """The recognizer may see two people in words that the parser takes for one name."""
    for before, node in pairwise(sentence):
        in_name = before.relation == "compound" and before.upos == "PROPN"
        if in_name and before.entity.endswith("PERSON") and node.entity == "B-PERSON":
            node.entity = "I-PERSON"
