"""Filling the cache, finding SWI-Prolog, and `tacte doctor`. Nothing here reaches the network."""

import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tacte import paths
from tacte.errors import SetupError
from tacte.install import swipl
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


def test_an_old_swipl_is_called_too_old(cache, tmp_path, monkeypatch):
    old = tmp_path / "swipl"
    old.write_text(f"#!/bin/sh\necho 'PLVERSION=\"80402\";'\necho 'PLLIBSWIPL=\"{old}\";'\n")
    old.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(swipl, "can_fetch", lambda: False)
    with pytest.raises(SetupError, match=r"version 8\.4\.2, which is too old.*install it with"):
        ensure_swipl.__wrapped__()
    assert not cache.exists()


def test_a_swipl_that_is_not_on_the_path_is_found_by_its_home(cache, tmp_path, monkeypatch):
    (tmp_path / "home" / "bin").mkdir(parents=True)
    (tmp_path / "home" / "bin" / "swipl").symlink_to(ensure_swipl().executable)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("SWI_HOME_DIR", str(tmp_path / "home"))
    assert find_swipl().library == ensure_swipl().library


@pytest.mark.parametrize(
    "arguments", [["repl"], ["check", "It sank.", "It sank.", "--format=json"]]
)
def test_the_users_own_prolog_setup_changes_nothing(tmp_path, arguments):
    (tmp_path / "swi-prolog").mkdir()
    (tmp_path / "swi-prolog" / "init.pl").write_text(":- writeln(hello), flush_output.\n")
    foreign = dict.fromkeys(["XDG_CONFIG_HOME", "SWI_HOME_DIR", "LIBSWIPL_PATH"], str(tmp_path))
    command = [sys.executable, "-m", "tacte", *arguments, "--no-estimates"]
    goal = 'writeln(\'{"label": "entailment"}\').\n'
    printed = subprocess.check_output(command, env=os.environ | foreign, input=goal, text=True)
    assert json.loads(printed.splitlines()[0])["label"] == "entailment"


class Refusing(BaseHTTPRequestHandler):
    def refuse(self):
        self.send_error(407 if self.command == "CONNECT" else 403)

    do_GET = do_HEAD = do_CONNECT = refuse


@pytest.mark.skipif(not swipl.can_fetch(), reason="there is nothing to fetch for this system")
@pytest.mark.parametrize(("scheme", "status"), [("http", "403"), ("https", "407")])
def test_a_mirror_or_a_proxy_that_refuses_is_reported_with_its_status(cache, scheme, status):
    with ThreadingHTTPServer(("127.0.0.1", 0), Refusing) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{server.server_port}"
        environment = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
        environment |= {"PATH": "", "https_proxy": f"http://{address}"}
        environment["TACTE_CONDA_MIRROR"] = f"{scheme}://{address}/mirror"
        command = [sys.executable, "-m", "tacte", "doctor", "--swipl"]
        run = subprocess.run(command, env=environment, capture_output=True, text=True)
        server.shutdown()
    assert run.returncode == 2
    assert f"answered {status}" in run.stderr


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
