"""Cuts a stream of rows into chunks, has them worked on, and yields the results in order."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from tacte.batch.executors import Pool, open_executor
from tacte.errors import InputError, SetupError, TacteError
from tacte.files import BadRow
from tacte.settings import Settings

if TYPE_CHECKING:
    from tacte.session import Session

Item = TypeVar("Item")
Result = TypeVar("Result")
Work: TypeAlias = Callable[["Session", list[Item]], Sequence[Result]]
"""A function of a module, or a partial of one, that gives one result for each item."""

_CHUNK_ROWS = 64
_CHUNK_CHARACTERS = 50_000
_RESTARTS = 2
_opening = threading.Lock()


def run_jobs(
    work: Work[Item, Result],
    items: Iterable[Item | BadRow],
    settings: Settings,
    pool: Pool | None = None,
) -> Generator[Result | BadRow, None, None]:
    """The result for each item, which has an `id` and a `text`. A `BadRow` passes through.

    An item on which the work raises an error becomes a `BadRow`. If a worker dies, its chunks
    are done again.
    """
    chunks = _chunks(items)
    unfinished: deque[list[Item | BadRow]] = deque()
    restarts = 0
    while True:
        try:
            for results in _run(work, chunks, unfinished, settings, pool or Pool()):
                restarts = 0
                yield from results
            return
        except BrokenExecutor:
            restarts += 1
            if restarts > _RESTARTS:
                raise TacteError("the workers keep dying; they may be short of memory") from None


def session_for(settings: Settings) -> Session:
    """This process's session for the settings, which is loaded once."""
    with _opening:
        return _session(settings)


@lru_cache(maxsize=2)
def _session(settings: Settings) -> Session:
    from tacte.session import Session

    return Session(settings)


def _run(
    work: Work[Item, Result],
    chunks: Iterator[list[Item | BadRow]],
    unfinished: deque[list[Item | BadRow]],
    settings: Settings,
    pool: Pool,
) -> Iterator[list[Result | BadRow]]:
    with open_executor(pool) as (executor, capacity):
        futures: deque[Future[list[Result | BadRow]]] = deque(
            executor.submit(_work_on_chunk, work, settings, chunk) for chunk in unfinished
        )
        # The rows before a break in the input still get their results.
        fault: InputError | None = None
        while True:
            room = capacity() - len(futures)
            try:
                while room > 0 and (chunk := next(chunks, None)):
                    unfinished.append(chunk)
                    futures.append(executor.submit(_work_on_chunk, work, settings, chunk))
                    room -= 1
            except _BrokenInput as broken:
                fault = broken.error
            if not futures:
                break
            results = futures.popleft().result()
            unfinished.popleft()
            yield results
    if fault is not None:
        raise fault


class _BrokenInput(Exception):
    def __init__(self, error: InputError) -> None:
        self.error = error


def _chunks(items: Iterable[Item]) -> Iterator[list[Item]]:
    chunk: list[Item] = []
    characters = 0
    try:
        for item in items:
            chunk.append(item)
            characters += len(getattr(item, "text", ""))
            if len(chunk) == _CHUNK_ROWS or characters >= _CHUNK_CHARACTERS:
                yield chunk
                chunk, characters = [], 0
    except InputError as error:
        if chunk:
            yield chunk
        raise _BrokenInput(error) from None
    if chunk:
        yield chunk


def _work_on_chunk(
    work: Work[Item, Result], settings: Settings, chunk: list[Item | BadRow]
) -> list[Result | BadRow]:
    good = [item for item in chunk if not isinstance(item, BadRow)]
    results = iter(guarded(work, session_for(settings), good) if good else ())
    return [item if isinstance(item, BadRow) else next(results) for item in chunk]


def guarded(work: Work[Any, Result], session: Session, items: list[Any]) -> list[Result | BadRow]:
    """The work's results, with a `BadRow` for each item on which it raises an error."""
    try:
        return list(work(session, items))
    except SetupError:
        raise
    except Exception as error:
        if len(items) > 1:
            return [result for item in items for result in guarded(work, session, [item])]
        known = isinstance(error, TacteError)
        return [BadRow(items[0].id, str(error) if known else f"internal error: {error!r}")]
