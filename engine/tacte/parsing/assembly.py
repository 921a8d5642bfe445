"""Turns finished trees into a `Document`."""

from __future__ import annotations

from tacte.document import Document, Edge, Name, Word
from tacte.parsing.plain_text import without_accents
from tacte.parsing.shared_edges import shared_edges
from tacte.parsing.tree import Node, Sentence

_KINDS = {
    "PERSON": "person",
    "PER": "person",
    "ORG": "organization",
    "GPE": "place",
    "LOC": "place",
    "FAC": "place",
    "NORP": "group",
    "WORK_OF_ART": "work",
    "EVENT": "event",
    "PRODUCT": "other",
    "LAW": "other",
    "LANGUAGE": "other",
    "MISC": "other",
}


def add_sentence(document: Document, sentence: Sentence) -> None:
    """Append a tree, with its names and shared edges."""
    if not sentence:
        return
    first = len(document.words)
    indices = {node: index for index, node in enumerate(sentence, first)}
    for node, index in indices.items():
        head, relation = (indices[node.head], node.relation) if node.head else (None, "root")
        annotations = without_accents(node.lemma), node.upos, node.xpos, head, relation
        document.words.append(Word(index, node.start, node.end, node.form, *annotations))
    document.sentences.append(range(first, len(document.words)))
    document.names += [
        Name(indices[span[0]], indices[span[-1]], kind) for span, kind in _names(sentence)
    ]
    document.shared += [
        Edge(indices[head], relation, indices[dependent])
        for head, relation, dependent in shared_edges(sentence)
    ]


def _names(sentence: Sentence) -> list[tuple[list[Node], str]]:
    names: list[tuple[list[Node], str]] = []
    previous = ""
    for node in sentence:
        label = node.entity[2:]
        if label in _KINDS and label == previous and node.entity[0] == "I":
            names[-1][0].append(node)
        elif label in _KINDS:
            names.append(([node], _KINDS[label]))
        previous = label
    return [
        (words, kind) for span, kind in names if (words := _trimmed(span)) and not _is_clause(words)
    ]


def _is_clause(span: list[Node]) -> bool:
    """Recognizers take a whole headline for a name."""
    return any(node.head is None and node.upos == "VERB" for node in span)


def _trimmed(span: list[Node]) -> list[Node]:
    """A name without the article, possessive ending and punctuation that recognizers include."""
    while span and (span[0].form in ("the", "a", "an") or span[0].upos == "PUNCT"):
        span = span[1:]
    while span and (span[-1].xpos == "POS" or span[-1].upos == "PUNCT"):
        span = span[:-1]
    return span
