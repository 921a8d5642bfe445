"""What the sentence must show before a doubtful part of a match is read as a time.

Each test gets the part in doubt and the whole match: the "6" of "tomorrow at 6".
"""

from __future__ import annotations

from collections.abc import Callable

from tacte.times.context import cues
from tacte.times.matches import Match

_DAYS = cues.words("NEAR_DAY WEEKDAY HOLIDAY DATE DAY_AND_MONTH MONTH_NAME DAY")
_NAMED_DAYS = cues.words("NEAR_DAY WEEKDAY")
_SURE_OF_THE_HOUR = cues.words("PART_OF_DAY TONIGHT ZONE MERIDIEM CLOCK NOON PARTS_OF_DAY")
_BEFORE_DAYS = cues.words("on until till since due dated by before after through from of")
_SETTING = cues.words("alarm schedule scheduled reschedule rescheduled reminder")
_FRACTIONS = (2, 3, 4, 5, 8, 10, 16)
_SPANNING = cues.words(
    "for in within during over throughout of the first last next every than by to valid good"
)
_FILLING = cues.words("last run take spend continue extend remain stay give allow require")
_ACHIEVING = cues.words(
    "finish complete build double triple grow rise fall reach earn make do learn cover lose "
    "save spend pay repay recover achieve produce"
)
_PLANNED = cues.words("due expect schedule set plan slate go want hope intend")
_ON_A_TIMETABLE = cues.words("start begin open leave expire arrive return end close meet retire")


def borne_out(doubt: str, part: Match, whole: Match) -> bool:
    return _TESTS[doubt](part, whole)


def lies_ahead(match: Match) -> bool:
    """Whether "in two weeks" tells when a thing will happen, and not how long it takes."""
    if match.after(2).text == "time" and match.after().text in ("'", "'s"):
        return not any(word.xpos == "VBD" for word in match.clause())
    clause = match.clause()
    lemmas = {word.lemma for word in clause}
    if lemmas & _ACHIEVING or match.after().text in ("of", "'", "'s") or match.modifies_next():
        return False
    if match.sentence_forms() & {"first", "since", "can", "could"} or _has_superlative(match):
        return False
    tags = {word.xpos for word in clause}
    if "VBD" in tags:
        return False
    if lemmas & {"will", "shall", "'ll", "’ll"}:
        return True
    if tags & {"VBZ", "VBP"}:
        return bool(lemmas & (_PLANNED | _ON_A_TIMETABLE))
    return not tags & {"VBN", "VBG", "MD", "TO"}


def _has_superlative(match: Match) -> bool:
    near = (match.word(index) for index in range(match.first - 8, match.first))
    return any(word and word.xpos in ("JJS", "RBS") for word in near)


def _complete(part: Match) -> bool:
    """Nothing follows that the part would count, rank or belong to."""
    after = part.after()
    if after.text in ("of", "before", "'s", "%", "more") or after.text in cues.MEASURES:
        return False
    if after.kind in ("UNITS", "HOURS", "LETTER_UNIT"):
        return False
    return (
        after.text == "sharp"
        or part.ends_line()
        or not (part.runs_on() and after.text[:1].isalnum())
    )


def _hour(part: Match, whole: Match) -> bool:
    kinds = {token.kind for token in whole.tokens}
    if part.after().kind == "ZONE" and not _complete(whole):
        return False
    if part.end == whole.end and not (_complete(part) or part.after().kind in _DAYS):
        return False
    opening = whole.before().text if whole.tokens[0].kind != "HEDGE" else whole.tokens[0].text
    introduced = part.start > whole.start or opening in cues.BEFORE_HOURS
    introduced |= _tells_the_time(whole) and len(whole.tokens) > 1
    after = part.after().text
    if part.end == whole.end and after in ("to", "-", "or") and part.after(2).kind in cues.NUMBERS:
        return False
    if kinds & _SURE_OF_THE_HOUR:
        if part.before().kind in ("PART_OF_DAY", "TONIGHT") and part.start > whole.start:
            return not part.after().text[:1].isalnum()
        if part.start > whole.start and part.before().text not in ("at", "@"):
            return _closes_a_range(part, whole)
        if after == "tonight" and part.tokens[0].text.isdigit():
            return introduced or bool(whole.sentence_forms() & cues.APPOINTMENTS - {after})
        return introduced or after in ("in", "at") or not part.follows("VERB", "AUX", "NOUN", "ADJ")
    forms = whole.sentence_forms()
    if "ISH" in kinds and not introduced:
        return _is_appointment(forms, kinds)
    if not introduced or forms & cues.PRICES or part.follows_sign():
        return False
    if part.start > whole.start and whole.tokens[0].kind != "HEDGE":
        if part.before().text in ("at", "@"):
            return not part.precedes("VERB") and after != "-"
        if whole.tokens[0].kind not in cues.NUMBERS:
            return True
        return opening in ("from", "between") and _is_appointment(forms, kinds)
    if _tells_the_time(whole) or (opening == "for" and forms & _SETTING):
        return True
    by_the_clock = opening in ("at", "@", "until", "till", "til") or part.tokens[0].kind == "DOTTED"
    return by_the_clock and _is_appointment(forms, kinds) and not part.precedes("VERB")


def _tells_the_time(match: Match) -> bool:
    return match.before().text in ("'s", "is") and match.before(2).text == "it"


def _closes_a_range(part: Match, whole: Match) -> bool:
    """The "6" of "2 pm to 6" or "from 5 to 6 tonight", but not of "at 2 pm and 6 were hurt"."""
    if part.before().text in ("and", "or"):
        return whole.before().text == "between"
    return not part.precedes("VERB", "AUX")


def _is_appointment(forms: set[str], kinds: set[str]) -> bool:
    planned = bool(forms & (cues.APPOINTMENTS | {"open", "hours"})) or bool(kinds & _NAMED_DAYS)
    return planned and not forms & (cues.CHANGES | {"school", "home", "years"})


def _spoken_clock(part: Match, whole: Match) -> bool:
    said = part.before().text in ("at", "'s", "is") or whole.before().text in ("from", "between")
    said &= not whole.sentence_forms() & cues.PRICES
    return (said or _hour(part, whole)) and (part.end < whole.end or _complete(part))


def _minutes_to(part: Match, whole: Match) -> bool:
    """A clock time in "at ten to five", but not in "cut from 20 minutes to 5"."""
    before = part.before().text
    if part.tokens[-1].kind not in cues.NUMBERS:
        return before not in ("from", "for", "by")
    return part.start > whole.start or before in ("at", "until", "till", "'s", "is", "was")


def _short_meridiem(part: Match, whole: Match) -> bool:
    """The "p" of "at 7p", which elsewhere is pence, a flat or a page."""
    if whole.sentence_forms() & cues.PRICES or part.after().text in ("a", "per", "each"):
        return False
    if part.end == whole.end and part.precedes("PROPN"):
        return False
    introduced = whole.before().text in cues.BEFORE_HOURS - {"for", "to", "by"}
    planned = whole.sentence_forms() & cues.APPOINTMENTS and not whole.follows("NOUN", "PROPN")
    return len(whole.tokens) > 2 or introduced or bool(planned)


def _clock_after_day(part: Match, _whole: Match) -> bool:
    """A dash or "for" joins a clock time to its day, unless it opens a range or a length."""
    texts = [token.text for token in part.tokens]
    if "-" in texts and part.before().text in ("from", "between"):
        return False
    return "for" not in texts or any(token.kind == "MERIDIEM" for token in part.tokens)


def _numbers(part: Match, whole: Match) -> bool:
    """A day in "by 10/25" and "from 8-14 to 8-19"; elsewhere a fraction, a score or a range."""
    first, sign, second = part.tokens
    forms = whole.sentence_forms()
    if (
        first.end != sign.start
        or sign.end != second.start
        or (first.value, second.value) == (24, 7)
    ):
        return False
    if forms & (cues.PRICES | cues.SPORT | cues.CHANGES) or part.before().kind in cues.NUMBERS:
        return False
    if part.end == whole.end and not _complete(part):
        return False
    padded = "0" in (first.text[0], second.text[0])
    numbers = [token.value for token in whole.tokens if token.kind == "DAY_NUMBER"]
    paired = sum(token.text == sign.text for token in whole.tokens) > 1
    if sign.text == "-":
        introduced = whole.before().text in (("from", "between") if paired else ("on",))
        return (introduced or part.before().kind == "WEEKDAY") and (padded or max(numbers) > 12)
    if paired:
        return padded or not {numbers[1], numbers[-1]} <= set(_FRACTIONS)
    if len(whole.tokens) > 3:
        return True
    if part.passage.has_slashed_days and (
        padded or (second.value > 4 and part.follows("VERB", "ADP"))
    ):
        return whole.before().text != "of"
    if first.value > 12 and part.follows("VERB") and not part.after().text[:1].isalnum():
        return True
    is_fraction = first.value < second.value and second.value in _FRACTIONS and not padded
    introduced = whole.before().text in _BEFORE_DAYS - {"of"} or part.opens_line()
    return not is_fraction and (introduced or bool(forms & cues.APPOINTMENTS))


def _spoken_day(part: Match, whole: Match) -> bool:
    """A day in "on May twenty nine", but not in "by May two had died"."""
    if whole.before().text == "in":
        return part.end < whole.end and whole.tokens[-1].kind == "YEAR_NUMBER"
    if part.end < whole.end:
        return part.after().kind != "SPELLED" or whole.end - part.end > 1
    return _complete(part) and (whole.before().text == "on" or not part.precedes("VERB", "AUX"))


def _short_year(part: Match, whole: Match) -> bool:
    """The year of "on 3 Mar 20" and "6 Mar 24 14:00", but no count, day or hour."""
    if part.end < whole.end:
        return part.after().kind == "CLOCK"
    day_first = part.tokens[-2].kind == "MONTH_NAME"
    ends = part.ends_line() or part.after().text in (".", ")", "")
    return ends and (day_first or part.tokens[-1].value > 31 or part.tokens[-3].kind == "ORDINAL")


def _weeks_on(part: Match, whole: Match) -> bool:
    """A day in "we leave a week today", but not in "it has lasted a week today"."""
    lemmas = {word.lemma for word in part.clause()}
    return whole.before().text not in _SPANNING and "be" not in lemmas and lies_ahead(whole)


def _spaced_date(part: Match, _whole: Match) -> bool:
    return part.before().text in ("on", "dated") and _complete(part)


def _step(part: Match, whole: Match) -> bool:
    """With no article, "coming Thursday" and "previous week" need a preposition."""
    if whole.modifies_next() or whole.after().text in ("'s", "of"):
        return False
    if part.tokens[0].text == "upcoming":
        return True
    return part.start > whole.start or whole.word_before is None or whole.follows("ADP", "CCONJ")


def _letter(part: Match, whole: Match) -> bool:
    """The "m" of "1h 30m" is minutes, and that of "30m" metres or millions."""
    letter = part.tokens[-1]
    if part.follows_sign() or part.after().text in ("/", "-", "'") or part.text in ("2D", "3D"):
        return False
    if sum(token.kind in ("LETTER_UNIT", "UNIT", "UNITS", "HOURS") for token in whole.tokens) > 1:
        return True
    if whole.tokens[-1].kind == "AGO":
        return True
    measured = whole.before().text in cues.BEFORE_LENGTHS | {"lasted", "lasts", "every"} - {"of"}
    if letter.text == "h":
        return part.written(letter) == "h" or measured
    return letter.text in "dwy" and measured and part.tokens[0].end == letter.start


def _back(part: Match, _whole: Match) -> bool:
    """A time in "it closed two years back", but not in "set the work two years back"."""
    lemmas = {word.lemma for word in part.clause()}
    moved = lemmas & {"set", "put", "push", "move", "go", "date", "look", "take", "get", "give"}
    return not moved and not part.after().text[:1].isalnum() and not part.follows("ADP")


def _offset(part: Match, whole: Match) -> bool:
    """One time in "two days after 5 May", but two in "for two days after 5 May"."""
    is_booked = whole.before().text == "for" and whole.sentence_forms() & _SETTING
    if whole.before().text in _SPANNING and not is_booked:
        return False
    if whole.after().text in ("'s", "to", "through", "-"):
        return False
    if whole.modifies_next():
        return False
    return not {word.lemma for word in part.clause()} & _FILLING


_TESTS: dict[str, Callable[[Match, Match], bool]] = {
    "ahead": lambda _, whole: lies_ahead(whole),
    "at": lambda part, _: part.before().text == "at" and _complete(part),
    "back": _back,
    "clock_after_day": _clock_after_day,
    "complete": lambda part, whole: part.end < whole.end or _complete(part),
    "hour": _hour,
    "last_words": lambda part, _: part.after().text in (".", ",", ")", "") or part.ends_line(),
    "letter": _letter,
    "minutes_to": _minutes_to,
    "numbers": _numbers,
    "offset": _offset,
    "pronoun": lambda part, whole: _complete(part) and whole.before().text not in _SPANNING,
    "short_meridiem": _short_meridiem,
    "short_year": _short_year,
    "spaced_date": _spaced_date,
    "spoken_clock": _spoken_clock,
    "spoken_day": _spoken_day,
    "spoken_year": lambda part, _: part.before().text != "at",
    "step": _step,
    "unpriced": lambda part, _: _complete(part) and not part.sentence_forms() & cues.PRICES,
    "weeks_on": _weeks_on,
}
