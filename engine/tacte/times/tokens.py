"""Cuts a text into the tokens of the time grammar, whatever the parser made of its words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from tacte.numerals import numeral_at
from tacte.times import grammar
from tacte.times.notations import NOTATION, OTHER, Class, military_stamps, notation_class
from tacte.times.vocabulary import ABBREVIATIONS, CLASSES, MONTHS, SHORT_NAMES, SYNONYMS


class Token(NamedTuple):
    """`kind` is a terminal of the grammar, and `text` is in lower case with plain punctuation."""

    kind: str
    value: Any
    text: str
    start: int
    end: int


# The phrases that begin with a word, longest first.
_Phrases: TypeAlias = dict[str, list[tuple[list[str], Class]]]

# One character for one, so that offsets hold.
_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("‘’ʼ", "'")
    | dict.fromkeys("\xa0\u2009\u202f", " ")
)
_WORD = re.compile(r"o'clock\b|noon(?=ish\b)|'s\b|(?<![\w.])\.\d+|\w+|\n\s*\n|\S", re.IGNORECASE)
_NOTATION_START = re.compile(
    rf"[0-9'+-]|\.[0-9]|[a-z]+[0-9]|(?:[ap]m?|[bcz]|bce?|ad|ce|fy|utc|gmt|{'|'.join(MONTHS)})$"
)
_UNITS = {"year", "quarter", "month", "week", "day", "hours", "second"}.union(
    CLASSES["UNIT"], CLASSES["UNITS"], CLASSES["LONG_UNIT"]
)
_PREFIXES = {"mid", "early", "late", "fiscal", "half", "present", "twice", "once"}
_SUFFIXES = {"ago", "earlier", "long", "end", "half", "old"}
_COMPOUNDS = {("night", "time"), ("lunch", "time"), ("year", "to"), ("to", "date")}
_NUMBERS = ("DAY_NUMBER", "NUMBER", "DECIMAL", "DOTTED", "SPELLED")
_LONGEST_NUMERAL = 12


def tokenize(text: str, holidays: Sequence[str] = (), lines: str = "") -> list[Token]:
    """The tokens of a text. A blank line is a token too, so that no expression crosses it.

    `lines` is the same text with the line breaks that it was written with.
    """
    pieces = list(_pieces(text.translate(_PLAIN)))
    if stamps := military_stamps(lines):
        pieces = [
            piece._replace(kind="CLOCK", value=stamps[piece.start])
            if piece.start in stamps
            else piece
            for piece in pieces
        ]
    pieces = list(_with_numerals(pieces))
    pieces = [piece for at, piece in enumerate(pieces) if not _joins_words(pieces, at)]
    return list(_classified(pieces, _phrases(tuple(holidays))))


def _pieces(text: str) -> Iterator[Token]:
    position = 0
    while match := _WORD.search(text, position):
        start, position = match.span()
        word, found = match[0].lower(), OTHER
        if _NOTATION_START.match(word) and (notation := NOTATION.match(text, start)):
            word, found, position = notation[0].lower(), notation_class(notation), notation.end()
        elif word in ABBREVIATIONS and text.startswith(".", position):
            position += 1
        yield Token(*found, word, start, position)


def _with_numerals(pieces: list[Token]) -> Iterator[Token]:
    """Joins the pieces of "twenty-five", "two and a half" and "2 1/2"."""
    words = [piece.text for piece in pieces]
    at = 0
    while at < len(pieces):
        piece, last = pieces[at], at
        if piece.kind in _NUMBERS and words[at + 2 : at + 3] == ["/"]:
            spelling = [piece.text, "".join(words[at + 1 : at + 4])]
            if (mixed := numeral_at(spelling, 0)) and mixed.last:
                last = at + 3
                piece = piece._replace(kind="DECIMAL", value=mixed.value)
        elif _may_begin_numeral(words, at):
            numeral = numeral_at(words[at : at + _LONGEST_NUMERAL], 0)
            if numeral and (numeral.last or piece.kind == OTHER[0]):
                last = at + numeral.last
                kind = _numeral_kind(numeral.kind, words[last], words[last + 1 : last + 4])
                value = numeral.value if numeral.value.denominator > 1 else int(numeral.value)
                if kind:
                    piece = piece._replace(kind=kind, value=value)
                elif words[last] == "quarters":
                    piece, last = piece._replace(kind="SPELLED", value=round(value * 4)), at
                else:
                    last = at
        yield piece if last == at else piece._replace(end=pieces[last].end)
        at = last + 1


def _may_begin_numeral(words: list[str], at: int) -> bool:
    if words[at] in ("a", "an"):
        return "".join(words[at + 1 : at + 2]) in (
            "half",
            "quarter",
            "hundred",
            "thousand",
            "dozen",
        )
    return words[at] not in ("half", "second") and _is_numeral(words[at])


@lru_cache(maxsize=20_000)
def _is_numeral(word: str) -> bool:
    return numeral_at([word, "of"], 0) is not None


def _numeral_kind(kind: str, last_word: str, following: list[str]) -> str | None:
    if kind != "fraction":
        return {"cardinal": "SPELLED", "ordinal": "ORDINAL"}.get(kind)
    # "Three quarters" is a length, unless it is three quarters of one.
    rest = [word for word in following if word not in ("of", "a", "an", "-")]
    is_unit = last_word.startswith("quarter") and not (rest and rest[0] in _UNITS)
    return None if is_unit else "FRACTION"


def _joins_words(pieces: list[Token], at: int) -> bool:
    """The hyphen of "three-day" or "mid-May" means nothing, unlike that of "March-May"."""
    if pieces[at].text != "-" or not 0 < at < len(pieces) - 1:
        return False
    before, hyphen, after = pieces[at - 1 : at + 2]
    if before.end != hyphen.start or hyphen.end != after.start:
        return False
    return (
        before.text in _PREFIXES
        or after.text in _UNITS
        or (before.kind in _NUMBERS and after.text in ("business", "working", "ish"))
        or (before.text, after.text) in _COMPOUNDS
        or (after.text in _SUFFIXES and (before.text in _UNITS or after.text == "half"))
        or (before.kind == after.kind == "SPELLED")
    )


def _classified(pieces: list[Token], phrases: _Phrases) -> Iterator[Token]:
    words = [piece.text for piece in pieces]
    at = 0
    while at < len(pieces):
        piece, length = pieces[at], 1
        if piece.kind == OTHER[0]:
            word = piece.text
            if word not in phrases and at and pieces[at - 1].kind in _NUMBERS:
                word = words[at] = _unit_misspelt(word)
            for phrase, (kind, value) in phrases.get(word, ()):
                if words[at : at + len(phrase)] == phrase:
                    length = len(phrase)
                    text = " ".join(phrase)
                    piece = Token(kind, value, text, piece.start, pieces[at + length - 1].end)
                    break
        yield piece
        at += length


def _unit_misspelt(word: str) -> str:
    """The unit that has one letter doubled in this word, or else the word itself."""
    for doubled in re.finditer(r"(.)\1", word[:16]):
        if (mended := word[: doubled.start()] + word[doubled.start() + 1 :]) in _UNITS:
            return mended
    return word


def _variants(holiday: str) -> set[str]:
    """People leave out or move the apostrophe of "Mother's Day", and shorten names."""
    bare = re.sub(r"'s\b|s'(?!\w)", "{}", holiday.replace("{", "").replace("}", ""))
    spellings = {bare.replace("{}", ending) for ending in ("s", "'s", "s'")} | {holiday}
    spellings |= {name.replace("-", " ") for name in spellings}
    return spellings | {
        name.replace(full, short) for name in spellings for full, short in SHORT_NAMES.items()
    }


@lru_cache(maxsize=8)
def _phrases(holidays: tuple[str, ...]) -> _Phrases:
    quoted = grammar.quoted_words()
    classes: dict[str, Class] = {word: (kind, None) for word, kind in quoted.items()}
    classes |= {word: classes[usual] for word, usual in SYNONYMS.items()}
    for kind, words in CLASSES.items():
        classes |= {word: (kind, value) for word, value in words.items()}
    spellings = {tuple(phrase.split()): found for phrase, found in classes.items()}
    for name in holidays:
        for variant in _variants(name.translate(_PLAIN)):
            if spelling := tuple(piece.text for piece in _pieces(variant)):
                spellings[spelling] = ("HOLIDAY", name)
    phrases: _Phrases = {}
    for spelling in sorted(spellings, key=len, reverse=True):
        phrases.setdefault(spelling[0], []).append((list(spelling), spellings[spelling]))
    return phrases
