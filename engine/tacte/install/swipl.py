"""SWI-Prolog: the one on PATH if it will do, else one from conda-forge in the cache."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tacte.errors import SetupError
from tacte.install.fetching import CONDA_FORGE, DOWNLOAD_SECONDS, fetch, fetched, finish

OLDEST = (9, 0, 4)
INSTALL_COMMAND = {
    "darwin": "brew install swi-prolog",
    "win32": "winget install SWI-Prolog.SWI-Prolog",
}.get(sys.platform, "sudo apt install swi-prolog-nox")
_FETCHED_VERSION = "9.2.9"
_FOLDER = f"swi-prolog-{_FETCHED_VERSION}"


@dataclass(frozen=True, slots=True)
class Swipl:
    """An SWI-Prolog that can run as a program and inside this process."""

    executable: Path
    library: Path
    home: Path
    version: tuple[int, int, int]


def find_swipl() -> Swipl | None:
    """The SWI-Prolog that tacte would use, without fetching one."""
    if (on_path := shutil.which("swipl")) and (swipl := _examine(Path(on_path))):
        return swipl
    folder = fetched(_FOLDER)
    return _examine(folder / "bin" / "swipl") if folder else None


@cache
def ensure_swipl() -> Swipl:
    """A usable SWI-Prolog, fetched if there is none."""
    if swipl := find_swipl():
        return swipl
    folder = fetch(
        _FOLDER,
        _install,
        what=f"SWI-Prolog {_FETCHED_VERSION}",
        remedy=f"install it with: {INSTALL_COMMAND}",
    )
    if swipl := _examine(folder / "bin" / "swipl"):
        return swipl
    raise SetupError(f"the SWI-Prolog in {folder} does not run; delete it, or: {INSTALL_COMMAND}")


def _examine(executable: Path) -> Swipl | None:
    command = [str(executable), "--dump-runtime-variables"]
    try:
        run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired):
        return None
    variables = dict(re.findall(r'^(?:SET )?(\w+)="?(.*?)"?;?$', run.stdout, re.MULTILINE))
    number = int(variables.get("PLVERSION", 0))
    version = (number // 10_000, number // 100 % 100, number % 100)
    library = Path(variables.get("PLLIBSWIPL", ""))
    if version < OLDEST or not library.is_file():
        return None
    return Swipl(executable, library, Path(variables["PLBASE"]), version)


def _install(prefix: Path) -> None:
    packages = prefix / "downloads"
    finish(_solve_and_link(prefix, packages))
    shutil.rmtree(packages)


async def _solve_and_link(prefix: Path, packages: Path) -> None:
    import rattler
    from rattler.exceptions import SolverError

    client = rattler.Client.default_client(max_retries=1, timeout=DOWNLOAD_SECONDS)
    try:
        records = await rattler.solve(
            [CONDA_FORGE],
            [f"swi-prolog {_FETCHED_VERSION}.*"],
            gateway=rattler.Gateway(cache_dir=packages / "index", client=client),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
    except SolverError as error:
        raise SetupError(
            f"conda-forge has no SWI-Prolog for this system; install it with: {INSTALL_COMMAND}"
        ) from error
    await rattler.install(
        records,
        prefix,
        cache_dir=packages,
        client=client,
        execute_link_scripts=False,
        show_progress=sys.stderr.isatty(),
    )
