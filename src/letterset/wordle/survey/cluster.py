"""A survey's work on a Dask cluster, which places the tasks and repeats those that it loses."""

import pickle
import zlib
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from time import monotonic
from typing import Any

from distributed import Client, KilledWorker, get_worker

from letterset import __version__
from letterset.engine import use_native
from letterset.errors import Cancelled, InputError, LettersetError, quoted
from letterset.pool import monitored, new_flag
from letterset.wordle.solver.problem import Problem
from letterset.wordle.survey.workers import Task, perform

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 2.0
_SAME_VERSION = f"install letterset {__version__} for the scheduler and every worker"
_building = Lock()


class Cluster:
    def __init__(self, address: str, problem: Problem, memory: int, engine: str | None) -> None:
        # Every task carries the lists, so that any worker can take it, however new.
        self._job = zlib.compress(pickle.dumps((replace(problem, words=()), memory, engine)))
        self._name, self._recount, self.threads = quoted(address), 0.0, 0
        try:
            if not address.strip():
                raise ValueError
            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError, AssertionError):
            raise InputError(
                f"no Dask scheduler answers at {self._name}; start one with `dask scheduler`, "
                "and give the address that it prints"
            ) from None
        self._executor = self._client.get_executor(pure=False)

    def room(self) -> int:
        """Each thread has a second task waiting, to hide the trip to the scheduler."""
        if monotonic() >= self._recount:
            with self._explained():
                self.threads = sum(self._client.nthreads().values())
            self._recount = monotonic() + RECOUNT_SECONDS
        return max(1, 2 * self.threads)

    def submit(self, task: Task) -> Future[list[int]]:
        with self._explained():
            future: Future[list[int]] = self._executor.submit(_settle, __version__, self._job, task)
        return future

    def result(self, future: Future[list[int]]) -> list[int]:
        with self._explained():
            return future.result()

    def close(self) -> None:
        self._client.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except LettersetError:
            raise
        except (KilledWorker, MemoryError):
            raise LettersetError(
                "workers keep dying on one task; give them more memory, or lower --memory"
            ) from None
        except Exception as error:  # a worker's own failure can be of any kind
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise LettersetError(
                    f"lost the scheduler at {self._name}; restart it and run this again"
                ) from None
            raise LettersetError(f"the cluster reports {quoted(error)}; {_SAME_VERSION}") from None


def _settle(version: str, job: bytes, task: Task) -> list[int]:
    """Runs on a worker. Dask cannot stop a thread, so this watches for its own cancelling."""
    if version != __version__:
        raise LettersetError(f"a worker has letterset {__version__}; install {version} on it")
    worker = get_worker()
    state = worker.state.tasks[worker.get_current_task()]

    def monitor() -> None:
        if state.state == "cancelled":
            raise Cancelled

    with _building:
        solver, native = _solver(job, worker.state.nthreads)
    return monitored(
        lambda stop: perform(task, solver, native, stop), native=native, monitor=monitor
    )


@lru_cache(maxsize=1)
def _solver(job: bytes, threads: int) -> tuple[Any, bool]:
    """A worker's threads share one solver, with its tables, until another survey comes."""
    problem, memory, engine = pickle.loads(zlib.decompress(job))
    native = use_native(engine)
    return problem.solver(native, memory, threads, new_flag(native)), native
