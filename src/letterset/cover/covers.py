"""The library's face of the cover search."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from letterset.cover import engines
from letterset.cover.puzzle import Puzzle
from letterset.engine import Cancel, Monitor, Progress, thread_count
from letterset.words import WordSource, read_lists


@dataclass(frozen=True, slots=True)
class Cover:
    """Words that share no letter. Each group of `anagrams` holds words that can stand in for
    one another, and `unused` the list's letters that none of them holds."""

    anagrams: tuple[tuple[str, ...], ...]
    unused: tuple[str, ...]

    @property
    def words(self) -> tuple[str, ...]:
        """The first word of each group."""
        return tuple([group[0] for group in self.anagrams])

    def __str__(self) -> str:
        return " ".join(map("/".join, self.anagrams))


def find_covers(
    words: WordSource,
    shape: str | Sequence[int] = "5x5",
    *,
    min_length: int = 1,
    with_words: Iterable[str] = (),
    without: Iterable[str] = (),
    use: str = "",
    avoid: str = "",
    anagrams: str = "group",
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Iterator[Cover]:
    """Every cover of a shape, or of the shape "pangram", found as the iterator is read.

    Bad input raises `InputError` at once. If `cancel` returns true, the iterator raises
    `Cancelled`, so a part of the covers is never taken for all of them.
    """
    puzzle = Puzzle(
        read_lists([words], engine=engine),
        shape,
        min_length=min_length,
        with_words=with_words,
        without=without,
        use=use,
        avoid=avoid,
        anagrams=anagrams,
        engine=engine,
    )
    return covers_of(puzzle, thread_count(threads), Monitor(progress, cancel))


def count_covers(
    words: WordSource,
    shape: str | Sequence[int] = "5x5",
    *,
    min_length: int = 1,
    with_words: Iterable[str] = (),
    without: Iterable[str] = (),
    use: str = "",
    avoid: str = "",
    anagrams: str = "group",
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> int:
    """How many covers `find_covers` would give, without listing them."""
    puzzle = Puzzle(
        read_lists([words], engine=engine),
        shape,
        min_length=min_length,
        with_words=with_words,
        without=without,
        use=use,
        avoid=avoid,
        anagrams=anagrams,
        engine=engine,
    )
    return engines.count(puzzle, thread_count(threads), Monitor(progress, cancel))


def covers_of(puzzle: Puzzle, threads: int, monitor: Monitor) -> Iterator[Cover]:
    """Works on a batch's columns with `map` and `zip`, as a loop would outlast the search."""
    labels, masks = puzzle.labels, puzzle.masks
    spare = puzzle.free | puzzle.avoided
    unused = lru_cache(4096)(lambda used: tuple(puzzle.spell(spare ^ used).split()))
    groups: dict[int, tuple[str, ...]] = {}
    for columns in engines.batches(puzzle, threads, monitor):
        size = len(columns[0]) if columns else 1
        groups |= {
            i: tuple(labels[i].split("/")) for i in set[int]().union(*columns).difference(groups)
        }
        anagrams: list[list[tuple[str, ...]]] = [[(word,)] * size for word in puzzle.fixed]
        anagrams += [[groups[i] for i in column] for column in columns]
        used = zip([0] * size, *([masks[i] for i in column] for column in columns), strict=True)
        yield from map(Cover, zip(*anagrams, strict=True), map(unused, map(sum, used)))
