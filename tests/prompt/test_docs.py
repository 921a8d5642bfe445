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


def steady(text):
    """Less line numbers, and the model's probabilities, which vary with the processor."""
    return re.sub(r"(?<=\.pl):\d+|\s+\(\d+%\)|, [01]\.\d\d(?=\))", "", text)


@pytest.mark.parametrize("name", EXAMPLES["PAGES"])
@pytest.mark.usefixtures("engine_with")  # It loads the parser once, and fetches it on a first run.
def test_the_examples_of_a_page(name):
    shown = page(name)
    assert re.search(r"^(\?-|\$) ", shown, re.MULTILINE)
    assert steady(EXAMPLES["with_outputs"](shown)) == steady(shown)


def test_the_rules_page_shows_the_shipped_example():
    assert (ROOT / "examples" / "rules.pl").read_text(encoding="utf-8") in page("rules.md")


def test_the_worked_example_decides_its_pairs(engine_with):
    folder = ROOT / "examples" / "harbour"
    pairs = list(read_pairs(folder / "pairs.jsonl"))
    engine = engine_with((folder / "rules.pl").read_text(encoding="utf-8"))
    assert [verdict.label for verdict in engine.check_many(pairs)] == [pair.label for pair in pairs]
    assert {pair.text for pair in pairs} == {" ".join((folder / "log.txt").read_text().split())}


def test_every_link_leads_somewhere():
    def anchors(path):
        titles = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}

    broken = []
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "ontology" / "NOTICE.md"]:
        prose = re.sub(r"```.*?```|`.*?`", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            linked = path.parent / file if file else path
            if not linked.exists() or (anchor and anchor not in anchors(linked)):
                broken.append((path.name, file, anchor))
    assert broken == []


def test_the_reference_names_every_predicate_or_its_file(engine):
    script = runpy.run_path(str(ROOT / "scripts" / "write_reference.py"))
    named = re.compile(r"(?<=`)\w+(?=[(`])|(?<=\(\.\./)[\w/]+\.pl")
    listed = set(named.findall(page("reference.md")))
    assert listed == set(named.findall("\n".join(script["page"](engine))))
    goal = "module_property(tacte, exports(_All)), member(Name/Arity, _All)"
    lost = [
        indicator
        for indicator, entry in script["predicates"](engine, goal).items()
        if not {indicator.partition("/")[0], entry.file.as_posix()} & listed
    ]
    assert lost == []
