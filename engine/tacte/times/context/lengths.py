"""Tells lengths of time from ages, rates, fractions and ranks."""

from __future__ import annotations

from tacte.events import lexicon
from tacte.times.context import cues
from tacte.times.matches import Match

_AMOUNTS = cues.words("dozens hundreds thousands millions billions matter number")
_VERBS_WITH_OVER = cues.words("hand carry roll turn switch")
_MEASURING = cues.words("last lasts lasted lasting take takes took taken spend spends spent for")


def is_length(match: Match) -> bool:
    """Whether a match that the grammar reads as a length is one."""
    tokens, after = match.tokens, match.after()
    last = tokens[-1]
    if _runs_into_a_shift(match):
        return False
    if last.kind == "OLD":
        return _is_long_standing(match)
    if last.kind in ("LASTING", "BUSINESS_DAY"):
        return True
    if tokens[0].kind == "WHOLE":
        return not match.modifies_next() and last.kind != "SECOND"
    if [match.after(step).text for step in (1, 2, 3)] == ["in", "a", "row"]:
        return last.kind in ("UNITS", "HOURS")
    if _is_age(match) or _opens_with_preposition(match):
        return False
    if tokens[0].text == "many" and match.before().text == "as":
        return False
    if last.text == "quarter" and any(token.text == "and" for token in tokens):
        return True
    if last.text == "quarter" or (last.text == "quarters" and _is_fraction(match)):
        return False
    if len(tokens) == 1:
        return _is_bare_length(match)
    if tokens[-2].kind == "A":
        is_rank = last.kind == "SECOND" and match.words[-1].upos != "NOUN"
        return not (is_rank or match.modifies_next())
    if [token.text for token in tokens] == ["one", "day"]:
        measured = match.words[-1].relation == "obj" or after.text in ("after", "before")
        measured |= match.before().text in ("just", "only")
        return measured or match.follows("ADP") or match.modifies_next()
    # "The 1998 school year" is no length, though "a 1500-year history" is.
    return not (
        tokens[-2].kind == "YEAR_NUMBER" and tokens[-2].value % 100 and last.kind != "UNITS"
    )


def _is_fraction(match: Match) -> bool:
    """So it is in "three quarters of them" and "was three-quarters full"."""
    if match.after().text == "of":
        return True
    return match.tokens[0].value == 3 and ("-" in match.text or match.follows("AUX"))


def is_window(match: Match) -> bool:
    """Whether a match such as "the last minute" is a length, and no "last-minute" change."""
    return not _runs_into_a_shift(match) and not ("-" in match.text and len(match.tokens) == 3)


def _runs_into_a_shift(match: Match) -> bool:
    """Two times stand in "for the last 3 months and 2 days ago"."""
    return match.after().kind == "AGO" and any(token.text == "and" for token in match.tokens)


def _is_age(match: Match) -> bool:
    ahead = [match.after(1).text, match.after(2).text]
    behind = [match.before(2).text, match.before(1).text]
    return (
        ahead[ahead[0] == "-"] in ("old", "olds")
        or ahead == ["of", "age"]
        or behind[1] in ("aged", "age")
        or behind in (["age", "of"], ["younger", "than"], ["older", "than"])
        or (ahead[0] in ("and", "or") and ahead[1] in ("older", "younger"))
    )


def _is_long_standing(match: Match) -> bool:
    """A "two-year-old war" has lasted two years, while a "two-year-old boy" has an age."""
    head = match.word(match.words[-1].head)
    if head is None or head.index <= match.last or "-" not in match.text:
        return False
    noun = lexicon.noun(head.lemma) if head.upos == "NOUN" else None
    return noun is not None and noun.event_share > 2


def is_recurrence(match: Match) -> bool:
    """The "a week" of "six days a week" or "$500 a week"."""
    if match.tokens[0].kind != "A" or len(match.tokens) != 2:
        return False
    if match.before().kind in ("UNITS", "HOURS") and match.before(2).kind in cues.NUMBERS:
        return True
    head = match.word(match.words[-1].head)
    amount = ("NUM", "NOUN", "SYM")
    return match.follows(*amount) and head is not None and head.upos in amount


def _is_bare_length(match: Match) -> bool:
    """A unit with no number: "for years", "days after the vote", but not "his early years"."""
    if match.before().text in cues.BEFORE_LENGTHS:
        return match.before().text != "of" or match.before(2).text in _AMOUNTS
    if match.after().text == "of":
        return match.follows("VERB", "ADP")
    described = match.follows("ADJ", "PRON", "PART")
    return match.after().text in ("after", "before", "ahead") and not described


def _opens_with_preposition(match: Match) -> bool:
    """What "rose over a month" has, and "lasted over a month" has not."""
    before = match.word_before
    if match.tokens[0].text == "over" and before and before.lemma in _VERBS_WITH_OVER:
        return True
    return (
        match.tokens[0].text in ("over", "under")
        and match.words[0].relation == "case"
        and match.before().text not in _MEASURING
    )
