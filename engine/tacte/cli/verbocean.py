"""`tacte verbocean`: a rule file from the user's copy of VerbOcean."""

from pathlib import Path
from typing import Annotated

import typer

from tacte.cli import options


def verbocean(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="VerbOcean, unzipped.")],
    output: options.Output = None,
) -> None:
    """Turn your copy of VerbOcean into a file for --rules."""
    from tacte.files import check_output, read_text, write_text
    from tacte.files.sources import name_of
    from tacte.formats.verbocean import rule_file

    check_output(output, [file])
    write_text(output, rule_file(read_text(file), name_of(file)))
