"""Runs a puzzle's search on either engine, for indices, lines of text or a count."""

from __future__ import annotations

from collections.abc import Iterator
from time import monotonic
from typing import TYPE_CHECKING

from letterset.cover.plan import Plan
from letterset.cover.puzzle import Puzzle
from letterset.engine import ROUND_SECONDS, Monitor, use_native

if TYPE_CHECKING:
    from letterset import _native

BATCH = 1024
LISTING_MEMO_BYTES = 32 << 20
COUNTING_MEMO_BYTES = 512 << 20
SEARCH_SHARE = 0.5


def batches(puzzle: Puzzle, threads: int, monitor: Monitor) -> Iterator[list[list[int]]]:
    """Covers of one size, as columns: the label index of each one's first word, its second..."""
    if puzzle.plan is None:
        yield from [] if puzzle.obstacle else [[]]
    elif use_native(puzzle.engine):
        from letterset import _native

        search = _start(puzzle.plan, _native.CoverOutput(), threads)
        for chunk in _rounds(search, monitor):
            numbers, at = memoryview(chunk).cast("I"), 0
            while at < len(numbers):  # each cover is its size, then its indices
                monitor(search.progress)
                step = numbers[at] + 1
                end = at + step * (1 if puzzle.pangram else BATCH)
                yield [numbers[at + i : end : step].tolist() for i in range(1, step)]
                at = end
    else:
        from letterset.cover.search import CoverSearch

        for cover in CoverSearch(puzzle.plan, monitor).covers():
            yield [[index] for index in cover]


def lines(puzzle: Puzzle, threads: int, monitor: Monitor) -> Iterator[bytes]:
    """The covers as UTF-8 text, one a line, in pieces that end with a line."""
    if puzzle.plan is not None and use_native(puzzle.engine):
        from letterset import _native

        output = _native.CoverOutput(" ".join([*puzzle.fixed, ""]), " ".join([*puzzle.labels, ""]))
        yield from filter(None, _rounds(_start(puzzle.plan, output, threads), monitor))
    else:
        for cover in batches(puzzle, threads, monitor):
            yield f"{' '.join(puzzle.fixed + [puzzle.labels[i] for (i,) in cover])}\n".encode()


def count(
    puzzle: Puzzle, threads: int, monitor: Monitor, memo_bytes: int = COUNTING_MEMO_BYTES
) -> int:
    if puzzle.plan is None:
        return 0 if puzzle.obstacle else 1
    if use_native(puzzle.engine):
        covers = _native_count(puzzle.plan, threads, monitor, memo_bytes)
        if covers is not None:  # or else it passed 2**128, and Python's integers take over
            return covers
    from letterset.cover.search import CoverSearch

    return CoverSearch(puzzle.plan, monitor).count()


def _native_count(plan: Plan, threads: int, monitor: Monitor, memo_bytes: int) -> int | None:
    """Counts by the search or by the sieve, or gives None for a count past 128 bits.

    The search's time cannot be foretold and the sieve's can, so the search gets a short try.
    """
    search = _start(plan, None, threads, memo_bytes)
    search.run(ROUND_SECONDS)
    if search.done:
        return search.covers
    from letterset.cover.sieve import Sieve

    sieve = Sieve(plan)
    give_up = monotonic() + SEARCH_SHARE * sieve.seconds / threads
    while not search.done:
        if (left := give_up - monotonic()) <= 0:
            del search
            return sieve.count(threads, monitor)
        monitor(search.progress)
        search.run(min(left, ROUND_SECONDS))
    return search.covers


def _start(
    plan: Plan,
    output: _native.CoverOutput | None,
    threads: int,
    memo_bytes: int = LISTING_MEMO_BYTES,
) -> _native.CoverSearch:
    from letterset import _native

    return _native.CoverSearch(*plan, output, threads, memo_bytes)


def _rounds(search: _native.CoverSearch, monitor: Monitor) -> Iterator[bytes]:
    while not search.done:
        monitor(search.progress)
        yield search.run(ROUND_SECONDS)
