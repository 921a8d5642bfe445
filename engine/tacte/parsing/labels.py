"""Finds what labels a line: a key, a speaker's name or a timestamp. Prose has none."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from tacte.parsing.words import AUXILIARIES, DETERMINERS, MONTHS, WEEKDAYS, word_set
from tacte.parsing.wrapping import ends_sentence


class Label(NamedTuple):
    """The characters `start` to `end` of a line are its `key`, `speaker` or `stamp`."""

    role: str
    start: int
    end: int


class Labelled(NamedTuple):
    labels: list[Label]
    rest: int
    """Where the value or message starts."""


def _names(names: Iterable[str]) -> str:
    return "(?:" + "|".join(f"{name[:3]}(?:{name[3:]}|t)?" for name in sorted(names)) + r")\.?"


_MONTH, _WEEKDAY, _DAY = _names(MONTHS), _names(WEEKDAYS), r"\d\d?(?:st|nd|rd|th)?"
_CLOCK = r"""(?: \d\d?:\d\d (?::\d\d(?:[.,]\d+|\ 20\d\d\b)?)?
    (?:\ ?[ap]\.?m\b\.?)? | \d\d?\ ?[ap]m\b )
    (?-i: Z | \ ?[+-]\d\d:?\d\d(?=[\ \]]) | \ (?:UTC|GMT|[A-Z]{1,2}[SDE]T|[ECMP]T)\b )?"""
_DATE = rf"""(?:{_WEEKDAY},?\ )? (?: \d{{4}}[-/]\d\d[-/]\d\d | \d\d?[/.]\d\d?[/.]\d{{2,4}}
    | (?: {_DAY}\ {_MONTH} | {_MONTH}\ {{1,2}}{_DAY} ) (?:,?\ \d{{4}})? | {_MONTH}\ \d{{4}} )"""
_NUMBERED_DATE = r"(?: \d{4}-\d\d-\d\d | \d\d/\d\d/\d{4} )"
_MOMENT = rf"(?:(?:{_DATE}|{_WEEKDAY})(?:T|,?\ (?:at\ )?))? {_CLOCK} (?:\ ?[-–]\ ?{_CLOCK})?"
_MILITARY = rf"""(?: (?:{_WEEKDAY},?\ )? (?:{_DAY}\ {_MONTH}|{_MONTH}\ {_DAY}),?\ [0-2]\d[0-5]\d
    | 0\d[0-5]\d | [12]\d[0-5]\d(?=\s\s) ) (?=\s+(?-i:[A-Z]))"""
_STAMP = re.compile(
    rf"""[\[(] (?P<bracketed>{_MOMENT}|{_DATE}) [\])] (?:\s*[-–—:|])? \s+
    | (?P<set_off>{_MOMENT}|{_DATE}|{_WEEKDAY}|(?:1\d|20)\d\d)
      (?: : \s+ | \s*[–—|]\s* (?=[^\d\s]) | \s+-+\s+ (?=[^\d\s]) ) (?!{_MONTH}\ \d|{_WEEKDAY}\b)
    | (?P<stopped>{_DATE}) \.\ + (?=(?-i:[A-Z]))
    | (?P<bare>(?>{_MOMENT}) | {_NUMBERED_DATE}(?!\ {_CLOCK}) | {_MILITARY}) \s+""",
    re.VERBOSE | re.IGNORECASE,
)
_KEY = re.compile(
    rf"""\[? (?P<key>[^\W_](?:[^:\[\]"“”]{{0,200}}?[^:\s\[\]])??) \]?
    (?:\ [\[(](?P<stamp>{_MOMENT})[\])])? \ ?:\s+(?=\S)""",
    re.VERBOSE | re.IGNORECASE,
)
_DASH = re.compile(r"\s+[-–—]\s+(?=[A-Z\d$£€])")
_OPEN_TASK = re.compile(r"(?:\[ \]|☐)(?=\s+\S)")
_ANSWER = re.compile(
    r"""(?: yes|no|y|n|true|false|none|nil|n/?a|unknown|pending|denied|declined|refused|negative
          | positive|tb[cd]|not\ \w+ ) (?:\.?$|\ ?[,;(–—-])""",
    re.VERBOSE | re.IGNORECASE,
)
_NAME = re.compile(r"[^\W\d_a-z][\w.'’-]*(?: (?:[^\W_a-z][\w.'’-]*|van|von|de|der|al|bin)){0,3}")
_ROLE_OF_SPEAKER = re.compile(r" ?\([^()]*\)$|, .*")
_PERSONAL = re.compile(r"\b(?:I|[Ww]e|[Yy]ou|[Mm]y|[Yy]our|me|[Ll]et['’]s)\b|\?")
_COMMON_ENDING = re.compile(r"\w{3}(?:tions?|sions?|ments?|ity|ities|ness|[ae]nces?|sis|ures?)$")
_CLAUSE_WORDS = AUXILIARIES | word_set(
    """i he she it we they there here this these that who which may might shall said says say told
    tells wrote writes asks adds put puts include includes follows means shows remains became began
    broke brought came chose drew fell felt flew found gave got grew held hit kept knew led left
    lost made met paid ran rose sank sang sat saw sent shot sold spoke stood struck took went won"""
)
_SPEAKING_ROLES = word_set(
    """q a agent customer caller client user assistant interviewer interviewee host guest moderator
    operator doctor patient nurse speaker chair witness reporter analyst teacher student"""
)
_FIELD_WORDS = word_set(
    """abstract address agenda aim allergies answer background benefits breaking budget caption case
    cause caveat changes cons context correction cost course criteria date deadline details due
    effect error evidence exam example excerpt exclusive fact fee findings fix follow-up goal
    headline highlights history impact important info issue item items lesson lessons limit line
    meeting method methods name nb new news note notes objective outcome outlook overview owner plan
    point policy price primary problem process pros ps purpose queries re reason reasons remarks
    reminder report result results review risk risks rule scope secondary source status step steps
    subject summary symptoms takeaway term terms time timeline tip title topic total trigger type
    update verdict warning workaround"""
)
_LONGEST_KEY = 6


def labelled(line: str, bold: int = 0, *, among_fields: bool = False) -> Labelled | None:
    """The labels that open a line, of which `bold` characters are bold. A speaker is a `key`."""
    labels, rest = [], 0
    if task := _OPEN_TASK.match(line):
        return Labelled([Label("key", *task.span())], task.end())
    if (stamp := _STAMP.match(line)) and _is_stamp(stamp, bold, among_fields):
        labels, rest = [Label("stamp", *stamp.span(stamp.lastgroup or 0))], stamp.end()
    key = _KEY.match(line, rest)
    if key and _is_key(key["key"], line[key.end() :], bold >= key.end("key"), among_fields):
        labels.append(Label("key", *key.span("key")))
        labels += [Label("stamp", *key.span("stamp"))] if key["stamp"] else []
        rest = key.end()
    elif bold and not labels and (dash := _DASH.match(line, bold)):
        return Labelled([Label("key", 0, bold)], dash.end())
    return Labelled(labels, rest) if labels else None


def _is_stamp(stamp: re.Match[str], bold: int, among_fields: bool) -> bool:
    """ "10:30 is too late" is prose, and so is "9 am Monday suits us"."""
    message = stamp.string[stamp.end() :]
    if not stamp["bare"] or not message:
        # A date among other things between bars is a dateline.
        return bool(message) and not ("|" in stamp[0] and "|" in message and ":" not in stamp[0])
    first = message.split(None, 1)[0].lower().strip(",.")
    if first in _CLAUSE_WORDS - {"we", "i"} and message[0].islower():
        return False
    is_exact = (among_fields or len(stamp["bare"]) > 7) and stamp["bare"][-2:].isdigit()
    opens = message[0].isupper() or message[0] in "[<"
    return bold > 0 or is_exact or (opens and first not in WEEKDAYS | MONTHS)


def _is_key(key: str, value: str, is_bold: bool, among_fields: bool) -> bool:
    words = _ROLE_OF_SPEAKER.sub("", key).split()
    if _ANSWER.match(value) and len(value) < 60:
        return not any(word[-1] in ".!" and len(word) > 4 for word in words)
    if is_bold or _NAME.fullmatch(" ".join(words)):
        return is_bold or key.split()[-1] not in _CLAUSE_WORDS
    if len(key.split()) > _LONGEST_KEY + 2 * among_fields or key.count("(") != key.count(")"):
        return False
    if not ends_sentence(value) and (among_fields or len(value) < 60):
        return among_fields or not AUXILIARIES.intersection(words)
    is_short = len(key.split()) <= 3 and words[0].lower() not in DETERMINERS
    return not is_clause(key) and (among_fields or is_short)


def is_clause(text: str) -> bool:
    """Whether some words seem to have a subject and a verb, without a parser to ask."""
    words = text.lower().split()
    return any(
        word in _CLAUSE_WORDS or (at > 0 and word.endswith("ed") and not word.endswith("eed"))
        for at, word in enumerate(words)
    )


def speakers(fields: Iterable[tuple[str, str]]) -> set[str]:
    """The keys, among those of a text's keys and values, that name someone who speaks."""
    said: Counter[str] = Counter()
    personal, found = set(), set()
    for key, value in fields:
        if not _ANSWER.fullmatch(value) and (ends_sentence(value) or _PERSONAL.search(value)):
            said[key] += len(value.split(None, 2)) > 2
            personal |= {key} if _PERSONAL.search(value) else set()
    for key, turns in said.items():
        name = _ROLE_OF_SPEAKER.sub("", key)
        last = name.lower().rstrip("0123456789 #").rpartition(" ")[2]
        if last in _SPEAKING_ROLES:
            is_speaker = turns > 1 or key in personal or len(said) > 1 < turns + len(personal)
        elif not _NAME.fullmatch(name) or last in _FIELD_WORDS or _COMMON_ENDING.search(last):
            is_speaker = False
        elif " " in name:
            is_speaker = turns > 0
        else:
            is_code = name.isupper() or last.endswith(("ed", "ing"))
            is_speaker = turns > is_code or key in personal
        found |= {key} if is_speaker else set()
    return found
