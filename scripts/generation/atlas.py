"""The graph of places, and its checks."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import networkx as nx

# English texts speak of these countries' places, and of capitals, far beyond their size.
_ENGLISH_SPEAKING = {"US", "GB", "CA", "AU", "NZ", "IE"}
_ENGLISH_WEIGHT = 4
_FAME_WEIGHT = 6


@dataclass(eq=False)
class Place:
    """A place of any kind. Its first name is the English one."""

    kind: str
    names: list[str]
    population: int
    country: str = ""
    rare_names: list[str] = field(default_factory=list)
    # Names that regions.toml gives it: it is then a likely reading of them.
    written_names: list[str] = field(default_factory=list)
    designation: str = ""
    demonyms: list[str] = field(default_factory=list)
    position: tuple[float, float] | None = None
    overlaps: list[Place] = field(default_factory=list)
    famous: bool = False
    capital: bool = False
    outlying: bool = False
    listed: bool = True

    @property
    def prominence(self) -> float:
        """How often, roughly, an English text mentions it."""
        english = _ENGLISH_WEIGHT if self.capital or self.country in _ENGLISH_SPEAKING else 1
        return max(self.population, 500) * english * (_FAME_WEIGHT if self.famous else 1)


class Atlas:
    """Places, with an edge from each to those that directly contain it."""

    def __init__(self) -> None:
        self.graph: nx.DiGraph[Place] = nx.DiGraph()
        self.by_code: dict[str, Place] = {}
        self._by_name: defaultdict[str, list[Place]] = defaultdict(list)

    def add(self, place: Place, within: Iterable[Place] = (), code: str | None = None) -> Place:
        """Add a place, which `code` then refers to."""
        self.graph.add_node(place)
        self.graph.add_edges_from((place, parent) for parent in within)
        if code:
            self.by_code[code] = place
        self._index(place)
        return place

    def add_names(self, place: Place, names: list[str]) -> None:
        """Give the place further names."""
        place.names = list(dict.fromkeys(place.names + names))
        self._index(place)

    def _index(self, place: Place) -> None:
        for name in place.names + place.rare_names:
            if place not in self._by_name[unaccented(name)]:
                self._by_name[unaccented(name)].append(place)

    def bearers(self, name: str) -> list[Place]:
        """The places of this name, accents aside, the most prominent first."""
        return sorted(self._by_name.get(unaccented(name), []), key=lambda place: -place.prominence)

    def parents(self, place: Place) -> list[Place]:
        """What directly contains the place, in the order added."""
        return list(self.graph.successors(place))

    def ancestors(self, place: Place) -> list[Place]:
        """The place and all that contains it, nearest first."""
        return [place, *(parent for _, parent in nx.bfs_edges(self.graph, place))]

    def listed(self) -> Iterator[Place]:
        """The places that are written out. The others only make their names doubtful."""
        return (place for place in self.graph if place.listed)

    def check(self) -> None:
        """Raise ValueError at a cycle, or at a place that lies in two countries or in none."""
        if not nx.is_directed_acyclic_graph(self.graph):
            cycle = " in ".join(place.names[0] for place, _ in nx.find_cycle(self.graph))
            raise ValueError(f"a place lies within itself: {cycle}")
        for place in self.listed():
            countries = [above for above in self.ancestors(place) if above.kind == "country"]
            if not countries and place.kind in ("state", "county", "city", "area"):
                raise ValueError(f"{place.names[0]} lies in no country")
            if any(other not in self.ancestors(countries[0]) for other in countries[1:]):
                raise ValueError(f"{place.names[0]} lies in several countries")


def unaccented(name: str) -> str:
    """The name as an English keyboard types it."""
    plain = name.translate(str.maketrans("’‘ʻʼłŁøØđĐı", "''''lLoOdDi")).replace("ß", "ss")
    return "".join(c for c in unicodedata.normalize("NFD", plain) if not unicodedata.combining(c))
