"""Parses a sentence again where words between commas have cut a verb off from its subject.

In "Ada, whose talks had stalled, signed in May", a parser may take "signed" for a participle. The
sentence is then parsed without the insertion, and the insertion in a short sentence of its own.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from tacte.parsing.backend import Backend, parse_edited
from tacte.parsing.edited_text import Edit, EditedText
from tacte.parsing.repairs import OF_MAIN_CLAUSE, repair
from tacte.parsing.tree import (
    AUXILIARIES,
    FINITE_TAGS,
    NOMINALS,
    SUBJECTS,
    Node,
    Sentence,
    is_finite,
    is_predicate,
    position,
    root_of,
)
from tacte.parsing.words import word_set

_LINKS = word_set("and but then")
_SUBORDINATORS = word_set("before after when because although while until once")
# What these open is a condition or an exception, which must keep its scope.
_CONDITIONS = word_set("if unless provided providing except subject")
# What these open has not ended before its verb: ", whose son, Tom, died,".
_RELATIVES = word_set("who whose which")
_MISPLACED = (*SUBJECTS, "ccomp", "dep")


class _Insertion(NamedTuple):
    subject: Node | None
    """The first word of the subject, or none if the verb is joined to an earlier one."""
    before: Node
    opening: Node
    closing: Node
    verb: Node


def mend(backend: Backend, drafts: Sequence[EditedText], trees: list[Sentence]) -> list[Sentence]:
    """The trees, with a new one for each that an insertion broke, if the new one is whole."""
    broken = {}
    for number, tree in enumerate(trees):
        found = list(_insertions(tree))
        if not all(_clause_of(each, tree) for each in found):
            broken[number] = found
    if not broken:
        return trees
    pieces = [piece for n, found in broken.items() for piece in _pieces(drafts[n], found)]
    parsed = iter(parse_edited(backend, pieces))
    mended = list(trees)
    for number, found in broken.items():
        main, *frames = islice(parsed, len(found) + 1)
        repair(main, OF_MAIN_CLAUSE)
        grafts = (_graft(main, each, frame) for each, frame in zip(found, frames, strict=True))
        if is_predicate(root_of(main)) and all(grafts):
            mended[number] = main
    return mended


def _insertions(tree: Sentence) -> Iterator[_Insertion]:
    commas = [place for place, word in enumerate(tree[:-1]) if word.form == "," and place]
    done = 0
    for number, first in enumerate(commas):
        is_joined = tree[first - 1].lower in _LINKS and any(map(is_finite, tree[:first]))
        subject = None if is_joined else _subject_before(tree[:first])
        if first <= done or not (is_joined or subject):
            continue
        options = [
            _Insertion(subject, tree[first - 1], tree[first], tree[last], verb)
            for last in commas[number + 1 : None if subject else number + 2]
            if (verb := _verb_at(tree, last + 1)) and not _is_parted(tree[first:last])
        ]
        if options:
            chosen = next((each for each in options if _clause_of(each, tree)), options[0])
            done = tree.index(chosen.closing)
            yield chosen


def _subject_before(words: Sentence) -> Node | None:
    """The first word of a noun phrase with no verb that opens a clause and ends the words."""
    starts = (
        place + 1
        for place, word in enumerate(words)
        if word.form in (",", ";") or word.lower in _SUBORDINATORS
    )
    start = max(starts, default=0)
    is_linked = start > 0 and start < len(words) and words[start].lower in _LINKS
    phrase = words[start + is_linked :]
    if not phrase or phrase[-1].upos not in NOMINALS:
        return None
    if phrase[0].upos not in (*NOMINALS, "DET", "ADJ") or phrase[0].xpos.startswith("W"):
        return None
    is_plain = not is_linked and start > 0 and words[start - 1].form == ","
    searched = words if is_plain else phrase
    return None if any(word.xpos in FINITE_TAGS for word in searched) else phrase[0]


def _verb_at(tree: Sentence, place: int) -> Node | None:
    """The word there, or after one adverb, if it may have a tense."""
    place += tree[place].upos == "ADV"
    if place + 1 >= len(tree):
        return None
    word = tree[place]
    may_be_past = word.xpos in ("VBN", "JJ") and word.lower.endswith("ed")
    return (
        word
        if word.xpos in FINITE_TAGS or (may_be_past and tree[place + 1].lower != "by")
        else None
    )


def _is_parted(words: Sentence) -> bool:
    """Whether the words, which open with a comma, are more than one plain insertion."""
    return (
        len(words) < 2
        or words[1].lower in _CONDITIONS
        or (words[1].lower in _RELATIVES and not any(w.upos in ("VERB", "AUX") for w in words))
        or any(
            word.form in (";", ":", '"') or (word.upos == "CCONJ" and before.form == ",")
            for before, word in pairwise(words)
        )
    )


def _clause_of(insertion: _Insertion, tree: Sentence) -> Node | None:
    """The head of the verb's clause, if the tree joins it to what stands before the insertion."""
    words = {word.start: word for word in tree}
    verb, before = words.get(insertion.verb.start), words.get(insertion.before.start)
    if not verb or not before or verb.xpos not in FINITE_TAGS:
        return None
    clause = verb.head if verb.relation in AUXILIARIES and verb.head else verb
    subjects = clause.dependents(*SUBJECTS)
    if insertion.subject:
        return clause if len(subjects) == 1 and before in subjects[0].subtree() else None
    first = clause.head if clause.relation == "conj" and not subjects else None
    return clause if first and first.start < before.start and is_predicate(first) else None


def _pieces(draft: EditedText, insertions: list[_Insertion]) -> Iterator[EditedText]:
    """The sentence without its insertions, and then a short sentence around each."""
    spans = [draft.span_of(each.opening.start, each.closing.end) for each in insertions]
    yield draft.edit(Edit(start, end, "") for start, end in spans)
    for each, (start, end) in zip(insertions, spans, strict=True):
        rest = Edit(end, len(draft.text), " was there.")
        if each.subject:
            first, _ = draft.span_of(each.subject.start, each.subject.end)
            yield draft.edit([Edit(0, first, ""), rest])
        else:
            yield draft.edit([Edit(0, start + 2, ""), rest._replace(text=" it was there.")])


def _graft(main: Sentence, insertion: _Insertion, frame: Sentence) -> bool:
    """Move the words of the insertion from their short sentence into the main one."""
    clause = _clause_of(insertion, main)
    start, end = insertion.opening.start, insertion.closing.end
    inner = [word for word in frame if start <= word.start < end]
    tops = [word for word in inner if word.head not in inner]
    phrases = [top for top in tops if top.upos != "PUNCT"]
    if clause is None or not phrases:
        return False
    hosts = {word.start: word for word in main if word.start < start}
    for word in inner:
        for child in [child for child in word.children if child not in inner]:
            child.attach(None)
    for top in tops:
        if (
            top.head
            and top.relation not in _MISPLACED
            and (top is phrases[0] or not is_finite(top))
        ):
            top.attach(hosts.get(top.head.start, clause))
        elif top is not phrases[0]:
            link = frame[frame.index(min(top.subtree(), key=position)) - 1]
            if link.upos == "CCONJ" and top not in link.subtree():
                link.attach(top, "cc")
            top.attach(phrases[0], "conj" if top.dependent("cc") else "dep")
        elif (subject := clause.dependent(*SUBJECTS)) and not is_finite(top):
            top.attach(subject, "acl" if top.upos == "VERB" else "appos")
        else:
            return False
    if not insertion.subject:
        comma = Node(start, start + 1, ",", ",", "PUNCT", ",", "punct")
        comma.attach(clause)
        inner.append(comma)
    clause.repairs += ("insertion",)
    main += inner
    main.sort(key=position)
    return True
