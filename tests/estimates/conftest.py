import pytest

import tacte
from tacte.rule_files import RuleFile


@pytest.fixture
def engine_with():
    """Makes an engine from the text of a rule file, and other settings; with no NLI model."""

    def make(rules="", **settings):
        return tacte.Engine(rules=[RuleFile("mine.pl", rules)], **{"neural": False, **settings})

    return make


@pytest.fixture
def alone(engine_with):
    """Makes an engine in which one module votes."""
    return lambda module, rules="": engine_with(f"voter(only, {module}).\n{rules}", profile="only")
