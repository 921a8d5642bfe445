"""Fixtures that every test may use."""

import sys
from typing import NamedTuple

import pytest

import tacte
from tacte import cli


@pytest.fixture(scope="session")
def engine():
    """An engine with no NLI model, shared because the parser loads slowly."""
    return tacte.Engine(neural=False)


@pytest.fixture(scope="session")
def session(engine):
    return engine.session


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def command(capfd, monkeypatch, engine):
    """Runs `tacte` with the given arguments in this process, where the parser is loaded."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["tacte", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        return Run(ending.value.code or 0, *capfd.readouterr())

    assert engine.session.parser
    return run
