"""Decides whether a match of the grammar is a time where it stands.

When it is not, the next shorter match gets its turn: "In May 20 people died" yields "May".
"""

from __future__ import annotations

from tacte.bridge.terms import Term
from tacte.times.context.doubts import borne_out, lies_ahead
from tacte.times.context.lengths import is_length, is_recurrence, is_window
from tacte.times.context.lone_words import means_nowadays, stands_alone
from tacte.times.context.objections import is_something_else
from tacte.times.matches import Match
from tacte.times.meaning.lengths import length_of, length_term

__all__ = ["borne_out", "can_mean", "in_context", "may_be_time", "standing"]

_TODAY = Term("step", 0, "day", "speech")
_PERIODS = ("SEASON", "PART_OF_DAY", "WEEKEND", "QUARTER", "HALF", "DAY", "WEEK", "MONTH", "YEAR")
_UNITS = (
    "UNIT",
    "UNITS",
    "HOURS",
    "LONG_UNIT",
    "LETTER_UNIT",
    "BUSINESS_DAY",
    "SECOND",
    "FRACTION",
)


def may_be_time(match: Match) -> bool:
    """What can be told before the match is parsed."""
    return stands_alone(match) and not is_something_else(match)


def can_mean(match: Match, term: Term) -> bool:
    """Whether the match can mean this term here."""
    if term.name == "window":
        return is_window(match)
    return term.name != "length" or is_length(match)


def in_context(match: Match, term: Term) -> Term:
    """The term as the words around it change it: "six days a week", "over the next year"."""
    is_next = [token.kind for token in match.tokens[:2]] in (["THE", "NEXT"], ["THE", "COMING"])
    if term.name == "step" and is_next and match.before().text == "over":
        return Term("window", "future", length_term(length_of(1, str(term.arguments[1]))))
    if term.name == "any" and _is_weekday_of_story(match):
        return Term("step_slot", 0, term.arguments[0], "previous")
    if _closes_accounts(match):
        return length_term(length_of(1, "year"))
    if _is_lapse(match, term):
        in_weeks = (
            match.tokens[-1].value in ("week", "fortnight") or match.tokens[-1].kind == "WEEK"
        )
        return Term("shift", 1, term, _TODAY if in_weeks else "speech")
    return Term("every", term, 1) if term.name == "length" and is_recurrence(match) else term


def _is_weekday_of_story(match: Match) -> bool:
    """The day of "she replied on the Friday", but not of "on the Friday before the vote"."""
    kinds = [token.kind for token in match.tokens]
    return kinds == ["THE", "WEEKDAY"] and match.after().text in (".", ",", ";", "and", "")


def _closes_accounts(match: Match) -> bool:
    """TimeML has a length in "for the year ended 31 March"."""
    is_year = [token.text for token in match.tokens if token.kind != "FISCAL"] == ["the", "year"]
    return is_year and match.after().text in ("ended", "ending") and match.follows("ADP")


def _is_lapse(match: Match, term: Term) -> bool:
    """The "two weeks" of "will leave in two weeks"."""
    if term.name != "length" or match.before().text != "in" or term.arguments[1] == "vague":
        return False
    counted = match.tokens[0].kind not in ("THE", "WHOLE", "POSITION", "ORDINAL")
    return counted and is_length(match) and lies_ahead(match)


def standing(match: Match, term: Term) -> list[str]:
    """Marks for what the words around a time do to it.

    An `attributive` time is an adjective, and a `qualified` one means more than its value says.
    """
    first, last, after = match.tokens[0], match.tokens[-1], match.after()
    if term.name == "every" and first.kind == "A":
        return ["tag_only"]
    if term.name == "shift" and last.kind in _UNITS + _PERIODS and match.before().text == "in":
        return ["lapse"] if term.arguments[2] in ("speech", _TODAY) else []
    if first.kind == "SO_FAR" or first.text == "at this time" or _closes_accounts(match):
        return ["tag_only"]
    if first.text == "today" and len(match.tokens) == 1 and means_nowadays(match):
        return ["nowadays"]
    if term.name == "bare" and last.kind in ("SEASON", "PART_OF_DAY") and match.modifies_next():
        return ["tag_only"]
    if (
        first.kind == last.kind == "WEEKDAY"
        and match.before(2).kind == "A"
        and match.follows("ADJ")
    ):
        return ["tag_only"]
    if term.name == "reference" or first.kind == "PERIODIC":
        return ["attributive"] if match.words[-1].upos == "ADJ" or match.modifies_next() else []
    if match.before().text == "-" and match.before(2).text in ("pre", "post"):
        return [match.before(2).text, "attributive"]
    if term.name == "length":
        qualified = match.before().text == "of" and len(match.tokens) == 1
    elif term.name == "window":
        qualified = after.text in ("of", "before")
    elif last.kind in ("AFTER", "BEFORE", "FOLLOWING"):
        goes_on = after.kind == "THE" or match.words[-1].upos != "ADV"
        qualified = after.text[:1].isalnum() and goes_on
    else:
        is_period = first.kind == "THE" and last.kind in _PERIODS
        qualified = is_period and after.text in ("of", "before", "after", "ending", "ended")
        # "The following day after a storm" has its own anchor.
        is_next = any(token.text in ("following", "next") for token in match.tokens)
        qualified &= not (is_next and after.text == "after")
    return ["qualified"] if qualified else []
