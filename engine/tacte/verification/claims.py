"""Finds the claims of a summary or an answer, and the words of each that are to be judged."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tacte.errors import InputError
from tacte.limits import HYPOTHESIS_CHARACTERS, check_length, check_text
from tacte.parsing.edited_text import EditedText
from tacte.parsing.layout import Passage, passages
from tacte.parsing.markdown import leaves
from tacte.parsing.plain_text import plain
from tacte.parsing.sentences import sentences_in
from tacte.parsing.wrapping import joined, pieces
from tacte.verification import chat
from tacte.verification.citations import citations, without


@dataclass(frozen=True, slots=True)
class Asked:
    """A claim that waits to be judged."""

    text: str
    hypothesis: EditedText
    """What it claims, in plain spelling, with offsets into `text`."""
    cites: tuple[str, ...] = ()
    context: str = ""
    """The label or heading over it, which helps to find its evidence."""
    assumption: str | None = None
    """What was assumed in spelling out its pronoun."""


class _Sentence(NamedTuple):
    passage: Passage
    start: int
    text: str
    plain: str


def listed_claims(claims: Sequence[str], names: Sequence[str]) -> list[Asked]:
    """Each text as one claim, whatever it says."""
    asked = []
    for number, claim in enumerate(claims, 1):
        check_text(claim, f"claim {number}", HYPOTHESIS_CHARACTERS)
        cited = citations(claim, names)
        lines = [line for leaf in leaves(without(claim, cited)) for line in leaf.lines]
        if not lines:
            raise InputError(f"the claim {number} has no words")
        words, bold = joined([line.text for line in lines]), lines[0].bold
        label = words.text[: bold + 1].partition(":")[0] if bold else ""
        is_label = len(label) <= bold and len(words.text[len(label) :].split()) > 4
        if label and is_label and words.text[len(label)] == ":":
            words = words.part(len(label) + 1, len(words.text))
        sources = tuple(dict.fromkeys(name for each in cited for name in each.sources))
        asked.append(Asked(claim, chat.without_framing(plain(words)), sources, label))
    return asked


def claims_in(
    text: str, names: Sequence[str], is_sentence: Callable[[str], bool]
) -> tuple[list[Asked], list[str]]:
    """The claims of a text, and the sentences that were set aside as claiming nothing."""
    cited = citations(check_text(text, "text of claims"), names)
    sentences = list(_sentences(passages(without(text, cited))))
    if not sentences:
        raise InputError("the text of claims has no sentence")
    starts = [sentence.start for sentence in sentences]
    cites: list[list[str]] = [[] for _ in sentences]
    for start, _, sources in cited:
        # A citation follows its sentence, unless it opens a line.
        opens_line = not text[text.rfind("\n", 0, start) + 1 : start].strip("-* ")
        at = bisect_right(starts, start) - 1 + opens_line
        cites[max(0, min(at, len(starts) - 1))] += sources
    asked, set_aside, in_references = [], [], False
    for sentence, sources in zip(sentences, map(tuple, cites), strict=True):
        in_references = chat.lists_references(sentence.plain) or (
            in_references and not is_sentence(sentence.plain)
        )
        if in_references or _claims_nothing(sentence, is_sentence):
            set_aside.append(sentence.text)
            continue
        whole = _completed(sentence, is_sentence)
        check_length(whole, "claim", HYPOTHESIS_CHARACTERS)
        context = " ".join(scope.text.text for _, scope in sentence.passage.under[:2])
        hypothesis = chat.without_framing(plain(EditedText.of(whole)))
        asked.append(Asked(whole, hypothesis, tuple(dict.fromkeys(sources)), context))
    return asked, set_aside


def _sentences(found: list[Passage]) -> Iterator[_Sentence]:
    headers = {scope for passage in found for role, scope in passage.under if role == "row"}
    for passage in found:
        # The first cell of a row that has no other is no header.
        is_lone = passage not in headers and any(role == "column" for role, _ in passage.under)
        if passage.kind == "heading" or (passage.kind == "label" and not is_lone):
            continue
        for piece in pieces(passage.text):
            for sentence in sentences_in(plain(piece)):
                start, end = sentence.origin(0, len(sentence.text))
                written = " ".join(piece.part(*piece.span_of(start, end)).text.split())
                for mark in ".,;:":
                    written = written.replace(f" {mark} ", f"{mark} ")
                if any(map(str.isalnum, written)):
                    written = written[:-2] + "." if written.endswith(" .") else written
                    yield _Sentence(passage, start, written, sentence.text)


def _claims_nothing(sentence: _Sentence, is_sentence: Callable[[str], bool]) -> bool:
    if any(chat.lists_references(scope.text.text) for _, scope in sentence.passage.under):
        return True
    if sentence.plain.endswith(":"):
        # Short of a figure, its items say all that it does.
        has_figure = any(map(str.isdigit, sentence.plain)) and is_sentence(sentence.plain)
        return chat.is_signpost(sentence.plain) or not has_figure
    return chat.is_talk(sentence.plain)


def _completed(sentence: _Sentence, is_sentence: Callable[[str], bool]) -> str:
    """The sentence with the labels that it needs. A whole sentence needs no key or lead-in."""
    passage = sentence.passage
    labels = {role: " ".join(scope.text.text.split()) for role, scope in reversed(passage.under)}
    if passage.kind == "cell":
        column = f" ({labels['column']})" if "column" in labels else ""
        return f"{labels.get('row', '')}{column}: {sentence.text}".lstrip(": ")
    needed = [labels["stamp"]] if "stamp" in labels else []
    label = labels.get("key") or labels.get("speaker")
    lead_in = labels.get("lead_in", "").rpartition(". ")[2].rstrip(":")
    if "speaker" in labels and " I " in f" {sentence.plain}".replace("'", " "):
        needed.append(labels["speaker"])
    elif (label or lead_in) and not is_sentence(sentence.plain):
        is_first = passage.text.starts[0] >= sentence.start - 2
        needed += [lead_in] if lead_in and not chat.is_signpost(f"{lead_in}:") else []
        needed += [label] if label and is_first else []
    return ": ".join([*needed, sentence.text])
