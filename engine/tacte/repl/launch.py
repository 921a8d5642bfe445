"""Hands this process over to SWI-Prolog's own top level."""

from __future__ import annotations

import os
import subprocess
import sys
from typing import NoReturn

from tacte.bridge.runtime import loading_goal
from tacte.bridge.terms import Term, Value, write
from tacte.install.swipl import ensure_swipl, environment
from tacte.settings import Settings


def launch(settings: Settings, date: str | None, topic: str | None) -> NoReturn:
    """Start the prompt. It runs `tacte reader` as its child, to parse what the user types."""
    reader = ["-P", "-m", "tacte", "reader"]
    if settings.parser is not None:
        reader += ["--parser", settings.parser]
    if isinstance(settings.neural, str):
        reader += ["--neural-model", settings.neural]
    options: dict[str, Value] = {
        "python": Term("command", sys.executable, reader),
        "profile": settings.profile,
        "strict": settings.strict,
        "estimates": settings.estimates,
        "neural": bool(settings.neural),
        "date": date,
        "topic": topic,
    }
    chosen = [Term("=", name, value) for name, value in options.items()]
    start = Term("start", chosen, [file.name for file in settings.rules])
    swipl = str(ensure_swipl().executable)
    command = [
        swipl,
        "--quiet",
        "-f",
        "none",
        "-g",
        loading_goal(),
        "-g",
        f"tacte_repl:{write(start)}",
    ]
    if os.name != "posix":
        sys.exit(subprocess.call(command, env=environment()))
    os.execve(swipl, command, environment())
