"""The parts of the generators that need none of their sources."""

import pytest
from generation.atlas import Atlas, Place
from generation.facts import write_module


def test_facts_are_sorted_and_quoted_only_where_needed(tmp_path):
    rows = [("public", ["O'Hare", 2]), ("dog", []), ("dog", [])]
    write_module(tmp_path / "sample.pl", "a test", {"link(?Word, ?List): A link.": rows})
    facts = (tmp_path / "sample.pl").read_text().splitlines()[-2:]
    assert facts == [r"link('public',['O\x27\Hare',2]).", "link(dog,[])."]


@pytest.mark.parametrize(
    ("edges", "message"),
    [
        ([("Town", "North"), ("North", "Town")], "within itself"),
        ([("Town", "North"), ("Town", "South")], "several countries"),
        ([], "no country"),
    ],
)
def test_a_faulty_graph_is_refused(edges, message):
    atlas = Atlas()
    for name, kind in {"Town": "city", "North": "country", "South": "country"}.items():
        atlas.add(Place(kind, [name], 1), code=name)
    atlas.graph.add_edges_from((atlas.by_code[a], atlas.by_code[b]) for a, b in edges)
    with pytest.raises(ValueError, match=message):
        atlas.check()
