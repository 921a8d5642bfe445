"""Clusters each verb or copular complement with its auxiliaries, and reads them by the grammar."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput

from tacte import paths
from tacte.document import Document, Word

_ENDINGS = {"VBZ": "-s", "VBP": "-s", "MD": "-s", "VBD": "-ed", "VBN": "-en", "VBG": "-ing"}
_CLIPPED_MODALS = {"'ll": "will", "wo": "will", "sha": "shall", "ca": "can", "'d": "would"}
_AUXILIARY_RELATIONS = frozenset({"aux", "aux:pass", "cop"})
_SPELT_ALIKE = ({"VBD", "VBN"}, {"VB", "VBP"})
_OPENINGS = {
    "present": "present",
    "past": "past",
    "future": "future",
    "infinitive": "infinitive",
    "present_participle": "prespart",
    "past_participle": "pastpart",
    "bare_form": "bare",
    "modal": "none",
}
# No English verb group is longer, and the limit keeps the work linear on broken trees.
_LONGEST_GROUP = 8


class VerbGroup(NamedTuple):
    """What the auxiliaries and endings around one word express."""

    tense: str
    """past, present or future; none after a modal; else infinitive, prespart, pastpart or bare."""
    aspect: str
    """none, perfective, progressive or perfective_progressive."""
    passive: bool
    modals: tuple[str, ...]
    """Such as `("would", "have to")`. A future's "will" is tense and not among them."""
    negator: int | None = None
    """The index of the adverb that negates the group."""
    helps: bool = False
    """The word only serves a later verb's group, as "have" does in "have to go"."""


def verb_groups(document: Document) -> dict[int, VerbGroup]:
    """The group of every verb and copular complement, by the index of that word."""
    words, children = document.words, document.children()
    groups: dict[int, VerbGroup] = {}
    helpers: dict[int, list[Word]] = {}
    for word in words:
        own = [child for child in children[word.index] if _is_auxiliary(child)]
        if not (own or word.relation == "conj" or _is_main_verb(word)):
            continue
        governor = words[word.head] if word.head in groups and word.head is not None else None
        adverbs = _adverbs(word, own, words, children)
        if governor and _continues(governor, word, own, groups[governor.index], children):
            own = [*helpers[governor.index], governor, *own]
            adverbs += _adverbs(governor, helpers[governor.index], words, children)
            groups[governor.index] = groups[governor.index]._replace(helps=True)
        elif governor and word.relation == "conj" and not _has_subject(word, children):
            own = _borrowed(governor, helpers[governor.index], word, own) + own
        if _is_main_verb(word) or any(helper.relation == "cop" for helper in own):
            helpers[word.index] = own[-_LONGEST_GROUP:]
            groups[word.index] = _group(word, helpers[word.index], adverbs, children)
    return groups


def _is_auxiliary(word: Word) -> bool:
    return word.relation in _AUXILIARY_RELATIONS or (word.relation == "mark" and word.xpos == "TO")


def _is_main_verb(word: Word) -> bool:
    return word.xpos.startswith(("VB", "MD")) and word.relation not in _AUXILIARY_RELATIONS


def _has_subject(word: Word, children: list[list[Word]]) -> bool:
    return any("subj" in child.relation for child in children[word.index])


def _continues(
    governor: Word, word: Word, own: list[Word], group: VerbGroup, children: list[list[Word]]
) -> bool:
    """Whether the two form "have to V", "be going to V" or "be to V"."""
    if word.relation != "xcomp" or not own or own[0].xpos != "TO":
        return False
    if any(child.relation in ("obj", "compound:prt") for child in children[governor.index]):
        return False
    if any(child.lemma == "yet" for child in children[governor.index] + children[word.index]):
        return False  # "has yet to" lays down no duty
    if governor.lemma == "go":
        return group.aspect == "progressive" and own[0].index == governor.index + 1
    return governor.lemma in ("have", "be")


def _borrowed(first: Word, helpers: list[Word], word: Word, own: list[Word]) -> list[Word]:
    """The auxiliaries of a first conjunct that a later one shares."""
    if own:
        opener = own[0]
        alike = [i for i, w in enumerate([*helpers, first]) if w.xpos == opener.xpos]
        return helpers[: alike[0]] if alike and opener.xpos in ("VB", "VBN", "VBG") else []
    if not _is_main_verb(word):
        return [] if _is_main_verb(first) else helpers
    verbs = [*helpers, first] if _is_main_verb(first) else helpers
    for position in reversed(range(len(verbs))):
        if verbs[position].xpos == word.xpos:
            return helpers[:position]
    if {first.xpos, word.xpos} in _SPELT_ALIKE and not any(w.lemma == "be" for w in helpers):
        return helpers
    return helpers if word.xpos == "VBN" and helpers and helpers[-1].lemma == "be" else []


def _adverbs(
    word: Word, helpers: list[Word], words: list[Word], children: list[list[Word]]
) -> list[tuple[str, int]]:
    """The adverbs of the group that the grammar names, each with its index."""
    found = []
    for host in (word, *helpers):
        for child in children[host.index]:
            if child.relation not in ("advmod", "cc:preconj"):
                continue
            before = words[max(child.index - 1, 0)].form.lower()
            after = words[min(child.index + 1, len(words) - 1)].form.lower()
            spellings = (f"{child.lemma}_{after}", f"{before}_{child.form.lower()}", child.lemma)
            named = next((spelling for spelling in spellings if _is_adverb(spelling)), None)
            if named:
                found.append((named, child.index))
    return found


def _group(
    word: Word, helpers: list[Word], adverbs: list[tuple[str, int]], children: list[list[Word]]
) -> VerbGroup:
    parts = [_spelling(helper) for helper in helpers]
    if _is_main_verb(word):
        parts = [part.replace("copula", "be") for part in parts]
        parts.append(f"{_ending(word, helpers, children)} verb")
    group = _read(" ".join(parts)) or _read(f"{parts[0].split()[0]} verb") or _UNREAD
    negator = next((index for name, index in adverbs if _is_negative(name)), None)
    if word.xpos == "MD":
        group = group._replace(tense="none", modals=(_modal(word),))
    elif group.tense not in ("future", "none") and not group.modals:
        # A modal counts even where a wrong tag keeps the group from parsing.
        modals = tuple(_modal(helper) for helper in helpers if helper.xpos == "MD")
        group = group._replace(modals=modals) if modals else group
    return group if negator is None else group._replace(negator=negator)


_UNREAD = VerbGroup("infinitive", "none", passive=False, modals=())


def _ending(word: Word, helpers: list[Word], children: list[list[Word]]) -> str:
    """The main verb's ending. An active subject shows that a lone "participle" is a past tense."""
    if word.xpos == "VBN" and not helpers:
        active = any(child.relation == "nsubj" for child in children[word.index])
        if active and word.relation in ("root", "conj", "acl:relcl"):
            return "-ed"
    return _ENDINGS.get(word.xpos, "-0")


def _spelling(helper: Word) -> str:
    if helper.xpos == "TO":
        return "to"
    if helper.xpos == "MD":
        return f"-s {_modal(helper)}"
    lemma = "copula" if helper.relation == "cop" else helper.lemma
    return f"{_ENDINGS.get(helper.xpos, '-0')} {lemma}"


def _modal(word: Word) -> str:
    form = word.form.lower()
    return _CLIPPED_MODALS.get(form, form)


@cache
def _grammar() -> Lark:
    source = (paths.GRAMMARS / "verb_groups.lark").read_text(encoding="utf-8")
    return Lark(source, start=["start", "adverb"], lexer="basic")


@cache
def _adverb_features() -> dict[str, str]:
    grammar = _grammar()
    return {
        grammar.get_terminal(rule.expansion[0].name).pattern.value: str(rule.alias)
        for rule in grammar.rules
        if rule.origin.name == "adverb"
    }


def _is_adverb(spelling: str) -> bool:
    return spelling in _adverb_features()


def _is_negative(spelling: str) -> bool:
    return _adverb_features()[spelling] == "negative"


@lru_cache(maxsize=2000)
def _read(spelling: str) -> VerbGroup | None:
    """The features that the grammar gives to a group; None when it is no group of English."""
    try:
        tree = _grammar().parse(spelling, start="start")
    except UnexpectedInput:
        return None
    tense, aspects, modals, passive = "none", [], [], False
    for node in (child for child in tree.children if isinstance(child, Tree)):
        feature = str(node.data)
        tense = _OPENINGS.get(feature, tense)
        if feature == "modal":
            modals += [str(token) for token in node.children if isinstance(token, Token)]
        elif feature == "going_to" and tense in ("present", "future"):
            tense = "future"
        elif feature in ("going_to", "have_to", "be_to"):
            modals.append(feature.replace("_", " "))
        elif feature in ("perfective", "progressive") and feature not in aspects:
            aspects.append(feature)
        passive |= feature == "passive"
    return VerbGroup(tense, "_".join(sorted(aspects)) or "none", passive, tuple(modals))
