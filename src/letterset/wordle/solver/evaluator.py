"""What positions are worth, for help and reviews: on one clock, and from the cache if allowed."""

from time import monotonic
from typing import NamedTuple

from letterset import __version__
from letterset.engine import Cancel, Progress, checked_seconds
from letterset.errors import Cancelled
from letterset.wordle.position import Position
from letterset.wordle.solver.problem import MEMORY, Problem

EARLY_ROWS = 2


class Evaluation(NamedTuple):
    """The best guess found and its total, or None; and the seconds that the search was given."""

    guess: str | None
    total: int | None
    proved: bool
    seconds: float


class Evaluator:
    """The time limit starts now. A `allow_overrun` one finds a first strategy even after it."""

    def __init__(
        self,
        time_limit: float,
        threads: int,
        *,
        cache: bool,
        allow_overrun: bool = False,
        memory: int = MEMORY,
        progress: Progress | None = None,
        cancel: Cancel | None = None,
    ) -> None:
        self._deadline = monotonic() + checked_seconds(time_limit)
        self._threads, self._memory, self._cache = threads, memory, cache
        self._allow_overrun = allow_overrun
        self._progress, self._cancel = progress, cancel

    @property
    def spent(self) -> bool:
        return monotonic() >= self._deadline

    def worth(self, position: Position, turns: int | None, opener: str | None = None) -> Evaluation:
        problem = Problem.of(position, turns, winners_first=True)
        seconds = max(0.0, self._deadline - monotonic())
        if not self._cache or len(position.rows) > EARLY_ROWS:
            return self._search(problem, opener, position.engine, seconds)

        from hashlib import sha256

        from letterset.wordle.solver import cache

        key = sha256(repr((__version__, problem, opener)).encode()).hexdigest()
        known = Evaluation(*value) if (value := cache.recall(key)) else None
        # A search that ran out of time is worth repeating only with a good deal more.
        if known and (known.proved or (known.guess and seconds < 1.5 * known.seconds + 0.01)):
            return known
        found = self._search(problem, opener, position.engine, seconds)
        cache.keep(key, found)
        return found

    def _search(
        self, problem: Problem, opener: str | None, engine: str | None, seconds: float
    ) -> Evaluation:
        from letterset.wordle.solver.strategy import Search

        search = Search(problem, opener, self._memory, self._threads, engine)
        solution = search.run(seconds, self._progress, self._cancel, self._allow_overrun)
        if not solution.proved and self._cancel and self._cancel():
            raise Cancelled
        return Evaluation(solution.guess, solution.total, solution.proved, min(seconds, 1e9))
