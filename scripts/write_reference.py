"""Writes docs/reference.md from the PlDoc headers of the predicates that users call and edit."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

import tacte

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "reference.md"

# Rules may call whatever any module exports. These modules hold what most rules need.
RULE_MODULES = [
    "tacte_text",
    "tacte_statements",
    "tacte_participants",
    "tacte_support",
    "tacte_factuality",
    "tacte_ties",
    "tacte_time_mentions",
    "tacte_time_values",
    "tacte_lexicon",
    "tacte_place_mentions",
    "tacte_proof",
]
INTERNAL = {"store_document/3", "forget_document/1", "read_times/1", "inlined/1", "never_ends/1"}

OPENING = """\
# Reference: Prolog predicates

`make docs` writes this page from the headers in the source. In a header, `+` marks an
argument that you give, `-` one that comes back, and `?` either.

- [Queries](#queries): what `tacte repl`, `Engine.query` and `library(tacte)` offer.
  See [the prompt](prompt.md).
- [Editable facts](#editable-facts): what you can add to and withdraw from.
  See [rules](rules.md).
- [Predicates for rules](#predicates-for-rules): what the body of a rule is likely to call.
"""
PARTS = {
    "Queries": "module_property(tacte, exports(_All)), member(Name/Arity, _All),"
    "functor(_Head, Name, Arity), \\+ editable_predicate(_Head, _),"
    "predicate_property(tacte:_Head, implementation_module(_Module))",
    "Editable facts": "editable_predicate(_Head, _Module), functor(_Head, Name, Arity)",
    "Predicates for rules": f"member(_Module, [{','.join(RULE_MODULES)}]),"
    "module_property(_Module, exports(_All)), member(Name/Arity, _All),"
    "functor(_Head, Name, Arity), \\+ editable_predicate(_Head, _),"
    "predicate_property(_Module:_Head, implementation_module(_Module))",
}

_BLOCK = re.compile(r"((?:^%!.*\n)+)((?:^%(?!!).*\n)*)", re.MULTILINE)
_HEADER = re.compile(r"%!\s+((\w+)(?:\((.*)\))?)")
_TITLE = re.compile(r"<module> (.*?)(?: \*/)?$", re.MULTILINE)


@dataclass(frozen=True, order=True)
class Entry:
    """A comment block, which may describe several predicates."""

    file: Path
    position: int
    headers: tuple[str, ...]
    text: str


def predicates(engine: tacte.Engine, part: str) -> dict[str, Path]:
    """The file of each predicate of one part of the page, by `name/arity`."""
    answers = engine.query(f"{PARTS[part]}, module_property(_Module, file(File))")
    found = {f"{answer['Name']}/{answer['Arity']}": Path(answer["File"]) for answer in answers}
    return {name: file for name, file in found.items() if name not in INTERNAL}


@cache
def entries(file: Path) -> dict[str, Entry]:
    """The comment block of each predicate in a file, by `name/arity`."""
    found = {}
    for block in _BLOCK.finditer(file.read_text(encoding="utf-8")):
        headers = list(_HEADER.finditer(block[1]))
        text = "\n".join(line[4:] for line in block[2].splitlines())
        entry = Entry(file, block.start(), tuple(header[1] for header in headers), text)
        for header in headers:
            found[f"{header[2]}/{header[3].count(',') + 1 if header[3] else 0}"] = entry
    return found


def page(engine: tacte.Engine) -> Iterator[str]:
    """The paragraphs of the page."""
    yield OPENING.rstrip()
    for part in PARTS:
        yield f"## {part}"
        named = predicates(engine, part)
        examples = _examples(engine) if part == "Editable facts" else {}
        if missing := [name for name, file in named.items() if name not in entries(file)]:
            raise SystemExit(f"no PlDoc header for {', '.join(missing)}")
        blocks = sorted({entries(file)[name] for name, file in named.items()})
        for file, group in groupby(blocks, key=lambda entry: entry.file):
            path = file.resolve().relative_to(ROOT).as_posix()
            title = _TITLE.search(file.read_text(encoding="utf-8"))
            yield f"### {title[1] if title else path}"
            yield f"From [`{path}`](../{path})."
            yield "\n".join(_item(entry, examples) for entry in group)


def _examples(engine: tacte.Engine) -> dict[str, str]:
    """A fact of each editable predicate that has any, by name."""
    answers = engine.query(
        "editable_predicate(Fact, _Module), functor(Fact, Name, _), Name \\== phrasing,"
        "once((clause(_Module:Fact, true) ; catch(_Module:Fact, _, fail))), ground(Fact)"
    )
    return {answer["Name"]: answer["Fact"] for answer in answers}


def _item(entry: Entry, examples: dict[str, str]) -> str:
    lines = entry.text.splitlines()
    if example := examples.get(entry.headers[0].partition("(")[0]):
        lines.append(f"For example, `{example}.`")
    headers = ", ".join(f"**`{header}`**" for header in entry.headers)
    return "\n  ".join([f"- {headers}", *lines]).replace("\n  \n", "\n\n")


def main() -> None:
    PAGE.write_text("\n\n".join(page(tacte.Engine())) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
