"""Textual entailment by rules about times, places, events and participants, with proofs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tacte.errors import InputError, RuleError, SetupError, TacteError

if TYPE_CHECKING:
    from tacte.engine import Engine
    from tacte.pairs import Pair
    from tacte.repl.values import Compound
    from tacte.tagging import Tags, Time
    from tacte.timeline import Timeline
    from tacte.verdict import Detail, Span, Step
    from tacte.verification import Report
    from tacte.views.verdict import Verdict

__all__ = [
    "Compound",
    "Detail",
    "Engine",
    "InputError",
    "Pair",
    "Report",
    "RuleError",
    "SetupError",
    "Span",
    "Step",
    "TacteError",
    "Tags",
    "Time",
    "Timeline",
    "Verdict",
]

# Imported on first use, so that `tacte --help` starts at once.
_HOMES = {
    "Compound": "tacte.repl.values",
    "Detail": "tacte.verdict",
    "Engine": "tacte.engine",
    "Pair": "tacte.pairs",
    "Report": "tacte.verification",
    "Span": "tacte.verdict",
    "Step": "tacte.verdict",
    "Tags": "tacte.tagging",
    "Time": "tacte.tagging",
    "Timeline": "tacte.timeline",
    "Verdict": "tacte.views.verdict",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'tacte' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
