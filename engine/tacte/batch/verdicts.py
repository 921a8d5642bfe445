"""The work of deciding a chunk of pairs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tacte.deciding import decide_each
from tacte.errors import InputError
from tacte.files import BadRow

if TYPE_CHECKING:
    from tacte.pairs import Pair
    from tacte.session import Session


def verdict_rows(
    session: Session, pairs: list[Pair], explain: bool = False
) -> list[dict[str, Any] | BadRow]:
    """Each pair's verdict as plain data, with its evidence and proof if asked to explain."""
    return [
        BadRow(pair.id, str(outcome))
        if isinstance(outcome, InputError)
        else outcome.to_json(proof=explain, evidence=explain)
        for pair, outcome in zip(pairs, decide_each(session, pairs, explain), strict=True)
    ]
