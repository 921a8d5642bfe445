import pytest


@pytest.fixture(scope="session")
def times(engine):
    """The text and value of each time in a text."""

    def found(text, date=None):
        return [(time.text, time.value) for time in engine.tag(text, date=date, only="times").times]

    return found
