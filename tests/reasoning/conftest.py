"""Engines that give the rules' own findings."""

import pytest

import tacte


@pytest.fixture(scope="session")
def rules():
    return tacte.Engine(estimates=False)


@pytest.fixture(scope="session")
def strict():
    return tacte.Engine(estimates=False, strict=True)
