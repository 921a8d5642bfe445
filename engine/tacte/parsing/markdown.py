"""The lines of a Markdown text without their markup, each with its offsets into the text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise, takewhile

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.rules_block import StateBlock, list_block, reference
from markdown_it.token import Token

from tacte.errors import InputError
from tacte.parsing.edited_text import Edit, EditedText

# One character for one, so that offsets hold.
_PLAIN = str.maketrans(
    dict.fromkeys("\v\f\x85\u2028\u2029", "\n") | dict.fromkeys("\ufeff\x00\xa0", " ")
)
_LINE_END = re.compile(r"\r\n?|\n")
_LINK_DEFINITION = re.compile(r"\[[^\]^]+\]:\s*<?(?:\w+://|mailto:|www\.|[/#.])")
_LINK_TARGET = re.compile(r"\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\])?")
_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*)(?=[\s/>])", re.IGNORECASE)
_NEXT_CELL = re.compile(r"(<td\b)|</?tr\b", re.IGNORECASE)
_SILENT_TAGS = {"del", "s", "strike", "script", "style", "template"}
_BREAKING_TAGS = {*block_names, "br", "pre"}
_STYLE_TAGS = {
    *("a", "abbr", "b", "cite", "code", "em", "font", "i", "img", "ins", "kbd", "mark", "meta"),
    *("q", "small", "span", "strong", "sub", "sup", "time", "tt", "u", "wbr"),
}


@dataclass(slots=True)
class Line:
    text: EditedText
    bold: int = 0
    """How many of its first characters are bold."""
    is_broken: bool = False
    """A tag ends it, so it does not merely wrap."""
    place: tuple[str, int] | None = None
    """The kind and level of the leaf that an HTML tag opens with this line."""


@dataclass(slots=True)
class Leaf:
    """A `heading`, a `paragraph`, an `item`'s first paragraph, or a table's `head` or `cell`."""

    kind: str
    lines: list[Line]
    level: int = 0
    """A heading's level, how deep a paragraph lies in lists, or a cell's column."""
    marker: str = ""


@cache
def markdown() -> MarkdownIt:
    """The one dialect. Prose is often indented, so indentation makes no code."""
    parser = MarkdownIt("js-default", {"html": True}).disable(["code", "entity", "text_join"])
    parser.block.ruler.at("reference", _link_definition)
    parser.block.ruler.at("list", _list, {"alt": ["paragraph", "reference", "blockquote"]})
    return parser


def _list(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """A year that ends a sentence opens no list."""
    start = state.bMarks[first] + state.tShift[first]
    return not state.src[start : start + 4].isdigit() and list_block(state, first, last, silent)


def _link_definition(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Without an address, "[Ann]: Yes" is a turn in a talk."""
    start = state.bMarks[first] + state.tShift[first]
    return bool(_LINK_DEFINITION.match(state.src, start)) and reference(state, first, last, silent)


def leaves(text: str) -> Iterator[Leaf]:
    """The parts of a text that hold words, in order. An empty cell has no lines."""
    source = text.translate(_PLAIN)
    starts = [0, *(end.end() for end in _LINE_END.finditer(source)), len(source)]
    reader = _Reader(source)
    kind, level, depth, marker = "paragraph", 0, 0, ""
    for token in markdown().parse(source):
        if token.level >= markdown().options["maxNesting"] - 1:  # The library drops what is deeper.
            raise InputError("the text's lists or quotations are nested too deeply")
        match token.type:
            case "list_item_open":
                kind, depth, marker = "item", depth + 1, token.info + token.markup
            case "list_item_close":
                kind, depth, marker = "paragraph", depth - 1, ""
            case "heading_open":
                kind, level, marker = "heading", int(token.tag[1]), token.markup
            case "tr_open":
                level = -1
            case "th_open" | "td_open":
                kind, level = "head" if token.tag == "th" else "cell", level + 1
                marker = "|"
            case "inline" | "html_block" | "fence" if token.map:
                first, last = token.map[0] + (token.type == "fence"), token.map[1]
                start, end = starts[first], starts[last]
                if kind in ("paragraph", "item"):
                    # Past the marker, which may look like the first word.
                    opening = token.content.partition("\n")[0].strip()
                    line_end = starts[min(first + 1, last)]
                    start, level = max(start, source.rfind(opening, start, line_end)), depth
                    start = start if opening else starts[first]
                yield from _parted(Leaf(kind, [], level, marker), reader.lines(token, start, end))
                kind, marker = "paragraph", ""


def _parted(leaf: Leaf, lines: list[Line]) -> Iterator[Leaf]:
    """HTML tags may open leaves of their own, outside a Markdown table."""
    for line in lines:
        if line.place and leaf.marker != "|":
            if leaf.lines:
                yield leaf
            leaf = Leaf(line.place[0], [], line.place[1])
        leaf.lines.append(line)
    yield leaf


def _inlines(token: Token) -> list[Token]:
    if token.type == "fence":
        rows = [Token("text", "", 0, content=row) for row in token.content.split("\n")]
        return [each for row in rows for each in (row, Token("softbreak", "", 0))]
    if token.type == "html_block":
        before, opened, after = token.content.rpartition("<!--")
        closed = before if opened and "-->" not in after else token.content
        token = markdown().parseInline(closed)[0]
    return token.children or []


@dataclass(slots=True)
class _Reader:
    """Finds the text of each token in the source, since the library gives only line numbers."""

    source: str
    at: int = 0
    end: int = 0
    silenced: int = 0
    """How many struck or scripted spans are open. A tag may close in a later paragraph."""
    in_bold: int = 0
    place: tuple[str, int] | None = None
    column: int = -1
    has_cells: bool = False
    spans: list[tuple[int, int, bool]] = field(default_factory=list)

    def lines(self, whole: Token, start: int, end: int) -> list[Line]:
        self.at, self.end, self.in_bold, self.place = max(self.at, start), end, 0, None
        lines = []
        for token in _inlines(whole):
            if token.type in ("softbreak", "hardbreak"):
                lines.append(self._line(is_broken=False))
            elif token.type == "html_inline":
                if tag := self._tag(token.content):
                    lines.append(self._line(is_broken=True))
                    self._open(tag)
            else:
                self._take(token)
        lines.append(self._line(is_broken=False))
        return [line for line in lines if line]

    def _take(self, token: Token) -> None:
        match token.type:
            case "text" | "text_special":
                self._pass(token.content, shown=True)
            case "code_inline":
                start = self._pass(token.markup)
                self._pass(token.content)
                self._pass(token.markup)
                self._show(start, self.at)
            case "em_open" | "em_close" | "strong_open" | "strong_close":
                start = self._pass(token.markup)
                self.in_bold += token.nesting * (token.tag == "strong")
                # "5*3*2" is no 532.
                if (
                    self.source[start - 1 : start].isdigit()
                    and self.source[self.at : self.at + 1].isdigit()
                ):
                    self._show(start, self.at)
            case "s_open" | "s_close":
                self._pass(token.markup)
                self.silenced += token.nesting
            case "link_close" | "image" if token.markup != "autolink":
                self._pass(token.content)
                if target := _LINK_TARGET.search(self.source, self.at, self.end):
                    self.at = target.end()

    def _tag(self, html: str) -> str | None:
        """Passes a tag or comment, and names a tag that ends a line. "<Name>" is text."""
        tag = _TAG.match(html)
        name = tag[2].lower() if tag else ""
        is_known = name in _SILENT_TAGS or name in _BREAKING_TAGS or name in _STYLE_TAGS
        self._pass(html, shown=not is_known and html[1] not in "!?")
        if tag and name in _SILENT_TAGS:
            if tag[1]:
                self.silenced = max(self.silenced - 1, 0)
            elif self._is_closed(name):
                self.silenced += 1
        return tag[1] + name if tag and name in _BREAKING_TAGS else None

    def _open(self, tag: str) -> None:
        if tag == "tr":
            row = _NEXT_CELL.search(self.source, self.at, self.end)
            self.column, self.has_cells = -1, bool(row and row[1])
        elif tag in ("td", "th"):
            self.column += 1
            self.place = "cell" if self.has_cells else "head", self.column
        elif tag == "li":
            self.place = "item", 1
        elif tag[0] == "h" and tag[1:].isdigit():
            self.place = "heading", int(tag[1])
        elif tag[0] == "/":
            self.place = "paragraph", 0

    def _is_closed(self, name: str) -> bool:
        """Some corpora open each sentence with "<s>"."""
        return name != "s" or self.source.find("</s>", self.at, self.end) >= 0

    def _pass(self, content: str, *, shown: bool = False) -> int:
        """Moves past the content, and gives where it starts."""
        whole = self.source.find(content, self.at, self.end)
        first = None
        for piece in [content] if whole >= 0 else content.split():
            start = self.source.find(piece, self.at, self.end)
            if start >= 0:
                first, self.at = start if first is None else first, start + len(piece)
        first = self.at if first is None else first
        if shown:
            self._show(first, self.at)
        return first

    def _show(self, start: int, end: int) -> None:
        if end > start and not self.silenced:
            self.spans.append((start, end, self.in_bold > 0))

    def _line(self, *, is_broken: bool) -> Line | None:
        spans, self.spans = self.spans, []
        if not spans:
            return None
        first, last = spans[0][0], spans[-1][1]
        gaps = (
            Edit(one[1] - first, other[0] - first, "")
            for one, other in pairwise(spans)
            if one[1] < other[0]
        )
        text = EditedText.of(self.source[first:last], first).edit(gaps)
        bold = sum(end - start for start, end, _ in takewhile(lambda span: span[2], spans))
        if not text.text.strip():
            return None
        place, self.place = self.place, None
        return Line(stripped(text), bold, is_broken, place)


def stripped(text: EditedText) -> EditedText:
    """Without the space around it."""
    return text.part(len(text.text) - len(text.text.lstrip()), len(text.text.rstrip()))
