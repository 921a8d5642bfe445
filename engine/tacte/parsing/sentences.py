"""Finds where sentences end. Parsers are never left to guess, for they split inside dates."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tacte.parsing.edited_text import EditedText
from tacte.parsing.words import FUNCTION_WORDS, MONTHS, WEEKDAYS, word_set

LONGEST_SENTENCE = 2000
"""In characters. A longer one is cut, at a semicolon or comma if it has one."""

# Text that lost its line breaks may have no space after a stop: "in 2004.She left".
_GAP = r"(?: |(?<=[a-z\d]{2}\.)(?=[A-Z][a-z']*[ ,]))"
_STOP = re.compile(rf"""(?<![.!?])([.!?]+)['")\]]*{_GAP}(?=['"(\[]*([^ ]{{1,30}}))""")
_YEAR = re.compile(r"[12]\d{3}")
_BRACKETED = re.compile(r"\([^()]{0,300}\)")
# "LYON, France (AP) --", "Lyon, May 4 (AP) -" and "LYON -" would pass for the subject.
_DATELINE = re.compile(
    r"""(?: [A-Z][\w.']* (?:,?\ [A-Z\d'][\w.']*){0,6} \ \([A-Z][\w .-]{1,25}\)
          | (?: [A-Z]{4,} | [A-Z]\w+ (?:\ [A-Z]\w+)? (?=,) ) (?:,?\ [A-Z\d'][\w.']*){0,6}
            (?![^.]*--[^.]*--) )
        (?:\ ?--|\ -)\ ? (?=["']?[A-Z])""",
    re.VERBOSE,
)
_GREETING = re.compile(
    r"(?:Hi|Hello|Hey|Dear|Good (?:morning|afternoon|evening))"
    r"(?: (?:all|both|everyone|team|there|colleagues|[A-Z][\w'-]*\.?)){0,3}, (?=\w)"
)
_LAST_WORD = re.compile(r"[\w.&']*\Z")
_DOTTED = re.compile(r"(?:[a-z]{1,2}\.)+[a-z]|[a-z]")
# These stand before what they belong to, and so end no sentence.
_LEADING = word_set(
    """mr mrs ms messrs dr prof rev fr hon gov sen rep pres gen col lt maj capt cmdr sgt cpl pvt adm
    brig supt det insp amb atty drs mme mlle mt vs v e.g i.e cf viz approx ca"""
)
_BEFORE_NUMBERS = word_set("no nos ext vol vols pp fig figs art ch sec op est fl rs pop ver")
_CALENDAR = word_set(
    "jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun"
)
# These may end a sentence, but more often a name goes on after them.
_INSIDE_NAMES = word_set(
    """st ft inc corp co cos ltd plc pty bros jr sr dept univ assn ave blvd rd ala ariz calif colo
    conn fla ga kan ky md mich minn mo mont neb nev okla pa tenn tex va vt wis wyo"""
)
_TRAILING = word_set(
    "a.m p.m etc al b.c a.d b.c.e c.e ph.d lb lbs oz sq hr hrs min mins yr yrs govt"
)
_AFTER_TIMES = (
    MONTHS | WEEKDAYS | _CALENDAR | word_set("eastern central pacific mountain greenwich")
)


def sentences_in(passage: EditedText) -> Iterator[EditedText]:
    """The sentences of a passage in plain spelling."""
    text = passage.text
    # A full stop inside brackets ends nothing, unless the bracket closes on it.
    masked = _BRACKETED.sub(lambda match: match[0][:-3].replace(" ", "_") + match[0][-3:], text)
    start = 0
    if opening := _DATELINE.match(text) or _GREETING.match(text):
        yield passage.part(0, len(opening[0].rstrip()))
        start = opening.end()
    for stop in _STOP.finditer(masked, start):
        if _ends_sentence(text, stop):
            yield from _bounded(passage, start, stop.start() + len(stop[0].rstrip()))
            start = stop.end()
    yield from _bounded(passage, start, len(text))


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    before = _LAST_WORD.search(text, max(0, stop.start() - 20), stop.start())
    word = before.group() if before else ""
    lower, following = word.lower(), re.split(r"[,.;:_']", stop.group(2))[0] or stop.group(2)
    capital = following[0].isupper()
    if stop.group(1) != ".":
        return capital and following.lower() not in _INSIDE_NAMES
    if lower in _LEADING and not (word.isupper() and lower != "v" and len(word) > 1):
        return False
    opener = capital and following.lower() in FUNCTION_WORDS and stop.group(2)[1:2] != "."
    if not stop[0].endswith(" "):
        return (opener and len(following) > 1) or bool(_YEAR.fullmatch(word))
    if lower in _BEFORE_NUMBERS:
        return capital
    if lower in _TRAILING or (lower in _CALENDAR and not word.islower()):
        return opener or (
            capital and not following.isupper() and following.lower() not in _AFTER_TIMES
        )
    if _DOTTED.fullmatch(lower) or (lower in _INSIDE_NAMES and not word.islower()):
        return opener
    if following[0].islower():
        return stop.group().endswith(". ") and (len(word) > 3 or (word.islower() and len(word) > 1))
    return True


def _bounded(passage: EditedText, start: int, end: int) -> Iterator[EditedText]:
    while end - start > LONGEST_SENTENCE:
        limit = start + LONGEST_SENTENCE
        cuts = (
            passage.text.rfind(mark, start + LONGEST_SENTENCE // 2, limit) + len(mark)
            for mark in ("; ", ", ", " ")
        )
        cut = next((cut for cut in cuts if cut > start + 1), limit)
        yield passage.part(start, cut - (passage.text[cut - 1] == " "))
        start = cut + (passage.text[cut] == " ")
    if end > start:
        yield passage.part(start, end)
