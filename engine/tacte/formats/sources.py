"""The texts of the files that `tacte tag` is given."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tacte import limits
from tacte.dates import iso_date
from tacte.document import Document
from tacte.errors import InputError
from tacte.files import BadRow, read_text, text_rows
from tacte.files.records import holds_rows
from tacte.formats import PAGE_SUFFIXES, read_document
from tacte.formats.timeml import AnnotatedText, read_timeml

_DOCUMENTS = (*PAGE_SUFFIXES, ".docx", ".pdf")
_IN_FOLDERS = (".txt", ".tml", ".conllu", ".jsonl")


@dataclass(frozen=True, slots=True)
class Source:
    """A text to tag. One that comes with its `document` is not parsed again."""

    id: str | int | None
    text: str
    date: str | None = None
    document: Document | None = None


def input_files(paths: Sequence[Path]) -> list[Path]:
    """The files themselves, with each folder replaced by the texts in it, and none twice."""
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
    return list({os.path.normpath(file.absolute()): file for file in files}.values())


def sources_of(files: Sequence[Path], date: str | None) -> Iterator[Source | BadRow]:
    """Each text, with this date where it has none. One bad file of several is a `BadRow`."""
    names = _names(files)
    tables = sum(map(holds_rows, files))
    for file in files:
        try:
            if holds_rows(file):
                prefix = f"{names[file]}-" if tables > 1 else ""
                for row in text_rows(file, date=date, prefix=prefix):
                    yield row if isinstance(row, BadRow) else Source(row.id, row.text, row.date)
            else:
                yield replace(_source(file, date), id=names[file])
        except InputError as error:
            if len(files) == 1:
                raise
            yield BadRow(names[file], str(error))


def _names(files: Sequence[Path]) -> dict[Path, str]:
    """Each file's stem. Namesakes add their folders and, within one folder, their suffixes."""
    namesakes = defaultdict(list)
    for file in files:
        namesakes[file.stem.casefold()].append(file)
    names = {}
    for group in namesakes.values():
        whole = [Path(os.path.normpath(file.absolute())) for file in group]
        top = os.path.commonpath([path.parent for path in whole])
        are_apart = len({path.parent for path in whole}) == len(whole)
        for file, path in zip(group, whole, strict=True):
            name = path.relative_to(top).with_name(path.stem if are_apart else path.name)
            names[file] = "stdin" if str(file) == "-" else name.as_posix()
    return names


def timeml_source(path: Path, annotated: AnnotatedText, date: str | None = None) -> Source:
    """The text of a TimeML file. A creation time such as XXXX-XX-XX counts as none."""
    limits.check_length(annotated.text, f"text of {path}")
    written = None if annotated.date is None or "X" in annotated.date else annotated.date
    try:
        return Source(path.stem, annotated.text, iso_date(written) or date)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _source(file: Path, date: str | None) -> Source:
    suffix = file.suffix.lower()
    if suffix in (".tml", ".xml"):
        return timeml_source(file, read_timeml(file), date)
    if suffix == ".conllu":
        from tacte.parsing import read_conllu

        document = read_conllu(read_text(file))
        return Source(file.stem, document.text, date, document)
    if suffix in _DOCUMENTS:
        return Source(file.stem, read_document(file), date)
    return Source(file.stem, read_text(file), date)
