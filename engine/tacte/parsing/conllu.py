"""Reads CoNLL-U, whose tokens and words are also Stanza's."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tacte.errors import InputError
from tacte.parsing.penn_tags import ensure_penn_tags
from tacte.parsing.tree import Node, Sentence, join_roots
from tacte.parsing.words import word_set

_LINE_END = re.compile("\r\n?|\n")
_RELATIONS = word_set(
    """acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse
    dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis
    punct reparandum root vocative xcomp"""
)
_FROM_VERSION_1 = {
    "dobj": "obj",
    "neg": "advmod",
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj:pass",
    "auxpass": "aux:pass",
    "name": "flat",
    "mwe": "fixed",
}


class Row(NamedTuple):
    """A syntactic word. `head` counts the sentence's words from 1, and is 0 for the root."""

    form: str
    lemma: str | None
    upos: str | None
    xpos: str | None
    features: str | None
    head: int
    relation: str | None


class Token(NamedTuple):
    """What is written as one: "don't" is one token of two words."""

    form: str
    rows: list[Row]
    entity: str
    space_after: bool


def trees_of_conllu(content: str) -> tuple[str, list[Sentence]]:
    """The text that a CoNLL-U file spells, and its trees."""
    blocks = list(_blocks(content))
    sentences = [_tokens(block) for block in blocks]
    text, starts = spell_out(sentences)
    trees = []
    for block, tokens, places in zip(blocks, sentences, starts, strict=True):
        try:
            trees.append(build_tree(tokens, places))
        except InputError as error:
            raise InputError(f"line {block[0][0]}: {error}") from None
    return text, trees


def spell_out(sentences: Sequence[Sequence[Token]]) -> tuple[str, list[list[int]]]:
    """A text with a sentence a line, and where each token starts in it."""
    pieces: list[str] = []
    starts: list[list[int]] = []
    length = 0
    for tokens in sentences:
        starts.append([])
        for number, token in enumerate(tokens, 1):
            starts[-1].append(length)
            pieces.append(token.form + ("\n" if number == len(tokens) else " " * token.space_after))
            length += len(pieces[-1])
    return "".join(pieces)[:-1], starts


def build_tree(tokens: Sequence[Token], starts: Sequence[int]) -> Sentence:
    """The tree of a sentence whose tokens start at the given offsets."""
    nodes = [node for each in zip(tokens, starts, strict=True) for node in _nodes(*each)]
    rows = [row for token in tokens for row in token.rows]
    for node, row in zip(nodes, rows, strict=True):
        if not 0 <= row.head <= len(nodes):
            raise InputError(f"the head of {row.form!r} is not in its sentence")
        if row.head:
            node.attach(nodes[row.head - 1])
            if node.head is None:
                raise InputError("the heads of the sentence form a cycle")
    join_roots(nodes)
    ensure_penn_tags(nodes, [row.features or "" for row in rows])
    return nodes


def _nodes(token: Token, start: int) -> Iterator[Node]:
    # Words that do not spell their token ("gonna") each cover the whole of it.
    spelt = "".join(row.form for row in token.rows) == token.form
    prefix, _, label = token.entity.partition("-")
    for number, row in enumerate(token.rows):
        end = start + len(row.form if spelt else token.form)
        entity = f"{'B' if prefix in 'BSU' and not number else 'I'}-{label}" if label else ""
        lemma = (row.lemma or row.form).lower()
        tags = row.upos or "X", row.xpos or ""
        yield Node(start, end, row.form, lemma, *tags, _relation(row), entity)
        start = end if spelt else start


def _relation(row: Row) -> str:
    written = "dep" if row.relation in (None, "_") else str(row.relation).lower()
    relation = _FROM_VERSION_1.get(written, written)
    if written == "neg" and row.upos == "DET":
        return "det"
    # Under another scheme the heads differ too, and a modal or a negation would be missed.
    if relation.partition(":")[0] not in _RELATIONS:
        raise InputError(f"{row.relation!r} is no relation of Universal Dependencies")
    return relation


def _blocks(content: str) -> Iterator[list[tuple[int, str]]]:
    block: list[tuple[int, str]] = []
    for number, line in enumerate([*_LINE_END.split(content.removeprefix("\ufeff")), ""], 1):
        if not line.strip():
            if block:
                yield block
            block = []
        elif not line.startswith("#"):
            block.append((number, line))


def _tokens(block: list[tuple[int, str]]) -> list[Token]:
    tokens: list[Token] = []
    words = last_of_token = 0
    for number, line in block:
        columns = line.split("\t")
        if len(columns) != 10:
            raise InputError(
                f"line {number}: CoNLL-U has 10 columns between tabs, not {len(columns)}"
            )
        identifier, form, *annotations, head, relation, _, notes = columns
        first, dash, last = identifier.partition("-")
        if "." in identifier:  # An empty node belongs to the enhanced graph alone.
            continue
        if first != str(words + 1) or not form or not _is_number(last if dash else head):
            raise InputError(f"line {number}: expected word {words + 1}, with a form and a head")
        if dash or words >= last_of_token:
            misc = dict(note.lower().partition("=")[::2] for note in notes.split("|"))
            entity = misc.get("ner", misc.get("ne", "")).upper()
            tokens.append(Token(form, [], entity, misc.get("spaceafter") != "no"))
        if dash:
            last_of_token = int(last)
        else:
            lemma, upos, xpos, features = (None if each == "_" else each for each in annotations)
            tokens[-1].rows.append(Row(form, lemma, upos, xpos, features, int(head), relation))
            words += 1
    return tokens


def _is_number(column: str) -> bool:
    return column.isdecimal() and len(column) < 10
