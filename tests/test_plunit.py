"""Runs each plunit file in real SWI-Prolog, where a warning while loading is a failure."""

import subprocess
from pathlib import Path

import pytest

FILES = sorted((Path(__file__).parent / "prolog").glob("*.plt"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_plunit(path):
    flags = ["--on-warning=status", "--on-error=status", "-f", "none"]
    command = ["swipl", *flags, "-g", "run_tests", "-t", "halt", str(path)]
    run = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert run.returncode == 0, run.stdout + run.stderr
