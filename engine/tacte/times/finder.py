"""Scans a document for time expressions."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, cast

from tacte.bridge.terms import Term, Value, word_reference
from tacte.document import Document
from tacte.events.facts import quotations
from tacte.times import grammar
from tacte.times.context import borne_out, can_mean, in_context, may_be_time, standing
from tacte.times.context.cues import (
    ALSO_COMMON_WORDS,
    APPOINTMENTS,
    BEFORE_HOURS,
    NUMBERS,
    PREPOSITIONS,
)
from tacte.times.matches import Match, Passage
from tacte.times.meaning import MeaninglessError, meaning_of
from tacte.times.tokens import Token, tokenize

_RANGE_LINKS = ("-", "- -", "to", "until", "till", "through", "thru", "/")
_LIST_LINKS = ("and", "or", ",", ", and", ", or")
_AFTER_DATELINE = re.compile(r"[ \t]*(\([^()\n]{1,40}\)[ \t]*)?(\r?\n|[-–—_:]+\s*[^\d\s-])")
_TWO_NUMBERS = re.compile(r"(?<![\d/-])(\d\d?)(?:/|-(?=\d\d?-))(\d\d?)\b")
_DATELINE_REACH = 300
_PAST_TWELVE = re.compile(r"\b(?:1[3-9]|2[0-3]):\d\d")
_FIRST_WORKING_HOUR = 7
_FIRST_WORDS_SECONDS = 10
_FIRST_TIME = 2**23


@dataclass(slots=True)
class TimeExpression:
    """The characters `start` to `end`, which lie in the words `first` to `last`, mean `term`."""

    start: int
    end: int
    first: int
    last: int
    term: Term
    marks: list[Value]
    """What qualifies the term, such as `about`, and how it stands, such as `quoted`."""


def find_times(document: Document, holidays: Sequence[str] = ()) -> list[TimeExpression]:
    """The time expressions of a document, in order. `holidays` are the names to look for."""
    if not document.words:
        return []
    passage = Passage(
        document,
        tokenize(document.visible, holidays, document.text),
        [word.start for word in document.words],
        [sentence.start for sentence in document.sentences],
        {index: name for name in document.names for index in range(name.first, name.last + 1)},
    )
    found = list(_scan(passage))
    if _counts_from_its_start(document, [match for match, _ in found]):
        found = [(match, each) for match, each in found if not _is_clock_stamp(match)]
    for (one, earlier), (other, later) in pairwise(found):
        if link := _link(one, other):
            earlier.marks.append(Term("opens", link))
            later.marks.append(Term("closes", link))
            if _PAST_TWELVE.search(document.visible, earlier.start, earlier.end):
                later.marks = [mark for mark in later.marks if mark != "twelve_hour"]
            _settle_half_of_day(earlier, later)
            _share_recurrence(earlier, later)
    _mark_stamps([expression for match, expression in found if match.opens_line()])
    if _puts_days_first([match for match, _ in found]):
        for _, expression in found:
            expression.term = _day_first(expression.term)
            expression.marks.append("day_first")
    if found:
        quoted = {index for first, last in quotations(document) for index in range(first, last)}
        for _, expression in found:
            if expression.first in quoted:
                expression.marks.append("quoted")
        if _is_dateline(found[0][0]):
            found[0][1].marks.append("dateline")
    return [expression for _, expression in found]


def may_hold_time(sentence: str, holidays: Sequence[str] = ()) -> bool:
    """False for a sentence in which no parse could show a time."""
    tokens = tokenize(sentence, holidays)
    kinds = [token.kind for token in tokens]
    words = {token.text for token in tokens}
    planned = not words.isdisjoint(APPOINTMENTS | {"open", "hours"})
    return any(
        _is_candidate(
            kinds[start:end],
            sentence[tokens[start].start : tokens[end - 1].end],
            tokens[start - 1].text,
            planned,
        )
        for start in range(len(kinds))
        for end in grammar.match_ends(kinds, start)
    )


def _is_candidate(shape: list[str], written: str, before: str, planned: bool) -> bool:
    """A lone number, ordinal or common word is a time only after a preposition, and a lone hour
    only in a sentence that tells of something `planned`."""
    if shape == ["NUMBER"]:
        return before in ("in", "since", "until", "by", "from", "between")
    if NUMBERS.union(["HEDGE", "TO", "AND", "OR", "MINUS", "SLASH"]).issuperset(shape):
        is_year = "YEAR_NUMBER" in shape or written.lower().startswith(
            ("two thousand", "nineteen h")
        )
        return (
            is_year
            or len(shape) > 1 + (shape[0] == "HEDGE")
            or (planned and before in BEFORE_HOURS)
        )
    if shape[-1] == "LETTER_UNIT" and len(shape) == 2 and written[-1] in "msMS":
        return False
    if written in ALSO_COMMON_WORDS or written == "the time":
        return before in ("in", "on", "at")
    numbers = {"THE", "A", "HEDGE", "NUMBER", "ORDINAL", "SECOND"}
    return before in PREPOSITIONS or not numbers.issuperset(shape)


def time_facts(expressions: Sequence[TimeExpression]) -> Iterator[Term]:
    """The `time_expression/5` facts. Times are numbered like words, but after any word."""
    for number, found in enumerate(expressions, _FIRST_TIME):
        words = map(word_reference, (number, found.first, found.last))
        yield Term("time_expression", *words, found.term, found.marks)


def _scan(passage: Passage) -> Iterator[tuple[Match, TimeExpression]]:
    kinds = [token.kind for token in passage.tokens]
    start = 0
    while start < len(kinds):
        for end in grammar.match_ends(kinds, start):
            if found := _read(_match(passage, start, end), tuple(kinds[start:end])):
                passage.ancient |= "ERA" in kinds[start:end]
                passage.has_slashed_days |= _is_slashed_day(passage.tokens[start])
                yield from found
                start = end - 1
                break
        start += 1


def _is_slashed_day(token: Token) -> bool:
    return token.kind in ("DATE", "DAY_AND_MONTH") and "/" in token.text


def _match(passage: Passage, start: int, end: int) -> Match:
    first = max(bisect_right(passage.word_starts, passage.tokens[start].start) - 1, 0)
    last = max(bisect_right(passage.word_starts, passage.tokens[end - 1].end - 1) - 1, 0)
    sentence = passage.document.sentences[bisect_right(passage.sentence_starts, first) - 1]
    return Match(passage, start, end, first, last, sentence)


def _read(match: Match, shape: tuple[str, ...]) -> list[tuple[Match, TimeExpression]]:
    """The one time of a match or the two of a range, or nothing when it is no time here."""
    if not may_be_time(match):
        return []
    for tree in grammar.readings(shape):
        with suppress(MeaninglessError):
            return _read_as(tree, match)
    return []


def _read_as(tree: grammar.Node, match: Match) -> list[tuple[Match, TimeExpression]]:
    parts = [(match, tree)]
    if tree.name == "range":
        opening, closing = tree.children[0], tree.children[-1]
        parts = [(_part(match, opening), opening), (_part(match, closing), closing)]
    found = [(part, _expression(part, node, match)) for part, node in parts]
    if not can_mean(match, found[-1][1].term):
        raise MeaninglessError
    return found


def _part(match: Match, node: grammar.Node) -> Match:
    return _match(match.passage, match.start + node.start, match.start + node.end)


def _expression(match: Match, node: grammar.Node, whole: Match) -> TimeExpression:
    term, marks, doubts = meaning_of(node, whole.tokens)
    for name, start, end in doubts:
        doubted = _match(whole.passage, whole.start + start, whole.start + end)
        if not borne_out(name, doubted, whole):
            raise MeaninglessError
    first, last = match.tokens[0], match.tokens[-1]
    end = last.end
    # An abbreviation keeps its full stop, unless that also ends the sentence.
    if last.kind in ("MONTH_NAME", "WEEKDAY"):
        end = last.start + len(last.text) if match.last >= match.sentence.stop - 1 else end
    last_word = max(bisect_right(match.passage.word_starts, end - 1) - 1, 0)
    term = in_context(match, term)
    marks += standing(match, term)
    return TimeExpression(first.start, end, match.first, last_word, term, marks)


def _is_clock_stamp(match: Match) -> bool:
    return [token.kind for token in match.tokens] == ["CLOCK"] and match.opens_line()


def _counts_from_its_start(document: Document, matches: list[Match]) -> bool:
    """The stamps of a transcript that opens at 00:04 are minutes and seconds of a recording."""
    clocks = [match.tokens[0].value for match in matches if _is_clock_stamp(match)]
    opens_at_zero = len(clocks) > 2 and clocks[0][:2] <= (0, _FIRST_WORDS_SECONDS)
    return opens_at_zero and any(block.kind == "turn" for block in document.blocks)


def _puts_days_first(matches: list[Match]) -> bool:
    """The text has a date such as 18/03 and none such as 03/18."""
    dates = (date for match in matches for date in _TWO_NUMBERS.finditer(match.text))
    too_large = {(int(date[1]) > 12, int(date[2]) > 12) for date in dates}
    return (True, False) in too_large and (False, True) not in too_large


def _day_first(term: Any) -> Any:
    if not isinstance(term, Term):
        return term
    if term.name == "numbered_date":
        return Term("day_first_date", *term.arguments)
    return Term(term.name, *map(_day_first, term.arguments))


def _mark_stamps(stamps: list[TimeExpression]) -> None:
    """A log that has 22:15 or 08:30 keeps the 24-hour clock; another goes from 12:50 to 1:05."""
    for stamp in stamps:
        stamp.marks.append("stamp")
    clocks = [stamp for stamp in stamps if _is_clock(stamp.term.arguments[0])]
    if any("twelve_hour" not in stamp.marks for stamp in clocks):
        for stamp in clocks:
            stamp.marks = [mark for mark in stamp.marks if mark != "twelve_hour"]
    for earlier, later in pairwise(clocks):
        clock: Any = later.term.arguments[0]
        if clock.arguments[0] < _FIRST_WORKING_HOUR:
            _settle_half_of_day(earlier, later)


def _settle_half_of_day(earlier: TimeExpression, later: TimeExpression) -> None:
    """The end of "9 to 5" or "2 pm to 6" is the first such hour after the start."""
    start: Any = earlier.term.arguments[0]
    end, *day = cast("tuple[Any, ...]", later.term.arguments)
    if "twelve_hour" in later.marks and _is_clock(start) and _is_clock(end):
        hour, *rest = end.arguments
        if (hour, rest[0]) < start.arguments[:2] < (hour + 12, rest[0]) and hour < 12:
            later.term = Term(later.term.name, Term("clock", hour + 12, *rest), *day)
            later.marks.remove("twelve_hour")


def _share_recurrence(earlier: TimeExpression, later: TimeExpression) -> None:
    """Both days recur in "every Monday and Wednesday"."""
    if earlier.term.name == "every_slot" and later.term.name == "bare":
        cycles, slots = cast("tuple[int, list[Term]]", earlier.term.arguments)
        slot: Any = later.term.arguments[0]
        if slot.name == slots[0].name and Term("closes", "list") in later.marks:
            later.term = Term("every_slot", cycles, [slot])


def _is_clock(slot: Value) -> bool:
    return isinstance(slot, Term) and slot.name == "clock"


def _link(one: Match, other: Match) -> str | None:
    """Whether two times in a row are the ends of a `range`, or members of a `list`."""
    if other.start - one.end > 2:
        return None
    between = " ".join(token.text for token in one.passage.tokens[one.end : other.start])
    if between in _RANGE_LINKS or (between == "and" and one.before().text == "between"):
        return "range"
    return "list" if between in _LIST_LINKS else None


def _is_dateline(match: Match) -> bool:
    """A date that opens a report or a letter, on a line of its own or before a dash."""
    document, start = match.passage.document, match.tokens[0].start
    if start > _DATELINE_REACH:
        return False
    line = document.text.rfind("\n", 0, start) + 1
    opening = [word for word in document.words[: match.first] if word.start >= line]
    if any(word.upos in ("VERB", "AUX", "ADP") and word.form.islower() for word in opening):
        return False
    in_brackets = sum((word.form == "(") - (word.form == ")") for word in opening) > 0
    continues = match.after(2).kind in ("MONTH_NAME", "WEEKDAY") and match.after().text == "-"
    followed = _AFTER_DATELINE.match(document.text, match.tokens[-1].end)
    return bool(followed) and not in_brackets and not continues
