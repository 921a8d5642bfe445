"""Titles, which read like clauses and must not be parsed as such: "Since You Went Away"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from tacte.parsing.tree import Node, Sentence, position
from tacte.parsing.words import FUNCTION_WORDS, is_headline, word_set

STAND_IN = "Casablanca"
"""The plain name that the parser sees in a title's place."""

_SMALL_WORDS = word_set("a an the of in on to for and or at by with from into 's n't - : &")
_CLAUSE_WORDS = ("VERB", "AUX", "PRON", "PART", "SCONJ")
_QUOTED = re.compile(r'(?<![^ (])"(?:The )?+([A-Z][^"]{0,80}?)[,.]?"(?!\w)')
_WORD = re.compile(r"\w+?(?=n't\b)|n't|'(?:s|m|re|ve|ll|d)\b|\w+(?:[.']\w{2,}|\.\w)*|[^ ]")


class Title(NamedTuple):
    """The characters of a title in its sentence."""

    start: int
    end: int


def quoted_titles(sentence: str) -> Iterator[Title]:
    """The quotations of several capitalised words. One word alone misleads no parser."""
    for match in _QUOTED.finditer(sentence):
        words = match[1].split()
        capitalised = all(not word[0].islower() or word in _SMALL_WORDS for word in words)
        if capitalised and len(words) > 1 and not match[1].isupper() and "(" not in match[1]:
            yield Title(*match.span(1))


def misread_titles(tree: Sentence, *, is_sound: bool) -> Iterator[Title]:
    """The runs of capitalised words that the parser did not take for a name."""
    if is_headline(" ".join(word.form for word in tree)):
        return
    for in_title, places in groupby(range(len(tree)), key=lambda place: _in_title(tree[place])):
        capitals = [place for place in places if in_title and tree[place].form[0].isupper()]
        if capitals and tree[capitals[0]].form == "The":
            del capitals[0]
        if capitals and _is_misread(tree, capitals[0], capitals[-1] + 1, is_sound):
            yield Title(tree[capitals[0]].start, tree[capitals[-1]].end)


def _in_title(word: Node) -> bool:
    return word.form[0].isupper() or word.form in _SMALL_WORDS


def _is_misread(tree: Sentence, start: int, stop: int, is_sound: bool) -> bool:
    first, following = tree[start], [word.lower for word in tree[stop : stop + 2]]
    is_defined = following[:1] in (["is"], ["was"])
    if stop - start == 1:
        is_subject = start == 0 or (start == 1 and tree[0].form == "The")
        kind = is_defined and following[1:] in (["a"], ["an"], ["the"])
        return (
            is_subject
            and kind
            and first.upos in ("VERB", "ADJ")
            and first.lower not in FUNCTION_WORDS
        )
    # The capital that begins a sentence or a quotation says nothing.
    opens = start == 0 or tree[start - 1].form in ('"', "'", ":", "(", "--")
    for word in tree[start + opens : stop]:
        if word.form.istitle() and word.form != "I" and word.upos in _CLAUSE_WORDS:
            return True
    if start > 0:
        return not opens and first.form == "One"
    subtitled = any(
        mark.form == ":" and word.form in ("A", "The") for mark, word in pairwise(tree[:stop])
    )
    if is_defined and (first.upos == "VERB" or first.form == "One" or subtitled):
        return True
    before_verb = stop < len(tree) and tree[stop].xpos in ("VBZ", "VBD")
    if first.upos == "NOUN" and tree[1].lower in ("at", "in") and not is_defined:
        return False  # "Revenue at Quillon rose"
    return before_verb and not is_sound and (first.lower in FUNCTION_WORDS or first.upos != "PROPN")


def spell_out(head: Node, title: str, tree: Sentence) -> None:
    """Turn the stand-in into the words of the title, of which it stays the last."""
    origin = head.start
    head.repairs += ("title_as_name",)
    matches = list(_WORD.finditer(title))
    last = next((match for match in reversed(matches) if match[0][0].isalnum()), matches[-1])
    for match in matches:
        node = head if match is last else Node(0, 0, "", "", "", "", "compound")
        node.start, node.end = origin + match.start(), origin + match.end()
        node.form, node.lemma, node.upos, node.xpos = match[0], match[0].lower(), "PROPN", "NNP"
        node.entity = "I-WORK_OF_ART" if match.start() else "B-WORK_OF_ART"
        if node is not head:
            if not match[0][-1].isalnum():
                node.upos, node.xpos, node.relation = "PUNCT", ":", "punct"
            node.attach(head)
            tree.append(node)
    tree.sort(key=position)
