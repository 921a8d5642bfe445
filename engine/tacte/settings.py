"""What a user chose for an engine, in a form that can be sent to a worker."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass

from tacte import rule_files
from tacte.rule_files import RuleFile, Source


@dataclass(frozen=True, slots=True)
class Settings:
    """Rule files are held as their text, so a worker needs no access to them."""

    rules: tuple[RuleFile, ...] = ()
    profile: str = "default"
    parser: str | None = None
    neural: bool | str = True
    """True for the default NLI model, the name or folder of another, or false for none."""
    estimates: bool = True
    strict: bool = False


def read_rules(sources: Source | Iterable[Source] | None) -> tuple[RuleFile, ...]:
    """The contents of one rule file, or of several."""
    if isinstance(sources, str | os.PathLike | RuleFile):
        sources = [sources]
    return tuple(map(rule_files.read, sources or ()))
