"""Writes docs/reference.md from the PlDoc headers of the predicates that users call and edit."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

import tacte

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "reference.md"

FIRST = {
    "Ask": "why/2 entails/2 verdict/3 why_not/2 meaning/2 read_text/1 ask/2 holds/2 happened/4"
    " event_time/2",
    "Edit": "whenever/2 incompatible/2 part_of/2 same_place/2 verb_entails/2 noun_entails/2"
    " happens_once/2 withdraw/1 given/1 save_rules/1",
}
# Rules may call whatever any module exports. These are what follows/2 and refuted/2 mostly need.
FOR_RULES = (
    "lemma_in/3 lemma/2 dep/3 frame/2 role/3 factuality/3 dated/1 bears_name/2 antecedent/2"
    " assume/1"
)
# The facts here are too many, or too seldom edited, for a paragraph each.
COMPACT = ["ontology", "prolog/tacte/paper", "prolog/tacte/verdicts/trained.pl"]

OPENING = """\
# Reference: Prolog predicates

`make docs` writes this page from the source. In a header, `+` marks an argument that you give, `-`
one that comes back, and `?` either.

[The first twenty](#the-first-twenty) · [Queries](#queries) · [Editable facts](#editable-facts) ·
[Word classes](#word-classes) · [Predicates for rules](#predicates-for-rules)"""
WORD_CLASSES = """\
These are editable too, as are the papers' settings and the trained weights at the end. Each is
shown by one of its facts, and described in the file named."""

_QUERIES = (
    "module_property(tacte, exports(_All)), member(Name/Arity, _All), functor(_Head, Name, Arity),"
    "\\+ editable_predicate(_Head, _), predicate_property(tacte:_Head, implementation_module(_M))"
)
_EDITABLE = "editable_predicate(_Head, _M), functor(_Head, Name, Arity)"
_CALLABLE = (
    f"member(Name/Arity, [{FOR_RULES.replace(' ', ',')}]),"
    "once(vocabulary_predicate(Name/Arity, _Owner)), functor(_Head, Name, Arity),"
    "predicate_property(_Owner:_Head, implementation_module(_M))"
)
_BLOCK = re.compile(r"((?:^%!.*\n)+)((?:^%(?!!).*\n)*)", re.MULTILINE)
_HEADER = re.compile(r"%!\s+((\w+)(?:\((.*)\))?)")
_TITLE = re.compile(r"<module> (.*?)(?: \*/)?$", re.MULTILINE)


@dataclass(frozen=True, order=True)
class Entry:
    """A comment block, which may describe several predicates."""

    file: Path
    position: int
    name: str
    """The first of them, as `name/arity`."""
    headers: tuple[str, ...]
    text: str


def predicates(engine: tacte.Engine, goal: str) -> dict[str, Entry]:
    """The comment block of each predicate that the goal finds, by `name/arity`."""
    answers = engine.query(f"{goal}, module_property(_M, file(File))")
    files = {f"{answer['Name']}/{answer['Arity']}": Path(answer["File"]) for answer in answers}
    if missing := [name for name, file in files.items() if name not in entries(file)]:
        raise SystemExit(f"no PlDoc header for {', '.join(missing)}")
    return {name: entries(file)[name] for name, file in files.items()}


@cache
def entries(file: Path) -> dict[str, Entry]:
    """The comment block of each predicate in a file, by `name/arity`."""
    found: dict[str, Entry] = {}
    for block in _BLOCK.finditer(file.read_text(encoding="utf-8")):
        headers = list(_HEADER.finditer(block[1]))
        text = "\n".join(line[4:] for line in block[2].splitlines())
        names = [f"{each[2]}/{each[3].count(',') + 1 if each[3] else 0}" for each in headers]
        if names:
            entry = Entry(file, block.start(), names[0], tuple(each[1] for each in headers), text)
            found |= dict.fromkeys(names, entry)
    return found


def page(engine: tacte.Engine) -> Iterator[str]:
    """The paragraphs of the page."""
    queries, editable = predicates(engine, _QUERIES), predicates(engine, _EDITABLE)
    examples = _examples(engine)
    yield OPENING
    yield "## The first twenty"
    shown: set[Entry] = set()
    for title, names in FIRST.items():
        first = [(queries | editable)[name] for name in names.split()]
        yield f"### {title}"
        yield _items(first, examples)
        shown.update(first)

    words = {name: entry for name, entry in editable.items() if _is_compact(entry)}
    yield "## Queries"
    yield from _sections(set(queries.values()) - shown, examples)
    yield "## Editable facts"
    yield from _sections(set(editable.values()) - set(words.values()) - shown, examples)
    yield "## Word classes"
    yield WORD_CLASSES
    yield "\n".join(_word_classes(words, examples))
    yield "## Predicates for rules"
    yield "For the body of [`follows/2` or `refuted/2`](rules.md#rules-on-the-tree)."
    yield _items(sorted(set(predicates(engine, _CALLABLE).values())), {})


def _is_compact(entry: Entry) -> bool:
    return any(entry.file.resolve().is_relative_to(ROOT / path) for path in COMPACT)


def _sections(listed: set[Entry], examples: dict[str, str]) -> Iterator[str]:
    for file, group in groupby(sorted(listed), key=lambda entry: entry.file):
        yield f"### {_linked_title(file)}"
        yield _items(group, examples)


def _word_classes(words: dict[str, Entry], examples: dict[str, str]) -> Iterator[str]:
    for file, names in groupby(sorted(words, key=words.__getitem__), lambda name: words[name].file):
        facts = ", ".join(f"`{examples.get(name, name)}`" for name in names)
        yield f"- {_linked_title(file)}: {facts}"


def _linked_title(file: Path) -> str:
    path = file.resolve().relative_to(ROOT).as_posix()
    title = _TITLE.search(file.read_text(encoding="utf-8"))
    return f"[{title[1] if title else path}](../{path})"


def _examples(engine: tacte.Engine) -> dict[str, str]:
    """A short fact of each editable predicate that has any, by `name/arity`."""
    answers = engine.query(
        "editable_predicate(_Fact, _M), functor(_Fact, Name, Arity), Name \\== phrasing,"
        "once((clause(_M:_Fact, true) ; catch(_M:_Fact, _, fail))), ground(_Fact),"
        "format(string(Fact), '~q', [_Fact])"
    )
    return {f"{a['Name']}/{a['Arity']}": a["Fact"] for a in answers if len(a["Fact"]) <= 80}


def _items(listed: Iterable[Entry], examples: dict[str, str]) -> str:
    return "\n".join(_item(entry, examples) for entry in listed)


def _item(entry: Entry, examples: dict[str, str]) -> str:
    lines = entry.text.splitlines()
    if example := examples.get(entry.name):
        lines.append(f"Example: `{example}.`")
    headers = ", ".join(f"**`{header}`**" for header in entry.headers)
    return "\n  ".join([f"- {headers}", *lines]).replace("\n  \n", "\n\n")


def main() -> None:
    PAGE.write_text("\n\n".join(page(tacte.Engine(neural=False))) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
