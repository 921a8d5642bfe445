"""Turns finished trees into a `Document`."""

from __future__ import annotations

from tacte.document import Document, Name, Word
from tacte.parsing.tree import Sentence

_KINDS = {
    "PERSON": "person",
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
}


def assemble(text: str, sentences: list[Sentence]) -> Document:
    document = Document(text, [], [])
    for sentence in sentences:
        first = len(document.words)
        indices = {node: index for index, node in enumerate(sentence, first)}
        for node, index in indices.items():
            head = None if node.head is None else indices[node.head]
            document.words.append(
                Word(
                    index,
                    node.start,
                    node.end,
                    node.form,
                    node.lemma,
                    node.upos,
                    node.xpos,
                    head,
                    node.relation,
                )
            )
            kind = _KINDS.get(node.entity[2:])
            if kind and node.entity[0] == "I" and document.names:
                document.names[-1] = document.names[-1]._replace(last=index)
            elif kind:
                document.names.append(Name(index, index, kind))
        document.sentences.append(range(first, len(document.words)))
    return document
