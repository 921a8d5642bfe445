"""Parses a sentence again, with stand-ins for the words that misled the parser.

"Tyson bit Holyfield's ear" parses well once "bit" is an unmistakable verb, and "Since You Went Away
is a film" once the title is one plain name. A new tree is kept only if it has no more faults.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tacte.parsing import titles
from tacte.parsing.backend import Backend, parse_edited
from tacte.parsing.edited_text import Edit, EditedText
from tacte.parsing.hidden_verbs import HiddenVerb, hidden_verbs
from tacte.parsing.repairs import OF_MAIN_CLAUSE, repair
from tacte.parsing.tree import SUBJECTS, Sentence, is_finite, is_predicate, root_of

_MOST_VERB_TRIALS = 2


class _Trial(NamedTuple):
    sentence: int
    draft: EditedText
    verb: HiddenVerb | None


def reconsider(
    backend: Backend, drafts: Sequence[EditedText], trees: list[Sentence]
) -> list[Sentence]:
    """The best tree of each sentence, given its first. Stand-ins for titles stay in it."""
    trials = [
        trial
        for number, tree in enumerate(trees)
        for trial in _trials(number, drafts[number], tree)
    ]
    for tree in filter(None, trees):
        repair(tree, OF_MAIN_CLAUSE)
    if not trials:
        return trees
    best: dict[int, Sentence] = {}
    retried = parse_edited(backend, [trial.draft for trial in trials])
    for (number, _, verb), tree in zip(trials, retried, strict=True):
        if verb is None or verb.put_back(tree):
            repair(tree, OF_MAIN_CLAUSE)
            # A trial has evidence of its own, so it wins a tie with the first tree.
            limit = _faults(best[number]) if number in best else _faults(trees[number]) + 1
            if _faults(tree) < limit:
                best[number] = tree
    return [best.get(number, tree) for number, tree in enumerate(trees)]


def _trials(number: int, draft: EditedText, tree: Sentence) -> Iterator[_Trial]:
    """The likeliest first. Most sentences have none."""
    if not tree:
        return
    if misread := list(titles.misread_titles(tree, is_sound=_faults(tree) == 0)):
        edits = (Edit(*draft.span_of(*title), titles.STAND_IN) for title in misread)
        yield _Trial(number, draft.edit(edits), None)
    for verb in hidden_verbs(tree)[:_MOST_VERB_TRIALS]:
        edit = Edit(*draft.span_of(verb.word.start, verb.word.end), verb.stand_in)
        yield _Trial(number, draft.edit([edit]), verb)


def _faults(tree: Sentence) -> int:
    root = root_of(tree)
    faults = 0 if is_predicate(root) else 3
    if is_predicate(root) and not root.dependent(*SUBJECTS):
        faults += 2
    for node in tree:
        if node.relation == "dep":
            faults += is_finite(node)
        elif node.upos in ("NOUN", "PROPN") and node.dependent("obj", "nsubj"):
            faults += not is_predicate(node)
    return faults
