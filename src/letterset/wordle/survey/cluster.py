"""A survey's work on a Dask cluster, which places the tasks and repeats those that it loses."""

import pickle
import zlib
from collections.abc import Collection, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import contextmanager
from functools import lru_cache, partial
from threading import Lock
from time import monotonic

from distributed import Client, KilledWorker, get_worker

from letterset import __version__
from letterset.engine import ROUND_SECONDS
from letterset.errors import Cancelled, InputError, LettersetError, arg, quoted
from letterset.pool import monitored
from letterset.wordle.position import Position
from letterset.wordle.solver.kernel import Resources
from letterset.wordle.survey.workers import OpenerSolver, Task

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 2.0
_SAME_VERSION = f"install letterset {__version__} for the scheduler and every worker"
_building = Lock()


class Cluster:
    def __init__(self, address: str, start: Position, resources: Resources) -> None:
        # Every task carries the lists, so that any worker can take it, however new.
        self._job = zlib.compress(pickle.dumps((start, resources)))
        self._name, self._recount, self.threads = quoted(address), 0.0, 0
        try:
            if not address.strip():
                raise ValueError
            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError, AssertionError):
            raise InputError(
                f"no Dask scheduler answers at {self._name}; start one with `dask scheduler`, "
                "and give the address that it prints",
                "scheduler",
            ) from None
        self._executor = self._client.get_executor(pure=False)

    def room(self) -> int:
        """How many tasks to keep submitted: two a thread, so that the second hides the trip to the
        scheduler."""
        if monotonic() >= self._recount:
            with self._explained():
                self.threads = sum(self._client.nthreads().values())
            self._recount = monotonic() + RECOUNT_SECONDS
        return max(1, 2 * self.threads)

    def submit(self, task: Task) -> Future[list[int]]:
        with self._explained():
            future: Future[list[int]] = self._executor.submit(_settle, __version__, self._job, task)
        return future

    def finished(self, tickets: Collection[Future[list[int]]]) -> set[Future[list[int]]]:
        return wait(tickets, ROUND_SECONDS, FIRST_COMPLETED).done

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
                f"workers keep dying on one task; give them more memory, or lower {arg('memory')}"
            ) from None
        except Exception as error:  # a worker's own failure can be of any kind
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise LettersetError(
                    f"lost the scheduler at {self._name}; restart it and run this again"
                ) from None
            raise LettersetError(f"the cluster reports {quoted(error)}; {_SAME_VERSION}") from None


def _settle(version: str, job: bytes, task: Task) -> list[int]:
    """Performs a task on a worker.

    Dask cannot stop a thread, so this watches for its own cancelling.
    """
    if version != __version__:
        raise LettersetError(f"a worker has letterset {__version__}; install {version} on it")
    worker = get_worker()
    state = worker.state.tasks[worker.get_current_task()]

    def monitor() -> None:
        if state.state == "cancelled":
            raise Cancelled

    with _building:
        solver = _solver(job, worker.state.nthreads)
    return monitored(partial(solver.perform, task), native=solver.kernel.native, monitor=monitor)


@lru_cache(maxsize=1)
def _solver(job: bytes, threads: int) -> OpenerSolver:
    """The solver that a worker's threads share, with its tables, until another survey comes."""
    start, resources = pickle.loads(zlib.decompress(job))
    return OpenerSolver(start, resources._replace(threads=threads))
