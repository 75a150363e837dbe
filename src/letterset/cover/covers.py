"""The library's way to covers: `find_covers` and `count_covers`."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from letterset.checks import checked
from letterset.cover import engines
from letterset.cover.puzzle import Puzzle
from letterset.engine import Cancel, Monitor, Progress, thread_count
from letterset.errors import InputError, arg, blaming, messages, quoted
from letterset.results import Count
from letterset.words import WordSource, read_lists
from letterset.words.wordlist import joint_for

FORMATS = ("text", "jsonl", "csv")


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
        joint = joint_for("".join([*self.words, *self.unused]))
        return " ".join(map(joint.join, self.anagrams))


class Covers:
    """An iterator over the covers of one puzzle. Its methods each start a search of their own."""

    def __init__(self, puzzle: Puzzle, threads: int, monitor: Monitor) -> None:
        self._puzzle, self._threads, self._monitor = puzzle, threads, monitor
        self._covers = covers_of(puzzle, threads, monitor)
        self.alphabet = puzzle.words.alphabet
        self.notices = messages(puzzle.notices)

    def __iter__(self) -> Iterator[Cover]:
        return self._covers

    def __next__(self) -> Cover:
        return next(self._covers)

    def close(self) -> None:
        """Ends the iteration early, and frees its memory."""
        self._covers.close()

    @checked
    def count(self, *, memory: int = engines.COUNTING_MEMO_BYTES >> 20) -> Count:
        """How many covers there are, without listing them. The memo keeps within `memory` MB."""
        covers = engines.count(self._puzzle, self._threads, self._monitor, max(0, memory) << 20)
        return Count(covers, self.notices)

    @checked
    def export(self, format: str = "text", limit: int | None = None) -> Iterator[bytes]:
        """The first `limit` covers, or all, as a UTF-8 file in pieces that each end with a line.

        The first piece is the header, which is empty but for CSV. This is far quicker than
        iterating.
        """
        from letterset.cover.export import pieces

        if format not in FORMATS:
            raise InputError(f"{arg('format')} cannot be {quoted(format)}; use text, jsonl or csv")
        if limit is not None and limit < 1:
            raise InputError(f"{arg('limit')} cannot be {limit}; give 1 or more")
        return pieces(self._puzzle, format, limit, self._threads, self._monitor)

    def why_none(self) -> str:
        """What to tell a user once the search has ended with no cover."""
        return messages([self._puzzle.why_none() or "the search was complete"])[0]


@checked
def find_covers(
    words: WordSource,
    shape: str | Sequence[int] = "5x5",
    *,
    min_length: int = 1,
    with_words: Iterable[str] = (),
    without: Iterable[str] = (),
    use: Iterable[str] = "",
    avoid: Iterable[str] = "",
    anagrams: str = "group",
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Covers:
    """Every cover of a shape, or of the shape "pangram", found as the iterator is read.

    Bad input raises `InputError` at once. If `cancel` returns true, the iterator raises
    `Cancelled`, so a part of the covers is never taken for all of them.
    """
    with blaming("words"):
        wordlist = read_lists([words], engine=engine)
    puzzle = Puzzle(
        wordlist,
        shape,
        min_length=min_length,
        with_words=with_words,
        without=without,
        use=use,
        avoid=avoid,
        anagrams=anagrams,
        engine=engine,
    )
    return Covers(puzzle, thread_count(threads), Monitor(progress, cancel))


def count_covers(
    words: WordSource,
    shape: str | Sequence[int] = "5x5",
    *,
    min_length: int = 1,
    with_words: Iterable[str] = (),
    without: Iterable[str] = (),
    use: Iterable[str] = "",
    avoid: Iterable[str] = "",
    anagrams: str = "group",
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Count:
    """How many covers `find_covers` would give, without listing them."""
    return find_covers(**locals()).count()


def covers_of(puzzle: Puzzle, threads: int, monitor: Monitor) -> Generator[Cover, None, None]:
    """A puzzle's covers. It works a batch at a time, as a plain loop would outlast the search."""
    labels, masks = puzzle.labels, puzzle.masks
    spare = puzzle.free | puzzle.avoided
    unused = lru_cache(4096)(lambda used: tuple(puzzle.spell(spare ^ used).split()))
    groups: dict[int, tuple[str, ...]] = {}
    for columns in engines.batches(puzzle, threads, monitor):
        size = len(columns[0]) if columns else 1
        groups |= {
            i: tuple(labels[i].split(puzzle.words.joint))
            for i in set[int]().union(*columns).difference(groups)
        }
        anagrams: list[list[tuple[str, ...]]] = [[(word,)] * size for word in puzzle.fixed]
        anagrams += [[groups[i] for i in column] for column in columns]
        used = zip([0] * size, *([masks[i] for i in column] for column in columns), strict=True)
        yield from map(Cover, zip(*anagrams, strict=True), map(unused, map(sum, used)))
