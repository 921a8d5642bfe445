"""Fixtures that every test may use."""

import pytest

import tacte


@pytest.fixture(scope="session")
def engine():
    """An engine with the default settings, shared because the parser loads slowly."""
    return tacte.Engine()


@pytest.fixture(scope="session")
def session(engine):
    return engine.session
