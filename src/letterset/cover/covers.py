"""The library's face of the cover search."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from letterset.cover import engines
from letterset.cover.puzzle import Puzzle
from letterset.engine import Cancel, Progress, Watch, thread_count
from letterset.words import WordSource, read_words


@dataclass(frozen=True, slots=True)
class Cover:
    """Words that share no letter. `anagrams[i]` holds `words[i]` and what could replace it."""

    words: tuple[str, ...]
    anagrams: tuple[tuple[str, ...], ...]
    unused: tuple[str, ...]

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
        read_words(words, engine=engine),
        shape,
        min_length=min_length,
        with_words=with_words,
        without=without,
        use=use,
        avoid=avoid,
        anagrams=anagrams,
        engine=engine,
    )
    return covers_of(puzzle, thread_count(threads), Watch(progress, cancel))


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
        read_words(words, engine=engine),
        shape,
        min_length=min_length,
        with_words=with_words,
        without=without,
        use=use,
        avoid=avoid,
        anagrams=anagrams,
        engine=engine,
    )
    return engines.count(puzzle, thread_count(threads), Watch(progress, cancel))


def covers_of(puzzle: Puzzle, threads: int, watch: Watch) -> Iterator[Cover]:
    fixed = [(word,) for word in puzzle.fixed]
    masks, labels = puzzle.masks, puzzle.labels
    spare = puzzle.free | ~puzzle.allowed & (1 << len(puzzle.words.alphabet)) - 1
    letters = lru_cache(4096)(lambda mask: tuple(puzzle.spell(mask).split()))
    groups: dict[int, tuple[str, ...]] = {}
    for cover in engines.indices(puzzle, threads, watch):
        words, anagrams, unused = puzzle.fixed.copy(), list[tuple[str, ...]](fixed), spare
        for index in cover:
            if (group := groups.get(index)) is None:
                group = groups[index] = tuple(labels[index].split("/"))
            words.append(group[0])
            anagrams.append(group)
            unused ^= masks[index]
        yield Cover(tuple(words), tuple(anagrams), letters(unused))
