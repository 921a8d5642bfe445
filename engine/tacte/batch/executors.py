"""The three places where work can run, each as a standard `Executor`."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from tacte.collector import collect_rarely
from tacte.errors import InputError, TacteError

_CONNECT_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Pool:
    """Where a job runs: in this process, in `workers` processes, or on a Dask cluster."""

    workers: int = 1
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if self.scheduler is not None and self.workers > 1:
            raise InputError("give --workers or --scheduler, not both")


@contextmanager
def open_executor(pool: Pool) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """An executor, and a function that says how many tasks keep it busy."""
    if pool.scheduler is not None:
        with _cluster(pool.scheduler) as opened:
            yield opened
    elif pool.workers > 1:
        with _processes(pool.workers) as executor:
            yield executor, lambda: 3 * pool.workers
    else:
        yield _Here(), lambda: 1


class _Here(Executor):
    def submit(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(function(*args, **kwargs))
        return future


@contextmanager
def _processes(count: int) -> Iterator[Executor]:
    # Prolog does not survive a fork.
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(count, context, _start_worker, (lifeline,))
    try:
        yield executor
    finally:
        held.close()
        executor.shutdown(cancel_futures=True)
        lifeline.close()


def _start_worker(lifeline: Any) -> None:
    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    threading.Thread(target=_exit_with_parent, args=(lifeline,), daemon=True).start()


def _exit_with_parent(lifeline: Any) -> None:
    """The pipe closes when the parent is done, interrupted or killed."""
    lifeline.poll(None)
    os._exit(0)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, Callable[[], int]]]:
    from tacte.install.extras import require_extra

    require_extra("cluster")
    # Imported by name, since it has no types and may be absent.
    distributed = import_module("distributed")
    lost = (distributed.KilledWorker, CancelledError, OSError)
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach the Dask scheduler at {address}: {error}") from None
    try:
        if not client.nthreads():
            print(f"tacte: waiting for a worker to join {address}", file=sys.stderr)
        yield client.get_executor(pure=False), lambda: 3 * max(1, sum(client.nthreads().values()))
    except lost as error:
        raise TacteError(f"the cluster at {address} failed: {error}") from None
    finally:
        client.close()
