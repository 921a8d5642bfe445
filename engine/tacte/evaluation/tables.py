"""The scores as plain tables."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tacte.files.output import printable

Json = Mapping[str, Any]


def pair_report(report: Json) -> str:
    """The scores of one file, or of all, with any lists of pairs."""
    return "\n\n".join(_sections(report))


def table(header: Sequence[str], rows: Sequence[Sequence[object]], *, text: bool = False) -> str:
    """Aligned columns, with a float as a percentage. Unless `text`, numbers are set right."""
    cells = [list(header), *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if text or place == 0 else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in cells
    )


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.1%}"
    return "-" if value is None else printable(str(value))


def _sections(report: Json) -> Iterator[str]:
    notes = [f"{report['pairs']:,} pairs"]
    if report.get("unlabelled"):
        notes.append(f"{report['unlabelled']:,} more without a label")
    if report.get("failed"):
        notes.append(f"{len(report['failed']):,} more failed")
    yield f"{printable(report['file'])}: {', '.join(notes)}"
    if not report["pairs"]:
        return
    ways = ["two_way"] if report["three_way"] is None else ["two_way", "three_way"]
    titles = [way.replace("_", "-") for way in ways]
    modules = {**report["modules"], "all": {**report, "coverage": 1.0}}
    yield table(
        ["module", "pairs", "coverage", *titles],
        [[name, *(m[key] for key in ("pairs", "coverage", *ways))] for name, m in modules.items()],
    )
    proofs = {name: report["proofs"][name] for name in ("entailment", "contradiction", "all")}
    yield table(
        ["proved", "pairs", "coverage", "precision"],
        [[name, *proof.values()] for name, proof in proofs.items()],
    )
    if report["three_way"] is None and proofs["contradiction"]["pairs"]:
        yield "With two-way labels, a contradiction counts as right wherever the label is no."
    if "before" in report:
        yield table(
            ["rules", *titles, "proved", "precision"],
            [
                [name, *(scores[way] for way in ways), proved["pairs"], proved["precision"]]
                for name, scores in (("before", report["before"]), ("after", report))
                for proved in [scores["proofs"]["all"]]
            ],
        )
    if "changed" in report:
        yield _changes(report["changed"])
    if "wrong_proofs" in report:
        rows = [
            [row["id"], row["gold"], row["verdict"]["label"], _excerpt(row)]
            for row in report["wrong_proofs"]
        ]
        listing = table(["id", "gold", "proved", "hypothesis"], rows, text=True)
        yield f"Wrong proofs: {len(rows)}\n{listing}" if rows else "No proof is wrong."


def _changes(changed: Sequence[Json]) -> str:
    if not changed:
        return "No verdict changed."
    effects = [_effect(row) for row in changed]
    rows = [
        [row["id"], effect, _said(row["before"]), _said(row["verdict"]), _excerpt(row)]
        for row, effect in zip(changed, effects, strict=True)
    ]
    counts = f"{effects.count('fixed')} fixed, {effects.count('broken')} broken"
    listing = table(["id", "effect", "before", "after", "hypothesis"], rows, text=True)
    return f"Changed verdicts: {len(rows)} ({counts})\n{listing}"


def _effect(row: Json) -> str:
    was, now = row["before"]["right"], row["verdict"]["right"]
    return {(False, True): "fixed", (True, False): "broken"}.get((was, now)) or (
        "still right" if now else "still wrong"
    )


def _said(answer: Json) -> str:
    return str(answer["label"]) + (" (estimate)" if answer["basis"] == "estimate" else "")


def _excerpt(row: Json) -> str:
    words = " ".join(row["hypothesis"].split())
    return words if len(words) <= 70 else f"{words[:67]}..."
