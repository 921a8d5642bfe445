"""A user's rule files: read here as text, checked and loaded by Prolog."""

from __future__ import annotations

import itertools
import os
import weakref
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from tacte.bridge.terms import String, Term
from tacte.errors import RuleError

_numbers = itertools.count(1)
# A finalizer may run on any thread, even Prolog's, so it only leaves a note for the next load.
_abandoned: list[str] = []


@dataclass(frozen=True, slots=True)
class RuleFile:
    """The name and content of a rule file, which can be sent to a worker on another machine."""

    name: str
    text: str = field(repr=False)


Source: TypeAlias = str | os.PathLike[str] | RuleFile


class RuleSet:
    """Loaded rules, which Prolog keeps for as long as this object lives."""

    def __init__(self) -> None:
        self.id = f"set{next(_numbers)}"
        """The value of the option `rule_set`."""
        weakref.finalize(self, _abandoned.append, self.id)


def read(source: Source) -> RuleFile:
    """The content of a rule file, which is in UTF-8."""
    if isinstance(source, RuleFile):
        return source
    name = os.fspath(source)
    try:
        return RuleFile(name, Path(name).read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise RuleError(f"cannot read the rule file {name}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise RuleError(f"{name}:{line}: the file is not in UTF-8; save it as that") from None


def new_rule_set() -> RuleSet:
    """An empty rule set. Prolog first frees those that nobody holds any more."""
    from tacte.bridge.runtime import ask

    if gone := _abandoned[:]:
        del _abandoned[: len(gone)]
        ask(Term("forget_rules", gone))
    return RuleSet()


def loading(sources: Iterable[Source]) -> Term:
    """The request that loads these files in order. A fault is a RuleError with its line."""
    files = [Term("rule_file", file.name, String(file.text)) for file in map(read, sources)]
    return Term("load_rules", files)
