"""A verdict as a page: both texts, and a foldable proof whose steps light up their words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tacte.verdict import Conclusion, Mark, Passage, Period, Span, Step
from tacte.views.pages import pieces, render_page
from tacte.views.tree import essential, origin, unlisted_assumptions

_AXIS_MARGIN = 2  # percent, on each side


class _Node(NamedTuple):
    step: Step
    number: int
    origin: str
    inner: list[_Node]


class _Run(NamedTuple):
    text: str
    classes: str
    title: str


class _Bar(NamedTuple):
    label: str
    left: float
    width: float


def render(verdict: Conclusion, *, fragment: bool = False) -> str:
    """A self-contained page without scripts, or with `fragment` its body, for a notebook."""
    proof = verdict.proof or ()
    numbers = {step.words: number for number, step in enumerate(_walk(proof))}
    quoted = [(span, number) for words, number in numbers.items() for span in words]
    sides: dict[str, list[list[_Run]]] = {}
    for passage in verdict.passages:
        sides.setdefault(passage.span.side, []).append(list(_runs(passage, quoted)))
    return render_page(
        "views/templates/verdict.html",
        fragment=fragment,
        verdict=verdict,
        ground=verdict.headline.removeprefix(f"{verdict.label} (").removesuffix(")"),
        proved=verdict.basis == "rules" and verdict.label != "unknown",
        assumptions=unlisted_assumptions(verdict),
        sides=sides,
        bars=_bars(verdict.axis),
        short=_nodes(proof, numbers, full=False),
        whole=_nodes(proof, numbers, full=True),
        linked=sorted({number for _, number in quoted}),
    )


def _walk(steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from _walk(step.steps)


def _nodes(steps: Sequence[Step], numbers: dict[tuple[Span, ...], int], full: bool) -> list[_Node]:
    return [
        _Node(step, numbers[step.words], origin(step), _nodes(step.steps, numbers, full))
        for step in (steps if full else essential(steps))
    ]


def _runs(passage: Passage, quoted: list[tuple[Span, int]]) -> Iterator[_Run]:
    links = [
        Mark(span.start, span.end, f"under{number}")
        for span, number in quoted
        if span.side == passage.span.side
    ]
    marks = [(mark.start, mark.end, mark) for mark in (*passage.marks, *links)]
    for text, notes in pieces(passage.span.text, marks, passage.span.start):
        title = "; ".join(mark.value for mark in notes if mark.value)
        yield _Run(text, " ".join(mark.kind for mark in notes), title)


def _bars(periods: Sequence[Period]) -> list[_Bar]:
    if not periods:
        return []
    first = min(period.start for period in periods)
    scale = (100 - 2 * _AXIS_MARGIN) / (max(period.end for period in periods) - first or 1)
    return [
        _Bar(
            period.label,
            round(_AXIS_MARGIN + (period.start - first) * scale, 2),
            round((period.end - period.start) * scale, 2),
        )
        for period in periods
    ]
