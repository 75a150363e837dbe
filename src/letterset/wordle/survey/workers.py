"""Who does a survey's work. Here, threads that share one solver."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from time import monotonic
from typing import TYPE_CHECKING, Protocol

from letterset.engine import Monitor, use_native
from letterset.pool import Flag, monitored, new_flag
from letterset.wordle.solver.problem import EVERY, INFEASIBLE, Problem, new_report

if TYPE_CHECKING:
    from letterset import _native
    from letterset.wordle.solver import reference

TASK_SECONDS = 0.5

Task = list[tuple[int, int]]
"""Openers, each with the total that it has to get under."""


class Workers(Protocol):
    def room(self) -> int:
        """How many tasks to have under way."""

    def submit(self, task: Task) -> Future[list[int]]: ...
    def result(self, future: Future[list[int]]) -> list[int]: ...
    def close(self) -> None: ...


def perform(
    task: Task, solver: _native.Solver | reference.Solver, native: bool, stop: Flag
) -> list[int]:
    """The totals or bounds of as many of the first openers as there is time for; at least one."""
    totals, report, end = [], new_report(native), monotonic() + TASK_SECONDS
    for opener, below in task:
        totals.append(min(solver.total(opener, below, EVERY, 1, report, stop), INFEASIBLE))
        if monotonic() > end:
            break
    return totals


class Threads:
    def __init__(
        self, problem: Problem, memory: int, threads: int, engine: str | None, monitor: Monitor
    ) -> None:
        self._native = native = use_native(engine)
        self._threads = threads if native else 1
        self._solver = monitored(
            lambda stop: problem.solver(native, memory, threads, stop),
            native=native,
            monitor=lambda: monitor(0),
        )
        self._stop, self._pool = new_flag(native), ThreadPoolExecutor(self._threads)

    def room(self) -> int:
        return self._threads

    def submit(self, task: Task) -> Future[list[int]]:
        return self._pool.submit(perform, task, self._solver, self._native, self._stop)

    def result(self, future: Future[list[int]]) -> list[int]:
        return future.result()

    def close(self) -> None:
        self._stop.set()
        self._pool.shutdown(cancel_futures=True)
