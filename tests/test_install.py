"""Filling the cache, finding SWI-Prolog, and `tacte doctor`. Nothing here reaches the network."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tacte import paths
from tacte.errors import SetupError
from tacte.install.fetching import fetch, fetched
from tacte.install.swipl import ensure_swipl, find_swipl

WORDS = {"what": "the tool", "remedy": "get-tool"}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    ensure_swipl()
    monkeypatch.setenv("TACTE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_runs_at_once_fetch_once(cache):
    together = threading.Barrier(4)
    fills = []

    def run(_):
        together.wait()
        return fetch("tool", fills.append, **WORDS)

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(run, range(4))) == {cache / "tool"}
    assert fills == [cache / "tool"]


def test_an_interrupted_fetch_starts_afresh(cache):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fetch("tool", interrupted, **WORDS)
    assert fetched("tool") is None
    folder = fetch("tool", lambda folder: (folder / "whole").touch(), **WORDS)
    assert [path.name for path in folder.glob("[!.]*")] == ["whole"]


def test_a_failed_download_says_what_to_install(cache):
    def offline(_):
        raise ConnectionError("no route\nto host")

    with pytest.raises(SetupError, match=r"^cannot fetch the tool \(no route\).*get-tool$"):
        fetch("tool", offline, **WORDS)


def test_an_unusable_cache_says_how_to_move_it(cache):
    cache.touch()
    with pytest.raises(SetupError, match="TACTE_CACHE"):
        fetch("tool", print, **WORDS)


def test_an_old_swipl_is_passed_over(cache, tmp_path, monkeypatch):
    old = tmp_path / "swipl"
    old.write_text(f"#!/bin/sh\necho 'PLVERSION=\"80402\";'\necho 'PLLIBSWIPL=\"{old}\";'\n")
    old.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert find_swipl() is None


def test_doctor_names_the_remedy(cache, tmp_path):
    environment = os.environ | {"PATH": str(tmp_path)}
    command = [sys.executable, "-m", "tacte", "doctor"]
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    (line,) = [line for line in run.stdout.splitlines() if "SWI-Prolog" in line]
    assert line.startswith("missing") and "tacte doctor --fetch" in line
    assert run.returncode == 1
    assert not cache.exists()


def test_facts_are_compiled_once_and_again_when_changed_or_cut_short(cache, tmp_path):
    source = tmp_path / "facts.pl"

    def load():
        goal = f"load_compiled('{source}'), fact(X), print(X)"
        command = [ensure_swipl().executable, "-g", goal, "-t", "halt"]
        loader = paths.PROLOG / "tacte" / "compiled.pl"
        printed = subprocess.check_output([*command, loader], text=True)
        (compiled,) = (cache / "compiled").iterdir()
        return printed, compiled.name, compiled.stat().st_mtime_ns

    source.write_text("fact(one).\n")
    first = load()
    assert first[0] == "one"
    assert load() == first
    os.truncate(cache / "compiled" / first[1], 60)
    assert load()[:2] == first[:2]
    source.write_text("fact(three).\n")
    assert load()[0] == "three"
