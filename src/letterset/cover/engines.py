"""Runs a puzzle's search on either engine, for indices, lines of text or a count."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from letterset.cover.plan import Plan
from letterset.cover.puzzle import Puzzle
from letterset.engine import ROUND_SECONDS, Watch, use_native

if TYPE_CHECKING:
    from letterset import _native

LISTING_MEMO_BYTES = 32 << 20
COUNTING_MEMO_BYTES = 1 << 30


def indices(puzzle: Puzzle, threads: int, watch: Watch) -> Iterator[list[int]]:
    """Each cover, as the indices of its labels. The fixed words are left out."""
    if puzzle.plan is None:
        yield from [] if puzzle.obstacle else [[]]
    elif use_native(puzzle.engine):
        from letterset import _native

        for chunk in _rounds(_start(puzzle.plan, _native.CoverOutput(), threads), watch):
            numbers, at = memoryview(chunk).cast("I").tolist(), 0
            while at < len(numbers):
                start, at = at + 1, at + 1 + numbers[at]
                yield numbers[start:at]
    else:
        from letterset.cover.search import Search

        yield from Search(puzzle.plan, watch).covers()


def lines(puzzle: Puzzle, threads: int, watch: Watch) -> Iterator[bytes]:
    """The covers as UTF-8 text, one a line, in pieces that end with a line."""
    if puzzle.plan is not None and use_native(puzzle.engine):
        from letterset import _native

        output = _native.CoverOutput(" ".join([*puzzle.fixed, ""]), " ".join([*puzzle.labels, ""]))
        yield from filter(None, _rounds(_start(puzzle.plan, output, threads), watch))
    else:
        for cover in indices(puzzle, threads, watch):
            yield f"{' '.join(puzzle.fixed + [puzzle.labels[i] for i in cover])}\n".encode()


def count(puzzle: Puzzle, threads: int, watch: Watch) -> int:
    if puzzle.plan is None:
        return 0 if puzzle.obstacle else 1
    if use_native(puzzle.engine):
        search = _start(puzzle.plan, None, threads)
        for _ in _rounds(search, watch):
            pass
        if search.covers is not None:  # or else it passed 2**128, and Python's integers take over
            return search.covers
    from letterset.cover.search import Search

    return Search(puzzle.plan, watch).count()


def _start(plan: Plan, output: _native.CoverOutput | None, threads: int) -> _native.CoverSearch:
    from letterset import _native

    memo_bytes = LISTING_MEMO_BYTES if output else COUNTING_MEMO_BYTES
    return _native.CoverSearch(*plan, output, threads, memo_bytes)


def _rounds(search: _native.CoverSearch, watch: Watch) -> Iterator[bytes]:
    while not search.done:
        watch(search.progress)
        yield search.run(ROUND_SECONDS)
