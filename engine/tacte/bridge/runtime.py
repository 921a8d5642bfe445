"""The one SWI-Prolog of this process, on a thread of its own."""

from __future__ import annotations

import json
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

from tacte import paths
from tacte.bridge.terms import Term, Value, write
from tacte.errors import InputError, RuleError, TacteError

_ERRORS: dict[str, type[Exception]] = {"input": InputError, "rules": RuleError}
# pyswip allows one open query, so every call from every thread queues here.
_prolog_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="prolog")


def ask(request: Value, options: Sequence[Term] = ()) -> Any:
    """Answer a request of `prolog/tacte/requests.pl` under the given options."""
    goal = f"tacte_requests:serve({write(options)},{write(request)},Reply)"
    reply = json.loads(_prolog_thread.submit(_query, goal).result())
    if "error" in reply:
        raise _ERRORS.get(reply["kind"], TacteError)(reply["error"])
    return reply["value"]


def _query(goal: str) -> str:
    (solution,) = _prolog().query(goal, maxresult=1)
    return str(solution["Reply"])


@cache
def _prolog() -> Any:
    exit_function = sys.exit
    from pyswip import Prolog

    sys.exit = exit_function  # Importing pyswip replaces it.
    list(Prolog.query(f"use_module({write(str(paths.PROLOG / 'tacte.pl'))})"))
    return Prolog
