"""Engines with rules of their own, and the real prompt."""

import subprocess
import sys

import pytest

import tacte
from tacte.rule_files import RuleFile


@pytest.fixture
def engine_with(engine, monkeypatch):
    """Makes an engine without estimates from the texts of rule files. It shares the parser."""
    parser = engine.session.parser
    monkeypatch.setattr("tacte.parsing.load_parser", lambda name: parser)

    def make(*texts, **options):
        files = map(RuleFile, ("mine.pl", "more.pl"), texts)
        return tacte.Engine(files, **{"estimates": False, **options})

    return make


@pytest.fixture
def prompt(tmp_path):
    """Runs queries through `tacte repl` in a folder of their own."""

    def run(queries, *arguments):
        return subprocess.run(
            [sys.executable, "-m", "tacte", "repl", *arguments],
            input=queries,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
        )

    return run
