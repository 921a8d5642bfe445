"""A proof as an English tree for a terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence

from tacte.verdict import Conclusion, Step

_NARROWEST_TEXT = 30


def render(verdict: Conclusion, *, full: bool = False, width: int | None = None) -> str:
    """The headline and the steps, with lines folded at `width` if it is given."""
    lines = _folded(verdict.headline or verdict.label, "", "  ", width)
    lines += branches(verdict.proof or (), "", full, width)
    for assumption in unlisted_assumptions(verdict):
        lines += _folded(f"assuming that {assumption}", "", "  ", width)
    if verdict.suggestion:
        lines += ["If you hold it true, this fact gives a proof:", f"    {verdict.suggestion}"]
    return "\n".join(lines)


def unlisted_assumptions(verdict: Conclusion) -> list[str]:
    """The assumptions that the headline has no room for."""
    return [assumption for assumption in verdict.assumptions if assumption not in verdict.headline]


def essential(steps: Sequence[Step]) -> Iterator[Step]:
    """The steps of the short view at one level: a detail gives way to the steps inside it."""
    for step in steps:
        if step.detail:
            yield from essential(step.steps)
        else:
            yield step


def origin(step: Step) -> str:
    """The step's rule, and where that is written."""
    if step.assumed:
        return "assumed"
    return f"{step.rule}, {step.file}:{step.line}" if step.file else step.rule


def branches(steps: Sequence[Step], indent: str, full: bool, width: int | None) -> Iterator[str]:
    """The lines of these steps, and of the steps inside them."""
    shown = steps if full else list(essential(steps))
    for number, step in enumerate(shown, 1):
        branch, trunk = ("└─ ", "   ") if number == len(shown) else ("├─ ", "│  ")
        yield from _folded(step.english, indent + branch, indent + trunk, width)
        if full:
            places = (f"{span.side} {span.start}-{span.end}" for span in step.words)
            yield f"{indent}{trunk}[{'; '.join([origin(step), *places])}]"
        yield from branches(step.steps, indent + trunk, full, width)


def _folded(text: str, first: str, later: str, width: int | None) -> list[str]:
    if width is None:
        return [first + text]
    width = max(width, len(first) + _NARROWEST_TEXT)
    return textwrap.wrap(
        text, width, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
    )
