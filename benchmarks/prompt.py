"""Times warm queries at the real prompt, each on a pair that it has not seen.

python benchmarks/prompt.py [--queries 200]
"""

from __future__ import annotations

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

WARM_UP = 5
PAIRS = [
    ("The museum opened on 6 May {year}.", "The museum opened in {year}."),
    (
        "The ship left port on 27 December {year}. Nine days later it sank.",
        "The ship sank in {year}.",
    ),
    ("Eva Lind was born in Hanover in {year}.", "Lind was born in Germany in {year}."),
    ("The board studied the merger in {year}.", "The board approved the merger in {year}."),
]


def seconds(predicate: str, count: int) -> Iterator[float]:
    """The time from sending each query to reading the end of its answer."""
    command = [sys.executable, "-m", "tacte", "repl"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as prompt:
        assert prompt.stdin and prompt.stdout
        for number in range(WARM_UP + count):
            text, hypothesis = (
                side.format(year=1500 + number) for side in PAIRS[number % len(PAIRS)]
            )
            start = time.perf_counter()
            print(f'{predicate}("{text}", "{hypothesis}").', file=prompt.stdin, flush=True)
            if not any(line in ("true.\n", "false.\n") for line in prompt.stdout):
                raise SystemExit("the prompt ended early")
            if number >= WARM_UP:
                yield time.perf_counter() - start


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--queries", type=int, default=200)
    count = arguments.parse_args().queries
    for predicate in ("entails", "why"):
        taken = list(seconds(predicate, count))
        median, slow = statistics.median(taken), statistics.quantiles(taken, n=20)[-1]
        print(f"{predicate}/2: median {median * 1000:.0f} ms, 95th percentile {slow * 1000:.0f} ms")


if __name__ == "__main__":
    main()
