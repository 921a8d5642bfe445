"""The pages about the prompt show what really happens."""

import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tacte.cli import app

ROOT = Path(__file__).resolve().parents[2]
QUERY = re.compile(r"^\?- (.*(?:\n {3}.*)*(?<=\.))$((?:\n(?!```).+)*)", re.MULTILINE)
COMMAND = re.compile(r"^\$ tacte (.*)\n((?:(?!```).*\n)*)", re.MULTILINE)


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def answers_at_the_prompt(queries, folder):
    script = "".join(f"{query}\nwriteln(next_query).\n" for query in queries)
    run = subprocess.run(
        [sys.executable, "-m", "tacte", "repl"],
        input=script,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        cwd=folder,
    )
    return [answer.strip() for answer in run.stdout.split("next_query\ntrue.\n")[:-1]]


@pytest.mark.parametrize("name", ["tutorial.md", "prompt.md"])
@pytest.mark.usefixtures("engine")  # Whatever a first run fetches is there by now.
def test_the_queries_of_a_page(name, tmp_path):
    queries, shown = zip(*QUERY.findall(page(name)), strict=True)
    assert answers_at_the_prompt(queries, tmp_path) == [answer.strip() for answer in shown]


def without_line_numbers(text):
    return re.sub(r"\.pl:\d+", ".pl", text)


@pytest.mark.parametrize("name", ["rules.md", "explanations.md"])
@pytest.mark.usefixtures("engine_with")
def test_the_commands_of_a_page(name, monkeypatch):
    monkeypatch.chdir(ROOT)
    commands, shown = zip(*COMMAND.findall(page(name)), strict=True)
    printed = [CliRunner().invoke(app, shlex.split(command)).stdout for command in commands]
    assert [*map(without_line_numbers, printed)] == [*map(without_line_numbers, shown)]


def test_the_facts_that_the_rules_page_shows_are_well_formed(engine_with):
    table = page("rules.md").partition("## What to edit")[2].partition("## ")[0]
    facts = re.findall(r"`(\w+\(.*?\)\.)`", table)
    assert len(facts) > 15
    assert engine_with("\n".join(facts)).query("latest(hemisphere(Side))") == [{"Side": "south"}]
    assert (ROOT / "examples" / "rules.pl").read_text(encoding="utf-8") in page("rules.md")


def test_the_reference_lists_every_predicate(engine):
    script = runpy.run_path(str(ROOT / "scripts" / "write_reference.py"))
    header = re.compile(r"\*\*`(.*?)`\*\*")
    headers = header.findall("\n".join(script["page"](engine)))
    assert len(headers) > 200
    assert set(headers) == set(header.findall(page("reference.md"))), "run `make reference`"
