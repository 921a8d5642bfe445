"""What the event taggers know of nouns and verbs, from WordNet and SemCor."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from tacte import paths

EVENT_WORDS = paths.ONTOLOGY / "generated" / "event_words.json"


class Noun(NamedTuple):
    """A noun in WordNet. The field and the kinds are those of its first sense."""

    event_senses: str
    """`all`, `some` or `none`."""
    event_share: int
    """How many fifths of its uses have an event sense."""
    field: str
    kinds: str
    """Identifiers of its hypernyms, with spaces between."""
    verb: str | None


class Verb(NamedTuple):
    """A verb in WordNet. `takes` tells whether it takes a `that` clause, `to` or both."""

    field: str
    kinds: str
    takes: str


@lru_cache(maxsize=20_000)
def noun(lemma: str) -> Noun | None:
    """The entry of a noun that has an event sense or is common."""
    row = _content()["nouns"].get(lemma)
    return row and Noun(*row)


@lru_cache(maxsize=20_000)
def verb(lemma: str) -> Verb | None:
    """The entry of a verb."""
    row = _content()["verbs"].get(lemma)
    return row and Verb(*row)


def sense_counts(lemma: str) -> Mapping[str, list[int]] | None:
    """By context, how often SemCor has an ambiguous noun in another sense and as an event."""
    counts: Mapping[str, list[int]] | None = _content()["semcor"].get(lemma)
    return counts


def json_lines(content: Mapping[str, Any]) -> str:
    """JSON with a line for each entry of each table, in order, so that changes can be read."""
    compact = json.JSONEncoder(separators=(",", ":")).encode

    def written(value: Any) -> str:
        if not isinstance(value, Mapping):
            return compact(value)
        return "{\n" + ",\n".join(f"{compact(k)}:{compact(value[k])}" for k in sorted(value)) + "}"

    return "{" + ",\n".join(f"{compact(k)}:{written(v)}" for k, v in content.items()) + "}\n"


@cache
def _content() -> Any:
    return json.loads(EVENT_WORDS.read_bytes())
