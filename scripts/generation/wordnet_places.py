"""WordNet's places: English names and adjectives for those of the atlas, and natural places."""

from collections import defaultdict

from nltk.corpus import wordnet

from generation import geonames, written_places
from generation.atlas import Atlas, Place
from generation.place_names import is_common_word
from generation.senses import Synset, ancestors

# A kind of place, and the WordNet senses whose instances are of it. The first match counts.
_KINDS = {
    "sea": "sea.n.01 ocean.n.01",
    "water": "river.n.01 lake.n.01 waterfall.n.01",
    "land": "island.n.01 archipelago.n.01 peninsula.n.01",
    "terrain": """mountain_peak.n.01 mountain.n.01 range.n.04 volcano.n.02 desert.n.01
        national_park.n.01 valley.n.01 canyon.n.01 cape.n.01""",
    "city": "municipality.n.01 capital.n.03 port.n.01 village.n.02 borough.n.01",
    "area": "state.n.01 county.n.01 city_district.n.01 geographical_area.n.01 district.n.01",
}
# The kinds of the atlas that a place of each kind may already be there as.
_MATCHES = {
    "sea": {"feature", "region"},
    "water": {"feature"},
    "terrain": {"feature"},
    "land": {"continent", "region", "country", "state", "county", "area"},
    "city": {"city"},
    "area": {"continent", "region", "country", "state", "county", "area", "city"},
}
_POPULATION = 1_000_000


class _Matcher:
    """Finds or adds the place of each WordNet instance, its containers first."""

    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.found: dict[Synset, Place | None] = {}
        self.added: set[Place] = set()
        self.foreign_names: defaultdict[str, list[Place]] = defaultdict(list)
        for number, names in geonames.other_city_names().items():
            for name in names if number in atlas.by_code else []:
                self.foreign_names[name].append(atlas.by_code[number])

    def place(self, synset: Synset) -> Place | None:
        if synset not in self.found:
            self.found[synset] = None
            kind, names = _kind(synset), _names(synset)
            if kind and names:
                holders = self._holders(synset)
                known = self._known(kind, names, holders)
                self.found[synset] = known or self._new(synset, kind, names, holders)
        return self.found[synset]

    def _holders(self, synset: Synset) -> list[Place]:
        found = []
        for holonym in sorted(synset.part_holonyms()):
            place = self.place(holonym)
            found += [place] if place else self._holders(holonym)
        return found

    def _known(self, kind: str, names: list[str], holders: list[Place]) -> Place | None:
        searches = [self.atlas.bearers(name) for name in names]
        if kind == "city":
            searches += [self.foreign_names[name] for name in names]
        for bearers in searches:
            fitting = [p for p in bearers if p.kind in _MATCHES[kind] and p not in self.added]
            if kind == "area" and (is_common_word(names[0]) or names[0] in self.atlas.by_code):
                fitting = [place for place in fitting if place.kind != "city"]
            placed = [place for place in fitting if self._agrees(place, holders)]
            unique = [p for p in fitting if p.kind == "country" or p.names[0] in self.atlas.by_code]
            on_land = any(holder.country for holder in holders)
            islands = [p for p in fitting if kind == "land" and not on_land]
            if same := placed or unique or islands:
                place = max(same, key=lambda p: (p.kind == "country", p.prominence))
                self._name_in_english(place, names)
                return place
        return None

    def _agrees(self, place: Place, holders: list[Place]) -> bool:
        """Whether the place is in the smallest state or country around one of the holders."""
        lines = [self.atlas.ancestors(holder) for holder in holders]
        divisions = [[p for p in line if p.kind in ("state", "country")] for line in lines]
        return any(found[0] in self.atlas.ancestors(place) for found in divisions if found)

    def _name_in_english(self, place: Place, names: list[str]) -> None:
        place.famous = place.listed = True
        # WordNet's names for American states are nicknames, and "Golden State" is now a team.
        if place.kind == "city" or (place.kind in ("state", "county") and place.country != "US"):
            self.atlas.add_names(place, [name for name in names if len(name) > 3])
            if place.kind != "city" and not place.written_names:
                place.names.sort(key=lambda name: name != names[0])

    def _new(
        self, synset: Synset, kind: str, names: list[str], holders: list[Place]
    ) -> Place | None:
        within = self._container(holders)
        if written_places.is_misplaced(names):
            line = self.atlas.ancestors(within) if within else []
            within = next((place for place in line if place.kind == "continent"), None)
        if kind in ("city", "area"):
            past = any(word in synset.definition() for word in ("former", "ancient", "historical"))
            taken = kind == "city" and any(p.listed for p in self.atlas.bearers(names[0]))
            if past or taken or not (within and within.country):
                return None
        names = self._telling_names(names)
        if not names or not (within or kind == "sea"):
            return None
        own_kind = "area" if kind in ("city", "area") else "feature"
        place = Place(own_kind, names, _POPULATION, within.country if within else "", famous=True)
        self.added.add(place)
        return self.atlas.add(place, [within] if within else [])

    def _telling_names(self, names: list[str]) -> list[str]:
        """Without "James" beside "James River", and without "North"."""

        def is_clipped(name: str) -> bool:
            people = any(sense.lexname() == "noun.person" for sense in wordnet.synsets(name))
            shared = people or any(place.listed for place in self.atlas.bearers(name))
            return shared and any(name in other.split() for other in names if other != name)

        return [name for name in names if not is_clipped(name) and not is_common_word(name)]

    def _container(self, holders: list[Place]) -> Place | None:
        """The smallest place that holds them all, as a river lies in none of its countries."""
        lines = [self.atlas.ancestors(holder) for holder in holders]
        shared = (p for line in lines for p in line if all(p in other for other in lines))
        return next(shared, None)


def add_all(atlas: Atlas) -> None:
    """Mark the places that WordNet knows as famous, and add those that the atlas lacks."""
    matcher = _Matcher(atlas)
    for synset in wordnet.all_synsets("n"):
        if synset.instance_hypernyms() and synset.lexname() in ("noun.location", "noun.object"):
            matcher.place(synset)
    taken = {demonym for place in atlas.graph for demonym in place.demonyms}
    taken.update(written_places.false_demonyms())
    for adjective in wordnet.all_synsets("a"):
        for lemma in adjective.lemmas():
            demonym = lemma.name().replace("_", " ")
            for noun in lemma.pertainyms():
                place = matcher.found.get(noun.synset())
                if place and demonym[0].isupper() and demonym not in taken:
                    place.demonyms.append(demonym)


def _kind(synset: Synset) -> str | None:
    above = {a.name() for parent in synset.instance_hypernyms() for a in ancestors(parent)}
    if "country.n.02" in above or "continent.n.01" in above:
        return "area"
    return next((kind for kind, tops in _KINDS.items() if above.intersection(tops.split())), None)


def _names(synset: Synset) -> list[str]:
    names = (name.replace("_", " ") for name in synset.lemma_names())
    return [name for name in names if name[0].isupper()]
