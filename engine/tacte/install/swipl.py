"""SWI-Prolog: an installed one if it will do, else one from conda-forge in the cache."""

from __future__ import annotations

import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tacte.errors import SetupError
from tacte.install.fetching import DOWNLOAD_SECONDS, conda_forge, fetch, fetched, from_conda_forge

OLDEST = (9, 0, 4)
INSTALL_COMMAND = {
    "darwin": "brew install swi-prolog",
    "win32": "winget install SWI-Prolog.SWI-Prolog",
}.get(sys.platform, "sudo apt install swi-prolog-nox")
_USUAL_FOLDERS = (
    "/Applications/SWI-Prolog.app/Contents/MacOS",
    "/opt/homebrew/bin",
    "/usr/local/bin",
)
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
    return next((found for found in map(_examine, _programs()) if isinstance(found, Swipl)), None)


def why_unusable() -> str:
    """What is wrong with the installed SWI-Prolog, where `find_swipl` finds none."""
    faults = (f"{program} {_examine(program)}" for program in _programs())
    return next(faults, "SWI-Prolog is not installed")


def can_fetch() -> bool:
    """Whether conda-forge builds SWI-Prolog for this system."""
    return (platform.system(), platform.machine()) == ("Linux", "x86_64")


@cache
def ensure_swipl() -> Swipl:
    """A usable SWI-Prolog, fetched if there is none."""
    if swipl := find_swipl():
        return swipl
    remedy = f"install it with: {INSTALL_COMMAND}"
    if not can_fetch():
        raise SetupError(f"{why_unusable()}; {remedy}")
    if not fetched(_FOLDER) and any(_programs()):
        print(f"tacte: {why_unusable()}", file=sys.stderr)
    folder = fetch(_FOLDER, _install, what=f"SWI-Prolog {_FETCHED_VERSION}", remedy=remedy)
    if isinstance(found := _examine(folder / "bin" / "swipl"), Swipl):
        return found
    raise SetupError(f"the SWI-Prolog in {folder} {found}; delete it, or {remedy}")


def environment() -> dict[str, str]:
    """The variables for a `swipl`, less those that would give it another installation's home."""
    return {name: v for name, v in os.environ.items() if name not in ("SWI_HOME_DIR", "SWIPL")}


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def _programs() -> Iterator[Path]:
    """The `swipl` on PATH, tacte's own, and then those where pyswip would look."""
    folders: list[Path | None] = [None]
    if own := fetched(_FOLDER):
        folders.append(own / "bin")
    for home in map(Path, _homes()):
        folders += [home / "bin", *home.glob("bin/*/"), home.parent / "MacOS"]
    folders += map(Path, _USUAL_FOLDERS if sys.platform == "darwin" else ())
    for folder in folders:
        if program := shutil.which("swipl", path=folder):
            yield Path(program)


def _homes() -> Iterator[str]:
    if home := os.environ.get("SWI_HOME_DIR"):
        yield home
    if sys.platform == "win32":
        import winreg

        for root in (winreg.HKEY_LOCAL_MACHINE, winreg.HKEY_CURRENT_USER):
            with suppress(OSError), winreg.OpenKey(root, r"Software\SWI\Prolog") as key:
                yield winreg.QueryValueEx(key, "home")[0]


def _examine(executable: Path) -> Swipl | str:
    """The installation that a program belongs to, or what is wrong with it."""
    command = [str(executable), "--dump-runtime-variables"]
    try:
        run = subprocess.run(command, capture_output=True, text=True, timeout=60, env=environment())
    except (OSError, subprocess.TimeoutExpired):
        return "does not run"
    variables = dict(re.findall(r'^(?:SET )?(\w+)="?(.*?)"?;?$', run.stdout, re.MULTILINE))
    if not (number := int(variables.get("PLVERSION", 0))):
        return "does not run"
    version = (number // 10_000, number // 100 % 100, number % 100)
    if version < OLDEST:
        return f"is version {dotted(version)}, which is too old: tacte needs {dotted(OLDEST)}"
    home = Path(variables["PLBASE"])
    # The builds for macOS and Windows name a path on the machine that built them, or none.
    libraries = [
        Path(variables.get("PLLIBSWIPL", "")),
        home / "bin" / "libswipl.dll",
        *home.glob("lib/*/libswipl.*"),
        *home.parent.glob("Frameworks/libswipl*.dylib"),
    ]
    library = next((each for each in libraries if each.is_file() and each.suffix != ".a"), None)
    return Swipl(executable, library, home, version) if library else "has no shared library"


def _install(prefix: Path) -> None:
    packages = prefix / "downloads"
    from_conda_forge(_solve_and_link(prefix, packages), "linux-64/repodata.json")
    shutil.rmtree(packages)


async def _solve_and_link(prefix: Path, packages: Path) -> None:
    import rattler
    from rattler.exceptions import SolverError

    client = rattler.Client.default_client(max_retries=1, timeout=DOWNLOAD_SECONDS)
    try:
        records = await rattler.solve(
            [conda_forge()],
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
