"""A verdict as one Prolog term, which `read/1` takes back."""

from __future__ import annotations

from collections.abc import Sequence

from tacte.bridge.terms import write
from tacte.verdict import Conclusion, Step


def render(verdict: Conclusion) -> str:
    """`verdict(Label, Basis, Module, Confidence, Reason, Proof).`

    The proof is a list of `step(Goal, Source, Proof)`, as from `proof/3` at the prompt, but
    with each node of a meaning cut down to its head.
    """
    return (
        f"verdict({verdict.label}, {verdict.basis}, {write(verdict.module)}, "
        f"{verdict.confidence:.4f}, {verdict.reason or 'none'}, {_steps(verdict.proof or (), 1)})."
    )


def _steps(steps: Sequence[Step], depth: int) -> str:
    lines = (
        f"\n{'  ' * depth}step({step.goal}, {_source(step)}, {_steps(step.steps, depth + 1)})"
        for step in steps
    )
    return f"[{','.join(lines)}]"


def _source(step: Step) -> str:
    if step.file is not None:
        return f"file({write(step.file)}, {step.line})"
    return "assumed" if step.assumed else "asserted"
