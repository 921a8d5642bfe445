"""The parts of a claim that can be looked up and judged apart."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tacte.document import Document, Word
from tacte.parsing.edited_text import Edit, EditedText

_SUBJECTS = ("nsubj", "nsubj:pass", "csubj", "expl")
_FINITE = ("VBD", "VBZ", "VBP", "MD")
_JOINING = {"and", "but", "while", "whereas", "though", "although", "yet", ",", ";"}
_DETACHABLE = ("conj", "obl", "obl:agent", "nmod", "appos", "advcl", "acl", "acl:relcl")
_MOST_ADDITIONS = 2
_PERSONAL = ("he", "she", "his", "her")


class Clause(NamedTuple):
    """A clause as a sentence of its own, and the words of the claim that it holds."""

    text: str
    words: list[Word]


def is_sentence(document: Document) -> bool:
    """Whether the text has a subject and a finite verb, as a list's item may not."""
    children = document.children()
    return any(
        word.head is None
        and _has(children[word.index], _SUBJECTS)
        and any(each.xpos in _FINITE for each in [word, *children[word.index]])
        for word in document.words
    )


def clauses(document: Document) -> list[Clause]:
    """The clauses that "and", "but" or "while" joins, each with its subject."""
    children = document.children()
    found = []
    for root in (word for word in document.words if word.head is None):
        heads = [root, *(word for word in children[root.index] if _stands_apart(word, children))]
        subject = [
            word
            for child in children[root.index]
            if child.relation in _SUBJECTS
            for word in _below(child, children, ())
        ]
        for head in heads:
            words = _trimmed(_below(head, children, heads))
            has_subject = head is root or _has(children[head.index], _SUBJECTS)
            runs = [words] if has_subject else [_trimmed(subject), words]
            found += [_clause(runs, document.text)] if words else []
    return found


def additions(
    document: Document, is_known: Callable[[Word], bool], *, only_listed: bool = False
) -> Iterator[tuple[Clause, list[Word]]]:
    """The claim without a phrase whose words are mostly new to the source, and that phrase."""
    children = document.children()
    found = []
    relations = ("conj",) if only_listed else _DETACHABLE
    for head in (word for word in document.words if word.relation in relations):
        if _stands_apart(head, children):
            continue
        later = [child for child in children[head.index] if child.relation == "conj"]
        phrase = _below(head, children, later if head.relation == "conj" else ())
        content = [word for word in phrase if word.upos in ("NOUN", "PROPN", "VERB", "ADJ", "NUM")]
        new = sum(not is_known(word) for word in content)
        if only_listed and is_known(head):
            continue
        if new and 2 * new >= len(content) and 2 * len(phrase) < len(document.words):
            found.append((2 * new - len(content) + (head.relation == "conj"), phrase))
    for _, phrase in sorted(found, key=lambda each: -each[0])[:_MOST_ADDITIONS]:
        rest = _trimmed([word for word in document.words if word not in phrase])
        if (left_out := _trimmed(phrase)) and rest:
            yield _clause([rest], document.text), left_out


def _clause(runs: list[list[Word]], source: str) -> Clause:
    text = " ".join(filter(None, (_spelt(run, source) for run in runs))).replace(",,", "")
    return Clause(f"{text[:1].upper()}{text[1:]}.", [word for run in runs for word in run])


def _stands_apart(word: Word, children: Sequence[list[Word]]) -> bool:
    own = children[word.index]
    links = [each.lemma for each in own if each.relation in ("cc", "mark")]
    if word.relation not in ("conj", "advcl", "parataxis") or not _JOINING.issuperset(links):
        return False
    is_finite = any(each.xpos in _FINITE for each in [word, *own] if _is_verb_of(each, word))
    if word.relation == "conj":
        # In "will sell and spend", the second verb shares the auxiliary, whatever its tag.
        shares = word.head is not None and _has(children[word.head], ("aux", "aux:pass"))
        return is_finite and (not shares or _has(own, (*_SUBJECTS, "aux", "aux:pass", "cop")))
    return is_finite and bool(links) and _has(own, _SUBJECTS)


def _is_verb_of(word: Word, head: Word) -> bool:
    return word is head or word.relation in ("aux", "aux:pass", "cop")


def _has(words: Sequence[Word], relations: Sequence[str]) -> bool:
    return any(word.relation in relations for word in words)


def _below(head: Word, children: Sequence[list[Word]], but: Sequence[Word]) -> list[Word]:
    words = [head]
    for word in words:
        words += [child for child in children[word.index] if child not in but]
    return sorted(words, key=lambda word: word.index)


def _trimmed(words: list[Word]) -> list[Word]:
    while words and words[0].lemma in _JOINING:
        words = words[1:]
    while words and words[-1].lemma in {*_JOINING, "."}:
        words = words[:-1]
    return words


def _spelt(words: Sequence[Word], text: str) -> str:
    def spaced() -> Iterator[str]:
        for word in words:
            yield " " * text[word.start - 1 : word.start].isspace() + text[word.start : word.end]

    return "".join(spaced()).strip()


def named_subjects(
    hypotheses: Sequence[EditedText], documents: Sequence[Document]
) -> Iterator[tuple[EditedText, str | None]]:
    """Each claim with its opening pronoun spelt out, and what that assumes.

    The pronoun stands for the subject of the claim before, if that is a name.
    """
    name, kind = "", ""
    for hypothesis, document in zip(hypotheses, documents, strict=True):
        pronoun = _opening_pronoun(document)
        form = pronoun.form.lower() if pronoun else ""
        fits = form in _PERSONAL if kind == "person" else form in ("it", "its")
        if pronoun and name and fits:
            spelt = name + "'s" * (pronoun.xpos == "PRP$")
            edit = Edit(pronoun.start, pronoun.end, spelt)
            yield hypothesis.edit([edit]), f'"{pronoun.form}" stands for {name}'
        else:
            yield hypothesis, None
            name, kind = _subject_name(document)


def _opening_pronoun(document: Document) -> Word | None:
    for word in document.words:
        if word.xpos in ("PRP", "PRP$"):
            is_empty = word.lemma == "it" and any(
                other.head == word.head and other.relation in ("csubj", "ccomp")
                for other in document.words
            )
            return None if is_empty or word.relation == "expl" else word
        if word.relation in _SUBJECTS or word.head is None:
            break
    return None


def _subject_name(document: Document) -> tuple[str, str]:
    words = document.words
    people = sum(kind == "person" for *_, kind in document.names)
    for first, last, kind in document.names:
        heads = (word.head for word in words[first : last + 1] if word.relation in _SUBJECTS)
        is_subject = any(head is not None and words[head].head is None for head in heads)
        if is_subject and (kind != "person" or people == 1):
            return document.text[words[first].start : words[last].end], kind
    return "", ""
