"""Times warm queries that end in a proof, each on a new pair, with rules in English loaded.

python benchmarks/prompt.py [--queries 200] [--rules 200]
"""

from __future__ import annotations

import argparse
import statistics
import time
from collections.abc import Iterator
from itertools import islice, product

import tacte
from tacte.rule_files import RuleFile

WARM_UP = 5
PAIRS = [
    ("The museum opened on 6 May {year}.", "The museum opened in {year}."),
    (
        "The ship left port on 27 December {year}. Nine days later it sank.",
        "The ship sank in January {next}.",
    ),
    ("Eva Lind was born in Hanover in {year}.", "Lind was born in Germany in {year}."),
    (
        "The Norda is a tanker. The Norda berthed in Hamburg in {year}.",
        "The Norda needed a pilot in Hamburg.",
    ),
]
USED = [
    'whenever("X berthed in P", "X entered P").',
    'whenever(["X is a tanker", "X entered P"], "X needed a pilot in P").',
]
VERBS = "opened left sold repaired insured leased inspected loaded entered cleaned painted"
NOUNS = "port ship warehouse crane museum barge truck depot ferry bridge"
FORMS = [
    'whenever("X {verb} a {noun}", "X owes a fee").',
    'whenever(["X is a {noun}", "Y {verb} X"], "Y is liable for X").',
]


def english_rules(count: int) -> RuleFile:
    """The rules that one pair needs, and others that share words with the pairs."""
    choices = product(VERBS.split(), NOUNS.split(), FORMS)
    others = [form.format(verb=verb, noun=noun) for verb, noun, form in choices]
    return RuleFile("rules.pl", "\n".join(islice(USED + others, count)))


def seconds(engine: tacte.Engine, count: int) -> Iterator[float]:
    """The CPU time of each query, parsing included."""
    for number in range(WARM_UP + count):
        year = 1500 + number
        text, claim = (side.format(year=year, next=year + 1) for side in PAIRS[number % len(PAIRS)])
        start = time.process_time()
        if not engine.query("entails(T, H)", T=text, H=claim):
            raise SystemExit(f"not proved: {claim}")
        if number >= WARM_UP:
            yield time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--queries", type=int, default=200)
    parser.add_argument("--rules", type=int, default=200)
    arguments = parser.parse_args()
    start = time.process_time()
    engine = tacte.Engine([english_rules(max(len(USED), arguments.rules))], neural=False)
    print(f"loading: {time.process_time() - start:.1f} s")
    taken = list(seconds(engine, arguments.queries))
    median, slow = statistics.median(taken), statistics.quantiles(taken, n=20)[-1]
    print(f"entails/2: median {median * 1000:.0f} ms, 95th percentile {slow * 1000:.0f} ms")


if __name__ == "__main__":
    main()
