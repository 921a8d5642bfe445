"""The optional parts of tacte, and the command that installs each."""

from __future__ import annotations

import json
import shlex
from importlib import metadata
from importlib.util import find_spec
from urllib.parse import urlparse
from urllib.request import url2pathname

from tacte.errors import SetupError

EXTRAS = {"stanza": "stanza", "neural": "transformers", "cluster": "distributed"}
"""The module that shows whether each extra is installed."""


def require_extra(extra: str) -> None:
    """Raise `SetupError`, with the command that mends it, unless the extra is installed."""
    if not has_extra(extra):
        raise SetupError(f"the extra {extra!r} is missing; install it with: {extra_command(extra)}")


def has_extra(extra: str) -> bool:
    return find_spec(EXTRAS[extra]) is not None


def extra_command(extra: str) -> str:
    """The pip command for an extra, from where this tacte came: the name alone is not on PyPI."""
    try:
        origin = json.loads(metadata.distribution("tacte").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        origin = {}
    url = urlparse(origin.get("url", "file:."))
    if "vcs_info" in origin:
        return "pip install " + shlex.quote(f"tacte[{extra}] @ git+{url.geturl()}")
    if url.scheme != "file":
        return "pip install " + shlex.quote(f"tacte[{extra}] @ {url.geturl()}")
    editable = "-e " if origin.get("dir_info", {}).get("editable") else ""
    return f"pip install {editable}" + shlex.quote(f"{url2pathname(url.path)}[{extra}]")
