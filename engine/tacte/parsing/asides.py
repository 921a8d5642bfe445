"""Bracketed asides derail a parser, so they are parsed apart and attached afterwards."""

from __future__ import annotations

import re
from dataclasses import dataclass

from tacte.parsing.edited_text import Edit
from tacte.parsing.tree import SUBJECTS, Node, Sentence, position, root_of, span_head
from tacte.parsing.words import TIME_NOUNS

_BRACKET = re.compile(r"[()\[\]]")
_PART = re.compile(r"[^;\[\] ](?:[^;\[\]]*[^;\[\] ])?")
_MARK = re.compile(r"[^ ]")
# These change what the sentence itself says.
_INTEGRAL = re.compile(r"(?:not|never|or|and|if|unless|except)\b|[a-z]+ly\)")
_LAST_LATIN_LETTER = "\u024f"
_TAGS = {"(": "-LRB-", "[": "-LRB-", ")": "-RRB-", "]": "-RRB-"}


@dataclass(frozen=True, slots=True)
class Aside:
    """The brackets at `start` and `end - 1`, and the spans inside that are parsed one by one."""

    start: int
    end: int
    parts: list[tuple[int, int]]

    def removal(self, sentence: str) -> Edit:
        """The edit that takes it out. A space stays where a word could form across the gap."""
        return Edit(self.start - sentence.startswith((" ", ","), self.end), self.end, "")


def find_asides(sentence: str) -> list[Aside]:
    """The outermost brackets that follow a word."""
    asides = []
    depth = start = 0
    for bracket in _BRACKET.finditer(sentence):
        if bracket.group() in "([":
            start = start if depth else bracket.start()
            depth += 1
        elif depth:
            depth -= 1
            end = bracket.end()
            if not depth and _stands_apart(sentence, start, end):
                parts = [part.span() for part in _PART.finditer(sentence, start + 1, end - 1)]
                asides.append(Aside(start, end, parts))
    return asides


def _stands_apart(sentence: str, start: int, end: int) -> bool:
    if start < 2 or sentence[start - 1] != " " or sentence[end : end + 1].isalnum():
        return False
    # Square brackets around plain words are an editor's repair of a quotation.
    inserted = sentence[start] == "[" and sentence[start + 1 : end - 1].replace(" ", "").isalpha()
    return not (inserted and sentence[start:end].isascii()) and not _INTEGRAL.match(
        sentence, start + 1, end
    )


def attach_aside(tree: Sentence, text: str, aside: Aside, parts: list[Sentence]) -> None:
    """Put the parsed parts and the punctuation of an aside back into the sentence's tree."""
    host = _host(tree, aside, text[aside.start + 1 : aside.end - 1])
    roots = [root_of(part) for part in parts if part]
    for root in roots:
        tree += root.subtree()
        root.attach(host, "appos" if _renames(root, host) else "parataxis")
    for mark in _MARK.finditer(text, aside.start, aside.end):
        place, form = mark.start(), mark.group()
        if not any(start <= place < end for start, end in aside.parts):
            node = Node(place, place + 1, form, form, "PUNCT", _TAGS.get(form, ":"), "punct")
            node.attach(roots[0] if roots else host)
            tree.append(node)
    tree.sort(key=position)


def _host(tree: Sentence, aside: Aside, content: str) -> Node:
    """The head of the word or name that the aside follows."""
    before = [node for node in tree if node.end <= aside.start] or tree[:1]
    # Of two asides in a row, the second has the host of the first.
    if before[-1].xpos == "-RRB-" and (earlier := before[-1].head) and earlier.head:
        return earlier.head
    words = [node for node in before if node.upos != "PUNCT"] or before
    name = words[-1:]
    for word in reversed(words[:-1]):
        if not name[0].entity.startswith("I-"):
            break
        name.insert(0, word)
    host = span_head(name)
    if content.isupper() and content.isalpha():
        return _abbreviated(host, content)
    return host


def _abbreviated(last: Node, acronym: str) -> Node:
    """The head of "Bureau of Land Management", from its last word and "BLM"."""
    for candidate in (last, *last.ancestors()):
        words = sorted(candidate.subtree(), key=position)
        initials = "".join(w.form[0] for w in words if w.form.istitle() and w.start <= last.start)
        if candidate.upos != "PROPN" or candidate.start > last.start:
            break
        if initials.endswith(acronym):
            return candidate
    return last


def _renames(root: Node, host: Node) -> bool:
    """Whether the aside is another name or a description of its host, and no date or remark."""
    if root.upos not in ("NOUN", "PROPN") or host.upos not in ("NOUN", "PROPN"):
        return False
    if root.dependent("case", "cop", "nummod", *SUBJECTS) or root.lemma in TIME_NOUNS:
        return False
    if max(root.form) > _LAST_LATIN_LETTER:  # A pronunciation, or another script.
        return False
    # "Lyon (France)" says where Lyon is.
    locates = root.entity.endswith(("GPE", "LOC")) and not root.form.isupper()
    return not locates and not any(node.form == ":" for node in root.subtree())
