"""Repairs of which clause is the main one."""

from __future__ import annotations

from tacte.parsing.repairs.reporting_tags import REPORTING_VERBS
from tacte.parsing.repairs.sites import tried_at, tried_everywhere
from tacte.parsing.tree import AUXILIARIES, SUBJECTS, Node, Sentence, is_finite
from tacte.parsing.words import word_set

_INVERTING = word_set("should had were")


@tried_everywhere
def opening_clause_as_main(sentence: Sentence, first: Node) -> None:
    """In "Should it rain, we will leave" and "Running late, she left", the leaving is the point."""
    if first.head or not _is_subordinate(sentence, first):
        return
    later = (each for each in first.dependents("conj", "ccomp", "parataxis") if is_finite(each))
    main = next((each for each in later if _stands_alone(sentence, each)), None)
    if main and main.start > first.start:
        main.attach(None, "root")
        first.attach(main, "advcl")


def _is_subordinate(sentence: Sentence, clause: Node) -> bool:
    opener = sentence[0]
    if opener is clause:
        return clause.xpos in ("VBG", "VBN") and not clause.dependent(*SUBJECTS)
    is_marker = opener.relation == "mark" or opener.xpos == "WRB" or opener.lower in _INVERTING
    return opener.head is clause and is_marker and sentence[-1].form != "?"


def _stands_alone(sentence: Sentence, clause: Node) -> bool:
    """Whether its subject follows a comma, and no word joins it to another clause."""
    subject = clause.dependent(*SUBJECTS)
    if subject is None or clause.dependent("mark"):
        return False
    start = min(word.start for word in subject.subtree() if word.upos != "PUNCT")
    return [word.form for word in sentence if word.start < start][-1:] == [","]


@tried_at(lower=_INVERTING)
def inverted_condition(sentence: Sentence, helper: Node) -> None:
    """In "we will leave should it rain", the second clause is a condition, and is not told."""
    clause = helper.head
    if helper.relation not in AUXILIARIES or clause is None:
        return
    subject = clause.dependent(*SUBJECTS)
    if not subject or subject.start < helper.start or sentence[-1].form == "?":
        return
    if min(word.start for word in clause.subtree() if word.upos != "PUNCT") == helper.start:
        if clause.relation in ("conj", "parataxis", "ccomp", "dep"):
            clause.relation = "advcl"
    elif (main := clause.dependent("ccomp")) and main.start < helper.start and is_finite(main):
        main.attach(clause.head, clause.relation)
        clause.attach(main, "advcl")


@tried_everywhere
def afterthought_as_main(_: Sentence, verb: Node) -> None:
    """In "it will close, its funds having run out", the clause with no tense is an afterthought."""
    if verb.head or is_finite(verb) or not verb.dependent(*SUBJECTS):
        return
    forms = [word.xpos for word in (verb, *verb.dependents(*AUXILIARIES))]
    earlier = (each for each in verb.dependents("advcl", "ccomp") if each.start < verb.start)
    main = next((each for each in earlier if is_finite(each) and not each.dependent("mark")), None)
    if main and "VBG" in forms and not any(word.xpos == "WRB" for word in main.children):
        main.attach(None, "root")
        verb.attach(main, "advcl")


@tried_everywhere
def summing_noun_as_subject(sentence: Sentence, verb: Node) -> None:
    """In "they fought, a war remembered for its siege", the war remembers nothing."""
    if verb.head:
        return
    noun, main = verb.dependent("nsubj"), verb.dependent("ccomp")
    if not noun or not main or not main.start < noun.start < verb.start:
        return
    article = noun.dependent("det")
    if not article or article.lower not in ("a", "an") or verb.lemma in REPORTING_VERBS:
        return
    is_set_off = sentence[sentence.index(article) - 1].form == ","
    is_bare = verb.lower.endswith("ed") and not verb.dependent("obj", "xcomp", *AUXILIARIES)
    if is_set_off and is_bare and verb.dependent("obl", "obl:agent") and is_finite(main):
        main.attach(None, "root")
        noun.attach(main, "obl:unmarked")
        verb.attach(noun, "acl")
        verb.xpos = "VBN"
