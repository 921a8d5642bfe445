"""Turns a user's copy of VerbOcean, which may not be redistributed, into a rule file."""

import re

from tacte.bridge.terms import Term, write
from tacte.errors import InputError

_LINK = re.compile(r"(\S[^\[]*) \[([a-z-]+)\] (\S.*) :: -?[\d.]+")
_HEADER = (
    "% From VerbOcean, copyright 2004 Timothy Chklovski and Patrick Pantel. Do not redistribute."
)


def rule_file(text: str, name: str) -> str:
    """The `verb_ocean/3` facts for the three relations that the first paper uses."""
    facts = set()
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if not line or line.startswith("#"):
            continue
        link = _LINK.fullmatch(line)
        if not link:
            raise InputError(
                f"{name}, line {number}: not VerbOcean's `verb [relation] verb :: score`"
            )
        verb, relation, other = (part.lower().replace(" ", "_") for part in link.groups())
        if relation == "happens-before":
            facts.add((other, "happens_after", verb))
        elif relation in ("stronger-than", "similar"):
            facts.add((verb, relation.replace("-", "_"), other))
    if not facts:
        raise InputError(f"{name} has none of VerbOcean's links")
    return "\n".join([_HEADER, *(f"{write(Term('verb_ocean', *fact))}." for fact in sorted(facts))])
