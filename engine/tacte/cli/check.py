"""`tacte check`: one pair."""

from __future__ import annotations

import json
import shutil
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tacte.cli import options
from tacte.errors import InputError

if TYPE_CHECKING:
    from tacte.pairs import Pair
    from tacte.session import Session


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"
    TERM = "term"
    PROLOG = "prolog"


def check(
    text: Annotated[str, Argument(help="What is known; - reads it from standard input.")],
    hypothesis: Annotated[str, Argument(help="What may follow from it.")],
    date: options.Date = None,
    topic: options.Topic = None,
    format: Annotated[
        Format, Option(help="term is the proof as a Prolog term; prolog saves the pair's facts.")
    ] = Format.TEXT,
    full: Annotated[
        bool, Option("--full", help="Show every step, with its rule, file and line.")
    ] = False,
    output: options.Output = None,
    rules: options.Rules = None,
    profile: options.Profile = "default",
    strict: options.Strict = False,
    no_estimates: options.NoEstimates = False,
    neural: options.Neural = True,
    neural_model: options.NeuralModel = None,
    parser: options.Parser = None,
) -> None:
    """Decide one pair, and show the proof."""
    from tacte.files import check_output, read_text, write_text
    from tacte.pairs import Pair
    from tacte.session import Session

    if text == hypothesis == "-":
        raise InputError("only one of the text and the hypothesis can be standard input")
    check_output(output, [*(rules or ()), *{"-"} & {text, hypothesis}])
    _refuse_file_name(text)
    sides = [read_text(side) if side == "-" else side for side in (text, hypothesis)]
    pair = Pair(sides[0], sides[1], date=date, topic=topic)
    chosen = options.settings(rules, profile, parser, neural_model or neural, no_estimates, strict)
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() and not output else None
    write_text(output, _answer(Session(chosen), pair, format, full, width))


def _refuse_file_name(text: str) -> None:
    if len(text) < 250 and text.lower().endswith((".txt", ".md")) and Path(text).is_file():
        raise InputError(
            f"check takes the text itself; for a file: tacte check - HYPOTHESIS < {text}"
        )


def _answer(session: Session, pair: Pair, format: Format, full: bool, width: int | None) -> str:
    from tacte import saved_facts
    from tacte.deciding import decide_many
    from tacte.views import term

    if format is Format.PROLOG:
        readings = session.read_many([pair.text, pair.hypothesis])
        return saved_facts.render(
            saved_facts.Saved(name, reading, pair.date, pair.topic)
            for name, reading in zip(("text", "hypothesis"), readings, strict=True)
        )
    (verdict,) = decide_many(session, [pair], explain=True)
    if format is Format.JSON:
        return json.dumps(verdict.to_json())
    if format is Format.HTML:
        return verdict.html()
    if format is Format.TERM:
        return term.render(verdict)
    return verdict.explain(full=full, width=width)
