"""Writes the tags of many texts in each format of `tacte tag`."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote

from tacte.batch import Pool, run_jobs, write_lines
from tacte.batch.progress import with_progress
from tacte.errors import InputError
from tacte.files import BadRow, check_output, write_text
from tacte.files.output import writing
from tacte.formats.sources import Source, sources_of
from tacte.saved_facts import Saved
from tacte.saved_facts import render as render_facts
from tacte.settings import Settings
from tacte.tagging import terminal, timeml
from tacte.tagging.result import Tags
from tacte.tagging.tagger import Only, read_sources, tag_many

if TYPE_CHECKING:
    from tacte.session import Session

Result = TypeVar("Result")


@dataclass(slots=True)
class TagJob:
    """One run of `tacte tag`. Each text that fails is passed to `report` and counted."""

    files: Sequence[Path]
    date: str | None
    only: Only
    settings: Settings
    pool: Pool
    output: Path | None
    report: Callable[[str], None]
    resume: bool = False
    event_model: Path | None = None
    failed: int = 0

    def json(self) -> None:
        self.failed = write_lines(
            partial(_json_rows, **self._choices()),
            self._sources,
            self._inputs(),
            self.settings,
            pool=self.pool,
            output=self.output,
            resume=self.resume,
            choices=(self.only, self.event_model and self.event_model.read_bytes()),
        )

    def text(self) -> None:
        self._check_output()
        opening, tagged = _peek(self._tags())
        colour = self.output is None and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        pages = (terminal.render(tags, colour=colour, heading=len(opening) > 1) for tags in tagged)
        if self.output is None:
            for number, page in enumerate(pages):
                write_text(None, "\n" + page if number else page)
        elif opening:
            write_text(self.output, "\n\n".join(page.rstrip("\n") for page in pages))

    def timeml(self) -> None:
        """One text to standard output or a `.tml` file, or any number into a folder."""
        folder = self.output
        if (
            folder
            and (folder.is_dir() or folder.suffix not in (".tml", ".xml"))
            and str(folder) != "-"
        ):
            self._timeml_folder(folder)
            return
        self._check_output()
        opening, _ = _peek(self._tags())
        if len(opening) > 1:
            raise InputError("TimeML has a file for each text; name a folder for them with -o")
        for tags in opening:
            write_text(self.output, tags.to_timeml())

    def turtle(self) -> None:
        from tacte.tagging import owl_time

        self._check_output()
        opening, tagged = _peek(self._distinct(self._tags()))
        if opening:
            write_text(self.output, owl_time.render(tagged))

    def prolog(self) -> None:
        self._check_output()
        results = self._results(partial(_saved_facts, model=self.event_model))
        if saved := list(self._distinct(results, attrgetter("name"))):
            write_text(self.output, render_facts(saved))

    def _timeml_folder(self, folder: Path) -> None:
        # An input is never replaced, even one that tacte wrote.
        inputs = {file.resolve() for file in self.files}
        for file in self.files if folder.is_dir() else ():
            check_output(folder / _file_name(file.stem), [file])
        for tags in self._distinct(self._tags()):
            path = folder / _file_name(tags.id)
            with writing(path):
                folder.mkdir(parents=True, exist_ok=True)
                is_free = not path.exists() or timeml.is_unedited(path.read_bytes())
            if is_free and path.resolve() not in inputs:
                write_text(path, tags.to_timeml())
            else:
                why = "is an input" if is_free else "was not written by tacte, or has been edited"
                self._fail(BadRow(tags.id, f"{path} {why}; move it, or name another folder"))

    def _distinct(
        self, results: Iterable[Result], id_of: Callable[[Result], Any] = attrgetter("id")
    ) -> Iterator[Result]:
        """An id names a file or a resource, so a second text with it would be lost."""
        seen = set()
        for result in results:
            if (name := str(id_of(result)).casefold()) in seen:
                self._fail(BadRow(id_of(result), "an earlier text has the same name"))
            else:
                seen.add(name)
                yield result

    def _inputs(self) -> list[Path]:
        return [*self.files, *filter(None, [self.event_model])]

    def _choices(self) -> dict[str, Any]:
        return {"only": self.only, "event_model": self.event_model}

    def _check_output(self) -> None:
        check_output(self.output, [*self._inputs(), *(rules.name for rules in self.settings.rules)])

    def _sources(self) -> Iterator[Source | BadRow]:
        return sources_of(self.files, self.date)

    def _tags(self) -> Iterator[Tags]:
        return self._results(partial(tag_many, **self._choices()))

    def _results(self, work: Callable[[Session, list[Source]], list[Result]]) -> Iterator[Result]:
        results = run_jobs(work, self._sources(), self.settings, self.pool)
        if self.output is not None or not sys.stdout.isatty():
            results = with_progress(results, self._sources, self.files)
        for result in results:
            if isinstance(result, BadRow):
                self._fail(result)
            else:
                yield result

    def _fail(self, row: BadRow) -> None:
        self.failed += 1
        self.report(f"{row.id}: {row.error}")


def _peek(tagged: Iterator[Tags]) -> tuple[list[Tags], Iterator[Tags]]:
    """The first two, which tell one text from many, and then all of them."""
    opening = list(islice(tagged, 2))
    return opening, chain(opening, tagged)


def _file_name(id: str | int | None) -> str:
    safe = (char if char.isalnum() else quote(char, " ,()+", errors="replace") for char in str(id))
    return "".join(safe) + ".tml"


def _json_rows(session: Session, sources: list[Source], **choices: Any) -> list[dict[str, Any]]:
    return [tags.to_json() for tags in tag_many(session, sources, **choices)]


def _saved_facts(session: Session, sources: list[Source], model: Path | None) -> list[Saved]:
    # Reasoning needs every tree, which `only` would save.
    readings = zip(sources, read_sources(session, sources, event_model=model), strict=True)
    return [Saved(str(source.id), reading, source.date) for source, reading in readings]
