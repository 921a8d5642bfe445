"""The taggers' scores on annotated TimeML files, as a report."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

from tacte import tagging
from tacte.evaluation.tables import table
from tacte.session import Session
from tacte.settings import Settings


def tag_report(
    paths: Sequence[Path], settings: Settings, event_model: Path | None, *, as_json: bool
) -> str:
    """Each measure over all the files together."""
    scores = tagging.score_files(paths, Session(settings), event_model)
    if as_json:
        return json.dumps({"documents": len(paths), "scores": scores})
    columns = list(dict.fromkeys(column for score in scores.values() for column in score))
    rows = [[name, *map(score.get, columns)] for name, score in scores.items()]
    return f"{len(paths):,} documents\n\n{table(['measure', *columns], rows)}"
