"""Decides whether a match of the grammar is a time where it stands.

When it is not, the next shorter match gets its turn: "In May 20 people died" yields "May".
"""

from __future__ import annotations

from tacte.bridge.terms import Term
from tacte.times.context.lengths import is_length
from tacte.times.context.lone_words import stands_alone
from tacte.times.context.objections import is_something_else
from tacte.times.matches import Match

_PERIODS = ("SEASON", "PART_OF_DAY", "WEEKEND", "QUARTER", "HALF", "DAY", "WEEK", "MONTH", "YEAR")


def may_be_time(match: Match) -> bool:
    """What can be told before the match is parsed."""
    return not is_something_else(match) and stands_alone(match)


def can_mean(match: Match, term: Term) -> bool:
    """Whether the match can mean this term here."""
    return term.name != "length" or is_length(match)


def standing(match: Match, term: Term) -> list[str]:
    """Marks for what the words around a time do to it.

    An `attributive` time is an adjective, and a `qualified` one means more than its value says.
    """
    first, last, after = match.tokens[0], match.tokens[-1], match.after()
    if term.name == "reference" or first.kind == "PERIODIC":
        return ["attributive"] if match.words[-1].upos == "ADJ" or match.modifies_next() else []
    if match.before().text == "-" and match.before(2).text in ("pre", "post"):
        return [match.before(2).text, "attributive"]
    if term.name == "length":
        qualified = match.before().text == "of" and len(match.tokens) == 1
    elif last.kind in ("AFTER", "BEFORE", "FOLLOWING"):
        qualified = after.text[:1].isalnum() and match.words[-1].upos != "ADV"
    else:
        is_period = first.kind == "THE" and last.kind in _PERIODS
        qualified = is_period and after.text in ("of", "before", "after", "ending", "ended")
    return ["qualified"] if qualified else []
