"""The places of `ontology/regions.toml`."""

import tomllib
from functools import cache
from typing import Any

from generation.atlas import Atlas, Place
from tacte.paths import ONTOLOGY

_KINDS = ("continent", "region", "area", "feature")
# Enough to outweigh any town of the same name.
_POPULATION = 5_000_000


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads((ONTOLOGY / "regions.toml").read_text(encoding="utf-8"))


def _items(entry: dict[str, Any], key: str) -> list[str]:
    return entry[key].split(", ") if key in entry else []


def add_places(atlas: Atlas) -> None:
    """Add the places, not yet linked. Each one's name is its code."""
    for kind in _KINDS:
        for name, entry in _tables()[kind].items():
            names, demonyms = [name, *_items(entry, "names")], _items(entry, "demonyms")
            atlas.add(Place(kind, names, _POPULATION, demonyms=demonyms, famous=True), code=name)


def add_names(atlas: Atlas) -> None:
    """Give the places of the public sources their English names and demonyms."""
    for code in _tables()["names"]:
        place, names = atlas.by_code[code], _items(_tables()["names"], code)
        own, place.names, place.written_names, place.famous = place.names, names, names, True
        atlas.add_names(place, own)
    for code in _tables()["demonyms"]:
        atlas.by_code[code].demonyms += _items(_tables()["demonyms"], code)


def add_links(atlas: Atlas) -> None:
    """Add what contains and overlaps what."""

    def find(reference: str) -> Place:
        found = (
            [atlas.by_code[reference]] if reference in atlas.by_code else atlas.bearers(reference)
        )
        if not found:
            raise ValueError(f"regions.toml refers to an unknown place: {reference}")
        found[0].listed = True
        return found[0]

    for table in (*_KINDS, "amended"):
        for name, entry in _tables()[table].items():
            place = find(name)
            atlas.graph.add_edges_from((place, find(other)) for other in _items(entry, "within"))
            atlas.graph.add_edges_from((find(other), place) for other in _items(entry, "parts"))
            place.overlaps += map(find, _items(entry, "overlaps"))
            place.outlying = entry.get("outlying", False)
    for name in _tables()["area"]:
        area = atlas.by_code[name]
        area.country = next(place.country for place in atlas.ancestors(area) if place.country)


def is_misplaced(names: list[str]) -> bool:
    """Whether WordNet puts the place of these names in too small a container, or a wrong one."""
    return not set(names).isdisjoint(_tables()["wordnet"]["misplaced"])


def false_demonyms() -> list[str]:
    """WordNet's adjectives of places that seldom say where someone is from."""
    return list(_tables()["wordnet"]["false_demonyms"])
