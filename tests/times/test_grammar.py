"""The grammar, its vocabulary and its meanings fit together, whatever the input."""

import random
import re

from tacte import paths
from tacte.times import grammar
from tacte.times.meaning.recurrences import Recurrences
from tacte.times.vocabulary import CLASSES, SYNONYMS

SOURCE = (paths.GRAMMARS / "time.lark").read_text()
VALUE = re.compile(
    r"(PAST|PRESENT|FUTURE)_REF|P(([0-9]+|X)[YQMWD])*(T(([0-9]+|X)[HMS])+)?(?<!P)"
    r"|(BC)?[0-9X]{1,4}(-(SP|SU|FA|WI|[QH][1-4X]|W[0-9X]{2}(-W[DE]|-[1-7])?|[0-9X]{2}(-[0-9X]{2})?))?"
    r"(T(MO|AF|EV|NI|[0-9]{2}(:[0-9]{2}){0,2}))?"
)
WRITTEN = {
    "DAY_NUMBER": "1 5 12 31", "NUMBER": "0 45 476 9999", "YEAR_NUMBER": "1900 2024",
    "DECIMAL": "1.5 0.001 99999999", "SPELLED": "two nineteen sixty", "FRACTION": "two-thirds",
    "ORDINAL": "1st 3rd 31st 99th", "SHORT_YEAR": "'89", "FISCAL_YEAR": "FY20", "YEAR_PART": "Q3",
    "YEAR_MONTH": "2024-03", "ISO_WEEK": "2021-W53", "DATE": "2024-02-29 1/2/03 0001-01-01",
    "DAY_AND_MONTH": "3/4", "CLOCK": "9:30 24:00 23:59:59", "MERIDIEM": "am p.m.", "ERA": "BC AD",
    "HOLIDAY": "Easter Christmas", "DECADE": "1970s '60s", "DOTTED": "6.45 23.59",
    "SHORT_MERIDIEM": "p",
}  # fmt: skip


def test_each_word_has_one_class():
    words = [*grammar.quoted_words(), *SYNONYMS, *(w for known in CLASSES.values() for w in known)]
    assert len(words) == len(set(words))


def test_each_alias_has_a_meaning():
    aliases = re.findall(r"-> (\w+)", SOURCE)
    assert [name for name in aliases if not hasattr(Recurrences, name)] == []


def _derived(symbol, choose, spellings):
    if symbol in spellings:
        return [choose(spellings[symbol])]
    expansion = choose(grammar._rules()[symbol]).expansion
    return [word for part in expansion for word in _derived(part.name, choose, spellings)]


def test_whatever_the_grammar_derives_gets_a_well_formed_value(engine):
    spellings = {kind: [word] for word, kind in grammar.quoted_words().items()}
    spellings |= {kind: list(words) for kind, words in CLASSES.items()}
    spellings |= {
        kind: [word.title() for word in CLASSES[kind]] for kind in ("MONTH_NAME", "WEEKDAY")
    }
    spellings |= {kind: words.split() for kind, words in WRITTEN.items()}
    choose = random.Random(0).choice
    for date in (None, "2024-02-29T23:30", "2024"):
        symbols = ["start", "point", "in_day", "shifted", "day"] * 30
        phrases = [" ".join(_derived(symbol, choose, spellings)) for symbol in symbols]
        text = " ".join(f"It sank on {phrase}." for phrase in phrases)
        times = engine.tag(text, date=date, only="times").times
        assert len(times) > len(phrases) / 2
        assert [(time.text, time.value) for time in times if not VALUE.fullmatch(time.value)] == []
