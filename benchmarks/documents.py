"""Measures `Engine.verify` on real claims (WiCE), on changed sentences (WikiWars), and for speed.

Usage: python benchmarks/documents.py {wice,wikiwars,speed} TRAINING_DATA_FOLDER
"""

from __future__ import annotations

import argparse
import json
import random
import re
import resource
import time
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, cycle, islice
from pathlib import Path
from xml.etree import ElementTree

import tacte
from tacte.verification import Claim

_SENTENCES_AN_ARTICLE = 30
_OTHER_PLACES = ("Peru", "Norway", "Kenya", "Canada", "Nepal")
_FLAGS = {"contradiction", "mismatch", "missing"}


def share(name: str, part: int, whole: int) -> None:
    print(f"{name}: {part} of {whole}, {part / max(whole, 1):.1%}")


def wice(engine: tacte.Engine, data: Path, limit: int | None) -> None:
    """Real claims against whole web pages, with the article's title as the topic."""
    counts: Counter[str] = Counter()
    lines = (data / "documents" / "wice_dev.jsonl").read_text(encoding="utf-8").splitlines()
    for row in map(json.loads, lines[:limit]):
        source = "\n\n".join(row["evidence"])
        (claim,) = engine.verify(source, [row["claim"]], topic=row["meta"]["claim_title"])
        counts.update([row["label"], f"{row['label']} {claim.label}"])
        if row["label"] != "not_supported":
            proved = [part for part in claim.statements if part.label == "entailment"]
            counts["backed"] += 1
            counts["some"] += bool(proved)
            counts["some whole"] += any(part.extent == "whole" for part in proved)
            counts["found"] += _finds_gold(claim, row["evidence"], row["supporting_sentences"])
    share("supported, called contradicted", counts["supported contradiction"], counts["supported"])
    share("supported, proved", counts["supported entailment"], counts["supported"])
    share("not supported, proved", counts["not_supported entailment"], counts["not_supported"])
    share("a gold sentence among the first three", counts["found"], counts["backed"])
    share("a statement or its core proved", counts["some"], counts["backed"])
    share("a whole statement proved", counts["some whole"], counts["backed"])


def _finds_gold(claim: Claim, sentences: list[str], gold: list[list[int]]) -> bool:
    starts = [0, *accumulate(len(sentence) + 2 for sentence in sentences)]
    wanted = {number for numbers in gold for number in numbers}
    return any(
        span.start < starts[number + 1] - 2 and starts[number] < span.end
        for span in claim.evidence[:3]
        for number in wanted
    )


def articles(data: Path) -> Iterator[str]:
    for path in sorted((data / "timeml" / "wikiwars").glob("*.tml")):
        yield "".join(next(ElementTree.parse(path).iter("TEXT")).itertext())


def sentences_of(engine: tacte.Engine, text: str) -> Iterator[tuple[str, list[str]]]:
    """Each sentence of some length, with the names of the places in it."""
    (document,) = engine.session.parser.parse_many([text])
    words = document.words
    for sentence in document.sentences:
        places = [
            text[words[first].start : words[last].end]
            for first, last, kind in document.names
            if kind == "place" and first in sentence
        ]
        if len(sentence) >= 8:
            yield text[words[sentence.start].start : words[sentence.stop - 1].end], places


def changed(sentence: str, places: list[str], chance: random.Random) -> str | None:
    """The sentence with one of its dates, numbers or places replaced."""
    edits = [
        (m.span(), str(int(m[0]) + chance.randint(1, 3))) for m in re.finditer(r"\d+", sentence)
    ]
    for place in places:
        start = sentence.index(place)
        edits.append(((start, start + len(place)), chance.choice(_OTHER_PLACES)))
    if not edits:
        return None
    (start, end), replacement = chance.choice(edits)
    return sentence[:start] + replacement + sentence[end:]


def wikiwars(engine: tacte.Engine, data: Path, limit: int | None) -> None:
    """An article's own sentences in a random order, as they stand and with one detail changed."""
    chance = random.Random(5)
    same: list[Claim] = []
    altered: list[Claim] = []
    for text in islice(articles(data), limit):
        found = list(sentences_of(engine, text))
        sample = chance.sample(found, min(_SENTENCES_AN_ARTICLE, len(found)))
        edited = [new for each in sample if (new := changed(*each, chance))]
        report = engine.verify(text, [*(sentence for sentence, _ in sample), *edited])
        same += report[: len(sample)]
        altered += report[len(sample) :]
    share("as they stand, proved", sum(c.label == "entailment" for c in same), len(same))
    share(
        "changed, flagged", sum(bool({c.label, c.reason} & _FLAGS) for c in altered), len(altered)
    )
    share("changed, proved", sum(c.label == "entailment" for c in altered), len(altered))


def speed(engine: tacte.Engine, data: Path, limit: int | None) -> None:
    """100 changed sentences against 50,000 words, and against `limit` words if that is given."""
    paragraphs = [p for text in articles(data) for p in text.split("\n") if len(p) > 200]
    chance = random.Random(0)
    found = sentences_of(engine, "\n\n".join(paragraphs[:150]))
    claims = list(islice(filter(None, (changed(*each, chance) for each in found)), 100))
    engine.verify(paragraphs[0], claims[:1])
    for words in filter(None, (50_000, limit)):
        source = "\n\n".join(_enough(paragraphs, words))
        started = time.process_time()
        list(engine.session.parser.parse_many([source + " ", "\n\n".join(claims) + " "]))
        parsed = time.process_time()
        engine.verify(source, claims)
        parse, whole = parsed - started, time.process_time() - parsed
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{words} words: parse {parse:.1f} s, verify {whole:.1f} s, ", end="")
        print(f"{whole / parse:.2f}x; peak {peak:.0f} MB")


def _enough(paragraphs: list[str], words: int) -> Iterator[str]:
    for paragraph in cycle(paragraphs):
        if words <= 0:
            return
        words -= len(paragraph.split())
        yield paragraph


def main() -> None:
    measures = {"wice": wice, "wikiwars": wikiwars, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("data", type=Path, help="the folder with documents/ and timeml/")
    parser.add_argument("--limit", type=int, help="so many rows or articles, or words for speed")
    given = parser.parse_args()
    engine = tacte.Engine(estimates=given.measure == "speed")
    measures[given.measure](engine, given.data, given.limit)


if __name__ == "__main__":
    main()
