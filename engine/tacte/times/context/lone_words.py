"""What one word must meet to be a time with no more than "the", "early" or "about" beside it."""

from __future__ import annotations

from collections.abc import Callable

from tacte.events import lexicon
from tacte.events.families import FAMILY_OF
from tacte.times.context import cues
from tacte.times.matches import Match
from tacte.times.tokens import Token
from tacte.times.vocabulary import ABBREVIATIONS

_PADDING = ("THE", "PHASE", "HEDGE", "A")
_AGES = cues.words("world society youth generation economy technology standard money term")
_SUDDEN = cues.words("become change transform disappear vanish build")
_HELD_WEEKLY = cues.words("mass service sermon prayers")
_NAMED_DAYS = cues.words("black bloody super cyber fat")
_SCORES = cues.SPORT | cues.CHANGES | cues.words("ran finished clocked took lasted")
_KINDS = ("person", "artifact")


def stands_alone(match: Match) -> bool:
    """True for a match of several words, and for one word that is a time where it stands."""
    core = [token for token in match.tokens if token.kind not in _PADDING]
    if len(core) != 1 or core[0].kind not in _TESTS:
        return True
    is_length = match.tokens[-1] is core[0] and core[0].kind != "WEEKDAY" and _has_article(match)
    return is_length or _TESTS[core[0].kind](match, core[0])


def means_nowadays(match: Match) -> bool:
    """Whether "today" is the present age, as in "today's youth" or "is known today as"."""
    head = match.word(match.words[0].head)
    if head is None:
        return False
    if match.after().text == "'s":
        noun = lexicon.noun(head.lemma)
        return head.lemma in _AGES or (
            head.xpos == "NNS" and noun is not None and noun.field in _KINDS
        )
    if match.after().text == "as":
        return head.lemma in ("know", "regard", "remember")
    return (
        head.xpos in ("VBZ", "VBP")
        and FAMILY_OF.get(head.lemma) == "stative"
        and (head.lemma != "have" or match.first == match.sentence.start)
    )


def _has_article(match: Match) -> bool:
    return any(token.kind == "A" for token in match.tokens)


def _ends_a_name(match: Match) -> bool:
    """The word follows another of the same name: "Mr March", "Euro 2004"."""
    before, own = match.word_before, match.words[0]
    if before is None or match.before().text in ("of", "the") or own.relation == "obl:tmod":
        return False
    name = match.passage.names.get(match.first)
    if name and name.kind not in ("place", "group") and name.first < match.first:
        return before.form[0].isupper()
    joined = before.head == own.index or (own.head == before.index and own.upos == "NUM")
    named = before.form[0].isupper() and before.upos in ("PROPN", "NOUN")
    return joined and named and not match.in_headline()


def _begins_a_name(match: Match) -> bool:
    """Another word of the same name follows: "June Carter", "the Sunday Times"."""
    after, name = match.word_after, match.passage.names.get(match.last)
    if after is None or not after.form[0].isupper():
        return False
    if name and name.kind == "person" and name.last > match.last:
        return match.before().text not in ("in", "on")
    if name and name.kind != "place":
        return name.last > match.last and match.before().text not in cues.ONLY_OF_TIME
    return match.words[-1].head == after.index and match.before().text not in cues.PREPOSITIONS


def _year(match: Match, year: Token) -> bool:
    before, after, word = match.before(), match.after(), match.words[-1]
    if after.text == "-" and match.after(2).kind == "YEAR_NUMBER":
        return (
            0 < match.after(2).value - year.value < 200 and match.after(3).text not in cues.MEASURES
        )
    if after.text == "more" and not match.follows("ADP"):
        return False
    if before.text == after.text == '"' or _ends_a_name(match):
        return False
    if match.follows("NOUN") and word.head == match.first - 1 and word.relation != "nmod":
        return before.kind != "OTHER_WORD"
    if match.tokens[0].kind == "HEDGE" or before.kind == "BOUND":
        return _hedged_year(match)
    recent = 1800 < year.value < 2100 and year.value % 100 != 0
    head = match.word(word.head)
    if head and head.xpos == "NNS" and match.modifies_next():
        return recent or (year.value == 2000 and match.follows("DET", "PART", "PRON", "ADJ"))
    if recent or year.value in (1900, 2000) or len(match.tokens) > 1:
        return True
    if before.text == "than":
        return match.before(2).kind in ("EARLIER", "LATER")
    if before.text == "as":
        return match.before(2).text in ("early", "late", "recently", "back")
    return before.text in (cues.PREPOSITIONS - {"at"}) | {"(", ",", "."} or match.follows("DET")


def _hedged_year(match: Match) -> bool:
    """A year in "around 1400" and "in about 1910", a count in "killed about 1400"."""
    dated = match.tokens[0].text[0] == "c" or match.tokens[0].text == "around"
    introduced = match.follows("ADP") or match.words[0].upos == "ADP"
    return not match.modifies_next() and (dated or introduced)


def _early_year(match: Match, _year: Token) -> bool:
    before = match.before().text
    if before == "in" and match.before(2).kind in cues.NUMBERS:
        return False
    if before in ("in", "since", "until"):
        return match.after().text in (",", ".", ")", "") or match.passage.ancient
    return match.passage.ancient and before in ("by", "from", "between")


def _month(match: Match, month: Token) -> bool:
    if _ends_a_name(match) or _begins_a_name(match):
        return False
    before = match.before().text
    if len(match.tokens) > 1 or before in cues.ONLY_OF_TIME:
        return True
    if month.text in ABBREVIATIONS:
        return before in cues.PREPOSITIONS or match.after().text in ("-", "to")
    word, name = match.words[0], match.passage.names.get(match.first)
    if month.text == "march":
        is_walk = match.follows("DET", "PRON") or before in ('"', "`", "“")
        return not is_walk or (match.modifies_next() and match.after().text != "of")
    if month.text not in cues.ALSO_GIVEN_NAMES:
        return True
    if match.after().text in ("said", "says", "told") and not match.follows("ADP"):
        return False
    head = match.word(word.head)
    takes_part = word.relation in ("nsubj", "obj", "iobj", "obl:agent")
    return not (takes_part and head and head.upos == "VERB") and not (
        name and name.kind == "person"
    )


def _weekday(match: Match, weekday: Token) -> bool:
    is_named = _begins_a_name(match) and match.after().text not in _HELD_WEEKLY
    if is_named or match.before().text in cues.TITLES | _NAMED_DAYS:
        return False
    if match.tokens[0].kind == "THE":
        is_placed = match.after().text in ("before", "after", "of", "following", "preceding")
        return is_placed or (match.before().text == "on" and not match.runs_on())
    if weekday.text not in ABBREVIATIONS or weekday.text in ("tues", "weds", "thurs", "fri"):
        return True
    listed = "WEEKDAY" in (match.before(2).kind, match.after(2).kind)
    introduced = match.before().text in ("on", "until", "till", "since", "before", "after")
    return len(match.tokens) == 1 and (listed or introduced) and not match.modifies_next()


def _season(match: Match, season: Token) -> bool:
    if _begins_a_name(match) or match.words[-1].upos == "VERB":
        return False
    if match.modifies_next():
        noun = lexicon.noun(match.passage.document.words[match.last + 1].lemma)
        return len(match.tokens) == 1 and noun is not None and noun.event_share > 2
    if match.tokens[0].kind == "PHASE":
        return True
    before = match.before().text
    if season.text in ("fall", "spring") and match.after().text in ("of", "in", "from"):
        return False
    if season.text == "fall":
        return before in ("in", "during", "by", "until", "for", "through", "over")
    if season.text != "spring" and match.words[0].relation in ("nsubj", "nsubj:pass"):
        return True
    return before in cues.PREPOSITIONS | {"over"} or len(match.tokens) > 1


def _part_of_day(match: Match, _part: Token) -> bool:
    if match.before().text in ("good", "nice", "great", "lovely"):
        return False
    if match.modifies_next():
        return len(match.tokens) == 1 and not _begins_a_name(match)
    return len(match.tokens) > 1 or match.follows("ADP", "NUM", "VERB", "AUX")


def _noon(match: Match, _noon: Token) -> bool:
    """With an adjective, as in "high noon" or "a black midnight", it is a scene and no time."""
    return not (match.follows("ADJ") and match.before().kind == "OTHER_WORD")


def _is_hyphenated(match: Match) -> bool:
    return match.after().text == "-" and match.after().start == match.tokens[-1].end


def _hour(match: Match, number: Token) -> bool:
    if number.kind == "SPELLED" and number.value in range(1900, 2100):
        return match.before().text in cues.ONLY_OF_TIME and not match.runs_on()
    return match.before().text in cues.BEFORE_HOURS and number.value < 100


def _so_far(match: Match, _token: Token) -> bool:
    return match.before().text not in ("up", "-") and not match.precedes(
        "DET", "PRON", "NOUN", "PROPN"
    )


def _loose_part(match: Match, part: Token) -> bool:
    if part.text in ("breakfast", "lunch", "dinner"):
        return (
            match.before().text in ("at", "around", "before", "after") and not match.modifies_next()
        )
    introduced = match.before().text in cues.PREPOSITIONS - {"of"} or match.follows("DET", "ADJ")
    return introduced and not match.modifies_next() and match.after().text != "of"


def _ordinal(match: Match, ordinal: Token) -> bool:
    before = match.before().text
    if match.runs_on() or match.after().text == "of" or _is_hyphenated(match):
        return False
    if ordinal.text[0].isdigit():
        listed = before in ("and", "or") and match.before(2).kind == "ORDINAL"
        return listed or before in cues.PREPOSITIONS - {"in", "at", "of", "for", "and", "or", "-"}
    return before == "on" and len(match.tokens) > 1 and (ordinal.value or 0) > 3


def _clock(match: Match, clock: Token) -> bool:
    """With no preposition, 3:16 is as likely a verse, a score or the time of a race."""
    introduced = match.before().text in cues.PREPOSITIONS - {"in", "of", "for"}
    opens_range = match.after().text in ("-", "to") and match.after(2).kind == "CLOCK"
    is_sure = clock.text[0] == "0" or clock.text.isdigit()
    if introduced or opens_range or len(match.tokens) > 1 or is_sure:
        return True
    if clock.value.hour > 12 and match.follows("VERB") and not match.sentence_forms() & _SCORES:
        return True
    if match.opens_line() or (match.before().text in ("'s", "is") and match.before(2).text == "it"):
        return True
    return not match.follows("PROPN") and bool(match.sentence_forms() & cues.APPOINTMENTS)


def _decade(match: Match, decade: Token) -> bool:
    """Two digits need "the" or an apostrophe, since "in his 40s" is an age."""
    # A pulse "in the 140s" is no time.
    if decade.text[:3].isdigit() and not decade.text[3].isdigit():
        return match.passage.ancient
    return decade.text[:3].isdigit() or decade.text[0] == "'" or match.tokens[0].kind == "THE"


def _unit(match: Match, _unit: Token) -> bool:
    """Whether "the year" stands for a time, and is not the year of something."""
    word = match.words[-1]
    return (
        not match.modifies_next()
        and word.relation not in ("nsubj", "obj")
        and match.after().text not in ("of", "when", "that", "-")
        and match.after().kind not in ("AGO", "EARLIER")
    )


def _reference(match: Match, token: Token) -> bool:
    before, after, word = match.before().text, match.after().text, match.words[-1]
    if token.text == "soon":
        verb = match.word(word.head)
        ahead = verb is not None and verb.xpos not in ("VBD", "VBN")
        is_relative = after in ("after", "afterward", "afterwards", "as", "-")
        return ahead and before != "as" and not is_relative
    if token.text == "at this time":
        is_now = after not in ("of", "last", "next")
        return is_now and not any(word.xpos == "VBD" for word in match.clause())
    if token.text == "right away":
        return not any(word.xpos in ("VBD", "VBN") for word in match.clause())
    if token.text == "current":
        return word.upos == "ADJ" and after not in ("account", "-")
    if token.text in ("the moment", "the present", "the time being", "past", "future"):
        return match.follows("ADP") and not match.runs_on()
    return after != "as"


def _back_then(match: Match, _token: Token) -> bool:
    """A time in "at the time, ...", but not in "at the time of the vote" or "the time he left"."""
    goes_on = match.after().text in ("of", "that", "when") or match.precedes("PRON", "DET", "PROPN")
    return match.before().text == "at" and not (goes_on or match.modifies_next())


def _overnight(match: Match, _token: Token) -> bool:
    """Last night, unless it tells of a plan or means "suddenly"."""
    verb = match.word(match.words[0].head)
    if verb is None or verb.lemma in _SUDDEN or match.before().text == "almost":
        return False
    return verb.xpos in ("VBD", "VBN")


def _periodic(match: Match, token: Token) -> bool:
    if token.text == "everyday":
        return not match.runs_on()
    if token.text in ("quarterly", "annual") and match.words[-1].upos != "ADV":
        is_one_occasion = match.follows("DET", "PRON", "PART") and match.before().kind != "A"
        return match.after().text in cues.GATHERINGS and not is_one_occasion
    return True


def _holiday(match: Match, holiday: Token) -> bool:
    written = match.written(holiday)
    spelt_as_name = written[0].isupper() or written == holiday.value
    spelt_as_name |= match.before().text in cues.PREPOSITIONS - {"of", "in", "and"}
    spelt_as_name |= " " in holiday.text and "may" not in holiday.text
    if match.before().text == "'s" or (
        match.follows("ADJ") and match.before().kind == "OTHER_WORD"
    ):
        return False
    return spelt_as_name and not (match.modifies_next() or _ends_a_name(match))


_TESTS: dict[str, Callable[[Match, Token], bool]] = {
    "YEAR_NUMBER": _year,
    "NUMBER": _early_year,
    "MONTH_NAME": _month,
    "WEEKDAY": _weekday,
    "SEASON": _season,
    "PART_OF_DAY": _part_of_day,
    "ORDINAL": _ordinal,
    "SECOND": _ordinal,
    "CLOCK": _clock,
    "NOON": _noon,
    "SO_FAR": _so_far,
    "LOOSE_PART": _loose_part,
    "PARTS_OF_DAY": _loose_part,
    **dict.fromkeys(["DAY_NUMBER", "SPELLED", "DOTTED"], _hour),
    "DECADE": _decade,
    "PERIODIC": _periodic,
    "HOLIDAY": _holiday,
    "THE_TIME": _back_then,
    "OVERNIGHT": _overnight,
    **dict.fromkeys(["YEAR", "QUARTER", "MONTH", "WEEK", "DAY", "LONG_UNIT"], _unit),
    **dict.fromkeys(["REFERENCE", "CURRENT", "PAST", "RECENT"], _reference),
}
