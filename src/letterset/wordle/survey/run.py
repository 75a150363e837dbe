"""Steers a survey: likely openers first, then every other against the running cutoff."""

import os
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from random import Random
from time import monotonic

from letterset.checks import checked
from letterset.engine import Cancel, Monitor, Progress, thread_count
from letterset.errors import Cancelled, InputError, arg, blaming, messages, quoted, require
from letterset.wordle.analysis.ranking import scores
from letterset.wordle.lexicon import LexiconSource
from letterset.wordle.position import Position, with_words_left
from letterset.wordle.rules import USUAL_GUESSES
from letterset.wordle.solver.bounds import INFEASIBLE
from letterset.wordle.solver.kernel import MEMORY, Resources, checked_memory
from letterset.wordle.survey.standings import OpenerBound, Standings
from letterset.wordle.survey.workers import Task, Threads, Workers
from letterset.words import WordSource, read_lists

LIKELY = 200
MOST_IN_A_TASK = 256
LEADERS_SHOWN = 100
"""How many of the best so far a running survey shows to `on_best`."""


@dataclass(frozen=True)
class Opener:
    """An opener with its exact `total`, which is None where no strategy fits. If `proved`, its
    place in the survey is too."""

    word: str
    total: int | None
    proved: bool


@dataclass(frozen=True)
class Survey:
    """The openers asked for, `best` first; only the best found, unless it is `finished`.

    An opener is `settled` once it is solved, or shown not to be among the best. `seconds_left` is
    an estimate for a survey that is still running.
    """

    best: tuple[Opener, ...]
    finished: bool
    settled: int
    openers: int
    notices: tuple[str, ...]
    seconds_left: float | None = field(default=None, repr=False, compare=False)


@checked
def survey_openers(
    lexicon: LexiconSource = None,
    *,
    openers: WordSource | None = None,
    top: int | None = 1,
    below: int | None = None,
    hard: bool = False,
    max_guesses: int | None = USUAL_GUESSES,
    journal: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    memory: int = MEMORY,
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
    on_best: Callable[[Survey], object] | None = None,
) -> Survey:
    """The best `top` openers, or with None every one, of those whose total is under `below`.

    `on_best` is shown the survey so far, several times a second.
    """
    for name, number in (("top", top), ("below", below)):
        if number is not None and number < 1:
            raise InputError(f"{arg(name)} cannot be {number}; give 1 or more")
    resources = Resources(checked_memory(memory), thread_count(threads), engine)
    if scheduler is not None:
        require("distributed", "cluster", arg("scheduler"))
    start = Position((), lexicon, hard=hard, max_guesses=max_guesses, engine=engine)
    run = SurveyRun(with_words_left(start), openers, Standings(top, below), resources)

    def show(fraction_done: float) -> None:
        if on_best:
            on_best(run.so_far())
        if progress:
            progress(fraction_done)

    with suppress(Cancelled):
        run.run(journal, scheduler, Monitor(show, cancel))
    return run.result()


class SurveyRun:
    """One run of a survey: it hands openers to the workers, and records what they prove."""

    def __init__(
        self,
        start: Position,
        openers: WordSource | None,
        standings: Standings,
        resources: Resources,
    ) -> None:
        self._start, self._standings, self._resources = start, standings, resources
        self._save: Callable[[list[OpenerBound]], object] = lambda _: None
        self._times: list[float] = []
        self._notices = list(start.notices)
        self._settled = 0
        with blaming("openers"):
            self._words = start.guesses if openers is None else self._legal(openers)

    def run(
        self, journal: str | os.PathLike[str] | None, scheduler: str | None, monitor: Monitor
    ) -> None:
        with ExitStack() as stack:
            if journal is not None:
                self._resume(journal, stack)
            if waiting := self._waiting(monitor):
                self._settle(
                    waiting, stack.enter_context(closing(self._workers(scheduler))), monitor
                )

    def so_far(self) -> Survey:
        """The survey as it stands. The time left is at the pace of the later half of this run."""
        half, left = len(self._times) // 2, len(self._words) - self._settled
        seconds = (monotonic() - self._times[-half - 1]) / half * left if half > 1 else None
        best = self._leaders(proved=False, most=LEADERS_SHOWN)
        return Survey(
            best, False, self._settled, len(self._words), messages(self._notices), seconds
        )

    def result(self) -> Survey:
        settled = sum(map(self._standings.settled, self._words))
        finished = settled == len(self._words)
        best = self._leaders(proved=finished, most=None)
        return Survey(best, finished, settled, len(self._words), messages(self._notices))

    def _leaders(self, proved: bool, most: int | None) -> tuple[Opener, ...]:
        leaders = self._standings.leaders[:most]
        return tuple(Opener(word, n if n < INFEASIBLE else None, proved) for n, word in leaders)

    def _legal(self, source: WordSource) -> tuple[str, ...]:
        openers = read_lists([source], engine=self._resources.engine)
        self._notices += openers.notices
        found = list(map(self._start.lexicon.find, openers.words()))
        if not any(found):
            raise InputError(
                f"{quoted(openers.name)} holds no legal guess; give other {arg('openers')}"
            )
        if None in found:
            self._notices.append(f"openers left out as not legal guesses: {found.count(None):,}")
        return tuple(sorted(set(filter(None, found))))

    def _resume(self, path: str | os.PathLike[str], stack: ExitStack) -> None:
        from letterset.wordle.survey.journal import Journal

        journal, wanted = stack.enter_context(closing(Journal(path, self._start))), set(self._words)
        self._save = journal.record
        for finding in journal.findings:
            if finding.word in wanted:
                self._standings.add(finding)
        if journal.damaged:
            self._notices.append(f"damaged lines passed over in the journal: {journal.damaged:,}")

    def _waiting(self, monitor: Monitor) -> deque[str]:
        """The openers still to settle, the likely ones first.

        After those the order is random, so that the pace so far predicts the rest.
        """
        merit = scores(self._start, self._words, "invsqrt", self._resources.threads, monitor)
        order = [word for _, word in sorted(zip(merit, self._words, strict=True), reverse=True)]
        likely = LIKELY + 2 * (self._standings.top or 0)
        order[likely:] = Random(0).sample(order[likely:], len(order[likely:]))
        waiting = deque(word for word in order if not self._standings.settled(word))
        self._settled = len(order) - len(waiting)
        return waiting

    def _workers(self, scheduler: str | None) -> Workers:
        if scheduler is None:
            return Threads(self._start, self._resources)
        from letterset.wordle.survey.cluster import Cluster

        cluster = Cluster(scheduler, self._start, self._resources)
        if cluster.room() and not cluster.threads:
            self._notices.append("the scheduler has no worker yet; start one with `dask worker`")
        return cluster

    def _settle(self, waiting: deque[str], workers: Workers, monitor: Monitor) -> None:
        """Keeps the workers busy until no opener waits.

        Tasks grow while they are done in time, and give back the openers that they miss.
        """
        running: dict[object, Task] = {}
        size = 1
        while waiting or running:
            monitor(self._settled / len(self._words))
            while waiting and len(running) < (room := workers.room()):
                if task := self._take(waiting, min(size, 1 + len(waiting) // (2 * room))):
                    running[workers.submit(task)] = task
            for ticket in workers.finished(running):
                task, totals = running.pop(ticket), workers.result(ticket)
                self._record(task, totals)
                waiting.extendleft(word for word, _ in reversed(task[len(totals) :]))
                size = min(len(totals) * (2 if len(totals) == len(task) else 1), MOST_IN_A_TASK)

    def _take(self, waiting: deque[str], size: int) -> Task:
        """Take up to `size` openers, skipping those whose stored bound already misses the
        cutoff."""
        words, standings = [waiting.popleft() for _ in range(size)], self._standings
        task = [(word, standings.to_beat(word)) for word in words if not standings.settled(word)]
        self._settled += size - len(task)
        return task

    def _record(self, task: Task, totals: list[int]) -> None:
        findings = [
            OpenerBound(word, total, total < cutoff or total == INFEASIBLE)
            for (word, cutoff), total in zip(task, totals, strict=False)
        ]
        self._save(findings)
        for finding in findings:
            self._standings.add(finding)
        self._settled += len(findings)
        self._times += [monotonic()] * len(findings)
