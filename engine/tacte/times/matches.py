"""A match of the time grammar, with a view of the words around it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tacte.document import Document, Name, Word
from tacte.times.tokens import Token

_NOTHING = Token("OTHER_WORD", None, "", -1, -1)
_CONTENT = ("NOUN", "PROPN", "ADJ", "NUM")
_HELPERS = ("aux", "cop")
_NEAR = 40
_LINE_START = re.compile(r"(?:\A|[\n|])(?:\d+[.)] )?[^\w\n]*\Z")
_LINE_END = re.compile(r"[^\w\n]*(?:[\n|]|\Z)")


@dataclass(slots=True)
class Passage:
    """A document as both the parser and the time grammar see it."""

    document: Document
    tokens: Sequence[Token]
    word_starts: list[int]
    sentence_starts: list[int]
    names: dict[int, Name]
    """The name that each word lies in."""
    ancient: bool = False
    """A year with an era has been seen, so that three digits may well be another."""
    has_slashed_days: bool = False
    """A day such as 3/14 has been seen, so that 3/8 may well be another."""


@dataclass(slots=True)
class Match:
    """The tokens from `start` up to `end`, which lie in the words `first` to `last`."""

    passage: Passage
    start: int
    end: int
    first: int
    last: int
    sentence: range

    @property
    def tokens(self) -> Sequence[Token]:
        return self.passage.tokens[self.start : self.end]

    @property
    def words(self) -> list[Word]:
        return self.passage.document.words[self.first : self.last + 1]

    def before(self, distance: int = 1) -> Token:
        at = self.start - distance
        return self.passage.tokens[at] if at >= 0 else _NOTHING

    def after(self, distance: int = 1) -> Token:
        at = self.end - 1 + distance
        return self.passage.tokens[at] if at < len(self.passage.tokens) else _NOTHING

    def word(self, index: int | None) -> Word | None:
        """A word of the same sentence."""
        inside = index is not None and index in self.sentence
        return self.passage.document.words[index or 0] if inside else None

    @property
    def word_before(self) -> Word | None:
        return self.word(self.first - 1)

    @property
    def word_after(self) -> Word | None:
        return self.word(self.last + 1)

    @property
    def text(self) -> str:
        return self.passage.document.text[self.tokens[0].start : self.tokens[-1].end]

    def precedes(self, *upos: str) -> bool:
        """The word after has one of these parts of speech."""
        return self.word_after is not None and self.word_after.upos in upos

    def written(self, token: Token) -> str:
        return self.passage.document.text[token.start : token.end]

    def follows(self, *upos: str) -> bool:
        """The word before has one of these parts of speech."""
        return self.word_before is not None and self.word_before.upos in upos

    def modifies_next(self) -> bool:
        """The last word depends on a noun that comes straight after it."""
        last, following = self.words[-1], self.word_after
        return (
            following is not None
            and following.upos in _CONTENT
            and last.head is not None
            and last.head > self.last
            and last.relation in ("nummod", "compound", "amod", "nmod", "advmod")
        )

    def runs_on(self) -> bool:
        """A noun, adjective or number comes next."""
        return self.precedes(*_CONTENT)

    def follows_sign(self) -> bool:
        """A currency sign comes first."""
        return self.before().text in ("$", "£", "€", "¥", "#")

    def opens_line(self) -> bool:
        """Only a bullet, a bracket or other marks stand before the match on its line or in its
        cell."""
        start = self.tokens[0].start
        return bool(_LINE_START.search(self.passage.document.text, max(start - _NEAR, 0), start))

    def ends_line(self) -> bool:
        return bool(_LINE_END.match(self.passage.document.text, self.tokens[-1].end))

    def clause(self) -> list[Word]:
        """The nearest predicate above the match, with its auxiliaries and what it completes."""
        words = self.passage.document.words
        head: Word | None = self.words[-1]
        while head and head.upos not in ("VERB", "AUX") and head.head is not None:
            head = self.word(head.head)
        if head is None:
            return []
        heads = {head.index, head.head} if head.relation == "xcomp" else {head.index}
        near = words[max(self.sentence.start, head.index - _NEAR) : head.index + 1]
        return [
            word
            for word in near
            if word.index in heads or (word.head in heads and word.relation.startswith(_HELPERS))
        ]

    def sentence_forms(self) -> set[str]:
        """The words of the sentence near the match, in lower case."""
        start = max(self.sentence.start, self.first - _NEAR)
        near = self.passage.document.words[start : min(self.sentence.stop, self.last + _NEAR)]
        return {word.form.lower() for word in near}

    def in_headline(self) -> bool:
        """Capitals mean nothing in this sentence, since all its longer words have them."""
        near = range(
            max(self.sentence.start, self.first - 8), min(self.sentence.stop, self.last + 9)
        )
        forms = [self.passage.document.words[index].form for index in near]
        initials = [form[0] for form in forms if len(form) > 3 and form.isalpha()]
        return len(initials) > 3 and all(initial.isupper() for initial in initials)
