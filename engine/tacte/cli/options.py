"""The options that mean the same in every command."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

from typer import Option

from tacte.errors import InputError

if TYPE_CHECKING:
    from tacte.files import Layout
    from tacte.settings import Settings

_Format = TypeVar("_Format", bound=StrEnum)

Date = Annotated[
    str | None,
    Option("--date", metavar="ISO", help="The reference time, such as 2024-03-01."),
]
Topic = Annotated[
    str | None,
    Option("--topic", metavar="NAME", help='What an unresolved "he" or "the film" stands for.'),
]
Rules = Annotated[
    list[Path] | None,
    Option("--rules", metavar="FILE", help="A Prolog file of facts and rules; may be repeated."),
]
Profile = Annotated[
    str, Option("--profile", metavar="NAME", help="default, or paper for the published system.")
]
Parser = Annotated[
    str | None,
    Option("--parser", metavar="NAME", help="spacy, spacy:MODEL, stanza or stanza:FOLDER."),
]
Neural = Annotated[
    bool, Option("--neural/--no-neural", help="Let the NLI model judge what the rules leave open.")
]
NeuralModel = Annotated[
    str | None,
    Option("--neural-model", metavar="NAME", help="Another NLI model (extra: neural)."),
]
NoEstimates = Annotated[
    bool, Option("--no-estimates", help="Answer unknown for whatever is not proved.")
]
Strict = Annotated[bool, Option("--strict", help="Prove nothing that needs an assumption.")]
Output = Annotated[
    Path | None,
    Option("--output", "-o", metavar="PATH", help="Write here, not to standard output."),
]
Workers = Annotated[
    int, Option("--workers", metavar="N", min=1, help="Processes to run on this machine.")
]
Scheduler = Annotated[
    str | None,
    Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster (extra: cluster)."),
]
Resume = Annotated[
    bool, Option("--resume", help="Complete the output file of a run that was cut short.")
]
EventModel = Annotated[
    Path | None, Option("--event-model", metavar="FILE", help="An event model made by tacte train.")
]
Columns = Annotated[
    list[str] | None,
    Option(
        "--column",
        metavar="FIELD=NAME",
        help="The file's name for a field, such as text=Abstract; may be repeated.",
    ),
]
Labels = Annotated[
    str | None,
    Option("--labels", metavar="LIST", help="What 0, 1... mean: entailment,neutral,contradiction."),
]
DateOrder = Annotated[
    Literal["dmy", "mdy"] | None,
    Option("--date-order", help="How to read a date such as 01/02/2024 in the file."),
]


def format_of(output: Path | None, default: _Format) -> _Format:
    """The format that the output's suffix names, or else the default."""
    suffix = output.suffix.lower().lstrip(".") if output else ""
    return next((format for format in type(default) if format == suffix), default)


def layout(
    columns: list[str] | None, date_order: Literal["dmy", "mdy"] | None, labels: str | None = None
) -> Layout:
    """What these options say about a file."""
    from tacte.files import Layout

    names = {}
    for column in columns or ():
        field, _, name = column.partition("=")
        if not name:
            raise InputError(f"--column takes FIELD=NAME, such as text=Abstract, not {column!r}")
        names[field.strip().lower()] = name
    return Layout(names, date_order, labels.split(",") if labels else ())


def gold_files(path: Path) -> list[Path]:
    """The file itself, or the `.tml` files below a folder."""
    if not path.is_dir():
        if str(path) != "-" and not path.exists():
            raise InputError(f"cannot read {path}: No such file or directory")
        return [path]
    if found := sorted(each for each in path.rglob("*") if each.suffix.lower() == ".tml"):
        return found
    raise InputError(f"{path} is a folder with no .tml files; name the files of pairs themselves")


def settings(
    rules: list[Path] | None = None,
    profile: str = "default",
    parser: str | None = None,
    neural: bool | str = True,
    no_estimates: bool = False,
    strict: bool = False,
) -> Settings:
    """The settings that these options stand for."""
    from tacte.settings import Settings, read_rules

    return Settings(read_rules(rules), profile, parser, neural, not no_estimates, strict)
