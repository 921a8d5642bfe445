"""Finds the words that may have misled the parser, and plainer words to put in their place."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

from tacte.parsing.edited_text import Edit, EditedText
from tacte.parsing.tree import SUBJECTS, Node, Sentence, is_finite, is_predicate, position, root_of
from tacte.parsing.verb_forms import VerbReading, verb_reading
from tacte.parsing.words import DETERMINERS, FUNCTION_WORDS, is_headline, word_set

_VERBS = {"VBD": "took", "VBZ": "includes", "VBP": "include"}
_NAME = "Titanic"
_MOST_VERB_TRIALS = 2
_OBJECT_OPENERS = DETERMINERS | word_set("him them it me us")
_SUBJECT_ENDS = ("NOUN", "PROPN", "PRON", "NUM", "ADV")
_CLAUSE_WORDS = ("VERB", "AUX", "PRON", "PART", "SCONJ")
_INSIDE_TITLES = word_set("a an the of in on to for and or at by with from into 's n't - : &")


@dataclass(frozen=True, slots=True)
class VerbStandIn:
    """An unmistakable verb for a word that was not tagged as a finite one."""

    edit: Edit
    word: Node
    reading: VerbReading

    def put_back(self, tree: Sentence) -> bool:
        """Restore the word, if the new tree gives it a clause of its own."""
        node = _at(tree, self.word.start)
        if node is None or node.upos != "VERB":
            return False
        node.form, node.lemma, node.xpos = self.word.form, self.reading.lemma, self.reading.tag
        coordinated = node.relation == "conj" and node.head is not None and is_predicate(node.head)
        return coordinated or node.dependent(*SUBJECTS) is not None


@dataclass(frozen=True, slots=True)
class TitleStandIn:
    """One plain name for a title that reads like a clause."""

    edit: Edit
    words: list[Node]

    def put_back(self, tree: Sentence) -> bool:
        """Restore the title as one name, headed by its last word."""
        head = _at(tree, self.words[0].start)
        if head is None or (is_finite(head) and not head.dependent("cop")):
            return False
        for word in self.words:
            node = Node(word.start, word.end, word.form, word.lower, "PROPN", "NNP", "compound")
            if word is self.words[-1]:
                head.start, head.form, head.lemma = node.start, node.form, node.lemma
                head.upos, head.xpos, node = "PROPN", "NNP", head
            else:
                if word.upos == "PUNCT":
                    node.upos, node.xpos, node.relation = word.upos, word.xpos, "punct"
                node.attach(head)
                tree.append(node)
            node.entity = f"{'B' if word is self.words[0] else 'I'}-WORK_OF_ART"
        tree.sort(key=position)
        return True


StandIn: TypeAlias = VerbStandIn | TitleStandIn


def proposals(draft: EditedText, tree: Sentence, *, is_sound: bool) -> Iterator[list[StandIn]]:
    """Sets of stand-ins to try, the likeliest first. Most sentences have none."""
    titles: list[StandIn] = [
        TitleStandIn(_edit(draft, words[0], words[-1], _NAME), words)
        for words in _titles(tree, is_sound)
    ]
    if titles:
        yield titles
    for _, word, reading in sorted(_verbs(tree), key=lambda each: -each[0])[:_MOST_VERB_TRIALS]:
        yield [VerbStandIn(_edit(draft, word, word, _VERBS[reading.tag]), word, reading)]


def _at(tree: Sentence, start: int) -> Node | None:
    return next((node for node in tree if node.start == start), None)


def _edit(draft: EditedText, first: Node, last: Node, text: str) -> Edit:
    return Edit(bisect_right(draft.ends, first.start), bisect_left(draft.starts, last.end), text)


def _verbs(tree: Sentence) -> Iterator[tuple[float, Node, VerbReading]]:
    """The words that are likely to be verbs after all, each with a score."""
    root = root_of(tree)
    verbless = not is_predicate(root) or not (root.dependent(*SUBJECTS) or is_finite(root))
    headline = verbless and is_headline(" ".join(word.form for word in tree))
    for place, word in enumerate(tree[1:-1], 1):
        before, after = tree[place - 1], tree[place + 1]
        governs = word.dependent("obj", "nsubj") is not None and not is_predicate(word)
        opens_object, before_name = after.form in _OBJECT_OPENERS, after.upos == "PROPN"
        if not (verbless or governs or opens_object or before_name):
            continue
        if not (word.form.islower() or headline) or not _in_verb_place(before, word, after):
            continue
        reading = verb_reading(word.lower) if _may_be_mistaken(word, root, verbless) else None
        if reading is None:
            continue
        agrees = _agrees(tree[:place], reading.tag)
        if verbless:
            likely = agrees or headline or before.upos == "PROPN"
        elif reading.tag == "VBD":
            likely = word.upos != "ADJ" and before.upos != "ADV" and reading.lemma != word.lower
        else:
            likely = agrees and governs and word.upos != "ADJ"
        if likely:
            strong = opens_object + governs + (reading.tag == "VBD")
            weak = before_name + agrees + (word is root) - (after.upos == "PUNCT")
            yield reading.share + strong + weak / 2, word, reading


def _in_verb_place(before: Node, word: Node, after: Node) -> bool:
    """Whether a subject could end just before the word."""
    ends_subject = before.upos in _SUBJECT_ENDS or before.form in (",", '"', "%")
    attached = before.end == word.start or after.form in ("-", "'s")
    return ends_subject and before.xpos != "PRP$" and not attached


def _may_be_mistaken(word: Node, root: Node, verbless: bool) -> bool:
    if word.upos != "VERB":
        return word.upos in ("NOUN", "PROPN", "ADJ")
    in_subject = word.relation == "acl" and word.start < root.start
    return verbless and (word.xpos == "VB" or word.relation == "amod" or in_subject)


def _agrees(earlier: list[Node], tag: str) -> bool:
    """Whether some earlier noun could be the subject of a verb with this tag."""
    tags = {node.xpos for node in earlier}
    if tag == "VBP":
        return bool(tags & {"NNS", "NNPS", "CC", "CD", "PRP"})
    return tag == "VBD" or bool(tags & {"NN", "NNP", "PRP"})


def _titles(tree: Sentence, is_sound: bool) -> Iterator[list[Node]]:
    """The runs of capitalised words that the parser did not take for a name."""
    if not any(word.form.islower() and word.lower not in _INSIDE_TITLES for word in tree):
        return
    for in_title, places in groupby(range(len(tree)), key=lambda place: _in_title(tree[place])):
        capitals = [place for place in places if in_title and tree[place].form[0].isupper()]
        if capitals and tree[capitals[0]].form == "The":
            del capitals[0]
        if len(capitals) > 1 and _reads_as_clause(tree, capitals[0], capitals[-1] + 1, is_sound):
            yield tree[capitals[0] : capitals[-1] + 1]


def _in_title(word: Node) -> bool:
    return word.form[0].isupper() or word.form in _INSIDE_TITLES


def _reads_as_clause(tree: Sentence, start: int, stop: int, is_sound: bool) -> bool:
    # The capital that begins a sentence or a quotation says nothing.
    opens = start == 0 or tree[start - 1].upos == "PUNCT"
    for word in tree[start + opens : stop]:
        if word.form.istitle() and word.form != "I" and word.upos in _CLAUSE_WORDS:
            return True
    is_subject = start == 0 and stop < len(tree) and tree[stop].xpos in ("VBZ", "VBD")
    return (
        is_subject and not is_sound and (tree[0].lower in FUNCTION_WORDS or tree[0].upos != "PROPN")
    )
