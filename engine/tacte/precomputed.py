"""Keeps in the cache what every start would otherwise work out again from the same file."""

from __future__ import annotations

import os
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from tacte import paths

_Value = TypeVar("_Value")


def precomputed(source: Path, compute: Callable[[], _Value], version: str = "") -> _Value:
    """What `compute` makes of the file. A cache that cannot be read or written only costs time."""
    checksum = zlib.crc32(source.read_bytes() + version.encode())
    kept = paths.cache_folder() / "precomputed" / f"{source.name}-{checksum:08x}"
    with suppress(OSError, EOFError, ImportError, AttributeError, pickle.UnpicklingError):
        found: _Value = pickle.loads(kept.read_bytes())
        return found
    value = compute()
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        draft = kept.with_name(f"{kept.name}.{os.getpid()}")
        draft.write_bytes(pickle.dumps(value))
        draft.replace(kept)
    return value
