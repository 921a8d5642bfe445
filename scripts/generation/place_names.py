"""Which place a name stands for, and the one label that each place is known by."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from generation.atlas import Atlas, Place, unaccented
from generation.senses import ADJECTIVE, NOUN, VERB, lemmas

# A bearer with this share of a name's prominence is a likely reading of it.
_LIKELY_SHARE = 0.15
_RARE_NAME_WEIGHT = 0.3
# "Madrid" is the city far more often than the region around it, and "Singapore" the country.
_NESTED_WEIGHT = 0.02
_SAINT = re.compile(r"^(Saint|St\.?) ")


@dataclass
class Readings:
    """The listed bearers of a name, the most prominent first."""

    likely: list[Place]
    others: list[Place]
    # The name may well be that of a place too small to be listed, or a common word.
    open_ended: bool

    @property
    def first(self) -> Place:
        """The most prominent bearer."""
        return (self.likely + self.others)[0]


def readings(atlas: Atlas) -> dict[str, Readings]:
    """The readings of each name that a listed place bears."""
    weights: defaultdict[str, dict[Place, float]] = defaultdict(dict)
    for place in atlas.graph:
        for names, weight in ((place.rare_names, _RARE_NAME_WEIGHT), (place.names, 1)):
            for name in names:
                for spelling in _spellings(name):
                    weights[spelling][place] = weight * place.prominence
    return {
        name: _rank(atlas, name, bearers)
        for name, bearers in weights.items()
        if any(place.listed for place in bearers)
    }


def _spellings(name: str) -> list[str]:
    spellings = [name.replace("’", "'"), unaccented(name), name.removeprefix("The ")]
    # A sentence may take the last dot of "D.C." for its own.
    spellings += [name.removesuffix(".")] if name.count(".") > 1 else []
    if _SAINT.match(name):
        spellings += [_SAINT.sub(saint, name) for saint in ("Saint ", "St. ", "St ")]
    return spellings


def _rank(atlas: Atlas, name: str, weights: dict[Place, float]) -> Readings:
    for city in [place for place in weights if place.kind == "city" and place.listed]:
        for around in _namesakes_around(atlas, city, weights):
            lesser = city if around.kind == "country" else around
            weights[lesser] = min(weights[lesser], _NESTED_WEIGHT * weights[around])
    ranked = sorted((place for place in weights if place.listed), key=lambda p: -weights[p])
    if written := [p for p in ranked if any(name in _spellings(n) for n in p.written_names)]:
        return Readings(
            written, [place for place in ranked if place not in written], open_ended=False
        )
    if is_common_word(name) and not ranked[0].famous:
        return Readings([], ranked, open_ended=True)
    least = _LIKELY_SHARE * sum(weights.values())
    likely = [place for place in ranked if weights[place] >= least]
    unlikely = sum(weight for place, weight in weights.items() if place not in likely)
    return Readings(likely, ranked[len(likely) :], open_ended=unlikely >= 2 * least)


def _namesakes_around(atlas: Atlas, city: Place, bearers: Iterable[Place]) -> list[Place]:
    above = atlas.ancestors(city)[1:]
    return [
        place
        for place in bearers
        if place in above or (place.kind == "county" and atlas.parents(place)[0] in above)
    ]


def is_common_word(name: str) -> bool:
    """Whether the name, in lower case, is an English word."""
    word = name.lower().replace(" ", "_")
    found = (lemma for pos in (NOUN, VERB, ADJECTIVE) for lemma in lemmas(word, pos))
    return name.isascii() and any(lemma.name() == word for lemma in found)


def labels(atlas: Atlas, named: dict[str, Readings]) -> dict[Place, str]:
    """A name's most prominent bearer has it alone; the others add where they are."""
    found: dict[Place, str] = {}
    taken = set(named)
    for place in sorted(atlas.listed(), key=lambda place: -place.prominence):
        name = place.names[0].replace("’", "'")
        if own := [n for n in (name, *place.written_names) if named[n].first is place]:
            found[place] = own[0]
            continue
        above = atlas.ancestors(place)[1:]
        around = [
            p.names[0] for kind in ("state", "country", "county") for p in above if p.kind == kind
        ]
        choices = [f"{name}, {other}" for other in around if other != name]
        if place.designation and named[name].first.country == place.country != "US":
            choices.insert(0, f"{name} ({place.designation})")
        choices += [f"{name} ({place.kind})", *(f"{name} ({number})" for number in range(2, 99))]
        found[place] = next(choice for choice in choices if choice not in taken)
        taken.add(found[place])
    return found
