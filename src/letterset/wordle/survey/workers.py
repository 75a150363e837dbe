"""What a survey asks of its workers, and the workers on this machine: threads with one solver."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, Protocol

from letterset.engine import ROUND_SECONDS
from letterset.pool import Flag, Job, Pool
from letterset.wordle.position import Position
from letterset.wordle.solver.bounds import INFEASIBLE
from letterset.wordle.solver.kernel import Kernel, Resources

TASK_SECONDS = 0.5

Task = list[tuple[str, int]]
"""Openers, each with the total that it has to get under."""


class Workers(Protocol):
    def room(self) -> int:
        """How many tasks to have under way."""

    def submit(self, task: Task) -> Any:
        """Starts a task, and gives a ticket for it."""

    def finished(self, tickets: Collection[Any]) -> Collection[Any]:
        """Those of the tickets whose tasks are done. It waits briefly for one."""

    def result(self, ticket: Any) -> list[int]: ...
    def close(self) -> None: ...


class OpenerSolver:
    """Performs a survey's tasks, for any number of threads."""

    def __init__(self, start: Position, resources: Resources) -> None:
        self.kernel = Kernel.of(start, resources)
        self._root = self.kernel.root(start)

    def perform(self, task: Task, stop: Flag) -> list[int]:
        """The totals or bounds of as many of the first openers as there is time for; at least
        one."""
        kernel, totals, end = self.kernel, [], monotonic() + TASK_SECONDS
        report = kernel.new_report()
        for word, cutoff in task:
            opener = kernel.numbers[word]
            total = kernel.solver.exact_search(self._root, opener, cutoff, False, report, 1, stop)
            totals.append(min(total, INFEASIBLE))
            if monotonic() > end:
                break
        return totals


class Threads:
    def __init__(self, start: Position, resources: Resources) -> None:
        self._solver = OpenerSolver(start, resources)
        self._pool = Pool(resources.threads, self._solver.kernel.native)
        self._done: SimpleQueue[Job[list[int]]] = SimpleQueue()

    def room(self) -> int:
        return self._pool.size

    def submit(self, task: Task) -> Job[list[int]]:
        return self._pool.submit(partial(self._solver.perform, task), self._done.put)

    def finished(self, tickets: Collection[Job[list[int]]]) -> list[Job[list[int]]]:
        with suppress(Empty):
            return [self._done.get(timeout=ROUND_SECONDS)]
        return []

    def result(self, ticket: Job[list[int]]) -> list[int]:
        return ticket.result()

    def close(self) -> None:
        self._pool.close()
