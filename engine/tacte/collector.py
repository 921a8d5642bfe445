"""Tunes Python's garbage collector, in the processes that are tacte's own."""

import atexit
import gc


def collect_rarely() -> None:
    """The parser is millions of lasting objects, and walking them costs a sixth of a cold start."""
    gc.set_threshold(100_000, 20, 20)
    atexit.register(gc.freeze)
