import pytest


@pytest.fixture(scope="package")
def parser(session):
    return session.parser


@pytest.fixture(scope="package")
def arcs():
    """The arcs of a document as `relation(head, dependent)`; a shared one begins with `+`."""

    def written(document):
        forms = [word.form for word in document.words]
        basic = {
            f"root({word.form})"
            if word.head is None
            else f"{word.relation}({forms[word.head]}, {word.form})"
            for word in document.words
        }
        return basic | {
            f"+{relation}({forms[head]}, {forms[dependent]})"
            for head, relation, dependent in document.shared
        }

    return written
