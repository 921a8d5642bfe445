"""The texts of the files that `tacte tag` is given."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from tacte import limits
from tacte.dates import iso_date
from tacte.errors import InputError
from tacte.files import BadRow, read_text, text_rows
from tacte.tagging.annotated import AnnotatedText, read_timeml
from tacte.tagging.tagger import Source

_TABLES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv")
_IN_FOLDERS = (".txt", ".tml", ".conllu", ".jsonl")


def input_files(paths: Sequence[Path]) -> list[Path]:
    """The files themselves, with each folder replaced by the texts in it."""
    files: list[Path] = []
    for path in paths:
        if path.is_dir():
            inside = sorted(file for file in path.iterdir() if file.suffix.lower() in _IN_FOLDERS)
            if not inside:
                raise InputError(f"{path} has no file that ends in {', '.join(_IN_FOLDERS)}")
            files += inside
        elif path.exists() or str(path) == "-":
            files.append(path)
        else:
            raise InputError(f"cannot read {path}: there is no such file")
    return files


def sources_of(files: Sequence[Path], date: str | None) -> Iterator[Source | BadRow]:
    """Each text, with this date where it has none. One bad file of several is a `BadRow`."""
    for file in files:
        try:
            yield from _sources(file, date)
        except InputError as error:
            if len(files) == 1:
                raise
            yield BadRow(file.stem, str(error))


def timeml_source(path: Path, annotated: AnnotatedText, date: str | None = None) -> Source:
    """The text of a TimeML file. A creation time such as XXXX-XX-XX counts as none."""
    limits.check_length(annotated.text, f"text of {path}")
    written = None if annotated.date is None or "X" in annotated.date else annotated.date
    try:
        return Source(path.stem, annotated.text, iso_date(written) or date)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _sources(file: Path, date: str | None) -> Iterator[Source | BadRow]:
    suffix = file.suffix.lower()
    if suffix in _TABLES:
        for row in text_rows(file, date=date):
            yield row if isinstance(row, BadRow) else Source(row.id, row.text, row.date)
    elif suffix in (".tml", ".xml"):
        yield timeml_source(file, read_timeml(file), date)
    elif suffix == ".conllu":
        from tacte.parsing import read_conllu

        document = read_conllu(read_text(file))
        yield Source(file.stem, document.text, date, document)
    else:
        yield Source("stdin" if str(file) == "-" else file.stem, read_text(file), date)
