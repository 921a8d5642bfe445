"""Fills folders of the cache so that concurrent and interrupted runs do no harm."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from tacte import paths
from tacte.errors import SetupError

DOWNLOAD_SECONDS = 900
_CONDA_FORGE = "https://conda.anaconda.org/conda-forge"
_COMPLETE = ".complete"


def conda_forge() -> str:
    """The address of the channel: `TACTE_CONDA_MIRROR`, or conda-forge's own."""
    return os.environ.get("TACTE_CONDA_MIRROR", "").strip().rstrip("/") or _CONDA_FORGE


def fetched(name: str) -> Path | None:
    """The cache's folder of this name, if it was filled to the end."""
    folder = paths.cache_folder() / name
    return folder if (folder / _COMPLETE).is_file() else None


def fetch(name: str, fill: Callable[[Path], None], *, what: str, remedy: str) -> Path:
    """The cache's folder of this name, which `fill` is given empty unless it is complete.

    Programs record where they are installed, so the folder is filled in place and then marked.
    """
    if folder := fetched(name):
        return folder
    from filelock import FileLock

    cache = paths.cache_folder()
    folder = cache / name
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / f"{name}.lock"):
            if not fetched(name):
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                _fill(folder, fill, what, remedy)
                (folder / _COMPLETE).touch()
    except OSError as error:
        raise SetupError(
            f"cannot store {what} in {cache} ({error.strerror}); set TACTE_CACHE to another folder"
        ) from error
    return folder


def from_conda_forge(download: Coroutine[Any, Any, None], path: str) -> None:
    """Run a download that needs this path of the channel. A failure says who refused, and how."""
    try:
        _finish(download)
    except SetupError:
        raise
    except Exception as error:
        cause = _refusal(f"{conda_forge()}/{path}") or str(error).strip().partition("\n")[0][:100]
        raise ConnectionError(f"{cause}; TACTE_CONDA_MIRROR names a mirror") from error


def _refusal(url: str) -> str | None:
    """Asks again with Python's own client, since the downloader's errors drop a proxy's status."""
    from http.client import HTTPException
    from urllib.error import HTTPError, URLError
    from urllib.request import Request, urlopen

    try:
        with urlopen(Request(url, method="HEAD", headers={"User-Agent": "tacte"}), timeout=10):
            return None
    except HTTPError as error:
        return f"the server or a proxy answered {error.code} {error.reason}"
    except URLError as error:
        return str(error.reason).replace("Tunnel connection failed:", "the proxy answered")
    except (OSError, ValueError, HTTPException):
        return None


def _finish(download: Coroutine[Any, Any, None]) -> None:
    """Run a download to its end, also where an event loop is running, as in a notebook."""
    import asyncio

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        asyncio.run(download)
    else:
        with ThreadPoolExecutor(max_workers=1) as thread:
            thread.submit(asyncio.run, download).result()


def _fill(folder: Path, fill: Callable[[Path], None], what: str, remedy: str) -> None:
    print(f"Fetching {what} into {folder}, once ...", file=sys.stderr, flush=True)
    try:
        fill(folder)
    except SetupError:
        raise
    except Exception as error:  # The downloaders' errors have no closer common base.
        cause = (str(error).strip() or type(error).__name__).splitlines()[0][:160]
        cause = re.sub(r"//[^/@\s]*@", "//", cause)  # An address may hold a password.
        raise SetupError(
            f"cannot fetch {what} ({cause}); check the network, or {remedy}"
        ) from error
