"""What a text contains, as the facts that Prolog reads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tacte.bridge.terms import String, Term, word_reference
from tacte.document import Document
from tacte.events.facts import clause_facts, event_facts
from tacte.events.tags import Event
from tacte.numerals import numeral_facts
from tacte.times import TimeExpression, find_times, time_facts


@dataclass(slots=True)
class Reading:
    """A document with all that the taggers found in it."""

    document: Document
    times: list[TimeExpression]
    events: Sequence[Event] = ()
    """TimeML's events, which only tagging needs."""

    def term(self) -> Term:
        """The `document(Text, Facts)` term that `store_document/3` takes."""
        return Term("document", String(self.document.text), list(self._facts()))

    def _facts(self) -> Iterator[Term]:
        yield from _tree_facts(self.document)
        yield from _block_facts(self.document)
        yield from clause_facts(self.document)
        yield from event_facts(self.events)
        yield from numeral_facts(self.document)
        yield from time_facts(self.times)


def read(document: Document, holidays: Sequence[str] = ()) -> Reading:
    """Run the taggers over a parsed document. `holidays` are the names that the rules know."""
    return Reading(document, find_times(document, holidays))


def _tree_facts(document: Document) -> Iterator[Term]:
    for sentence in document.sentences:
        words = document.words[sentence.start : sentence.stop]
        rows = [
            (w.form, w.lemma, w.upos.lower(), w.xpos, w.head, _relation(w.relation), w.start, w.end)
            for w in words
        ]
        yield Term("sentence", word_reference(sentence.start), rows)
    for head, relation, dependent in document.shared:
        yield Term(
            "shared_dep", word_reference(head), _relation(relation), word_reference(dependent)
        )
    for first, last, kind in document.names:
        yield Term("named", word_reference(first), word_reference(last), kind)
    for word, name in document.repairs:
        yield Term("repaired", word_reference(word), name)


def _block_facts(document: Document) -> Iterator[Term]:
    for first, last, kind, under in document.blocks:
        yield Term("block", word_reference(first), word_reference(last), kind)
        for role, *words in under:
            yield Term("block_under", word_reference(first), role, *map(word_reference, words))


def _relation(label: str) -> str:
    return label.replace(":", "_")
