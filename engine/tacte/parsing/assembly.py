"""Turns finished trees into a `Document`."""

from __future__ import annotations

from tacte.document import Block, Document, Edge, Name, Repair, Scope, Word
from tacte.parsing.layout import Passage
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
    document.repairs += [Repair(indices[node], name) for node in sentence for name in node.repairs]
    document.shared += [
        Edge(indices[head], relation, indices[dependent])
        for head, relation, dependent in shared_edges(sentence)
    ]


def add_blocks(document: Document, sentences: dict[Passage, list[range]]) -> None:
    """Record the structure, given the parsed sentences of each passage."""
    for passage, own in sentences.items():
        if own and (len(sentences) > 1 or passage.kind != "paragraph"):
            under = tuple(
                Scope(role, above[-1 if role == "lead_in" else 0][0], above[-1][-1])
                for role, scope in passage.under
                if (above := sentences[scope])
            )
            document.blocks.append(Block(own[0][0], own[-1][-1], passage.kind, under))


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
    """A name without the article, ending, preposition and punctuation that recognizers include."""
    while span and (span[0].form in ("the", "a", "an") or span[0].upos == "PUNCT"):
        span = span[1:]
    while span and (span[-1].xpos in ("POS", "IN") or span[-1].upos == "PUNCT"):
        span = span[:-1]
    return span
