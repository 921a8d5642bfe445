"""Cuts a text into passages that no sentence crosses, and says what each stands under."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from tacte.parsing.edited_text import EditedText
from tacte.parsing.labels import is_clause, labelled, speakers
from tacte.parsing.markdown import Leaf, Line, leaves, stripped
from tacte.parsing.wrapping import BULLET, breaks, ends_sentence, joined, runs_on

_RAISED = "¹²³⁴⁵⁶⁷⁸⁹⁰†‡"
_FOOTNOTE = re.compile(rf"\[\^[^\]\s]+\]:\s*(?=\S)|[{_RAISED}]+\s*(?=\w\w)")
# "m²" and "10⁹" are powers.
_FOOTNOTE_MARK = re.compile(rf"\[\^[^\]\s]+\]|(?:(?<=[^\W\d]{{3}})|(?<=[.,)%]))[{_RAISED}]+")
_DONE_TASK = re.compile(r"(?:\[[xX]\]|[☑☒✅])\s+(?=\S)")
_RULE = re.compile(r"[\s\-=_*~#>]*")
_CAPTION = re.compile(
    r"Table\b|\(.*\):?$|(?:[Aa]ll )?(?:[Ff]igures|[Aa]mounts|[Ii]n) .{,40}$"
    r"|(?:[^.]{,60}[ (])?[$£€¥] ?(?:[mbk]n?|'?000s?|thousands?|[mb]illions?)\)?:?$"
)
_BESIDE = re.compile(r"\s+[|·•]\s+")
_BOLD_HEADING, _PLAIN_HEADING = 7, 8
_LONGEST_HEADING = 100


@dataclass(slots=True, eq=False)
class Passage:
    """The words of one block, less their markup. `document.Block` lists the kinds and roles."""

    text: EditedText
    kind: str = "paragraph"
    level: int = 0
    """A heading's level, or how deep the passage lies in lists."""
    under: list[tuple[str, Passage]] = field(default_factory=list)


def passages(text: str) -> list[Passage]:
    """The passages in order, each with its offsets into `text`."""
    found = list(_passages(_mended(leaves(text))))
    if len(found) > 1:
        _find_turns(found)
        if not any(each.kind == "heading" and each.level < _BOLD_HEADING for each in found):
            _find_plain_headings(found)
        _find_scopes(found)
    return found


def visible_text(text: str, found: list[Passage]) -> str:
    """The text with spaces for its markup and a bar after each block that is not prose."""
    shown = list(re.sub(r"\S", " ", text))
    for passage, following in zip(found, [*found[1:], None], strict=False):
        starts, end = passage.text.starts, passage.text.ends[-1]
        if isinstance(starts, range):
            shown[starts.start : end] = text[starts.start : end]
        else:
            for at in starts:
                shown[at] = text[at]
        if following and not passage.kind == following.kind == "paragraph":
            shown[end] = ":" if text[end] == ":" else "|"
    visible = "".join(shown)
    return text if visible == text else visible


def _mended(found: Iterable[Leaf]) -> Iterator[Leaf]:
    """Undoes what Markdown makes of prose: a dash that a wrap put first, a rule after a line."""
    waiting = None
    for leaf in found:
        leaf.lines = [line for line in leaf.lines if not _RULE.fullmatch(line.text.text)]
        is_underlined = leaf.kind == "heading" and leaf.marker in ("-", "=") and leaf.lines
        if is_underlined and (len(leaf.lines) > 1 or ends_sentence(leaf.lines[0].text.text)):
            leaf.kind, leaf.level = "paragraph", 0
        if waiting and _is_wrapped_dash(waiting, leaf):
            last, first = waiting.lines[-1].text, leaf.lines[0].text
            leaf.lines[0].text = joined([EditedText.of("-", first.starts[0] - 2), first])
            waiting.lines[-1].text = joined([last, leaf.lines[0].text])
            waiting.lines += leaf.lines[1:]
            continue
        if waiting:
            yield waiting
        waiting = leaf
    if waiting:
        yield waiting


def _is_wrapped_dash(before: Leaf, leaf: Leaf) -> bool:
    if (before.kind, leaf.kind, leaf.marker) != ("paragraph", "item", "-"):
        return False
    if not before.lines or not leaf.lines:
        return False
    last, first = before.lines[-1].text, leaf.lines[0].text
    is_next_line = first.starts[0] - last.ends[-1] <= 4 and len(last.text) > 40
    is_prose = first.text[0].islower() and ends_sentence(leaf.lines[-1].text.text)
    return is_next_line and is_prose and last.text[-1] not in ".:;!?"


def _passages(found: Iterable[Leaf]) -> Iterator[Passage]:
    columns: dict[int, Passage] = {}
    row = None
    for leaf in found:
        if leaf.kind not in ("head", "cell"):
            columns = {}
        if leaf.kind in ("paragraph", "item"):
            yield from _prose(leaf) if leaf.lines else ()
            continue
        if leaf.level == 0:
            columns, row = {} if leaf.kind == "head" else columns, None
        if not leaf.lines or not (text := _whole(leaf.lines)).text:
            continue
        if leaf.kind == "heading":
            yield Passage(text, "heading", leaf.level)
        elif leaf.kind == "head":
            columns[leaf.level] = Passage(text, "label")
            yield columns[leaf.level]
        else:
            scopes = ("row", row), ("column", columns.get(leaf.level)), ("unit", columns.get(0))
            under = [(role, each) for role, each in scopes[: 3 if leaf.level else 2] if each]
            cell = Passage(text, "cell" if leaf.level else "label", under=under)
            row = row if leaf.level else cell
            yield cell


def _whole(lines: list[Line]) -> EditedText:
    return stripped(joined([line.text for line in lines]).substitute(_FOOTNOTE_MARK, ""))


def _prose(leaf: Leaf) -> Iterator[Passage]:
    """A paragraph may hold several passages, as a form or a log does."""
    lines = [part for line in leaf.lines for part in _side_by_side(line)]
    texts = [line.text.text for line in lines]
    may_be_field = [bool(labelled(text, among_fields=True)) for text in texts]
    among_fields = 2 * sum(may_be_field) > max(len(lines), 2) or leaf.kind == "item"
    opens = [
        bool(labelled(text, line.bold, among_fields=among_fields) or _FOOTNOTE.match(text))
        for line, text in zip(lines, texts, strict=True)
    ]
    first = 0
    for at, is_break in enumerate([*breaks(texts), True]):
        if not (is_break or lines[at].is_broken or _is_bold_heading(lines[at])):
            is_free = opens[first] or among_fields or texts[at][-1] in ".!?:"
            if not (opens[at + 1] and is_free and not runs_on(texts[at])):
                continue
        is_item = leaf.kind == "item" and first == 0
        yield from _labelled(lines[first : at + 1], leaf.level, is_item, among_fields)
        first = at + 1


def _side_by_side(line: Line) -> list[Line]:
    """ "Status: Final | Severity: High" is two fields."""
    bars = list(_BESIDE.finditer(line.text.text))
    edges = [0, *(edge for bar in bars for edge in bar.span()), len(line.text.text)]
    parts = [line.text.part(*span) for span in zip(edges[::2], edges[1::2], strict=True)]
    if bars and all(labelled(part.text, among_fields=True) for part in parts):
        return [Line(part, is_broken=True) for part in parts]
    return [line]


def _is_bold_heading(line: Line) -> bool:
    text = line.text.text
    return len(text) <= min(line.bold, _LONGEST_HEADING) and text[-1] not in ".!:"


def _labelled(lines: list[Line], depth: int, is_item: bool, among: bool) -> Iterator[Passage]:
    opening, bold = lines[0].text.text, lines[0].bold
    kind = "item" if is_item else "paragraph"
    if marker := _FOOTNOTE.match(opening):
        kind = "footnote"
    elif marker := _DONE_TASK.match(opening) or BULLET.match(opening):
        kind, depth = "item", depth + (not is_item)
    start = marker.end() if marker else 0
    text = _whole([Line(lines[0].text.part(start, len(opening))), *lines[1:]])
    if kind == "paragraph" and len(lines) == 1 and not depth and _is_bold_heading(lines[0]):
        kind, depth = "heading", _BOLD_HEADING
    among = among and (not is_item or not ends_sentence(text.text))
    found = labelled(text.text, bold - start, among_fields=among)
    if found and kind != "footnote" and (kind != "heading" or found.labels[0].role == "key"):
        depth = 0 if kind == "heading" else depth
        under = [
            (role, Passage(text.part(first, last), "label", depth))
            for role, first, last in found.labels
        ]
        yield from (label for _, label in under)
        kind = "field" if any(role == "key" for role, _ in under) else "log"
        yield Passage(stripped(text.part(found.rest, len(text.text))), kind, depth, under)
    elif text.text:
        yield Passage(text, kind, depth)


def _find_turns(found: list[Passage]) -> None:
    keyed = [
        (each, at, label)
        for each in found
        for at, (role, label) in enumerate(each.under)
        if role == "key"
    ]
    speaking = speakers((label.text.text, each.text.text) for each, _, label in keyed)
    for each, at, label in keyed:
        if label.text.text in speaking:
            each.kind, each.under[at] = "turn", ("speaker", label)
        elif len(each.under) > 1:
            each.kind = "log"


def _find_plain_headings(found: list[Passage]) -> None:
    """Text without Markdown has headings too: a few words alone, before sentences or a list."""
    for passage, following in pairwise(found):
        text = passage.text.text
        if passage.kind != "paragraph" or passage.level or len(text) > _LONGEST_HEADING:
            continue
        is_title = text.isupper() or (len(text.split()) <= 6 and not is_clause(text))
        leads = following.kind != "paragraph" or ends_sentence(following.text.text)
        if is_title and leads and text[-1] not in '.!?:;,"”' and not text[0].islower():
            passage.kind, passage.level = "heading", _PLAIN_HEADING - text.isupper()


def _find_scopes(found: list[Passage]) -> None:
    headings: list[Passage] = []
    lead_ins: list[Passage] = []  # One for each depth of lists.
    before_table: list[tuple[str, Passage]] = []
    for passage in found:
        text = passage.text.text
        if passage.kind == "heading":
            headings = [each for each in headings if each.level < passage.level]
            lead_ins, before_table = [], []
        elif passage.kind == "cell":
            passage.under += before_table
        elif passage.kind != "label":
            lead_ins = [each for each in lead_ins if each.level < passage.level]
            passage.under += [("lead_in", each) for each in reversed(lead_ins)]
            if text.endswith(":") or passage.level:
                lead_ins.append(passage)
            role = "unit" if _CAPTION.match(text) else "lead_in" if text.endswith(":") else None
            before_table = [(role, passage)] if role and not passage.level else []
        passage.under += [("heading", each) for each in reversed(headings)]
        if passage.kind == "heading":
            headings.append(passage)
