"""Writes docs/reference.md from the PlDoc headers of the predicates that users call and edit."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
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
# The facts here are too many, or too seldom edited, for the page, which names only their files.
WORD_CLASSES = ["ontology"]
SETTINGS = [
    f"prolog/tacte/{path}"
    for path in (
        "logic/rewordings.pl",
        "paper",
        "reader/time/hedges.pl",
        "verdicts/ballots.pl",
        "verdicts/profiles.pl",
        "verdicts/trained.pl",
        "verdicts/trials.pl",
    )
]

OPENING = """\
# Reference: Prolog predicates

In a header, `+` marks an argument that you give, `-` one that comes back, and `?` either. At the
prompt, `help(happens_once)` describes any predicate, even one that is not on this page, and
`help(allegedly)` lists the facts that have that word. `make docs` writes this page.

[The first twenty](#the-first-twenty) · [Queries](#queries) · [Editable facts](#editable-facts) ·
[Word classes](#word-classes) · [Predicates for rules](#predicates-for-rules)"""
ABOUT_WORD_CLASSES = """\
Hundreds of word lists are editable too. `list_editable` prints their names, and these files of
`ontology/` describe them:"""

_QUERIES = (
    "module_property(tacte, exports(_All)), member(Name/Arity, _All), functor(_Head, Name, Arity),"
    "\\+ editable_predicate(_Head, _)"
)
_EDITABLE = "editable_predicate(_Head, _), functor(_Head, Name, Arity)"
_CALLABLE = f"member(Name/Arity, [{FOR_RULES.replace(' ', ',')}])"
_DEFAULT = (
    "functor(_Fact, Name, Arity), findall(_Line, (editable_predicate(_Fact, _Module),"
    "findall(_Fact, clause(_Module:_Fact, true), [_Only]), ground(_Only),"
    "term_text(_Only, _Text), format(string(_Line), 'As shipped: `~w.`', [_Text])), Default)"
)
_TITLE = re.compile(r"<module> (.*?)(?: \*/)?$", re.MULTILINE)


@dataclass(frozen=True, order=True)
class Entry:
    """A comment block, which may describe several predicates."""

    file: Path
    line: int
    headers: tuple[str, ...]
    text: tuple[str, ...]

    def is_under(self, paths: Iterable[str]) -> bool:
        return any(self.file.is_relative_to(path) for path in paths)


def predicates(engine: tacte.Engine, goal: str) -> dict[str, Entry]:
    """The comment block of each predicate that the goal finds, by `name/arity`."""
    answers = engine.query(
        f"{goal}, ( description(Name/Arity, File:Line, Headers, Text) -> true ; Line = 0 ),"
        f"{_DEFAULT}"
    )
    found = {f"{answer['Name']}/{answer['Arity']}": answer for answer in answers}
    if missing := [name for name, answer in found.items() if not answer["Line"]]:
        raise SystemExit(f"no PlDoc header for {', '.join(missing)}")
    return {
        name: Entry(
            Path(answer["File"]).resolve().relative_to(ROOT),
            answer["Line"],
            tuple(answer["Headers"]),
            (*answer["Text"], *answer["Default"]),
        )
        for name, answer in found.items()
    }


def page(engine: tacte.Engine) -> Iterator[str]:
    """The paragraphs of the page."""
    queries, editable = predicates(engine, _QUERIES), predicates(engine, _EDITABLE)
    yield OPENING
    yield "## The first twenty"
    shown: set[Entry] = set()
    for title, names in FIRST.items():
        first = [(queries | editable)[name] for name in names.split()]
        yield f"### {title}"
        yield _items(first)
        shown.update(first)

    facts = set(editable.values()) - shown
    words = {entry for entry in facts if entry.is_under(WORD_CLASSES)}
    settings = {entry for entry in facts if entry.is_under(SETTINGS)}
    yield "## Queries"
    yield _items(sorted(set(queries.values()) - shown))
    yield "## Editable facts"
    yield _items(sorted(facts - words - settings))
    yield "These files have the rest:"
    yield "\n".join(f"- {_link(_title(file), file)}" for file in _files(settings))
    yield "## Word classes"
    yield ABOUT_WORD_CLASSES
    yield ",\n".join(_link(file.stem, file) for file in _files(words))
    yield "## Predicates for rules"
    yield "For the body of [`follows/2` or `refuted/2`](rules.md#rules-on-the-tree)."
    yield _items(dict.fromkeys(predicates(engine, _CALLABLE).values()))


def _files(listed: Iterable[Entry]) -> list[Path]:
    return sorted({entry.file for entry in listed})


def _title(file: Path) -> str:
    title = _TITLE.search((ROOT / file).read_text(encoding="utf-8"))
    return title[1] if title else file.stem


def _link(text: str, file: Path) -> str:
    return f"[{text}](../{file.as_posix()})"


def _items(listed: Iterable[Entry]) -> str:
    return "\n".join(map(_item, listed))


def _item(entry: Entry) -> str:
    headers = ", ".join(f"**`{header}`**" for header in entry.headers)
    return "\n  ".join([f"- {headers}", *entry.text]).replace("\n  \n", "\n\n")


def main() -> None:
    PAGE.write_text("\n\n".join(page(tacte.Engine(neural=False))) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
