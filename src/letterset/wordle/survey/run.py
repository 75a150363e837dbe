"""Steers a survey: likely openers first, then every other against the running bound."""

from __future__ import annotations

import os
from collections import deque
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from random import Random
from time import monotonic

from letterset.engine import ROUND_SECONDS, Cancel, Monitor, Progress, thread_count
from letterset.errors import Cancelled, InputError, quoted
from letterset.extras import require
from letterset.wordle.analysis.ranking import scores
from letterset.wordle.lexicon import Lexicon
from letterset.wordle.play.game import TURNS
from letterset.wordle.position import Position
from letterset.wordle.solver.problem import (
    INFEASIBLE,
    MEMORY,
    Problem,
    checked_limit,
    checked_memory,
)
from letterset.wordle.survey.journal import Journal
from letterset.wordle.survey.standings import OpenerBound, Standings
from letterset.wordle.survey.workers import Threads, Workers
from letterset.words import WordList, WordSource, read_lists

LIKELY = 200
MOST_IN_A_TASK = 256


@dataclass(frozen=True)
class Opener:
    """`total` is exact, and None where no strategy fits. If `proved`, so is its place."""

    word: str
    total: int | None
    proved: bool


@dataclass(frozen=True)
class Survey:
    """`best` holds the openers asked for, best first; the best found, unless it is `finished`."""

    best: tuple[Opener, ...]
    finished: bool
    settled: int
    openers: int
    notices: tuple[str, ...]


def survey_openers(
    lexicon: Lexicon | None = None,
    *,
    openers: WordSource | None = None,
    top: int | None = 1,
    below: int | None = None,
    hard: bool = False,
    max_guesses: int = TURNS,
    journal: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    memory: int = MEMORY,
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Survey:
    """The best `top` openers, or with None every one, of those whose total is under `below`."""
    position = Position.of((), lexicon, hard, engine)
    chosen = None if openers is None else read_lists([openers], engine=engine)
    surveyor = SurveyRun(position, chosen, top, below, max_guesses)
    return surveyor.run(
        journal, scheduler, memory, thread_count(threads), Monitor(progress, cancel)
    )


class SurveyRun:
    def __init__(
        self,
        position: Position,
        openers: WordList | None,
        top: int | None,
        below: int | None,
        max_guesses: int,
    ) -> None:
        for number in (top, below):
            if number is not None and not (isinstance(number, int) and number > 0):
                raise InputError(f"{quoted(number)} is no count or total; give 1 or more")
        self._position, self._top = position, top
        self._problem = Problem.of(position, checked_limit(max_guesses))
        self._journal: Journal | None = None
        self._times: list[float] = []
        self.notices: list[str] = []
        self.words = position.lexicon.guesses if openers is None else self._legal(openers)
        self.standings, self.settled = Standings(top, below), 0

    def run(
        self,
        journal: str | os.PathLike[str] | None,
        scheduler: str | None,
        memory: int,
        threads: int,
        monitor: Monitor,
    ) -> Survey:
        checked_memory(memory)
        if scheduler is not None:
            require("distributed", "cluster", "--scheduler")
        with ExitStack() as stack, suppress(Cancelled):
            if journal is not None:
                self._resume(stack.enter_context(closing(Journal(journal, self._problem))))
            if waiting := self._waiting(threads, monitor):
                workers = self._workers(scheduler, memory, threads, monitor)
                self._settle(waiting, stack.enter_context(closing(workers)), monitor)
        settled = sum(map(self.standings.settled, self.words))
        finished = settled == len(self.words)
        best = [
            Opener(w, n if n < INFEASIBLE else None, finished) for n, w in self.standings.leaders
        ]
        return Survey(tuple(best), finished, settled, len(self.words), tuple(self.notices))

    def seconds_left(self) -> float | None:
        """At the pace of the later half of this run's openers."""
        half = len(self._times) // 2
        if half < 2:
            return None
        return (monotonic() - self._times[-half - 1]) / half * (len(self.words) - self.settled)

    def _legal(self, openers: WordList) -> tuple[str, ...]:
        found = list(map(self._position.lexicon.find, openers.words()))
        if not any(found):
            raise InputError(f"{quoted(openers.name)} holds no legal guess; give other --openers")
        if None in found:
            self.notices.append(f"openers left out as not legal guesses: {found.count(None):,}")
        return tuple(sorted(set(filter(None, found))))

    def _resume(self, journal: Journal) -> None:
        self._journal, wanted = journal, set(self.words)
        for finding in journal.findings:
            if finding.word in wanted:
                self.standings.add(finding)
        if journal.damaged:
            self.notices.append(f"damaged lines passed over in the journal: {journal.damaged:,}")

    def _waiting(self, threads: int, monitor: Monitor) -> deque[str]:
        """After the likely ones the order is random, so that the pace so far predicts the rest."""
        merit = scores(self._position, self.words, "invsqrt", threads, monitor)
        order = [word for _, word in sorted(zip(merit, self.words, strict=True), reverse=True)]
        likely = LIKELY + 2 * (self._top or 0)
        order[likely:] = Random(0).sample(order[likely:], len(order[likely:]))
        waiting = deque(word for word in order if not self.standings.settled(word))
        self.settled = len(order) - len(waiting)
        return waiting

    def _workers(
        self, scheduler: str | None, memory: int, threads: int, monitor: Monitor
    ) -> Workers:
        if scheduler is None:
            return Threads(self._problem, memory, threads, self._position.engine, monitor)
        from letterset.wordle.survey.cluster import Cluster

        cluster = Cluster(scheduler, self._problem, memory, self._position.engine)
        if cluster.room() and not cluster.threads:
            self.notices.append("the scheduler has no worker yet; start one with `dask worker`")
        return cluster

    def _settle(self, waiting: deque[str], workers: Workers, monitor: Monitor) -> None:
        """Tasks grow while they are done in time, and give back the openers that they miss."""
        numbers = {word: at for at, word in enumerate(self._problem.words)}
        running: dict[Future[list[int]], list[tuple[str, int]]] = {}
        size = 1
        while waiting or running:
            monitor(self.settled / len(self.words))
            while waiting and len(running) < (room := workers.room()):
                if task := self._take(waiting, min(size, 1 + len(waiting) // (2 * room))):
                    running[workers.submit([(numbers[word], below) for word, below in task])] = task
            for future in wait(running, ROUND_SECONDS, FIRST_COMPLETED).done:
                task, totals = running.pop(future), workers.result(future)
                self._record(task, totals)
                waiting.extendleft(word for word, _ in reversed(task[len(totals) :]))
                size = min(len(totals) * (2 if len(totals) == len(task) else 1), MOST_IN_A_TASK)

    def _take(self, waiting: deque[str], size: int) -> list[tuple[str, int]]:
        """The bound may since have fallen to what the journal knew of an opener."""
        words = [waiting.popleft() for _ in range(size)]
        task = [(w, self.standings.to_beat(w)) for w in words if not self.standings.settled(w)]
        self.settled += size - len(task)
        return task

    def _record(self, task: list[tuple[str, int]], totals: list[int]) -> None:
        findings = [
            OpenerBound(word, total, total < below or total == INFEASIBLE)
            for (word, below), total in zip(task, totals, strict=False)
        ]
        if self._journal:
            self._journal.record(findings)
        for finding in findings:
            self.standings.add(finding)
        self.settled += len(findings)
        self._times += [monotonic()] * len(findings)
