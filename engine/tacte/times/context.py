"""Decides whether a match of the grammar is a time where it stands.

Each objection names one way in which a match is something else. When one applies, the next
shorter match gets its turn: "In May 20 people died" yields "May".
"""

from __future__ import annotations

from collections.abc import Callable

from tacte.bridge.terms import Term
from tacte.times.matches import Match
from tacte.times.tokens import Token
from tacte.times.vocabulary import ABBREVIATIONS


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_ONLY_OF_TIME = _words("in since until till during before after throughout circa")
_PREPOSITIONS = _ONLY_OF_TIME | _words("on at by from to of for through between and or around -")
_BEFORE_LENGTHS = _words("for in within after over of just only take takes took spent mere")
_LABELS = _words(
    "# no number room suite flight route page pages pp section article model version box "
    "resolution bill extension ext code serial item order unit part score port"
)
_MEASURES = _words(
    "% percent million billion thousand dollars euros pounds yen points miles mile km kilometres "
    "kilometers metres meters m feet ft tons tonnes kg acres people men troops soldiers times "
    "votes shares mph rpm cc mhz watts calories words pages copies"
)
_ALSO_COMMON_WORDS = _words("may march august mar sat sun wed dec sep")
_ALSO_GIVEN_NAMES = _words("april may june august jan")
_ALWAYS_CAPITALS = _words(
    "MONTH_NAME WEEKDAY HOLIDAY ZONE ERA MERIDIEM DATE YEAR_PART FISCAL_YEAR REPEATED_SLOT SEASON "
    "LONG_UNIT FISCAL PHASE NOON"
)
_NUMBERS = _words("DAY_NUMBER NUMBER YEAR_NUMBER DECIMAL SPELLED")
_PADDING = _words("THE PHASE HEDGE")


def is_time(match: Match) -> bool:
    """Whether the match may be a time, before it is parsed."""
    if any(objection(match) for objection in _OBJECTIONS):
        return False
    core = [token for token in match.tokens if token.kind not in _PADDING]
    test = _ALONE.get(core[0].kind) if len(core) == 1 else None
    return test is None or test(match, core[0])


def fits(match: Match, term: Term) -> bool:
    """Whether the match can mean this term here."""
    return term.name != "length" or _is_length(match)


def standing(match: Match, term: Term) -> list[str]:
    """Marks for what the words around a time do to it."""
    before, after = match.before(), match.after()
    if term.name == "reference":
        return ["attributive"] if match.words[-1].upos == "ADJ" or match.modifies_next() else []
    if term.name == "length":
        head = match.word(match.words[-1].head)
        priced = (
            match.follows("NUM", "NOUN", "SYM") and head and head.upos in ("NUM", "NOUN", "SYM")
        )
        if match.tokens[0].kind == "A" and len(match.tokens) == 2 and priced:
            return ["rate"]
        return ["qualified"] if before.text == "of" and len(match.tokens) == 1 else []
    if before.text == "-" and match.before(2).text in ("pre", "post"):
        return [match.before(2).text, "attributive"]
    last = match.tokens[-1]
    if last.kind in ("AFTER", "BEFORE", "FOLLOWING"):
        return ["qualified"] if after.text[:1].isalnum() and match.words[-1].upos != "ADV" else []
    is_part = last.kind in (
        "SEASON",
        "PART_OF_DAY",
        "WEEKEND",
        "QUARTER",
        "HALF",
        "DAY",
        "WEEK",
        "MONTH",
        "YEAR",
    )
    return (
        ["qualified"]
        if is_part and match.tokens[0].kind == "THE" and after.text in ("of", "before", "after")
        else []
    )


def _within_code(match: Match) -> bool:
    """A price, a telephone or part number, a version or a web address."""
    first, last = match.tokens[0], match.tokens[-1]
    sign, outer = match.before(), match.before(2)
    if sign.text in ("$", "£", "€", "¥", "#") and first.kind in _NUMBERS:
        return True
    if _joined(outer, sign, first) and not _may_join(outer, sign, first):
        return True
    sign, outer = match.after(), match.after(2)
    if sign.text == "-" and outer.text.isalpha():
        return False
    return _joined(last, sign, outer) and not _may_join(outer, sign, last)


def _joined(left: Token, sign: Token, right: Token) -> bool:
    touching = left.end == sign.start and sign.end == right.start
    marked = sign.text in ("-", "/", ".", ":", ",", "=", "@")
    has_digits = left.text[-1:].isdigit() or right.text[:1].isdigit() or sign.text in "/@"
    return (
        touching and marked and has_digits and left.text[-1].isalnum() and right.text[0].isalnum()
    )


def _may_join(outer: Token, sign: Token, own: Token) -> bool:
    if sign.text == ",":
        return not (outer.text.isdigit() and own.text.isdigit())
    if outer.kind in _NUMBERS and own.kind in _NUMBERS and sign.text in "-/":
        return (
            (outer.kind == "YEAR_NUMBER") == (own.kind == "YEAR_NUMBER")
            or outer.start < own.start
            and outer.kind == "YEAR_NUMBER"
            and own.kind == "DAY_NUMBER"
            or outer.start > own.start
            and outer.kind == "DAY_NUMBER"
        )
    return sign.text in "-/" and (outer.kind != "OTHER_WORD" or outer.text in ("pre", "post"))


def _within_name(match: Match) -> bool:
    """ "USA Today", "the Six Day War": a common word has a capital that nothing else explains."""
    opening = match.passage.document.words[match.sentence.start].start
    for token in match.tokens:
        if (
            token.kind not in _ALWAYS_CAPITALS
            and token.start > opening
            and match.written(token).istitle()
            and not (token is match.tokens[0] and match.follows("PUNCT"))
        ):
            return not match.in_headline()
    return False


def _named_after(match: Match) -> bool:
    """A lone month, weekday, season or year belongs to a name: "Mr March", "Euro 2004"."""
    name = match.passage.names.get(match.first)
    if name and name.kind not in ("place", "group") and name.first < match.first:
        return True
    before = match.word_before
    if before is None or not before.form[0].isupper() or match.in_headline():
        return False
    own = match.words[0]
    joined = before.head == own.index or (own.head == before.index and own.upos == "NUM")
    return joined and before.upos in ("PROPN", "NOUN") and own.relation != "obl:tmod"


def _names_something(match: Match) -> bool:
    """A lone month, weekday or season begins a name: "June Carter", "the Sunday Times"."""
    after, name = match.word_after, match.passage.names.get(match.last)
    if after is None or not after.form[0].isupper() or match.before().text in _ONLY_OF_TIME:
        return False
    if name and name.kind != "place":
        return name.last > match.last
    return match.words[-1].head == after.index and match.before().text not in _PREPOSITIONS


def _common_word(match: Match) -> bool:
    """The modal "may", the verb "march", "sat" and "sun"."""
    tokens = match.tokens
    if any(token.kind == "YEAR_NUMBER" for token in tokens) and len(tokens) > 2:
        return False
    if any(word.xpos == "MD" for word in match.words) and match.before().text not in _ONLY_OF_TIME:
        return not any(
            token.kind in ("DAY_NUMBER", "YEAR_NUMBER", "ORDINAL") for token in tokens
        ) or any(word.form == "may" for word in match.words)
    doubtful = any(t.text in _ALSO_COMMON_WORDS and match.written(t).islower() for t in tokens)
    return doubtful and (match.before().text not in ("in", "on") or tokens[0].text in ABBREVIATIONS)


def _ends_in_a_count(match: Match) -> bool:
    """The last number counts or ranks what follows: "In May 20 people died"."""
    last, after = match.tokens[-1], match.after()
    if last.kind not in _NUMBERS and last.kind not in ("ORDINAL", "SECOND", "HALF"):
        return False
    if last.kind == "YEAR_NUMBER":
        return after.text in _MEASURES and (
            len(match.tokens) == 1 or not match.before().text in _ONLY_OF_TIME
        )
    if last.kind == "SECOND" and match.tokens[0].kind in _NUMBERS:
        return match.words[-1].upos == "ADJ" and match.tokens[0].end < last.start - 1
    if after.text in _MEASURES or after.kind in ("UNITS", "HOURS", "MERIDIEM"):
        return True
    if last.kind == "DAY_NUMBER" or (last.kind == "ORDINAL" and last.text[0].isdigit()):
        return match.before().text == "in" and match.runs_on()
    return match.runs_on() or after.text == "of"


def _begins_with_a_label(match: Match) -> bool:
    """The first number belongs to what precedes it: "Crate 12 May 3, 2016"."""
    first = match.tokens[0]
    if first.kind not in _NUMBERS:
        return False
    if match.tokens[-1].kind == "MONTH_NAME" and match.after().kind == "DAY_NUMBER":
        return match.follows("NOUN", "PROPN")
    label = match.before(2) if match.before().text == "." else match.before()
    return (
        label.text in _LABELS
        and (label.text == "no" or label is match.before())
        and len(match.tokens) < 3
    )


def _takes_a_complement(match: Match) -> bool:
    """ "Three days before the vote" and "a week later than planned" shift from something else."""
    last, after = match.tokens[-1], match.after()
    if last.kind in ("EARLIER", "LATER"):
        return after.text == "than"
    if last.kind != "BEFORE" or match.tokens[0].kind == "THE":
        return False
    return after.text[:1].isalnum() and after.text not in ("and", "but", "in", "when", "by")


def _belongs_to_a_series(match: Match) -> bool:
    """In "his last year" and "the next day of trading" nothing counts from now."""
    first = match.tokens[0]
    if first.kind == "THAT":
        return match.words[0].upos == "SCONJ" and match.tokens[-1].kind != "DAY"
    if first.kind not in ("LAST", "NEXT", "CURRENT"):
        return False
    before = match.word_before
    owned = before is not None and before.xpos in ("PRP$", "POS") and before.form != "'s"
    return (
        first.text == "final"
        or owned
        or (first.kind == "LAST" and match.before().text == "the" and match.after().text == "of")
    )


def _is_length(match: Match) -> bool:
    tokens, before, after = match.tokens, match.before(), match.after()
    first, last = tokens[0], tokens[-1]
    is_age = (
        after.text in ("old", "olds")
        or (after.text == "-" and match.after(2).text in ("old", "olds"))
        or (after.text, match.after(2).text) == ("of", "age")
        or before.text in ("aged", "age")
        or (before.text == "of" and match.before(2).text == "age")
    )
    if is_age:
        return False
    if first.text in ("over", "under") and match.words[0].relation == "case":
        return False
    if last.text == "quarter":
        return len(tokens) > 1 and first.kind in _NUMBERS and match.modifies_next()
    if last.text == "quarters" and after.text == "of":
        return False
    if last.kind == "SECOND" and tokens[-2].kind == "A":
        return match.words[-1].upos == "NOUN"
    if len(tokens) == 1:
        return (
            before.text in _BEFORE_LENGTHS
            or after.text in ("after", "before", "of")
            and not match.follows("DET", "ADJ", "PRON", "NOUN", "PART")
        )
    if [token.text for token in tokens] == ["one", "day"]:
        return match.follows("ADP") or match.modifies_next() or after.text in ("after", "before")
    if first.kind == "A" and len(tokens) == 2:
        return not match.modifies_next()
    # "The 1998 quarter" is no length, though "a 1500-year history" is.
    return not (
        tokens[-2].kind == "YEAR_NUMBER" and tokens[-2].value % 100 and last.kind != "UNITS"
    )


def _lone_year(match: Match, year: Token) -> bool:
    before, after = match.before(), match.after()
    if before.text == after.text == '"' or _named_after(match):
        return False
    word, usual = match.words[-1], 1800 < year.value < 2100 and year.value % 100
    if match.follows("NOUN") and word.head == match.first - 1 and word.relation != "nmod":
        return before.kind != "OTHER_WORD"
    if match.tokens[0].kind == "HEDGE" or before.kind == "BOUND":
        return not match.modifies_next() and (
            match.tokens[0].text not in ("some", "about", "roughly", "approximately")
            or match.follows("ADP")
            or match.words[0].upos == "ADP"
        )
    head = match.word(word.head)
    if head and head.xpos == "NNS" and match.modifies_next():
        determined = match.follows("DET", "PART", "PRON", "ADJ") or match.tokens[0].kind == "THE"
        return bool(usual) or (determined and year.value == 2000)
    if usual or year.value in (1900, 2000):
        return True
    return (
        (before.text in _PREPOSITIONS and before.text != "at")
        or before.text in ("(", ",", ".")
        or match.follows("DET")
        or len(match.tokens) > 1
        or after.text == "-"
    )


def _lone_early_year(match: Match, _year: Token) -> bool:
    before = match.before()
    if match.before(2).kind in _NUMBERS and before.text == "in":
        return False
    if before.text in ("in", "since", "until"):
        return match.after().text in (",", ".", ")", "") or match.passage.ancient
    return match.passage.ancient and before.text in ("by", "from", "to", "-", "between", "of")


def _lone_month(match: Match, month: Token) -> bool:
    if _named_after(match) or _names_something(match):
        return False
    before = match.before()
    if month.text in ABBREVIATIONS and len(match.tokens) == 1:
        return before.text in _PREPOSITIONS or match.after().text in ("-", "to")
    if month.text not in _ALSO_GIVEN_NAMES or len(match.tokens) > 1 or before.text in _ONLY_OF_TIME:
        return True
    word, name = match.words[0], match.passage.names.get(match.first)
    head = match.word(word.head)
    acts = word.relation in ("nsubj", "obj", "iobj", "obl:agent") and head and head.upos == "VERB"
    return not acts and not (name and name.kind == "person")


def _lone_weekday(match: Match, weekday: Token) -> bool:
    if weekday.text in ABBREVIATIONS:
        before = match.before()
        return (
            len(match.tokens) == 1
            and (
                before.text in _ONLY_OF_TIME | {"on", "by", "from", "to"}
                or "WEEKDAY" in (match.before(2).kind, match.after(2).kind)
            )
            and not _names_something(match)
        )
    return not _names_something(match) and match.before().text not in ("mr", "mrs", "ms")


def _lone_season(match: Match, season: Token) -> bool:
    if match.modifies_next() or _names_something(match) or match.words[-1].upos == "VERB":
        return False
    if season.text in ("fall", "spring") and match.after().text in ("of", "in", "from"):
        return False
    introduced = match.before().text in _PREPOSITIONS | {"over"} or match.tokens[0].kind == "PHASE"
    if season.text == "fall":
        return introduced and match.before().text not in ("to", "and", "or", "of", "after", "from")
    return introduced or (len(match.tokens) > 1 and season.text != "spring")


def _lone_part_of_day(match: Match, part: Token) -> bool:
    if part.text == "overnight":
        return not match.modifies_next()
    return not match.modifies_next() and (len(match.tokens) > 1 or match.follows("ADP"))


def _lone_ordinal(match: Match, ordinal: Token) -> bool:
    if match.runs_on() or match.after().text in ("of", "-", "and"):
        return False
    if not ordinal.text[0].isdigit():
        return (
            match.before().text == "on"
            and len(match.tokens) > 1
            and ordinal.text not in ("first", "second", "third")
        )
    return match.before().text in _PREPOSITIONS - {"in", "at", "of", "for", "and", "or", "-"}


def _lone_clock(match: Match, clock: Token) -> bool:
    """Without a preposition, 3:16 is as likely a verse, a score or the time of a race."""
    introduced = match.before().text in _PREPOSITIONS - {"in", "of", "for"}
    return (
        introduced
        or len(match.tokens) > 1
        or match.after().text in ("-", "to")
        or clock.text[0] == "0"
    )


def _lone_decade(match: Match, decade: Token) -> bool:
    """ "In his 40s" is an age, and "in the high 70s" a temperature."""
    return (
        len(decade.text) > 4
        and decade.text[0].isdigit()
        or decade.text[0] == "'"
        or match.tokens[0].kind == "THE"
    )


def _lone_unit(match: Match, _unit: Token) -> bool:
    """ "The year" stands for a time unless it is the year of something."""
    return not match.modifies_next() and match.after().text not in ("of", "when", "that", "-")


def _lone_reference(match: Match, word: Token) -> bool:
    before, after = match.before().text, match.after().text
    if word.text == "soon":
        return before != "as" and after not in ("after", "afterwards", "thereafter", "as")
    if word.text == "current":
        return match.words[-1].upos == "ADJ" and after not in ("account", "-")
    if word.text in ("the moment", "the present", "past"):
        return match.follows("ADP") and not match.runs_on()
    return word.text != "now" or after != "that"


def _lone_holiday(match: Match, holiday: Token) -> bool:
    written = match.written(holiday)
    return (written[0].isupper() or written == holiday.value) and not match.modifies_next()


_OBJECTIONS = (
    _within_code,
    _within_name,
    _common_word,
    _ends_in_a_count,
    _begins_with_a_label,
    _takes_a_complement,
    _belongs_to_a_series,
)
# What one token must meet to be a time with no more than "the", "early" or "about" beside it.
_ALONE: dict[str, Callable[[Match, Token], bool]] = {
    "YEAR_NUMBER": _lone_year,
    "NUMBER": _lone_early_year,
    "MONTH_NAME": _lone_month,
    "WEEKDAY": _lone_weekday,
    "SEASON": _lone_season,
    "PART_OF_DAY": _lone_part_of_day,
    "ORDINAL": _lone_ordinal,
    "SECOND": _lone_ordinal,
    "CLOCK": _lone_clock,
    "DECADE": _lone_decade,
    "HOLIDAY": _lone_holiday,
    **dict.fromkeys(["YEAR", "QUARTER", "MONTH", "WEEK", "DAY", "LONG_UNIT"], _lone_unit),
    **dict.fromkeys(["REFERENCE", "NOW", "CURRENT", "PAST"], _lone_reference),
}
