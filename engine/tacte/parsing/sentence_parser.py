"""Parses sentences in plain spelling: takes the asides out, mends the trees, puts them back."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from tacte.parsing import insertions, lead_ins, titles, unconditionals
from tacte.parsing.asides import attach_aside, find_asides
from tacte.parsing.backend import Backend, parse_edited
from tacte.parsing.edited_text import Edit, EditedText
from tacte.parsing.garbling import unreadable_words
from tacte.parsing.plain_text import DASH
from tacte.parsing.scheme import standardize
from tacte.parsing.second_opinion import reconsider
from tacte.parsing.tree import Node, Sentence
from tacte.parsing.words import AUXILIARIES, DETERMINERS, PREPOSITIONS, is_headline

# A parser takes "co-founded" for three verbs, so it is shown "founded".
_PREFIX = re.compile(
    r"(?<![\w-])(?:co|re|ex|non|anti|pro|pre|post|semi|multi|sub|un|neo|inter|counter|ultra|quasi"
    r"|pseudo|e|x)-[a-z](?=[a-z])",
    re.IGNORECASE,
)
# It takes a "brother-in-law" for a brother and a "bride-to-be" for a bride, so it is shown those.
_SUFFIX = re.compile(r"[a-z]-(?:in-law|in-chief|in-waiting|to-be)\b")
# "Check-in" and "start-up" are shown as one word.
_BEFORE_PARTICLE = re.compile(r"(?<=[a-z]{3})-(?=(?:in|up|out|off|over|down)s?\b(?!-))")
# "Would-be" is shown as an adjective that the parser knows.
_WOULD_BE = re.compile(r"\b[Ww]ould-be\b")
# "Own" is an adjective only after an owner, and the parser seldom sees the verb.
_OWN = re.compile(r"(?:(?<=\beach )|(?<=\bboth )|(?<=\btogether )|(?<=\bjointly ))own\b")
# As a preposition, which the parser takes for an adjective.
_ABSENT = re.compile(r"^Absent(?= (?!from\b)[\w ]+,)")
# Without a comma, the year in "In 1996 Mike Tyson ..." is taken for a part of the name.
_OPENING_DATE = re.compile(
    r"""(?: (?:In|On|By|Since|Until|Before|After|During) \ (?:[\w.,]+\ ){0,3}? (?:1\d|20)\d\d
          | (?:On|Last) \ (?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day | Yesterday | Today
          | (?:Last|This|Next|The\ (?:following|next|previous|same))
            \ (?:day|morning|evening|night|week|month|year) )
    (?=\ (?:[A-Z][a-z]|(?:the|an?|he|she|it|they|his|her|its|their)\ ))
    (?!\ (?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?\ \d)""",
    re.VERBOSE,
)
# In ", the handbook states," the verb is taken for a noun, so "says" is shown.
_SOURCES = "report|handbook|log|contract|policy|notice|letter|register|manual|lease|survey|study"
_PLURAL_SOURCES = (
    "minutes|rules|terms|records|logs|figures|accounts|notes|guidelines|reports"
    "|readings|results|tests|documents|filings|statistics"
)
_TELLING = "state|record|note|show|report"
_REPORTING_TAG = re.compile(
    rf""",\ (?:the|our|its|their)\ (?:[\w']+\ ){{0,2}}
    (?:(?:{_SOURCES})\ (?:{_TELLING})s|(?:{_PLURAL_SOURCES})\ (?:{_TELLING}))(?=[,.;])""",
    re.VERBOSE,
)
# "9 am" is taken for a verb, and "9 pm" is not.
_MORNING = re.compile(r"(?<=\d )am\b")
_ROUGH_WORD = re.compile(r"\w+|\S")
_LATER_WORD = re.compile(r"(?<= )[A-Z][A-Za-z]+\b")
_SMALL_WORDS = (AUXILIARIES - {"will"}) | DETERMINERS | PREPOSITIONS | {"and", "not", "or"}
# "World War I." ends in no initial.
_STOP_AFTER_LETTER = re.compile(r"(?<= [A-Z])(?=\.$)")


def parse_sentences(backend: Backend, sentences: Sequence[str]) -> list[Sentence]:
    """The finished tree of each sentence, with offsets into it."""
    trees = _parse_whole(backend, sentences)
    colons = {
        number: colon
        for number, tree in enumerate(trees)
        if (colon := lead_ins.label_colon(tree, sentences[number]))
    }
    halves = [
        half
        for number, colon in colons.items()
        for half in (sentences[number][: colon.start], sentences[number][colon.end + 1 :])
    ]
    parsed = iter(_parse_whole(backend, halves) if halves else ())
    for number, colon in colons.items():
        trees[number] = lead_ins.joined(next(parsed), colon, next(parsed))
    return trees


def _parse_whole(backend: Backend, sentences: Sequence[str]) -> list[Sentence]:
    asides = [find_asides(sentence) for sentence in sentences]
    drafts = [
        _draft(EditedText.of(sentence).edit(aside.removal(sentence) for aside in found))
        for sentence, found in zip(sentences, asides, strict=True)
    ]
    inner = [
        _draft(EditedText.of(sentence[start:end], start))
        for sentence, found in zip(sentences, asides, strict=True)
        for aside in found
        for start, end in aside.parts
    ]
    parsed = parse_edited(backend, drafts + inner)
    trees, parts = reconsider(backend, drafts, parsed[: len(drafts)]), iter(parsed[len(drafts) :])
    trees = insertions.mend(backend, drafts, trees)
    for sentence, tree, found in zip(sentences, trees, asides, strict=True):
        _finish(tree, sentence)
        for aside in found if tree else ():
            own = list(islice(parts, len(aside.parts)))
            for part in own:
                _finish(part, sentence)
            attach_aside(tree, sentence, aside, own)
        for start in unreadable_words(sentence):
            for node in (node for node in tree if node.start <= start < node.end):
                node.repairs += ("unreadable",)
    return trees


def outline(sentence: str) -> Sentence:
    """A flat tree of the first and last words and the quotation marks, without a parser."""
    words = list(_ROUGH_WORD.finditer(sentence))
    kept = [word for word in words if word in (words[0], words[-1]) or word[0] == '"']
    nodes = [Node(*word.span(), word[0], word[0].lower(), "X", "XX", "dep") for word in kept]
    for node in nodes[1:]:
        node.attach(nodes[0])
    return nodes


def _draft(sentence: EditedText) -> EditedText:
    masks = (Edit(*title, titles.STAND_IN) for title in titles.quoted_titles(sentence.text))
    sentence = sentence.edit(masks).substitute(_PREFIX, lambda prefixed: prefixed[-1])
    sentence = sentence.substitute(_SUFFIX, lambda suffixed: suffixed[0])
    sentence = sentence.substitute(_WOULD_BE, "potential").substitute(_BEFORE_PARTICLE, "")
    sentence = sentence.substitute(_OWN, "hold").substitute(_ABSENT, "Without")
    sentence = sentence.edit(unconditionals.stand_ins(sentence.text))
    sentence = sentence.edit(map(_as_saying, _REPORTING_TAG.finditer(sentence.text)))
    if is_headline(sentence.text):
        sentence = sentence.substitute(_LATER_WORD, _lower_if_small)
    if date := _OPENING_DATE.match(sentence.text):
        sentence = sentence.edit([Edit(date.end(), date.end(), ",")])
    return sentence.substitute(_MORNING, "pm").substitute(_STOP_AFTER_LETTER, " ")


def _as_saying(tag: re.Match[str]) -> Edit:
    verb = tag.group().split()[-1]
    return Edit(tag.end() - len(verb), tag.end(), "says" if verb.endswith("s") else "say")


def _lower_if_small(word: str) -> str:
    return word.lower() if word.lower() in _SMALL_WORDS else word


def _finish(tree: Sentence, sentence: str) -> None:
    for node in list(tree):
        form = sentence[node.start : node.end]
        if node.form == titles.STAND_IN != form:
            titles.spell_out(node, form, tree)
        elif node.form == unconditionals.STAND_IN != form:
            unconditionals.spell_out(node, form, tree)
        else:
            _restore_form(node, form)
    standardize(tree)


def _restore_form(node: Node, form: str) -> None:
    if form == DASH:
        node.form = node.lemma = "-"
    elif form in ("am", "own") and form != node.form:
        node.form = node.lemma = form
    elif form != node.form:
        if prefix := _PREFIX.match(form):
            node.lemma = prefix.group()[:-1].lower() + node.lemma
            # "Anti-Soviet" does not name the Soviets.
            node.entity = "" if node.entity.endswith(("NORP", "GPE", "LOC")) else node.entity
        if suffix := _SUFFIX.search(form):
            node.lemma += suffix.group()[1:]
        elif _WOULD_BE.fullmatch(form) or _BEFORE_PARTICLE.search(form):
            node.lemma = form.lower().removesuffix("s")
        node.form = form
