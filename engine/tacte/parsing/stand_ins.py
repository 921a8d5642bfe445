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
from tacte.parsing.words import DETERMINERS, FUNCTION_WORDS, word_set

_VERBS = {"VBD": "followed", "VBZ": "follows", "VBP": "follow"}
_NAME = "Titanic"
_MOST_VERB_TRIALS = 2
_OBJECT_OPENERS = DETERMINERS | word_set("him them it me us")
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
    verbless = not is_predicate(root) or not root.dependent(*SUBJECTS)
    headline = all(word.form[0].isupper() for word in tree if len(word.form) > 3)
    for before, word, after in zip(tree, tree[1:], [*tree[2:], None], strict=False):
        demoted = verbless and (word.xpos == "VB" or word.relation == "amod")
        if word.upos not in ("NOUN", "PROPN", "ADJ") and not demoted:
            continue
        opens_object = after is not None and after.form in _OBJECT_OPENERS
        acts_as_verb = not is_predicate(word) and word.dependent("obj", "nsubj") is not None
        before_name = after is not None and after.upos == "PROPN"
        if not (verbless or opens_object or acts_as_verb or before_name):
            continue
        follows_subject = before.upos in ("NOUN", "PROPN", "PRON", "NUM", "ADV") or (
            before.form in (",", '"') and word is not root
        )
        if not follows_subject or before.xpos == "PRP$" or before.end == word.start:
            continue
        reading = verb_reading(word.lower) if word.form.islower() or headline else None
        if reading is None or (after is not None and after.form in ("-", "'s")):
            continue
        agrees = _agrees(tree, before, reading.tag)
        if verbless:
            # A heading such as "Early works" has neither a full stop nor anything after its noun.
            likely = after is not None and (agrees or before.upos == "PROPN")
        elif reading.tag == "VBD":
            likely = (
                word.upos != "ADJ"
                and before.upos in ("NOUN", "PROPN")
                and reading.lemma != word.lower
            )
        else:
            likely = agrees and acts_as_verb
        if likely:
            context = opens_object + acts_as_verb + 0.5 * (before_name + agrees + (word is root))
            last = after is not None and after.upos == "PUNCT"
            yield reading.share + context + (reading.tag == "VBD") - 0.5 * last, word, reading


def _agrees(tree: Sentence, before: Node, tag: str) -> bool:
    """Whether some noun up to `before` could be the subject of a verb with this tag."""
    tags = {node.xpos for node in tree if node.start <= before.start}
    if tag == "VBP":
        return bool(tags & {"NNS", "NNPS", "CC", "CD", "PRP"})
    return tag == "VBD" or bool(tags & {"NN", "NNP", "PRP"})


def _titles(tree: Sentence, is_sound: bool) -> Iterator[list[Node]]:
    """The runs of capitalised words that the parser did not take for a name."""
    if not any(word.form.islower() and word.lower not in _INSIDE_TITLES for word in tree):
        return
    for is_title, run in groupby(
        tree, key=lambda w: w.form[0].isupper() or w.form in _INSIDE_TITLES
    ):
        words = list(run) if is_title else []
        while words and (not words[0].form[0].isupper() or words[0].form == "The"):
            words = words[1:]
        while words and not words[-1].form[0].isupper():
            words = words[:-1]
        if len(words) > 1 and _reads_as_clause(words, tree, is_sound):
            yield words


def _reads_as_clause(words: list[Node], tree: Sentence, is_sound: bool) -> bool:
    place = tree.index(words[0])
    later = words[1:] if place == 0 or tree[place - 1].upos == "PUNCT" else words
    odd = [
        word
        for word in later
        if word.form.istitle()
        and word.form != "I"
        and word.upos in ("VERB", "AUX", "PRON", "PART", "SCONJ")
    ]
    following = tree[place + len(words) : place + len(words) + 1]
    is_subject = place == 0 and any(word.xpos in ("VBZ", "VBD") for word in following)
    unnamed = words[0].upos != "PROPN" and (
        words[0].lower in FUNCTION_WORDS or words[0].upos == "VERB"
    )
    return bool(odd) or (is_subject and unnamed and not is_sound)
