"""The one SWI-Prolog of this process, on a thread of its own."""

from __future__ import annotations

import atexit
import ctypes
import json
import os
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from functools import cache
from queue import SimpleQueue
from typing import Any, TypeAlias

from tacte import paths
from tacte.bridge.terms import Term, Value, write
from tacte.errors import InputError, RuleError, SetupError, TacteError
from tacte.install.swipl import Swipl, ensure_swipl

_Requests: TypeAlias = "SimpleQueue[tuple[str, Future[str]]]"
_ERRORS: dict[str, type[Exception]] = {"input": InputError, "rules": RuleError}
_starting = threading.Lock()
_started_in: set[int] = set()


def start() -> None:
    """Begin to load Prolog in the background, so that the caller can load the parser meanwhile."""
    _requests()


def ask(request: Value, options: Sequence[Term] = ()) -> Any:
    """Answer a request of `prolog/tacte/requests.pl` under the given options."""
    answer: Future[str] = Future()
    _requests().put((_goal(request, options), answer))
    reply = json.loads(answer.result())
    if "error" in reply:
        raise _ERRORS.get(reply["kind"], TacteError)(reply["error"])
    return reply["value"]


def tell(request: Value) -> None:
    """Queue a request for a Prolog that has started, and do not wait. A finalizer may call this."""
    _start_thread().put((_goal(request, ()), Future()))


def _goal(request: Value, options: Sequence[Term]) -> str:
    return f"tacte_requests:serve({write(options)},{write(request)},Reply)"


def loading_goal() -> str:
    """The Prolog goal that loads `tacte.pl`, compiled once into the cache."""
    return (
        f"create_prolog_flag(tacte_cache,{write(paths.cache_folder().as_posix())},[]),"
        f"use_module({write((paths.PROLOG / 'tacte' / 'compiled.pl').as_posix())},[]),"
        f"tacte_compiled:load_rules(user:{write((paths.PROLOG / 'tacte.pl').as_posix())})"
    )


def _requests() -> _Requests:
    if _started_in - {os.getpid()}:
        raise SetupError(
            "Prolog does not survive a fork; start workers with "
            "multiprocessing.get_context('spawn'), or make the first Engine after the fork"
        )
    with _starting:
        return _start_thread()


@cache
def _start_thread() -> _Requests:
    # pyswip allows one open query, so every call from every thread queues here. As a daemon, the
    # thread does not keep Ctrl-C waiting for a query.
    requests: _Requests = SimpleQueue()
    arguments = (ensure_swipl(), requests)
    _started_in.add(os.getpid())
    threading.Thread(target=_serve, args=arguments, name="prolog", daemon=True).start()
    return requests


def _serve(swipl: Swipl, requests: _Requests) -> None:
    try:
        prolog = _import_prolog(swipl)
        (_,) = prolog.query(loading_goal(), maxresult=1)
    except Exception as error:
        failure = f"cannot start {swipl.executable} in this process: {str(error)[-300:]}"
        while True:
            requests.get()[1].set_exception(SetupError(failure))
    while True:
        goal, answer = requests.get()
        try:
            (solution,) = prolog.query(goal, maxresult=1)
            answer.set_result(str(solution["Reply"]))
        except Exception as error:
            answer.set_exception(error)


def _import_prolog(swipl: Swipl) -> Any:
    exit_function = sys.exit
    location = {"LIBSWIPL_PATH": str(swipl.library), "SWI_HOME_DIR": str(swipl.home)}
    before = {name: os.environ.get(name) for name in location}
    os.environ.update(location)
    try:
        if "pyswip" not in sys.modules:
            _initialise(swipl)
        from pyswip import Prolog, core
    finally:
        sys.exit = exit_function  # Importing pyswip replaces it.
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
    # Only the thread that started Prolog can shut it down, and the process is ending anyway.
    atexit.unregister(core.cleanupProlog)
    return Prolog


@cache
def _initialise(swipl: Swipl) -> object:
    """Start Prolog before pyswip does, which would load the user's `init.pl`.

    Prolog keeps using its arguments, so the cache keeps them alive.
    """
    words = ["./", "-q", "--nosignals", "-f", "none", f"--home={swipl.home}"]
    arguments = (ctypes.c_char_p * (len(words) + 1))(*map(os.fsencode, words))
    library = ctypes.CDLL(str(swipl.library), mode=ctypes.RTLD_GLOBAL)
    if not library.PL_initialise(len(words), arguments):
        raise OSError("its library does not start")
    return arguments
