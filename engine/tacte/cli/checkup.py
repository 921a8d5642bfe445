"""Examines the installation, and fetches nothing."""

from __future__ import annotations

import os
import platform
import subprocess
import sys
from importlib import metadata
from typing import Literal, NamedTuple

from tacte import paths
from tacte.bridge.runtime import loading_goal
from tacte.install.extras import EXTRAS, extra_command, has_extra
from tacte.install.nli_weights import find_weights
from tacte.install.spacy_models import DEFAULT_MODEL, find_model, install_command
from tacte.install.swipl import (
    INSTALL_COMMAND,
    OLDEST,
    Swipl,
    can_fetch,
    dotted,
    environment,
    find_swipl,
    why_unusable,
)

_FETCH = "run `tacte doctor --fetch`"


class Part(NamedTuple):
    """One thing that tacte uses: where it is, or the command that installs it."""

    state: Literal["ok", "missing", "broken", "optional"]
    name: str
    detail: str


def check_up() -> list[Part]:
    """The state of each part."""
    swipl = find_swipl()
    return [
        Part("ok", f"Python {platform.python_version()}", sys.executable),
        _prolog(swipl),
        *([_rules(swipl)] if swipl else []),
        _model(),
        _nli_model(),
        _cache(),
        *map(_extra, EXTRAS),
    ]


def _prolog(swipl: Swipl | None) -> Part:
    if swipl:
        return Part("ok", f"SWI-Prolog {dotted(swipl.version)}", str(swipl.executable))
    name = f"SWI-Prolog {dotted(OLDEST)} or later"
    remedy = f"{_FETCH}, or" if can_fetch() else "run"
    return Part("missing", name, f"{why_unusable()}; {remedy} `{INSTALL_COMMAND}`")


def _rules(swipl: Swipl) -> Part:
    flags = ["-f", "none", "--on-error=status", "-g", loading_goal(), "-t", "halt"]
    run = subprocess.run(
        [swipl.executable, *flags],
        capture_output=True,
        text=True,
        stdin=subprocess.DEVNULL,
        env=environment(),
    )
    if run.returncode == 0:
        return Part("ok", "rules", str(paths.PROLOG))
    complaint = " ".join(run.stderr.split())[:200]
    return Part("broken", "rules", f"{complaint}; delete {paths.cache_folder() / 'compiled'}")


def _model() -> Part:
    name = f"parser {DEFAULT_MODEL}"
    if folder := find_model(DEFAULT_MODEL):
        return Part("ok", name, str(folder))
    return Part("missing", name, f"{_FETCH}, or `{install_command(DEFAULT_MODEL)}`")


def _nli_model() -> Part:
    if folder := find_weights():
        return Part("ok", "NLI model", str(folder))
    return Part("optional", "NLI model", f"fetched when a pair first needs it, or {_FETCH}")


def _cache() -> Part:
    folder = paths.cache_folder()
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        return Part("ok", "cache", str(folder))
    return Part("broken", "cache", f"cannot write to {folder}; set TACTE_CACHE to another folder")


def _extra(extra: str) -> Part:
    if has_extra(extra):
        return Part("ok", f"extra {extra}", f"{EXTRAS[extra]} {metadata.version(EXTRAS[extra])}")
    return Part("optional", f"extra {extra}", f"`{extra_command(extra)}`")
