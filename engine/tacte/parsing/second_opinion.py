"""Parses a sentence again, with stand-ins for the words that misled the parser.

"Tyson bit Holyfield's ear" parses well once "bit" is an unmistakable verb, and "Since You Went Away
is a film" once the title is one plain name. A new tree is kept only if it has fewer faults.
"""

from __future__ import annotations

from collections.abc import Sequence

from tacte.parsing.backend import Backend, parse_edited
from tacte.parsing.edited_text import EditedText
from tacte.parsing.repairs import repair_main_clause
from tacte.parsing.stand_ins import StandIn, proposals
from tacte.parsing.tree import SUBJECTS, Sentence, is_finite, is_predicate, root_of


def reconsider(
    backend: Backend, drafts: Sequence[EditedText], trees: list[Sentence]
) -> list[Sentence]:
    """The best tree of each sentence, given its first."""
    trials = [
        (number, proposal)
        for number, tree in enumerate(trees)
        if tree
        for proposal in proposals(drafts[number], tree, is_sound=_faults(tree) == 0)
    ]
    for tree in filter(None, trees):
        repair_main_clause(tree)
    if not trials:
        return trees
    edited = [drafts[number].edit(each.edit for each in proposal) for number, proposal in trials]
    best: dict[int, Sentence] = {}
    for (number, proposal), tree in zip(trials, parse_edited(backend, edited), strict=True):
        if _put_back(proposal, tree):
            repair_main_clause(tree)
            # A proposal has its own evidence, so it wins a tie with the first tree.
            limit = _faults(best[number]) if number in best else _faults(trees[number]) + 1
            if _faults(tree) < limit:
                best[number] = tree
    return [best.get(number, tree) for number, tree in enumerate(trees)]


def _put_back(proposal: list[StandIn], tree: Sentence) -> bool:
    return all(stand_in.put_back(tree) for stand_in in proposal)


def _faults(tree: Sentence) -> int:
    root = root_of(tree)
    faults = 0 if is_predicate(root) else 3
    if is_predicate(root) and not root.dependent(*SUBJECTS):
        faults += 2
    for node in tree:
        if node.relation == "dep" and node.upos != "PUNCT" and is_finite(node):
            faults += 1
        elif node.upos in ("NOUN", "PROPN") and not is_predicate(node):
            faults += node.dependent("obj", "nsubj") is not None
    return faults
