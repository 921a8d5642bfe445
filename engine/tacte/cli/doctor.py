"""`tacte doctor`: what is installed, where, and how to mend what is not."""

from typing import Annotated

import typer


def doctor(
    fetch: Annotated[
        bool, typer.Option("--fetch", help="Fetch SWI-Prolog and the models now, if missing.")
    ] = False,
    swipl: Annotated[
        bool, typer.Option("--swipl", help="Print only the path of the swipl that tacte uses.")
    ] = False,
) -> None:
    """Show what is installed, and how to mend what is missing."""
    from tacte.cli.checkup import check_up
    from tacte.install.nli_weights import ensure_weights
    from tacte.install.spacy_models import DEFAULT_MODEL, ensure_model
    from tacte.install.swipl import ensure_swipl

    if swipl:
        print(ensure_swipl().executable)
        return
    if fetch:
        ensure_swipl()
        ensure_model(DEFAULT_MODEL)
        ensure_weights()
    parts = check_up()
    width = max(len(part.name) for part in parts)
    for part in parts:
        print(f"{part.state:<8}  {part.name:<{width}}  {part.detail}")
    if any(part.state in ("missing", "broken") for part in parts):
        raise typer.Exit(1)
