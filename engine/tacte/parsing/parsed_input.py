"""Documents from trees that a user brings. They are put into tacte's scheme, and not repaired."""

from __future__ import annotations

from typing import Any

from tacte.document import Document
from tacte.errors import InputError
from tacte.parsing.assembly import add_sentence
from tacte.parsing.conllu import trees_of_conllu
from tacte.parsing.plain_text import plain_form
from tacte.parsing.scheme import standardize
from tacte.parsing.spacy_trees import trees_of_doc
from tacte.parsing.stanza_trees import trees_of_stanza
from tacte.parsing.tree import Sentence


def as_document(parsed: Any) -> Document:
    """The document of a spaCy `Doc` or a Stanza `Document`. One of tacte's own stays as it is."""
    if isinstance(parsed, Document):
        return parsed
    # By name, so that neither library is imported to ask.
    kinds = {(kind.__module__.split(".")[0], kind.__name__) for kind in type(parsed).__mro__}
    if ("spacy", "Doc") in kinds:
        return _document(parsed.text, trees_of_doc(parsed))
    if ("stanza", "Document") in kinds:
        return _document(*trees_of_stanza(parsed))
    raise InputError(
        f"a text is a string, a spaCy Doc or a Stanza Document, not {type(parsed).__name__}"
    )


def read_conllu(content: str) -> Document:
    """The document of a CoNLL-U file's content. Its text has a sentence a line."""
    return _document(*trees_of_conllu(content))


def _document(text: str, trees: list[Sentence]) -> Document:
    document = Document(text, [], [])
    for tree in trees:
        for node in tree:
            node.form, node.lemma = plain_form(node.form), plain_form(node.lemma)
        standardize(tree)
        add_sentence(document, tree)
    return document
