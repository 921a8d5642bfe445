"""The ways in which a match of any length is something other than a time."""

from __future__ import annotations

from tacte.times.context import cues
from tacte.times.matches import Match
from tacte.times.tokens import Token

_MAY_HAVE_CAPITAL = cues.words(
    "MONTH_NAME WEEKDAY HOLIDAY ZONE ERA MERIDIEM YEAR_PART FISCAL_YEAR REPEATED_SLOT SEASON "
    "LONG_UNIT FISCAL PHASE DATE DAY_AND_MONTH YEAR_MONTH SHORT_YEAR LETTER_UNIT BUSINESS_DAY "
    "SHORT_MERIDIEM"
)


def is_something_else(match: Match) -> bool:
    return (
        _within_code(match)
        or _within_name(match)
        or _common_word(match)
        or _ends_in_a_count(match)
        or _begins_with_a_label(match)
        or _takes_a_complement(match)
        or _belongs_to_a_series(match)
        or _part_of_a_game(match)
        or _within_a_telephone_number(match)
    )


def _within_code(match: Match) -> bool:
    """A price, a telephone or part number, a version or a web address."""
    first, last = match.tokens[0], match.tokens[-1]
    if match.follows_sign() and first.kind in cues.NUMBERS:
        return True
    if _welded(match.before(2), match.before(), first, match.before(2)):
        return True
    if match.before().text == match.before(3).text == "-" and first.kind == "YEAR_NUMBER":
        return match.before(4).end == match.before(3).start and match.before(4).text.isalpha()
    # "The 1984-built bridge" still has a year.
    has_suffix = match.after().text == "-" and match.after(2).text.isalpha()
    return not has_suffix and _welded(last, match.after(), match.after(2), match.after(2))


def _within_a_telephone_number(match: Match) -> bool:
    """Digits that a label such as "tel." introduces, or that stand among other groups of digits."""
    if not all(token.text[0].isdigit() or token.text in "-/" for token in match.tokens):
        return False
    at = 1 + (
        match.before().text == ":" or (match.before().text == "." and bool(match.word_before))
    )
    at += match.before(at).text in ("no", "number")
    if match.before(at).text in cues.CODES and match.tokens[0].kind != "CLOCK":
        return match.before(at).text != "call" or match.tokens[0].kind != "DATE"
    if match.tokens[0].kind != "YEAR_NUMBER" or match.opens_line():
        return False
    group = match.before()
    spaced = match.passage.document.text[group.end : match.tokens[0].start] == " "
    return spaced and group.text.isdigit() and len(group.text) > 2 and group.kind != "YEAR_NUMBER"


def _welded(left: Token, sign: Token, right: Token, outer: Token) -> bool:
    """A sign joins two tokens into one string, and not as the ends of a range."""
    if not (left.end == sign.start and sign.end == right.start and sign.text in "-/.:,=@"):
        return False
    edges = left.text[-1:] + right.text[:1]
    if not edges.isalnum() or (edges.isalpha() and sign.text not in "/@"):
        return False
    if sign.text not in "-/":
        return sign.text in "=@" or edges.isdigit()
    if left.kind in ("NUMBER", "DECIMAL") and right.kind == "DATE":
        return True
    if left.kind in cues.NUMBERS and right.kind in cues.NUMBERS:
        kinds = {left.kind, right.kind}
        return "YEAR_NUMBER" in kinds and not kinds <= {"YEAR_NUMBER", "DAY_NUMBER"}
    return outer.kind == "OTHER_WORD" and outer.text not in ("pre", "post")


def _within_name(match: Match) -> bool:
    """A common word has a capital that nothing else explains: "USA Today", "the Six Day War"."""
    opening = match.passage.document.words[match.sentence.start].start
    tokens = match.tokens[1:] if match.follows("PUNCT") else match.tokens
    capitalized = (
        token.start > opening and match.written(token).istitle()
        for token in tokens
        if token.kind not in _MAY_HAVE_CAPITAL and token.text[0].isalpha()
    )
    return any(capitalized) and not match.in_headline()


def _common_word(match: Match) -> bool:
    """The modal "may", the verbs "march" and "sat", and the sun."""
    doubtful = [token for token in match.tokens if token.text in cues.ALSO_COMMON_WORDS]
    numbers = sum(token.text[0].isdigit() for token in match.tokens)
    dictated = sum(token.kind in ("SPELLED", "ORDINAL") for token in match.tokens)
    ranked = any(token.kind == "ORDINAL" for token in match.tokens)
    if not doubtful or numbers + dictated > 1 or (ranked and doubtful[0] is match.tokens[0]):
        return False
    if match.before().text in ("in", "on") and doubtful[0].text not in ("sun", "sat"):
        return False
    is_modal = not numbers and any(word.xpos == "MD" for word in match.words)
    return is_modal or match.written(doubtful[0]).islower()


def _ends_in_a_count(match: Match) -> bool:
    """The last number counts or ranks what follows: "In May 20 people died"."""
    first, last, after = match.tokens[0], match.tokens[-1], match.after()
    if last.kind not in cues.NUMBERS and last.kind not in ("ORDINAL", "SECOND", "HALF"):
        return False
    if match.ends_line():
        return False
    if last.kind == "YEAR_NUMBER":
        is_date = match.before().text in cues.ONLY_OF_TIME and (last.value % 100 or first != last)
        return after.text in cues.MEASURES and not (is_date and after.text.isalpha())
    if last.kind == "SECOND" and first.kind in cues.NUMBERS:
        is_rank = match.words[-1].upos == "ADJ" and match.before().kind != "A"
        return is_rank and "-" not in match.text
    if after.text == "minutes" and first.kind == "MONTH_NAME" and match.before().kind == "THE":
        return False
    if after.text in cues.MEASURES or after.kind in ("UNITS", "HOURS", "MERIDIEM"):
        return True
    if last.kind in ("DAY_NUMBER", "ORDINAL") and last.text[0].isdigit():
        return match.before().text == "in" and match.runs_on()
    is_spoken_year = len(match.tokens) > 1 and match.tokens[-2].kind == last.kind == "SPELLED"
    return not is_spoken_year and (match.runs_on() or after.text == "of")


def _begins_with_a_label(match: Match) -> bool:
    """The first number belongs to what precedes it: "Room 1204", "Crate 12 May 3, 2016"."""
    if match.tokens[0].kind not in cues.NUMBERS:
        return False
    if match.tokens[-1].kind == "MONTH_NAME" and match.after().kind == "DAY_NUMBER":
        return match.follows("NOUN", "PROPN")
    if match.before().text == ".":
        return match.before(2).text in cues.SHORT_LABELS
    return match.before().text in cues.LABELS and len(match.tokens) == 1


def _takes_a_complement(match: Match) -> bool:
    """The shift is from something else: "three days before the vote", "a week later than usual"."""
    last, after = match.tokens[-1], match.after()
    if last.kind in ("EARLIER", "LATER"):
        this_period = after.text == "this" and match.after(2).kind != "OTHER_WORD"
        return this_period or after.text in ("than", "today", "tonight")
    if last.kind in ("AHEAD", "COME"):
        return after.text == "of" or (match.tokens[0].kind != "THE" and not match.follows("ADP"))
    if last.kind in ("BEFORE", "AFTER") and match.tokens[-2].kind == "PART_OF_DAY":
        return after.text[:1].isalnum()
    if last.kind != "BEFORE" or match.tokens[0].kind == "THE":
        return False
    ends_clause = after.text in ("and", "but", "in", "when", "by") or match.precedes("VERB", "AUX")
    return after.text[:1].isalnum() and not (ends_clause and not after.text.endswith("ing"))


def _part_of_a_game(match: Match) -> bool:
    """A half or a quarter with no year may be one of a match, a film or a life."""
    core = [token.kind for token in match.tokens if token.kind not in ("THE", "PHASE", "IN")]
    if len(core) != 2 or core[0] not in ("ORDINAL", "SECOND") or core[1] not in ("HALF", "QUARTER"):
        return False
    around = match.sentence_forms()
    if around & cues.ACCOUNTS:
        return False
    return core[1] == "HALF" or bool(around & cues.SPORT)


def _belongs_to_a_series(match: Match) -> bool:
    """Nothing counts from now in "his last year" or "the last month of the war"."""
    first, before = match.tokens[0], match.word_before
    if first.kind == "THAT":
        opens_clause = match.words[0].upos == "SCONJ" and not match.precedes("ADP", "PUNCT")
        return opens_clause and match.tokens[-1].kind != "DAY"
    if first.kind not in ("LAST", "NEXT") or before is None or len(match.tokens) < 2:
        return False
    return first.text == "final" or before.xpos == "PRP$" or before.lemma == "the"
