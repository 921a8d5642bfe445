"""A label before a colon derails a parser, so the clause after it is parsed apart."""

from __future__ import annotations

from tacte.parsing.tree import FINITE_TAGS, Node, Sentence, root_of
from tacte.parsing.words import word_set

_MOST_WORDS = 16
_QUESTION_WORDS = word_set("what where how why")


def label_colon(tree: Sentence, sentence: str) -> Node | None:
    """The colon that parts a label from a clause, as in "Results so far: Ely beat Hull"."""
    if ": " not in sentence:
        return None
    place = next((place for place, word in enumerate(tree[:_MOST_WORDS]) if word.form == ":"), 0)
    label, clause = tree[:place], tree[place + 1 :]
    if not label or not sentence.startswith(" ", tree[place].end):
        return None
    is_phrase = label[0].lower in _QUESTION_WORDS or not _has_clause(label, sentence)
    is_open = sentence.count('"', 0, tree[place].start) % 2 == 1
    return tree[place] if is_phrase and not is_open and _opens_with_clause(clause) else None


def _has_clause(label: Sentence, sentence: str) -> bool:
    """A verb in brackets makes none."""
    bracket = sentence.find("(", 0, label[-1].end)
    return any(_is_tensed(word) and not 0 < bracket < word.start for word in label)


def _is_tensed(word: Node) -> bool:
    return word.xpos in FINITE_TAGS


def _opens_with_clause(words: Sentence) -> bool:
    """A list whose item has a relative clause is no clause."""
    first = next((word for word in words if _is_tensed(word) or word.xpos in ("WDT", "WP")), None)
    if words and words[0].lower == "that":  # The tagger takes "that note" for a relative clause.
        return any(map(_is_tensed, words))
    return first is not None and _is_tensed(first) and first is not words[0]


def joined(label: Sentence, colon: Node, clause: Sentence) -> Sentence:
    """One tree of the two, of which the clause was parsed from just after the colon's space."""
    for node in clause:
        node.start, node.end = node.start + colon.end + 1, node.end + colon.end + 1
    mark = Node(colon.start, colon.end, ":", ":", "PUNCT", ":", "punct")
    mark.attach(root_of(label))
    root_of(label).attach(root_of(clause), "parataxis")
    return [*label, mark, *clause]
