"""A puzzle's covers in the order asked for, as the indices of their entries."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence

from letterset.cover import engines
from letterset.cover.puzzle import Puzzle
from letterset.engine import Monitor

BATCH = 1024


def batches(puzzle: Puzzle, threads: int, monitor: Monitor) -> Iterator[Sequence[Sequence[int]]]:
    """The covers, some at a time. Each has its entries in the order of their labels."""
    width = puzzle.most_words - len(puzzle.fixed)
    if puzzle.plan is None:
        yield from [] if puzzle.obstacle else [[()]]
    elif puzzle.score:
        from letterset.cover.ordering import FamiliarOrder

        for cover in FamiliarOrder(puzzle, threads, monitor):
            yield [sorted(cover, key=puzzle.entries.labels.__getitem__)]
    else:
        for rows in engines.rows(puzzle.plan, width, puzzle.engine, threads, monitor):
            for at in range(0, len(rows), BATCH * width):
                monitor.again()
                yield engines.covers_in(rows[at : at + BATCH * width].tolist(), width)


def has_cover(puzzle: Puzzle, threads: int, monitor: Monitor) -> bool:
    if puzzle.plan is None:
        return not puzzle.obstacle
    return any(
        engines.rows(puzzle.plan, puzzle.most_words, puzzle.engine, threads, monitor, most=1)
    )


def every_word(puzzle: Puzzle) -> tuple[list[str], array[int], array[int]]:
    """The labels, masks and doubled letters of the fixed words, and then of the entries."""
    fixed, entries = puzzle.fixed, puzzle.entries
    return (
        [*(group.words[0] for group in fixed), *entries.labels],
        array("Q", [group.mask for group in fixed]) + entries.masks,
        array("Q", [group.doubles for group in fixed])
        + array("Q", entries.doubles or bytes(8 * len(entries.masks))),
    )


def letters_of(
    words: Iterable[int], masks: Sequence[int], doubles: Sequence[int]
) -> tuple[int, int]:
    """The letters that some words use, and those that they use more than once."""
    used = repeated = 0
    for at in words:
        repeated |= used & masks[at] | doubles[at]
        used |= masks[at]
    return used, repeated
