"""The pages about the prompt show what really happens. `make docs` brings them up to date."""

import re
import runpy
from pathlib import Path

import pytest

from tacte.files import read_pairs

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = runpy.run_path(str(ROOT / "scripts" / "write_examples.py"))


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def without_line_numbers(text):
    return re.sub(r"\.pl:\d+", ".pl", text)


@pytest.mark.parametrize("name", EXAMPLES["PAGES"])
@pytest.mark.usefixtures("engine_with")  # It loads the parser once, and fetches it on a first run.
def test_the_examples_of_a_page(name):
    shown = page(name)
    assert re.search(r"^(\?-|\$ tacte) ", shown, re.MULTILINE)
    assert without_line_numbers(EXAMPLES["with_outputs"](shown)) == without_line_numbers(shown)


def test_the_rules_page_shows_the_shipped_example():
    assert (ROOT / "examples" / "rules.pl").read_text(encoding="utf-8") in page("rules.md")


def test_the_worked_example_decides_its_pairs(engine_with):
    folder = ROOT / "examples" / "harbour"
    pairs = list(read_pairs(folder / "pairs.jsonl"))
    engine = engine_with((folder / "rules.pl").read_text(encoding="utf-8"))
    assert [verdict.label for verdict in engine.check_many(pairs)] == [pair.label for pair in pairs]
    assert {pair.text for pair in pairs} == {" ".join((folder / "log.txt").read_text().split())}


def test_the_reference_lists_every_predicate(engine):
    script = runpy.run_path(str(ROOT / "scripts" / "write_reference.py"))
    name = re.compile(r"`(\w+)[(/`]")
    listed = set(name.findall(page("reference.md")))
    assert listed == set(name.findall("\n".join(script["page"](engine))))
    editable = engine.query("editable_predicate(_Head, _), functor(_Head, Name, _)")
    assert {answer["Name"] for answer in editable} <= listed
