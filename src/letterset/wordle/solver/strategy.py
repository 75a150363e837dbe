"""Steers the solver: a good strategy at once, better ones, and then the proof."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from letterset.engine import Cancel, Monitor, Progress, thread_count, use_native
from letterset.errors import Cancelled, InputError
from letterset.pool import Flag, monitored
from letterset.wordle.lexicon import Lexicon, RowSource
from letterset.wordle.play.game import TURNS
from letterset.wordle.position import Position
from letterset.wordle.solver.problem import (
    EVERY,
    INFEASIBLE,
    MEMORY,
    NONE,
    Problem,
    checked_limit,
    checked_memory,
    new_report,
)

Result = TypeVar("Result")

TIME_LIMIT = 60.0
GRACE = 20.0
"""Seconds by which the first strategy of a allow_overrun search may overrun its time limit."""
LARGE = 600
"""With more answers than this, a proof is slow enough to be worth some steps before it."""


@dataclass(frozen=True)
class Solution:
    """Guesses are counted from the position on. `distribution` tells how many answers take one
    guess, two and so on, and `paths` gives each answer's guesses.

    No strategy beats `lower_bound`. Where `guess` is None, none was found; if that is `proved`,
    none fits.
    """

    guess: str | None
    total: int | None
    mean: float | None
    worst: int | None
    proved: bool
    lower_bound: int | None
    answers: int
    distribution: tuple[int, ...]
    paths: Mapping[str, tuple[str, ...]] = field(repr=False)


def solve(
    rows: Iterable[RowSource] = (),
    lexicon: Lexicon | None = None,
    *,
    opener: str | None = None,
    hard: bool = False,
    max_guesses: int = TURNS,
    time_limit: float | None = TIME_LIMIT,
    memory: int = MEMORY,
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Solution:
    """The strategy with the least total of guesses. The rows count towards `max_guesses`.

    At the time limit, or when cancelled, it gives the best found, and the solution says so.
    """
    position = Position.of(rows, lexicon, hard, engine)
    search = Search.of(position, opener, max_guesses, memory, thread_count(threads))
    return search.run(time_limit, progress, cancel)


class Search:
    def __init__(
        self, problem: Problem, opener: str | None, memory: int, threads: int, engine: str | None
    ) -> None:
        self._problem, self._memory, self._threads = problem, memory, threads
        self._opener = None if opener is None else problem.words.index(opener)
        self._native = use_native(engine)
        self._report = new_report(self._native)
        self._paths: list[list[int]] = []
        self.total, self.lower_bound = INFEASIBLE, 2 * len(problem.answers) - 1

    @classmethod
    def of(
        cls, position: Position, opener: str | None, max_guesses: int, memory: int, threads: int
    ) -> "Search":
        if position.won:
            raise InputError("the game is already won; leave out its last row")
        problem = Problem.of(position, checked_limit(max_guesses) - len(position.rows))
        opener = None if opener is None else position.playable(opener)
        return cls(problem, opener, checked_memory(memory), threads, position.engine)

    @property
    def guess(self) -> str | None:
        return self._problem.words[self._paths[0][0]] if self._paths else None

    def run(
        self,
        time_limit: float | None,
        progress: Progress | None,
        cancel: Cancel | None,
        allow_overrun: bool = True,
    ) -> Solution:
        first = monitor = Monitor(progress, cancel, time_limit)
        if allow_overrun and time_limit is not None:
            first = Monitor(progress, cancel, time_limit + GRACE)
        if not self._problem.turns:
            self.lower_bound = INFEASIBLE
            return self._solution(proved=True)
        try:
            self._solver = self._call(
                lambda stop: self._problem.solver(self._native, self._memory, self._threads, stop),
                first,
            )
            self.lower_bound = self._least(INFEASIBLE, NONE, first)
            self._improve(1, first)
            if len(self._problem.answers) > LARGE and self._opener is None:
                for width in (3, 24):
                    self._improve(width, monitor)
            self._improve(EVERY, monitor)
        except Cancelled:
            if self._paths and allow_overrun:
                self._salvage()
            return self._solution(proved=self.total == self.lower_bound)
        except RecursionError:
            raise InputError(
                "these lists take hundreds of guesses; use the native engine"
            ) from None
        self.lower_bound = self.total
        return self._solution(proved=True)

    def _improve(self, width: int, monitor: Monitor) -> None:
        """The full search also looks for equal totals, so that ties always fall the same way."""
        below = min(INFEASIBLE, self.total + (width == EVERY))
        if self.lower_bound < below and self._least(below, width, monitor) < below:
            self._trace(width, monitor)

    def _salvage(self) -> None:
        """A proof that was cut short may have met a better guess, or settled some groups."""
        if self._opener is not None or self._report.guess >= 0:
            with suppress(Cancelled):
                self._trace(1, Monitor(time_limit=0.1))

    def _least(self, below: int, width: int, monitor: Monitor) -> int:
        self._report = new_report(self._native)
        solver, opener = self._solver, self._opener
        how = below, width, self._threads, self._report
        if opener is None:
            return self._call(lambda stop: solver.best(*how, stop), monitor, width == EVERY)
        return self._call(lambda stop: solver.total(opener, *how, stop), monitor, width == EVERY)

    def _trace(self, width: int, monitor: Monitor) -> None:
        guess = self._report.guess if self._opener is None else self._opener
        paths = self._call(
            lambda stop: self._solver.paths(guess, width, self._threads, stop), monitor
        )
        if (total := sum(map(len, paths))) <= self.total:
            self.total, self._paths = total, paths

    def _call(
        self, work: Callable[[Flag], Result], monitor: Monitor, shown: bool = False
    ) -> Result:
        return monitored(
            work, native=self._native, monitor=lambda: monitor(self._report.share if shown else 0)
        )

    def _solution(self, proved: bool) -> Solution:
        word, n = self._problem.words.__getitem__, len(self._problem.answers)
        takes = Counter(map(len, self._paths))
        worst = max(takes, default=None)
        return Solution(
            guess=self.guess,
            total=self.total if worst else None,
            mean=self.total / n if worst else None,
            worst=worst,
            proved=proved,
            lower_bound=self.lower_bound if self.lower_bound < INFEASIBLE else None,
            answers=n,
            distribution=tuple(takes[turn + 1] for turn in range(worst or 0)),
            paths=dict(sorted((word(path[-1]), tuple(map(word, path))) for path in self._paths)),
        )
