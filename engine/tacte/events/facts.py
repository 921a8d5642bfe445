"""What Prolog is told about a text's verb groups, quotations and events."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tacte.bridge.terms import Term, word_reference
from tacte.document import Document, Word
from tacte.events.tags import Event
from tacte.events.verb_groups import verb_groups


def clause_facts(document: Document) -> Iterator[Term]:
    """The facts of `prolog/tacte/reader/verb_groups.pl` that factuality rests on."""
    for index, group in verb_groups(document).items():
        word = word_reference(index)
        voice = "passive" if group.passive else "active"
        yield Term("verb_group", word, group.tense, group.aspect, voice, group.modals)
        if group.negator is not None:
            yield Term("group_negator", word, word_reference(group.negator))
    for first, last in quotations(document):
        for word_inside in document.words[first + 1 : last + 1]:
            if word_inside.head is None:
                yield Term("quoted", *map(word_reference, (word_inside.index, first, last)))


def event_facts(events: Iterable[Event]) -> Iterator[Term]:
    """The facts `event/2`."""
    return (Term("event", word_reference(e.word), e.event_class.lower()) for e in events)


def quotations(document: Document) -> Iterator[tuple[int, int]]:
    """The first and last word of each quotation. One left open ends where the next begins."""
    opening: int | None = None
    for word in document.words:
        if word.form.count('"') != 1:
            continue
        if opening is None:
            opening = None if _spacing(word, document.text) == (False, True) else word.index
        elif _spacing(word, document.text) == (True, False):
            yield opening, word.index - 1
            opening = word.index
        else:
            yield opening, word.index
            opening = None
    if opening is not None:
        yield opening, len(document.words) - 1


def _spacing(word: Word, text: str) -> tuple[bool, bool]:
    """Whether the word is set off from the one before it, and from the one after it."""
    before, after = text[max(word.start - 1, 0) : word.start], text[word.end : word.end + 1]
    return before.strip() in ("", "(", "["), not after.isalnum()
