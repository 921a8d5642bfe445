"""Numbers in digits and in words, read from a sequence of lower-case tokens."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from tacte.bridge.terms import Term, word_reference
from tacte.document import Document

Kind: TypeAlias = Literal["cardinal", "ordinal", "fraction", "multiples"]


class Numeral(NamedTuple):
    """The tokens `first` to `last`, both included, spell one number."""

    first: int
    last: int
    value: Fraction
    kind: Kind = "cardinal"
    """`fraction` is "two thirds" or "half"; `multiples` is "dozens" or "tens of thousands"."""
    step: Fraction = Fraction(1)
    """The worth of the last digit written: 100,000 in "2.5 million"."""
    scale: int = 1
    """The worth of the word that ends it, if that is "million" or the like."""


def _counted(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + step * place for place, word in enumerate(words.split())}


_CARDINALS = _counted(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen",
    0,
) | _counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_ORDINALS = _counted(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
    1,
) | _counted(
    "twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth", 20, 10
)
_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "lakh": 10**5,
    "million": 10**6,
    "crore": 10**7,
    "billion": 10**9,
    "trillion": 10**12,
}
_SHORT_SCALES = {"mn": 10**6, "mln": 10**6, "bn": 10**9, "bln": 10**9, "tn": 10**12, "trn": 10**12}
# Without a currency sign, "5m" may be metres and "10k" a race.
_MONEY_SCALES = {"k": 10**3, "m": 10**6, "m.": 10**6, "b": 10**9}
_PLURAL_SCALES = {f"{word}s": worth for word, worth in _SCALES.items()} | {"tens": 10, "scores": 20}
_DENOMINATORS = {word: value for word, value in _ORDINALS.items() if value > 2} | {
    "half": 2,
    "quarter": 4,
    "hundredth": 100,
    "thousandth": 1000,
}
_VULGAR = dict(
    zip("½⅓⅔¼¾⅕⅛", map(Fraction, ["1/2", "1/3", "2/3", "1/4", "3/4", "1/5", "1/8"]), strict=True)
)
_STARTERS = {*_CARDINALS, *_ORDINALS, *_SCALES, *_PLURAL_SCALES, *_VULGAR, "a", "an", "half"}

# "Fell by a tenth in May"
_AFTER_CHANGE = {"of", "to", "in", "since", "last", "this", "over", "from", "after", "", ".", ","}

_DIGITS = re.compile(r"(-?(?:[0-9]{1,3}(?:,[0-9]{3}){1,7}|[0-9]{1,24})?)(?:\.([0-9]{1,24}))?")
_DIGIT_ORDINAL = re.compile(r"([0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,9})(?:st|nd|rd|th)")
_DIGIT_FRACTION = re.compile(r"([1-9])[/⁄](10|16|[2-9])")
_GLUED_SCALE = re.compile(r"([0-9.,]+)([a-z]+|[½⅓⅔¼¾⅕⅛])")
_LONGEST = 40


def numeral_facts(document: Document) -> Iterator[Term]:
    """The `numeral/3` facts from which Prolog reads quantities."""
    for sentence in document.sentences:
        tokens = [word.form.lower() for word in document.words[sentence.start : sentence.stop]]
        for first, last, value, kind, step, scale in find_numerals(tokens):
            yield Term(
                "numeral",
                word_reference(sentence.start + first),
                word_reference(sentence.start + last),
                Term("number", kind, value, step, scale),
            )


def find_numerals(tokens: Sequence[str]) -> Iterator[Numeral]:
    """The longest numerals of the tokens, from left to right."""
    position = 0
    while position < len(tokens):
        if numeral := numeral_at(tokens, position):
            yield numeral
            position = numeral.last
        position += 1


def numeral_at(tokens: Sequence[str], start: int) -> Numeral | None:
    """The longest numeral that begins at a token. A hyphen may be a token or lie within one.

    "A" alone is none, and "one third" is a fraction while "a third" is one only before "of", or
    as the size of a change.
    """
    token = tokens[start]
    head = token.partition("-")[0]
    if head not in _STARTERS and not token.lstrip("-.")[:1].isdigit():
        return None
    parts, owners = _split(tokens, start)
    after_currency = start > 0 and tokens[start - 1][-1:] in ("$", "£", "€", "¥", "₹")
    after_by = start > 0 and tokens[start - 1] == "by"
    numeral = _Reader(parts, after_currency, after_by).numeral()
    if numeral is None or owners[numeral.last + 1 : numeral.last + 2] == [owners[numeral.last]]:
        return None
    return numeral._replace(first=start, last=owners[numeral.last])


def _split(tokens: Sequence[str], start: int) -> tuple[list[str], list[int]]:
    """The next tokens as single words and hyphens, and the token that each came from."""
    parts: list[str] = []
    owners: list[int] = []
    for index in range(start, min(start + _LONGEST, len(tokens))):
        token = tokens[index]
        if glued := _GLUED_SCALE.fullmatch(token) if token[:1].isdigit() else None:
            pieces = [token] if _DIGIT_ORDINAL.fullmatch(token) else list(glued.groups())
        elif "-" in token[1:-1]:
            pieces = re.split("(-)", token)
        else:
            pieces = [token]
        parts += pieces
        owners += [index] * len(pieces)
    return parts, owners


def _digits(token: str, at: int) -> Numeral | None:
    found = _DIGITS.fullmatch(token)
    if not found or not token[-1:].isdigit():
        return None
    step = Fraction(1, 10 ** len(found[2] or ""))
    return Numeral(at, at, Fraction(token.replace(",", "")), step=step)


class _Reader:
    """Reads one numeral from the start of a list of words and hyphens."""

    def __init__(self, parts: list[str], after_currency: bool, after_by: bool) -> None:
        self.parts = parts
        self.after_fraction = _AFTER_CHANGE if after_by else {"of"}
        self.scales = _SCALES | _SHORT_SCALES | (_MONEY_SCALES if after_currency else {})

    def numeral(self) -> Numeral | None:
        if ordinal := _DIGIT_ORDINAL.fullmatch(self.word(0)):
            return Numeral(0, 0, Fraction(ordinal[1].replace(",", "")), "ordinal")
        if self.word(0) in _PLURAL_SCALES:
            return self.multiples()
        if fraction := self.fraction(0):
            return self.fraction_of_scale(fraction)
        number = _digits(self.word(0), 0) or self.spelt()
        if number is None or number.kind == "ordinal":
            return number
        number = self.with_fraction(self.scaled(self.with_fraction(number)))
        return number._replace(scale=self.scales.get(self.word(number.last), 1))

    def word(self, at: int) -> str:
        return self.parts[at] if at < len(self.parts) else ""

    def next(self, at: int) -> int:
        """The place of the word after this one, past a hyphen."""
        return at + 2 if self.word(at + 1) == "-" else at + 1

    def multiples(self) -> Numeral | None:
        value, last = _PLURAL_SCALES[self.word(0)], 0
        while self.word(last + 1) == "of" and self.word(last + 2) in _PLURAL_SCALES:
            last += 2
            value *= _PLURAL_SCALES[self.word(last)]
        if self.word(last) in ("tens", "scores") and self.word(last + 1) != "of":
            return None
        return Numeral(0, last, Fraction(value), "multiples")

    def fraction(self, at: int) -> Numeral | None:
        word, below = self.word(at), self.next(at)
        if word in _VULGAR:
            return Numeral(at, at, _VULGAR[word], "fraction")
        if (found := _DIGIT_FRACTION.fullmatch(word)) and int(found[1]) < int(found[2]):
            return Numeral(at, at, Fraction(int(found[1]), int(found[2])), "fraction")
        if word == "half":
            return Numeral(at, at, Fraction(1, 2), "fraction")
        above = 1 if word in ("a", "an") else _CARDINALS.get(word, 0)
        name = self.word(below)
        denominator = _DENOMINATORS.get(name.removesuffix("s") if above > 1 else name, 0)
        if not 0 < above < denominator:
            return None
        # "A third attempt" and "two third places" hold ordinals, as does "twenty-fourth".
        if above > 1 and not name.endswith("s") and (below == at + 1 or above >= 20):
            return None
        ordinal = word in ("a", "an") and name not in ("half", "quarter")
        if ordinal and self.word(below + 1) not in self.after_fraction:
            return None
        return Numeral(at, below, Fraction(above, denominator), "fraction")

    def fraction_of_scale(self, fraction: Numeral) -> Numeral:
        """Amounts like "half a million" and "a quarter of a million" are cardinals."""
        at = self.next(fraction.last)
        at += self.word(at) == "of"
        at = self.next(at) if self.word(at) == "a" else at
        if scale := _SCALES.get(self.word(at)):
            value = fraction.value * scale
            return Numeral(0, at, value, step=Fraction(scale, fraction.value.denominator))
        return fraction

    def with_fraction(self, whole: Numeral) -> Numeral:
        """Adds the end of "two and a half", "a million and a half" or "2 1/2"."""
        at = self.next(whole.last)
        joined = self.word(at) == "and"
        part = self.fraction(self.next(at) if joined else at)
        if part is None or whole.step < 1 or joined == (part.first == part.last):
            return whole
        if (not joined and self.word(at) == "half") or self.word(part.last + 1) == "of":
            return whole
        unit = self.scales.get(self.word(whole.last), 1)
        step = Fraction(unit, part.value.denominator)
        return Numeral(0, part.last, whole.value + part.value * unit, step=step)

    def scaled(self, number: Numeral) -> Numeral:
        largest = self.scales.get(self.word(number.last), 1)
        while (scale := self.scales.get(self.word(at := self.next(number.last)), 0)) > largest:
            number, largest = Numeral(0, at, number.value * scale, step=number.step * scale), scale
        return number

    def spelt(self) -> Numeral | None:
        """A whole number in words, such as "two hundred and five thousand" or "twenty-first"."""
        if self.word(0) in ("a", "an") and self.word(self.next(0)) not in _SCALES:
            return None
        total, step, last, at = 0, 1, -1, 0
        ceiling = 10**15
        while group := self.below_thousand(at):
            value, end, step_within, kind = group
            name = self.word(self.next(end))
            scale = _SCALES.get(name.removesuffix("th"), 1) if kind == "cardinal" else 1
            if name.endswith("th") and scale > 1:
                kind = "ordinal"
            # In "between two thousand and three thousand" a second number begins.
            if value * scale >= ceiling:
                break
            last = end if scale == 1 else self.next(end)
            total, step = total + value * scale, step_within * scale
            if scale < 1000 or kind == "ordinal":
                return self.decimal(Numeral(0, last, Fraction(total), kind, Fraction(step)))
            ceiling, at = scale, self.past_and(last)
        return Numeral(0, last, Fraction(total), step=Fraction(step)) if last >= 0 else None

    def past_and(self, last: int) -> int:
        at = self.next(last)
        return self.next(at) if self.word(at) == "and" else at

    def below_thousand(self, at: int) -> tuple[int, int, int, Kind] | None:
        """The value, the last word, the step and the kind."""
        if at == 0 and self.word(0) in _SCALES:
            low: tuple[int, int, Kind] | None = (1, -1, "cardinal")
        elif at == 0 and self.word(0) in ("a", "an"):
            low = (1, 0, "cardinal")
        else:
            low = self.below_hundred(at)
        if low is None:
            return None
        value, end, kind = low
        if kind == "ordinal" or self.word(self.next(end)) != "hundred":
            return value, end, 1, kind
        end = self.next(end)
        rest = self.below_hundred(self.past_and(end))
        if rest is None or self.word(self.next(rest[1])) == "hundred":
            return value * 100, end, 100, "cardinal"
        return value * 100 + rest[0], rest[1], 1, rest[2]

    def below_hundred(self, at: int) -> tuple[int, int, Kind] | None:
        word = self.word(at)
        if word in _ORDINALS:
            # "A hundred second delay" has no ordinal.
            return None if word == "second" and at > 0 else (_ORDINALS[word], at, "ordinal")
        if (tens := _CARDINALS.get(word)) is None:
            return None
        after = self.next(at)
        if tens >= 20 and 0 < _CARDINALS.get(self.word(after), 0) < 10:
            return tens + _CARDINALS[self.word(after)], after, "cardinal"
        if tens >= 20 and 0 < _ORDINALS.get(self.word(after), 0) < 10:
            return tens + _ORDINALS[self.word(after)], after, "ordinal"
        return tens, at, "cardinal"

    def decimal(self, whole: Numeral) -> Numeral:
        """Adds the end of "two point five"."""
        if whole.kind != "cardinal" or self.word(whole.last + 1) != "point":
            return whole
        number, at = whole, whole.last + 2
        while (digit := _CARDINALS.get(self.word(at), 10)) < 10:
            step = Fraction(1, 10 ** (at - whole.last - 1))
            number, at = Numeral(0, at, number.value + digit * step, step=step), at + 1
        return number
