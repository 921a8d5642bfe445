"""Text that remembers where each of its characters came from."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Edit(NamedTuple):
    """Put `text` in the place of the characters from `start` to `end`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class EditedText:
    """Character `i` of `text` stands for the source's from `starts[i]` to `ends[i]`."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]

    @classmethod
    def of(cls, text: str, offset: int = 0) -> EditedText:
        """The unedited text that begins at `offset` in the source."""
        stop = offset + len(text)
        return cls(text, range(offset, stop), range(offset + 1, stop + 1))

    def origin(self, start: int, end: int) -> tuple[int, int]:
        """Where a span lies in the source. What was only inserted has no width there."""
        return self.starts[start], self.ends[end - 1]

    def span_of(self, start: int, end: int) -> tuple[int, int]:
        """Where a span of the source lies in this text."""
        return bisect_right(self.ends, start), bisect_left(self.starts, end)

    def part(self, start: int, end: int) -> EditedText:
        return EditedText(self.text[start:end], self.starts[start:end], self.ends[start:end])

    def edit(self, edits: Iterable[Edit]) -> EditedText:
        """The text after edits that come in order and do not overlap."""
        pieces: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for start, end, text in edits:
            boundary = self.ends[start - 1] if start else self.starts[0]
            origin = self.origin(start, end) if end > start else (boundary, boundary)
            pieces += self.text[done:start], text
            starts += [*self.starts[done:start], *[origin[0]] * len(text)]
            ends += [*self.ends[done:start], *[origin[1]] * len(text)]
            done = end
        if not pieces:
            return self
        starts += self.starts[done:]
        ends += self.ends[done:]
        return EditedText("".join(pieces) + self.text[done:], starts, ends)

    def substitute(self, pattern: re.Pattern[str], new: str | Callable[[str], str]) -> EditedText:
        """Like `re.sub`, with a plain string or a function of the matched string."""
        if not pattern.search(self.text):
            return self
        edits = (
            Edit(*match.span(), new if isinstance(new, str) else new(match.group()))
            for match in pattern.finditer(self.text)
        )
        return self.edit(edit for edit in edits if edit.text != self.text[edit.start : edit.end])
