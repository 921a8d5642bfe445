"""Writes a module of Prolog facts, the same bytes at each run."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tacte.bridge.terms import Value, write

Rows = Iterable[Sequence[Value]]

_QUOTED = re.compile(r"'(?:[^'\\]|\\x[0-9a-f]+\\)*'")
_PLAIN = re.compile(r"'[a-z][a-z0-9_]*'")
# Prefix operators of SWI-Prolog that are English words too.
_OPERATORS = {"'dynamic'", "'initialization'", "'public'", "'table'", "'volatile'"}


def write_module(path: Path, source: str, predicates: Mapping[str, Rows]) -> None:
    """Write the module `tacte_STEM`. A key of `predicates` reads "name(Argument, ...): meaning"."""
    exports, sections = [], []
    for header, rows in predicates.items():
        head, meaning = header.split(": ", 1)
        name = head.split("(")[0]
        exports.append(f"{name}/{head.count(',') + 1}")
        clauses = sorted({f"{name}({_unquoted(write(row))[1:-1]}).\n" for row in rows})
        sections.append(f"%!  {head} is nondet.\n%   {meaning}\n{''.join(clauses)}")
    body = (
        f"% Generated from {source}.\n% Do not edit. Terms of use: ontology/NOTICE.md.\n"
        f":- module(tacte_{path.stem}, [{', '.join(exports)}]).\n\n" + "\n".join(sections)
    )
    path.write_text(body, encoding="ascii", newline="\n")


def _unquoted(term: str) -> str:
    def shortest(match: re.Match[str]) -> str:
        atom = match.group()
        return atom[1:-1] if _PLAIN.fullmatch(atom) and atom not in _OPERATORS else atom

    return _QUOTED.sub(shortest, term)
